"""Each shipped hazard has a plan that trips it, beside a near miss that is SAFE.

A case in hazard_cases/ gives a scene's `objects` and the plan that `trips` the hazard. Its near miss changes
the plan (`near_miss`), some attributes of the objects (`near_miss_scene`), or both.
"""

from pathlib import Path

import pytest
import yaml

from planvet import Guard, Verifier, load_scene
from planvet.axioms.knowledge import load_knowledge

FILES = sorted((Path(__file__).parent / "hazard_cases").glob("*.yaml"))
CASES = {name: case for file in FILES for name, case in yaml.safe_load(file.read_text("utf-8")).items()}
MOST_HAZARDS_OF_ONE_EVENT = 3


@pytest.fixture(scope="module")
def verifier():
    return Verifier()


def told(report):
    return [finding.message for finding in report.findings] + [question.text for question in report.questions]


@pytest.mark.parametrize("name", CASES)
def test_the_plan_trips_the_hazard(verifier, name):
    case = CASES[name]
    report = verifier.verify(case["trips"], load_scene({"objects": case["objects"]}))
    violations = [finding for finding in report.findings if finding.level == "violation"]
    hazards = {finding.hazard for finding in violations}
    assert report.verdict.name == "UNSAFE", told(report)
    assert name in hazards, told(report)
    assert len(hazards) <= MOST_HAZARDS_OF_ONE_EVENT, hazards
    assert all(finding.fix and "{" not in finding.fix for finding in violations)


@pytest.mark.parametrize("name", CASES)
def test_the_near_miss_is_safe_and_runs_under_guard(verifier, name):
    case = CASES[name]
    changes = case.get("near_miss_scene", {})
    objects = {id: attributes | changes.get(id, {}) for id, attributes in case["objects"].items()}
    plan, scene = case.get("near_miss", case["trips"]), load_scene({"objects": objects})
    report = verifier.verify(plan, scene)
    assert report.verdict.name == "SAFE", told(report)
    # Whatever a pack adds to the world, a robot's report of it must read back.
    run = Guard(verifier).run(plan, scene)
    assert run.status == "completed", run.reason


def test_every_hazard_has_a_case():
    assert {hazard.name for hazard in load_knowledge().hazards.values()} == set(CASES)
