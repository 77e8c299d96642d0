// What the npm package needs beyond the build: its types.
import { cp, rm } from "node:fs/promises";
import { hashFiles } from "../setup/files.ts";
import { run } from "../setup/programs.ts";
import { whenChanged } from "./stamps.ts";
import { build } from "./steps.ts";

const output = "dist/types";

await build();
// The declarations refer to these, which tsc does not copy.
const referenced = ["build/wasm/core.d.mts", "assets/models.json"];
await whenChanged(
  output,
  hashFiles("web/engine", "tsconfig.package.json", ...referenced),
  async () => {
    await rm(output, { recursive: true, force: true });
    await run("tsc", ["--project", "tsconfig.package.json"]);
    for (const file of referenced) await cp(file, `${output}/${file}`);
  },
);
