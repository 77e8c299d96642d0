"""Reads labelled corpora from the folder that TOPICLAB_DATA names."""

import gzip
import json
import os
from pathlib import Path
from typing import Any

import numpy as np


def read_corpus(name: str) -> tuple[list[str], Any]:
    """The texts of NAME.jsonl.gz, and their labels numbered in sorted order."""
    with gzip.open(Path(os.environ["TOPICLAB_DATA"]) / f"{name}.jsonl.gz", "rt") as lines:
        records = [json.loads(line) for line in lines]
    labels = np.unique([record["label"] for record in records], return_inverse=True)[1]
    return [record["text"] for record in records], labels
