"""Prints the figures of docs/accuracy/pipeline.md: BERTopic and topiclab over 20 seeds.

Usage: pipeline_seeds.py CORPUS...
Python's embeddings and layouts are slow to make, so they are kept in build/reference/.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from bertopic import BERTopic
from bertopic.backend import BaseEmbedder
from bertopic.dimensionality import BaseDimensionalityReduction
from corpus_files import read_corpus
from hdbscan import HDBSCAN
from sentence_transformers import SentenceTransformer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import homogeneity_score
from sklearn.neighbors import NearestNeighbors
from umap import UMAP

SEEDS = 20
NEIGHBORS = 15
MOST_QUERIES = 2500
OTHER_SIZES = [5, 15, 25]
STRATEGIES = ["c-tf-idf", "embeddings"]
FORMATS = {
    "Trustworthiness": ".4f",
    "Topics": "g",
    "Outliers": ".1%",
    "Homogeneity": ".3f",
    **{f"Topics at size {size}": "g" for size in OTHER_SIZES},
    **{f"Homogeneity, outliers placed by {strategy}": ".3f" for strategy in STRATEGIES},
}
FOLDER = Path("build/reference")


def kept(name: str, compute: Callable[[], Any]) -> Any:
    path = FOLDER / f"{name}.npy"
    if not path.exists():
        np.save(path, compute())
    return np.load(path)


def trustworthiness_of(embeddings: Any) -> Callable[[Any], float]:
    """scikit-learn's formula, on evenly spaced rows so that the ranks fit in memory."""
    count = len(embeddings)
    queries = np.arange(0, count, -(-count // MOST_QUERIES))
    distances = -embeddings[queries] @ embeddings.T
    distances[np.arange(len(queries)), queries] = -np.inf
    ranks = distances.argsort(axis=1).argsort(axis=1)

    def score(layout: Any) -> float:
        search = NearestNeighbors(n_neighbors=NEIGHBORS + 1).fit(layout)
        near = search.kneighbors(layout[queries], return_distance=False)
        excess = np.maximum(0, np.take_along_axis(ranks, near, axis=1) - NEIGHBORS).sum()
        return 1 - 2 * excess / (len(queries) * NEIGHBORS * (2 * count - 3 * NEIGHBORS - 1))

    return score


class KeptLayout(BaseDimensionalityReduction):
    def __init__(self, layout: Any) -> None:
        self.layout = layout

    def transform(self, _embeddings: Any) -> Any:
        return self.layout


def python_run(name: str, texts: list[str], embeddings: Any, seed: int) -> dict[str, Any]:
    reducer = UMAP(NEIGHBORS, n_components=5, min_dist=0.0, metric="cosine", random_state=seed)
    layout = kept(f"{name}-{seed}", partial(reducer.fit_transform, embeddings))
    model = BERTopic(
        embedding_model=BaseEmbedder(),
        umap_model=KeptLayout(layout),
        vectorizer_model=CountVectorizer(stop_words="english"),
    )
    topics = model.fit(texts, embeddings=embeddings).topics_
    place = partial(model.reduce_outliers, texts, topics, embeddings=embeddings)
    return {
        "layout": layout,
        "topics": topics,
        "counts": [HDBSCAN(size).fit_predict(layout).max() + 1 for size in OTHER_SIZES],
        "placed": [place(strategy=way) if -1 in topics else topics for way in STRATEGIES],
    }


def our_runs(texts: list[str], embeddings: Any) -> Any:
    plan = {"seeds": SEEDS, "sizes": OTHER_SIZES, "strategies": STRATEGIES}
    request = json.dumps({"texts": texts, "values": embeddings.ravel().tolist(), **plan})
    command = ["npx", "tsx", str(Path(__file__).with_name("pipeline-seeds.ts"))]
    return json.loads(subprocess.check_output(command, input=request, text=True))


def compare(name: str) -> None:
    texts, classes = read_corpus(name)
    embeddings = kept(name, lambda: SentenceTransformer("all-MiniLM-L6-v2").encode(texts))
    trustworthiness = trustworthiness_of(embeddings)

    def measure(run: dict[str, Any]) -> list[float]:
        topics = np.array(run["topics"])
        inside = topics >= 0
        return [
            trustworthiness(np.reshape(run["layout"], (len(texts), -1))),
            topics.max() + 1,
            1 - inside.mean(),
            homogeneity_score(classes[inside], topics[inside]),
            *run["counts"],
            *(homogeneity_score(classes, placed) for placed in run["placed"]),
        ]

    python = [python_run(name, texts, embeddings, seed) for seed in range(SEEDS)]
    for who, runs in [("Python", python), ("topiclab", our_runs(texts, embeddings))]:
        columns = np.array([measure(run) for run in runs]).T
        cells = [
            f"{np.median(column):{form}} ({column.min():{form}}–{column.max():{form}})"
            for column, form in zip(columns, FORMATS.values(), strict=True)
        ]
        print(f"| {name} | {who} | {' | '.join(cells)} |", flush=True)


FOLDER.mkdir(parents=True, exist_ok=True)
print(f"| Corpus | | {' | '.join(FORMATS)} |\n{'| --- ' * (len(FORMATS) + 2)}|")
for corpus in sys.argv[1:]:
    compare(corpus)
