import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

// This file is two folders deep both as source, in tools/cli, and bundled, in dist/cli.
const root = new URL("../../", import.meta.url);

export const builtSite = fileURLToPath(new URL("dist/site", root));

export const { version } = JSON.parse(readFileSync(new URL("package.json", root), "utf8")) as {
  version: string;
};
