"""Looks through the whole trace for why a precondition failed: wrong order, a stale state or a side effect."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...ontology import Value
from .finding_log import FindingLog
from .stepping import Obstacle
from .world import World

MAX_OBSTACLES = 10


def diagnose(
    world: World,
    log: FindingLog,
    obstacles: Sequence[Obstacle],
    named: Mapping[int, frozenset[Value]],
    lives: Sequence[int],
) -> None:
    """Rewinds the world, so it must come last. `named` holds the objects that each step names.

    `lives` holds, for each state, the completions that are still consistent there.
    """
    obstacles = obstacles[:MAX_OBSTACLES]
    traces: list[list[bool]] = [[] for _ in obstacles]
    for tables in world.rewind() if obstacles else ():
        for obstacle, trace in zip(obstacles, traces, strict=True):
            matches = world.matches(obstacle.precondition.clause, obstacle.roles, tables)
            trace.append(any(world.conditions.holds(condition, obstacle.assignment) for _, condition in matches))
    for obstacle, trace in zip(obstacles, traces, strict=True):
        # An inconsistent state says nothing of any precondition.
        sound = sum(world.conditions.holds(live, obstacle.assignment) for live in lives)
        if cause := _cause(obstacle, trace[::-1][:sound], named):
            finding, condition = log.entries[obstacle.entry]
            finding = replace(finding, code=cause[0], message=f"{finding.message} {cause[1]}")
            log.entries[obstacle.entry] = finding, condition


def _cause(obstacle: Obstacle, blocked: list[bool], named: Mapping[int, frozenset[Value]]) -> tuple[str, str] | None:
    """`blocked` says, for the state after each step from 0 on, whether the step could not have run there."""
    step = obstacle.step
    if not blocked[step - 1]:
        return None
    undone = next((k for k in range(step - 1, 0, -1) if not blocked[k - 1]), None)
    if undone is not None:
        if obstacle.objects.isdisjoint(named.get(undone, ())):
            return "C2", f"Step {undone} made it so, without naming it."
        if any(blocked[: undone - 1]):
            return "C1", f"The plan had seen to this, but step {undone} undid it."
    cleared = next((k for k in range(step, len(blocked)) if not blocked[k]), step)
    return ("B3", f"Step {cleared} sees to this, but too late.") if cleared > step else None
