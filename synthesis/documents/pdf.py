"""PDF: the text of each page, or what OCR makes of it, in reading order."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pypdfium2 as pdfium

from ...base import InputError
from ...llm import ocr
from . import scans, size_limits
from .content import UNREADABLE, Content, page_list
from .flow import passages_of
from .geometry import Sheet
from .glyphs import PDFIUM, open_pdf, read_sheet
from .margins import without_margins
from .reading_order import body_size, regions_of


def read_pdf(data: bytes, progress: Callable[[int, int], None]) -> Content:
    # pdfium would read what is left of some cut files, and say nothing of the rest.
    if b"%%EOF" not in data.rstrip(b"\0")[-4096:]:
        raise InputError("this PDF is damaged or cut short", "Get a new copy.")
    with PDFIUM:
        document = open_pdf(data)
    try:
        with PDFIUM:
            count = len(document)
            title = _title(document)
        size_limits.check(count, size_limits.MAX_PAGES, "pages")
        sheets, notes = _sheets(document, count, progress)
    finally:
        with PDFIUM:
            document.close()
    sheets = without_margins(sheets)
    body = body_size(word for sheet in sheets for word in sheet.words)
    return Content(passages_of([regions_of(sheet, body) for sheet in sheets], body), title, tuple(notes))


def _title(document: Any) -> str:
    try:
        title: str = document.get_metadata_value("Title")
    except UnicodeError:
        return ""
    return "" if re.search(r"(?i)^\W*(untitled|anonymous|unspecified|microsoft word)|\.[a-z]{3,4}$", title) else title


def _sheets(document: Any, count: int, progress: Callable[[int, int], None]) -> tuple[list[Sheet], list[str]]:
    sheets: list[Sheet] = []
    damaged, scanned, read, doubtful = [], [], [], []
    characters = 0
    for number in range(1, count + 1):
        try:
            sheet, needs_ocr = text_sheet(document, number)
        except pdfium.PdfiumError:
            sheet, needs_ocr = Sheet(1, 1, 0, ()), False
            damaged.append(number)
        sheets.append(sheet)
        scanned += [number] * needs_ocr
        characters += sum(len(word.text) + 1 for word in sheet.words)
        size_limits.check(characters, size_limits.MAX_CHARACTERS, "characters")
        size_limits.check(len(scanned), size_limits.MAX_SCANNED_PAGES, "scanned pages")
        progress(number - len(scanned), count)
    if len(damaged) == count:
        raise InputError("this PDF is damaged or has no pages", "Get a new copy.")
    notes = [f"The file is damaged at {page_list(damaged)}."] if damaged else []
    if scanned and not ocr.has_engine():
        if not characters or (len(scanned) == count and all(sheet.pictures or _is_garbled(sheet) for sheet in sheets)):
            raise InputError("this PDF is a scan, and no OCR engine is installed", scans.INSTALL)
        progress(count, count)
        notes.append(f"Any scanned text on {page_list(scanned)} was not read: there is no OCR engine. {scans.INSTALL}")
        return [replace(sheet, words=()) if _is_garbled(sheet) else sheet for sheet in sheets], notes
    for done, number in enumerate(scanned, 1):
        if scan := scanned_sheet(document, number, sheets[number - 1]):
            sheets[number - 1] = scan.sheet
            read.append(number)
            doubtful += [number] * scan.doubtful
        progress(count - len(scanned) + done, count)
    if read:
        notes.append(f"OCR read {page_list(read)}. Check numbers and signs against the page.")
    if doubtful:
        notes.append(f"OCR was unsure of many words on {page_list(doubtful)}.")
    return sheets, notes


def text_sheet(document: Any, number: int) -> tuple[Sheet, bool]:
    """A page's own text, and whether it seems to show more than that."""
    with PDFIUM:
        page = document[number - 1]
        try:
            sheet = read_sheet(page)
            drawn = pdfium.raw.FPDFPage_CountObjects(page.raw)
        finally:
            page.close()
    covered = sum(picture.width * picture.height for picture in sheet.pictures) / max(sheet.width * sheet.height, 1)
    # A scan may carry a stamp or a header as text, and lettering may have been turned into outlines.
    hidden = (covered > 0.25 and len(sheet.words) < 40) or (drawn > 0 and not sheet.words)
    outlined = drawn > 300 and len(sheet.words) < 15
    return sheet, hidden or outlined or _is_garbled(sheet)


def scanned_sheet(document: Any, number: int, sheet: Sheet) -> scans.Scan | None:
    """None if OCR finds no more than the page's own text."""
    image, scale = scans.render(document, number, sheet.turn)
    scan = scans.read_scan(image, scale, sheet.turn)
    more = len(scan.sheet.words) > (len(sheet.words) + 3 if sheet.words else 0)
    return scan if more or _is_garbled(sheet) else None


def _is_garbled(sheet: Sheet) -> bool:
    """Whether its fonts do not say which letters their glyphs are."""
    text = "".join(word.text for word in sheet.words)
    return text.count(UNREADABLE) > 0.1 * len(text) + 3
