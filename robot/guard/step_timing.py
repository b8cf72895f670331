"""How long a step should take, and so how long the robot gets for it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..protocol import AMOUNT, DURATION, Command
from .prediction import Prediction

LONG = 30
"""Seconds from which a step is watched even though it neither waits nor states a time."""


class TimeLimits(NamedTuple):
    step: float
    wait: float
    look_every: float
    margin: float
    timeless: bool
    """Whether the robot is simulated and shares no clock, so that a step is taken to last as long as planned."""


class StepTiming(NamedTuple):
    expected: float = 0
    stated: float | None = None
    waits: bool = False
    only_waits: bool = False
    """Whether it does nothing else, so that several shorter ones come to the same."""
    is_watched: bool = True
    """A step toward a safe state is not, since nothing would be gained by breaking it off."""

    @property
    def is_long(self) -> bool:
        return self.waits or self.stated is not None or self.expected >= LONG

    def time_out(self, limits: TimeLimits) -> float:
        if self.stated is None and self.waits:
            return self.expected + limits.step if self.expected > limits.wait else limits.wait
        return limits.step + self.expected * self.is_long

    def part(self, command: Command, seconds: str) -> Command:
        return replace(command, arguments={AMOUNT: seconds}, step=f"{command.action} {seconds} s", takes=seconds)


def timing_of(prediction: Prediction, number: int, command: Command) -> StepTiming:
    if (step := prediction.simulation.steps.get(number)) is None:
        return StepTiming()
    action, arguments = step.action, command.arguments
    only_waits = action.lasts_its_amount and arguments.keys() <= {AMOUNT} and not step.counts_steps
    text, (start, end) = arguments.get(AMOUNT if only_waits else DURATION), prediction.simulation.clock.spans[number]
    expected = end - start if step.until else step.seconds
    return StepTiming(float(expected), None if text is None else float(text), action.waits, only_waits)
