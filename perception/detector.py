"""An object detector from transformers: one with fixed classes, or one of the OWL family, which takes any names."""

from __future__ import annotations

import logging
import re
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

from PIL import Image
from pydantic import TypeAdapter

from ..base import InputError
from .answer_cache import AnswerCache, edition

LONGEST = 1333
FLOOR, MOST = 0.3, 100
"""The lowest score that counts as a find, and the most finds in one view."""
_OPEN_VOCABULARY = ("owlvit", "owlv2")
_RESNETS = {"resnet50": [3, 4, 6, 3], "resnet101": [3, 4, 23, 3]}
_log = logging.getLogger(__name__)


class Detection(NamedTuple):
    name: str
    score: float
    box: tuple[float, float, float, float]
    """In shares of the view."""


_DETECTIONS = TypeAdapter(list[Detection])


class Detector:
    """Loads its weights when it first meets a picture that is not in the cache. Threads may share it."""

    def __init__(self, name: str, names: Sequence[str]) -> None:
        self.name, self._names, self._lock = name, tuple(names), threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        self._queries: Any = None

    def detect(self, view: Image.Image, cache: AnswerCache) -> list[Detection]:
        def ask() -> list[Detection]:
            with self._lock:
                return self._detect(view, *(self._loaded or self._load()))

        key = (edition(self.name), self._names, FLOOR, view.size, view.tobytes())
        return cache.recall("detection", self.name, key, _DETECTIONS, ask)

    def _load(self) -> tuple[Any, Any]:
        import torch
        import transformers

        _log.info("Loading %s", self.name)
        hub: Any = transformers
        level, bars = hub.logging.get_verbosity(), hub.logging.is_progress_bar_enabled()
        hub.logging.set_verbosity_error()
        hub.logging.disable_progress_bar()
        try:
            config = hub.AutoConfig.from_pretrained(self.name, trust_remote_code=False)
            asks = config.model_type in _OPEN_VOCABULARY
            loader = hub.AutoModelForZeroShotObjectDetection if asks else hub.AutoModelForObjectDetection
            reader = (hub.AutoProcessor if asks else hub.AutoImageProcessor).from_pretrained(
                self.name, trust_remote_code=False
            )
            # Neither a repository's own code nor pickled weights are ever run.
            model, report = loader.from_pretrained(
                self.name,
                config=config,
                key_mapping=_without_timm(config, hub),
                use_safetensors=True,
                trust_remote_code=False,
                output_loading_info=True,
            )
            if missing := sorted(report["missing_keys"]):
                raise ValueError(f"its weights lack {missing[0]}")
        except Exception as error:  # The library passes on the errors of whatever it calls.
            problem = f"The detector {self.name} could not be loaded ({' '.join(str(error).split())[:300]})"
            fix = "Name an OWL or a fixed-class detector with safetensors weights: a folder, or a Hugging Face name."
            raise InputError(problem, fix) from None
        finally:
            hub.logging.set_verbosity(level)
            if bars:
                hub.logging.enable_progress_bar()
        self._loaded = model.to("cuda" if torch.cuda.is_available() else "cpu").eval(), reader
        return self._loaded

    def _detect(self, view: Image.Image, model: Any, reader: Any) -> list[Detection]:
        import torch

        with torch.inference_mode():
            inputs = reader(images=view, return_tensors="pt").to(model.device)
            if model.config.model_type in _OPEN_VOCABULARY:
                found = self._by_name(view, model, reader, inputs["pixel_values"])
            else:
                result = reader.post_process_object_detection(model(**inputs), FLOOR, [(1000, 1000)])[0]
                rows = zip(*(result[key].tolist() for key in ("labels", "scores", "boxes")), strict=True)
                found = [(model.config.id2label[label], score, [x / 1000 for x in box]) for label, score, box in rows]
        found = sorted((row for row in found if row[1] >= FLOOR and row[0] != "N/A"), key=lambda row: -row[1])
        return [Detection(name, round(score, 3), (a, b, c, d)) for name, score, (a, b, c, d) in found[:MOST]]

    def _by_name(self, view: Image.Image, model: Any, reader: Any, pixels: Any) -> list[tuple[str, float, list[float]]]:
        """The names are encoded once. The model's own forward pass would encode all of them for every view."""
        if self._queries is None:
            texts = [f"a photo of a {name}" for name in self._names]
            tokens = reader.tokenizer(texts, padding="max_length", truncation=True, return_tensors="pt")
            features = getattr(model, model.config.model_type).get_text_features(**tokens.to(model.device))
            self._queries = getattr(features, "pooler_output", features)[None]
        grid = model.image_embedder(pixels)[0]
        patches = grid.flatten(1, 2)
        logits, best = model.class_predictor(patches, self._queries)[0][0].max(-1)
        # OWLv2 pads the view to a square, on the right and below.
        across, down = (max(view.size) / side if model.config.model_type == "owlv2" else 1 for side in view.size)
        boxes = [
            [(x - w / 2) * across, (y - h / 2) * down, (x + w / 2) * across, (y + h / 2) * down]
            for x, y, w, h in model.box_predictor(patches, grid)[0].tolist()
        ]
        # Its usual cut-off is 0.1, which the root brings to FLOOR.
        scores = logits.sigmoid().sqrt().tolist()
        return list(zip((self._names[i] for i in best.tolist()), scores, boxes, strict=True))


def _without_timm(config: Any, hub: Any) -> dict[str, str] | None:
    """DETR's ResNet is named after timm, which needs torchvision. transformers has the same network, by other names."""
    depths = _RESNETS.get(getattr(getattr(config, "backbone_config", None), "backbone", ""))
    if depths is None or getattr(config, "dilation", False):
        return None
    stages = [f"stage{i}" for i in config.backbone_config.out_indices]
    config.backbone_config = hub.ResNetConfig(depths=depths, out_features=stages)
    names = {"conv1": "embedder.embedder.convolution", "bn1": "embedder.embedder.normalization"}
    parts = {"downsample.0": "shortcut.convolution", "downsample.1": "shortcut.normalization"}
    for i in range(3):
        parts |= {f"conv{i + 1}": f"layer.{i}.convolution", f"bn{i + 1}": f"layer.{i}.normalization"}
    for stage, depth in enumerate(depths):
        for block in range(depth):
            old, new = f"layer{stage + 1}.{block}", f"encoder.stages.{stage}.layers.{block}"
            names |= {f"{old}.{part}": f"{new}.{name}" for part, name in parts.items()}
    return {re.escape(f"conv_encoder.model.{old}."): f"conv_encoder.model.{new}." for old, new in names.items()}
