"""What passes between the verifier, which knows a belief's consequences, and whatever compares it with the world."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from .scene import Scene


class BelievedScene(Protocol):
    """A scene before step 1, with all that the ontology infers. Objects go by their ids, and None is an open fact."""

    scene: Scene
    involved: frozenset[str]
    """The objects that the plan names or changes, and what is in them."""

    def types(self, id: str) -> tuple[str, ...]: ...

    def holds(self, name: str, id: str) -> bool | None: ...

    def values(self, role: str, id: str) -> list[str]:
        """The individuals of the ontology that the property may have."""

    def places(self, id: str) -> list[str]:
        """What it surely lies directly in or on, or is held by."""

    def linked(self, role: str, id: str, other: str) -> bool | None: ...


class Mismatch(NamedTuple):
    message: str
    objects: tuple[str, ...]
    where: str = ""
    """The photo and the box."""
    model: str | None = None
    confidence: float | None = None
    corrected: Scene | None = None
    """The belief with what was seen added to it. None where the belief was only not confirmed."""
    addition: bool = False
    """The belief said nothing of it, or the sighting is slight, so it is reported only if it changes the verdict."""
