import { html } from "lit";
import { editor } from "./ctfidf/editor.ts";
import { isHidden, isSolved, markAttempt } from "./ctfidf/marking.ts";
import { params, sentencesOf, type Settings } from "./ctfidf/params.ts";
import { rankings } from "./ctfidf/rankings.ts";
import { entriesOf, picked, score, stopWordsOf, type Group, type Scores } from "./ctfidf/scores.ts";
import { t } from "./ctfidf/strings.ts";
import { worksheet } from "./ctfidf/worksheet.ts";
import { notice, panel } from "./figures/layout.ts";
import { defineCell, python, type Values } from "./shell/index.ts";

/** BERTopic names a topic by so many of its words. */
const nameLength = 4;

/** The words in first place, of which there are several after a tie. */
function leaders({ entries }: Group, by: "score" | "plain"): string[] {
  const scores = entries.map((entry) => (by === "plain" ? entry.plain : entry).score);
  return entries
    .filter((_, place) => scores[place] === Math.max(...scores))
    .map(({ word }) => word);
}

function rankingValues({ groups }: Scores): Values {
  const worded = groups.filter(({ entries }) => entries.length > 0);
  const firsts = worded.flatMap(({ entries: [first, second] }) =>
    first && first.score !== second?.score ? [first.word] : [],
  );
  return {
    groups: groups.length,
    firstWords: worded.map(({ entries }) => entries[0]?.word).join(", "),
    mostGroupsLed: Math.max(
      0,
      ...firsts.map((word) => firsts.filter((first) => first === word).length),
    ),
    disagreements: worded.filter(
      (group) => !leaders(group, "score").some((word) => leaders(group, "plain").includes(word)),
    ).length,
  };
}

/** The chosen score, and how it compares with the best of its group. */
function pickValues(scores: Scores, settings: Settings): Values {
  const entry = picked(scores, settings);
  const leader = scores.groups.find(({ id }) => id === entry?.group)?.entries[0];
  return {
    word: entry?.word ?? "",
    group: entry?.group ?? NaN,
    count: entry?.count ?? NaN,
    total: entry?.total ?? NaN,
    frequency: entry?.frequency ?? NaN,
    idf: entry?.idf ?? NaN,
    score: entry?.score ?? NaN,
    plainIdf: entry?.plain.idf ?? NaN,
    names: scores.groups.filter(({ entries }) =>
      entries.slice(0, nameLength).some(({ word }) => word === entry?.word),
    ).length,
    leaderIdf: leader?.idf ?? NaN,
    leaderScore: leader?.score ?? NaN,
    leaderPlainIdf: leader?.plain.idf ?? NaN,
    leaderRatio: entry && leader ? leader.score / entry.score : NaN,
    asking: entry !== undefined && isHidden(entry, scores, settings),
    solved: entry !== undefined && isSolved(markAttempt(entry, scores, settings)),
  };
}

export default defineCell({
  strings: t,
  params,
  run: (settings, context): Promise<Scores> => score(settings, context),

  view(scores, context) {
    const entry = picked(scores, context.params);
    return html`${panel(t("sentences"), editor(scores, entry?.word, context), t("sentences.caption"))}
    ${
      entry
        ? html`${worksheet(entry, scores, context)}
          ${panel(t("rankings"), rankings(scores, entry, context), t("rankings.caption"))}`
        : notice(t("nothing"))
    }`;
  },

  values: (scores, { params: settings }) => ({
    meanTotal: scores.meanTotal,
    ...rankingValues(scores),
    ...pickValues(scores, settings),
  }),

  table: (scores) =>
    entriesOf(scores).map(({ group, word, count, total, frequency, idf, score, plain }) => ({
      group,
      word,
      n: count,
      N: total,
      A: scores.meanTotal,
      f: frequency,
      idf,
      ctfidf: score,
      tfidf: plain.score,
    })),

  python: ({ groups }, { params: settings }) => python`
    import pandas as pd
    from bertopic.vectorizers import ClassTfidfTransformer
    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

    ids = ${groups.map(({ id }) => id)}
    groups = ${groups.map(({ id }) => sentencesOf(settings)[id] ?? [])}

    vectorizer = CountVectorizer(stop_words=${stopWordsOf(settings)})
    counts = vectorizer.fit_transform(" ".join(sentences) for sentences in groups)
    ctfidf = ClassTfidfTransformer(
        bm25_weighting=${settings.bm25}, reduce_frequent_words=${settings.reduceFrequentWords}
    ).fit_transform(counts.copy())
    tfidf = TfidfTransformer().fit_transform(counts)

    for row, group in enumerate(ids):
        columns = {"n": counts, "c-TF-IDF": ctfidf, "TF-IDF": tfidf}
        table = pd.DataFrame(
            {name: matrix.toarray()[row] for name, matrix in columns.items()},
            index=vectorizer.get_feature_names_out(),
        )
        print(f"Group {group}")
        print(table[table.n > 0].sort_values("c-TF-IDF", ascending=False).round(3))
  `,
});
