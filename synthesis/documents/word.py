"""Word documents (DOCX), as they read with every tracked change accepted."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lxml import etree

from ...base import InputError
from . import size_limits
from .content import PAGE_BREAK, UNREADABLE, Content, RawBlock, paragraph
from .data_tables import table
from .numbering import Element, Numbering, attribute, integer, value
from .plaintext import broken_lines, is_title
from .typography import raised, symbol

CHARACTERS = {"tab": " ", "ptab": " ", "cr": "\n", "noBreakHyphen": "-"}
LEFT_OUT = ("del", "moveFrom", "Fallback", "pPr", "sdtPr", "sdtEndPr")
DAMAGE = (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, EOFError, NotImplementedError, ValueError, OSError)


def read_docx(data: bytes) -> Content:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = _parts(archive)
    except InputError:
        raise
    except DAMAGE as error:
        if "depth" in str(error):
            size_limits.check_nesting(size_limits.MAX_NESTING + 1)
        raise InputError("this Word file is damaged or cut short", "Get a new copy, or save it again.") from None
    document = _Document(parts)
    passages = document.blocks(parts["document"], 0)
    if any(passage.text for passage in passages) and "altChunk" in {_name(e) for e in parts["document"].iter()}:
        document.notes.add("An embedded document was not read. Save the file again in Word to merge it in.")
    title = parts["core"].findtext("{*}title") if "core" in parts else ""
    return Content(passages, document.title or title or "", tuple(sorted(document.notes)))


def _parts(archive: zipfile.ZipFile) -> dict[str, Element]:
    pattern = r"(?:word|docProps)/(document|styles|numbering|footnotes|endnotes|core)\d*\.xml"
    entries = {found[1]: entry for entry in archive.infolist() if (found := re.fullmatch(pattern, entry.filename))}
    if "document" not in entries:
        raise InputError("this is an archive or an office file, but not a Word document", "Save it as DOCX or PDF.")
    if any(entry.flag_bits & 1 for entry in entries.values()):
        raise InputError("this Word file is encrypted", "Save a copy without the password.")
    size_limits.check(
        sum(entry.file_size for entry in entries.values()), size_limits.MAX_MARKUP_BYTES, "bytes of unzipped text"
    )
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    parts = {}
    for name, entry in entries.items():
        with archive.open(entry) as stream:
            parts[name] = etree.fromstring(stream.read(entry.file_size), parser)
    return parts


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def _children(element: Element, name: str) -> Iterator[Element]:
    """Also those that are wrapped in content controls."""
    for child in element:
        if _name(child) == name:
            yield child
        elif _name(child) in ("sdt", "sdtContent", "customXml", "ins"):
            yield from _children(child, name)


@dataclass
class _Runs:
    text: list[str] = field(default_factory=list)
    asides: list[RawBlock] = field(default_factory=list)
    """Text boxes and footnotes, which follow the paragraph."""
    bold: bool = True


class _Document:
    def __init__(self, parts: dict[str, Element]) -> None:
        self.title = ""
        self.notes: set[str] = set()
        self._numbering = Numbering(parts.get("numbering"))
        self._styles = {attribute(style, "styleId"): style for style in parts.get("styles", ())}
        self._footnotes = {
            (_name(note), attribute(note, "id")): note
            for part in ("footnotes", "endnotes")
            for note in parts.get(part, ())
        }
        self._at_top = True
        """Word records where it turned a page, also right after a break that the author put in."""

    def blocks(self, element: Element, depth: int) -> list[RawBlock]:
        size_limits.check_nesting(depth)
        passages: list[RawBlock] = []
        for child in element:
            if _name(child) == "p":
                passages += self._paragraph(child, depth)
            elif _name(child) == "tbl":
                passages += self._table(child, depth)
            elif _name(child) not in LEFT_OUT:
                passages += self.blocks(child, depth + 1)
        return passages

    def _table(self, element: Element, depth: int) -> list[RawBlock]:
        rows = [row for row in _children(element, "tr") if value(row, "trPr/del") is None]
        grid: list[list[list[RawBlock]]] = []
        for row in rows:
            cells: list[list[RawBlock]] = []
            turned = False
            for cell in _children(row, "tc"):
                found = self.blocks(cell, depth + 1)
                if turned:
                    # Each cell of a row records the same turn of the page.
                    found = [_unbroken(passage) for passage in found]
                turned = turned or any(passage.breaks for passage in found)
                if value(cell, "tcPr/vMerge") in ("", "continue") and grid and len(cells) < len(grid[-1]):
                    above = grid[-1][len(cells)]
                    found += map(_unbroken, above) if sum(len(passage.text) for passage in above) < 80 else ()
                cells.append(found)
            grid.append(cells)
        return table(grid, any(_is_on(value(row, "trPr/tblHeader")) for row in rows[:1]) or None)

    def _setting(self, element: Element, path: str, style: str = "pPr/pStyle") -> str | None:
        """From the element itself, or else from its style and those that the style is based on."""
        found, name = value(element, path), value(element, style)
        for _ in range(10):
            if found is not None or name is None:
                break
            found, name = value(self._styles.get(name), path), value(self._styles.get(name), "basedOn")
        return found

    def _turn(self) -> str:
        turned, self._at_top = not self._at_top, True
        return PAGE_BREAK * turned

    def _paragraph(self, element: Element, depth: int) -> list[RawBlock]:
        runs = _Runs([self._turn() if _is_on(self._setting(element, "pPr/pageBreakBefore")) else ""])
        self._inline(element, runs, depth + 1)
        text = "".join(runs.text)
        if value(element, "pPr/sectPr") is not None and value(element, "pPr/sectPr/type") != "continuous":
            runs.asides.append(paragraph(self._turn()))
        words = " ".join(text.split())
        if not words and value(element, "pPr/rPr/del") is not None:
            return [paragraph(text), *runs.asides]
        style = (value(self._styles.get(value(element, "pPr/pStyle")), "name") or "").lower()
        name = self._setting(element, "pPr/numPr/numId")
        level = min(integer(self._setting(element, "pPr/numPr/ilvl")), 8)
        marker = self._numbering.advance(name, level) if name and name != "0" else ""
        rank = integer(self._setting(element, "pPr/outlineLvl"), 9) + 1
        rank = 1 if style == "title" else int(style[-1]) if re.fullmatch(r"heading [1-9]", style) else rank
        found = broken_lines(text.split("\n"))
        if style == "title":
            self.title = self.title or words
        if words and rank < 10:
            found = [RawBlock("heading", (text,), rank)]
        elif words and marker:
            first = next(index for index, passage in enumerate(found) if passage.text)
            level += integer(style[-1], 1) - 1 if level == 0 and style.startswith("list ") else 0
            found[first] = replace(found[first], kind="item", level=level + 1, marker=marker)
        elif runs.bold and len(found) == 1 and is_title(words):
            found = [RawBlock("heading", (text,), 6)]
        return found + runs.asides

    def _inline(self, element: Element, runs: _Runs, depth: int) -> None:
        size_limits.check_nesting(depth)
        for child in element:
            name = _name(child)
            if name == "r":
                self._run(child, runs, depth)
            elif name == "txbxContent":
                at_top = self._at_top
                runs.asides += map(_unbroken, self.blocks(child, depth + 1))
                self._at_top = at_top
            elif name not in LEFT_OUT and value(child, "sdtPr/showingPlcHdr") is None:
                self._inline(child, runs, depth + 1)

    def _run(self, run: Element, runs: _Runs, depth: int) -> None:
        def setting(name: str) -> str | None:
            return self._setting(run, f"rPr/{name}", "rPr/rStyle")

        if any(_is_on(setting(name)) for name in ("vanish", "strike", "dstrike")):
            self.notes.add("Hidden or struck-out text was left out.")
            return
        for child in run:
            name, text = _name(child), ""
            if name == "t":
                text = child.text or ""
                if attribute(run.find("{*}rPr/{*}rFonts"), "ascii") == "Symbol":
                    text = "".join(symbol(ord(c)) if ord(c) >> 8 in (0, 0xF0) else c for c in text)
                text = raised(text) if setting("vertAlign") == "superscript" else text
            elif name == "sym":
                code = attribute(child, "char") or ""
                known = attribute(child, "font") == "Symbol" and re.fullmatch(r"[0-9a-fA-F]{2,4}", code)
                text = symbol(int(code, 16)) if known else UNREADABLE if "".join(runs.text).strip() else "•"
            elif name == "lastRenderedPageBreak":
                text = self._turn()
            elif name == "br" and attribute(child, "type") == "page":
                text, self._at_top = f" {PAGE_BREAK}", True
            elif name in ("footnoteReference", "endnoteReference"):
                note = self._footnotes.pop((name.removesuffix("Reference"), attribute(child, "id")), None)
                runs.asides += map(_unbroken, self.blocks(note, depth + 1)) if note is not None else ()
            elif name == "br" or name in CHARACTERS:
                text = CHARACTERS.get(name, "\n")
            else:
                self._inline(child, runs, depth + 1)
            if text.strip():
                self._at_top = False
                runs.bold = runs.bold and _is_on(setting("b"))
            runs.text.append(text)


def _unbroken(passage: RawBlock) -> RawBlock:
    return replace(passage, cells=tuple(cell.replace(PAGE_BREAK, "") for cell in passage.cells))
