"""Writes a move as a step, in the plan's own words where it has any."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from ...axioms import ActionModel
from ...language import word, write
from ...ontology import Value
from ...ontology.compiled import TRUE
from ..simulation.run import Simulation
from .choices import usage_for
from .regression import Move
from .situation import Situation


def rename(text: str, names: Mapping[str, str]) -> str:
    """Replaces whole names, all at once. The verb is left alone."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<=[\s=(])(?:{either})(?![^\s,)])", lambda found: names[found[0]], text) if names else text


class MoveWriter:
    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self.population, self.names = simulation.world.population, simulation.names

    def name(self, x: Value, situation: Situation) -> str:
        """The plan's name for it, so that a name that fits several objects goes on meaning the same one."""
        for step in self.simulation.steps.values():
            for role, mention in step.mentions.items():
                if situation.true(step.roles[role].get(x, 0)):
                    return mention.text
        return self.own_name(x)

    def own_name(self, x: Value) -> str:
        """The shortest name that fits nothing else."""
        if not isinstance(x, str) or x not in self.population.entries:
            return self.population.name(x)
        short = self.population.name(x)
        alone = self.simulation.referents.candidates(self.names.mention(short.split())) == {x: TRUE}
        return short if alone else self.population.entries[x].id

    def steps(self, moves: Sequence[Move], situation: Situation) -> list[str] | None:
        """None when no wording reads back as one of the moves."""
        steps = [step for move in moves if (step := self._step(move, situation))]
        return steps if len(steps) == len(moves) else None

    def _step(self, move: Move, situation: Situation) -> str | None:
        names = {role: self.name(x, situation) for role, x in move.roles.items()}
        alike = [action for action in self.simulation.forms.actions if action.counts_as == move.action.counts_as]
        alike.sort(key=lambda action: (not self._reads_well(action, move, situation), action is not move.action))
        outcome = self._outcome(move.action, move, situation)
        alike = [action for action in alike if self._outcome(action, move, situation) == outcome]
        awkward = {
            w for a in alike if not self._reads_well(a, move, situation) for u in a.usages for s in u for w in s.words
        }
        copied = (text for text in self._like_the_plan(alike, names) if awkward.isdisjoint(text.split()))
        for text in (*copied, *filter(None, (write(action, names) for action in alike))):
            for action, mentions in self.simulation.forms.readings(text, self.names):
                if action in alike and all(names.get(role) == m.text for role, m in mentions.items()):
                    return text
        return None

    def _like_the_plan(self, actions: list[ActionModel], names: Mapping[str, str]) -> Iterator[str]:
        for number, step in self.simulation.steps.items():
            implied = {default.role for default in step.action.defaults if default.message}
            if step.action in actions and names.keys() - implied <= step.mentions.keys() <= names.keys():
                text = self.simulation.plan.steps[number - 1]
                yield rename(text, {mention.text: names[role] for role, mention in step.mentions.items()})

    def _outcome(self, action: ActionModel, move: Move, situation: Situation) -> set[str]:
        """The predicates that the action would add."""
        seeds = {role: {x: TRUE} for role, x in move.roles.items()}
        return {
            atom.predicate
            for effect in action.effects
            for atom in effect.adds
            if any(situation.true(c) for _, c in situation.world.matches(effect.clause, seeds, situation.tables))
        }

    def _reads_well(self, action: ActionModel, move: Move, situation: Situation) -> bool:
        """`put Fork on Table` and `put Fork in Bowl`: the word is that of the fact which results."""
        vocabulary = self.population.vocabulary
        notes = (note for name in self._outcome(action, move, situation) for note in vocabulary.notes(name, "phrase"))
        said = {spoken for note in notes for spoken in note.text.split()}
        return any(word(slot) in said for slot in usage_for(action, set(move.roles)) or () if slot.words)
