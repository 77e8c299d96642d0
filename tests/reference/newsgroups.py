"""Hashes of the course corpus as scikit-learn prepares it.

Usage: python tests/reference/newsgroups.py PATH/TO/20news-bydate.tar.gz
"""

import hashlib
import json
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import numpy as np
from sklearn.datasets import fetch_20newsgroups

GROUPS = ["comp.graphics", "rec.sport.hockey", "sci.space", "soc.religion.christian"]


def digest(texts: list[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


def main(archive: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        # scikit-learn deletes what it downloaded, so it gets a copy.
        copy = shutil.copy(archive, home)
        with patch("sklearn.datasets._twenty_newsgroups._fetch_remote", return_value=copy):
            data = fetch_20newsgroups(
                data_home=home,
                categories=GROUPS,
                random_state=0,
                remove=("headers", "footers", "quotes"),
            )
    rows = [row for row, text in enumerate(data.data) if len(text.split()) >= 20]
    texts = [data.data[row] for row in rows]
    labels = [data.target_names[data.target[row]] for row in rows]
    order = np.arange(1000)
    np.random.RandomState(7).shuffle(order)
    fixture = {
        "classSizes": dict(sorted(Counter(labels).items())),
        "texts": digest(texts),
        "labels": digest(labels),
        "first20Words": digest([" ".join(text.split()[:20]) for text in texts]),
        "shuffleOf1000AtSeed7": digest([str(index) for index in order]),
    }
    target = Path(__file__).parent.parent / "fixtures" / "newsgroups.json"
    target.write_text(json.dumps(fixture, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
