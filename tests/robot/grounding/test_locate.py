"""From pixels to poses, on rendered panels."""

import math
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks import grounding as benchmark
from benchmarks import panel_photos
from planvet import InputError, Question
from planvet.base import extras
from planvet.robot.adapters.mujoco_camera import Viewpoint
from planvet.robot.adapters.mujoco_design import Design
from planvet.robot.grounding.frame import RGBDFrame
from planvet.robot.grounding.locating import locate
from planvet.robot.grounding.regions import find_regions
from planvet.robot.grounding.shapes import dbscan
from tests.robot.grounding.rendered import FURNACE, furnace, located

GOOD = {
    "colour": np.zeros((80, 100, 3), np.uint8),
    "depth": np.ones((80, 100)),
    "intrinsics": [[90, 0, 50], [0, 90, 40], [0, 0, 1]],
    "pose": np.eye(4),
}


def test_a_pose_is_in_the_robots_frame():
    found, truth = located("power"), furnace()[0].truth("power")
    assert math.dist(found.centre, truth.centre) < 0.003 and np.dot(found.normal, truth.normal) > 0.999
    assert (found.stroke, found.evidence) == (pytest.approx(truth.stroke, abs=0.002), "label and layout")


@pytest.mark.sweep
def test_the_print_overrules_a_wrong_up():
    found = locate(furnace()[1], FURNACE, "power", up=(0, 0, -1))
    assert math.dist(found.centre, furnace()[0].truth("power").centre) < 0.003


def test_every_control_is_measured():
    for control in FURNACE:
        found, truth = located(control.name), furnace()[0].truth(control.name)
        assert math.dist(found.centre, truth.centre) < 0.003
        assert found.height == pytest.approx(truth.height, abs=0.002)
        assert control.kind == "gauge" or found.radius == pytest.approx(truth.radius, abs=0.002)


@pytest.mark.parametrize("depth", [0.0, 0.5, np.inf])
def test_a_frame_without_a_panel_is_a_question(depth):
    furnace()
    question = locate(RGBDFrame(**{**GOOD, "depth": np.full((80, 100), depth)}), FURNACE, "start")
    assert question.text == "Which is the start button? No panel is in view."


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("colour", np.zeros((80, 100, 3)), "uint8"),
        ("colour", np.zeros((80, 100), np.uint8), r"shape \(80, 100\)"),
        ("colour", "photo.png", "not an array"),
        ("depth", np.ones((40, 50)), "Align the depth"),
        ("depth", np.full((80, 100), 500, np.uint16), "not in metres"),
        ("depth", np.full((80, 100), 500.0), "not in metres"),
        ("depth", -np.ones((80, 100)), "negative"),
        ("intrinsics", np.transpose(GOOD["intrinsics"]), "not a camera matrix"),
        ("intrinsics", [[900, 0, 640], [0, 900, 360], [0, 0, 1]], "do not fit an image of 100 by 80"),
        ("pose", np.eye(3), "not a homogeneous"),
        ("pose", np.full((4, 4), np.nan), "not a homogeneous"),
        ("pose", np.diag([1, -1, 1, 1]), "mirrors"),
    ],
)
def test_a_bad_frame_says_what_is_wrong(key, value, message):
    with pytest.raises(InputError, match=message):
        RGBDFrame(**{**GOOD, key: value})


def test_a_bad_request_or_installation_says_what_is_wrong(monkeypatch):
    frame = RGBDFrame(**GOOD)
    with pytest.raises(InputError, match="It has: power, gas"):
        locate(frame, FURNACE, "eject")
    with pytest.raises(InputError, match="same name"):
        locate(frame, FURNACE * 2, "start")
    with pytest.raises(InputError, match="against gravity"):
        locate(frame, FURNACE, "start", up=(0, 0, 0))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match="tesseract-ocr"):
        locate(frame, FURNACE, "start")
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "planvet\[panels\]"'):
        RGBDFrame(**GOOD)


def test_dbscan_has_cores_borders_and_noise():
    points = np.array([[x, 0.0] for x in (0, 0.5, 1, 1.9, 5, 10, 10.5, 11)])
    first, _, _, border, lone, second, *_ = clusters = dbscan(points, 1, 3).tolist()
    assert clusters == [first] * 4 + [-1] + [second] * 3 and first == border != second != lone


def test_colour_finds_controls_but_not_their_frame_or_a_scratch():
    image = Image.new("RGB", (240, 140), "silver")
    draw = ImageDraw.Draw(image)
    draw.rectangle((10, 10, 190, 110), "white")
    draw.ellipse((30, 30, 80, 80), "black")
    draw.ellipse((36, 36, 74, 74), "green")
    draw.rectangle((120, 40, 160, 70), "red")
    draw.line([(200, 20), (230, 60), (205, 120)], "black", 3)
    assert sorted(r.outline.centre.round(-1).tolist() for r in find_regions(image, 15, 200)) == [[60, 60], [140, 60]]


@pytest.mark.sweep
@pytest.mark.parametrize("name", benchmark.HARD)
def test_a_hard_panel_never_gives_a_wrong_control(name):
    furnace()
    tally = benchmark.Tally()
    benchmark.ground(FURNACE, benchmark.HARD[name](benchmark.Case(FURNACE, Design(7))), None, tally)
    assert tally.wrong == 0
    assert tally.right >= (7 if "upside down" in name else 0 if "mirrored" in name else 3)


@pytest.mark.sweep
def test_a_button_that_gives_no_depth_is_a_question():
    panel, _ = furnace()
    frame = panel.frame(Viewpoint(0, 0))
    x, y, z = frame.intrinsics @ (np.linalg.inv(frame.pose) @ [*panel.truth("start").centre, 1])[:3]
    rows, columns = np.indices(frame.depth.shape)
    shiny = replace(frame, depth=np.where(np.hypot(columns - x / z, rows - y / z) < 32, 0, frame.depth))
    question = locate(shiny, FURNACE, "start")
    assert isinstance(question, Question) and "no depth" in question.text


@pytest.mark.sweep
def test_the_photo_benchmark_counts_each_public_box_once(data):
    counts = [panel_photos.counted(file) for file in sorted((data / "photos/panels").glob("*.jpg"))]
    assert sum(count[kind] for count in counts for kind in ("knob", "slider", "pushbutton")) == 43
    assert 0 < sum(count["right"] for count in counts) <= sum(count["finds"] for count in counts)


@pytest.mark.sweep
def test_importing_needs_no_extra():
    code = "import sys, planvet.robot.grounding, planvet.robot.adapters.mujoco_panel; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "scipy", "PIL", "mujoco"} & set(loaded)
