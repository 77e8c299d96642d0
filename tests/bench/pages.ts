/**
 * Times each lesson from a cold load to its first result: `tsx tests/bench/pages.ts [NAME]`.
 * With `--embed`, it instead presses lesson 4's button that embeds the whole corpus again.
 * With `--stability`, it times that cell's ten runs from a cold load.
 */
import { chromium, type Page } from "@playwright/test";
import { serveFolder } from "../../tools/cli/server.ts";
import { findChromium } from "../../tools/setup/browser.ts";
import { openCell } from "../browser/support/cells.ts";
import { loadToFirstResult } from "../browser/support/first-result.ts";
import { lessonsIn } from "../browser/support/pages.ts";
import { serveModels } from "../support/model-server.ts";

const repeats = 3;
const server = await serveFolder("dist/site", { port: 0 });
const browser = await chromium.launch({ executablePath: findChromium() });

/** The longest task of the page's main thread, or 0 if none took over 50 ms. */
function longestTask(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "longtask", buffered: true });
    return Math.max(0, ...observer.takeRecords().map(({ duration }) => duration));
  });
}

async function timeLoad(path: string): Promise<void> {
  const runs = [];
  for (let run = 0; run < repeats; run++) {
    const page = await browser.newPage({ baseURL: server.url });
    runs.push({ ...(await loadToFirstResult(page, path)), task: await longestTask(page) });
    await page.close();
  }
  const { milliseconds, bytes } = runs.sort((a, b) => a.milliseconds - b.milliseconds)[
    repeats >> 1
  ]!;
  const tasks = runs.map(({ task }) => task).join(", ");
  console.log(
    `/${path}: ${milliseconds.toFixed(0)} ms, ${(bytes / 1e6).toFixed(2)} MB, longest tasks ${tasks} ms`,
  );
}

async function timeEmbedding(): Promise<void> {
  const [page, models] = await Promise.all([
    browser.newPage({ baseURL: server.url }),
    serveModels(),
  ]);
  await models.route(page.context());
  const cell = await openCell(page, "one-call");
  await cell.done(60_000);
  const stored = JSON.stringify(await cell.table());
  await cell.button("Embed the corpus again").click();
  await cell.button(/^Download/).click();
  const start = performance.now();
  await cell.element.getByRole("progressbar", { name: "Embedding" }).waitFor();
  await cell.done(1_800_000);
  const seconds = (performance.now() - start) / 1000;
  const { documents, differentNumbers } = await cell.values();
  const sameTopics = JSON.stringify(await cell.table()) === stored;
  console.log({
    documents,
    differentNumbers,
    sameTopics,
    seconds,
    longestTask: await longestTask(page),
  });
  await models.close();
}

async function timeStability(): Promise<void> {
  for (const vary of ["seed", "noise"]) {
    const page = await browser.newPage({ baseURL: server.url });
    await openCell(page, "stability", { vary });
    const milliseconds = await page.evaluate(
      () => new Promise<number>((end) => addEventListener("result", () => end(performance.now()))),
    );
    console.log(`Ten runs over ${vary}: ${milliseconds.toFixed(0)} ms`);
    await page.close();
  }
}

const [argument = ""] = process.argv.slice(2);
if (argument === "--embed") await timeEmbedding();
else if (argument === "--stability") await timeStability();
else {
  const paths = ["", ...lessonsIn("en").map(({ path }) => path)];
  for (const path of paths.filter((path) => path.includes(argument))) await timeLoad(path);
}
await browser.close();
await server.close();
