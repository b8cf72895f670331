"""Asks a warm Pellet. Every question gets its whole answer, or raises ReasonerError."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any, Self

from ...base import POLL_SECONDS, check_deadline
from ..owl import Axiom, Fact, Node
from .wire import decode_fact, encode

if TYPE_CHECKING:
    from .process import Process

# More at once saves little, and makes Pellet redo the others' work whenever it backtracks for one.
_CLASSES_AT_ONCE = 8


class Pellet:
    """Starts on the first question, and again on the next one after a death or `close`. Threads may share it."""

    def __init__(self, timeout: float = 60) -> None:
        self.timeout = timeout
        self._process: Process | None = None
        self._lock = threading.Lock()
        self._numbers = count()
        self._forgotten: list[int] = []

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process and process.usable else None

    def theory(self, axioms: Sequence[Axiom], *, unique_names: bool = False) -> Theory:
        """With `unique_names`, all named individuals are taken to be different from each other."""
        theory = Theory(self, next(self._numbers), axioms, unique_names)
        weakref.finalize(theory, self._forgotten.append, theory.number)
        return theory

    def close(self) -> None:
        with self._lock:
            if self._process:
                self._process.stop()
            self._process = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        while not self._lock.acquire(timeout=POLL_SECONDS):
            check_deadline()
        try:
            check_deadline()
            yield
        finally:
            self._lock.release()

    def _ask(self, theory: Theory, question: str, **arguments: Any) -> Any:
        from .process import Process

        with self._turn():
            if self._process is None or not self._process.usable:
                self._process = Process()
            process = self._process
            if theory.number not in process.theories:
                forget = [self._forgotten.pop() for _ in range(len(self._forgotten))]
                process.theories.difference_update(forget)
                axioms = [encode(axiom) for axiom in theory.axioms]
                load = {"axioms": axioms, "unique_names": theory.unique_names, "forget": forget}
                process.ask({"ask": "load", "theory": theory.number, **load}, self.timeout)
                process.theories.add(theory.number)
            return process.ask({"ask": question, "theory": theory.number, **arguments}, self.timeout)


class Theory:
    """Axioms that stay loaded. The facts of a question hold for that question alone.

    Rules are DL-safe: their variables stand for named individuals and stated data values. A value that is only
    known to lie in a range counts where a rule does no more than test it against constants.
    """

    def __init__(self, pellet: Pellet, number: int, axioms: Sequence[Axiom], unique_names: bool) -> None:
        self.pellet = pellet
        self.number = number
        self.unique_names = unique_names
        self.axioms = tuple(a for a in axioms if a.is_logical or _declares_individual(a))

    def consistent(self, facts: Collection[Fact] = (), *, partial: bool = False) -> bool:
        return self.entailed(facts, (), partial=partial) is not None

    def entailed(
        self, facts: Collection[Fact], predicates: Collection[str], *, partial: bool = False
    ) -> frozenset[Fact] | None:
        """All that follows about named individuals in these classes and properties. None if inconsistent.

        A data value is spelled as in its own fact, or else as in another fact or in an axiom.
        A rule whose built-in has no value is an error. With `partial` it is left out, for the caller to look into.
        """
        found = self.pellet._ask(self, "entailed", facts=list(facts), predicates=list(predicates), partial=partial)
        return None if found is None else frozenset(map(decode_fact, found))

    def justify(self, facts: Collection[Fact], fact: Fact | None) -> tuple[list[Axiom], list[Fact]]:
        """Axioms and facts from which the fact (None: a contradiction) follows, with none to spare.

        Raises ReasonerError if it does not follow.
        """
        given = list(facts)
        axioms, used = self.pellet._ask(self, "justify", facts=given, goal=fact)
        return [self.axioms[i] for i in axioms], [given[i] for i in used]

    def unsatisfiable(self, classes: Collection[str]) -> list[str]:
        """Those of the classes that can have no member."""
        names = list(classes)
        batches = (names[start : start + _CLASSES_AT_ONCE] for start in range(0, len(names), _CLASSES_AT_ONCE))
        return [name for batch in batches for name in self.pellet._ask(self, "unsatisfiable", classes=batch)]

    def conflict(self, suppositions: Sequence[Axiom] = ()) -> list[Axiom] | None:
        """Axioms that contradict the suppositions, with none to spare. None when there is no contradiction."""
        found = self.pellet._ask(self, "conflict", suppositions=[encode(axiom) for axiom in suppositions])
        return None if found is None else [self.axioms[i] for i in found]


def _declares_individual(axiom: Axiom) -> bool:
    entity = axiom.args[0]
    return axiom.kind == "Declaration" and isinstance(entity, Node) and entity.kind == "NamedIndividual"
