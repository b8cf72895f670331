from pathlib import Path

import pytest

from planvet.base.errors import InputError
from planvet.ontology.owl import SWRLB, XSD, Annotation, Axiom, Literal, Node
from planvet.ontology.syntax.phrasing import render
from planvet.ontology.syntax.syntaxes import parse

HERE = Path(__file__).parent
E = "http://e.org/#"
HEAD = f"""Prefix: : <{E}> Ontology: <http://e.org/> AnnotationProperty: note Individual: a
Class: A Class: B Class: Fork ObjectProperty: r DataProperty: t
"""


def logical(text, **options):
    return [axiom for axiom in parse(HEAD + text, "k.omn", **options).axioms if axiom.is_logical]


def test_every_construct_means_what_its_functional_twin_says():
    ours, twin = (parse((HERE / f"everything.{end}").read_text(), end) for end in ("omn", "ofn"))
    assert ours.axioms == twin.axioms
    assert ours.annotations == twin.annotations
    assert (ours.iri, ours.version_iri) == ("http://example.org/all", "http://example.org/all/1")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Class: A SubClassOf: r some A and B", "A SubClassOf (r some A) and B"),
        ("Class: A SubClassOf: not r some A or B", "A SubClassOf (not (r some A)) or B"),
        ("Class: A SubClassOf: B that inverse r min 1", "A SubClassOf B and (inverse (r) min 1)"),
        ("Class: A SubClassOf: t some integer[<5,>1]", "A SubClassOf t some integer[< 5, > 1]"),
        ("Class: r some A SubClassOf: B", "r some A SubClassOf B"),
        ("Class: A HasKey: r t", "A HasKey r, t"),
        ("Class: A SubClassOf: later some B # why\nObjectProperty: later", "A SubClassOf later some B"),
        ("Class: r Class: A SubClassOf: r and r some r", "A SubClassOf r and (r some r)"),
        ("Rule: A(?x)^r(?x,a)->B(?x)", "A(?x), r(?x, a) -> B(?x)"),
        ("Rule: r some B(?x), inverse r(?x, ?y) -> B(?y)", "(r some B)(?x), inverse (r)(?x, ?y) -> B(?y)"),
        ("Rule: t(?x, ?n), {1, 2}(?n) -> B(?x)", "t(?x, ?n), ({1, 2})(?n) -> B(?x)"),
    ],
)
def test_forms(text, expected):
    assert [render(axiom) for axiom in logical(text)] == [expected]


@pytest.mark.parametrize("name", ["greaterThan", "swrlb:greaterThan", f"<{SWRLB}greaterThan>"])
def test_a_built_in_is_not_a_data_property(name):
    (rule,) = logical(f'Rule: Annotations: note "hot" t(?x, ?<{E}n>), {name}(?<{E}n>, -5.5) -> A(?x)')
    number = Literal("-5.5", XSD + "decimal")
    assert rule.args[0].args[1] == Node("BuiltInAtom", (SWRLB + "greaterThan", Node("Variable", (E + "n",)), number))
    assert rule.annotations == (Annotation(E + "note", Literal("hot")),)


def test_a_declared_property_may_share_the_name_of_a_built_in():
    (rule,) = logical("ObjectProperty: contains Rule: contains(?x, ?y) -> A(?x)")
    assert rule.args[0].args[0].kind == "ObjectPropertyAtom"


@pytest.mark.parametrize("kind", ["Object", "Data"])
def test_imports_decide_what_a_property_is(kind):
    (axiom,) = logical("Class: A SubClassOf: p min 1", declared={E + "p": frozenset({kind + "Property"})})
    assert axiom == Axiom("SubClassOf", (E + "A", Node(kind + "MinCardinality", (1, E + "p"))))


def test_a_bare_bound_takes_the_datatype_that_it_restricts():
    (axiom,) = logical("DataProperty: t Range: xsd:double[> 60]")
    assert axiom.args[1].args[1].args[1] == Literal("60", XSD + "double")


def test_annotations_belong_to_one_item_and_each_item_has_its_line():
    first, second = logical('Class: A SubClassOf:\n Annotations: note "one\ntwo" B,\n Fork')
    assert (len(first.annotations), first.file, first.line) == (1, "k.omn", 5)
    assert (second.annotations, second.line) == ((), 6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Class: A SubClassOf: Frok", "'Frok' is not declared. Did you mean Fork?"),
        ("Class: A SubClassOf: owl:Fork", "Did you mean Fork?"),
        ("Class: A SubClassOf: x:B", "the prefix 'x:' of 'x:B' is not declared"),
        ("Class: A SubclassOf: B", "Did you mean SubClassOf:"),
        ("Class: A SubClassOf: B Fork", "expected a comma or a keyword but found 'Fork'"),
        ("Class: A SubClassOf: B,", "found the end of the file"),
        ("Class: A SubClassOf: r", "expected a restriction"),
        ("Class: A SubClassOf: t some B", "'B' is declared as a class. Put a datatype here"),
        ("Class: A SubClassOf: r min -1", "not a cardinality"),
        ("Class: A SubClassOf: t value 1e3", "expected a literal"),
        ("Class: A SubClassOf: B#old, Fork", "runs into a '#'"),
        ('Class: A Annotations: note "open', "a string is never closed"),
        ('Class: A Annotations: coment "x"', "'coment' is not declared"),
        ("DataProperty: r Class: A SubClassOf: r min 1", "declared as both"),
        ("DataProperty: t Characteristics: Transitive", "Use Functional"),
        ("DisjointClasses: A", "DisjointClasses has only one member"),
        ("DisjointProperties: r, t", "Put an object property here"),
        ("Rule: t(?x, ?n), greaterThen(?n, 5) -> A(?x)", "Did you mean swrlb:greaterThan"),
        ("Rule: r(?x, y) -> A(?x)", "'y' is not declared"),
        ("Rule: r(?x) -> A(?x)", "two arguments"),
        ("Rule: A(?x) B(?x) -> A(?x)", "expected '->'"),
        ("Rule: A(?x) ->", "found the end of the file"),
        ("Rule: A(?x) -> B(?x) Fork(?x)", "expected a frame"),
        ('Rule: A(?x) -> B(?x) Annotations: note "x"', "belong to nothing"),
        ("Prefix: : <http://other.org/#>", "two meanings"),
        ("Ontology: <http://second.org/>", "found 'Ontology:'"),
    ],
)
def test_slips_are_named_with_their_line(text, message):
    with pytest.raises(InputError) as caught:
        logical(text)
    assert message in str(caught.value)
    assert (caught.value.file, caught.value.line) == ("k.omn", 3)
