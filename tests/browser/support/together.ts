import { expect, type Page } from "@playwright/test";
import type { Settings } from "../../../web/cells/shell/params.ts";
import { readOptions } from "../../../web/embed/options.ts";
import { platforms } from "../../../web/embed/snippets.ts";
import { openCell, type CellDriver } from "./cells.ts";
import { cellIn, openCoursePage, resultsOn, type Host } from "./hosts.ts";

async function numbersOf(cell: CellDriver) {
  await cell.done(600_000);
  return { values: await cell.values(), table: await cell.table() };
}

/**
 * Runs each cell on its own page of the isolated site. Then runs them all on one course page, as
 * frames and again as elements, and expects the same values and tables.
 */
export async function expectSameWhenEmbedded(
  page: Page,
  { site, course }: { site: Host; course: Host },
  cells: Record<string, Settings>,
): Promise<void> {
  const onSite = [];
  for (const [cell, settings] of Object.entries(cells)) {
    onSite.push(await numbersOf(await openCell(page, cell, settings)));
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  }
  for (const platform of [platforms.iframe, platforms.html]) {
    const snippets = Object.entries(cells).map(([cell, settings]) => {
      const options = readOptions({ cell, ...settings });
      return platform.write({ site: new URL(site.url), options, title: cell, height: 600 });
    });
    await openCoursePage(page, course, snippets.join("\n"));
    await expect(page.locator("iframe")).toHaveCount(snippets.length);
    const running = [];
    for (const frame of await page.locator("iframe").all()) {
      const cell = await cellIn(frame);
      await expect(cell.element).toHaveAttribute("data-state");
      running.push(cell);
    }
    for (const [index, cell] of running.entries()) {
      expect(await numbersOf(cell)).toEqual(onSite[index]);
    }
  }
  const heard = async () => new Set((await resultsOn(page)).map(({ cell }) => cell));
  await expect.poll(heard).toEqual(new Set(Object.keys(cells)));
}
