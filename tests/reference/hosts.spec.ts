/**
 * Snippets in sites made by the real MkDocs Material and Quarto, which must be on the PATH.
 * Usage: npx playwright test -c tests/reference hosts
 */
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { cellIn, expect, misfit, snippetFor, test } from "../browser/support/hosts.ts";

let snippets: { mkdocs: string; quarto: string };
let values: Record<string, number>;

test.beforeAll(async ({ browser, site, pack }) => {
  const page = await browser.newPage();
  await page.goto(`${site.url}snippets/#cell=clusters&corpus=${pack}&minClusterSize=6&lock=seed`);
  snippets = { mkdocs: await snippetFor(page, "MkDocs"), quarto: await snippetFor(page, "Quarto") };
  values = await (await cellIn(page.locator("iframe"))).values();
  await page.close();
});

async function expectWorkingCell(page: Page, theme: string): Promise<void> {
  const frame = page.locator("topiclab-cell iframe");
  expect(await (await cellIn(frame)).values()).toEqual(values);
  await expect.poll(() => misfit(frame)).toBeLessThan(1.5);
  await expect(frame.contentFrame().locator("html")).toHaveAttribute("data-theme", theme);
}

const mkdocsConfig = (url: string): string => `
site_name: A course
site_url: ${url}
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Go light } }
`;

test("MkDocs Material with instant navigation", async ({ page, course }) => {
  const url = `${course.url}mkdocs/site/`;
  course.write("mkdocs/mkdocs.yml", mkdocsConfig(url));
  course.write("mkdocs/docs/index.md", "# Start\n\n[To the figure](week.md)\n");
  course.write("mkdocs/docs/week.md", `# Week\n\n[To the start](index.md)\n\n${snippets.mkdocs}\n`);
  execFileSync("mkdocs", ["build", "--quiet"], { cwd: course.path("mkdocs") });

  const sitemap = page.waitForResponse("**/sitemap.xml");
  await page.goto(url);
  await (await sitemap).finished();
  await page.evaluate("sameDocument = true");
  await page.getByRole("link", { name: "To the figure" }).click();
  await expectWorkingCell(page, "light");
  await page.getByTitle("Go dark").click();
  await expectWorkingCell(page, "dark");
  await page.getByRole("link", { name: "To the start" }).click();
  await page.getByRole("link", { name: "To the figure" }).click();
  await expectWorkingCell(page, "dark");
  expect(await page.evaluate("window.sameDocument")).toBe(true);
  await page.screenshot({ path: test.info().outputPath("mkdocs.png") });
});

test("Quarto, as one self-contained file", async ({ page, course }) => {
  const format = "{ html: { embed-resources: true } }";
  course.write(
    "quarto/week.qmd",
    `---\ntitle: Week\nformat: ${format}\n---\n\n${snippets.quarto}\n`,
  );
  execFileSync("quarto", ["render", "week.qmd", "--quiet"], { cwd: course.path("quarto") });
  await page.goto(`${course.url}quarto/week.html`);
  await expectWorkingCell(page, "light");
  await page.screenshot({ path: test.info().outputPath("quarto.png") });
});
