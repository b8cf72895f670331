"""Work stops when its client has gone, and what was cut short is never an answer."""

import asyncio
import json
import os
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

pytest.importorskip("fastapi")

import anyio
import uvicorn

from benchmarks.servers import call
from benchmarks.serving import QUICK, sent
from planvet import Verifier
from planvet.app.cli import _parser, main
from planvet.app.serve_commands import _ROLES
from planvet.app.service.cancellation import in_thread
from planvet.app.service.reloading import Reloader
from planvet.app.service_options import service_from
from planvet.app.web.server import create_app
from planvet.app.web.service_routes import QUICK_THREADS
from planvet.base.deadline import Deadline, OutOfTime, check_deadline
from tests.conftest import ROOT

PATIENCE = 60
"""Only a failing test waits this long."""
ENDLESS = QUICK | {"plan": ["wait"]}


def until_cancelled():
    with Deadline(PATIENCE):
        try:
            while True:
                check_deadline()
                time.sleep(0.005)
        except OutOfTime as error:
            return str(error)


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as pool:
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
        pool.submit(server.run, [listener])
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True


def test_clients_that_hang_up_free_their_threads_and_no_other_client_s(monkeypatch, tmp_path):
    began, endings, verify = threading.Semaphore(0), [], Verifier.verify

    def endless(self, plan, *arguments, **options):
        if plan.steps == ("wait",):
            began.release()
            endings.append(until_cancelled())
        return verify(self, plan, *arguments, **options)

    monkeypatch.setattr(Verifier, "verify", endless)
    arguments = _parser().parse_args(["serve", "--no-workspace", "--ledger", str(tmp_path)])
    with serving(create_app(None, service=service_from(arguments, _ROLES))) as address:
        running = [sent(address, "/api/verify", ENDLESS) for _ in range(QUICK_THREADS)]
        assert all(began.acquire(timeout=PATIENCE) for _ in running)
        sent(address, "/api/verify", ENDLESS).close()
        waiting = sent(address, "/api/verify", QUICK)
        running.pop().close()
        assert json.load(waiting.getresponse())["verdict"] == "SAFE"
        assert endings == ["the work was cancelled"]
        for connection in (*running, waiting):
            connection.close()
        assert call(address, "/health")[0] == 200
    assert endings == ["the work was cancelled"] * QUICK_THREADS


def test_what_cancelled_work_returns_is_no_result():
    async def run():
        began = threading.Event()

        def work():
            began.set()
            return until_cancelled()

        await in_thread(work, client_gone=lambda: anyio.to_thread.run_sync(began.wait))

    with pytest.raises(OutOfTime, match="cancelled"):
        anyio.run(run)


SLOW_MCP = """
import pathlib, sys
from planvet import Verifier
from planvet.app.cli import main
from tests.app.test_cancellation import until_cancelled

folder, verify = pathlib.Path(sys.argv[1]), Verifier.verify
def endless(self, plan, *arguments, **options):
    if plan.steps == ("wait",):
        (folder / "began").touch()
        (folder / "ending").write_text(until_cancelled())
        (folder / "ending").rename(folder / "ended")
    return verify(self, plan, *arguments, **options)
Verifier.verify = endless
main(["mcp", "--no-workspace", "--ledger", sys.argv[1]])
"""


def test_an_agent_that_cancels_a_call_stops_its_work(tmp_path):
    mcp = pytest.importorskip("mcp")

    async def written(name):
        async with asyncio.timeout(2 * PATIENCE):
            while not (tmp_path / name).exists():
                await asyncio.sleep(0.01)
        return (tmp_path / name).read_text()

    async def run():
        command = {"command": sys.executable, "args": ["-c", SLOW_MCP, str(tmp_path)]}
        async with mcp.Client(mcp.StdioServerParameters(**command, env=dict(os.environ), cwd=ROOT)) as client:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(client.call_tool, "verify_plan", ENDLESS)
                await written("began")
                tasks.cancel_scope.cancel()
            assert await written("ended") == "the work was cancelled"
            assert (await client.call_tool("verify_plan", QUICK)).structured_content["verdict"] == "SAFE"

    asyncio.run(run())


def test_axioms_are_loaded_outside_the_deadline_of_the_request_that_finds_them_changed(verifier):
    def load():
        check_deadline()
        return verifier

    with Deadline(0):
        assert Reloader(load, ()).current().verifier is verifier


@pytest.mark.parametrize("command", ["verify", "repair"])
def test_the_time_out_holds_while_a_scene_is_read(command, monkeypatch, capsys):
    monkeypatch.setattr(f"planvet.app.{command}_commands.reading_deadline", lambda _: Deadline(0))
    files = [str(ROOT / "examples" / name) for name in ("heat-on-plate.txt", "kitchen.yaml")]
    assert main([command, files[0], "--scene", files[1]]) == 3
    out, err = capsys.readouterr()
    assert (out, "time-out" in err) == ("", True)
