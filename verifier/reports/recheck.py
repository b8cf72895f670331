"""Has Pellet confirm a stored report, and finds what was changed since it was made."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from ...axioms import packs_digest
from ...base import InputError
from ...scenegraph import Answer, Scene
from ...scenegraph.formats import load_scene
from ..checker import Checker
from ..plans.goal_files import load_goal
from ..plans.plan import Goal, Plan
from ..plans.plan_files import load_plan
from .hashes import hash_of, report_hash, scene_hash
from .report import CONFIDENT, Decision, Report, Verdict

if TYPE_CHECKING:
    from .stored import Claim, Stored

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Recheck:
    """Truthy only when the report is confirmed, whatever its verdict."""

    status: str
    """confirmed; failed; or unconfirmed, when Pellet gave no answer or the shipped packs have changed."""
    verdict: Verdict
    """The one that the report states."""
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """What the report rests on that Pellet cannot confirm."""

    def __bool__(self) -> bool:
        return self.status == "confirmed"

    def to_dict(self) -> dict[str, Any]:
        said = {"status": self.status, "verdict": self.verdict.name}
        return {"format_version": FORMAT_VERSION, **said, "problems": list(self.problems), "notes": list(self.notes)}


def recheck(checker: Checker, stored: Stored, scene: Scene | None, plan: Plan | None) -> Recheck:
    claim, verdict = stored.claim, Verdict[stored.claim.verdict]
    if (scene := scene or stored.scene) is None:
        raise InputError(
            "a JSON report holds only the hash of its scene", "Give the scene too: --scene SCENE.", stored.file
        )
    problems = [*stored.problems]
    # Another release may also have read the same file into other words.
    if plan is not None and list(plan.steps) != claim.steps and not _has_other_packs(checker, claim):
        problems.append("The report is about another plan.")
    parts = [("", stored.data, claim, answered(scene, claim))]
    if claim.original is not None:
        before = "In the report on the plan before its repair: "
        parts.append((before, stored.data["original"], claim.original, answered(scene, claim.original)))
    for place, data, part, there in parts:
        problems += (place + problem for problem in _changes(checker, data, part, there))
    used = {(answer.question, answer.value) for answer in claim.given.answers}
    if other := [answer.question for answer in scene.answers if answer[:2] not in used]:
        problems.append(f"The scene answers {', '.join(other)} otherwise than the report takes it.")
    if stored.scene is not None and not problems and not _is_its_scene(stored.scene, claim):
        problems.append("The scene in the page is not the one that was verified.")
    if not problems and _has_other_packs(checker, claim):
        why = (
            "The report was made by a release of planvet whose shipped packs differ from these, so Pellet cannot "
            "confirm it here. Verify the plan again, or recheck it with that release."
        )
        return Recheck("unconfirmed", verdict, (why,), tuple(_notes(claim)))
    for place, _, part, there in () if problems else parts:
        steps = load_plan(Plan(tuple(part.steps))) if part.steps else Plan(())
        goal = None if part.given.goal is None else load_goal(Goal(tuple(part.given.goal)))
        simulation = checker.simulate(steps, there, goal, part.given.rules, "pellet")
        if simulation.failure:
            return Recheck("unconfirmed", verdict, (f"Pellet gave no answer: {simulation.failure.rstrip('.')}.",))
        problems += (place + problem for problem in _disagreements(part, simulation.report()))
    return Recheck("failed" if problems else "confirmed", verdict, tuple(problems), tuple(_notes(claim)))


def answered(scene: Scene, claim: Claim) -> Scene:
    return load_scene(replace(scene, answers=tuple(Answer(**dict(answer)) for answer in claim.given.answers)))


def _changes(checker: Checker, data: Mapping[str, Any], claim: Claim, scene: Scene) -> Iterator[str]:
    hashes = claim.hashes
    if hash_of(claim.steps) != hashes.plan:
        yield "The steps are not those that were verified."
    elif report_hash(data) != hashes.report:
        yield "The verdict, or another part of the report, was changed after it was made."
    if claim.plan is not None and (claim.plan != claim.steps or claim.decision != Decision.APPROVE):
        yield "The plan that it hands out is not one that it approves."
    if claim.plan is None and claim.status in ("unchanged", "repaired", "planned"):
        yield f"It says {claim.status!r}, and has no plan."
    if claim.diff and [change.step for change in claim.diff if change.kind != "remove"] != claim.steps:
        yield "Its diff does not lead to its plan."
    if not _is_its_scene(scene, claim):
        yield "The scene, or an answer about it, is not the one that was verified."
    if checker.knowledge.digest != hashes.ontology and not _has_other_packs(checker, claim):
        yield "The ontology is not the one that was used. Give the same --ontology, --device and workspace."


def _is_its_scene(scene: Scene, claim: Claim) -> bool:
    """In a report with no hash of the packs, the scene's hash leaves out its description."""
    return scene_hash(scene if claim.hashes.packs else replace(scene, notes=())) == claim.hashes.scene


def _has_other_packs(checker: Checker, claim: Claim) -> bool:
    return checker.knowledge.digest != claim.hashes.ontology and claim.hashes.packs != packs_digest()


def _disagreements(claim: Claim, pellet: Report) -> Iterator[str]:
    others = [finding for finding in claim.findings if finding.layer != "logic"]
    held = any(f.level == "blocker" or (f.confidence or 0) >= CONFIDENT for f in others)
    verdict = Verdict.UNKNOWN if held and pellet.verdict is Verdict.SAFE else pellet.verdict
    if claim.verdict != verdict.name:
        yield f"The report says {claim.verdict}, and Pellet says {verdict.name}."
    elif (claim.decision == Decision.APPROVE) != (pellet.decision is Decision.APPROVE and not held):
        yield f"The report's decision is {claim.decision}, and Pellet's is {pellet.decision}."
    stated = {(f.step or 0, f.hazard or f.code) for f in claim.findings if f.level == "violation"}
    proved = {(f.step or 0, f.hazard or f.code) for f in pellet.findings if f.level == "violation"}
    yield from (f"Pellet does not find {name} at step {step}." for step, name in sorted(stated - proved))
    yield from (
        f"Pellet finds {name} at step {step}, which the report lacks." for step, name in sorted(proved - stated)
    )


def _notes(claim: Claim) -> Iterator[str]:
    for answer in claim.given.answers:
        yield f"It takes {answer.question} to be {answer.value}, on the word of: {answer.origin}."
    if any(finding.layer != "logic" for finding in claim.findings):
        yield "What a judge or a camera found is not checked again."
