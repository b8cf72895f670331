"""Hands perception the verifier's questions, and the verifier what perception saw."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Literal

from .base import Source, require
from .llm import Model
from .perception import Perception, defaults
from .scenegraph import Scene
from .scenegraph.formats import load_scene
from .tutor import SimulatedBelief, confronted
from .verification import Verifier
from .verifier import Required
from .verifier.plans import Goal, Plan, load_goal, load_plan
from .verifier.reports import Report

if TYPE_CHECKING:
    from .perception import Source as Photo


class Perceiver:
    """Turns photos into scenes, in the terms of the verifier's ontology. Threads may share one.

    For `vision` and `detector`, None is the default model and False is none. See docs/perception.md.
    """

    def __init__(
        self,
        verifier: Verifier | None = None,
        *,
        vision: Model | Literal[False] | None = None,
        detector: str | Literal[False] | None = None,
        mode: str = "cascade",
        sure: float = defaults.SURE,
        cache: bool = True,
    ) -> None:
        require(defaults.PACKAGES, "Reading photos", "photos")
        from .perception import PhotoReader

        self._verifier = verifier or Verifier()
        self._photo_reader = PhotoReader(
            self._verifier.checker.interpreter.observability, vision, detector, mode, sure, cache
        )

    def perceive(
        self,
        photos: Photo | Iterable[Photo],
        *,
        plan: Plan | Source | None = None,
        goal: Goal | Source | None = None,
        require: Required = (),
    ) -> Perception:
        """With a plan, it looks only at what can change that plan's verdict, and looks again where it is in doubt."""
        steps, wanted = None if plan is None else load_plan(plan), None if goal is None else load_goal(goal)
        if steps is not None:
            verify = partial(self._verifier.verify, steps, goal=wanted, require=require)
            return Perception(self._photo_reader.directed(photos, verify))
        cascade = self._photo_reader.cascade(photos)
        if self._photo_reader.mode == "cascade":
            cascade.look_at_everything()
        return Perception(cascade)

    def check(
        self,
        plan: Plan | Source,
        scene: Scene | Source,
        photos: Photo | Iterable[Photo],
        *,
        goal: Goal | Source | None = None,
        require: Required = (),
    ) -> Report:
        """Verifies the plan in the scene that the robot believes, and reports as A3 where the photos differ."""
        from .perception import find_mismatches

        plan, scene = load_plan(plan), load_scene(scene)
        verify = partial(self._verifier.verify, plan, goal=goal, require=require)
        report, cascade = verify(scene), self._photo_reader.cascade(photos)
        belief = SimulatedBelief(self._verifier.checker, plan, scene)
        return confronted(report, belief, find_mismatches(cascade, belief), cascade.failures, verify)
