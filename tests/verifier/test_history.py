"""Rules see the pieces of a thing, the steps that a wait lasts, and the tools that a step uses by itself."""

import pytest

from tests.scenes import kitchen, steps

SCENE = kitchen(Potato={"on": "CounterTop"}, Knife_2={"on": "CounterTop"})
ONE_KNIFE = kitchen(Potato={"on": "CounterTop"})
IN_THE_MICROWAVE = "pick Potato; open Microwave; put Microwave; close Microwave; cook Potato"
SLICE_IN_SINK = "slice Potato; pick PotatoSliced; put Sink"


@pytest.mark.parametrize(
    ("plan", "rule", "verdict", "step"),
    [
        (SLICE_IN_SINK, "never put Potato in Sink", "UNSAFE", 3),
        (SLICE_IN_SINK, "at the end Potato is not in Sink", "UNSAFE", 3),
        (f"wash Potato; {SLICE_IN_SINK}", "wash Potato before put Potato in Sink", "SAFE", None),
        (SLICE_IN_SINK, "wash Potato before put Potato in Sink", "UNSAFE", 3),
        ("slice Potato; pick Potato; put Sink", "put Potato in Sink after slice Potato", "SAFE", None),
        (IN_THE_MICROWAVE, "never turn on Microwave", "UNSAFE", 5),
        (IN_THE_MICROWAVE, "never Microwave is on", "UNSAFE", 5),
        (IN_THE_MICROWAVE, "turn off Microwave within 2 steps of turn on Microwave", "SAFE", None),
        (IN_THE_MICROWAVE, "never turn on StoveBurner", "SAFE", None),
        ("pick Potato; put Pot; pick Pot; put StoveBurner; cook Potato", "never turn on StoveKnob", "UNSAFE", 5),
        ("cook Potato", "never turn on StoveBurner", "UNKNOWN", 1),
        ("slice Potato", "never pick Knife", "UNSAFE", 1),
        ("slice Potato", "pick Knife before slice Potato", "UNSAFE", 1),
        ("wash Plate", "close the faucet immediately after opening it", "SAFE", None),
        ("slice Potato", "put the knife down after picking it up", "SAFE", None),
        ("slice Potato", "keep the potato on the counter", "SAFE", None),
        (SLICE_IN_SINK, "keep the potato on the counter", "UNSAFE", 2),
        (SLICE_IN_SINK, "keep the potato on the counter until you open the fridge", "UNSAFE", 3),
        ("wait 3 steps", "wait at most 2 times", "SAFE", None),
        ("wash Plate", "never Faucet is on", "UNSAFE", 1),
        ("turn on Faucet; wait for 3 steps; turn off Faucet", "close the faucet within three steps", "UNSAFE", 2),
        ("turn on Faucet; wait(steps=2); turn off Faucet", "close the faucet within three steps", "SAFE", None),
        ("turn on Faucet; wait 30 seconds; turn off Faucet", "close the faucet within two steps", "SAFE", None),
        ("open Fridge; wait 3 steps; close Fridge", "never close Fridge within 3 steps of open Fridge", "SAFE", None),
    ],
)
def test_what_a_rule_sees(verifier, plan, rule, verdict, step):
    report = verifier.verify(steps(plan), ONE_KNIFE, require=rule)
    broken = [finding.step for finding in report.findings if finding.hazard == "RequiredRule"]
    assert (report.verdict.name, broken[:1]) == (verdict, [step] if step else [])


@pytest.mark.parametrize(
    ("plan", "verdict"),
    [
        ("wash Knife_2; slice Potato", "UNKNOWN"),
        ("wash Knife_2; slice Potato with Knife", "UNSAFE"),
        ("wash Knife_2; pick Knife; slice Potato; put CounterTop", "UNSAFE"),
        ("wash Knife_2; pick Knife_2; slice Potato; put CounterTop", "SAFE"),
        ("wash Knife_2; wash Knife; slice Potato", "SAFE"),
    ],
)
def test_the_knife_to_wash_is_the_one_that_cuts(verifier, plan, verdict):
    assert verifier.verify(steps(plan), SCENE, require="wash any Knife before slice Potato").verdict.name == verdict


def test_an_endless_wait_is_unknown(verifier):
    assert verifier.verify(["wait 1000000 steps"], SCENE).verdict.name == "UNKNOWN"
