"""Plays one native peer's turn (see protocol.ts): python native.py TURN_JSON OUTCOME_FILE"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

# Each peer imports its own library, so that one that is missing costs only its own row.
Run = Callable[[], tuple[Any, float | None]]
Turn = dict[str, Any]
TOPICS = 24


def encoder(texts: list[str], threads: int) -> Any:
    import torch
    from sentence_transformers import SentenceTransformer

    torch.set_num_threads(threads)
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    model.encode(texts[:4])
    return model


def sentence_transformers(texts: list[str], turn: Turn) -> Run:
    model = encoder(texts, turn["threads"])
    return lambda: (model.encode(texts, batch_size=turn["batch"]), None)


def bertopic(texts: list[str], turn: Turn) -> Run:
    from bertopic import BERTopic

    model = encoder(texts, turn["threads"])
    # Has numba compile UMAP, on a sample large enough to take the same path.
    warm_up = texts[:4096] if len(texts) >= 4096 else texts[:200]
    BERTopic().fit(warm_up, np.random.default_rng(0).normal(size=(len(warm_up), 8)))
    return lambda: (BERTopic(embedding_model=model).fit_transform(texts)[0], None)


def umap_learn(points: Any, _turn: Turn) -> Run:
    from umap import UMAP

    def fit(rows: Any) -> Any:
        return UMAP(n_components=5, min_dist=0, metric="cosine", random_state=0).fit_transform(rows)

    fit(points[:4096] if len(points) >= 4096 else points[:200])
    return lambda: (fit(points), None)


def hdbscan(points: Any, turn: Turn) -> Run:
    from hdbscan import HDBSCAN

    model = HDBSCAN(min_cluster_size=10, core_dist_n_jobs=turn["threads"])
    return lambda: (model.fit_predict(points), None)


def fast_hdbscan(points: Any, _turn: Turn) -> Run:
    from fast_hdbscan import HDBSCAN

    model = HDBSCAN(min_cluster_size=10)
    model.fit(points[:2000])
    return lambda: (model.fit_predict(points), None)


def scikit_learn(matrix: Any, turn: Turn) -> Run:
    from sklearn.cluster import HDBSCAN, KMeans
    from sklearn.decomposition import NMF, LatentDirichletAllocation

    jobs = turn["threads"]
    if turn["stage"] == "hdbscan":
        model = HDBSCAN(min_cluster_size=10, min_samples=11, n_jobs=jobs, copy=True)
        return lambda: (model.fit_predict(matrix), None)
    if turn["stage"] == "kmeans":
        model = KMeans(TOPICS, random_state=0)
        return lambda: (model.fit_predict(matrix), model.inertia_)
    if turn["stage"] == "nmf":
        model = NMF(TOPICS, init="nndsvda", random_state=0)
        return lambda: (model.fit_transform(matrix).argmax(axis=1), model.reconstruction_err_)
    model = LatentDirichletAllocation(TOPICS, random_state=0, n_jobs=jobs)
    return lambda: (model.fit_transform(matrix).argmax(axis=1), model.bound_)


def tomotopy(counts: Any, turn: Turn) -> Run:
    from tomotopy import LDAModel

    documents = [
        np.repeat(row.indices, row.data.astype(int)).astype(str).tolist() for row in counts
    ]

    def fit() -> tuple[Any, None]:
        model = LDAModel(k=TOPICS, alpha=1 / TOPICS, eta=1 / TOPICS, seed=0)
        for words in filter(None, documents):
            model.add_doc(words)
        model.train(200, workers=turn["threads"])
        topics = (document.get_topic_dist().argmax() for document in model.docs)
        return [next(topics) if words else -1 for words in documents], None

    return fit


PEERS = {
    "sentence-transformers": sentence_transformers,
    "BERTopic": bertopic,
    "umap-learn": umap_learn,
    "hdbscan": hdbscan,
    "fast_hdbscan": fast_hdbscan,
    "scikit-learn": scikit_learn,
    "tomotopy": tomotopy,
}


def read_input(path: Path) -> Any:
    given = json.loads(path.read_text())
    if isinstance(given, list):
        return given
    shape = (given["rows"], given["cols"])
    if "data" in given:
        return np.array(given["data"], np.float32).reshape(shape)
    return csr_matrix((given["values"], given["columns"], given["offsets"]), shape, np.float32)


def main() -> None:
    turn, outcome_file = json.loads(sys.argv[1]), Path(sys.argv[2])
    run = PEERS[turn["contestant"]](read_input(outcome_file.with_name(turn["input"])), turn)
    times = []
    for _ in range(turn["repeats"]):
        start = time.perf_counter()
        values, objective = run()
        times.append(time.perf_counter() - start)
    outcome = {"seconds": min(times), "values": np.ravel(values).tolist()}
    if objective is not None:
        outcome["objective"] = float(objective)
    outcome_file.write_text(json.dumps(outcome))


if __name__ == "__main__":
    main()
