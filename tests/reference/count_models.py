"""Writes tests/fixtures/count-models.json: scikit-learn's fits of small synthetic inputs."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from random_streams import SameStart, Stream
from scipy.sparse import csr_matrix
from sklearn.cluster import KMeans
from sklearn.decomposition import NMF, PCA, LatentDirichletAllocation, TruncatedSVD
from sklearn.metrics.pairwise import cosine_similarity

SEED = 7
rng = np.random.default_rng(0)


def rounded(values: Any) -> list[float]:
    return [float(f"{value:.6g}") for value in np.ravel(values)]


def draw_counts(documents: int, words: int) -> Any:
    topics = rng.dirichlet(np.full(words, 0.15), size=5)
    mixtures = rng.dirichlet(np.full(5, 0.3), size=documents)
    return np.array([rng.multinomial(rng.integers(15, 60), row) for row in mixtures @ topics])


def projection(model: Any, data: Any) -> dict[str, Any]:
    return {
        "coordinates": rounded(model.fit_transform(data)),
        "components": rounded(model.components_),
        "singularValues": rounded(model.singular_values_),
        "explainedVarianceRatio": rounded(model.explained_variance_ratio_),
    }


def plsa(counts: Any, topics: int, iterations: int) -> dict[str, Any]:
    """Textbook EM with the whole table of P(topic | document, word). scikit-learn has no pLSA."""

    def start(name: int, rows: int) -> Any:
        stream = Stream(SEED).fork(name)
        return np.array([[1 - stream.uniform() for _ in range(topics)] for _ in range(rows)])

    documents, words = start(0, counts.shape[0]), start(1, counts.shape[1])
    likelihoods = []
    for iteration in range(iterations + 1):
        documents /= documents.sum(axis=1, keepdims=True)
        words /= words.sum(axis=0)
        if iteration == iterations:
            break
        joint = documents[:, None, :] * words[None, :, :]
        total = np.where(counts > 0, joint.sum(axis=2), 1)
        likelihoods.append((counts * np.log(total)).sum())
        expected = joint * (counts / total)[:, :, None]
        documents, words = expected.sum(axis=1), expected.sum(axis=0)
    return {
        "documentTopics": rounded(documents),
        "components": rounded(words.T),
        "logLikelihood": rounded(likelihoods),
    }


def fit_counts(counts: Any, topics: int) -> dict[str, Any]:
    sparse = csr_matrix(counts, dtype=float)
    nmf = NMF(topics, init="nndsvda", random_state=SameStart(SEED))
    weights = nmf.fit_transform(sparse)
    lda, default_lda = (
        LatentDirichletAllocation(topics, mean_change_tol=tol, random_state=SameStart(SEED)).fit(
            sparse
        )
        for tol in (0, 1e-3)
    )
    return {
        "rows": len(counts),
        "counts": counts.ravel().tolist(),
        "nComponents": topics,
        "lsa": projection(TruncatedSVD(topics, random_state=SameStart(SEED)), sparse),
        "exactSingularValues": rounded(np.linalg.svd(counts, compute_uv=False)[:topics]),
        "nmf": {
            "documentTopics": rounded(weights),
            "components": rounded(nmf.components_),
            "reconstructionErr": nmf.reconstruction_err_,
            "nIter": nmf.n_iter_,
        },
        "lda": {
            "documentTopics": rounded(lda.transform(sparse)),
            "components": rounded(lda.components_),
            "perplexity": default_lda.bound_,
        },
        "plsa": plsa(counts, topics, 20),
        "cosines": rounded(cosine_similarity(sparse[:3], sparse)),
    }


def fit_kmeans(points: Any, clusters: int, starts: int, weights: Any = None) -> dict[str, Any]:
    model = KMeans(clusters, n_init=starts, random_state=SameStart(SEED))
    model.fit(points, sample_weight=weights)
    sample_weight = [] if weights is None else weights.tolist()
    return {
        "options": {"nClusters": clusters, "nInit": starts, "sampleWeight": sample_weight},
        "labels": model.labels_.tolist(),
        "centers": rounded(model.cluster_centers_),
        "inertia": model.inertia_,
        "nIter": model.n_iter_,
    }


def fit_points() -> dict[str, Any]:
    centres = 1.5 * rng.normal(size=(6, 9))
    points = (centres[rng.integers(6, size=150)] + rng.normal(size=(150, 9)) + 5).round(2)
    return {
        "rows": len(points),
        "data": rounded(points),
        "pca": projection(PCA(3, svd_solver="full"), points),
        "kmeans": [
            fit_kmeans(points, 4, 1),
            fit_kmeans(points, 11, 5),
            fit_kmeans(points, 7, 2, rng.integers(1, 9, size=len(points))),
        ],
    }


fixture = {
    "seed": SEED,
    "corpora": [fit_counts(draw_counts(60, 35), 4), fit_counts(draw_counts(37, 70), 6)],
    "points": fit_points(),
}
target = Path(__file__).parents[1] / "fixtures" / "count-models.json"
target.write_text(json.dumps(fixture, separators=(",", ":")) + "\n")
