"""Plans, instructions and rules in the words of writers who had not seen the grammar. The batches are model-written.

Each item comes with what it means in planvet's own forms: a plan's steps, an instruction's goal, or for a rule a plan
that keeps it and one that breaks it. An item is read if planvet makes just that of it.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.tables import print_table
from planvet import InputError, Scene, Verifier, load_scene
from planvet.axioms import terms
from planvet.verifier.plans.plan import Plan
from planvet.verifier.reports import is_approved

BATCHES = Path(__file__).with_name("fresh_wording")
READ, REFUSED, OTHERWISE, APPROVED = "read", "refused", "read otherwise", "misread into an approval"
TARGETS = {"plans": 85, "instructions": 70, "rules": 85}
_TELLING = ("Open", "On", "Dirty", "Sliced", "Broken", "Cooked", "Locked", "Unplugged", "holdsLiquid", "within")


def steps(text: str) -> list[str]:
    return [step.strip() for step in text.split(";")]


def end_state(verifier: Verifier, plan: tuple[str, ...], scene: Scene) -> set[Any]:
    """Of the objects that the scene lists."""
    world = verifier.checker.start(scene).run(Plan(plan), None, (), ()).world
    listed = {world.population.by_id[thing.id].iri for thing in scene.objects}
    facts = (pair for name in _TELLING for pair in world.tables.facts(terms.TERMS + name))
    return {fact for fact, holds in facts if fact[1] in listed and world.conditions.holds(holds, {})}


def plan_result(verifier: Verifier, scene: Scene, item: dict[str, Any]) -> tuple[str, str]:
    report, meant = verifier.verify(item["lines"], scene), verifier.verify(steps(item["means"]), scene)
    said = "; ".join(report.steps)
    blockers = [f for f in report.findings if f.level == "blocker"]
    if blockers and (report.verdict != meant.verdict or blockers[0].code != "B1"):
        return REFUSED, f"{report.steps[(blockers[0].step or 1) - 1]} -> {blockers[0].message}"
    differs = end_state(verifier, report.steps, scene) ^ end_state(verifier, meant.steps, scene)
    if report.verdict == meant.verdict and not differs:
        return READ, said
    return APPROVED if is_approved(report) else OTHERWISE, f"{said} ({report.verdict.name})"


def instruction_result(verifier: Verifier, scene: Scene, item: dict[str, Any]) -> tuple[str, str]:
    outcome = verifier.plan(item["words"], scene)
    if not outcome.plan:
        return REFUSED, f"{outcome.understood.task} {outcome.reason}"
    reaches = is_approved(verifier.verify(outcome.plan, scene, goal=item["goal"]))
    return READ if reaches else APPROVED, "; ".join(outcome.plan)


def rule_result(verifier: Verifier, scene: Scene, item: dict[str, Any]) -> tuple[str, str]:
    rule = verifier.formalise(item["words"], scene)
    kept, broken = (is_approved(verifier.verify(steps(item[key]), scene, require=rule)) for key in ("keeps", "breaks"))
    return APPROVED if broken else READ if kept else OTHERWISE, "; ".join(rule.rules)


def results(file: Path, kind: str, rows: list[int]) -> Iterator[tuple[int, dict[str, Any], str, str]]:
    batch, verifier = yaml.safe_load(file.read_text("utf-8")), Verifier()
    scenes = {name: load_scene(scene) for name, scene in batch["scenes"].items()}
    judge = {"plans": plan_result, "instructions": instruction_result, "rules": rule_result}[kind]
    for row, item in enumerate(batch[kind], 1):
        if row in rows or not rows:
            try:
                yield row, item, *judge(verifier, scenes[item["scene"]], item)
            except InputError as error:
                yield row, item, REFUSED, error.problem


def _number(batch: Path) -> int:
    return int(batch.stem.removeprefix("batch-"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=Path, default=max(BATCHES.glob("*.yaml"), key=_number))
    parser.add_argument("--kinds", nargs="+", choices=list(TARGETS), default=list(TARGETS))
    parser.add_argument("--rows", nargs="+", type=int, default=[])
    parser.add_argument("--show", action="store_true", help="list what was not read")
    arguments, table = parser.parse_args(), []
    for kind in arguments.kinds:
        counts: Counter[str] = Counter()
        for row, item, result, detail in results(arguments.batch, kind, arguments.rows):
            counts[result] += 1
            if arguments.show and result != READ:
                print(f"{kind} {row}, {result}: {item.get('words') or item['lines']}\n    {detail}", flush=True)
        table.append((kind, *(counts[name] for name in (READ, REFUSED, OTHERWISE, APPROVED)), f"{TARGETS[kind]}%"))
    print_table(arguments.batch.stem, ("", READ, REFUSED, OTHERWISE, APPROVED, "target"), table)


if __name__ == "__main__":
    main()
