"""Other people's ontologies, and the W3C's test cases."""

from xml.etree import ElementTree

import pytest

from planvet.base.errors import InputError
from planvet.ontology.loader import load
from planvet.ontology.syntax import write
from planvet.ontology.syntax.constructs import signature
from planvet.ontology.syntax.phrasing import render
from planvet.ontology.syntax.standard_names import merged
from planvet.ontology.syntax.syntaxes import SYNTAXES, parse, scan
from tests.ontology.syntax.meaning import meaning

TEST = "{http://www.w3.org/2007/OWL/testOntology#}"
RESOURCE = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}resource"


def assert_comes_back(document):
    for syntax in SYNTAXES:
        try:
            text = write(document, syntax)
        except InputError:
            assert syntax == "manchester", document.file
        else:
            assert meaning(parse(text, "copy").axioms) == meaning(document.axioms), (document.file, syntax)


def test_family_says_the_same_in_every_syntax(data):
    loaded = [load([data / f"ontologies/family/family.{end}"]) for end in ("ofn", "owl", "owx", "ttl")]
    assert [len(ontology.documents) for ontology in loaded] == [2, 2, 2, 2]
    assert [len(meaning(ontology.axioms)) for ontology in loaded] == [68] * 4
    assert all(meaning(ontology.axioms) == meaning(loaded[0].axioms) for ontology in loaded)
    assert_comes_back(loaded[0].documents[-1])


@pytest.mark.parametrize("end", ["ofn", "omn", "owl", "owx", "ttl"])
def test_a_rule_is_read_from_every_syntax(data, end):
    ontology = load([data / f"ontologies/swrl/swrl_two_variables.{end}"])
    assert [render(a) for a in ontology.axioms if a.is_logical] == ["A(?x), A1(?x) -> B(?x), B1(?x)"]


def test_soma_loads_through_its_catalog(data):
    ontology = load(sorted((data / "ontologies/soma").glob("*.owl")))
    assert (len(ontology.documents), len(ontology.axioms)) == (16, 7155)


@pytest.mark.parametrize(("name", "count"), [("pizza.owl", 403), ("container-ontology.ttl", 418)])
def test_single_files_come_back(data, name, count):
    document = parse((data / "ontologies" / name).read_text(encoding="utf-8"), name)
    assert len(document.axioms) == count
    assert_comes_back(document)


def test_absent_imports_are_an_error(data):
    with pytest.raises(InputError, match=r"line 13: the import <http://sbols\.org/v3> was not found"):
        load([data / "ontologies/container-ontology.ttl"])


@pytest.mark.sweep
def test_every_approved_owl_2_dl_case_is_read(data):
    root = ElementTree.parse(data / "owl2_conformance.rdf").getroot()
    imported = {
        entry.find(TEST + "importedOntologyIRI").get(RESOURCE): entry.findtext(TEST + "rdfXmlInputOntology")
        for entry in root.iterfind(f".//{TEST}importedOntologyIRI/..")
    }
    cases = [
        case
        for case in root.iter(TEST + "TestCase")
        if {"Approved", "DL"} <= {part.get(RESOURCE, "").partition("#")[2] for part in case}
    ]
    assert len(cases) == 266
    for case in cases:
        parts = [part for part in case if part.tag.endswith(("PremiseOntology", "ConclusionOntology"))]
        declared = {}
        # A conclusion may use the premise's names without declaring them again.
        for part in sorted(parts, key=lambda part: "Premise" not in part.tag):
            draft = scan(part.text, case.findtext(TEST + "identifier"))
            declared = merged(declared, *(scan(imported[iri], iri).declared() for iri in draft.imports))
            document = draft.complete(declared)
            declared = merged(declared, signature(document.axioms))
            if len(document.axioms) < 40:
                assert_comes_back(document)
