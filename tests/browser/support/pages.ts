import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import type { LessonQuestions } from "../../../web/site/lesson/question.ts";
import { figure, type CellDriver } from "./cells.ts";

const readBuilt = (path: string): unknown => JSON.parse(readFileSync(`dist/site/${path}`, "utf8"));

export const { languages } = readBuilt("site.json") as { languages: string[] };

export function lessonsIn(language: string): LessonQuestions[] {
  return readBuilt(`${language === "en" ? "" : `${language}/`}lessons.json`) as LessonQuestions[];
}

/** Scrolls through the page until each of its figures has a result. */
export async function runFigures(page: Page): Promise<Map<string, CellDriver>> {
  const names = await page.locator("live-cell").evaluateAll((cells) => cells.map(({ id }) => id));
  const figures = new Map(names.map((name) => [name, figure(page, name)]));
  // A figure may fit ten models, on a busy machine.
  for (const cell of figures.values()) await cell.doneWithModel(300_000);
  return figures;
}

export function question(page: Page, id: string): Locator {
  return page.locator(`#question-${id}`);
}

/** A response is the text to type, or the position of a choice. */
export async function submit(form: Locator, response?: string | number): Promise<void> {
  if (typeof response === "number") await form.getByRole("radio").nth(response).check();
  else if (response !== undefined) await form.getByRole("textbox").fill(response);
  await form.getByRole("button").click();
}

async function violations(page: Page, rules?: string[]): Promise<string[]> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const found = (await (rules ? axe.withRules(rules) : axe).analyze()).violations;
  return found.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`),
  );
}

/** Elements that reach past the screen or their figure, and are not inside something that scrolls. */
function overflowing(): string[] {
  const clipped = (element: Element): boolean =>
    element.parentElement !== null &&
    (getComputedStyle(element.parentElement).overflowX !== "visible" ||
      clipped(element.parentElement));
  return [...document.body.querySelectorAll("*")]
    .filter((element) => {
      const { right, width } = element.getBoundingClientRect();
      const limit = element.closest("live-cell")?.getBoundingClientRect().right ?? innerWidth;
      return width > 0 && right > limit + 1 && element.checkVisibility() && !clipped(element);
    })
    .slice(0, 3)
    .map((element) => element.outerHTML.slice(0, 200));
}

/** axe finds nothing in the light theme or the dark, and nothing overflows on a phone. */
export async function expectUsable(page: Page): Promise<void> {
  expect.soft(await violations(page), "light theme").toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.setViewportSize({ width: 375, height: 700 });
  await expect
    .poll(() => page.evaluate(overflowing), { message: "at 375 px", timeout: 10_000 })
    .toEqual([]);
  // Only these rules depend on the colours or the width.
  const rules = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];

  expect.soft(await violations(page, rules), "dark theme, narrow").toEqual([]);
}
