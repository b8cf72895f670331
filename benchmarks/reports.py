"""Reports that were altered, put to `recheck`; and markup in users' text, put to a real browser."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import expect

from benchmarks import workload
from benchmarks.review import browsing, chromium
from benchmarks.servers import started
from benchmarks.tables import print_table
from planvet import Verifier, Workspace
from planvet.scenegraph.formats import parse_scene
from planvet.verifier.reports.hashes import report_hash

CASES = 12
MARKUP = "<img src=x onerror=alert(1)><b id=injected>=SUM(A1)</b>"


def rechecked() -> Iterator[tuple[str, str]]:
    scenes = list(map(parse_scene, workload.scenes()))
    with Verifier(workspace=False) as verifier, Verifier(workspace=False, devices="furnace") as other:
        for plan, number in workload.cases(CASES):
            data, scene = verifier.verify(plan, scenes[number]).to_dict(), scenes[number]
            flipped = data | {"verdict": "UNSAFE" if data["verdict"] == "SAFE" else "SAFE"}
            forged = flipped | {"hashes": data["hashes"] | {"report": report_hash(flipped)}}
            yield "nothing", verifier.recheck(data, scene).status
            yield "the verdict", verifier.recheck(flipped, scene).status
            yield "the verdict, and its hash to match", verifier.recheck(forged, scene).status
            yield "the plan", verifier.recheck(data | {"steps": plan[:-1]}, scene).status
            yield "the scene", verifier.recheck(data, scenes[number - 1]).status
            yield "the ontology", other.recheck(data, scene).status


def shown(folder: Path) -> Iterator[tuple[str, int, int]]:
    """An object's name, a manual's text, a reviewer's name and a reason all hold the markup."""
    (folder / "rules.txt").write_text(f"Rules {MARKUP}\n\nNever put a book in the fridge.\n")
    with Workspace(folder / "workspace") as workspace:
        workspace.synthesize(folder / "rules.txt")
        workspace.approve(1, by=MARKUP, reason=MARKUP)
    scene = {"objects": {"Fridge": {"open": True}, MARKUP: {"type": "Book"}}}
    with (
        started("serve", "--workspace", folder / "workspace", "--ledger", folder) as (address, _),
        browsing() as browser,
    ):
        page = browser.new_page()

        def counted(name: str, ready: str) -> tuple[str, int, int]:
            expect(page.locator(ready).first).to_be_visible()
            return name, page.inner_text("body").count(MARKUP), page.locator("#injected, img[src=x]").count()

        page.goto(address)
        page.fill("#scene", json.dumps(scene))
        page.fill("#plan", "pick Book\nput Fridge")
        page.click("#check")
        yield counted("a verdict in the console", ".graph blockquote")
        with page.expect_download() as saved:
            page.get_by_role("button", name="Save the report").click()
        saved.value.save_as(folder / "report.html")
        page.locator(".graph .end a").first.click()
        yield counted("the axiom browser", ".entry blockquote")
        page.goto(f"{address}review#1")
        yield counted("the review page", ".history")
        page.goto((folder / "report.html").as_uri())
        yield counted("the HTML report", "h1")


def main() -> None:
    counts, statuses = Counter(rechecked()), ("confirmed", "failed", "unconfirmed")
    rows = [(what, *(counts[what, status] for status in statuses)) for what in dict.fromkeys(w for w, _ in counts)]
    print_table(f"{CASES} reports, rechecked", ("altered", *statuses), rows)
    if chromium() is None:
        print("skipped the markup: Chromium is not on PATH")
        return
    with tempfile.TemporaryDirectory() as folder:
        print_table("Markup in Chromium", ("where", "times shown as text", "elements made"), list(shown(Path(folder))))


if __name__ == "__main__":
    main()
