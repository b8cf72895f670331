"""The small query language of action models, laws and facts of absence: SWRL's atoms, arithmetic and `not`."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..ontology import CLASS, COMPARISONS, DATA_PROPERTY, INDIVIDUAL, OBJECT_PROPERTY, THING, Literal
from ..ontology.compiled import (
    BOOLEAN,
    DECIMAL,
    Absent,
    Argument,
    Atom,
    Goal,
    Query,
    Test,
    Var,
    bound_by,
    canonical,
    number,
    variables,
)
from .vocabulary import Note, Vocabulary

_TOKEN = re.compile(r'<[^<>\s]*>|"[^"]*"|-?\d+(?:\.\d+)?(?!\w)|\??\w[\w-]*|\S')
_TESTS = {"SameAs": "same", "DifferentFrom": "different", **{name: name for name in COMPARISONS}}
_ARITHMETIC = ("add", "subtract", "multiply", "divide")
_SIGNS = {"increase": 1, "decrease": -1}
MAX_DEPTH = 8


class QueryClause(NamedTuple):
    """A query whose seed is the step's parameters, and whose rows start with a value for each column."""

    query: Query
    roles: tuple[str, ...]
    columns: tuple[Var, ...]
    note: Note


class ActionEffect(NamedTuple):
    clause: QueryClause
    adds: tuple[Atom, ...]
    removes: tuple[Atom, ...]
    creates: tuple[tuple[Var, Var | None], ...]
    """Each variable that stands for a new object, with the variable that tells several such apart."""
    steps: tuple[tuple[Atom, int], ...] = ()
    """Each amount that goes up by the atom's value, with 1, or down, with -1."""

    likes: tuple[tuple[Var, Var], ...] = ()
    """Each new object that is a portion of another, with that one. It has the same classes and attributes."""

    @property
    def writes(self) -> tuple[Atom, ...]:
        return (*self.adds, *self.removes, *(atom for atom, _ in self.steps))


class ClauseReader:
    """Reads the text of one annotation. `roles` maps a parameter's name to its property."""

    def __init__(self, note: Note, vocabulary: Vocabulary, roles: Mapping[str, str]) -> None:
        self.note, self.vocabulary, self.roles = note, vocabulary, roles
        self._tokens: list[str] = []

    def query(self, text: str, *finds: Var) -> QueryClause:
        """`finds` are variables that the query must bind, even if they have a parameter's name."""
        return self._clause(self._goals(text), finds, free=finds)

    def effect(self, text: str) -> ActionEffect:
        condition, arrow, changes = text.partition("->")
        if not arrow:
            raise self.note.error(f"{text!r} has no arrow", "Write it as: conditions -> changes.")
        goals = self._goals(condition) if condition.strip() else []
        self._tokens = _TOKEN.findall(changes)[::-1]
        adds: list[Atom] = []
        removes: list[Atom] = []
        creates: list[tuple[Var, Var | None]] = []
        steps: list[tuple[Atom, int]] = []
        likes: list[tuple[Var, Var]] = []
        while True:
            if self._take("new"):
                creates.append((self._variable(), self._variable() if self._take("by") else None))
                likes += [(creates[-1][0], self._variable())] if self._take("like") else []
            else:
                sign = next((sign for word, sign in _SIGNS.items() if self._take(word)), 0)
                into = removes if not sign and self._take("not") else adds
                atom = self._atom()
                if not isinstance(atom, Atom):
                    raise self.note.error("an effect cannot be a comparison", "Move it before the arrow.")
                if not sign:
                    into.append(atom)
                elif self.vocabulary.inherited(atom.predicate, "unit") and len(atom.args) == 2:
                    steps.append((atom, sign))
                else:
                    raise self.note.error("only an amount can increase or decrease", "Give the property a unit.")
            if not self._take(","):
                break
        self._end()
        new = [var for var, _ in creates]
        needed = [
            *(var for var in variables([*adds, *removes, *(atom for atom, _ in steps)]) if var not in new),
            *(by for _, by in creates if by),
            *(whole for _, whole in likes),
        ]
        clause = self._clause(goals, needed)
        return ActionEffect(clause, tuple(adds), tuple(removes), tuple(creates), tuple(steps), tuple(likes))

    def _clause(self, goals: Sequence[Goal], needed: Sequence[Var], free: Collection[Var] = ()) -> QueryClause:
        mentioned = list(dict.fromkeys([*needed, *variables(goals)]))
        seed = [var for var in mentioned if var.name in self.roles and var not in free]
        bound = self._check(goals, seed, needed)
        columns = tuple(var for var in mentioned if var in bound)
        # Two more columns keep each row a tuple, however few variables there are.
        query = Query(seed, goals, (*columns, THING, THING))
        return QueryClause(query, tuple(self.roles[var.name] for var in seed), columns, self.note)

    def _check(self, goals: Sequence[Goal], given: Collection[Var], needed: Sequence[Var] = ()) -> set[Var]:
        bound = bound_by(goals, given)
        for var in (*needed, *variables(goal for goal in goals if isinstance(goal, Test))):
            if var not in bound:
                raise self.note.error(f"?{var.name} has no value", "Use it in a condition that is not negated.")
        for goal in goals:
            if isinstance(goal, Absent):
                self._check(goal.body, bound)
            elif isinstance(goal, Test) and goal.name == "divide" and not _is_never_zero(goal.args[2], goals):
                # The query would have no match, and its effect or its hazard would be lost without a word.
                raise self.note.error("it may divide by zero", "Add greaterThan(?divisor, 0), and say what holds at 0.")
        return bound

    def _goals(self, text: str) -> list[Goal]:
        self._tokens = _TOKEN.findall(text)[::-1]
        goals = self._conjunction(0)
        self._end()
        return goals

    def _conjunction(self, depth: int) -> list[Goal]:
        if depth > MAX_DEPTH:
            raise self.note.error(f"`not` is nested more than {MAX_DEPTH} deep", "Name a part with holdsWhen.")
        goals: list[Goal] = []
        while not goals or self._take(","):
            if not self._take("not"):
                goals.append(self._atom())
            elif self._take("("):
                goals.append(Absent(tuple(self._conjunction(depth + 1))))
                self._expect(")")
            else:
                goals.append(Absent((self._atom(),)))
        return goals

    def _atom(self) -> Atom | Test:
        name = self._next("a class or a property")
        self._expect("(")
        args = [self._argument()]
        for _ in range(1 + (name in _ARITHMETIC)):
            if self._take(","):
                args.append(self._argument())
        self._expect(")")
        if len(args) == 3:
            return Test(name, tuple(args))
        if name in _TESTS and len(args) == 2:
            return Test(_TESTS[name], tuple(args))
        kinds = [CLASS] if len(args) == 1 else [OBJECT_PROPERTY, DATA_PROPERTY]
        return Atom(self.vocabulary.resolve(name, kinds, self.note), tuple(args))

    def _argument(self) -> Argument:
        token = self._next("an argument")
        if token.startswith("?"):
            return Var(token[1:])
        return literal(token) or self.vocabulary.resolve(token, [INDIVIDUAL], self.note)

    def _variable(self) -> Var:
        token = self._next("a variable")
        if not token.startswith("?"):
            raise self.note.error(f"{token} is not a variable", f"Write ?{token}.")
        return Var(token[1:])

    def _next(self, what: str) -> str:
        if not self._tokens:
            raise self.note.error(f"{self.note.text!r} ends early", f"Add {what}.")
        return self._tokens.pop()

    def _take(self, token: str) -> bool:
        found = self._tokens[-1:] == [token]
        if found:
            self._tokens.pop()
        return found

    def _expect(self, token: str) -> None:
        if (found := self._next(f"`{token}`")) != token:
            raise self.note.error(f"`{found}` is out of place in {self.note.text!r}", f"Write `{token}` before it.")

    def _end(self) -> None:
        if self._tokens:
            problem = f"`{self._tokens[-1]}` is out of place in {self.note.text!r}"
            raise self.note.error(problem, "Separate conditions with commas.")


def _is_never_zero(divisor: Argument, goals: Sequence[Goal]) -> bool:
    if not isinstance(divisor, Var):
        return bool(number(divisor))
    floors = (g.args[1] for g in goals if isinstance(g, Test) and (g.name, g.args[0]) == ("greaterThan", divisor))
    return any(isinstance(floor, Literal) and (n := number(floor)) is not None and n >= 0 for floor in floors)


def literal(token: str) -> Literal | None:
    """The value of a number, `true`, `false` or quoted text."""
    if len(token) > 1 and token[0] == token[-1] == '"':
        return Literal(token[1:-1])
    return canonical(Literal(token, BOOLEAN if token in ("true", "false") else DECIMAL))
