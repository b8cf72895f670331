"""Turns texts into vectors with a small sentence model, on the CPU and without torch."""

from __future__ import annotations

import hashlib
import json
import logging
import os
import re
import threading
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ..base import InputError, install_line

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Vectors: TypeAlias = "NDArray[np.float32]"

DEFAULT = "Xenova/all-MiniLM-L6-v2"
VARIABLE = "PLANVET_EMBEDDINGS"
PACKAGES = ("numpy", "onnxruntime", "tokenizers", "huggingface_hub")
INSTALL = install_line("manuals")
MAX_TOKENS = 256
BATCH = 16
# Full precision: a quantised model scales by its batch, so a text's vector would depend on its neighbours.
_WEIGHTS = ("onnx/model.onnx", "model.onnx")
_CHOOSE = f"Set {VARIABLE} to a Hugging Face name or a folder with tokenizer.json and model.onnx, or to `none`."

_log = logging.getLogger(__name__)
_lock = threading.Lock()
_shared: dict[str, Embedder | None] = {}


class Embedder:
    def __init__(self, name: str = DEFAULT) -> None:
        if missing := [package for package in PACKAGES if find_spec(package) is None]:
            raise InputError(f"Embeddings need the extra `manuals` (missing: {', '.join(missing)})", INSTALL)
        import onnxruntime
        import tokenizers

        self.name = name
        folder, weights = _files(name)
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        if (threads := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
            options.intra_op_num_threads = int(threads)
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._tokenizer.enable_truncation(MAX_TOKENS)
            self._tokenizer.no_padding()
            self._session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
            pooling = folder / "1_Pooling" / "config.json"
            self._first = pooling.is_file() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token") is True
            probe = self._batch([self._tokenizer.encode("Keep the door closed.").ids])
        except Exception as error:  # Both libraries raise plain exceptions.
            raise InputError(f"{name} cannot be loaded as a sentence model: {error}", _CHOOSE) from error
        self.size: int = probe.shape[1]
        status = weights.stat()
        self.key = hashlib.sha256(f"{weights.resolve()} {status.st_size} {status.st_mtime_ns}".encode()).hexdigest()
        """Changes with the weights, so stored vectors can be filed under it."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A row of length 1 for each text, so that a dot product is a cosine."""
        import numpy as np

        # A lone surrogate, which a command line can hold, would stop the tokenizer.
        ids = [self._tokenizer.encode(text[: MAX_TOKENS * 16].encode(errors="replace").decode()).ids for text in texts]
        rows = np.zeros((len(ids), self.size), np.float32)
        order = sorted(range(len(ids)), key=lambda i: len(ids[i]))
        for at in range(0, len(order), BATCH):
            chosen = order[at : at + BATCH]
            rows[chosen] = self._batch([ids[i] for i in chosen])
        return rows

    def _batch(self, ids: Sequence[Sequence[int]]) -> Vectors:
        import numpy as np

        tokens = np.zeros((len(ids), max(1, *map(len, ids))), np.int64)
        mask = np.zeros_like(tokens)
        for i, row in enumerate(ids):
            tokens[i, : len(row)], mask[i, : len(row)] = row, 1
        given = {"input_ids": tokens, "attention_mask": mask, "token_type_ids": np.zeros_like(tokens)}
        output = self._session.run(None, {wanted.name: given[wanted.name] for wanted in self._session.get_inputs()})[0]
        if output.ndim == 3:
            output = output[:, 0] if self._first else (output * mask[:, :, None].astype(np.float32)).sum(axis=1)
        return np.asarray(output / np.maximum(np.linalg.norm(output, axis=1, keepdims=True), 1e-12), np.float32)


def embedder() -> Embedder | None:
    """The model that PLANVET_EMBEDDINGS names, loaded once. Where there is none, callers go by words alone."""
    name = os.environ.get(VARIABLE, "").strip() or DEFAULT
    if name.casefold() == "none":
        return None
    with _lock:
        if name not in _shared:
            try:
                _shared[name] = Embedder(name)
            except InputError as error:
                _log.warning("going on without embeddings, by words alone: %s", error)
                _shared[name] = None
        return _shared[name]


def _files(name: str) -> tuple[Path, Path]:
    """The model's folder and its weights. The network is used only if the model is not on this machine."""
    local = Path(name).expanduser()
    if os.path.isdir(local):
        if weights := _weights_in(local):
            return local, weights
        raise InputError(f"{name} lacks tokenizer.json or model.onnx", _CHOOSE)
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", name, re.A):
        raise InputError(f"{name} is neither a folder nor a Hugging Face name", _CHOOSE)
    import huggingface_hub as hub
    from huggingface_hub.errors import EntryNotFoundError

    try:
        cached = hub.try_to_load_from_cache(name, "tokenizer.json")
        if isinstance(cached, str) and (weights := _weights_in(Path(cached).parent)):
            return Path(cached).parent, weights
        _log.info("downloading the sentence model %s", name)
        folder = Path(hub.hf_hub_download(name, "tokenizer.json")).parent
        for file in ("1_Pooling/config.json", *_WEIGHTS):
            try:
                hub.hf_hub_download(name, file)
            except EntryNotFoundError:
                continue
            if weights := _weights_in(folder):
                return folder, weights
    except Exception as error:  # The hub passes on the errors of its HTTP client, which has changed between versions.
        raise InputError(f"{name} could not be downloaded ({type(error).__name__})", _CHOOSE) from error
    raise InputError(f"{name} has no ONNX weights that could be downloaded", _CHOOSE)


def _weights_in(folder: Path) -> Path | None:
    found = (folder / name for name in _WEIGHTS if (folder / name).is_file())
    return next(found, None) if (folder / "tokenizer.json").is_file() else None
