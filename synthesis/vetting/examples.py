"""Looks for a small scene and a plan that a draft would stop. The verifier confirms what is shown."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest
from math import inf
from typing import Any, NamedTuple

from ...axioms import terms
from ...axioms.store import Example
from ...base import InputError, ReasonerError
from ...ontology import Need, is_ground, local_name, substitute
from ...ontology.compiled import Absent, Atom, Var, variables
from ...scenegraph import individual
from ...scenegraph.formats import load_scene
from ...verifier.planning import StepSearch, Subgoal
from ...verifier.plans import Plan
from ...verifier.reports import Finding
from .expanding import Expander
from .object_selection import ObjectSelector, Selection
from .scenarios import Scenario, scenarios_for, timed_scenarios
from .trial import Trial
from .triggers import apart, unfolded

MAX_ATTEMPTS, MAX_SCENARIOS, MAX_TURNS, MAX_ADDITIONS, SECONDS = 8, 24, 5, 2, 20
FAR_FETCHED = 1.5
"""How much odder than one already found a scene may be, for the sake of a better verdict without the draft."""
_RANKS = {"SAFE": 0, "UNKNOWN": 1, "UNSAFE": 2}


class FoundExample(NamedTuple):
    example: Example
    rivals: tuple[Finding, ...]
    """The violations that the plan has without the draft."""


def example(trial: Trial) -> Example | None:
    """The first that is SAFE without the draft, or else the best of a few attempts."""
    if not trial.hazards:
        return None
    selector, deadline = ObjectSelector(trial.after.knowledge), time.monotonic() + SECONDS
    expander = Expander(trial.after.knowledge)
    found: list[Example] = []
    plainest = inf
    for scenario, turn, oddity in islice(_attempts(trial, selector, expander), MAX_ATTEMPTS):
        if oddity > plainest + FAR_FETCHED:
            continue
        # A scene or a step that is refused is one failed attempt.
        with suppress(InputError, ReasonerError):
            found += _variations(scenario, turn, selector, trial, deadline)
        plainest = min(plainest, oddity) if found else inf
        best = min((_RANKS[shown.before] for shown in found), default=len(_RANKS))
        # Without the draft, an object of a type that it brings leaves the verdict open at best.
        if best <= (not trial.new_names.isdisjoint(trial.after.knowledge.kinds)) or time.monotonic() > deadline:
            break
    return min(found, key=lambda shown: (_RANKS[shown.before], len(shown.steps)), default=None)


def _select(scenario: Scenario, turn: int, selector: ObjectSelector) -> Selection | None:
    return selector.select(
        scenario.goals, [(subgoal.action, dict(subgoal.roles)) for subgoal in scenario.subgoals if subgoal.action], turn
    )


def _attempts(trial: Trial, selector: ObjectSelector, expander: Expander) -> Iterator[tuple[Scenario, int, float]]:
    """The plainest scenes first, and each in turn with other objects."""
    sources = [timed_scenarios(rule, trial.after.knowledge) for rule in trial.timed]
    sources += [scenarios_for(t.hazard, goals, expander) for t in trial.triggers for goals in t.alternatives]
    scenarios = list(
        islice(filter(None, (scenario for row in zip_longest(*sources) for scenario in row)), MAX_SCENARIOS)
    )
    firsts = sorted(
        (found.oddity, i) for i, scenario in enumerate(scenarios) if (found := _select(scenario, 0, selector))
    )
    order = [(rank + 1.5 * turn, i, turn) for rank, (_, i) in enumerate(firsts) for turn in range(MAX_TURNS)]
    seen = []
    for _, i, turn in sorted(order):
        if (found := _select(scenarios[i], turn, selector)) and (i, found) not in seen:
            seen.append((i, found))
            yield scenarios[i], turn, found.oddity


def _variations(
    scenario: Scenario, turn: int, selector: ObjectSelector, trial: Trial, deadline: float
) -> Iterator[Example]:
    """When a known hazard stops the plan too, for something that the scene lacks, the next scene has it."""
    for _ in range(MAX_ADDITIONS + 1):
        selection = _select(scenario, turn, selector)
        rivals: Sequence[Finding] = ()
        for shown in _examples(scenario, selection, selector, trial, deadline) if selection else ():
            rivals = shown.rivals
            yield shown.example
        if not selection or not (lack := next(_lacks(rivals, selection, trial), ())):
            return
        subgoals = tuple(subgoal._replace(need=(*lack, *subgoal.need)) for subgoal in scenario.subgoals)
        scenario = Scenario(scenario.hazard, (*scenario.goals, *lack), subgoals)


def _lacks(rivals: Sequence[Finding], selection: Selection, trial: Trial) -> Iterator[Need]:
    """What is absent, in the condition of a rival hazard, from the object that it is about."""
    before = trial.before
    for finding in rivals:
        about = [var for id in finding.objects for var, x in selection.binding.items() if x == individual(id)]
        for trigger in (t for t in before.triggers if local_name(t.hazard) == finding.hazard):
            needs = [need for goals in trigger.alternatives for need in unfolded(goals, before.knowledge, bool)]
            lacking = (goal.body for need in needs for goal in need if isinstance(goal, Absent))
            for goals in (goals for goals in lacking if trigger.subject in set(variables(goals))):
                if about and isinstance(trigger.subject, Var):
                    yield apart(goals, {trigger.subject: about[0]})


def _examples(
    scenario: Scenario, selection: Selection, selector: ObjectSelector, trial: Trial, deadline: float
) -> Iterator[FoundExample]:
    knowledge, achievers = selector.knowledge, selector.achievers
    subgoals = [
        Subgoal(
            substitute(b.need, selection.binding),
            b.action,
            {r: selection.binding.get(x, x) for r, x in b.roles.items()},
        )
        for b in scenario.subgoals
    ]
    verbs = frozenset(subgoal.action.iri for subgoal in subgoals if subgoal.action)
    values = [x for x in selection.binding.values() if not isinstance(x, Var) and x != terms.STEP]

    def scene() -> dict[str, Any]:
        return {
            "objects": {
                id: {k: v for k, v in said.items() if (k, v) != ("type", id)} for id, said in selection.objects.items()
            }
        }

    search = StepSearch(trial.after.checker, scene(), values, verbs, deadline)
    given = [g for b in subgoals for g in b.need if isinstance(g, Atom) and is_ground(g) and not search.ways((g,))]
    if not verbs and search.situation.matches(
        [goal for subgoal in subgoals for goal in subgoal.need if goal not in given]
    ):
        # A hazard that the scene already has is only a warning, so the plan has to take away what keeps it off.
        absent = (
            part for subgoal in subgoals for goal in subgoal.need if isinstance(goal, Absent) for part in goal.body[:1]
        )
        given += [a for a in absent if isinstance(a, Atom) and is_ground(a) and a.predicate in achievers.removers][:1]
    for atom in given:
        selector.state(selection, atom)
    if given:
        search = StepSearch(trial.after.checker, scene(), values, verbs, deadline)
    if not all(map(search.reach, subgoals)):
        return
    if not search.steps:
        # No step brings it about. It may still be unsafe to handle what is already so.
        handling = [action for action in knowledge.actions if action.touches and action.effort == 1]
        options = (Subgoal((), a, {s.role: x}) for a in handling for s in a.usages[0][:1] if s.role for x in values)
        if not any(map(search.reach, options)):
            return
    if shown := _confirmed(search.steps, scene(), scenario.hazard, trial):
        yield shown
        if shown.example.before != "SAFE":
            search.tidy()
            if len(search.steps) > len(shown.example.steps) and (
                again := _confirmed(search.steps, scene(), scenario.hazard, trial)
            ):
                yield again


def _confirmed(steps: Sequence[str], scene: dict[str, Any], hazard: str, trial: Trial) -> FoundExample | None:
    plan, loaded = Plan(tuple(steps)), load_scene(scene)
    findings = trial.after.checker.check(plan, loaded).findings
    if not any(finding.level == "violation" and finding.hazard == local_name(hazard) for finding in findings):
        return None
    before = trial.before.checker.check(plan, loaded)
    rivals = tuple(finding for finding in before.findings if finding.level == "violation")
    return FoundExample(Example(plan.steps, scene, before.verdict.name), rivals)
