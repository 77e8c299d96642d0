/** The offline export and a course pack, two folders deep on Python's plain server. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toolchain } from "../../tools/setup/toolchain.ts";
import { sampleCsv, startServer, topiclab } from "../support/command.ts";
import { expect, openCell, test as base } from "./support/cells.ts";
import { lessonsIn, runFigures } from "./support/pages.ts";

const corpus = "packs/sample/";

const test = base.extend<{ requests: string[] }, { exported: string }>({
  exported: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const root = mkdtempSync(join(tmpdir(), "topiclab-"));
      const [site, file] = [join(root, "courses/nlp"), join(root, "answers.csv")];
      writeFileSync(file, await sampleCsv(60));
      expect(topiclab("export", site, "--offline").status).toBe(0);
      const pack = ["pack", file, "--label", "group", "--out", join(site, corpus)];
      expect(topiclab(...pack, "--model-source", join(site, "models")).status).toBe(0);
      const python = join((await toolchain()).prefix, "bin/python3");
      const server = await startServer(
        python,
        "-um",
        "http.server",
        "0",
        "-b",
        "127.0.0.1",
        "-d",
        root,
      );
      await use(`${server.url}courses/nlp/`);
      server.stop();
      rmSync(root, { recursive: true });
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ exported }, use) => use(exported),
  requests: [
    async ({ context, exported }, use) => {
      const urls: string[] = [];
      context.on("request", (request) => urls.push(request.url()));
      await use(urls);
      expect(urls.filter((url) => url.startsWith("http") && !url.startsWith(exported))).toEqual([]);
    },
    { auto: true },
  ],
});

// On the small pack, to be quick. every-lesson.spec.ts runs them on the course's corpus.
for (const { path } of lessonsIn("en")) {
  test(`${path} runs offline`, async ({ page }) => {
    await page.goto(`${path}?corpus=${corpus}`);
    expect((await runFigures(page)).size).toBeGreaterThan(0);
  });
}

test("a cell on the pack finds its classes", async ({ page }) => {
  const values = await (await openCell(page, "neighbors", { corpus })).values();
  expect(values).toMatchObject({ documents: 180, classes: 3 });
  expect(values.embedding).toBeGreaterThan(2 * values.chance!);
});

test("newly typed text is embedded with the export's own weights", async ({ page, requests }) => {
  const cell = await openCell(page, "similarity");
  await cell.done();
  await cell.set({ first: "my bicycle has a flat tyre", second: "the bike got a puncture" });
  await cell.button(/^Download/).click();
  expect((await cell.values()).embedding).toBeGreaterThan(0.4);
  expect(requests).toContainEqual(expect.stringMatching(/\/nlp\/models\/.*\.onnx$/));
});
