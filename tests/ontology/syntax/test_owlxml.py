import pytest

from planvet.base.errors import InputError
from planvet.ontology.owl import OWL, RDF, Literal
from planvet.ontology.syntax.syntaxes import parse

A = '<Class IRI="#A"/>'


def axioms(text, base="http://e.org/k"):
    return parse(f'<Ontology xmlns="{OWL}" xml:base="{base}">\n{text}</Ontology>', "k.owx").axioms


@pytest.mark.parametrize(
    ("base", "name", "iri"),
    [
        ("http://e.org/k", "#A", "http://e.org/k#A"),
        ("http://e.org/k", "/A", "http://e.org/k/A"),
        ("http://e.org/k#", "A", "http://e.org/k#A"),
        ("http://e.org/k/", "A", "http://e.org/k/A"),
        ("urn:k", "#A", "urn:k#A"),
    ],
)
def test_a_short_iri_means_what_it_does_in_protege(base, name, iri):
    (axiom,) = axioms(f'<SubClassOf><Class IRI="{name}"/><Class abbreviatedIRI="owl:Thing"/></SubClassOf>', base)
    assert (axiom.args, axiom.line) == ((iri, OWL + "Thing"), 2)


def test_an_at_sign_in_a_plain_literal_is_text():
    (axiom,) = axioms(f"""<DataPropertyAssertion><DataProperty IRI="#t"/><NamedIndividual IRI="#a"/>
        <Literal datatypeIRI="{RDF}PlainLiteral">me@home</Literal></DataPropertyAssertion>""")
    assert axiom.args[2] == Literal("me@home")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"<SubclassOf>{A}{A}</SubclassOf>", "Did you mean SubClassOf"),
        (f"<SubClassOf>{A}{A}{A}</SubClassOf>", "has 3 arguments"),
        (f"<SubClassOf>{A}{A} or B</SubClassOf>", "stray text 'or B'"),
        (f'<SubClassOf>{A}<Class IRI="#B">{A}</Class></SubClassOf>', "<Class> holds <Class>"),
        (f'<SubClassOf>{A}<Class iri="#B"/></SubClassOf>', "Did you mean IRI"),
        (f'<SubClassOf>{A}<Class abbreviatedIRI="x:B"/></SubClassOf>', "prefix 'x:'"),
        (
            '<TransitiveObjectProperty><DataProperty IRI="#t"/></TransitiveObjectProperty>',
            "Put an object prop",
        ),
        ('<Rule xmlns="urn:other"/>', "not in the OWL namespace"),
    ],
)
def test_nothing_is_passed_over(text, message):
    with pytest.raises(InputError) as caught:
        axioms(text)
    assert message in str(caught.value)
    assert (caught.value.file, caught.value.line) == ("k.owx", 2)
