"""Reads a manual in whichever format its content shows."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path

from ...base import InputError, decode, read_bytes
from . import size_limits
from .content import Content, assemble
from .manual import Format, Manual

MARKDOWN = (".md", ".markdown")
HTML = (".html", ".htm", ".xhtml")
SUFFIXES = (".pdf", ".docx", *HTML, *MARKDOWN, ".txt")
PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp", re.DOTALL)
PAGE = re.compile(r"\s*(?:<\?xml[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*)*<(?:!doctype html|html|head|body)\b", re.I)


def read_manual(path: str | os.PathLike[str], *, progress: Callable[[int, int], None] | None = None) -> Manual:
    """`progress` is told how many pages are done, and how many there are."""
    name = os.fspath(path)
    if os.path.exists(name) and not os.path.isfile(name) and not os.path.isdir(name):
        raise InputError("this is not a regular file", "Save the manual to a file first.", name)
    data = read_bytes(path, size_limits.MAX_BYTES)
    try:
        form, content = _content(data, Path(name).suffix.lower(), progress or (lambda done, total: None))
        manual = assemble(content, form, hashlib.sha256(data).hexdigest(), Path(name).stem)
    except InputError as error:
        raise InputError(error.problem, error.fix, name, error.line) from None
    except ModuleNotFoundError as error:
        raise InputError(
            f"reading it needs the extra `manuals` ({error.name} is absent)", size_limits.INSTALL, name
        ) from None
    if not any(character.isalnum() for character in manual.text):
        raise InputError("the document has no text", "If it holds only pictures of text, save it as PDF.", name)
    if progress and form != "pdf":
        progress(len(manual.pages), len(manual.pages))
    return manual


def _content(data: bytes, suffix: str, progress: Callable[[int, int], None]) -> tuple[Format, Content]:
    if not data:
        raise InputError("the file is empty", "Get a new copy.")
    if data.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        from .pdf import read_pdf

        return "pdf", read_pdf(data, progress)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from .word import read_docx

        return "docx", read_docx(data)
    _refuse_other_formats(data)
    size_limits.check(len(data), size_limits.MAX_MARKUP_BYTES, "bytes of text")
    text = _text(data, suffix)
    tagged = re.search(r"<(p|div|h[1-6]|ul|ol|table|br)\b[^<>]*>", text[:100_000], re.I)
    if suffix not in MARKDOWN and (PAGE.match(text[:4096]) or (tagged and (suffix in HTML or text.lstrip()[0] == "<"))):
        return "html", _html(text)
    if suffix in HTML and re.search(r"</\w+>", text):
        return "html", _html(text)
    if suffix in (".pdf", ".docx") and len(text.split()) < 5:
        raise _damaged(suffix)
    if suffix in MARKDOWN and re.match(r"\s*<(!doctype )?html", text, re.I):
        return "html", _html(text)
    size_limits.check(len(text), size_limits.MAX_CHARACTERS, "characters")
    if suffix in MARKDOWN or _looks_like_markdown(text):
        from .markdown import read_markdown

        return "markdown", read_markdown(text)
    from .plaintext import read_plain

    return "text", read_plain(text)


def _html(text: str) -> Content:
    from .webpage import read_html

    return read_html(text)


def _looks_like_markdown(text: str) -> bool:
    signs = (r"^#{1,6} \w", r"^#{2,6} \w", r"\*\*\w[^*\n]*\*\*", r"\]\([^()\s]+\)", r"^\| ?:?---", r"\A---\n\w+:")
    return "\f" not in text and sum(bool(re.search(sign, text, re.MULTILINE)) for sign in signs) > 1


def _refuse_other_formats(data: bytes) -> None:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError("this Word file is encrypted", "Save a copy without the password.")
        raise InputError("this is an old Office file, such as .doc", "Save it as DOCX or PDF.")
    if data.startswith(b"{\\rtf"):
        raise InputError("this is an RTF file", "Save it as DOCX or PDF.")
    if PICTURE.match(data):
        raise InputError("this is a picture", "Save it as PDF, and it is read by OCR.")


def _text(data: bytes, suffix: str) -> str:
    try:
        # Text that was copied from a terminal carries its colour codes.
        return re.sub(r"\x1b\[[\d;]*m", "", decode(data, ""))
    except InputError as error:
        if suffix in (".pdf", ".docx"):
            raise _damaged(suffix) from None
        raise InputError(error.problem, f"{error.fix} Or save it as PDF or DOCX.", line=error.line) from None


def _damaged(suffix: str) -> InputError:
    return InputError(f"this is not a {suffix[1:].upper()} file, or it is damaged", "Get a new copy.")
