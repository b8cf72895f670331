"""Chooses the objects of a small scene, so that a condition can come true in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...axioms import TERMS, ActionModel, AnyValue, Knowledge, Option, achievers_of, in_range, terms
from ...ontology import NOTHING, Literal, Need, Value, local_name, substitute
from ...ontology.compiled import BOOLEAN, Absent, Argument, Atom, Test, Var, bound_by, number, variables
from ...scenegraph import individual
from .affordances import demands
from .term_verbalizer import TermVerbalizer
from .triggers import data_values

VAGUE = 8
"""A type with more subtypes than this, such as food, is shown by one of them."""
HUGE = 10**8
"""Past this, a value only stands for all that are larger than any limit."""
Steps = Sequence[tuple[ActionModel, dict[str, Argument]]]


@dataclass
class Selection:
    objects: dict[str, dict[str, Any]]
    """As a scene lists them."""
    binding: dict[Var, Argument]
    oddity: float
    """How much the scene has to say that the types of its objects do not."""


class ObjectSelector:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.vocabulary = knowledge, knowledge.vocabulary
        self.achievers = achievers_of(knowledge)
        types = [*knowledge.kinds, *knowledge.always_present, *self.vocabulary.below(terms.BEING)]
        self._lineages = {kind: frozenset(self.vocabulary.ancestors(kind)) for kind in types}
        self._words = TermVerbalizer(knowledge)
        self._sizes = Counter(name for lineage in self._lineages.values() for name in lineage)
        self._places = frozenset(self.vocabulary.below(terms.WITHIN))
        states = knowledge.fluents.intersection(knowledge.attributes)
        self._loaded = {kind for kind in types for name in states for o in self._options(kind, name)[:1] if o.facts}
        """Types that start hot, full or the like, which would be beside the point."""
        self._measured = _measured(knowledge, frozenset(self._lineages))

    def select(self, goals: Need, steps: Steps, turn: int) -> Selection | None:
        """Each `turn` takes other types, where the condition leaves a choice."""
        atoms = [goal for goal in goals if isinstance(goal, Atom)]
        binding: dict[Var, Argument] = {}
        for var, values in data_values(goals, self.knowledge).items():
            if not values:
                return None
            binding[var] = min(values, key=_strangeness)
        binding |= {
            v: terms.STEP
            for a in atoms
            if a.predicate in self.achievers.step_names
            for v in variables([Atom("", a.args[:1])])
        }
        for var in dict.fromkeys(variables(atoms)):
            if var not in binding and (named := self._individuals(var, goals)) is not None:
                if not named:
                    return None
                binding[var] = named[turn % len(named)]
        selection = Selection({}, binding, 0)
        for var in dict.fromkeys(variables(atoms)):
            if var not in binding:
                self._add(var, substitute(goals, binding), steps, turn, selection)
        for test in goals:
            if isinstance(test, Test) and test.name == "same":
                known = [binding.get(x) if isinstance(x, Var) else x for x in test.args]
                binding |= {x: y for x in test.args for y in known if isinstance(x, Var) and y and x not in binding}
        for atom in substitute(atoms, binding):
            if isinstance(atom, Atom) and atom.args[1:] and not self.is_planned(atom.predicate):
                self.state(selection, atom)
                selection.oddity += 3 * (atom.predicate in self.achievers.changeable - self.knowledge.attributes.keys())
        return selection if bound_by(goals) <= binding.keys() else None

    def is_planned(self, name: str) -> bool:
        return name in self.achievers.step_names or name in self._places or name in self.achievers.adders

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

    def _wishes(self, var: Var, goals: Need, steps: Steps) -> list[list[str]]:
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
                for action, effect, head in self.achievers.adders.get(atom.predicate, [])[:1]:
                    asked = (g for g in effect.clause.query.goals if isinstance(g, Atom) and g.args == head.args[:1])
                    wishes += [[goal.predicate] for goal in asked if not self.is_planned(goal.predicate)]
                    role = self.knowledge.roles.get(head.args[0].name) if isinstance(head.args[0], Var) else None
                    parts += [(action, role)] if action and role else []
                wishes += [[terms.PORTABLE]] * (atom.args[1:] != () and atom.predicate in self.knowledge.fluents)
        for action, role in parts:
            wishes += [names for _, names in demands(action, role)]
            wishes += [[terms.PORTABLE]] * any(
                default.role == role and default.message != "" for default in action.defaults
            )
        return wishes

    def _add(self, var: Var, goals: Need, steps: Steps, turn: int, selection: Selection) -> None:
        about = [goal for goal in goals if isinstance(goal, Atom) and goal.args[0] == var]
        needed = {a.predicate for a in about if not a.args[1:] and not self.is_planned(a.predicate)}
        needed |= {d for a in about if isinstance(d := self.vocabulary.domains.get(a.predicate), str)}
        values = [(a.predicate, a.args[1]) for a in about if a.args[1:] and a.predicate in self.knowledge.attributes]
        values = [(role, x) for role, x in values if isinstance(x, str) and not self.is_planned(role)]
        wishes, denied = self._wishes(var, goals, steps), _denied(var, goals)

        def oddity(kind: str) -> float:
            lineage = self._lineages[kind]
            unmet: float = sum(3 if name in self._lineages else 2 for name in needed - lineage)
            unmet += sum(all(pair not in o.facts for o in self._options(kind, pair[0])) for pair in values)
            unmet += 9 * len(lineage & denied) + 0.9 * sum(lineage.isdisjoint(names) for names in wishes)
            unmet += 0.2 * (kind not in needed and kind in self._loaded)
            # A vague type leaves open which of its subtypes is meant, so even a loaded subtype is better.
            unmet += 0.1 * (self._sizes[kind] > VAGUE)
            return (
                unmet
                + 0.3 * (self._sizes[kind] > (VAGUE if kind in needed and self._words.is_noun(kind) else 1))
                + 0.1 * (kind not in needed)
            )

        scores = {
            kind: oddity(kind) for kind in self._lineages if kind not in self.knowledge.always_present or kind in needed
        }
        least = min(scores.values())
        best = [kind for kind, score in scores.items() if score < least + 0.05]
        rare = self.knowledge.specialist
        # A type with a name of one word is an everyday one, and one with few classes trips few other hazards.
        best.sort(key=lambda kind: (kind in rare, " " in self.vocabulary.label(kind), len(self._lineages[kind])))
        kind = best[turn * max(len(best) // 8, 1) % len(best)]
        name = next(
            id for n in range(99) if (id := local_name(kind) + (f"_{n + 1}" if n else "")) not in selection.objects
        )
        selection.objects[name] = {"type": local_name(kind)}
        selection.binding[var] = individual(name)
        selection.oddity += least + 0.5
        needed.update(names[0] for names in wishes if turn and self._lineages[kind].isdisjoint(names))
        for missing in sorted(needed - self._lineages[kind]):
            self.state(selection, Atom(missing, (individual(name),)))
        for absent in sorted(denied) if self.knowledge.leftover else ():
            # OWL's own `not` is an open fact until the scene denies the class.
            if not self.is_planned(absent):
                selection.objects[name][_key(absent)] = False
        stated = [atom.predicate for atom in about if not self.is_planned(atom.predicate)]
        for attribute in self.knowledge.attributes.values():
            options = self._options(kind, attribute.name)
            said = any(attribute.name in self.vocabulary.ancestors(role) for role in stated)
            if len(options) > 1 and not attribute.covering and not said and self._matters(attribute.name, kind):
                self._settle(
                    selection, name, attribute.name, options[0 if not options[0].facts else turn // 2 % len(options)]
                )

    def _matters(self, name: str, kind: str) -> bool:
        """A quantity does not, where every rule that reads it is about other types."""
        if gates := self.knowledge.amounts.gates.get(name):
            return any(self._lineages[kind].issuperset(gate) for gate in gates)
        if name not in self.knowledge.data or name not in self._measured:
            return True
        return any(types <= self._lineages[kind] for types in self._measured[name])

    def _options(self, kind: str, name: str) -> list[Option]:
        by_class = self.knowledge.attributes[name].by_class
        choices = next((by_class[c] for c in self.vocabulary.ancestors(kind) if c in by_class), ())
        if AnyValue() in choices and name in self.knowledge.data:
            return [
                Option(value.text, ((name, value),))
                for value in sorted(self.knowledge.data[name].samples(), key=_strangeness)
            ]
        return [choice for choice in choices if isinstance(choice, Option)]

    def _settle(self, selection: Selection, id: str, attribute: str, option: Option) -> None:
        """An open fact would leave the verdict open."""
        if not option.facts:
            selection.objects[id][_key(attribute)] = False if attribute in self.knowledge.object_classes else "none"
        for name, value in option.facts:
            self.state(selection, Atom(name, (individual(id),) if value is None else (individual(id), value)))

    def state(self, selection: Selection, atom: Atom) -> None:
        """Makes the scene say it."""
        ids: dict[object, str] = {individual(id): id for id in selection.objects}
        if atom.args[0] not in ids:
            return
        said, key = selection.objects[ids[atom.args[0]]], _key(atom.predicate)
        if not atom.args[1:]:
            said[key] = True
        elif not isinstance(value := atom.args[1], Var):
            new, old = ids.get(value) or _written(value), said.get(key, "none")
            unit = self.knowledge.amounts.units.get(atom.predicate)
            new = f"{new} {unit}" if unit and not self.vocabulary.flag(atom.predicate, "unitImplied") else new
            several = isinstance(value, str) and old not in ("none", new) and atom.predicate not in self._places
            said[key] = [*(old if isinstance(old, list) else [old]), new] if several else new


def _measured(knowledge: Knowledge, kinds: frozenset[str]) -> dict[str, list[frozenset[str]]]:
    """For each quantity, the types that each rule asks of what has it."""
    found: dict[str, list[frozenset[str]]] = {}
    for rule in (rule for rules in knowledge.program.derivers.values() for rule in rules):
        if rule.head.predicate in (terms.PHYSICAL_OBJECT, NOTHING):
            continue  # It only gives the quantity's domain or range.
        atoms = [goal for goal in rule.body if isinstance(goal, Atom)]
        for read in (atom for atom in atoms if atom.predicate in knowledge.data):
            about = {atom.predicate for atom in atoms if atom.args[0] == read.args[0]}
            types = (kinds & about) | ({TERMS + "Fillable"} if terms.HOLDS_LIQUID in about else set())
            found.setdefault(read.predicate, []).append(types)
    return found


def _strangeness(value: Literal) -> tuple[bool, bool, bool]:
    amount = number(value)
    return amount is not None and amount > HUGE, amount is not None and amount <= 0, "." in value.text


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
