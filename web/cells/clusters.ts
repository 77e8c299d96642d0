import { html, nothing, type TemplateResult } from "lit";
import type { Agreement, Matrix } from "topiclab";
import strings from "../site/strings/en/clusters.json" with { type: "json" };
import { classColor, topicColor } from "./figures/colors.ts";
import { documentMap } from "./figures/document-map.ts";
import { heatTable } from "./figures/heat-table.ts";
import { notice, panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { topicTag } from "./figures/tags.ts";
import { reducerPython } from "./pipeline/python.ts";
import { mapOf, modelParams, reduce, sizesOf, umapDefaults } from "./pipeline/steps.ts";
import {
  corpusPython,
  defineCell,
  embeddingsPython,
  param,
  python,
  translator,
} from "./shell/index.ts";
import type { Corpus, Values } from "./shell/index.ts";

const t = translator("clusters", strings);

const params = {
  ...modelParams,
  colorBy: param.choice("cluster", ["cluster", "class"], { viewOnly: true }),
  nNeighbors: param.integer(umapDefaults.nNeighbors, 2, 100, { advanced: true }),
  nComponents: param.integer(umapDefaults.nComponents, 2, 20, { advanced: true }),
  minDist: param.real(umapDefaults.minDist, 0, 1, { advanced: true }),
  method: param.choice("eom", ["eom", "leaf"], { advanced: true }),
};

interface Result {
  texts: string[];
  labels: Int32Array;
  map: Matrix;
  /** With the classes, where the corpus has them. Outliers count as one cluster. */
  agreement: Agreement | undefined;
}

const pureShare = 0.9;

/** For each cluster, the outliers first: how many of its documents each class has. */
function classCounts({
  table: { classes, clusters, counts },
}: Agreement): { id: number; counts: number[] }[] {
  return Array.from(clusters, (id, column) => ({
    id,
    counts: Array.from(classes, (_, row) => counts[row * clusters.length + column] ?? 0),
  }));
}

const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);

function classValues(agreement: Agreement | undefined, corpus: Corpus): Values {
  const rows = agreement ? classCounts(agreement) : [];
  const clusters = rows.filter(({ id }) => id >= 0);
  const leading = (counts: number[]): number => counts.indexOf(Math.max(...counts));
  const nameOf = (index: number): string =>
    corpus.classes[agreement?.table.classes[index] ?? -1] ?? "";
  const led = corpus.classes.map(
    (_, index) => clusters.filter(({ counts }) => leading(counts) === index).length,
  );
  return {
    homogeneity: agreement?.homogeneity ?? NaN,
    pure: clusters.filter(({ counts }) => Math.max(...counts) >= pureShare * sum(counts)).length,
    largestClass: nameOf(leading(clusters[0]?.counts ?? [])),
    mostSplitClass: nameOf(leading(led)),
    mostSplitCount: Math.max(0, ...led),
    outlierClass: nameOf(leading(rows.find(({ id }) => id < 0)?.counts ?? [])),
  };
}

function classTable(agreement: Agreement, corpus: Corpus): TemplateResult {
  const rows = classCounts(agreement);
  const table = heatTable({
    label: t("table"),
    corner: t("cluster"),
    rows: rows.map(({ id }) => topicTag(id)),
    // A newsgroup's name may break at its dots.
    columns: Array.from(agreement.table.classes, (index) =>
      corpus.classes[index]?.replaceAll(".", ".\u200b"),
    ),
    value: (row, column) => rows[row]?.counts[column],
    shade: (count, row) => count / sum(rows[row]?.counts ?? []),
    color: (row) => topicColor(rows[row]?.id ?? -1),
  });
  return panel(t("table"), table, t("table.caption"));
}

export default defineCell({
  strings: t,
  params,

  async run({ minClusterSize, method, ...umap }, context): Promise<Result> {
    const { engine, corpus, call } = context;
    const [texts, reduced] = await Promise.all([corpus.texts(), reduce(context, umap)]);
    const found = await engine.hdbscan(reduced, {
      minClusterSize,
      clusterSelectionMethod: method,
      ...call,
    });
    const labels = await engine.numberBySize(found.labels, call);
    const agreement = corpus.labels
      ? await engine.agreement(corpus.labels, labels, call)
      : undefined;
    return { texts, labels, agreement, map: await mapOf(context, umap) };
  },

  view({ texts, labels, map, agreement }, { params: { colorBy, nComponents }, corpus }) {
    const { topics, outliers, outlierShare } = sizesOf(labels);
    const { pure = 0 } = classValues(agreement, corpus);
    const classes = colorBy === "class" && corpus.labels;
    const picture = documentMap({
      label: t("map.label", { topics, outliers }),
      points: map,
      texts,
      groups: classes || labels,
      ...(classes && { color: classColor, name: (index) => corpus.classes[index] ?? "" }),
      aspect: 0.9,
      turn: true,
    });
    return html`${statTiles([
        {
          label: t("clusters"),
          value: topics,
          note: t("clusters.note", { documents: labels.length }),
        },
        {
          label: t("outliers"),
          value: outlierShare,
          format: "percent",
          note: t("outliers.note", { outliers }),
        },
        ...(agreement
          ? [
              {
                label: t("pure"),
                value: t("pure.value", { pure, topics }),
                note: t("pure.note", { pureShare }),
              },
            ]
          : []),
      ])}
      ${topics === 0 ? notice(t("none")) : nothing}
      ${colorBy === "class" && !corpus.labels ? notice(t("noClasses")) : nothing}
      <div class="panels">
        ${panel(t("map"), picture, t("map.caption", { nComponents }))}
        ${agreement ? classTable(agreement, corpus) : nothing}
      </div>`;
  },

  values: ({ labels, agreement }, { corpus }) => ({
    ...sizesOf(labels),
    ...classValues(agreement, corpus),
    largest: labels.filter((label) => label === 0).length,
  }),

  table: ({ labels, map }, { corpus }) =>
    Array.from(labels, (cluster, row) => ({
      document: row,
      class: corpus.classes[corpus.labels?.[row] ?? -1],
      cluster,
      x: map.data[2 * row],
      y: map.data[2 * row + 1],
    })),

  python: (_, { params: settings, corpus }) => python`
    ${corpusPython(corpus)}

    ${embeddingsPython(corpus)}

    ${reducerPython(settings)}

    import pandas as pd
    from hdbscan import HDBSCAN

    clusterer = HDBSCAN(min_cluster_size=${settings.minClusterSize}, cluster_selection_method=${settings.method})
    labels = clusterer.fit_predict(reducer.fit_transform(embeddings))
    print(f"{labels.max() + 1} clusters, {(labels == -1).mean():.0%} outliers")
    ${corpus.labels ? python`print(pd.crosstab(labels, np.array(classes)[y]))` : python`print(pd.Series(labels).value_counts())`}
  `,
});
