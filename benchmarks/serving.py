"""The HTTP API under load, beside the library; and requests that Schemathesis generates from its schema."""

from __future__ import annotations

import asyncio
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks import workload
from benchmarks.servers import call, started
from benchmarks.tables import print_table
from planvet import Verifier, Workspace
from planvet.scenegraph.formats import parse_scene

CLIENTS, REQUESTS, ROUNDS, GENERATED = 32, 10_000, 5, 300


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
        fuzz(Path(folder))


if __name__ == "__main__":
    main()
