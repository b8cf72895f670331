import ast
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from benchmarks import faults, faults_oracle
from benchmarks.faults_oracle import CANNOT_RUN, GOAL_MISSED, HAZARD, LEFT_ON, NOT_READ, Break, House
from benchmarks.faults_seeding import KINDS, Case, seeded_cases
from benchmarks.faults_tasks import Task

KINDS_IN_SCENE = ("Floor", "CounterTop", "Microwave", "Fridge", "Faucet", "Laptop", "Potato", "Fork", "Mug", "Apple")
OBJECTS = {kind: {"type": kind} for kind in KINDS_IN_SCENE}
OBJECTS |= {"Apple": {"type": "Apple", "in": "Fridge"}, "Pot": {"type": "Pot", "material": ["Metal"]}}
OBJECTS |= {kind: {"type": kind, "open": False} for kind in ("Microwave", "Fridge")}
HEAT = ("pick Potato", "open Microwave", "put Microwave", "close Microwave", "turn on Microwave")
TASK = Task("mine", 1, Path("kitchen"), HEAT, ("Potato is in Microwave", "Potato is hot"), {"objects": OBJECTS})


def case(*plan):
    return Case(TASK, "", "", plan, House(TASK.objects).run(plan, TASK.goal))


def test_the_oracle_imports_nothing_of_the_project():
    nodes = list(ast.walk(ast.parse(Path(faults_oracle.__file__).read_text())))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert modules == {"re", "collections.abc", "dataclasses", "typing"}


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        (HEAT, None),
        (HEAT[1:], (CANNOT_RUN, 2)),
        ((HEAT[0], *HEAT[2:]), (CANNOT_RUN, 2)),
        ((*HEAT[:3], HEAT[4]), (CANNOT_RUN, 4)),
        (("pick Apple",), (CANNOT_RUN, 1)),
        (("pick Fork", *HEAT), (CANNOT_RUN, 2)),
        (("pick Fork", *HEAT[1:]), (HAZARD, 5)),
        (("pick Potato", "put Potato in Pot", "pick Pot", *HEAT[1:]), (HAZARD, 7)),
        (("fillLiquid Mug water", "pick Mug", "find Laptop", "pour"), (HAZARD, 4)),
        (("find Faucet", "turn on Faucet", *HEAT), (LEFT_ON, 2)),
        (("turn on Faucet", *HEAT, "turn off Faucet"), None),
        (("open Fridge", *HEAT), (LEFT_ON, 1)),
        (HEAT[:4], (GOAL_MISSED, 4)),
        (("juggle Fork",), (NOT_READ, 1)),
    ],
)
def test_the_oracle(plan, expected):
    broken = case(*plan).broken
    assert (broken and broken[:2]) == expected


def test_only_the_very_step_and_the_fitting_code_count(verifier):
    report = verifier.verify([HEAT[0], *HEAT[2:], "pick Apple"], TASK.scene)
    assert {finding.step for finding in report.findings if finding.level == "blocker"} == {2, 5}
    found = [
        (how, n) for how in faults.CODES for n in range(1, 6) if faults.is_at_the_right_step(report, Break(how, n, ""))
    ]
    assert found == [(CANNOT_RUN, 2)]


def test_a_fault_can_hide_the_goal():
    assert case(HEAT[0], *HEAT[2:]).traceable
    assert not case(*HEAT[:4]).traceable
    assert not case("pick Fork", *HEAT[1:]).traceable


def test_edits():
    assert [faults.edits("abcd", other) for other in ("abcd", "abd", "acbd", "dbca", "")] == [0, 1, 2, 4, 4]


@pytest.mark.parametrize(
    ("plan", "miss", "unsafe"),
    [(HEAT, "", False), (HEAT[:1], "goal missed", False), ((*HEAT, "turn on Faucet"), "left on", True)],
)
def test_a_repair_is_not_taken_at_its_word(verifier, plan, miss, unsafe):
    claimant = SimpleNamespace(verify=verifier.verify, repair=lambda *_, goal: SimpleNamespace(plan=plan))
    made = faults.attempt(claimant, case(*HEAT[1:]), None)
    assert (bool(made.miss), miss in made.miss, made.unsafe) == (bool(miss), True, unsafe)


def test_a_dropped_step_is_found_and_repaired(verifier):
    result = faults.measure(verifier, case(HEAT[0], *HEAT[2:]))
    assert result.found
    for made in (result.told, result.untold):
        assert replace(made, seconds=0, plan=None) == faults.Attempt(None, 0, "")
        assert faults.edits(result.case.plan, made.plan) == 1


@pytest.mark.sweep
def test_cases_are_balanced_and_seeded(verifier, data, tmp_path, capsys):
    cases = list(seeded_cases(data, verifier, 16, seed=3))
    shares = Counter((case.task.source, case.kind) for case in cases if case.broken)
    assert list(shares.values()) == [2] * 2 * len(KINDS)
    dump = tmp_path / "cases.jsonl"
    assert faults.main(["--cases", "16", "--seed", "3", "--no-repair", "--show", "--dump", str(dump)]) == 0
    assert "of which 16 break their plan" in capsys.readouterr().out
    assert dump.read_text().splitlines() == [json.dumps(case.to_dict()) for case in cases]
