import { html, type TemplateResult } from "lit";
import type { Coherence, Diversity, TopicCoherence, WordPair } from "topiclab";
import strings from "../site/strings/en/coherence.json" with { type: "json" };
import { best } from "./counting/methods.ts";
import {
  countImportsPython,
  estimatorPython,
  fitCounts,
  inputPython,
  matricesPython,
  wordScoresPython,
} from "./counting/models.ts";
import { fraction, ingredients, worked } from "./counting/worked.ts";
import { topicColor } from "./figures/colors.ts";
import { heatTable } from "./figures/heat-table.ts";
import { notice, panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { topicList } from "./figures/topic-list.ts";
import { vocabularyArguments, wordArguments } from "./pipeline/python.ts";
import { vocabularyOptions, wordOptions } from "./pipeline/steps.ts";
import {
  corpusPython,
  defineCell,
  formatNumber,
  param,
  python,
  translator,
} from "./shell/index.ts";
import type { ViewContext } from "./shell/index.ts";

const t = translator("coherence", strings);

const params = {
  method: param.choice("nmf", ["plsa", "lda", "nmf"]),
  nComponents: param.integer(8, 2, 30),
  topN: param.integer(10, 2, 15),
  /** Left empty, they are the chosen topic's first two words. */
  first: param.text("", { maxLength: 40 }),
  second: param.text("", { maxLength: 40 }),
  seed: param.seed(undefined, { advanced: true }),
  corpus: param.corpus(),
  topic: param.integer(2, 0, 29, { control: false }),
};

interface Result {
  coherence: Coherence;
  diversity: Diversity;
  topic: TopicCoherence & { id: number };
  first: string;
  second: string;
  /** Missing when a word is not in the corpus. */
  pair: WordPair | undefined;
  unknown: string | undefined;
}

function workedPair({ first, second, pair, unknown = "" }: Result): TemplateResult {
  if (!pair) return notice(t("unknown", { word: unknown }));
  const [both, documents] = [formatNumber(pair.both), formatNumber(pair.documents)];
  const expected = formatNumber(pair.expected, "2");
  const sum =
    pair.both > 0 && pair.both < pair.documents
      ? fraction(`ln (${both} / ${expected})`, `ln (${documents} / ${both})`)
      : t("limit");
  return html`${ingredients([
    [t("documents"), documents],
    [t("with", { word: first }), formatNumber(pair.first)],
    [t("with", { word: second }), formatNumber(pair.second)],
    [t("expected", { ...pair }), expected],
    [t("both"), both],
  ])}
  ${worked("NPMI", sum, formatNumber(pair.npmi, "2"))}`;
}

function pairTable(
  { topic: { id, words, pairs }, ...chosen }: Result,
  { set }: ViewContext<typeof params>,
): TemplateResult {
  const pairAt = (row: number, column: number): (typeof pairs)[number] | undefined =>
    pairs.find(({ first, second }) => first === words[column] && second === words[row + 1]);
  return heatTable({
    label: t("pairs", { topic: id }),
    corner: t("word"),
    rows: words.slice(1),
    columns: words.slice(0, -1),
    value: (row, column) => pairAt(row, column)?.npmi,
    shade: (npmi) => npmi,
    color: () => topicColor(id),
    format: "2",
    selected: (row, column) => words[column] === chosen.first && words[row + 1] === chosen.second,
    onPick: (row, column) => {
      set({ first: words[column] ?? "", second: words[row + 1] ?? "" });
    },
  });
}

export default defineCell({
  strings: t,
  params,

  async run(settings, context): Promise<Result> {
    const { engine, corpus, call } = context;
    const texts = await corpus.texts();
    const { components, terms } = await fitCounts(
      context,
      texts,
      vocabularyOptions(corpus),
      settings,
    );
    const options = { topN: settings.topN, ...call };
    const lists = await engine.topWords(components, terms.vocabulary, options);
    const reference = await engine.count(texts, { ...wordOptions(corpus), ...call });
    const coherence = await engine.coherence(lists, reference, options);

    const id = settings.topic in lists ? settings.topic : 0;
    const topic = { id, words: [], pairs: [], coherence: null, ...coherence.topics[id] };
    const [first = "", second = ""] = [settings.first, settings.second].map(
      (typed, rank) => typed.trim().toLowerCase().normalize() || topic.words[rank],
    );
    const unknown = [first, second].find((word) => !reference.vocabulary.includes(word));
    const pair =
      unknown === undefined ? await engine.npmi(first, second, reference, call) : undefined;
    const diversity = await engine.diversity(lists, options);
    return { coherence, diversity, topic, first, second, pair, unknown };
  },

  view(result, context) {
    const { coherence, diversity, topic, first, second } = result;
    const scoreOf = (id: number): number => coherence.topics[id]?.coherence ?? NaN;
    const list = topicList(
      coherence.topics.map(({ words }, id) => ({
        id,
        count: Math.max(0, scoreOf(id) || 0),
        words: words.map((word) => ({ word })),
      })),
      {
        selected: topic.id,
        onPick: (id) => {
          context.set({ topic: id, first: "", second: "" });
        },
        detail: ({ id }) => formatNumber(scoreOf(id), "2"),
      },
    );
    return html`${statTiles([
        {
          label: t("topicCoherence", { topic: topic.id }),
          value: scoreOf(topic.id),
          format: "3",
          note: t("topicCoherence.note", { pairs: topic.pairs.length }),
        },
        {
          label: t("coherence"),
          value: coherence.mean,
          format: "3",
          note: t("coherence.note", { topics: coherence.topics.length }),
        },
        {
          label: t("diversity"),
          value: diversity.share,
          format: "2",
          note: t("diversity.note", { ...diversity }),
        },
      ])}
      <div class="panels">
        ${panel(t("pair", { first, second }), workedPair(result))} ${panel(t("topics"), list)}
      </div>
      ${panel(t("pairs", { topic: topic.id }), pairTable(result, context), t("pairs.caption"))}`;
  },

  values({ coherence, diversity, topic, first, second, pair }) {
    const weakest = best(coherence.topics, (each) => -(each.coherence ?? Infinity));
    const strongest = best(coherence.topics, (each) => each.coherence ?? -Infinity);
    return {
      firstWord: first,
      secondWord: second,
      documents: pair?.documents ?? NaN,
      withFirst: pair?.first ?? NaN,
      withSecond: pair?.second ?? NaN,
      both: pair?.both ?? NaN,
      expected: pair?.expected ?? NaN,
      lift: pair ? pair.both / pair.expected : NaN,
      npmi: pair?.npmi ?? NaN,
      topicCoherence: topic.coherence ?? NaN,
      coherence: coherence.mean,
      diversity: diversity.share,
      strongestWords: strongest?.words.slice(0, 4).join(", ") ?? "",
      strongestCoherence: strongest?.coherence ?? NaN,
      weakestWords: weakest?.words.slice(0, 4).join(", ") ?? "",
      weakestCoherence: weakest?.coherence ?? NaN,
    };
  },

  table: ({ coherence }) =>
    coherence.topics.flatMap((topic, id) =>
      topic.pairs.map((pair) => ({ topic: id, topicCoherence: topic.coherence, ...pair })),
    ),

  python: (
    { first, second, pair },
    { params: { method, nComponents, topN, seed }, corpus },
  ) => python`
    ${corpusPython(corpus)}

    ${countImportsPython}

    ${matricesPython(vocabularyArguments(corpus))}

    ${wordScoresPython(wordArguments(corpus), topN)}


    model = ${estimatorPython(method, nComponents, seed)}
    topics = top_words(model.fit(${inputPython(method)}))
    for words in topics:
        print(f"{coherence(words):.3f}", *words)
    print(f"coherence: {np.mean([coherence(words) for words in topics]):.3f}")
    print(f"diversity: {diversity(topics):.2f}")
    ${pair ? python`print("NPMI:", round(npmi(${first}, ${second}), 2))` : python``}
  `,
});
