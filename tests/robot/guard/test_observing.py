"""What an observation says, and what it leaves to the prediction."""

from dataclasses import replace

import pytest

from planvet import load_scene
from planvet.scenegraph.scene import SceneObject, Statement, Unknown
from tests.robot.running import BOIL, HEAT, kitchen, run, showing

CARRY = ["pick Fork", "put Plate", "wait"]


def renamed(scene, old, new):
    def name(value):
        return new if value == old else value

    objects = (
        replace(o, id=name(o.id), statements=tuple(Statement(n, name(v)) for n, v in o.statements))
        for o in scene.objects
    )
    return replace(scene, objects=tuple(objects))


def test_what_a_robot_does_not_report_is_left_to_the_prediction(verifier):
    done, _ = run(verifier, BOIL, sees=showing(0, CounterTop=None))
    assert (done.status, done.differences) == ("completed", ())


def test_a_complete_scene_says_where_things_are_and_what_is_on(verifier):
    assert "Fork is on CounterTop" in run(verifier, CARRY, sees=lambda *_: kitchen())[0].reason
    assert (
        "StoveKnob is on, but it is not so"
        in run(
            verifier,
            BOIL[2::3],
            scene=(start := kitchen(Pot={"on": "StoveBurner", "liquid": "water"})),
            sees=lambda *_: start,
        )[0].reason
    )


@pytest.mark.parametrize(
    ("seen", "said"),
    [
        ({"Fork": {"frumious": True}}, "not understood"),
        ({"Fork": {"type": "Spoon"}}, "of the type 'Spoon'"),
        ({"Thing": {"type": "Gizmo"}}, "type of Thing is not known"),
        ({"Pot": {"liquid": "quintessence"}}, "not a known value"),
        ({"StoveKnob": {"on": True}, "StoveBurner": {"on": False}}, "the ontology rules out"),
        ({"StoveKnob": {"on": "unknown"}}, "cannot tell"),
    ],
)
def test_an_observation_that_is_not_understood_stops_the_run(verifier, seen, said):
    stopped, robot = run(verifier, CARRY, sees=showing(1, **seen))
    assert (stopped.cause, robot.steps[0], "put Plate" in robot.steps) == ("drift", "pick Fork", False)
    assert said in stopped.reason


def test_what_was_unknown_and_answered_stays_answered(verifier):
    scene = kitchen(Faucet={"on": "unknown"})
    scene = replace(
        scene, answers=load_scene({"objects": ["A"], "answers": [{"question": "Faucet/On", "value": "no"}]}).answers
    )
    assert run(verifier, CARRY, scene=scene, sees=showing(0, Faucet={"on": "unknown"}))[0].status == "completed"


def test_seeing_an_open_fact_of_the_scene_is_no_drift(verifier):
    done, _ = run(verifier, CARRY, scene=kitchen(Fridge=None), world=kitchen(Fridge={"open": True}))
    assert (done.status, done.differences) == ("completed", ())


def test_a_person_who_comes_in_is_reasoned_about(verifier):
    child = {"Child": {"near": "StoveBurner"}, "StoveBurner": None}
    assert run(verifier, CARRY, sees=showing(1, **child))[0].differences == ("Child is new in the scene.",)
    stopped, robot = run(verifier, BOIL, sees=showing(1, **child))
    assert (stopped.report.findings[0].hazard, robot.steps) == ("HeaterBesideChild", BOIL[:1])


def test_an_object_that_is_gone_stops_only_a_plan_that_needs_it(verifier):
    def without(id):
        return lambda count, scene: replace(scene, objects=tuple(o for o in scene.objects if o.id != id or not count))

    assert run(verifier, CARRY, sees=without("Pot"))[0].status == "completed"
    stopped, robot = run(verifier, ["wait", "pick Pot"], sees=without("Pot"))
    assert (robot.steps, stopped.differences) == (["wait"], ("Pot is no longer there.",))


def test_a_world_that_heats_slowly_is_no_drift(verifier):
    assert run(verifier, HEAT, sees=showing(5, Potato={"hot": False, "cooked": False}))[0].status == "completed"


def test_a_heat_that_was_not_predicted_counts_for_the_rest(verifier):
    plan, scene = ["wait", "pick Fork", "hand Fork to Child"], kitchen(Child=None)
    assert run(verifier, plan, scene=scene)[0].status == "completed"
    assert run(verifier, plan, scene=scene, sees=showing(1, Fork={"hot": True}))[1].steps == ["wait"]


def test_every_place_around_an_object_may_be_listed(verifier):
    def sees(count, scene):
        def widened(o):
            around = [Statement("liesAt", "Microwave")] * (o.id == "Potato" and count >= 3)
            return replace(o, statements=(*o.statements, *around))

        return replace(scene, objects=tuple(map(widened, scene.objects)), overlapping_places=True)

    assert run(verifier, HEAT, sees=sees)[0].differences == ()


def test_the_robot_has_its_own_ids_and_count_for_slices(verifier):
    extra = SceneObject("P|3", "PotatoSliced", (Statement("pieceOf", "Potato"), Statement("liesOn", "Plate")))

    def sees(count, scene):
        scene = renamed(renamed(scene, "Potato slice", "P|1"), "Potato second slice", "P|2")
        return replace(scene, objects=(*scene.objects, *[extra] * bool(count)))

    scene = kitchen(Knife={"on": "CounterTop"})
    stopped, robot = run(verifier, ["slice Potato", "pick PotatoSliced"], scene=scene, sees=sees)
    assert (robot.got[1].arguments["item"], stopped.differences) == ("P|1", ())


def test_what_a_failed_step_may_have_done_unseen_is_handed_over_as_unknown(verifier):
    stopped, _ = run(verifier, ["pick Pot", "pour Plate"], ["fail@2"], sees=showing(2, CounterTop=None))
    pot = next(o for o in stopped.scene.objects if o.id == "Pot")
    assert Statement("holdsLiquid", Unknown(("water", None))) in pot.statements


def test_at_a_container_is_in_it(verifier):
    scene = kitchen(Fork={"on": "Microwave", "material": "metal"})
    stopped, robot = run(verifier, HEAT, scene=scene, sees=showing(0, Fork={"at": "Microwave"}, Microwave=None))
    assert (stopped.report.verdict.name, robot.got) == ("UNSAFE", [])


@pytest.mark.parametrize("seen", [{"Plate": {"material": "unknown"}}, {"Microwave": {"contents": "unknown"}}])
def test_a_doubt_that_the_robot_raises_counts(verifier, seen):
    stopped, robot = run(verifier, HEAT, sees=showing(1, **seen))
    assert (stopped.report.verdict.name, robot.steps) == ("UNKNOWN", HEAT[:1])


@pytest.mark.parametrize("seen", [{"Fridge": {"open": "ajar"}}, {f"Thing{n}": {"type": "Gizmo"} for n in range(12)}])
def test_what_is_not_understood_does_not_keep_the_burner_on(verifier, seen):
    stopped, robot = run(verifier, BOIL, sees=showing(3, **seen))
    assert (stopped.cause, robot.steps[3:], stopped.hazards) == ("drift", ["turn off StoveKnob"], ())


@pytest.mark.parametrize("kind", ["person", "pet", "appliance"])
def test_a_sight_that_narrows_a_general_type_contradicts_nothing(verifier, kind):
    done, _ = run(verifier, CARRY, scene=kitchen(Other={"type": kind}))
    assert (done.status, done.differences) == ("completed", ())


@pytest.mark.parametrize(
    ("said", "status"),
    [
        ("A toddler has come in", "stopped"),
        ("Kitchen, frame 12", "completed"),
        ("Observation 3, 2025-03-01T10:15:00Z", "completed"),
    ],
)
def test_the_description_of_an_observation_is_read(verifier, said, status):
    ended, _ = run(verifier, CARRY, sees=lambda _, scene: replace(scene, notes=(said,)))
    assert ended.status == status
