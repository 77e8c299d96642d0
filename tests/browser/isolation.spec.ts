import { readFileSync } from "node:fs";
import type { Frame, Page } from "@playwright/test";
import { figure } from "./support/cells.ts";
import { cellIn, expect, openCoursePage, test, withHost } from "./support/hosts.ts";

const isIsolated = (page: Page | Frame) => page.evaluate(() => crossOriginIsolated);

async function workerInstalled(page: Page | Frame): Promise<void> {
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
}

test("the next page has threads and the same numbers, and none is reloaded", async ({
  page,
  site,
  pack,
}) => {
  const requested: string[] = [];
  page.context().on("request", (request) => requested.push(request.url()));
  const usedThreads = () => requested.some((url) => /threads.*\.wasm$/.test(url));
  const address = `${site.url}cells/clusters/?corpus=${pack}`;
  await page.goto(address);
  const cell = figure(page, "clusters");
  const first = [await cell.values(), await cell.table()];
  await workerInstalled(page);
  expect([await isIsolated(page), usedThreads()]).toEqual([false, false]);
  expect(requested.filter((url) => url === address)).toHaveLength(1);

  await page.reload();
  expect([await cell.values(), await cell.table()]).toEqual(first);
  expect([await isIsolated(page), usedThreads()]).toEqual([true, true]);
});

test("a frame on an ordinary page has threads on its next visit", async ({
  playwright,
  launchOptions,
  site,
  course,
  pack,
}) => {
  // Playwright's own list turns storage partitioning off, and with it service workers in frames.
  const args = [...launchOptions.args!, "--disable-features=Translate"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage();
  const body = `<iframe src="${site.url}embed/?cell=clusters&corpus=${pack}"></iframe>`;
  const visit = async () => {
    await openCoursePage(page, course, body);
    const values = await (await cellIn(page.locator("iframe"))).values();
    await workerInstalled(page.frames()[1]!);
    return { values, isolated: await isIsolated(page.frames()[1]!) };
  };
  const { values, isolated } = await visit();
  expect(isolated).toBe(false);
  expect(await visit()).toEqual({ values, isolated: true });
  await browser.close();
});

test("the worker shows an update at once, and leaves the host's other pages alone", async ({
  page,
}) => {
  await withHost({ under: "dist" }, async (site) => {
    await page.goto(`${site.url}instructors/`);
    await workerInstalled(page);
    await page.goto(`${site.url}instructors`);
    expect(await isIsolated(page)).toBe(true);

    const source = readFileSync("dist/site/instructors/index.html", "utf8");
    site.write("instructors/index.html", source.replace("<h1>", "<h1>Updated: "));
    await page.goto(`${site.url}instructors/`);
    await expect(page.locator("h1")).toContainText("Updated");
    expect(await page.evaluate(() => caches.keys())).toEqual([]);

    await page.goto(site.write("syllabus.html", "<h1>Syllabus</h1>"));
    expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    expect(await isIsolated(page)).toBe(false);
    expect((await page.goto(`${site.url}nothing/`))!.status()).toBe(404);
  });
});
