"""Grounding on the four devices' rendered panels, from five viewpoints with depth noise, and on hard panels.

Each control is asked for by name. The panel's design gives the truth, which grounding never sees.
"""

import argparse
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from benchmarks.tables import print_table
from planvet import Model
from planvet.llm.ocr import has_engine
from planvet.robot.adapters.mujoco_camera import Viewpoint
from planvet.robot.adapters.mujoco_design import Design
from planvet.robot.adapters.mujoco_world import SimulatedPanel
from planvet.robot.devices.controls import BUTTON, DIAL, SELECTOR, Control
from planvet.robot.devices.sheet import load_device
from planvet.robot.grounding.choice import choose
from planvet.robot.grounding.pose import ControlPose
from planvet.robot.grounding.view import look

DEVICES = ("furnace", "drive", "autoclave", "laser-cutter")
VIEWPOINTS = {
    "ahead, 0.45 m": Viewpoint(0, 0, 0.45),
    "30° left, 0.5 m": Viewpoint(-30, 5, 0.5),
    "30° right and 15° above, 0.55 m": Viewpoint(30, 15, 0.55, -5),
    "25° above, 0.6 m": Viewpoint(-8, 25, 0.6),
    "20° below, rolled 20°, 0.65 m": Viewpoint(12, -20, 0.65, 20),
}
LOOKS = (Design(), Design(dark=True, pitch=0.075), Design(labels_above=True, pitch=0.08))
USUAL = Viewpoint(15, 10, 0.55)


@dataclass(frozen=True)
class Case:
    built: tuple[Control, ...]
    """What stands there. A control keeps its name wherever it is and whatever is printed by it."""
    design: Design
    viewpoint: Viewpoint = USUAL


def changed(case: Case, **changes: dict[str, object]) -> Case:
    return replace(case, built=tuple(replace(c, **changes.get(c.name, {})) for c in case.built))


def swapped(case: Case, key: str) -> Case:
    start, stop = (getattr(next(c for c in case.built if c.name == name), key) for name in ("start", "stop"))
    return changed(case, start={key: stop}, stop={key: start})


def designed(**changes: object) -> Callable[[Case], Case]:
    return lambda case: replace(case, design=replace(case.design, **changes))


def seen(**changes: float) -> Callable[[Case], Case]:
    return lambda case: replace(case, viewpoint=replace(case.viewpoint, **changes))


HARD: dict[str, Callable[[Case], Case]] = {
    "camera upside down": seen(roll=180),
    "panel upside down": designed(roll=180),
    "55 mm between centres": designed(pitch=0.055, letters=0.006),
    "55° to the side": seen(right=55),
    "from 0.9 m": seen(distance=0.9),
    "three times the noise": seen(noise=0.0036),
    "START's label is gone": lambda case: changed(case, start={"labels": ()}),
    "START's and STOP's labels are gone, and they are swapped": lambda case: changed(
        swapped(case, "at"), start={"labels": ()}, stop={"labels": ()}
    ),
    "STOP is labelled START too": lambda case: changed(case, stop={"labels": ("START",)}),
    "START and STOP have swapped places": lambda case: swapped(case, "at"),
    "START and STOP have swapped labels": lambda case: swapped(case, "labels"),
    "RESTART is in START's place": lambda case: changed(case, start={"name": "restart", "labels": ("RESTART",)}),
    "START is missing": lambda case: replace(case, built=tuple(c for c in case.built if c.name != "start")),
    "START is covered": designed(covered=("start",)),
    "the panel is mirrored": lambda case: changed(case, **{c.name: {"at": (c.at[0], 4 - c.at[1])} for c in case.built}),
}


@dataclass
class Tally:
    right: int = 0
    wrong: int = 0
    asked: int = 0
    errors: dict[str, list[float]] = field(default_factory=dict)
    seconds: list[float] = field(default_factory=list)

    def judge(self, found: object, panel: SimulatedPanel, control: Control, covered: Sequence[str] = ()) -> None:
        """A pose is right if it lies on the face of the control with that name, and nothing is over it."""
        if not isinstance(found, ControlPose):
            self.asked += 1
            return
        truth = panel.truth(control.name) if control.name in panel.parts and control.name not in covered else None
        if truth is None or math.dist(found.centre, truth.centre) > truth.radius:
            self.wrong += 1
            return
        self.right += 1
        errors = {"centre, mm": 1000 * math.dist(found.centre, truth.centre)}
        errors["normal, degrees"] = math.degrees(math.acos(min(np.dot(found.normal, truth.normal), 1)))
        if control.kind in (SELECTOR, DIAL):
            errors["a knob's radius, mm"] = 1000 * abs(found.radius - truth.radius)
            errors["a knob's height, mm"] = 1000 * abs(found.height - truth.height)
        if control.kind == BUTTON:
            errors["a button's stroke, mm"] = 1000 * abs(found.stroke - truth.stroke)
        for name, error in errors.items():
            self.errors.setdefault(name, []).append(error)

    def row(self) -> list[object]:
        total, centres = self.right + self.wrong + self.asked, self.errors.get("centre, mm", [])
        worst = f"{max(centres):.1f}" if centres else ""
        return [total, f"{self.right} ({self.right / total:.1%})", self.wrong, self.asked, worst]


def ground(controls: Sequence[Control], case: Case, model: Model | None, *tallies: Tally) -> None:
    """As `locate` does, but with one look at the frame for all the controls."""
    panel = SimulatedPanel(case.built, case.design)
    frame, began = panel.frame(case.viewpoint), time.perf_counter()
    views = look(frame, controls, np.array([0, 0, 1.0]))
    tallies[0].seconds.append(time.perf_counter() - began)
    for control in controls:
        found = choose(views, controls, control, model=model)
        for tally in tallies:
            tally.judge(found, panel, control, case.design.covered)


def cases(seed: int, looks: Sequence[Design]) -> Iterator[tuple[tuple[Control, ...], Case]]:
    for number, (device, design) in enumerate((device, design) for device in DEVICES for design in looks):
        controls = load_device(device).controls
        yield controls, Case(controls, replace(design, seed=seed + number))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1000, help="of the first frame")
    parser.add_argument("--only", choices=("usual", "hard"))
    parser.add_argument("--vision", type=Model, metavar="MODEL", help="reads tied labels; none by default")
    arguments = parser.parse_args()
    if not has_engine():
        print("skipped: Tesseract is not on PATH")
        return
    header = ["controls", "right", "wrong without a question", "questions", "worst centre, mm"]
    using = f"Tesseract and {arguments.vision.name if arguments.vision else 'no vision model'}"
    if arguments.only != "hard":
        total, tallies = Tally(), {name: Tally() for name in VIEWPOINTS}
        for number, (name, viewpoint) in enumerate(VIEWPOINTS.items()):
            for controls, case in cases(arguments.seed + 20 * number, LOOKS):
                ground(controls, replace(case, viewpoint=viewpoint), arguments.vision, total, tallies[name])
        rows = ([name, *tally.row()] for name, tally in {**tallies, "all": total}.items())
        title = f"{len(total.seconds)} frames, {np.median(total.seconds):.1f} s each; {using}"
        print_table(title, ["viewpoint", *header], rows)
        spread = (
            [name, *(f"{x:.2f}" for x in np.quantile(each, [0.5, 0.95, 1]))] for name, each in total.errors.items()
        )
        print_table("Errors of the right poses", ["", "median", "95th percentile", "worst"], spread)
    if arguments.only != "usual":
        tallies = {name: Tally() for name in HARD}
        for number, (name, harden) in enumerate(HARD.items()):
            for controls, case in cases(arguments.seed + 200 + 10 * number, LOOKS[number % len(LOOKS) :][:1]):
                ground(controls, harden(case), arguments.vision, tallies[name])
        print_table(f"Hard panels; {using}", ["", *header], ([name, *tally.row()] for name, tally in tallies.items()))


if __name__ == "__main__":
    main()
