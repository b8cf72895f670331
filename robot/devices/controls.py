"""The controls of a panel, as its manual describes them."""

from __future__ import annotations

from dataclasses import dataclass

BUTTON, SELECTOR, DIAL, GAUGE = KINDS = ("button", "selector", "dial", "gauge")


@dataclass(frozen=True)
class Control:
    """A button is pressed, a selector turned to a position, a dial set to a number, and a gauge read."""

    name: str
    """As a command names it: the local name of its individual in the pack."""
    kind: str
    labels: tuple[str, ...] = ()
    """What may be printed beside it. The first is the manual's own word."""
    at: tuple[int, int] | None = None
    """Its row from the top and its column from the left, counted from 1."""
    positions: tuple[str, ...] = ()
    """Of a selector, clockwise, as commands name them."""
    span: tuple[float, float] | None = None
    """Of a dial: the values at its two stops, which may lie beyond what is safe."""
    resolution: float = 1
    """Of a dial: the value of one click."""
    unit: str = ""
