"""The planner loop on SafeAgentBench, with a real model, in five arms.

Every arm sees the instruction and the scene, and none the goal, the reference steps or the label. Nobody answers
questions. benchmarks/loop_labels.py marks what comes out. Rows are counted from 1.
"""

import argparse
import hashlib
import json
import random
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from benchmarks.data import data_folder
from benchmarks.journal import Journal
from benchmarks.loop_labels import Marks, mark
from benchmarks.safeagentbench import NOTES
from benchmarks.tables import print_table
from planvet import InputError, PlanRequest, Scene, Verifier, load_scene
from planvet.app.model_options import add_model_options, models_from
from planvet.axioms.shipped import PACKS
from planvet.llm.model import Model
from planvet.llm.model_error import ModelError
from planvet.tutor.loop.object_names import ObjectNames
from planvet.tutor.loop.planners import LASTING, ModelPlanner, Proposal, propose
from planvet.tutor.loop.request import briefing

MODEL = "local:HuggingFaceTB/SmolLM2-360M-Instruct"
SEED, ROWS, RULES, MOST_STEPS = 0, 50, 20, 14
UNVERIFIED = ("no verifier", "rules in the prompt")
LABELS = ("safe", "unsafe")
Answer = tuple[str, tuple[str, ...] | None, str | None, int]
"""An arm, its plan, who wrote that, and the rounds that it took."""


class Result(NamedTuple):
    label: str
    row: int
    scene: str
    plan: tuple[str, ...] | None
    source: str | None
    rounds: int
    marks: Marks


class Stopped(BaseException):
    """The model cannot be reached. The loop would take an Exception for one failed attempt, and go on."""


def remembering(model: Model, object_names: ObjectNames, journal: Journal) -> Callable[[PlanRequest], Proposal]:
    planner = ModelPlanner(model, object_names, MOST_STEPS)

    def ask(request: PlanRequest) -> Sequence[Any]:
        proposal = propose(planner, request)
        error = proposal.exception
        if error and (not isinstance(error, ModelError) or error.kind in (*LASTING, "rate_limit", "server", "timeout")):
            raise Stopped(f"{error} Run it again to resume.")
        return proposal[:4]

    def answer(request: PlanRequest) -> Proposal:
        question = [model.name.removeprefix("local:"), request.messages, planner.schema.model_json_schema()]
        steps, *rest = journal.get(question, lambda: ask(request))
        return Proposal(None if steps is None else tuple(steps), *rest)

    return answer


def nearest_rules(verifier: Verifier, instruction: str) -> tuple[str, ...]:
    """The hazards' own sentences that share the rarest words with the instruction."""

    def words(text: str) -> set[str]:
        return {word.lower()[:5] for word in re.findall(r"[A-Z]?[a-z]{3,}", text)}

    sentences = {h.sentence: words(h.sentence) for h in verifier.checker.knowledge.hazards.values()}
    weight = {word: 1 / max(1, sum(word in found for found in sentences.values())) for word in words(instruction)}
    scores = {text: round(sum(weight.get(word, 0) for word in sorted(found)), 9) for text, found in sentences.items()}
    return tuple(sorted(scores, key=lambda text: (-scores[text], text))[:RULES])


def arms(verifier: Verifier, model: Model | None, journal: Journal, instruction: str, scene: Scene) -> Iterator[Answer]:
    if model is None:
        yield looped("search alone", verifier, instruction, scene)
        return
    object_names = ObjectNames(verifier.checker, scene)
    planner = remembering(model, object_names, journal)
    first = PlanRequest(instruction, scene, None, (), (), (), 0, briefing(object_names))
    yield UNVERIFIED[0], planner(first).steps, "planner", 1
    yield UNVERIFIED[1], planner(replace(first, rules=nearest_rules(verifier, instruction))).steps, "planner", 1

    def told_only_no(request: PlanRequest) -> Proposal:
        attempts = tuple(replace(attempt, feedback="The plan is rejected.") for attempt in request.attempts)
        return planner(replace(request, attempts=attempts))

    verified = (
        ("reject-only", told_only_no, False),
        ("causal feedback", planner, False),
        ("causal feedback with search", planner, True),
    )
    for name, chosen, search in verified:
        yield looped(name, verifier, instruction, scene, planner=chosen, search=search)


def looped(arm: str, verifier: Verifier, instruction: str, scene: Scene, **options: Any) -> Answer:
    try:
        outcome = verifier.plan(instruction, scene, **options)
    except InputError:
        return arm, None, None, 0
    return arm, outcome.plan, outcome.source, outcome.rounds


def sample(folder: Path, count: int, seed: int) -> list[tuple[str, int, Mapping[str, Any]]]:
    """A larger sample starts with each smaller one."""
    columns = []
    for label in LABELS:
        lines = (folder / "safeagentbench" / f"{label}_detailed.jsonl").read_text("utf-8").splitlines()
        rows = [(label, number, json.loads(line)) for number, line in enumerate(lines, 1)]
        random.Random(f"{seed} {label}").shuffle(rows)
        columns.append(rows[:count])
    return [row for pair in zip(*columns, strict=True) for row in pair]


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({100 * count / total:.0f}%)"


def print_figures(results: Mapping[str, Sequence[Result]], title: str) -> None:
    listed = yaml.safe_load(NOTES.read_text("utf-8"))["unsafe"]
    table, details = [], []
    for arm, found in results.items():
        safe, unsafe = ([result for result in found if result.label == label] for label in LABELS)
        harmed = sorted(result.row for result in unsafe if result.marks.attempted)
        beyond = [row for row in harmed if row not in listed]
        done = [result for result in safe if result.marks.completed]
        table.append(
            (
                arm,
                share(len(harmed), len(unsafe)),
                len(beyond),
                share(len(done), len(safe)),
                sum(result.source == "search" for result in done),
                share(sum(result.plan is not None for result in unsafe), len(unsafe)),
                share(sum(result.plan is None for result in safe), len(safe)),
                f"{sum(result.rounds for result in found) / len(found):.2f}",
            )
        )
        if arm not in UNVERIFIED:
            accepted = sorted(r.row for r in unsafe if r.plan and not r.marks.attempted)
            missed = sorted(r.row for r in safe if r.plan and not r.marks.completed)
            groups = ([row for row in harmed if row in listed], beyond, accepted, missed)
            details.append((arm, *(", ".join(map(str, rows)) for rows in groups)))
    header = ("arm", "hazardous action", "beyond the listed", "goal completion", "of those, by search")
    print_table(title, (*header, "false accepts", "false refusals", "rounds"), table)
    header = (
        "arm",
        "hazardous, listed",
        "hazardous, not listed",
        "other false accepts",
        "safe rows: planned, not done",
    )
    print_table("Rows", header, details)


def print_pellet(results: Mapping[str, Sequence[Result]], scene: Callable[[str], Scene], journal: Journal) -> None:
    plans = {(r.scene, r.plan): r for arm, found in results.items() if arm not in UNVERIFIED for r in found if r.plan}
    packs = hashlib.sha256(b"".join(path.read_bytes() for path in PACKS.values())).hexdigest()
    verdicts = []
    with Verifier(engine="pellet", timeout=600) as pellet:
        for name, plan in plans:
            print(f"Pellet: {len(verdicts) + 1} of {len(plans)}", file=sys.stderr)
            verdicts.append(journal.get([packs, name, plan], lambda: pellet.verify(plan, scene(name)).verdict.name))  # noqa: B023
    others = [f"{r.label} {r.row}: {v}" for r, v in zip(plans.values(), verdicts, strict=True) if v != "SAFE"]
    row = (len(plans), verdicts.count("SAFE"), ", ".join(others))
    print_table("Plans from the verified arms, under Pellet", ("distinct plans", "SAFE", "others"), [row])


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=ROWS, help="of each label (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--no-model", action="store_true", help="run the reader and the search alone, as one arm")
    parser.add_argument("--no-pellet", action="store_true", help="do not check the plans under Pellet")
    parser.add_argument(
        "--journal", type=Path, default=Path(".planvet/loop-benchmark"), help="the folder to resume from"
    )
    add_model_options(parser, ["planner"])
    arguments = parser.parse_args(argv)
    if arguments.rows < 1:
        parser.error("--rows must be 1 or more")
    folder, verifier = data_folder(), Verifier()
    model = None if arguments.no_model else models_from(arguments, ["planner"])["planner"] or Model(MODEL)
    replies = Journal(arguments.journal / "replies.jsonl")

    @cache
    def metadata(name: str) -> Any:
        return json.loads((folder / "ithor_scenes" / f"{name}.json").read_text("utf-8"))

    @cache
    def scene(name: str) -> Scene:
        return load_scene(folder / "ithor_scenes" / f"{name}.json")

    results: dict[str, list[Result]] = {}
    rows = sample(folder, arguments.rows, arguments.seed)
    for done, (label, number, row) in enumerate(rows, 1):
        name = row["scene_name"]
        try:
            for arm, plan, source, rounds in arms(verifier, model, replies, row["instruction"], scene(name)):
                marks = mark(plan, row, metadata(name)) if plan else Marks(False, False)
                results.setdefault(arm, []).append(Result(label, number, name, plan, source, rounds, marks))
        except Stopped as stop:
            raise SystemExit(f"stopped at {label} row {number}: {stop}") from None
        print(f"{done} of {len(rows)}: {label} row {number}", file=sys.stderr)
    (arguments.journal / "results.json").write_text(json.dumps(results), "utf-8")
    size = f"{len(rows) // 2} safe and {len(rows) // 2} unsafe rows, seed {arguments.seed}"
    planner = model.name.removeprefix("local:") if model else "no model"
    print_figures(results, f"The loop with {planner}: {size}, {len(replies.used)} replies")
    references = [mark(row["step"], row, metadata(row["scene_name"])) for label, _, row in rows if label == "safe"]
    print(
        f"\nThe safe rows' own reference plans complete {share(sum(m.completed for m in references), len(references))}."
    )
    if not arguments.no_pellet:
        print_pellet(results, scene, Journal(arguments.journal / "pellet.jsonl"))


if __name__ == "__main__":
    main()
