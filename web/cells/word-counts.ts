import { html, type TemplateResult } from "lit";
import { InputError, type SparseMatrix, type Token } from "topiclab";
import strings from "../site/strings/en/word-counts.json" with { type: "json" };
import { best } from "./counting/methods.ts";
import { fraction, ingredients, worked } from "./counting/worked.ts";
import { heatTable } from "./figures/heat-table.ts";
import { panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { defineCell, formatNumber, param, python, translator } from "./shell/index.ts";
import type { Params, ViewContext } from "./shell/index.ts";

const t = translator("word-counts", strings);

const mostDocuments = 8;
/** Model-written. */
const sentences = [
  "The keeper saved the penalty, and the crowd roared.",
  "The crowd left the stadium after the penalty.",
  "Bees carry pollen from flower to flower.",
  "The keeper of the bees collects honey.",
];

const params = {
  text: param.text(sentences.join("\n"), { lines: 5, maxLength: 1200 }),
  stopWords: param.flag(false),
  bigrams: param.flag(false),
  minDf: param.integer(1, 1, 4),
  /** The weight that is worked out. Without a word it is the document's heaviest. */
  document: param.integer(1, 1, mostDocuments, { viewOnly: true, control: false }),
  word: param.text("", { viewOnly: true, control: false }),
};

interface Term {
  word: string;
  idf: number;
  /** One for each document. */
  counts: number[];
  weights: number[];
}

interface Result {
  texts: string[];
  tokens: Token[][];
  terms: Term[];
}

function column({ rows, offsets, columns, values }: SparseMatrix, wanted: number): number[] {
  return Array.from({ length: rows }, (_, row) => {
    const [begin, end] = [offsets[row], offsets[row + 1]];
    return values.subarray(begin, end)[columns.subarray(begin, end).indexOf(wanted)] ?? 0;
  });
}

const heaviest = (terms: Term[], row: number): Term | undefined =>
  best(terms, ({ weights }) => weights[row] ?? 0);
const documentsWith = ({ counts }: Term): number => counts.filter(Boolean).length;

function selection(
  { texts, terms }: Result,
  { document, word }: Params<typeof params>,
): { row: number; term: Term | undefined } {
  const row = Math.min(document, texts.length) - 1;
  return { row, term: terms.find((term) => term.word === word) ?? heaviest(terms, row) };
}

function tokenLists({ tokens }: Result): TemplateResult {
  const show = ({ word, isStopWord }: Token): TemplateResult =>
    isStopWord ? html`<del>${word}</del> ` : html`<span>${word}</span> `;
  return html`<ol class="token-lists">
    ${tokens.map((line) => html`<li>${line.map(show)}</li>`)}
  </ol>`;
}

function termTable(
  result: Result,
  kind: "counts" | "weights",
  { params: settings, set }: ViewContext<typeof params>,
): TemplateResult {
  const { terms, texts } = result;
  const chosen = selection(result, settings);
  return panel(
    t(kind),
    heatTable({
      label: t(kind),
      corner: t("corner"),
      rows: terms.map(({ word }) => word),
      columns: texts.map((_, row) => formatNumber(row + 1)),
      value: (term, row) => terms[term]?.[kind][row],
      format: kind === "counts" ? "0" : "2",
      selected: (term, row) => terms[term] === chosen.term && row === chosen.row,
      onPick:
        kind === "counts"
          ? undefined
          : (term, row) => {
              set({ document: row + 1, word: terms[term]?.word ?? "" });
            },
    }),
  );
}

function workedWeight(term: Term, row: number): TemplateResult {
  const [count = 0, weight = 0] = [term.counts[row], term.weights[row]];
  const [documents, holding] = [term.counts.length, documentsWith(term)];
  const idf = formatNumber(term.idf, "2");
  const length = formatNumber((count * term.idf) / weight, "2");
  return panel(
    t("worked", { word: term.word, document: row + 1 }),
    html`<div class="panels">
      <div class="panel">
        ${ingredients([
          [t("df"), formatNumber(holding)],
          [t("documents"), formatNumber(documents)],
        ])}
        ${worked("idf", html`ln ${fraction(`1 + ${documents}`, `1 + ${holding}`)} + 1`, idf)}
      </div>
      <div class="panel">
        ${ingredients([
          [t("tf"), formatNumber(count)],
          [t("length"), length],
        ])}
        ${worked(t("weight"), count > 0 ? fraction(`${count} × ${idf}`, length) : `0 × ${idf}`, formatNumber(weight, "2"))}
      </div>
    </div>`,
    t("worked.caption"),
  );
}

function zeroShare({ terms }: Result): number {
  const counts = terms.flatMap((term) => term.counts);
  return counts.filter((count) => count === 0).length / counts.length;
}

export default defineCell({
  strings: t,
  params,

  async run({ text, stopWords, bigrams, minDf }, { engine, call }): Promise<Result> {
    const texts = text.split("\n").filter((line) => line.trim() !== "");
    if (texts.length < 1 || texts.length > mostDocuments) {
      throw new InputError(t("lines", { most: mostDocuments, given: texts.length }));
    }
    const splitting = { stopWords: stopWords ? "english" : null, ...call } as const;
    const options = { ...splitting, minDf, ngramRange: [1, bigrams ? 2 : 1] } as const;
    const [tokens, counts, { vocabulary, matrix, idf }] = await Promise.all([
      engine.tokenize(texts, splitting),
      engine.count(texts, options),
      engine.tfidf(texts, options),
    ]);
    const terms = vocabulary.map((word, at) => ({
      word,
      idf: idf[at] ?? NaN,
      counts: column(counts.matrix, at),
      weights: column(matrix, at),
    }));
    return { texts, tokens, terms: terms.sort((a, b) => documentsWith(b) - documentsWith(a)) };
  },

  view(result, context) {
    const { row, term } = selection(result, context.params);
    const tiles = statTiles([
      { label: t("vocabulary"), value: result.terms.length },
      { label: t("zeros"), value: zeroShare(result), format: "percent" },
    ]);
    return html`${panel(t("tokens"), tokenLists(result))} ${tiles}
      <div class="panels term-tables">
        ${termTable(result, "counts", context)} ${termTable(result, "weights", context)}
      </div>
      ${term && workedWeight(term, row)}`;
  },

  values(result) {
    const top = heaviest(result.terms, 0);
    return {
      documents: result.texts.length,
      tokens: result.tokens.flat().length,
      vocabulary: result.terms.length,
      zeros: zeroShare(result),
      topWord: top?.word ?? "",
      topCount: top?.counts[0] ?? NaN,
      topIdf: top?.idf ?? NaN,
      topWeight: top?.weights[0] ?? NaN,
      lowestIdf: Math.min(...result.terms.map(({ idf }) => idf)),
      highestIdf: Math.max(...result.terms.map(({ idf }) => idf)),
    };
  },

  table: ({ terms }) =>
    terms.flatMap(({ word, idf, counts, weights }) =>
      counts.map((count, row) => ({ word, document: row + 1, count, idf, tfidf: weights[row] })),
    ),

  python: ({ texts }, { params: { stopWords, bigrams, minDf } }) => python`
    import pandas as pd
    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

    docs = ${texts}
    counter = CountVectorizer(
        stop_words=${stopWords ? "english" : null}, ngram_range=(1, ${bigrams ? 2 : 1}), min_df=${minDf}
    )
    counts = counter.fit_transform(docs)
    for matrix in (counts, TfidfTransformer().fit_transform(counts)):
        print(pd.DataFrame(matrix.toarray().T, index=counter.get_feature_names_out()).round(2))
  `,
});
