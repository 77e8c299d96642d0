import { html, nothing } from "lit";
import { notice } from "./figures/layout.ts";

import * as model from "./hdbscan-sim/model.ts";
import { panels } from "./hdbscan-sim/panels.ts";
import { largestSize, params, smallestSize } from "./hdbscan-sim/params.ts";
import { t } from "./hdbscan-sim/strings.ts";
import { readStrokes } from "./hdbscan-sim/strokes.ts";
import { defineCell, python } from "./shell/index.ts";

const sizes = Array.from({ length: largestSize - smallestSize + 1 }, (_, i) => smallestSize + i);

// Importing again would cost each run a task, and a frame could come between.
let loader: Promise<typeof import("./sim/module.ts")> | undefined;

export default defineCell<typeof params, model.Result>({
  strings: t,
  params,

  // The clustering is on screen in the same frame. The staircase follows from the engine's worker.
  async run(settings, { engine, signal, publish }) {
    const { loadSimulators } = await (loader ??= import("./sim/module.ts"));
    const simulators = await loadSimulators();
    signal.throwIfAborted();
    const scene = model.computeScene(simulators.module, settings);
    publish({ simulators, scene });
    const options = { ...model.sweepOptions(settings), signal };
    return { simulators, scene, sweep: await engine.hdbscanSweep(scene.points, sizes, options) };
  },

  view(result, context) {
    const { rows, topics } = model.countsOf(result.scene);
    const size = context.params.minClusterSize;
    return html`${panels({ ...result, context })}
    ${topics === 0 && rows > 0 ? notice(t(rows < size ? "tooFew" : "noSplit", { size })) : nothing}`;
  },

  values({ scene, sweep }, { params }) {
    return {
      ...model.countsOf(scene),
      ...(sweep && model.describeStairs(sweep)),
      samples: model.samplesOf(params),
      strokes: readStrokes(params.edits, params.cloud).length,
    };
  },

  table: ({ scene }) => model.tableOf(scene),

  python({ scene }, { params }) {
    const rows = model.tableOf(scene);
    return python`
      import numpy as np
      from hdbscan import HDBSCAN


      def cluster(points, min_cluster_size):
          return HDBSCAN(
              min_cluster_size=min_cluster_size,
              min_samples=${model.sweepOptions(params).minSamples ?? null},
              metric=${params.metric},
              cluster_selection_method=${params.clusterSelectionMethod},
              approx_min_span_tree=False,
          ).fit(points)


      def report(model):
          topics, outliers = model.labels_.max() + 1, np.mean(model.labels_ == -1)
          print(f"size {model.min_cluster_size}: {topics} topics, {outliers:.0%} outliers")


      x = ${rows.map(({ x }) => x)}
      y = ${rows.map(({ y }) => y)}
      points = np.column_stack([x, y])

      report(cluster(points, ${params.minClusterSize}))

      print("The staircase")
      for size in range(${smallestSize}, ${largestSize + 1}):
          report(cluster(points, size))
    `;
  },
});
