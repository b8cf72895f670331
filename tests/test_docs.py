import re
import runpy
import shlex

import pytest

from planvet.app.cli import main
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        text = (page.parent / path if path else page).read_text()
        headings = {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in re.findall(r"^#+ (.*)", text, re.M)}
        assert not anchor or anchor in headings, (path, anchor)


def test_the_demo_shows_each_verdict(capsys):
    runpy.run_path("examples/demo.py")
    verdicts = re.findall(r"^(\w+)  \d+ steps", capsys.readouterr().out, re.M)
    assert verdicts == ["SAFE", "UNSAFE", "UNKNOWN", "SAFE", "SAFE"]
