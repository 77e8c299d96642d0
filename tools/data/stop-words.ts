import { readFile } from "node:fs/promises";
import manifest from "../../assets/data.json" with { type: "json" };
import { condaPrefix } from "../setup/conda.ts";
import { verify } from "../setup/download.ts";
import { SetupError } from "../setup/errors.ts";
import { filesUnder } from "../setup/files.ts";

/** Stop lists by name. The engine bundles them. */
export async function prepareStopWords(): Promise<Record<string, string[]>> {
  const { condaPackage, file, sha256 } = manifest.englishStopWords;
  const prefix = await condaPrefix("scikit-learn", ["--no-deps", condaPackage]);
  const path = filesUnder(prefix).find((candidate) => candidate.endsWith(file));
  if (!path) throw new SetupError(`${condaPackage} has no ${file}.`);
  const source = await readFile(path);
  verify(path, source, sha256);
  return { english: source.toString().match(/(?<=^ +")[a-z]+(?=",$)/gm) ?? [] };
}
