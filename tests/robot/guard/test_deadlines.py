"""The guard keeps the real clock, and acts before the time for a hazard or a rule runs out."""

import json
import threading

import pytest

from planvet import Guard, RobotError, Simulator, Verifier, load_scene
from planvet.robot.adapters.faults import Killed
from tests.robot.running import Watched, showing
from tests.scenes import steps
from tests.verifier.test_clock import PACK, STOVE

SHOP = {"objects": {"Pump": {}, "Laser": {}, "Shelf": {}, "Fridge": {"open": False}, "Book": {"on": "Shelf"}}}
PUMPING = "turn on Pump; wait 9.5 minutes; turn off Pump"
"""The pump overheats after 10 minutes."""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    (file := tmp_path_factory.mktemp("clock") / "kiln.omn").write_text(PACK)
    return Verifier(ontologies=[file])


def said(scene, id, name):
    return next((value for o in scene.objects if o.id == id for key, value in o.statements if key == name), None)


def last_sent(journal):
    """The step, and when."""
    *_, last = (e for e in map(json.loads, journal.read_text().splitlines()) if e["event"] == "send")
    return last["command"]["step"], last["time"]


@pytest.mark.parametrize("concurrent", [True, None, False])
@pytest.mark.parametrize(
    ("plan", "fault"),
    [
        ("turn on Pump; wait 9.5 minutes; wait; turn off Pump", "slow@3+50 s"),
        ("run Pump for 9.5 minutes", "slow@1+50 s"),
        ("turn on Pump; wait 9.5 minutes; pick Book; turn off Pump", "slow@3+50 s"),
    ],
)
def test_a_slow_robot_is_stopped_with_the_margin_to_spare(own, tmp_path, plan, fault, concurrent):
    robot = Simulator(own, SHOP, [fault])
    robot.concurrent = concurrent
    run = Guard(own, robot, margin=15).run(steps(plan), SHOP, journal=tmp_path / "run")
    step, time = last_sent(tmp_path / "run")
    assert (run.cause, step, run.hazards, said(robot.observe(), "Pump", "On")) == (
        "deadline",
        "turn off Pump",
        (),
        False,
    )
    assert time <= 585 and "PumpOverheats runs out in" in run.reason


@pytest.mark.parametrize(
    ("plan", "faults"),
    [
        (PUMPING, ["slow@2+10 s"]),
        ("run Pump for 10 minutes", []),
        ("turn on Pump; wait 9.5 minutes; turn off Pump; pick Book", ["slow@4+50 s"]),
        (PUMPING, ["slow@3+25 s"]),
    ],
)
def test_a_robot_that_is_in_time_is_not_stopped(own, plan, faults):
    assert Guard(own, Simulator(own, SHOP, faults)).run(steps(plan), SHOP).status == "completed"


def test_a_switch_that_was_reached_too_late_is_reported(own):
    run = Guard(own, Simulator(own, SHOP, ["slow@3+50 s"])).run(steps(PUMPING), SHOP)
    assert (run.cause, run.report.verdict.name, run.steps[2].result) == ("deadline", "UNSAFE", "done")


def test_lateness_adds_up(own):
    plan = steps("turn on Pump; pick Book; put Shelf; wait 9 minutes; turn off Pump")
    robot = Simulator(own, SHOP, ["slow@2+30 s", "slow@3+30 s"])
    run = Guard(own, robot).run(plan, SHOP)
    assert (run.cause, run.steps[-1].command.step) == ("deadline", "turn off Pump") and robot.clock.now() < 80


def test_a_timed_rule_is_kept(own, tmp_path):
    plan, rule = steps("open Fridge; pick Book; close Fridge"), "close Fridge within 40 s of open Fridge"
    run = Guard(own, Simulator(own, SHOP, ["slow@2+50 s"])).run(plan, SHOP, require=[rule], journal=tmp_path / "run")
    step, time = last_sent(tmp_path / "run")
    assert (run.cause, step, run.hazards) == ("deadline", "close Fridge", ()) and 20 < time <= 30


def test_what_is_most_pressing_is_switched_off_first(own):
    plan = steps("turn on Laser; turn on Pump; wait 9.5 minutes; turn off Pump; turn off Laser")
    run = Guard(own, Simulator(own, SHOP, ["slow@3+50 s"])).run(plan, SHOP)
    assert [sent.command.step for sent in run.steps[3:]] == plan[3:]


def test_after_any_stop_what_would_run_too_long_is_switched_off(own):
    scene = {"objects": {**SHOP["objects"], "Laser": {"on": True}}}
    run = Guard(own, Simulator(own, scene, ["fail@2"])).run(steps("turn on Pump; pick Book; turn off Pump"), scene)
    assert (run.cause, [sent.command.step for sent in run.steps[2:]], run.hazards) == ("failure", ["turn off Pump"], ())


def test_a_coming_hazard_that_no_step_averts_is_handed_over(own):
    run = Guard(own, Simulator(own, SHOP, ["slow@2+50 s", "fail@3"])).run(steps(PUMPING), SHOP)
    assert run.hazards == ("PumpOverheats(Pump), if nothing is done",)


@pytest.mark.parametrize(("lost", "status"), [(10, "completed"), (40, "stopped")])
def test_the_time_lost_to_a_crash_counts(own, tmp_path, lost, status):
    robot = Simulator(own, SHOP, ["kill@1"])
    with pytest.raises(Killed):
        Guard(own, robot).run(steps(PUMPING), SHOP, journal=tmp_path / "run")
    robot.clock.sleep(lost)
    run = Guard(own, robot).resume(tmp_path / "run")
    assert (run.status, said(robot.observe(), "Pump", "On")) == (status, False)


def test_the_time_between_steps_counts(own):
    robot = Watched(own, SHOP, sees=lambda count, scene: robot.inner.clock.sleep(20 * (count == 1)) or scene)
    run = Guard(own, robot, clock=robot.inner.clock).run(steps(PUMPING), SHOP)
    assert (run.cause, robot.steps) == ("deadline", ["turn on Pump", "turn off Pump"])


def test_a_blind_robot_s_broken_off_step_is_not_taken_to_have_ended(own):
    scene = {"objects": {"Shelf": {}, "Pump": {"on": "Shelf"}}}
    robot = Watched(own, scene, ["slow@1+50 s"], showing(0, Shelf={}))
    run = Guard(own, robot, clock=robot.inner.clock).run(["run Pump for 9.5 minutes"], scene)
    assert (run.cause, robot.steps[-1]) == ("deadline", "turn off Pump")


def test_a_deadline_is_kept_by_the_real_clock(own):
    class Stuck(Watched):
        halted = threading.Event()

        def execute(self, command, timeout):
            if command.action == "pick":
                self.halted.clear()
                self.halted.wait(30)
                raise RobotError("halted")
            super().execute(command, timeout)

        def halt(self):
            self.halted.set()

    plan, rule = steps("open Fridge; pick Book taking 0.1 s; close Fridge"), "close Fridge within 1 min of open Fridge"
    run = Guard(own, Stuck(own, SHOP), margin=60).run(plan, SHOP, require=[rule])
    assert (run.cause, run.steps[-1].command.step) == ("deadline", "close Fridge")


@pytest.mark.parametrize(("simulated", "status"), [(False, "stopped"), (True, "completed")])
def test_a_wait_that_a_real_robot_cuts_short_has_not_cooled_the_pan(verifier, simulated, status):
    scene = {"objects": {**STOVE, "Pan": {"hot": True}}}
    robot = Watched(verifier, scene, sees=lambda *_: load_scene({"complete": False, "objects": ["Adult"]}))
    robot.simulated = simulated
    run = Guard(verifier, robot).run(steps("wait 2 h; pick Pan; give Pan to Adult"), scene)
    assert (run.status, "give Pan to Adult" in robot.steps) == (status, simulated)


def test_a_run_whose_wait_was_cut_short_is_not_called_late(verifier):
    scene = {"objects": {**STOVE, "Pan": {"hot": True}}}
    robot = Simulator(verifier, scene, ["stuck@1"])
    run = Guard(verifier, robot).run(steps("wait 2 h; pick Pan; give Pan to Adult"), scene)
    assert (run.cause, run.reason) == ("drift", "'wait 2 h' ended after only 0 s. The plan is no longer proved safe.")


def test_a_timer_that_does_not_stop_its_device_is_noticed_though_nothing_changes(own, tmp_path):
    scene = {"objects": {"Pump": {"timer": "5 min"}}}
    robot = Simulator(own, {"objects": {"Pump": {}}})
    whole = robot.observe

    def observe():
        return load_scene({"complete": False, "objects": {"Pump": {"on": said(whole(), "Pump", "On")}}})

    robot.observe = observe
    run = Guard(own, robot).run(steps("turn on Pump; wait 3 h"), scene, journal=tmp_path / "run")
    step, time = last_sent(tmp_path / "run")
    assert (run.cause, step) == ("drift", "turn off Pump") and 305 < time < 315
