"""Reads the label on a bottle or a packet, since bleach and water look alike."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from ..axioms import in_range, terms
from ..llm import read_words
from ..ontology import INDIVIDUAL
from .entity_linking import EntityLinker, Meaning
from .observed_objects import LABEL, Estimate, ObservedObject
from .photo import Photo

INSTALL = "Install Tesseract (Debian: apt install tesseract-ocr)."
LEGIBLE_SIDE, READ_AT = 48, 700
LEGIBLE, LARGEST = 0.6, 0.7
"""The confidence from which a word counts, and the share of the tallest print from which it is in the title."""


class LabelWord(NamedTuple):
    text: str
    confidence: float
    height: int


def has_label(thing: ObservedObject, linker: EntityLinker) -> bool:
    legible = not thing.rough and min(thing.box.width, thing.box.height) >= LEGIBLE_SIDE
    return legible and bool(linker.observability.look_alikes(linker.observability.possible(thing.meaning.classes)))


def read_label(thing: ObservedObject, photo: Photo, linker: EntityLinker, sure: float) -> None:
    """It settles the product only if the largest print is the product's name and nothing else.

    `cleansing milk` is not milk, and `no bleach` is not bleach. Any other name on the label only goes first among
    the options.
    """
    words = _best_reading(photo.view(thing.box, 2 * READ_AT))
    if not (legible := [word for word in words if word.confidence >= LEGIBLE]):
        return
    tallest = max(word.height for word in legible)
    title = [word for word in words if word.height >= LARGEST * tallest]
    confidence = round(min(word.confidence for word in title), 3)
    text = " ".join(word.text for word in legible)[:200]
    thing.note(LABEL, Estimate(text, confidence, thing.box, thing.frame, "Tesseract"))
    names = " ".join(word.text for word in title).casefold()
    family = set(linker.observability.look_alikes(linker.observability.kinds_below(terms.PHYSICAL_OBJECT)))
    mentioned = list(dict.fromkeys(_products([word.text for word in legible], family, linker)))
    product = next((iri for iri in linker.named(names) if iri in family), None) or _liquid(names, linker)
    general = product is not None and len(linker.observability.kinds_below(product)) > 1
    disputed = any(linker.disputes(meaning, [product or ""]) for meaning in thing.meanings)
    if product and confidence >= sure and not (general or disputed) and set(mentioned) <= {product}:
        thing.product = product
    else:
        thing.rivals[:0] = [Meaning(linker.word(iri), (iri,), False) for iri in mentioned]


def _liquid(name: str, linker: EntityLinker) -> str | None:
    liquids = in_range(terms.HOLDS_LIQUID, linker.vocabulary)
    found = (*linker.vocabulary.find(INDIVIDUAL, name, liquids), *linker.named(name))
    return next((iri for iri in found if iri in liquids), None)


def _products(words: Sequence[str], family: set[str], linker: EntityLinker) -> Iterator[str]:
    """The longest name at each place."""
    at = 0
    while at < len(words):
        for length in (3, 2, 1):
            if found := [iri for iri in linker.named(" ".join(words[at : at + length]).casefold()) if iri in family]:
                yield found[0]
                break
        at += length


def _best_reading(view: Image.Image) -> list[LabelWord]:
    """Print may be light on dark, and a bottle may lie on its side."""
    scale = max(READ_AT / max(view.size), 1)
    grey = ImageOps.autocontrast(view.convert("L").resize((round(view.width * scale), round(view.height * scale))))
    tries = [grey, ImageOps.invert(grey)]
    best: list[LabelWord] = []
    for turn in (0, 90, 270):
        readings = [_words(picture.rotate(turn, expand=True)) for picture in tries]
        best = max([best, *readings], key=_weight)
        if any(word.confidence >= 0.85 and len(word.text) > 3 for word in best):
            break
    return best


def _weight(words: Sequence[LabelWord]) -> float:
    return sum(len(word.text) * word.confidence for word in words if word.confidence >= LEGIBLE)


def _words(picture: Image.Image) -> list[LabelWord]:
    options = ("--psm", "11", "--dpi", "150", "-c", "thresholding_method=2")
    return [
        LabelWord(text, word.confidence / 100, int(word.bottom - word.top))
        for word in read_words(picture, *options, fix=INSTALL)
        if len(text := " ".join(re.findall(r"[^\W\d_]+", word.text))) > 1
    ]
