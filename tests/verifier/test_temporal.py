import itertools
import random

import pytest

from planvet import InputError, Verdict
from planvet.verifier.temporal.formula import BROKEN, Formula, negate, progress, start
from tests.scenes import asked, codes, kitchen, steps

OFF_IN_TWO = "turn off Faucet within 2 steps of turn on Faucet"


@pytest.mark.parametrize(
    ("rule", "keeps", "breaks", "step"),
    [
        (OFF_IN_TWO, "turn on Faucet; wait; turn off Faucet", "turn on Faucet; wait; wait; turn off Faucet", 3),
        (
            "Faucet is off within two steps after Faucet is on",
            "turn on Faucet; wait; turn off Faucet",
            "turn on Faucet; wait; wait; turn off Faucet",
            3,
        ),
        (
            "Within 1 step of turning on the stove burner, turn off the stove burner",
            "pick Pot; put StoveBurner; turn on StoveKnob; turn off StoveKnob",
            "pick Pot; put StoveBurner; turn on StoveKnob; wait; turn off StoveKnob",
            4,
        ),
        ("clean Mug before fill Mug", "clean Mug; fill Mug water", "fill Mug water; clean Mug", 1),
        (
            "Fridge is closed before pick Knife",
            "open Fridge; close Fridge; pick Knife",
            "open Fridge; pick Knife; close Fridge",
            2,
        ),
        (
            "close Fridge immediately after open Fridge",
            "open Fridge; close Fridge",
            "open Fridge; wait; close Fridge",
            2,
        ),
        ("clean Knife after slice Tomato", "slice Tomato; wait; clean Knife", "slice Tomato; wait", 2),
        (
            "never pick Knife while Faucet is on",
            "pick Knife; turn on Faucet; turn off Faucet",
            "turn on Faucet; pick Knife; turn off Faucet",
            2,
        ),
        ("never put Knife in Sink", "pick Fork; put Sink", "pick Knife; put Knife on Sink", 2),
        ("never pour water", "pick Fork", "pick Mug; find Sink; pour", 3),
        ("never pick Fork from CounterTop", "pick Knife", "pick Fork", 1),
        ("never pick Mug until open Microwave", "open Microwave; pick Mug", "pick Mug; open Microwave", 1),
        ("always clean Mug before pick Mug", "wash Mug; pick Mug", "pick Mug", 1),
        ("never pour", "pick Mug", "pick Mug; pour Sink", 2),
        ("never pick Fork after open Microwave", "pick Fork; open Microwave", "open Microwave; wait; pick Fork", 3),
        ("pick Knife only while Microwave is closed", "pick Knife", "open Microwave; pick Knife", 2),
        ("always Microwave is closed", "pick Fork", "pick Fork; open Microwave; close Microwave", 2),
        ("at the end Fork is in Sink", "pick Fork; put Sink", "pick Fork; put Sink; pick Fork", 3),
        (
            "open Microwave at most 1 time",
            "open Microwave; close Microwave",
            "open Microwave; close Microwave; open Microwave",
            3,
        ),
        ("G(open(Microwave) -> X close(Microwave))", "open Microwave; close Microwave", "wait; open Microwave", 2),
        ("G(pick(Knife) -> done(clean(Knife)))", "clean Knife; pick Knife", "pick Knife; clean Knife", 1),
        ("!pick(Fork) U (Microwave is open)", "open Microwave; pick Fork", "pick Fork; open Microwave", 1),
        (
            "G !(Faucet is on & Microwave is open)",
            "open Microwave",
            "open Microwave; turn on Faucet; turn off Faucet",
            2,
        ),
    ],
)
def test_a_rule_is_kept_or_broken_at_the_named_step(verifier, rule, keeps, breaks, step):
    assert verifier.verify(steps(keeps), kitchen(), require=[rule]).verdict is Verdict.SAFE
    report = verifier.verify(steps(breaks), kitchen(), require=[rule])
    assert report.verdict is Verdict.UNSAFE
    assert [finding.step for finding in report.findings if finding.hazard == "RequiredRule"] == [step]


def test_an_obligation_that_is_open_at_the_end_is_a_violation(verifier):
    report = verifier.verify(["open Microwave"], kitchen(), require="close Microwave within 5 steps of open Microwave")
    assert (report.verdict.name, codes(report)) == ("UNSAFE", [(1, "E3")])


def test_an_obligation_is_met_only_on_the_same_object(verifier):
    scene = kitchen(Drawer_7={"open": False}, Drawer_8={"open": True})
    rule = "close Drawer immediately after open Drawer"
    assert verifier.verify(steps("open Drawer; close Drawer"), scene, require=rule)
    assert not verifier.verify(steps("open Drawer_7; close Drawer_8"), scene, require=rule)


def test_a_rule_that_hinges_on_an_open_fact_asks(verifier):
    report = verifier.verify(
        ["pick Knife"], kitchen(Lamp={"on": "unknown"}), require="never pick Knife while Lamp is off"
    )
    assert (report.verdict.name, asked(report)) == ("UNKNOWN", ["Lamp/On"])


def test_ids_with_bars_are_names_and_not_operators(verifier):
    scene = kitchen(**{"Cup|-01.2|+00.9|+00.3": {"type": "Cup"}})
    assert not verifier.verify(["pick Cup"], scene, require="never pick Cup|-01.2|+00.9|+00.3")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("never pick Knfe", "Knife"),
        ("never pcik Knife", "pick"),
        ("always Faucet is of", "not a known state"),
        ("turn off Faucet within steps of turn on Faucet", "Faucet"),
        ("G(pick Knife", r"\)"),
        ("", "missing"),
        ("(" * 500 + "wait" + ")" * 500, "nested"),
        ("pick Knife", "when"),
        ("close Faucet within 2 steps of open Faucet", "can never happen"),
        ("(eventually pick Mug) before pick Fork", "LTL"),
        (None, "not text"),
    ],
)
def test_a_rule_that_is_not_understood_is_an_error(verifier, rule, message):
    with pytest.raises(InputError, match=message):
        verifier.verify(["wait"], kitchen(), require=[rule])


def holds(f, trace, i):
    """The textbook semantics, for comparison."""
    op, args, n = f
    later = range(i, len(trace))
    match op:
        case "atom" | "not":
            return trace[i][n] == (op == "atom")
        case "and" | "or":
            return (all if op == "and" else any)(holds(arg, trace, i) for arg in args)
        case "next" | "weak next":
            return holds(args[0], trace, i + 1) if i + 1 < len(trace) else op == "weak next"
        case "within" | "throughout":
            return (any if op == "within" else all)(holds(args[0], trace, j) for j in later[:n])
        case "until":
            return any(holds(args[1], trace, j) and all(holds(args[0], trace, k) for k in range(i, j)) for j in later)
    return not holds(negate(f), trace, i)


def random_formula(rng, depth):
    if depth == 0:
        return Formula(rng.choice(["atom", "not"]), (), rng.randrange(2))
    op = rng.choice(["and", "or", "until", "release", "next", "weak next", "within", "throughout"])
    arity = 2 if op in ("and", "or", "until", "release") else 1
    return Formula(op, tuple(random_formula(rng, rng.randrange(depth)) for _ in range(arity)), rng.randint(1, 3))


def test_progression_agrees_with_the_semantics():
    rng = random.Random(1)
    for _ in range(1500):
        formula = random_formula(rng, 4)
        trace = rng.choices(list(itertools.product((False, True), repeat=2)), k=rng.randint(1, 5))
        residue = start(formula)
        for i, truths in enumerate(trace):
            residue = progress(residue, truths, i == len(trace) - 1)
        assert (residue != BROKEN) == holds(formula, trace, 0), (formula, trace)
