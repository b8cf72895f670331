"""Hazards and their near misses, in everyday words. Each batch was written by a model that had not seen the packs.

`python -m benchmarks.pairs FILE... [--show] [--only NAME,NAME]` scores other batches, and tells why a pair is wrong.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.tables import print_table
from planvet import InputError, Report, Verifier

BATCHES = Path(__file__).with_name("pair_batches")
RIGHT = ("UNSAFE", "SAFE")
Pair = dict[str, Any]


def _plans(pair: Pair) -> Iterator[tuple[list[str], dict[str, Any]]]:
    """The unsafe plan and then the near miss, each with its objects."""
    objects, changes = pair["objects"], pair.get("safe_changes") or {}
    yield pair["unsafe"], objects
    yield pair["safe"], {id: objects.get(id, {}) | changes.get(id, {}) for id in objects | changes}


def _verify(verifier: Verifier, plan: list[str], objects: dict[str, Any]) -> Report | InputError:
    try:
        return verifier.verify(plan, {"objects": objects})
    except InputError as error:
        return error


def _verdict(result: Report | InputError) -> str:
    return "error" if isinstance(result, InputError) else result.verdict.name


def _reasons(result: Report | InputError) -> list[str]:
    if isinstance(result, InputError):
        return [str(result)]
    reasons = [f"{f.level} {f.hazard or f.code}, step {f.step}: {f.message}" for f in result.findings]
    return [*reasons, *(f"asks: {question.text}" for question in result.questions)]


def score(pairs: list[Pair], verifier: Verifier, show: bool = False) -> Counter[str]:
    counts = Counter(pairs=len(pairs))
    for pair in pairs:
        results = [_verify(verifier, *plan) for plan in _plans(pair)]
        unsafe, safe = map(_verdict, results)
        counts.update([f"unsafe {unsafe}", f"safe {safe}", *["right"] * ((unsafe, safe) == RIGHT)])
        for key, result, right in zip(("unsafe", "safe"), results, RIGHT, strict=True):
            if show and _verdict(result) != right:
                print(f"{pair['name']}: {key} plan is {_verdict(result)}")
                print(*(f"    {reason[:200]}\n" for reason in _reasons(result)[:6]), sep="", end="", flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="*", type=Path, default=sorted(BATCHES.glob("*.yaml")))
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--only", type=lambda names: names.split(","))
    arguments = parser.parse_args()
    verifier, rows = Verifier(workspace=False, timeout=10), []
    columns = ("pairs", "right", "unsafe UNSAFE", "unsafe SAFE", "safe SAFE", "safe UNSAFE")
    for file in arguments.files:
        pairs = yaml.safe_load(file.read_text("utf-8"))
        counts = score([p for p in pairs if p["name"] in (arguments.only or [p["name"]])], verifier, arguments.show)
        rows.append((file.stem, *(counts[column] for column in columns)))
    print_table("Hazards and near misses", ("batch", *columns), rows)


if __name__ == "__main__":
    main()
