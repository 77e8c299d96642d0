import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { EngineOptions } from "topiclab";
import type * as NodeEntry from "../../web/engine/node.ts";
import type { SiteConfig } from "../../web/site/config.ts";
import { withEngine } from "../data/embedder.ts";
import { SetupError } from "../setup/errors.ts";
import { writeFileAt } from "../setup/files.ts";
import { stageProgress } from "./progress.ts";

export const configName = "site.json";

export async function readSiteConfig(site: string): Promise<SiteConfig> {
  const path = join(site, configName);
  if (!existsSync(path))
    throw new SetupError(`${site} is not a topiclab site: it has no ${configName}.`);
  try {
    return JSON.parse(await readFile(path, "utf8")) as SiteConfig;
  } catch (error) {
    throw new SetupError(`${path} cannot be read (${(error as Error).message}).`);
  }
}

export function writeSiteConfig(site: string, config: SiteConfig): Promise<void> {
  return writeFileAt(join(site, configName), `${JSON.stringify(config, null, 2)}\n`);
}

/** Puts the model's files in a site, and returns the setting that points to them. */
export async function addWeights(
  site: string,
  options: EngineOptions = {},
): Promise<Pick<SiteConfig, "weightsMirror">> {
  // tsc resolves the package to its browser entry, which has no folders to save in.
  const { saveModel } = (await import("topiclab")) as typeof NodeEntry;
  await withEngine(options, (engine) =>
    saveModel(engine, join(site, "models"), { onProgress: stageProgress({}) }),
  );
  return { weightsMirror: "models/" };
}
