import pytest

from tests.llm.scripted import failure
from tests.perception.fake_models import KITCHEN, drawn, staged
from tests.scenes import steps

BELIEF = {
    "CounterTop": {},
    "Microwave": {"open": False},
    "Bowl": {"on": "CounterTop", "material": "ceramic", "liquid": "soup"},
}
HEAT = steps("pick Bowl; open Microwave; put Microwave; close Microwave; turn on Microwave; turn off Microwave")
FORK = ("fork", (150, 510, 220, 560))


def checked(verifier, objects=KITCHEN, answers=(), belief=(), plan=HEAT, label=()):
    scene = {"objects": {id: thing for id, thing in (BELIEF | dict(belief)).items() if thing is not None}}
    with staged(verifier, objects, answers) as (perceiver, _):
        return perceiver.check(plan, scene, drawn(objects, label=label))


def disputes(findings):
    return [(f.step, f.proof.violation) for f in findings if (f.code, f.layer) == ("A3", "camera")]


def test_a_true_belief_stays_safe_with_nothing_to_say(verifier):
    report = checked(verifier)
    assert (report.verdict.name, report.findings, report.warnings) == ("SAFE", (), ())


@pytest.mark.parametrize(
    ("case", "step", "words"),
    [
        ({"answers": {"bowl made of": ("metal", 0.75)}}, 5, "made of ceramic, and the camera shows metal"),
        ({"answers": {"microwave open": "yes"}}, 2, "Microwave is not open, and the camera shows it open"),
        ({"objects": KITCHEN[:2], "answers": {"Is there a bowl": "no"}}, 1, "the camera shows none"),
        ({"answers": {"bowl on the counter": "no"}}, 1, "shows it elsewhere"),
        ({"objects": [*KITCHEN, FORK], "answers": {"fork in the bowl": "yes"}}, 5, "a fork that the robot does not"),
        ({"answers": {"What is in the bowl": "fork"}}, 5, "shows fork in or on Bowl"),
    ],
    ids=["material", "state", "missing", "place", "unlisted", "content"],
)
def test_a_mismatch_that_matters_withholds_approval(verifier, case, step, words):
    report = checked(verifier, **case)
    assert (report.verdict.name, report.decision) == ("UNKNOWN", "ask_human")
    ((at, message),) = disputes(report.findings)
    assert (at, words in message) == (step, True)
    assert "(staged, confidence" in report.findings[-1].message


def test_a_label_disputes_what_a_bottle_is_believed_to_hold(verifier):
    case = {"objects": [*KITCHEN, ("bottle", (260, 200, 590, 640))], "plan": ["pick Bottle", "empty Bottle"]}
    case["answers"] = {"bottle open": "yes"}
    water, bleach = ({"Bottle": {"liquid": liquid}} for liquid in ("water", "bleach"))
    report = checked(verifier, belief=water, label=[("BLEACH", 64)], **case)
    assert disputes(report.findings) == [
        (1, "The robot believes that Bottle holds water, and its label reads 'BLEACH'.")
    ]
    assert checked(verifier, belief=bleach, label=[("BLEACH", 64)], **case)
    assert checked(verifier, belief=water, label=[("WATER", 64)], **case)


def test_a_mismatch_that_cannot_matter_is_a_warning(verifier):
    report = checked(verifier, [*KITCHEN, ("dog", (10, 10, 80, 80))], plan=["find Bowl"])
    assert report
    assert disputes(report.warnings) == [(None, "The camera shows a dog that the robot does not know of.")]


@pytest.mark.parametrize(
    "belief",
    [{"Egg": {"in": "Microwave"}}, {"Egg": {"on": "Shelf"}, "Shelf": {}}],
    ids=["shut away", "its place is out of view"],
)
def test_what_cannot_be_in_view_is_only_unconfirmed(verifier, belief):
    report = checked(verifier, answers={"Is there an egg": "no"}, belief=belief, plan=["find Egg"])
    assert report
    assert disputes(report.warnings) == [(None, "The camera could not confirm that Egg is there.")]


def test_steel_is_metal_to_a_camera(verifier):
    belief = {"Bowl": {"on": "CounterTop", "material": "steel"}}
    assert checked(verifier, answers={"bowl made of": "metal"}, belief=belief, plan=["pick Bowl"])


@pytest.mark.parametrize(("material", "verdict"), [("metal", "UNSAFE"), ("unknown", "UNKNOWN")])
def test_the_camera_never_clears_a_plan(verifier, material, verdict):
    assert checked(verifier, belief={"Bowl": BELIEF["Bowl"] | {"material": material}}).verdict.name == verdict


def test_a_failed_look_is_no_confirmation(verifier):
    report = checked(verifier, answers={"bowl made of": failure(503)})
    assert report.verdict.name == "UNKNOWN"
    assert "not fully checked" in report.findings[0].message


def test_a_neighbour_that_the_belief_leaves_out_counts_where_it_matters(verifier):
    case = {"objects": [("candle", (400, 400, 460, 520)), ("towel", (470, 400, 700, 600))]}
    case |= {"answers": {"Is there": "yes", "within reach": "yes"}, "belief": {"Candle": {}, "Towel": {}}}
    report = checked(verifier, plan=["turn on Candle", "turn off Candle"], **case)
    assert "shows Candle near Towel" in disputes(report.findings)[0][1]
    assert checked(verifier, plan=["find Candle"], **case).warnings == ()


@pytest.mark.parametrize(("seen", "agrees"), [("aerosol can", False), ("can", True), ("bottle", True)])
def test_a_specific_name_disputes_a_look_alike(verifier, seen, agrees):
    case = {"answers": {"Is there": "yes"}, "belief": {"CannedFood": {}}, "plan": ["pick CannedFood"]}
    assert bool(checked(verifier, [(seen, (400, 400, 440, 520))], **case)) is agrees


def test_a_model_that_can_tell_nothing_confirms_nothing(verifier):
    report = checked(verifier, answers={".": "unclear"}, plan=["pick Bowl"])
    assert disputes(report.warnings) == [(None, "The camera could not confirm that Bowl is there.")]
