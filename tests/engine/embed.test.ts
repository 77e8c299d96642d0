import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { createEngine, encoderIdentity, InputError, type Matrix, type Progress } from "topiclab";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/encoder.json";
import { hasNewsgroups, openCorpus } from "../support/corpus.ts";
import { useEngine } from "../support/engine.ts";
import { bitsOfSentences, cosine, rowCosines, rowOf } from "../support/vectors.ts";

const engine = useEngine({ threads: 2 });
const { sentences } = fixture;
const sha256 = (content: string | Float32Array | Buffer): string =>
  createHash("sha256").update(content).digest("hex");
const words = (count: number): string => "river ".repeat(count);
const pythonVectors = (): Promise<Matrix> =>
  engine().unpackMatrix(Buffer.from(fixture.halfFloats, "base64"), { cols: 384 });

describe("token ids", () => {
  test.each(fixture.tokenIds)("equal Python's for %j", async (text, ids) => {
    const [tokens] = await engine().tokenIds([text]);
    expect(tokens!.ids.join(" ")).toBe(ids);
  });

  test.skipIf(!hasNewsgroups)("equal Python's for all the newsgroup posts", async () => {
    const tokens = await engine().tokenIds(await (await openCorpus("newsgroups")).texts());
    const lines = tokens.map(({ ids }) => ids.join(" ")).sort();
    expect(sha256(lines.join("\n"))).toBe(fixture.newsgroups.sortedIdsSha256);
    expect(tokens.filter(({ truncated }) => truncated)).toHaveLength(fixture.newsgroups.truncated);
  });

  test("are found for millions of characters without a space", async () => {
    const tokens = await engine().tokenIds(["a,".repeat(5e6), "我".repeat(5e6), "😀".repeat(1e5)]);
    expect(tokens.map(({ truncated }) => truncated)).toEqual([true, true, false]);
  });

  test("are cut at 256 with the closing token kept, and the cuts are counted", async () => {
    const texts = [129, 256, 257, 5000, 5000].map((tokens) => words(tokens - 2));
    const tokens = await engine().tokenIds(texts);
    expect(tokens.map(({ ids }) => ids.length)).toEqual([129, 256, 256, 256, 256]);
    expect(tokens.map(({ ids }) => ids.at(-1))).toEqual(Array(5).fill(102));
    const vectors = await engine().embed(texts);
    expect(vectors.truncated).toBe(3);
    expect(rowOf(vectors, 3)).toEqual(rowOf(vectors, 1));
  });
});

describe("vectors", () => {
  test("from 32-bit weights are sentence-transformers'", async () => {
    const ours = await engine().embed(sentences, { precision: "float32" });
    expect(rowCosines(ours, await pythonVectors()).lowest).toBeGreaterThanOrEqual(0.9999);
    expect(ours.encoder).toBe(encoderIdentity({ precision: "float32" }));

    const pair = ["I want my money back", "please process a refund"];
    const refund = await engine().embed(pair, { precision: "float32" });
    expect(Math.abs(cosine(rowOf(refund, 0), rowOf(refund, 1)) - 0.6)).toBeLessThanOrEqual(0.01);
  });

  test("from 8-bit weights are nearer to them than ONNX Runtime's from the same file", async () => {
    const { InferenceSession, Tensor, env } = await import("onnxruntime-web");
    env.wasm.numThreads = 1;
    const session = await InferenceSession.create([...(await engine().modelFiles()).values()][1]!);
    const theirs = {
      rows: sentences.length,
      cols: 384,
      data: new Float32Array(sentences.length * 384),
    };
    for (const [row, { ids }] of (await engine().tokenIds(sentences)).entries()) {
      const input = (value: (id: number) => bigint) =>
        new Tensor("int64", ids.map(value), [1, ids.length]);
      const output = await session.run({
        input_ids: input(BigInt),
        attention_mask: input(() => 1n),
        token_type_ids: input(() => 0n),
      });
      (output.last_hidden_state!.data as Float32Array).forEach((value, index) => {
        theirs.data[row * 384 + (index % 384)]! += value;
      });
    }
    await session.release();

    const [ours, python] = [await engine().embed(sentences), await pythonVectors()];
    expect(rowCosines(ours, theirs).lowest).toBeGreaterThan(0.98);
    expect(rowCosines(ours, python).mean).toBeGreaterThan(0.99);
    expect(rowCosines(ours, python).mean).toBeGreaterThanOrEqual(rowCosines(theirs, python).mean);
  });

  // If this fails on purpose, raise arithmeticVersion, since stored vectors are keyed on it.
  test.each([{ threads: 1 }, { threads: 5 }, { sharedMemory: false }, { relaxedSimd: false }])(
    "have the bits that their encoder's identity stands for, with %o",
    async (options) => {
      const other = await createEngine(options);
      const { data, encoder } = await other.embed(sentences);
      await other.close();
      expect({ encoder, sha256: sha256(data) }).toEqual(bitsOfSentences);
    },
  );

  // Engines in one process share optimised code, and V8's first compiler has had faults of its own.
  test("have those bits from the first call in a new process", () => {
    const script = `import { createEngine } from "topiclab";
      const { data } = await (await createEngine()).embed(JSON.parse(process.argv[1]));
      process.stdout.write(new Uint8Array(data.buffer));`;
    const output = execFileSync(process.execPath, [
      "--input-type=module",
      "-e",
      script,
      JSON.stringify(sentences),
    ]);
    expect(sha256(output)).toBe(bitsOfSentences.sha256);
  });

  test.each(["int8", "float32"] as const)(
    "at %s do not depend on the other texts",
    async (precision) => {
      const alone = await engine().embed([sentences[1]!], { precision });
      const together = await engine().embed([words(90), sentences[1]!, "", sentences[1]!], {
        precision,
      });
      expect(rowOf(together, 1)).toEqual(alone.data);
      expect(rowOf(together, 3)).toEqual(alone.data);
    },
  );

  test("survive packing unchanged", async () => {
    const { rows, cols, data } = await engine().embed(sentences);
    const bytes = await engine().packMatrix({ rows, cols, data });
    expect(bytes).toHaveLength(2 * data.length);
    expect(await engine().unpackMatrix(bytes, { cols })).toEqual({ rows, cols, data });
  });

  test("equal those that the build stored", async () => {
    const corpus = await openCorpus();
    const live = await engine().embed((await corpus.texts()).slice(0, 6));
    expect(live.data).toEqual((await corpus.embeddings(engine())).data.subarray(0, 6 * 384));
    expect(corpus.encoder).toBe(live.encoder);
  });
});

describe("a call", () => {
  const many = Array.from({ length: 3000 }, (_, index) => `${index} ${words(200)}`);

  test("counts texts in its progress, is remembered, and runs again when fresh", async () => {
    const texts = ["one", "two", "one"];
    const run = async (fresh: boolean) => {
      const reports: Progress[] = [];
      const result = await engine().embed(texts, {
        fresh,
        onProgress: (report) => reports.push(report),
      });
      return { result, last: reports.at(-1) };
    };
    const first = await run(false);
    expect(first.last).toEqual({ stage: "embed", done: 3, total: 3 });
    expect(await run(false)).toEqual({ result: first.result, last: undefined });
    expect(await run(true)).toEqual(first);
  });

  test("embeds a repeated text once", async () => {
    const counts = new Set<number>();
    await engine().embed(Array(500).fill(words(200)), {
      onProgress: ({ stage, done }) => stage === "embed" && counts.add(done),
    });
    expect([...counts]).toEqual([0, 500]);
  });

  test("can be cancelled, and the engine goes on", async () => {
    const controller = new AbortController();
    const onProgress = ({ stage, done }: Progress) =>
      stage === "embed" && done > 0 && controller.abort();
    await expect(engine().embed(many, { signal: controller.signal, onProgress })).rejects.toThrow(
      /abort/i,
    );
    expect((await engine().embed(["after"])).rows).toBe(1);
  });

  test("takes no texts, and names what it cannot take", async () => {
    expect(await engine().embed([])).toMatchObject({ rows: 0, cols: 384, truncated: 0 });
    await expect(engine().embed(["a", 5] as string[])).rejects.toThrow("Text 1 is not a string");
    await expect(engine().embed(["a"], { model: "gpt2" as never })).rejects.toThrow(
      /all-MiniLM-L6-v2/,
    );
    await expect(engine().unpackMatrix(new Uint8Array(6), { cols: 2 })).rejects.toThrow(InputError);
    await expect(engine().unpackMatrix(new Uint8Array(6), {} as never)).rejects.toThrow(/cols/);
  });
});
