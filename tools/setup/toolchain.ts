import { readFile } from "node:fs/promises";
import { delimiter, join, resolve } from "node:path";
import { cachePath } from "../../web/engine/cache-folder.ts";
import { condaPrefix } from "./conda.ts";

export interface Toolchain {
  prefix: string;
  /** What the toolchain adds to the environment. */
  variables: Record<string, string>;
  /** The whole environment for its programs. */
  env: NodeJS.ProcessEnv;
}

/** The pinned compilers, libraries and linters, installed on first use. */
export async function toolchain(): Promise<Toolchain> {
  const emscripten = `emscripten=${(await readFile("emsdk.version", "utf8")).trim()}`;
  const pins = await readFile("environment.yml", "utf8");
  const prefix = await condaPrefix("toolchain", ["--file", "environment.yml", emscripten], pins);
  // The Emscripten package depends on a Binaryen that is too old for its own optimised links.
  const binaryen = await condaPrefix("binaryen", ["binaryen=121"]);
  const variables = {
    PATH: [join(prefix, "bin"), resolve("node_modules/.bin"), process.env.PATH].join(delimiter),
    CMAKE_PREFIX_PATH: prefix,
    EM_BINARYEN_ROOT: binaryen,
    CCACHE_DIR: process.env.CCACHE_DIR ?? cachePath("ccache"),
    // With these, checkouts in different folders share their compiled objects.
    CCACHE_BASEDIR: process.cwd(),
    CCACHE_NOHASHDIR: "1",
    CCACHE_SLOPPINESS: "pch_defines,time_macros,include_file_mtime,include_file_ctime",
  };
  return { prefix, variables, env: { ...process.env, ...variables } };
}
