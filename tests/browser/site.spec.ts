import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { serveFolder } from "../../tools/cli/server.ts";
import { catalog } from "../support/corpus.ts";
import { expect, figure, test } from "./support/cells.ts";
import { loadToFirstResult } from "./support/first-result.ts";
import { serveSamplePack } from "./support/packs.ts";
import { expectUsable, lessonsIn } from "./support/pages.ts";

test("the home page finds topics under a sub-path, on a host that sends no headers", async ({
  page,
}) => {
  const server = await serveFolder("dist", { port: 0, headers: {} });
  await page.goto(`${server.url}site/`);
  const map = figure(page, "topic-map");
  const { topics, corpus } = await map.values();
  expect(topics).toBeGreaterThan(3);
  expect(corpus).toBe(catalog.default);
  await expect(page.locator(".missing-corpus")).toHaveCount(Math.min(1, catalog.missing.length));
  await map.element.locator(".topic-list button").first().click();
  await expect(map.element).toContainText("Topic 0: the most typical document");
  await expectUsable(page);
  await page.close();
  await server.close();
});

test("the credits name the data, the model and the libraries; the theme is remembered", async ({
  page,
}) => {
  await page.goto("credits/");
  for (const name of [
    "20 Newsgroups",
    "WordNet",
    "all-MiniLM-L6-v2",
    "Eigen",
    "katex",
    "onnxruntime-web",
  ]) {
    await expect(page.locator(".credits").getByText(name).first()).toBeVisible();
  }
  await expectUsable(page);
  await page.getByRole("button", { name: /Switch between/ }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("every link within the site is relative and leads somewhere, and no script is inline", () => {
  const files = readdirSync("dist/site", { recursive: true, encoding: "utf8" });
  const pages = files.filter((file) => file.endsWith(".html")).map((file) => `dist/site/${file}`);
  expect(pages.length).toBeGreaterThan(4);
  for (const file of pages) {
    const source = readFileSync(file, "utf8");
    expect
      .soft(source, file)
      .not.toMatch(
        /<script(?![^>]* src=)|<style|<[^>]* on[a-z]+="|<(script|link|img)[^>]*"(https?:)?\/\//,
      );
    for (const [, link] of source.matchAll(/ (?:href|src)="(?!https?:)([^"]*)"/g)) {
      const url = new URL(link!.replace(/\/(?=$|[#?])/, "/index.html"), pathToFileURL(file));
      const anchor = url.hash.includes("=") ? "" : decodeURIComponent(url.hash.slice(1));
      const target = fileURLToPath(url);
      const found =
        existsSync(target) && (!anchor || readFileSync(target, "utf8").includes(`id="${anchor}"`));
      expect.soft(found, `${file} links to ${link}`).toBe(true);
    }
  }
});

test("a lesson's print button runs every figure first", async ({ page }) => {
  const pack = await serveSamplePack({ size: 150 });
  await page.goto(`lessons/bertopic/#corpus=${encodeURIComponent(pack.url)}`);
  const printed = page.evaluate(
    () =>
      new Promise((resolve) => {
        window.print = () =>
          resolve([...document.querySelectorAll("live-cell")].map(({ dataset }) => dataset.state));
      }),
  );
  await page.getByRole("button", { name: "Print with all figures" }).click();
  expect(await printed).toEqual(["done", "done", "done", "done"]);
  await pack.close();
});

for (const { path } of lessonsIn("en").filter(({ number }) => number >= 3 && number <= 9)) {
  test(`${path} shows its first result within 4 MB`, async ({ page }) => {
    const { bytes } = await loadToFirstResult(page, path);
    expect(bytes).toBeGreaterThan(1e5);
    expect(bytes).toBeLessThan(4e6);
  });
}
