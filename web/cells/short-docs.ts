import { html, nothing, type TemplateResult } from "lit";
import { methodColors, seedsFrom } from "./counting/methods.ts";
import { countImportsPython, estimatorPython, matricesPython } from "./counting/models.ts";
import { classColor } from "./figures/colors.ts";
import { notice, panel, scroller } from "./figures/layout.ts";
import { lineChart } from "./figures/line-chart.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { legend } from "./figures/tags.ts";
import { wordArguments } from "./pipeline/python.ts";
import { corpusPython, defineCell, embeddingsPython, param, python } from "./shell/index.ts";
import type { Corpus, Values, ViewContext } from "./shell/index.ts";
import { clusterBars, cutDocument } from "./short-docs/example.ts";
import {
  kmeansStarts,
  lengths,
  lengthsOf,
  methods,
  overlapSample,
  runExperiment,
  wordLimit,
} from "./short-docs/experiment.ts";
import type { Cut, Experiment, Length, Method } from "./short-docs/experiment.ts";
import { t } from "./short-docs/strings.ts";

const params = {
  // The run covers every length. It reads this only to know where to begin.
  words: param.choice("20", lengths, { viewOnly: true }),
  seeds: param.integer(3, 1, 7),
  seed: param.seed(undefined, { advanced: true }),
  corpus: param.corpus(),
  /** -1 leaves the choice to the cell. */
  document: param.integer(-1, -1, 1e6, { viewOnly: true, control: false }),
};

const cutAt = ({ cuts }: Experiment, length: Length): Cut | undefined =>
  cuts.find((cut) => cut.length === length);
const ariOf = (cut: Cut | undefined, method: Method): number =>
  cut?.trials[method]?.ari.median ?? NaN;

function curve({ cuts }: Experiment, chosen: Length, corpus: Corpus): TemplateResult {
  const axis = lengthsOf(corpus);
  const series = methods.map((method) => ({
    name: t(method),
    color: methodColors[method],
    points: cuts.map(({ length, trials }) => {
      const { median = NaN, min, max } = trials[method]?.ari ?? {};
      return { x: axis.indexOf(length), y: median, low: min, high: max };
    }),
  }));
  const lowest = Math.min(0, ...series.flatMap(({ points }) => points.map(({ low = 0 }) => low)));
  return lineChart({
    label: t("curve.label"),
    series,
    at: axis.includes(chosen) ? axis.indexOf(chosen) : undefined,
    height: 300,
    x: {
      label: t("param.words"),
      domain: [-0.25, axis.length - 0.75],
      ticks: [...axis.keys()],
      tickFormat: (tick: number) => t.find(`param.words.${axis[tick] ?? ""}`) ?? axis[tick],
    },
    y: { label: t("curve.y"), domain: [lowest, 1] },
  });
}

function scores(cut: Cut | undefined): TemplateResult {
  return statTiles(
    methods.map((method) => {
      const { count = 0, min = NaN, max = NaN } = cut?.trials[method]?.ari ?? {};
      const spread = min.toFixed(2) === max.toFixed(2) ? "steady" : "range";
      const note = t(count > 1 ? spread : "oneSeed", { min, max, count });
      return {
        label: t("score", { method: t(method) }),
        value: ariOf(cut, method),
        format: "2",
        note,
      };
    }),
  );
}

function example(
  texts: string[],
  row: number,
  cut: Cut,
  context: ViewContext<typeof params>,
): TemplateResult {
  const next = (): void => {
    context.set({ document: (row + 1) % texts.length });
  };
  return panel(
    t("example"),
    html`${cutDocument(texts[row] ?? "", row, cut, context.corpus)}
      <div class="button-row">
        <button type="button" ?disabled=${context.locked("document")} @click=${next}>
          ${t("nextDocument")}
        </button>
      </div>`,
    t("example.caption", {
      countedWords: cut.countedWords,
      strangers: cut.strangers,
      sample: Math.min(overlapSample, texts.length),
    }),
  );
}

/** Each class adds a row to every method's list. */
const mostClassesInFull = 8;

function clusters(cut: Cut, row: number, corpus: Corpus): TemplateResult {
  const bars = methods.flatMap((method) => {
    const run = cut.trials[method]?.runs[0];
    return run ? clusterBars(method, run, row, corpus) : [];
  });
  const content = html`${legend(corpus.classes.map((label, index) => ({ label, color: classColor(index) })))}
    <div class="panels narrow">${bars}</div>`;
  const long = corpus.classes.length > mostClassesInFull;
  return panel(
    t("clusters"),
    long ? scroller(t("clusters"), content, { tall: true }) : content,
    t("clusters.caption"),
  );
}

/** The scores at one length, with names such as `nmf20` or `leadWhole`. */
function valuesAt(cut: Cut | undefined, suffix: string): Values {
  const counting = Math.max(ariOf(cut, "lda"), ariOf(cut, "nmf"));
  return {
    ...Object.fromEntries(methods.map((method) => [method + suffix, ariOf(cut, method)])),
    [`counting${suffix}`]: counting,
    [`lead${suffix}`]: ariOf(cut, "kmeans") - counting,
    [`strangers${suffix}`]: cut?.strangers ?? NaN,
    [`countedWords${suffix}`]: cut?.countedWords ?? NaN,
  };
}

export default defineCell({
  strings: t,
  params,
  needsLabels: true,
  run: runExperiment,

  view(result, context) {
    const {
      params: { words, document },
      corpus,
    } = context;
    const cut = cutAt(result, words);
    const row = document in result.texts ? document : result.example;
    return html`${lengthsOf(corpus).includes(words) ? scores(cut) : notice(t("noCut", { words }))}
      <div class="panels">
        ${panel(t("curve"), curve(result, words, corpus), t("curve.caption", { groups: corpus.classes.length }))}
        ${cut ? example(result.texts, row, cut, context) : nothing}
      </div>
      ${cut ? clusters(cut, row, corpus) : nothing}`;
  },

  values(result, { params: { words } }) {
    return {
      documents: result.texts.length,
      ...valuesAt(cutAt(result, words), ""),
      ...valuesAt(cutAt(result, "5"), "5"),
      ...valuesAt(cutAt(result, "20"), "20"),
      ...valuesAt(cutAt(result, "all"), "Whole"),
    };
  },

  table: ({ cuts }) =>
    cuts.flatMap(({ length, trials }) =>
      methods.flatMap((method) =>
        (trials[method]?.runs ?? []).map(({ seed, agreement: { ari } }) => ({
          words: length,
          method,
          seed,
          ari,
        })),
      ),
    ),

  python: (_, { params: { words, seed, seeds }, corpus }) => python`
    ${corpusPython(corpus)}

    words = ${wordLimit(words) ?? null}  # None keeps whole documents.
    texts = [" ".join(text.split()[:words]) for text in docs]

    ${embeddingsPython(corpus, python`texts`)}

    from sklearn.cluster import KMeans
    ${countImportsPython}
    from sklearn.metrics import adjusted_rand_score

    ${matricesPython(python`${wordArguments(corpus)}, min_df=2, max_df=0.5`, python`texts`)}
    empty = counts.getnnz(axis=1) == 0

    for seed in ${seedsFrom(seed, seeds)}:
        lda = ${estimatorPython("lda", corpus.classes.length, python`seed`)}
        nmf = ${estimatorPython("nmf", corpus.classes.length, python`seed`)}
        kmeans = KMeans(${corpus.classes.length}, n_init=${kmeansStarts}, random_state=seed)
        for name, labels in [
            ("LDA", np.where(empty, -1, lda.fit_transform(counts).argmax(axis=1))),
            ("NMF", np.where(empty, -1, nmf.fit_transform(tfidf).argmax(axis=1))),
            ("k-means", kmeans.fit_predict(embeddings)),
        ]:
            print(f"{name}, seed {seed}: ARI {adjusted_rand_score(y, labels):.3f}")
  `,
});
