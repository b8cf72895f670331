"""Says a parsed rule in English. It reads the formula that is monitored, and never the words that led to it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...axioms import Knowledge, terms
from ...language import comparison_text
from .formula import NO, YES, Formula, always, conjuncts, implies, is_temporal, negate
from .overruns import bound_text
from .rule_atoms import StateAtom, StepAtom, is_state
from .time_limits import TimeLimit, limit_of

_NOT_PLAIN = re.compile(
    r"(?i)\bbe that\b|^from the start|at the next step|\(|\bhas (?:not |already )*done\b|brings about|holds\b|stay not"
)
"""What shows that a sentence only spells a formula out, in words that no reader of English could follow back."""


def say(formula: Formula, atoms: Sequence[StepAtom | StateAtom], knowledge: Knowledge, rule: str = "") -> str:
    """Given the rule's own text, it gives that where plain English cannot say it. So what it gives reads back."""
    verbalizer = _RuleVerbalizer(atoms, knowledge)
    parts = list(conjuncts(formula)) if formula.args else [formula]
    parts = [each for part in parts for each in _one_ban_each(part)]
    said = []
    while parts:
        part = parts.pop(0)
        if parts and (both := verbalizer.on_a_state(part, parts[0])):
            parts.pop(0)
            said.append(both)
        else:
            said.append(verbalizer.rule(part))
    if rule and any(_NOT_PLAIN.search(re.sub("'[^']*'", "", text)) for text in said):
        return rule.rstrip(".") + "."
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in said)


def _one_ban_each(f: Formula) -> list[Formula]:
    is_a_list = f.op == "release" and f.args[0] == NO and f.args[1].op == "and" and f.args[1].args
    return [always(part) for part in conjuncts(f.args[1])] if is_a_list else [f]


def claim(f: Formula, atoms: Sequence[StepAtom | StateAtom], knowledge: Knowledge) -> str:
    """`Fridge is open`, or `the robot does 'close Fridge'`."""
    return _RuleVerbalizer(atoms, knowledge).claim(f)


class _RuleVerbalizer:
    def __init__(self, atoms: Sequence[StepAtom | StateAtom], knowledge: Knowledge) -> None:
        self.atoms, self.knowledge = atoms, knowledge

    def on_a_state(self, first: Formula, second: Formula) -> str:
        """A state that triggers has two parts: for the start, and for each time that it begins."""
        match first, second:
            case ("or", (absent, due), _), ("release", (never, ("or", (_, ("next", (again,), _)), _)), _):
                trigger = negate(absent)
                begins = Formula("and", (absent, Formula("next", (trigger,))))
                if never == NO and due == again and second.args[1] == implies(begins, Formula("next", (due,))):
                    return f"once {self.claim(trigger)}, from the start or anew, {self._due(due)}"
        return ""

    def _time_limit(self, limit: TimeLimit, time: str) -> str:
        kind, _, trigger, response, on_state, _ = limit
        since = "of the start" if trigger == YES else f"after {self.claim(trigger)}"
        if kind == "finish":
            return f"the plan must finish within {time}"
        if kind == "delay" and limit.to_state and " must be " in (kept := self._demand(negate(response))):
            since = "after the start" if trigger == YES else since
            return f"{kept.replace(' must be ', ' must stay ', 1)} for at least {time} {since}"
        if kind in ("deadline", "delay"):
            return f"{self._demand(response if kind == 'deadline' else negate(response))} within {time} {since}"
        if kind == "every":
            return f"{self._demand(response)} every {time} while {self.claim(trigger)}"
        upper = kind in ("longest", "most")
        time = time if "than" in time else f"at {'most' if upper else 'least'} {time}"
        what = self._demand(trigger).replace(" not be in or on ", " be out of ").replace(" not be ", " stay not ")
        what = what.replace(" must be ", " must be kept ", on_state and not upper)
        return f"{what.replace(' must ', ' may ', upper)} for {time}{' in total' * (kind in ('most', 'least'))}"

    def rule(self, f: Formula) -> str:
        if limit := limit_of(f, self.atoms):
            return self._time_limit(limit, bound_text(f.number))
        match f:
            case "release", (never, body), _ if never == NO:
                return self._always(body)
            case "until", (first, ("and", (("weak next", (never,), _), state), _)), _ if (first, never) == (YES, NO):
                return f"when the plan ends, {self._demand(state)}"
            case "until", (first, body), _ if first == YES:
                return f"at some point, {self._demand(body)}"
            case "release", (("and", (first, again), _), body), _ if again == body:
                return f"until {self.claim(first)}, {self._demand(body)}"
            case "release", (end, ("or", (body, again), _)), _ if again == end:
                return f"until {self.claim(end)}, {self._demand(body)}"
        return f"from the start, {self._demand(f)}"

    def _always(self, body: Formula) -> str:
        parts = list(conjuncts(negate(body)))
        states = [part for part in parts if not part.args and self._is_state(part)]
        if len(parts) > 2 and not parts[0].args and parts[1:] == states[-len(parts) + 1 :]:
            return f"{self._demand(negate(parts[0]))} while {' and '.join(map(self.claim, parts[1:]))}"
        match body:
            case "or", (absent, ("next", (due,), _)), _ if not is_temporal(absent):
                return f"each time {self.claim(negate(absent))}, {self._due(due)}"
            case "or", (absent, then), _ if not is_temporal(then):
                return f"whenever {self.claim(negate(absent))}, {self._demand(then)}"
        return f"at all times, {self._demand(body)}" if self._is_state(body) else self._demand(body, never=True)

    def _due(self, due: Formula) -> str:
        match due:
            case "within" | "throughout" as op, (body,), number if not is_temporal(body):
                n = number - self._is_state(body)
                span = "the next step" if n == 1 else f"the next {n} steps"
                return f"{self._demand(body)} {'within' if op == 'within' else 'during'} {span}"
            case "until", (first, body), _ if first == YES:
                return f"{self._demand(body)} at some later point"
            case "release", (never, body), _ if never == NO:
                return f"{self._demand(body)} from then on"
        return f"{self._demand(due)} at the next step"

    def _demand(self, f: Formula, never: bool = False) -> str:
        if f.op in ("atom", "not"):
            atom = self.atoms[f.number]
            if isinstance(atom, StateAtom):
                subject, true, state = self._state(atom, f.op == "atom")
                return f"{subject} must {'not ' * (not true)}be {state}"
            if not atom.times:
                manner = "always " * never if f.op == "atom" else "never " if never else "not "
                return f"the robot must {manner}do '{atom.text}'"
            if f.op == "not" and not atom.earlier:
                return f"the robot may do '{atom.text}' at most {atom.times - 1} time{'s' * (atom.times != 2)}"
        if f.op == "or" and any(part.op == "not" and not self._is_state(part) for part in f.args):
            return f"it must {'never' if never else 'not'} be that {self.claim(negate(f))}"
        return f"it must {'always ' * never}be that {self.claim(f)}"

    def _is_state(self, f: Formula) -> bool:
        return is_state(f, self.atoms)

    def claim(self, f: Formula, nested: bool = False) -> str:
        if f.op in ("atom", "not"):
            return self._literal(self.atoms[f.number], f.op == "atom")
        if not f.args:
            return "anything holds" if f == YES else "the impossible holds"
        match f:
            case "and", (before, ("next", (after,), _)), _ if before == negate(after):
                return f"a step brings about that {self.claim(after, True)}"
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

    def _literal(self, atom: StepAtom | StateAtom, true: bool) -> str:
        if isinstance(atom, StepAtom) and atom.times:
            count = "" if atom.times == 1 else f" {atom.times} times"
            return f"the robot has {'not ' * (not true)}{'already ' * atom.earlier}done '{atom.text}'{count}"
        if isinstance(atom, StepAtom):
            return f"the robot does {'not do ' * (not true)}'{atom.text}'"
        subject, true, state = self._state(atom, true)
        return f"{subject} is {'not ' * (not true)}{state}"

    def _state(self, atom: StateAtom, true: bool) -> tuple[str, bool, str]:
        """`not on` is said as `off`."""
        subject, predicate, values = atom.condition.subject, atom.condition.predicate, atom.condition.values
        vocabulary = self.knowledge.vocabulary
        if atom.condition.comparison:
            limits = comparison_text(atom.condition.comparison, self.knowledge.data[predicate].unit)
            return f"the {vocabulary.label(predicate)} of {subject.text}", true, limits
        if not true and (opposites := [name for name, state in self.knowledge.opposites.items() if state == predicate]):
            predicate, true = opposites[0], True
        phrases = [note.text[3:] for note in vocabulary.notes(predicate, "phrase") if note.text.startswith("is ")]
        state = phrases[-1] if phrases else vocabulary.label(predicate)
        if subject.value == terms.ROBOT and predicate == terms.WITHIN:
            return "the robot", true, f"in {' or '.join(mention.text for mention in values)}"
        return subject.text, true, f"{state} {' or '.join(mention.text for mention in values)}".strip()
