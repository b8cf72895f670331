"""Lays out a panel from its controls, prints its face, and writes it as a MuJoCo model with a gripper.

Lengths are in metres. On the panel, x runs to the right, y up and z out of its face.
"""

from __future__ import annotations

import io
import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...base import InputError
from ..devices.controls import BUTTON, DIAL, GAUGE, SELECTOR, Control

if TYPE_CHECKING:
    from PIL import Image

BEZEL, BEZEL_WIDTH = 0.002, 0.003
PAD, JAW_TRAVEL = 0.003, 0.035
"""Half the thickness of a jaw, and how far each one opens."""
DIAL_SWEEP, SELECTOR_STEP = math.radians(300), math.radians(45)
PRINT = 5000
"""Pixels of the printed face in a metre."""
_CAPS = ("0.1 0.55 0.2", "0.75 0.1 0.1", "0.15 0.3 0.7", "0.85 0.7 0.1", "0.12 0.12 0.12", "0.85 0.85 0.85")
_LOOK = 'contype="0" conaffinity="0"'


def detents(control: Control) -> int:
    if control.kind == SELECTOR:
        return len(control.positions)
    return round((control.span[1] - control.span[0]) / control.resolution) + 1 if control.span else 0


def click(control: Control) -> float:
    """The angle between two detents of a knob."""
    even = DIAL_SWEEP / max(detents(control) - 1, 1)
    return min(even, SELECTOR_STEP)


@dataclass(frozen=True)
class Design:
    """How a panel is built, beyond what its manual says."""

    seed: int = 0
    """Picks the controls' sizes and colours, and how the panel is turned."""
    pitch: float = 0.085
    dark: bool = False
    labels_above: bool = False
    letters: float = 0.0075
    """The size of the labels' type."""
    covered: tuple[str, ...] = ()
    """The controls that have a box over them."""
    roll: float = 0
    """Of the whole panel about its normal, in degrees."""


@dataclass(frozen=True)
class Part:
    control: Control
    x: float
    y: float
    radius: float
    height: float
    colour: str

    @property
    def stroke(self) -> float:
        """A button goes in until it is flush with its bezel."""
        return self.height - BEZEL


def lay_out(controls: Sequence[Control], design: Design) -> list[Part]:
    """Controls without a place fill rows of three below the others."""
    if not controls:
        raise InputError("The panel has no controls", "Give at least one.")
    last = max((control.at[0] for control in controls if control.at), default=0)
    free = ((last + 1 + i // 3, 1 + i % 3) for i in range(len(controls)))
    cells = [control.at or next(free) for control in controls]
    if len(set(cells)) < len(cells) or len({control.name for control in controls}) < len(controls):
        raise InputError("Two controls have the same name or place", "Give each its own.")
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*cells, strict=True)]
    chance = random.Random(design.seed)
    button = chance.uniform(0.009, 0.013), chance.uniform(0.008, 0.011)
    parts = []
    for control, (row, column) in zip(controls, cells, strict=True):
        if control.kind == BUTTON:
            size, colour = button, chance.choice(_CAPS)
        elif control.kind == GAUGE:
            size, colour = (chance.uniform(0.015, 0.019), 0.003), "0.95 0.95 0.9"
        elif detents(control) < 2:
            raise InputError(f"The knob {control.name} cannot turn", "Give it two or more positions, or a span.")
        else:
            size, colour = (chance.uniform(0.012, 0.017), chance.uniform(0.015, 0.021)), "0.2 0.2 0.22"
        parts.append(
            Part(control, (column - middle[1]) * design.pitch, (middle[0] - row) * design.pitch, *size, colour)
        )
    return parts


def _half_size(parts: Sequence[Part]) -> tuple[float, float]:
    return max(part.x for part in parts) + 0.055, max(part.y for part in parts) + 0.055


def printed_face(parts: Sequence[Part], design: Design) -> Image.Image:
    from PIL import Image, ImageDraw, ImageFont

    wide, high = _half_size(parts)
    paint, ink = ((52, 56, 62), (235, 235, 235)) if design.dark else ((205, 207, 203), (20, 20, 20))
    face = Image.new("RGB", (round(2 * wide * PRINT), round(2 * high * PRINT)), paint)
    draw = ImageDraw.Draw(face)
    side = 1 if design.labels_above else -1

    def write(text: str, x: float, y: float, size: float) -> None:
        font = ImageFont.load_default(size * PRINT)
        draw.text(((x + wide) * PRINT, (high - y) * PRINT), text, ink, font, "mm", stroke_width=size * PRINT / 60)

    for part in parts:
        control = part.control
        if control.labels:
            write(control.labels[0].upper(), part.x, part.y + side * (part.radius + 0.014), design.letters)
        marks = control.positions or [f"{value:g}" for value in control.span or ()]
        for i, mark in enumerate(marks):
            # The scale is on the side away from the label.
            angle = click(control) * (detents(control) - 1) * (i / (len(marks) - 1) - 0.5)
            out = part.radius + 0.007
            x, y = (out + 0.004) * math.sin(angle), out * math.cos(angle)
            write(mark, part.x - side * x, part.y - side * y, 0.003)
    return face


def _control(index: int, part: Part, design: Design) -> str:
    kind, radius, half = part.control.kind, part.radius, part.height / 2
    body = f'<geom name="part{index}" type="cylinder" size="{radius} {half}" pos="0 0 {half}" rgba="{part.colour} 1"/>'
    rim = f'<geom type="cylinder" size="{radius + BEZEL_WIDTH} {BEZEL}" rgba="0.45 0.45 0.47 1" {_LOOK}/>'
    pointer = f'<geom type="box" size="0.0007 {radius * 0.4} 0.0001" pos="0 {radius * 0.5} {part.height}" {_LOOK} rgba='
    if kind == BUTTON:
        joint = f'type="slide" axis="0 0 -1" range="0 {part.stroke}" stiffness="300" springref="-0.002" damping="4"'
        moving, turn = f'<joint name="part{index}" {joint} armature="0.02"/>{body}', 0.0
    elif kind in (SELECTOR, DIAL):
        sweep = click(part.control) * (detents(part.control) - 1)
        joint = f'axis="0 0 -1" range="0 {sweep}" damping="0.004" armature="0.0001"'
        moving = f'<joint name="part{index}" {joint}/>{body}{pointer}"1 1 1 1"/>'
        rim, turn = "", sweep / 2 + math.pi * design.labels_above
    else:
        moving, turn = f'{body}{pointer}"0.7 0 0 1"/>', 0.7
    if part.control.name in design.covered:
        size = f"{radius + 0.007} {radius + 0.007} {half + 0.004}"
        rim += f'<geom type="box" size="{size}" pos="0 0 {half + 0.004}" rgba="0.8 0.15 0.1 1"/>'
    return f'<body pos="{part.x} {part.y} 0">{rim}<body euler="0 0 {turn}" gravcomp="1">{moving}</body></body>'


def _jaw(name: str, side: int) -> str:
    return f"""<body gravcomp="1">
      <joint name="{name}" type="slide" axis="{side} 0 0" range="0 {JAW_TRAVEL}" damping="40" armature="0.1"/>
      <geom name="{name}" type="box" size="{PAD} 0.004 0.015" pos="{side * PAD} 0 0.015" contype="1" conaffinity="0"/>
    </body>"""


def mujoco_model(parts: Sequence[Part], design: Design) -> tuple[str, dict[str, bytes]]:
    """Its XML and its files. The world is the robot's frame, with z up, and the panel faces the robot."""
    wide, high = _half_size(parts)
    chance, face = random.Random(design.seed), io.BytesIO()
    printed_face(parts, design).save(face, "PNG", compress_level=1)
    lean = f"{chance.uniform(-0.2, 0)} {chance.uniform(-0.2, 0.2)} 0"
    # The two soft slides let the wrist centre itself on a knob, as a compliant wrist does.
    xml = f"""<mujoco>
  <compiler angle="radian"/>
  <option timestep="0.002" integrator="implicitfast" cone="elliptic" impratio="50"/>
  <statistic extent="1" center="0.6 0 1"/>
  <visual>
    <global offwidth="1280" offheight="720"/><quality offsamples="0" shadowsize="0" numslices="40" numstacks="2"/>
    <map znear="0.05" zfar="5"/><headlight ambient="0.4 0.4 0.4" diffuse="0.25 0.25 0.25" specular="0 0 0"/>
  </visual>
  <default><geom contype="0" conaffinity="1" friction="1.5" solref="0.005 1"/></default>
  <asset><texture name="face" type="2d" file="face.png"/><material name="face" texture="face" specular="0.1"/></asset>
  <worldbody>
    <light directional="true" dir="0.7 -0.3 -0.6" diffuse="0.45 0.45 0.45" castshadow="false"/>
    <camera name="eye"/>
    <geom type="box" size="1 1 0.01" pos="0.6 0 {0.87 - math.hypot(wide, high)}" rgba="0.5 0.42 0.33 1" {_LOOK}/>
    <body pos="0.6 0 1" xyaxes="0 -1 0 0 0 1"><body euler="{lean}">
      <geom type="box" size="{wide + 0.3} {high + 0.3} 0.01" pos="0 0 -0.04" rgba="0.35 0.42 0.5 1"/>
      <body name="panel" euler="0 0 {math.radians(design.roll)}">
        <geom type="box" size="{wide} {high} 0.015" pos="0 0 -0.015" material="face"/>
        {"".join(_control(index, part, design) for index, part in enumerate(parts))}
      </body>
    </body></body>
    <body name="arm" mocap="true" pos="0 0 -1"><body gravcomp="1">
      <inertial pos="0 0 0" mass="0.2" diaginertia="0.001 0.001 0.001"/>
      <joint type="slide" axis="1 0 0" stiffness="150" damping="10"/>
      <joint type="slide" axis="0 1 0" stiffness="150" damping="10"/>
      <joint name="reach" type="slide" axis="0 0 -1" damping="60"/>
      <joint name="wrist" axis="0 0 -1" damping="0.4"/>
      {_jaw("left", -1)}{_jaw("right", 1)}
    </body></body>
  </worldbody>
  <actuator>
    <position name="reach" joint="reach" kp="4000" forcerange="-15 15"/>
    <position name="wrist" joint="wrist" kp="30" forcerange="-3 3"/>
    <position name="left" joint="left" kp="2000" forcerange="-12 12"/>
    <position name="right" joint="right" kp="2000" forcerange="-12 12"/>
  </actuator>
</mujoco>"""
    return xml, {"face.png": face.getvalue()}
