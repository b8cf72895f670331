"""What the guard needs of a robot."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from ..base import PlanvetError
from ..scenegraph import Question, Scene

PART = "/"
"""In the id of a part of a wait, it follows the id of the whole."""
AMOUNT, UNIT, DURATION, UNTIL = "amount", "unit", "duration", "until"


@dataclass(frozen=True)
class Command:
    """One step, with every name and default resolved."""

    action: str
    """The label of its action model, such as `pick`, `put on top`, `turn on` or `press`."""
    arguments: Mapping[str, str] = field(default_factory=dict)
    """By parameter, such as `item` or `target`: an object's id, an individual's local name, or a number.

    A `duration`, and the `amount` of a wait, are in seconds. Any other `amount` of an action with a unit comes with
    that `unit`. `until` is a condition, as in a goal."""
    step: str = ""
    """As the plan has it."""
    id: str = ""
    """No two commands that the guard sends have the same. Empty in a dry run."""
    takes: str = field(default="", compare=False)
    """The seconds that the plan was verified with. It is no order, and empty if the step lasts until something."""

    def __str__(self) -> str:
        return f"{self.action}({', '.join(f'{name}={value}' for name, value in self.arguments.items())})"


class RobotError(PlanvetError):
    """The robot did not answer, or not as it should. A command may or may not have been carried out."""


class NotAtRest(RobotError):
    """A halt has waited as long as it would, and the robot may still be moving. Asking again at once will not help."""


class StepFailed(RobotError):
    """The robot says that it tried the command and failed. It may have done a part of it."""


class StepRefused(StepFailed):
    """The robot is sure that it did nothing. With a question, it could not tell what to act on."""

    def __init__(self, message: str, question: Question | None = None) -> None:
        super().__init__(message)
        self.question = question


class Robot(Protocol):
    """It connects when it is first needed, and again after a lost connection. It never repeats a command.

    It may have two more attributes. `clock` is the RunClock that it lives by. `concurrent` is True if `observe` answers
    during a long `execute` and `halt` ends a wait, and False if `observe` must never be called during `execute`.
    """

    def observe(self) -> Scene:
        """The world now, with the ids of the scene that the plan was verified in. It changes nothing.

        A complete scene is taken to list every object, with its place and whether it is on. One with
        `complete: false` says only what it states.
        """

    def translate(self, command: Command) -> str:
        """What `execute` would send, without connecting. Raises InputError for a command that it cannot do."""

    def execute(self, command: Command, timeout: float) -> None:
        """Returns when the command is done, or raises a RobotError within about `timeout` seconds."""

    def halt(self) -> None:
        """Cancels the command under way, if any. It may be called from another thread, and switches no device.

        Raises RobotError unless the robot is at rest, or will be once an `execute` that is under way has returned.
        """

    def close(self) -> None:
        """Lets go of the connection."""


@runtime_checkable
class Remote(Protocol):
    """A robot that goes on with a command after the process that sent it is gone."""

    address: str
    """The same for the same robot in every process. It holds no password."""

    def take_over(self, command: Command, ended: bool) -> None:
        """An earlier run sent this command, and did not hear of its end. From now on `halt` covers it.

        With `ended`, a person says that the robot is at rest. That counts where the robot itself does not tell.
        """
