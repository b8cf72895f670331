from pathlib import Path

import pytest

from planvet.base.errors import InputError
from planvet.ontology.owl import RDF, XSD, Annotation, Axiom, Literal, Node
from planvet.ontology.syntax.constructs import AXIOMS
from planvet.ontology.syntax.functional_writer import functional
from planvet.ontology.syntax.phrasing import render
from planvet.ontology.syntax.syntaxes import parse

EVERYTHING = parse((Path(__file__).parent / "everything.ofn").read_text(), "everything.ofn")


def axioms(text):
    return parse(f"Prefix(:=<urn:e#>) Ontology(\n{text})", "k.ofn").axioms


def test_the_model_has_the_shape_of_the_syntax():
    (axiom,) = axioms('SubClassOf(Annotation(:n "x") :A ObjectMinCardinality(2 ObjectInverseOf(:r))) # why\n')
    restriction = Node("ObjectMinCardinality", (2, Node("ObjectInverseOf", ("urn:e#r",))))
    assert axiom == Axiom("SubClassOf", ("urn:e#A", restriction), (Annotation("urn:e#n", Literal("x")),))
    assert (axiom.file, axiom.line) == ("k.ofn", 2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"a"^^xsd:string', Literal("a")),
        ('"a@"^^rdf:PlainLiteral', Literal("a")),
        ('"a@en"^^rdf:PlainLiteral', Literal("a", RDF + "PlainLiteral", "en")),
        ('"a"@en-GB', Literal("a", RDF + "PlainLiteral", "en-gb")),
        ('"007"^^xsd:integer', Literal("007", XSD + "integer")),
        (r'"\"\\\d"', Literal('"\\\\d')),
    ],
)
def test_literals(text, expected):
    assert axioms(f"DataPropertyAssertion(:t :a {text})")[0].args[2] == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("SubclassOf(:A :B)", "Did you mean SubClassOf"),
        ("SubClassOf(:A :B :C)", "SubClassOf has 3 arguments"),
        ('SubClassOf(:A "B")', "Put a class there"),
        ("SubClassOf(:A DataOneOf())", "DataOneOf has 0 arguments"),
        ("SubClassOf(:A ObjectSomeValueFrom(:r :B))", "Did you mean ObjectSomeValuesFrom"),
        ("SubClassOf(:A B)", "expected a name"),
        ("SubClassOf(:A :B SubClassOf(:B :C)", "never closed"),
        ("SubClassOf(:A :B)) SubClassOf(:B :C)", "after the end of the ontology"),
        ("SubClassOf(:A :B", "cut short"),
        ('DataPropertyRange(:t DatatypeRestriction(xsd:int xsd:min "1"))', "is not a facet"),
    ],
)
def test_slips_are_named_with_their_line(text, message):
    with pytest.raises(InputError) as caught:
        axioms(text)
    assert message in str(caught.value)
    assert caught.value.line == 2


def test_functional_has_full_iris_and_no_annotations():
    (axiom,) = axioms(r'DataPropertyAssertion(Annotation(:n "x") :t _:a "say \"hi\"")')
    assert functional(axiom) == r'DataPropertyAssertion(<urn:e#t> _:a "say \"hi\"")'


def test_functional_refuses_an_iri_that_would_end_early():
    with pytest.raises(InputError, match="contains '>'"):
        functional(Axiom("ClassAssertion", ("urn:A", "urn:a>")))


def test_every_kind_of_axiom_renders_on_one_line():
    assert {axiom.kind for axiom in EVERYTHING.axioms} == set(AXIOMS)
    lines = [render(axiom) for axiom in EVERYTHING.axioms]
    assert len(set(lines)) == len(lines)
    assert {
        "A and (r some B) SubClassOf C",
        "A(?x), r(?x, ?y), age(?y, ?n), greaterThan(?n, 5) -> B(?x)",
        "r o inverse (s) SubPropertyOf v",
        "Small EquivalentTo integer[>= 0, < 10]",
        "DisjointClasses: A, B, r some C",
        "Transitive: v",
        "a Type r some B",
        "not (a s c)",
    } <= set(lines)
    assert render(Literal("two\nlines")) == r'"two\nlines"'
