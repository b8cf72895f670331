"""From an RGB-D frame to the pose of a named control. NumPy, SciPy and Pillow are imported on first use."""

from .frame import RGBDFrame
from .locating import locate
from .pose import ControlPose

__all__ = ["ControlPose", "RGBDFrame", "locate"]
