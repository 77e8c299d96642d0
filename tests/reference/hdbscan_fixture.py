"""Writes tests/fixtures/hdbscan.json: what the hdbscan package finds in seeded points."""

import json
from pathlib import Path
from typing import Any

import hdbscan
import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import make_blobs, make_moons
from sklearn.metrics import adjusted_rand_score

CASES: list[tuple[str, dict[str, Any]]] = [
    ("blobs", {}),
    ("blobs", {"min_cluster_size": 15, "min_samples": 4}),
    ("blobs", {"min_cluster_size": 10, "metric": "manhattan"}),
    ("blobs", {"min_cluster_size": 12, "cluster_selection_method": "leaf"}),
    ("moons", {"min_cluster_size": 8}),
    ("moons", {"cluster_selection_method": "leaf", "cluster_selection_epsilon": 0.15}),
    ("wide", {"min_cluster_size": 6}),
    ("one", {"min_cluster_size": 10, "allow_single_cluster": True}),
    ("one", {"allow_single_cluster": True, "cluster_selection_epsilon": 0.6}),
]


def make_clouds() -> dict[str, NDArray[np.float64]]:
    random = np.random.default_rng(0)
    blobs, _ = make_blobs(270, 5, centers=6, cluster_std=np.linspace(0.5, 1.8, 6), random_state=1)
    clouds = {
        "blobs": np.vstack([blobs, random.uniform(-10, 10, (30, 5))]),
        "moons": np.vstack(
            [make_moons(220, noise=0.05, random_state=2)[0], random.uniform(-1.5, 2.5, (20, 2))]
        ),
        "wide": make_blobs(60, 70, centers=3, random_state=3)[0],
        "one": random.normal(size=(100, 2)),
    }
    return {name: points.round(3) for name, points in clouds.items()}


def fit(points: NDArray[Any], options: dict[str, Any]) -> hdbscan.HDBSCAN:
    """The exact algorithm, on the values that 32-bit floats hold."""
    model = hdbscan.HDBSCAN(approx_min_span_tree=False, core_dist_n_jobs=1, **options)
    return model.fit(points.astype(np.float32).astype(np.float64))


def scores_of(model: hdbscan.HDBSCAN, with_membership: bool) -> NDArray[Any]:
    """For each row: its strength, its outlier score, and its memberships from the largest down."""
    columns = [model.probabilities_, model.outlier_scores_]
    if with_membership:
        model.generate_prediction_data()
        vectors = np.sort(hdbscan.all_points_membership_vectors(model))[:, ::-1]
        # The total of a noise row depends on how the clusters happen to be numbered.
        noise = model.labels_ == -1
        vectors[noise] /= vectors[noise].sum(axis=1, keepdims=True)
        columns.append(vectors)
    return np.column_stack(columns)


def describe(cloud: str, points: NDArray[Any], options: dict[str, Any]) -> dict[str, Any]:
    with_membership = options.get("min_cluster_size") in (8, 15)
    model = fit(points, options)
    scores = scores_of(model, with_membership)
    steady = np.ones(len(points), dtype=bool)
    agreements = []
    for seed in range(40):
        order = np.random.default_rng(seed).permutation(len(points))
        other = fit(points[order], options)
        agreements.append(adjusted_rand_score(model.labels_[order], other.labels_))
        steady[order] &= np.isclose(scores[order], scores_of(other, with_membership)).all(axis=1)
    return {
        "cloud": cloud,
        "options": options,
        "selfAgreement": min(agreements),
        "labels": model.labels_.tolist(),
        # A row whose scores change with the order of the rows has none to compare with.
        "scores": [
            row.round(4).tolist() if ok else [] for row, ok in zip(scores, steady, strict=True)
        ],
    }


if __name__ == "__main__":
    clouds = make_clouds()
    fixture = {
        "clouds": {name: points.tolist() for name, points in clouds.items()},
        "cases": [describe(cloud, clouds[cloud], options) for cloud, options in CASES],
    }
    path = Path(__file__).parents[1] / "fixtures" / "hdbscan.json"
    path.write_text(json.dumps(fixture, separators=(",", ":")) + "\n")
