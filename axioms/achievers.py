"""What the action models and laws can change, indexed by the predicate that they change."""

from __future__ import annotations

from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..ontology.compiled import Atom, Rule, atoms
from . import terms
from .actions import ActionModel
from .knowledge import Knowledge
from .query_language import ActionEffect, QueryClause


class Achiever(NamedTuple):
    """An effect that adds or removes the atom. A law has no action."""

    action: ActionModel | None
    effect: ActionEffect
    atom: Atom


class AchieverIndex:
    def __init__(self, knowledge: Knowledge) -> None:
        self.adders: dict[str, list[Achiever]] = {}
        self.removers: dict[str, list[Achiever]] = {}
        self.makers: dict[str, list[Achiever]] = {}
        """Adders whose atom is about an object that the effect creates."""
        effects: list[tuple[ActionModel | None, ActionEffect]] = [(None, law) for law in knowledge.laws]
        effects += [(action, effect) for action in knowledge.actions for effect in action.effects]
        # Any step takes the robot somewhere, and one that only looks at a thing does nothing else.
        looking = dict.fromkeys(a for a, e in effects if a and any(x.predicate == terms.IN_FOCUS for x in e.adds))
        effects += [(action, effect) for action in looking for effect in action.travel]
        for action, effect in effects:
            for atom in effect.adds:
                into = self.makers if any(var in atom.args for var, _ in effect.creates) else self.adders
                into.setdefault(atom.predicate, []).append(Achiever(action, effect, atom))
            for atom in effect.removes:
                self.removers.setdefault(atom.predicate, []).append(Achiever(action, effect, atom))
        self.irreversible = frozenset(name for name in self.adders if knowledge.vocabulary.flag(name, "irreversible"))
        checked = {name for action in knowledge.actions for c in action.preconditions for name in c.clause.query.reads}
        self.gates = frozenset(state for name, state in knowledge.opposites.items() if name in checked)
        """States, such as being open, that mostly serve to let other steps run."""

        bodies = _bodies(knowledge)
        vocabulary = knowledge.vocabulary
        self.step_names = frozenset({*vocabulary.below(terms.ACTION), *knowledge.roles.values()})
        """The predicates that describe the step under way."""
        momentary = _downstream(set(self.step_names), bodies) - knowledge.fluents
        while lasting := {
            name for name in momentary - self.step_names if any(momentary.isdisjoint(body) for body in bodies[name])
        }:
            momentary -= lasting
        self.momentary = frozenset(momentary)
        """What holds only while a step is under way."""
        reads = {name: [body for body in found if momentary.isdisjoint(body)] for name, found in bodies.items()}
        for name, absence in knowledge.absence_names.items():
            reads.setdefault(name, []).append(set(absence.reads))
        self.changeable = frozenset(_downstream({*self.adders, *self.removers}, reads))
        """What can differ between two states, for an object that is in both."""
        self.measured: dict[str, tuple[QueryClause, ...]] = dict.fromkeys(knowledge.distances.relevance, ())
        """The distances, sums and stopwatches, each with the queries that it follows."""
        self.measured |= knowledge.amounts.sums | {r: w.clauses for r, w in knowledge.amounts.stopwatches.items()}
        timed = {*knowledge.amounts.stopwatches, *knowledge.amounts.drifting}
        waited_for = (law for law in knowledge.laws if not timed.isdisjoint(law.clause.query.reads))
        self.timed = frozenset(_downstream(timed.union(a.predicate for law in waited_for for a in law.writes), reads))
        """What a wait can change."""


def _bodies(knowledge: Knowledge) -> dict[str, list[set[str]]]:
    """What each rule for a predicate reads.

    A class that is defined as `Bowl and ...` makes its members bowls. That rule brings nothing about, and is left out.
    """
    derivers = knowledge.program.derivers

    def gives_back(rule: Rule) -> bool:
        source = rule.body[0] if len(rule.body) == 1 else None
        if not isinstance(source, Atom) or source.predicate in knowledge.fluents or source.args != rule.head.args[:1]:
            return False
        ways = derivers.get(source.predicate, ())
        needed = (Atom(rule.head.predicate, (*way.head.args, *rule.head.args[1:])) in way.body for way in ways)
        return bool(ways) and all(needed)

    return {
        name: [{atom.predicate for atom in atoms(rule.body)} for rule in rules if not gives_back(rule)]
        for name, rules in derivers.items()
    }


def _downstream(names: set[str], bodies: dict[str, list[set[str]]]) -> set[str]:
    while fresh := {
        name for name, found in bodies.items() if name not in names and not all(map(names.isdisjoint, found))
    }:
        names |= fresh
    return names


_known: WeakKeyDictionary[Knowledge, AchieverIndex] = WeakKeyDictionary()


def achievers_of(knowledge: Knowledge) -> AchieverIndex:
    if knowledge not in _known:
        _known[knowledge] = AchieverIndex(knowledge)
    return _known[knowledge]
