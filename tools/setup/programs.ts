import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { SetupError } from "./errors.ts";

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Keeps the output back instead of showing it as it comes. */
  quiet?: boolean;
}

export interface Outcome {
  ok: boolean;
  /** Both streams, if the run was quiet. */
  output: string;
}

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a program to its end. Its output goes to stderr, since `npm pack` owns stdout. */
export async function attempt(
  program: string,
  args: string[],
  { quiet, ...options }: RunOptions = {},
): Promise<Outcome> {
  const sink = quiet ? "pipe" : process.stderr;
  const child = spawn(program, args, { ...options, stdio: ["ignore", sink, sink] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  await once(child, "close");
  return { ok: child.exitCode === 0, output };
}

/** Like `attempt`, for a program that must succeed. */
export async function run(program: string, args: string[], options?: RunOptions): Promise<string> {
  const { ok, output } = await attempt(program, args, options);
  if (!ok) throw new SetupError(`${output}Failed: ${[basename(program), ...args].join(" ")}`);
  return output;
}
