"""Keeps the embeddings of a manual's passages on disk, by their content. Any trouble with a file counts as a miss."""

from __future__ import annotations

import contextlib
import hashlib
import json
import logging
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ...llm import Embedder, Vectors

FORMAT = 1
MAX_FILES = 512
_log = logging.getLogger(__name__)


def vectors_of(groups: Sequence[Sequence[str]], model: Embedder, folder: Path) -> Vectors:
    """A row for each text of each group. A group has one file, so a new manual leaves the others' alone."""
    import numpy as np

    return np.concatenate([model.embed([]), *(_group(texts, model, folder) for texts in groups if texts)])


def _group(texts: Sequence[str], model: Embedder, folder: Path) -> Vectors:
    import numpy as np

    path = folder / f"{hashlib.sha256(json.dumps([FORMAT, model.key, *texts]).encode()).hexdigest()[:32]}.vectors"
    with contextlib.suppress(OSError, ValueError):
        data = path.read_bytes()
        if hashlib.sha256(data[32:]).digest() == data[:32]:
            return np.frombuffer(data[32:], "<f4").reshape(len(texts), model.size)
    vectors = model.embed(texts)
    payload = vectors.astype("<f4").tobytes()
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.NamedTemporaryFile(dir=folder, suffix=".vectors", delete=False) as stream:
            stream.write(hashlib.sha256(payload).digest() + payload)
        os.replace(stream.name, path)
        for old in sorted(folder.glob("*.vectors"), key=os.path.getmtime)[:-MAX_FILES]:
            old.unlink(missing_ok=True)
    except OSError as error:
        _log.warning("could not keep the embeddings in %s: %s", folder, error)
    return vectors
