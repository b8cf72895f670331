"""The guard looks while a long step lasts, on any adapter."""

import json
import threading
import time

import pytest

from planvet import Guard, InputError, RobotError, RunClock, Simulator, VirtualClock, load_scene
from planvet.robot.adapters.faults import Killed
from planvet.robot.guard import watchdog
from tests.robot.running import Watched, kitchen

SCENE = kitchen(Towel={"on": "CounterTop"})
SIMMER = ["pick Pot", "put StoveBurner", "turn on StoveKnob", "wait 5 minutes", "turn off StoveKnob"]
FRY = ["pick Potato", "put Pot", "pick Pot", "put StoveBurner", "cook Potato"]
TOWEL = "meddle@4+90s:put Towel on StoveBurner"


def is_on(robot, id):
    return any(thing.id == id and ("On", True) in thing.statements for thing in robot.observe().objects)


def timed(journal):
    """When each command was sent."""
    events = map(json.loads, journal.read_text().splitlines())
    return [event["time"] for event in events if event["event"] == "send"]


@pytest.mark.parametrize("fault", [TOWEL, "change@4+1.5 min:Towel: {on: StoveBurner}"])
def test_a_fire_during_a_wait_is_put_out_at_once(verifier, tmp_path, fault):
    robot = Simulator(verifier, SCENE, [fault])
    run = Guard(verifier, robot).run(SIMMER, SCENE, journal=tmp_path / "run")
    assert (run.cause, run.report.findings[0].hazard) == ("drift", "CombustibleOnHeater")
    assert [(sent.result, sent.purpose) for sent in run.steps[3:]] == [("unsure", "plan"), ("done", "safety")]
    wait, off = timed(tmp_path / "run")[3:]
    assert (off - wait, is_on(robot, "StoveBurner"), run.remaining) == (90, False, tuple(SIMMER[3:]))


def test_a_harmless_change_does_not_break_off_a_wait(verifier):
    run = Guard(verifier, Simulator(verifier, SCENE, ["meddle@4+90s:open Microwave"])).run(SIMMER, SCENE)
    assert (run.status, run.differences) == ("completed", ("Saw that Microwave is open, which was not expected.",))


def test_a_long_wait_on_the_simulator_takes_no_more_looks_than_a_short_one(verifier, monkeypatch):
    looks, observe = [], Simulator.observe
    monkeypatch.setattr(Simulator, "observe", lambda self: looks.append(self) or observe(self))
    robots = [Simulator(verifier, SCENE) for _ in range(2)]
    for robot, minutes in zip(robots, (10, 60_000), strict=True):
        assert Guard(verifier, robot).run([f"wait {minutes} minutes"], SCENE)
        assert robot.clock.now() == 60 * minutes
    assert looks.count(robots[0]) == looks.count(robots[1])


class Plain(Watched):
    """It has the five methods and no more. It does one thing at a time, on one thread, and cannot break off a wait."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.threads = set()

    def observe(self):
        self.threads.add(threading.get_ident())
        return super().observe()

    def execute(self, command, timeout):
        self.threads.add(threading.get_ident())
        super().execute(command, timeout)

    def halt(self): ...


@pytest.mark.parametrize("shares_clock", [True, False])
def test_a_plain_adapter_gets_a_wait_in_parts(verifier, shares_clock):
    robot = Plain(verifier, SCENE, [TOWEL])
    run = Guard(verifier, robot, clock=robot.inner.clock if shares_clock else None).run(SIMMER, SCENE)
    waited = sum(int(command.arguments["amount"]) for command in robot.got if command.action == "wait")
    assert (run.cause, robot.steps[-1], len(robot.threads)) == ("drift", "turn off StoveKnob", 1)
    assert waited == (90 if shares_clock else 91)
    assert len({command.id for command in robot.got}) == len(robot.got)


def test_the_parts_of_a_wait_add_up_and_are_listed_as_one(verifier):
    robot = Plain(verifier, SCENE)
    run = Guard(verifier, robot).run(SIMMER, SCENE)
    assert (run.status, [sent.command.step for sent in run.steps]) == ("completed", SIMMER)
    assert sum(int(command.arguments["amount"]) for command in robot.got if command.action == "wait") == 300


class Cook(Watched):
    """In real time. It cooks until it is halted, or has been looked at so often, and a towel falls meanwhile."""

    def __init__(self, verifier, looks, towel=True):
        super().__init__(verifier, SCENE, [f"change@0+1000 h:Towel: {{on: {'StoveBurner' if towel else 'Plate'}}}"])
        self.busy, self.over, self.looks, self.halted = False, threading.Event(), looks, False

    def execute(self, command, timeout):
        if command.action == "cook":
            self.inner.clock.sleep(1000 * 3600)
            self.busy = True
            self.over.wait(20)
            self.busy = False
            if self.halted:
                raise RobotError("halted")
        super().execute(command, timeout)

    def observe(self):
        self.looks -= self.busy
        if not self.looks:
            self.over.set()
        return super().observe()

    def halt(self):
        if self.busy:
            self.halted = True
            self.over.set()


def test_a_step_that_cannot_be_divided_is_watched_from_another_thread(verifier):
    robot = Cook(verifier, looks=-1)
    run = Guard(verifier, robot, look_every=0.01).run(FRY, SCENE)
    assert (run.cause, robot.halted, run.steps[4].result) == ("drift", True, "unsure")


def test_an_adapter_that_will_not_be_observed_while_it_is_busy_keeps_working(verifier, caplog):
    class Refusing(Cook):
        def observe(self):
            busy, scene = self.busy, super().observe()
            return 1 / 0 if busy else scene

    assert Guard(verifier, Refusing(verifier, looks=3, towel=False), look_every=0.01).run(FRY, SCENE)
    assert caplog.text.count("cannot be observed during this step") == 1


def test_an_adapter_that_answers_only_after_the_step_keeps_working(verifier, monkeypatch):
    monkeypatch.setattr(watchdog, "GRACE", 0.05)
    robot, lock = Cook(verifier, looks=-1, towel=False), threading.Lock()

    def execute(command, timeout):
        with lock:
            Cook.execute(robot, command, timeout)

    def observe():
        # The look may come after the step has taken the lock, but before it is busy.
        while not lock.acquire(timeout=0.01):
            if robot.busy:
                robot.over.set()
        try:
            return Cook.observe(robot)
        finally:
            lock.release()

    robot.execute, robot.observe = execute, observe
    assert Guard(verifier, robot, look_every=0.01).run(FRY, SCENE)


def test_an_adapter_may_forbid_looks_during_a_step(verifier):
    looks = []
    robot = Watched(verifier, SCENE, ["slow@5+1 min"], lambda count, scene: looks.append(count) or scene)
    robot.concurrent = False
    assert Guard(verifier, robot, clock=robot.inner.clock).run(FRY, SCENE)
    assert looks.count(5) == looks.count(4)


def test_the_time_out_follows_the_stated_time(verifier):
    robot = Simulator(verifier, SCENE, ["slow@1+1 h"])
    run = Guard(verifier, robot, timeout=30, wait_timeout=60).run(["wait 600 minutes"], SCENE)
    assert (run.cause, robot.clock.now()) == ("timeout", 36_030)


def test_a_resumed_run_waits_only_for_what_is_left(verifier, tmp_path):
    def sees(_, scene):
        if robot.inner.clock.now() >= 100 and not killed:
            killed.append(True)
            raise Killed
        return scene

    killed, robot = [], Watched(verifier, SCENE, sees=sees)
    guard = Guard(verifier, robot, clock=robot.inner.clock)
    with pytest.raises(Killed):
        guard.run(["wait 5 minutes"], SCENE, journal=tmp_path / "run")
    robot.inner.clock.sleep(50)
    assert (guard.resume(tmp_path / "run").status, robot.inner.clock.now()) == ("completed", 300)


def test_a_kept_world_keeps_its_time(verifier, tmp_path):
    world, journal = tmp_path / "world.json", tmp_path / "run"
    with pytest.raises(Killed):
        Guard(verifier, Simulator(verifier, SCENE, ["kill@1"], keep=world)).run(["wait 90"], SCENE, journal=journal)
    robot = Simulator(verifier, world, ["fail@1"], keep=world)
    assert (Guard(verifier, robot).resume(journal).status, robot.clock.now()) == ("completed", 90)


def test_the_real_clock_counts_a_suspension_and_never_goes_back(monkeypatch):
    clock, wall = RunClock(), time.time()
    monkeypatch.setattr(time, "time", lambda: wall + 3600)
    later = clock.now()
    monkeypatch.setattr(time, "time", lambda: wall)
    assert clock.now() >= later > wall + 3599


@pytest.mark.parametrize("option", [{"look_every": 0}, {"margin": -1}, {"clock": time.time}])
def test_a_bad_option_is_refused(verifier, option):
    with pytest.raises(InputError):
        Guard(verifier, **{"clock": VirtualClock(), **option})


@pytest.mark.parametrize("fault", ["slow@1", "fail@1+5s", "meddle@1+soon:open Fridge", "slow@1+2 kg", "change@1:Towel"])
def test_a_fault_that_cannot_be_read_is_refused(verifier, fault):
    with pytest.raises(InputError):
        Simulator(verifier, SCENE, [fault])


def test_a_burner_that_a_failed_step_may_have_left_on_is_turned_off_unseen(verifier):
    robot = Watched(verifier, SCENE, ["fail@5"], sees=lambda *_: load_scene({"complete": False, "objects": ["Towel"]}))
    run = Guard(verifier, robot).run(FRY, SCENE)
    assert [sent.command.action for sent in run.steps if sent.purpose == "safety"] == ["turn off"]
