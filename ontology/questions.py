"""Reads what a person asks about: a name, or one axiom in Manchester words with local names."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..base import InputError
from .loader import Ontology
from .owl import RDFS, Axiom, Literal, Node, Term, local_name
from .signature import CLASS, INDIVIDUAL, entities
from .syntax.constructs import CHARACTERISTICS
from .syntax.manchester_expressions import ManchesterExpressions
from .syntax.standard_names import BUILT_IN, suggestion
from .syntax.tokens import Token

_OF_CLASSES = {"SubClassOf": "SubClassOf", "EquivalentTo": "EquivalentClasses", "DisjointWith": "DisjointClasses"}
_OF_INDIVIDUALS = {"SameAs": "SameIndividual", "DifferentFrom": "DifferentIndividuals"}
_OF_PROPERTIES = {
    "SubPropertyOf": "Sub{}PropertyOf",
    "EquivalentTo": "Equivalent{}Properties",
    "DisjointWith": "Disjoint{}Properties",
    "Domain": "{}PropertyDomain",
    "Range": "{}PropertyRange",
    "InverseOf": "InverseObjectProperties",
}
_VERBS = {*_OF_CLASSES, *_OF_INDIVIDUALS, *_OF_PROPERTIES, "Type", "Types"}
_EXAMPLES = "Ask as in 'Fork SubClassOf Utensil', 'bob Type Person' or 'ann knows bob'."


def read_question(text: str, ontology: Ontology) -> str | Axiom:
    """The IRI of the entity with this name or label, or the axiom that the text states."""
    labelled = {
        axiom.args[1]
        for axiom in ontology.axioms
        if axiom.kind == "AnnotationAssertion" and axiom.args[0] == RDFS + "label"
        if isinstance(label := axiom.args[2], Literal) and label.text.lower() == text.strip().lower()
    }
    reader = _QuestionReader(text, ontology)
    is_name = len(reader.all) == 2 and (reader.kinds(reader.peek()) or len(labelled) != 1)
    if not is_name and len(labelled) == 1 and isinstance(iri := labelled.pop(), str):
        return iri
    question = reader.any_entity() if is_name else reader.axiom()
    if reader.peek().kind != "end":
        raise reader.unexpected("the end of the question", _EXAMPLES)
    return question


class _QuestionReader(ManchesterExpressions):
    def __init__(self, text: str, ontology: Ontology) -> None:
        super().__init__(text, "")
        # Protégé writes these words with a colon in frames, and without one in its axiom views.
        self.all = [
            t._replace(text=t.text[:-1]) if t.text.endswith(":") and t.text[:-1] in _VERBS else t for t in self.all
        ]
        declared = dict(BUILT_IN)
        for kind, iri in {entity for axiom in ontology.axioms for entity in entities(axiom)}:
            declared[iri] = declared.get(iri, frozenset()) | {kind}
        self.declared = declared
        self._by_local_name: dict[str, list[str]] = {}
        for iri in sorted(declared):
            self._by_local_name.setdefault(local_name(iri), []).append(iri)
        for document in ontology.documents:
            self.prefixes.update(document.prefixes)

    def error(self, problem: str, fix: str, token: Token | None = None) -> InputError:
        return InputError(problem.replace("the end of the file", "the end of the question"), fix)

    def expanded(self, token: Token) -> str | None:
        if token.kind != "word" or ":" in token.text:
            return super().expanded(token)
        known = self._by_local_name.get(token.text, [token.text])
        known = [iri for iri in known if iri not in BUILT_IN] or known
        if len(known) > 1:
            choices = " or ".join(f"<{iri}>" for iri in known)
            raise InputError(f"{token.shown} names several things", f"Write {choices}.")
        return known[0]

    def undeclared(self, token: Token, *kinds: str, also: frozenset[str] = frozenset()) -> InputError:
        names = (local_name(iri) for iri, its in self.declared.items() if not kinds or its.intersection(kinds))
        near = suggestion(local_name(token.text.strip("<>")), names)
        return InputError(f"the ontology has nothing called {token.shown}", near.strip() or "Check the files.")

    def at_name(self) -> bool:
        return super().at_name() and (self.peek().text not in _VERBS or len(self.all) == 2)

    def any_entity(self) -> str:
        token = self.take()
        if not self.kinds(token):
            raise self.undeclared(token)
        return self.meaning(token) or ""

    def axiom(self) -> Axiom:
        words = [token.text for token in self.all]
        verb = next((word for word in words if word in _VERBS), None)
        if verb is None and words[0].removesuffix(":") in CHARACTERISTICS:
            trait = self.take().text.removesuffix(":")
            sort, subject = self.any_property() if trait == "Functional" else ("Object", self.object_property())
            return Axiom(f"{trait}{sort}Property", (subject,))
        if verb is None:
            return self._fact(words)
        if verb in ("Type", "Types"):
            member, concept = self._around(verb, self.individual, self.description)
            return Axiom("ClassAssertion", (concept, member))
        if verb in _OF_INDIVIDUALS:
            return Axiom(_OF_INDIVIDUALS[verb], self._around(verb, self.individual, self.individual))
        kinds = self.kinds(self.peek()) if words[1] == verb else {CLASS}
        of_properties = kinds and CLASS not in kinds and INDIVIDUAL not in kinds
        if verb == "SubClassOf" or (verb in _OF_CLASSES and not of_properties):
            return Axiom(_OF_CLASSES[verb], self._around(verb, self.description, self.description))
        return self._about_property(verb)

    def _around(self, verb: str, left: Callable[[], Term], right: Callable[[], Term]) -> tuple[Term, Term]:
        subject = left()
        self.expect(verb, _EXAMPLES)
        return subject, right()

    def _about_property(self, verb: str) -> Axiom:
        sort, subject = ("Object", self.object_property()) if verb == "InverseOf" else self.any_property()
        if (sort, verb) == ("Object", "SubPropertyOf") and self.accept("o"):
            subject = Node("ObjectPropertyChain", (subject, *self.listed(self.object_property, "o")))
        self.expect(verb, _EXAMPLES)
        if verb in ("Domain", "Range"):
            other = self.data_range() if (sort, verb) == ("Data", "Range") else self.description()
        else:
            other = self.object_property() if sort == "Object" else self.entity("DataProperty")
        return Axiom(_OF_PROPERTIES[verb].format(sort), (subject, other))

    def _fact(self, words: Sequence[str]) -> Axiom:
        if len(words) < 4 or (CLASS in self.kinds(self.peek()) and INDIVIDUAL not in self.kinds(self.peek())):
            near = suggestion(words[1], _VERBS) if len(words) > 1 else ""
            raise InputError("this is neither a name nor an axiom", near + _EXAMPLES)
        negative = "Negative" if self.accept("not") else ""
        bracketed = self.accept("(")
        subject = self.individual()
        sort, predicate = self.any_property()
        value = self.individual() if sort == "Object" else self.literal()
        if bracketed:
            self.expect(")")
        return Axiom(f"{negative}{sort}PropertyAssertion", (predicate, subject, value))
