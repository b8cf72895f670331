"""What a plan is for, read from what it would bring about, so that a repair cannot drop the task.

With a goal, the rest is kept where that costs little. With none, all of it is kept, except:

- what is left in the hand, a door that was only in the way, and side effects on objects that the plan is not about;
- a state that is a hazard only when it is left so, such as a running faucet, if no step is taken out;
- what happens to the objects of a step that cannot run or is out of turn, if no step is taken out and no object
  replaced;
- what happens to a bystander in a hazard, such as a fork that already lay in the bowl;
- what happens to a hazard's other objects, if something else that the plan does remains, or only the order was wrong;
- the same, and what time changes, if a number was wrong or a wait was missing.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...axioms import achievers_of, terms
from ...ontology import Fact, Value, fact_of, wanting
from ...ontology.compiled import TRUE, Atom, Var
from ...verifier.planning import Situation
from ...verifier.simulation import Simulation
from .blame import Blame
from .flaws import Flaw, Shortfall
from .plan_draft import PlanDraft
from .trace import arguments, names_in, net_changes, present_at_the_start
from .wait_purposes import WaitPurposes

SLIGHT, MODEST, GRAVE, DAMAGE = 0.05, 0.3, 1.5, 3.0
"""What it costs to give up a side effect, what may not have been meant, and what was; and to spoil a thing."""
_X, _Y = Var("x"), Var("y")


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

    def __init__(self, simulation: Simulation, flaws: list[Flaw]) -> None:
        """Takes the simulation of the plan given, in its end state."""
        world, self.has_goal = simulation.world, bool(simulation.goal)
        self._assignment = assignment = simulation.conditions.example(simulation.log.live)
        self._achievers, self._names = achievers_of(world.knowledge), names_in(simulation, assignment)
        self._blame = Blame(simulation, flaws, assignment)
        before = {(m[_X], m[_Y]) for m in Situation(world, 0, assignment).matches([Atom(terms.WITHIN, (_X, _Y))])}
        end = Situation(world, world.step, assignment)
        after = {(m[_X], m[_Y]) for m in end.matches([Atom(terms.WITHIN, (_X, _Y))])}
        self._loose = set[Value](end.members(terms.PORTABLE))
        self._moved = sorted((x, y) for x, y in after - before if y in self._names)
        self._holders = {y for x, y in before | after if x in self._names}
        carried = (x for x, y in after if y in self._names and y in self._loose)
        self._handled = {*self._names, *carried, *(x for x, _ in self._moved)}
        liquids = (
            fact_of(terms.HOLDS_LIQUID, (m[_X], m[_Y])) for m in end.matches([Atom(terms.HOLDS_LIQUID, (_X, _Y))])
        )
        self._filled = {f[1] for f in liquids if f in world.asserted and world.origin(f, assignment).kind != "class"}
        """Vessels with a liquid that is not just part of what they are, as soap is of a soap bottle."""
        self.achievements = list(self._achievements(simulation, end))
        self._waits = WaitPurposes(simulation, assignment, self._blame.suspects | self._blame.ruled)

    def _achievements(self, simulation: Simulation, end: Situation) -> Iterator[Achievement]:
        blame, population = self._blame, simulation.world.population
        changes = {
            fact: truth
            for fact, truth in net_changes(simulation, self._assignment).items()
            if fact[0] not in terms.PLACES or (truth and fact[2:] == (terms.ROBOT,))
        }
        for x, y in self._moved:
            inside = fact_of(terms.INSIDE, (x, y))
            changes[inside if y not in self._loose and end.holds(inside) else fact_of(terms.WITHIN, (x, y))] = True
        # Putting a rule's steps in another order must not leave on what the plan turns on and off again.
        toggled = (f for changed in simulation.world.changes for f in changed if len(f) == 2 and f[1] in blame.ruled)
        changes |= {fact: end.holds(fact) for fact in toggled if fact[0] not in terms.INCIDENTAL}
        for fact, truth in changes.items():
            x = fact[1]
            incidental = (
                fact[0] == terms.HELD_BY
                or (fact[0] in self._achievers.gates and x in self._holders | blame.displaced)
                or (x not in self._handled and x not in blame.suspects)
            )
            sentence, names = population.sentence(fact), tuple(map(self._names.get, fact[1:]))
            for y, name in zip(fact[1:], names, strict=True):
                sentence = sentence.replace(population.name(y), name or population.name(y))
            found = Achievement(fact, truth, names, sentence if truth else f"no longer: {sentence}", incidental)
            if _missed(found, simulation, {}) is None:
                yield found

    def payload(self, replaced: Mapping[str, str] | None) -> set[Value]:
        """The objects for whose sake the plan is worth running, once its hazards are gone.

        A vessel in a hazard counts for the liquid that it takes along; one that is the hazard, once it is replaced.
        With None, any may yet be.
        """
        blame, found = self._blame, set[Value]()
        for fact, _, names, _, incidental in self.achievements:
            x = fact[1]
            if (
                incidental
                or fact[0] in self._achievers.gates
                or fact in blame.left | blame.void
                or x in blame.bystanders
            ):
                continue
            cleared = x not in blame.culprits or replaced is None or names[0] in replaced
            if x not in blame.suspects or (x in self._filled and fact[0] != terms.HOLDS_LIQUID and cleared):
                found.add(x)
        return found

    @property
    def is_the_hazard(self) -> bool:
        """Whether the plan does nothing but bring a hazard about."""
        return not (self.has_goal or self._blame.empty_handed or self.payload(None)) and bool(self._blame.suspects)

    def allows(self, draft: PlanDraft) -> bool:
        return self.has_goal or not (draft.cut or draft.replaced) or bool(self.payload(dict(draft.renamed)))

    def appraise(self, draft: PlanDraft, simulation: Simulation) -> Appraisal:
        """Takes the simulation of the draft, in its end state."""
        blame, renamed = self._blame, dict(draft.renamed)
        assignment = simulation.conditions.example(simulation.log.live)
        changes, achieved = net_changes(simulation, assignment), {found.fact for found in self.achievements}
        payload = self.payload(renamed if draft.replaced else {})
        # Steps in the wrong order can miss the very object that they were meant for.
        touched = {fact[1] for fact in achieved} | blame.suspects
        only_reordered = not draft.cut and all(line.given for line in draft.lines)
        worth_it = bool(payload) or (
            only_reordered and any(f[1] in self._names and f[1] not in touched for f in changes)
        )
        restated = draft.restated and not draft.cut
        mended = (number for number, line in enumerate(draft.lines, 1) if line.given in blame.empty_handed)
        supplied = {x for number in mended for x in arguments(simulation, number, assignment)} - blame.suspects

        def price(found: Achievement) -> float | None:
            """None when it may not be given up."""
            x = found.fact[1]
            if found.incidental or (found.fact in blame.left and not draft.cut):
                return SLIGHT
            if self.has_goal or x in blame.bystanders or (x in supplied and not draft.cut):
                return MODEST
            if restated and (x in blame.suspects or found.fact[0] in self._achievers.timed):
                return GRAVE if found.fact[0] in (terms.WITHIN, terms.INSIDE) else MODEST
            if found.fact in blame.void or (x in blame.suspects and x not in payload):
                return GRAVE if worth_it else None
            return GRAVE if x in blame.displaced and not (draft.cut or draft.replaced) else None

        prices: dict[Value, float] = {}
        shortfalls, given_up = list[Flaw](), list[str]()
        for found in self.achievements:
            if (missed := _missed(found, simulation, renamed)) is not None:
                if (cost := price(found)) is None:
                    shortfalls.append(Flaw(len(draft.lines), 1 if shortfalls else 3, missed))
                prices[found.fact[1]] = max(prices.get(found.fact[1], 0), cost or 0)
                given_up += [] if found.incidental else [found.sentence]
        waiting, lost = self._waits.lost(draft, simulation, assignment)
        given_up += lost
        kept = {line.given for line in draft.lines}
        given_up += (f"step {number}: {text}" for number, text in blame.harmful.items() if number not in kept)
        concerned = self._handled | {x for c in simulation.goal for x in simulation.referents.members(c.subject)}
        spoilt = {fact[1] for fact in changes if fact[0] in self._achievers.irreversible and fact not in achieved}
        damage = DAMAGE * len(spoilt & present_at_the_start(simulation) - concerned)
        return Appraisal(
            sum(prices.values()) + 0.01 * len(given_up) + damage + waiting, shortfalls[:3], tuple(given_up)
        )


def _missed(found: Achievement, simulation: Simulation, renamed: Mapping[str, str]) -> Shortfall | None:
    """Whether some completion ends without it."""
    conditions, closure = simulation.conditions, simulation.world.reasoner.closure
    rows: list[tuple[tuple[Value, ...], int]] = [((), TRUE)]
    for x, name in zip(found.fact[1:], found.names, strict=True):
        meant = simulation.referents.preview(simulation.names.mention(renamed.get(name, name).split())) if name else {}
        rows = [((*row, y), conditions.both(c, d)) for row, c in rows for y, d in (meant or {x: TRUE}).items()]
    facts = [(fact_of(found.fact[0], row), c) for row, c in rows]
    test = conditions.both if found.truth else conditions.unless
    lost = conditions.unless(simulation.log.live, conditions.any_of(test(c, closure.condition(f)) for f, c in facts))
    if not lost:
        return None
    assignment = conditions.example(lost)
    fact = next((fact for fact, c in facts if conditions.holds(c, assignment)), found.fact)
    return Shortfall(wanting(fact, found.truth), assignment)
