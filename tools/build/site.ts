import { cp, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import type { Catalog } from "../../web/corpus/index.ts";
import { languageRoot, type SiteConfig } from "../../web/site/config.ts";
import type { LessonQuestions } from "../../web/site/lesson/question.ts";
import { setLanguage, type Catalog as Strings } from "../../web/site/text/translator.ts";
import { writeFileAt } from "../setup/files.ts";
import { buildPresets } from "./presets.ts";
import { bundle, listCells } from "./site/bundle.ts";
import type { PageContext } from "./site/context.ts";
import {
  creditList,
  libraryList,
  licenceTexts,
  readCredits,
  readLibraries,
} from "./site/credits.ts";
import { readJson } from "./site/files.ts";
import { layout, type Site } from "./site/layout.ts";
import { renderMarkdown } from "./site/markdown.ts";
import { lessonList } from "./site/navigation.ts";
import { describePage, inFile, readPages, type Page } from "./site/pages.ts";
import { importCells, parameterReference } from "./site/parameters.ts";

const output = "dist/site";

const configSchema = z.strictObject({
  publicUrl: z.url({ protocol: /^https?$/ }).nullable(),
  weightsMirror: z.string().nullable(),
});

function write(path: string, content: string): Promise<void> {
  return writeFileAt(join(output, path), content);
}

async function readStrings(language: string): Promise<Strings> {
  const folder = `web/site/strings/${language}`;
  const entries = (await readdir(folder)).map(async (file) => [
    basename(file, ".json"),
    await readJson(join(folder, file)),
  ]);
  return Object.fromEntries(await Promise.all(entries)) as Strings;
}

/** Each cell has a page of its own, at cells/<id>/. */
function cellPage(id: string, language: string, strings: Strings): Page {
  const { title = id, summary = "" } = strings[id] ?? {};
  const page = describePage(language, `cells/${id}`, { title, summary, share: ["all"] });
  return { ...page, markdown: `::cell ${id}` };
}

async function writeLanguage(language: string, site: Site, cellIds: string[]): Promise<void> {
  const strings = await readStrings(language);
  setLanguage(language, strings);
  const pages = site.pages.filter((page) => page.language === language);
  const cells = await importCells(cellIds);
  const lessons: LessonQuestions[] = [];
  for (const page of [...pages, ...cellIds.map((id) => cellPage(id, language, strings))]) {
    const root = page.path.replace(/[^/]+/g, "..") || "./";
    const inserts = {
      lessons: () => lessonList({ page, root, pages }),
      parameters: () => parameterReference(cells, root, language),
      credits: () => creditList(site.credits),
      libraries: () => libraryList(site.libraries, root),
    };
    const found = { figures: new Map(), questions: [], headings: [] };
    const context: PageContext = { page, root, cellIds, inserts, ...found };
    const content = inFile(page.file, () => renderMarkdown(context));
    await write(`${page.path}index.html`, layout(content, context, site));
    const { number, title, path } = page;
    const { questions } = context;
    if (number !== undefined) lessons.push({ id: basename(path), number, title, path, questions });
  }
  await write(`${languageRoot(language)}lessons.json`, JSON.stringify(lessons));
  if (language !== "en") await write(`${language}/strings.json`, JSON.stringify(strings));
}

/** Writes dist/site from the lessons, web/, the built engine and the built corpora. */
export async function buildSite(): Promise<void> {
  await buildPresets();
  const [pages, cellIds, corpora, { version }, given] = await Promise.all([
    readPages(),
    listCells(),
    readJson<Catalog>("build/corpora/index.json"),
    readJson<{ version: string }>("package.json"),
    readJson("site.config.json"),
  ]);
  const config: SiteConfig = {
    ...inFile("site.config.json", () => configSchema.parse(given)),
    version,
    corpora: corpora.corpora.map(({ id, title }) => ({ id, title })),
    defaultCorpus: corpora.default,
    languages: [...new Set(pages.map(({ language }) => language))],
  };
  await rm(output, { recursive: true, force: true });
  const [assets] = await Promise.all([
    bundle(output, [...new Set(pages.map(({ script }) => script))], cellIds),
    cp("build/corpora", join(output, "corpora"), { recursive: true }),
    write("site.json", JSON.stringify(config, null, 2)),
  ]);
  const [credits, libraries] = await Promise.all([readCredits(), readLibraries(assets.sources)]);
  await write("licences.txt", licenceTexts(libraries));
  for (const language of config.languages) {
    await writeLanguage(language, { pages, assets, corpora, credits, libraries }, cellIds);
  }
}
