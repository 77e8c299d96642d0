"""Runs the cells' scripts unchanged, in one process. cell-python.ts collects them and calls this.

Two things are arranged around them to save time: scikit-learn reads the newsgroups from a local
archive, and the encoder's vectors are kept on disk from one script to the next.
"""

import contextlib
import hashlib
import io
import os
import runpy
import shutil
import sys
import traceback
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from sentence_transformers import SentenceTransformer

ENCODE = SentenceTransformer.encode


def encode_once(encoder: Any, texts: Any, **options: Any) -> Any:
    if options.get("output_value") or len(texts) < 100:
        return ENCODE(encoder, texts, **options)
    key = repr((encoder.tokenizer.name_or_path, list(texts), sorted(options.items())))
    file = Path(f"vectors-{hashlib.sha256(key.encode()).hexdigest()[:16]}.npy")
    if not file.exists():
        np.save(file, ENCODE(encoder, texts, **options))
    return np.load(file)


def runs(script: Path) -> bool:
    """Whether the script ends without an error, having printed something."""
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output):
            runpy.run_path(str(script), run_name="__main__")
    except Exception:
        traceback.print_exc()
        return False
    finally:
        print(f"== {script.name}\n{output.getvalue()[:1500]}", flush=True)
    return bool(output.getvalue().strip())


def main(archive: Path, scripts: list[Path]) -> None:
    os.chdir(scripts[0].parent)
    os.environ["SCIKIT_LEARN_DATA"] = str(Path.cwd() / "scikit-learn")
    # scikit-learn deletes what it downloaded, so it gets a copy.
    with (
        patch(
            "sklearn.datasets._twenty_newsgroups._fetch_remote",
            side_effect=lambda *_, **__: shutil.copy(archive, Path.cwd()),
        ),
        patch.object(SentenceTransformer, "encode", encode_once),
    ):
        failed = [script.name for script in scripts if not runs(script)]
    print(f"{len(scripts) - len(failed)} of {len(scripts)} scripts ran.")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]])
