/** The count models with the course's settings, and their Python. */
import type { CountOptions, TermMatrix, TopicFactors } from "topiclab";
import { python, type Code, type RunContext } from "../shell/index.ts";

export type CountMethod = "lda" | "nmf" | "plsa";

export interface CountModel extends TopicFactors {
  terms: TermMatrix;
}

export interface CountSettings {
  method: CountMethod;
  nComponents: number;
  seed: number;
}

/** scikit-learn's 200 rounds sometimes end before NMF has converged. */
const nmfRounds = 500;

/** NMF is fitted on TF-IDF weights; the probabilistic models need counts. */
export async function fitCounts(
  { engine, call }: Pick<RunContext, "engine" | "call">,
  texts: readonly string[],
  words: CountOptions,
  { method, nComponents, seed }: CountSettings,
): Promise<CountModel> {
  const terms = await engine[method === "nmf" ? "tfidf" : "count"](texts, { ...words, ...call });
  const options = { nComponents, seed, ...(method === "nmf" && { maxIter: nmfRounds }), ...call };
  return { terms, ...(await engine[method](terms.matrix, options)) };
}

/** An unfitted scikit-learn estimator. pLSA has the same objective as NMF with the KL loss. */
export function estimatorPython(
  method: CountMethod,
  topics: number | Code,
  seed: number | Code,
): Code {
  return {
    lda: python`LatentDirichletAllocation(${topics}, random_state=${seed})`,
    nmf: python`NMF(${topics}, init="nndsvda", max_iter=${nmfRounds}, random_state=${seed})`,
    plsa: python`NMF(${topics}, init="random", solver="mu", beta_loss="kullback-leibler", random_state=${seed})`,
  }[method];
}

export const countImportsPython = python`
  from sklearn.decomposition import NMF, LatentDirichletAllocation
  from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
`;

/** Defines `vocabulary`, `counts` and `tfidf` from `texts`. */
export function matricesPython(vectorizerArguments: Code, texts = python`docs`): Code {
  return python`
    counter = CountVectorizer(${vectorizerArguments})
    counts = counter.fit_transform(${texts})
    tfidf = TfidfTransformer().fit_transform(counts)
    vocabulary = counter.get_feature_names_out()
  `;
}

export function inputPython(method: CountMethod): Code {
  return method === "nmf" ? python`tfidf` : python`counts`;
}

/** Defines `top_words(model)`, `npmi(a, b)`, `coherence(words)` and `diversity(topics)`. */
export function wordScoresPython(vectorizerArguments: Code, topN: number): Code {
  return python`
    from itertools import combinations

    reference = CountVectorizer(${vectorizerArguments})
    occurrences = reference.fit_transform(docs).tocsc()


    def top_words(model):
        return [vocabulary[np.argsort(-row)[:${topN}]].tolist() for row in model.components_]


    def npmi(a, b):
        with_a, with_b = (set(occurrences[:, reference.vocabulary_[w]].indices) for w in (a, b))
        both = len(with_a & with_b)
        if both in (0, len(docs)):
            return 1.0 if both else -1.0
        expected = len(with_a) * len(with_b) / len(docs)
        return np.log(both / expected) / np.log(len(docs) / both)


    def coherence(words):
        return np.mean([npmi(a, b) for a, b in combinations(words, 2)])


    def diversity(topics):
        return len(set().union(*topics)) / sum(map(len, topics))
  `;
}
