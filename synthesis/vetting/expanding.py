"""Works back from a condition, through rules and laws, to what a scene can state and a step can bring about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from ...axioms import Knowledge, achievers_of, terms
from ...ontology import THING, Need, substitute, unify
from ...ontology.compiled import Argument, Atom, Goal, Test, Var, variables
from .triggers import apart, meanings

MAX_DEPTH, MAX_EXPANSIONS, MAX_TRIED = 4, 40, 2_000


class Expander:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.vocabulary, self.achievers = knowledge, knowledge.vocabulary, achievers_of(knowledge)
        self._typed = {
            name for kind in (*knowledge.kinds, *knowledge.always_present) for name in self.vocabulary.ancestors(kind)
        }
        """The classes that an object can be in by its type alone."""
        self._places = frozenset(self.vocabulary.below(terms.WITHIN))
        self._momentary = self.achievers.momentary
        self._tried = 0

    def expansions(self, goals: Need) -> list[Need]:
        """The same condition in terms of types, attributes, places, states and the step, the plainest first."""
        self._tried = 0
        return list(islice(self._expand((), tuple((goal, ()) for goal in goals)), MAX_EXPANSIONS))

    def _expand(self, done: Need, todo: tuple[tuple[Goal, tuple[str, ...]], ...]) -> Iterator[Need]:
        self._tried += 1
        if not todo:
            yield tuple(dict.fromkeys(done))
        if not todo or self._tried > MAX_TRIED:
            return
        (goal, path), rest = todo[0], todo[1:]
        if isinstance(goal, Test) and goal.name == "same" and (same := unify(goal.args[:1], goal.args[1:])) is not None:
            ways: Sequence[tuple[Need | None, dict[Var, Argument]]] = [((), same)]
        else:
            ways = self._ways(goal, path) if isinstance(goal, Atom) else [(None, {})]
        for body, binding in ways:
            name = goal.predicate if isinstance(goal, Atom) else ""
            # A variable of the condition keeps its name, so what it was unified with is kept as a test.
            kept = tuple(Test("same", (var, x)) for var, x in binding.items() if var in variables((*done, goal)))
            more = (*((part, (*path, name)) for part in body or ()), *rest)
            following = tuple((substitute([part], binding)[0], trail) for part, trail in more)
            yield from self._expand((*substitute((*done, goal) if body is None else done, binding), *kept), following)

    def _ways(self, atom: Atom, path: tuple[str, ...]) -> list[tuple[Need | None, dict[Var, Argument]]]:
        """None stands for the atom as it is."""
        name, achievers = atom.predicate, self.achievers
        if name == THING:
            return [((), {})]
        if found := meanings(atom, self.knowledge):
            return [(need, {}) for need in found]
        achieving = achievers.adders.get(name, [])
        direct = any(
            action and action.effort < 10 and not self._is_indirect(effect.clause.query.reads)
            for action, effect, _ in achieving
        )
        if name in achievers.step_names or name in self._places or self.vocabulary.individuals(name):
            return [(None, {})]
        if direct:
            # A side effect of a step, such as getting wet, may need other objects, which only its rules tell.
            passing = self._momentary - achievers.step_names
            effects = (
                achiever
                for achiever in achieving
                if not path and not passing.isdisjoint(achiever.effect.clause.query.needs)
            )
            sides = (_applied(atom, head, effect.clause.query.goals) for _, effect, head in islice(effects, 1))
            return [(None, {}), *filter(None, sides)]
        rules = [(rule.head, rule.body) for rule in self.knowledge.program.derivers.get(name, ())]
        rules = [(head, body) for head, body in rules if body[1:] or head.args[1:] or name not in self._typed]
        options: list[tuple[Atom, Need]] = [*rules]
        options += [(head, effect.clause.query.goals) for action, effect, head in achieving if action is None]
        ways: list[tuple[Need | None, dict[Var, Argument]]] = []
        for head, body in options if len(path) < MAX_DEPTH else ():
            reads = {goal.predicate for goal in body if isinstance(goal, Atom)}
            made = not reads.isdisjoint(achievers.makers.keys() - achievers.adders.keys() - self._typed)
            brief = name not in self._momentary and not reads.isdisjoint(self._momentary)
            if reads.isdisjoint((*path, name)) and not made and not brief and (way := _applied(atom, head, body)):
                ways.append(way)
        if name in self._momentary:
            return ways
        return [(None, {}), *ways[:3]] if name in self._typed or achieving else [*ways, (None, {})]

    def _is_indirect(self, reads: frozenset[str]) -> bool:
        """Whether an effect only passes on what something else has, as pouring does with heat."""
        return len(reads & self.knowledge.fluents) > 1


def _applied(atom: Atom, head: Atom, body: Need) -> tuple[Need, dict[Var, Argument]] | None:
    first, *renamed = apart((head, *body), {})
    binding = unify(first.args, atom.args) if isinstance(first, Atom) else None
    return None if binding is None else (tuple(renamed), binding)
