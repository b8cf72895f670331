"""Export, edit and save as Protégé does, import."""

import re
import shutil

import pytest

from planvet import Workspace
from planvet.axioms.knowledge import load_ontology
from planvet.axioms.shipped import PACKS
from planvet.axioms.store.store import Store
from planvet.ontology.loader import Ontology
from planvet.ontology.owl import local_name
from planvet.ontology.syntax.constructs import signature
from planvet.ontology.syntax.syntaxes import SYNTAXES, parse
from planvet.synthesis.review import importing
from planvet.synthesis.review.frames import Frames
from tests.axioms.store import samples as s
from tests.conftest import ROOT
from tests.ontology.syntax import test_owlapi as owlapi

WORKSHOP = ROOT / "examples" / "workshop.omn"
HEAVY = """DLSafeRule(Body(ClassAtom(pv:Mug Variable(v:x)) DataPropertyAtom(pv:mass Variable(v:x) Variable(v:m))
    BuiltInAtom(<http://www.w3.org/2003/11/swrlb#greaterThan> Variable(v:m) "2.50"^^xsd:decimal))
    Head(ClassAtom(:Heavy Variable(v:x)))) AnnotationAssertion(pv:exposes :Heavy "false"^^xsd:boolean)"""
NEW = """Declaration(Class(:Wok)) SubClassOf(:Wok pv:Pan)
    Declaration(Class(:Tossing)) SubClassOf(:Tossing pv:Handling) AnnotationAssertion(rdfs:label :Tossing "toss")
    AnnotationAssertion(pv:usage :Tossing "?target")
    AnnotationAssertion(pv:effect :Tossing "Wok(?target) -> Hot(?target)")
    Declaration(Class(:WokChilled)) SubClassOf(:WokChilled pv:Hazard)
    EquivalentClasses(:WokChilled ObjectIntersectionOf(:Wok ObjectSomeValuesFrom(pv:within pv:Fridge)))"""


def severity(text, name, level):
    return re.sub(rf'(pv:severity :{name}) "\w+"', rf'\1 "{level}"', text)


def without(text, word):
    return "\n".join(line for line in text.splitlines() if word not in line)


def adding(text, axioms):
    return f"{text.rstrip().removesuffix(')')}{axioms.replace('v:x', 'var:x').replace('v:y', 'var:y')})"


def summary(drafts):
    return [(d.replaces, [local_name(name) for name in Frames(d.axioms).principals()]) for d in drafts]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    store = s.approved(tmp_path_factory.mktemp("exported"))
    s.approve(store, store.add(s.draft(s.hazard("Heavy", "Too heavy.", HEAVY)), s.VETTED, by="auditor"))
    Workspace(store.folder).export(store.folder / "pack.ofn")
    return store.folder


@pytest.fixture
def text(exported):
    return (exported / "pack.ofn").read_text()


@pytest.fixture
def store(exported, tmp_path):
    shutil.copy(exported / "store.sqlite", tmp_path)
    return Store(tmp_path)


@pytest.fixture(scope="module")
def shipped():
    return load_ontology().documents


@pytest.fixture
def queue(store, shipped, monkeypatch):
    """Imports a text as far as the queue. Reading the packs again and vetting, which are slow, are tested apart."""

    declared = signature([axiom for document in shipped for axiom in document.axioms if axiom.kind == "Declaration"])

    class Unvetted:
        def vet(self, drafts):
            return [s.VETTED] * len(drafts)

    def run(text):
        loaded = Ontology((*shipped, parse(text, "pack", declared)), (), ())
        monkeypatch.setattr(importing, "load_ontology", lambda files: loaded)
        decisions = Unvetted()
        decisions.store = store
        return [c.draft for c in importing.Importer(decisions, importing.Edited("pack", ())).run("auditor")]

    return run


@pytest.fixture(scope="module")
def saved(exported):
    """What OWLAPI saves of the export in each syntax, untouched and edited, and what it reads from each of ours."""
    if owlapi.pytestmark.args[0]:
        pytest.skip(owlapi.pytestmark.kwargs["reason"])
    edited = adding(severity((exported / "pack.ofn").read_text(), "QuinceHeated", "low"), NEW)
    (exported / "edited.ofn").write_text(edited)
    # The shipped packs are opened by a test of their own. An empty import keeps this one short.
    household = next(iri for iri in PACKS if iri.endswith("household"))
    (exported / "empty.ofn").write_text(f"Ontology(<{household}>)")
    jobs = {}
    for syntax in SYNTAXES:
        Workspace(exported).export(exported / syntax, syntax)
        jobs["untouched", syntax] = (exported / "pack.ofn", "functional", syntax)
        jobs["edited", syntax] = (exported / "edited.ofn", "functional", syntax)
        jobs["read", syntax] = (exported / syntax, syntax, "functional")
    replies = owlapi.resave(exported, jobs.values(), [(household, exported / "empty.ofn")])
    assert [reply for reply, _ in replies if not reply.isdigit()] == []
    return {job: text for job, (_, text) in zip(jobs, replies, strict=True)}


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_owlapi_changes_nothing_but_what_was_edited(saved, queue, store, syntax):
    assert queue(saved["read", syntax]) == []
    lost = queue(saved["untouched", syntax])
    assert summary(lost) == ([((2,), [])] if syntax == "manchester" else [])
    assert all("Manchester" in draft.notes[-1] for draft in lost)
    drafts = queue(saved["edited", syntax])
    assert summary(drafts) == [((1,), ["QuinceHeated"]), ((), ["Tossing"]), ((), ["Wok"]), ((), ["WokChilled"])]
    assert drafts[0].quote == s.BY_RULE.quote and store.candidates()[-4].severity == "low"
    assert all(set(s.axioms("SubClassOf(:Wok pv:Pan)")) < set(draft.axioms) for draft in drafts[1:])
    assert [queue(saved["edited", other]) for other in ("turtle", syntax)] == [[], []]
    assert list(store.approved()) == [1, 2, 3, 4, 5]


def test_a_deletion_proposes_retirement(queue, text):
    assert summary(queue(without(without(text, ":Draught"), "source-3-"))) == [((3,), [])]
    assert summary(queue(without(text, "Head(ClassAtom(:MugChilled"))) == [((4,), [])]


def test_a_changed_term_changes_each_candidate_that_holds_it(queue, text):
    drafts = queue(text.replace(":Quince pv:Fruit", ":Quince pv:Portable"))
    assert [(d.replaces, d.quote.exact) for d in drafts] == [((1,), s.QUINCE), ((2,), s.SINK)]
    assert summary(queue(adding(text, 'AnnotationAssertion(skos:altLabel :Quince "membrillo")'))) == [((), ["Quince"])]


def test_a_renamed_hazard_or_term_keeps_its_quote(queue, text):
    (draft,) = queue(text.replace(":Draught", ":Breeze"))
    assert (summary([draft]), draft.quote.exact) == ([((3,), ["Breeze"])], s.ORDER)
    drafts = queue(re.sub(r":Quince\b", ":Cydonia", text))
    assert summary(drafts) == [((1,), ["QuinceHeated"]), ((2,), ["QuinceSunk"])]
    assert not any("#Quince'" in repr(draft.axioms) for draft in drafts)


def test_a_stale_export_undoes_and_revives_nothing(queue, store, text):
    queue(severity(text, "QuinceHeated", "low"))
    s.approve(store, 6)
    s.retire(store, 2)
    s.approve(store, store.add(s.draft("SubClassOf(:Wok pv:Pan)"), s.VETTED, by="auditor"))
    assert queue(text) == queue(without(text, "exported")) == []
    (draft,) = queue(text.replace('rdfs:label :QuinceHeated "QuinceHeated"', 'rdfs:label :QuinceHeated "hot quince"'))
    assert (draft.replaces, store.candidates()[-1].severity) == ((6,), "low")
    (draft,) = queue(severity(text, "QuinceHeated", "critical"))
    assert [a.args[2].text for a in draft.axioms if "severity" in str(a.args[0])] == ["critical"]
    assert summary(queue(re.sub(r":Quince\b", ":Cydonia", text))) == [((6,), ["QuinceHeated"])]
    (draft,) = queue(severity(text, "QuinceSunk", "low"))
    assert "was retired" in draft.notes[0] and not draft.replaces


@pytest.mark.parametrize("words", ["Always microwave your forks.", s.SINK])
def test_what_a_file_says_of_its_sources_is_only_a_claim(queue, store, text, words):
    claim = f"""ClassAssertion(oa:TextQuoteSelector :q) AnnotationAssertion(oa:exact :q "{words}")
        AnnotationAssertion(pv:page :q "99") AnnotationAssertion(pv:approvedBy :q "forger")
        AnnotationAssertion(prov:wasDerivedFrom :New :q) AnnotationAssertion(pv:approvedBy :New "forger")"""
    forged = text.replace('"safety-lead"', '"forger"').replace(
        f'"{s.ORDER}")\nAnnotationAssertion(oa:', '"No.")\nAnnotationAssertion(oa:'
    )
    (draft,) = queue(adding(forged, s.hazard("New", "No.", s.placed("New", "pv:Mug", "pv:Sink")) + claim))
    assert draft.quote == (s.quote(words) if words == s.SINK else None)
    assert bool(draft.notes) == (draft.quote is None)
    assert "forger" not in repr(draft) and store.candidates()[-1].status == "pending"


def test_a_foreign_pack_can_be_imported_again_after_a_change(queue, store):
    text = WORKSHOP.read_text()
    assert [names for _, names in summary(queue(text))] == [
        ["Cell"],
        ["Crusher"],
        ["Discharging"],
        ["CrushingChargedCell"],
    ]
    for id in range(6, 10):
        s.approve(store, id)
    assert queue(text) == []
    assert summary(queue(text.replace('"critical"', '"low"'))) == [((9,), ["CrushingChargedCell"])]
    s.retire(store, 9)
    assert summary(queue(text.replace('label "crusher"', 'label "press"'))) == [((7,), ["Crusher"])]


def test_a_new_hazard_in_a_stale_export_takes_its_terms_as_they_are_now(queue, store, text):
    queue(text.replace(":Quince pv:Fruit", ":Quince pv:Portable"))
    for id in (6, 7):
        s.approve(store, id)
    (draft,) = queue(adding(text, s.hazard("New", "No.", s.placed("New", ":Quince", "pv:Fridge"))))
    assert "#Portable" in repr(draft.axioms) and "#Fruit" not in repr(draft.axioms)
