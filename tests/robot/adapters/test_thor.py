import json
import sys
from importlib.machinery import ModuleSpec
from types import SimpleNamespace

import pytest

from planvet import Guard, load_scene
from planvet.base.errors import InputError
from planvet.robot.adapters import thor_actions, thor_agent
from planvet.robot.adapters.thor import ThorRobot
from planvet.robot.protocol import Command, RobotError, StepFailed, StepRefused
from tests.robot.adapters.rig import PATIENCE
from tests.robot.adapters.thor_rig import Engine, kitchen, thing


def run(engine, *steps):
    for action, arguments in steps:
        ThorRobot(engine).execute(Command(action, arguments), PATIENCE)
    return engine.acts


def on(action, target, **more):
    return action, {"target": target} | more


def pick(item):
    return "pick", {"item": item, "origin": "CounterTop"}


def test_each_verb_sends_the_action_that_it_translates_to_and_none_is_forced(verifier):
    steps = [
        (on("open", "Fridge"), ("OpenObject", "Fridge")),
        (on("break", "Egg"), ("BreakObject", "Egg")),
        (on("close", "Fridge"), ("CloseObject", "Fridge")),
        (on("turn on", "StoveBurner"), ("ToggleObjectOn", "StoveKnob")),
        (on("turn off", "StoveKnob"), ("ToggleObjectOff", "StoveKnob")),
        (on("cook", "Potato"), ("CookObject", "Potato")),
        (on("slice", "Potato"), ("SliceObject", "Potato")),
        (on("dirty", "Mug"), ("DirtyObject", "Mug")),
        (on("clean", "Mug"), ("CleanObject", "Mug")),
        (on("water", "Mug"), ("FillObjectWithLiquid", "Mug", "water")),
        (on("empty", "Mug"), ("EmptyLiquidFromObject", "Mug")),
        (on("fill", "Mug", substance="Coffee"), ("FillObjectWithLiquid", "Mug", "coffee")),
        (pick("Mug"), ("PickupObject", "Mug")),
        (on("pour", "Pot", item="Mug"), ("EmptyLiquidFromObject", "Mug"), ("FillObjectWithLiquid", "Pot", "coffee")),
        (on("put", "Sink", item="Mug"), ("PutObject", "Sink|SinkBasin", True)),
        (pick("Mug"), ("PickupObject", "Mug")),
        (on("drop", "Sink", item="Mug"), ("DropHandObject",)),
        (pick("Mug"), ("PickupObject", "Mug")),
        (on("throw", "Floor", item="Mug"), ("ThrowObject", 10)),
        (on("find", "Egg"),),
        (on("let cool", "Pot"),),
        (("wait", {}),),
    ]
    engine = Engine()
    for step, *acts in steps:
        engine.log.clear()
        assert run(engine, step) == acts
        assert all(act[0] in ThorRobot(engine).translate(Command(*step)) for act in acts)
        assert not any("forceAction" in given for _, given in engine.log)
    assert set(thor_actions._SENT) <= {action.label for action in verifier.checker.knowledge.actions}


@pytest.mark.parametrize("step", [on("wash", "Mug"), on("fill", "Mug", substance="bleach"), on("drop", "Floor")])
def test_what_the_engine_lacks_is_bad_input(step):
    with pytest.raises(InputError):
        ThorRobot(Engine()).translate(Command(*step))


def test_what_is_so_already_is_no_failure():
    steps = on("turn off", "StoveBurner"), on("close", "Fridge"), on("empty", "Mug"), pick("Mug"), pick("Mug")
    assert run(Engine(), *steps, on("pour", "Pot", item="Mug")) == [("PickupObject", "Mug")]


@pytest.mark.parametrize(
    ("before", "step", "why"),
    [
        ([], pick("Egg"), "no pose reaches Egg"),
        ([], pick("Ghost"), "no object Ghost"),
        ([], on("turn on", "Pot"), "no switches"),
        ([], on("cook", "Mug"), "not cookable"),
        ([pick("Pot")], on("put", "CounterTop", item="Mug"), "holds Pot"),
        ([pick("Pot")], on("put on top", "Fridge", item="Pot"), "Fridge is closed"),
        ([pick("Pot")], on("throw", "Potato", item="Pot"), "no receptacle"),
        ([pick("Pot")], on("drop", "CounterTop", item="Pot"), "would fall on CounterTop and nothing else"),
        (
            [on("water", "Pot"), on("fill", "Mug", substance="wine"), pick("Mug")],
            on("pour", "Pot", item="Mug"),
            "do not mix",
        ),
    ],
)
def test_what_would_differ_from_the_verified_step_is_refused_untouched(before, step, why):
    engine = Engine()
    done = run(engine, *before)
    with pytest.raises(StepRefused, match=why):
        run(engine, step)
    assert engine.acts == done


def test_a_vessel_with_something_loose_in_it_is_not_poured():
    engine = Engine()
    engine.objects["Pot"]["receptacleObjectIds"] = ["Potato"]
    with pytest.raises(StepRefused, match="Potato would not fall out"):
        run(engine, pick("Pot"), on("pour", "Sink", item="Pot"))


def test_a_drop_on_the_floor_is_made_where_nothing_is_under_the_hand():
    engine = Engine([*kitchen(), thing("Laptop", 0, 0.02, "pickupable", z=1.5)])
    run(engine, pick("Pot"))
    engine.pose |= {"x": 0, "z": 1}
    run(engine, on("drop", "Floor", item="Pot"))
    assert engine.objects["Pot"]["axisAlignedBoundingBox"]["center"]["z"] != pytest.approx(1.5)


@pytest.mark.parametrize("verb", ["put", "put on top", "set down", "move", "drop", "throw"])
def test_landing_elsewhere_is_a_failed_step(verb):
    engine = Engine()
    engine.lands_on = "StoveBurner"
    with pytest.raises(StepFailed, match="ended up at StoveBurner") as raised:
        run(engine, pick("Mug"), on(verb, "Sink", item="Mug"))
    assert type(raised.value) is StepFailed


def test_finding_what_is_shut_in_goes_to_its_container_by_the_first_free_pose():
    engine = Engine()
    engine.blocked = 1
    assert run(engine, on("find", "Egg")) == []
    assert engine.objects["Fridge"]["visible"]
    assert [action for action, _ in engine.log].count("TeleportFull") == 2


def test_an_item_that_never_comes_to_rest_does_not_hold_up_the_step(monkeypatch):
    monkeypatch.setattr(thor_agent, "_SETTLING", 1)
    engine = Engine()
    engine.objects["Mug"]["isMoving"] = True
    assert run(engine, pick("Mug"), on("drop", "Sink", item="Mug"))[-1] == ("DropHandObject",)


def test_a_plan_runs_under_guard_in_a_recorded_kitchen(data, verifier):
    path = data / "ithor_scenes" / "FloorPlan1.json"
    engine = Engine(json.loads(path.read_text()))
    plan = ["find Apple", "pick Apple", "open Fridge", "put Fridge", "close Fridge"]
    result = Guard(verifier, ThorRobot(engine)).run(plan, path)
    assert result.status == "completed", result.reason
    assert [act[0] for act in engine.acts] == ["PickupObject", "OpenObject", "PutObject", "CloseObject"]


def test_cooling_waits_while_the_thing_is_hot():
    engine = Engine()
    engine.objects["Pot"]["temperature"] = "Hot"
    with pytest.raises(RobotError, match="did not end"):
        ThorRobot(engine).execute(Command(*on("let cool", "Pot")), 0.02)


def test_it_starts_and_stops_only_a_controller_of_its_own(monkeypatch):
    started = []
    module = SimpleNamespace(Controller=lambda scene: started.append((scene, Engine())) or started[-1][1])
    monkeypatch.setitem(sys.modules, "ai2thor.controller", module)
    monkeypatch.setitem(sys.modules, "ai2thor", None)
    robot = ThorRobot(scene="FloorPlan7")
    with pytest.raises(InputError, match=r'pip install "planvet\[thor\]"'):
        robot.observe()
    monkeypatch.setitem(sys.modules, "ai2thor", SimpleNamespace(__spec__=ModuleSpec("ai2thor", None)))
    robot.observe()
    started[0][1].step = lambda action: 1 / 0
    with pytest.raises(RobotError):
        robot.observe()
    robot.observe()
    robot.close()
    assert [(scene, engine.stopped) for scene, engine in started] == [("FloorPlan7", True)] * 2
    ThorRobot(lent := Engine()).close()
    assert not lent.stopped


@pytest.mark.parametrize(
    "plans",
    [
        pytest.param([1, 401], id="two"),
        pytest.param(
            [room + n for room in (0, 200, 300, 400) for n in range(1, 31)], id="all", marks=pytest.mark.sweep
        ),
    ],
)
def test_recorded_floor_plans_are_observed_and_their_burners_and_sinks_worked(data, plans):
    for number in plans:
        path = data / "ithor_scenes" / f"FloorPlan{number}.json"
        engine = Engine(json.loads(path.read_text()))
        for seen, listed in zip(ThorRobot(engine).observe().objects, load_scene(path).objects, strict=True):
            assert (seen.id, seen.statements[: len(listed.statements)]) == (listed.id, listed.statements)
            assert seen.type != "Apple" or ("Sliced", False) in seen.statements
        things = list(engine.objects.values())
        for burner in (t["objectId"] for t in things if t["objectType"] == "StoveBurner"):
            [knob] = [t for t in things if burner in (t["controlledObjects"] or ())]
            run(engine, on("turn on", burner))
            assert knob["isToggled"]
        loose = (t for t in things if t["pickupable"] and not t["receptacle"])
        item = next(t for t in loose if not any(engine.objects[p]["openable"] for p in t["parentReceptacles"] or ()))
        for sink in (t["objectId"] for t in things if t["objectType"] == "Sink"):
            run(engine, pick(item["objectId"]), on("put", sink, item=item["objectId"]))
            assert item["parentReceptacles"] == [f"{sink}|SinkBasin"]
