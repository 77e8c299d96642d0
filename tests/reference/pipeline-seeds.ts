// topiclab's half of pipeline_seeds.py: texts and embeddings in, a layout and topics for each seed out.
import { json } from "node:stream/consumers";
import { createEngine } from "topiclab";

const { texts, values, seeds } = (await json(process.stdin)) as {
  texts: string[];
  values: number[];
  seeds: number;
};
const embeddings = {
  rows: texts.length,
  cols: values.length / texts.length,
  data: Float32Array.from(values),
};

const engine = await createEngine();
const runs = [];
for (let seed = 0; seed < seeds; seed++) {
  const model = await engine.fit(texts, { embeddings, seed });
  const layout = await engine.umap(embeddings, {
    nComponents: 5,
    minDist: 0,
    metric: "cosine",
    seed,
  });
  runs.push({ layout: [...layout.data], topics: [...model.topics] });
}
await engine.close();
console.log(JSON.stringify(runs));
