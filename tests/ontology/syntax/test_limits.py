"""Input that is not OWL, or that would take unbounded stack, memory or access, ends in an `InputError`."""

import contextlib
import random
import re
from pathlib import Path

import pytest

from planvet.base.errors import InputError
from planvet.ontology.owl import OWL, RDF, RDFS
from planvet.ontology.syntax import write
from planvet.ontology.syntax.constructs import MAX_DEPTH
from planvet.ontology.syntax.syntaxes import SYNTAXES, parse
from tests.ontology.syntax.meaning import meaning

TURTLE = f"@prefix : <urn:e#> . @prefix owl: <{OWL}> . @prefix rdfs: <{RDFS}> .\n"
RDFXML = f'<rdf:RDF xmlns:rdf="{RDF}" xmlns:owl="{OWL}">{{}}</rdf:RDF>'
NESTINGS = {
    "manchester": ("Prefix: : <urn:e#> Class: A SubClassOf: {}", "not ", "A", ""),
    "brackets": ("Prefix: : <urn:e#> Class: A SubClassOf: {}", "(", "A", ")"),
    "annotations": ("Prefix: : <urn:e#> Class: A {}", "Annotations: ", "", 'rdfs:label "x" '),
    "functional": ("Ontology(SubClassOf(<urn:A> {}))", "ObjectComplementOf(", "<urn:A>", ")"),
    "turtle": (TURTLE + ":A rdfs:subClassOf {} .", "[ owl:complementOf ", ":A", "]"),
    "owlxml": (
        f'<Ontology xmlns="{OWL}"><SubClassOf><Class IRI="urn:A"/>{{}}</SubClassOf></Ontology>',
        "<ObjectComplementOf>",
        '<Class IRI="urn:A"/>',
        "</ObjectComplementOf>",
    ),
    "rdfxml": (
        RDFXML,
        "<owl:Class><owl:complementOf>",
        '<owl:Class rdf:ID="A"/>',
        "</owl:complementOf></owl:Class>",
    ),
}


@pytest.mark.parametrize("name", NESTINGS)
@pytest.mark.parametrize("depth", [MAX_DEPTH + 5, 190, 5000])
def test_nesting_has_a_limit(name, depth):
    frame, opening, middle, closing = NESTINGS[name]
    with pytest.raises(InputError, match="deeper than the limit"):
        parse(frame.format(opening * depth + middle + closing * depth), "deep")


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_nesting_up_to_the_limit_works_in_every_syntax(syntax):
    expression = "ObjectUnionOf(<urn:A> " * MAX_DEPTH + "<urn:B>" + ")" * MAX_DEPTH
    document = parse(f"Ontology(SubClassOf(<urn:C> {expression}))", "deep")
    assert meaning(parse(write(document, syntax), "copy").axioms) == meaning(document.axioms)


def test_shared_blank_nodes_cannot_double_without_bound():
    levels = "".join(f"_:n{n} owl:unionOf (_:n{n + 1} _:n{n + 1}) .\n" for n in range(40))
    with pytest.raises(InputError, match="shared blank nodes"):
        parse(f"{TURTLE}:A rdfs:subClassOf _:n0 . _:n40 owl:complementOf :A . {levels}", "k.ttl")


def with_entities(entities, name):
    return f"<!DOCTYPE rdf:RDF {entities}>\n" + RDFXML.format(f'<owl:Class rdf:about="{name}"/>')


def test_the_entities_that_protege_writes_work():
    document = parse(with_entities('[<!ENTITY e "urn:e"> <!ENTITY k "&e;#">]', "&k;A"), "k.owl")
    assert document.axioms[0].args[0].args == ("urn:e#A",)


@pytest.mark.parametrize(
    ("entities", "name", "message"),
    [
        (
            '[<!ENTITY a0 "ha">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9)) + "]",
            "&a9;",
            "expands past the limit",
        ),
        (f'[<!ENTITY a "{"x" * 9000}">]', "&a;" * 1000, "grow the file past the limit"),
        ('[<!ENTITY a "&a;">]', "&a;", "before it is declared"),
        ('[<!ENTITY a SYSTEM "{own}">]', "urn:A", "external"),
        ('SYSTEM "{own}"', "&a;", "never read"),
        ("[%absent;]", "&a;", "never read"),
    ],
    ids=["nested", "repeated", "recursive", "external", "external DTD", "parameter"],
)
def test_entities_are_bounded_and_open_nothing(tmp_path, entities, name, message):
    (tmp_path / "own.dtd").write_text('<!ENTITY a "urn:A">')
    with pytest.raises(InputError, match=message):
        parse(with_entities(entities.replace("{own}", (tmp_path / "own.dtd").as_uri()), name), "k.owl")


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n# only a comment\n",
        "Never microwave a fork.",
        '{"@context": {}}',
        "<!DOCTYPE html><html><body/></html>",
        "Prefix: : <urn:e#>",
        "Prefix(:=<urn:e#>)",
        TURTLE,
        TURTLE + ":a a :B .",
        RDFXML.format(""),
    ],
)
def test_a_file_with_no_owl_in_it_is_an_error(text):
    with pytest.raises(InputError) as caught:
        parse(text, "k.owl")
    assert (caught.value.file, bool(caught.value.line), bool(caught.value.fix)) == ("k.owl", True, True)


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_a_damaged_file_never_gives_a_traceback(syntax):
    everything = parse((Path(__file__).parent / "everything.ofn").read_text(), "everything.ofn")
    words = re.findall(r"\s+|[\w:#/.-]+|.", write(everything, syntax))
    chance = random.Random(1)
    for _ in range(100):
        damaged = list(words)
        damaged[chance.randrange(len(words))] = chance.choice(["", chance.choice(words)])
        try:
            document = parse("".join(damaged), "damaged")
        except InputError as error:
            assert (error.file, bool(error.line), bool(error.fix)) == ("damaged", True, True), error
        else:
            with contextlib.suppress(InputError):
                write(document, chance.choice(SYNTAXES))
