"""Where one object is, or may be, and how that follows from a position that the scene states."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from ...scenegraph import Cuboid, Vector


class Footing(Enum):
    OWN = "it is the anchor, or a part of it"
    CARRIED = "it is in or on the anchor"
    BESIDE = "it was left next to the anchor"
    IN_HAND = "the robot holds it, and stands at the anchor"
    GUESSED = "it shares a holder of unknown extent with the anchor"


class Spot(NamedTuple):
    box: Cuboid
    anchor: str
    """The object whose stated position it goes by."""
    footing: Footing = Footing.OWN
    leeway: Cuboid | None = None
    """All that it may fill, if it is only known to be somewhere in, on or beside a thing with a size."""

    @property
    def extent(self) -> Cuboid:
        return self.leeway or self.box

    @property
    def is_settled(self) -> bool:
        """Whether the box can stand for where the object is."""
        return self.footing not in (Footing.IN_HAND, Footing.GUESSED)

    def beside(self, size: Vector, footing: Footing = Footing.BESIDE) -> Spot:
        """The spot of a thing of that size next to this one, on any of its sides."""
        (x, y, z), (width, height, depth) = self.extent.size, size
        leeway = Cuboid(self.extent.middle, (x + 2 * width, max(y, height), z + 2 * depth)) if x or z else None
        return Spot(Cuboid(self.box.middle, size), self.anchor, footing if self.is_settled else self.footing, leeway)

    def holding(self, size: Vector, on_top: bool) -> Spot:
        """The spot of a thing of that size in or on this one."""
        box, leeway = self.box.carrying(size) if on_top else Cuboid(self.box.middle, size), None
        if any(self.extent.size):
            width, _, depth = self.extent.size
            leeway = Cuboid(box.middle, (max(width, size[0]), size[1], max(depth, size[2]))) if on_top else self.extent
        return Spot(box, self.anchor, Footing.CARRIED if self.footing is Footing.OWN else self.footing, leeway)

    def lowered(self, level: float) -> Spot:
        """The same, on a floor at that level."""

        def lower(box: Cuboid) -> Cuboid:
            (x, _, z), height = box.middle, self.box.size[1]
            return Cuboid((x, level + height / 2, z), (box.size[0], height, box.size[2]))

        return self._replace(box=lower(self.box), leeway=self.leeway and lower(self.leeway))
