"""Reads a manual in whichever format its content shows."""

from __future__ import annotations

import codecs
import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...base import InputError, decode, read_bytes
from . import size_limits
from .content import Content, assemble
from .manual import Format, Manual

MARKDOWN = (".md", ".markdown")
HTML = (".html", ".htm", ".xhtml")
SUFFIXES = (".pdf", ".docx", *HTML, *MARKDOWN, ".txt")
FORMATS = "Give a PDF, DOCX, HTML, Markdown or text file."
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
        raise InputError(f"this is not a {suffix[1:].upper()} file, or it is damaged", "Get a new copy.")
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
    marked = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    wide = data[:64:2].count(0) > len(data[:64]) / 4 or data[1:64:2].count(0) > len(data[:64]) / 4
    if not marked and not (wide and b"\0\0" not in data[:64]):
        if len(re.findall(rb"[\0-\x08\x0e-\x19]", data[:4096])) > len(data[:4096]) // 20 or b"\0" in data:
            problem = f"this is not a {suffix[1:].upper()} file, or it is damaged"
            raise InputError(problem if suffix in (".pdf", ".docx") else "this is a binary file, not text", FORMATS)
        data = _as_utf8(data)
    # Text that was copied from a terminal carries its colour codes.
    return re.sub(r"\x1b\[[\d;]*m", "", decode(data, ""))


def _as_utf8(data: bytes) -> bytes:
    """UTF-8 if it is that, else what a page declares, else Windows-1252, which is Notepad's "ANSI"."""
    with suppress(UnicodeError):
        return data.decode().encode()
    declared = re.search(rb"<(?:meta[^<>]+charset|\?xml[^<>]+encoding)\s*=\s*[\"']?([\w-]+)", data[:4096], re.I)
    label = declared[1].decode().lower() if declared else "ascii"
    if re.fullmatch(r"(us-)?ascii|latin-?1|iso-8859-1|utf-?(8|16)", label):
        # With UTF-8's degree signs or quotes in it, this is damaged UTF-8, and `decode` names the line.
        if re.search(rb"\xc2[\xa0-\xbf]|\xc3[\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]", data):
            return data
        label = "cp1252"
    with suppress(UnicodeError, LookupError):
        return data.decode(label).encode()
    return data
