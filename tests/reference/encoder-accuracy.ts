// Compares every post's vector with sentence-transformers', which encoder.py wrote to a file:
//   npx tsx tests/reference/encoder-accuracy.ts VECTORS.f32 int8|float32
import { readFileSync } from "node:fs";
import { createEngine } from "topiclab";
import { openCorpus } from "../support/corpus.ts";
import { rowCosines } from "../support/vectors.ts";

const [vectors = "", precision] = process.argv.slice(2);
const [engine, corpus] = [await createEngine(), await openCorpus("newsgroups")];
// The build has already embedded the corpus with 8-bit weights.
const ours =
  precision === "float32"
    ? await engine.embed(await corpus.texts(), { precision })
    : await corpus.embeddings(engine);
const data = new Float32Array(new Uint8Array(readFileSync(vectors)).buffer);
console.log(`${ours.rows} posts`, rowCosines(ours, { ...ours, data }));
await engine.close();
