"""Which shape is taken for a control, and when that is a question. The panels here are drawn up, not rendered."""

from dataclasses import replace

import numpy as np
import pytest

from planvet import InputError, Model, Question
from planvet.robot.devices.controls import Control
from planvet.robot.grounding.choice import NONE, choose
from planvet.robot.grounding.frame import RGBDFrame
from planvet.robot.grounding.labels import attach
from planvet.robot.grounding.lettering import Legend
from planvet.robot.grounding.outline import Outline
from planvet.robot.grounding.plane import Area, Plane
from planvet.robot.grounding.shapes import Shape
from planvet.robot.grounding.view import View
from planvet.scenegraph.scene import Answer
from tests.llm.scripted import Scripted, failure

MANUAL = [
    Control(name, "button", (name.upper(), *more), (1 + i // 3, 1 + i % 3))
    for i, (name, *more) in enumerate([["power"], ["gas"], ["reset"], ["start", "RUN"], ["stop"], ["test"]])
]
PITCH = 0.08
FRAME = RGBDFrame(np.zeros((64, 64, 3), np.uint8), np.ones((64, 64)), [[64, 0, 32], [0, 64, 32], [0, 0, 1]], np.eye(4))


def button(x, y, radius=0.01, height=0.009, arc=2 * np.pi, **more):
    angles = np.linspace(0, arc, 40)
    return Shape(Outline.around([x, y] + radius * np.column_stack([np.cos(angles), np.sin(angles)])), height, 0, **more)


def view(drawn, manual=MANUAL, below=0.02, **start):
    """A label for each button, with rows apart by `/`. `_` has none, `?` a smudge, and `.` is no button."""
    shapes, legends = [], []
    for row, line in enumerate(drawn.split("/"), 1):
        for column, text in enumerate(line.split(), 1):
            x, y = column * PITCH, row * PITCH
            shapes += [button(x, y, **(start if (row, column) == (2, 1) else {}))] * (text != ".")
            area = Area(x - 0.01, y + below - 0.003, x + 0.01, y + below + 0.003)
            legends += [Legend(text.strip("?"), 90, area)] * (text not in "._")
    plane = Plane(FRAME, np.array([0, 0, 1.0]), np.diag([1, 1, -1.0]))
    return View(plane, shapes, attach(legends, shapes, manual), True)


def start(*views, manual=MANUAL, **options):
    """The row and column taken for START, or the question."""
    found = choose(views, manual, manual[3], **options)
    return found if isinstance(found, Question) else (round(found.centre[1] / PITCH), round(found.centre[0] / PITCH))


@pytest.mark.parametrize(
    "drawn",
    [
        "POWER GAS RESET / START STOP TEST",
        "POWER GAS RESET / run STOP TEST",
        "POWER GAS RESET / START ST0P _",
        "POWER GAS RESET / TART _ TEST",
        "_ _ _ / START _ _",
        "POWER RESET GAS / START STOP TEST",
        "POWER . RESET / START STOP TEST LAMP",
    ],
)
def test_enough_evidence_gives_a_pose(drawn):
    assert start(view(drawn)) == (2, 1)


@pytest.mark.parametrize(
    ("drawn", "reason"),
    [
        ("POWER GAS RESET / START START TEST", "2 controls are labelled START"),
        ("POWER GAS RESET / START STOP TEST RUN", "2 controls are labelled"),
        ("POWER GAS RESET / STOP START TEST", "do not agree"),
        ("POWER GAS RESET / STOP START .", "do not agree"),
        ("RESET GAS POWER / TEST STOP START", "do not agree"),
        ("_ _ _ / _ START _", "do not agree"),
        ("POWER GAS RESET / _ STOP TEST", "cannot be read"),
        ("_ _ _ / _ _ _", "cannot be read"),
        ("POWER GAS RESET / RESTART STOP TEST", "labelled RESTART"),
        ("POWER GAS RESET / . STOP TEST", "Nothing is seen"),
        ("START", "Too little"),
    ],
)
def test_anything_less_is_a_question(drawn, reason):
    assert reason in start(view(drawn)).text


@pytest.mark.parametrize(
    ("odd", "reason"),
    [
        ({"radius": 0.016}, "may be a cover"),
        ({"height": 0.018}, "may be a cover"),
        ({"arc": np.pi}, "may be covered"),
        ({"flat": True}, "not shaped like a button"),
        ({"measured": False}, "no depth"),
    ],
)
def test_a_label_does_not_make_a_button_of_what_is_beside_it(odd, reason):
    assert reason in start(view("POWER GAS RESET / START STOP TEST", **odd)).text


def test_a_label_between_two_rows_goes_by_the_side_that_the_others_are_on(monkeypatch):
    monkeypatch.setitem(globals(), "PITCH", 0.05)
    assert start(view("POWER GAS RESET / START STOP TEST", below=-0.026)) == (2, 1)


def test_the_layout_tells_apart_controls_that_the_manual_labels_alike():
    manual = [replace(MANUAL[0], labels=("START",)), *MANUAL[1:]]
    assert start(view("START GAS RESET / START STOP TEST", manual), manual=manual) == (2, 1)


def test_a_manual_may_lack_the_layout_or_the_labels():
    unplaced, unlabelled = ([replace(c, **lack) for c in MANUAL] for lack in ({"at": None}, {"labels": ()}))
    assert start(view("STOP START", unplaced), manual=unplaced) == (1, 2)
    assert "gives no place" in start(view("STOP _", unplaced), manual=unplaced).text
    bare = view("_ _ _ / _ _ _", unlabelled)
    assert start(bare, manual=unlabelled) == (2, 1)
    assert isinstance(start(replace(bare, by_gravity=False), manual=unlabelled), Question)
    assert isinstance(start(view("_ _ _ / _ _ .", unlabelled), manual=unlabelled), Question)


def test_no_panel_or_two_is_a_question():
    assert start().options == (NONE,)
    assert "More than one panel" in start(*(view("POWER GAS RESET / START STOP TEST") for _ in range(2))).text


def test_an_answer_holds_only_for_its_device_and_while_that_control_is_there():
    swapped = view("POWER GAS RESET / STOP START TEST")
    question = start(swapped, device="Oven")
    assert question.options[0] == "row 2, column 2, labelled START, at (0.160, 0.160, 0.991)"
    answers = [Answer(question.id, question.options[0])]
    assert start(swapped, device="Oven", answers=answers) == (2, 2)
    assert isinstance(start(swapped, device="Kiln", answers=answers), Question)
    for changed in ("POWER GAS RESET / START STOP TEST", "POWER GAS RESET / STOP . TEST"):
        assert "no longer seen" in start(view(changed), device="Oven", answers=answers).text
    assert start(swapped, device="Oven", answers=[Answer(question.id, NONE)]) == question
    with pytest.raises(InputError, match="does not answer"):
        start(swapped, device="Oven", answers=[Answer(question.id, "the green one")])


@pytest.mark.parametrize(
    ("bottom", "replies", "found", "calls"),
    [
        ("? ?", ["Start", "Stop"], True, 2),
        ("? ?", ["Stop", "Start"], False, 2),
        ("? ?", ["Start", "Start"], False, 2),
        ("? ?", ["none", "none"], False, 2),
        ("? ?", [failure(401)], False, 1),
        ("_ _", ["Start", "Stop"], False, 0),
        ("START START", ["Start", "Stop"], False, 0),
        ("START ?", ["Stop"], True, 0),
    ],
)
def test_a_model_reads_only_tied_print_and_must_agree_with_the_layout(bottom, replies, found, calls):
    script = ({"word": reply} if isinstance(reply, str) else reply for reply in replies)
    with Scripted(*script) as server, Model("eye", server.url) as model:
        result = start(view(f"POWER GAS RESET / {bottom} TEST"), model=model)
    assert (result == (2, 1), isinstance(result, Question), len(server.requests)) == (found, not found, calls)
    assert all("START" not in request["messages"][-1]["content"][1]["text"].upper() for request in server.requests)
