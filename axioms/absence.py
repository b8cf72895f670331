"""Facts of absence, and conditions that OWL's open world would leave unproved for ever."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ..base import InputError
from ..ontology import INDIVIDUAL, Axiom, Node, Term, iris, local_name
from ..ontology.compiled import Absent, Atom, Query, Var
from ..ontology.syntax import render
from .implications import directed, rewritten, upstream
from .query_language import ClauseReader
from .terms import ACTION, PHYSICAL_OBJECT
from .vocabulary import Vocabulary

X = Var("x")
_NAMED = "urn:planvet:open#Named"


class Absence(NamedTuple):
    """The simulator asserts the class of each `?x` that a query finds."""

    name: str
    queries: tuple[Query, ...]
    reads: frozenset[str]
    doubt: str = ""
    """When set, a match only may be a member: it is an open fact whether it is what this says."""
    denies: str = ""
    """The class whose denial by the scene settles the doubt."""


def _absence(name: str, queries: Sequence[Query], doubt: str = "", denies: str = "") -> Absence:
    return Absence(name, tuple(queries), frozenset().union(*(query.reads for query in queries)), doubt, denies)


def read_absences(vocabulary: Vocabulary) -> list[Absence]:
    found = []
    for name, notes in vocabulary.annotated("holdsWhen").items():
        clauses = [ClauseReader(note, vocabulary, {}).query(note.text, X) for note in notes]
        found.append(_absence(name, [Query((), clause.query.goals, (X,)) for clause in clauses]))
    return found


def open_conditions(
    axioms: Sequence[Axiom], watched: Collection[str], closed: Collection[str], vocabulary: Vocabulary
) -> tuple[list[Absence], list[Axiom]]:
    """Makes an open fact of each `not`, `only` and `max` in a condition that leads to a watched name.

    No scene of plain facts entails `not MicrowaveSafe`, so a hazard that needs it would never be found, and
    failing to prove it would pass for safety. A copy of the axiom reads a stand-in class instead, which each
    individual may be in unless the opposite is proved. The negation of a closed state is simply derived.
    """
    absences: dict[Term, Absence] = {}
    extra: list[Axiom] = []

    def stand_in(term: Term) -> Term | None:
        kinds = ("ObjectComplementOf", "AllValuesFrom", "MaxCardinality", "ExactCardinality")
        if not isinstance(term, Node) or not term.kind.endswith(kinds):
            return None
        if term not in absences:
            text = render(term)
            name = f"urn:planvet:open:{len(absences)}#{'_'.join(filter(str.isalnum, text.split()))}_"
            negated = term.args[0] if term.kind == "ObjectComplementOf" else Node("ObjectComplementOf", (term,))
            refuted = negated if isinstance(negated, str) else f"{name}refuted"
            if refuted != negated:
                extra.append(Axiom("SubClassOf", (negated, refuted)))
            unrefuted = Absent((Atom(refuted, (X,)),))
            queries = [Query((), (Atom(root, (X,)), unrefuted), (X,)) for root in (PHYSICAL_OBJECT, ACTION, _NAMED)]
            absences[term] = _absence(name, queries, "" if refuted in closed else text, refuted)
        return absences[term].name

    for axiom in axioms:
        for implication in directed(axiom):
            condition, conclusion = implication.args
            leads_on = any(name in watched for name in iris(conclusion))
            if leads_on and (changed := rewritten(condition, stand_in)) != condition:
                extra.append(replace(implication, args=(changed, conclusion)))
    if absences:
        extra += [Axiom("ClassAssertion", (_NAMED, x)) for x in vocabulary.entities.get(INDIVIDUAL, ())]
    return list(absences.values()), extra


def stratify(absences: Sequence[Absence], graph: dict[str, set[str]], vocabulary: Vocabulary) -> list[list[Absence]]:
    """Layers in which each absence reads only what earlier layers can change."""
    by_name = {absence.name: absence for absence in absences}
    sorter = TopologicalSorter({a.name: sorted(upstream(a.reads, graph) & by_name.keys()) for a in absences})
    try:
        sorter.prepare()
    except CycleError as error:
        cycle: list[str] = error.args[1]
        problem = f"its absence depends on itself ({' needs '.join(map(local_name, reversed(cycle)))})"
        notes = [note for name in cycle for note in vocabulary.notes(name, "holdsWhen")]
        fix = "Take one of these out of the axioms or conditions that define the others."
        raise (notes[0].error(problem, fix) if notes else InputError(f"a negated condition: {problem}", fix)) from None
    layers = []
    while ready := sorter.get_ready():
        layers.append([by_name[name] for name in ready])
        sorter.done(*ready)
    return layers
