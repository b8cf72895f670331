"""Reads a temporal rule, in its readable forms or as plain LTL.

A trace has one position for each step, holding the step and the state before it, and one for the end state.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...base import InputError
from ..plans.grammar import Grammar, StepReading
from ..plans.names import Mention, Names
from ..plans.state_conditions import COPULAS, StateCondition, read_condition
from .formula import NO, YES, Formula, always, eventually, implies, is_temporal, literals, make, negate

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


class StepAtom(NamedTuple):
    """True at a step that fits a reading. With `times`, true once so many steps have, this one included."""

    text: str
    readings: tuple[StepReading, ...]
    times: int = 0
    earlier: bool = False
    """Leaves the current step out of the count."""


class StateAtom(NamedTuple):
    text: str
    condition: StateCondition


def mentions(atom: StepAtom | StateAtom) -> list[Mention]:
    if isinstance(atom, StateAtom):
        return [atom.condition.subject, *atom.condition.values]
    return [mention for reading in atom.readings for mention in reading.mentions.values()]


class RuleParser:
    def __init__(self, text: str, grammar: Grammar, names: Names) -> None:
        if len(text) > MAX_LENGTH:
            raise InputError(f"it is longer than {MAX_LENGTH} characters", "Split it into several rules.")
        self.grammar, self.names = grammar, names
        self.atoms: list[StepAtom | StateAtom] = []
        self._words = _TOKEN.findall(text.strip().rstrip("."))
        self._keys = [_ALIASES.get(word, word.lower()) for word in self._words]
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
        if self._take("never"):
            self._until_ends = self._depth
            forbidden = self._implication()
            self._until_ends = None
            if self._take("until"):
                end = self._implication()
                return make("release", end, implies(forbidden, end))
            if self._take("while") or self._take("when"):
                forbidden = make("and", forbidden, self._implication())
            elif self._take("before"):
                return self._before(self._implication(), forbidden)
            elif self._take("unless"):
                forbidden = make("and", forbidden, negate(self._implication()))
            elif (steps := self._delay()) is not None:
                return self._follows(forbidden, self._implication(), steps, forbid=True)
            return always(negate(forbidden))
        if self._take("at", "the", "end"):
            self._take(",")
            return eventually(make("and", make("weak next", NO), self._implication()))
        if self._peek("within"):
            steps = self._delay() or 0
            trigger = self._implication()
            self._expect(",")
            return self._follows(self._implication(), trigger, steps)
        first = self._implication()
        if (steps := self._delay()) is not None:
            return self._follows(first, self._implication(), steps)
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
            if depth == 0 and (counts or key in ("before", "after", "only")):
                return True
        return False

    def _delay(self) -> int | None:
        """How many steps may pass, or 0 for any number. None when no such phrase comes next."""
        if self._take("immediately", "after"):
            return 1
        if self._take("after"):
            return 0
        if not self._take("within"):
            return None
        steps = self._count("step")
        if not steps:
            raise InputError("nothing can follow within 0 steps", "Write `immediately after`.")
        self._expect("of", "after")
        return steps

    def _is_state(self, f: Formula) -> bool:
        if is_temporal(f):
            raise InputError("`before`, `after` and `within` join plain steps and states", "Write the rule in LTL.")
        return all(isinstance(self.atoms[literal.number], StateAtom) for literal in literals(f))

    def _follows(self, response: Formula, trigger: Formula, steps: int, forbid: bool = False) -> Formula:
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
            "next": lambda f: make("next", f),
            "weakly": lambda f: make("weak next", f),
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
            return formula
        return YES if self._take("true") else NO if self._take("false") else self._atom()

    def _atom(self) -> Formula:
        words: list[str] = []
        while self._at < len(self._words) and self._keys[self._at] not in _STOPS:
            if self._peek("at", "most") or (self._peek("within") and self._bound(1) is not None):
                break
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
        return self._meaning(words)

    def _meaning(self, words: Sequence[str]) -> Formula:
        text, state = " ".join(words), not COPULAS.isdisjoint(map(str.lower, words))
        readings = [] if state else self.grammar.readings(text, self.names, partial=True)
        if readings and all(mention.known for mention in readings[0].mentions.values()):
            self.atoms.append(StepAtom(text, tuple(readings)))
            return Formula("atom", number=len(self.atoms) - 1)
        try:
            condition = read_condition(words, self.names)
        except InputError:
            if state:
                raise
            for role, mention in readings[0].mentions.items() if readings else ():
                self.names.known(mention.text.split(), role)
            raise InputError(*self.grammar.why_not(text)) from None
        self.atoms.append(StateAtom(text, condition._replace(negated=False)))
        return Formula("not" if condition.negated else "atom", number=len(self.atoms) - 1)
