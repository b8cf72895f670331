"""Writes what must hold, and which steps must be taken, for a hazard to arise or a rule to be broken."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, zip_longest
from typing import NamedTuple

from ...axioms import Knowledge, decimal, terms
from ...base import ReasonerError
from ...language import Mention
from ...ontology import Need, substitute
from ...ontology.compiled import Absent, Argument, Atom, Goal, Test, Var, variables
from ...verifier.planning import Subgoal, usage_for
from ...verifier.temporal import Pause, Position, Runs, StateAtom, StepAtom, Timed, mentions
from .expanding import Expander

MAX_SUBGOALS = 30


class Scenario(NamedTuple):
    hazard: str
    goals: Need
    """All that is asked of the objects, at any time."""
    subgoals: tuple[Subgoal, ...]


def scenarios_for(hazard: str, goals: Need, expander: Expander) -> Iterator[Scenario]:
    knowledge, step_names = expander.knowledge, expander.achievers.step_names
    for need in dict.fromkeys(
        form for found in expander.expansions(goals) for form in (_doubled_up(found, knowledge), found)
    ):
        of_the_step = [goal for goal in need if isinstance(goal, Atom) and goal.predicate in step_names]
        lasting = tuple(goal for goal in need if goal not in of_the_step and not isinstance(goal, Test))
        if not of_the_step:
            yield Scenario(hazard, need, (Subgoal(lasting),))
            continue
        verbs = {atom.predicate for atom in of_the_step if not atom.args[1:]}
        roles = {atom.predicate: atom.args[1] for atom in of_the_step if atom.args[1:]}
        fitting = [a for a in knowledge.actions if verbs.issubset(knowledge.vocabulary.ancestors(a.iri))]
        fitting = [action for action in fitting if usage_for(action, set(roles)) is not None]
        for action in sorted(fitting, key=lambda action: (action.iri not in verbs, action.effort))[:2]:
            yield _with_props(Scenario(hazard, need, (Subgoal(lasting, action, roles),)))


def _doubled_up(goals: Need, knowledge: Knowledge) -> Need:
    """With one object for the variables of one type, where nothing relates them to each other."""
    types = [goal for goal in goals if isinstance(goal, Atom) and goal.predicate in knowledge.kinds]
    for first, second in combinations(types, 2):
        x, y = first.args[0], second.args[0]
        related = any({x, y} <= set(variables([goal])) for goal in goals)
        if first.predicate == second.predicate and isinstance(y, Var) and not related:
            return _doubled_up(tuple(dict.fromkeys(substitute(goals, {y: x}))), knowledge)
    return goals


def _with_props(scenario: Scenario) -> Scenario:
    """A parameter that the condition leaves free needs an object too."""
    goals, subgoals = list(scenario.goals), []
    for subgoal in scenario.subgoals:
        roles = dict(subgoal.roles)
        if subgoal.action:
            usage = usage_for(subgoal.action, {*roles, *(d.role for d in subgoal.action.defaults if d.message)})
            usage = usage or usage_for(subgoal.action, set(roles)) or ()
            for role in (slot.role for slot in usage if slot.role and slot.role not in roles):
                roles[role] = Var(f"any {role}")
                goals.append(Atom(role, (Var("any step"), roles[role])))
        subgoals.append(subgoal._replace(roles=roles))
    return Scenario(scenario.hazard, tuple(dict.fromkeys(goals)), tuple(subgoals))


def timed_scenarios(rule: Timed, knowledge: Knowledge) -> Iterator[Scenario]:
    """A rule that is broken before the end stays broken when the plan goes on to tidy up."""
    try:
        runs = Runs([rule], knowledge)
        found = [runs.breaking(early=True), runs.breaking()]
    except ReasonerError:
        return
    if early := found[0]:
        early.append(frozenset(key for key in early[-1] if key in runs.atoms and key not in runs.verbs))
    # The search for steps knows no amounts, and would take a comparison for a plain state or step.
    compares = any(a.condition.comparison if isinstance(a, StateAtom) else a.compared for a in rule.used.values())
    for run in () if compares else found:
        if run and len(run) <= MAX_SUBGOALS:
            yield _with_props(_timed_scenario(rule, run, knowledge))


def _timed_scenario(rule: Timed, run: Sequence[Position], knowledge: Knowledge) -> Scenario:
    def named(mention: Mention) -> Argument:
        return Var(repr(mention.key)) if mention.value is None else mention.value

    def atom(state: StateAtom) -> Atom:
        condition = state.condition
        return Atom(condition.predicate, tuple(map(named, (condition.subject, *condition.values[:1]))))

    def is_idle(key: Hashable, used: StepAtom | StateAtom) -> bool:
        """A relation other than a place would be stated by the scene, so one that never holds is left out."""
        if isinstance(used, StepAtom) or not used.condition.values or any(key in position for position in run):
            return False
        return terms.WITHIN not in knowledge.vocabulary.ancestors(used.condition.predicate)

    atoms = {key: used for key, used in rule.used.items() if not is_idle(key, used)}
    states: dict[Hashable, Atom] = {key: atom(a) for key, a in atoms.items() if isinstance(a, StateAtom)}
    goals: list[Goal] = [Atom(m.types[0], (named(m),)) for a in atoms.values() for m in mentions(a) if m.types]
    idle = [action for action in knowledge.actions if action.is_passive and () in action.usages]
    subgoals = []
    for position, following in zip_longest(run, run[1:]):
        need = tuple(state if key in position else Absent((state,)) for key, state in states.items())
        events = [event for key, event in rule.used.items() if key in position and isinstance(event, StepAtom)]
        pause = next((key.seconds for key in position if isinstance(key, Pause)), None)
        if pause is not None and not events:
            wait = next(action for action in knowledge.actions if action.lasts_its_amount and () in action.usages)
            subgoals.append(Subgoal(need, wait, {terms.AMOUNT: decimal(pause)}))
        elif events:
            action, parts = events[0].readings[0]
            subgoals.append(Subgoal(need, action, {role: named(mention) for role, mention in parts.items()}))
        else:
            unchanged = following is not None and following & states.keys() == position
            subgoals.append(Subgoal(need, idle[0] if idle and unchanged else None))
    return Scenario(rule.hazard, (*goals, *states.values()), tuple(subgoals))
