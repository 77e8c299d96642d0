import { html, type TemplateResult } from "lit";
import type { Agreement } from "topiclab";
import strings from "../site/strings/en/agreement.json" with { type: "json" };
import { fraction, ingredients, worked } from "./counting/worked.ts";
import { topicColor } from "./figures/colors.ts";
import { heatTable } from "./figures/heat-table.ts";
import { panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { topicTag, vars } from "./figures/tags.ts";
import {
  defineCell,
  formatNumber,
  param,
  python,
  translator,
  type ViewContext,
} from "./shell/index.ts";

const t = translator("agreement", strings);

const shapes = ["circle", "square", "triangle"] as const;
const outlines = {
  circle: "M3 22a19 19 0 1 0 38 0a19 19 0 1 0-38 0",
  square: "M5 5h34v34H5z",
  triangle: "M22 2 43 39H1z",
};
const classes = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2];

const presets = {
  perfect: classes,
  renamed: classes.map((label) => (label + 1) % shapes.length),
  split: classes.map((_, point) => Math.floor(point / 2)),
  merged: classes.map((label) => Math.min(label, 1)),
  alone: [...classes.keys()],
  together: classes.map(() => 0),
};

const isColoring = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length === classes.length &&
  value.every((cluster: unknown) => presets.alone.some((allowed) => allowed === cluster));

const params = { clusters: param.state([0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 0], isColoring) };

/** Steps through the clusters in use, then one new one, then starts again. */
function advanced(clusters: readonly number[], point: number): number[] {
  const fresh = Math.max(...clusters.toSpliced(point, 1)) + 1;
  const next = (clusters[point] ?? 0) + 1;
  return clusters.with(point, next > Math.min(fresh, classes.length - 1) ? 0 : next);
}

function points({ latest: { clusters }, set, locked }: ViewContext<typeof params>): TemplateResult {
  const rows = shapes.map((shape, label) => {
    const buttons = clusters.flatMap((cluster, point) =>
      classes[point] === label
        ? html`<button
            type="button"
            class=${shape}
            aria-label=${t("point", { point: point + 1, shape: t(shape), cluster })}
            ?disabled=${locked("clusters")}
            ${vars({ color: topicColor(cluster) })}
            @click=${() => {
              set({ clusters: advanced(clusters, point) });
            }}
          >
            <svg viewBox="0 0 44 44" aria-hidden="true"><path d=${outlines[shape]} /></svg
            ><span>${cluster}</span>
          </button>`
        : [],
    );
    return html`<span>${t(shape)}</span>${buttons}`;
  });
  const choices = Object.entries(presets).map(
    ([name, preset]) =>
      html`<button
        type="button"
        ?disabled=${locked("clusters")}
        @click=${() => {
          set({ clusters: preset });
        }}
      >
        ${t.find(`preset.${name}`)}
      </button>`,
  );
  return html`<div class="labelled-points">${rows}</div>
    <div class="button-row">${choices}</div>`;
}

function countTable({ table }: Agreement): TemplateResult {
  return heatTable({
    label: t("table"),
    corner: t("table.corner"),
    rows: shapes.map((shape) => t(shape)),
    columns: Array.from(table.clusters, topicTag),
    value: (row, column) => table.counts[row * table.clusters.length + column],
    color: (_, column) => topicColor(table.clusters[column] ?? -1),
  });
}

function ariSum(found: Agreement): TemplateResult {
  const [both, sameClass, sameCluster, pairs] = [
    found.pairsInBoth,
    found.pairsInSameClass,
    found.pairsInSameCluster,
    found.pairs,
  ];
  const expected = formatNumber(found.pairsExpected, "2");
  return html`${ingredients([
    [t("pairs.both"), formatNumber(both)],
    [t("pairs.class"), formatNumber(sameClass)],
    [t("pairs.cluster"), formatNumber(sameCluster)],
    [t("pairs.expected", { sameClass, sameCluster, pairs }), expected],
  ])}
  ${worked(t("ari"), fraction(`${both} − ${expected}`, `½ (${sameClass} + ${sameCluster}) − ${expected}`), formatNumber(found.ari, "2"))}`;
}

function homogeneitySum(found: Agreement): TemplateResult {
  const before = formatNumber(found.classEntropy, "3");
  const after = formatNumber(found.classEntropyGivenCluster, "3");
  return html`${ingredients([
    [t("entropy.before"), before],
    [t("entropy.after"), after],
  ])}
  ${worked("h", html`1 − ${fraction(after, before)}`, formatNumber(found.homogeneity, "2"))}`;
}

export default defineCell({
  strings: t,
  params,

  run: ({ clusters }, { engine, call }): Promise<Agreement> =>
    engine.agreement(classes, clusters, call),

  view(found, context) {
    const scores = statTiles([
      { label: t("ari"), value: found.ari, format: "2" },
      { label: t("homogeneity"), value: found.homogeneity, format: "2" },
    ]);
    return html`<div class="panels">
        ${panel(t("points"), points(context), t("points.caption"))}
        ${panel(
          t("table"),
          html`${countTable(found)}
            <div class="agreement-scores">${scores}</div>`,
        )}
      </div>
      <div class="panels">
        ${panel(t("ari.title"), ariSum(found))}
        ${panel(t("homogeneity.title"), homogeneitySum(found), t("entropy.caption"))}
      </div>`;
  },

  values: ({ table, ...scores }) => ({ ...scores, clusterCount: table.clusters.length }),

  table: (_, { params: { clusters } }) =>
    clusters.map((cluster, point) => ({
      point: point + 1,
      class: shapes[classes[point] ?? 0],
      cluster,
    })),

  python: (_, { params: { clusters } }) => python`
    from sklearn.metrics import adjusted_rand_score, homogeneity_score
    from sklearn.metrics.cluster import contingency_matrix

    classes = ${classes}
    clusters = ${clusters}
    print(contingency_matrix(classes, clusters))
    print(f"ARI: {adjusted_rand_score(classes, clusters):.2f}")
    print(f"homogeneity: {homogeneity_score(classes, clusters):.2f}")
  `,
});
