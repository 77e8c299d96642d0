import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import type { Embedder } from "../../../tools/data/embedder.ts";
import { type PackContent, writePack } from "../../../tools/data/write-pack.ts";
import type { PackManifest } from "../../../web/corpus/format.ts";
import { corpusAddress, loadCorpus } from "../../../web/corpus/index.ts";
import { openPack } from "../../support/corpus.ts";
import { useEngine } from "../../support/engine.ts";
import { useScratch } from "../../support/folders.ts";

const scratch = useScratch();
const engine = useEngine();

const content: PackContent = {
  id: "fruit",
  title: "<b>Fruit</b>",
  language: "en",
  credit: "",
  cuts: [2],
  documents: [
    { text: "ripe  yellow\nbanana", label: "sweet" },
    { text: "lime", label: "sour" },
    { text: "ripe yellow maçã", label: "sweet" },
  ],
};

/** A text's vector is its length and 1, so that each row can be told apart. */
const embedder: Embedder = {
  encoder: "lengths",
  dimensions: 2,
  embed: vi.fn((texts: string[]) => {
    const data = Float32Array.from(texts.flatMap((text) => [text.length, 1]));
    return engine().packMatrix({ rows: texts.length, cols: 2, data });
  }),
};

let manifest: PackManifest;
beforeAll(async () => {
  await writePack(scratch("good"), content, embedder);
  manifest = JSON.parse(await readFile(scratch("good/pack.json"), "utf8"));
});

test("a pack gives back what was written, and each distinct text was embedded once", async () => {
  const corpus = await openPack(scratch("good"));
  expect(corpus).toMatchObject({ title: "<b>Fruit</b>", size: 3, classes: ["sour", "sweet"] });
  expect([...corpus.labels!]).toEqual([1, 0, 1]);
  expect(await corpus.texts()).toEqual(content.documents.map(({ text }) => text));
  expect(await corpus.texts({ words: 2 })).toEqual(["ripe yellow", "lime", "ripe yellow"]);
  expect([...(await corpus.embeddings(engine())).data]).toEqual([19, 1, 4, 1, 16, 1]);
  expect([...(await corpus.embeddings(engine(), { words: 2 })).data]).toEqual([11, 1, 4, 1, 11, 1]);
  expect(vi.mocked(embedder.embed).mock.calls[1]![0]).toEqual(["ripe yellow"]);
  await expect(corpus.embeddings(engine(), { words: 3 })).rejects.toThrow(/It has: 2, whole/);
});

test("a pack may have no labels", async () => {
  await writePack(scratch("plain"), { ...content, documents: [{ text: "fig" }] }, embedder);
  expect(await openPack(scratch("plain"))).toMatchObject({ labels: null, classes: [] });
});

test("packing again leaves none of the old texts, and all of the owner's files", async () => {
  await cp(scratch("good"), scratch("again"), { recursive: true });
  await writeFile(scratch("again/notes.bin"), "mine");
  await writePack(scratch("again"), { ...content, documents: [{ text: "fig" }] }, embedder);
  const names = await readdir(scratch("again"));
  expect(names).toContain("notes.bin");
  expect(names).not.toContain(manifest.texts);
});

test("too many documents are refused before any is embedded", async () => {
  const embed = vi.fn();
  const documents = Array(50_001).fill({ text: "fig" });
  const writing = writePack(scratch("large"), { ...content, documents }, { ...embedder, embed });
  await expect(writing).rejects.toThrow(/50001 documents, and the limit is 50000/);
  expect(embed).not.toHaveBeenCalled();
});

describe("a bad pack is refused, with the cause", () => {
  async function readWith(name: string, bytes: string | Uint8Array): Promise<void> {
    await cp(scratch("good"), scratch("bad"), { recursive: true });
    await writeFile(scratch("bad", name), bytes);
    const corpus = await openPack(scratch("bad"));
    await corpus.texts();
    await corpus.embeddings(engine());
  }

  test.each([
    [{ format: "other" }, "broken", /does not describe a topiclab pack/],
    [{ version: 2 }, "newer", /version 2/],
    [{ title: undefined }, "broken", /"title"/],
    [{ texts: "../secret" }, "broken", /"texts"/],
    [{ cuts: { 5: "https://example.org/x" } }, "broken", /"cuts"/],
    [{ labels: [0, 1] }, "broken", /2 labels for 3 documents/],
    [{ labels: [0, 1, 2] }, "broken", /label has no class/],
    [{ documents: 1e9 }, "oversized", /limit is 50000/],
    [{ dimensions: 3 }, "broken", /3 vectors of 3 numbers/],
    [{ padding: "x".repeat(2e6) }, "oversized", /pack.json holds more than/],
  ])("manifest change %#", async (change, code, message) => {
    const reading = readWith("pack.json", JSON.stringify({ ...manifest, ...change }));
    await expect(reading).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test("damaged files", async () => {
    const cut = (await readFile(scratch("good", manifest.texts))).subarray(0, -9);
    await expect(readWith("pack.json", "<html>")).rejects.toThrow(/is not JSON/);
    await expect(readWith(manifest.texts, cut)).rejects.toThrow(/damaged, or its download was cut/);
    await expect(readWith(manifest.texts, gzipSync('["a",2,"c"]'))).rejects.toThrow(/list of 3/);
  });

  test("a small file that unpacks to a huge one", async () => {
    const reading = readWith(manifest.embeddings, gzipSync(Buffer.alloc(5e6)));
    await expect(reading).rejects.toMatchObject({ code: "oversized" });
  });
});

describe("from a host that compresses everything", () => {
  let requests: { url?: string; headers: IncomingHttpHeaders }[];
  let status: number;
  const host = createServer(async (request, response) => {
    requests.push(request);
    const file = await readFile(scratch(request.url!));
    response.writeHead(status, { "content-encoding": "gzip" }).end(gzipSync(file));
  });
  const address = (): string => `http://127.0.0.1:${(host.address() as AddressInfo).port}/good`;
  beforeAll(() => once(host.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => void host.close());
  beforeEach(() => {
    [requests, status] = [[], 200];
  });

  test.each(["", "/", "/pack.json"])("each file is fetched once, when needed (%j)", async (end) => {
    const corpus = await loadCorpus(address() + end);
    await Promise.all([corpus.texts(), corpus.texts({ words: 2 })]);
    expect(requests.map(({ url }) => url)).toEqual(["/good/pack.json", `/good/${manifest.texts}`]);
  });

  test("a failure is not remembered", async () => {
    const corpus = await loadCorpus(address());
    status = 503;
    await expect(corpus.texts()).rejects.toThrow(/answered 503/);
    status = 200;
    expect(await corpus.texts()).toHaveLength(3);
  });
});

describe("the corpus parameter", () => {
  const site = "https://school.example/course/";

  test.each([
    ["glossary", `${site}corpora/glossary/`],
    ["packs/mine/", `${site}packs/mine/`],
    ["https://other.example/p/", "https://other.example/p/"],
  ])("%s is allowed", (corpus, address) => {
    expect(corpusAddress(corpus, site).href).toBe(address);
  });

  test.each([
    "javascript:alert(1)",
    "data:application/json,{}",
    "file:///pack/",
    "http://other.example/p/",
    "http://localhost:9/p/",
    "https://me:word@other.example/",
    "https://",
  ])("%s is refused", (corpus) => {
    expect(() => corpusAddress(corpus, site)).toThrow(/A corpus is a built-in name/);
  });

  test("a site on loopback may read another port of it", () => {
    expect(corpusAddress("http://127.0.0.1:2/p/", "http://localhost:1/").port).toBe("2");
  });
});
