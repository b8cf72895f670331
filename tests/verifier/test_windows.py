"""An amount with `countsFor` holds what was added in a window that slides."""

import random

import pytest

from benchmarks.engines import missed_under_bounds
from planvet import InputError, Verifier, load_plan, load_scene
from planvet.axioms.knowledge import load_knowledge
from planvet.ontology.pellet.client import Pellet
from planvet.verifier.checker import Checker

WARD = {"Adult": {}, "Paracetamol": {}, "Syrup": {"type": "Aspirin", "max_dose": "1 g"}}
PACK = """
Prefix: : <https://example.org/lab#>
Prefix: pv: <https://planvet.example/terms#>
Prefix: xsd: <http://www.w3.org/2001/XMLSchema#>
Ontology: <https://example.org/lab>
Import: <https://planvet.example/packs/household>

DataProperty: salt
    Annotations: pv:unit "g", pv:countsFor "1 h"
    Range: xsd:decimal
Class: pv:Stirring
    Annotations: pv:effect "-> increase salt(?target, 1)"
"""


def dosing(medicine, doses):
    """Each dose is its mg and the hours that are waited before it."""
    steps = (step for mg, hours in doses for step in (f"wait {hours} h", f"give {mg} mg of {medicine} to Adult"))
    return [f"pick {medicine}", *(step for step in steps if step != "wait 0 h")]


def hazards(report):
    return {finding.hazard for finding in report.findings if finding.hazard}


def test_doses_on_both_sides_of_a_day_add_up(verifier):
    report = verifier.verify(dosing("Syrup", [(100, 0), (900, 19), (900, 6)]), {"objects": WARD})
    assert report.verdict.name == "UNSAFE"
    assert hazards(report) == {"MaximumDoseExceeded"}


@pytest.mark.parametrize("doses", [[(500, 3)] * 12, [(1000, 6)] * 12])
def test_doses_that_keep_to_the_label_for_days_are_safe(verifier, doses):
    assert verifier.verify(dosing("Paracetamol", doses), {"objects": WARD})


@pytest.mark.parametrize("seed", range(25))
def test_the_verdict_is_that_of_the_worst_24_hours(verifier, seed):
    rng = random.Random(seed)
    doses = [(rng.choice([100, 300, 500]), rng.choice([1, 5, 8, 12, 23, 24])) for _ in range(6)]
    times = [sum(hours for _, hours in doses[: i + 1]) for i in range(len(doses))]
    days = (sum(mg for (mg, _), t in zip(doses, times, strict=True) if end - 24 < t <= end) for end in times)
    report = verifier.verify(dosing("Syrup", doses), {"objects": WARD})
    assert report.verdict.name == ("UNSAFE" if max(days) > 1000 else "SAFE")


@pytest.mark.parametrize(
    ("taken", "hours", "verdict"),
    [("800 mg", 23, "UNSAFE"), ("800 mg", 24, "SAFE"), ("100 to 800 mg", 23, "UNKNOWN"), ("100 to 800 mg", 24, "SAFE")],
)
def test_what_the_scene_states_counts_as_just_taken(verifier, taken, hours, verdict):
    objects = WARD | {"Adult": {"dose_taken": taken, "max_dose": "1 g"}}
    assert verifier.verify(dosing("Syrup", [(500, hours)]), {"objects": objects}).verdict.name == verdict


@pytest.mark.parametrize(
    ("person", "label", "mg"),
    [
        ({"type": "Adult", "dose_taken": "3500 mg"}, {"max_dose": "4 g"}, 1000),
        ({"type": "Child", "mass": "20 kg", "dose_taken": "1200 mg"}, {}, 250),
    ],
)
def test_it_is_asked_whether_earlier_doses_were_of_the_same_medicine(verifier, person, label, mg):
    scene = load_scene({"objects": {"Patient": person, "Paracetamol": label}})
    plan = ["pick Paracetamol", f"give {mg} mg of Paracetamol to Patient"]
    [question] = verifier.verify(plan, scene).questions
    verdicts = [verifier.verify(plan, scene.answer(question, answer)).verdict.name for answer in ("yes", "no")]
    assert verdicts == ["UNSAFE", "SAFE"]


@pytest.mark.parametrize("other", [{"type": "Adult"}, {"type": "Child", "mass": "20 kg"}])
def test_two_people_share_a_bottle_and_no_limit(verifier, other):
    objects = {"Adult": {}, "Patient": other, "Paracetamol": {"max_dose": "1200 mg"}}
    plan = [*dosing("Paracetamol", [(1000, 0)]), "give 250 mg of Paracetamol to Patient"]
    assert verifier.verify(plan, {"objects": objects})


@pytest.mark.parametrize(
    ("person", "medicine", "mg"),
    [
        ({}, {"type": "Paracetamol", "max_dose": "4 g", "dose_given": "3500 mg"}, 1000),
        ({"type": "Child", "mass": "20 kg"}, {"type": "Paracetamol", "dose_given": "1200 mg"}, 250),
        ({}, {"type": "Ibuprofen", "dose_given": "3000 mg"}, 800),
    ],
)
def test_what_the_scene_says_was_given_out_counts(verifier, person, medicine, mg):
    objects = {"Patient": {"type": "Adult"} | person, "Bottle": medicine}
    report = verifier.verify(["pick Bottle", f"give {mg} mg of Bottle to Patient"], {"objects": objects})
    assert report.verdict.name == "UNSAFE"


def test_a_medicine_that_the_scene_says_was_given_is_not_forgotten(verifier):
    objects = {"Adult": {"dose_taken": "3500 mg", "was_given": "Old"}, "Old": {"type": "Paracetamol"}}
    objects["New"] = {"type": "Paracetamol", "max_dose": "4 g"}
    assert not verifier.verify(dosing("New", [(1000, 0)]), {"objects": objects})


@pytest.mark.parametrize(("doses", "verdict"), [(3, "SAFE"), (4, "UNSAFE")])
def test_a_dose_of_the_last_hours_counts_for_the_day_too(verifier, doses, verdict):
    objects = WARD | {"Adult": {"paracetamol_taken": "1 g"}}
    assert verifier.verify(dosing("Paracetamol", [(1000, 5)] * doses), {"objects": objects}).verdict.name == verdict


def test_two_bottles_of_one_drug_add_up(verifier):
    bottles = {id: {"type": "Paracetamol", "max_dose": most} for id, most in (("Red", "4 g"), ("Blue", "3 g"))}
    plan = [step for id in [*bottles] * 2 for step in (*dosing(id, [(1000, 4)]), "put Table")]
    assert hazards(verifier.verify(plan, {"objects": {"Adult": {}, "Table": {}, **bottles}})) == {"MaximumDoseExceeded"}


def test_yesterdays_medicine_sets_no_limit_today(verifier):
    objects = {"Adult": {}, "Table": {}, "Paracetamol": {}, "Aspirin": {"max_dose": "6 g"}}
    plan = [*dosing("Paracetamol", [(500, 0)]), "put Table", *dosing("Aspirin", [(1000, 20), *[(1000, 5)] * 4])]
    assert verifier.verify(plan, {"objects": objects})


def test_an_amount_that_has_run_out_is_zero(verifier):
    plan = [*dosing("Paracetamol", [(1000, 0)]), "wait until recent dose of Adult is below 1 mg"]
    assert verifier.verify([*plan, plan[1]], {"objects": WARD})


@pytest.mark.parametrize(("timer", "verdict"), [("1 to 3 h", "UNSAFE"), ("3 to 5 h", "UNKNOWN"), ("5 to 6 h", "SAFE")])
def test_a_wait_of_open_length_is_followed_for_each_length(verifier, timer, verdict):
    scene = {"objects": WARD | {"Radio": {"timer": timer}}}
    give = "give 1000 mg of Paracetamol to Adult"
    plan = ["turn on Radio", "pick Paracetamol", give, "wait until Radio is off", give]
    assert verifier.verify(plan, scene).verdict.name == verdict
    with Pellet() as pellet:
        assert not missed_under_bounds(Checker(load_knowledge(), pellet), load_plan(plan), load_scene(scene))


@pytest.mark.parametrize(("pause", "found"), [("1 h", {"PlantDrowned"}), ("2 days", set())])
def test_waterings_add_up(verifier, pause, found):
    objects = {"HousePlant": {}, "WateringCan": {"liquid": "water", "volume": "10 l"}}
    pour = "pour 3 l from WateringCan into HousePlant"
    assert hazards(verifier.verify(["pick WateringCan", pour, f"wait {pause}", pour], {"objects": objects})) == found


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("increase salt", "salt", "cannot be set"),
        ('"1 h"', '"0 h"', "never count"),
        ('"1 h"', '"1 kg"', "not a time"),
        ('"1 h"', '"1 h", pv:rate "On(?x), SameAs(?value, 1)"', "a rate"),
    ],
)
def test_a_window_that_cannot_work_is_refused(tmp_path, old, new, words):
    (file := tmp_path / "lab.omn").write_text(PACK.replace(old, new))
    with pytest.raises(InputError, match=words):
        Verifier(ontologies=[file]).verify(["wait"], {"objects": {"Mug": {}}})
