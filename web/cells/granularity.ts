import * as Plot from "@observablehq/plot";
import { html, type TemplateResult } from "lit";
import type { TopicInfo, TopicModel } from "topiclab";
import strings from "../site/strings/en/granularity.json" with { type: "json" };
import { best } from "./counting/methods.ts";
import { outlierColor } from "./figures/colors.ts";
import { notice, panel } from "./figures/layout.ts";
import { lineChart } from "./figures/line-chart.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { topicList } from "./figures/topic-list.ts";
import { modelPython } from "./pipeline/python.ts";
import { fitModel, modelParams, reduce, sizesOf, type Sizes } from "./pipeline/steps.ts";
import { defineCell, formatNumber, param, python, translator } from "./shell/index.ts";

const t = translator("granularity", strings);

const [smallest, largest] = [5, 40];
const sizes = Array.from({ length: largest - smallest + 1 }, (_, place) => smallest + place);
/** A fall by this share of the topics, from one size to the next, counts as a cliff. */
const cliffShare = 0.5;

interface Step {
  size: number;
  topics: number;
  outlierShare: number;
}

interface Model extends Sizes {
  info: TopicInfo[];
  labels: Int32Array;
}

interface Result {
  steps: Step[];
  fitted: Model;
  merged: Model;
}

function summarize({ info, topics }: TopicModel): Model {
  return { ...sizesOf(topics), info: info.filter(({ id }) => id >= 0), labels: topics };
}

/** The two neighbouring sizes between which the largest share of the topics is lost. */
function steepest(steps: Step[]): { from: Step; to: Step; lost: number } | undefined {
  const falls = steps.flatMap((from, place) => {
    const to = steps[place + 1];
    return to && to.topics < from.topics ? [{ from, to, lost: 1 - to.topics / from.topics }] : [];
  });
  return best(falls, ({ lost }) => lost);
}

/** The most sizes in a row that give one count. */
function longestFlat(steps: Step[]): { flatSizes: number; flatTopics: number } {
  const flats = steps.map(({ topics }, place) => {
    const end = steps.findIndex((later, at) => at > place && later.topics !== topics);
    return { flatSizes: (end < 0 ? steps.length : end) - place, flatTopics: topics };
  });
  return best(flats, ({ flatSizes }) => flatSizes) ?? { flatSizes: 0, flatTopics: 0 };
}

function staircase(steps: Step[], at: number): TemplateResult {
  const x = { label: "min_cluster_size", domain: [smallest, largest] };
  const shared = { x, at, curve: "step", dots: false, height: 230 } as const;
  const line = (y: (step: Step) => number, color: string) => ({
    series: [{ name: "", color, points: steps.map((step) => ({ x: step.size, y: y(step) })) }],
    marks: [
      Plot.dot(
        steps.filter(({ size }) => size === at),
        { x: "size", y, fill: color, r: 5 },
      ),
    ],
  });
  const listed = (show: (step: Step) => string): string =>
    steps
      .filter(({ size }) => size % 5 === 0)
      .map((step) => t("atSize", { size: step.size, value: show(step) }))
      .join(", ");
  const percent = (share: number): string => formatNumber(share, "percent");
  return html`<div class="panels">
    ${panel(
      t("topics"),
      lineChart({
        label: `${t("topics")}: ${listed(({ topics }) => formatNumber(topics))}`,
        ...shared,
        ...line(({ topics }) => topics, "var(--accent)"),
        y: { label: null, zero: true },
      }),
    )}
    ${panel(
      t("outliers"),
      lineChart({
        label: `${t("outliers")}: ${listed(({ outlierShare }) => percent(outlierShare))}`,
        ...shared,
        ...line(({ outlierShare }) => outlierShare, outlierColor),
        y: { label: null, zero: true, ticks: 5, tickFormat: percent },
      }),
    )}
  </div>`;
}

/** The fitted topics that went into a merged one. */
function partsOf(topic: number, { fitted, merged }: Result): number {
  return new Set(fitted.labels.filter((_, row) => merged.labels[row] === topic)).size;
}

function lists(result: Result, size: number): TemplateResult {
  const { fitted, merged } = result;
  const detail = ({ id, count }: { id: number; count: number }): string =>
    t("parts", { count, parts: partsOf(id, result) });
  const afterMerging =
    merged.topics < fitted.topics
      ? topicList(merged.info, { detail })
      : html`<p class="caption">${t("nothingToMerge")}</p>`;
  return html`<div class="panels">
    ${panel(t("fitted", { size, topics: fitted.topics }), topicList(fitted.info))}
    ${panel(t("merged", { topics: merged.topics }), afterMerging)}
  </div>`;
}

export default defineCell({
  strings: t,
  params: {
    minClusterSize: param.integer(modelParams.minClusterSize.fallback, smallest, largest),
    nrTopics: param.integer(11, 2, 40),
    seed: modelParams.seed,
    corpus: modelParams.corpus,
  },

  async run({ nrTopics, ...settings }, context): Promise<Result> {
    const { engine, call } = context;
    const model = await fitModel(context, settings);
    const layout = await reduce(context, { seed: settings.seed });
    const { clusterCounts, outlierShares } = await engine.hdbscanSweep(layout, sizes, call);
    return {
      steps: sizes.map((size, place) => ({
        size,
        topics: clusterCounts[place] ?? 0,
        outlierShare: outlierShares[place] ?? 0,
      })),
      fitted: summarize(model),
      merged: summarize(await model.reduceTopics(nrTopics, call)),
    };
  },

  view(result, { params: { minClusterSize: size } }) {
    const { steps, fitted, merged } = result;
    const fall = steepest(steps);
    const outliersNote = ({ outlierShare }: Model): string => t("tile.note", { outlierShare });
    return html`${statTiles([
      { label: t("tile.fitted", { size }), value: fitted.topics, note: outliersNote(fitted) },
      {
        label: t("tile.fall"),
        value: fall ? `${fall.from.topics} → ${fall.to.topics}` : NaN,
        note: fall && t("tile.fall.note", { from: fall.from.size, to: fall.to.size }),
      },
      { label: t("tile.merged"), value: merged.topics, note: outliersNote(merged) },
    ])}
    ${staircase(steps, size)} ${fitted.topics > 0 ? lists(result, size) : notice(t("none"))}`;
  },

  values({ steps, fitted, merged }) {
    const fall = steepest(steps);
    const counts = new Set(steps.map(({ topics }) => topics));
    return {
      topics: fitted.topics,
      outliers: fitted.outliers,
      outlierShare: fitted.outlierShare,
      mergedTopics: merged.topics,
      mergedOutliers: merged.outliers,
      mergedCountOnOffer: counts.has(merged.topics),
      sizes: steps.length,
      distinctCounts: counts.size,
      ...longestFlat(steps),
      cliff: (fall?.lost ?? 0) >= cliffShare,
      fallShare: fall?.lost ?? 0,
      fallFromSize: fall?.from.size ?? NaN,
      fallToSize: fall?.to.size ?? NaN,
      fallFromTopics: fall?.from.topics ?? NaN,
      fallToTopics: fall?.to.topics ?? NaN,
      fallFromOutliers: fall?.from.outlierShare ?? NaN,
      fallToOutliers: fall?.to.outlierShare ?? NaN,
    };
  },

  table: ({ steps }) => steps.map(({ size, ...found }) => ({ minClusterSize: size, ...found })),

  python: (_, { params: settings, corpus }) => python`
    ${modelPython(corpus, settings)}

    for size in range(${smallest}, ${largest + 1}):
        labels = HDBSCAN(min_cluster_size=size).fit_predict(reducer.embedding_)
        print(f"{size}: {labels.max() + 1} topics, {(labels == -1).mean():.0%} outliers")

    model.reduce_topics(docs, nr_topics=${settings.nrTopics})
    print(model.get_topic_info()[["Topic", "Count", "Name"]])
  `,
});
