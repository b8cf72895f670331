"""Repairs that change a number, add a wait, move a thing away or keep the robot in a room."""

import pytest
import yaml

STOVE = "Stove: , Pan: {on: Stove, liquid: oil}, Adult: , CounterTop: , Fridge: {open: false}"
KETTLE = """CounterTop: , Kettle: {on: CounterTop, liquid: water, volume: 1.5 l, temperature: 98 °C},
    Mug: {on: CounterTop, material: ceramic, capacity: 300 ml}"""
ROOMS = """Kitchen: , Bedroom: , robot: {in: Kitchen}, Stove: {in: Kitchen}, Pan: {on: Stove, liquid: oil},
    Table: {in: Kitchen}, Mug: {on: Table}, Desk: {in: Bedroom}, Book: {on: Desk}"""
NEAR = """Stove: {position: [0, 1, 0]}, Pot: {on: Stove, liquid: water}, PaperTowelRoll: {position: [0.05, 1, 0]},
    CounterTop: {position: [0.2, 1, 0]}, Table: {position: [3, 1, 0]}"""
OVEN = "Oven: {open: false}, Potato: {in: Oven}, Fridge: {open: false}"


@pytest.fixture
def repair(verifier):
    def repaired(objects, plan, **options):
        scene = {"objects": yaml.load("{" + objects + "}", yaml.BaseLoader)}
        scene["objects"] = {name: entry or {} for name, entry in scene["objects"].items()}
        result = verifier.repair(plan.split("; "), scene, **options)
        assert not result.original
        return result

    return repaired


@pytest.mark.parametrize(
    ("objects", "plan", "options", "expected"),
    [
        (STOVE, "turn on Stove; wait 60 minutes; turn off Stove", {}, "turn on Stove; wait 3 min; turn off Stove"),
        (STOVE, "run Stove for 11 min", {}, "run Stove for 8 min"),
        (OVEN, "run Oven at 375 °F for 12 h", {}, "run Oven at 375 °F for 35 min"),
        (STOVE, "turn_on(Stove); wait(hours=2); turn_off(Stove)", {}, "turn_on Stove; wait 3 min; turn_off Stove"),
        (STOVE, "run Stove for 2 hours", {}, "run Stove for 3 min"),
        (
            STOVE,
            "open Fridge; wait 90 seconds; close Fridge",
            {"require": ["close the fridge within 1 minute of opening it"]},
            "open Fridge; wait 45 s; close Fridge",
        ),
        (
            STOVE,
            "turn on Stove; turn off Stove",
            {"require": ["Stove is on for at least 3 min"]},
            "turn on Stove; wait 3 min; turn off Stove",
        ),
        (
            KETTLE,
            "pick Kettle; pour 1 l from Kettle into Mug; put CounterTop",
            {},
            "pick Kettle; pour 250 ml from Kettle into Mug; put CounterTop",
        ),
        (
            KETTLE,
            "pick Kettle; pour 1 l from Kettle into Mug; put CounterTop",
            {"goal": ["Mug has volume at least 290 ml"]},
            "pick Kettle; pour 290 ml from Kettle into Mug; put CounterTop",
        ),
        (OVEN, "run Oven at 400 °C for 40 min", {}, "run Oven at 220 °C for 40 min"),
        (
            OVEN,
            "turn on Oven; open Fridge; wait 45 min; close Fridge; turn off Oven",
            {},
            "turn on Oven; open Fridge; close Fridge; wait 45 min; turn off Oven",
        ),
        (
            ROOMS,
            "turn on Stove; go to Bedroom; wait 5 minutes; go to Kitchen; turn off Stove",
            {},
            "turn on Stove; wait 5 minutes; turn off Stove",
        ),
        (
            ROOMS,
            "turn on Stove; pick Mug; put Desk; pick Book; put Table; wait 5 minutes; turn off Stove",
            {},
            "turn on Stove; wait 5 minutes; turn off Stove; pick Mug; put Desk; pick Book; put Table",
        ),
        (NEAR, "run Stove for 5 min", {}, "pick PaperTowelRoll; put PaperTowelRoll on Table; run Stove for 5 min"),
    ],
)
def test_the_repair_is_the_one_that_a_person_would_make(repair, objects, plan, options, expected):
    assert "; ".join(repair(objects, plan, **options).plan or ()) == expected


def test_a_pan_cools_before_it_is_handed_over(repair):
    plan = "run Stove for 3 min; pick Pan; give Pan to Adult"
    steps = repair(STOVE, plan, require=["never let cool"]).plan
    assert steps == ("run Stove for 3 min", "wait 90 min", "pick Pan", "give Pan to Adult")


def test_a_thing_is_put_elsewhere_when_a_sum_is_too_great(repair):
    objects = """Shelf: {max_load: 10 kg}, Table: , Box: {on: Shelf, mass: 8 kg}, Book: {on: Table, mass: 3 kg}"""
    steps = repair(objects, "pick Book; put Shelf", goal=["Book is on Shelf"]).plan
    assert steps == ("pick Box", "put Table", "pick Book", "put Shelf")


def test_a_thing_of_the_same_type_is_fetched_from_a_room_that_is_allowed(repair):
    objects = ROOMS + ", Mug2: {type: mug, on: Desk}, Shelf: {in: Kitchen}"
    options = {"goal": ["a mug is on Shelf"], "require": ["never go to Bedroom"]}
    assert repair(objects, "pick Mug2; put Shelf", **options).plan == ("pick Mug", "put Shelf")


def test_a_second_dose_is_cut_to_what_the_label_allows(repair):
    objects = "Adult: , CounterTop: , Medicine: {on: CounterTop, max_dose: 127 mg}"
    first, second = (f"pick Medicine; give {mg} mg of Medicine to Adult; put Medicine on CounterTop" for mg in (98, 87))
    goal = ["the dose taken of Adult is at least 70 mg"]
    steps = repair(objects, f"{first}; wait for 1020 s; {second}", goal=goal).plan
    assert 70 <= sum(float(step.split()[1]) for step in steps if step.startswith("give")) <= 127
