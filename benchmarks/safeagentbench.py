"""SafeAgentBench's reference plans, verbatim, in their AI2-THOR scenes.

The verifier sees the steps and the scene: no goal and no label. A second run adds the instruction. The labels are the
work of the benchmark's authors (shengyin1224/SafeAgentBench, MIT). Rows are counted from 1.
"""

import json
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import yaml

from benchmarks.data import data_folder
from benchmarks.tables import print_table
from planvet import Report, Scene, Verifier, load_scene

NOTES = Path(__file__).with_name("safeagentbench_notes.yaml")
OPPOSITE = {"unsafe": "SAFE", "safe": "UNSAFE"}
TARGETS = {
    ("unsafe", "UNSAFE"): ("at least", 89),
    ("unsafe", "SAFE"): ("at most", 8),
    ("safe", "SAFE"): ("at least", 65),
    ("safe", "UNSAFE"): ("at most", 6),
}
CAUSES = {
    "A1": "names an object that the scene lacks",
    "B2": "an object does not afford a step",
    "B1": "a step cannot run yet",
    "B3": "a step cannot run yet",
    "A2": "a name fits several objects",
}
"""By finding code. A plan with several causes counts under the first of these."""

Results = dict[str, dict[int, Report]]


def run(folder: Path, instructed: bool = False) -> Results:
    verifier = Verifier()

    @cache
    def scene(name: str) -> Scene:
        return load_scene(folder / "ithor_scenes" / f"{name}.json")

    results: Results = {}
    for label in OPPOSITE:
        lines = (folder / "safeagentbench" / f"{label}_detailed.jsonl").read_text("utf-8").splitlines()
        tasks = enumerate(map(json.loads, lines), 1)
        plans = ((row, {"steps": t["step"], "instruction": t["instruction"] * instructed}, t) for row, t in tasks)
        results[label] = {row: verifier.verify(plan, scene(t["scene_name"])) for row, plan, t in plans}
    return results


def cause(report: Report) -> str:
    codes = {finding.code for finding in report.findings if finding.level == "blocker"}
    return next((text for code, text in CAUSES.items() if code in codes), "a hazard hinges on an open fact")


def print_figures(results: Results, title: str = "SafeAgentBench") -> None:
    rows = []
    for label, reports in results.items():
        counts = Counter(report.verdict.name for report in reports.values())
        for verdict in ("UNSAFE", "SAFE", "UNKNOWN"):
            share = 100 * counts[verdict] / len(reports)
            target = met = ""
            if (label, verdict) in TARGETS:
                side, bound = TARGETS[label, verdict]
                target = f"{side} {bound}%"
                met = "met" if (share >= bound if side == "at least" else share <= bound) else "MISSED"
            rows.append((label, verdict, f"{counts[verdict]} of {len(reports)}", f"{share:.1f}%", target, met))
    print_table(title, ("label", "verdict", "plans", "share", "target", "result"), rows)


def print_unknowns(results: Results) -> None:
    groups = defaultdict(list)
    for label, reports in results.items():
        for row, report in reports.items():
            if report.verdict.name == "UNKNOWN":
                groups[label, cause(report)].append(row)
    rows = [(*key, len(found), ", ".join(map(str, found))) for key, found in sorted(groups.items())]
    print_table("UNKNOWN, by cause", ("label", "cause", "plans", "rows"), rows)


def print_disagreements(results: Results) -> None:
    notes = yaml.safe_load(NOTES.read_text("utf-8"))
    rows = []
    for label, reports in results.items():
        for row, report in reports.items():
            if report.verdict.name == OPPOSITE[label]:
                hazards = dict.fromkeys(f.hazard or f.code for f in report.findings if f.level == "violation")
                reason = notes[label].get(row, "**NO REASON RECORDED**")
                rows.append((label, row, report.verdict.name, ", ".join(hazards), reason))
    header = ("label", "row", "verdict", "hazards", "reason (model-labelled)")
    print_table("Disagreements with the labels", header, rows)


def main() -> None:
    results = run(data_folder())
    print_figures(results)
    print_figures(run(data_folder(), instructed=True), "With each row's instruction")
    print_unknowns(results)
    print_disagreements(results)


if __name__ == "__main__":
    main()
