import { html } from "lit";
import type { ExcessOfMass } from "topiclab";
import { densityChart } from "./excess-of-mass/density-chart.ts";
import { clustersOf, contestOf, hillsOf, params } from "./excess-of-mass/model.ts";
import { t } from "./excess-of-mass/strings.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { defineCell, python } from "./shell/index.ts";

export default defineCell<typeof params, ExcessOfMass>({
  strings: t,
  params,

  run({ gap, level }, { engine, call }) {
    const bumps = { rows: 3, cols: 3, data: Float32Array.from(hillsOf(gap).flat()) };
    return engine.excessOfMass(bumps, { level, ...call });
  },

  view(result, context) {
    const { gap, level, areas } = context.params;
    const clusters = clustersOf(result, gap);
    const { massTogether, massApart } = contestOf(clusters);
    const winners = clusters.filter(({ topic }) => topic >= 0).sort((a, b) => a.topic - b.topic);
    const stats =
      areas === "level"
        ? [{ label: t("islands", { level }), value: result.islands.masses.length }]
        : [
            { label: t("together"), value: massTogether, format: "3" },
            { label: t("apart"), value: massApart, format: "3" },
            { label: t("selected"), value: winners.map(({ name }) => name).join(", ") },
          ];
    return html`<div class="panel">
        ${densityChart(result, clusters, context)}
        <p class="caption">${t(`key.${areas}`)}</p>
      </div>
      ${statTiles(stats)}`;
  },

  values: (result, { params }) => ({
    islands: result.islands.masses.length,
    ...contestOf(clustersOf(result, params.gap)),
  }),

  table: (result, { params }) =>
    clustersOf(result, params.gap).map(({ name, left, right, birth, death, mass, topic }) => ({
      cluster: name,
      ...{ left, right, birth, death, mass },
      selected: topic >= 0,
    })),

  python: (_result, { params }) => python`
    import numpy as np
    from scipy.ndimage import label
    from scipy.signal import argrelmin
    from scipy.stats import norm

    hills = ${hillsOf(params.gap)}
    level = ${params.level}
    dx = 0.001
    x = np.arange(dx / 2, 1, dx)
    f = sum(weight * norm.pdf(x, mean, deviation) for mean, deviation, weight in hills)

    islands, count = label(f >= level)
    for island in range(1, count + 1):
        print(f"island {island}: mass {(f[islands == island] - level).sum() * dx:.3f}")


    def best(heights, birth):
        """The masses of the clusters that excess of mass selects within one cluster."""
        valleys = argrelmin(heights)[0]
        if len(valleys) == 0:
            return [(heights - birth).clip(0).sum() * dx]
        cut = valleys[heights[valleys].argmin()]
        death = heights[cut]
        own = (heights.clip(birth, death) - birth).sum() * dx
        parts = best(heights[:cut], death) + best(heights[cut + 1 :], death)
        return parts if birth == 0 or sum(parts) > own else [own]


    print("selected masses:", np.round(best(f, 0), 3))
  `,
});
