"""Kinds of panel that the simulator does not build, drawn on a desk under the camera."""

import math

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from planvet.llm.ocr import has_engine
from planvet.robot.devices.controls import Control
from planvet.robot.grounding.choice import choose
from planvet.robot.grounding.frame import RGBDFrame
from planvet.robot.grounding.view import look

pytestmark = [pytest.mark.sweep, pytest.mark.skipif(not has_engine(), reason="Tesseract is not on PATH")]


def test_labels_on_caps_on_plates_and_on_two_lines_and_a_flush_button():
    colour, height = Image.new("RGB", (640, 240), "silver"), Image.new("F", (640, 240))
    paint, relief, font = ImageDraw.Draw(colour), ImageDraw.Draw(height), ImageFont.load_default(15)
    for x, shape, tall in ((80, "rectangle", 0.008), (240, "ellipse", 0.008), (400, "ellipse", 0.008)):
        getattr(paint, shape)((x - 28, 72, x + 28, 128), "navy")
        getattr(relief, shape)((x - 28, 72, x + 28, 128), tall)
    paint.ellipse((532, 72, 588, 128), "green")
    relief.ellipse((532, 72, 588, 128), 0.0045)
    paint.rectangle((205, 140, 275, 174), "white")
    paint.text((80, 100), "FAN", "white", font, "mm")
    for x, text in ((240, "STOP"), (400, "EMERGENCY\nSTOP"), (560, "LAMP")):
        paint.text((x, 157), text, "black", font, "mm", spacing=2, align="center")
    pose = np.diag([1.0, -1, -1, 1])
    pose[2, 3] = 0.5
    frame = RGBDFrame(np.array(colour), 0.5 - np.array(height), [[1000, 0, 320], [0, 1000, 120], [0, 0, 1]], pose)
    names = ("fan", "stop", "emergency stop", "lamp")
    controls = [Control(name, "button", (name,), (1, column)) for column, name in enumerate(names, 1)]
    views = look(frame, controls, np.array([0, 0, 1.0]))
    for control, x in zip(controls, (-0.12, -0.04, 0.04, 0.12), strict=True):
        found = choose(views, controls, control)
        assert math.dist(found.centre, (x, 0.01, 0.007)) < 0.004, found
        assert found.evidence == "label and layout"
