"""Leaves out, at first, the unseen objects that are far from the plan.

A perceived scene has one in every receptacle, and each may be any of some 400 kinds. To leave one out is to take
only the completions in which it is nothing. If those already disagree, so do all, and their questions are real ones.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ...scenegraph.model import Scene, Unseen
from ..reports.report import Verdict
from .run import Simulation

FEW = 3


def narrowly(scene: Scene, simulate: Callable[[Scene], Simulation]) -> Simulation:
    """Only the whole scene can give SAFE or UNSAFE."""
    answered = [answer.question for answer in scene.answers if answer.question.startswith("unseen ")]
    doubtful = [u for u in scene.unseen if not any(id.endswith(f" in {u.place}/type") for id in answered)]
    if len(doubtful) <= FEW:
        return simulate(scene)

    def without(left_out: list[Unseen]) -> Simulation:
        return simulate(replace(scene, unseen=tuple(u for u in scene.unseen if u not in left_out)))

    anywhere = [] if "unseen object/type" in answered else [Unseen()]
    placed = [unseen for unseen in doubtful if unseen.place]
    world = (bare := without([*placed, *anywhere])).world
    touched = world.population.ids(world.touched)
    far = [*(unseen for unseen in placed if unseen.place not in touched), *anywhere]
    near = bare if bare.failure or all(unseen in far for unseen in placed) else without(far)
    report = near.report()
    if report.verdict is Verdict.UNKNOWN and (report.questions or near.failure):
        return near
    return simulate(scene)
