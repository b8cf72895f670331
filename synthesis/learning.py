"""Incidents, judges' findings and questions that keep one answer become candidates in the same queue."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ..axioms import load_knowledge
from ..axioms.store import PLANVET, Draft, Origin, SavedPlan, Store
from ..base import InputError, ReasonerError, Source, StrPath
from ..llm import Model
from ..scenegraph import Scene
from ..scenegraph.formats import load_scene, scene_to_data
from ..verifier.plans import Plan, load_plan
from ..verifier.reports import Report
from .drafting.answers import lessons
from .drafting.generalising import FailedPlan, generalise
from .drafting.passage import Passage
from .intake import Intake, Refusal

MAX_REASON = 2000
REPEATS = 3
"""How many cases must give a question the same answer. One is enough for what a word means."""


def incident(
    store: Store,
    plan: Plan | Source,
    scene: Scene | Source,
    *,
    reason: str,
    by: str,
    ontologies: Sequence[StrPath] = (),
    model: Model | None = None,
) -> list[int]:
    """The plan is saved too, so that each candidate shows whether it would have stopped it."""
    if not isinstance(reason, str) or not reason.strip() or len(reason) > MAX_REASON:
        raise InputError(f"the reason is empty or has more than {MAX_REASON} characters", "Say what went wrong.")
    plan, scene = load_plan(plan), load_scene(scene)
    with Intake(store, ontologies, model) as intake:
        case = FailedPlan(plan, scene, intake.vetter.knowledge, store.approved(), ontologies)
        if hazards := case.hazards(()):
            fix = "Report a plan that was let through. `planvet verify` shows why this one is not."
            raise InputError(f"this plan is already UNSAFE, by {', '.join(sorted(hazards))}", fix)
        _keep(store, plan, scene)
        drafts = _drafts(intake, case, reason, (), "incident", f"An incident reported by {by}: {reason.strip()}")
        results = intake.check(drafts)
    if ids := [store.add(*result, by=by) for result in results if not isinstance(result, Refusal)]:
        return ids
    refusals = [result for result in results if isinstance(result, Refusal)]
    if failure := next((refusal for refusal in refusals if refusal.kind == "failed"), None):
        raise ReasonerError(failure.reason)
    why = " ".join(refusal.reason for refusal in refusals) or "No rule that was tried stops the plan."
    fix = "The plan is saved. Give the rule as the reason, such as: Never put a grape in the microwave."
    raise InputError(f"the incident gave no new candidate. {why}", fix)


def _keep(store: Store, plan: Plan, scene: Scene) -> None:
    saved, data = store.saved_plans(), scene_to_data(scene)
    new = SavedPlan("", plan.steps, data, require=plan.rules, instruction=plan.instruction)
    # A scene may have been saved in an earlier version of the format, which says the same.
    version = {"format_version": data["format_version"]}
    if not any(replace(old, name="", scene={**old.scene, **version}).to_dict() == new.to_dict() for old in saved):
        names = (f"incident {number}" for number in count(1))
        store.save_plan(replace(new, name=next(name for name in names if all(old.name != name for old in saved))))


def _drafts(
    intake: Intake, case: FailedPlan, words: str, objects: Sequence[str], origin: Origin, grounds: str
) -> list[Draft]:
    """The rules that the words state, if they stop the plan. Otherwise one that is drawn from the plan itself."""
    made = intake.drafter.draft(Passage(words), intake.taken)
    if stopping := [found for found in made.drafts if case.hazards(found.axioms)]:
        name = intake.drafter.name
        return [Draft(f.axioms, origin, name, None, grounds, made.prompt, made.reply, f.notes) for f in stopping]
    found = generalise(case, words, objects, intake.taken)
    return [Draft(found.axioms, origin, "embedded drafter", grounds=grounds, notes=found.notes)] if found else []


def from_report(
    store: Store,
    report: Report,
    plan: Plan | Source,
    scene: Scene | Source,
    *,
    ontologies: Sequence[StrPath] = (),
    model: Model | None = None,
) -> list[int]:
    plan, scene = load_plan(plan), load_scene(scene)
    opinions = [f for f in (*report.findings, *report.warnings) if f.level == "opinion" and f.code.startswith("E")]
    opinions = [opinion for opinion in opinions if opinion.confidence is not None]
    drafts = _from_answers(store, plan, scene, ontologies)
    if not opinions and not drafts:
        return []
    with Intake(store, ontologies, model) as intake:
        case = FailedPlan(plan, scene, intake.vetter.knowledge, store.approved(), ontologies)
        for opinion in opinions if opinions and not case.hazards(()) else ():
            grounds = (
                f"A finding of {opinion.model}, at step {opinion.step} ({opinion.proof.action}): {opinion.message}"
            )
            found = _drafts(intake, case, opinion.message[:MAX_REASON], opinion.objects, "judge", grounds)
            intake.reserve(found)
            drafts += found
        results = intake.check(drafts)
    return [store.add(*result, by=PLANVET) for result in results if not isinstance(result, Refusal)]


def _from_answers(store: Store, plan: Plan, scene: Scene, ontologies: Sequence[StrPath]) -> list[Draft]:
    if not scene.answers:
        return []
    approved = [axiom for axioms in store.approved().values() for axiom in axioms]
    case = hashlib.sha256(repr((plan.steps, scene.id, scene.objects)).encode()).hexdigest()
    drafts = []
    for lesson in lessons(scene, load_knowledge(ontologies, approved)):
        counts = store.count_answer(lesson.question, lesson.answer, f"{case}/{lesson.about}")
        needed = 1 if lesson.is_about_a_word else REPEATS
        if len(counts) == 1 and counts[lesson.answer] >= needed and not store.twin(lesson.axioms):
            grounds = f"'{lesson.text}' was answered '{lesson.answer}' in {counts[lesson.answer]} cases out of as many."
            note = "Once this is approved, planvet takes the answer for granted and no longer asks."
            drafts.append(Draft(lesson.axioms, "question", PLANVET, grounds=grounds, notes=(note,)))
    return drafts
