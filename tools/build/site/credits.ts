/** Credits, read from the manifests in assets/ and from the packages that the bundles hold. */
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { t } from "../../../web/site/strings.ts";
import { readJson } from "./files.ts";
import { markup, type Markup } from "./markup.ts";

const entrySchema = z.object({
  name: z.string().optional(),
  credit: z.string(),
  licence: z.string().optional(),
  homepage: z.string().optional(),
});

export type Credit = z.infer<typeof entrySchema>;

export interface Library {
  name: string;
  licence: string;
  text: string;
}

/** Every manifest, or entry of one, that has a `credit`. */
export async function readCredits(): Promise<Credit[]> {
  const files = (await readdir("assets")).filter((file) => file.endsWith(".json")).sort();
  const manifests = await Promise.all(files.map((file) => readJson<object>(join("assets", file))));
  return manifests
    .flatMap((manifest): [string, unknown][] => [["", manifest], ...Object.entries(manifest)])
    .flatMap(([name, entry]) => {
      const { data } = entrySchema.safeParse(entry);
      return data ? { name, ...data } : [];
    });
}

async function readLibrary(folder: string): Promise<Library> {
  const { name, license } = await readJson<{ name: string; license: string }>(
    join(folder, "package.json"),
  );
  const file = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  return {
    name,
    licence: license,
    text: file ? await readFile(join(folder, file), "utf8") : license,
  };
}

/** The packages that these source files belong to. */
export async function readLibraries(sources: readonly string[]): Promise<Library[]> {
  const folders = sources.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const libraries = await Promise.all([...new Set(folders)].map(readLibrary));
  const byName = new Map(libraries.map((library) => [library.name, library]));
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
}

export function licenceTexts(libraries: readonly Library[]): string {
  return libraries
    .map(({ name, text }) => `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`)
    .join("\n\n");
}

function definitions(entries: [term: Markup | string, definition: Markup | string][]): Markup {
  return markup`<dl class="credits">${entries.map(([term, text]) => markup`<dt>${term}</dt><dd>${text}</dd>`)}</dl>`;
}

export function creditList(credits: readonly Credit[]): Markup {
  return definitions(
    credits.map(({ name = "", credit, licence, homepage }) => [
      homepage ? markup`<a href="${homepage}">${name}</a>` : name,
      markup`${credit} ${licence && t("licence", { licence })}`,
    ]),
  );
}

export function libraryList(libraries: readonly Library[], root: string): Markup {
  const licences = [...new Set(libraries.map(({ licence }) => licence))].sort();
  const under = (licence: string): string[] =>
    libraries.filter((library) => library.licence === licence).map(({ name }) => name);
  return markup`${definitions(licences.map((licence) => [licence, under(licence).join(", ")]))}
<p><a href="${root}licences.txt">${t("licenceTexts")}</a></p>`;
}
