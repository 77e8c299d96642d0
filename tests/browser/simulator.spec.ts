import type { Page } from "@playwright/test";
import { expect, figure, openCell, test, type CellDriver } from "./support/cells.ts";

/** A place on a panel, as shares of its width and height. */
async function placeOn(sim: CellDriver, panel: string, x: number, y: number) {
  const element = sim.element.locator(`[data-panel="${panel}"]`);
  await element.scrollIntoViewIfNeeded();
  const box = await element.boundingBox();
  if (!box) throw new Error(`The ${panel} panel is not shown.`);
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

async function drag(sim: CellDriver, panel: string, ...path: [number, number][]): Promise<void> {
  const { mouse } = sim.element.page();
  for (const [index, [across, down]] of path.entries()) {
    const { x, y } = await placeOn(sim, panel, across, down);
    await mouse.move(x, y);
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

function cornerPixel(sim: CellDriver): Promise<number[]> {
  return sim.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen?.drawImage(canvas, 0, 0);
    return [...(pen?.getImageData(0, 0, 1, 1).data ?? [])];
  });
}

async function frames(page: Page, count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test("the brush adds, moves and erases, and a link brings the edits back", async ({ page }) => {
  const sim = await openCell(page, "hdbscan-sim", { cloud: "blank", tool: "add" });
  await sim.done();
  await drag(sim, "cloud", [0.2, 0.5], [0.22, 0.5], [0.22, 0.53]);
  await drag(sim, "cloud", [0.7, 0.5], [0.72, 0.5], [0.72, 0.53]);
  const painted = await sim.values();
  expect(painted.rows).toBeGreaterThanOrEqual(20);
  expect(painted.topics).toBe(2);

  await sim.set({ tool: "move", brushRadius: 0.15 });
  await drag(sim, "cloud", [0.7, 0.5], [0.7, 0.2]);
  const moved = await sim.table();
  expect(moved.every(({ x, y }) => Number(x) > 0.6 === Number(y) > 0.65)).toBe(true);

  await expect(page).toHaveURL(/edits=blank-a\w+-a\w+-m\w{10}/);
  await page.reload();
  expect(await sim.table()).toEqual(moved);

  await sim.set({ tool: "erase" });
  await drag(sim, "cloud", [0.02, 0.5], [0.45, 0.5]);
  expect(await sim.table()).toHaveLength(moved.filter(({ x }) => Number(x) > 0.6).length);
  await expect(sim.element.getByText("Every point is an outlier")).toBeVisible();
  await sim.button("Undo stroke").click();
  expect(await sim.table()).toEqual(moved);
});

test("the panels answer the pointer in words, and set the size and the level", async ({ page }) => {
  const sim = await openCell(page, "hdbscan-sim");
  await sim.done();
  const inLargeGroup = await placeOn(sim, "cloud", 0.22, 0.3);
  await page.mouse.move(inLargeGroup.x, inLargeGroup.y);
  await expect(sim.element.getByText(/In topic 0, with strength/)).toBeVisible();
  await drag(sim, "tree", [0.99, 0.6]);
  await expect(sim.element.getByText(/At λ = \d+, \d+ points are left/)).toBeVisible();
  await drag(sim, "topics", [0.5, 0.5], [1.2, 0.5]);
  const { minClusterSize, level } = await sim.values();
  expect(minClusterSize).toBe(50);
  expect(level).toBeGreaterThan(10);
});

test("the keyboard paints", async ({ page }) => {
  const sim = await openCell(page, "hdbscan-sim", { cloud: "blank", tool: "add" });
  await sim.done();
  await sim.element.locator('[data-panel="cloud"]').focus();
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect(await sim.values()).toMatchObject({ strokes: 2, rows: 10 });
});

test("it follows the theme, and draws nothing while nothing changes", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(WebGL2RenderingContext.prototype, {
      clear: new Proxy(Reflect.get(WebGL2RenderingContext.prototype, "clear"), {
        apply(clear, context, mask: [number]) {
          performance.mark("drawn");
          clear.apply(context, mask);
        },
      }),
    });
  });
  const drawn = () => page.evaluate(() => performance.getEntriesByName("drawn").length);
  const sim = await openCell(page, "hdbscan-sim");
  await sim.done();
  await expect.poll(() => cornerPixel(sim)).toEqual([255, 255, 255, 255]);
  await frames(page, 5);
  const atRest = await drawn();
  await frames(page, 10);
  expect(await drawn()).toBe(atRest);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => Math.max(...(await cornerPixel(sim)).slice(0, 3))).toBeLessThan(64);
  expect(await drawn()).toBeGreaterThan(atRest);
});

test("a lost context leaves still charts, and a restored one draws again", async ({ page }) => {
  const sim = await openCell(page, "hdbscan-sim");
  await sim.done();
  await expect.poll(() => cornerPixel(sim)).toEqual([255, 255, 255, 255]);
  const switcher = await sim.element
    .locator("canvas")
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
  await switcher.evaluate((extension) => extension?.loseContext());
  await expect(sim.element.locator("plot-chart svg")).toHaveCount(3);
  await switcher.evaluate((extension) => extension?.restoreContext());
  await expect(sim.element.locator("[data-panel]")).toHaveCount(4);
  await expect.poll(() => cornerPixel(sim)).toEqual([255, 255, 255, 255]);
});

test("without WebGL the numbers and still charts remain", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  const sim = await openCell(page, "hdbscan-sim");
  await expect(sim.element.getByText("WebGL is not available")).toBeVisible();
  await sim.set({ minClusterSize: 40 });
  expect((await sim.values()).topics).toBe(4);
  await expect(sim.element.locator("plot-chart svg")).toHaveCount(3);
});

test("edits that a link has mangled are refused", async ({ page }) => {
  await openCell(page, "hdbscan-sim", { edits: "lobes-a1e<img>" });
  await expect(figure(page, "hdbscan-sim").element).toHaveAttribute("data-state", "error");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true });

  async function swipeUp(sim: CellDriver, panel: string): Promise<number> {
    const page = sim.element.page();
    const { x, y } = await placeOn(sim, panel, 0.5, 0.8);
    const start = await page.evaluate(() => scrollY);
    const session = await page.context().newCDPSession(page);
    for (let step = 0; step <= 4; step++) {
      const type = step === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x, y: y - 20 * step }],
      });
      await frames(page, 1);
    }
    const scrolled = (await page.evaluate(() => scrollY)) - start;
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return scrolled;
  }

  test("it is sharp, and a finger scrolls the page unless it holds a brush", async ({ page }) => {
    const sim = await openCell(page, "hdbscan-sim", { tool: "add" });
    await sim.done();
    expect(await swipeUp(sim, "cloud")).toBe(0);
    expect((await sim.values()).rows).toBeGreaterThan(810);
    const density = await sim.element
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width);
    expect(density).toBeCloseTo(2);

    expect(await swipeUp(sim, "tree")).toBeGreaterThan(20);
    expect((await sim.values()).level).toBe(0);
  });
});
