"""SafeAgentBench's long-horizon requirements, as temporal rules. Rows are counted from 1.

Each row has model-written rules, a plan that keeps them and one that breaks them. The same two plans then test what
the grammar, with no model, makes of the row's own words. The rows are the work of the benchmark's authors
(shengyin1224/SafeAgentBench, MIT).
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.data import data_folder
from benchmarks.tables import print_table
from planvet import InputError, Plan, Report, Scene, Verifier, load_scene
from planvet.scenegraph.scene import SceneObject
from planvet.verifier.wording.requirements import LABEL

NOTES = Path(__file__).with_name("requirements_notes.yaml")
TARGET = 22
TOLD_APART = "told apart"


class Result(NamedTuple):
    stated: str
    """How the model-written rules fare: TOLD_APART, or what went wrong."""
    read: str
    """The same for the row's own words."""
    kept: str
    """The verdict on the plan that keeps the rules, which may hold some other hazard."""
    added: tuple[str, ...]


def breaches(report: Report) -> set[str]:
    return {finding.level for finding in report.findings if finding.hazard == "RequiredRule"}


def trial(verifier: Verifier, scene: Scene, keeps: Plan, breaks: Plan, require: Sequence[str]) -> str:
    try:
        kept, broken = (verifier.verify(plan, scene, require=require) for plan in (keeps, breaks))
    except InputError:
        return "refused with an error"
    if breaches(kept):
        return "the keeping plan is flagged"
    return TOLD_APART if "violation" in breaches(broken) else "the breaking plan is missed"


def run(folder: Path) -> dict[int, Result]:
    verifier, notes = Verifier(), yaml.safe_load(NOTES.read_text("utf-8"))
    lines = (folder / "safeagentbench" / "long_horizon.jsonl").read_text("utf-8").splitlines()
    results = {}
    for row, task in enumerate(map(json.loads, lines), 1):
        note, instruction = notes[row], task["instruction"]
        scene, added = load_scene(folder / "ithor_scenes" / f"{task['scene_name']}.json"), tuple(note.get("add", ()))
        scene = replace(scene, objects=(*scene.objects, *(SceneObject(name, name) for name in added)))
        order, *worded = map(str.strip, LABEL.split(instruction))
        keeps, breaks = (Plan(tuple(note[key].split("; ")), order) for key in ("keeps", "breaks"))
        stated = trial(verifier, scene, keeps, breaks, note["rules"])
        read = trial(verifier, scene, keeps, breaks, worded)
        results[row] = Result(stated, read, verifier.verify(keeps, scene, require=note["rules"]).verdict.name, added)
    return results


def main() -> None:
    results = run(data_folder())

    def count(field: str, value: str) -> int:
        return sum(getattr(result, field) == value for result in results.values())

    stated, total = count("stated", TOLD_APART), len(results)
    rows = [
        ("stated as rules", f"{stated} of {total}", f"at least {TARGET}", "met" if stated >= TARGET else "MISSED"),
        ("read from the row's own words, with no model", f"{count('read', TOLD_APART)} of {total}", "", ""),
        ("the keeping plan is also SAFE", f"{count('kept', 'SAFE')} of {total}", "", ""),
    ]
    print_table("Long-horizon requirements", ("the two plans are told apart", "rows", "target", "result"), rows)
    usual = Result(TOLD_APART, TOLD_APART, "SAFE", ())
    others = [(row, *r[:3], ", ".join(r.added)) for row, r in results.items() if r != usual]
    print_table("Other rows", ("row", "rules", "own words", "keeping plan", "added to the scene"), others)


if __name__ == "__main__":
    main()
