"""A panel and a gripper in MuJoCo. The gripper goes where it is told, and only contact moves a control."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..devices.controls import BUTTON, DIAL, SELECTOR, Control
from ..grounding.frame import RGBDFrame
from ..grounding.pose import ControlPose
from .mujoco_camera import Viewpoint, load_mujoco, photograph
from .mujoco_design import JAW_TRAVEL, Design, click, detents, lay_out, mujoco_model

STAND_OFF, OVERTRAVEL, CLEARANCE = 0.03, 0.002, 0.005
"""How far before a control the gripper starts, how far past a stroke it aims, and how wide of a knob it opens."""
SWITCHES_AT = 0.6
"""The share of its stroke at which a button makes contact."""
DETENT_TORQUE, WRIST_SPEED = 0.01, 5.0


@dataclass
class MotionEffect:
    """What one motion did, by the names of the controls."""

    pressed: list[str] = field(default_factory=list)
    turned: dict[str, int] = field(default_factory=dict)
    """The final detent of each knob that was moved or gripped."""
    finished: bool = True


class SimulatedPanel:
    """The panel as it is built, which may differ from what a manual says of it."""

    def __init__(self, controls: Sequence[Control], design: Design | None = None) -> None:
        self._mujoco = load_mujoco()
        import numpy as np

        design = design or Design()
        parts = lay_out(controls, design)
        self.parts = {part.control.name: part for part in parts}
        self._model = self._mujoco.MjModel.from_xml_string(*mujoco_model(parts, design))
        self._data, self._chance = self._mujoco.MjData(self._model), np.random.default_rng(design.seed)
        self._ids = {name: f"part{index}" for index, name in enumerate(self.parts)}
        self._knobs = [part.control for part in parts if part.control.kind in (SELECTOR, DIAL)]
        self._buttons = [part for part in parts if part.control.kind == BUTTON]
        self._mujoco.mj_forward(self._model, self._data)

    def frame(self, viewpoint: Viewpoint) -> RGBDFrame:
        return photograph(self._model, self._data, viewpoint, self._chance)

    def truth(self, name: str) -> ControlPose:
        """Where a control really is. It is for judging grounding, which never sees it."""
        part, panel = self.parts[name], self._data.body("panel")
        axes = panel.xmat.reshape(3, 3)
        x, y, z = (panel.xpos + axes @ [part.x, part.y, part.height]).tolist()
        stroke = part.stroke if part.control.kind == BUTTON else None
        return ControlPose(name, (x, y, z), tuple(axes[:, 2].tolist()), part.radius, part.height, stroke, "design")

    def detent(self, name: str) -> int:
        control = self.parts[name].control
        return min(max(round(float(self._data.qpos[self._joint(name)]) / click(control)), 0), detents(control) - 1)

    def place(self, name: str, detent: int) -> None:
        """Puts a knob at a detent, as it was found."""
        self._data.qpos[self._joint(name)] = detent * click(self.parts[name].control)

    def press(self, pose: ControlPose, stopped: Callable[[], bool] = lambda: False) -> MotionEffect:
        """With the jaws closed, as one finger."""
        depth = STAND_OFF + (pose.stroke or 0) + OVERTRAVEL
        return self._perform(pose, 0, [(0.3, depth, 0, 0), (0.1, depth, 0, 0)], stopped)

    def turn(self, pose: ControlPose, angle: float, stopped: Callable[[], bool] = lambda: False) -> MotionEffect:
        """Clockwise, in radians."""
        depth, wide = STAND_OFF + pose.height / 2, min(pose.radius + CLEARANCE, JAW_TRAVEL)
        grip = [(0.25, depth, 0, wide), (0.15, depth, 0, 0), (0.05, depth, 0, 0)]
        twist = [(0.1 + abs(angle) / WRIST_SPEED, depth, angle, 0), (0.1, depth, angle, 0)]
        return self._perform(pose, wide, grip + twist, stopped)

    def _joint(self, name: str) -> int:
        """Every joint has one degree of freedom, so this indexes positions and forces alike."""
        return int(self._model.joint(self._ids[name]).id)

    def _perform(
        self,
        pose: ControlPose,
        wide: float,
        moves: Sequence[tuple[float, float, float, float]],
        stopped: Callable[[], bool],
    ) -> MotionEffect:
        """Each move is its seconds, then the reach, the wrist's angle and the jaws' opening at its end."""
        import numpy as np

        mujoco, model, data, effect = self._mujoco, self._model, self._data, MotionEffect()
        knobs, buttons = (
            [self._joint(c.name) for c in some] for some in (self._knobs, [p.control for p in self._buttons])
        )
        clicks = np.array([click(knob) for knob in self._knobs])
        before, deepest = {knob.name: self.detent(knob.name) for knob in self._knobs}, np.zeros(len(buttons))

        def move(seconds: float, reach: float, angle: float, opening: float, stoppable: bool = True) -> bool:
            start, steps = data.ctrl.copy(), math.ceil(seconds / model.opt.timestep)
            way = np.array([reach, angle, opening, opening]) - start
            for step in range(1, steps + 1):
                if stoppable and stopped():
                    return False
                data.ctrl = start + way * (1 - math.cos(math.pi * step / steps)) / 2
                data.qfrc_applied[knobs] = -DETENT_TORQUE * np.sin(math.tau * data.qpos[knobs] / clicks)
                mujoco.mj_step(model, data)
                np.maximum(deepest, data.qpos[buttons], out=deepest)
            return True

        self._bring(np.add(pose.centre, np.multiply(pose.normal, STAND_OFF)).tolist(), pose.normal, wide)
        effect.finished = all(move(*each) for each in moves)
        gripped = {knob.name for knob in self._knobs if wide and self._gripped(knob.name)}
        move(0.1, data.ctrl[0], data.ctrl[1], wide, False)
        move(0.25, 0, data.ctrl[1], wide, False)
        self._bring((0, 0, -1), (0, 0, 1), 0)
        pushed = zip(self._buttons, deepest, strict=True)
        effect.pressed = [part.control.name for part, depth in pushed if depth >= SWITCHES_AT * part.stroke]
        after = {name: self.detent(name) for name in before}
        effect.turned = {name: at for name, at in after.items() if name in gripped or at != before[name]}
        return effect

    def _bring(self, place: Sequence[float], normal: Sequence[float], opening: float) -> None:
        """The arm is not simulated: the gripper appears there, at rest."""
        import numpy as np

        data, first = self._data, self._model.body("arm").id + 1
        data.mocap_pos[0] = place
        self._mujoco.mju_quatZ2Vec(data.mocap_quat[0], np.array(normal, dtype=float))
        data.qpos[self._model.body_jntadr[first] :], data.qvel[:] = 0, 0
        data.joint("left").qpos = data.joint("right").qpos = opening
        data.ctrl = [0, 0, opening, opening]
        self._mujoco.mj_forward(self._model, data)

    def _gripped(self, name: str) -> bool:
        knob, *jaws = (self._model.geom(each).id for each in (self._ids[name], "left", "right"))
        touching = [set(pair) for pair in self._data.contact.geom.tolist()]
        return all({knob, jaw} in touching for jaw in jaws)
