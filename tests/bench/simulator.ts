/** Times `hdbscan-sim` on 2,000 points, in milliseconds: `tsx tests/bench/simulator.ts`. */
import { chromium } from "@playwright/test";
import { serveFolder } from "../../tools/cli/server.ts";
import { findChromium } from "../../tools/setup/browser.ts";
import { writeStrokes } from "../../web/cells/hdbscan-sim/strokes.ts";
import type { LiveCell } from "../../web/cells/shell/live-cell.ts";
import { openCell } from "../browser/support/cells.ts";

const server = await serveFolder("dist/site", { port: 0 });
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ baseURL: server.url });
const sim = await openCell(page, "hdbscan-sim", { points: 2000 });
await sim.done(60_000);

/** From one change to its clustering and to its staircase, and the script time of its frame. */
function time(changes: Record<string, unknown>) {
  return sim.element.evaluate(async (cell: LiveCell, changes) => {
    const { outcome } = cell;
    const start = performance.now();
    const whole = new Promise<number>((resolve) => {
      cell.addEventListener("result", () => resolve(performance.now() - start), { once: true });
    });
    // Frame callbacks run in the order of their requests, so these two bracket the simulator's.
    const before = new Promise<number>((done) =>
      requestAnimationFrame(() => done(performance.now())),
    );
    cell.set(changes);
    // Only microtasks, so that no frame is drawn within the measurement.
    for (let turn = 0; turn < 1000 && cell.outcome === outcome; turn++) await Promise.resolve();
    if (cell.outcome === outcome) throw new Error("The clustering missed the frame of its change.");
    const clustering = performance.now() - start;
    await new Promise(requestAnimationFrame);
    return { clustering, frame: performance.now() - (await before), staircase: await whole };
  }, changes);
}

async function report(name: string, steps: Record<string, unknown>[]): Promise<void> {
  const runs = [];
  for (const changes of steps) {
    runs.push(await time(changes));
    await page.waitForTimeout(150);
  }
  for (const key of ["clustering", "frame", "staircase"] as const) {
    const times = runs.map((run) => run[key]).sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times.at(-1)];
    console.log(`${name}, ${key}: median ${median?.toFixed(1)}, worst ${worst?.toFixed(1)}`);
  }
}

const places = Array.from({ length: 20 }, (_, dab) => ({ x: 300 + 17 * dab, y: 500 }));
await report(
  "Slider",
  places.map((_, step) => ({ minClusterSize: 12 + 2 * step })),
);
await report(
  "Brush",
  places.map((_, dab) => ({
    edits: writeStrokes([{ brush: "add", radius: 50, places: places.slice(0, dab + 1) }], "lobes"),
  })),
);
await browser.close();
await server.close();
