"""Compares the built engine with exact hdbscan on coordinates that UMAP gave.

python tests/reference/hdbscan_on_umap.py COORDINATES.npy ...
"""

import json
import subprocess
import sys
from typing import Any

import numpy as np
from hdbscan_fixture import fit
from numpy.typing import NDArray
from sklearn.metrics import adjusted_rand_score

SIZES = [5, 10, 15, 25, 50]
BOUND = 0.99
ENGINE = """
const { json } = await import("node:stream/consumers");
const { createEngine } = await import("topiclab");
const { rows, sizes } = await json(process.stdin);
const matrix = { rows: rows.length, cols: rows[0].length, data: Float32Array.from(rows.flat()) };
const engine = await createEngine();
const runs = sizes.map((minClusterSize) => engine.hdbscan(matrix, { minClusterSize }));
console.log(JSON.stringify((await Promise.all(runs)).map(({ labels }) => [...labels])));
await engine.close();
"""


def shuffled_labels(points: NDArray[Any], options: dict[str, Any], seed: int) -> NDArray[Any]:
    order = np.random.default_rng(seed).permutation(len(points))
    labels: NDArray[Any] = fit(points[order], options).labels_[np.argsort(order)]
    return labels


def our_labels(points: NDArray[Any]) -> list[list[int]]:
    request = json.dumps({"rows": points.tolist(), "sizes": SIZES})
    command = ["node", "--eval", f"(async () => {{{ENGINE}}})()"]
    labels: list[list[int]] = json.loads(subprocess.check_output(command, input=request, text=True))
    return labels


def main(paths: list[str]) -> None:
    scores = []
    for path in paths:
        points = np.load(path)
        for size, ours in zip(SIZES, our_labels(points), strict=True):
            options = {"min_cluster_size": size}
            theirs = fit(points, options).labels_
            shuffled = (shuffled_labels(points, options, order) for order in range(20))
            itself = min(adjusted_rand_score(theirs, labels) for labels in shuffled)
            scores.append((itself, adjusted_rand_score(theirs, ours)))
            print(f"{path}, size {size}: with itself {itself:.4f}, with ours {scores[-1][1]:.4f}")
    steady = [ours for itself, ours in scores if itself >= BOUND]
    print(
        f"{len(steady)} of {len(scores)} runs agree with themselves; lowest ARI {min(steady):.4f}"
    )
    sys.exit(min(steady) < BOUND)


if __name__ == "__main__":
    main(sys.argv[1:])
