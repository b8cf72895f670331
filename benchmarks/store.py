"""Kills a process that is writing to a store, and races two reviewers' processes for the same candidates."""

import argparse
import itertools
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from benchmarks.tables import print_table
from planvet import Candidate, Conflict, InputError, Workspace
from planvet.axioms.shipped import TERMS
from planvet.axioms.store.records import NAMESPACE, Draft, Vetting
from planvet.axioms.store.store import Store
from planvet.ontology.owl import Axiom, Node

ROOT = Path(__file__).parent.parent
VETTED = Vetting("A made-up type.", "")
REVIEWERS = ("first", "second")


def term(name: str, parent: str = "Portable", replaces: tuple[int, ...] = ()) -> Draft:
    iri = NAMESPACE + name
    axioms = (Axiom("Declaration", (Node("Class", (iri,)),)), Axiom("SubClassOf", (iri, TERMS + parent)))
    return Draft(axioms, "import", "benchmark", grounds="made up", replaces=replaces)


def decide(store: Store, id: int, revision: int, action: str, by: str) -> Candidate:
    """The store's own write. The vetting that comes before it would leave a kill little chance of hitting one."""
    if action == "approve":
        return store.approve(id, VETTED, by=by, revision=revision, basis=store.in_force().basis)
    return store.reject(id, by=by, reason="a test", revision=revision)


def _say(*values: object) -> None:
    print(json.dumps(values), flush=True)


def write_forever(folder: str) -> None:
    """Each approval retires the one before it, so a transaction that was cut in two would show."""
    store = Store(folder)
    for count in itertools.count():
        id = store.add(term(f"Thing{count}", replaces=tuple(store.approved())), VETTED, by="writer")
        _say(id, 1, "pending")
        done = decide(store, id, 1, "reject" if count % 3 == 2 else "approve", "writer")
        _say(done.id, done.revision, done.status)


def review(folder: str, by: str) -> None:
    with Workspace(folder) as workspace:
        for line in sys.stdin:
            id, action = json.loads(line)
            try:
                if action == "vet":
                    _say(workspace.approve(id, by=by).status)
                else:
                    _say(decide(Store(folder), id, 1, action, by).status)
            except InputError as error:
                _say("conflict" if isinstance(error, Conflict) else "barred")


@contextmanager
def _process(*arguments: object) -> Iterator[subprocess.Popen[str]]:
    command = [sys.executable, "-m", "benchmarks.store", *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process


def kills(folder: Path, count: int, seed: int = 0) -> Counter[str]:
    store, chance = Store(folder, create=True), random.Random(seed)
    counts: Counter[str] = Counter()
    acknowledged: set[tuple[int, int, str]] = set()
    for _ in range(count):
        before = store.history()
        with _process("--write", folder) as writer:
            assert writer.stdout
            first = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.15))
            writer.kill()
            lines = [first, *writer.stdout]
        said = {tuple(json.loads(line)) for line in lines if line.endswith("\n")}
        acknowledged |= said
        counts["kills"] += writer.returncode == -9
        # The journal is there from a transaction's first write until its commit.
        counts["kills inside a transaction"] += Path(f"{store.file}-journal").exists()
        counts["acknowledged decisions"] += sum(status != "pending" for _, _, status in said)
        counts["histories not whole"] += not _is_whole(store, before)
        with closing(sqlite3.connect(store.file)) as db:
            counts["failed integrity checks"] += db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]
            lost = acknowledged.difference(db.execute("SELECT candidate, revision, status FROM history"))
        counts["acknowledged writes lost"] += len(lost)
        acknowledged -= lost
    return counts


def _is_whole(store: Store, before: Sequence[object]) -> bool:
    events = store.history()
    actions: dict[int, list[str]] = {}
    for event in events:
        actions.setdefault(event.candidate, []).append(event.action)
        if event.revision != len(actions[event.candidate]):
            return False
    total = Counter(event.action for event in events)
    is_paired = len(store.approved()) == total["approved"] - total["retired"] == min(total["approved"], 1)
    return is_paired and events[: len(before)] == list(before)


def races(folder: Path, count: int, vetted: int, seed: int = 0) -> Counter[str]:
    """Both decide one candidate; then both approve, through the real checks, two that contradict each other."""
    store, chance = Store(folder, create=True), random.Random(seed)
    counts: Counter[str] = Counter()
    with ExitStack() as stack:
        reviewers = [stack.enter_context(_process("--review", folder, name)) for name in REVIEWERS]

        def at_once(orders: Sequence[tuple[int, str]]) -> list[str]:
            for reviewer, order in chance.sample(list(zip(reviewers, orders, strict=True)), 2):
                print(json.dumps(order), file=reviewer.stdin, flush=True)
            return [json.loads(reviewer.stdout.readline())[0] for reviewer in reviewers if reviewer.stdout]

        for number in range(vetted):
            ids = [store.add(term(f"Clash{number}", p), VETTED, by="writer") for p in ("Portable", "Material")]
            replies = at_once([(id, "vet") for id in ids])
            counts["contradictory pairs"] += 1
            is_one = sorted(replies) == ["approved", "barred"] and len(store.approved().keys() & ids) == 1
            counts["pairs with exactly one approved"] += is_one
        winners = {}
        for number in range(count):
            id = store.add(term(f"Thing{number}"), VETTED, by="writer")
            replies = at_once([(id, chance.choice(["approve", "reject"])) for _ in REVIEWERS])
            counts["races"] += 1
            counts["races with one winner and one Conflict"] += replies.count("conflict") == 1
            winners[id] = [(reply, name) for reply, name in zip(replies, REVIEWERS, strict=True) if reply != "conflict"]
            counts.update(f"won by the {name} reviewer" for _, name in winners[id])
    recorded = {id: [(event.action, event.by) for event in store.history(id)[1:]] for id in winners}
    counts["decisions lost or overwritten"] += sum(recorded[id] != won for id, won in winners.items())
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--races", type=int, default=200)
    parser.add_argument("--pairs", type=int, default=10, help="contradictory pairs, which need Pellet")
    parser.add_argument("--write", help=argparse.SUPPRESS)
    parser.add_argument("--review", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.write:
        write_forever(arguments.write)
    if arguments.review:
        review(*arguments.review)
        return 0
    with tempfile.TemporaryDirectory() as folder:
        killed = kills(Path(folder, "kills"), arguments.kills)
        print_table("A writer killed with SIGKILL", ["measure", "count"], killed.items())
        raced = races(Path(folder, "races"), arguments.races, arguments.pairs)
        print_table("Two reviewers at once", ["measure", "count"], raced.items())
    faults = [killed[name] for name in ("acknowledged writes lost", "histories not whole", "failed integrity checks")]
    faults += [raced["races"] - raced["races with one winner and one Conflict"], raced["decisions lost or overwritten"]]
    return int(any(faults) or raced["contradictory pairs"] != raced["pairs with exactly one approved"])


if __name__ == "__main__":
    raise SystemExit(main())
