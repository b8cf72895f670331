"""Keeps the embeddings of a manual's passages in the cache, by their content."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path

from ...base import Cache
from ...llm import Embedder, Vectors

FORMAT = 1
MAX_FILES = 512


def vectors_of(groups: Sequence[Sequence[str]], model: Embedder, folder: Path) -> Vectors:
    """A row for each text of each group. A group has one file, so a new manual leaves the others' alone."""
    import numpy as np

    return np.concatenate([model.embed([]), *(_group(texts, model, folder) for texts in groups if texts)])


def _group(texts: Sequence[str], model: Embedder, folder: Path) -> Vectors:
    import numpy as np

    cache, key = Cache(folder, ".vectors", MAX_FILES), json.dumps([FORMAT, model.key, *texts]).encode()
    if (kept := cache.read(key)) is not None:
        with contextlib.suppress(ValueError):
            return np.frombuffer(kept, "<f4").reshape(len(texts), model.size)
    vectors = model.embed(texts)
    cache.write(key, vectors.astype("<f4").tobytes())
    return vectors
