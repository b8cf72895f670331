"""Writes formal rules for a sentence that has been cut into clauses, and notes what had to be supplied."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..axioms import terms
from .forms.names import ALL, ANY
from .forms.state_conditions import read_condition
from .forms.step_results import is_plain_to_see, opposite, places, setting_of, takes
from .propositions import Proposition, PropositionReader
from .refusals import NotUnderstoodError, WordingError

ERRAND = 3
"""Steps for one more thing to do at once: go there, open what is in the way, and do it."""


class RuleShape(NamedTuple):
    """A rule without its steps and states."""

    link: str = ""
    """after, before, until, while, unless, when, end, afterwards, together, eventually, always, finish, or nothing."""
    bound: str = ""
    """Of steps: within, least, exactly, or for a span: during, over, for (at least) and upto. Of repeats: times (at
    most) and often (more than). Of a time, also under, short (for less than) and every. Or nothing."""
    number: int = 0
    negative: bool = False
    only: bool = False
    timed: bool = False
    """Whether the number is one of milliseconds."""
    total: bool = False
    allowed: bool = False
    """Whether the words permit, as `may` does."""


class RuleWriter:
    """`task` is the instruction's steps in order, with None for a clause that was not understood."""

    def __init__(self, reader: PropositionReader, task: Sequence[Proposition | None]) -> None:
        self.reader, self.knowledge, self.task = reader, reader.knowledge, task
        self.notes: list[str] = []

    def rules(
        self, shape: RuleShape, main: tuple[list[Proposition], str], other: tuple[list[Proposition], str]
    ) -> list[str]:
        """Each branch takes every part of the shape into account, or refuses it."""
        (propositions, join), (others, other_join) = main, other
        others = [self._apart(proposition, propositions) for proposition in others]
        if any(proposition.others for proposition in propositions):
            propositions = [self._apart(proposition, others) for proposition in propositions]
        link, negative = shape.link, shape.negative
        if link == "when":
            stative = all(proposition.stative for proposition in others) and not shape.bound
            # In "if you open the drawer, it must be closed", the state is one that the step ends.
            ended = {opposite(proposition.state) for proposition in others if proposition.state}
            holds = all(p.stative and (stative or p.state not in ended) for p in propositions)
            link = "while" if negative or shape.only or holds else "after"
            link = "after" if shape.bound else link
            stretch = shape.timed and shape.bound in ("every", "over", "upto", "short")
            link = "while" if stretch and all(proposition.stative for proposition in others) else link
        if (
            shape.only
            and not (shape.timed and shape.allowed)
            and (negative or shape.bound or link not in ("after", "while"))
        ):
            raise refusal("`only` is understood in `only after` and `only while`")
        if shape.bound:
            return list(self._bounded(shape._replace(link=link), propositions, join, others, other_join))
        if link in ("before", "until", "unless", "while") or shape.only:
            return list(self._ordered(shape._replace(link=link), propositions, join, others, other_join))
        if link in ("after", "afterwards"):
            triggers = self._triggers(others, other_join)
            return [
                f"{'never ' * negative}{self._left(group, negative)} after {trigger}"
                for group in groups_of(propositions, join, negative)
                for trigger in triggers or [self._implied(group[0])]
            ]
        return list(self._alone(link, negative, propositions, join))

    def _left(self, group: Sequence[Proposition], negative: bool) -> str:
        if negative and any(proposition.lasting == "leave" for proposition in group):
            raise refusal("it does not say for how many steps it may be left so")
        if not negative and any(proposition.lasting for proposition in group):
            raise refusal("it does not say for how long it must stay so")
        return any_of(group)

    def _alone(self, link: str, negative: bool, propositions: list[Proposition], join: str) -> Iterator[str]:
        if link == "together":
            if not negative or join != "and" or not all(map(self._is_enough, propositions)):
                raise refusal("only states can be forbidden together")
            yield f"never {during(propositions, join)}"
        elif link == "end" or all(proposition.lasting == "leave" for proposition in propositions):
            if negative and not all(p.stative or (p.state and not p.step) for p in propositions):
                raise refusal("only a state can be forbidden at the end")
            for group in groups_of(propositions, "and" if negative else join, False):
                if all(proposition.state for proposition in group):
                    states = (_where_meant(p, opposite(p.state) if negative else p.state) for p in group)
                    yield f"at the end {' or '.join(states)}"
                if not all(proposition.state and self._is_enough(proposition) for proposition in group):
                    yield f"eventually {any_of(group)}"
        elif negative and link != "eventually":
            yield from (f"never {text}{self._once_there(propositions)}" for text in _forbidden(propositions, join))
        elif link == "eventually" and not negative:
            yield from (f"eventually {any_of(group)}" for group in groups_of(propositions, join, False))
        elif (
            all(proposition.lasting or (link == "always" and proposition.stative) for proposition in propositions)
            and not negative
        ):
            for group in groups_of(propositions, join, False):
                states = (_where_meant(each, state_of(replace(each, provided=""))) for each in group)
                yield f"always {' or '.join(states)}"
        elif (
            link == "always" and all(self.reader.inverse(proposition) for proposition in propositions) and join != "or"
        ):
            yield from (f"{event_of(proposition)} after {self._implied(proposition)}" for proposition in propositions)
        else:
            raise NotUnderstoodError("it does not say when it must hold", "Add within, before, after or by the end.")

    def _once_there(self, propositions: list[Proposition]) -> str:
        """A robot that starts elsewhere can leave a room only once it has come in."""
        there = [opposite(proposition.state) for proposition in propositions if proposition.outward]
        leaves = len(propositions) == len(there) == 1 and not propositions[0].step
        return f" after {there[0]}" if leaves and not self.reader.surroundings.may_hold(there[0]) else ""

    def _ordered(
        self, shape: RuleShape, propositions: list[Proposition], join: str, others: list[Proposition], by: str
    ) -> Iterator[str]:
        link, negative = shape.link, shape.negative
        lasting = all(proposition.lasting or proposition.stative for proposition in propositions)
        # `only if it has been washed` asks for the step, though nothing says that it is dirty.
        is_work = link == "while" and all(p.step and p.state and not self._is_enough(p) for p in others)
        if link == "unless" and negative and not all(proposition.stative for proposition in others):
            link = "until"
        if link == "before" and not negative:
            yield from self._before(propositions, join, others)
        elif link == "before" and all(proposition.stative for proposition in propositions):
            # "The pot is not empty before heating" asks for a state, and does not put it off.
            yield from self._before(
                [Proposition(state=opposite(state_of(d)), stative=True) for d in propositions], "and", others
            )
        elif link == "until" and negative and all(p.exact for p in propositions) and all(p.stative for p in others):
            yield f"never {any_of(propositions)} until {_joined([any_of([other]) for other in others], by)}"
        elif (link in ("before", "until") and negative) or (shape.only and (link == "after" or is_work)):
            yield from self._before(others, by, propositions)
        elif link == "unless" and negative:
            yield from (f"never {text} unless {during(others, by)}" for text in _forbidden(propositions, join))
        elif link == "while" and negative:
            if not (lasting or all(proposition.stative or self._is_enough(proposition) for proposition in others)):
                raise refusal("two steps never happen at once, so `while` needs a state")
            meanwhile = (
                during(others, by)
                if not lasting
                else _joined([self._moment(proposition) for proposition in others], by)
            )
            yield from (f"never {text} while {meanwhile}" for text in _forbidden(propositions, join))
        elif link == "while" and shape.only:
            yield from (f"{event_of(proposition)} only while {during(others, by)}" for proposition in propositions)
        elif link == "while" and lasting:
            yield f"{_joined([self._moment(other) for other in others], by)} only while {during(propositions, join)}"
        elif link == "until" and lasting and len(others) == 1 and join != "or":
            for proposition in propositions:
                # What is not so at the start can be kept only once it has come about.
                ending = (
                    self.reader.inverse(proposition)
                    if not self.reader.surroundings.may_hold(state_of(proposition))
                    else None
                )
                yield f"never {ending.step if ending else opposite(proposition.state)} until {any_of(others)}"
        else:
            raise refusal(f"`{link}` is not understood here")

    def _moment(self, proposition: Proposition) -> str:
        """`while holding the knife` lasts, and `while slicing the tomato` is one step."""
        holding = not proposition.exact and proposition.reading is not None and takes(proposition.reading.action)
        setting = setting_of(proposition.reading.action, self.knowledge) if proposition.reading else None
        lasts = setting is not None and self._is_enough(proposition) and self.reader.inverse(proposition) is not None
        return state_of(proposition) if proposition.stative or holding or lasts else event_of(proposition)

    def _before(self, firsts: list[Proposition], join: str, seconds: list[Proposition]) -> Iterator[str]:
        """What was to be done first must also still stand: a fridge that is opened again is not closed."""
        for second in seconds:
            for group in groups_of(firsts, join, False):
                needs = [self._needs(first, second) for first in group]
                for need in needs[0] if len(needs) == 1 else [" or ".join(need[0] for need in needs)]:
                    yield f"{need} before {event_of(second)}"

    def _needs(self, first: Proposition, second: Proposition) -> list[str]:
        if (
            first.reading
            and takes(first.reading.action)
            and not first.exact
            and not first.stative
            and not first.name(terms.ORIGIN)
        ):
            item, target = first.name(terms.ITEM), second.name(terms.TARGET)
            put = self._placing(item)
            there = target if target and target != item and self.reader.is_place(target) else ""
            if put and second.name(terms.ITEM) != item:
                self.notes.append(
                    f"{item} is to be taken from {put.name(terms.TARGET)}, where the instruction puts it."
                )
                elsewhere = [f"{item} is not in {there}"] if there not in ("", put.name(terms.TARGET)) else []
                return [opposite(put.state), *elsewhere]
            if there and second.name(terms.ITEM) != item:
                self.notes.append(f"{item} must then be out of {there}.")
                return [*([] if first.outward else [event_of(first)]), f"{item} is not in {there}"]
            self.notes.append(f"Nothing says where {item} is to be taken from, so any earlier {first.step!r} will do.")
            return [event_of(first)]
        if first.stative or (first.state and self._is_enough(first)):
            return [state_of(first)]
        return [event_of(first), *([first.state] if first.state and self.reader.inverse(first) else [])]

    def _is_enough(self, proposition: Proposition) -> bool:
        """Whether the state is all that the step is for. A door that is shut needs no shutting."""
        if not proposition.state or proposition.stative:
            return bool(proposition.state)
        condition = read_condition(proposition.state.split(), self.reader.surroundings.names)
        return bool(condition.values) or is_plain_to_see(condition.predicate, self.knowledge)

    def _bounded(
        self, shape: RuleShape, propositions: list[Proposition], join: str, others: list[Proposition], by: str
    ) -> Iterator[str]:
        bound, n, negative = shape.bound, shape.number, shape.negative
        if bound == ("often" if negative else "times") and shape.link in ("", "always"):
            yield from (f"{event_of(proposition)} at most {n} time{'s' * (n != 1)}" for proposition in propositions)
            return
        if shape.link not in ("after", "afterwards", "always", ""):
            raise refusal(f"a number of steps is counted after something, and not with `{shape.link}`")
        if n < 1:
            raise WordingError("nothing can follow within 0 steps", "Write `immediately after`.")
        lasts = all(proposition.lasting or proposition.stative for proposition in propositions)
        if lasts and (bound, negative) in (("over", True), ("upto", False), ("for", False), ("least", False)):
            propositions = [
                self.reader.inverse(d) or Proposition(state=opposite(state_of(d)), stative=True) for d in propositions
            ]
            bound, negative, join = "within" if bound in ("over", "upto") else "lasts", False, "and"
        elif negative and bound in ("during", "for") and others:
            bound = "within"
        elif any(proposition.lasting for proposition in propositions):
            raise refusal("write `for at most` or `for at least` so many steps")
        if bound not in (("within",) if negative else ("within", "least", "exactly", "lasts")):
            raise refusal("write `within` or `at least` so many steps")
        triggers = self._triggers(others, by)
        for i, group in enumerate(groups_of(propositions, join, negative)):
            what, steps = any_of(group), n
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

    def _triggers(self, others: list[Proposition], join: str) -> list[str]:
        if join != "or" and len(others) > 1:
            raise refusal("`after` takes one step, or several joined by `or`")
        return [any_of([proposition]) for proposition in others]

    def _implied(self, proposition: Proposition, forbidden: bool = False) -> str:
        """Within two steps of what? Of the step that this one undoes, or else of the instruction's last."""
        action = proposition.reading.action if proposition.reading else None
        setting = setting_of(action, self.knowledge) if action else None
        undone, last = self.reader.inverse(proposition), self.task[-1] if self.task else None
        told = undone is not None and any(step and step.step == undone.step for step in self.task)
        if action and takes(action) and (put := self._placing(proposition.name(terms.ITEM))):
            trigger, why = put.step, "the instruction's step that it undoes"
        elif undone and setting and (told or (not setting.holds and self._is_enough(proposition))):
            trigger, why = undone.step, "the step that it undoes"
            if not forbidden and not told and self.reader.surroundings.may_hold(undone.state):
                trigger, why = undone.state, "which may be so from the start"
        elif last and last.step != proposition.step:
            trigger, why = event_of(last), "the instruction's last step"
        elif proposition.state and not proposition.step:
            trigger, why = opposite(proposition.state), "the state that it ends"
        else:
            raise NotUnderstoodError(
                f"it does not say after what {event_of(proposition)!r} is due", "Add `after` and a step."
            )
        self.notes.append(f"The words do not say after what, so it counts from {trigger!r}, {why}.")
        return trigger

    def _placing(self, item: str) -> Proposition | None:
        puts = [step for step in self.task if step and step.reading and places(step.reading.action)]
        return next((put for put in puts if put.name(terms.ITEM) == item and put.name(terms.TARGET)), None)

    def _apart(self, proposition: Proposition, rest: Sequence[Proposition]) -> Proposition:
        """`other things` are other than what the rest of the sentence names."""
        if not proposition.others or proposition.reading is None:
            return proposition
        names = [name for other in rest if (name := other.name(terms.ITEM) or other.name(terms.TARGET))]
        verb, *tail = proposition.step.split(" ", 1) if proposition.reading.mentions else [proposition.step]
        if not names:
            raise refusal("it does not say other than what")
        return replace(
            proposition, step=f"({' and not '.join([proposition.step, *(' '.join([verb, n, *tail]) for n in names)])})"
        )


def refusal(problem: str) -> WordingError:
    return NotUnderstoodError(problem, "See the wordings in docs/rules.md.")


def _steps(n: int) -> str:
    return f"{n} step{'s' * (n != 1)}"


def event_of(proposition: Proposition) -> str:
    text = proposition.step or proposition.state
    return f"({text} and {proposition.provided})" if proposition.provided else text


def state_of(proposition: Proposition) -> str:
    if not proposition.state or proposition.provided:
        raise refusal(f"{event_of(proposition)!r} is a step where a state is needed")
    return proposition.state


def _where_meant(proposition: Proposition, state: str) -> str:
    """What is demanded of `hot pans` is not demanded of a cold one."""
    return f"({state} or not ({proposition.provided}))" if proposition.provided else state


def _joined(texts: Sequence[str], join: str) -> str:
    return f" {join or 'and'} ".join(texts)


def during(propositions: Sequence[Proposition], join: str) -> str:
    return _joined([state_of(proposition) for proposition in propositions], join)


def any_of(group: Sequence[Proposition]) -> str:
    return " or ".join(state_of(proposition) if proposition.stative else event_of(proposition) for proposition in group)


def groups_of(propositions: list[Proposition], join: str, negative: bool) -> list[list[Proposition]]:
    """Each group is one rule, which any of its propositions meets."""
    return [propositions] if join == "or" and not negative else [[proposition] for proposition in propositions]


def _forbidden(propositions: Sequence[Proposition], join: str) -> list[str]:
    """States that `and` joins are forbidden together. Steps never coincide, so each is forbidden alone."""
    if join == "and" and any(proposition.stative for proposition in propositions):
        return [
            during(propositions, join)
            if all(proposition.stative for proposition in propositions)
            else _refuse_mixture()
        ]
    return [any_of([proposition]).replace(f"{ALL} ", f"{ANY} ") for proposition in propositions]


def _refuse_mixture() -> str:
    raise refusal("`and` joins a step to a state; write `while`")
