"""Chooses the objects of a small scene, so that a condition can come true in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ...axioms import terms
from ...axioms.actions import ActionModel
from ...axioms.attributes import AnyValue, Option, in_range
from ...axioms.knowledge import Knowledge
from ...ontology.compiled.rules import Absent, Argument, Atom, Goal, Test, Var, bound_by, variables
from ...ontology.compiled.values import BOOLEAN, number
from ...ontology.model import THING, Literal, Value, local_name
from ...scenegraph.interpretation import individual
from ...tutor.repair.abilities import abilities_of
from ...tutor.repair.patterns import Need, substitute, unify
from .affordances import demands
from .conditions import apart, data_values, meanings

MAX_DEPTH, MAX_EXPANSIONS, MAX_TRIED = 4, 40, 2_000


@dataclass
class Cast:
    objects: dict[str, dict[str, Any]]
    """As a scene lists them."""
    binding: dict[Var, Argument]
    oddity: float
    """How much the scene has to say that the types of its objects do not."""


class Casting:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.vocabulary = knowledge, knowledge.vocabulary
        self.abilities = abilities_of(knowledge)
        self._lineages = {kind: frozenset(self.vocabulary.ancestors(kind)) for kind in self._types()}
        self._typed = frozenset().union(*self._lineages.values())
        parents = Counter(name for lineage in self._lineages.values() for name in lineage)
        self._general = {name for name in self._lineages if parents[name] > 2}
        self._places = frozenset({*self.vocabulary.below(terms.WITHIN)})
        self._tried = 0

    def _types(self) -> list[str]:
        return [
            *self.knowledge.kinds,
            *self.knowledge.always_present,
            *(name for name in self.vocabulary.below(terms.BEING) if name in self.knowledge.type_classes),
        ]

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
        name, abilities = atom.predicate, self.abilities
        if name == THING:
            return [((), {})]
        if found := meanings(atom, self.knowledge):
            return [(need, {}) for need in found]
        levers = abilities.adders.get(name, [])
        direct = any(
            action and action.effort < 10 and not self._is_indirect(effect.clause.query.reads)
            for action, effect, _ in levers
        )
        if direct or name in abilities.step_names or name in self._places or self.vocabulary.individuals(name):
            return [(None, {})]
        rules = [(rule.head, rule.body) for rule, _ in self.knowledge.program.derivers.get(name, ())]
        rules = [(head, body) for head, body in rules if body[1:] or head.args[1:] or name not in self._typed]
        options: list[tuple[Atom, Need]] = [*rules]
        options += [(head, effect.clause.query.goals) for action, effect, head in levers if action is None]
        ways: list[tuple[Need | None, dict[Var, Argument]]] = []
        for head, body in options if len(path) < MAX_DEPTH else ():
            reads = {goal.predicate for goal in body if isinstance(goal, Atom)}
            made = not reads.isdisjoint(abilities.makers.keys() - abilities.adders.keys() - self._typed)
            passing = name not in abilities.momentary and not reads.isdisjoint(abilities.momentary)
            if reads.isdisjoint((*path, name)) and not made and not passing:
                first, *renamed = apart((head, *body), {})
                if isinstance(first, Atom) and (binding := unify(first.args, atom.args)) is not None:
                    ways.append((tuple(renamed), binding))
        if name in abilities.momentary:
            return ways
        return [(None, {}), *ways[:3]] if name in self._typed or levers else [*ways, (None, {})]

    def _is_indirect(self, reads: frozenset[str]) -> bool:
        """Whether an effect only passes on what something else has, as pouring does with heat."""
        return len(reads & self.knowledge.fluents) > 1

    def cast(self, goals: Need, steps: Sequence[tuple[ActionModel, dict[str, Argument]]], turn: int) -> Cast | None:
        """Each `turn` takes other types, where the condition leaves a choice."""
        atoms = [goal for goal in goals if isinstance(goal, Atom)]
        binding: dict[Var, Argument] = {}
        for var, values in data_values(goals, self.knowledge).items():
            if not values:
                return None
            binding[var] = min(values, key=lambda v: ((n := number(v)) is not None and n <= 0, "." in v.text))
        binding |= {
            v: terms.STEP
            for a in atoms
            if a.predicate in self.abilities.step_names
            for v in variables([Atom("", a.args[:1])])
        }
        for var in dict.fromkeys(variables(atoms)):
            if var not in binding and (named := self._individuals(var, goals)) is not None:
                if not named:
                    return None
                binding[var] = named[turn % len(named)]
        cast = Cast({}, binding, 0)
        for var in dict.fromkeys(variables(atoms)):
            if var not in binding:
                self._add(var, substitute(goals, binding), steps, turn, cast)
        for test in goals:
            if isinstance(test, Test) and test.name == "same":
                known = [binding.get(x) if isinstance(x, Var) else x for x in test.args]
                binding |= {x: y for x in test.args for y in known if isinstance(x, Var) and y and x not in binding}
        for atom in substitute(atoms, binding):
            if isinstance(atom, Atom) and atom.args[1:] and not self.is_planned(atom.predicate):
                self.state(cast, atom)
        return cast if bound_by(goals) <= binding.keys() else None

    def is_planned(self, name: str) -> bool:
        return name in self.abilities.step_names or name in self._places or name in self.abilities.adders

    def _individuals(self, var: Var, goals: Need) -> list[str] | None:
        """The materials, liquids and the like that fit. None when the variable stands for an object."""
        atoms = [goal for goal in goals if isinstance(goal, Atom)]
        sets = [in_range(atom.predicate, self.vocabulary) for atom in atoms if atom.args[1:] == (var,)]
        sets = [
            *filter(None, sets),
            *filter(None, (self.vocabulary.individuals(a.predicate) for a in atoms if a.args == (var,))),
        ]
        barred = {x for name in _denied(var, goals) for x in self.vocabulary.individuals(name)}
        barred.update(
            str(x) for g in goals if isinstance(g, Test) and g.name == "different" and var in g.args for x in g.args
        )
        return [x for x in sets[0] if all(x in other for other in sets) and x not in barred] if sets else None

    def _wishes(
        self, var: Var, goals: Need, steps: Sequence[tuple[ActionModel, dict[str, Argument]]]
    ) -> list[list[str]]:
        """For each thing that will be done with the object, the classes of which one lets it be done."""
        wishes = []
        parts = [(action, role) for action, roles in steps for role, x in roles.items() if x == var]
        for atom in (goal for goal in goals if isinstance(goal, Atom)):
            if atom.predicate in self._places:
                inward = terms.INSIDE in self.vocabulary.ancestors(atom.predicate)
                wishes += [[terms.PORTABLE]] * (atom.args[0] == var)
                wishes += [[terms.CONTAINER if inward else terms.RECEPTACLE]] * (
                    atom.args[1] == var and atom.predicate != terms.HELD_BY
                )
            elif atom.args[0] == var:
                for action, _, head in self.abilities.adders.get(atom.predicate, [])[:1]:
                    role = self.knowledge.roles.get(head.args[0].name) if isinstance(head.args[0], Var) else None
                    parts += [(action, role)] if action and role else []
                wishes += [[terms.PORTABLE]] * (atom.args[1:] != () and atom.predicate in self.knowledge.fluents)
        for action, role in parts:
            wishes += [names for _, names in demands(action, role)]
            wishes += [[terms.PORTABLE]] * any(
                default.role == role and default.message != "" for default in action.defaults
            )
        return wishes

    def _add(
        self, var: Var, goals: Need, steps: Sequence[tuple[ActionModel, dict[str, Argument]]], turn: int, cast: Cast
    ) -> None:
        about = [goal for goal in goals if isinstance(goal, Atom) and goal.args[0] == var]
        needed = {a.predicate for a in about if not a.args[1:] and not self.is_planned(a.predicate)}
        needed |= {d for a in about if isinstance(d := self.vocabulary.domains.get(a.predicate), str)}
        values = [(a.predicate, a.args[1]) for a in about if a.args[1:] and a.predicate in self.knowledge.attributes]
        values = [(role, x) for role, x in values if isinstance(x, str) and not self.is_planned(role)]
        wishes, denied = self._wishes(var, goals, steps), _denied(var, goals)

        def oddity(kind: str) -> float:
            lineage = self._lineages[kind]
            unmet = sum(3 if name in self._lineages else 2 for name in needed - lineage)
            unmet += sum(all(pair not in o.facts for o in self._options(kind, pair[0])) for pair in values)
            unmet += 9 * len(lineage & denied) + 0.9 * sum(lineage.isdisjoint(names) for names in wishes)
            return unmet + 0.3 * (kind in self._general) + 0.1 * (kind not in needed)

        scores = {
            kind: oddity(kind) for kind in self._lineages if kind not in self.knowledge.always_present or kind in needed
        }
        least = min(scores.values())
        best = sorted(
            (kind for kind, score in scores.items() if score < least + 0.05), key=lambda k: len(self._lineages[k])
        )
        kind = best[turn * max(len(best) // 5, 1) % len(best)]
        name = next(id for n in range(99) if (id := local_name(kind) + (f"_{n + 1}" if n else "")) not in cast.objects)
        cast.objects[name] = {"type": local_name(kind)}
        cast.binding[var] = individual(name)
        cast.oddity += least + 0.5
        for missing in sorted(needed - self._lineages[kind]):
            self.state(cast, Atom(missing, (individual(name),)))
        for attribute in self.knowledge.attributes.values():
            options = self._options(kind, attribute.name)
            said = any(atom.predicate == attribute.name and not self.is_planned(atom.predicate) for atom in about)
            if len(options) > 1 and not attribute.covering and not said:
                self._settle(
                    cast, name, attribute.name, options[0 if not options[0].facts else turn // 2 % len(options)]
                )

    def _options(self, kind: str, name: str) -> list[Option]:
        by_class = self.knowledge.attributes[name].by_class
        choices = next((by_class[c] for c in self.vocabulary.ancestors(kind) if c in by_class), ())
        if AnyValue() in choices and name in self.knowledge.data:
            return [Option(value.text, ((name, value),)) for value in self.knowledge.data[name].samples()]
        return [choice for choice in choices if isinstance(choice, Option)]

    def _settle(self, cast: Cast, id: str, attribute: str, option: Option) -> None:
        """An open fact would leave the verdict open."""
        if not option.facts:
            cast.objects[id][_key(attribute)] = False if attribute in self.knowledge.object_classes else "none"
        for name, value in option.facts:
            self.state(cast, Atom(name, (individual(id),) if value is None else (individual(id), value)))

    def state(self, cast: Cast, atom: Atom) -> None:
        """Makes the scene say it."""
        ids: dict[object, str] = {individual(id): id for id in cast.objects}
        if atom.args[0] not in ids:
            return
        said, key = cast.objects[ids[atom.args[0]]], _key(atom.predicate)
        if not atom.args[1:]:
            said[key] = True
        elif not isinstance(value := atom.args[1], Var):
            new, old = ids.get(value) or _written(value), said.get(key, "none")
            several = isinstance(value, str) and old not in ("none", new) and atom.predicate not in self._places
            said[key] = [*(old if isinstance(old, list) else [old]), new] if several else new


def _denied(var: Var, goals: Need) -> set[str]:
    lone = (goal.body[0] for goal in goals if isinstance(goal, Absent) and len(goal.body) == 1)
    return {atom.predicate for atom in lone if isinstance(atom, Atom) and atom.args == (var,)}


def _key(name: str) -> str:
    return local_name(name)[0].lower() + local_name(name)[1:]


def _written(value: Value) -> str | bool | int:
    if not isinstance(value, Literal):
        return local_name(value)
    if value.datatype == BOOLEAN:
        return value.text == "true"
    return int(value.text) if number(value) is not None and value.text.lstrip("-").isdigit() else value.text
