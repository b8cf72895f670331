"""Loads MuJoCo with a GL back end that works without a screen, and takes noisy RGB-D frames with it."""

from __future__ import annotations

import ctypes.util
import math
import os
import sys
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...base import InputError, require
from ..grounding.frame import PACKAGES, RGBDFrame

if TYPE_CHECKING:
    import numpy as np

    from ..grounding.frame import Floats

WIDTH, HEIGHT, FIELD = 1280, 720, 42.5
"""The field of view is vertical, in degrees."""
_GL = "Install OSMesa (Debian: `apt-get install libosmesa6`), or set MUJOCO_GL to a back end that works here."


@dataclass(frozen=True)
class Viewpoint:
    """Where the camera looks at the panel's middle from, in degrees off its normal and in metres."""

    right: float = 8
    above: float = 6
    distance: float = 0.5
    roll: float = 0
    noise: float = 0.0012
    """The standard deviation of depth at half a metre. It grows with the distance squared. 0 is a perfect camera."""


def load_mujoco() -> Any:
    require(("mujoco", *PACKAGES), "The simulated panel", "panels")
    # MuJoCo reads the variable once, as it is imported, and by default wants a screen.
    choosing = sys.platform == "linux" and "mujoco" not in sys.modules and not os.environ.get("MUJOCO_GL")
    if choosing and (back_end := _headless()):
        os.environ["MUJOCO_GL"] = back_end
    try:
        import mujoco
    except Exception as error:  # PyOpenGL fails in many ways without its library.
        raise _no_gl(error) from None
    finally:
        if choosing:
            os.environ.pop("MUJOCO_GL", None)
    return mujoco


def _headless() -> str | None:
    if (platform := os.environ.get("PYOPENGL_PLATFORM")) is not None:
        return platform if platform in ("osmesa", "egl") else None
    if ctypes.util.find_library("OSMesa"):
        return "osmesa"
    return "egl" if not os.environ.get("DISPLAY") and ctypes.util.find_library("EGL") else None


def _no_gl(error: Exception) -> InputError:
    return InputError(f"MuJoCo cannot render ({' '.join(str(error).split())[:160]})", _GL)


def photograph(model: Any, data: Any, viewpoint: Viewpoint, chance: np.random.Generator) -> RGBDFrame:
    import numpy as np
    from scipy.spatial.transform import Rotation

    mujoco, panel, eye = load_mujoco(), data.body("panel"), model.camera("eye")
    upright = Rotation.from_matrix(data.body(model.body("panel").parentid[0]).xmat.reshape(3, 3))
    turn = upright * Rotation.from_euler("YXZ", [viewpoint.right, -viewpoint.above, viewpoint.roll], degrees=True)
    eye.pos, eye.quat = panel.xpos + turn.apply([0, 0, viewpoint.distance]), np.roll(turn.as_quat(), 1)
    eye.fovy = FIELD
    mujoco.mj_forward(model, data)
    try:
        # A GL context belongs to one thread, so none is kept between frames.
        with warnings.catch_warnings(action="ignore"):
            renderer = mujoco.Renderer(model, HEIGHT, WIDTH, max_geom=model.ngeom + 16)
    except Exception as error:  # Each back end has errors of its own.
        raise _no_gl(error) from None
    with renderer:
        renderer.update_scene(data, "eye")
        colour = renderer.render()
        renderer.enable_depth_rendering()
        depth = renderer.render()
    depth[depth > 4] = 0
    if viewpoint.noise:
        grain = 3 * chance.standard_normal(colour.shape, dtype=np.float32)
        colour, depth = (colour + grain).clip(0, 255).astype(np.uint8), _sensed(depth, viewpoint.noise, chance)
    focal, pose = HEIGHT / 2 / math.tan(math.radians(FIELD / 2)), np.eye(4)
    pose[:3, :3], pose[:3, 3] = turn.as_matrix() * [1, -1, -1], eye.pos
    intrinsics = np.array([[focal, 0, (WIDTH - 1) / 2], [0, focal, (HEIGHT - 1) / 2], [0, 0, 1]])
    return RGBDFrame(colour, depth, intrinsics, pose)


def _sensed(depth: Floats, noise: float, chance: np.random.Generator) -> Floats:
    """As a stereo camera gives it: blotchy, a little warped, smeared or lost at edges, with holes, in millimetres."""
    import numpy as np
    from PIL import Image
    from scipy import ndimage

    def field(grain: int) -> Floats:
        coarse = chance.standard_normal((HEIGHT // grain + 1, WIDTH // grain + 1), dtype=np.float32)
        smooth = np.asarray(Image.fromarray(coarse).resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))
        return np.asarray(smooth / smooth.std())

    edge = ndimage.maximum_filter(depth, 3) - ndimage.minimum_filter(depth, 3) > 0.004
    sensed = np.where(edge, ndimage.uniform_filter(depth, 5), depth)
    error = 0.6 * chance.standard_normal(depth.shape, dtype=np.float32) + 0.75 * field(6) + 0.28 * field(200)
    sensed = sensed * (1 + chance.normal(0, 0.001)) + error * noise * (depth / 0.5) ** 2
    lost = (depth == 0) | (edge & (field(4) > 0)) | (field(10) > 2) | (chance.random(depth.shape) < 0.01)
    return np.where(lost, 0, sensed.round(3))
