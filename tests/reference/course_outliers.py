"""Writes tests/fixtures/course-outliers.json: BERTopic places the outliers of the lessons' model.

Run it again when the course's seed changes, or the bits of the encoder or of UMAP.
"""

import json
import subprocess
from pathlib import Path

import numpy as np
from bertopic import BERTopic
from bertopic.backend import BaseEmbedder
from bertopic.cluster import BaseCluster
from bertopic.dimensionality import BaseDimensionalityReduction
from corpus_files import read_corpus
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import homogeneity_score

here = Path(__file__).parent
ours = json.loads(subprocess.check_output(["npx", "tsx", here / "course-model.ts"]))
texts, classes = read_corpus("newsgroups-4")
embeddings = np.reshape(ours["embeddings"], (len(texts), -1))
model = BERTopic(
    embedding_model=BaseEmbedder(),
    umap_model=BaseDimensionalityReduction(),
    hdbscan_model=BaseCluster(),
    vectorizer_model=CountVectorizer(stop_words="english", token_pattern=r"(?u)\b[a-zA-Z]{3,}\b"),
).fit(texts, embeddings, y=ours["topics"])
homogeneity = {
    way: homogeneity_score(
        classes, model.reduce_outliers(texts, model.topics_, strategy=way, embeddings=embeddings)
    )
    for way in ["distributions", "c-tf-idf", "embeddings"]
}
(here.parent / "fixtures" / "course-outliers.json").write_text(
    json.dumps(homogeneity, indent=2) + "\n"
)
