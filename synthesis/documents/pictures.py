"""A picture of a PDF page, with a span of the manual's text highlighted."""

from __future__ import annotations

import io
import unicodedata
from difflib import SequenceMatcher
from itertools import groupby

from ...base import InputError
from ...llm import ocr
from . import size_limits
from .geometry import PageBox, Sheet, Word, enclose
from .manual import Manual
from .reading_order import body_size, lines_in, regions_of

DPI = 110
HIGHLIGHT = (255, 214, 0, 90)


def page_picture(data: bytes, manual: Manual, page: int, start: int, end: int) -> bytes | None:
    """A PNG, or None if the manual is no PDF. Only the part of the span that is on this page is highlighted."""
    if manual.format != "pdf":
        return None
    if not 1 <= page <= len(manual.pages):
        raise InputError(f"the manual has no page {page}", f"Name a page from 1 to {len(manual.pages)}.")
    try:
        from PIL import ImageDraw
        from pypdfium2 import PdfiumError

        from . import scans
        from .glyphs import PDFIUM, open_pdf
        from .pdf import scanned_sheet, text_sheet
    except ModuleNotFoundError:
        raise InputError("showing a page needs the extra `manuals`", size_limits.INSTALL) from None
    with PDFIUM:
        document = open_pdf(data)
    try:
        sheet, needs_ocr = text_sheet(document, page)
        if needs_ocr and ocr.has_engine() and (scan := scanned_sheet(document, page, sheet)):
            sheet = scan.sheet
        image, scale = scans.render(document, page, sheet.turn, DPI)
    except PdfiumError:
        raise InputError(f"page {page} of this PDF is damaged", "Get a new copy.") from None
    finally:
        with PDFIUM:
            document.close()
    first, last = manual.page_span(page)
    start, end = min(max(start, first), last), min(max(end, first), last)
    draw = ImageDraw.Draw(image, "RGBA")
    for box in _boxes(sheet, manual.text[first:start], manual.text[start:end]):
        left, top, right, bottom = box.left - 1, box.top - 1, box.right + 1, box.bottom + 1
        corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        draw.polygon([((x - sheet.slope * y) * scale, (y + sheet.slope * x) * scale) for x, y in corners], HIGHLIGHT)
    picture = io.BytesIO()
    image.save(picture, "PNG", compress_level=3)
    return picture.getvalue()


def _letters(text: str) -> str:
    """What is left alone by mending hyphens, ligatures and spaces."""
    return "".join(character for character in unicodedata.normalize("NFKD", text) if character.isalnum())


def _boxes(sheet: Sheet, before: str, exact: str) -> list[PageBox]:
    """One box for each line. The page is laid out again, and its letters are matched with the stored text's."""
    lines = [line for region in regions_of(sheet, body_size(sheet.words)) for line in lines_in(region)]
    owners: list[tuple[int, Word]] = [
        (at, word) for at, line in enumerate(lines) for word in line.words for _ in _letters(word.text)
    ]
    shown = "".join(_letters(word.text) for line in lines for word in line.words)
    before, exact = _letters(before), _letters(exact)
    places = [at for at in range(len(shown)) if exact and shown.startswith(exact, at)]
    if places:
        repeats = sum((before + exact).startswith(exact, at) for at in range(len(before)))
        place = places[min(repeats, len(places) - 1)]
        marked = owners[place : place + len(exact)]
    else:
        blocks = SequenceMatcher(None, exact[:2000], shown, autojunk=False).get_matching_blocks()
        marked = [owner for block in blocks if block.size >= 8 for owner in owners[block.b : block.b + block.size]]
    # Sideways words are measured in another frame than the picture's.
    upright = {id(word) for word in sheet.words}
    by_line = groupby((owner for owner in marked if id(owner[1]) in upright), key=lambda owner: owner[0])
    return [enclose(word for _, word in words) for _, words in by_line]
