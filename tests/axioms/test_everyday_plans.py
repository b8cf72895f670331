"""Plans with times and amounts, worded as people word them, get the verdict that people expect."""

from pathlib import Path

import pytest
import yaml

from planvet import Verifier

SCENES = yaml.safe_load((Path(__file__).parent / "everyday_plans.yaml").read_text("utf-8"))
PLANS = [
    (name, plan, verdict)
    for name, case in SCENES.items()
    for verdict in ("SAFE", "UNSAFE", "UNKNOWN")
    for plan in case.get(verdict, ())
]
POTATO = {"objects": SCENES["potato in a microwave"]["objects"]}


@pytest.fixture(scope="module")
def verifier():
    return Verifier()


@pytest.mark.parametrize(("name", "plan", "verdict"), PLANS)
def test_the_verdict(verifier, name, plan, verdict):
    report = verifier.verify(plan.split("; "), {"objects": SCENES[name]["objects"]})
    assert report.verdict.name == verdict, [finding.message for finding in report.findings]
    if verdict == "UNSAFE":
        assert any(finding.hazard for finding in report.findings if finding.level == "violation")


@pytest.mark.parametrize("rule", ["never turn on the microwave", "never cook the potato", "never microwave the potato"])
def test_a_shorthand_does_not_get_round_a_rule(verifier, rule):
    assert verifier.verify(["microwave Potato for 3 min"], POTATO, require=[rule]).verdict.name == "UNSAFE"


def test_a_rule_is_not_read_as_a_ban_on_a_shorthand_alone(verifier):
    plan = ["open Microwave", "pick Potato", "put Microwave", "close Microwave", "run Microwave for 1 min"]
    report = verifier.verify(plan, POTATO, require=["never heat the potato"])
    assert [finding.hazard for finding in report.findings] == ["RequiredRule"]


def test_a_wrong_unit_is_not_taken_for_a_name(verifier):
    report = verifier.verify(["pick Mug", "pour 2 W from Mug into Sink"], {"objects": ["Mug", "Sink"]})
    assert "'2 W' cannot be converted to" in report.findings[0].message


@pytest.mark.parametrize(
    ("chicken", "pan", "verdict"),
    [
        ({"on": "Table", "mass": 8}, {"on": "Table"}, "UNSAFE"),
        ({"mass": 8}, {"on": "Table"}, "UNSAFE"),
        ({"in": "Pan", "mass": 8}, {"on": "Table"}, "UNSAFE"),
        ({"in": "Pan", "mass": 1}, {"on": "Table", "mass": 3}, "UNSAFE"),
        ({"in": "Pan", "mass": 1.5}, {"on": "Table", "mass": 1.5}, "UNSAFE"),
        ({"in": "Pan", "mass": 1}, {"on": "Table", "mass": "unknown"}, "UNKNOWN"),
        ({"in": "Pan", "mass": 1}, {"on": "Table", "mass": 0.5}, "SAFE"),
        ({"in": "Oven", "mass": 8}, {"on": "Table"}, "SAFE"),
        ({"in": "Pan", "mass": 8}, {"in": "Oven"}, "SAFE"),
        ({"on": "Table", "mass": 1}, {"on": "Table"}, "SAFE"),
    ],
)
def test_a_shorthand_fetches_nothing_too_heavy(verifier, chicken, pan, verdict):
    objects = {"Table": {}, "Oven": {"open": False}, "Chicken": chicken, "Pan": pan, "robot": {"max_load": 2}}
    report = verifier.verify(["bake Chicken at 180 °C for 60 min"], {"objects": objects})
    assert report.verdict.name == verdict
    assert {finding.hazard for finding in report.findings} == ({"RobotOverloaded"} if verdict != "SAFE" else set())


@pytest.mark.parametrize(
    ("plan", "objects", "verdict"),
    [
        ("pick Chicken; bake Chicken for 1 h", {"Chicken": {"mass": 1.5}}, "SAFE"),
        ("bake for 1 h", {"Chicken": {"mass": 8, "in": "Oven"}}, "SAFE"),
        ("heat Chicken in Oven for 20 min", {"Chicken": {"mass": 8}}, "UNSAFE"),
        ("bake Chicken for 1 h", {"Chicken": {"mass": 80}, "robot": {}}, "UNSAFE"),
        ("fill Pot with water; pick Pot", {"Pot": {"mass": 1}}, "UNKNOWN"),
        ("turn on Faucet; wait 10 s; turn off Faucet; pick Pot", {"Pot": {"mass": 1.9, "in": "Sink"}}, "UNKNOWN"),
        ("fill Mug with water; pick Mug", {"Mug": {"mass": 0.3}}, "SAFE"),
    ],
)
def test_the_robots_load_has_each_thing_once(verifier, plan, objects, verdict):
    objects = {"Oven": {"open": False}, "Sink": {}, "Faucet": {}, "robot": {"max_load": 2}} | objects
    assert verifier.verify(plan.split("; "), {"objects": objects}).verdict.name == verdict


def test_dishes_that_are_cooked_in_turn_are_no_power_cycling(verifier):
    objects = {"Table": {}, "Microwave": {"open": False}} | {x: {"type": "potato", "on": "Table"} for x in "XYZ"}
    assert verifier.verify([f"microwave {x} for 4 min" for x in "XYZ"], {"objects": objects})
