"""What the steps of a finished simulation named and did."""

from __future__ import annotations

from ...axioms import achievers_of, terms
from ...language import only_points
from ...ontology import Fact, Value
from ...ontology.compiled import FALSE, Assignment
from ...verifier.simulation import Simulation


def arguments(simulation: Simulation, number: int, assignment: Assignment) -> list[Value]:
    step, holds = simulation.steps.get(number), simulation.conditions.holds
    return [x for values in step.roles.values() for x, c in values.items() if holds(c, assignment)] if step else []


def only_looks(simulation: Simulation, number: int) -> bool:
    """Whether the step does no more than turn the robot to something."""
    step = simulation.steps.get(number)
    return step is not None and only_points(step.action)


def only_waits(simulation: Simulation, number: int) -> bool:
    step = simulation.steps.get(number)
    return step is not None and step.only_waits


def held_before(simulation: Simulation, fact: Fact, number: int, assignment: Assignment) -> bool:
    """Whether it was asserted when that step began. Call it in the end state."""
    later = (changed[fact] for changed in simulation.world.changes[number - 1 :] if fact in changed)
    return simulation.conditions.holds(next(later, simulation.world.asserted.get(fact, FALSE)), assignment)


def idle_steps(simulation: Simulation) -> int:
    """Steps that change nothing, or go to something and leave it alone. Where one is left, a fault may be too."""
    assignment, last = simulation.conditions.example(simulation.log.live), len(simulation.plan.steps)
    idle = {finding.step for finding, _ in simulation.log.entries if finding.code == "D3"}
    looks = [number for number in simulation.steps if only_looks(simulation, number)]
    for number, following in zip(looks, [*looks[1:], last + 1], strict=False):
        used = {x for later in range(number + 1, following) for x in arguments(simulation, later, assignment)}
        idle.update([number] if used.isdisjoint(arguments(simulation, number, assignment)) else ())
    return len(idle)


def net_changes(simulation: Simulation, assignment: Assignment) -> dict[Fact, bool]:
    """What the steps have made true or false, leaving aside amounts, the robot's way and a new object's kind."""
    world, holds = simulation.world, simulation.conditions.holds
    achievers = achievers_of(world.knowledge)
    before = {fact: old for changed in reversed(world.changes) for fact, old in changed.items()}
    return {
        fact: now
        for fact, old in sorted(before.items(), key=lambda pair: repr(pair[0]))
        if fact[0] not in terms.INCIDENTAL
        and fact[0] not in world.knowledge.amounts.units
        and (fact[0] in achievers.adders or fact[0] in achievers.removers)
        and (now := holds(world.asserted.get(fact, FALSE), assignment)) != holds(old, assignment)
    }


def names_in(simulation: Simulation, assignment: Assignment) -> dict[Value, str]:
    return {
        x: mention.text
        for step in reversed(simulation.steps.values())
        for role, mention in step.mentions.items()
        for x, condition in step.roles[role].items()
        if x in simulation.world.population.entries and simulation.conditions.holds(condition, assignment)
    }


def present_at_the_start(simulation: Simulation) -> set[Value]:
    return {fact[1] for fact in simulation.world.population.facts if fact[0] == terms.PHYSICAL_OBJECT}
