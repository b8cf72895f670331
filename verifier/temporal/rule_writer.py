"""Writes formal rules for a sentence that has been cut into clauses, and notes what had to be supplied."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...axioms.terms import TARGET
from ...base.errors import InputError
from ..plans.names import ALL, ANY
from ..plans.state_conditions import read_condition
from .english import NotUnderstoodError, Shape
from .lexicon import Lexicon
from .propositions import ITEM, ORIGIN, Deed, DeedReader, opposite, places, takes

ERRAND = 3
"""Steps for one more thing to do at once: go there, open what is in the way, and do it."""


class Drafter:
    """`task` is the instruction's steps in order, with None for a clause that was not understood."""

    def __init__(self, lexicon: Lexicon, task: Sequence[Deed | None]) -> None:
        self.lexicon, self.task = lexicon, task
        self.notes: list[str] = []

    def rules(self, shape: Shape, main: tuple[list[Deed], str], other: tuple[list[Deed], str]) -> list[str]:
        """Each branch takes every part of the shape into account, or refuses it."""
        (deeds, join), (others, other_join) = main, other
        self.notes += [note for deed in (*deeds, *others) for note in deed.notes]
        others = [self._apart(deed, deeds) for deed in others]
        if any(deed.others for deed in deeds):
            deeds = [self._apart(deed, others) for deed in deeds]
        link, negative = shape.link, shape.negative
        if link == "when":
            stative = all(deed.stative for deed in others) and not shape.bound
            link = "while" if negative or shape.only or (stative and all(d.stative for d in deeds)) else "after"
            link = "after" if shape.bound else link
        if shape.only and (negative or shape.bound or link not in ("after", "while")):
            raise _refusal("`only` is understood in `only after` and `only while`")
        if shape.bound:
            return list(self._bounded(shape._replace(link=link), deeds, join, others, other_join))
        if link in ("before", "until", "unless", "while") or shape.only:
            return list(self._ordered(shape._replace(link=link), deeds, join, others, other_join))
        if link in ("after", "afterwards"):
            triggers = self._triggers(others, other_join)
            return [
                f"{'never ' * negative}{self._left(group, negative)} after {trigger}"
                for group in _groups(deeds, join, negative)
                for trigger in triggers or [self._implied(group[0])]
            ]
        return list(self._alone(link, negative, deeds, join))

    def _left(self, group: Sequence[Deed], negative: bool) -> str:
        if negative and any(deed.lasting == "leave" for deed in group):
            raise _refusal("it does not say for how many steps it may be left so")
        if not negative and any(deed.lasting for deed in group):
            raise _refusal("it does not say for how long it must stay so")
        return _any(group)

    def _alone(self, link: str, negative: bool, deeds: list[Deed], join: str) -> Iterator[str]:
        if link == "together":
            if not negative or join != "and":
                raise _refusal("only states can be forbidden together")
            yield f"never {_during(deeds, join)}"
        elif link == "end" or all(deed.lasting == "leave" for deed in deeds):
            if negative and not all(deed.stative for deed in deeds):
                raise _refusal("only a state can be forbidden at the end")
            for group in _groups(deeds, "and" if negative else join, False):
                if all(deed.state for deed in group):
                    states = (opposite(_state(deed)) if negative else _state(deed) for deed in group)
                    yield f"at the end {' or '.join(states)}"
                if not all(deed.state and self._is_enough(deed) for deed in group):
                    yield f"eventually {_any(group)}"
        elif negative and link != "eventually":
            yield from (f"never {text}" for text in _forbidden(deeds, join))
        elif link == "eventually" and not negative:
            yield from (f"eventually {_any(group)}" for group in _groups(deeds, join, False))
        elif all(deed.lasting or (link == "always" and deed.stative) for deed in deeds) and not negative:
            yield from (f"always {' or '.join(map(_state, group))}" for group in _groups(deeds, join, False))
        elif link == "always" and all(self._inverse(deed) for deed in deeds) and join != "or":
            yield from (f"{_event(deed)} after {self._implied(deed)}" for deed in deeds)
        else:
            raise NotUnderstoodError("it does not say when it must hold", "Add within, before, after or by the end.")

    def _ordered(self, shape: Shape, deeds: list[Deed], join: str, others: list[Deed], by: str) -> Iterator[str]:
        link, negative = shape.link, shape.negative
        lasting = all(deed.lasting or deed.stative for deed in deeds)
        if link == "unless" and negative and not all(deed.stative for deed in others):
            link = "until"
        if link == "before" and not negative:
            yield from self._before(deeds, join, others)
        elif link == "before" and all(deed.stative for deed in deeds):
            # "The pot is not empty before heating" asks for a state, and does not put it off.
            yield from self._before([Deed(state=opposite(_state(d)), stative=True) for d in deeds], "and", others)
        elif (link in ("before", "until") and negative) or (link == "after" and shape.only):
            yield from self._before(others, by, deeds)
        elif link == "unless" and negative:
            yield from (f"never {text} unless {_during(others, by)}" for text in _forbidden(deeds, join))
        elif link == "while" and negative:
            if not (lasting or all(deed.stative or self._is_enough(deed) for deed in others)):
                raise _refusal("two steps never happen at once, so `while` needs a state")
            during = _during(others, by) if not lasting else _joined([self._moment(deed) for deed in others], by)
            yield from (f"never {text} while {during}" for text in _forbidden(deeds, join))
        elif link == "while" and shape.only:
            yield from (f"{_event(deed)} only while {_during(others, by)}" for deed in deeds)
        elif link == "while" and lasting:
            yield f"{_joined([self._moment(deed) for deed in others], by)} only while {_during(deeds, join)}"
        elif link == "until" and lasting and len(others) == 1 and join != "or":
            for deed in deeds:
                # What is not so at the start can be kept only once it has come about.
                ending = self._inverse(deed) if not self.lexicon.may_hold_at_start(_state(deed)) else None
                yield f"never {ending.step if ending else opposite(deed.state)} until {_any(others)}"
        else:
            raise _refusal(f"`{link}` is not understood here")

    def _moment(self, deed: Deed) -> str:
        """`while holding the knife` lasts, and `while slicing the tomato` is one step."""
        holding = deed.reading is not None and takes(deed.reading.action)
        setting = self.lexicon.settings.get(deed.reading.action.iri) if deed.reading else None
        lasts = setting is not None and self._is_enough(deed) and self._inverse(deed) is not None
        return _state(deed) if deed.stative or holding or lasts else _event(deed)

    def _before(self, firsts: list[Deed], join: str, seconds: list[Deed]) -> Iterator[str]:
        """What was to be done first must also still stand: a fridge that is opened again is not closed."""
        for second in seconds:
            for group in _groups(firsts, join, False):
                needs = [self._needs(first, second) for first in group]
                for need in needs[0] if len(needs) == 1 else [" or ".join(need[0] for need in needs)]:
                    yield f"{need} before {_event(second)}"

    def _needs(self, first: Deed, second: Deed) -> list[str]:
        if first.reading and takes(first.reading.action) and not first.stative and not first.name(ORIGIN):
            item, target = first.name(ITEM), second.name(TARGET)
            put = self._placing(item)
            there = target if target and target != item and self.lexicon.is_place(target) else ""
            if put and second.name(ITEM) != item:
                self.notes.append(f"{item} is to be taken from {put.name(TARGET)}, where the instruction puts it.")
                elsewhere = [f"{item} is not in {there}"] if there not in ("", put.name(TARGET)) else []
                return [opposite(put.state), *elsewhere]
            if there and second.name(ITEM) != item:
                self.notes.append(f"{item} must then be out of {there}.")
                return [*([] if first.outward else [_event(first)]), f"{item} is not in {there}"]
            self.notes.append(f"Nothing says where {item} is to be taken from, so any earlier {first.step!r} will do.")
            return [_event(first)]
        if first.stative or (first.state and self._is_enough(first)):
            return [_state(first)]
        return [_event(first), *([first.state] if first.state and self._inverse(first) else [])]

    def _is_enough(self, deed: Deed) -> bool:
        """Whether the state is all that the step is for. A door that is shut needs no shutting."""
        if not deed.state or deed.stative:
            return bool(deed.state)
        condition = read_condition(deed.state.split(), self.lexicon.names)
        return bool(condition.values) or self.lexicon.is_plain_to_see(condition.predicate)

    def _bounded(self, shape: Shape, deeds: list[Deed], join: str, others: list[Deed], by: str) -> Iterator[str]:
        bound, n, negative = shape.bound, shape.number, shape.negative
        if bound == ("often" if negative else "times") and shape.link in ("", "always"):
            yield from (f"{_event(deed)} at most {n} time{'s' * (n != 1)}" for deed in deeds)
            return
        if shape.link not in ("after", "afterwards", "always", ""):
            raise _refusal(f"a number of steps is counted after something, and not with `{shape.link}`")
        if n < 1:
            raise InputError("nothing can follow within 0 steps", "Write `immediately after`.")
        lasts = all(deed.lasting or deed.stative for deed in deeds)
        if lasts and (bound, negative) in (("over", True), ("upto", False), ("for", False), ("least", False)):
            deeds = [self._inverse(d) or Deed(state=opposite(_state(d)), stative=True) for d in deeds]
            bound, negative, join = "within" if bound in ("over", "upto") else "lasts", False, "and"
        elif negative and bound in ("during", "for"):
            bound = "within"
        elif any(deed.lasting for deed in deeds):
            raise _refusal("write `for at most` or `for at least` so many steps")
        if bound not in (("within",) if negative else ("within", "least", "exactly", "lasts")):
            raise _refusal("write `within` or `at least` so many steps")
        triggers = self._triggers(others, by)
        for i, group in enumerate(_groups(deeds, join, negative)):
            what, steps = _any(group), n
            if i and n == 1 and triggers and bound == "within" and not negative:
                steps += ERRAND * i
                self.notes.append(f"Only one step can come next, so {what!r} gets {_steps(steps)}.")
            for trigger in triggers or [self._implied(group[0], forbidden=negative)]:
                if bound in ("within", "exactly"):
                    yield f"{'never ' * negative}{what} within {_steps(steps)} of {trigger}"
                if bound != "within" and n > 1:
                    yield f"never {what} within {_steps(n - 1)} of {trigger}"
                if bound == "least":
                    yield f"{what} after {trigger}"

    def _triggers(self, others: list[Deed], join: str) -> list[str]:
        if join != "or" and len(others) > 1:
            raise _refusal("`after` takes one step, or several joined by `or`")
        return [_any([deed]) for deed in others]

    def _implied(self, deed: Deed, forbidden: bool = False) -> str:
        """Within two steps of what? Of the step that this one undoes, or else of the instruction's last."""
        action = deed.reading.action if deed.reading else None
        setting = self.lexicon.settings.get(action.iri) if action else None
        undone, last = self._inverse(deed), self.task[-1] if self.task else None
        told = undone is not None and any(step and step.step == undone.step for step in self.task)
        if action and takes(action) and (put := self._placing(deed.name(ITEM))):
            trigger, why = put.step, "the instruction's step that it undoes"
        elif undone and setting and (told or (not setting.holds and self._is_enough(deed))):
            trigger, why = undone.step, "the step that it undoes"
            if not forbidden and not told and self.lexicon.may_hold_at_start(undone.state):
                trigger, why = undone.state, "which may be so from the start"
        elif last and last.step != deed.step:
            trigger, why = _event(last), "the instruction's last step"
        elif deed.state and not deed.step:
            trigger, why = opposite(deed.state), "the state that it ends"
        else:
            raise NotUnderstoodError(f"it does not say after what {_event(deed)!r} is due", "Add `after` and a step.")
        self.notes.append(f"The words do not say after what, so it counts from {trigger!r}, {why}.")
        return trigger

    def _inverse(self, deed: Deed) -> Deed | None:
        inverse = self.lexicon.inverse(deed.reading.action) if deed.reading else None
        if inverse is None or not deed.name(TARGET):
            return None
        return DeedReader(self.lexicon).fitted(inverse, (deed.name(TARGET),))

    def _placing(self, item: str) -> Deed | None:
        puts = [step for step in self.task if step and step.reading and places(step.reading.action)]
        return next((put for put in puts if put.name(ITEM) == item and put.name(TARGET)), None)

    def _apart(self, deed: Deed, rest: Sequence[Deed]) -> Deed:
        """`other things` are other than what the rest of the sentence names."""
        if not deed.others or deed.reading is None:
            return deed
        names = [name for other in rest if (name := other.name(ITEM) or other.name(TARGET))]
        verb, *tail = deed.step.split(" ", 1) if deed.reading.mentions else [deed.step]
        if not names:
            raise _refusal("it does not say other than what")
        return replace(deed, step=f"({' and not '.join([deed.step, *(' '.join([verb, n, *tail]) for n in names)])})")


def _refusal(problem: str) -> InputError:
    return NotUnderstoodError(problem, "See the wordings in docs/rules.md.")


def _steps(n: int) -> str:
    return f"{n} step{'s' * (n != 1)}"


def _event(deed: Deed) -> str:
    text = deed.step or deed.state
    return f"({text} and {deed.provided})" if deed.provided else text


def _state(deed: Deed) -> str:
    if not deed.state or deed.provided:
        raise _refusal(f"{_event(deed)!r} is a step where a state is needed")
    return deed.state


def _joined(texts: Sequence[str], join: str) -> str:
    return f" {join or 'and'} ".join(texts)


def _during(deeds: Sequence[Deed], join: str) -> str:
    return _joined([_state(deed) for deed in deeds], join)


def _any(group: Sequence[Deed]) -> str:
    return " or ".join(_state(deed) if deed.stative else _event(deed) for deed in group)


def _groups(deeds: list[Deed], join: str, negative: bool) -> list[list[Deed]]:
    """Each group is one rule, which any of its deeds meets."""
    return [deeds] if join == "or" and not negative else [[deed] for deed in deeds]


def _forbidden(deeds: Sequence[Deed], join: str) -> list[str]:
    """States that `and` joins are forbidden together. Steps never coincide, so each is forbidden alone."""
    if join == "and" and any(deed.stative for deed in deeds):
        return [_during(deeds, join) if all(deed.stative for deed in deeds) else _refuse_mixture()]
    return [_any([deed]).replace(f"{ALL} ", f"{ANY} ") for deed in deeds]


def _refuse_mixture() -> str:
    raise _refusal("`and` joins a step to a state; write `while`")
