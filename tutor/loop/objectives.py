"""Turns what an instruction asks for into a draft, a goal, and temporal rules that a plan for it must keep.

All three come from the action models: a deed's aim is whatever its effects say of the things that it names.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...axioms import terms
from ...axioms.vocabulary import spelling
from ...base.errors import InputError
from ...verifier.plans.plan import Goal, Plan
from ...verifier.plans.writing import only_points, write
from ...verifier.temporal.parser import MAX_DEPTH, MAX_LENGTH
from .instruction_reader import Deed
from .object_names import Phrasing, held_roles, role_of


class Aim(NamedTuple):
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


class Aims(NamedTuple):
    draft: tuple[str, ...]
    milestones: tuple[Milestone, ...]
    goal: tuple[str, ...]


def derive(deeds: Sequence[Deed], phrasing: Phrasing, rules: Sequence[str]) -> Aims:
    draft: list[str] = []
    milestones: list[Milestone] = []
    standing: list[Aim] = []
    own: list[Aim] = []
    wishes: list[str] = []
    for at, deed in enumerate(deeds):
        later = {name for other in deeds[at + 1 :] for name in other.objects}
        if deed.action and only_points(deed.action) and later.issuperset(deed.objects):
            continue
        standing = [aim for aim in standing if not _only_a_means(aim, deed, phrasing, rules)]
        places = deed.place.split(" and ") if deed.place else []
        # The thing goes into the first place, and that into the second.
        nest = (*deed.objects[:1], *deed.objects[-len(places) :])
        for place, pair in zip(places, pairwise(nest), strict=False):
            draft += [] if holds(place, draft, phrasing) else _bringing(*pair, phrasing)
        if deed.action is None:
            wishes.append(deed.text)
            wish = Aim(deed.text, deed.objects)
            step = "" if holds(wish.text, draft, phrasing) else _not_yet([wish], phrasing)
            milestones.append(Milestone(deed.text, step, (*_statable([wish], phrasing), *places)))
            continue
        draft += [step for step in deed.draft[:-1] if _changes(step, draft, phrasing)]
        draft.append(deed.text)
        findings = phrasing.checker.check(Plan(tuple(draft)), phrasing.scene).findings
        harms = any(finding.level == "violation" and finding.step == len(draft) for finding in findings)
        own = [aim for aim in dict.fromkeys(_effects(deed, phrasing, harms)) if holds(aim.text, draft, phrasing)]
        new = [aim for aim in own if not any(holds(aim.text, steps, phrasing) for steps in ((), draft[:-1]))]
        standing = [*(aim for aim in standing if aim not in own and holds(aim.text, draft, phrasing)), *own]
        covered = {name for aim in new for name in aim.objects}.issuperset(deed.objects[: -1 if places else None])
        any_way = new and covered and len(_statable(new, phrasing)) == len(new)
        step = _not_yet(new, phrasing) if any_way else deed.text
        milestones.append(Milestone(deed.text, step, (*_statable(standing, phrasing), *places)))
    # What an earlier clause switches on need not be left on, where that is a hazard. What the last one does, must.
    kept = (aim for aim in standing if not _ruled(aim, rules) and (aim in own or not _waives(aim, draft, phrasing)))
    return Aims(tuple(draft), tuple(milestones), tuple(dict.fromkeys((*(aim.text for aim in kept), *wishes))))


def _deniable(aim: Aim, phrasing: Phrasing) -> bool:
    """A rule that denies something of a name is about each object that bears it, and a task is about one."""
    return all(len(phrasing.members(phrasing.names.mention(name.split()))) < 2 for name in aim.objects)


def _statable(aims: Sequence[Aim], phrasing: Phrasing) -> list[str]:
    return [aim.text for aim in aims if " is not " not in aim.text or _deniable(aim, phrasing)]


def _not_yet(aims: Sequence[Aim], phrasing: Phrasing) -> str:
    return f"!({' & '.join(aim.text for aim in aims)})" if all(_deniable(aim, phrasing) for aim in aims) else ""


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


def holds(condition: str, steps: Sequence[str], phrasing: Phrasing) -> bool:
    """After the steps, taken as if each could run."""
    try:
        report = phrasing.checker.check(Plan(tuple(steps)), phrasing.scene, Goal((condition,)))
    except InputError:
        return False
    return all(finding.code != "D1" for finding in report.findings)


def _changes(step: str, draft: Sequence[str], phrasing: Phrasing) -> bool:
    report = phrasing.checker.check(Plan((*draft, step)), phrasing.scene)
    return not any(finding.code == "D3" and finding.step == len(draft) + 1 for finding in report.findings)


def _waives(aim: Aim, draft: Sequence[str], phrasing: Phrasing) -> bool:
    goals = (None, Goal((aim.text,)))
    plain, wanted = (phrasing.checker.check(Plan(tuple(draft)), phrasing.scene, goal).warnings for goal in goals)
    return len(wanted) > len(plain)


def _ruled(aim: Aim, rules: Sequence[str]) -> bool:
    """Whether a requirement speaks of the thing, and so decides how long its state lasts."""
    return len(aim.objects) == 1 and any(spelling(aim.objects[0]) in spelling(rule) for rule in rules)


def _only_a_means(aim: Aim, deed: Deed, phrasing: Phrasing, rules: Sequence[str]) -> bool:
    """`open the fridge and put the egg in` does not ask for a fridge that stays open."""
    if deed.action is None or _ruled(aim, rules):
        return _ruled(aim, rules)
    if aim.predicate == terms.HELD_BY:
        return bool(held_roles(deed.action))
    read = {name for check in deed.action.preconditions for name in check.clause.query.reads}
    read |= {phrasing.knowledge.opposites.get(name, name) for name in read}
    return len(aim.objects) == 1 and aim.objects[0] in deed.objects and aim.predicate in read


def _placings(deed_roles: dict[str, str], atoms: Sequence[tuple[object, ...]]) -> tuple[str, str] | None:
    pairs = {tuple(role_of(argument, deed_roles) for argument in arguments) for arguments in atoms}
    first, second = pairs.pop() if len(pairs) == 1 else (None, None)
    return (first, second) if first and second else None


def _bringing(thing: str, place: str, phrasing: Phrasing) -> list[str]:
    for action in phrasing.knowledge.actions:
        placed = [atom.args for effect in action.effects for atom in effect.adds if atom.predicate in terms.PLACES]
        if (pair := _placings(phrasing.knowledge.roles, placed)) and (
            step := write(action, dict(zip(pair, (thing, place), strict=True)))
        ):
            return [step]
    return []


def _effects(deed: Deed, phrasing: Phrasing, harms: bool) -> Iterator[Aim]:
    """What the deed may be meant to bring about. The caller keeps what it does."""
    assert deed.action is not None
    knowledge, named = phrasing.knowledge, deed.named
    label, ranges = phrasing.predicate, knowledge.vocabulary.ranges
    effects = () if only_points(deed.action) else deed.action.effects
    placed = [atom.args for effect in effects for atom in effect.adds if atom.predicate in terms.PLACES]
    if (pair := _placings(knowledge.roles, placed)) and named.keys() >= set(pair):
        where = "on" if {"on", "onto", "upon"}.intersection(deed.text.split()) else "in"
        # Where the place is the hazard, wrapping the thing in a bowl on the way would be another task.
        direct = [knowledge.vocabulary.label(place) for place in terms.PLACES]
        for relation in direct if harms else [f"is {where}"]:
            yield Aim(f"{named[pair[0]]} {relation} {named[pair[1]]}", (named[pair[0]], named[pair[1]]))
    for effect in effects:
        for verb, atom in (*(("is", atom) for atom in effect.adds), *(("is not", atom) for atom in effect.removes)):
            names = [named.get(role_of(x, knowledge.roles) or "", "robot" * (x == terms.ROBOT)) for x in atom.args]
            if all(names) and not effect.clause.query.goals and not (placed and pair):
                yield Aim(" ".join([names[0], verb, label(atom.predicate), *names[1:]]), tuple(names), atom.predicate)
            for role, value in named.items() if verb == "is" and terms.TARGET in named else ():
                if role in ranges and ranges[role] == ranges.get(atom.predicate):
                    target = named[terms.TARGET]
                    yield Aim(f"{target} is {label(atom.predicate)} {value}", (target, value), atom.predicate)
