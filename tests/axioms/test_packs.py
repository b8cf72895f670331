"""The shipped packs are complete, consistent in their names, and inside the compiled fragment."""

import json
import re
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest

from benchmarks.categories import behavior, unread, virtualhome
from planvet import Verifier, load_scene
from planvet.axioms import terms
from planvet.axioms.knowledge import load_knowledge
from planvet.axioms.shipped import PACKS, TERMS
from planvet.axioms.vocabulary import spelling
from planvet.ontology.loader import load
from planvet.ontology.owl import RDFS, iris, local_name
from planvet.ontology.signature import CLASS
from tests.conftest import ROOT

FOLDER = PACKS["https://planvet.example/packs/core"].parent
DEFINITION = "http://www.w3.org/2004/02/skos/core#definition"


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge()


def test_every_axiom_is_compiled(knowledge):
    assert not knowledge.leftover


def test_each_pack_imports_all_that_it_uses():
    documents = load(list(PACKS.values())).documents
    imports = networkx.DiGraph((document.iri, other) for document in documents for other in document.imports)
    notes = ((axiom.args, document.iri) for document in documents for axiom in document.axioms)
    homes = {args[1]: iri for args, iri in notes if args[0] == RDFS + "label"}
    for document in documents:
        used = {homes[name] for axiom in document.axioms for name in iris(axiom) if name in homes}
        assert used <= {document.iri, *networkx.descendants(imports, document.iri)}, document.iri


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
        for name in knowledge.vocabulary.names(iri)[1:]:
            owners[spelling(name)].add(local_name(iri))
    assert {name: classes for name, classes in owners.items() if len(classes) > 1} == {}


@pytest.mark.parametrize("annotation", ["severity", "sentence", "fix"])
def test_every_hazard_has_its_own(knowledge, annotation):
    assert [name for name in knowledge.hazards if len(knowledge.vocabulary.notes(name, annotation)) != 1] == []


def test_no_hazard_reads_a_state_that_only_denies_another(knowledge):
    denials = knowledge.states.intersection(knowledge.opposites) - knowledge.absence_names.keys()
    assert not denials & (knowledge.behind_hazards | knowledge.changeable)


def test_the_released_names_are_still_there(knowledge):
    """An axiom that a workspace has stored may use any of them."""
    names = {local_name(name) for group in knowledge.vocabulary.entities.values() for name in group}
    assert set(Path(__file__).with_name("released_names.txt").read_text("utf-8").split()) - names == set()


def test_the_page_of_names_lists_only_real_ones(knowledge):
    names = {local_name(name) for group in knowledge.vocabulary.entities.values() for name in group}
    assert set(re.findall(r"`(\w+)`", (ROOT / "docs" / "names.md").read_text("utf-8"))) - names == set()


def test_no_kind_of_thing_is_a_state(knowledge):
    assert not knowledge.states.intersection(knowledge.attributes[terms.MADE_OF].by_class)


def test_a_narrower_name_is_listed_once(knowledge):
    vocabulary, owners = knowledge.vocabulary, defaultdict(list)
    for iri, notes in vocabulary.annotated("includes").items():
        # Milk is both a liquid and an allergen, and wheat both a food and one.
        classes = {name for own in vocabulary.types.get(iri, ()) for name in vocabulary.ancestors(own)}
        group = "class" if vocabulary.has(CLASS, iri) else "liquid" if terms.LIQUID in classes else iri
        for name in {spelling(name) for note in notes for name in note.text.split("|")}:
            owners[group, iri in knowledge.states, name].append(local_name(iri))
    assert {key[-1]: names for key, names in owners.items() if len(names) > 1} == {}


def test_the_categories_of_other_simulators_are_known(data):
    assert len(unread(behavior(data))) <= len(behavior(data)) // 10
    assert unread(virtualhome(data)) == []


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
