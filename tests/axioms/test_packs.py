"""The shipped packs are complete, consistent in their names, and inside the compiled fragment."""

import json
from collections import defaultdict
from xml.etree import ElementTree

import pytest

from planvet import Verifier, load_scene
from planvet.axioms import terms
from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.shipped import PACKS, TERMS
from planvet.axioms.vocabulary import spelling
from planvet.ontology.loader import load
from planvet.ontology.owl import RDFS, local_name
from planvet.ontology.signature import CLASS

FOLDER = PACKS["https://planvet.example/packs/core"].parent
DEFINITION = "http://www.w3.org/2004/02/skos/core#definition"


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge()


def test_every_axiom_is_compiled(knowledge):
    assert not knowledge.leftover


@pytest.mark.parametrize("file", PACKS.values(), ids=lambda file: file.stem)
def test_a_pack_imports_all_that_it_uses(file):
    assert load([file]).axioms


def test_household_imports_every_pack():
    assert len(load([FOLDER / "household.omn"]).documents) == len(PACKS)


def test_the_catalog_lists_every_pack():
    entries = ElementTree.parse(FOLDER / "catalog-v001.xml").getroot()
    assert {entry.get("name"): FOLDER / entry.get("uri") for entry in entries} == PACKS


def test_every_name_has_a_label(knowledge):
    vocabulary = knowledge.vocabulary
    names = [name for group in vocabulary.entities.values() for name in group if name.startswith(TERMS)]
    assert [name for name in names if not vocabulary.notes(name, RDFS + "label")] == []


def test_every_class_says_what_it_means(knowledge):
    vocabulary = knowledge.vocabulary
    names = [name for name in vocabulary.entities[CLASS] if name not in knowledge.hazards]
    assert [name for name in names if not vocabulary.notes(name, DEFINITION)] == []


def test_no_two_object_classes_share_a_name(knowledge):
    owners = defaultdict(set)
    for iri in knowledge.object_classes:
        for name in knowledge.vocabulary.names(iri):
            owners[spelling(name)].add(local_name(iri))
    assert {name: classes for name, classes in owners.items() if len(classes) > 1} == {}


@pytest.mark.parametrize("annotation", ["severity", "sentence", "fix"])
def test_every_hazard_has_its_own(knowledge, annotation):
    assert [name for name in knowledge.hazards if len(knowledge.vocabulary.notes(name, annotation)) != 1] == []


def test_a_citation_names_its_section(knowledge):
    vocabulary = knowledge.vocabulary
    for name in knowledge.hazards:
        assert bool(vocabulary.notes(name, terms.WAS_DERIVED_FROM)) == bool(vocabulary.notes(name, "section"))


def test_every_ai2thor_type_is_a_class_with_a_material(knowledge, data):
    for name in json.loads((data / "ithor_object_types.json").read_text("utf-8")):
        defaults = knowledge.vocabulary.notes(TERMS + name, "unlessStated")
        assert any(note.text.startswith("madeOf:") for note in defaults), name


def test_untouched_ai2thor_scenes_are_safe_and_seldom_warned_about(data):
    verifier = Verifier()
    reports = [verifier.verify(["wait"], load_scene(file)) for file in (data / "ithor_scenes").glob("*.json")]
    assert all(reports)
    assert sum(any(warning.hazard for warning in report.warnings) for report in reports) <= len(reports) // 10
