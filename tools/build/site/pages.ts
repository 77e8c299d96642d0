import { readdir, readFile } from "node:fs/promises";
import { basename, sep } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { languageRoot } from "../../../web/site/config.ts";

const frontMatter = z.strictObject({
  title: z.string(),
  summary: z.string(),
  minutes: z.number().optional(),
  teaches: z.array(z.string()).default([]),
  /** Parameters that have one value for all the page's cells. */
  share: z.array(z.string()).default([]),
  /** `bare` has no header, footer or column. */
  layout: z.enum(["prose", "bare"]).default("prose"),
  /** Replaces web/site/main.ts. */
  script: z.string().default("web/site/main.ts"),
  /** The words of a link to this page in the site's header or footer. */
  header: z.string().optional(),
  footer: z.string().optional(),
});

export interface Page extends z.infer<typeof frontMatter> {
  file: string;
  language: string;
  /** The same in every language. */
  slug: string;
  /** From the site's root, ending in a slash. */
  path: string;
  /** Only lessons have one. */
  number?: number;
  markdown: string;
}

export function describePage(language: string, slug: string, fields: unknown): Page {
  const path = languageRoot(language) + (slug === "home" ? "" : `${slug}/`);
  return { ...frontMatter.parse(fields), file: slug, language, slug, path, markdown: "" };
}

/** Names the file in the message of whatever `read` throws. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${file}: ${reason}`, { cause: error });
  }
}

async function readPage(relative: string): Promise<Page> {
  const file = `lessons/${relative}`;
  const [, head = "", markdown = ""] =
    /^---\r?\n(.*?)\n---\r?\n(.*)$/s.exec(await readFile(file, "utf8")) ?? [];
  const [, number, name = ""] = /^(?:(\d+)-)?(.*)$/.exec(basename(file, ".md")) ?? [];
  const slug = number ? `lessons/${name}` : name;
  const page = inFile(file, () => describePage(relative.split(sep)[0] ?? "", slug, parse(head)));
  return { ...page, file, markdown, number: number ? Number(number) : undefined };
}

/** lessons/<language>/04-name.md is a lesson; a file without a number is any other page. */
export async function readPages(): Promise<Page[]> {
  const files = await readdir("lessons", { recursive: true });
  return Promise.all(
    files
      .filter((file) => file.endsWith(".md"))
      .sort()
      .map(readPage),
  );
}
