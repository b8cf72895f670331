"""What is wrong with a simulated plan, and what would have to be different."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...axioms import terms
from ...language import StateCondition
from ...ontology import Need, Value, atom_of, substitute, wanting
from ...ontology.compiled import FALSE, Absent, Assignment, Atom, Var
from ...verifier.planning import NEW, Situation
from ...verifier.reports import Finding
from ...verifier.simulation import Blocked, Breach, Cause, Harm, Missing, Simulation, Unmet
from ...verifier.temporal import StateAtom
from .trace import arguments

MAX_MEMBERS = 4


class Shortfall(NamedTuple):
    """The plan verifies, but its end state is not the one wanted."""

    need: Need
    assignment: Assignment


class Flaw(NamedTuple):
    state: int
    """The last state in which something can be done about it."""
    weight: float
    """A guess at what it costs to mend."""
    cause: Cause | Shortfall | None
    finding: Finding | None = None
    certain: bool = True

    @property
    def assignment(self) -> Assignment:
        return {} if self.cause is None or isinstance(self.cause, Missing) else self.cause.assignment

    @property
    def key(self) -> object:
        """Equal for the same flaw in a draft with other numbers."""
        cause = self.cause
        if isinstance(cause, Blocked):
            return cause.clause.note
        if isinstance(cause, Breach):
            return cause.rule.text
        return cause and cause[0]

    @property
    def is_understood(self) -> bool:
        """False for words, objects and failures that the verifier can say nothing about."""
        return self.cause is not None and not (isinstance(self.cause, Missing) and not self.cause.mention.known)

    @property
    def step(self) -> int | None:
        """The step to blame, if one is."""
        return None if self.finding is None or isinstance(self.cause, Unmet) else self.finding.step


def flaws_of(simulation: Simulation) -> list[Flaw]:
    """In the order in which to mend them. Call it in the end state."""
    log, last = simulation.log, len(simulation.plan.steps)
    found = []
    for i, (finding, condition) in enumerate(log.entries):
        cause = log.causes.get(i)
        state, weight = (finding.step or 1) - 1, 1.5
        if isinstance(cause, Unmet):
            state, weight = last, 4 * _fewest_unmet(cause, simulation)
        elif finding.level == "note":
            continue
        elif isinstance(cause, Breach) and finding.code == "E3":
            state = last
        elif isinstance(cause, Harm):
            state, weight = (cause.state, 1.5) if is_left_behind(cause, finding, simulation) else (state, 2.5)
        found.append(Flaw(state, weight, cause, finding, log.is_certain(condition)))
    return sorted(found, key=lambda flaw: (flaw.state, not isinstance(flaw.cause, Missing | Blocked | Unmet)))


def is_left_behind(harm: Harm, finding: Finding, simulation: Simulation) -> bool:
    """Whether the hazard is in how the plan leaves things, so that a later step can still mend it."""
    hazard = simulation.world.knowledge.hazards.get(harm.fact[0])
    return (hazard is not None and hazard.at_end) or harm.state > (finding.step or 0)


def _fewest_unmet(cause: Unmet, simulation: Simulation) -> int:
    referents, conditions = simulation.referents, simulation.conditions
    counts = [
        sum(not conditions.holds(referents.truth(c, referents.facts(c, x)), cause.assignment) for c in cause.conditions)
        for x, member in cause.members.items()
        if conditions.holds(member, cause.assignment)
    ]
    return min(counts, default=len(cause.conditions) + 1)


def objects_of(flaw: Flaw, simulation: Simulation) -> list[Value]:
    """What the flaw is about, and the parameters of its step."""
    cause, found = flaw.cause, list[Value]()
    if isinstance(cause, Harm):
        found = [x for fact in (cause.fact, *cause.grounds) for x in fact[1:]]
    elif isinstance(cause, Blocked):
        found = list(cause.binding.values())
    elif isinstance(cause, Breach):
        found = list(cause.subjects)
    elif isinstance(cause, Unmet):
        found = list(cause.members)
    elif isinstance(cause, Shortfall):
        found = [x for goal in cause.need if isinstance(goal, Atom) for x in goal.args if not isinstance(x, Var)]
    found += arguments(simulation, flaw.step or 0, flaw.assignment)
    return [x for x in dict.fromkeys(found) if x in simulation.world.population.entries]


def needs_of(flaw: Flaw, simulation: Simulation) -> list[Need]:
    """Any one of them would do away with the flaw."""
    cause, world = flaw.cause, simulation.world
    if isinstance(cause, Shortfall):
        return [cause.need]
    if isinstance(cause, Harm):
        return _against_harm(cause, simulation)
    if isinstance(cause, Missing):
        return [(Atom(name, (NEW,)),) for name in cause.mention.types]
    situation = Situation(world, flaw.state, flaw.assignment)
    if isinstance(cause, Blocked):
        goals = substitute(cause.clause.query.goals, cause.binding)
        return [goals] if cause.lacks_value else situation.against(goals)
    if isinstance(cause, Unmet):
        return list(_towards_goal(cause, simulation, situation))
    if isinstance(cause, Breach):
        states = (atom.condition for atom in cause.rule.atoms if isinstance(atom, StateAtom))
        return [
            need
            for condition in states
            for x in _among(condition, cause.subjects, simulation)
            for negated in (False, True)
            for need in _towards(condition._replace(negated=negated), x, simulation, situation)
        ]
    return []


def _against_harm(harm: Harm, simulation: Simulation) -> list[Need]:
    situation = Situation(simulation.world, harm.state, harm.assignment)
    step = simulation.steps.get(harm.state + 1) if any(terms.STEP in fact for fact in harm.grounds) else None
    under_way = step.facts if step else {}
    situation.tables.update(under_way)
    needs = situation.against([atom_of(fact) for fact in harm.grounds], laws=True)
    situation.tables.update(dict.fromkeys(under_way, FALSE))
    # What a step does to something that it does not name, it may no longer do once that is somewhere else.
    places = (Atom(place, (harm.fact[1], Var("y"))) for place in terms.PLACES)
    needs += [(Absent(substitute([atom], found)),) for atom in places for found in situation.matches([atom])]
    return list(dict.fromkeys(needs))


def _among(condition: StateCondition, subjects: tuple[Value, ...], simulation: Simulation) -> list[Value]:
    members = simulation.referents.members(condition.subject)
    return [x for x in members if x in subjects] or list(members)[:MAX_MEMBERS]


def _towards_goal(cause: Unmet, simulation: Simulation, situation: Situation) -> Iterator[Need]:
    """States come before places, since most ways to change a state move the object."""
    members = [x for x, member in cause.members.items() if situation.true(member)]
    if not members:
        yield from ((Atom(name, (NEW,)),) for name in cause.conditions[0].subject.types)
    ordered = sorted(
        cause.conditions, key=lambda c: terms.WITHIN in situation.knowledge.vocabulary.ancestors(c.predicate)
    )
    unmet = [[needs for c in ordered if (needs := list(_towards(c, x, simulation, situation)))] for x in members]
    for left in sorted(unmet, key=len)[:MAX_MEMBERS]:
        yield from left[0] if left else ()


def _towards(condition: StateCondition, x: Value, simulation: Simulation, situation: Situation) -> Iterator[Need]:
    """Nothing when it holds already."""
    assert isinstance(x, str)
    if condition.comparison:
        return  # An amount is no fact that a step could simply add or remove.
    referents, predicate = simulation.referents, condition.predicate
    values = [y for value in condition.values for y, c in referents.members(value).items() if situation.true(c)]
    facts = [referents.relation(condition, x, y) for y in values] if condition.values else [(predicate, x)]
    holding = [fact for fact in facts if situation.holds(fact)]
    if condition.negated:
        yield from (wanting(fact, False) for fact in holding[:1])
    elif not holding:
        touched = simulation.world.touched
        facts.sort(key=lambda fact: not situation.true(touched.get(fact[-1], FALSE)))
        yield from (wanting(fact, True) for fact in facts[:MAX_MEMBERS])
        yield from ((Atom(name, (NEW,)),) for value in condition.values if not values for name in value.types)
