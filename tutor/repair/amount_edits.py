"""The edits that change a time or an amount in a step, or add a wait. The search finds the number by bisection."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice

from ...axioms import achievers_of, terms
from ...base import SECONDS, amount_text, converts, read_amount
from ...language import unit_of, write
from ...ontology import fact_of
from ...ontology.compiled import FALSE
from ...verifier.planning import rename
from ...verifier.simulation import Blocked, Breach, Harm, Simulation, Step, Unmet
from .flaws import Flaw
from .plan_draft import Ladder, PlanDraft, Rung
from .trace import arguments

MAX_NUMBERS, MAX_PLACES = 6, 4
RESTATE, INDIRECT, WAIT = 0.5, 0.6, 1.55
"""INDIRECT is for a number of another kind than the one in the proof, such as a heat where the time is too long."""
LEAST, MOST = Decimal("0.02"), 10
"""An amount stays within these multiples of the one given."""
_DIGITS = (10, 12, 15, 18, 20, 22, *range(25, 100, 5))
_TIMES = [
    Decimal(count * size)
    for size, counts in (
        (1, (1, 2, 3, 5, *range(10, 60, 5), 60, 75, 90)),
        (60, (*range(2, 15), *range(15, 60, 5), 60, 75, 90, 100)),
        (3600, (*range(2, 12), 12, 18, 24, 48)),
    )
    for count in counts
]


class AmountEdits:
    def __init__(self, draft: PlanDraft, simulation: Simulation, flaw: Flaw) -> None:
        self.draft, self.simulation, self.flaw = draft, simulation, flaw
        self._earlier = [pair for pair in reversed(simulation.steps.items()) if pair[0] <= flaw.state + 1]

    def drafts(self) -> Iterator[PlanDraft]:
        stated = (
            (number, role, unit)
            for number, step in self._earlier
            for role, mention in step.mentions.items()
            if (unit := unit_of(step.action, role)) and mention.value and not step.counts_steps
        )
        units, cause = self.simulation.world.knowledge.amounts.units, self.flaw.cause
        blamed = {units[fact[0]] for fact in cause.grounds if fact[0] in units} if isinstance(cause, Harm) else ()
        for rank, (number, role, unit) in enumerate(islice(stated, MAX_NUMBERS)):
            is_at_fault = not blamed or any(converts(unit, other) for other in blamed)
            yield from self._restated(number, role, unit, RESTATE + 0.02 * rank + INDIRECT * (not is_at_fault))
        if self._time_may_help():
            yield from self._waits()

    def _restated(self, number: int, role: str, unit: str, cost: float) -> Iterator[PlanDraft]:
        step = self.simulation.steps[number]
        old = step.amount(role)
        if not old or not (worded := self._wording(step, role, self.draft.steps[number - 1], unit)):
            return
        asked = self._asked_for(unit)
        values = sorted({*(_TIMES if unit == SECONDS else _round_numbers(old)), *asked})
        for side in ([v for v in reversed(values) if v < old], [v for v in values if v > old]):
            if rungs := [Rung(worded(value), value / old) for value in side]:
                ladder = Ladder(number - 1, rungs, unit == SECONDS and isinstance(self.flaw.cause, Harm))
                yield self.draft.restate(number - 1, rungs[-1].text, cost).with_ladder(ladder)
        # A bisection cannot find the one number that a goal allows.
        yield from (self.draft.restate(number - 1, worded(value), cost) for value in asked)

    def _asked_for(self, unit: str) -> list[Decimal]:
        units = self.simulation.world.knowledge.amounts.units
        goal = (c for c in self.simulation.goal if c.predicate in units and converts(units[c.predicate], unit))
        found = (read_amount(f"{limit:f} {units[c.predicate]}", unit) for c in goal for limit in c.limits)
        return [value for value in found if value is not None]

    def _wording(self, step: Step, role: str, text: str, unit: str) -> Callable[[Decimal], str] | None:
        """The step with another number: in its own words, or else in those of its action's usage."""
        simulation, names = self.simulation, {role: mention.text for role, mention in step.mentions.items()}
        plain = write(step.action, {own: name for own, name in names.items() if own != role})

        def own_words(value: Decimal) -> str:
            return rename(text, {names[role]: amount_text(value, unit)})

        def usage(value: Decimal) -> str:
            amount = amount_text(value, unit)
            return write(step.action, names | {role: amount}) or f"{plain} taking {amount}"

        for worded in (own_words, usage):
            sample = worded(Decimal(7))
            for action, mentions in simulation.forms.readings(sample, simulation.names):
                said = {own: mention.text for own, mention in mentions.items()}
                if sample != text and action is step.action and said == names | {role: amount_text(Decimal(7), unit)}:
                    return worded
        return None

    def _time_may_help(self) -> bool:
        cause, timed = self.flaw.cause, achievers_of(self.simulation.world.knowledge).timed
        if isinstance(cause, Harm):
            return any(fact[0] in timed for fact in cause.grounds)
        if isinstance(cause, Unmet):
            return any(condition.predicate in timed for condition in cause.conditions)
        if isinstance(cause, Blocked):
            return not timed.isdisjoint(cause.clause.query.reads)
        return isinstance(cause, Breach) and cause.overrun is not None and not cause.overrun.too_long

    def _waits(self) -> Iterator[PlanDraft]:
        """With empty hands before the flaw, at the flaw, or before something is switched off."""
        simulation, flaw = self.simulation, self.flaw
        actions = (a for a in simulation.forms.actions if a.waits and a.lasts_its_amount)
        if not (action := next(actions, None)):
            return
        used = arguments(simulation, flaw.step or 0, flaw.assignment)
        held = [fact_of(terms.HELD_BY, (x, terms.ROBOT)) for x in used]
        changes = simulation.world.changes
        pickings = (n - 1 for n, _ in self._earlier if any(changes[n - 1].get(fact) == FALSE for fact in held))
        stops = (number - 1 for number, step in self._earlier if step.action.fail_safe)
        rungs = [Rung(text) for t in _TIMES if (text := write(action, {terms.AMOUNT: amount_text(t, SECONDS)}))]
        places = dict.fromkeys((*islice(pickings, 1), flaw.state, *stops))
        for rank, place in enumerate(islice(places, MAX_PLACES if rungs else 0)):
            yield self.draft.insert(place, [rungs[-1].text], WAIT + 0.02 * rank).with_ladder(Ladder(place, rungs))


def _round_numbers(near: Decimal) -> Iterator[Decimal]:
    size = abs(near)
    for power in range(size.adjusted() - 3, size.adjusted() + 2):
        for value in (Decimal(digits).scaleb(power) for digits in _DIGITS):
            if LEAST * size <= value <= MOST * size and (size < 10 or value % 1 == 0):
                yield value.copy_sign(near)
