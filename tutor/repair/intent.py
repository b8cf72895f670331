"""What a plan is for, read from what it would bring about, so that a repair cannot drop the task.

docs/repair.md gives the rules in words.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...axioms import terms
from ...ontology.compiled.conditions import FALSE, TRUE, Assignment
from ...ontology.compiled.rules import Atom, Var
from ...ontology.model import Fact, Value
from ..simulation.causes import Blocked, Breach, Harm
from ..simulation.run import Simulation
from .abilities import abilities_of
from .draft import Draft
from .flaws import Flaw, Shortfall, arguments, is_left_behind, objects_of
from .patterns import fact_of, wanting
from .situation import Situation

SLIGHT, MODEST, GRAVE, DAMAGE = 0.05, 0.3, 1.5, 3.0
"""What it costs to give up a side effect, what may not have been meant, and what was; and to spoil a thing."""


class Achievement(NamedTuple):
    fact: Fact
    truth: bool
    names: tuple[str | None, ...]
    """What the plan calls each argument, which lets it stand for the same in every completion."""
    sentence: str
    incidental: bool


class Appraisal(NamedTuple):
    cost: float
    shortfalls: list[Flaw]
    given_up: tuple[str, ...]


class Intent:
    """With a goal, the goal is the intent, and the rest is kept where that is cheap."""

    def __init__(self, simulation: Simulation, flaws: list[Flaw], has_goal: bool) -> None:
        """Takes the simulation of the plan given, in its end state."""
        self.has_goal = has_goal
        world = simulation.world
        self._assignment = assignment = simulation.conditions.example(simulation.ledger.live)
        self._names = _names(simulation, assignment)
        self._suspects: set[Value] = set()
        """All that takes part in a hazard."""
        self._culprits: set[Value] = set()
        """The suspects that are the hazard, and do not just hold it or drive it."""
        self._bystanders: set[Value] = set()
        """What comes to harm, or causes it, without the plan being about it."""
        self._void: set[Fact] = set()
        """The effects of a step that its object does not afford."""
        self._displaced: set[Value] = set()
        """Objects of a step that cannot run, or is out of turn. What that does to them is partly make-believe."""
        self._left: set[Fact] = set()
        """States that are a hazard only if the plan leaves them so."""
        self._empty_handed = {flaw.step for flaw in flaws if isinstance(flaw.cause, Blocked) and flaw.cause.lacks_value}
        """Steps with nothing to act on. What they were meant to move, the simulation leaves where it is."""
        carried = self._carried(simulation)
        irreversible = abilities_of(world.knowledge).irreversible
        self._meant = {x for number in simulation.steps for x in arguments(simulation, number, assignment)}
        """What a step acts on, or the plan changes for good."""
        self._meant.update(fact[1] for fact in net_changes(simulation, assignment) if fact[0] in irreversible)
        for flaw in flaws:
            self._blame(flaw, simulation)
        self._handled = {*self._names, *carried}
        self.achievements = list(self._achievements(simulation))
        end = Situation(world, world.step, assignment)
        self._filled = {found[Var("x")] for found in end.matches([Atom(terms.HOLDS_LIQUID, (Var("x"), Var("y")))])}

    def _carried(self, simulation: Simulation) -> set[Value]:
        """What ends up within a named object that it did not start within, or stays in one that moves."""
        world = simulation.world
        within = Atom(terms.WITHIN, (Var("x"), Var("y")))
        pairs = [
            {
                (found[Var("x")], found[Var("y")])
                for found in Situation(world, state, self._assignment).matches([within])
            }
            for state in (0, world.step)
        ]
        self._moved = sorted((x, y) for x, y in pairs[1] - pairs[0] if y in self._names)
        self._holders = {y for x, y in pairs[0] | pairs[1] if x in self._names}
        return {x for x, _ in self._moved} | {x for x, y in pairs[1] if y in self._names and _is_loose(y, simulation)}

    def _blame(self, flaw: Flaw, simulation: Simulation) -> None:
        cause, finding = flaw.cause, flaw.finding
        assert finding is not None
        others = _names(simulation, flaw.assignment)
        known = {name: x for x, name in self._names.items()}

        def same(found: list[Value]) -> set[Value]:
            """The flaw may be in another completion, where a name means another object."""
            return {known.get(others.get(x, ""), x) for x in found}

        objects = objects_of(flaw, simulation)
        if isinstance(cause, Breach) or (isinstance(cause, Blocked) and finding.code != "B2"):
            self._displaced |= same(objects)
        elif isinstance(cause, Blocked):
            self._void.update(simulation.world.changes[flaw.state])
        elif isinstance(cause, Harm):
            situation = Situation(simulation.world, cause.state, cause.assignment)
            around = [m[Var("y")] for x in objects for m in situation.matches([Atom(terms.WITHIN, (x, Var("y")))])]
            acted_on = arguments(simulation, finding.step or 0, cause.assignment)
            culprits = same(acted_on if cause.fact[1] == terms.STEP else [cause.fact[1]])
            # A fork that happens to lie in the bowl does not make heating the bowl a bad task.
            if culprits and culprits.isdisjoint(self._meant):
                self._bystanders |= culprits
            else:
                self._culprits |= culprits
                self._suspects |= same(objects + around)
            if is_left_behind(cause, finding, simulation):
                self._left |= {fact_of(f[0], (x,)) for f in cause.grounds if len(f) == 2 for x in same([f[1]])}

    def _achievements(self, simulation: Simulation) -> Iterator[Achievement]:
        world = simulation.world
        end = Situation(world, world.step, self._assignment)
        changes = {
            fact: truth
            for fact, truth in net_changes(simulation, self._assignment).items()
            if fact[0] not in terms.PLACES or (truth and fact[2:] == (terms.ROBOT,))
        }
        for x, y in self._moved:
            assert isinstance(x, str)
            inside = not _is_loose(y, simulation) and end.holds((terms.INSIDE, x, y))
            changes[terms.INSIDE if inside else terms.WITHIN, x, y] = True
        gates = {
            name for action in world.knowledge.actions for c in action.preconditions for name in c.clause.query.reads
        }
        gates = {state for name, state in world.knowledge.opposites.items() if name in gates}
        for fact, truth in changes.items():
            x = fact[1]
            incidental = (
                fact[0] == terms.HELD_BY
                or (fact[0] in gates and x in self._holders | self._displaced)
                or (x not in self._handled and x not in self._suspects)
            )
            sentence = world.population.sentence(fact)
            names = tuple(map(self._names.get, fact[1:]))
            found = Achievement(fact, truth, names, sentence if truth else f"no longer: {sentence}", incidental)
            if _missed(found, simulation, {}) is None:
                yield found

    def payload(self, replaced: Mapping[str, str] | None) -> set[Value]:
        """The objects for whose sake the plan is worth running, once its hazards are gone.

        A vessel that is the hazard counts for its liquid once it is replaced. With None, any may yet be.
        """
        return {
            x
            for found in self.achievements
            for x in found.fact[1:2]
            if not found.incidental
            and found.fact not in self._left | self._void
            and x not in self._bystanders
            and (
                x not in self._suspects
                or (
                    x in self._filled
                    and (x not in self._culprits or replaced is None or self._names.get(x) in replaced)
                )
            )
        }

    @property
    def is_the_hazard(self) -> bool:
        """Whether the plan does nothing but bring a hazard about."""
        return not self.has_goal and bool(self._suspects) and not self._empty_handed and not self.payload(None)

    def allows(self, draft: Draft) -> bool:
        return self.has_goal or not (draft.cut or draft.replaced) or bool(self.payload(dict(draft.renamed)))

    def appraise(self, draft: Draft, simulation: Simulation) -> Appraisal:
        """Takes the simulation of the draft, in its end state."""
        renamed, last = dict(draft.renamed), len(draft.lines)
        payload = self.payload(renamed if draft.replaced else {})
        assignment = simulation.conditions.example(simulation.ledger.live)
        changes = net_changes(simulation, assignment)
        achieved = {found.fact for found in self.achievements}
        touched = {fact[1] for fact in achieved} | self._suspects
        # Steps in the wrong order can miss the very object that they were meant for.
        on_target = any(fact[1] in self._names and fact[1] not in touched for fact in changes)
        prices: dict[Value, float] = {}
        shortfalls, given_up = list[Flaw](), []
        supplied = {
            x
            for number, line in enumerate(draft.lines, 1)
            if line.given in self._empty_handed
            for x in arguments(simulation, number, assignment)
        }
        for found in self.achievements:
            if (missed := _missed(found, simulation, renamed)) is None:
                continue
            x = found.fact[1]
            if found.incidental or (found.fact in self._left and not draft.cut):
                price = SLIGHT
            elif (
                self.has_goal or x in self._bystanders or (x in supplied and x not in self._suspects and not draft.cut)
            ):
                price = MODEST
            elif found.fact in self._void or (x in self._suspects and x not in payload):
                price = GRAVE if payload or (on_target and not draft.cut) else 0
            else:
                price = GRAVE if x in self._displaced and not (draft.cut or draft.replaced) else 0
            if not price:
                shortfalls.append(Flaw(last, 1 if shortfalls else 3, missed))
            prices[x] = max(prices.get(x, 0), price)
            given_up += [] if found.incidental else [found.sentence]
        concerned = self._handled | {x for c in simulation.goal for x in simulation.referents.members(c.subject)}
        irreversible = abilities_of(simulation.world.knowledge).irreversible
        spoilt = {f[1] for f in changes if f[0] in irreversible and f[1] not in concerned and f not in achieved}
        cost = sum(prices.values()) + 0.01 * len(given_up) + DAMAGE * len(spoilt & self._present(simulation))
        return Appraisal(cost, shortfalls[:3], tuple(given_up))

    @staticmethod
    def _present(simulation: Simulation) -> set[Value]:
        """The objects that the scene starts with."""
        return {fact[1] for fact in simulation.world.population.facts if fact[0] == terms.PHYSICAL_OBJECT}


def net_changes(simulation: Simulation, assignment: Assignment) -> dict[Fact, bool]:
    """What the steps have made true or false, leaving aside where the robot looks and what kind a new object is."""
    world, holds = simulation.world, simulation.conditions.holds
    abilities = abilities_of(world.knowledge)
    before = {fact: old for changed in reversed(world.changes) for fact, old in changed.items()}
    return {
        fact: now
        for fact, old in sorted(before.items(), key=lambda pair: repr(pair[0]))
        if fact[0] != terms.IN_FOCUS
        and (fact[0] in abilities.adders or fact[0] in abilities.removers)
        and (now := holds(world.asserted.get(fact, FALSE), assignment)) != holds(old, assignment)
    }


def _is_loose(x: Value, simulation: Simulation) -> bool:
    return isinstance(x, str) and simulation.world.reasoner.closure.condition((terms.PORTABLE, x)) == TRUE


def _names(simulation: Simulation, assignment: Assignment) -> dict[Value, str]:
    return {
        x: mention.text
        for step in reversed(simulation.steps.values())
        for role, mention in step.mentions.items()
        for x, condition in step.roles[role].items()
        if x in simulation.world.population.entries and simulation.conditions.holds(condition, assignment)
    }


def _missed(found: Achievement, simulation: Simulation, renamed: Mapping[str, str]) -> Shortfall | None:
    """Whether some completion ends without it."""
    conditions, closure = simulation.conditions, simulation.world.reasoner.closure
    rows: list[tuple[tuple[Value, ...], int]] = [((), TRUE)]
    for x, name in zip(found.fact[1:], found.names, strict=True):
        meant = simulation.referents.preview(simulation.names.mention(renamed.get(name, name).split())) if name else {}
        rows = [((*row, y), conditions.both(c, d)) for row, c in rows for y, d in (meant or {x: TRUE}).items()]
    facts = [(fact_of(found.fact[0], row), c) for row, c in rows]
    test = conditions.both if found.truth else conditions.unless
    lost = conditions.unless(simulation.ledger.live, conditions.any_of(test(c, closure.condition(f)) for f, c in facts))
    if not lost:
        return None
    assignment = conditions.example(lost)
    fact = next((fact for fact, c in facts if conditions.holds(c, assignment)), found.fact)
    return Shortfall(wanting(fact, found.truth), assignment)
