import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { writeFileAt } from "../setup/files.ts";

/** Runs `make` unless it last ran with the same `inputs` and its `output` is still there. */
export async function whenChanged(
  output: string,
  inputs: string,
  make: () => Promise<unknown>,
): Promise<void> {
  const stamp = `build/stamps/${output.replaceAll("/", "-")}`;
  if ([output, stamp].every(existsSync) && (await readFile(stamp, "utf8")) === inputs) return;
  console.error(`Making ${output}`);
  await rm(stamp, { force: true });
  await make();
  await writeFileAt(stamp, inputs);
}
