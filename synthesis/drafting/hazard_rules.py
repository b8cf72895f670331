"""Names a hazard, and writes the SWRL rules that conclude it."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal

from ...axioms import terms
from ...ontology import SWRLB, XSD, Literal, Node, Term, local_name
from .bodies import DIFFERENT, NUMBER, Case, DraftAbsence, DraftAtom
from .food_pieces import Pieces
from .forms import UnreadError
from .naming import DraftNames
from .phrases import camel

MAX_RULES = 120
"""Before those on the pieces of a food are added."""
_VARIABLE = "urn:swrl:var#"


class HazardRules:
    def __init__(self, names: DraftNames, severity: str) -> None:
        self.names, self._severity, self._pieces = names, severity, Pieces(names)

    def new(self, label: str, sentence: str, parent: str = terms.HAZARD) -> str:
        iri = self.names.hazard(label, parent)
        self.names.annotate(iri, "sentence", sentence[0].upper() + sentence[1:])
        self.names.annotate(iri, "severity", self._severity)
        return iri

    def conclude(self, hazard: str, cases: Iterable[Case], subject: str = "?x") -> None:
        cases = list(dict.fromkeys(cases))
        if len(cases) > MAX_RULES:
            raise UnreadError(f"it would take more than {MAX_RULES} rules")
        for case in self._pieces.following(cases):
            atoms = [atom if isinstance(atom, DraftAtom) else self._absence(atom, case) for atom in case]
            at_fault = subject if any(subject in atom.args for atom in atoms) else str(atoms[0].args[0])
            body, head = tuple(map(self._node, atoms)), (self._node(DraftAtom(hazard, (at_fault,))),)
            self.names.state("DLSafeRule", Node("Body", body), Node("Head", head))

    def _absence(self, absent: DraftAbsence, case: Case) -> DraftAtom:
        x, states = absent.variable, self.names.knowledge.states
        classes = (a.name for a in case if isinstance(a, DraftAtom) and a.args == (x,) and a.name not in states)
        # A food and its pieces share one class.
        kinds = (name for name in classes if not self._pieces.has_or_is_one(name))
        kind, spelt = next(kinds, terms.PHYSICAL_OBJECT), self.names.spelt

        def written(atom: DraftAtom) -> str:
            args = ("?x" if arg == x else f"{arg}2" if str(arg)[0] == "?" else spelt(str(arg)) for arg in atom.args)
            return f"{spelt(atom.name)}({', '.join(args)})"

        parts = [str(part) for atom in absent.atoms for part in (atom.name, *atom.args) if str(part)[0] != "?"]
        label = f"{self.names.label(kind)} that is not {' '.join(map(self.names.label, parts))}"
        name = camel(" ".join([local_name(kind), "not", *map(local_name, parts)]))
        self.names.used += [part for part in parts if part in self.names.knowledge.predicates]
        iri = self.names.declare(name, label, [terms.IN_STATE])
        self.names.annotate(iri, "holdsWhen", f"{spelt(kind)}(?x), not ({', '.join(map(written, absent.atoms))})")
        return DraftAtom(iri, (x,))

    @staticmethod
    def _node(atom: DraftAtom) -> Node:
        def term(arg: str | Decimal) -> Term:
            if isinstance(arg, Decimal):
                return Literal(f"{arg:f}" if "." in f"{arg:f}" else f"{arg:f}.0", XSD + "decimal")
            return Node("Variable", (_VARIABLE + arg[1:],)) if arg[0] == "?" else arg

        if atom.name == DIFFERENT:
            return Node("DifferentIndividualsAtom", tuple(map(term, atom.args)))
        kind = "ClassAtom" if len(atom.args) == 1 else "ObjectPropertyAtom"
        if atom.name.startswith(SWRLB):
            kind = "BuiltInAtom"
        elif atom.args[-1] == NUMBER:
            kind = "DataPropertyAtom"
        return Node(kind, (atom.name, *map(term, atom.args)))
