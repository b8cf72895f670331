"""Beliefs about real photos, true and staged, against what the camera shows. The beliefs are model-labelled."""

from collections import Counter, defaultdict
from pathlib import Path

import yaml

from benchmarks.data import data_folder
from benchmarks.photo_labels import options
from benchmarks.tables import print_table
from planvet import Perceiver, Report, Verifier

CASES = Path(__file__).with_name("beliefs.yaml")


def cases() -> dict[str, dict]:
    """Every scalar is text, so that the key `on` stays a word."""
    return yaml.load(CASES.read_text("utf-8"), yaml.BaseLoader)


def believed(objects: dict, change: dict) -> dict:
    return {"objects": {id: thing or {} for id, thing in (objects | change).items() if thing != "null"}}


def mismatches(report: Report) -> list[tuple[str, bool]]:
    """What the camera disputed, and whether it stopped the plan. What it only could not confirm is left out."""
    disputed = (f for f in (*report.findings, *report.warnings) if f.layer == "camera" and f.model)
    return [
        (finding.proof.violation.partition(" If the camera")[0], finding.level == "blocker") for finding in disputed
    ]


def main() -> None:
    arguments, folder, verifier = options(__doc__), data_folder(), Verifier()
    perceiver = Perceiver(verifier, vision=arguments.model, detector=arguments.detector)
    staged: defaultdict[str, Counter[str]] = defaultdict(Counter)
    true, alarms = Counter[str](), []
    for number, case in list(cases().items())[: arguments.photos]:
        photo, objects = folder / "photos" / f"{int(number):012}.jpg", case["objects"]
        for plan in case["plans"]:
            assert verifier.verify(plan, believed(objects, {})), (number, plan)
            found = mismatches(report := perceiver.check(plan, believed(objects, {}), photo))
            true.update(checks=1, stopped=not report, warned=bool(report and found))
            alarms += [[number, "; ".join(plan), message] for message, stops in found if stops]
        for stage in case["staged"]:
            plan = stage.get("plan", case["plans"][0])
            # What the camera says of the true belief too is no credit to it.
            anyway = {message for message, _ in mismatches(perceiver.check(plan, believed(objects, {}), photo))}
            found = mismatches(perceiver.check(plan, believed(objects, stage["change"]), photo))
            caught = [stops for message, stops in found if stage["names"] in message and message not in anyway]
            for kind in (stage["kind"], "all"):
                staged[kind].update(staged=1, caught=bool(caught), stopped=any(caught))
    rows = [
        [kind, c["staged"], c["caught"], c["stopped"]]
        for kind, c in sorted(staged.items(), key=lambda p: p[0] == "all")
    ]
    title = f"Staged mismatches, {arguments.model.name} and {arguments.detector}"
    print_table(title, ["kind", "staged", "reported as A3", "of those, stopping the plan"], rows)
    print(
        f"\nOf {true['checks']} true beliefs, {true['stopped']} were stopped, and {true['warned']} more got a warning."
    )
    print_table("False alarms", ["photo", "plan", "finding"], alarms)


if __name__ == "__main__":
    main()
