"""Writes tests/fixtures/topics.json: scikit-learn's and BERTopic's results on made-up texts.

The newsgroups contribute a hash and some statistics.
"""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np
from bertopic import BERTopic
from bertopic.backend import BaseEmbedder
from bertopic.cluster import BaseCluster
from bertopic.dimensionality import BaseDimensionalityReduction
from bertopic.vectorizers import ClassTfidfTransformer
from corpus_files import read_corpus
from sklearn import metrics
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from umap.umap_ import find_ab_params, fuzzy_simplicial_set

LETTERS_ONLY = r"(?u)\b[a-zA-Z]{3,}\b"
SIZES = {-1: 24, 0: 21, 1: 16, 2: 12, 3: 9, 4: 6, 5: 4}
COMMON = ["the", "And", "of", "x", "42", "don't", "e-mail", "Été", "ação", "naïve", "a_b", "so,on"]
PYTHON_NAMES = {
    "stopWords": "stop_words",
    "ngramRange": "ngram_range",
    "minDf": "min_df",
    "maxDf": "max_df",
    "sublinearTf": "sublinear_tf",
    "smoothIdf": "smooth_idf",
    "useIdf": "use_idf",
    "bm25Weighting": "bm25_weighting",
    "reduceFrequentWords": "reduce_frequent_words",
}
rng = np.random.default_rng(3)


def rounded(values: Any) -> list[float]:
    return [float(f"{value:.8g}") for value in np.ravel(values)]


def in_python(options: dict[str, Any]) -> dict[str, Any]:
    named = {PYTHON_NAMES.get(name, name): value for name, value in options.items()}
    if named.pop("stripAccents", False):
        named["strip_accents"] = "unicode"
    return named


def made_up_corpus() -> tuple[list[str], Any, Any]:
    words = [start + end for start in ["ba", "ke", "lo", "mi", "tu"] for end in "dgnprstz"]
    tastes = rng.dirichlet(np.full(len(words), 0.12), size=len(SIZES))
    centres = rng.normal(size=(len(SIZES), 6))
    labels = rng.permutation(np.repeat(list(SIZES), list(SIZES.values())))
    texts, vectors = [], []
    for label in labels:
        like = label if label >= 0 else rng.integers(len(SIZES))
        own = rng.choice(words, size=rng.integers(1, 12), p=tastes[like])
        texts.append(" ".join(rng.permutation([*own, *rng.choice(COMMON, size=3)])))
        vectors.append(centres[like] + 0.7 * rng.normal(size=6))
    return texts, labels, np.round(vectors, 2)


def vectorized(texts: list[str], kind: Any, options: dict[str, Any]) -> dict[str, Any]:
    vectorizer = kind(**in_python(options))
    matrix = vectorizer.fit_transform(texts).sorted_indices()
    return {
        "options": options,
        "vocabulary": vectorizer.get_feature_names_out().tolist(),
        "columns": matrix.indices.tolist(),
        "values": rounded(matrix.data),
    }


def bertopic(texts: list[str], labels: Any, vectors: Any, **parts: Any) -> Any:
    model = BERTopic(
        embedding_model=BaseEmbedder(),
        umap_model=BaseDimensionalityReduction(),
        hdbscan_model=BaseCluster(),
        **{"vectorizer_model": CountVectorizer(stop_words="english"), **parts},
    )
    return model.fit(texts, embeddings=vectors, y=labels)


def operations(texts: list[str], labels: Any, vectors: Any) -> dict[str, Any]:
    def fitted(**parts: Any) -> Any:
        return bertopic(texts, labels, vectors, **parts)

    def reassigned(strategy: str, threshold: float) -> dict[str, Any]:
        topics = model.reduce_outliers(
            texts, model.topics_, strategy=strategy, threshold=threshold, embeddings=vectors
        )
        options = {"strategy": strategy, "threshold": threshold}
        return {"options": options, "topics": [int(topic) for topic in topics]}

    def scores(options: dict[str, Any]) -> dict[str, Any]:
        matrix = fitted(ctfidf_model=ClassTfidfTransformer(**in_python(options))).c_tf_idf_
        return {"options": options, "values": rounded(matrix.sorted_indices().data)}

    model = fitted()
    return {
        "ctfidf": [scores(o) for o in [{}, {"bm25Weighting": True}, {"reduceFrequentWords": True}]],
        "firstWords": [model.get_topic(topic)[0][0] for topic in SIZES],
        "representatives": [
            sorted(texts.index(text) for text in model.get_representative_docs(topic))
            for topic in SIZES
        ],
        "distribution": rounded(model.approximate_distribution(texts)[0]),
        "outliers": [
            reassigned(strategy, threshold)
            for strategy in ["distributions", "c-tf-idf", "embeddings"]
            for threshold in [0, 0.7]
        ],
        "reduced": {n: fitted().reduce_topics(texts, nr_topics=n).topics_ for n in [2, 3, 4, 5, 6]},
    }


def agreement(size: int, classes: int, clusters: int) -> dict[str, Any]:
    truth = rng.integers(classes, size=size)
    found = np.where(rng.random(size) < 0.6, truth % clusters, rng.integers(clusters, size=size))
    return {
        "classes": truth.tolist(),
        "clusters": found.tolist(),
        "ari": metrics.adjusted_rand_score(truth, found),
        "homogeneity": metrics.homogeneity_score(truth, found),
        "completeness": metrics.completeness_score(truth, found),
        "nmi": metrics.normalized_mutual_info_score(truth, found),
    }


def newsgroups() -> dict[str, Any]:
    texts, labels = read_corpus("newsgroups-4")
    vectorizer = CountVectorizer(stop_words="english", token_pattern=LETTERS_ONLY)
    model = bertopic(texts, labels, np.ones((len(texts), 2)), vectorizer_model=vectorizer)
    scores = model.c_tf_idf_.toarray()[[model.topics_[list(labels).index(c)] for c in range(4)]]
    vocabulary = " ".join(model.vectorizer_model.get_feature_names_out())
    return {
        "vocabularySha256": hashlib.sha256(vocabulary.encode()).hexdigest(),
        "rowSums": rounded(scores.sum(axis=1)),
        "bestScores": rounded(-np.sort(-scores)[:, :10]),
    }


def umap_header(vectors: Any) -> str:
    """doctest reads no JSON, so its share of the fixtures is a header."""

    def listed(values: Any) -> str:
        return "{" + ", ".join(f"{value:.6g}" for value in np.ravel(values)) + "}"

    points = vectors[:14]
    distances = metrics.pairwise_distances(points)
    order = distances.argsort(axis=1)[:, :5]
    near = np.take_along_axis(distances, order, axis=1)
    graph = fuzzy_simplicial_set(points, 5, 0, "euclidean", knn_indices=order, knn_dists=near)[0]
    settings = [(0, 1), (0.1, 1), (0.8, 1), (1, 1), (0.5, 3)]
    curves = [[low, spread, *find_ab_params(spread, low)] for low, spread in settings]
    return f"""#pragma once

// Written by tests/reference/topics.py from umap-learn.

#include <array>

namespace topiclab::testing {{

/// 14 points in 6 dimensions, and their graph with 5 neighbours.
inline constexpr std::array<double, {points.size}> umap_points{listed(points)};
inline constexpr std::array<double, {len(points) ** 2}> umap_weights{listed(graph.toarray())};

/// Rows of min_dist, spread, a and b.
inline constexpr std::array<double, {4 * len(curves)}> umap_curves{listed(curves)};

}}  // namespace topiclab::testing
"""


texts, labels, vectors = made_up_corpus()
count_options: list[dict[str, Any]] = [
    {},
    {"stopWords": "english", "ngramRange": (1, 2), "minDf": 2},
    {"lowercase": False, "ngramRange": (2, 3), "binary": True},
    {"stripAccents": True, "minDf": 0.1, "maxDf": 0.25},
    {"stopWords": ["bad", "the"], "maxDf": 6},
]
tfidf_options: list[dict[str, Any]] = [
    {},
    {"sublinearTf": True, "smoothIdf": False, "norm": "l1"},
    {"useIdf": False},
]
fixture = {
    "texts": texts,
    "labels": labels.tolist(),
    "embeddings": rounded(vectors),
    "counts": [vectorized(texts[:25], CountVectorizer, options) for options in count_options],
    "tfidf": [vectorized(texts[:25], TfidfVectorizer, options) for options in tfidf_options],
    **operations(texts, labels, vectors),
    "agreement": [agreement(*shape) for shape in [(60, 4, 6), (40, 5, 2), (9, 1, 3), (7, 1, 1)]],
    "newsgroups": newsgroups(),
}
tests = Path(__file__).parents[1]
(tests / "fixtures" / "topics.json").write_text(json.dumps(fixture, separators=(",", ":")) + "\n")
(tests / "core" / "support" / "umap_reference.h").write_text(umap_header(vectors))
