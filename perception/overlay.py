"""The photo with its boxes, and beside it what is known of each object and what is not."""

from __future__ import annotations

import io
import textwrap
from pathlib import PurePath
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from ..base import InputError
from ..scenegraph import Scene
from .boxes import Box
from .captions import DOUBTFUL, SURE, caption
from .photo import Photo

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
LONGEST, COLUMN, LINE = 1280, 400, 19


def format_of(file: str) -> str:
    if (suffix := PurePath(file).suffix.lower()) not in FORMATS:
        raise InputError("a picture cannot be written in this format", "End its name in .png, .jpg or .webp.", file)
    return FORMATS[suffix]


def overlay(scene: Scene, photo: Photo, frame: int, format: str) -> bytes:
    scale = LONGEST / max(photo.image.size)
    view = photo.image.resize((max(round(photo.box.width * scale), 1), max(round(photo.box.height * scale), 1)))
    font, draw = ImageFont.load_default(15), ImageDraw.Draw(view)
    typed = {s.object: s for s in scene.sightings if s.frame == frame and s.attribute.startswith("type")}
    lines: list[list[tuple[str, str]]] = [[("Green is sure, and dashed orange is in doubt.", "#444")]]
    tags = []
    for thing in scene.objects:
        if sighting := typed.get(thing.id):
            said = caption(thing, scene)
            colour = DOUBTFUL if said.doubtful else SURE
            boxed = sighting.attribute == "type"
            if boxed:
                box = Box(*(round(edge * scale) for edge in sighting.box))
                _outline(draw, box, colour, said.doubtful)
                tags.append((box, said.title, colour))
            details = [("" if boxed else "named, and not located"), ", ".join(said.known)]
            details.append(f"not known: {', '.join(said.open)}" if said.open else "")
            wrapped = [(f"    {line}", "#444") for detail in details for line in textwrap.wrap(detail, 50)]
            lines.append([(said.title, colour), *wrapped])
    taken: list[Box] = []
    for box, title, colour in sorted(tags, key=lambda tag: tag[0].area):
        taken.append(tag := _free_spot(box, round(font.getlength(title)) + 8, taken, Box(0, 0, *view.size)))
        draw.rectangle(tag, colour)
        draw.text((tag.left + 4, tag.top + 1), title, "white", font)
    picture = io.BytesIO()
    _with_legend(view, lines, font).save(picture, format)
    return picture.getvalue()


def _outline(draw: ImageDraw.ImageDraw, box: Box, colour: str, dashed: bool) -> None:
    draw.rectangle(box, outline="white" if dashed else colour, width=2 if dashed else 3)
    for at in range(0, max(box.width, box.height) if dashed else 0, 14):
        for y in (box.top, box.bottom - 1) if at < box.width else ():
            draw.line((box.left + at, y, min(box.left + at + 9, box.right), y), colour, 3)
        for x in (box.left, box.right - 1) if at < box.height else ():
            draw.line((x, box.top + at, x, min(box.top + at + 9, box.bottom)), colour, 3)


def _free_spot(box: Box, width: int, taken: list[Box], whole: Box) -> Box:
    left = max(min(box.left, whole.right - width), 0)
    tops = (box.top - LINE, box.bottom, box.top, box.top - 2 * LINE, box.bottom + LINE, box.top - 3 * LINE)
    spots = [Box(left, y, left + width, y + LINE) for top in tops for y in [min(max(top, 0), whole.bottom - LINE)]]
    return min(spots, key=lambda spot: sum(spot.shared(other).area for other in taken))


def _with_legend(view: Image.Image, entries: list[list[tuple[str, str]]], font: Any) -> Image.Image:
    height = max(view.height, 600)
    placed, x, y = [], view.width + 14, 10
    for entry in entries:
        if y + len(entry) * LINE > height:
            x, y = x + COLUMN, 10
        placed += [((x, y + i * LINE), text, colour) for i, (text, colour) in enumerate(entry)]
        y += len(entry) * LINE + 6
    canvas = Image.new("RGB", (x + COLUMN, height), "white")
    canvas.paste(view)
    for at, text, colour in placed:
        ImageDraw.Draw(canvas).text(at, text, colour, font)
    return canvas
