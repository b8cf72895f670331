"""Whatever planvet prints as a meaning, it reads back to the same."""

import random

import pytest

from planvet import InputError
from planvet.verifier.temporal.comparison import Timed, normal_form
from planvet.verifier.temporal.formula import always, conjuncts
from planvet.verifier.temporal.parser import RuleParser
from tests.scenes import kitchen

SCENE = kitchen(Drawer={"open": False}, Potato={"on": "CounterTop"}, Lamp={})
STEPS = [
    "pick Knife",
    "open Fridge",
    "close Drawer",
    "put Fork in Sink",
    "turn on Faucet",
    "wash Plate",
    "slice Tomato",
]
STATES = ["Fridge is open", "Faucet is off", "Fork is in Sink", "Knife is not on Plate", "Plate is dirty", "Mug is hot"]
STATES += ["Knife is held by robot", "temperature of Pot is above 60 °C"]
FORMS = [
    "never {A}",
    "never {S}",
    "never {A} or {B}",
    "never {A} while {S}",
    "never {A} while {S} and {T}",
    "never {S} while {T}",
    "never {A} unless {S}",
    "never {A} after {B}",
    "never {A} until {S}",
    "never {A} within 3 steps of {B}",
    "never {A} within 2 min of {B}",
    "{A} within 2 steps of {B}",
    "{S} within 2 steps of {T}",
    "{A} immediately after {B}",
    "{A} within 90 s of {B}",
    "{A} after {B}",
    "{S} after {B}",
    "{A} before {B}",
    "{S} before {B}",
    "{A} only while {S}",
    "{A} at most 2 times",
    "always {S}",
    "eventually {A}",
    "at the end {S}",
    "at the end {S} or {T}",
    "{S} for at most 5 min",
    "{S} for at least 1 min",
    "{S} for at most 1 h in total",
    "{A} every 2 min while {S}",
    "finish within 20 min",
    "G({A} -> X({S} U {B}))",
]


def meaning(verifier, rules):
    names = verifier.checker.for_reading(verifier.verify(["wait"], SCENE).basis.scene).names
    found = set()
    for rule in rules:
        parser = RuleParser(rule, verifier.checker.forms, names)
        for part in conjuncts(parser.parse()):
            is_a_list = part == always(part.args[-1]) and part.args[-1].op == "and"
            for each in map(always, conjuncts(part.args[-1])) if is_a_list else [part]:
                found.add(normal_form(Timed("", rule, each, tuple(parser.atoms))))
    return found


@pytest.mark.parametrize("seed", range(3))
def test_the_meaning_of_a_rule_reads_back_to_that_rule(verifier, seed):
    chance, wrong = random.Random(seed), []
    for form in FORMS:
        parts = dict(zip("ABST", (*chance.sample(STEPS, 2), *chance.sample(STATES, 2)), strict=True))
        first = verifier.formalise(form.format(**parts), SCENE)
        try:
            again = verifier.formalise(first.sentence, SCENE).rules
        except InputError as error:
            wrong.append((first.sentence, error.problem[-70:]))
            continue
        wrong += [(first.sentence, again)] * (meaning(verifier, first.rules) != meaning(verifier, again))
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize("seed", range(2))
def test_a_task_that_is_shown_back_reads_back_to_that_task(verifier, seed):
    def understood(words):
        return verifier.plan(words, SCENE, planner=lambda _: None, rounds=0, search=False).understood

    chance = random.Random(seed)
    orders = [
        "put a {q} {food} {place}",
        "microwave the {food}",
        "slice the {food} on the plate",
        "take the mug to the sink",
    ]
    orders += ["make sure that the lamp is on", "put a slice of {food} {place}", "chill the {food}", "fill the pot"]
    for order in orders:
        choices = {
            "q": ["warm", "rinsed", "chilled"],
            "food": ["tomato", "potato"],
            "place": ["in the sink", "on the plate"],
        }
        first = understood(order.format(**{name: chance.choice(options) for name, options in choices.items()}))
        again = understood(". ".join(first.task))
        assert first.complete
        assert (again.task, again.goal) == (first.task, first.goal)
