import { html, nothing, type TemplateResult } from "lit";
import type { Matrix, ModelOptions, TopicInfo, TopicModel } from "topiclab";
import strings from "../site/strings/en/one-call.json" with { type: "json" };
import { topicColor } from "./figures/colors.ts";
import { excerpt } from "./figures/excerpt.ts";
import { panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { classTag, topicName } from "./figures/tags.ts";
import { topicList, topWords } from "./figures/topic-list.ts";
import { wordBars } from "./figures/word-bars.ts";
import { modelPython } from "./pipeline/python.ts";
import {
  fitModel,
  modelParams,
  reduce,
  sizesOf,
  wordOptions,
  type ModelSettings,
} from "./pipeline/steps.ts";
import { defineCell, param, python, translator } from "./shell/index.ts";
import type { Corpus, RunContext, ViewContext } from "./shell/index.ts";
import { modelName } from "./shell/models.ts";

const t = translator("one-call", strings);

const params = {
  ...modelParams,
  topic: param.integer(0, -1, 1e6, { viewOnly: true, control: false }),
  live: param.flag(false, { control: false }),
};

interface Result {
  texts: string[];
  topics: Int32Array;
  info: TopicInfo[];
  /** Against the steps run one by one on the stored embeddings. */
  samePlace: number;
  sameWords: number;
  /** After embedding again: how many numbers were compared with the stored ones, and differed. */
  live?: { numbers: number; different: number };
}

async function embedAgain({ corpus, embed }: RunContext<Result>, texts: string[]): Promise<Matrix> {
  const precision = corpus.encoder.split("/")[1];
  return embed(texts, { model: modelName(corpus.encoder), precision } as ModelOptions);
}

async function compareWithSteps(
  model: TopicModel,
  { minClusterSize, seed }: ModelSettings,
  context: RunContext<Result>,
): Promise<Pick<Result, "samePlace" | "sameWords">> {
  const { engine, corpus, call } = context;
  const found = await engine.hdbscan(await reduce(context, { seed }), { minClusterSize, ...call });
  const labels = await engine.numberBySize(found.labels, call);
  const info = await engine.describeTopics(await corpus.texts(), labels, {
    ...wordOptions(corpus),
    ...call,
  });
  const wordsOf = (topic: TopicInfo | undefined): string => JSON.stringify(topic?.words);
  return {
    samePlace: labels.filter((label, row) => label === model.topics[row]).length,
    sameWords: model.info.filter(
      (topic, index) => topic.id >= 0 && wordsOf(topic) === wordsOf(info[index]),
    ).length,
  };
}

function liveCheck(
  { live, texts }: Result,
  { latest, set, locked }: ViewContext<typeof params>,
): TemplateResult {
  if (live) {
    const identical = live.different === 0;
    return html`<div class="notice ${identical ? "good" : "error"}" role="status">
      <p>
        ${t(identical ? "live.identical" : "live.different", { ...live, documents: texts.length })}
      </p>
    </div>`;
  }
  return html`<div class="callout" ?hidden=${locked("live")}>
    <p>${t("live.offer", { documents: texts.length })}</p>
    <button type="button" @click=${() => set({ live: !latest.live })}>
      ${t(latest.live ? "live.stop" : "live.start")}
    </button>
  </div>`;
}

function topicDetail(
  { id, words, representatives }: TopicInfo,
  texts: string[],
  corpus: Corpus,
): TemplateResult {
  const highlight = words.map(({ word }) => word);
  const documents = representatives.map((row) => {
    const label = corpus.labels?.[row];
    const heading = html`${t("document", { row })}
    ${label === undefined ? nothing : classTag(corpus.classes, label)}`;
    return excerpt(texts[row] ?? "", { heading, highlight, length: 200 });
  });
  return html`${panel(t("words", { name: topicName(id) }), wordBars(words, { color: topicColor(id) }))}
  ${panel(t("representatives"), documents)}`;
}

export default defineCell({
  strings: t,
  params,

  async run(settings, context): Promise<Result> {
    const { engine, corpus } = context;
    const [texts, stored] = await Promise.all([corpus.texts(), corpus.embeddings(engine)]);
    const fresh = settings.live ? await embedAgain(context, texts) : undefined;
    const model = await fitModel(context, settings, fresh ?? stored);
    const live = fresh && {
      numbers: stored.data.length,
      different: stored.data.reduce(
        (count, value, index) => count + Number(value !== fresh.data[index]),
        0,
      ),
    };
    const { topics, info } = model;
    return { texts, topics, info, live, ...(await compareWithSteps(model, settings, context)) };
  },

  view(result, context) {
    const { texts, info, samePlace, sameWords } = result;
    const { topics, outlierShare } = sizesOf(result.topics);
    const picked =
      info.find(({ id }) => id === context.params.topic) ??
      info.find(({ id }) => id >= 0) ??
      info[0];
    const list = topicList(info, {
      selected: picked?.id,
      onPick: (topic) => context.set({ topic }),
    });
    return html`${statTiles([
        { label: t("topics"), value: topics, note: t("topics.note", { outlierShare }) },
        {
          label: t("samePlace"),
          value: t("outOf", { part: samePlace, whole: texts.length }),
          note: t("samePlace.note"),
        },
        {
          label: t("sameWords"),
          value: t("outOf", { part: sameWords, whole: topics }),
          note: t("sameWords.note"),
        },
      ])}
      ${liveCheck(result, context)}
      <div class="panels one-call-panels">
        ${panel(t("list"), list)} ${picked && topicDetail(picked, texts, context.corpus)}
      </div>`;
  },

  values({ texts, topics, info, samePlace, sameWords, live }) {
    const [first, second] = info.filter(({ id }) => id >= 0);
    return {
      ...sizesOf(topics),
      documents: texts.length,
      samePlace,
      sameWords,
      firstWords: topWords(first ?? { words: [] }),
      secondWords: topWords(second ?? { words: [] }),
      embeddedAgain: live !== undefined,
      differentNumbers: live?.different ?? NaN,
    };
  },

  table: ({ info }) =>
    info.map((topic) => ({
      topic: topic.id,
      documents: topic.count,
      words: topWords(topic, 10),
      representatives: topic.representatives.join(" "),
    })),

  python: (_, { params: settings, corpus }) => python`
    ${modelPython(corpus, settings)}
    print(model.get_topic_info()[["Topic", "Count", "Name"]].to_string(index=False))
  `,
});
