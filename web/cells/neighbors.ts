import { html } from "lit";
import type { Matrix, SparseMatrix } from "topiclab";
import { excerpt } from "./figures/excerpt.ts";
import { panel } from "./figures/layout.ts";
import { statTiles } from "./figures/stat-tiles.ts";
import { classTag } from "./figures/tags.ts";
import { neighborLists } from "./neighbors/lists.ts";
import { tellingDocument, type Result, type Space } from "./neighbors/result.ts";
import { t } from "./neighbors/strings.ts";
import { reducerPython, vocabularyArguments } from "./pipeline/python.ts";
import { reduce, umapDefaults, vocabularyOptions } from "./pipeline/steps.ts";
import { corpusPython, defineCell, embeddingsPython, param, python } from "./shell/index.ts";
import type { Corpus, Inputs } from "./shell/index.ts";

const params = {
  k: param.integer(10, 1, 30),
  seed: param.seed(),
  corpus: param.corpus(),
  /** -1 leaves the choice to the cell. */
  document: param.integer(-1, -1, 1e6, { viewOnly: true, control: false }),
};

function chosenDocument(result: Result, { params: { document } }: Inputs<typeof params>): number {
  return document in result.texts ? document : tellingDocument(result);
}

/** The chance that two documents drawn at random have the same class. */
function chanceLevel({ labels, classes, size }: Corpus): number {
  const counts = classes.map((_, index) => labels?.filter((label) => label === index).length ?? 0);
  return counts.reduce((sum, count) => sum + count * (count - 1), 0) / (size * (size - 1));
}

export default defineCell({
  strings: t,
  params,
  needsLabels: true,

  async run({ k, seed }, context): Promise<Result> {
    const { engine, corpus, call } = context;
    const [texts, embeddings] = await Promise.all([corpus.texts(), corpus.embeddings(engine)]);
    const measure = async (name: Space["name"], points: Matrix | SparseMatrix): Promise<Space> => {
      const metric = name === "umap" ? "euclidean" : "cosine";
      const neighbors = await engine.neighbors(points, { nNeighbors: k, metric, ...call });
      const agreement = await engine.neighborAgreement(neighbors, corpus.labels ?? [], call);
      return { name, dimensions: points.cols, neighbors, ...agreement };
    };
    const weights = await engine.tfidf(texts, { ...vocabularyOptions(corpus), ...call });
    const spaces = [await measure("tfidf", weights.matrix), await measure("embedding", embeddings)];
    context.publish({ texts, weights, spaces });
    return {
      texts,
      weights,
      spaces: [...spaces, await measure("umap", await reduce(context, { seed }))],
    };
  },

  view(result, context) {
    const { texts, spaces } = result;
    const { corpus, set } = context;
    const row = chosenDocument(result, context);
    const [, , reduced] = spaces;
    const tile = ({ name, mean, dimensions }: Pick<Space, "name" | "mean" | "dimensions">) => ({
      label: t(name),
      value: mean,
      format: "percent1",
      note: t("dimensions", { dimensions }),
    });
    const heading = html`${t("document", { row })}
    ${classTag(corpus.classes, corpus.labels?.[row] ?? 0)}`;
    return html`${panel(
        t("share"),
        statTiles([
          {
            label: t("chance"),
            value: chanceLevel(corpus),
            format: "percent1",
            note: t("chance.note"),
          },
          ...spaces.slice(0, 2).map(tile),
          tile(reduced ?? { name: "umap", mean: NaN, dimensions: umapDefaults.nComponents }),
        ]),
      )}
      <div class="callout">
        ${excerpt(texts[row] ?? "", { heading, length: 320 })}
        <button
          type="button"
          ?disabled=${context.locked("document")}
          @click=${() => set({ document: (row + 1) % texts.length })}
        >
          ${t("nextDocument")}
        </button>
      </div>
      ${neighborLists(result, row, corpus, (document) => set({ document }))}`;
  },

  values(result, inputs) {
    const [counts, embedding, reduced] = result.spaces;
    return {
      documents: result.texts.length,
      document: chosenDocument(result, inputs),
      vocabulary: counts?.dimensions ?? NaN,
      dimensions: embedding?.dimensions ?? NaN,
      chance: chanceLevel(inputs.corpus),
      tfidf: counts?.mean ?? NaN,
      embedding: embedding?.mean ?? NaN,
      umap: reduced?.mean ?? NaN,
      umapChange: (reduced?.mean ?? NaN) - (embedding?.mean ?? NaN),
    };
  },

  table: ({ texts, spaces }, { corpus }) =>
    texts.map((_, row) => ({
      document: row,
      class: corpus.classes[corpus.labels?.[row] ?? 0],
      ...Object.fromEntries(
        spaces.map(({ name, perRow }) => [name, Number(perRow[row]?.toFixed(4))]),
      ),
    })),

  python: (_, { params: { k, seed }, corpus }) => python`
    ${corpusPython(corpus)}

    ${embeddingsPython(corpus)}

    ${reducerPython({ seed })}

    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.neighbors import NearestNeighbors

    tfidf = TfidfVectorizer(${vocabularyArguments(corpus)})
    for name, points, metric in [
        ("TF-IDF", tfidf.fit_transform(docs), "cosine"),
        ("embeddings", embeddings, "cosine"),
        ("after UMAP", reducer.fit_transform(embeddings), "euclidean"),
    ]:
        search = NearestNeighbors(n_neighbors=${k}, metric=metric).fit(points)
        neighbors = search.kneighbors(return_distance=False)
        print(f"{name}: {(y[neighbors] == y[:, None]).mean():.3f}")
  `,
});
