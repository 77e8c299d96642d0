/** The Python for each of the steps in steps.ts. */
import { corpusPython, embeddingsPython, python, type Code, type Corpus } from "../shell/index.ts";
import { isEnglish, umapDefaults, type ModelSettings, type ReduceSettings } from "./steps.ts";

/** Keyword arguments of a scikit-learn vectorizer, as `wordOptions` gives them. */
export function wordArguments(corpus: Corpus, { stopWords = true } = {}): Code {
  if (!isEnglish(corpus)) return python`stop_words=None`;
  return python`stop_words=${stopWords ? "english" : null}, token_pattern=r"\b[a-zA-Z]{3,}\b"`;
}

/** The same for `vocabularyOptions`. */
export function vocabularyArguments(corpus: Corpus): Code {
  return python`${wordArguments(corpus)}, min_df=5, max_df=0.5`;
}

/** Defines `reducer`. */
export function reducerPython(settings: ReduceSettings): Code {
  const { nNeighbors, nComponents, minDist, seed } = { ...umapDefaults, ...settings };
  return python`
    from umap import UMAP

    reducer = UMAP(
        n_neighbors=${nNeighbors}, n_components=${nComponents}, min_dist=${minDist}, metric="cosine", random_state=${seed}
    )
  `;
}

/** Loads and embeds the corpus, then defines `vectorizer`, a fitted `model` and its `topics`. */
export function modelPython(corpus: Corpus, settings: ModelSettings): Code {
  return python`
    ${corpusPython(corpus)}

    ${embeddingsPython(corpus)}

    ${reducerPython({ seed: settings.seed })}

    from bertopic import BERTopic
    from hdbscan import HDBSCAN
    from sklearn.feature_extraction.text import CountVectorizer

    vectorizer = CountVectorizer(${wordArguments(corpus)})
    model = BERTopic(
        embedding_model=encoder,
        umap_model=reducer,
        hdbscan_model=HDBSCAN(min_cluster_size=${settings.minClusterSize}, prediction_data=True),
        vectorizer_model=vectorizer,
    )
    topics, _ = model.fit_transform(docs, embeddings)
  `;
}
