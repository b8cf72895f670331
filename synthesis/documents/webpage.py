"""HTML: the main content, as a browser would show it."""

from __future__ import annotations

import re
from dataclasses import replace

from lxml import etree

from ...base import InputError
from . import size_limits
from .content import Content, RawBlock, paragraph
from .data_tables import table
from .numbering import integer, spell
from .plaintext import broken_lines, is_title, read_plain
from .typography import raised

Element = etree._Element


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


NO_TEXT = _names("title script style template noscript svg iframe object canvas audio video select textarea rt nav")
FURNITURE_ROLES = _names("navigation banner contentinfo search menu menubar toolbar")
FURNITURE_CLASSES = _names("headerlink breadcrumb breadcrumbs navbar nav skip-link cookie-banner mw-editsection")
BLOCKS = _names(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure "
    "footer form header hr legend li main p section summary td th tr"
)
HIDING = re.compile(
    r"(?<![\w-])(display\s*:\s*none|visibility\s*:\s*hidden|(font-size|opacity)\s*:\s*0(?![.\d]))", re.I
)
LIST_STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
LINE_BREAK = "\n"


def read_html(text: str, *, whole: bool = False) -> Content:
    """`whole` reads all of it, and not only what is marked as the main content."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # A browser shows what follows these end tags, and the parser would drop it.
    root = etree.fromstring(re.sub(r"(?i)</(body|html)\s*>", "", text).encode(), parser)
    if root is None:
        return Content([])
    if fatal := next(iter(parser.error_log.filter_from_fatals()), None):
        size_limits.check_nesting(max(len(list(element.iterancestors())) for element in list(root.iter())[-50:]))
        raise InputError(f"the HTML cannot be read ({fatal.message.strip()})", "Save it again from a browser.")
    page = _Page(root)
    mains = [] if whole else [e for e in root.iter() if (e.tag == "main" or e.get("role") == "main") and page.shows(e)]
    passages = (page.read(mains[0], 0, 0) if len(mains) == 1 else []) or page.read(root, 0, 0)
    first = next((passage.text for passage in passages if passage.kind == "heading" and passage.level == 1), "")
    return Content(passages, root.findtext("head/title") or first, tuple(sorted(page.notes)))


class _Page:
    def __init__(self, root: Element) -> None:
        self.notes: set[str] = set()
        self.hidden = {name for style in root.iter("style") for name in _hidden_by(style.text or "")}

    def shows(self, element: Element) -> bool:
        tag, classes, style = element.tag, element.get("class", "").split(), element.get("style", "")
        if tag in NO_TEXT or element.get("role") in FURNITURE_ROLES or FURNITURE_CLASSES.intersection(classes):
            return False
        if tag in ("header", "footer") and not list(element.iterancestors("main", "article", "section", "aside")):
            return tag == "header" and element.find(".//h1") is not None
        names = {f"#{element.get('id')}", *(f"{prefix}.{name}" for name in classes for prefix in ("", tag))}
        if element.get("hidden") not in (None, "until-found") or HIDING.search(style) or names & self.hidden:
            note = "Text that the page hides was left out."
        elif tag in ("del", "s", "strike") or "line-through" in style:
            note = "Struck-out text was left out."
        else:
            return True
        if any(str(text).strip() for text in element.itertext()):
            self.notes.add(note)
        return False

    def read(self, element: Element, depth: int, lists: int) -> list[RawBlock]:
        passages: list[RawBlock] = []
        run: list[str] = []
        for piece in (*self._pieces(element, depth, lists), paragraph("")):
            if isinstance(piece, str):
                run.append(piece)
            else:
                passages += [*_paragraphs("".join(run)), *([piece] if piece.text else [])]
                run = []
        return passages

    def _pieces(self, element: Element, depth: int, lists: int) -> list[str | RawBlock]:
        size_limits.check_nesting(depth)
        pieces: list[str | RawBlock] = [_flat(element.text)]
        for child in element:
            if self.shows(child):
                pieces += self._child(child, depth + 1, lists)
            pieces.append(_flat(child.tail))
        return pieces

    def _child(self, element: Element, depth: int, lists: int) -> list[str | RawBlock]:
        tag = element.tag
        if tag == "br":
            return [LINE_BREAK]
        if tag == "sup":
            return [raised(p) if isinstance(p, str) else p for p in self._pieces(element, depth, lists)]
        if tag in ("ul", "ol", "menu"):
            found = self._list(element, depth, lists + 1)
        elif tag == "table":
            found = self._table(element, depth)
        elif tag == "pre" and all(self.shows(inner) and inner.tag != "br" for inner in element.iter()):
            found = list(read_plain("".join(map(str, element.itertext())).replace("\f", "\n")).passages)
        elif re.fullmatch("h[1-6]", tag):
            found = self.read(element, depth, lists)
            found = [RawBlock("heading", (" ".join(passage.text for passage in found),), int(tag[1]))]
        elif tag in BLOCKS or tag == "pre":
            found = self.read(element, depth, lists)
            if tag == "p" and len(found) == 1 and _is_bold_title(element, found[0].text):
                found = [RawBlock("heading", found[0].cells, 6)]
        else:
            return self._pieces(element, depth, lists)
        return [paragraph(""), *found]

    def _list(self, element: Element, depth: int, lists: int) -> list[RawBlock]:
        size_limits.check_nesting(depth)
        passages, number = _paragraphs(_flat(element.text)), integer(element.get("start"), 1)
        for child in element:
            if self.shows(child):
                if child.tag in ("ul", "ol"):
                    found = self._list(child, depth + 1, lists + 1)
                else:
                    found = self.read(child, depth + 1, lists)
                if child.tag == "li":
                    number = integer(child.get("value"), number)
                    style = LIST_STYLES.get(element.get("type", ""), "decimal")
                    marker = f"{spell(number, style)}." if element.tag == "ol" else "-"
                    number += 1
                    if found and found[0].kind in ("paragraph", "heading"):
                        found[0] = replace(found[0], kind="item", level=lists, marker=marker)
                passages += found
            passages += _paragraphs(_flat(child.tail))
        return passages

    def _table(self, element: Element, depth: int) -> list[RawBlock]:
        stray: list[RawBlock] = []
        rows: list[Element] = []
        pending = list(reversed(element))
        while pending:
            if not self.shows(part := pending.pop()):
                continue
            if part.tag == "tr":
                rows.append(part)
            elif part.tag in ("thead", "tbody", "tfoot", "form"):
                pending += reversed(part)
            else:
                stray += self.read(part, depth + 1, 0)
        grid: list[list[list[RawBlock]]] = []
        spanning: dict[int, tuple[int, list[RawBlock]]] = {}
        for index, row in enumerate(rows):
            cells: list[list[RawBlock]] = []
            for cell in filter(self.shows, row):
                while spanning.get(len(cells), (0, []))[0] > index:
                    cells.append(spanning[len(cells)][1])
                found = self.read(cell, depth + 2, 0)
                # A short label holds for each row that it spans.
                repeated = found if sum(len(passage.text) for passage in found) < 80 else []
                spanning[len(cells)] = (index + integer(cell.get("rowspan"), 1), repeated)
                cells.append(found)
                if cell.getnext() is not None:
                    cells += [[]] * (min(integer(cell.get("colspan"), 1), 20) - 1)
            grid.append(cells)
        if element.get("role") in ("presentation", "none"):
            return stray + [passage for cells in grid for cell in cells for passage in cell]
        tags = {cell.tag for row in rows[:1] for cell in row}
        return stray + table(grid, tags == {"th"} or None)


def _hidden_by(sheet: str) -> list[str]:
    """The plain class and id selectors that hide an element. Rules under @media hold only sometimes."""
    names, depth, selectors = [], 0, ""
    pieces = re.split(r"([{}])", re.sub(r"/\*.*?(\*/|\Z)", "", sheet, flags=re.S))
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "{":
            selectors, depth = text if depth == 0 else "", depth + 1
        else:
            depth = max(depth - 1, 0)
            names += [name.strip() for name in selectors.split(",")] if HIDING.search(text) else []
            selectors = ""
    return names


def _flat(text: str | None) -> str:
    return re.sub(r"\s+", " ", text or "")


def _is_bold_title(element: Element, text: str) -> bool:
    bare = len(element) == 1 and not (element.text or "").strip() and not (element[0].tail or "").strip()
    return bare and element[0].tag in ("b", "strong") and is_title(text)


def _paragraphs(text: str) -> list[RawBlock]:
    return broken_lines(text.split(LINE_BREAK))
