"""Finds why a closure holds a fact."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from ...base import check_deadline
from ..owl import THING, Axiom, Fact
from .closure import Closure, Rows, fact_of
from .conditions import FALSE, TRUE, Assignment
from .joins import Row
from .query import Query
from .rules import Atom, Rule, Var, variables


class Justification(NamedTuple):
    """The axioms, innermost first, and the asserted facts, from which a fact follows."""

    axioms: tuple[Axiom, ...]
    facts: tuple[Fact, ...]


class _Inference(NamedTuple):
    axiom: Axiom
    premises: tuple[Fact, ...]
    condition: int


@lru_cache(maxsize=4096)
def _bindings(rule: Rule) -> tuple[Query, tuple[Var, ...]]:
    names = tuple(dict.fromkeys(variables((rule.head, *rule.body))))
    # Two more columns keep each row a tuple, however few variables there are.
    return Query(rule.head.args, rule.body, (*names, THING, THING)), names


def _inferences(closure: Closure, fact: Fact) -> Iterator[_Inference]:
    if fact in closure.program.facts:
        yield _Inference(closure.program.facts[fact].axiom, (), TRUE)
    seed = {fact[1] if len(fact) == 2 else fact[1:]: TRUE}
    for rule, check in closure.program.checks(fact[0]):
        if check.needs <= closure.live and check.run(closure, seed):
            query, names = _bindings(rule)
            for row, condition in query.matches(closure, seed):
                binding = dict(zip(names, row, strict=False))
                used = [atom for atom in rule.body if isinstance(atom, Atom) and atom.predicate != THING]
                yield _Inference(rule.axiom, tuple(atom.ground(binding) for atom in used), condition)


def justify(closure: Closure, goal: Fact, assignment: Assignment) -> Justification:
    """The shallowest derivation of a fact that holds under the assignment."""
    holds = closure.conditions.holds
    chosen: dict[Fact, _Inference | None] = {}
    options: dict[Fact, list[_Inference]] = {}
    stack = [goal]
    while stack:
        fact = stack.pop()
        if fact in chosen or fact in options:
            continue
        if holds(closure.asserted.get(fact, 0), assignment) or fact[0] == THING:
            chosen[fact] = None
        else:
            check_deadline()
            options[fact] = [i for i in _inferences(closure, fact) if holds(i.condition, assignment)]
            stack += (premise for inference in options[fact] for premise in inference.premises)
    while goal not in chosen:
        ready = {
            fact: inference
            for fact, inferences in options.items()
            for inference in reversed(inferences)
            if fact not in chosen and all(premise in chosen for premise in inference.premises)
        }
        if not ready:
            raise LookupError(f"{goal} does not hold under {assignment}")
        chosen.update(ready)
    return _flatten(goal, chosen)


def _flatten(goal: Fact, chosen: dict[Fact, _Inference | None]) -> Justification:
    axioms: dict[Axiom, None] = {}
    facts: list[Fact] = []
    seen: set[Fact] = set()
    stack: list[Fact | Axiom] = [goal]
    while stack:
        item = stack.pop()
        if isinstance(item, Axiom):
            axioms[item] = None
        elif item not in seen:
            seen.add(item)
            if inference := chosen[item]:
                stack += (inference.axiom, *reversed(inference.premises))
            else:
                facts.append(item)
    return Justification(tuple(axioms), tuple(facts))


def supports(closure: Closure, goal: Fact) -> dict[Fact, int]:
    """Each asserted fact that takes part in some derivation of the goal, and under what condition."""
    conditions, inferences = closure.conditions, cache(lambda fact: list(_inferences(closure, fact)))
    reached, pending = {goal: closure.condition(goal)}, {goal: None}
    while pending:
        del pending[fact := next(iter(pending))]
        if closure.asserted.get(fact) == TRUE or closure.program.ground.condition(fact):
            continue
        check_deadline()
        # Where a fact is asserted, another way to derive it adds nothing.
        derived = conditions.unless(reached[fact], closure.asserted.get(fact, 0))
        for inference in inferences(fact):
            condition = conditions.both(derived, inference.condition)
            for premise in inference.premises:
                if (wider := conditions.either(old := reached.get(premise, 0), condition)) != old:
                    reached[premise], pending[premise] = wider, None
    return {f: c for f, at in reached.items() if (c := conditions.both(at, closure.asserted.get(f, 0)))}


def supported(closure: Closure, grounds: Mapping[Fact, int], within: Container[str]) -> Rows:
    """The same, seen from the other end: each fact of these predicates that one of the grounds helps to derive.

    A ground counts only where it is asserted, and under its own condition.
    """
    conditions, program, asserted = closure.conditions, closure.program, closure.asserted
    reached: Rows = {}
    for fact, condition in grounds.items():
        if fact[0] in within and (condition := conditions.both(condition, asserted.get(fact, FALSE))):
            reached.setdefault(fact[0], {})[fact[1] if len(fact) == 2 else fact[1:]] = condition
    pending = {predicate: dict(rows) for predicate, rows in reached.items()}
    for turn in count():
        if not pending:
            break
        rows = pending.pop(predicate := next(iter(pending)))
        if len(rows) > 8 or turn % 16 == 15:
            check_deadline()
        triggers = program.enabled(predicate, closure.live)
        results: list[tuple[str, Iterable[tuple[Row, int]]]] = [
            (head, query.run(closure, rows)) for query, head in triggers if head in within
        ]
        results += [(parent, rows.items()) for parent in program.parents.get(predicate, ()) if parent in within]
        for head, pairs in results:
            for row, condition in pairs:
                fact = fact_of(head, row)
                if head in program.ground.live and program.ground.condition(fact):
                    continue
                old = reached.get(head, {}).get(row, FALSE)
                if (wider := conditions.either(old, conditions.unless(condition, asserted.get(fact, FALSE)))) != old:
                    reached.setdefault(head, {})[row] = pending.setdefault(head, {})[row] = wider
    return reached
