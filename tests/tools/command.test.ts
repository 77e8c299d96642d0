import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { writeFileAt } from "../../tools/setup/files.ts";
import { builtCommand, sampleRows, startServer, topiclab } from "../support/command.ts";
import { openPack } from "../support/corpus.ts";
import { useEngine } from "../support/engine.ts";
import { useScratch } from "../support/folders.ts";

const scratch = useScratch();
const engine = useEngine();
const rows = await sampleRows();
rows.splice(3, 0, { answer: " ", group: "animal" });
const texts = rows.map(({ answer }) => answer);
const csv = scratch("answers.csv");

beforeAll(() => {
  writeFileSync(csv, Papa.unparse(rows, { delimiter: ";" }));
  writeFileSync(scratch("lines.txt.gz"), gzipSync(texts.join("\n")));
  writeFileSync(scratch("three.txt"), "login fails\nslow\nok");
  writeFileSync(scratch("pt.txt"), "a encomenda chegou atrasada e não veio completa\n".repeat(40));
  writeFileSync(scratch("latin.txt"), "café", "latin1");
});

describe("fit", () => {
  test("--json holds the engine's model, with a blank row in its place", async () => {
    const { status, stdout } = topiclab("fit", csv, "--json", "--text", "ANSWER", "--seed", "3");
    const model = await engine().fit(texts, { seed: 3 });
    expect(status).toBe(0);
    expect(model.info.length).toBeGreaterThan(1);
    expect(JSON.parse(stdout)).toEqual({
      documents: 90,
      skipped: 1,
      topics: model.info,
      assignments: Array.from(model.topics, (topic, row) => (row === 3 ? null : topic)),
    });
  });

  test("prints a table of topics", async () => {
    const { stdout } = topiclab("fit", scratch("lines.txt.gz"), "--min-cluster-size", "5");
    const { info } = await engine().fit(texts, { minClusterSize: 5 });
    const { count, words } = info.find(({ id }) => id === 0)!;
    expect(stdout).toMatch(/^\d+ topics in 90 documents; 1 blank skipped/);
    expect(stdout).toMatch(new RegExp(`^ +0 +${count} +${words[0]!.word}, `, "m"));
  });
});

test("pack writes the texts, their classes and the encoder's vectors", async () => {
  const { stdout } = topiclab("pack", csv, "--label", "group", "--out", scratch("pack"));
  expect(stdout).toMatch(/90 documents in 3 classes .* 1 blank skipped/);
  const corpus = await openPack(scratch("pack"));
  expect(corpus).toMatchObject({ title: "answers", classes: ["animal", "food", "location"] });
  expect(await corpus.texts()).toEqual(texts.toSpliced(3, 1));
  expect([...corpus.labels!]).toEqual([0, 1, 2].flatMap((label) => Array(30).fill(label)));
  const live = await engine().embed(await corpus.texts({ words: 5 }));
  expect((await corpus.embeddings(engine(), { words: 5 })).data).toEqual(live.data);
});

test("a second export keeps the owner's files and address, and serve shows it", async () => {
  const site = scratch("site");
  expect(topiclab("export", site, "--public-url", "https://school.example/nlp").status).toBe(0);
  await writeFileAt(`${site}/packs/mine.txt`, "mine");
  expect(topiclab("export", site).status).toBe(0);
  expect(existsSync(`${site}/models`)).toBe(false);

  const server = await startServer(process.execPath, builtCommand, "serve", site, "--port", "0");
  onTestFinished(server.stop);
  expect(await (await fetch(`${server.url}packs/mine.txt`)).text()).toBe("mine");
  expect(await (await fetch(`${server.url}site.json`)).json()).toMatchObject({
    publicUrl: "https://school.example/nlp/",
    weightsMirror: null,
  });
  expect(await (await fetch(server.url)).text()).toBe(readFileSync("dist/site/index.html", "utf8"));
});

test.each<[string, string[], RegExp]>([
  ["a missing file", ["fit", scratch("none.csv")], /There is no file/],
  ["a missing column", ["fit", csv, "--text", "body"], /"answer", "group".*--text/],
  ["another encoding", ["fit", scratch("latin.txt")], /not UTF-8.*--encoding/],
  ["too few texts", ["fit", scratch("three.txt")], /at least 7 documents/],
  ["a bad number", ["fit", csv, "--seed", "x"], /--seed.*whole number/],
  [
    "Portuguese for fit",
    ["fit", scratch("pt.txt")],
    /Portuguese\), and the model reads only English/,
  ],
  ["Portuguese for pack", ["pack", scratch("pt.txt"), "--out", scratch("pt")], /Portuguese/],
  ["a pack over other files", ["pack", csv, "--out", scratch()], /is not a course pack/],
  ["an export over other files", ["export", scratch()], /is not an exported site/],
  ["serving another folder", ["serve", scratch(), "--port", "0"], /not a topiclab site/],
])("%s is refused with its cause, and no stack", (_, args, message) => {
  const { status, stdout, stderr } = topiclab(...args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^ +at /m);
});
