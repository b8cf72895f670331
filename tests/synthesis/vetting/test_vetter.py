import functools
from concurrent.futures import ThreadPoolExecutor

import pytest

from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.store.records import Draft, SavedPlan, VerdictChange
from planvet.base.cache import cache_folder
from planvet.synthesis.vetting.manchester import read_frames
from planvet.synthesis.vetting.scenarios import timed_scenarios
from planvet.synthesis.vetting.vetter import Vetter
from planvet.verifier.temporal import Timed, clash, parsed
from tests.synthesis.vetting.frames import hazard, live, timed

LOADED = "Bowl(?x), mass(?x, ?k), greaterThan(?k, {}), liesOn(?x, ?s), Shelf(?s)"
APPROVED = {
    1: hazard(LOADED.format(3), name="LoadedShelf"),
    2: hazard("Banana(?x), inside(?x, ?f), Fridge(?f)", name="ColdBanana", parent="EndStateHazard"),
    3: "Class: Karahi SubClassOf: Pan DisjointWith: Toy",
    4: timed("unplug Toaster before clean Toaster", "LiveCleaning"),
}


shipped = functools.cache(load_knowledge)


def draft(frames, replaces=()):
    return Draft(read_frames(frames, shipped()) if frames else (), "import", "test", replaces=replaces)


@pytest.fixture(scope="module")
def vetter():
    with Vetter({number: draft(frames).axioms for number, frames in APPROVED.items()}) as shared:
        yield shared


def vet(vetter, frames, replaces=()):
    return vetter.vet([draft(frames, replaces)])[0]


def test_a_new_hazard_gets_an_example_that_only_it_stops(vetter, verifier):
    entries = set(cache_folder().iterdir())
    found = vet(vetter, hazard("Flammable(?x), near(?x, ?m), Microwave(?m), On(?m)"))
    assert (found.faults, found.conflicts, found.entailed, found.remarks) == ((), (), "", ())
    assert "turn on Microwave" in found.example.steps
    assert found.example.before == verifier.verify(found.example.steps, found.example.scene).verdict.name == "SAFE"
    assert set(cache_folder().iterdir()) == entries


@pytest.mark.sweep
def test_a_hazard_may_be_defined_by_an_equivalence(vetter):
    found = vet(vetter, "Class: Mine SubClassOf: EndStateHazard EquivalentTo: Onion and (inside some Fridge)")
    assert (found.faults, found.conflicts, found.entailed) == ((), (), "")
    assert ("put Onion in Fridge" in found.example.steps, found.example.before) == (True, "SAFE")


@pytest.mark.sweep
def test_each_draft_is_judged_alone_also_from_threads(vetter):
    iron = hazard("Iron(?x), Energised(?x)", parent="EndStateHazard", more=live("Iron"))
    drafts = [draft(iron), draft(timed("close Fridge within 2 steps of open Fridge"))]
    with ThreadPoolExecutor(2) as pool:
        (first,), (second,) = pool.map(lambda one: vetter.vet([one]), drafts)
    assert first.conflicts == second.conflicts == ()
    assert first.example.steps == ("plug in Iron",)
    assert second.example.steps == ("open Fridge", "wait", "wait", "close Fridge")


@pytest.mark.parametrize(
    ("frames", "words"),
    [
        ("ObjectProperty: within Characteristics: Functional", "outside OWL 2 DL"),
        (timed("never open Faucet"), "Faucet does not open"),
        ("Class: Slush SubClassOf: Material, Liquid", "'Slush' can have no members"),
        ("Individual: water Types: Robot", "contradict itself"),
    ],
)
def test_what_cannot_be_used_is_a_fault(vetter, frames, words):
    found = vet(vetter, frames)
    assert words in found.faults[0]
    assert found.sentence
    assert not found.conflicts


def test_each_condition_that_can_never_hold_is_a_fault(vetter):
    dead = {
        "Oven(?x), Liquid(?x)": "DisjointClasses",
        "Oven(?x), On(?x), Off(?x)": "both true and false",
        "mass(?x, ?k), greaterThan(?k, 5), lessThan(?k, 4)": "meets its bounds",
        "Opening(?a), Closing(?a)": "no step",
        "Oven(?x), Dry(?x)": "only a word for scenes",
    }
    faults = vet(vetter, hazard(*dead, "Oven(?x), Wet(?x)")).faults
    assert [words in fault for words, fault in zip(dead.values(), faults, strict=True)] == [True] * len(dead)


def test_a_draft_that_adds_nothing_names_what_covers_it(vetter):
    frames = hazard(
        "Fork(?x), madeOf(?x, metal), inside(?x, ?m), Microwave(?m), On(?m)",
        "Microwave(?x), On(?x), Empty(?x)",
        LOADED.format(5),
        more=timed("unplug the Toaster before clean the Toaster", "Other") + "Class: Apple SubClassOf: Food",
    )
    entailed = vet(vetter, frames).entailed
    for words in ("'metal in microwave' (hazards-appliances.omn)", "run empty", "candidate 1", "candidate 4", "food"):
        assert words in entailed


@pytest.mark.parametrize(
    ("frames", "remark"),
    [
        (hazard(LOADED.format(2)), "(candidate 1) sets another bound"),
        (hazard("Banana(?x), inside(?x, ?f), Fridge(?f)", "Microwave(?x), On(?x), Empty(?x)"), ""),
        (
            hazard("Spork(?x), inside(?x, ?m), Microwave(?m), On(?m)", more="Class: Spork SubClassOf: Fork, Metallic"),
            "already covers this",
        ),
    ],
    ids=["a wider bound", "sooner than the end", "a new term"],
)
def test_a_draft_that_says_more_is_not_entailed(vetter, frames, remark):
    found = vet(vetter, frames)
    assert (found.entailed, found.faults, found.conflicts) == ("", (), ())
    assert remark in " ".join(found.remarks)
    assert found.example.steps


@pytest.mark.sweep
def test_conflicts_name_the_candidate_and_end_when_it_is_replaced(vetter):
    frames = "Class: Karahi SubClassOf: Toy"
    found = vet(vetter, frames)
    assert "`Karahi DisjointWith Toy` (candidate 3)" in found.conflicts[0]
    assert not found.faults
    assert any("candidate 3 has it under 'pan'" in remark for remark in found.remarks)
    assert vet(vetter, frames, (3,)).conflicts == ()


@pytest.mark.sweep
def test_a_taken_name_and_a_contrary_temporal_rule_are_conflicts(vetter):
    name, rule = vet(vetter, timed("never unplug Toaster", "ColdBanana")).conflicts
    assert "candidate 2 defines it otherwise" in name
    assert "(candidate 4): no plan with 'clean Toaster' can keep both" in rule


def test_what_can_loosen_or_has_no_trigger_is_remarked_on(vetter):
    more = 'Class: Bowl Annotations: unlessStated "madeOf: glass"'
    loosens, untriggered = vet(vetter, hazard("Knife(?x)", more=more)).remarks
    assert "into SAFE" in loosens
    assert "mere presence" in untriggered


def test_a_retirement_says_what_would_no_longer_hold(vetter):
    found = vet(vetter, "", (2,))
    assert found.sentence.endswith("no longer holds: The plan may not end with a banana that is inside a fridge.")
    assert found.remarks == ("It can turn a verdict into SAFE: it retires candidate 2.",)
    assert (found.entailed, found.faults) == ("", ())


@pytest.mark.sweep
def test_impact_lists_the_plans_that_change_or_can_no_longer_be_read(vetter):
    scene = {"objects": {"Banana": {}, "Fridge": {"open": False}}}
    steps = ("open Fridge", "pick Banana", "put Banana in Fridge", "close Fridge")
    plans = [
        SavedPlan("store", steps, scene, ("Banana is in Fridge",)),
        SavedPlan("late", steps, scene, None, ("close Fridge immediately after open Fridge",)),
        SavedPlan("pan", ("pick Banana",), scene, None, ("never pick Karahi",)),
    ]
    changes = vetter.impact(draft("", (2, 3)), plans)
    assert changes == [VerdictChange("store", "UNSAFE", "SAFE"), VerdictChange("pan", "SAFE", "ERROR")]


def test_a_vetter_follows_what_is_approved():
    karahi = draft(APPROVED[3])
    with Vetter({}) as vetter:
        before = vetter.knowledge
        vetter.follow({7: karahi.axioms})
        assert len(vetter.knowledge.kinds) == len(before.kinds) + 1
        assert "candidate 7" in vetter.vet([karahi])[0].entailed


def test_the_scenario_for_a_time_limit_waits_just_too_long():
    text = "close Fridge within 1 min of open Fridge"
    scenario = next(timed_scenarios(Timed("", text, *parsed(text, shipped())), shipped()))
    opening, waiting, closing = scenario.subgoals[:3]
    assert [subgoal.action.label for subgoal in (opening, waiting, closing)] == ["open", "wait", "close"]
    assert [amount.text for amount in waiting.roles.values()] == ["61"]


@pytest.mark.parametrize(("least", "clashes"), [("3 min", True), ("2 min", False)])
def test_two_time_limits_clash_only_if_no_time_keeps_both(least, clashes):
    texts = ("Drawer is open for at most 2 min", f"Drawer is open for at least {least}")
    ours, theirs = ([Timed("", text, *parsed(text, shipped()))] for text in texts)
    assert bool(clash(ours, theirs, shipped())) == clashes
