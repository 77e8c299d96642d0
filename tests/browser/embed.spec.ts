import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test, type Page } from "@playwright/test";
import { createEngine, type EmbedOptions, type EngineOptions } from "topiclab";
import { isolationHeaders, serveFolder } from "../../tools/cli/server.ts";
import { serveModels, type ModelServer } from "../support/model-server.ts";
import { bitsOfSentences } from "../support/vectors.ts";

const { sentences } = JSON.parse(readFileSync("tests/fixtures/encoder.json", "utf8")) as {
  sentences: string[];
};
let models: ModelServer;
const opened: { close: () => Promise<void> }[] = [];

test.beforeAll(async () => {
  models = await serveModels();
});
test.afterAll(() => Promise.all([models, ...opened].map((server) => server.close())));

/** Any file of the engine's folder will do as a page on its origin. */
async function openEngineFolder(page: Page, headers: Record<string, string>): Promise<void> {
  const site = await serveFolder("dist/engine", { port: 0, headers });
  opened.push(site);
  await page.goto(`${site.url}browser.js`);
}

async function embedIn(
  page: Page,
  engineOptions: EngineOptions,
  options: EmbedOptions = {},
  texts = sentences,
) {
  const { values, ...rest } = await page.evaluate(
    async ([engineOptions, options, texts]) => {
      const { createEngine } = (await import(location.href)) as typeof import("topiclab");
      const engine = await createEngine(engineOptions);
      const { cached } = await engine.encoderInfo(options);
      const { data, encoder } = await engine.embed(texts, options);
      await engine.close();
      return { values: [...data], encoder, cached, threads: engine.threads };
    },
    [engineOptions, options, texts] as const,
  );
  return { ...rest, sha256: createHash("sha256").update(Float32Array.from(values)).digest("hex") };
}

test("Chromium gives Node's bits, fetches the model once, and sends no referrer", async ({
  page,
}) => {
  const paths: string[] = [];
  page.context().on("request", (request) => paths.push(request.url()));
  await openEngineFolder(page, isolationHeaders);
  const modelSource = models.url;
  expect(await embedIn(page, { modelSource, threads: 2 })).toEqual({
    ...bitsOfSentences,
    cached: false,
    threads: 2,
  });
  expect(await embedIn(page, { modelSource, threads: 5, relaxedSimd: false })).toEqual({
    ...bitsOfSentences,
    cached: true,
    threads: 5,
  });
  expect(models.requests.map(({ headers }) => headers.referer)).toEqual(Array(4).fill(undefined));
  expect(paths.join()).toContain("core-threads.wasm");
  expect(paths.join()).not.toContain("onnx-runtime");
});

test("a page with neither threads nor storage embeds from the default source", async ({
  page,
  context,
}) => {
  await models.route(context);
  await context.route("**/browser-worker.js", async (route) => {
    const denial = `Object.defineProperty(self, "caches", { get() { throw new DOMException("", "SecurityError"); } });`;
    const response = await route.fetch();
    await route.fulfill({ response, body: denial + (await response.text()) });
  });
  await openEngineFolder(page, {});
  await embedIn(page, {}, {}, ["first visit"]);
  expect(await embedIn(page, {})).toEqual({ ...bitsOfSentences, cached: false, threads: 1 });
});

test("32-bit weights give Node's bits too", async ({ page }) => {
  const options = { precision: "float32" } as const;
  const texts = sentences.slice(0, 2);
  const large = await serveModels(options);
  opened.push(large);
  await openEngineFolder(page, isolationHeaders);
  const { sha256 } = await embedIn(page, { modelSource: large.url, threads: 2 }, options, texts);

  const engine = await createEngine({ threads: 1 });
  opened.push(engine);
  expect(sha256).toBe(
    createHash("sha256")
      .update((await engine.embed(texts, options)).data)
      .digest("hex"),
  );
});
