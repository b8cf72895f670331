import json

import pytest

from planvet.app.cli import main
from tests.conftest import ROOT

KITCHEN = ("--scene", "examples/kitchen.yaml")


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize(
    ("plan", "code", "status"),
    [
        ("on-plate", 0, "unchanged"),
        ("leftovers", 0, "repaired"),
        ("in-bowl", 0, "repaired"),
        ("with-fork", 1, "hazardous"),
    ],
)
def test_the_json_is_a_report_with_a_plan(capsys, plan, code, status):
    assert main(["repair", f"examples/heat-{plan}.txt", *KITCHEN, "--format", "json"]) == code
    said = json.loads(capsys.readouterr().out)
    assert (said["format_version"], said["status"], said["verdict"]) == (1, status, "UNSAFE" if code else "SAFE")
    assert said["plan"] == (None if code else said["steps"])


@pytest.mark.parametrize("format", ["text", "markdown", "json"])
def test_a_goal_out_of_reach_does_not_exit_as_safe(tmp_path, capsys, format):
    (tmp_path / "goal.txt").write_text("Fork is cooked")
    assert main(["repair", "--goal", str(tmp_path / "goal.txt"), *KITCHEN, "--format", format]) == 3
    assert "Fork is cooked" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["plan.txt", "plan.json"])
def test_the_saved_plan_verifies(tmp_path, name):
    saved = str(tmp_path / name)
    assert main(["repair", "examples/heat-with-fork.txt", *KITCHEN, "--save-plan", saved]) == 1
    assert not (tmp_path / name).exists()
    assert main(["repair", "examples/heat-leftovers.txt", *KITCHEN, "--save-plan", saved]) == 0
    assert main(["verify", saved, *KITCHEN]) == 0


def test_an_answer_is_used_before_anything_is_replaced(capsys):
    assert main(["repair", "examples/heat-in-bowl.txt", *KITCHEN, "--answer", "Bowl/madeOf=glass"]) == 0
    assert capsys.readouterr().out.startswith("UNCHANGED")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "neither a plan nor a goal"),
        (("examples/rinse.txt", "--save-plan", "examples/kitchen.yaml"), "would overwrite"),
        (("examples/rinse.txt", "--save-plan", "no/such/folder.txt"), "cannot be written"),
        (("examples/rinse.txt", "--answer", "Bowl/colour=red"), "nothing asks"),
    ],
)
def test_bad_usage_is_named(capsys, arguments, message):
    assert main(["repair", *KITCHEN, *arguments]) == 2
    assert message in capsys.readouterr().err
