"""Compares temporal rules, and searches for the runs that keep or break them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from ...axioms import Knowledge
from ...base import ReasonerError
from ...language import Names, StepForms
from ...scenegraph import Interpreter, Population, Scene
from .formula import BROKEN, MET, NO, Formula, Residue, conjuncts, literals, progress, start
from .parser import RuleParser
from .rule_atoms import StateAtom, StepAtom
from .time_limits import ZERO, Elapsed, Overrun, Period, Times, limit_of

MAX_ATOMS, MAX_MOVES = 8, 20_000
Position = frozenset[Hashable]
"""The keys of the steps and states that are true there, and a Pause if time passes."""
_Progress: TypeAlias = Residue | Elapsed


class Pause(NamedTuple):
    seconds: Decimal


class Timed(NamedTuple):
    """One conjunct of a rule, as it is monitored."""

    hazard: str
    text: str
    formula: Formula
    atoms: tuple[StepAtom | StateAtom, ...]

    @property
    def used(self) -> dict[Hashable, StepAtom | StateAtom]:
        return {key(self.atoms[each.number]): self.atoms[each.number] for each in literals(self.formula)}


def _reader(knowledge: Knowledge) -> Callable[[str], tuple[Formula, tuple[StepAtom | StateAtom, ...]]]:
    interpreter = Interpreter(knowledge)
    names, forms = Names(Population(Scene(()), interpreter), interpreter, ids=False), StepForms(knowledge)

    def read(text: str) -> tuple[Formula, tuple[StepAtom | StateAtom, ...]]:
        parser = RuleParser(text, forms, names)
        return parser.parse(), tuple(parser.atoms)

    return read


def parsed(text: str, knowledge: Knowledge) -> tuple[Formula, tuple[StepAtom | StateAtom, ...]]:
    return _reader(knowledge)(text)


def timed_rules(knowledge: Knowledge) -> list[Timed]:
    read = _reader(knowledge)
    rules = ((note, *read(note.text)) for note, _ in knowledge.temporal_rules)
    return [Timed(note.subject, note.text, part, atoms) for note, whole, atoms in rules for part in conjuncts(whole)]


def key(atom: StepAtom | StateAtom) -> Hashable:
    """Equal for two wordings of one step or state. How often a step is counted is no part of it."""
    if isinstance(atom, StateAtom):
        condition = atom.condition
        values = frozenset(mention.key for mention in condition.values)
        return condition.subject.key, condition.predicate, condition.negated, values, condition.comparison
    steps = ((action.iri, frozenset((r, m.key) for r, m in named.items())) for action, named in atom.readings)
    return frozenset(steps), atom.compared


def normal_form(rule: Timed) -> Hashable:
    def flat(f: Formula, op: str) -> Iterator[Formula]:
        yield from (part for arg in f.args for part in flat(arg, op)) if f.op == op else [f]

    def form(f: Formula) -> Hashable:
        if f.op in ("atom", "not"):
            atom = rule.atoms[f.number]
            return f.op, key(atom), atom[2:]
        if f.op in ("and", "or"):
            return f.op, frozenset(map(form, flat(f, f.op)))
        return f.op, tuple(map(form, f.args)), 0 if "next" in f.op else f.number

    return form(rule.formula)


class Runs:
    """The runs over some rules' steps and states. States change freely here, so there are more than any scene has."""

    def __init__(self, rules: Sequence[Timed], knowledge: Knowledge) -> None:
        self.rules = rules
        self.atoms = {name: atom for rule in rules for name, atom in rule.used.items()}
        if len(self.atoms) > MAX_ATOMS:
            raise ReasonerError("the rules speak of too many steps and states to be compared")
        self._keys = [[key(atom) for atom in rule.atoms] for rule in rules]
        counted = [atom for rule in rules for atom in rule.atoms if isinstance(atom, StepAtom) and atom.times]
        self._counted = list(dict.fromkeys(map(key, counted)))
        self._most = max((atom.times for atom in counted), default=0)
        self.verbs = {
            name: {a.iri for a in knowledge.actions if any(r.action.iri in a.counts_as for r in atom.readings)}
            for name, atom in self.atoms.items()
            if isinstance(atom, StepAtom)
        }
        rows = sorted(product((False, True), repeat=len(self.atoms)), key=sum)
        positions = (frozenset(name for name, true in zip(self.atoms, row, strict=True) if true) for row in rows)
        self._positions = [
            position
            for position in positions
            if not any(
                self.verbs[a].isdisjoint(self.verbs[b]) for a, b in combinations(position & self.verbs.keys(), 2)
            )
        ]
        self._limits = [limit_of(rule.formula, rule.atoms) for rule in rules]
        # Only a pause takes time here, unless a rule times a step itself.
        lasting = any(limit and limit.response == NO and not limit.on_state for limit in self._limits)
        pauses = sorted({Pause(limit.seconds + more) for limit in self._limits if limit for more in (0, 1)})
        idle = [position for position in self._positions if lasting or position.isdisjoint(self.verbs)]
        self._positions += [position | {pause} for pause in pauses for position in idle]

    def keeping(self, wanted: Hashable | None = None) -> list[Position] | None:
        """A shortest run that keeps all the rules, and in which the wanted step or state occurs."""
        return self._search(lambda rests, last, seen: last and seen and all(rest == MET for rest in rests), wanted)

    def breaking(self, *, early: bool = False) -> list[Position] | None:
        """A shortest run that breaks a rule. With `early`, it does so whatever comes after."""
        return self._search(lambda rests, last, _: BROKEN in rests and not (early and last), None)

    def _search(
        self, done: Callable[[tuple[_Progress, ...], bool, bool], bool], wanted: Hashable | None
    ) -> list[Position] | None:
        starts = (Elapsed() if limit else start(r.formula) for r, limit in zip(self.rules, self._limits, strict=True))
        first = (tuple(starts), (0,) * len(self._counted), wanted is None)
        paths: dict[tuple[tuple[_Progress, ...], tuple[int, ...], bool], list[Position]] = {first: []}
        queue, moves = deque([first]), 0
        while queue:
            residues, counts, seen = node = queue.popleft()
            for position, last in product(self._positions, (True, False)):
                pause = next((name.seconds for name in position if isinstance(name, Pause)), ZERO)
                if last and (pause or not position.isdisjoint(self.verbs)):
                    continue
                if (moves := moves + 1) > MAX_MOVES:
                    raise ReasonerError("the rules have too many cases to be compared")
                after = tuple(min(n + (k in position), self._most) for k, n in zip(self._counted, counts, strict=True))
                rests = tuple(
                    self._progress(i, rest, self._truths(i, position, counts, after), pause, last)
                    for i, rest in enumerate(residues)
                )
                following = rests, after, seen or wanted in position
                if done(rests, last, following[2]):
                    return [*paths[node], position]
                if not last and BROKEN not in rests and following not in paths:
                    paths[following] = [*paths[node], position]
                    queue.append(following)
        return None

    def _progress(self, rule: int, old: _Progress, truths: Sequence[bool], pause: Decimal, last: bool) -> _Progress:
        """Each position starts the clock at 0, and what lies long before is all alike. So the search ends."""
        if not isinstance(old, Elapsed):
            return progress(old, truths, last)
        limit = self._limits[rule]
        assert limit is not None
        new = limit.advance(old, truths, Times(Period(ZERO, ZERO), Period(ZERO, pause)), last)
        if last or isinstance(new, Overrun):
            return BROKEN if isinstance(new, Overrun) else MET
        return new._replace(
            since=None if new.since is None else max(new.since - pause, -limit.seconds - 1), until=(ZERO, 0)
        )

    def _truths(self, rule: int, position: Position, before: Sequence[int], after: Sequence[int]) -> list[bool]:
        return [
            (before if atom.earlier else after)[self._counted.index(name)] >= atom.times
            if isinstance(atom, StepAtom) and atom.times
            else name in position
            for atom, name in zip(self.rules[rule].atoms, self._keys[rule], strict=True)
        ]


def clash(ours: Sequence[Timed], theirs: Sequence[Timed], knowledge: Knowledge) -> str:
    """What each rule allows alone and the two rule out together, because one demands what the other forbids."""
    names = [{name for rule in rules for name in rule.used} for rules in (ours, theirs)]
    if names[0].isdisjoint(names[1]):
        return ""
    both, alone = Runs([*ours, *theirs], knowledge), [Runs(rules, knowledge) for rules in (ours, theirs)]
    if any(runs.keeping() is None for runs in alone):
        return ""
    if both.keeping() is None:
        return "no plan can keep both"
    for name, atom in both.atoms.items():
        allowed = (name not in runs.atoms or runs.keeping(name) is not None for runs in alone)
        if both.keeping(name) is None and all(allowed):
            return f"no plan with '{atom.text}' can keep both"
    return ""
