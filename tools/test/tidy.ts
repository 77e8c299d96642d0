import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative } from "node:path";
import { type Configuration, configure } from "../build/core.ts";
import { build } from "../build/steps.ts";
import { cachePath } from "../../web/engine/cache-folder.ts";
import { condaPrefix } from "../setup/conda.ts";
import { shortHash } from "../setup/hash.ts";
import { hashFiles, writeFileAt } from "../setup/files.ts";
import { attempt, run } from "../setup/programs.ts";
import { toolchain } from "../setup/toolchain.ts";
import { type Tally, verdict } from "./tally.ts";

/** Each of the project's sources in one build, with the flags that decide how it is parsed. */
async function sourcesOf(name: Configuration, extra: string[]): Promise<[string, string[]][]> {
  const database = readFileSync(join(await configure(name), "compile_commands.json"), "utf8");
  const entries = JSON.parse(database) as { file: string; command: string }[];
  return entries
    .map(({ file, command }): [string, string[]] => {
      const flags =
        command.match(
          /(?<= )(?:-isystem |-I|-D|-std=|-m\w*simd|-mrelaxed|--embed-dir=|-Wno-c23)(?:"[^"]*"|\S*)/g,
        ) ?? [];
      const plain = flags.map((flag) =>
        flag.replace(/^-isystem /, "-isystem").replace(/(?<!\\)"|\\/g, ""),
      );
      return [relative(".", file), [...extra, ...plain]];
    })
    .filter(([file]) => /^(src|tests)\//.test(file));
}

/** A file and all the project's headers that it reaches. */
function withHeaders(file: string, found = new Set<string>()): Set<string> {
  found.add(file);
  for (const name of readFileSync(file, "utf8").match(/(?<=#include ")[^"]+/g) ?? []) {
    const header = [dirname(file), "src", "tests/core"]
      .map((folder) => join(folder, name))
      .find(existsSync);
    if (header && !found.has(header)) withHeaders(header, found);
  }
  return found;
}

/** clang-tidy on every source, or on those whose path holds a filter. Clean files are remembered. */
export async function tidy(filters: string[]): Promise<Tally> {
  await build("simulators");
  const { prefix, env } = await toolchain();
  // Newer than the compiler: from version 22 it skips system headers, which halves its time.
  const linter = await condaPrefix("clang-tidy", ["clang-tools=22.1", "clangxx=22.1"]);
  const program = join(linter, "bin", "clang-tidy");
  const wasmFlags = await run("em++", ["-msimd128", "-msse4.2", "-fwasm-exceptions", "--cflags"], {
    env,
    quiet: true,
  });
  // What builds natively is checked natively, where the compiler's own headers are found.
  const sources = new Map([
    ...(await sourcesOf("wasm", wasmFlags.trim().split(/\s+/))),
    ...(await sourcesOf("native", [`-isystem${join(prefix, "include")}`])),
  ]);
  const queue = [...sources].filter(
    ([file]) => filters.length === 0 || filters.some((part) => file.includes(part)),
  );
  let clean = queue.length > 0;

  async function check(file: string, flags: string[]): Promise<void> {
    const setup = [prefix, linter, ...flags].join(" ").replaceAll(process.cwd(), "");
    const receipt = cachePath(
      "clang-tidy",
      shortHash(setup, hashFiles(".clang-tidy", ...withHeaders(file))),
    );
    if (existsSync(receipt)) return;
    const { ok, output } = await attempt(program, ["--quiet", file, "--", ...flags], {
      env,
      quiet: true,
    });
    console.error(ok ? `  ${file}` : output);
    if (ok) await writeFileAt(receipt, "");
    else clean = false;
  }
  async function work(): Promise<void> {
    for (let next = queue.shift(); next; next = queue.shift()) await check(...next);
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return verdict("clang-tidy", clean);
}
