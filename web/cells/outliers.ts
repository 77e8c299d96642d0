import { html, nothing, type TemplateResult } from "lit";
import type { OutlierStrategy, TopicInfo } from "topiclab";
import strings from "../site/strings/en/outliers.json" with { type: "json" };
import { best } from "./counting/methods.ts";
import { excerpt } from "./figures/excerpt.ts";
import { notice, panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { classTag, topicTag, vars } from "./figures/tags.ts";
import { topWords } from "./figures/topic-list.ts";
import { modelPython } from "./pipeline/python.ts";
import { fitModel, modelParams, sizesOf } from "./pipeline/steps.ts";
import { defineCell, formatNumber, param, python, translator } from "./shell/index.ts";
import type { Corpus } from "./shell/index.ts";

const t = translator("outliers", strings);

const strategies = ["distributions", "c-tf-idf", "embeddings", "probabilities"] as const;
const verdicts = ["matched", "mismatched", "left"] as const;
type Verdict = (typeof verdicts)[number];
const examplesShown = 2;

/** The topics before or after a strategy. */
interface Assignment {
  topics: Int32Array;
  /** Over the documents that have a topic. */
  homogeneity: number;
}

interface Result {
  texts: string[];
  info: TopicInfo[];
  /** For each topic, the class that most of its clustered documents have. */
  leadingClass: number[];
  before: Assignment;
  /** The strategies that have ended. */
  after: Partial<Record<OutlierStrategy, Assignment>>;
}

function assignmentOf(
  { before, after }: Pick<Result, "before" | "after">,
  strategy: OutlierStrategy,
): Assignment {
  return after[strategy] ?? { topics: before.topics, homogeneity: NaN };
}

function leadingClasses(topics: Int32Array, { labels, classes }: Corpus): number[] {
  return Array.from({ length: sizesOf(topics).topics }, (_, topic) => {
    const members = labels?.filter((_, row) => topics[row] === topic) ?? [];
    const count = (index: number): number => members.filter((label) => label === index).length;
    return best([...classes.keys()], count) ?? -1;
  });
}

function verdictOf(row: number, topics: Int32Array, result: Result, corpus: Corpus): Verdict {
  const topic = topics[row] ?? -1;
  if (topic < 0) return "left";
  return result.leadingClass[topic] === corpus.labels?.[row] ? "matched" : "mismatched";
}

/** The rows of the first outliers, by what a strategy did with them. */
function sortOut(
  result: Result,
  strategy: OutlierStrategy,
  corpus: Corpus,
): Record<Verdict, number[]> {
  const rows: Record<Verdict, number[]> = { matched: [], mismatched: [], left: [] };
  result.before.topics.forEach((topic, row) => {
    if (topic < 0)
      rows[verdictOf(row, assignmentOf(result, strategy).topics, result, corpus)].push(row);
  });
  return rows;
}

function summaryOf(result: Result, strategy: OutlierStrategy, corpus: Corpus) {
  const { before } = result;
  const { homogeneity } = assignmentOf(result, strategy);
  const { matched, mismatched, left } = sortOut(result, strategy, corpus);
  const moved = matched.length + mismatched.length;
  const { topics, outliers, outlierShare } = sizesOf(before.topics);
  const clusteredMatches = before.topics.filter(
    (_, row) => verdictOf(row, before.topics, result, corpus) === "matched",
  );
  return {
    topics,
    outliers,
    outlierShare,
    moved,
    movedShare: outliers > 0 ? moved / outliers : 0,
    left: left.length,
    mismatched: mismatched.length,
    matchShare: matched.length / moved,
    clusteredMatchShare: clusteredMatches.length / (corpus.size - outliers),
    homogeneityBefore: before.homogeneity,
    homogeneity,
    cost: before.homogeneity - homogeneity,
  };
}

function comparison(result: Result, chosen: OutlierStrategy, corpus: Corpus): TemplateResult {
  const ended = strategies.filter((strategy) => strategy in result.after);
  const rows = ended.map((strategy) => {
    const sorted = sortOut(result, strategy, corpus);
    const parts = verdicts.map((verdict) => {
      const count = sorted[verdict].length;
      return html`<i class=${verdict} ${vars({ count })}></i>`;
    });
    const counts = Object.fromEntries(verdicts.map((verdict) => [verdict, sorted[verdict].length]));
    return html`<tr aria-current=${strategy === chosen}>
      <th scope="row">${strategy}</th>
      <td>
        <div class="outcome-bar">${parts}</div>
        <span class="caption">${t("counts", counts)}</span>
      </td>
      <td class="number">${formatNumber(assignmentOf(result, strategy).homogeneity, "3")}</td>
    </tr>`;
  });
  return html`<table class="data outcomes">
      <thead>
        <tr>
          <th scope="col">${t("param.strategy")}</th>
          <th scope="col">${t("outcome")}</th>
          <th scope="col" class="number">${t("homogeneity")}</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
    <ul class="legend outcome-key">
      ${verdicts.map((verdict) => html`<li><i class=${verdict}></i>${t(verdict)}</li>`)}
    </ul>`;
}

function examples(result: Result, strategy: OutlierStrategy, corpus: Corpus): TemplateResult {
  const sorted = sortOut(result, strategy, corpus);
  const example = (row: number): TemplateResult => {
    const topic = result.info.find(
      ({ id }) => id >= 0 && id === assignmentOf(result, strategy).topics[row],
    );
    const destination = topic
      ? html`<span>→ ${topicTag(topic.id)} ${topWords(topic, 3)}</span>`
      : nothing;
    const heading = html`${classTag(corpus.classes, corpus.labels?.[row] ?? -1)} ${destination}`;
    return excerpt(result.texts[row] ?? "", { heading, length: 150 });
  };
  const panels = verdicts
    .filter((verdict) => sorted[verdict].length > 0)
    .map((verdict) => panel(t(verdict), sorted[verdict].slice(0, examplesShown).map(example)));
  return html`<div class="panels narrow">${panels}</div>`;
}

export default defineCell({
  strings: t,
  needsLabels: true,
  params: {
    strategy: param.choice("distributions", strategies, { viewOnly: true }),
    threshold: param.real(0, 0, 1),
    minClusterSize: { ...modelParams.minClusterSize, advanced: true },
    seed: param.seed(param.courseSeed, { advanced: true }),
    corpus: modelParams.corpus,
  },

  async run({ threshold, strategy: shown, ...settings }, context): Promise<Result> {
    const { engine, corpus, call } = context;
    const model = await fitModel(context, settings);
    const judge = async ({ topics }: { topics: Int32Array }): Promise<Assignment> => {
      if (sizesOf(topics).topics === 0) return { topics, homogeneity: NaN };
      const options = { ignoreOutliers: true, ...call };
      const { homogeneity } = await engine.agreement(corpus.labels ?? [], topics, options);
      return { topics, homogeneity };
    };
    const result: Result = {
      texts: await corpus.texts(),
      info: model.info,
      leadingClass: leadingClasses(model.topics, corpus),
      before: await judge(model),
      after: {},
    };
    // The one on show goes first, so that the reader does not wait for the other three.
    for (const strategy of new Set([shown, ...strategies])) {
      const assignment = await judge(await model.reduceOutliers({ strategy, threshold, ...call }));
      result.after = { ...result.after, [strategy]: assignment };
      if (strategy === shown) context.publish({ ...result });
    }
    return result;
  },

  view(result, { params: { strategy, threshold }, corpus }) {
    const summary = summaryOf(result, strategy, corpus);
    if (summary.topics === 0) return notice(t("noTopics"));
    const tiles = statTiles([
      { label: t("remaining"), value: summary.left, note: t("remaining.note", summary) },
      {
        label: t("homogeneity"),
        value: summary.homogeneity,
        format: "3",
        note: t("homogeneity.note", summary),
      },
      {
        label: t("matchShare"),
        value: summary.matchShare,
        format: "percent",
        note: t("matchShare.note", summary),
      },
    ]);
    if (summary.outliers === 0) return html`${tiles} ${notice(t("noOutliers"))}`;
    return html`${tiles}
    ${panel(t("comparison", { threshold }), comparison(result, strategy, corpus), t("comparison.caption"))}
    ${examples(result, strategy, corpus)}`;
  },

  values(result, { params: { strategy }, corpus }) {
    const homogeneityOf = (name: OutlierStrategy): number => assignmentOf(result, name).homogeneity;
    const purest = best(strategies, homogeneityOf) ?? strategy;
    const leastPure = best(strategies, (name) => -homogeneityOf(name)) ?? strategy;
    const summary = summaryOf(result, strategy, corpus);
    return {
      ...summary,
      matchGap: summary.clusteredMatchShare - summary.matchShare,
      purest,
      purestHomogeneity: homogeneityOf(purest),
      leastPure,
      leastPureHomogeneity: homogeneityOf(leastPure),
    };
  },

  table: ({ before, after }, { corpus }) =>
    Array.from(before.topics, (topic, row) => ({
      document: row,
      class: corpus.classes[corpus.labels?.[row] ?? -1],
      topic,
      ...Object.fromEntries(strategies.map((name) => [name, after[name]?.topics[row]])),
    })),

  python: (_, { params: settings, corpus }) => python`
    ${modelPython(corpus, settings)}

    from hdbscan import all_points_membership_vectors
    from sklearn.metrics import homogeneity_score


    def report(name, labels):
        placed = labels >= 0
        score = homogeneity_score(y[placed], labels[placed])
        print(f"{name}: {(~placed).sum()} outliers, homogeneity {score:.3f}")


    topics = np.array(topics)
    report("as clustered", topics)
    if topics.min() == -1 and topics.max() >= 0:
        # HDBSCAN numbers its clusters in its own way; put them in the topics' order.
        clusters = [model.hdbscan_model.labels_[topics == topic][0] for topic in range(topics.max() + 1)]
        membership = all_points_membership_vectors(model.hdbscan_model)[:, clusters]
        for strategy in ${strategies}:
            moved = model.reduce_outliers(
                docs,
                topics.tolist(),
                strategy=strategy,
                threshold=${settings.threshold},
                embeddings=embeddings,
                probabilities=membership,
            )
            report(strategy, np.array(moved))
  `,
});
