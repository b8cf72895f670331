import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from planvet.base.errors import InputError
from planvet.ontology.owl import Axiom, Literal
from planvet.ontology.syntax import write
from planvet.ontology.syntax.syntaxes import SYNTAXES, parse
from tests.ontology.syntax.meaning import meaning, notes

FILE = Path(__file__).parent / "everything.ofn"
EVERYTHING = parse(FILE.read_text(), "everything.ofn")
RULE = 'DLSafeRule(Annotation(Annotation(:n "p. 4") :n "manual") Body(ClassAtom(:A Variable(:x))) Head())'


def document(text):
    return parse(f"Prefix(:=<urn:e#>) Ontology(\n{text})", "k.ofn")


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_every_construct_comes_back(syntax):
    original = replace(EVERYTHING, imports=("http://e.org/other",))
    back = parse(write(original, syntax), "copy")
    assert meaning(back.axioms) == meaning(original.axioms)
    assert notes(back.annotations) == notes(original.annotations)
    assert {a for a in back.axioms if a.kind == "Declaration"} == {
        a for a in original.axioms if a.kind == "Declaration"
    }
    assert (back.syntax, back.iri, back.version_iri) == (syntax, original.iri, original.version_iri)
    assert back.imports == original.imports


@pytest.mark.parametrize("syntax", ["rdfxml", "owlxml", "turtle", "functional"])
def test_what_only_manchester_syntax_cannot_hold_comes_back(syntax):
    original = document(f"""{RULE} Declaration(Annotation(:n _:who) Class(:A))
        SubClassOf(Annotation(:n "one") ObjectHasSelf(:r) ObjectHasSelf(:s))
        SubClassOf(Annotation(:n "two") ObjectHasSelf(:r) ObjectHasSelf(:s))
        TransitiveObjectProperty(ObjectInverseOf(:r)) AnnotationAssertion(:n <urn:elsewhere> "x")""")
    assert meaning(parse(write(original, syntax), "copy").axioms) == meaning(original.axioms)


@pytest.mark.parametrize("syntax", SYNTAXES)
@pytest.mark.parametrize("text", ["", " a\n\tb ", 'end"', '\n"""', "\\", "<&>]]>", "# é 😀", "a@en"])
def test_text_comes_back_exactly(syntax, text):
    axiom = Axiom("DataPropertyAssertion", ("urn:e#t", "urn:e#a", Literal(text)))
    assert parse(write(replace(document(""), axioms=(axiom,)), syntax), "copy").axioms[-1] == axiom


def test_the_text_does_not_depend_on_the_run():
    code = "import sys; from planvet.ontology.syntax.syntaxes import *; d = parse(open(sys.argv[1]).read(), 'f')"
    code += "; print(ascii([write(parse(write(d, s), 'f'), s) for s in SYNTAXES]))"
    command = [sys.executable, "-c", code, FILE]
    runs = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(runs) == 1


@pytest.mark.parametrize(
    ("syntax", "text", "message"),
    [
        ("manchester", RULE, "cannot hold 'A(?x) ->': Protégé reads no annotations there"),
        ("manchester", "SubClassOf(ObjectHasSelf(:r) ObjectHasSelf(:s))", "'r Self SubClassOf s Self'"),
        ("manchester", 'AnnotationAssertion(:n :unknown "x")', "no frame"),
        ("turtle", 'FunctionalDataProperty(:p) AnnotationAssertion(:p :a "x")', "cannot tell apart"),
        ("rdfxml", "ObjectPropertyAssertion(<urn:e/1> :a :b)", "does not end in an XML name"),
        ("owlxml", 'DataPropertyAssertion(:t :a "\x07")', "XML cannot hold the character"),
        ("owlxml", "SubClassOf(<A> :B)", "is relative"),
    ],
)
def test_what_a_syntax_cannot_hold_is_named(syntax, text, message):
    with pytest.raises(InputError) as caught:
        write(document(text), syntax)
    assert message in str(caught.value)
    assert (caught.value.file, caught.value.line) == ("k.ofn", 2)


def test_an_unknown_syntax_is_refused():
    with pytest.raises(InputError, match="Choose one of rdfxml"):
        write(EVERYTHING, "json")
