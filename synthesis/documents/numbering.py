"""The numbers of list items, which Word works out when it shows a document."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from lxml import etree

Element = etree._Element
ROMAN = tuple(
    zip((1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), "m cm d cd c xc l xl x ix v iv i".split(), strict=True)  # noqa: SIM905
)


def spell(number: int, style: str) -> str:
    if not 0 < number < 4000 or not style.endswith(("Letter", "Roman")):
        return str(number)
    text = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1) if style.endswith("Letter") else ""
    for worth, letters in ROMAN if not text else ():
        count, number = divmod(number, worth)
        text += letters * count
    return text.upper() if style.startswith("upper") else text


def attribute(element: Element | None, name: str) -> str | None:
    """Word's transitional and strict files differ in their namespaces, so names are matched without them."""
    items = element.items() if element is not None else ()
    return next((str(value) for key, value in items if str(key).rpartition("}")[2] == name), None)


def value(element: Element | None, path: str) -> str | None:
    """The `val` at a path such as `numPr/numId`: None if there is no such element, and empty if it has no value."""
    found = element.find("/".join(f"{{*}}{name}" for name in path.split("/"))) if element is not None else None
    return None if found is None else attribute(found, "val") or ""


def integer(text: str | None, default: int = 0) -> int:
    return int(text) if text and re.fullmatch(r"\d{1,6}", text) else default


@dataclass(frozen=True)
class _Level:
    start: int = 1
    style: str = "bullet"
    pattern: str = ""


def _levels(parent: Element) -> dict[int, _Level]:
    return {
        integer(attribute(level, "ilvl")): _Level(
            integer(value(level, "start"), 1), value(level, "numFmt") or "decimal", value(level, "lvlText") or ""
        )
        for level in parent.iter("{*}lvl")
    }


class Numbering:
    def __init__(self, root: Element | None) -> None:
        self._lists: dict[str | None, tuple[str | None, dict[int, _Level]]] = {}
        self._restarts: dict[tuple[str | None, int], int] = {}
        self._counts: dict[str | None, dict[int, int]] = {}
        if root is None:
            return
        shapes = {attribute(shape, "abstractNumId"): _levels(shape) for shape in root.findall("{*}abstractNum")}
        for entry in root.findall("{*}num"):
            name, shape = attribute(entry, "numId"), value(entry, "abstractNumId")
            levels = shapes.get(shape, {}) | _levels(entry)
            for override in entry.findall("{*}lvlOverride"):
                if start := value(override, "startOverride"):
                    level = integer(attribute(override, "ilvl"))
                    levels[level] = replace(levels.get(level, _Level()), start=integer(start, 1))
                    self._restarts[name, level] = levels[level].start
            self._lists[name] = shape, levels

    def advance(self, name: str, depth: int) -> str:
        """The marker of the next item of that list. Lists of one shape count on together unless one restarts."""
        shape, levels = self._lists.get(name, (None, {}))
        level = levels.get(depth, _Level())
        counts = {at: count for at, count in self._counts.get(shape, {}).items() if at <= depth}
        counts[depth] = self._restarts.pop((name, depth), counts.get(depth, level.start - 1) + 1)
        self._counts[shape] = counts
        if level.style in ("bullet", "none"):
            return "-"

        def number(found: re.Match[str]) -> str:
            outer = levels.get(int(found[1]) - 1, _Level())
            return spell(counts.get(int(found[1]) - 1, outer.start), outer.style)

        return re.sub(r"%(\d)", number, level.pattern[:40]).strip() or "-"
