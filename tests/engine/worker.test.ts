import { createEngine, type Progress } from "topiclab";
import { expect, test } from "vitest";
import { Memo } from "../../web/engine/worker/memo.ts";
import { openCorpus } from "../support/corpus.ts";
import { useEngine } from "../support/engine.ts";

const engine = useEngine();
const corpus = await openCorpus();
const texts = await corpus.texts();

async function stagesOf(
  run: (call: { onProgress: (progress: Progress) => void }) => Promise<unknown>,
) {
  const stages = new Set<string>();
  await run({ onProgress: ({ stage }) => stages.add(stage) });
  stages.delete("count");
  return [...stages];
}

test("a change repeats only the stages that depend on it", async () => {
  const embeddings = await corpus.embeddings(engine());
  const fit = (options = {}) =>
    stagesOf((call) => engine().fit(texts, { embeddings, ...options, ...call }));
  expect(await fit()).toEqual(["neighbors", "spectral", "umap", "hdbscan"]);
  expect(await fit({ stopWords: null })).toEqual([]);
  expect(await fit({ minClusterSize: 15 })).toEqual(["hdbscan"]);
  expect(await fit({ seed: 1 })).toEqual(["umap", "hdbscan"]);
});

test("a changed value is never answered from memory", async () => {
  const points = { rows: 3, cols: 1, data: Float32Array.of(0, 1, 5) };
  const nearestToFirst = async () =>
    (await engine().neighbors(points, { nNeighbors: 1 })).indices[0];
  expect(await nearestToFirst()).toBe(1);
  points.data[1] = 9;
  expect(await nearestToFirst()).toBe(2);
  expect((await engine().count(["aa,bb", "cc"])).matrix.offsets[1]).toBe(2);
  expect((await engine().count(["aa", "bb,cc"])).matrix.offsets[1]).toBe(1);
});

test("cancelling one caller leaves the shared work to the other", async () => {
  const embeddings = await corpus.embeddings(engine());
  const controller = new AbortController();
  const cancelled = engine().umap(embeddings, {
    seed: 5,
    signal: controller.signal,
    onProgress: () => {
      controller.abort();
    },
  });
  const kept = engine().umap(embeddings, { seed: 5 });
  await expect(cancelled).rejects.toMatchObject({ name: "AbortError" });
  expect((await kept).rows).toBe(texts.length);
});

test("a closed engine rejects the calls under way and any later one", async () => {
  const own = await createEngine({ threads: 1 });
  const running = own.umap(await corpus.embeddings(own));
  await own.close();
  await expect(running).rejects.toThrow(/closed/);
  await expect(own.count(["aa"])).rejects.toThrow(/closed/);
});

test("running out of memory is reported, and the engine and earlier models go on", async () => {
  const model = await engine().fit(texts, { embeddings: await corpus.embeddings(engine()) });
  const rows = 600_000;
  const huge = { rows, cols: 1, data: Float32Array.from({ length: rows }, (_, row) => row) };
  await expect(engine().neighbors(huge, { nNeighbors: 1000 })).rejects.toMatchObject({
    name: "EngineCrash",
  });
  expect((await model.updateTopics({ topNWords: 2 })).info[0].words).toHaveLength(2);
});

const listener = (signal = new AbortController().signal) => ({ signal, report: () => undefined });

test("the memo forgets the least recently used result when its budget is spent", async () => {
  const memo = new Memo(2500);
  const computed: string[] = [];
  for (const key of "abacab") {
    await memo.get(key, listener(), () => {
      computed.push(key);
      return Promise.resolve(new Uint8Array(1000));
    });
  }
  expect(computed.join("")).toBe("abcb");
});

test("the memo stops work that nobody waits for, and starts it again when asked", async () => {
  const memo = new Memo(100);
  const controller = new AbortController();
  const abandoned = memo.get("key", listener(controller.signal), async ({ signal }) => {
    controller.abort();
    await Promise.resolve();
    expect(signal.aborted).toBe(true);
    throw signal.reason;
  });
  await expect(abandoned).rejects.toMatchObject({ name: "AbortError" });
  expect(await memo.get("key", listener(), () => Promise.resolve(1))).toBe(1);
});
