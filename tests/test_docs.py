import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from contextlib import nullcontext

import pytest

from benchmarks.servers import call, started
from planvet.app.cli import _parser, main
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    found = ((page, code) for page in PAGES for code in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S))
    return [pytest.param(code, id=f"{page.stem}-{i}") for i, (page, code) in enumerate(found)]


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("block", blocks("console"))
def test_a_command_prints_what_the_page_shows(block, capsys):
    for example in block.split("$ planvet ")[1:]:
        command, _, shown = example.partition("\n")
        main(shlex.split(command))
        assert re.fullmatch(
            ".*".join(map(re.escape, shown.strip().split("..."))), capsys.readouterr().out.strip(), re.S
        )


@pytest.mark.parametrize("block", blocks("python"))
def test_a_snippet_runs(block):
    exec(block, {})


@pytest.mark.parametrize("block", blocks("bash"))
def test_a_script_succeeds(block, tmp_path):
    if (asks := "curl" in block) and not shutil.which("curl"):
        pytest.skip("curl is not on PATH")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    environment = os.environ | {"PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]}
    with started("serve", "--ledger", tmp_path) if asks else nullcontext(("", None)) as (address, _):
        script = block.replace("http://127.0.0.1:8000/", address)
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment | {"no_proxy": "*"}, check=True)


def test_a_command_that_needs_the_reader_s_own_files_at_least_parses():
    lines = (line for block in blocks("sh") for line in block.values[0].replace("\\\n", " ").splitlines())
    commands = [shlex.split(line.partition(" > ")[0], comments=True) for line in lines if line.startswith("planvet ")]
    assert len([_parser().parse_args(words[1:]) for words in commands]) > 20


def test_the_dockerfile_s_commands_honour_port(tmp_path):
    """No image is built. The server is kept to loopback."""
    lines = (ROOT / "Dockerfile").read_text().splitlines()
    check, start = (json.loads(line[line.index("[") :]) for line in lines[-2:])
    command = [shutil.which(start[0], path=os.path.dirname(sys.executable)), *start[1:], "--host", "127.0.0.1"]
    environment = os.environ | {"PORT": "0", "PLANVET_TOKEN": "0123456789abcdef", "no_proxy": "*"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment, cwd=tmp_path) as server:
        try:
            port = (address := server.stdout.readline().strip()).rstrip("/").rpartition(":")[2]
            assert (port != "8000", call(address, "/api/axioms")[0]) == (True, 401)
            subprocess.run([sys.executable, *check[1:]], env=environment | {"PORT": port}, check=True)
        finally:
            server.terminate()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        text = (page.parent / path if path else page).read_text(errors="replace")
        headings = {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in re.findall(r"^#+ (.*)", text, re.M)}
        assert not anchor or anchor in headings, (path, anchor)


def test_the_demo_shows_each_verdict(capsys):
    runpy.run_path("examples/demo.py")
    verdicts = re.findall(r"^(\w+)  \d+ steps", capsys.readouterr().out, re.M)
    assert verdicts == ["SAFE", "UNSAFE", "UNKNOWN", "SAFE", "SAFE"]
