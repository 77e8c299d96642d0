import { html, nothing, type TemplateResult } from "lit";
import strings from "../site/strings/en/compare.json" with { type: "json" };
import {
  models,
  runContest,
  scoreNames,
  type Contest,
  type Entry,
  type Model,
  type Run,
} from "./compare/contest.ts";
import { best, methodColors, seedsFrom } from "./counting/methods.ts";
import {
  countImportsPython,
  estimatorPython,
  matricesPython,
  wordScoresPython,
} from "./counting/models.ts";
import { panel, scroller } from "./figures/layout.ts";
import { topWords } from "./figures/topic-list.ts";
import { wordBars } from "./figures/word-bars.ts";
import { vocabularyArguments, wordArguments } from "./pipeline/python.ts";
import { modelParams } from "./pipeline/steps.ts";
import {
  corpusPython,
  defineCell,
  embeddingsPython,
  formatNumber,
  param,
  python,
  translator,
} from "./shell/index.ts";

const t = translator("compare", strings);

const params = {
  ...modelParams,
  minClusterSize: param.integer(modelParams.minClusterSize.fallback, 5, 100),
  sameDocuments: param.flag(false, { viewOnly: true }),
  seeds: param.integer(2, 2, 7, { advanced: true }),
  matchTopics: param.flag(true, { advanced: true }),
  nComponents: param.integer(24, 2, 60, { advanced: true, when: { matchTopics: [false] } }),
};

const formats = {
  coherence: "3",
  diversity: "2",
  homogeneity: "3",
  ari: "2",
  outliers: "percent",
  seconds: "1",
};
type Measure = keyof typeof formats;
const measures = Object.keys(formats) as Measure[];
const runMeasures = measures.filter((measure) => measure !== "ari");

const fieldOf = (
  measure: Exclude<Measure, "ari">,
  sameDocuments: boolean,
): keyof Entry["medians"] =>
  measure === "homogeneity" && sameDocuments ? "homogeneityKept" : measure;

function scoreOf(entry: Entry | undefined, measure: Measure, sameDocuments = false): number {
  if (!entry) return NaN;
  if (measure === "ari") return entry.runs.length > 1 ? entry.stability.medianAri : NaN;
  return entry.medians[fieldOf(measure, sameDocuments)];
}

function runsOf(contest: Contest): (Run & { model: Model })[] {
  return models.flatMap((model) => (contest[model]?.runs ?? []).map((run) => ({ ...run, model })));
}

function scoreboard(contest: Contest, measure: Measure, sameDocuments: boolean): TemplateResult {
  const bars = models.map((model) => ({
    word: t(model),
    score: scoreOf(contest[model], measure, sameDocuments),
    color: methodColors[model],
  }));
  const largest = Math.max(...bars.map(({ score }) => Math.abs(score) || 0));
  const max = measure === "coherence" || measure === "seconds" ? largest : 1;
  const note = measure === "homogeneity" && sameDocuments ? "homogeneityKept" : measure;
  return panel(t(measure), wordBars(bars, { max, format: formats[measure] }), t(`${note}.note`));
}

function runTable(contest: Contest, sameDocuments: boolean): TemplateResult {
  const rows = runsOf(contest).map(
    (run) =>
      html`<tr>
        <th scope="row">${t(run.model)}</th>
        <td class="number">${run.seed}</td>
        <td class="number">${formatNumber(run.topics)}</td>
        ${runMeasures.map((measure) => html`<td class="number">${formatNumber(run[fieldOf(measure, sameDocuments)], formats[measure])}</td>`)}
      </tr>`,
  );
  const headings = (["seed", "topics", ...runMeasures] as const).map(
    (name) => html`<th scope="col" class="number">${t(name)}</th>`,
  );
  return scroller(
    t("runs"),
    html`<table class="data">
      <thead>
        <tr>
          <th scope="col">${t("model")}</th>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`,
  );
}

/** Each topic of the first seed, largest first, above its closest match at the second. */
function matches(model: Model, { runs: [first, second], stability }: Entry): TemplateResult {
  const wordsOf = (run: Run | undefined, topic: number): string =>
    topWords({ words: run?.words[topic] ?? [] });
  const items = stability.topics
    .toSorted((a, b) => b.count - a.count)
    .map(({ id, matches: [, match] }) => {
      const next =
        match &&
        html`<span class="caption">
          <b class=${match.survives ? "good-text" : "bad-text"}
            >${t(match.survives ? "returns" : "lost", { overlap: match.jaccard })}</b
          >
          ${match.topic < 0 ? t("dissolved") : wordsOf(second, match.topic)}</span
        >`;
      return html`<li>${wordsOf(first, id)} ${next ?? nothing}</li>`;
    });
  const survivors = stability.topics.filter(({ matches }) => matches[1]?.survives).length;
  const title = second
    ? t("survivors", { model: t(model), survivors, topics: items.length })
    : t(model);
  return panel(
    title,
    scroller(
      title,
      html`<ul class="topic-matches">
        ${items}
      </ul>`,
      { tall: true },
    ),
  );
}

export default defineCell({
  strings: t,
  params,
  run: runContest,

  view(contest, { params: { sameDocuments }, corpus }) {
    const shown = measures.filter((measure) => measure !== "homogeneity" || corpus.labels);
    const lists = models.flatMap((model) => (contest[model] ? matches(model, contest[model]) : []));
    return html`<div class="panels scoreboards">
        ${shown.map((measure) => scoreboard(contest, measure, sameDocuments))}
      </div>
      ${panel(t("runs"), runTable(contest, sameDocuments), t("runs.caption"))}
      ${panel(t("words"), html`<div class="panels narrow match-panels">${lists}</div>`, t("words.caption"))}`;
  },

  // Times are left out: they are the one thing that differs between readers.
  values(contest) {
    const [first, second] = contest.bertopic?.runs ?? [];
    const quoted = measures
      .filter((measure) => measure !== "seconds")
      .flatMap((measure) => {
        const name = measure.charAt(0).toUpperCase() + measure.slice(1);
        const winner = best(models, (model) => scoreOf(contest[model], measure)) ?? "none";
        return [
          [`best${name}`, winner],
          ...models.map((model) => [model + name, scoreOf(contest[model], measure)]),
        ];
      });
    const kept = models.map((model) => [
      `${model}Kept`,
      scoreOf(contest[model], "homogeneity", true),
    ]);
    return {
      ...(Object.fromEntries([...quoted, ...kept]) as Record<string, number | string>),
      topics: contest.nmf?.runs[0]?.topics ?? NaN,
      firstTopics: first?.topics ?? NaN,
      secondTopics: second?.topics ?? NaN,
      firstHomogeneity: first?.homogeneity ?? NaN,
      secondHomogeneity: second?.homogeneity ?? NaN,
    };
  },

  table: (contest) =>
    runsOf(contest).map((run) => ({
      model: run.model,
      seed: run.seed,
      topics: run.topics,
      ...Object.fromEntries(scoreNames.map((name) => [name, run[name]])),
      ariBetweenSeeds: scoreOf(contest[run.model], "ari"),
    })),

  python: (_, { params: settings, corpus }) => python`
    ${corpusPython(corpus)}

    ${embeddingsPython(corpus)}

    from bertopic import BERTopic
    from hdbscan import HDBSCAN
    ${countImportsPython}
    from sklearn.metrics import adjusted_rand_score, homogeneity_score
    from umap import UMAP

    ${matricesPython(vocabularyArguments(corpus))}

    ${wordScoresPython(wordArguments(corpus), 10)}


    n_topics = ${settings.matchTopics ? null : settings.nComponents}  # None takes BERTopic's count at the first seed.
    runs = {"LDA": [], "NMF": [], "BERTopic": []}
    for seed in ${seedsFrom(settings.seed, settings.seeds)}:
        bertopic = BERTopic(
            embedding_model=encoder,
            umap_model=UMAP(n_components=5, min_dist=0, metric="cosine", random_state=seed),
            hdbscan_model=HDBSCAN(min_cluster_size=${settings.minClusterSize}, prediction_data=True),
            vectorizer_model=CountVectorizer(${wordArguments(corpus)}),
        )
        found = np.array(bertopic.fit_transform(docs, embeddings)[0])
        named = [[w for w, _ in bertopic.get_topic(t) if w] for t in range(found.max() + 1)]
        n_topics = n_topics or max(2, len(named))
        lda = ${estimatorPython("lda", python`n_topics`, python`seed`)}
        nmf = ${estimatorPython("nmf", python`n_topics`, python`seed`)}
        for name, labels, topics in [
            ("LDA", lda.fit_transform(counts).argmax(axis=1), top_words(lda)),
            ("NMF", nmf.fit_transform(tfidf).argmax(axis=1), top_words(nmf)),
            ("BERTopic", found, named),
        ]:
            runs[name].append(labels)
            scored = ${settings.sameDocuments ? python`found` : python`labels`} >= 0
            print(
                f"{name}, seed {seed}: {len(topics)} topics,",
                f"{(labels < 0).mean():.0%} outliers,",
                f"coherence {np.mean([coherence(words) for words in topics]):.3f},",
                f"diversity {diversity(topics):.2f},",
                f"homogeneity {homogeneity_score(y[scored], labels[scored]):.3f}" if len(y) else "",
            )

    for name, labelings in runs.items():
        scores = [adjusted_rand_score(a, b) for a, b in combinations(labelings, 2)]
        print(f"{name}: ARI between seeds {np.median(scores):.3f}")
  `,
});
