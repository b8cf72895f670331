"""Reads a photo as a person sees it: upright, opaque and in colour."""

from __future__ import annotations

import hashlib
import io
import os
import warnings
from dataclasses import dataclass
from typing import TypeAlias

import pi_heif
from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from ..base import InputError, read_bytes
from ..scenegraph import Frame
from .boxes import Box

Source: TypeAlias = "str | os.PathLike[str] | bytes | Image.Image"

FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "TIFF", "BMP", "GIF", "PPM")
MAX_BYTES, MAX_PIXELS, MIN_SIDE = 256 * 2**20, 120_000_000, 32
BLANK = 2.5
"""The spread of grey levels, out of 255, below which a small copy of the photo shows nothing."""
_SAVE_AGAIN = "Copy or save it again, as JPEG, PNG, HEIC, WebP or TIFF."

pi_heif.register_heif_opener()


@dataclass(frozen=True, eq=False)
class Photo:
    image: Image.Image
    frame: Frame

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.image.size)

    def view(self, box: Box, longest: int) -> Image.Image:
        """That part of it, scaled down until no side is longer."""
        scale = min(longest / max(box.width, box.height), 1)
        size = (max(round(box.width * scale), 1), max(round(box.height * scale), 1))
        return self.image.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=2)


def load_photo(source: Source, number: int = 1) -> Photo:
    if isinstance(source, Image.Image | bytes):
        name, given = f"photo {number}", source
    elif isinstance(source, str | os.PathLike):
        name, given = os.fspath(source), read_bytes(source, MAX_BYTES)
    else:
        raise InputError(f"photo {number} is a {type(source).__name__}", "Give a path, bytes or a Pillow image.")
    image = _decoded(given, name)
    if max(ImageStat.Stat(image.resize((64, 64), Image.Resampling.BOX)).stddev) < BLANK:
        raise InputError("the photo is blank", "Check the camera, its lens cap and the light.", name)
    digest = hashlib.sha256(given if isinstance(given, bytes) else image.tobytes()).hexdigest()
    return Photo(image, Frame(os.path.basename(name), *image.size, digest))


def _decoded(given: bytes | Image.Image, name: str) -> Image.Image:
    too_large = InputError(f"the photo has more than the limit of {MAX_PIXELS:,} pixels", "Scale it down.", name)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(given), formats=FORMATS) if isinstance(given, bytes) else given
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if min(image.size) < MIN_SIDE:
                problem = f"the photo is only {image.width} by {image.height} pixels"
                raise InputError(problem, f"Give one with at least {MIN_SIDE} on each side.", name)
            image.load()
            return _opaque(ImageOps.exif_transpose(image) or image)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise InputError("this is not a photo, or its start is damaged", _SAVE_AGAIN, name) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        said = " ".join(str(error).split())[:120]
        raise InputError(f"the photo is cut short or damaged ({said})", _SAVE_AGAIN, name) from None


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Pillow would clip 16-bit greys to white, and a camera may use only 10 or 12 of the bits.
        image = image.convert("F")
        scale = 255 / (float(image.getextrema()[1]) or 1)  # type: ignore[arg-type]
        image = image.point(lambda level: level * scale)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
