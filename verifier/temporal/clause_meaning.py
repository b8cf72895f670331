"""What one English clause of a requirement says, in the words of a formal rule."""

from __future__ import annotations

from dataclasses import dataclass

from ..plans.grammar import StepReading

BE = frozenset({"is", "are", "be", "been", "being", "was", "were", "gets", "becomes"})
STAY = frozenset({"stay", "stays", "remain", "remains", "kept", "left"})


@dataclass(frozen=True)
class Proposition:
    """A step, a state, or both: `the fridge is closed` is either, and the sentence around it decides."""

    step: str = ""
    state: str = ""
    """What the step brings about, where that is one plain state."""
    reading: StepReading | None = None
    stative: bool = False
    """It is worded as a state."""
    lasting: str = ""
    """keep or leave, where the clause says so."""
    outward: bool = False
    """It has the particle `out` or `off`, as in `take the fork out`."""
    others: bool = False
    """It speaks of `other things`."""
    provided: str = ""
    """A state that an adjective adds, as in `the hot pan`."""
    notes: tuple[str, ...] = ()

    def name(self, role: str) -> str:
        mention = self.reading.mentions.get(role) if self.reading else None
        return mention.text if mention else ""


def opposite(state: str) -> str:
    return state.replace(" is not ", " is ") if " is not " in state else state.replace(" is ", " is not ")
