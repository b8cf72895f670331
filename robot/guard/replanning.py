"""Turns steps into a verified agenda: at the start, by a procedure's own branches, or by repair."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...axioms import terms
from ...base import InputError
from ...ontology.compiled import FALSE
from ...scenegraph import Answer
from ...verifier import Engine
from ...verifier.plans import Plan
from ...verifier.reports import Report, is_approved
from .agenda import AgendaItem
from .journal import Event
from .prediction import Prediction
from .run_state import RunState


class ProposedAgenda(NamedTuple):
    report: Report
    items: list[AgendaItem]
    chosen: list[Answer]
    fault: str = ""
    """Why it cannot be run, if it cannot."""

    def event(self, why: str) -> Event:
        items = [item.to_dict() for item in self.items]
        return {"event": "agenda", "why": why, "items": items, "chosen": list(map(list, self.chosen))}


def propose(engine: Engine, run_state: RunState, items: Sequence[AgendaItem]) -> ProposedAgenda:
    """The steps must be SAFE whichever objects their names mean, and then with the ones that are chosen."""
    steps: list[str] = []
    if any(item.expect or item.branches for item in items):
        _check_words(Prediction(engine, run_state), items)
    needed = []
    for item in items:
        needed.append(not item.needless_when_met or bool(Prediction(engine, run_state, steps).unmet(item.expect)))
        steps += [item.step] * needed[-1]
    prediction = Prediction(engine, run_state, steps)
    if (chosen := prediction.choices()) and prediction.simulation.report():
        prediction = Prediction(engine, run_state, steps, chosen=chosen)
    commands, report = prediction.commands(), prediction.simulation.report()
    fault = ""
    if not is_approved(report):
        fault = "It is safe, but does not reach the goal." if report else "It is not proved safe."
    elif None in commands:
        at = commands.index(None)
        if prediction.lacks_a_unit(prediction.done + at + 1):
            fault = f"It is not certain what amount this step means: {steps[at]}. Give its unit, such as °C or °F."
        else:
            fault = f"It is not certain what this step acts on: {steps[at]}. Name its objects."
    grounded = iter(commands)
    items = [replace(item, command=next(grounded) if kept else None) for item, kept in zip(items, needed, strict=True)]
    return ProposedAgenda(report, items, chosen, fault)


def _check_words(present: Prediction, items: Sequence[AgendaItem]) -> None:
    """A slip in a check or a branch is found before the first step, and not when the device is running."""
    names, forms = present.simulation.names, present.checker.forms
    for item in items:
        try:
            present.unmet([*item.expect, *(text for found in item.branches for text in found.when)])
        except InputError as error:
            raise InputError(f"in a check of the step {item.step!r}, {error.problem}", error.fix) from None
        for found in item.branches:
            for step in (step.step for step in found.steps if not forms.understands(step.step, names)):
                raise InputError(f"cannot read the step {step!r} of an exception", "Correct the device's sheet.")
            _check_words(present, found.steps)


def branch(engine: Engine, run_state: RunState, failed: bool) -> ProposedAgenda | None:
    """What the procedure says to do about its last step. With no branch, only one that has failed is tried again."""
    item = run_state.current
    if item is None or item.retries < 1:
        return None
    present = Prediction(engine, run_state)
    fitting = [found.steps for found in item.branches if not present.unmet(found.when)]
    if not fitting and (item.branches or not failed):
        return None
    proposal = propose(
        engine, run_state, [*next(iter(fitting), ()), item.again(), *run_state.agenda[run_state.position :]]
    )
    return None if proposal.fault else proposal


def repaired(engine: Engine, run_state: RunState) -> ProposedAgenda | None:
    """A repair is found in the present scene, and must then verify on top of the history, and do the same job."""
    present = Prediction(engine, run_state, goal=False)
    if any(finding.level == "violation" and finding.code != "E3" for finding, _ in present.log.entries):
        return None
    for steps in _repairs(engine, run_state, present):
        proposal = propose(engine, run_state, list(map(AgendaItem, steps)))
        if not proposal.fault and (run_state.goal or _does_the_job(engine, run_state, steps, proposal.chosen)):
            return proposal
    return None


def _repairs(engine: Engine, run_state: RunState, present: Prediction) -> Iterator[tuple[str, ...]]:
    from ...tutor import repair_plan

    scene, plan = present.scene(), Plan(run_state.unfinished) if run_state.unfinished else None
    # A rule may have been met, or begun, by steps that are past.
    for rules in dict.fromkeys((run_state.rules, ())) if plan or run_state.goal else ():
        try:
            found = repair_plan(engine.checker, plan, scene, run_state.goal, rules, engine.name, engine.timeout)
        except InputError:
            continue
        if found.plan is not None:
            yield found.plan


def _does_the_job(engine: Engine, run_state: RunState, steps: Sequence[str], chosen: Sequence[Answer]) -> bool:
    wanted = Prediction(engine, run_state.at_the_start(), run_state.first).achieved()
    world = Prediction(engine, run_state, steps, chosen=chosen).world
    # That something is no longer cold, or no longer where it was, follows from the rest.
    incidental = {terms.NEAR, *(f[0] for f in wanted if world.knowledge.vocabulary.flag(f[0], "varies"))}
    kept = {f: c for f, c in wanted.items() if f[0] != terms.IN_FOCUS and (c or f[0] not in incidental)}
    return all((world.tables.condition(f) if c else world.asserted.get(f, FALSE)) == c for f, c in kept.items())
