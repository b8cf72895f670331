"""The COCO photos, their public boxes, and the models that the photo benchmarks use."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from planvet import Model
from planvet.perception.boxes import Box
from planvet.perception.entity_linking import EntityLinker, Meaning

VISION, DETECTOR = "local:HuggingFaceTB/SmolVLM-500M-Instruct", "facebook/detr-resnet-50"


class Labelled(NamedTuple):
    file: Path
    boxes: list[tuple[str, Box]]


def options(description: str | None, *flags: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--vision", default=VISION)
    parser.add_argument("--base-url", help="of a hosted vision model, whose key is in PLANVET_API_KEY")
    parser.add_argument("--detector", default=DETECTOR)
    parser.add_argument("--photos", type=int, help="take only the first so many")
    for flag in flags:
        parser.add_argument(flag, action="store_true")
    arguments = parser.parse_args()
    arguments.model = Model(arguments.vision, arguments.base_url)
    return arguments


def labelled(folder: Path) -> tuple[list[Labelled], list[str]]:
    """The photos, and the names of all categories that their labellers marked."""
    data = json.loads((folder / "photos" / "boxes.json").read_text("utf-8"))
    names = {category["id"]: category["name"] for category in data["categories"]}
    photos = []
    for image in sorted(data["images"], key=lambda image: image["file_name"]):
        marks = [mark for mark in data["annotations"] if mark["image_id"] == image["id"]]
        boxes = [(names[mark["category_id"]], _box(*mark["bbox"])) for mark in marks]
        photos.append(Labelled(folder / "photos" / image["file_name"], boxes))
    return photos, list(names.values())


def _box(x: float, y: float, width: float, height: float) -> Box:
    return Box(round(x), round(y), round(x + width), round(y + height))


def category(meaning: Meaning, categories: Sequence[str], linker: EntityLinker) -> str | None:
    """The category of what a thing was first taken for. A man is a person, and a wine bottle a bottle."""
    lineage = linker.vocabulary.ancestors(meaning.classes[0]) if meaning.classes else ()
    known = {name: found for name in categories if (found := linker.meaning(name))}
    named = (name for name, found in known.items() if found.word == meaning.word)
    below = (name for kind in lineage for name, found in known.items() if found.classes[:1] == (kind,))
    return next(named, None) or next(below, None)
