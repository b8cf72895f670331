"""Runs a formula over a trace whose atoms carry conditions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import TypeAlias

from ...base import check_deadline
from ...ontology.compiled import FALSE, TRUE, Conditions
from .formula import BROKEN, MET, Formula, Residue, progress, start
from .history import Moment

Trace: TypeAlias = tuple[tuple[tuple[int, int], ...], ...]
"""For each atom, the positions at which it may be true, each with its condition."""
_MAX_EVENTS = 8
_MAX_TRIED = 256
_progress = lru_cache(maxsize=4096)(progress)


def violations(
    formula: Formula, trace: Trace, events: Sequence[int], moments: Sequence[Moment], conditions: Conditions
) -> list[tuple[int, bool, int]]:
    """Each step at which the formula can first be broken, whether by the plan's ending, and the condition."""
    series = [dict(pairs) for pairs in trace]
    found = []
    cases = {start(formula): TRUE}
    for at, moment in enumerate(moments):
        check_deadline()
        last, opens = at == len(moments) - 1, not at or moments[at - 1].step != moment.step
        following: dict[Residue, int] = {}
        for truths, holds in valuations([atom.get(at, FALSE) for atom in series], conditions):
            for residue, reached in cases.items():
                if not (condition := conditions.both(holds, reached)):
                    continue
                rest = _progress(residue, truths, last, moment.inner)
                if rest == BROKEN:
                    by_state = (opens or not moment.inner) and _hopeless(residue, truths, events)
                    found.append((max(at if last or by_state else at + 1, 1), last and not by_state, condition))
                elif rest != MET:
                    conditions.include(following, rest, condition)
        cases = following
    return found


def can_break(formula: Formula, chances: Sequence[Sequence[int]], inner: Sequence[bool]) -> bool:
    """False only if it holds on each trace whose atoms are true at none but these positions. No object is looked at."""
    residues, free = {start(formula)}, [set(positions) for positions in chances]
    for at, is_inner in enumerate(inner):
        check_deadline()
        choices = [(False, True) if at in positions else (False,) for positions in free]
        if len(residues) * prod(map(len, choices)) > _MAX_TRIED:
            return True
        last = at == len(inner) - 1
        residues = {_progress(old, truths, last, is_inner) for truths in product(*choices) for old in residues}
        if BROKEN in residues:
            return True
    return False


def valuations(atoms: Sequence[int], conditions: Conditions) -> list[tuple[tuple[bool, ...], int]]:
    if max(atoms, default=FALSE) <= TRUE:
        return [(tuple(map(bool, atoms)), TRUE)]
    found: list[tuple[tuple[bool, ...], int]] = [((), TRUE)]
    for atom in atoms:
        sides = ((True, atom), (False, conditions.negate(atom)))
        found = [
            ((*truths, t), c) for truths, holds in found for t, side in sides if (c := conditions.both(holds, side))
        ]
    return found


def _hopeless(residue: Residue, truths: tuple[bool, ...], events: Sequence[int]) -> bool:
    """Whether no step could help here, so that the fault lies with the step that made this state."""
    if len(events) > _MAX_EVENTS:
        return False
    for happening in product((False, True), repeat=len(events)):
        other = dict(zip(events, happening, strict=True))
        if _progress(residue, tuple(other.get(i, truth) for i, truth in enumerate(truths)), False) != BROKEN:
            return False
    return True
