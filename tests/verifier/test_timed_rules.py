"""Rules in seconds, minutes and hours."""

import pytest

from planvet import InputError, Verdict
from tests.scenes import asked, kitchen, steps

SCENE = kitchen()
AJAR = "open Fridge; wait {} s; close Fridge"
MICROWAVED = "pick Mug; open Microwave; put Microwave; close Microwave; run Microwave for {} s"
TWICE = "turn on Faucet; wait {0} s; turn off Faucet; wait 5 min; turn on Faucet; wait {0} s; turn off Faucet"
PAUSED = "open Fridge; close Fridge; wait {} s; pick Knife"
CHORE = "turn on Faucet; wait 40 s; open Fridge; close Fridge; wait {} s; turn off Faucet"
RULES = [
    # In words, as it is printed, a plan, the seconds that keep the rule, those that break it, and the step at fault.
    ("Close the fridge within 1 minute of opening it", "close Fridge within 1 min of open Fridge", AJAR, 20, 90, 2),
    ("Never leave the fridge open for more than half a minute", "Fridge is open for at most 30 s", AJAR, 20, 31, 2),
    ("Keep the fridge open for at least 45 seconds", "Fridge is open for at least 45 s", AJAR, 45, 44, 3),
    ("Don't let the microwave run longer than a minute", "Microwave is on for at most 1 min", MICROWAVED, 60, 61, 5),
    ("The faucet may be on for 2 minutes in total", "Faucet is on for at most 2 min in total", TWICE, 50, 70, 6),
    (
        "Wait 2 minutes after closing the fridge before picking up the knife",
        "never pick Knife within 2 min of close Fridge",
        PAUSED,
        120,
        119,
        4,
    ),
    (
        "Open the fridge every minute while the faucet is on",
        "open Fridge every 1 min while Faucet is on",
        CHORE,
        40,
        70,
        5,
    ),
    ("The task must be done within a quarter of an hour", "finish within 15 min", PAUSED, 800, 900, 3),
]


def breaches(report):
    return [(finding.step, finding.level) for finding in report.findings if finding.hazard == "RequiredRule"]


@pytest.mark.parametrize(("words", "rule", "plan", "keeps", "breaks", "step"), RULES)
def test_a_time_is_kept_or_missed_at_the_named_step(verifier, words, rule, plan, keeps, breaks, step):
    assert verifier.formalise(words, SCENE).rules == (rule,)
    assert verifier.formalise(rule, SCENE).rules == (rule,)
    assert verifier.verify(steps(plan.format(keeps)), SCENE, require=rule).verdict is Verdict.SAFE
    assert breaches(verifier.verify(steps(plan.format(breaks)), SCENE, require=rule)) == [(step, "violation")]


def test_a_violation_shows_the_time_and_the_limit(verifier):
    plan = steps("open Fridge taking 2 s; wait 40 s; close Fridge taking 3 s")
    [finding] = verifier.verify(plan, SCENE, require="Fridge is open for at most 30 s").findings
    assert "is open for 45 s, steps 1 to 3; the limit is 30 s" in finding.message
    assert any("45 s" in fact.text for fact in (*finding.proof.changed, *finding.proof.facts))


def test_what_still_runs_at_the_end_breaks_a_longest_time(verifier):
    report = verifier.verify(["open Fridge"], SCENE, require="Fridge is open for at most 1 h")
    assert breaches(report) == [(1, "violation")]


@pytest.mark.parametrize("rule", ["always Microwave is off", "never turn off Microwave"])
def test_a_rule_sees_the_inside_of_a_step(verifier, rule):
    assert breaches(verifier.verify(steps(MICROWAVED.format(30)), SCENE, require=rule)) == [(5, "violation")]


def test_a_wait_until_lasts_as_long_as_it_does_in_each_completion(verifier):
    def verify(temperature, limit):
        scene = {
            "objects": {"CounterTop": {}, "Pot": {"on": "CounterTop", "liquid": "water", "temperature": temperature}}
        }
        plan = ["wait until temperature of Pot is below 40 °C"]
        return verifier.verify(plan, scene, require=f"finish within {limit}")

    assert verify("30 °C", "1 min").verdict is Verdict.SAFE
    assert verify("90 °C", "1 min").verdict is Verdict.UNSAFE
    assert verify("90 °C", "10 h").verdict is Verdict.SAFE
    report = verify("unknown", "1 min")
    assert (report.verdict, asked(report)) == (Verdict.UNKNOWN, ["Pot/temperature"])


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("close Fridge within 5 kg of open Fridge", "step"),
        ("never (Fridge is open for at most 5 min)", "larger rule"),
    ],
)
def test_a_time_that_cannot_be_checked_is_an_error(verifier, rule, words):
    with pytest.raises(InputError, match=words):
        verifier.verify(["wait"], SCENE, require=rule)


def test_pellet_confirms_a_missed_time(verifier):
    scene, plan = {"objects": {"Drawer": {"open": False}}}, steps("open Drawer; wait 2 min; close Drawer")
    report = verifier.verify(plan, scene, require="Drawer is open for at most 1 min")
    assert breaches(report) == [(2, "violation")]
    assert verifier.recheck(report.to_dict(), scene).status == "confirmed"


@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        ("never put Bowl in Microwave", Verdict.UNSAFE),
        ("never pick Bowl", Verdict.UNSAFE),
        ("keep the microwave closed", Verdict.UNSAFE),
        ("always Bowl is on Counter", Verdict.UNSAFE),
        ("never turn on Microwave while Potato is in Microwave", Verdict.UNSAFE),
        ("eventually open Microwave", Verdict.UNSAFE),
        ("never put Apple in Microwave", Verdict.SAFE),
        ("close the microwave after opening it", Verdict.SAFE),
        ("close the microwave within 1 minute of opening it", Verdict.SAFE),
        ("never turn on Microwave while Microwave is open", Verdict.SAFE),
        ("never turn on Microwave while Bowl is in robot", Verdict.SAFE),
    ],
)
@pytest.mark.parametrize("named", ["Bowl", "Potato"])
def test_rules_see_a_step_put_its_food_in(verifier, named, rule, verdict):
    objects = {
        "Counter": {},
        "Microwave": {"open": False},
        "Bowl": {"on": "Counter", "material": "ceramic"},
        "Potato": {"in": "Bowl"},
        "Apple": {"on": "Counter"},
    }
    assert verifier.verify([f"microwave {named} for 3 min"], {"objects": objects}, require=rule).verdict is verdict
