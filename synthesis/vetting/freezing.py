"""Turns a condition into facts about made-up individuals, so that Pellet can say what follows from it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote

from ...axioms import Knowledge, X
from ...ontology import THING, Fact, Need, substitute, unify
from ...ontology.compiled import Absent, Argument, Atom, Goal, Test, Var, bound_by
from ...ontology.pellet import Theory
from .triggers import data_values

FROZEN = "urn:planvet:frozen#"


class Frozen(NamedTuple):
    facts: tuple[Fact, ...]
    absent: tuple[Atom, ...]
    """What has no match. Its remaining variables stand for anything."""
    binding: Mapping[Var, Argument]


def freeze(goals: Need, knowledge: Knowledge, values: Mapping[Var, Argument] = {}) -> Frozen:
    """It says no more than the goals do. A data variable with no value is left out, and so is a test."""
    data = data_values(goals, knowledge)
    binding: dict[Var, Argument] = {v: FROZEN + quote(v.name, safe="") for v in bound_by(goals) if v not in data}
    for goal in goals:
        if isinstance(goal, Test) and goal.name == "same":
            pair = [binding.get(arg) if isinstance(arg, Var) else arg for arg in goal.args]
            lost, kept = sorted(pair, key=lambda x: not str(x).startswith(FROZEN))
            binding = {var: kept if x == lost and kept else x for var, x in binding.items()}
    binding |= values
    ground = substitute(goals, binding)
    facts = [g.ground({}) for g in ground if isinstance(g, Atom) and not any(isinstance(a, Var) for a in g.args)]
    lone = (goal.body[0] for goal in ground if isinstance(goal, Absent) and len(goal.body) == 1)
    absent = (atom for atom in lone if isinstance(atom, Atom) and data.keys().isdisjoint(set(atom.args) - set(values)))
    return Frozen(tuple(dict.fromkeys(facts)), tuple(absent), binding)


def is_frozen(fact: Fact) -> bool:
    return any(isinstance(x, str) and x.startswith(FROZEN) for x in fact[1:])


def consequences(frozen: Frozen, theory: Theory, knowledge: Knowledge, wanted: Collection[str]) -> set[Fact] | None:
    """What Pellet derives, with each holdsWhen class whose absences the condition itself states. None: it cannot be."""
    queries = [(name, q) for name, a in knowledge.absence_names.items() if not a.doubt for q in a.queries]
    predicates = {*wanted, *(name for _, query in queries for name in query.needs if frozen.absent)} - {THING}
    facts = list(frozen.facts)
    while (found := theory.entailed(facts, predicates)) is not None:
        derived: set[Fact] = {
            (name, str(match[X]))
            for name, query in (queries if frozen.absent else ())
            for match in matches([goal for goal in query.goals if isinstance(goal, Atom)], found, {})
            if X in match and all(_is_absent(goal, frozen, knowledge) for goal in substitute(query.goals, match))
        }
        if derived.issubset(facts):
            return set(found)
        facts += sorted(derived.difference(facts))
    return None


def matches(
    atoms: Sequence[Atom], facts: Collection[Fact], given: dict[Var, Argument]
) -> Iterator[dict[Var, Argument]]:
    if not atoms:
        yield given
        return
    pattern = [given.get(arg, arg) if isinstance(arg, Var) else arg for arg in atoms[0].args]
    for fact in facts:
        if fact[0] == atoms[0].predicate and (found := unify(pattern, fact[1:])) is not None:
            yield from matches(atoms[1:], facts, given | found)


def _is_absent(goal: Goal, frozen: Frozen, knowledge: Knowledge) -> bool:
    """Whether the goal asks for no absence but one that the condition states."""
    if not isinstance(goal, Absent):
        return isinstance(goal, Atom)

    def rules_out(stated: Atom, atom: Goal) -> bool:
        if not isinstance(atom, Atom) or stated.predicate not in knowledge.vocabulary.ancestors(atom.predicate):
            return False
        anything = [arg for arg in stated.args if isinstance(arg, Var)]
        pairs = zip(stated.args, atom.args, strict=False)
        return len(set(anything)) == len(anything) and all(a == b or a in anything for a, b in pairs)

    return any(rules_out(stated, atom) for stated in frozen.absent for atom in goal.body)
