"""A robot that works a simulated panel by camera and touch, in front of another that holds the device's state."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal

from ...base import InputError
from ...llm import Model
from ...scenegraph import Answer, Question, Scene
from ..devices.controls import BUTTON, DIAL, SELECTOR, Control
from ..grounding.locating import control_named, locate
from ..grounding.pose import ControlPose
from ..protocol import Command, Remote, Robot, StepFailed, StepRefused
from .command_timer import refuse_times
from .mujoco_camera import Viewpoint
from .mujoco_design import click, detents
from .mujoco_world import MotionEffect, SimulatedPanel

WORKS = {"press": BUTTON, "turn": SELECTOR, "set": DIAL}


class PanelRobot:
    """Presses, turns and sets by contact, and tells `behind` what really moved. Other commands go straight to it.

    `controls` are the manual's. `panel` is what stands there, by default built from them. `model` reads tied labels.
    `ask` gets a question before the step is refused for it, and gives one of its options or None.
    """

    def __init__(
        self,
        controls: Sequence[Control],
        behind: Robot,
        *,
        panel: SimulatedPanel | None = None,
        viewpoint: Viewpoint | None = None,
        model: Model | None = None,
        ask: Callable[[Question], str | None] | None = None,
    ) -> None:
        self.controls, self.behind, self.model = tuple(controls), behind, model
        self.panel, self.viewpoint = panel or SimulatedPanel(self.controls), viewpoint or Viewpoint()
        self.simulated, self._ask = bool(getattr(behind, "simulated", False)), ask
        self.clock, self.concurrent = getattr(behind, "clock", None), getattr(behind, "concurrent", None)
        self._answers: tuple[Answer, ...] = ()
        self._halted = threading.Event()
        if isinstance(behind, Remote):
            self.address, self.take_over = behind.address, behind.take_over

    def answer(self, question: Question, value: str) -> None:
        """Settles the question of a refused step. Answers in the observed scene count too."""
        self._answers = Scene((), answers=self._answers).answer(question, value).answers

    def observe(self) -> Scene:
        return self.behind.observe()

    def translate(self, command: Command) -> str:
        if command.action not in WORKS:
            return self.behind.translate(command)
        control, detent = self._request(command)
        self.behind.translate(command)
        motion = "press it" if detent is None else f"turn it to {_value(control, detent)} {control.unit}".strip()
        return f"find the {control.name} {control.kind} of {command.arguments['target']} by camera, and {motion}"

    def execute(self, command: Command, timeout: float) -> None:
        if command.action not in WORKS:
            self.behind.execute(command, timeout)
            return
        self._halted.clear()
        deadline, (control, detent) = time.monotonic() + timeout, self._request(command)

        def stopped() -> bool:
            return self._halted.is_set() or time.monotonic() > deadline

        device, scene = command.arguments["target"], self.behind.observe()
        if all(thing.id != device for thing in scene.objects):
            raise StepRefused(f"There is no {device} in view.")
        start = _observed(scene, device, control) if detent is not None else 0
        if start is None:
            raise StepRefused(f"The scene does not say where {control.name} stands, so it cannot be turned from there.")
        for name, part in self.panel.parts.items():
            if detents(part.control) and (found := _observed(scene, device, part.control)) is not None:
                self.panel.place(name, found)
        pose = self._ground(control, device, scene)
        if stopped():
            raise StepRefused(f"{self._why_stopped()} before the gripper moved.")
        if detent is None:
            effect = self.panel.press(pose, stopped)
        else:
            effect = self.panel.turn(pose, (detent - start) * click(control), stopped)
        self._report(command, effect, {control.name: detent}, max(deadline - time.monotonic(), timeout / 10))

    def halt(self) -> None:
        self._halted.set()
        self.behind.halt()

    def close(self) -> None:
        self.behind.close()

    def _ground(self, control: Control, device: str, scene: Scene) -> ControlPose:
        try:
            frame = self.panel.frame(self.viewpoint)
        except InputError as error:
            raise StepRefused(str(error)) from None

        def given(*more: Answer) -> ControlPose | Question:
            answers = (*scene.answers, *self._answers, *more)
            try:
                return locate(frame, self.controls, control.name, model=self.model, answers=answers, device=device)
            except InputError as error:
                raise StepRefused(str(error)) from None

        found = given()
        if isinstance(found, Question) and self._ask and (said := self._ask(found)):
            found = given(answer := Answer(found.id, said))
            self._answers += (answer,)
        if isinstance(found, Question):
            raise StepRefused(found.text, found)
        return found

    def _why_stopped(self) -> str:
        return "It was halted" if self._halted.is_set() else "The time ran out"

    def _request(self, command: Command) -> tuple[Control, int | None]:
        """The control, and the detent that a knob is to reach."""
        refuse_times(command, "the gripper")
        kind, arguments = WORKS[command.action], command.arguments
        needed = ("control", "target", *{SELECTOR: ["position"], DIAL: ["amount"]}.get(kind, []))
        if missing := [name for name in needed if name not in arguments]:
            raise InputError(f"{command} has no {missing[0]}", f"Give {', '.join(needed)}.")
        control = control_named(self.controls, arguments["control"])
        if control.kind != kind:
            raise InputError(f"{control.name} is a {control.kind}", f"`{command.action}` is for a {kind}.")
        if kind == BUTTON:
            return control, None
        if kind == SELECTOR:
            if (detent := _detent(control, arguments["position"])) is None:
                fix = f"It has: {', '.join(control.positions)}."
                raise InputError(f"{control.name} has no position {arguments['position']}", fix)
            return control, round(detent)
        detent = _detent(control, arguments["amount"])
        if detent is None or not 0 <= round(detent) < detents(control) or abs(detent - round(detent)) > 1e-6:
            ends = " to ".join(_value(control, end) for end in (0, max(detents(control) - 1, 0)))
            fix = f"It runs from {ends}, in clicks of {control.resolution:g}."
            raise InputError(f"{control.name} cannot be set to {arguments['amount']}", fix)
        return control, round(detent)

    def _report(self, command: Command, effect: MotionEffect, meant: dict[str, int | None], timeout: float) -> None:
        """The device gets what happened, whether or not it was meant."""
        done: dict[str, int | None] = {**dict.fromkeys(effect.pressed), **effect.turned}
        happened = [self._as_command(command, name, detent) for name, detent in done.items()]
        for number, each in enumerate(happened):
            self.behind.execute(replace(each, id=f"{each.id}+{number}") if number and each.id else each, timeout)
        if done != meant:
            what = f"it did {' and '.join(map(str, happened))}" if happened else "it moved no control"
            cause = "The gripper missed" if effect.finished else self._why_stopped()
            raise StepFailed(f"{cause}: {what}.")

    def _as_command(self, command: Command, name: str, detent: int | None) -> Command:
        control = self.panel.parts[name].control
        arguments = {"control": name, "target": command.arguments["target"]}
        if name == command.arguments["control"]:
            arguments = dict(command.arguments)
        if detent is not None:
            arguments["position" if control.kind == SELECTOR else "amount"] = _value(control, detent)
        action = next(action for action, kind in WORKS.items() if kind == control.kind)
        return replace(command, action=action, arguments=arguments)


def _value(knob: Control, detent: int) -> str:
    if knob.kind == SELECTOR:
        return knob.positions[detent]
    low = knob.span[0] if knob.span else 0
    return f"{(Decimal(str(low)) + detent * Decimal(str(knob.resolution))).normalize():f}"


def _detent(knob: Control, value: object) -> float | None:
    """A dial's value may lie between two."""
    if knob.kind == SELECTOR:
        positions = [position.casefold() for position in knob.positions]
        return positions.index(said) if (said := str(value).casefold()) in positions else None
    try:
        number = float(str(value))
    except ValueError:
        return None
    return (number - knob.span[0]) / knob.resolution if knob.span and math.isfinite(number) else None


def _observed(scene: Scene, device: str, knob: Control) -> int | None:
    statements = (each for thing in scene.objects if thing.id == device for each in thing.statements)
    found = {_detent(knob, value) for name, value in statements if name == knob.name}
    detent = found.pop() if len(found) == 1 else None
    return None if detent is None else min(max(round(detent), 0), detents(knob) - 1)
