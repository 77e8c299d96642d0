import type { Server } from "../../tools/cli/server.ts";
import type { CellResult } from "../../web/cells/shell/live-cell.ts";
import { expect, figure, openCell, saved, test } from "./support/cells.ts";
import { serveSamplePack } from "./support/packs.ts";

const hostile = "=1+1 <img src=x onerror=alert(1)> ann@example.org";
let pack: Server;

test.beforeAll(async () => {
  pack = await serveSamplePack({ size: 200, rewrite: (text) => `${hostile} ${text}` });
});
test.afterAll(() => pack.close());

test("a value out of range is named, in a link and in a box", async ({ page }) => {
  const cell = await openCell(page, "clusters", { corpus: pack.url, minClusterSize: "<b>1</b>" });
  const alert = cell.element.getByRole("alert");
  await expect(alert).toContainText(
    "minClusterSize must be a whole number from 2 to 100, not “<b>1</b>”.",
  );
  const box = cell.element.getByRole("spinbutton", { name: "min_cluster_size" });
  await box.fill("7");
  await box.press("Enter");
  expect((await cell.values()).minClusterSize).toBe(7);

  await box.fill("5000");
  await box.press("Enter");
  await expect(alert).toContainText("not “5000”");
  await expect(box).toHaveValue("7");
  expect((await cell.values()).minClusterSize).toBe(7);
});

test("only the last of many requests gives a result, and it survives a reload", async ({
  page,
}) => {
  const cell = await openCell(page, "clusters", { corpus: pack.url });
  await cell.done();
  const seeds = await page.evaluate(async () => {
    const element = document.querySelector("live-cell")!;
    const seen: string[] = [];
    const last = new Promise<void>((resolve) => {
      element.addEventListener("result", (event) => {
        const { seed = "" } = (event as CustomEvent<CellResult>).detail.settings;
        if (seen.push(seed) && seed === "20") resolve();
      });
    });
    for (let seed = 1; seed <= 20; seed++) element.set({ seed });
    await last;
    return seen;
  });
  expect(seeds).toEqual(["20"]);
  const before = await cell.table();
  await expect(page).toHaveURL(/\/#.*seed=20/);
  await page.reload();
  expect(await cell.table()).toEqual(before);
});

test("a run can be cancelled, and a failed one tried again", async ({ page, consoleErrors }) => {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/vectors-*", (route) =>
    held.then(() =>
      route.fulfill({ status: 503, headers: { "Access-Control-Allow-Origin": "*" } }),
    ),
  );
  const cell = await openCell(page, "clusters", { corpus: pack.url });
  await cell.button("Cancel").click();
  await expect(cell.element).toContainText("Stopped before it finished.");
  await cell.button("Run again").click();
  release();
  await expect(cell.element.getByRole("alert")).toContainText("answered 503");
  await page.unroute("**/vectors-*");
  await cell.button("Run again").click();
  expect(await cell.table()).toHaveLength(200);
  expect(consoleErrors.splice(0).join()).toContain("503");
});

test("a pack's text stays text, and its addresses are masked", async ({ page }) => {
  const cell = await openCell(page, "neighbors", { corpus: pack.url });
  await cell.done();
  await expect(cell.element.locator("blockquote")).toContainText(
    "=1+1 <img src=x onerror=alert(1)> [e-mail]",
  );
  await expect(cell.element.locator("img")).toHaveCount(0);
  const csv = String(await saved(cell.action("csv")));
  expect(csv).toContain(`"'=1+1`);
  expect(csv).not.toMatch(/,"?=/);
  expect((await saved(cell.action("image"))).subarray(1, 4).toString()).toBe("PNG");
});

test("without labels, a cell that needs them says so and the others run", async ({ page }) => {
  const plain = await serveSamplePack({ size: 100, labelled: false });
  await page.goto(`lessons/bertopic/#corpus=${encodeURIComponent(plain.url)}`);
  await expect(figure(page, "neighbors").element.getByRole("alert")).toContainText(
    "this corpus has none",
  );
  expect(await figure(page, "clusters").table()).toHaveLength(100);
  await plain.close();
});

test("locked and hidden controls, and an unknown cell", async ({ page }) => {
  await page.goto("credits/#seed=9");
  await page.evaluate((corpus) => {
    const settings = new URLSearchParams({ corpus, seed: "3" });
    document.querySelector("main")!.innerHTML = `
      <live-cell id="a" cell="clusters" settings="${settings}" lock="seed" hide="colorBy" share="all"></live-cell>
      <live-cell id="b" cell="constructor"></live-cell>`;
  }, pack.url);
  const cell = figure(page, "a");
  await cell.set({ seed: 4 });
  expect((await cell.values()).seed).toBe(3);
  await expect(cell.element.getByLabel("Seed")).toBeDisabled();
  await expect(cell.element.getByRole("radio")).toHaveCount(0);
  await figure(page, "b").element.scrollIntoViewIfNeeded();
  await expect(figure(page, "b").element).toContainText("There is no cell “constructor”.");
});

test("later cells wait until they are near, and a link to a heading keeps the settings", async ({
  page,
}) => {
  await page.goto(`lessons/bertopic/#corpus=${encodeURIComponent(pack.url)}&neighbors.k=5`);
  await expect(figure(page, "neighbors").element).toHaveAttribute("data-state", "done");
  await expect(figure(page, "one-call").element).not.toHaveAttribute("data-state");
  await page.getByRole("link", { name: "All four in one call" }).click();
  await expect(figure(page, "one-call").element).toHaveAttribute("data-state", "done");
  await expect(page).toHaveURL(/#at=all-four-in-one-call&.*neighbors\.k=5/);
});
