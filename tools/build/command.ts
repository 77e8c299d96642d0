import { build } from "esbuild";
import { writeFileAt } from "../setup/files.ts";
import { licenceTexts, readLibraries } from "./site/credits.ts";

/** One file with no dependencies but the engine beside it. */
export async function buildCommand(): Promise<void> {
  const { metafile } = await build({
    entryPoints: { topiclab: "tools/cli/main.ts" },
    outdir: "dist/cli",
    bundle: true,
    metafile: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["topiclab"],
    // Bundled CommonJS packages ask for Node's modules by `require`.
    banner: { js: `const require = (await import("node:module")).createRequire(import.meta.url);` },
  });
  const libraries = await readLibraries(Object.keys(metafile.inputs));
  await writeFileAt("dist/cli/licences.txt", licenceTexts(libraries));
}
