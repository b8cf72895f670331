import sqlite3
from contextlib import closing

import pytest

from planvet import DeviceMemory, Guard, InputError, Simulator, Workspace
from planvet.robot.adapters.faults import Killed
from tests.conftest import ROOT
from tests.robot.running import Watched, furnace, showing

HEAT = ["press power", "turn mode to heat", "set setpoint to 800", "press start"]


@pytest.fixture
def memory(tmp_path):
    return DeviceMemory(tmp_path / "devices.sqlite")


def test_a_completed_procedure_stays_done_in_later_runs(panels, memory):
    assert Guard(panels, memory=memory).run(HEAT, furnace()).status == "refused"
    assert Guard(panels, memory=memory).run_procedure("bakeout", furnace())
    assert Guard(panels, memory=DeviceMemory(memory.file)).run(HEAT, furnace())
    assert memory.state("Furnace") == {"device": "Furnace", "BakedOut": True, "mode": "heat", "setpoint": 800}
    assert ("procedure bakeout", "completed") in [(row["what"], row["result"]) for row in memory.history("Furnace")]


def test_the_scene_comes_before_the_memory(panels, memory):
    Guard(panels, memory=memory).run_procedure("bakeout", furnace())
    assert not panels.verify(HEAT, memory.recall(furnace(**{"not baked out": True}), panels))
    assert not panels.verify(HEAT, memory.recall({"objects": {"Furnace_2": furnace()["objects"]["Furnace"]}}, panels))


def test_a_remembered_setting_that_has_changed_since_is_caught_before_the_first_step(panels, memory):
    Guard(panels, memory=memory).run(["turn mode to heat", "set setpoint to 300"], furnace())
    robot = Simulator(panels, furnace(mode="heat", setpoint=900))
    run = Guard(panels, robot, memory=memory).run(["press power", "press start"], furnace(mode=None, setpoint=None))
    assert (run.cause, run.report.verdict.name, run.steps) == ("drift", "UNSAFE", ())
    assert memory.state("Furnace")["setpoint"] == 900


def test_what_a_killed_run_was_changing_is_forgotten(panels, memory):
    with pytest.raises(Killed):
        Guard(panels, Simulator(panels, furnace(), ["kill@2"]), memory=memory).run(
            ["turn mode to heat", "set setpoint to 300"], furnace()
        )
    assert memory.state("Furnace") == {"device": "Furnace", "mode": "heat"}
    report = panels.verify(["press power", "press start"], memory.recall(furnace(mode=None, setpoint=None), panels))
    assert [question.id for question in report.questions] == ["Furnace/setpoint"]


def test_a_rehearsal_never_vouches_for_a_real_device(panels, memory):
    Guard(panels, memory=memory).run(["press power"], furnace())
    with pytest.raises(InputError, match="of simulated devices"):
        Guard(panels, Watched(panels, furnace()), memory=memory).run(HEAT, furnace())


def test_it_steers_the_search_of_the_manuals(panels, memory, tmp_path, monkeypatch):
    monkeypatch.setenv("PLANVET_EMBEDDINGS", "none")
    (tmp_path / "rules.txt").write_text("Do not start in heat mode unwatched.\n\nDo not start in purge mode unwatched.")
    with Workspace(tmp_path / "workspace") as workspace:
        workspace.synthesize([tmp_path / "rules.txt"])
        for mode in ("purge", "heat"):
            Guard(panels, memory=memory).run([f"turn mode to {mode}"], furnace())
            assert mode in workspace.search("start unwatched", state=memory.state("Furnace"))[0].text


def test_a_memory_of_format_1_opens():
    kept = DeviceMemory(ROOT / "tests/robot/devices/memory-1.sqlite")
    assert kept.state("Furnace") == {"device": "Furnace", "BakedOut": True, "mode": "bakeout", "setpoint": 20}
    assert len(kept.history("Furnace")) == 5


@pytest.mark.parametrize("script", [None, "CREATE TABLE other (x)"])
def test_another_file_is_refused_and_left_alone(panels, memory, tmp_path, script):
    if script:
        with closing(sqlite3.connect(memory.file)) as db:
            db.executescript(script)
    else:
        (tmp_path / "devices.sqlite").write_text("notes " * 100)
    before = (tmp_path / "devices.sqlite").read_bytes()
    with pytest.raises(InputError, match=r"devices\.sqlite: the device memory cannot be used"):
        Guard(panels, memory=memory).run(["press power"], furnace())
    assert (tmp_path / "devices.sqlite").read_bytes() == before


def test_a_bakeout_that_an_alarm_cut_short_is_not_remembered_as_done(panels, memory):
    robot = Watched(panels, furnace(), sees=showing(4, Furnace={"running": False, "alarm": "gas flow"}))
    assert Guard(panels, robot, memory=memory).run_procedure("bakeout", furnace()).cause == "drift"
    assert panels.verify(HEAT, memory.recall(furnace(), panels)).verdict.name == "UNKNOWN"
