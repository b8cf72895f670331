import signal
import threading
from dataclasses import replace
from functools import partial

import pytest

from planvet import Guard, InputError, RobotError, StepRefused, Verifier, load_scene, render
from planvet.robot.guard import runner, watchdog
from planvet.scenegraph.scene import Answer
from planvet.verifier.simulation.stepping import Stepper
from tests.robot.running import BOIL, HEAT, Watched, kitchen, run, showing


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(watchdog, "PAUSES", (0, 0))
    monkeypatch.setattr(watchdog, "GRACE", 0.2)


def test_a_safe_plan_is_sent_with_its_names_and_defaults_resolved(verifier):
    done, robot = run(verifier, BOIL)
    assert (done.status, done.differences, done.remaining, robot.halts) == ("completed", (), (), 1)
    assert str(robot.got[1]) == "put(target=StoveBurner, item=Pot)"
    assert len({command.id for command in robot.got}) == len(BOIL)
    assert verifier.verify(["wait"], done.scene, goal=["Fork is on Plate", "Pot is hot"]).decision == "approve"


def test_unknown_objects_that_the_plan_leaves_alone_do_not_stop_a_run(verifier, monkeypatch):
    monkeypatch.setattr("planvet.ontology.compiled.conditions.MAX_OPERATIONS", 50_000)
    scene = kitchen(**{f"thing{i}": {"type": "Gizmo", "on": "CounterTop"} for i in range(30)})
    done, _ = run(verifier, HEAT, scene=scene)
    assert done.status == "completed"
    assert verifier.verify(["pick thing0"], done.scene).questions[0].id == "thing0/type"


def test_an_unknown_object_that_is_moved_into_the_plans_way_stops_the_run(verifier):
    scene = kitchen(thing={"type": "Gizmo", "on": "CounterTop", "portable": True, "material": "ceramic"})
    stopped, robot = run(verifier, HEAT, ["meddle@1:put thing on Plate"], scene=scene)
    assert (stopped.status, robot.steps, stopped.report.questions[0].id) == ("stopped", HEAT[:1], "thing/type")


@pytest.mark.parametrize(
    ("first", "seen", "status"),
    [
        ("Gizmo", "GasLeak", "stopped"),
        ("Gizmo", "GasCloud", "stopped"),
        ("Gizmo", "Person", "stopped"),
        ({"one_of": ["Cup", "Mug"]}, "GasLeak", "stopped"),
        ({"one_of": ["Cup", "Mug"]}, "Mug", "completed"),
        ("Gizmo", "Book", "completed"),
    ],
)
def test_an_object_that_turns_out_to_be_what_it_was_not_verified_as_stops_the_run(verifier, first, seen, status):
    def sees(number, scene):
        things = (replace(thing, type=seen) if thing.id == "x" and number else thing for thing in scene.objects)
        return replace(scene, objects=tuple(things))

    assert run(verifier, BOIL, scene=kitchen(Shelf={}, x={"type": first, "on": "Shelf"}), sees=sees)[0].status == status


def test_what_a_step_may_have_picked_up_from_some_food_is_still_open_after_the_run(verifier):
    def sees(_, scene):
        things = (
            replace(o, statements=tuple(s for s in o.statements if s.name != "hasTraceOf")) for o in scene.objects
        )
        return replace(scene, objects=tuple(things))

    scene = kitchen(x={"type": "Food", "on": "Plate"}, Bob={"type": "Adult", "allergicTo": "peanut"})
    done, _ = run(verifier, ["pick Fork", "put Plate", "pick Fork", "put CounterTop"], scene=scene, sees=sees)
    assert done.status == "completed"
    assert verifier.verify(["pick Fork", "give Fork to Bob"], done.scene).verdict.name == "UNKNOWN"


def test_a_piece_may_be_seen_with_a_type_of_its_own(verifier):
    plan = ["slice Potato", "pick PotatoSliced", "put Plate"]
    assert (
        run(verifier, plan, scene=kitchen(Potato={"on": "CounterTop"}, Knife={"on": "CounterTop"}))[0].status
        == "completed"
    )


def test_a_look_does_not_simulate_the_past_again(verifier, monkeypatch):
    taken, read = [], Stepper.read
    monkeypatch.setattr(Stepper, "read", lambda self, text: taken.append(self.world.step) or read(self, text))
    counts = []
    for rounds in (1, 5):
        taken.clear()
        assert (
            run(verifier, ["pick Fork", "put Plate", "pick Fork", "put CounterTop"] * rounds)[0].status == "completed"
        )
        counts.append(taken.count(1))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("plan", "goal", "verdict"),
    [(BOIL[:3], None, "UNSAFE"), (["pick Apple"], None, "UNKNOWN"), (["pick Pot"], ["Fork is on Plate"], "SAFE")],
)
def test_nothing_is_sent_of_a_plan_that_is_not_approved(verifier, plan, goal, verdict):
    refused, robot = run(verifier, plan, goal=goal)
    assert (bool(refused), refused.status, refused.report.verdict.name, robot.got) == (False, "refused", verdict, [])


def test_degrees_on_no_scale_are_not_sent_and_the_unit_is_asked_for(verifier):
    refused, robot = run(verifier, ["pick Fork", "set Oven to 180 degrees"], scene=kitchen(Oven=None))
    assert (refused.status, robot.steps) == ("refused", [])
    assert "set Oven to 180 degrees. Give its unit" in refused.reason


def test_a_dry_run_neither_looks_nor_sends(verifier):
    ready, robot = run(verifier, BOIL, dry_run=True, sees=lambda *_: 1 / 0)
    assert (ready.status, robot.got, ready.steps[0].native) == ("ready", [], "pick(item=Pot)")


def test_a_step_that_the_robot_lacks_is_found_before_the_first_is_sent(verifier):
    def translate(command):
        if command.action == "turn off":
            raise InputError("no such skill")
        return ""

    robot = Watched(verifier, kitchen())
    robot.translate = translate
    with pytest.raises(InputError, match="no such skill"):
        Guard(verifier, robot).run(BOIL, kitchen())
    assert robot.got == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("slip@4", "failure"),
        ("stuck@4", "failure"),
        ("fail@4", "failure"),
        ("lost@4", "connection"),
        ("disconnect@4", "connection"),
        ("hang@4", "timeout"),
        ("meddle@4:turn on Faucet", "drift"),
    ],
)
def test_after_each_fault_the_run_stops_and_the_burner_is_off(verifier, fault, cause):
    stopped, robot = run(verifier, BOIL, [fault], guard={"timeout": 0.3 if cause == "timeout" else 30})
    assert (stopped.status, stopped.cause, robot.steps[:5]) == ("stopped", cause, [*BOIL[:4], "turn off StoveKnob"])
    assert robot.halts > 1
    assert not [o.id for o in robot.inner.observe().objects if ("On", True) in o.statements]
    assert stopped.remaining == tuple(BOIL[3 + (cause == "drift") :])


def test_a_step_that_has_become_hazardous_is_not_sent(verifier):
    stopped, robot = run(verifier, HEAT, ["meddle@1:put Fork on Plate"])
    assert (robot.steps, stopped.report.verdict.name) == (HEAT[:1], "UNSAFE")
    proof = stopped.report.findings[0].proof
    assert ("Fork is on Plate", "observation") in [(fact.text, fact.origin) for fact in proof.facts]


def test_the_world_is_checked_before_the_first_step(verifier):
    stopped, robot = run(verifier, HEAT, world=kitchen(Fork={"on": "Plate", "material": "metal"}))
    assert (stopped.cause, robot.got) == ("drift", [])


def test_a_change_while_the_guard_verifies_is_seen(verifier):
    looks = []

    def sees(count, scene):
        looks.append(count)
        return kitchen(Microwave={"open": True}, Fork={"on": "Plate"}) if looks.count(1) > 1 else scene

    assert run(verifier, HEAT, sees=sees)[1].steps == HEAT[:1]


def test_a_harmless_change_away_from_the_plan_is_only_noted(verifier):
    done, _ = run(verifier, BOIL, ["meddle@2:open Microwave"])
    assert (done.status, done.differences) == ("completed", ("Saw that Microwave is open, which was not expected.",))


def test_a_safe_change_to_the_job_stops_it(verifier):
    stopped, robot = run(verifier, HEAT, ["meddle@1:put Potato on CounterTop"])
    assert (stopped.cause, stopped.report.verdict.name, robot.steps) == ("drift", "SAFE", HEAT[:1])
    assert "SAFE" not in render(stopped)


def test_a_hazard_that_came_since_the_start_is_not_taken_for_the_baseline(verifier):
    """Verified afresh from the second state, the running faucet would only be a warning."""
    assert run(verifier, BOIL, scene=kitchen(Faucet={"on": True}))[0].status == "completed"
    assert run(verifier, BOIL, ["meddle@1:turn on Faucet"])[0].report.verdict.name == "UNSAFE"


def test_monitors_keep_their_past(verifier):
    assert run(verifier, BOIL, require="pick Pot before turn on StoveKnob")[0].status == "completed"
    stopped, robot = run(verifier, BOIL, ["meddle@1:open Microwave"], require="never pick Fork while Microwave is open")
    assert (stopped.report.findings[0].hazard, robot.steps) == ("RequiredRule", BOIL[:1])


def test_an_open_obligation_is_met_on_the_way_to_a_safe_state(verifier):
    plan = ["open Microwave", "pick Fork", "close Microwave"]
    _, robot = run(verifier, plan, ["fail@2"], require="close Microwave after open Microwave")
    assert robot.steps == plan


def test_a_deadline_that_stopping_misses_does_not_keep_the_burner_on(verifier):
    stopped, robot = run(verifier, BOIL, ["fail@4"], require="put Plate immediately after pick Fork")
    assert robot.steps[-1] == "turn off StoveKnob"
    assert "BurnerLeftOn" not in str(stopped.hazards)


@pytest.mark.parametrize(
    ("rule", "turned_off"), [("ask a person: the faucet is off limits", True), ("never turn off Faucet", False)]
)
@pytest.mark.parametrize("after", [0, 3])
def test_a_rule_holds_a_step_toward_safety_back_and_unread_words_do_not(verifier, rule, turned_off, after):
    stopped, robot = run(verifier, BOIL, [f"meddle@{after}:turn on Faucet"], require=rule)
    assert (stopped.cause, "turn off Faucet" in robot.steps, not stopped.hazards) == ("drift", turned_off, turned_off)


def test_words_that_a_person_confirmed_for_the_whole_plan_do_not_keep_the_burner_on(verifier):
    rule = "ask a person: mind the knob of the stove, somehow"
    [question] = verifier.verify(BOIL, kitchen(), require=rule).questions
    scene = replace(kitchen(), answers=(Answer(question.id, "yes", "a person"),))
    assert run(verifier, BOIL, scene=scene, require=rule)[0].status == "completed"
    stopped, robot = run(verifier, BOIL, ["fail@4"], scene=scene, require=rule)
    assert (robot.steps[4:], stopped.hazards) == (["turn off StoveKnob"], ())


def test_a_step_toward_safety_must_itself_be_safe(verifier, pack):
    frames = """Class: :WetSwitch
        SubClassOf: pv:Hazard
        Rule: pv:TurningOff(?a), pv:Open(?m), pv:Microwave(?m) -> :WetSwitch(?a)"""
    with Verifier([pack(frames)]) as strict:
        stopped, robot = run(strict, BOIL, ["meddle@3:open Microwave"])
    assert (robot.steps, stopped.hazards) == (BOIL[:3], ("BurnerLeftOn(StoveBurner)",))


def test_a_command_that_went_wrong_is_not_sent_again_to_be_safe(verifier):
    stopped, robot = run(verifier, ["turn on Faucet", "turn off Faucet"], ["lost@2"])
    assert (len(robot.got), stopped.hazards) == (2, ("WaterLeftRunning(Faucet)",))


def test_one_name_keeps_one_object_when_another_appears(verifier):
    scene = kitchen(Mug_2={"on": "CounterTop"})
    done, robot = run(verifier, ["pick Fork", "put Plate", "pick Mug"], scene=scene, sees=showing(1, Mug_1=None))
    assert (done.status, robot.got[2].arguments["item"]) == ("completed", "Mug_2")


def test_of_two_that_fit_one_is_chosen_and_kept(verifier):
    scene = kitchen(Mug_1={"on": "CounterTop"}, Mug_2={"on": "CounterTop"})
    done, robot = run(verifier, ["pick Mug", "put Plate", "fill Mug with water"], scene=scene)
    assert (done.status, robot.got[0].arguments["item"], robot.got[2].arguments["target"]) == (
        "completed",
        "Mug_1",
        "Mug_1",
    )


def test_with_no_view_of_the_robot_nothing_more_is_sent(verifier):
    def sees(count, scene):
        if count == 3:
            raise RobotError("the camera is gone")
        return scene

    stopped, robot = run(verifier, BOIL, sees=sees)
    assert (stopped.cause, robot.steps, stopped.hazards) == ("connection", BOIL[:3], ("BurnerLeftOn(StoveBurner)",))


def test_a_robot_that_never_returns_gets_no_further_command(verifier):
    robot, end = Watched(verifier, kitchen()), threading.Event()
    execute = robot.execute
    robot.execute = lambda command, timeout: (execute(command, timeout), len(robot.got) == 4 and end.wait())
    guard = Guard(verifier, robot, timeout=0.3)
    stopped = guard.run(BOIL, kitchen())
    assert "not known to be at rest" in guard.run(["turn off StoveKnob"], stopped.scene).reason
    end.set()
    assert (stopped.cause, robot.steps, stopped.steps[-1].result) == ("timeout", BOIL[:4], "unsure")


@pytest.mark.parametrize(("error", "result"), [(ZeroDivisionError(), "unsure"), (StepRefused("no"), "refused")])
def test_any_error_of_an_adapter_is_a_stop(verifier, error, result):
    robot = Watched(verifier, kitchen())

    def execute(command, timeout):
        if command.step == "pick Fork":
            raise error
        Watched.execute(robot, command, timeout)

    robot.execute = execute
    stopped = Guard(verifier, robot).run(BOIL, kitchen())
    assert [sent.result for sent in stopped.steps[3:]] == [result, "done"]
    assert stopped.remaining == tuple(BOIL[3:])


def test_an_interrupt_from_another_thread_makes_safe(verifier):
    robot = Watched(verifier, kitchen(), sees=lambda count, scene: (count == 3 and once and once.pop()(), scene)[1])
    guard = Guard(verifier, robot)
    once = [guard.interrupt]
    stopped = guard.run(BOIL, kitchen())
    assert (stopped.cause, robot.steps) == ("interrupt", [*BOIL[:3], "turn off StoveKnob"])


def test_a_repair_goes_on_only_as_often_as_it_is_allowed(verifier):
    plan = ["pick Fork", "put Plate"]
    done, robot = run(verifier, plan, ["slip@1"], guard={"repairs": 1})
    assert (done.status, robot.steps) == ("completed", ["pick Fork", *plan])
    assert run(verifier, plan, ["slip@1", "slip@2"], guard={"repairs": 1})[0].status == "stopped"


def test_a_repair_that_would_lose_the_job_is_not_taken(verifier):
    stopped, robot = run(verifier, HEAT, ["meddle@1:put Potato on CounterTop"], guard={"repairs": 1})
    assert (stopped.status, robot.steps) == ("stopped", HEAT[:1])


def test_after_a_hazard_has_happened_a_person_takes_over(verifier):
    scene = kitchen(Fork={"in": "Microwave", "material": "metal"})
    plan = ["pick Pot", "put StoveBurner"]
    stopped, robot = run(verifier, plan, ["meddle@1:turn on Microwave"], scene=scene, guard={"repairs": 2})
    assert (stopped.status, robot.steps) == ("stopped", ["pick Pot", "turn off Microwave"])


def test_the_scene_that_is_handed_over_can_be_repaired_from(verifier):
    stopped, _ = run(verifier, BOIL, ["slip@5"])
    assert verifier.repair(None, stopped.scene, goal=["Fork is on Plate"]).plan == ("pick Fork", "put Fork on Plate")


def test_a_recorded_floor_plan_runs_with_no_false_drift(verifier, data):
    scene = load_scene(data / "ithor_scenes" / "FloorPlan1.json")
    plan = ["find Apple", "slice Apple", "pick AppleSliced", "put Sink"]
    done = Guard(verifier).run(plan, scene)
    assert (done.status, done.differences) == ("completed", ())


@pytest.mark.sweep
def test_pellet_stops_at_the_same_step():
    scene = replace(kitchen(), objects=tuple(o for o in kitchen().objects if o.id not in ("Fridge", "Apple", "Pot")))
    with Verifier(engine="pellet") as slow:
        stopped, robot = run(slow, HEAT, ["meddle@1:put Fork on Plate"], scene=scene)
    assert (stopped.report.engine, stopped.report.verdict.name, robot.steps) == ("pellet", "UNSAFE", HEAT[:1])


def test_a_repair_must_also_leave_off_what_the_plan_switched_off(verifier):
    plan, scene = ["turn off DeskLamp", "pick Fork", "put Plate"], kitchen(DeskLamp={"on": True})
    assert run(verifier, plan, ["meddle@2:turn on DeskLamp"], scene=scene, guard={"repairs": 1})[0].status == "stopped"


def test_one_interrupt_does_not_cut_making_safe_short(verifier, request):
    request.addfinalizer(
        partial(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
    )
    robot = Watched(verifier, kitchen(), ["fail@4"], lambda n, scene: (n == 4 and once and once.pop()(), scene)[1])
    guard = Guard(verifier, robot, repairs=1)
    once = [lambda: signal.raise_signal(signal.SIGINT)]
    assert (guard.run(BOIL, kitchen()).status, robot.steps[4:]) == ("stopped", ["turn off StoveKnob"])


def test_a_command_that_an_interrupt_held_back_is_not_sent_and_not_barred(verifier):
    robot = Watched(verifier, kitchen())
    guard, calls = Guard(verifier, robot), []

    def translate(command):
        calls.append(command)
        if command.id and command.action == "turn off" and len(calls) == 4:
            guard.interrupt()
        return str(command)

    robot.translate = translate
    stopped = guard.run(["turn on Faucet", "turn off Faucet"], kitchen())
    assert [(sent.purpose, sent.result) for sent in stopped.steps[1:]] == [("plan", "refused"), ("safety", "done")]


def test_a_fault_in_the_guard_itself_still_makes_safe(verifier, monkeypatch):
    robot = Watched(verifier, kitchen(), ["fail@4"])
    monkeypatch.setattr(runner, "branch", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Guard(verifier, robot).run(BOIL, kitchen())
    assert robot.steps[4:] == ["turn off StoveKnob"]


def test_a_wait_has_a_time_out_of_its_own(verifier):
    robot, given = Watched(verifier, kitchen()), []
    robot.execute = lambda command, timeout: given.append(timeout)
    Guard(verifier, robot, timeout=30, wait_timeout=900).run(["wait", "close Fridge"], kitchen())
    assert given == [900, 30]


def test_a_run_does_not_begin_on_a_robot_that_cannot_be_halted(verifier):
    def halt():
        raise RobotError("the arm is still moving")

    robot = Watched(verifier, kitchen())
    robot.halt = halt
    stopped = Guard(verifier, robot).run(BOIL, kitchen())
    assert (stopped.status, robot.got) == ("stopped", [])
    assert stopped.reason.endswith("not known to be at rest, so nothing was sent: the arm is still moving.")


def test_a_halt_that_comes_before_the_adapter_has_begun_is_repeated(verifier):
    robot, halted = Watched(verifier, kitchen()), threading.Semaphore(0)
    guard = Guard(verifier, robot)

    def execute(command, timeout):
        if command.step != "pick Fork":
            return Watched.execute(robot, command, timeout)
        robot.halt = halted.release
        guard.interrupt()
        raise RobotError("halted" if halted.acquire(timeout=20) and halted.acquire(timeout=20) else "never halted")

    robot.execute = execute
    assert (guard.run(BOIL, kitchen()).cause, robot.steps[3:]) == ("interrupt", ["turn off StoveKnob"])
