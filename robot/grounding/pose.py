"""Where a control is."""

from __future__ import annotations

from dataclasses import dataclass

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class ControlPose:
    """In the robot's frame, in metres."""

    name: str
    centre: Vector
    """Of the control's front face."""
    normal: Vector
    """Of unit length, out of the panel. A press goes against it, and a knob turns about it."""
    radius: float
    """For a face that is not round, that of a disc with its area."""
    height: float
    """Of the face above the panel."""
    stroke: float | None
    """Of a button: how far it can go in before it is flush with its surround. Its switch may close sooner."""
    evidence: str
    """What says that this is the control, such as `label and layout`."""
