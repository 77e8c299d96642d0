import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../setup/errors.ts";

/** Nothing of the user's is overwritten: a folder is new, empty, or known by `marker` as ours. */
export function checkOutputFolder(folder: string, marker: string, what: string): void {
  if (!existsSync(folder) || existsSync(join(folder, marker))) return;
  const hasFiles =
    !statSync(folder).isDirectory() || readdirSync(folder).some((name) => !name.startsWith("."));
  if (hasFiles)
    throw new SetupError(
      `${folder} is there already, and is not ${what}. Choose a new or empty folder.`,
    );
}
