"""A JSON report as one HTML page that loads nothing and runs nothing, with the data that `recheck` needs."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...scenegraph.formats import as_json, scene_to_data
from .rendering import ORIGINS, checked_lines, printable, time_text
from .report import CODES, Checked, Report

_DATA = re.compile(r'<pre id="data">([^<]*)</pre>')
_MEANINGS = {
    "SAFE": "Every step can run, and no hazard in the ontology follows.",
    "UNSAFE": "A hazard is proved.",
    "UNKNOWN": "The plan is not proved safe.",
}
_MARKS = {"keep": "", "add": "added", "remove": "removed"}
_HEAD = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; color: #20241f; background: #fff; overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, sans-serif }
header { padding: 1rem 1.3rem; border-radius: 10px; background: #fbf0d5; color: #7a5200 }
header.SAFE { background: #e1efe8; color: #1f6152 } header.UNSAFE { background: #fbe9e6; color: #a12c22 }
h1, header p { margin: 0 } h2 { margin-top: 2rem; font-size: 1.15rem } h3 { margin: 0; font-size: 1rem }
section { margin: 1rem 0; padding: 1rem; border: 1px solid #dfddd5; border-radius: 10px; break-inside: avoid }
table { width: 100%; margin: .6rem 0; border-collapse: collapse }
th, td { padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #dfddd5; text-align: left; vertical-align: top }
th, footer, summary { color: #62675f; font-size: .86rem } td { min-width: 5rem } footer { margin: 2rem 0 1rem }
pre { font-size: .75rem; white-space: pre-wrap }
</style>"""
_LIMITS = (
    "SAFE covers the hazards in the ontology, in the scene as it was stated. planvet replaces neither an emergency "
    "stop nor a certified safety controller."
)


def page_with_scene(data: Mapping[str, Any], report: Report) -> str:
    """`data` is the JSON of the report, or of a result that holds it."""
    return page_of(data, as_json(scene_to_data(report.basis.scene)) if report.basis else None)


def page_of(report: Mapping[str, Any], scene: str | None) -> str:
    """`scene` is the text of a scene file. The page is ASCII, so that no mail program can garble it."""
    verdict = report["verdict"]
    said = [f"{_MEANINGS[verdict]} Decision: {report['decision']}.", report.get("reason")]
    # A run can stop, and a plan can miss its goal, while the verdict is SAFE.
    good = report["decision"] == "approve" and report.get("status") not in ("stopped", "waiting", "refused")
    title = f"{verdict}, {report['status']}" if report.get("status") else verdict
    check = " To check this page, run: planvet recheck FILE" if report.get("hashes") else ""
    lines = [
        _HEAD,
        f"{_tag('title', f'planvet report: {title}')}</head><body>",
        f'<header class="{verdict if good or verdict != "SAFE" else "UNKNOWN"}">{_tag("h1", title)}',
        *(_tag("p", text) for text in said if text),
        "</header>",
        *_body(report),
        _tag("footer", _LIMITS + check),
        '<details><summary>The report and its scene as data</summary><pre id="data">',
    ]
    data = html.escape(json.dumps({"report": report, "scene": scene}, indent=0), quote=False)
    return ("\n".join(lines) + f"{data}</pre></details></body></html>").encode("ascii", "xmlcharrefreplace").decode()


def embedded_in(page: str) -> str:
    return html.unescape(_DATA.findall(page)[-1])


def _tag(name: str, text: object) -> str:
    return f"<{name}>{html.escape(printable(str(text)))}</{name}>"


def _table(head: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> Iterator[str]:
    if body := ["".join(_tag("td", cell) for cell in row) for row in rows]:
        yield f"{_tag('h2', title) if title else ''}<table><tr>{''.join(_tag('th', name) for name in head)}</tr>"
        yield from (f"<tr>{row}</tr>" for row in body)
        yield "</table>"


def _body(report: Mapping[str, Any]) -> Iterator[str]:
    found: dict[int, list[str]] = {}
    for finding in report["findings"]:
        found.setdefault(finding["step"], []).append(
            f"{finding['level']}: {finding['hazard'] or CODES[finding['code']]}"
        )
    steps = ((n, step, "; ".join(found.get(n, ()))) for n, step in enumerate(report["steps"], 1))
    yield from _table(("step", "action", "found"), steps, "Plan")
    yield from _table(("step", "change"), ((c["step"], _MARKS[c["kind"]]) for c in report.get("diff", ())), "Repair")
    yield from _table(("given up",), ((text,) for text in report.get("given_up", ())))
    sent = ((s["command"]["step"], s["purpose"], f"{s['result']} {s['message']}") for s in report.get("sent", ()))
    yield from _table(("sent", "purpose", "result"), sent, "Run")
    yield from _table(("seen to differ",), ((text,) for text in report.get("differences", ())))
    yield from _table(("still dangerous",), ((text,) for text in report.get("hazards", ())))
    for title, findings in (("Findings", report["findings"]), ("Warnings", report["warnings"])):
        yield from [_tag("h2", title)] if findings else ()
        yield from (line for finding in findings for line in _finding(finding))
    questions = ((q["text"], ", ".join(q["options"]) or "a number") for q in report["questions"])
    yield from _table(("question", "options"), questions, "Open questions")
    given = report.get("given") or {}
    rows = [("goal", text) for text in given.get("goal") or ()]
    for line in report.get("readings", ()):
        rows.append(
            (
                "line",
                " ".join([line["words"], "It was read as:", "; ".join(line["steps"]) or "no step", *line["notes"]]),
            )
        )
    rows += [("required", f"{asked['words']} It was read as: {asked['sentence']}") for asked in report["requirements"]]
    rows += [("answer", f"{a['question']} is {a['value']} ({a['origin']})") for a in given.get("answers", ())]
    rows += [("checked", line) for line in checked_lines([Checked(**item) for item in report.get("checked", ())])]
    rows += [(name, text) for name in ("skipped", "axioms") for text in report.get(name, ())]
    rows += [(f"SHA-256 of the {name}", value) for name, value in (report.get("hashes") or {}).items()]
    yield from _table(("what", "value"), [*rows, ("engine", report["engine"])], "What was verified")


def _finding(finding: Mapping[str, Any]) -> Iterator[str]:
    proof, code = finding["proof"], finding["code"]
    place = f"Step {finding['step']}, {proof['action']}" if finding["step"] else "Before the plan starts"
    kind = [finding["level"], f"{code} {CODES[code]}", finding["severity"], finding["model"]]
    yield f"<section>{_tag('h3', place)}{_tag('small', ', '.join(filter(None, kind)))}{_tag('p', finding['message'])}"
    if time := finding.get("time"):
        yield _tag("p", f"When: {time_text(time['clock'], time['into_step'])}.")
    yield from _table(("supposing",), ((text,) for text in proof["supposing"]))
    facts = ((f["text"], ORIGINS.get(f["origin"], f"step {f['step']}")) for f in (*proof["facts"], *proof["changed"]))
    yield from _table(("because", "from"), facts)
    yield from _table(("axiom", "source"), ((axiom["text"], axiom["source"]) for axiom in proof["axioms"]))
    yield f"{_tag('p', 'To fix: ' + finding['fix']) if finding['fix'] else ''}</section>"
