import type { Settings } from "../../../web/cells/shell/params.ts";
import type { Question } from "../../../web/site/lesson/question.ts";
import type { Markup } from "./markup.ts";
import type { Page } from "./pages.ts";

export interface Figure {
  cell: string;
  settings: Settings;
}

/** What rendering a page's Markdown reads, and what it finds on the way. */
export interface PageContext {
  page: Page;
  /** The way from the page to the site's root. */
  root: string;
  cellIds: readonly string[];
  /** What a line `::name` stands for. */
  inserts: Record<string, () => Markup>;
  figures: Map<string, Figure>;
  questions: Question[];
  headings: { id: string; text: string }[];
}

export function figureOf({ figures }: PageContext, name: string): Figure {
  const figure = figures.get(name);
  if (!figure) throw new Error(`This page has no figure "${name}".`);
  return figure;
}
