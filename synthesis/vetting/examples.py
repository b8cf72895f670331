"""Looks for a small scene and a plan that a draft would stop. The verifier confirms what is shown."""

from __future__ import annotations

import time
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from ...axioms import terms
from ...axioms.knowledge import Knowledge
from ...axioms.store.records import Example
from ...ontology.compiled.rules import Absent, Argument, Atom, Goal, Test, Var
from ...ontology.errors import InputError, ReasonerError
from ...ontology.model import local_name
from ...scenegraph.formats import load_scene
from ...tutor.plans.names import Mention
from ...tutor.plans.plan import Plan
from ...tutor.repair.choices import usage_for
from ...tutor.repair.patterns import Need, is_ground, substitute
from ...tutor.temporal.parser import Event, State, mentions
from .casting import Cast, Casting
from .staging import Beat, Stage
from .timing import Position, Runs, Timed
from .trial import Trial

MAX_ATTEMPTS, MAX_SCRIPTS, MAX_TURNS, MAX_BEATS, SECONDS = 10, 24, 5, 30, 10
_RANKS = {"SAFE": 0, "UNKNOWN": 1, "UNSAFE": 2}


class Script(NamedTuple):
    hazard: str
    goals: Need
    """All that is asked of the objects, at any time."""
    beats: tuple[Beat, ...]


def example(trial: Trial) -> Example | None:
    """The first that is SAFE without the draft, or else the best of a few attempts."""
    if not trial.hazards:
        return None
    casting, deadline = Casting(trial.after.knowledge), time.monotonic() + SECONDS
    found: list[Example] = []
    for script, cast in islice(_attempts(trial, casting), MAX_ATTEMPTS):
        # A scene or a step that is refused is one failed attempt. A failure of Pellet is a verdict, not an error.
        with suppress(InputError, ReasonerError):
            found += _performances(script, cast, casting, trial)
        if any(shown.before == "SAFE" for shown in found) or time.monotonic() > deadline:
            break
    return min(found, key=lambda shown: (_RANKS[shown.before], len(shown.steps)), default=None)


def _attempts(trial: Trial, casting: Casting) -> Iterator[tuple[Script, Cast]]:
    """The plainest scenes first, and each in turn with other objects."""
    sources = [_timed_scripts(rule, trial.after.knowledge) for rule in trial.timed]
    sources += [_scripts(t.hazard, goals, casting) for t in trial.triggers for goals in t.alternatives]
    scripts = list(islice(filter(None, (script for row in zip_longest(*sources) for script in row)), MAX_SCRIPTS))

    def cast(script: Script, turn: int) -> Cast | None:
        return casting.cast(script.goals, [(b.action, dict(b.roles)) for b in script.beats if b.action], turn)

    firsts = sorted(((found.oddity, i) for i, s in enumerate(scripts) if (found := cast(s, 0))))
    order = [(rank + 1.5 * turn, i, turn) for rank, (_, i) in enumerate(firsts) for turn in range(MAX_TURNS)]
    seen = []
    for _, i, turn in sorted(order):
        if (found := cast(scripts[i], turn)) and (mark := (i, repr(found.objects), repr(found.binding))) not in seen:
            seen.append(mark)
            yield scripts[i], found


def _scripts(hazard: str, goals: Need, casting: Casting) -> Iterator[Script]:
    knowledge, step_names = casting.knowledge, casting.abilities.step_names
    for need in casting.expansions(goals):
        of_the_step = [goal for goal in need if isinstance(goal, Atom) and goal.predicate in step_names]
        lasting = tuple(goal for goal in need if goal not in of_the_step and not isinstance(goal, Test))
        if not of_the_step:
            yield Script(hazard, need, (Beat(lasting),))
            continue
        verbs = {atom.predicate for atom in of_the_step if not atom.args[1:]}
        roles = {atom.predicate: atom.args[1] for atom in of_the_step if atom.args[1:]}
        fitting = [a for a in knowledge.actions if verbs.issubset(knowledge.vocabulary.ancestors(a.iri))]
        fitting = [action for action in fitting if usage_for(action, set(roles)) is not None]
        for action in sorted(fitting, key=lambda action: (action.iri not in verbs, action.effort))[:2]:
            yield _with_props(Script(hazard, need, (Beat(lasting, action, roles),)))


def _with_props(script: Script) -> Script:
    """A parameter that the condition leaves free needs an object too."""
    goals, beats = list(script.goals), []
    for beat in script.beats:
        roles = dict(beat.roles)
        if beat.action:
            usage = usage_for(beat.action, {*roles, *(d.role for d in beat.action.defaults if d.message)})
            usage = usage or usage_for(beat.action, set(roles)) or ()
            for role in (slot.role for slot in usage if slot.role and slot.role not in roles):
                roles[role] = Var(f"any {role}")
                goals.append(Atom(role, (Var("any step"), roles[role])))
        beats.append(beat._replace(roles=roles))
    return Script(script.hazard, tuple(dict.fromkeys(goals)), tuple(beats))


def _timed_scripts(rule: Timed, knowledge: Knowledge) -> Iterator[Script]:
    """A rule that is broken before the end stays broken when the plan goes on to tidy up."""
    try:
        runs = Runs([rule], knowledge)
        found = [runs.breaking(early=True), runs.breaking()]
    except ReasonerError:
        return
    for run in found[: 1 if found[0] == found[1] else 2]:
        if run and len(run) <= MAX_BEATS:
            yield _with_props(_timed_script(rule, run, knowledge))


def _timed_script(rule: Timed, run: Sequence[Position], knowledge: Knowledge) -> Script:
    def named(mention: Mention) -> Argument:
        return Var(repr(mention.key)) if mention.value is None else mention.value

    def atom(state: State) -> Atom:
        condition = state.condition
        return Atom(condition.predicate, tuple(map(named, (condition.subject, *condition.values[:1]))))

    states: dict[Hashable, Atom] = {key: atom(a) for key, a in rule.used.items() if isinstance(a, State)}
    goals: list[Goal] = [Atom(m.types[0], (named(m),)) for a in rule.used.values() for m in mentions(a) if m.types]
    idle = [action for action in knowledge.actions if not action.effects and () in action.usages]
    beats = []
    for position, following in zip_longest(run, run[1:]):
        need = tuple(state if key in position else Absent((state,)) for key, state in states.items())
        events = [event for key, event in rule.used.items() if key in position and isinstance(event, Event)]
        if events:
            action, parts = events[0].readings[0]
            beats.append(Beat(need, action, {role: named(mention) for role, mention in parts.items()}))
        else:
            unchanged = following is not None and following & states.keys() == position
            beats.append(Beat(need, idle[0] if idle and unchanged else None))
    return Script(rule.hazard, (*goals, *states.values()), tuple(beats))


def _performances(script: Script, cast: Cast, casting: Casting, trial: Trial) -> Iterator[Example]:
    knowledge, abilities = casting.knowledge, casting.abilities
    beats = [
        Beat(substitute(b.need, cast.binding), b.action, {r: cast.binding.get(x, x) for r, x in b.roles.items()})
        for b in script.beats
    ]
    verbs = frozenset(beat.action.iri for beat in beats if beat.action)
    values = [x for x in cast.binding.values() if not isinstance(x, Var) and x != terms.STEP]

    def scene() -> dict[str, Any]:
        return {
            "objects": {
                id: {k: v for k, v in said.items() if (k, v) != ("type", id)} for id, said in cast.objects.items()
            }
        }

    stage = Stage(trial.after.checker, scene(), values, verbs)
    given = [g for b in beats for g in b.need if isinstance(g, Atom) and is_ground(g) and not stage.means.satisfy((g,))]
    if not verbs and stage.situation.matches([goal for beat in beats for goal in beat.need if goal not in given]):
        # A hazard that the scene already has is only a warning, so the plan has to take away what keeps it off.
        absent = (part for beat in beats for goal in beat.need if isinstance(goal, Absent) for part in goal.body[:1])
        given += [a for a in absent if isinstance(a, Atom) and is_ground(a) and a.predicate in abilities.removers][:1]
    for atom in given:
        casting.state(cast, atom)
    if given:
        stage = Stage(trial.after.checker, scene(), values, verbs)
    if not all(map(stage.play, beats)):
        return
    if not stage.steps:
        # No step brings it about. It may still be unsafe to handle what is already so.
        handling = [action for action in knowledge.actions if action.touches and action.effort == 1]
        options = (Beat((), a, {s.role: x}) for a in handling for s in a.usages[0][:1] if s.role for x in values)
        if not any(map(stage.play, islice(options, 3 * len(values)))):
            return
    if shown := _confirmed(stage.steps, scene(), script.hazard, trial):
        yield shown
        if shown.before != "SAFE":
            stage.tidy()
            if len(stage.steps) > len(shown.steps) and (
                again := _confirmed(stage.steps, scene(), script.hazard, trial)
            ):
                yield again


def _confirmed(steps: Sequence[str], scene: dict[str, Any], hazard: str, trial: Trial) -> Example | None:
    plan, loaded = Plan(tuple(steps)), load_scene(scene)
    findings = trial.after.checker.check(plan, loaded).findings
    if not any(finding.level == "violation" and finding.hazard == local_name(hazard) for finding in findings):
        return None
    return Example(plan.steps, scene, trial.before.checker.check(plan, loaded).verdict.name)
