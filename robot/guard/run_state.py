"""Where a run stands. It follows from the events alone, so a journal restores it."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from ...scenegraph import Answer, Scene, Unseen
from ...verifier import Checker
from ...verifier.plans import Goal
from ...verifier.simulation import Simulation
from ..belief import Observation
from ..protocol import PART, Command
from .agenda import AgendaItem
from .journal import Event

DONE, FAILED, REFUSED, UNSURE = "done", "failed", "refused", "unsure"


@dataclass(frozen=True)
class Sent:
    """A command that went to the robot, or in a dry run would."""

    command: Command
    native: str
    """In the robot's own terms."""
    purpose: str = "plan"
    """plan, or safety for a step toward a safe state."""
    result: str = UNSURE
    """done; failed; refused, when the robot did nothing; unsure, when no answer came; or empty in a dry run."""
    message: str = ""


@dataclass
class Checkpoint:
    """A state of the run, and the step that led to it."""

    sent: Sent | None = None
    seen: list[Observation] = field(default_factory=list)
    during: list[Observation] = field(default_factory=list)
    """What was seen while the step was under way."""
    began: Decimal = Decimal(0)
    ended: Decimal | None = None
    unwitnessed: bool = False
    """Whether it ended at some time while the guard was not running."""


class SimulatedPast(NamedTuple):
    scene: Scene
    past: list[tuple[Sent | None, int, Decimal]]
    """The step that led to each state that it has been through, how often that state was seen, and its end."""
    simulation: Simulation


class RunState:
    def __init__(self, start: Event, checker: Checker) -> None:
        self.checker = checker
        self.id: str = start["run"]
        self.procedure: list[str] | None = start["procedure"]
        """Its name, and the id of its device."""
        self.scene: Scene = start["scene"]
        """The scene that the plan was verified in, with the objects that were chosen for its names."""
        self.goal = Goal(tuple(start["goal"])) if start["goal"] else None
        self.rules: tuple[str, ...] = tuple(start["rules"])
        self.first: tuple[str, ...] = ()
        """The plan as it was approved."""
        self.moments = [Checkpoint()]
        """One for each step that may have had an effect, after one for the start."""
        self.log: list[Sent] = []
        self.unended: list[Command] = []
        """The commands that the robot may still be carrying out."""
        self.changes: list[str] = []
        self.agenda: list[AgendaItem] = []
        self.position = 0
        self.repairs = self.sightings = self.events = 0
        self.now = Decimal(0)
        """Seconds since the run began. Between events, the runner moves it on."""
        self.stop: Event | None = None
        self.end: Event | None = None
        self.simulated: dict[tuple[object, ...], SimulatedPast] = {}
        """By the way in which it was simulated. It only saves work."""
        self._sent_from: int | None = None

    def apply(self, event: Event) -> None:
        self.now, self.events = max(self.now, event["time"]), self.events + 1
        last = self.moments[-1]
        # A step that got no answer may go on until the robot is at rest.
        if last.sent and last.sent.result == UNSURE and not last.seen and event["event"] in ("outcome", "rest"):
            last.ended = self.now
        match event["event"]:
            case "agenda":
                self.agenda, self.position = list(map(AgendaItem.from_dict, event["items"])), 0
                self.scene = replace(self.scene, answers=(*self.scene.answers, *(Answer(*a) for a in event["chosen"])))
                self.first = self.first or self.rest
                self.repairs += event["why"] == "repair"
                self.stop = self._sent_from = None
            case "seen":
                seen = Observation(event["scene"], self.checker.interpreter, self.now)
                (last.during if event.get("during") else last.seen).append(seen)
                self.scene, self.sightings = widened(self.scene, event["scene"]), self.sightings + 1
                self.changes += [text for text in event["differences"] if text not in self.changes]
            case "send":
                sent = Sent(Command(**event["command"]), event["native"], event["purpose"])
                self.log.append(sent)
                self.unended.append(sent.command)
                self.moments.append(Checkpoint(sent, began=self.now))
                if sent.purpose == "plan":
                    self._sent_from = next(i for i in range(self.position, len(self.agenda)) if self.agenda[i].command)
                    self.position = self._sent_from + 1
            case "part":
                self.unended = [*self._others(self.log[-1].command), Command(**event["command"])]
            case "outcome":
                last.unwitnessed = event.get("unwitnessed", False)
                self._settle(replace(self.log[-1], result=event["result"], message=event["message"]))
            case "rest":
                self.unended = []
            case "stop":
                self.stop = event
            case "end":
                self.end = event

    def _settle(self, sent: Sent) -> None:
        self.log[-1] = self.moments[-1].sent = sent
        if sent.result != UNSURE:
            self.unended = self._others(sent.command)
        if sent.result == REFUSED:
            undone = self.moments.pop()
            self.moments[-1].seen += (*undone.during, *undone.seen)
            if sent.purpose == "plan" and self._sent_from is not None:
                self.position, self._sent_from = self._sent_from, None

    def _others(self, command: Command) -> list[Command]:
        """The unended commands that are not this one, or a part of it."""
        return [other for other in self.unended if other.id.partition(PART)[0] != command.id]

    def at_the_start(self) -> RunState:
        start = copy(self)
        start.moments, start.now = [Checkpoint()], Decimal(0)
        return start

    @property
    def is_late(self) -> bool:
        return self.stop is not None and self.stop["cause"] == "deadline"

    @property
    def history(self) -> tuple[str, ...]:
        return tuple(moment.sent.command.step for moment in self.moments if moment.sent)

    @property
    def pending(self) -> list[AgendaItem]:
        return [item for item in self.agenda[self.position :] if item.command]

    @property
    def rest(self) -> tuple[str, ...]:
        return tuple(item.step for item in self.pending)

    @property
    def current(self) -> AgendaItem | None:
        """The item that was sent last."""
        return None if self._sent_from is None else self.agenda[self._sent_from]

    @property
    def unfinished(self) -> tuple[str, ...]:
        """The rest, after the last step of the plan if that is not known to be done."""
        last = next((sent for sent in reversed(self.log) if sent.purpose == "plan"), None)
        return (self.current.step, *self.rest) if self.current and last and last.result != DONE else self.rest


def widened(scene: Scene, seen: Scene) -> Scene:
    """Where the robot says that unlisted things or people may be, they may have been from the start."""
    places = {None, *(thing.id for thing in scene.objects)}
    more = [item for item in seen.unseen if item not in (Unseen(), *scene.unseen) and item.place in places]
    return replace(scene, unseen=(*scene.unseen, *more)) if more else scene
