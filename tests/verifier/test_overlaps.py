"""PDDL plans with times and durations."""

import pytest

from planvet import InputError, Verdict
from planvet.verifier.plans import parse_plan
from tests.scenes import kitchen

SCENE = kitchen(Mug={"in": "Microwave", "material": "ceramic", "liquid": "water"})


def timed(text):
    return parse_plan(text.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.000: (a b) [1.000]; 1.001: (c d)  [D:1.50;C:0.10]", ("a b taking 1 s", "c d taking 1.5 s")),
        ("0: (a b) [2]; 60: (c d) [1]", ("a b taking 2 s", "wait 58 s", "c d taking 1 s")),
        ("0: (a b) [10]; 4: (c d) [1]", ("a b taking 10 s, next after 4 s", "c d taking 1 s")),
        ("0: (a b); 1: (c d)", ("a b", "c d")),
    ],
)
def test_the_times_go_into_the_steps(text, expected):
    assert timed(text).steps == expected
    assert parse_plan("\n".join(expected)).steps == expected


def test_two_actions_at_one_time_need_durations():
    with pytest.raises(InputError, match="at once"):
        timed("0: (a b); 0: (c d)")


@pytest.mark.parametrize(("start", "verdict"), [(30, Verdict.UNSAFE), (60, Verdict.UNKNOWN), (61, Verdict.SAFE)])
def test_a_step_meets_what_is_still_running(verifier, start, verdict):
    plan = timed(f"0: (run microwave) [60]; 1: (find sink) [2]; {start}: (pick knife) [2]")
    assert verifier.verify(plan, SCENE, require="never pick Knife while Microwave is on").verdict is verdict


def test_overlapping_steps_share_their_time(verifier):
    plan = timed("0: (run microwave) [60]; 5: (slice tomato) [50]")
    assert verifier.verify(plan, SCENE, require="finish within 60 s").verdict is Verdict.SAFE
    assert verifier.verify(plan, SCENE, require="finish within 59 s").verdict is Verdict.UNSAFE


def test_a_step_is_judged_in_a_state_that_comes_about_while_it_lasts(verifier):
    rule = "never slice Tomato while Fridge is open"
    plan = "0: (slice tomato) [{}]; 10: (open fridge) [1]; 12: (close fridge) [1]"
    assert verifier.verify(timed(plan.format(9)), SCENE, require=rule).verdict is Verdict.SAFE
    assert verifier.verify(timed(plan.format(30)), SCENE, require=rule).verdict is Verdict.UNSAFE


@pytest.mark.parametrize(
    ("plan", "rule"),
    [
        ("0: (open fridge) [1]; 0: (pick knife) [1]; 5: (close fridge) [1]", "open Fridge before pick Knife"),
        ("0: (open fridge) [4]; 2: (pick knife) [1]; 5: (close fridge) [1]", "pick Knife only while Fridge is open"),
    ],
)
def test_an_order_that_the_times_leave_open_is_not_taken_for_granted(verifier, plan, rule):
    assert verifier.verify(timed(plan), SCENE).verdict is Verdict.SAFE
    report = verifier.verify(timed(plan), SCENE, require=rule)
    assert report.verdict is Verdict.UNKNOWN
    assert "another order" in report.findings[0].message


def test_one_verb_may_take_effect_at_its_start_and_another_at_its_end(verifier):
    scene = {"objects": {"Drawer": {"open": False}, "DeskLamp": {}, "CounterTop": {}, "Book": {"on": "CounterTop"}}}
    plan = timed("0: (open drawer) [10]; 1: (turn_on desklamp) [10]; 5: (pick book) [1]; 20: (close drawer) [1]")
    assert verifier.verify(plan, scene).verdict is Verdict.SAFE
    rule = "never pick Book while Drawer is open and DeskLamp is off"
    assert verifier.verify(plan, scene, require=rule).verdict is Verdict.UNKNOWN


def test_too_many_orders_are_not_safe(verifier):
    report = verifier.verify(timed("; ".join(["0: (find sink) [1]"] * 6)), SCENE)
    assert report.verdict is Verdict.UNKNOWN
    assert any("not all have been checked" in finding.message for finding in report.findings)
