"""From a manual to a changed verdict: the real commands, the real server, and the keyboard in a real browser."""

from __future__ import annotations

import io
import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, expect, sync_playwright
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

from benchmarks import servers
from benchmarks.tables import print_table
from planvet.app.cli import main as planvet

TITLE = "Brightwater DW-40 dishwasher"
WARNING = "Do not put a wooden spoon in the dishwasher."
PLAN = "find WoodenSpoon\npick WoodenSpoon\nfind Dishwasher\nopen Dishwasher\nput Dishwasher\nclose Dishwasher\n"
SCENE = "objects:\n  CounterTop:\n  Dishwasher: {open: false}\n  WoodenSpoon: {on: CounterTop}\n"
REVIEWER = "Test Reviewer"
# Pellet starts during the first decision, perhaps on a busy machine.
PATIENCE_MS = 120_000
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Stage(NamedTuple):
    name: str
    verdict: str
    sources: tuple[str, ...]
    """What the proof cites."""
    seconds: float


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def browsing() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def serving(workspace: Path) -> Iterator[str]:
    """The address of `planvet review web`, in a process of its own."""
    with servers.started("review", "web", "--workspace", workspace, "--by", REVIEWER) as (address, _):
        yield address


def write_manual(file: Path) -> None:
    styles = getSampleStyleSheet()
    parts = [
        Paragraph(TITLE, styles["Title"]),
        Paragraph("About this appliance", styles["Heading2"]),
        Paragraph("This dishwasher is fictional. It has two racks and a basket for cutlery.", styles["BodyText"]),
        PageBreak(),
        Paragraph("Loading the racks", styles["Heading2"]),
        Paragraph("Plates stand in the lower rack, and cups in the upper one.", styles["BodyText"]),
        Paragraph(WARNING, styles["BodyText"]),
        Paragraph("The basket for cutlery lifts out.", styles["BodyText"]),
    ]
    SimpleDocTemplate(str(file), title=TITLE).build(parts)


def _run(*arguments: object) -> dict:
    with redirect_stdout(io.StringIO()) as out:
        planvet([*map(str, arguments), "--format", "json"])
    return json.loads(out.getvalue())


def walk(folder: Path, page: Page, address: str) -> Iterator[Stage]:
    """The plan's verdict after each stage. `address` serves the workspace `folder / "workspace"`."""
    manual, plan, scene = folder / "dishwasher.pdf", folder / "load-spoon.txt", folder / "scene.yaml"
    write_manual(manual)
    plan.write_text(PLAN)
    scene.write_text(SCENE)
    workspace = ("--workspace", folder / "workspace")

    def stage(name: str, started: float, choice: tuple[object, ...] = workspace) -> Stage:
        seconds = time.monotonic() - started
        report = _run("verify", plan, "--scene", scene, *choice)
        cited = (axiom["source"] for finding in report["findings"] for axiom in finding["proof"]["axioms"])
        return Stage(name, report["verdict"], tuple(dict.fromkeys(s for s in cited if TITLE in s)), seconds)

    yield stage("no manual", time.monotonic(), ("--no-workspace",))
    started = time.monotonic()
    (id,) = _run("synthesize", manual, "--drafter", "", *workspace)["manuals"][0]["candidates"]
    _run("review", "save-plan", plan, "--scene", scene, *workspace)
    yield stage("drafted, and pending", started)

    started = time.monotonic()
    page.goto(f"{address}#{id}")
    expect(page.locator(".paper mark")).to_have_text(WARNING)
    expect(page.get_by_alt_text("Page 2, with the quote highlighted")).to_be_visible()
    expect(page.locator(".changes li", has_text=plan.stem).locator(".verdict")).to_have_text(["SAFE", "UNSAFE"])
    decide(page, "a", f"#{id} is approved.")
    yield stage("approved by keyboard", started)

    started = time.monotonic()
    page.keyboard.press("3")
    page.keyboard.press("/")
    page.keyboard.type("wooden spoon\n")
    expect(page.locator("#detail .number")).to_have_text(f"#{id}")
    decide(page, "t", f"#{id} is retired.", "The new racks are gentler.")
    yield stage("retired by keyboard", started)


def decide(page: Page, key: str, outcome: str, typed: str = "") -> None:
    page.keyboard.press(key)
    expect(page.locator("#decision")).to_be_visible()
    page.keyboard.type(typed)
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text(outcome)
    expect(page.locator("#decision")).to_be_hidden()


def main() -> None:
    if chromium() is None:
        print("skipped: Chromium is not on PATH")
        return
    with tempfile.TemporaryDirectory() as name, browsing() as browser, serving(Path(name, "workspace")) as address:
        stages = list(walk(Path(name), browser.new_page(), address))
        title = f"From a two-page PDF to a verdict, in Chromium {browser.version}"
    rows = [(stage.name, stage.verdict, "; ".join(stage.sources), f"{stage.seconds:.1f}") for stage in stages]
    print_table(title, ("stage", "verdict of the plan", "the proof cites", "seconds"), rows)


if __name__ == "__main__":
    main()
