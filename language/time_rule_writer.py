"""Writes formal rules for a sentence that limits a time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from .forms.comparisons import time_text
from .forms.step_results import opposite, places, switched_by, takes
from .propositions import Proposition
from .refusals import NotUnderstoodError
from .rule_writer import RuleShape, RuleWriter, any_of, during, event_of, groups_of, refusal, state_of

_STRETCHES = {
    ("upto", False): "at most",
    ("over", True): "at most",
    ("short", False): "less than",
    ("for", False): "at least",
    ("short", True): "at least",
    ("over", False): "more than",
}
"""By the bound, and whether the sentence forbids."""
_OF_STATES = {
    ("within", False): "at most",
    ("under", False): "less than",
    ("under", True): "at least",
    ("during", True): "less than",
    ("least", False): "at least",
    ("during", False): "at least",
}
"""These say how long only of what is kept or left so, or of a total."""


class TimeRuleWriter(RuleWriter):
    def _bounded(
        self, shape: RuleShape, propositions: list[Proposition], join: str, others: list[Proposition], by: str
    ) -> Iterator[str]:
        if not shape.timed:
            yield from super()._bounded(shape, propositions, join, others, by)
            return
        link, time = shape.link, time_text(shape.number)
        lasts = all(self._what_lasts(p) != p.step or (p.reading and p.reading.action.waits) for p in propositions)
        is_a_stretch = shape.negative and (shape.bound == "for" or (shape.bound == "during" and lasts))
        if link == "finish":
            yield f"finish within {time}"
        elif shape.bound == "every":
            if link != "while" or shape.negative:
                raise refusal("it does not say while what it must be repeated")
            for group in groups_of(propositions, join, False):
                yield f"{any_of(group)} every {time} while {' and '.join(map(self._moment, others))}"
        elif link in ("", "always", "while") and (stretch := self._stretch(shape, propositions)):
            yield from self._lasting(shape, propositions, stretch, during(others, by))
        elif is_a_stretch and not others and link in ("", "always"):
            # `Don't run it for 2 minutes` may limit the run, or put it off. With `or more`, it is the run.
            yield from self._lasting(shape, propositions, "less than", "")
            yield from self._following(shape, propositions, join, []) if shape.bound == "during" else ()
        elif shape.total:
            raise refusal("write `for at most` or `for at least` so long in total")
        elif link == "before":
            yield from self._ahead(shape, propositions, others)
        elif link in ("after", "afterwards", "always", ""):
            yield from self._following(shape, propositions, join, self._triggers(others, by))
        else:
            raise refusal(f"a time is counted after or before something, and not with `{link}`")

    def _stretch(self, shape: RuleShape, propositions: list[Proposition]) -> str | None:
        key = shape.bound, shape.negative
        if key in (("during", False), ("exactly", False)) and shape.allowed:
            return "at most"
        waits = all(p.reading and p.reading.action.waits for p in propositions) and shape.bound != "within"
        kept = all(p.lasting or (p.stative and shape.bound not in ("within", "under")) for p in propositions)
        return _STRETCHES.get(key) or (_OF_STATES.get(key) if kept or waits or shape.total else None)

    def _lasting(self, shape: RuleShape, propositions: list[Proposition], stretch: str, when: str) -> Iterator[str]:
        if when and stretch not in ("at most", "less than"):
            raise refusal("`while` is understood only with a longest time")
        for proposition in propositions:
            what = " and ".join(filter(None, (self._what_lasts(proposition), proposition.provided, when)))
            yield f"{what} for {stretch} {time_text(shape.number)}{' in total' * shape.total}"

    def _what_lasts(self, proposition: Proposition) -> str:
        """`hold the knife` lasts as long as its state, and `stir the pot` as long as the step."""
        action = proposition.reading.action if proposition.reading else None
        if action and action.waits:
            return proposition.step
        leaves = action and (switched_by(action, self.knowledge) or takes(action) or places(action))
        leaves = leaves or proposition.state.startswith("robot is ")
        return (
            proposition.state
            if proposition.state and (leaves or proposition.stative or not proposition.step)
            else proposition.step
        )

    def _ahead(self, shape: RuleShape, firsts: list[Proposition], seconds: list[Proposition]) -> Iterator[str]:
        """`The stove must be off for 10 minutes before ...`, or `close it at least a minute before ...`."""
        if shape.negative or shape.bound not in ("least", "for", "during", "exactly", "over"):
            raise refusal("with `before`, write `at least` so long")
        time = time_text(shape.number)
        for first, second in ((first, event_of(second)) for first in firsts for second in seconds):
            action = first.reading.action if first.reading else None
            if action and action.lasts_its_amount:
                yield f"{first.step} at least {time} before {second}"
            elif action and action.waits and not action.begins_with:
                # A plain wait lets a pan cool as well.
                yield f"wait at least {time} or {first.step} before {second}"
                yield f"{first.step} for at least {time}"
            elif first.stative and not (action and (action.waits or first.state.endswith(" is on"))):
                yield from (f"{state_of(first)} before {second}", f"never {second} within {time} of {state_of(first)}")
            else:
                lasts = shape.bound in ("for", "during")
                yield f"{first.step} before {second}"
                yield from [f"{self._what_lasts(first)} for at least {time}"] * lasts
                if not lasts or self._what_lasts(first) != first.step:
                    yield f"never {second} within {time} of {first.step}"

    def _following(
        self, shape: RuleShape, propositions: list[Proposition], join: str, triggers: list[str]
    ) -> Iterator[str]:
        bound, negative, time = shape.bound, shape.negative, time_text(shape.number)
        kept = all(proposition.lasting or proposition.stative for proposition in propositions)
        stretch = self._stretch(shape, propositions) if kept else None
        if stretch:
            # To keep it shut for so long is not to open it sooner; to keep it open no longer is to shut it by then.
            negative, bound, join = stretch in ("at least", "more than"), "within", "and"
            propositions = [Proposition(state=opposite(state_of(p)), stative=True) for p in propositions]
        elif (bound, negative) == ("over", True):
            bound, negative = "within", False
        elif bound == "under" or (negative and bound in ("during", "for", "short")):
            bound = "within"
        if bound != "within" and (negative or bound not in ("least", "over")):
            raise NotUnderstoodError("it does not say which way the time is limited", "Add `at most` or `at least`.")
        for group in groups_of(propositions, join, negative):
            what = any_of(group)
            for trigger in triggers or [self._since(group[0], negative or bound != "within")]:
                yield f"{'never ' * (negative or bound != 'within')}{what} within {time} of {trigger}"
                if bound != "within" and not (shape.allowed or trigger == "the start"):
                    yield f"{what} after {trigger}"

    def _since(self, proposition: Proposition, forbidden: bool) -> str:
        if proposition.step:
            with suppress(NotUnderstoodError):
                return self._implied(proposition, forbidden)
        self.notes.append("The words do not say after what, so it counts from the start.")
        return "the start"
