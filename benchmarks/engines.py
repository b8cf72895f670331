"""Holds the compiled engine to Pellet, and both to a plain enumeration of each scene's completions."""

import argparse
import math
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.random_cases import KINDS, MATERIALS, Case, random_case, random_ontology, written
from benchmarks.random_hazards import PARTS, excerpt, world_axioms
from benchmarks.random_world import FEATURES, WorldMaker, features
from benchmarks.tables import print_table
from planvet import InputError, Plan, Report, Scene, load_plan, load_scene
from planvet.axioms.knowledge import Knowledge, load_knowledge
from planvet.axioms.shipped import PACKS, TERMS
from planvet.base import Deadline, OutOfTime
from planvet.ontology.loader import load
from planvet.ontology.owl import local_name
from planvet.ontology.pellet.client import Pellet
from planvet.verifier.checker import BOUNDS, Checker

CASES_PER_ONTOLOGY = 25
ONTOLOGIES_PER_PROCESS = 20
SHIPPED_SHARE = 40
"""One batch in so many uses the shipped packs in place of a random ontology."""
WORLDS = [("time", "space"), (), ("time",), ("amounts",), ("space",), ("time",), ("amounts",), ()]
"""The parts of the world that the batches use in turn."""
DRAWS = 8
"""Of values for a case's open amounts."""
OPEN_SHARE = 8
"""An open amount takes Pellet hundreds of questions. Of the cases with a world, it gets one in so many as it is."""
PATIENCE = 8
"""Seconds, on a random ontology. A few cases would take Pellet many minutes."""
FAULTS = ("disagreement", "false SAFE", "wrong for its completions", "missed under bounds")


def _random_knowledge(rng: random.Random, parts: Sequence[str]) -> Knowledge:
    with tempfile.TemporaryDirectory() as folder:
        while True:
            file = Path(folder, "random.ofn")
            file.write_text(random_ontology(rng, [p for part in parts for p in PARTS[part]], world_axioms(rng, parts)))
            try:
                return Knowledge(excerpt(load([file], known=PACKS).documents, parts))
            except InputError as error:
                if "itself" not in error.problem:  # A fact of absence that depends on itself is refused by name.
                    raise


def _cases(rng: random.Random, knowledge: Knowledge, shipped: bool, parts: Sequence[str]) -> Iterator[Case]:
    vocabulary = knowledge.vocabulary
    kinds = list(map(local_name, knowledge.kinds)) if shipped else KINDS
    can = {kind: set(map(local_name, vocabulary.ancestors(TERMS + kind))) for kind in kinds}
    materials = list(map(local_name, vocabulary.individuals(TERMS + "Material"))) if shipped else MATERIALS
    # The enumeration knows only the open facts that it made, so nothing else may be left unstated.
    unstated = {"controls": "none", "runsInto": "none", "liquid": "none"} if shipped else {}
    share = 1 if len(parts) < 2 else 0.15 if shipped else 0.4  # Each part makes Pellet slower.
    while True:
        maker = WorldMaker(rng, random_case(rng, kinds, materials, can, unstated), can)
        if "amounts" in parts and not shipped:
            maker.state_volumes()
        yield maker.add([part for part in parts if share == 1 or rng.random() < share])


def _summary(report: Report) -> tuple[object, ...]:
    findings = {(f.step, f.code, f.level, f.hazard) for f in report.findings}
    return report.verdict, report.decision, findings, {question.id for question in report.questions}


def compare(checker: Checker, case: Case, whole: bool = True, patience: float = math.inf) -> tuple[Report, list[str]]:
    """Unless `whole`, the two engines are compared on one drawn completion. Raises OutOfTime if Pellet is too slow."""

    def check(case: Case, engine: str = "auto") -> Report:
        return checker.check(load_plan(case.plan), load_scene({"objects": written(case.objects)}), engine=engine)

    compiled, drawn = check(case), list(case.draws(random.Random(repr(case)), DRAWS))
    ours = compiled if whole else check(drawn[-1])
    with Deadline(patience) as deadline:
        pellet = check(case if whole else drawn[-1], "pellet")
        deadline.check()
    faults = [] if _summary(ours) == _summary(pellet) else [f"disagreement: {_summary(ours)} {_summary(pellet)}"]
    if missed := missed_under_bounds(checker, load_plan(case.plan), load_scene({"objects": written(case.objects)})):
        faults.append(f"missed under bounds: {missed}")
    if case.has_spans and compiled.verdict.name == "UNKNOWN":
        return compiled, faults  # No draws can show that all values agree.
    concrete = map(check, drawn if case.has_spans else case.completions())
    verdicts = {r.verdict.name for r in concrete if not any("however its open facts" in f.message for f in r.findings)}
    expected = next(iter(verdicts)) if len(verdicts) == 1 else "UNKNOWN"
    if compiled.verdict.name != expected:
        kind = "false SAFE" if compiled else "wrong for its completions"
        faults.append(f"{kind}: {compiled.verdict.name}, where they give {sorted(verdicts)}")
    return compiled, faults


def missed_under_bounds(checker: Checker, plan: Plan, scene: Scene) -> list[str]:
    """The hazards of some completion that the run with three values does not call possible."""
    exact, bounded = checker.start(scene).run(plan, None, checker.rules, ()), checker.start(scene, BOUNDS)
    bounded.stepper.readings = dict(exact.stepper.readings)
    bounded.run(plan, None, checker.rules, ())
    missed = exact.log.topics - bounded.log.topics if bounded.finished else set()
    return sorted(topic.name for topic in missed if topic.kind == "hazard")


def run(batches: Sequence[int], size: int = CASES_PER_ONTOLOGY) -> tuple[Counter[str], list[str]]:
    """A batch's number is its seed."""
    counts: Counter[str] = Counter()
    faults = []
    with Pellet(timeout=600) as pellet:
        for batch in batches:
            rng, shipped = random.Random(batch), batch % SHIPPED_SHARE == 0
            parts = tuple(PARTS) if shipped else WORLDS[batch % len(WORLDS)]
            checker = Checker(load_knowledge() if shipped else _random_knowledge(rng, parts), pellet)
            for i, case in zip(range(size), _cases(rng, checker.knowledge, shipped, parts), strict=False):
                whole = not parts or (i % OPEN_SHARE == 1 and not shipped and case.size() <= 2)
                try:
                    report, found = compare(checker, case, whole, PATIENCE * (20 if shipped else 1))
                except OutOfTime:
                    counts.update(["left out, since Pellet took too long"])
                    continue
                counts.update(["cases", report.verdict.name, f"decided by {report.engine}"])
                is_open, drawn = case.size() > 1 or case.has_spans, case.has_spans and report.verdict.name != "UNKNOWN"
                counts.update(["with open facts"] * is_open + ["on the shipped packs"] * shipped)
                counts.update(["with open facts on Pellet too"] * (is_open and whole))
                counts.update([f"{report.verdict.name} and held to drawn amounts"] * drawn)
                for name, tripped in features(f"{case.plan} {case.objects}", report):
                    counts.update([name, *[f"{name} tripped"] * tripped])
                counts.update(fault.partition(":")[0] for fault in found)
                faults += [f"batch {batch}, case {i}, {fault}\n  {case}" for fault in found]
    return counts, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first batch")
    parser.add_argument("--jobs", type=int, default=min(os.cpu_count() or 1, 8))
    arguments = parser.parse_args()
    batches = range(arguments.first, arguments.first + math.ceil(arguments.cases / CASES_PER_ONTOLOGY))
    chunks = [batches[i : i + ONTOLOGIES_PER_PROCESS] for i in range(0, len(batches), ONTOLOGIES_PER_PROCESS)]
    counts: Counter[str] = Counter()
    faults: list[str] = []
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for more, found in pool.map(run, chunks):
            counts += more
            faults += found
            print(f"{counts['cases']} cases, {len(faults)} faults", *found, sep="\n", file=sys.stderr)
    used = [(name, counts.pop(name, 0), counts.pop(f"{name} tripped", 0)) for name in FEATURES]
    rows = [(name, counts[name]) for name in sorted({*counts, *FAULTS}, key=lambda name: (-counts[name], name))]
    print_table("The compiled engine against Pellet", ["", "count"], rows)
    print_table("What the cases use", ["", "cases", "with a hazard through it"], used)
    print(*faults, sep="\n")
    return bool(faults) or (len(batches) >= SHIPPED_SHARE and not all(tripped for _, _, tripped in used))


if __name__ == "__main__":
    raise SystemExit(main())
