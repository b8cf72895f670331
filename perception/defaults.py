"""The models that perception uses when none is named, and whether this installation can run them."""

from __future__ import annotations

import logging
from collections.abc import Sequence

from ..base import InputError, require
from ..llm import model_names as local

# All are Apache-2.0 and ungated, and run on a CPU without torchvision. OWLv2 looks for every class of the ontology,
# where DETR knows 80. Each second name is small, and stands in where a mirror lacks the first.
VISION = ("HuggingFaceTB/SmolVLM-Instruct", "HuggingFaceTB/SmolVLM-500M-Instruct")
DETECTOR = ("google/owlv2-base-patch16-ensemble", "facebook/detr-resnet-50")
MODES = ("cascade", "detector")
SURE = 0.9
PACKAGES = ("PIL", "pi_heif", "numpy")
_log = logging.getLogger(__name__)


def vision_model() -> str:
    require((*PACKAGES, *local.PACKAGES), "The local vision model", "photos,local")
    return "local:" + first_available(VISION, "--vision local:NAME")


def first_available(names: Sequence[str], option: str) -> str:
    import huggingface_hub as hub

    for name in names:
        try:
            if not isinstance(hub.try_to_load_from_cache(name, "config.json"), str):
                hub.hf_hub_download(name, "config.json")
        except Exception as error:  # The hub passes on the errors of its HTTP client.
            _log.debug("%s cannot be downloaded: %r", name, error)
            continue
        if name != names[0]:
            _log.warning("%s cannot be downloaded, so the weaker %s stands in.", names[0], name)
        return name
    fix = f"Connect to Hugging Face once, or name a model or a folder with {option}."
    raise InputError(f"Neither {' nor '.join(names)} could be downloaded", fix)
