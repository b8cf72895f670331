"""Says in one sentence that the rules on a food hold for its pieces, where they all do."""

from __future__ import annotations

from collections.abc import Sequence

from ...axioms import terms
from ...ontology import Need, substitute
from ...ontology.compiled import Argument, Atom, Var

Way = tuple[Argument, Need]
"""A condition, and the subject of the hazard that it concludes."""


def folded(ways: Sequence[Way]) -> tuple[list[Way], list[str]]:
    """Without those that repeat another for a piece, and the classes whose pieces those are."""
    known = {(x, frozenset(goals)) for x, goals in ways}
    kept, kinds, covered = [], list[str](), set[tuple[Argument, frozenset[object], str]]()
    for x, goals in ways:
        found = [(x, whole, kind) for whole, kind in _wholes(goals) if (x, whole) in known]
        covered.update(found)
        kinds += [kind for _, _, kind in found]
        kept += [] if found else [(x, goals)]
    named = ((x, frozenset(goals), goal.predicate) for x, goals in kept for goal in goals if isinstance(goal, Atom))
    if all(way in covered for way in named if way[2] in kinds):
        return kept, list(dict.fromkeys(kinds))
    return list(ways), []


def _wholes(goals: Need) -> list[tuple[frozenset[object], str]]:
    """For each piece, the same condition on what it was cut from, and the class of that."""
    atoms, found = [goal for goal in goals if isinstance(goal, Atom)], []
    for link in atoms:
        if link.predicate == terms.PIECE_OF and isinstance(whole := link.args[1], Var):
            rest = substitute([goal for goal in goals if goal != link], {whole: link.args[0]})
            found += [(frozenset[object](rest), atom.predicate) for atom in atoms if atom.args == (whole,)][:1]
    return found
