"""Writes tests/fixtures/encoder.json with sentence-transformers.

    python tests/reference/encoder.py [VECTORS.f32]

It reads the newsgroups that the build prepared. Given a path, it also writes every post's vector
there, for encoder-accuracy.ts.
"""

import base64
import gzip
import hashlib
import json
import sys
from pathlib import Path

from sentence_transformers import SentenceTransformer

# Model-written. The last is longer than the model reads.
SENTENCES = [
    "The goalkeeper stopped forty shots, and her team still lost in overtime.",
    "A probe sent back the first close pictures of the comet's nucleus.",
    "Rain.",
    "O café da estação fecha às três; Größe und Maß ändern sich.",
    "我喜欢机器学习。 오늘 날씨가 좋다.",
    "for (int i = 0; i < n; ++i) { total += x[i] * 0.5f; }",
    " ".join(f"Ferry {number} leaves the harbour before dawn." for number in range(60)),
]

# Where tokenizers are known to differ.
ODD_TEXTS = [
    "",
    " \t\r\n ",
    "ΟΔΟΣ ΣΟΦΙΑΣ οδός",
    "rare 𠀀𠀁ideographs 漢字かな",
    "e\u0301te\u0301 été İstanbul ǅ ﬁn",
    "a [SEP] b[MASK]c [sep] [UNK]",
    "zero\u200bwidth soft\u00adhyphen no\u00a0break wide\u3000space line\u2028end",
    "bell\x07 form\x0cfeed tab\x0bulate nul\x00l next\x85line \ufeffmark \ufffd",
    "more,offers don't e-mail $5.00 ~tilde~ «quoted» 3¾",
    "thumbs 👍🏽 up👍 ❤️",
    "x" * 100 + " " + "x" * 101,
    "constructor __proto__ toString",
]


def main() -> None:
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")

    def token_ids(text: str) -> str:
        ids = model.tokenizer(text, truncation=True, max_length=model.max_seq_length)["input_ids"]
        return " ".join(map(str, ids))

    (texts_file,) = Path("build/corpora/newsgroups").glob("texts-*")
    posts = json.loads(gzip.decompress(texts_file.read_bytes()))
    lines = "\n".join(sorted(token_ids(post) for post in posts))
    whole = model.tokenizer(posts, verbose=False)["input_ids"]
    fixture = {
        "sentences": SENTENCES,
        "halfFloats": base64.b64encode(model.encode(SENTENCES).astype("<f2").tobytes()).decode(),
        "tokenIds": [[text, token_ids(text)] for text in SENTENCES[:-1] + ODD_TEXTS],
        "newsgroups": {
            "sortedIdsSha256": hashlib.sha256(lines.encode()).hexdigest(),
            "truncated": sum(len(ids) > model.max_seq_length for ids in whole),
        },
    }
    Path("tests/fixtures/encoder.json").write_text(json.dumps(fixture, indent=2) + "\n")
    if len(sys.argv) > 1:
        model.encode(posts).astype("<f4").tofile(sys.argv[1])


if __name__ == "__main__":
    main()
