"""Turns the messages of a request into a model's tokens, and their pictures into its pixels."""

from __future__ import annotations

import base64
import io
import re
from typing import Any, NamedTuple

import jinja2
import transformers

from .chat_request import ChatRequest, ImagePart, Rejected, Turn

MAX_PICTURES, MAX_PIXELS = 8, 16_000_000
_DATA_URL = re.compile(r"data:image/[\w.+-]+;base64,")


class Prompt(NamedTuple):
    tokens: list[int]
    pixels: dict[str, Any]
    """What the model takes beside the tokens. Empty without pictures."""


def _processor(source: str) -> Any:
    """None for a model that reads only text, or that can do so where its processor cannot be loaded."""
    kind = type(transformers.AutoConfig.from_pretrained(source, trust_remote_code=False))
    if kind not in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING:
        return None
    loader: Any = transformers.AutoProcessor
    try:
        return loader.from_pretrained(source, trust_remote_code=False)
    except (ImportError, OSError, ValueError):
        if kind in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
            return None
        raise


class Prompter:
    def __init__(self, source: str) -> None:
        processor = _processor(source)
        self.seeing = processor is not None
        self._reader: Any = processor or transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
        self.tokenizer: Any = processor.tokenizer if processor else self._reader
        if not self._reader.chat_template:
            raise Rejected("it has no chat template, so it is not an instruction-tuned model")
        # Some processors cut a picture into 17 views. Perception makes its own tiles and crops.
        if hasattr(getattr(self._reader, "image_processor", None), "do_image_splitting"):
            self._reader.image_processor.do_image_splitting = False
        controls = [token.content for token in self.tokenizer.added_tokens_decoder.values() if token.special]
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")

    def prompt(self, request: ChatRequest) -> Prompt:
        pictures = [part for turn in request.messages for part in turn.parts if isinstance(part, ImagePart)]
        if pictures and not self.seeing:
            raise Rejected("this model reads only text. Name a vision model")
        if len(pictures) > MAX_PICTURES:
            raise Rejected(f"a request may hold {MAX_PICTURES} pictures")
        turns = [{"role": turn.role, "content": self._content(turn)} for turn in request.messages]
        try:
            text = self._reader.apply_chat_template(
                turns, tokenize=False, add_generation_prompt=True, enable_thinking=False
            )
        except jinja2.TemplateError as error:
            raise Rejected(str(error)) from None
        if not pictures:
            return Prompt(list(self.tokenizer.encode(text, add_special_tokens=False)), {})
        images = [[_decoded(picture.image_url.url) for picture in pictures]]
        inputs = dict(self._reader(text=[text], images=images, add_special_tokens=False, return_tensors="pt"))
        inputs.pop("attention_mask", None)
        return Prompt(inputs.pop("input_ids")[0].tolist(), inputs)

    def _content(self, turn: Turn) -> str | list[dict[str, str]]:
        if not self.seeing:
            return self._plain("\n\n".join(part.text for part in turn.parts if not isinstance(part, ImagePart)))
        return [
            {"type": "image"} if isinstance(part, ImagePart) else {"type": "text", "text": self._plain(part.text)}
            for part in turn.parts
        ]

    def _plain(self, text: str) -> str:
        """A control token spelt out in a user's text must not end the turn, so a zero-width space breaks it up."""
        return self._controls.sub(lambda m: f"{m[0][0]}\u200b{m[0][1:]}", text)


def _decoded(url: str) -> Any:
    from PIL import Image

    if not (start := _DATA_URL.match(url)):
        raise Rejected("a picture must be a base64 data URL: this server fetches nothing")
    try:
        image = Image.open(io.BytesIO(base64.b64decode(url[start.end() :])), formats=("JPEG", "PNG", "WEBP"))
        if image.width * image.height > MAX_PIXELS:
            raise Rejected(f"a picture may have {MAX_PIXELS:,} pixels")
        return image.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Rejected("a picture is not a whole JPEG, PNG or WebP file") from None
