import { chmod } from "node:fs/promises";
import manifest from "../../assets/micromamba.json" with { type: "json" };
import { cached } from "./cache.ts";
import { shortHash } from "./hash.ts";
import { download } from "./download.ts";
import { SetupError } from "./errors.ts";
import { findProgram, run } from "./programs.ts";

async function fetchMicromamba(): Promise<string> {
  const platform = `${process.platform}-${process.arch}`;
  const builds: Partial<Record<string, { file: string; sha256: string }>> = manifest.builds;
  const build = builds[platform];
  if (!build) {
    throw new SetupError(`The toolchain needs Linux, macOS or WSL, and this is ${platform}.`);
  }
  const path = await download({ ...build, url: manifest.release + build.file });
  await chmod(path, 0o755);
  return path;
}

/** A cached prefix from conda-forge. `contents` is whatever decides it beside the arguments. */
export function condaPrefix(name: string, args: string[], contents = ""): Promise<string> {
  return cached(`${name}-${shortHash(...args, contents)}`, async (prefix) => {
    console.error(`  Installing ${name} into ${prefix}`);
    const micromamba = findProgram("micromamba") ?? (await fetchMicromamba());
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await run(micromamba, ["create", "--yes", "--prefix", prefix, ...channel, ...args]);
  });
}
