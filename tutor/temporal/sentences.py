"""Says a parsed rule in English. It reads the formula that is monitored, and never the words that led to it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...ontology.model import local_name
from .formula import NO, YES, Formula, conjuncts, implies, is_temporal, literals, negate
from .parser import Event, State


def say(formula: Formula, atoms: Sequence[Event | State]) -> str:
    speaker = _Speaker(atoms)
    parts = list(conjuncts(formula)) if formula.args else [formula]
    said = []
    while parts:
        part = parts.pop(0)
        if parts and (both := speaker.on_a_state(part, parts[0])):
            parts.pop(0)
            said.append(both)
        else:
            said.append(speaker.rule(part))
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in said)


class _Speaker:
    def __init__(self, atoms: Sequence[Event | State]) -> None:
        self.atoms = atoms

    def on_a_state(self, first: Formula, second: Formula) -> str:
        """A state that triggers has two parts: for the start, and for each time that it begins."""
        match first, second:
            case ("or", (absent, due), _), ("release", (never, ("or", (_, ("next", (again,), _)), _)), _):
                trigger = negate(absent)
                begins = Formula("and", (absent, Formula("next", (trigger,))))
                if never == NO and due == again and second.args[1] == implies(begins, Formula("next", (due,))):
                    return f"once {self.claim(trigger)}, from the start or anew, {self._due(due)}"
        return ""

    def rule(self, f: Formula) -> str:
        match f:
            case "release", (never, body), _ if never == NO:
                return self._always(body)
            case "until", (any_time, ("and", (("weak next", (never,), _), state), _)), _ if (any_time, never) == (
                YES,
                NO,
            ):
                return f"when the plan ends, it must be that {self.claim(state)}"
            case "until", (any_time, body), _ if any_time == YES:
                return f"at some point, it must be that {self.claim(body)}"
            case "release", (("and", (first, again), _), body), _ if again == body:
                return f"it must not be that {self.claim(negate(body))} unless, earlier, {self.claim(first)}"
            case "release", (end, ("or", (body, again), _)), _ if again == end:
                return f"it must not be that {self.claim(negate(body))} until {self.claim(end)}"
        return f"from the start, it must be that {self.claim(f)}"

    def _always(self, body: Formula) -> str:
        match body:
            case "or", (absent, ("next", (due,), _)), _:
                return f"each time {self.claim(negate(absent))}, {self._due(due)}"
            case "or", (absent, then), _ if not self._is_state(absent) and self._is_state(then):
                return f"whenever {self.claim(negate(absent))}, it must already be that {self.claim(then)}"
        if not is_temporal(body) and not self._is_state(body):
            return f"it must never be that {self.claim(negate(body))}"
        return f"at all times, it must be that {self.claim(body)}"

    def _due(self, due: Formula) -> str:
        match due:
            case "within" | "throughout" as op, (body,), number if not is_temporal(body):
                n = number - self._is_state(body)
                span = "by the next step" if n == 1 else f"within the next {n} steps"
                if op == "within":
                    return f"it must be {span} that {self.claim(body)}"
                return f"it must not be {span} that {self.claim(negate(body))}"
            case "until", (any_time, body), _ if any_time == YES:
                return f"it must be at some later point that {self.claim(body)}"
            case "release", (never, body), _ if never == NO:
                return f"it must never be afterwards that {self.claim(negate(body))}"
        return f"it must be at the next step that {self.claim(due)}"

    def _is_state(self, f: Formula) -> bool:
        return all(isinstance(self.atoms[literal.number], State) for literal in literals(f))

    def claim(self, f: Formula, nested: bool = False) -> str:
        if f.op in ("atom", "not"):
            return self._literal(self.atoms[f.number], f.op == "atom")
        if not f.args:
            return "anything holds" if f == YES else "the impossible holds"
        match f:
            case "and", (before, ("next", (after,), _)), _ if before == negate(after):
                return f"it comes about that {self.claim(after, True)}"
        args = [self.claim(arg, True) for arg in f.args]
        text = {
            "and": " and ".join(args),
            "or": " or ".join(args),
            "next": f"one step later {args[0]}",
            "weak next": f"one step later, if the plan goes on, {args[0]}",
            "within": f"now or in the next {f.number - 1} steps {args[0]}",
            "throughout": f"now and in the next {f.number - 1} steps {args[0]}",
            "until": f"sooner or later {args[-1]}" + ("" if f.args[0] == YES else f", and until then {args[0]}"),
            "release": f"from then on {args[-1]}" + ("" if f.args[0] == NO else f", up to when {args[0]}"),
        }[f.op]
        return f"({text})" if nested else text

    def _literal(self, atom: Event | State, true: bool) -> str:
        if isinstance(atom, Event) and atom.times:
            count = "" if atom.times == 1 else f" {atom.times} times"
            return f"the robot has {'not ' * (not true)}{'already ' * atom.earlier}done '{atom.text}'{count}"
        if isinstance(atom, Event):
            return f"the robot does {'not do ' * (not true)}'{atom.text}'"
        subject, predicate, _, values = atom.condition
        label = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", local_name(predicate)).lower()
        value = " or ".join(mention.text for mention in values)
        return f"{subject.text} is {'not ' * (not true)}{label} {value}".strip()
