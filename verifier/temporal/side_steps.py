"""The steps that a step takes first by itself, as `microwave Potato for 3 min` puts the potato in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...axioms import ActionModel
from ...ontology import Fact, Value
from ...ontology.compiled import FALSE, Var
from ..simulation.stepping import Step
from ..simulation.world import Roles, World


class SideStep(NamedTuple):
    action: ActionModel
    roles: Roles
    when: int
    changes: dict[Fact, int]
    """All that it and the side steps before it have changed."""


def side_steps(step: Step, actions: Mapping[str, ActionModel], world: World) -> Iterator[SideStep]:
    """Call it in the state before the step."""
    for errand in step.action.errands:
        matches = list(world.matches(errand.clause, step.roles))
        if not (when := world.conditions.any_of(c for _, c in matches)):
            continue
        found: dict[str | Var, dict[Value, int]] = {role: dict(values) for role, values in step.roles.items()}
        for binding, condition in matches:
            for variable, value in binding.items():
                world.conditions.include(found.setdefault(variable, {}), value, condition)
        # Each outcome is that in the present state, so a later one about the same thing takes an earlier one's place.
        latest: dict[str | Var, dict[Fact, int]] = {}
        for iri, arguments in errand.steps:
            roles = {own: found.get(filler, {}) for own, filler in arguments}
            latest[arguments[0][1]] = _implied(world.outcome(actions[iri].effects, roles, when=when), world)
            yield SideStep(actions[iri], roles, when, {f: c for own in latest.values() for f, c in own.items()})


def _implied(changes: Mapping[Fact, int], world: World) -> dict[Fact, int]:
    """A rule says `is in` where an effect says `lies in`."""
    found = dict(changes)
    for fact, condition in (pair for pair in changes.items() if len(pair[0]) == 3):
        for role in world.knowledge.vocabulary.ancestors(fact[0]):
            wider: Fact = (role, fact[1], fact[-1])
            found[wider] = world.conditions.either(condition, found.get(wider, FALSE))
    return found
