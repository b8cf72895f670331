"""Turns what an instruction asks for into a draft, a goal, and temporal rules that a plan for it must keep.

All three come from the action models: a directive's objective is whatever its effects say of the things that it names.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...axioms import spelling, terms
from ...base import InputError
from ...language import Directive, held_roles, only_points
from ...verifier.plans import Goal, Plan
from ...verifier.temporal import MAX_DEPTH, MAX_LENGTH
from .object_names import ObjectNames, role_of


class Objective(NamedTuple):
    text: str
    """As a goal's condition."""
    objects: tuple[str, ...]
    predicate: str = ""


class Milestone(NamedTuple):
    text: str
    step: str
    """What marks it, as a formula: the step itself, or where any way will do, that its aims do not hold yet."""
    states: tuple[str, ...]
    """What holds once it is done: its own aims, and the earlier ones that still stand."""


class Objectives(NamedTuple):
    draft: tuple[str, ...]
    milestones: tuple[Milestone, ...]
    goal: tuple[str, ...]


def derive(directives: Sequence[Directive], object_names: ObjectNames, rules: Sequence[str]) -> Objectives:
    draft: list[str] = []
    milestones: list[Milestone] = []
    standing: list[Objective] = []
    own: list[Objective] = []
    wishes: list[str] = []
    for at, directive in enumerate(directives):
        later = {name for other in directives[at + 1 :] for name in other.objects}
        if directive.action and only_points(directive.action) and later.issuperset(directive.objects):
            continue
        standing = [objective for objective in standing if not _only_a_means(objective, directive, object_names, rules)]
        places = [directive.place] if directive.place else []
        if directive.action is None:
            wish = Objective(directive.text, directive.objects[:1] if directive.draft else directive.objects)
            step = "" if holds(wish.text, draft, object_names) else _not_yet([wish], object_names)
            draft += directive.draft
            # What a chore brings about, a later part of the task may undo.
            standing = [
                *(old for old in standing if holds(old.text, draft, object_names)),
                *[wish] * bool(directive.draft),
            ]
            wishes += [wish.text] * (not directive.draft)
            milestones.append(Milestone(directive.text, step, (*_statable([wish], object_names), *places)))
            continue
        draft += [step for step in directive.draft[:-1] if _changes(step, draft, object_names)]
        draft.append(directive.text)
        findings = object_names.checker.check(Plan(tuple(draft)), object_names.scene).findings
        harms = any(finding.level == "violation" and finding.step == len(draft) for finding in findings)
        own = [
            objective
            for objective in dict.fromkeys(_effects(directive, object_names, harms))
            if holds(objective.text, draft, object_names)
        ]
        new = [
            objective
            for objective in own
            if not any(holds(objective.text, steps, object_names) for steps in ((), draft[:-1]))
        ]
        standing = [
            *(
                objective
                for objective in standing
                if objective not in own and holds(objective.text, draft, object_names)
            ),
            *own,
        ]
        covered = {name for objective in new for name in objective.objects}.issuperset(directive.objects)
        any_way = new and covered and len(_statable(new, object_names)) == len(new)
        # A rule cannot name a step with its time, but sees the state that it keeps up meanwhile.
        is_timed = directive.action.shorthand or (terms.DURATION in directive.named and len(directive.named) > 1)
        step = _not_yet(new, object_names) if any_way else directive.text * (not is_timed)
        if is_timed and not directive.action.shorthand:
            step = directive.text.rpartition(" for ")[0]
        # Which object a number means is settled only by the plan, so the goal alone can hold it to that.
        if not any(object_names.names.mention(name.split()).number for name in directive.objects):
            milestones.append(Milestone(directive.text, step, (*_statable(standing, object_names), *places)))
    # What an earlier clause switches on need not be left on, where that is a hazard. What the last one does, must.
    kept = (
        objective
        for objective in standing
        if not _ruled(objective, rules)
        and (objective in own or not objective.predicate or not _waives(objective, draft, object_names))
    )
    return Objectives(
        tuple(draft), tuple(milestones), tuple(dict.fromkeys((*(objective.text for objective in kept), *wishes)))
    )


def _deniable(objective: Objective, object_names: ObjectNames) -> bool:
    """A rule that denies something of a name is about each object that bears it, and a task is about one."""
    mentions = (object_names.names.mention(name.split()) for name in objective.objects)
    return all(not mention.types or len(object_names.members(mention)) == 1 for mention in mentions)


def _statable(objectives: Sequence[Objective], object_names: ObjectNames) -> list[str]:
    return [
        objective.text
        for objective in objectives
        if " is not " not in objective.text or _deniable(objective, object_names)
    ]


def _not_yet(objectives: Sequence[Objective], object_names: ObjectNames) -> str:
    return (
        f"!({' & '.join(objective.text for objective in objectives)})"
        if all(_deniable(objective, object_names) for objective in objectives)
        else ""
    )


def as_rules(milestones: Sequence[Milestone]) -> list[str]:
    """That the milestones come in order. A list too long for one rule becomes several that overlap."""
    for count in range(len(milestones), 0, -1):
        rule, depth = "", 0
        for milestone in reversed(milestones[:count]):
            then = " & ".join(filter(None, (*milestone.states, rule))) or "true"
            rule = f"F({milestone.step} & X({then}))" if milestone.step else f"F({then})"
            depth += 4
        if count == 1 or (depth < MAX_DEPTH and len(rule) <= MAX_LENGTH):
            return [rule, *(as_rules(milestones[max(count - 1, 1) :]) if count < len(milestones) else ())]
    return []


def holds(condition: str, steps: Sequence[str], object_names: ObjectNames) -> bool:
    """After the steps, taken as if each could run."""
    try:
        report = object_names.checker.check(Plan(tuple(steps)), object_names.scene, Goal((condition,)))
    except InputError:
        return False
    return all(finding.code != "D1" for finding in report.findings)


def _changes(step: str, draft: Sequence[str], object_names: ObjectNames) -> bool:
    report = object_names.checker.check(Plan((*draft, step)), object_names.scene)
    return not any(finding.code == "D3" and finding.step == len(draft) + 1 for finding in report.findings)


def _waives(objective: Objective, draft: Sequence[str], object_names: ObjectNames) -> bool:
    goals = (None, Goal((objective.text,)))
    plain, wanted = (
        object_names.checker.check(Plan(tuple(draft)), object_names.scene, goal).warnings for goal in goals
    )
    return len(wanted) > len(plain)


def _ruled(objective: Objective, rules: Sequence[str]) -> bool:
    """Whether a requirement speaks of the thing, and so decides how long its state lasts."""
    return len(objective.objects) == 1 and any(spelling(objective.objects[0]) in spelling(rule) for rule in rules)


def _only_a_means(objective: Objective, directive: Directive, object_names: ObjectNames, rules: Sequence[str]) -> bool:
    """`open the fridge and put the egg in` does not ask for a fridge that stays open."""
    if directive.action is None or _ruled(objective, rules):
        return _ruled(objective, rules)
    if objective.predicate == terms.HELD_BY:
        return bool(held_roles(directive.action))
    read = {name for check in directive.action.preconditions for name in check.clause.query.reads}
    read |= {object_names.knowledge.opposites.get(name, name) for name in read}
    return len(objective.objects) == 1 and objective.objects[0] in directive.objects and objective.predicate in read


def _placings(directive_roles: dict[str, str], atoms: Sequence[tuple[object, ...]]) -> tuple[str, str] | None:
    pairs = {tuple(role_of(argument, directive_roles) for argument in arguments) for arguments in atoms}
    first, second = pairs.pop() if len(pairs) == 1 else (None, None)
    return (first, second) if first and second else None


def _effects(directive: Directive, object_names: ObjectNames, harms: bool) -> Iterator[Objective]:
    """What the directive may be meant to bring about. The caller keeps what it does."""
    assert directive.action is not None
    knowledge, named = object_names.knowledge, directive.named
    label, ranges = object_names.predicate, knowledge.vocabulary.ranges
    effects = () if only_points(directive.action) else directive.action.effects
    placed = [atom.args for effect in effects for atom in effect.adds if atom.predicate in terms.PLACES]
    if (pair := _placings(knowledge.roles, placed)) and named.keys() >= set(pair):
        where = "on" if {"on", "onto", "upon"}.intersection(directive.text.split()) else "in"
        # Where the place is the hazard, wrapping the thing in a bowl on the way would be another task.
        direct = [knowledge.vocabulary.label(place) for place in terms.PLACES]
        for relation in direct if harms else [f"is {where}"]:
            yield Objective(f"{named[pair[0]]} {relation} {named[pair[1]]}", (named[pair[0]], named[pair[1]]))
    for effect in effects:
        for verb, atom in (*(("is", atom) for atom in effect.adds), *(("is not", atom) for atom in effect.removes)):
            names = [named.get(role_of(x, knowledge.roles) or "", "robot" * (x == terms.ROBOT)) for x in atom.args]
            if all(names) and not effect.clause.query.goals and not (placed and pair):
                yield Objective(
                    " ".join([names[0], verb, label(atom.predicate), *names[1:]]), tuple(names), atom.predicate
                )
            for role, value in named.items() if verb == "is" and terms.TARGET in named else ():
                if role in ranges and ranges[role] == ranges.get(atom.predicate):
                    target = named[terms.TARGET]
                    yield Objective(f"{target} is {label(atom.predicate)} {value}", (target, value), atom.predicate)
