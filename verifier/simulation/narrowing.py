"""Leaves out, at first, the doubts of a scene that are far from the plan.

A perceived scene has an unseen object in every receptacle, and may have any two objects near each other. A word
that is not understood may mean a hundred things. To leave one out is to take only the completions in which it is not
so. If those already disagree, so do all, and their questions are real ones.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace

from ...scenegraph import PLACES, ROBOT, Scene, SceneObject, Statement, Unknown, Unseen
from ..reports.report import Verdict
from .run import Simulation

FEW = 3
"""Unseen objects that are no trouble in a scene that no camera made."""
_LINKS = (*PLACES, "near")


def narrowly(scene: Scene, simulate: Callable[[Scene], Simulation]) -> Simulation:
    """Only the whole scene can give SAFE. If a word has too many meanings to try, it is asked about."""
    first = replace(scene, unread="set aside")
    if plain := not scene.frames and len(scene.unseen) <= FEW:
        if not (near := simulate(first)).world.population.unread:
            return near
    else:
        world = (near := simulate(bare := _around(first, ()))).world
        touched = set(world.population.ids(x for x, condition in world.touched.items() if condition))
        if not near.failure and (around := _around(first, touched)) != bare:
            near = simulate(around)
    report = near.report()
    if report.verdict is Verdict.UNKNOWN and (report.questions or near.failure):
        return near
    whole = simulate(scene)
    if plain and whole.failure:
        asked = simulate(replace(scene, unread="asked"))
        # Its questions only stand in for an answer, so a recheck must not hold them against the other engine's SAFE.
        asked.failure = whole.failure if whole.world.reasoner.name == "pellet" else asked.failure
        return asked
    # Where both prove a hazard, the narrow one says so without all that a word might also have meant.
    return near if plain and report.verdict is Verdict.UNSAFE is whole.report().verdict else whole


def _around(scene: Scene, ids: Collection[str]) -> Scene:
    """With only the open links and unseen objects that these objects have, or that someone has answered for."""
    answered = {"/".join(answer.question.split("/")[:end]) for answer in scene.answers for end in (1, 2)}

    def keeps(thing: SceneObject, statement: Statement) -> bool:
        name, value = statement
        if (
            not scene.frames
            or name not in _LINKS
            or not isinstance(value, Unknown)
            or None not in value.options
            or "/" in thing.id
        ):
            return True
        return f"{thing.id}/{name}" in answered or any(id in ids for id in (thing.id, *value.options))

    def stays(unseen: Unseen) -> bool:
        if unseen.place == ROBOT:
            return True
        if unseen.place is None:
            return "unseen object" in answered if unseen == Unseen() else bool(ids or answered)
        return unseen.place in ids or any(
            answer.question.endswith(f" in {unseen.place}/type") for answer in scene.answers
        )

    objects = (replace(o, statements=tuple(s for s in o.statements if keeps(o, s))) for o in scene.objects)
    return replace(scene, objects=tuple(objects), unseen=tuple(filter(stays, scene.unseen)))
