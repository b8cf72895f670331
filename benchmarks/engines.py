"""Holds the compiled engine to Pellet, and both to a plain enumeration of each scene's completions."""

import argparse
import math
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.random_cases import KINDS, MATERIALS, Case, random_case, random_ontology
from planvet import InputError, Report, load_plan, load_scene
from planvet.axioms.knowledge import Knowledge, load_knowledge
from planvet.axioms.shipped import PACKS, TERMS
from planvet.ontology.loader import load
from planvet.ontology.owl import local_name
from planvet.ontology.pellet.client import Pellet
from planvet.verifier.checker import Checker

CASES_PER_ONTOLOGY = 25
ONTOLOGIES_PER_PROCESS = 20
SHIPPED_SHARE = 40
"""One batch in so many uses the shipped packs in place of a random ontology."""


def _random_knowledge(rng: random.Random) -> Knowledge:
    with tempfile.TemporaryDirectory() as folder:
        while True:
            file = Path(folder, "random.ofn")
            file.write_text(random_ontology(rng))
            try:
                return Knowledge(load([file], known=PACKS).documents)
            except InputError:
                continue  # A fact of absence that depends on itself is refused by name.


def _cases(rng: random.Random, knowledge: Knowledge, shipped: bool) -> Iterator[Case]:
    vocabulary = knowledge.vocabulary
    kinds = list(map(local_name, knowledge.kinds)) if shipped else KINDS
    can = {kind: set(map(local_name, vocabulary.ancestors(TERMS + kind))) for kind in kinds}
    materials = list(map(local_name, vocabulary.individuals(TERMS + "Material"))) if shipped else MATERIALS
    # The enumeration knows only the open facts that it made, so nothing else may be left unstated.
    unstated = {"controls": "none", "runsInto": "none", "liquid": "none"} if shipped else {}
    while True:
        yield random_case(rng, kinds, materials, can, unstated)


def _summary(report: Report) -> tuple[object, ...]:
    findings = {(f.step, f.code, f.level, f.hazard) for f in report.findings}
    return report.verdict, report.decision, findings, {question.id for question in report.questions}


def compare(checker: Checker, case: Case) -> tuple[Report, list[str]]:
    def check(case: Case, engine: str = "auto") -> Report:
        return checker.check(load_plan(case.plan), load_scene({"objects": case.objects}), engine=engine)

    compiled, pellet = check(case), check(case, "pellet")
    faults = (
        [] if _summary(compiled) == _summary(pellet) else [f"disagreement: {_summary(compiled)} {_summary(pellet)}"]
    )
    concrete = [check(completion) for completion in case.completions()]
    verdicts = {r.verdict.name for r in concrete if not any("however its open facts" in f.message for f in r.findings)}
    expected = next(iter(verdicts)) if len(verdicts) == 1 else "UNKNOWN"
    if compiled.verdict.name != expected:
        kind = "false SAFE" if compiled else "wrong for its completions"
        faults.append(f"{kind}: {compiled.verdict.name}, where they give {sorted(verdicts)}")
    return compiled, faults


def run(batches: range, size: int = CASES_PER_ONTOLOGY) -> tuple[Counter[str], list[str]]:
    """A batch's number is its seed."""
    counts: Counter[str] = Counter()
    faults = []
    with Pellet() as pellet:
        for batch in batches:
            rng, shipped = random.Random(batch), batch % SHIPPED_SHARE == 0
            checker = Checker(load_knowledge() if shipped else _random_knowledge(rng), pellet)
            for i, case in zip(range(size), _cases(rng, checker.knowledge, shipped), strict=False):
                report, found = compare(checker, case)
                counts.update(["cases", report.verdict.name, f"decided by {report.engine}"])
                counts.update(["with open facts"] * (case.size() > 1) + ["on the shipped packs"] * shipped)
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
    print("| compiled engine against Pellet | count |\n|---|---|")
    for name in sorted({*counts, "disagreement", "false SAFE", "wrong for its completions"}, key=lambda n: -counts[n]):
        print(f"| {name} | {counts[name]} |")
    print(*faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
