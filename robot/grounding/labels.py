"""Says which control a printed label belongs to, and whether it is one of the manual's."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..devices.controls import Control
from .lettering import LEGIBLE, SMALL, Legend
from .shapes import Shape

REACH = 0.025
"""The widest gap between a control and its label."""
CLEARLY = 2.0
"""How many times nearer a label is to its own control than to another."""
_ALIKE = str.maketrans("01|", "OII")


class Label(NamedTuple):
    text: str
    """Empty for print that cannot be read."""
    names: frozenset[str]
    """The controls that the manual labels so, or else those whose labels it could be a poor reading of."""
    exact: bool
    owners: tuple[Shape, ...]
    """Several, if it lies between them."""


def spelling(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).upper().translate(_ALIKE)))


def named_exactly(text: str, controls: Sequence[Control]) -> frozenset[str]:
    said = spelling(text)
    return frozenset(control.name for control in controls if said and said in map(spelling, control.labels))


def _resembles(legend: Legend, label: str) -> bool:
    """It is the most of the label, has a speck beside it or has one letter wrong. RESTART does not resemble START."""
    said, label = spelling(legend.text), spelling(label)
    if len(said) >= max(3, 0.6 * len(label)) and said in label:
        return True
    if legend.confidence < LEGIBLE and label in map(spelling, legend.text.split()) and len(said) <= len(label) + 2:
        return True
    wrong = [pair for pair in zip(said, label, strict=False) if pair[0] != pair[1]]
    slip = len(said) == len(label) >= 4 and len(wrong) == 1 and "".join(wrong[0]).isalpha()
    return slip and (legend.confidence < LEGIBLE or len(label) > 6)


def attach(legends: Sequence[Legend], shapes: Sequence[Shape], controls: Sequence[Control]) -> list[Label]:
    """Small print, such as a scale, is left out, and so is what is far from every control."""
    scale = {spelling(position) for control in controls for position in control.positions}
    known = [each.area.bottom - each.area.top for each in legends if named_exactly(each.text, controls)]
    meant = []
    for legend in legends:
        exact = named_exactly(legend.text, controls)
        names = exact or frozenset(c.name for c in controls if any(_resembles(legend, each) for each in c.labels))
        small = legend.area.bottom - legend.area.top < SMALL * min(known, default=0)
        if names or not (small or spelling(legend.text) in scale):
            legible = names or (sum(map(str.isalpha, legend.text)) >= 2 and legend.confidence >= LEGIBLE)
            meant.append((Label(legend.text if legible else "", names, bool(exact), ()), _neighbours(legend, shapes)))
    sides = {near[0].side for label, near in meant if label.exact and len(near) == 1} - {"on"}
    return [label._replace(owners=_owners(near, sides)) for label, near in meant if near]


class _Neighbour(NamedTuple):
    gap: float
    side: str
    """Of the control, that the label is on."""
    shape: Shape


def _neighbours(legend: Legend, shapes: Sequence[Shape]) -> list[_Neighbour]:
    if legend.on:
        return [_Neighbour(0, "on", legend.on)]
    found, area = [], legend.area
    middle, half = area.corners.mean(0), np.ptp(area.corners, axis=0) / 2
    for shape in shapes:
        offset, size = middle - shape.centre, np.ptp(shape.face.corners, axis=0) / 2
        gaps = np.abs(offset) - half - size
        axis = int(gaps.argmax())
        if gaps[axis] < REACH and abs(offset[1 - axis]) < max(size[1 - axis], half[1 - axis]):
            side = (("left", "right"), ("above", "below"))[axis][int(offset[axis] > 0)]
            found.append(_Neighbour(max(float(gaps[axis]), 0.001), side, shape))
    return sorted(found, key=lambda neighbour: neighbour.gap)


def _owners(near: Sequence[_Neighbour], sides: set[str]) -> tuple[Shape, ...]:
    """A label between controls goes by nearness, and by the side that all the undoubted labels are on."""
    nearest = [each for each in near if each.gap < CLEARLY * near[0].gap or each is near[0]]
    usual = [each for each in near if {each.side} == sides][:1]
    if usual and usual[0] in nearest:
        return (usual[0].shape,)
    return tuple(each.shape for each in nearest + usual)
