import io
import json
import os
import signal
import subprocess
import sys
import time

import pytest

from benchmarks.servers import PLANVET
from planvet.app.cli import main
from tests.conftest import ROOT

BOIL = (str(ROOT / "examples/boil.txt"), "--scene", str(ROOT / "examples/kitchen.yaml"))
FURNACE = ("--scene", str(ROOT / "examples/devices/furnace-scene.yaml"), "--device", "furnace")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PLANVET_STATE", str(tmp_path / "state"))


def run(capsys, *arguments):
    code = main(["run", *arguments, "--format", "json"])
    return code, json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("plan", "code"), [("on-plate", 0), ("with-fork", 1), ("in-bowl", 3)])
def test_a_run_that_is_refused_exits_with_its_verdict(capsys, plan, code):
    exited, said = run(capsys, str(ROOT / f"examples/heat-{plan}.txt"), *BOIL[1:])
    assert (exited, said["status"], bool(said["sent"])) == (code, "refused" if code else "completed", not code)


def test_an_answer_lets_it_run(capsys):
    assert run(capsys, str(ROOT / "examples/heat-in-bowl.txt"), *BOIL[1:], "--answer", "Bowl/madeOf=glass")[0] == 0


def test_a_stop_never_exits_as_safe_and_hands_over_what_is_left(capsys):
    code, said = run(capsys, *BOIL, "--fault", "stuck@1", "--save-scene", "now.yaml", "--save-plan", "rest.txt")
    assert (code, said["status"], said["cause"]) == (3, "stopped", "failure")
    assert run(capsys, "rest.txt", "--scene", "now.yaml")[0] == 0


def test_a_killed_run_resumes(capsys):
    assert main(["run", *BOIL, "--journal", "run.jsonl", "--fault", "kill@3"]) == 137
    code, said = run(capsys, "--resume", "run.jsonl")
    assert (code, [sent["result"] for sent in said["sent"]]) == (0, ["done"] * len(said["steps"]))


def test_a_dry_run_of_a_real_robot_connects_to_nothing(capsys):
    register_map = str(ROOT / "examples/devices/furnace-modbus.yaml")
    robot = ("--robot", "modbus://127.0.0.1:1", "--robot-config", register_map)
    code, said = run(capsys, "--procedure", "heat", "--set", "setpoint=300", *FURNACE, *robot, "--dry-run")
    assert (code, said["status"], "coil" in said["sent"][0]["native"], os.listdir()) == (0, "ready", True, [])


def test_memory_feeds_the_other_commands(tmp_path, capsys):
    scene = (ROOT / "examples/devices/furnace-scene.yaml").read_text("utf-8").splitlines()
    (tmp_path / "scene.yaml").write_text("\n".join(line for line in scene if "baked" not in line), "utf-8")
    case = ("--scene", "scene.yaml", "--device", "furnace")
    assert run(capsys, "--procedure", "bakeout", *case, "--memory", "m.sqlite")[0] == 0
    assert main(["plan", "heat the furnace to 800", *case, "--memory", "m.sqlite", "--save-plan", "heat.txt"]) == 0
    assert (main(["verify", "heat.txt", *case, "--memory", "m.sqlite"]), main(["verify", "heat.txt", *case])) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ((), "one thing to run"),
        (BOIL[:1], "no scene"),
        ((*BOIL, "--robot", "roomba"), "no robot 'roomba'"),
        ((*BOIL, "--robot", "modbus://127.0.0.1:1"), "needs a register map"),
        ((*BOIL, "--fault", "slip"), "KIND@N"),
        ((*BOIL, "--fault", "meddle@1:frobnicate Pot"), "cannot read the step"),
        ((*BOIL, "--set", "a=1"), "--set does not go with a PLAN"),
        ((*BOIL, "--step-timeout", "0"), "above 0"),
        ((*BOIL, "--answer", "x=y"), "nothing asks x"),
        ((*BOIL, "--answer", "at-rest=maybe"), "at-rest=yes or at-rest=no"),
        (("--resume", "none.jsonl"), "none.jsonl"),
    ],
)
def test_bad_usage_is_explained(capsys, arguments, said):
    assert main(["run", *arguments]) == 2
    assert said in capsys.readouterr().err


def test_a_real_signal_turns_the_burner_off(tmp_path):
    options = ("--fault", "hang@4", "--journal", "run.jsonl", "--format", "json")
    with subprocess.Popen([*PLANVET, "run", *BOIL, *options], stdout=subprocess.PIPE) as process:
        journal = tmp_path / "run.jsonl"
        while process.poll() is None and not (journal.exists() and journal.read_text().count('"send"') == 4):
            time.sleep(0.02)
        time.sleep(0.1)
        process.send_signal(signal.SIGTERM)
        said = json.loads(process.stdout.read())
    assert (process.returncode, said["sent"][-1]["command"]["step"], said["hazards"]) == (130, "turn off StoveKnob", [])


def test_a_closed_terminal_does_not_keep_the_burner_on(capsys, monkeypatch):
    with io.StringIO() as closed:
        monkeypatch.setattr(sys, "stderr", closed)
    assert run(capsys, *BOIL, "--fault", "fail@4")[1]["sent"][-1]["command"]["step"] == "turn off StoveKnob"
