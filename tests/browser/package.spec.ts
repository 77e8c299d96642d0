/** The npm package, installed from its tarball into a folder that has nothing else. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { build, createServer } from "vite";
import { isolationHeaders, serveFolder } from "../../tools/cli/server.ts";
import { sampleCsv, sampleRows, startServer } from "../support/command.ts";
import { expect, test } from "./support/cells.ts";

let app: string;
let expected: number[];

function runIn(cwd: string, program: string, ...args: string[]): string {
  // What `npm test` put in the environment would point npm back at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)),
  );
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

const installed = (): string => join(app, "node_modules/.bin/topiclab");

test.beforeAll(async () => {
  test.setTimeout(600_000);
  app = mkdtempSync(join(tmpdir(), "topiclab-"));
  runIn(".", "npm", "pack", "--silent", "--pack-destination", app);
  const [tarball] = readdirSync(app);
  const texts = (await sampleRows()).map(({ answer }) => answer);
  const files = {
    "package.json": `{ "type": "module" }`,
    "answers.csv": await sampleCsv(),
    "index.html": `<link rel="icon" href="data:,"><script type="module" src="./main.ts"></script>`,
    "main.ts": `
      import { createEngine } from "topiclab";
      const engine = await createEngine({ threads: 2, modelSource: "./models/" });
      const model = await engine.fit(${JSON.stringify(texts)}, { seed: 1 });
      document.title = JSON.stringify({ threads: engine.threads, topics: [...model.topics] });
      // @ts-expect-error The types are real ones.
      void (() => engine.fit([], { seed: "one" }));`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(app, name), content);
  runIn(app, "npm", "install", "--offline", "--no-audit", `./${tarball}`);
  runIn(
    app,
    "node",
    "--input-type=module",
    "--eval",
    `
    import { createEngine, saveModel } from "topiclab";
    await saveModel(await createEngine(), "public/models");`,
  );
  const json = runIn(app, installed(), "fit", "answers.csv", "--json", "--seed", "1");
  expected = JSON.parse(json).assignments;
});

test.afterAll(() => rmSync(app, { recursive: true, force: true }));

async function expectAppFits(page: Page, url: string, threads: number): Promise<void> {
  await page.goto(url);
  await expect(page).toHaveTitle(JSON.stringify({ threads, topics: expected }));
}

test("the installed command fits and serves", async ({ page }) => {
  expect(expected).toHaveLength(90);
  expect(new Set(expected).size).toBeGreaterThan(1);
  const server = await startServer(installed(), "serve", "--port", "0");
  try {
    await page.goto(server.url);
    await expect(page).toHaveTitle(/topiclab/);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  } finally {
    server.stop();
  }
});

test("its types check an app, with no other package", () => {
  const options = ["--noEmit", "--strict", "--module", "preserve", "--target", "esnext"];
  expect(runIn(app, resolve("node_modules/.bin/tsc"), ...options, "main.ts")).toBe("");
});

test("a built Vite app gets the command's topics, with threads and without", async ({ page }) => {
  await build({ root: app, base: "./", logLevel: "error" });
  for (const [headers, threads] of [
    [isolationHeaders, 2],
    [{}, 1],
  ] as const) {
    const server = await serveFolder(join(app, "dist"), { port: 0, headers });
    await expectAppFits(page, server.url, threads).finally(server.close);
  }
});

test("so does the app under Vite's development server", async ({ page }) => {
  const server = { host: "127.0.0.1", port: 0, headers: isolationHeaders };
  const vite = await (await createServer({ root: app, server, logLevel: "error" })).listen();
  await expectAppFits(page, vite.resolvedUrls!.local[0]!, 2).finally(() => vite.close());
});
