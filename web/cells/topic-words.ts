import { html, nothing } from "lit";
import type { TopicInfo } from "topiclab";
import strings from "../site/strings/en/topic-words.json" with { type: "json" };
import { topicColor } from "./figures/colors.ts";
import { notice } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { topicTag } from "./figures/tags.ts";
import { topWords } from "./figures/topic-list.ts";
import { wordBars } from "./figures/word-bars.ts";
import { modelPython, wordArguments } from "./pipeline/python.ts";
import { fitModel, modelParams, wordOptions } from "./pipeline/steps.ts";
import { defineCell, param, python, translator } from "./shell/index.ts";

const t = translator("topic-words", strings);

const params = {
  stopWords: param.flag(true),
  bm25: param.flag(false),
  ngrams: param.integer(1, 1, 3),
  reduceFrequentWords: param.flag(false, { advanced: true }),
  shown: param.integer(8, 1, 60, { advanced: true, viewOnly: true }),
  ...modelParams,
  minClusterSize: { ...modelParams.minClusterSize, advanced: true },
  seed: { ...modelParams.seed, advanced: true },
};

interface Result {
  /** Without the outliers. */
  topics: TopicInfo[];
  /** The listed terms that consist of stop words alone. */
  stopTerms: string[];
  /** How many documents have another topic than before the words were chosen again. */
  moved: number;
}

function shareOf({ topics }: Result, test: (term: string) => boolean): number {
  const terms = topics.flatMap(({ words }) => words.map(({ word }) => word));
  return terms.filter(test).length / terms.length;
}

const stopShare = (result: Result): number =>
  shareOf(result, (term) => result.stopTerms.includes(term));
const phraseShare = (result: Result): number => shareOf(result, (term) => term.includes(" "));

export default defineCell({
  strings: t,
  params,

  async run(settings, context): Promise<Result> {
    const { engine, corpus, call } = context;
    const words = wordOptions(corpus);
    const fitted = await fitModel(context, settings);
    const model = await fitted.updateTopics({
      stopWords: settings.stopWords ? words.stopWords : null,
      ngramRange: [1, settings.ngrams],
      bm25Weighting: settings.bm25,
      reduceFrequentWords: settings.reduceFrequentWords,
      ...call,
    });
    const topics = model.info.filter(({ id }) => id >= 0);
    const terms = [...new Set(topics.flatMap((topic) => topic.words.map(({ word }) => word)))];
    const tokens = await engine.tokenize(terms, { ...words, ...call });
    return {
      topics,
      stopTerms: terms.filter((_, index) => tokens[index]?.every(({ isStopWord }) => isStopWord)),
      moved: model.topics.filter((topic, row) => topic !== fitted.topics[row]).length,
    };
  },

  view(result, { params: { shown } }) {
    const { topics, stopTerms, moved } = result;
    const cards = topics.slice(0, shown).map(({ id, count, words }) => {
      const bars = words.map((entry) => ({ ...entry, muted: stopTerms.includes(entry.word) }));
      return html`<div class="panel">
        <p>${topicTag(id)} <span class="caption">${t("size", { count })}</span></p>
        ${wordBars(bars, { color: topicColor(id) })}
      </div>`;
    });
    return html`${statTiles([
        {
          label: t("stopShare"),
          value: stopShare(result),
          format: "percent",
          note: t("ofTopWords"),
        },
        {
          label: t("phraseShare"),
          value: phraseShare(result),
          format: "percent",
          note: t("ofTopWords"),
        },
        { label: t("moved"), value: moved, note: t("moved.note") },
      ])}
      ${topics.length === 0 ? notice(t("none")) : nothing}
      <div class="panels narrow">${cards}</div>
      <p class="caption">${t("caption", { shown: cards.length, topics: topics.length })}</p>`;
  },

  values: (result) => ({
    topics: result.topics.length,
    moved: result.moved,
    stopShare: stopShare(result),
    phraseShare: phraseShare(result),
    largestWords: topWords(result.topics[0] ?? { words: [] }, 5),
  }),

  table: ({ topics }) =>
    topics.flatMap(({ id, count, words }) =>
      words.map(({ word, score }, index) => ({
        topic: id,
        documents: count,
        rank: index + 1,
        word,
        score,
      })),
    ),

  python: (_, { params: settings, corpus }) => python`
    ${modelPython(corpus, settings)}

    from bertopic.vectorizers import ClassTfidfTransformer

    model.update_topics(
        docs,
        vectorizer_model=CountVectorizer(
            ${wordArguments(corpus, settings)}, ngram_range=(1, ${settings.ngrams})
        ),
        ctfidf_model=ClassTfidfTransformer(
            bm25_weighting=${settings.bm25}, reduce_frequent_words=${settings.reduceFrequentWords}
        ),
    )
    for topic in sorted(set(topics) - {-1})[:${settings.shown}]:
        print(topic, ", ".join(word for word, _ in model.get_topic(topic)))
  `,
});
