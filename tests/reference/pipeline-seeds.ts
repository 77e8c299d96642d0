// topiclab's half of pipeline_seeds.py: texts and embeddings in, a layout and topics for each seed out.
import { json } from "node:stream/consumers";
import { createEngine, type OutlierStrategy } from "topiclab";

const { texts, values, seeds, sizes, strategies } = (await json(process.stdin)) as {
  texts: string[];
  values: number[];
  seeds: number;
  sizes: number[];
  strategies: OutlierStrategy[];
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
  const placed = await Promise.all(
    strategies.map((strategy) => model.reduceOutliers({ strategy })),
  );
  runs.push({
    layout: [...layout.data],
    topics: [...model.topics],
    counts: [...(await engine.hdbscanSweep(layout, sizes)).clusterCounts],
    placed: placed.map(({ topics }) => [...topics]),
  });
}
await engine.close();
console.log(JSON.stringify(runs));
