/** What must hold for every lesson and each of its cells. New ones are found by themselves. */
import type { Page } from "@playwright/test";
import Papa from "papaparse";
import type { Values } from "../../web/cells/shell/cell.ts";
import type { LiveCell } from "../../web/cells/shell/live-cell.ts";
import { mark, type Question } from "../../web/site/lesson/question.ts";
import {
  agreed,
  expect,
  figure,
  hasNewsgroups,
  saved,
  test,
  type CellDriver,
} from "./support/cells.ts";
import {
  expectUsable,
  languages,
  lessonsIn,
  question,
  runFigures,
  submit,
} from "./support/pages.ts";

/** No live value is still a placeholder, or a number that could not be computed. */
async function expectProseFilled(page: Page): Promise<void> {
  const unfilled = await page
    .locator(".live:visible")
    .evaluateAll((spans) =>
      spans
        .filter(({ textContent }) => /^[…–]?$/.test(textContent ?? ""))
        .map(({ dataset }) => dataset.live),
    );
  expect.soft(unfilled).toEqual([]);
  for (const text of await page.locator(".cell-view").allInnerTexts()) {
    expect.soft(text).not.toMatch(/\bNaN\b|\bundefined\b|\[object |\{\w+[:|}]/);
  }
}

/** The share of a picture's pixels that differ from its corner. */
async function inkOf(page: Page, png: Buffer): Promise<number> {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(200, 200).getContext("2d")!;
    pen.drawImage(picture, 0, 0, 200, 200);
    const pixels = new Uint32Array(pen.getImageData(0, 0, 200, 200).data.buffer);
    return pixels.filter((pixel) => pixel !== pixels[0]).length / pixels.length;
  }, png.toString("base64"));
}

async function expectExports(page: Page, cell: CellDriver): Promise<void> {
  const rows = await cell.table();
  const csv = Papa.parse(String(await saved(cell.action("csv"))), { header: true });
  expect(rows.length).toBeGreaterThan(0);
  expect(csv.data).toHaveLength(rows.length);
  expect(await inkOf(page, await saved(cell.action("image")))).toBeGreaterThan(0.01);
  await cell.action("python").click();
  await expect(cell.element.locator(".cell-python code")).toContainText(/\bimport\b[^]*\bprint\(/);
}

function rightResponse(asked: Question, values: Values): string | number | undefined {
  const { check } = asked;
  if (check.type === "open") return "An answer in my own words.";
  if (check.type === "value") return String(values[check.path.split(".")[1]!]);
  if (check.type === "goal") return undefined;
  return check.choices.findIndex((_, index) => mark(asked, String(index), values).correct);
}

/** Works the question as a student would: sets the figure, reads it, and answers. */
async function expectSolvable(page: Page, asked: Question): Promise<void> {
  const { check, kind, id } = asked;
  const cell = asked.figure && figure(page, asked.figure.name);
  if (check.type === "goal") {
    expect(mark(asked, "", await cell!.values()).correct, "is solved from the start").toBe(false);
  }
  await cell?.set({ ...asked.figure?.settings, ...(check.type === "goal" && check.solution) });
  const response = rightResponse(asked, (await cell?.values()) ?? {});
  expect(response, "has no right choice").not.toBe(-1);
  const form = question(page, id);
  await submit(form, response);
  if (kind === "predict") await submit(form);
  await expect(form).toHaveAttribute("data-verdict", /right|wrong|saved/);
  await expect(form).not.toHaveAttribute("data-verdict", "wrong", { timeout: 1 });
  await cell?.action("reset").click();
}

/** Works a figure's first control by keyboard, follows the link, and resets. */
async function expectStateInLink(page: Page, cell: CellDriver): Promise<void> {
  const controls =
    'input:is([type="range"], [type="checkbox"], [type="radio"]:checked), select, textarea';
  const control = cell.element
    .locator(".cell-controls")
    .locator(controls)
    .and(page.locator(":enabled:visible"))
    .first();
  if ((await control.count()) === 0) return;
  const start = await cell.settings();
  const changed = async (): Promise<boolean> =>
    JSON.stringify(await cell.settings()) !== JSON.stringify(start);
  for (const key of ["ArrowUp", "ArrowDown", "Space"]) {
    if (!(await changed())) await control.press(key);
  }
  const edited = await cell.settings();
  expect(edited).not.toEqual(start);
  const link = await cell.element.evaluate((element: LiveCell) => element.link());
  await cell.action("reset").click();
  expect(await cell.settings()).toEqual(start);
  await page.goto(link);
  await expect.poll(() => cell.settings()).toEqual(edited);
  await cell.action("reset").click();
}

for (const { path, questions } of lessonsIn("en")) {
  test(`${path} works from top to bottom`, async ({ page, baseURL }) => {
    test.slow();
    const elsewhere: string[] = [];
    page.context().on("request", (request) => {
      if (agreed.has(page) && request.url().startsWith("https://huggingface.co/")) return;
      if (/^http/.test(request.url()) && !request.url().startsWith(baseURL!))
        elsewhere.push(request.url());
    });
    await page.goto(path);
    const figures = await runFigures(page);
    expect(figures.size).toBeGreaterThan(0);
    await expectProseFilled(page);
    for (const [name, cell] of figures)
      await test.step(`${name} exports`, () => expectExports(page, cell));
    // Exercises are set for the course's corpus.
    for (const asked of hasNewsgroups ? questions : []) {
      await test.step(`question ${asked.id}`, () => expectSolvable(page, asked));
    }
    await runFigures(page);
    await expectProseFilled(page);
    await expectUsable(page);
    for (const [name, cell] of figures)
      await test.step(`${name} keeps its state`, () => expectStateInLink(page, cell));
    expect(elsewhere).toEqual([]);
  });
}

for (const { path } of lessonsIn("en")) {
  test(`${path} runs on the glossary`, async ({ page }) => {
    await page.goto(`${path}?corpus=glossary`);
    for (const cell of (await runFigures(page)).values()) {
      expect((await cell.table()).length).toBeGreaterThan(0);
    }
    await expectProseFilled(page);
  });
}

// A translation has the same cells and questions; only its words can go wrong.
for (const { path } of languages.filter((language) => language !== "en").flatMap(lessonsIn)) {
  test(`${path} is complete and usable`, async ({ page }) => {
    await page.goto(path);
    await runFigures(page);
    await expectProseFilled(page);
    await expectUsable(page);
  });
}
