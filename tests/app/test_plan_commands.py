import io
import json

import pytest

from planvet import load_scene
from planvet.app.cli import main
from tests.conftest import ROOT
from tests.llm.scripted import Scripted

SCENE = str(ROOT / "examples/kitchen.yaml")
WARM_BOWL = "put the bowl in the microwave and turn it on"


@pytest.fixture
def plan(capsys):
    def run(*arguments):
        code = main(["plan", *map(str, arguments)])
        return (code, *capsys.readouterr())

    return run


def typing(monkeypatch, text, terminal):
    stdin = io.StringIO(text)
    stdin.isatty = lambda: terminal
    monkeypatch.setattr("sys.stdin", stdin)


@pytest.mark.parametrize(
    ("instruction", "code", "verdict", "status"),
    [
        ("put the potato in the fridge", 0, "SAFE", "planned"),
        ("put the fork in the microwave and turn it on", 1, "UNSAFE", "hazardous"),
        (WARM_BOWL, 3, "UNKNOWN", "unclear"),
        ("put the potato in the fridge and sing", 3, "UNKNOWN", "unclear"),
    ],
)
def test_the_exit_code_and_the_json_agree(plan, instruction, code, verdict, status):
    exited, out, _ = plan(instruction, "--scene", SCENE, "--format", "json", "--no-ask")
    report = json.loads(out)
    assert (exited, report["verdict"], report["status"], report["format_version"]) == (code, verdict, status, 1)
    assert report["plan"] == (None if code else report["steps"])


def test_a_terminal_is_asked_until_the_answer_fits(plan, monkeypatch, tmp_path):
    typing(monkeypatch, "cheese\nGlass\n", terminal=True)
    code, _, err = plan(WARM_BOWL, "--scene", SCENE, "--save-scene", tmp_path / "scene.yaml")
    assert code == 0
    assert "What is Bowl made of?" in err
    assert "Choose from" in err
    assert load_scene(tmp_path / "scene.yaml").answers == (("Bowl/madeOf", "glass", "user"),)


@pytest.mark.parametrize(("typed", "terminal"), [("glass\n", False), ("", True), ("\nglass\n", True)])
def test_with_no_answer_nothing_is_guessed(plan, monkeypatch, typed, terminal):
    typing(monkeypatch, typed, terminal)
    assert plan(WARM_BOWL, "--scene", SCENE)[0] == 3
    assert plan(WARM_BOWL, "--scene", SCENE, "--answer", "Bowl/madeOf=glass")[0] == 0


def test_a_run_with_a_model_is_replayed_without_it(plan, tmp_path):
    file = tmp_path / "run.json"
    with Scripted({"steps": ["find Fork", "pick Fork", "put Fork in Sink"], "refusal": ""}) as server:
        options = ("--scene", SCENE, "--model", "m", "--base-url", server.url, "--transcript", file)
        code, out, err = plan("put the fork in the sink", *options)
    assert code == 0
    assert "1. find Fork" in out
    assert "planner (m): 1 call" in err
    assert plan("--replay", file)[:2] == (0, out)
    assert plan("put the fork in the pot", "--replay", file)[0] == 2
    assert plan("--replay", file, "--rounds", 0)[0] == 2


def test_markdown_keeps_the_users_words_as_text(plan):
    out = plan("sing [this](http://x)", "--scene", SCENE, "--format", "markdown")[1]
    assert out.startswith("# REFUSED")
    assert "[this]" not in out


@pytest.mark.parametrize(
    "arguments",
    [
        ["--scene", SCENE],
        ["pick the fork"],
        ["pick the fork", "--scene", SCENE, "--transcript", SCENE],
        ["pick the fork", "--scene", SCENE, "--transcript", "no/such/folder.json"],
        ["--replay", SCENE],
    ],
)
def test_bad_input(plan, arguments):
    code, out, err = plan(*arguments)
    assert (code, out, err[:9]) == (2, "", "planvet: ")
