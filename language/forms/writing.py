"""Writes steps by the usages that the action models declare."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ...axioms import ActionModel, Slot, spelling, terms

PREFERRED = ("in", "on", "with", "from", "to", "near")
"""Of a slot's alternative words, those that read best."""
Usage = tuple[Slot, ...]


def roles(usage: Usage) -> set[str]:
    return {slot.role for slot in usage if slot.role}


def only_points(action: ActionModel) -> bool:
    """Whether it does no more than move the robot's attention: each state that it gives, it takes from all else."""
    given = {atom.predicate for effect in action.effects for atom in effect.adds}
    taken = {atom.predicate for effect in action.effects if not effect.clause.roles for atom in effect.removes}
    return bool(given) and given <= taken and not action.touches and not action.waits


def verb(action: ActionModel, usage: Usage) -> str:
    """The label, less any words that the usage says again: `put on top` is written `put A on B`."""
    first, *rest = action.label.split()
    fixed = {word for slot in usage if not slot.optional for word in slot.words}
    return first if first in action.verbs and fixed.intersection(map(spelling, rest)) else action.label


def write(
    action: ActionModel,
    named: Mapping[str, str],
    said: Sequence[str] = (),
    usages: Sequence[Usage] = (),
    partial: bool = False,
) -> str | None:
    """None when no usage has just these parameters, or if `partial` starts with them. Words that were `said` win."""
    usages = usages or action.usages
    starts = [usage[:end] for usage in usages for end in range(len(usage))] if partial else []
    for usage in (*usages, *starts):
        if roles(usage) == named.keys():
            words = (named[slot.role] if slot.role else word(slot, said) for slot in spoken(usage, said))
            return " ".join([verb(action, usages[0] if usage in starts else usage), *words])
    return None


def word(slot: Slot, said: Sequence[str] = ()) -> str:
    return next((found for found in (*map(str.lower, said), *PREFERRED) if found in slot.words), min(slot.words))


def spoken(usage: Sequence[Slot], said: Sequence[str] = ()) -> Iterator[Slot]:
    """An optional word is kept only before a name: a preposition that parts two, or one that was said.

    The unit of an amount is kept too.
    """
    for i, slot in enumerate(usage):
        before = next((earlier for earlier in reversed(usage[:i]) if not earlier.optional), None)
        parts = before is not None and before.role and not slot.words.isdisjoint(PREFERRED)
        wanted = parts or not slot.words.isdisjoint(said)
        is_unit = before is not None and before.role == terms.AMOUNT and not slot.words.isdisjoint(said)
        if not slot.optional or is_unit or (wanted and any(later.role for later in usage[i + 1 :])):
            yield slot
