"""A scene as an SVG graph: each holder on the left of what it holds, and dashes for doubt."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from xml.sax.saxutils import escape

from ..scenegraph import PLACES, Scene, Unknown
from .captions import DOUBTFUL, LINKS, SURE, caption

WIDTH, GAP, LINE, MARGIN = 270, 130, 16, 20
_Edge = tuple[str, str, str, bool]


def diagram(scene: Scene) -> str:
    edges = list(_edges(scene))
    holder = {thing: other for thing, name, other, _ in reversed(edges) if name in PLACES}
    spots: dict[str, tuple[int, int, int]] = {}
    nodes, floors = [], dict[int, int]()
    for thing in scene.objects:
        said = caption(thing, scene)
        near = [other for id, name, other, sure in _edges(scene, True) if id == thing.id and name not in PLACES]
        details = [", ".join(said.known), f"not known: {', '.join(said.open)}" if said.open else ""]
        details.append(f"may be near: {', '.join(near)}" if near else "")
        lines = [line for detail in details for line in textwrap.wrap(detail, 44, max_lines=3, placeholder=" ...")]
        beside, top, _ = spots.get(holder.get(thing.id, ""), (MARGIN - WIDTH - GAP, 0, 0))
        x = beside + WIDTH + GAP
        y, height = max(floors.get(x, 3 * MARGIN), top), 30 + LINE * len(lines)
        spots[thing.id], floors[x] = (x, y, height), y + height + 12
        colour = DOUBTFUL if said.doubtful else SURE
        nodes.append(
            f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{height}" rx="6" {_pen(not said.doubtful, "white")}/>'
        )
        nodes.append(_text(x + 10, y + 19, said.title[:36], f'fill="{colour}" font-weight="bold"'))
        nodes += (_text(x + 10, y + 37 + i * LINE, line) for i, line in enumerate(lines))
    drawn = [_arrow(spots[a], LINKS[name], spots[b], sure) for a, name, b, sure in edges if b in spots]
    held = [a + "?" * (not sure) for a, _, b, sure in edges if b not in spots]
    notes = ["Green is sure, and dashed orange is in doubt."]
    notes += ["There may be people and objects that are not shown."] * any(not u.place for u in scene.unseen)
    notes += [f"The robot holds: {', '.join(held)}."] * bool(held)
    width, height = max(max(floors) + WIDTH + GAP // 2, 760), max(floors.values()) + MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            'font-family="sans-serif" font-size="12">',
            f"<title>{_plain(scene.id)}</title>",
            '<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">'
            '<path d="M0 0L8 4L0 8z" fill="#555"/></marker>',
            '<rect width="100%" height="100%" fill="white"/>',
            _text(MARGIN, MARGIN + 4, scene.id, 'font-size="16" font-weight="bold"'),
            _text(MARGIN, 2 * MARGIN + 4, " ".join(notes)),
            *drawn,
            *nodes,
            "</svg>\n",
        ]
    )


def _edges(scene: Scene, doubtfully_near: bool = False) -> Iterator[_Edge]:
    """Nearly everything in a photo may be near something, so that doubt is written out and not drawn."""
    for thing in scene.objects:
        for name, value in thing.statements:
            sure = not isinstance(value, Unknown)
            if name in LINKS and (name not in PLACES and not sure) == doubtfully_near:
                others = value.options if isinstance(value, Unknown) else (value,)
                yield from ((thing.id, name, other, sure) for other in others if isinstance(other, str))


def _arrow(start: tuple[int, int, int], label: str, end: tuple[int, int, int], sure: bool) -> str:
    leftward = end[0] < start[0]
    x1, y1, x2, y2 = start[0] + WIDTH * (not leftward), start[1] + 15, end[0] + WIDTH, end[1] + end[2] // 2
    bend = x1 + (-GAP // 2 if leftward else GAP // 2)
    path = (
        f'<path d="M{x1} {y1}C{bend} {y1} {x2 + GAP // 2} {y2} {x2} {y2}" {_pen(sure, "none")} marker-end="url(#tip)"/>'
    )
    anchor = f'text-anchor="{"end" if leftward else "start"}" fill="#555"'
    return path + _text(x1 + (-4 if leftward else 4), y1 - 4, label, anchor)


def _pen(sure: bool, fill: str) -> str:
    dashes = "" if sure else ' stroke-dasharray="5 4"'
    return f'fill="{fill}" stroke="{SURE if sure else DOUBTFUL}" stroke-width="1.5"{dashes}'


def _text(x: int, y: int, text: str, style: str = 'fill="#333"') -> str:
    return f'<text x="{x}" y="{y}" {style}>{_plain(text)}</text>'


def _plain(text: str) -> str:
    return escape("".join(c if c.isprintable() else " " for c in text))
