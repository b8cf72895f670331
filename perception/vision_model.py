"""Puts questions about a picture to a vision model, and says how sure each answer is."""

from __future__ import annotations

import base64
import io
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from PIL import Image, ImageDraw
from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, create_model

from ..llm import Model, ModelError, Reply
from ..scenegraph import NO, YES
from .answer_cache import AnswerCache, edition
from .boxes import Box

T = TypeVar("T")
Shares = tuple[float, float, float, float]

UNCLEAR = "unclear"
PLAINLY, PROBABLY = 0.95, 0.7
"""The confidence of a plain and of a hedged answer, from a server that gives no probabilities."""
LONGEST = 1024
MOST_POINTED, MOST_NAMED = 40, 8
"""Objects in one view. A model that is too small to point soon repeats itself."""
_TARGET = Box(620, 100, 900, 300)
_NAME = Annotated[str, Field(json_schema_extra={"pattern": "^[a-z][a-z -]{1,28}$"})]
_BOX = Annotated[list[float], Field(min_length=4, max_length=4)]
_CORNERS = "its box as [left, top, right, bottom], each from 0 to 1000 across the picture"


class VisualQuestion(NamedTuple):
    text: str
    options: tuple[str, ...] = (YES, NO)
    """Empty for a name."""


class VisualAnswer(NamedTuple):
    value: str
    confidence: float


class Capabilities(NamedTuple):
    """What a model does, found with one test picture."""

    boxes: str
    """How it writes a box: `shares`, `shares, top first` or `pixels`. Empty if its boxes are no use."""
    likelihoods: bool


class _Pointed(BaseModel):
    name: _NAME
    box: _BOX


class _Named(BaseModel):
    name: _NAME


_Listing = list[tuple[str, Shares | None]]
_CAPABILITIES, _ANSWERS, _LISTING = TypeAdapter(Capabilities), TypeAdapter(list[VisualAnswer]), TypeAdapter(_Listing)


class VisionModel:
    def __init__(self, model: Model, cache: AnswerCache) -> None:
        self.model, self.name, self._cache = model, model.name, cache
        self._identity = (model.where, edition(model.name.removeprefix("local:")))
        self._capabilities: Capabilities | None = None

    @property
    def capabilities(self) -> Capabilities:
        """Read it once before threads share the model."""
        if self._capabilities is None:
            card = Image.new("RGB", (512, 384), "white")
            target = Box(0, 0, *card.size).part(*(edge / 1000 for edge in _TARGET))
            ImageDraw.Draw(card).rectangle(target, "red")

            def read(reply: Reply[Any]) -> Capabilities:
                ways = ("shares", "shares, top first", "pixels")
                boxes = {way: Box(0, 0, *card.size).part(*_shares(reply.value.box, way, card.size)) for way in ways}
                fitting = (way for way, box in boxes.items() if box.overlap(target) > 0.5)
                return Capabilities(next(fitting, ""), "name" in reply.likelihoods)

            text = f"Give the name of the red shape in this picture, and {_CORNERS}, in JSON."
            self._capabilities = self._ask("habits", card, text, _Pointed, 80, _CAPABILITIES, read)
        return self._capabilities

    def objects(self, view: Image.Image, pointing: bool) -> _Listing:
        """Their names, and with `pointing`, their boxes in shares of the view."""
        item, most = (
            (_Pointed, MOST_POINTED if self.capabilities.boxes else MOST_NAMED) if pointing else (_Named, MOST_NAMED)
        )
        listed: Any = Annotated[list[item], Field(json_schema_extra={"maxItems": most})]  # type: ignore[valid-type]
        text = 'What objects are in this photo? Reply in JSON as {"objects": [{"name": ...}]}'
        if pointing:
            text = (
                "List every object, person and animal in this photo, and any robot arm. Include what is small, partly "
                f"hidden or uncertain, and list like objects one by one. Give each one's common name and {_CORNERS}, "
                "in JSON."
            )

        def read(reply: Reply[Any]) -> _Listing:
            way = self.capabilities.boxes or "shares"
            return [(o.name, _shares(o.box, way, view.size) if pointing else None) for o in reply.value.objects]

        schema = create_model("Objects", objects=(listed, ...))
        return self._ask("discovery", view, text, schema, 60 * most, _LISTING, read)

    def answers(self, stage: str, view: Image.Image, asks: Sequence[VisualQuestion]) -> list[VisualAnswer]:
        """In one call. The questions are the reply's keys, since a small model answers those and not a form."""
        hedging = not self.capabilities.likelihoods
        keys = {ask: " ".join(ask.text.replace('"', "").replace("\\", "").split()) for ask in asks}
        fields: Any = {f"a{i}": (_kind(ask, hedging), Field(alias=key)) for i, (ask, key) in enumerate(keys.items())}

        def read(reply: Reply[Any]) -> list[VisualAnswer]:
            said = {}
            for i, (ask, key) in enumerate(keys.items()):
                value = getattr(reply.value, f"a{i}")
                plain = value.removeprefix("probably ")
                stated = PLAINLY if hedging and ask.options and plain == value else PROBABLY
                confidence = stated if hedging else min(reply.likelihoods.get(key, (stated,)))
                said[ask] = VisualAnswer(plain, round(confidence, 3))
            return [said[ask] for ask in asks]

        text = "Answer each question about this photo, in JSON."
        if any(ask.options for ask in asks):
            text += f" Where the photo does not show it, say {UNCLEAR}."
        schema = create_model("Answers", **fields)
        return self._ask(stage, view, text, schema, 40 + 50 * len(keys), _ANSWERS, read)

    def _ask(
        self,
        stage: str,
        view: Image.Image,
        text: str,
        schema: type[BaseModel],
        room: int,
        shape: TypeAdapter[T],
        read: Callable[[Reply[Any]], T],
    ) -> T:
        jpeg = io.BytesIO()
        view.save(jpeg, "JPEG", quality=90)
        picture = {"url": "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()}
        content = [{"type": "image_url", "image_url": picture}, {"type": "text", "text": text}]

        def ask() -> T:
            messages = [{"role": "user", "content": content}]
            try:
                return read(self.model.ask(messages, schema, layer=stage, max_tokens=room, likelihoods=True))
            except ModelError as error:
                if error.kind == "request" and stage == "habits":
                    raise ModelError(error.kind, f"{error} Is it a vision model?", error.raw) from None
                raise

        key = (self._identity, text, schema.model_json_schema(), jpeg.getvalue())
        return self._cache.recall(stage, self.name, key, shape, ask)


def _kind(ask: VisualQuestion, hedging: bool) -> Any:
    if not ask.options:
        return _NAME
    options = (*ask.options, *(f"probably {option}" for option in ask.options if hedging), UNCLEAR)
    return Annotated[Literal[options], BeforeValidator(lambda value: _option(value, options))]


def _option(value: object, options: Sequence[str]) -> object:
    """A server that does not enforce the schema lets `Yes.` and `true` through."""
    text = (YES if value else NO) if isinstance(value, bool) else str(value).strip(" .").casefold()
    return next((option for option in options if option.casefold() == text), value)


def _shares(box: Sequence[float], way: str, size: tuple[int, int]) -> Shares:
    width, height = size if way == "pixels" else (1000, 1000)
    left, top, right, bottom = (box[1], box[0], box[3], box[2]) if way.endswith("top first") else box
    return _share(left / width), _share(top / height), _share(right / width), _share(bottom / height)


def _share(value: float) -> float:
    return min(value, 1) if value > 0 else 0
