"""Has a vision model read the labels that Tesseract could not, on the controls that are tied."""

from __future__ import annotations

import base64
import io
import logging
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel, Field

from ...llm import Model, ModelError
from ..devices.controls import Control
from .labels import REACH, Label, named_exactly
from .plane import Area
from .shapes import Shape
from .view import View

MOST, SCALE = 4, 5000
_ASK = "Copy the word that is printed next to the button or knob in this picture, in JSON. If there is none, say none."
_log = logging.getLogger(__name__)


class _Printed(BaseModel):
    word: str = Field(json_schema_extra={"pattern": "^[A-Za-z0-9 /-]{1,24}$"})


def read_again(view: View, tied: Sequence[Shape], controls: Sequence[Control], model: Model) -> View:
    """The model is not told what is sought, so it cannot oblige. Its readings face the same checks as any other."""
    if len(tied) > MOST:
        return view
    labels = list(view.labels)
    for shape in tied:
        png = io.BytesIO()
        view.plane.picture(Area.around(shape.face.corners, REACH), SCALE).save(png, "PNG")
        picture = {"url": "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()}
        content = [{"type": "image_url", "image_url": picture}, {"type": "text", "text": _ASK}]
        try:
            word = model.ask(
                [{"role": "user", "content": content}], _Printed, layer="grounding", max_tokens=40
            ).value.word
        except ModelError as error:
            _log.warning("The tie stays a question: %s", error)
            return view
        if word.strip().casefold() not in ("", "none"):
            names = named_exactly(word, controls)
            labels.append(Label(word, names, bool(names), (shape,)))
    return replace(view, labels=labels)
