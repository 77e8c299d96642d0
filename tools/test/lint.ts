import { build } from "../build/steps.ts";
import { filesUnder } from "../setup/files.ts";
import { attempt } from "../setup/programs.ts";
import { toolchain } from "../setup/toolchain.ts";
import { sum, type Tally, verdict } from "./tally.ts";

/** Formatters, linters and type checks, or only those that are named. */
export async function lint(names: string[]): Promise<Tally> {
  // The engine's types come from the compiled bindings.
  await build("simulators");
  const { env } = await toolchain();
  const cpp = filesUnder("src", "tests/core").filter((file) => /\.(h|cpp)$/.test(file));
  const checks: [program: string, ...args: string[]][] = [
    ["clang-format", "--dry-run", "--Werror", ...cpp],
    ["prettier", "--check", "--cache", "--cache-location=build/prettier.json", "."],
    ["ruff", "format", "--check"],
    ["ruff", "check"],
    ["mypy"],
    ["tsc"],
    ["eslint", "--max-warnings=0"],
  ];
  const tallies = [];
  for (const [program, ...args] of checks) {
    if (names.length > 0 && !names.includes(program)) continue;
    console.error(`  ${program}`);
    tallies.push(verdict(program, (await attempt(program, args, { env })).ok));
  }
  return sum(tallies);
}
