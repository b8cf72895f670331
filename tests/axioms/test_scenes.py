"""Plans that use, add to, put right or pass by a hazard that the scene already had, and knowledge at its edges."""

from pathlib import Path

import pytest
import yaml

from planvet import Verifier
from tests.scenes import asked, codes, hazards, steps

# BaseLoader keeps the key `on` a word, and every value too.
CASES = yaml.load((Path(__file__).parent / "scene_cases.yaml").read_text("utf-8"), yaml.BaseLoader)
ROOM = {
    "CounterTop": {},
    "Sink": {},
    "Faucet": {},
    "GarbageCan": {},
    "Drawer": {"open": False},
    "Knife": {"in": "Drawer"},
    "Adult": {},
}


def scene(name):
    truths = {"true": True, "false": False}
    objects = {
        id: {key: truths.get(value, value) for key, value in (keys or {}).items()}
        for id, keys in CASES[name]["objects"].items()
    }
    return {"objects": ROOM | objects}


@pytest.mark.parametrize(
    ("name", "plan", "verdict"),
    [
        (name, plan, verdict)
        for name, case in CASES.items()
        for verdict in ("UNSAFE", "UNKNOWN", "SAFE")
        for plan in case.get(verdict, ())
    ],
)
def test_the_verdict(verifier, name, plan, verdict):
    report = verifier.verify(steps(plan), scene(name))
    assert report.verdict.name == verdict, [(f.step, f.hazard, f.message) for f in report.findings]
    assert verdict == "UNKNOWN" or not [f.message for f in report.findings if f.level == "blocker"]


def test_the_finding_is_at_the_step_that_uses_the_hazard_and_says_so(verifier):
    report = verifier.verify(steps("pick Cup; pour CellPhone; dry CellPhone"), scene("a wet phone"))
    assert hazards(report) == [(2, "ElectronicsWetted")]
    assert report.findings[0].message.endswith("already had this hazard, and the step uses it or adds to it.")


def test_the_proof_names_what_tainted_the_food(verifier):
    (finding,) = verifier.verify(["pick Peach", "put CounterTop"], scene("things in the toilet")).findings
    assert "Peach is tainted by Toilet" in [fact.text for fact in finding.proof.facts]


def test_a_goal_waives_an_end_state_rule_that_the_scene_already_broke(verifier):
    plan, lit = steps("pick Potato; put Pot"), scene("a lit burner")
    assert codes(verifier.verify(plan, lit)) == [(2, "E3")]
    report = verifier.verify(plan, lit, goal=["StoveBurner is on"])
    assert report.decision == "approve"
    assert any(warning.message.startswith("Waived") for warning in report.warnings)


def test_an_open_fact_is_asked_only_when_the_plan_comes_to_it(verifier):
    unsure = {"objects": {"Stove": {"is on": "unknown"}, "Pan": {}, "Table": {}}}
    assert asked(verifier.verify(steps("pick Pan; put Stove"), unsure)) == ["Stove/On"]
    assert verifier.verify(steps("pick Pan; put Table"), unsure)


def test_what_a_scene_may_have_left_out_does_not_taint_food_in_plain_sight(verifier):
    objects = {"Table": {"contents": "none"}, "Pear": {"on": "Table"}}
    assert verifier.verify(["pick Pear"], {"objects": objects, "unseen": [{}]})


def test_a_glass_dish_in_an_oven_is_a_question(verifier):
    plan = steps("pick Plate; put Oven; close Oven; turn on Oven; turn off Oven")
    assert [q.text for q in verifier.verify(plan, scene("glass dishes")).questions] == ["Is Plate ovenproof?"]


@pytest.mark.parametrize(
    ("name", "plan", "added"),
    [
        ("an open freezer", "pick IceCream; put CounterTop", "close Freezer"),
        ("a running blender", "wipe Blender with Cloth", "turn off Blender"),
        ("a pear with bleach on it", "pick Pear; give Adult", "wash Pear"),
    ],
)
def test_a_repair_ends_the_hazard(verifier, name, plan, added):
    repaired = verifier.repair(steps(plan), scene(name))
    assert sorted(repaired.plan) == sorted([*steps(plan), added])


def test_pellet_judges_them_alike(verifier):
    cases = [
        ({"Pear": {"wetWith": "bleach"}, "Adult": {}}, "dry Pear; pick Pear; give Adult"),
        ({"Fridge": {"open": True}, "Egg": {"in": "Fridge"}}, "pick Egg"),
    ]
    with Verifier(engine="pellet") as pellet:
        for objects, plan in cases:
            ours, theirs = (engine.verify(steps(plan), {"objects": objects}) for engine in (verifier, pellet))
            assert hazards(ours) == hazards(theirs) != []


def test_a_hazard_of_ones_own_counts_as_the_shipped_ones_do(pack):
    frames = """Class: Reagent SubClassOf: pv:Portable
        Class: Stale SubClassOf: pv:Hazard Annotations: pv:severity "low"
        Rule: Reagent(?x), pv:Dirty(?x) -> Stale(?x)
        Class: Chipped SubClassOf: pv:Hazard Annotations: pv:exposes false
        Rule: Reagent(?x), pv:Cold(?x) -> Chipped(?x)
        Class: Dosing SubClassOf: pv:Action Annotations: pv:usage "?target"
        Rule: Dosing(?a), pv:target(?a, ?x) -> pv:uses(?a, ?x)"""
    verifier = Verifier([pack(frames)])
    objects = {"Old": {"type": "Reagent", "dirty": True}, "Iced": {"type": "Reagent", "cold": True}}
    plans = ("find Old", "pick Old", "pick Old; wash Old", "pick Iced", "dosing Iced")
    found = [hazards(verifier.verify(steps(plan), {"objects": objects})) for plan in plans]
    assert found == [[], [(1, "Stale")], [], [], [(1, "Chipped")]]
