"""Other ways to reason over the states of a plan, to time the compiled engine against."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from decimal import Decimal

from planvet.axioms.knowledge import Knowledge
from planvet.ontology.compiled.rules import Atom, Var
from planvet.ontology.owl import THING, Axiom, Document, Fact, Literal, Node
from planvet.ontology.syntax import write

_OPERATORS = {"same": "=", "equal": "=", "different": "!=", "notEqual": "!=", "lessThan": "<", "greaterThan": ">"}
_OPERATORS |= {"lessThanOrEqual": "<=", "greaterThanOrEqual": ">="}


def as_rdf(knowledge: Knowledge, state: Sequence[Fact]) -> bytes:
    facts = [
        Axiom(
            "ClassAssertion"
            if len(f) == 2
            else f"{'Data' if isinstance(f[2], Literal) else 'Object'}PropertyAssertion",
            f,
        )
        for f in state
    ]
    named = sorted({x for fact in state for x in fact[1:] if isinstance(x, str)})
    declared = [Axiom("Declaration", (Node("NamedIndividual", (x,)),)) for x in named]
    axioms = (*knowledge.axioms, *declared, *facts, Axiom("DifferentIndividuals", tuple(named)))
    return write(Document("", "rdfxml", "urn:state", None, (), {}, (), axioms), "rdfxml").encode()


_SYNC_REASONER = """
import io, sys, time, owlready2
owlready2.get_ontology("urn:state").load(fileobj=io.BytesIO(sys.stdin.buffer.read()))
start = time.perf_counter()
owlready2.sync_reasoner_pellet(infer_property_values=True, debug=0)
print(time.perf_counter() - start)
"""


def pellet_started_afresh(state: bytes, limit: float) -> float | None:
    """The seconds that `sync_reasoner_pellet` takes on one state, or None when it is stopped at the limit."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", _SYNC_REASONER], start_new_session=True, **pipes) as process:
        try:
            return float(process.communicate(state, limit)[0])
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return None


class Clingo:
    """The same rules as one program, with each state as a time point, solved once. It gives no proofs."""

    def __init__(self, knowledge: Knowledge, states: Sequence[Sequence[Fact]]) -> None:
        self._names: dict[object, str] = {}
        program = knowledge.program
        rules = [*program.facts.values(), *(rule for found in program.derivers.values() for rule in found)]
        lines = [f"time(0..{len(states) - 1})."]
        for head, body, _ in rules:
            if any(getattr(goal, "data_range", None) for goal in body):
                continue  # clingo has no datatypes. These few rules only check a value's range.
            lines.append(f"{self._goal(head)} :- {', '.join(['time(T)', *map(self._goal, body)])}.")
        for t, state in enumerate(states):
            lines += [f"{self._term(fact[0])}({t},{','.join(map(self._term, fact[1:]))})." for fact in state]
        lines += [f"#show {self._term(name)}/2." for name in knowledge.hazards]
        assert THING not in program.readers
        self.text = "\n".join(lines)

    def _term(self, term: object) -> str:
        if isinstance(term, Literal):
            return str(int(Decimal(term.text) * 1000))
        return self._names.setdefault(term, f"{'V' if isinstance(term, Var) else 'n'}{len(self._names)}")

    def _goal(self, goal) -> str:
        args = list(map(self._term, goal.args))
        if isinstance(goal, Atom):
            return f"{self._term(goal.predicate)}(T,{','.join(args)})"
        return _OPERATORS[goal.name].join(args)

    def hazards(self) -> int:
        import clingo

        control = clingo.Control(["--warn=none"])
        control.add("base", [], self.text)
        control.ground([("base", [])])
        with control.solve(yield_=True) as models:
            return len(next(iter(models)).symbols(shown=True))
