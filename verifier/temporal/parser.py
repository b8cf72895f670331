"""Reads a temporal rule, in its readable forms or as plain LTL.

A trace has one position for each step, holding the step and the state before it, and one for the end state.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from ...axioms import terms
from ...base import SECONDS, InputError, WrongUnit, read_amount
from ...language import Names, StateCondition, StepForms, places, switched_by, takes
from .formula import NO, TIME_LIMITS, YES, Formula, always, eventually, implies, is_temporal, make, negate
from .rule_atoms import StateAtom, StepAtom, is_state, read_atom

MAX_LENGTH, MAX_DEPTH, MAX_BOUND = 2_000, 24, 1_000
_TOKEN = re.compile(r"<->|->|&&?|\|\|?|[()!,]|[^\s()!&|,]+?(?:\|[\w.+-]+(?:\|[\w.+-]+)+)?(?=->|<->|[\s()!&|,]|$)")
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {word: i for i, word in enumerate(_NUMBER_WORDS)}
_ALIASES = {"&": "and", "&&": "and", "|": "or", "||": "or", "!": "not", "->": "implies", "<->": "iff"}
_ALIASES |= {
    "G": "always",
    "F": "eventually",
    "X": "next",
    "WX": "weakly",
    "U": "until",
    "W": "unless",
    "R": "releases",
}
_STOPS = {
    "and",
    "or",
    "implies",
    "iff",
    "until",
    "unless",
    "releases",
    "while",
    "when",
    "before",
    "after",
    "only",
    "(",
    ")",
    "immediately",
    ",",
}


_SPANS = {("at", "most"): "<=", ("at", "least"): ">=", ("more", "than"): ">", ("less", "than"): "<", (): ""}
_MAX_TIME_WORDS = 6
_GOES_ON = frozenset({"more", "less", "above", "below", "over", "under", "higher", "lower"})
"""After these, `or` is part of an amount, as in `200 ml or more`."""


class _Delay(NamedTuple):
    """With neither, any delay will do."""

    steps: int = 0
    milliseconds: int | None = None


class _Stretch(NamedTuple):
    sign: str
    milliseconds: int
    total: bool


class RuleParser:
    def __init__(self, text: str, forms: StepForms, names: Names) -> None:
        if len(text) > MAX_LENGTH:
            raise InputError(f"it is longer than {MAX_LENGTH} characters", "Split it into several rules.")
        self.forms, self.names = forms, names
        self.atoms: list[StepAtom | StateAtom] = []
        self._words = _TOKEN.findall(re.sub(r"(?<=\d),(?=\d{3} ?[^\W\d])", "", text.strip().rstrip(".")))
        self._keys = [_ALIASES.get(word, word.lower()) for word in self._words]
        for at in range(1, len(self._words)):
            # In `1500 W` it is a unit, since no operand follows.
            ends = {*self._keys[at + 1 : at + 2]} <= _STOPS - {"("} | {"for", "within"}
            if self._words[at] == "W" and self._words[at - 1][-1].isdigit() and ends:
                self._keys[at] = "w"
        self._at = self._depth = 0
        self._until_ends: int | None = None
        """The depth at which `until` belongs to `never A until B`."""

    def parse(self) -> Formula:
        formula = self._rule()
        if self._at < len(self._words):
            raise InputError(f"`{self._words[self._at]}` is out of place", "See the forms in docs/rules.md.")
        if not is_temporal(formula):
            raise InputError("it does not say when it must hold", "Start it with always, never or eventually.")
        return formula

    def _peek(self, *keys: str) -> bool:
        return self._keys[self._at : self._at + len(keys)] == list(keys)

    def _take(self, *keys: str) -> bool:
        found = self._peek(*keys)
        self._at += len(keys) * found
        return found

    def _expect(self, *keys: str) -> None:
        if not any(self._take(key) for key in keys):
            raise InputError(f"`{keys[0]}` is missing after {' '.join(self._words[: self._at])!r}", "Add it.")

    def _bound(self, offset: int = 0) -> int | None:
        word = "".join(self._keys[self._at + offset : self._at + offset + 1])
        return int(word) if word.isascii() and word.isdigit() else _NUMBERS.get(word)

    def _count(self, unit: str) -> int:
        number = self._bound()
        if number is None or number > MAX_BOUND:
            raise InputError(f"the number of {unit}s is missing or above {MAX_BOUND}", f"Write it as: 2 {unit}s.")
        self._at += 1
        self._expect(unit + "s", unit)
        return number

    def _rule(self) -> Formula:
        if self._peek("always") and self._words[self._at] != "G" and self._has_connective():
            self._take("always")
        if self._take("finish", "within"):
            return self._limit("finish", YES, NO, self._milliseconds())
        if self._take("never"):
            self._until_ends = self._depth
            forbidden = self._implication()
            self._until_ends = None
            if self._take("until"):
                end = self._implication()
                return make("release", end, implies(forbidden, end))
            stretch = self._stretch()
            if self._take("while") or self._take("when"):
                forbidden = make("and", forbidden, self._implication())
                stretch = stretch or self._stretch()
            if stretch:
                return self._lasting(forbidden, stretch, forbid=True)
            if self._take("before"):
                return self._before(self._implication(), forbidden)
            if self._take("unless"):
                forbidden = make("and", forbidden, negate(self._implication()))
            elif delay := self._delay():
                return self._follows(forbidden, self._trigger(), delay, forbid=True)
            return always(negate(forbidden))
        if self._take("at", "the", "end"):
            self._take(",")
            return eventually(make("and", make("weak next", NO), self._implication()))
        if self._peek("within"):
            delay, trigger = self._delay() or _Delay(), self._trigger()
            self._expect(",")
            return self._follows(self._implication(), trigger, delay)
        first = self._implication()
        if delay := self._delay():
            return self._follows(first, self._trigger(), delay)
        if stretch := self._stretch():
            return self._lasting(first, stretch, forbid=False)
        if self._take("every"):
            milliseconds = self._milliseconds()
            self._expect("while")
            return self._limit("every", self._timed(self._implication(), steps=False), first, milliseconds)
        if self._take("before"):
            return self._before(first, self._implication())
        if self._take("only", "after"):
            return self._before(self._implication(), first)
        if self._take("only", "while") or self._take("only", "when"):
            return always(implies(first, self._implication()))
        if self._take("at", "most"):
            return always(negate(self._counted(first, self._count("time") + 1)))
        return first

    def _has_connective(self) -> bool:
        """Whether a readable form follows, which holds always as it is."""
        depth = 0
        for offset, key in enumerate(self._keys[self._at :]):
            depth += (key == "(") - (key == ")")
            if depth < 0:
                break
            counts = key in ("within", "most") and self._bound(offset + 1) is not None
            counts &= key == "within" or not {"time", "times"}.isdisjoint(self._keys[self._at + offset :][2:3])
            if depth == 0 and (counts or self._is_timed(offset) or key in ("before", "after", "only")):
                return True
        return False

    def _time(self, offset: int = 0) -> tuple[int, int] | None:
        """The milliseconds of a time that stands there, and the number of its words."""
        words = self._words[self._at + offset :][:_MAX_TIME_WORDS]
        if not words or not (any(map(str.isdigit, words[0])) or self._bound(offset) or words[0] in ("a", "an", "half")):
            return None
        for n in range(len(words), 0, -1) if {"step", "steps"}.isdisjoint(words[:2]) else ():
            try:
                seconds = read_amount(" ".join(words[:n]), SECONDS)
            except WrongUnit:
                continue
            if seconds is not None and seconds >= 0:
                return int((seconds * Decimal(1000)).to_integral_value()), n
        return None

    def _milliseconds(self) -> int:
        if not (time := self._time()):
            raise InputError(f"a time is missing after {' '.join(self._words[: self._at])!r}", "Write it as: 5 min.")
        self._at += time[1]
        return time[0]

    def _is_timed(self, offset: int = 0) -> bool:
        """Whether a phrase such as `for at most 5 min` starts there."""
        key, *rest = self._keys[self._at + offset :][:3]
        skipped = 2 if key == "for" and tuple(rest) in _SPANS and rest else 0
        return key in ("for", "within", "every") and self._time(offset + 1 + skipped) is not None

    def _delay(self) -> _Delay | None:
        """None when no such phrase comes next."""
        if self._take("immediately", "after"):
            return _Delay(1)
        if self._take("after"):
            return _Delay()
        if not self._take("within"):
            return None
        delay = _Delay(0, self._milliseconds()) if self._time() else _Delay(self._count("step"))
        if not any(delay):
            raise InputError("nothing can follow within 0 steps, or in no time", "Write `immediately after`.")
        self._expect("of", "after")
        return delay

    def _trigger(self) -> Formula:
        return YES if self._take("the", "start") else self._implication()

    def _stretch(self) -> _Stretch | None:
        if not (self._peek("for") and self._is_timed()):
            return None
        self._take("for")
        sign = next(sign for words, sign in _SPANS.items() if self._take(*words))
        return _Stretch(sign, self._milliseconds(), self._take("in", "total"))

    def _lasting(self, f: Formula, stretch: _Stretch, forbid: bool) -> Formula:
        sign, milliseconds, total = stretch
        if not sign and not forbid:
            raise InputError("it does not say which way the time is limited", "Write `for at most` or `for at least`.")
        sign = {">": "<=", ">=": "<", "": "<", "<": ">=", "<=": ">"}[sign] if forbid else sign
        kinds = ("longest", "most") if sign[0] == "<" else ("shortest", "least")
        return self._limit(kinds[total], self._timed(f), NO, max(milliseconds + {"<": -1, ">": 1}.get(sign, 0), 0))

    def _timed(self, f: Formula, steps: bool = True) -> Formula:
        """With the state that a step switches to in place of the step: `run Microwave` lasts while that is on."""
        if f.op != "atom":
            return f._replace(args=tuple(self._timed(arg, steps) for arg in f.args))
        if isinstance(atom := self.atoms[f.number], StateAtom):
            return f
        action, named = atom.readings[0]
        if (setting := switched_by(action, self.names.knowledge)) and named.keys() == {terms.TARGET}:
            self.atoms.append(StateAtom(atom.text, StateCondition(named[terms.TARGET], setting.state, False)))
            return Formula("atom" if setting.holds else "not", number=len(self.atoms) - 1)
        if setting or takes(action) or places(action) or not steps:
            raise InputError(f"{atom.text!r} is a step where a state is needed", "Write it as: Knife is held by robot.")
        return f

    def _limit(self, kind: str, trigger: Formula, response: Formula, milliseconds: int) -> Formula:
        for part in (trigger, response):
            self._is_state(part)
        parts = trigger if kind == "least" else negate(trigger), negate(response) if kind == "delay" else response
        return make(kind, *parts, number=milliseconds)

    def _is_state(self, f: Formula) -> bool:
        if is_temporal(f):
            raise InputError("`before`, `after` and `within` join plain steps and states", "Write the rule in LTL.")
        return is_state(f, self.atoms)

    def _follows(self, response: Formula, trigger: Formula, delay: _Delay, forbid: bool = False) -> Formula:
        steps, milliseconds = delay
        if milliseconds is not None and forbid and response.op == "or":
            return make("and", *(self._follows(part, trigger, delay, forbid) for part in response.args))
        if milliseconds is not None:
            return self._limit("delay" if forbid else "deadline", trigger, response, milliseconds)
        # A state comes one position after the step that brings it about.
        reach = steps + self._is_state(response)
        due = make("within", response, number=reach) if steps else eventually(response)
        due = negate(due) if forbid else due
        if not self._is_state(trigger):
            return always(implies(trigger, make("next", due)))
        begins = make("and", negate(trigger), make("next", trigger))
        return make("and", implies(trigger, due), always(implies(begins, make("next", due))))

    def _before(self, first: Formula, second: Formula) -> Formula:
        if self._is_state(second):
            second = make("and", negate(second), make("next", second))
        if self._is_state(first):
            return always(implies(second, first))
        return make("release", make("and", first, negate(second)), negate(second))

    def _counted(self, f: Formula, times: int, earlier: bool = False) -> Formula:
        event = self.atoms[f.number] if f.op == "atom" else None
        if not isinstance(event, StepAtom) or event.times:
            raise InputError("only a single kind of step can be counted", "Write it as: turn on Lamp at most 2 times.")
        self.atoms.append(event._replace(times=times, earlier=earlier))
        return Formula("atom", number=len(self.atoms) - 1)

    def _implication(self) -> Formula:
        left = self._chain("or", lambda: self._chain("and", self._until))
        if self._take("implies"):
            return implies(left, self._nested(self._implication))
        if self._take("iff"):
            right = self._nested(self._implication, 6)
            return make("and", implies(left, right), implies(right, left))
        return left

    def _nested(self, read: Callable[[], Formula], cost: int = 1) -> Formula:
        self._depth += cost
        if self._depth > MAX_DEPTH:
            raise InputError(f"it is nested more than {MAX_DEPTH} deep", "Split it into several rules.")
        formula = read()
        self._depth -= cost
        return formula

    def _chain(self, op: str, read: Callable[[], Formula]) -> Formula:
        parts = [read()]
        while self._take(op):
            parts.append(read())
        return parts[0] if len(parts) == 1 else make(op, *parts)

    def _until(self) -> Formula:
        left = self._unary()
        if self._depth != self._until_ends and self._take("until"):
            return make("until", left, self._nested(self._until))
        if self._take("releases"):
            return make("release", left, self._nested(self._until))
        if self._words[self._at : self._at + 1] == ["W"] and self._take("unless"):
            right = self._nested(self._until, 4)
            return make("release", right, make("or", left, right))
        return left

    def _unary(self) -> Formula:
        prefixes: dict[str, Callable[[Formula], Formula]] = {
            "not": negate,
            "always": always,
            "eventually": eventually,
            "next": lambda f: make("next", f, number=1),
            "weakly": lambda f: make("weak next", f, number=1),
            "done": lambda f: self._counted(f, 1, earlier=True),
        }
        spelled = self._words[self._at : self._at + 1] not in (["G"], ["F"])
        for key, build in prefixes.items():
            if self._take(key):
                # "always A or B" reads as one sentence, where "G A | B" follows the usual precedence.
                wide = spelled and key in ("always", "eventually") and not self._peek("(")
                return build(self._nested(self._implication if wide else self._unary))
        if self._take("("):
            formula = self._nested(self._rule)
            self._expect(")")
            if formula.op in TIME_LIMITS or any(arg.op in TIME_LIMITS for arg in formula.args):
                raise InputError("a time limit cannot be part of a larger rule", "Write it as a rule of its own.")
            return formula
        return YES if self._take("true") else NO if self._take("false") else self._atom()

    def _atom(self) -> Formula:
        words: list[str] = []
        while self._at < len(self._words) and not self._ends_the_atom(words):
            words.append(self._words[self._at])
            self._at += 1
        if not words:
            place = " ".join(self._words[: self._at])
            raise InputError(f"a step or a state is missing after {place!r}", "Add one, such as: turn on Faucet.")
        if self._take("("):
            while not self._peek(")") and self._at < len(self._words):
                words += [] if self._peek(",") else [self._words[self._at]]
                self._at += 1
            self._expect(")")
        atom = read_atom(words, self.forms, self.names)
        negated = isinstance(atom, StateAtom) and atom.condition.negated
        self.atoms.append(
            atom._replace(condition=atom.condition._replace(negated=False)) if isinstance(atom, StateAtom) else atom
        )
        return Formula("not" if negated else "atom", number=len(self.atoms) - 1)

    def _ends_the_atom(self, words: list[str]) -> bool:
        key, *rest = self._keys[self._at :][:4]
        if key == "and" and "between" in words[-4:] and "and" not in words:
            return False
        if key == "or" and not _GOES_ON.isdisjoint(rest[:1]):
            return False
        if self._peek("at", "most"):
            return not {"time", "times"}.isdisjoint(rest)
        return key in _STOPS or self._is_timed() or (key == "within" and self._bound(1) is not None)
