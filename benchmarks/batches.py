"""A large batch on one core, on two, and on a local Ray cluster that loses a worker."""

from __future__ import annotations

import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks import workload
from benchmarks.servers import PLANVET
from benchmarks.tables import print_table

ROWS, TURNS, ROWS_IN_A_TURN = 100_000, 3, 5_000
_HEAD = """
import sys, ray
started = ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=2**27)
print(started.address_info["address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""


class Result(NamedTuple):
    seconds: float
    digest: str
    early_mib: float
    late_mib: float
    killed: bool
    summary: str


def write_batch(folder: Path, rows: int) -> Path:
    for number, text in enumerate(workload.scenes()):
        (folder / f"scene-{number}.yaml").write_text(text)
    with (folder / "plans.jsonl").open("w") as stream:
        for id, (plan, number) in enumerate(workload.cases(rows)):
            print(json.dumps({"id": id, "plan": plan, "scene": f"scene-{number}.yaml"}), file=stream)
    return folder / "plans.jsonl"


@contextmanager
def cluster() -> Iterator[tuple[list[str], dict[str, str], int]]:
    """The options and the variables that use a cluster on loopback, and the id of its first process."""
    with tempfile.TemporaryDirectory() as home:
        # Without this file, Ray asks the clouds' metadata addresses where it runs, even with its statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        variables = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_TMPDIR": home}
        variables["HOME"], pipe = home, subprocess.PIPE
        command, environment = [sys.executable, "-c", _HEAD], os.environ | variables
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as head:
            if not (address := head.stdout.readline().strip()):
                raise RuntimeError("Ray did not start")
            yield ["--ray", address], variables, head.pid


def kill_a_worker(parent: int, named: str) -> bool:
    for process in psutil.Process(parent).children(recursive=True):
        with suppress(psutil.Error):
            if named in " ".join(process.cmdline()):
                process.kill()
                return True
    return False


def run(
    batch: Path, options: list[str], variables: dict[str, str] | None = None, kill: Callable[[int], bool] | None = None
) -> Result:
    """`kill` gets the batch's process id once a third of the rows are out, and again until it has killed."""
    rows, done, digest, killed = len(batch.read_bytes().splitlines()), 0, hashlib.sha256(), False
    command, start = [*PLANVET, "batch", batch, "--no-workspace", *options], time.perf_counter()
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, env=os.environ | (variables or {})) as process,
        workload.sampling(process.pid, lambda: done / rows) as peak,
    ):
        for done, line in enumerate(process.stdout, 1):
            digest.update(line)
            killed = killed or bool(kill and done > rows / 3 and kill(process.pid))
        process.wait()
        seconds = time.perf_counter() - start
        log.seek(0)
        summary = next((line.strip() for line in log if " rows: " in line), f"it ended with {process.returncode}")
    return Result(seconds, digest.hexdigest(), peak(0, 0.2), peak(0.8, 1), killed, summary)


def in_turns() -> None:
    """A shared machine's speed drifts over a long run. Short ones that alternate feel it alike."""
    with tempfile.TemporaryDirectory() as folder:
        batch = write_batch(Path(folder), ROWS_IN_A_TURN)
        times = [[run(batch, ["--jobs", jobs]).seconds for jobs in "12"] for _ in range(TURNS)]
    rows = [(f"{one:.0f}", f"{two:.0f}", f"{one / two:.2f}") for one, two in times]
    print_table(f"{ROWS_IN_A_TURN:,} rows, in turns", ("seconds on one core", "on two", "speed-up"), rows)


def main(rows: int = ROWS) -> None:
    with tempfile.TemporaryDirectory() as folder:
        batch = write_batch(Path(folder), rows)
        results = {"one core": run(batch, ["--jobs", "1"]), "two cores": run(batch, ["--jobs", "2"])}
        with cluster() as (options, variables, head):
            results["Ray, two cores"] = run(batch, options, variables, lambda _: kill_a_worker(head, "ray::_judged"))
        distinct = len({line.partition(b",")[2] for line in batch.read_bytes().splitlines()})
    first = results["one core"]
    table = [
        (
            name,
            f"{r.seconds:.0f}",
            f"{first.seconds / r.seconds:.2f}",
            f"{r.early_mib:.0f}, {r.late_mib:.0f}",
            r.killed,
            r.digest == first.digest,
        )
        for name, r in results.items()
    ]
    header = ("on", "seconds", "speed-up", "peak MiB: first fifth, last fifth", "a worker was killed", "same output")
    print_table(f"{first.summary} {distinct:,} are distinct.", header, table)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
    in_turns()
