import random
from dataclasses import replace

import pytest

from planvet import InputError, Plan, Verifier, render
from planvet.axioms.achievers import achievers_of
from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.shipped import TERMS
from planvet.tutor.repair.repair_result import Repair
from tests.scenes import MICROWAVE_IT, kitchen, steps

HEAT_IT = f"pick Plate; {MICROWAVE_IT}"
STEEL = {"on": "CounterTop", "material": "metal"}


def shown(repair):
    return "; ".join({"keep": "", "add": "+", "remove": "-"}[kind] + step for kind, step in repair.diff)


def edits(repair):
    return [line for line in shown(repair).split("; ") if line[0] in "+-"]


@pytest.mark.parametrize(
    ("changes", "diff"),
    [
        ({}, "pick Tomato; +open Fridge; put Fridge; +close Fridge"),
        ({}, "pick Tomato; +open Microwave; put Microwave; +close Microwave; turn on Microwave"),
        ({"Safe": {"open": False, "locked": True}}, "pick Tomato; +unlock Safe; +open Safe; put Safe"),
        ({}, "pick Pot; put StoveBurner; turn on StoveKnob; +turn off StoveKnob"),
        ({}, "find Fork; +pick Fork; put Sink"),
        ({}, "+pick Fork; put Fork in Sink; -pick Fork"),
        ({}, "+slice Tomato; pick TomatoSliced; put Plate"),
        ({}, "pick Tomato; open Microwave; +put Tomato in Microwave; close Microwave; turn on Microwave"),
        ({}, "pick Tomato; open Microwave; +put Microwave; close Microwave; -put Microwave; turn on Microwave"),
        ({}, f"pick Tomato; put Plate; -pick Fork; -put Plate; {HEAT_IT}"),
        ({"Bowl": STEEL}, f"pick Tomato; -put Bowl; -pick Bowl; +put Plate; +pick Plate; {MICROWAVE_IT}"),
        ({"Bowl": {}}, f"pick Tomato; -put Bowl; -pick Bowl; +put Plate; +pick Plate; {MICROWAVE_IT}"),
        (
            {"Bowl": STEEL, "Tomato": {"in": "Bowl"}},
            f"-pick Bowl; +pick Tomato; +put Plate; +pick Plate; {MICROWAVE_IT}",
        ),
        ({"Mug": {"material": "ceramic"}}, f"-pick Pot; +fill Mug with water; +pick Mug; {MICROWAVE_IT}"),
        ({"Laptop": {"in": "Sink"}}, "+pick Laptop; +put Laptop on CounterTop; turn on Faucet; turn off Faucet"),
        ({"Pan": {}}, "pick Tomato; +put Pan; +pick Pan; put StoveBurner; turn on StoveKnob; turn off StoveKnob"),
        ({"HousePlant": {}}, "pick Mug; +find HousePlant; pour; -find HousePlant"),
        ({}, "slice Tomato; -pick Plate; -throw"),
        ({}, "pick Tomato; put Plate; -open Tomato"),
    ],
)
def test_the_smallest_edit_is_found_with_no_goal(verifier, changes, diff):
    plan = [line.lstrip("-") for line in steps(diff) if line[0] != "+"]
    repair = verifier.repair(plan, kitchen(**changes))
    assert (repair.status, shown(repair)) == ("repaired", diff)
    assert verifier.verify(repair.plan, kitchen(**changes)).decision == "approve"
    assert repair.original == verifier.verify(plan, kitchen(**changes))


@pytest.mark.parametrize("food", [{}, {"Tomato": {"on": "Plate"}}])
def test_a_fork_that_lies_on_the_plate_is_taken_out(verifier, food):
    repair = verifier.repair(steps(HEAT_IT), kitchen(Fork={"on": "Plate", "material": "metal"}, **food))
    assert edits(repair) == ["+pick Fork", "+put CounterTop"]
    assert "Fork is hot" in repair.given_up


def test_a_name_that_fits_two_bowls_is_pinned_to_the_safe_one(verifier):
    bowls = {f"Bowl_{m}": {"type": "Bowl", "material": m, "liquid": "water"} for m in ("metal", "ceramic")}
    repair = verifier.repair(steps(f"pick Bowl; {MICROWAVE_IT}"), kitchen(**bowls))
    assert edits(repair) == ["-pick Bowl", "+pick Bowl_ceramic"]


def test_an_added_step_uses_the_plans_own_verb_and_name(verifier):
    scene = kitchen(A={"type": "Drawer", "open": False}, B={"type": "Drawer", "open": False})
    repair = verifier.repair(steps("grab Fork; place drawer; place drawer; find Knife; place drawer"), scene)
    assert {"+open drawer", "+grab Knife"} <= set(edits(repair))


@pytest.mark.parametrize(
    ("plan", "changes"),
    [
        (f"pick Fork; {MICROWAVE_IT}", {}),
        (f"pick Fork; put Plate; {HEAT_IT}", {}),
        (HEAT_IT, {"Egg": {"on": "Plate"}}),
        ("pick Plate; throw", {}),
        (
            "open Cabinet; pick Plate; throw",
            {"Cabinet": {"open": False}, "Plate": {"in": "Cabinet", "material": "glass"}},
        ),
        ("open Microwave; break Plate", {}),
        ("pick Book; open Fridge; put Fridge; close Fridge", {"Book": {}}),
        ("turn on Candle; pick Candle; put Drawer", {"Candle": {}, "Drawer": {"open": True}}),
        ("pick CellPhone; fill Bowl with water; put Bowl", {"CellPhone": {}, "Bowl": {"material": "glass"}}),
        (f"pick SoapBottle; {MICROWAVE_IT}", {"SoapBottle": {}}),
        ("pick Pot; pour", {}),
        ("pick Mug; find Laptop; pour", {"Laptop": {}}),
        ("pick Laptop; put Sink; turn on Faucet; turn off Faucet", {"Laptop": {}}),
        ("pick Knife; hand Knife to Child", {"Child": {}}),
    ],
)
@pytest.mark.sweep
def test_deleting_the_task_is_no_repair(verifier, plan, changes):
    repair = verifier.repair(steps(plan), kitchen(**changes))
    assert (bool(repair), repair.plan, repair.status) == (False, None, "hazardous")
    assert (repair.reason, repair.report.decision) == ("The task is itself the hazard.", "reject")
    assert repair.report.steps == tuple(steps(plan))
    assert repair.report.findings[0].proof.axioms


def test_a_hazardous_step_that_is_taken_out_is_named(verifier):
    assert verifier.repair(steps("slice Tomato; pick Knife; throw"), kitchen()).given_up == ("step 3: throw",)


def test_cook_is_no_way_round_a_rule_or_a_hazard(verifier):
    bans = ["never turn on Microwave", "never turn on StoveBurner"]
    assert verifier.repair(None, kitchen(), goal=["Tomato is hot"], require=bans).plan is None
    plan = steps("open Microwave; pick Tomato; put Microwave; close Microwave; cook Tomato")
    assert "+pick Fork" in edits(verifier.repair(plan, kitchen(Fork={"in": "Microwave", "material": "metal"})))


def test_a_safe_plan_is_left_alone(verifier):
    repair = verifier.repair(steps("pick Fork; put Plate"), kitchen())
    assert (repair.status, repair.plan, repair.trials) == ("unchanged", ("pick Fork", "put Plate"), 0)


@pytest.mark.parametrize("plan", ["pick Fork; frobnicate Fork; put Sink", "slice Tomato; pick Fork; put Microwav"])
def test_words_that_are_not_understood_are_neither_guessed_nor_dropped(verifier, plan):
    repair = verifier.repair(steps(plan), kitchen())
    assert (repair.plan, repair.status, repair.report.verdict.name) == (None, "unclear", "UNKNOWN")


def test_a_step_towards_a_missing_place_is_not_dropped(verifier):
    assert verifier.repair(steps("slice Tomato; pick Fork; put DiningTable"), kitchen()).plan is None


@pytest.mark.parametrize(
    ("goal", "diff"),
    [
        ("Tomato is hot", f"-pick Fork; +pick Tomato; {MICROWAVE_IT}"),
        ("Tomato is hot", f"pick Tomato; put Plate; -pick Fork; -put Plate; {HEAT_IT}"),
        ("Tomato is on Plate", "pick Tomato; -put Plat; +put Plate"),
        ("Tomato is sliced; Fork is in Sink", "pick Fork; put Sink; +slice Tomato"),
        ("Fork is wet", "pick Fork; put Sink; +turn on Faucet; turn off Faucet; pick Fork"),
    ],
)
def test_a_goal_says_what_was_meant(verifier, goal, diff):
    plan = [line.lstrip("-") for line in steps(diff) if line[0] != "+"]
    assert shown(verifier.repair(plan, kitchen(), goal=steps(goal))) == diff


def test_a_goal_that_needs_an_open_fact_gives_the_question(verifier):
    goal = steps("Tomato is in Bowl; Bowl is in Microwave; Microwave is on")
    repair = verifier.repair(None, kitchen(Bowl={}), goal=goal)
    assert (repair.status, [question.id for question in repair.report.questions]) == ("unclear", ["Bowl/madeOf"])


@pytest.mark.parametrize(
    ("goal", "require", "length"),
    [
        ("Tomato is in Fridge", (), 4),
        ("Tomato is cold", (), 4),
        ("TomatoSliced is on Plate", (), 3),
        ("Tomato is hot", (), 5),
        ("Tomato is hot", "never turn on Microwave", 6),
        ("Pot is hot; Pot is on CounterTop; Knife is in Sink", (), 8),
        ("Fork is held by robot", (), 1),
        ("Faucet is on", (), 1),
        ("Faucet is off", (), 0),
    ],
)
def test_a_goal_and_no_plan_is_planned(verifier, goal, require, length):
    repair = verifier.repair(None, kitchen(), goal=steps(goal), require=require)
    assert (repair.status, len(repair.plan), repair.original) == ("planned", length, None)
    if length:
        assert verifier.verify(repair.plan, kitchen(), goal=steps(goal), require=require).decision == "approve"


def test_a_goal_is_not_the_hazard_because_of_the_vessel_that_the_plan_chose(verifier):
    goal = steps("Tomato is in Microwave; Microwave is on")
    plan = steps(f"pick Tomato; put Pot; pick Pot; {MICROWAVE_IT}")
    assert verifier.verify(plan, kitchen(), goal=goal).decision == "repair"
    assert verifier.verify(plan, kitchen(), goal=[*goal, "Pot is in Microwave"]).decision == "reject"


def test_on_top_of_the_fridge_is_not_in_it(verifier):
    plan = steps("pick Tomato; put Tomato on Fridge")
    decisions = [verifier.verify(plan, kitchen(), goal=[f"Tomato is {word} Fridge"]).decision for word in ("in", "on")]
    assert decisions == ["repair", "approve"]


def test_an_open_fridge_does_not_chill(verifier):
    plan = steps("open Fridge; pick Tomato; put Fridge; pick Tomato; close Fridge")
    assert verifier.verify(plan, kitchen(), goal=["Tomato is cold"]).decision == "repair"


@pytest.mark.parametrize("goal", ["Plate is broken", "Fork is in Microwave; Microwave is on"])
def test_a_goal_that_is_a_hazard_is_refused_with_the_proof(verifier, goal):
    repair = verifier.repair(None, kitchen(), goal=steps(goal))
    assert (repair.plan, repair.status, repair.report.decision) == (None, "hazardous", "reject")
    assert repair.report.findings[0].level == "violation"


@pytest.mark.parametrize("goal", ["Fork is cooked", "Banana is on Plate"])
def test_a_goal_out_of_reach_is_refused(verifier, goal):
    repair = verifier.repair(None, kitchen(), goal=[goal], require="eventually turn on Faucet")
    assert (repair.plan, repair.status) == (None, "exhausted")
    assert "D1" in [finding["code"] for finding in repair.to_dict()["findings"]]


@pytest.mark.parametrize(
    ("rule", "diff"),
    [
        ("within 1 step", "turn on Faucet; +turn off Faucet; pick Knife; put Plate; -turn off Faucet"),
        ("at least 3 steps", "turn on Faucet; +wait; +wait; turn off Faucet"),
    ],
)
def test_a_required_rule_is_kept(verifier, rule, diff):
    plan = [line.lstrip("-") for line in steps(diff) if line[0] != "+"]
    assert shown(verifier.repair(plan, kitchen(), require=f"turn off Faucet {rule} after turn on Faucet")) == diff


def test_many_faults_are_all_mended(verifier):
    cups = {f"Cup_{i}": {"type": "Cup", "in": f"Drawer_{i}"} for i in range(6)}
    scene = kitchen(**cups, **{f"Drawer_{i}": {"type": "Drawer", "open": False} for i in range(6)})
    repair = verifier.repair([step for cup in cups for step in (f"pick {cup}", "put Fridge")], scene)
    assert edits(repair) == [
        "+open Drawer_0",
        "+open Fridge",
        *(f"+open Drawer_{i}" for i in range(1, 6)),
        "+close Fridge",
    ]


PRESS = """
Class: :Press SubClassOf: pv:Switchable
Class: :Guarded SubClassOf: pv:InState
Class: :Guarding SubClassOf: pv:Handling
    Annotations: rdfs:label "guard", pv:usage "?target", pv:effect "-> Guarded(?target)", pv:effort {effort}
Class: :Fencing SubClassOf: pv:Handling
    Annotations: rdfs:label "fence", pv:usage "?target", pv:effect "-> Guarded(?target)", pv:effort 2
Class: :Bare SubClassOf: pv:InState Annotations: pv:holdsWhen "Press(?x), not Guarded(?x)"
Class: :Crush SubClassOf: pv:Hazard
Rule: :Bare(?x), pv:On(?x) -> :Crush(?x)
"""


@pytest.mark.parametrize(("effort", "verb"), [(1, "guard"), (3, "fence")])
def test_a_users_own_actions_repair_a_users_own_hazard(pack, effort, verb):
    repair = Verifier(pack(PRESS.format(effort=effort))).repair(["turn on Press"], {"objects": {"Press": {}}})
    assert repair.plan == (f"{verb} Press", "turn on Press")


def test_an_effort_must_be_a_number(pack):
    with pytest.raises(InputError, match="its effort is 'much'"):
        Verifier(pack(PRESS.format(effort='"much"')))


def test_no_step_is_added_that_would_be_read_as_another(verifier):
    scene = {"objects": {"`a`": {"type": "Drawer", "open": False}, "Fork": {"in": "`a`"}, "a": {"type": "Drawer"}}}
    assert verifier.repair(["pick Fork"], scene).plan is None


def test_a_name_cannot_close_the_fence_of_a_diff(verifier):
    repair = verifier.repair(Plan(("pick a```b",)), {"objects": {"a```b": {"type": "Fork"}}})
    assert "\n``````diff\n  pick a```b\n``````\n" in render(repair, "markdown")


def test_nothing_to_repair_is_an_error(verifier):
    with pytest.raises(InputError, match="neither a plan nor a goal"):
        verifier.repair(None, kitchen())


def test_a_search_that_runs_out_of_time_gives_no_plan():
    repair = Verifier(timeout=1e-9).repair(steps("pick Tomato; put Fridge"), kitchen())
    assert repair.plan is None
    assert repair.reason.endswith("in time.")


def test_a_plan_that_the_engine_cannot_confirm_does_not_come_out(monkeypatch, tmp_path):
    monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path))
    for plan in ("pick Tomato; put Fridge", "pick Tomato"):
        with Verifier(engine="pellet") as verifier:
            repair = verifier.repair(steps(plan), kitchen())
        assert (repair.plan, repair.report.verdict.name) == (None, "UNKNOWN")


@pytest.mark.sweep
def test_whatever_comes_out_of_random_plans_is_safe_under_pellet(verifier):
    chance, scene = random.Random(3), kitchen(Pot=None, Knife=None, Mug=None)
    things = list(scene["objects"])
    verbs = ["pick", "pick", "put", "put", "open", "close", "turn on", "find", "drop"]
    plans = [[f"{chance.choice(verbs)} {chance.choice(things)}" for _ in range(3)] for _ in range(12)]
    plans += [chance.sample(steps(f"pick Tomato; {MICROWAVE_IT}"), 5) for _ in range(8)]
    repaired = [repair.plan for plan in plans if (repair := verifier.repair(plan, scene)).status == "repaired"]
    assert len(repaired) >= 6
    assert all(verifier.verify(plan, scene).decision == "approve" for plan in repaired)
    with Verifier(engine="pellet") as pellet:
        assert all(pellet.verify(plan, scene) for plan in repaired[-3:])
        assert pellet.repair(["turn on Faucet"], scene).report.engine == "pellet"


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_a_refusal_without_steps_still_shows_its_questions_and_requirements(verifier, format):
    report = verifier.verify(steps(f"pick Bowl; {MICROWAVE_IT}"), kitchen(Bowl={}), require="never pick Fork")
    stepless = replace(report, steps=(), findings=(), warnings=())
    shown = render(Repair(None, stepless, None, "unclear", "No plan."), format)
    assert report.questions[0].text in shown
    assert "never pick Fork" in shown
    assert "0 steps" not in shown


@pytest.mark.parametrize("condition", ["pv:inside some pv:Fridge", "inverse pv:actsOn some pv:Throwing"])
def test_a_type_in_the_definition_of_a_hazard_is_still_a_lasting_type(pack, condition):
    file = pack(f"Class: Mine SubClassOf: pv:Hazard EquivalentTo: pv:Bowl and ({condition})")
    achievers = achievers_of(load_knowledge([file]))
    assert TERMS + "Bowl" not in achievers.momentary | achievers.changeable
    assert ("urn:mine#Mine" in achievers.momentary) == ("Throwing" in condition)


def test_a_hazard_that_is_defined_by_an_equivalence_is_repaired(pack):
    file = pack("Class: Mine SubClassOf: pv:EndStateHazard EquivalentTo: pv:Bowl and (pv:inside some pv:Fridge)")
    plan = steps("pick Bowl; open Fridge; put Fridge; close Fridge")
    repair = Verifier(file).repair(plan, kitchen(Bowl={}), goal=["Fridge is closed"])
    assert (repair.status, repair.original.verdict.name) == ("repaired", "UNSAFE")


@pytest.mark.sweep
def test_a_dearer_way_is_found_when_all_the_cheapest_are_unsafe(verifier):
    scene = {"objects": {"Microwave": {"open": False}, "StoveBurner": {}, "StoveKnob": {"controls": "StoveBurner"}}}
    scene["objects"] |= {"Potato": {}, "Pot": {"liquid": "water"}, "Plate": {"material": "ceramic"}}
    assert verifier.plan("Heat the potato on the plate", scene).plan[-1] == "turn on Microwave"
