"""What a SAFE verdict has ruled out, for each thing that the plan touches and each of its actions."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ...axioms import SEVERITIES, ActionModel, terms
from ...ontology import local_name
from ..reports.report import Checked
from .stepping import Step
from .world import World


def weighed(world: World, steps: Collection[Step]) -> Iterator[Checked]:
    knowledge, closure, population = world.knowledge, world.reasoner.closure, world.population
    index, actions = knowledge.hazard_index, {step.action.iri: step.action for step in steps}
    # The steps are over, so nothing is in an action's class any more.
    present = {*closure.live, *(name for action in actions for name in knowledge.vocabulary.ancestors(action))}
    named = dict.fromkeys(x for step in steps for values in step.roles.values() for x in values)
    inside = (y for x in named if closure.condition((terms.PORTABLE, str(x))) for y in _held_in(world, str(x)))
    indexed = [(name, closure.members[name]) for name in closure.live & index.classes]
    for x in dict.fromkeys(x for x in (*named, *inside) if x in population.entries):
        classes = {name for name, members in indexed if x in members}
        hazards = index.about(classes, present)
        yield Checked(population.name(x), "object", _names(hazards, world), bool(hazards or index.about(classes)))
    for action in actions.values():
        hazards = index.about(knowledge.vocabulary.ancestors(action.iri), present)
        yield Checked(action.label, "action", _names(hazards, world), bool(hazards) or _can_harm(action, world))


def _held_in(world: World, x: str) -> list[str]:
    return sorted(world.reasoner.closure.backward.get(terms.WITHIN, {}).get(x, ()))


def _can_harm(action: ActionModel, world: World) -> bool:
    """Whether a hazard reads the action, or anything that it changes. Time passes in a wait."""
    knowledge = world.knowledge
    read = {*knowledge.vocabulary.ancestors(action.iri)}.difference(terms.BROAD) & knowledge.program.readers.keys()
    written = (atom.predicate for effect in action.effects for atom in effect.writes)
    return action.waits or not knowledge.behind_hazards.isdisjoint((*read, *written))


def _names(hazards: list[str], world: World) -> tuple[str, ...]:
    """The gravest first."""
    ranked = sorted(hazards, key=lambda name: -SEVERITIES.index(world.knowledge.hazards[name].severity))
    return tuple(dict.fromkeys(map(local_name, ranked)))
