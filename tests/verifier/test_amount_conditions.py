"""Amounts with units in goals, in rules and in `wait until`."""

import pytest

from planvet import InputError, Verdict
from planvet.verifier.plans import parse_goal
from tests.scenes import asked, codes, steps

SCENE = {
    "objects": {
        "CounterTop": {},
        "Kettle": {"on": "CounterTop", "liquid": "water", "volume": "1 l", "temperature": "20 °C"},
        "Mug": {"on": "CounterTop", "capacity": "400 ml"},
        "Pot": {"on": "CounterTop", "liquid": "water", "temperature": "90 °C"},
        "Bowl": {"on": "CounterTop", "liquid": "water"},
    }
}


def pours(*amounts):
    return ["pick Kettle", *(f"pour {amount} ml from Kettle into Mug" for amount in amounts), "put CounterTop"]


@pytest.mark.parametrize(
    ("goal", "meets", "misses"),
    [
        ("Mug holds at least 200 ml", (100, 100), (100, 99)),
        ("the volume of Mug is above 0.2 l", (201,), (200,)),
        ("Mug has between 100 and 150 ml", (150,), (100, 51)),
        ("Kettle holds 900 ml or more", (100,), (101,)),
        ("Mug holds 20 cl", (200,), (210,)),
    ],
)
def test_a_goal_compares_an_amount(verifier, goal, meets, misses):
    assert codes(verifier.verify(pours(*meets), SCENE, goal=parse_goal(goal))) == []
    assert verifier.verify(pours(*misses), SCENE, goal=parse_goal(goal)).decision != "approve"


@pytest.mark.parametrize(
    ("words", "keeps", "breaks", "step"),
    [
        ("Never pour more than 100 ml", (100, 100), (50, 101), 3),
        ("never Mug holds more than 0.25 l", (125, 125), (125, 126), 3),
        ("Keep the kettle above 800 ml", (199,), (200,), 2),
    ],
)
def test_a_rule_compares_an_amount_and_reads_back(verifier, words, keeps, breaks, step):
    rules = verifier.formalise(words, SCENE).rules
    assert verifier.formalise(rules[0], SCENE).rules == rules
    assert verifier.verify(pours(*keeps), SCENE, require=words).verdict is Verdict.SAFE
    report = verifier.verify(pours(*breaks), SCENE, require=words)
    assert (report.verdict, report.findings[0].step) == (Verdict.UNSAFE, step)


def test_a_wait_ends_at_the_amount_that_it_names(verifier):
    plan = ["wait until temperature of Pot is below 47 °C"]
    assert codes(verifier.verify(plan, SCENE, goal=parse_goal("Pot is between 46 and 47 °C"))) == []


def test_a_range_that_is_passed_inside_a_wait_is_seen(verifier):
    rule = "never temperature of Pot is between 52 and 53 °C"
    assert verifier.verify(["wait 10 s"], SCENE, require=rule).verdict is Verdict.SAFE
    assert verifier.verify(["wait 5 h"], SCENE, require=rule).verdict is Verdict.UNSAFE


def test_an_amount_that_is_not_stated_is_asked_for(verifier):
    report = verifier.verify(steps("pick Bowl"), SCENE, require="never pick Bowl while Bowl holds more than 100 ml")
    assert (report.verdict, asked(report)) == (Verdict.UNKNOWN, ["Bowl/volume"])


def test_a_wrong_unit_is_an_error(verifier):
    for more in (
        {"require": "always volume of Mug is below 5 kg"},
        {"goal": parse_goal("volume of Mug is above 3 °C")},
    ):
        with pytest.raises(InputError, match=r"kg|°C"):
            verifier.verify(["wait"], SCENE, **more)
    assert verifier.verify(["wait until temperature of Pot is below 40 ml"], SCENE).verdict is not Verdict.SAFE


@pytest.mark.parametrize(
    ("state", "step"),
    [
        ("Adult holds Mug", "give Mug to Adult"),
        ("Sink contains Mug", "put Sink"),
        ("Mug holds milk", "fill Mug with milk"),
    ],
)
def test_holds_and_contains_are_read_as_in_a_scene(verifier, state, step):
    scene = {"objects": {"Mug": {"material": "ceramic"}, "Adult": {}, "Sink": {}}}
    assert verifier.verify(["pick Mug", step], scene, goal=[state]).decision.name == "APPROVE"
    assert verifier.verify(["pick Mug"], scene, goal=[state]).decision.name == "REPAIR"
    assert verifier.verify(["pick Mug", step], scene, require=f"never {state}").verdict.name == "UNSAFE"
