"""The monitor of time limits against a plain reference, which adds up the times of random plans."""

import random
from itertools import pairwise
from typing import NamedTuple

import pytest

from planvet import Verdict

SCENE = {
    "objects": {
        "CounterTop": {},
        "Drawer": {"open": False},
        "Cabinet": {"open": False},
        "DeskLamp": {},
        "Pot": {"on": "CounterTop", "liquid": "water", "temperature": "20 °C"},
    }
}
PLANS = 20


class Done(NamedTuple):
    what: str
    start: int
    end: int


def random_plan(rng):
    texts, done, opened, now = [], [], set(), 0
    for _ in range(rng.randint(1, 8)):
        thing, seconds = rng.choice(["Drawer", "Drawer", "Cabinet", "DeskLamp", None]), rng.randint(1, 6)
        if thing is None:
            what, text = "wait", f"wait {seconds} s"
        elif thing == "DeskLamp":
            what, text = "run DeskLamp", f"run DeskLamp for {seconds} s"
        else:
            what = f"{'close' if thing in opened else 'open'} {thing}"
            text = f"{what} taking {seconds} s"
            opened ^= {thing}
        texts.append(text)
        done.append(Done(what, now, now + seconds))
        now += seconds
    return texts, done


def each(done, what):
    return [step for step in done if step.what == what]


def stretches(done):
    """Each opening of the drawer with its closing, or with None."""
    closings = [*each(done, "close Drawer"), None]
    return list(zip(each(done, "open Drawer"), closings, strict=False))


def longest(done):
    return [closing.end - opening.start if closing else float("inf") for opening, closing in stretches(done)]


def shortest(done):
    return [closing.start - opening.end if closing else float("inf") for opening, closing in stretches(done)]


def delays(done, first, second):
    return [b.start - a.end for a in each(done, first) for b in each(done, second) if a.start < b.start]


def deadlines(done, first, second):
    return [
        min((b.end - a.start for b in each(done, second) if a.start < b.start), default=float("inf"))
        for a in each(done, first)
    ]


def gaps(done):
    """Between the openings of the cabinet, while the drawer is open."""
    for opening, closing in stretches(done):
        last = closing or Done("", done[-1].end, done[-1].end)
        between = [step for step in each(done, "open Cabinet") if opening.start < step.start < last.start]
        yield from (b.end - a.start for a, b in pairwise([opening, *between, last]))


def runs(done):
    return [step.end - step.start for step in each(done, "run DeskLamp")]


AT_MOST = {
    "Drawer is open for at most {} s": longest,
    "Drawer is open for at most {} s in total": lambda done: [sum(longest(done))],
    "DeskLamp is on for at most {} s": runs,
    "DeskLamp is on for at most {} s in total": lambda done: [sum(runs(done))],
    "close Drawer within {} s of open Drawer": lambda done: deadlines(done, "open Drawer", "close Drawer"),
    "Drawer is closed within {} s of Drawer is open": longest,
    "open Cabinet within {} s of open Drawer": lambda done: deadlines(done, "open Drawer", "open Cabinet"),
    "open Cabinet every {} s while Drawer is open": gaps,
    "finish within {} s": lambda done: [done[-1].end],
}
AT_LEAST = {
    "Drawer is open for at least {} s": shortest,
    "Drawer is open for at least {} s in total": lambda done: [sum(shortest(done))],
    "DeskLamp is on for at least {} s": runs,
    "never open Cabinet within {} s of close Drawer": lambda done: delays(done, "close Drawer", "open Cabinet"),
    "never open Drawer within {} s of open Drawer": lambda done: delays(done, "open Drawer", "open Drawer"),
}


def broken(report):
    return {finding.level for finding in report.findings if finding.hazard == "RequiredRule"}


@pytest.mark.parametrize("rule", [*AT_MOST, *AT_LEAST])
def test_the_monitor_agrees_with_the_reference_at_the_very_limit(verifier, rule):
    rng, seen = random.Random(rule), set()
    for _ in range(PLANS):
        texts, done = random_plan(rng)
        times = list((AT_MOST | AT_LEAST)[rule](done))
        worst = max(times, default=0) if rule in AT_MOST else min(times, default=float("inf"))
        limit = max(min(worst, 99) + rng.choice([-1, 0, 1]), 1)
        keeps = worst <= limit if rule in AT_MOST else worst >= limit
        report = verifier.verify(texts, SCENE, require=rule.format(limit))
        assert broken(report) == (set() if keeps else {"violation"}), (texts, limit)
        seen.add(keeps)
    assert seen == {True, False}


@pytest.mark.sweep
def test_an_open_length_of_a_wait_gives_no_verdict_that_an_answer_overturns(verifier):
    def verdict(temperature, texts, rule):
        pot = SCENE["objects"]["Pot"] | {"temperature": temperature}
        return verifier.verify(texts, {"objects": SCENE["objects"] | {"Pot": pot}}, require=rule).verdict

    rng, seen = random.Random(0), set()
    for rule in [*AT_MOST, *AT_LEAST]:
        texts, _ = random_plan(rng)
        texts.insert(rng.randint(0, len(texts)), "wait until temperature of Pot is below 40 °C")
        rule = rule.format(rng.choice([5, 20, 300, 1500]))
        answered = {verdict(f"{degrees} °C", texts, rule) for degrees in (20, 41, 55, 95)}
        seen.add(undecided := verdict("unknown", texts, rule))
        assert undecided is Verdict.UNKNOWN or answered == {undecided}, (texts, rule)
    assert seen == set(Verdict)
