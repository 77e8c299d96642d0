import { createHash } from "node:crypto";
import { cp, readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";

/** Built files, as paths from the site's root. */
export interface Assets {
  stylesheet: string;
  theme: string;
  logo: string;
  engine: string;
  /** Every file that went into the bundles, the engine's included. */
  sources: string[];
  /** A source file's bundle, followed by the bundles that it imports. */
  scriptsOf: (source: string) => string[];
}

export async function listCells(): Promise<string[]> {
  const files = await readdir("web/cells");
  return files
    .filter((file) => file.endsWith(".ts"))
    .map((file) => basename(file, ".ts"))
    .sort();
}

/** Copies a folder under a name that changes with its content, so no cache can mix two versions. */
async function copyVersioned(folder: string, assets: string): Promise<string> {
  const hash = createHash("sha256");
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) hash.update(await readFile(join(entry.parentPath, entry.name)));
  }
  const name = `${basename(folder)}-${hash.digest("hex").slice(0, 8)}`;
  await cp(folder, join(assets, name), { recursive: true });
  return name;
}

/** The engine's bundles name each of their sources in a comment. */
async function engineSources(): Promise<string[]> {
  const files = (await readdir("dist/engine")).filter(
    (file) => !file.startsWith("node") && file.endsWith(".js"),
  );
  const texts = await Promise.all(files.map((file) => readFile(join("dist/engine", file), "utf8")));
  return texts.flatMap((text) => text.match(/(?<=^\/\/ )\S*node_modules\/\S+$/gm) ?? []);
}

function siteModules(engine: string, cellIds: readonly string[]): Plugin {
  const loaders = cellIds.map((id) => `["${id}", () => import("./${id}.ts")]`);
  const contents = `export const loaders = new Map([${loaders.join(",")}]);`;
  return {
    name: "site-modules",
    setup(plugin) {
      // The engine finds its worker and wasm files beside itself, so it stays as it was built.
      plugin.onResolve({ filter: /^topiclab$/ }, () => ({
        path: `./${engine}/browser.js`,
        external: true,
      }));
      plugin.onResolve({ filter: /^topiclab:cells$/ }, ({ path }) => ({
        path,
        namespace: "cells",
      }));
      plugin.onLoad({ filter: /^/, namespace: "cells" }, () => ({
        contents,
        resolveDir: "web/cells",
      }));
    },
  };
}

/** Every stylesheet under web/, from the general to the particular. */
async function allStyles(): Promise<string> {
  const files = (await readdir("web", { recursive: true })).filter((file) => file.endsWith(".css"));
  const order = [/base\.css$/, /^site/, /^cells.(shell|figures)/, /^/];
  const rank = (file: string): number => order.findIndex((pattern) => pattern.test(file));
  files.sort().sort((a, b) => rank(a) - rank(b));
  return files.map((file) => `@import ${JSON.stringify(`./${file}`)};`).join("\n");
}

export async function bundle(site: string, scripts: string[], cellIds: string[]): Promise<Assets> {
  const outdir = join(site, "assets");
  const engine = await copyVersioned("dist/engine", outdir);
  const shared = {
    outdir,
    bundle: true,
    minify: true,
    metafile: true,
    entryNames: "[name]-[hash]",
    target: ["chrome111", "firefox115", "safari16.5"],
    logLevel: "error",
  } satisfies BuildOptions;
  const results = await Promise.all([
    build({
      ...shared,
      entryPoints: scripts,
      format: "esm",
      splitting: true,
      loader: { ".wasm": "file", ".ttf": "file" },
      plugins: [siteModules(engine, cellIds)],
    }),
    build({
      ...shared,
      entryPoints: ["web/site/theme.ts", "assets/images/logo.svg"],
      loader: { ".svg": "copy" },
    }),
    build({
      ...shared,
      stdin: { contents: await allStyles(), loader: "css", resolveDir: "web" },
      entryNames: "site-[hash]",
      loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
    }),
    // Other sites and installed service workers know these by name, so they have no hash.
    build({
      ...shared,
      entryPoints: ["web/embed/topiclab-embed.ts", "web/embed/isolation-worker.ts"],
      outdir: site,
      entryNames: "[name]",
    }),
  ]);
  const outputs = new Map<string, Metafile["outputs"][string]>(
    results.flatMap(({ metafile }) => Object.entries(metafile.outputs)),
  );
  const find = (test: (file: string) => boolean): string => [...outputs.keys()].find(test) ?? "";
  const builtFrom = (source: string): string =>
    find((file) => outputs.get(file)?.entryPoint === source);
  const inSite = (file: string): string => `assets/${basename(file)}`;
  return {
    stylesheet: inSite(find((file) => file.endsWith(".css"))),
    theme: inSite(builtFrom("web/site/theme.ts")),
    logo: inSite(find((file) => file.endsWith(".svg"))),
    engine: `assets/${engine}/browser.js`,
    sources: [
      ...results.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
      ...(await engineSources()),
    ],
    scriptsOf(source) {
      const files = new Set([builtFrom(source)]);
      for (const file of files) {
        for (const { path, kind, external } of outputs.get(file)?.imports ?? []) {
          if (kind === "import-statement" && !external) files.add(path);
        }
      }
      return [...files].map(inSite);
    },
  };
}
