import pytest

from planvet.ontology.loader import load
from planvet.ontology.owl import Axiom, Node
from planvet.ontology.profile import violations
from planvet.ontology.signature import entities
from tests.ontology.examples import NS, axioms
from tests.ontology.pellet.random_theories import Generator
from tests.ontology.referee import owlapi_violations

TRANSITIVE = "TransitiveObjectProperty(:t) SubObjectPropertyOf(:t :r) "


def declared(stated):
    used = dict.fromkeys(entity for axiom in stated for entity in entities(axiom) if entity[1].startswith(NS))
    return [*stated, *(Axiom("Declaration", (Node(kind, (iri,)),)) for kind, iri in used)]


def chain(links, result):
    return f"SubObjectPropertyOf(ObjectPropertyChain({links}) {result}) "


# The last axiom is the one at fault.
SEEN_BY_OWLAPI = [
    (TRANSITIVE + "FunctionalObjectProperty(:r)", "cannot be functional"),
    (TRANSITIVE + "InverseFunctionalObjectProperty(:t)", "cannot be inverse functional"),
    (TRANSITIVE + "IrreflexiveObjectProperty(:r)", "cannot be irreflexive"),
    (TRANSITIVE + "InverseObjectProperties(:r :s) AsymmetricObjectProperty(:s)", "cannot be asymmetric"),
    (TRANSITIVE + "DisjointObjectProperties(:s :r)", "cannot be disjoint"),
    (TRANSITIVE + "SubClassOf(:A ObjectHasSelf(:r))", "`Self`"),
    (chain(":p :q", ":r") + "SubClassOf(ObjectMinCardinality(2 ObjectInverseOf(:r)) :A)", "cannot be counted"),
    (chain(":p :r :q", ":r"), "circular"),
    ("ObjectPropertyDomain(:p :A) DataPropertyDomain(:p :A)", "both as an object property and as a data"),
    ("SubClassOf(:A owl:Class)", "Class is reserved vocabulary"),
    ("ObjectPropertyAssertion(rdf:type :a :b)", "type is reserved vocabulary"),
    ("SubDataPropertyOf(owl:topDataProperty :d)", "only be a superproperty"),
    ('DataPropertyAssertion(:d :a "warm"^^xsd:integer)', '"warm" is not a valid integer'),
    ('DataPropertyRange(:d DatatypeRestriction(xsd:integer xsd:length "1"^^xsd:integer))', "not a facet"),
    ("DatatypeDefinition(:d DataComplementOf(:d))", "in terms of itself"),
]
OTHERS = [
    ("SubObjectPropertyOf(:r :p)" + chain(":p :q", ":r"), "circular"),
    (chain("ObjectInverseOf(:r) :q", ":r"), "circular"),
    ("DataPropertyRange(:d xsd:date)", "date is not a datatype of OWL 2"),
    ("DataPropertyRange(:d :undefined)", "undefined is not a datatype of OWL 2"),
    ('DataPropertyAssertion(:d :a "300"^^xsd:byte)', "not a valid byte"),
    ('DataPropertyAssertion(:d :a "2023-02-29T00:00:00"^^xsd:dateTime)', "not a valid dateTime"),
    ('DataPropertyRange(:d DatatypeRestriction(xsd:double xsd:minInclusive "1"^^xsd:integer))', "wrong datatype"),
    ("DatatypeDefinition(:d xsd:string) DatatypeDefinition(:d xsd:integer)", "already has a definition"),
    ("DatatypeDefinition(:A xsd:string) SubClassOf(:A :B)", "both as a datatype and as a class"),
    ("DLSafeRule(Body(ClassAtom(:A ?x)) Head(ClassAtom(:B ?y)))", "gives ?y a value"),
    ("DLSafeRule(Body(DataPropertyAtom(:d ?x ?t) BuiltInAtom(swrlb:lessThan ?u ?t)) Head())", "gives ?u a value"),
    ("DLSafeRule(Body(DataPropertyAtom(:d ?x ?t)) Head(BuiltInAtom(swrlb:equal ?t ?t)))", "concludes a built-in"),
    ("DLSafeRule(Body(DataPropertyAtom(:d ?x ?t)) Head(ClassAtom(:A ?t)))", "both for an individual and"),
]
HARMLESS = [
    (TRANSITIVE + "SubClassOf(:A ObjectMinCardinality(1 :r))", "cannot be counted"),
    ("SameIndividual(:a _:x)", "anonymous individual"),
    ("ObjectPropertyAssertion(:p _:x _:y) ObjectPropertyAssertion(:p _:y _:x)", "do not form a tree"),
]
FINE = [
    TRANSITIVE + "SubObjectPropertyOf(:s :t) FunctionalObjectProperty(:s) ReflexiveObjectProperty(:r)",
    chain(":r :p", ":r") + chain(":q :r", ":r") + chain(":r :r", ":r"),
    "ClassAssertion(:A :A) ObjectPropertyAssertion(:A :A :A) SubDataPropertyOf(:d owl:topDataProperty)",
    'DataPropertyAssertion(:d :a "2024-02-29T00:00:00Z"^^xsd:dateTime) DataPropertyAssertion(:d :a "hi"@en)',
    "DLSafeRule(Body(BuiltInAtom(swrlb:abs ?v ?u) BuiltInAtom(swrlb:add ?u ?t ?t) DataPropertyAtom(:d ?x ?t))"
    " Head(DataPropertyAtom(:e ?x ?v)))",
]


@pytest.mark.parametrize(("text", "problem"), SEEN_BY_OWLAPI + OTHERS + HARMLESS)
def test_names_the_axiom_at_fault(text, problem):
    stated = axioms(text)
    [violation] = violations(declared(stated))
    assert violation.axiom is stated[-1]
    assert problem in violation.problem
    assert violation.fix
    assert violation.harmless == ((text, problem) in HARMLESS)


@pytest.mark.parametrize("text", FINE)
def test_accepts_what_owl_2_dl_allows(text):
    assert violations(declared(axioms(text))) == []


def test_a_missing_declaration_is_harmless_and_reported_once():
    stated = axioms("Declaration(Class(:A)) SubClassOf(:A :B) ClassAssertion(Annotation(:note :x) :B :b)")
    found = [(violation.problem, violation.harmless) for violation in violations(stated)]
    assert found == [("B is not declared", True), ("note is not declared", True)]


def test_agrees_with_owlapi():
    cases = [axioms(text) for text in (*(text for text, _ in SEEN_BY_OWLAPI), *FINE)]
    for seed in range(200):
        generator = Generator(seed)
        drawn = [generator.axiom() for _ in range(16)]
        # OWLAPI 3 overlooks circles that pass through a subproperty or an inverse.
        cases.append([axiom for axiom in drawn if "ObjectPropertyChain" not in str(axiom)])
    cases = [declared(case) for case in cases]
    # The generator may write `A and A`, which OWLAPI counts as one operand.
    opinions = [bool({*found} - {"InsufficientOperands"}) for found in owlapi_violations(cases)]
    assert [bool(violations(case)) for case in cases] == opinions
    assert 20 < sum(opinions) < 180


def test_real_ontologies(data):
    assert violations(load([data / "ontologies" / "pizza.owl"]).axioms) == []
    [found] = violations(load([data / "ontologies" / "soma" / "SOMA-HOME.owl"]).axioms)
    assert (found.problem.split()[0], found.harmless) == ("isLocationOf", True)
