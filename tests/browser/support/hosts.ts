/** An instructor's set-up: a copy of the site and a course page, on two ordinary hosts. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, type Locator, type Page } from "@playwright/test";
import { serveFolder } from "../../../tools/cli/server.ts";
import type { CellResult } from "../../../web/cells/shell/live-cell.ts";
import { openCorpus } from "../../support/corpus.ts";
import { CellDriver } from "./cells.ts";

export { expect } from "@playwright/test";

/** GitHub Pages sends this, and none of the headers that isolate a page. */
export const cors = { "Access-Control-Allow-Origin": "*" };

export interface Host {
  url: string;
  /** The file or folder that is served at this path. */
  path: (path: string) => string;
  write: (path: string, content: string) => string;
}

/** Serves a new folder, over `under` if that is given, for as long as `use` takes. */
export async function withHost(
  { under, headers = {} }: { under?: string; headers?: Record<string, string> },
  use: (host: Host) => Promise<void>,
): Promise<void> {
  const overlay = mkdtempSync(join(tmpdir(), "topiclab-"));
  const server = await serveFolder(under ?? overlay, { port: 0, headers, overlay });
  // The site is on localhost, which to a browser is another site than 127.0.0.1.
  const url = under ? `${server.url}site/` : server.url.replace("localhost", "127.0.0.1");
  const path = (name: string): string => join(overlay, under ? "site" : "", name);
  const write = (name: string, content: string): string => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
    return url + name;
  };
  await use({ url, path, write }).finally(async () => {
    await server.close();
    rmSync(overlay, { recursive: true });
  });
}

export function makePack(file: string, out: string, ...flags: string[]): void {
  const command = ["dist/cli/topiclab.js", "pack", file, "--out", out, ...flags];
  execFileSync(process.execPath, command, { stdio: "pipe" });
}

const smallPackSize = 120;

async function writeSmallPack(site: Host): Promise<void> {
  const glossary = await openCorpus("glossary");
  const texts = await glossary.texts({ words: 12 });
  const rows = Array.from({ length: smallPackSize }, (_, index) => {
    const row = Math.floor((index * texts.length) / smallPackSize);
    return JSON.stringify({ text: texts[row], label: glossary.classes[glossary.labels![row]!] });
  });
  site.write("small.jsonl", rows.join("\n"));
  makePack(site.path("small.jsonl"), site.path("packs/small"), "--title", "A small pack");
}

export const test = base.extend<object, { site: Host; course: Host; pack: string }>({
  // Playwright reads a fixture's needs from the pattern of its first parameter.
  /* eslint-disable no-empty-pattern */
  site: [({}, use) => withHost({ under: "dist", headers: cors }, use), { scope: "worker" }],
  course: [({}, use) => withHost({}, use), { scope: "worker" }],
  /* eslint-enable no-empty-pattern */
  pack: [
    async ({ site }, use) => {
      await writeSmallPack(site);
      await use("packs/small/");
    },
    { scope: "worker" },
  ],
});

/** Opens a course page with this body. `resultsOn` gives the `result` events that it has seen. */
export async function openCoursePage(page: Page, course: Host, body: string): Promise<void> {
  const listener = `results = []; addEventListener("result", (event) => results.push(event.detail))`;
  const source = `<!doctype html><meta charset="utf-8"><script>${listener}</script>${body}`;
  await page.goto(course.write("index.html", source));
}

export function resultsOn(page: Page): Promise<CellResult[]> {
  return page.evaluate("results");
}

/** Scrolls to a frame, and gives the cell in it. */
export async function cellIn(frame: Locator): Promise<CellDriver> {
  await frame.evaluate((element) => element.scrollIntoView());
  return new CellDriver(frame.contentFrame().locator("live-cell"));
}

/** How far a frame's height is from that of its content. */
export async function misfit(frame: Locator): Promise<number> {
  const content = await frame.contentFrame().locator("html").boundingBox();
  return Math.abs((await frame.boundingBox())!.height - content!.height);
}

/** The snippet that the open builder writes for a kind of page. */
export async function snippetFor(page: Page, platform: string): Promise<string> {
  await page.getByRole("radio", { name: platform, exact: true }).check();
  return page.getByRole("group", { name: "Snippet" }).innerText();
}
