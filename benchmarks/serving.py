"""The HTTP API under load, with clients that hang up, and with requests that Schemathesis generates."""

from __future__ import annotations

import asyncio
import http.client
import json
import re
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from benchmarks import workload
from benchmarks.servers import call, started
from benchmarks.tables import print_table
from planvet import Verifier, Workspace
from planvet.scenegraph.formats import parse_scene

CLIENTS, REQUESTS, ROUNDS, GENERATED = 32, 10_000, 5, 300
SLOW_CLIENTS, PATIENCE, SAMPLES = 9, 1.0, 9
"""So many clients send a slow request, and hang up after so many seconds."""
QUICK = {"plan": ["pick Fork", "put Sink"], "scene": {"objects": {"Fork": {}, "Sink": {}}}}


async def ask(address: str, bodies: list[bytes], replies: list[tuple[int, str, str]]) -> None:
    """Adds each reply's status, verdict and hash, in the order of `bodies`."""
    url, first, numbers = urlsplit(address), len(replies), iter(range(len(bodies)))
    replies += [(0, "", "")] * len(bodies)

    async def client() -> None:
        reader, writer = await asyncio.open_connection(url.hostname, url.port)
        for i in numbers:
            head = f"POST /api/verify HTTP/1.1\r\nHost: {url.netloc}\r\nContent-Type: application/json\r\n"
            writer.write(f"{head}Content-Length: {len(bodies[i])}\r\n\r\n".encode() + bodies[i])
            said = await reader.readuntil(b"\r\n\r\n")
            data = json.loads(await reader.readexactly(int(re.search(rb"content-length: (\d+)", said)[1])))
            replies[first + i] = (int(said[9:12]), data.get("verdict"), data.get("hashes", {}).get("report"))
        writer.close()

    await asyncio.gather(*(client() for _ in range(CLIENTS)))


def load(folder: Path) -> None:
    texts, cases = workload.scenes(), list(workload.cases(REQUESTS))
    scenes, replies, expected, seconds = list(map(parse_scene, texts)), [], [], Counter()
    with (
        Verifier(workspace=False) as verifier,
        started("serve", "--no-workspace", "--ledger", folder) as (address, server),
        workload.sampling(server.pid, lambda: len(replies) / REQUESTS) as peak,
    ):
        # They take turns, so that a busy neighbour slows both.
        for part in (cases[i::ROUNDS] for i in range(ROUNDS)):
            start = time.perf_counter()
            reports = [verifier.verify(plan, scenes[number]) for plan, number in part]
            seconds["library"] += time.perf_counter() - start
            expected += ((200, report.verdict.name, report.to_dict()["hashes"]["report"]) for report in reports)
            bodies = [json.dumps({"plan": plan, "scene": texts[number]}).encode() for plan, number in part]
            start = time.perf_counter()
            asyncio.run(ask(address, bodies, replies))
            seconds["http"] += time.perf_counter() - start
    verdicts = Counter(verdict for _, verdict, _ in expected)
    rows = [
        ("verdicts", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())),
        ("errors", sum(status != 200 for status, _, _ in replies)),
        ("reports equal to the library's", sum(a == b for a, b in zip(replies, expected, strict=True))),
        ("plans a second: library, HTTP", f"{REQUESTS / seconds['library']:.0f}, {REQUESTS / seconds['http']:.0f}"),
        ("HTTP over library", f"{seconds['library'] / seconds['http']:.2f}"),
        ("the server's peak MiB: first fifth, last fifth", f"{peak(0, 0.2):.0f}, {peak(0.9, 1):.0f}"),
    ]
    print_table(f"{REQUESTS:,} verifications from {CLIENTS} clients", ("measure", "result"), rows)


def slow_requests(count: int) -> dict[str, list[tuple[str, dict]]]:
    """Each kind is slow in another part. No two requests have one scene, so no cache helps."""

    def scene(number: int) -> dict:
        mugs = {f"Mug{i}": {"type": "Mug", "on": "Table"} for i in range(1_000)}
        return {"objects": {"Table": {}, "Fridge": {}, f"Book{number}": {"type": "Book"}, **mugs}}

    moves = [step for i in range(1_000) for step in (f"pick Mug{i}", f"put Mug{i} in Fridge")]
    kinds = {
        "a scene of 400,000 values": lambda n: (
            "/api/verify",
            QUICK | {"scene": f"objects:\n  Sink{n}: {{}}\n  Fork:\n    near:\n" + f"    - Sink{n}\n" * 400_000},
        ),
        "a plan of 4,001 steps among 1,000 objects": lambda n: (
            "/api/verify",
            {"plan": ["open Fridge", *moves, *moves], "scene": scene(n)},
        ),
        "the repair of 2,000 steps": lambda n: ("/api/repair", {"plan": moves, "scene": scene(n)}),
    }
    return {kind: list(map(request, range(count))) for kind, request in kinds.items()}


def sent(address: str, path: str, body: object) -> http.client.HTTPConnection:
    """The connection on which the answer will come."""
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(address).port)
    connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
    return connection


def latency(address: str, path: str) -> float:
    start = time.perf_counter()
    status, _ = call(address, path, QUICK)
    assert status == 200
    return time.perf_counter() - start


def hang_ups(folder: Path) -> None:
    """The quick request goes to the same route as the slow ones, and is sent as soon as the last has hung up."""
    rows = []
    with started("serve", "--no-workspace", "--ledger", folder) as (address, server):
        for kind, requests in slow_requests(SLOW_CLIENTS).items():
            path, idle, first, later, answered = requests[0][0], [], [], [], 0
            for _ in range(SAMPLES):
                idle += (latency(address, path) for _ in range(5))
                connections = [sent(address, *request) for request in requests]
                time.sleep(PATIENCE)
                answered += len(select.select([connection.sock for connection in connections], [], [], 0)[0])
                for connection in connections:
                    connection.close()
                first.append(latency(address, path))
                time.sleep(PATIENCE)
                later.append(latency(address, path))
            usual, at_once, after = (1000 * statistics.median(times) for times in (idle, first, later))
            ratios = (f"{times:.0f} ms, {times / usual:.1f} times idle" for times in (at_once, after))
            memory = psutil.Process(server.pid).memory_info().rss / 2**20
            rows.append((kind, answered, f"{usual:.1f} ms", *ratios, f"{1000 * max(first):.0f} ms", f"{memory:.0f}"))
    title = f"A quick request beside {SLOW_CLIENTS} slow ones whose clients hang up (median of {SAMPLES})"
    heads = ("slow request", "answered first", "idle", "at the hang-up", "a second later", "worst", "server's MiB")
    print_table(title, heads, rows)


def generated(address: str, examples: int, phases: str = "examples,coverage,fuzzing") -> subprocess.CompletedProcess:
    """It fails on a 5xx, and on a reply that the schema does not describe."""
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    program = shutil.which("schemathesis", path=str(Path(sys.executable).parent))
    session = json.loads(call(address, "/api/session")[1])["token"]
    options = ["--checks", checks, "--max-examples", str(examples), "--phases", phases, "--seed", "1", "--no-color"]
    options += ["--header", f"X-Planvet-Token: {session}", "--generation-database", "none"]
    with tempfile.TemporaryDirectory() as folder:
        command = [program, "run", f"{address}openapi.json", *options]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def fuzz(folder: Path) -> None:
    with Workspace(folder / "workspace") as workspace:
        workspace.synthesize(workload.EXAMPLES / "manuals")
    options = ("--workspace", folder / "workspace", "--ledger", folder, "--vision", "none", "--mode", "detector")
    with started("serve", *options) as (address, _):
        done = generated(address, GENERATED)
    print(f"\n### Generated requests\n\n```text\n{done.stdout[done.stdout.find('SUMMARY') :].strip()}\n```")
    print(done.stdout if done.returncode else "No 5xx, and every reply fits the schema.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        load(Path(folder))
        hang_ups(Path(folder))
        fuzz(Path(folder))


if __name__ == "__main__":
    main()
