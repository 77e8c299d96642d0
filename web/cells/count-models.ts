import { html, type TemplateResult } from "lit";
import type { Matrix, RelevantWord } from "topiclab";
import strings from "../site/strings/en/count-models.json" with { type: "json" };
import { best } from "./counting/methods.ts";
import {
  countImportsPython,
  estimatorPython,
  fitCounts,
  inputPython,
  matricesPython,
} from "./counting/models.ts";
import { topicColor } from "./figures/colors.ts";
import { excerpt } from "./figures/excerpt.ts";
import { heatTable } from "./figures/heat-table.ts";
import { panel } from "./figures/layout.ts";
import { topicName } from "./figures/tags.ts";
import { topicList, topWords } from "./figures/topic-list.ts";
import { wordBars, type Bar } from "./figures/word-bars.ts";
import { vocabularyArguments } from "./pipeline/python.ts";
import { vocabularyOptions } from "./pipeline/steps.ts";
import {
  corpusPython,
  defineCell,
  formatNumber,
  param,
  python,
  translator,
} from "./shell/index.ts";
import type { Code, Params, RunContext, ViewContext } from "./shell/index.ts";

const t = translator("count-models", strings);

const params = {
  method: param.choice("lda", ["lsa", "plsa", "lda", "nmf"]),
  nComponents: param.integer(8, 2, 30),
  relevance: param.real(1, 0, 1, { step: 0.05, when: { method: ["plsa", "lda", "nmf"] } }),
  seed: param.seed(),
  corpus: param.corpus(),
  topic: param.integer(0, 0, 29, { viewOnly: true, control: false }),
  /** -1 is the first document that the chosen topic leads. */
  document: param.integer(-1, -1, 1e6, { viewOnly: true, control: false }),
};

type Settings = Params<typeof params>;

interface Topic {
  id: number;
  /** Of the corpus's words or, in LSA, of its variance. */
  share: number;
  words: RelevantWord[];
  /** LSA's most negative words. */
  opposite?: RelevantWord[];
}

interface Result {
  texts: string[];
  vocabulary: number;
  topics: Topic[];
  mixtures: Matrix;
  /** The ARI of each document's heaviest topic with its class. */
  ari: number;
}

async function fitLsa(
  { nComponents, seed }: Settings,
  { engine, corpus, call }: RunContext<Result>,
): Promise<Result> {
  const texts = await corpus.texts();
  const { vocabulary, matrix } = await engine.tfidf(texts, {
    ...vocabularyOptions(corpus),
    ...call,
  });
  const { components, coordinates, explainedVarianceRatio } = await engine.lsa(matrix, {
    nComponents,
    seed,
    ...call,
  });
  const mirrored = { ...components, data: components.data.map((weight) => -weight) };
  const [positive, negative] = await Promise.all([
    engine.topWords(components, vocabulary, call),
    engine.topWords(mirrored, vocabulary, call),
  ]);
  const topics = positive.map((words, id) => ({
    id,
    share: explainedVarianceRatio[id] ?? 0,
    words,
    opposite: negative[id],
  }));
  return { texts, vocabulary: vocabulary.length, topics, mixtures: coordinates, ari: NaN };
}

function chosenTopic({ topics }: Result, { topic }: Settings): Topic {
  return topics[topic] ?? topics[0] ?? { id: 0, share: 0, words: [] };
}

const lift = ({ probability, overall }: RelevantWord): number => probability / overall;

function wordTable({ id, words }: Topic): TemplateResult {
  const rows = words.map((word) => [1000 * word.probability, 1000 * word.overall, lift(word)]);
  const largest = (column: number): number => Math.max(...rows.map((row) => row[column] ?? 0));
  return heatTable({
    label: topicName(id),
    corner: t("word"),
    rows: words.map(({ word }) => word),
    columns: [t("inTopic"), t("inCorpus"), t("lift")],
    value: (row, column) => rows[row]?.[column],
    shade: (value, _, column) => value / largest(column === 2 ? 2 : 0),
    color: () => topicColor(id),
    format: "1",
  });
}

function axisEnds({ id, words, opposite = [] }: Topic): TemplateResult {
  const bars = (end: RelevantWord[], sign: number): Bar[] =>
    end.slice(0, 6).map(({ word, weight }) => ({ word, score: sign * weight }));
  return wordBars([...bars(words, 1), ...bars(opposite, -1).reverse()], {
    color: topicColor(id),
    format: "2",
  });
}

function mixture(
  result: Result,
  { params: settings, set, locked }: ViewContext<typeof params>,
): TemplateResult {
  const { texts, topics, mixtures } = result;
  const topic = chosenTopic(result, settings);
  const weightOf = (row: number, id: number): number =>
    mixtures.data[row * mixtures.cols + id] ?? 0;
  const leads = (row: number): boolean =>
    best(topics, ({ id }) => Math.abs(weightOf(row, id))) === topic;
  const row =
    settings.document in texts
      ? settings.document
      : Math.max(
          0,
          texts.findIndex((_, row) => leads(row)),
        );
  const bars = topics
    .map((each) => ({
      word: `${each.id} · ${topWords(each, 2)}`,
      score: weightOf(row, each.id),
      color: topicColor(each.id),
    }))
    .sort((a, b) => Math.abs(b.score) - Math.abs(a.score))
    .slice(0, 5);
  const proportions = settings.method === "lda" || settings.method === "plsa";
  const heading = t(leads(row) ? "led" : "document", { row, topic: topic.id });
  const next = (): void => {
    set({ document: (row + 1) % texts.length });
  };
  return html`<div class="panels">
    ${panel(
      t("reading"),
      html`${excerpt(texts[row] ?? "", { heading, length: 360, highlight: topic.words.map(({ word }) => word) })}
        <div class="button-row">
          <button type="button" ?disabled=${locked("document")} @click=${next}>
            ${t("nextDocument")}
          </button>
        </div>`,
    )}
    ${panel(t("mixture"), wordBars(bars, proportions ? { format: "percent", max: 1 } : { format: "2" }), t(`mixture.${settings.method}`))}
  </div>`;
}

function modelPython({ method, nComponents, relevance, seed }: Settings): Code {
  if (method === "lsa") {
    return python`
      from sklearn.decomposition import TruncatedSVD

      model = TruncatedSVD(${nComponents}, random_state=${seed}).fit(tfidf)
      for topic, weights in enumerate(model.components_):
          ranked = vocabulary[np.argsort(-weights)]
          print(topic, *ranked[:6], "versus", *ranked[-6:])
    `;
  }
  return python`
    ${method === "plsa" ? python`# scikit-learn has no pLSA. NMF with this loss has the same objective.` : python``}
    model = ${estimatorPython(method, nComponents, seed)}
    mixtures = model.fit_transform(${inputPython(method)})

    masses = model.components_${method === "lda" ? python`` : python` * mixtures.sum(axis=0)[:, None]`}
    in_topic = masses / masses.sum(axis=1, keepdims=True)
    overall = masses.sum(axis=0) / masses.sum()
    relevance = ${relevance}
    scores = np.log(in_topic + 1e-30) - (1 - relevance) * np.log(overall + 1e-12)
    for topic, row in enumerate(scores):
        print(topic, *vocabulary[np.argsort(-row)[:10]])
  `;
}

export default defineCell({
  strings: t,
  params,

  async run(settings, context: RunContext<Result>): Promise<Result> {
    const { method, relevance } = settings;
    if (method === "lsa") return fitLsa(settings, context);
    const { engine, corpus, call } = context;
    const texts = await corpus.texts();
    const model = await fitCounts(context, texts, vocabularyOptions(corpus), {
      ...settings,
      method,
    });
    const {
      components,
      terms: { vocabulary },
      topicShares,
    } = model;
    const lists = await engine.topWords(components, vocabulary, {
      relevance,
      topicShares,
      ...call,
    });
    return {
      texts,
      vocabulary: vocabulary.length,
      topics: lists.map((words, id) => ({ id, share: topicShares[id] ?? 0, words })),
      mixtures: model.documentTopics,
      ari: corpus.labels ? (await engine.agreement(corpus.labels, model.labels, call)).ari : NaN,
    };
  },

  view(result, context) {
    const topic = chosenTopic(result, context.params);
    const kind = topic.opposite ? "axes" : "topics";
    const list = topicList(
      result.topics.map((each) => ({ ...each, count: 1000 * each.share })),
      {
        selected: topic.id,
        onPick: (id) => {
          context.set({ topic: id, document: -1 });
        },
        detail: ({ count }) => formatNumber(count / 1000, "percent1"),
      },
    );
    return html`<div class="panels">
        ${panel(t(kind), list, t(`${kind}.caption`))}
        ${panel(topicName(topic.id), topic.opposite ? axisEnds(topic) : wordTable(topic), t(`${kind}.words`))}
      </div>
      ${mixture(result, context)}`;
  },

  values(result, { params: settings }) {
    const listed = result.topics.flatMap(({ words }) => words.map(({ word }) => word));
    const timesListed = (word: string): number => listed.filter((other) => other === word).length;
    const commonest = best(listed, timesListed) ?? "";
    const topic = chosenTopic(result, settings);
    return {
      documents: result.texts.length,
      vocabulary: result.vocabulary,
      ari: result.ari,
      commonest,
      commonestLists: timesListed(commonest),
      repeats: listed.length - new Set(listed).size,
      topicWords: topWords(topic),
    };
  },

  table: ({ topics }) =>
    topics.flatMap(({ id, share, words, opposite }) => [
      ...words.map((entry) => ({
        topic: id,
        share,
        word: entry.word,
        weight: entry.weight,
        ...(!opposite && { probability: entry.probability, lift: lift(entry) }),
      })),
      ...(opposite ?? []).map(({ word, weight }) => ({ topic: id, share, word, weight: -weight })),
    ]),

  python: (_, { params: settings, corpus }) => python`
    ${corpusPython(corpus)}

    ${countImportsPython}

    ${matricesPython(vocabularyArguments(corpus))}

    ${modelPython(settings)}
  `,
});
