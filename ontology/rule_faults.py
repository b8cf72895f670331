"""Finds what keeps a SWRL rule from being used, whatever the facts are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from .built_ins import BUILT_INS, holds, require_sort, results
from .disabled_rules import rule_name
from .operands import Uncomputable
from .owl import SWRLB, Axiom, Literal, Node, Term, local_name
from .rule_tests import KINDS, in_order, inputs_of, name_of, result_of
from .signature import nodes
from .syntax.phrasing import Phrasing
from .syntax.standard_names import SQWRL, SWRL_BUILT_INS, suggestion

_Faults: TypeAlias = Iterator[tuple[str, str]]


def rule_faults(rule: Axiom) -> _Faults:
    """Each problem, with its fix."""
    body, head = map(nodes, rule.args)
    if query := next((atom for atom in (*head, *body) if name_of(atom).startswith(SQWRL)), None):
        problem = f"{rule_name(rule) or 'it'} is a SQWRL query (sqwrl:{local_name(name_of(query))}) and not a rule"
        yield problem, "planvet runs no queries. Remove it, or switch it off in SWRLTab."
        return
    if not rule.switches <= {True}:
        yield "its isRuleEnabled is not plainly true or false", "Give it one of the two."
    if any(atom.kind in KINDS for atom in head):
        yield "the rule concludes a built-in or a data range", "Move that atom to the body."
    for atom in body:
        if atom.kind == "BuiltInAtom":
            yield from _built_in(atom)
    yield from _variables(body, head, Phrasing.of(rule))


def _built_in(atom: Node) -> _Faults:
    name, inputs, result = name_of(atom), inputs_of(atom), result_of(atom)
    if str(atom.args[0]).startswith(SWRLB) and atom.args[0] not in SWRL_BUILT_INS:
        yield f"SWRL has no built-in {name}", f"{suggestion(name, map(local_name, SWRL_BUILT_INS))}Check its spelling."
    if name not in BUILT_INS:
        return
    built_in = BUILT_INS[name]
    if (sorts := built_in.sorts(len(inputs))) is None:
        wanted = ", then ".join(["its result"] * (result is not None) + list(built_in.takes))
        more = " (optional)" if built_in.optional else " (one or more)" if built_in.repeats else ""
        count = len(atom.args) - 1
        yield f"{name} has {count} argument{'s' * (count != 1)}", f"Give it {wanted}{more}."
        return
    try:
        for value, sort in ((result, built_in.gives), *zip(inputs, sorts, strict=True)):
            if isinstance(value, Literal):
                require_sort(value, sort)
        if name in ("matches", "replace", "tokenize"):
            _try_pattern(name, inputs)
    except Uncomputable as error:
        yield f"{name} cannot be computed: {error}", "Correct that argument."


def _try_pattern(name: str, inputs: Sequence[Term]) -> None:
    """`q` is valid as a text, a pattern, a replacement and a flag, so only a faulty constant makes it fail."""
    values = [x if isinstance(x, Literal) else Literal("q") for x in inputs]
    (holds if name == "matches" else results)(name, *values)


def _among(terms: Sequence[Term | None]) -> list[Node]:
    return [term for term in terms if isinstance(term, Node) and term.kind == "Variable"]


def _variables(body: Sequence[Node], head: Sequence[Node], phrasing: Phrasing) -> _Faults:
    tests = [atom for atom in body if atom.kind in KINDS]
    bound = {variable for atom in body if atom not in tests for variable in _among(atom.args)}
    bound.update(_among([result_of(test) for test in in_order(tests, bound)]))
    # Inputs come first, since a result has no value only because one of them has none.
    for variable in _among([*(x for test in tests for x in inputs_of(test)), *(x for a in head for x in a.args)]):
        if variable not in bound:
            fix = "Use it in a class or property atom of the body. A built-in computes only its first argument."
            yield f"nothing in the rule's body gives {phrasing.term(variable)} a value", fix
    values, individuals = set(), set()
    for kind, args in (*body, *head):
        split = {"BuiltInAtom": 0, "DataRangeAtom": 0, "DataPropertyAtom": 2}.get(kind, len(args))
        individuals.update(_among(args[:split]))
        values.update(_among(args[split:]))
    for variable in sorted(values & individuals):
        yield f"{phrasing.term(variable)} stands both for an individual and for a data value", "Use two variables."
