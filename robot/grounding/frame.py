"""One picture from a depth camera."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from ...base import InputError, require

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Floats: TypeAlias = "NDArray[np.floating[Any]]"
Mask: TypeAlias = "NDArray[np.bool_]"

PACKAGES = ("numpy", "scipy", "PIL")
MIN_SIDE, FARTHEST = 64, 20.0


@dataclass(frozen=True, eq=False, repr=False)
class RGBDFrame:
    """Colour and depth on the same pixels, without lens distortion. The arrays are checked and copied."""

    colour: NDArray[np.uint8]
    """Height by width by RGB."""
    depth: Floats
    """Along the optical axis, in metres. 0, NaN or infinity where there is none."""
    intrinsics: Floats
    """`[[fx, 0, cx], [0, fy, cy], [0, 0, 1]]`, in pixels."""
    pose: Floats
    """4 by 4, from the camera's frame (x right, y down, z forward) to the robot's."""

    def __post_init__(self) -> None:
        require(PACKAGES, "Grounding", "panels")
        import numpy as np

        colour = _array(self.colour, "colour image")
        if colour.ndim != 3 or colour.shape[2] != 3 or colour.dtype != np.uint8 or min(colour.shape[:2]) < MIN_SIDE:
            fix = f"Give height by width by 3 values of uint8, with at least {MIN_SIDE} pixels on each side."
            raise InputError(f"The colour image has the shape {colour.shape} and the type {colour.dtype}", fix)
        size = colour.shape[:2]
        checked = colour, _depth(self.depth, size), _intrinsics(self.intrinsics, size), _pose(self.pose)
        for name, value in zip(("colour", "depth", "intrinsics", "pose"), checked, strict=True):
            value.flags.writeable = False
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        return f"<RGBDFrame {self.depth.shape[1]} by {self.depth.shape[0]}>"


def _array(given: object, what: str) -> NDArray[Any]:
    import numpy as np

    try:
        array = np.array(given, order="C")
    except (TypeError, ValueError):
        array = np.array(None)
    if array.dtype.kind not in "fiu":
        raise InputError(f"The {what} is not an array of numbers", "Give a NumPy array, or nested lists.")
    return array


def _depth(given: object, size: tuple[int, ...]) -> Floats:
    import numpy as np

    depth = _array(given, "depth image")
    if depth.shape != size:
        problem = f"The depth image has the shape {depth.shape}, and the colour image {size}"
        raise InputError(problem, "Align the depth to the colour image.")
    known = np.isfinite(depth) & (depth != 0)
    if (depth[known] < 0).any():
        raise InputError("The depth image has negative values", "Give distances along the optical axis.")
    if depth.dtype.kind != "f" or (depth[known] > FARTHEST).sum() > known.sum() / 2:
        raise InputError("The depth image is not in metres", "Give floats. Divide millimetres by 1000.")
    return np.where(known, depth, np.nan).astype(np.float32)


def _intrinsics(given: object, size: tuple[int, ...]) -> Floats:
    import numpy as np

    matrix = _array(given, "camera matrix").astype(float)
    fix = "Give [[fx, 0, cx], [0, fy, cy], [0, 0, 1]], in pixels of this image."
    if matrix.shape != (3, 3) or not np.isfinite(matrix).all() or not np.allclose(matrix[2], [0, 0, 1]):
        raise InputError("The intrinsics are not a camera matrix", fix)
    central = all(0.2 < matrix[axis, 2] / side < 0.8 for axis, side in enumerate(size[::-1]))
    if not central or min(matrix[0, 0], matrix[1, 1]) < max(size) / 10:
        raise InputError(f"The intrinsics do not fit an image of {size[1]} by {size[0]} pixels", fix)
    return matrix


def _pose(given: object) -> Floats:
    import numpy as np

    pose = _array(given, "camera pose").astype(float)
    fix = "Give a 4 by 4 matrix from the camera's frame to the robot's: a rotation, and a translation in metres."
    if pose.shape != (4, 4) or not np.isfinite(pose).all() or not np.allclose(pose[3], [0, 0, 0, 1]):
        raise InputError("The camera pose is not a homogeneous transform", fix)
    rotation = pose[:3, :3]
    if not np.allclose(rotation @ rotation.T, np.eye(3), atol=2e-3) or np.linalg.det(rotation) < 0:
        raise InputError("The camera pose scales, shears or mirrors", fix)
    return pose
