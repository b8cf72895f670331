"""How long a step should take, and so how long the robot gets for it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ...axioms import terms
from ...ontology import local_name
from ..protocol import Command
from .prediction import Prediction

LONG = 30
"""Seconds from which a step is watched even though it neither waits nor states a time."""
_AMOUNT, _DURATION = local_name(terms.AMOUNT), "duration"


class TimeLimits(NamedTuple):
    step: float
    wait: float
    look_every: float
    margin: float


class StepTiming(NamedTuple):
    expected: float = 0
    stated: float | None = None
    waits: bool = False
    only_waits: bool = False
    """Whether it does nothing else, so that several shorter ones come to the same."""

    @property
    def is_long(self) -> bool:
        return self.waits or self.stated is not None or self.expected >= LONG

    def time_out(self, limits: TimeLimits) -> float:
        if self.stated is None and self.waits:
            return max(limits.wait, self.expected + limits.step) if self.expected > limits.wait else limits.wait
        return limits.step + self.expected * self.is_long

    def part(self, command: Command, seconds: str) -> Command:
        return replace(command, arguments={_AMOUNT: seconds}, step=f"{command.action} {seconds} s")


def timing_of(prediction: Prediction, number: int, command: Command) -> StepTiming:
    if (step := prediction.simulation.steps.get(number)) is None:
        return StepTiming()
    action, arguments = step.action, command.arguments
    only_waits = action.waits and arguments.keys() <= {_AMOUNT} and not step.counts_steps
    text = arguments.get(_AMOUNT if only_waits else _DURATION)
    stated = None if text is None else float(text)
    return StepTiming(stated or 0, stated, action.waits, only_waits)
