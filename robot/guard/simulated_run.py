"""Runs a plan under guard in the built-in simulator, and leaves no file behind."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from ...scenegraph import Scene
from ...verifier import Case, Engine
from ...verifier.reports import Report, is_approved
from ..adapters.simulator import Simulator
from .guard import Guard
from .replay import ReplayFrame, replay
from .run_result import Run


def simulated_run(
    engine: Engine, case: Case, faults: Sequence[str], repairs: int, review: Callable[[Report, Scene], Report]
) -> tuple[Run, list[ReplayFrame]]:
    """`review` adds the judges' opinions to a report that approves the plan."""
    scene, report, _ = case.verified(engine)
    if is_approved(report) and not is_approved(report := review(report, scene)):
        reason = "The judges do not approve the plan, so nothing was sent."
        return Run("refused", reason, report, scene, remaining=report.steps), []
    guard = Guard(engine, Simulator(engine, scene, faults), repairs=repairs)
    assert case.plan is not None
    with tempfile.TemporaryDirectory() as folder:
        journal = Path(folder, "journal")
        run = guard.run(case.plan, scene, goal=case.goal, require=report.requirements, journal=journal)
        return run, replay(journal, engine.checker.interpreter) if journal.exists() else []
