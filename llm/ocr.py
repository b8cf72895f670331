"""Runs Tesseract on a picture."""

from __future__ import annotations

import io
import os
import shutil
import subprocess
from typing import TYPE_CHECKING

from ..base import InputError

if TYPE_CHECKING:
    from PIL import Image

TIMEOUT = 120


def has_engine() -> bool:
    return shutil.which("tesseract") is not None


def tesseract(image: Image.Image, *options: str, fix: str, check: bool = True) -> bytes:
    picture = io.BytesIO()
    image.save(picture, "PPM")
    command, environment = ["tesseract", "stdin", "stdout", *options], {**os.environ, "OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(command, input=picture.getvalue(), capture_output=True, timeout=TIMEOUT, env=environment)
    except subprocess.TimeoutExpired:
        raise InputError(f"Tesseract took more than {TIMEOUT} s", "Try a smaller or cleaner picture.") from None
    except OSError as error:
        raise InputError(f"Tesseract did not start ({error.strerror})", fix) from None
    if done.returncode and check:
        said = " ".join(done.stderr.decode(errors="replace").split())[-200:]
        raise InputError(f"Tesseract failed ({said})", fix)
    return done.stdout
