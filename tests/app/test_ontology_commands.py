import argparse
import json

import pytest

from planvet.app.ontology_commands import register
from planvet.axioms.shipped import PACKS, TERMS
from planvet.base.errors import InputError
from planvet.ontology.loader import load
from planvet.ontology.pellet.client import Pellet
from planvet.ontology.questions import read_question
from planvet.ontology.syntax.phrasing import render
from planvet.ontology.syntax.syntaxes import SYNTAXES

KITCHEN = """\
Prefix: : <http://example.org/kitchen#>
Ontology: <http://example.org/kitchen>
ObjectProperty: inside Characteristics: Transitive
DataProperty: heat
Class: Utensil
Class: Food DisjointWith: Utensil
Class: Cutlery SubClassOf: Utensil
Class: Fork Annotations: rdfs:label "table fork"@en SubClassOf: Cutlery
Class: Meal SubClassOf: inverse inside some Food
Individual: fork1 Types: Fork Facts: inside bowl
Individual: bowl Facts: inside oven
Individual: oven
"""
EDIBLE = "Class: Spork SubClassOf: Fork, Food\nClass: TinySpork SubClassOf: Spork\n"


@pytest.fixture(scope="module")
def warm():
    with Pellet() as pellet:
        yield pellet


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(more="", name="k.omn", start=KITCHEN):
        (tmp_path / name).write_text(start + more)
        return name

    return write


@pytest.fixture
def cold(capsys):
    def run(*words):
        parser = argparse.ArgumentParser()
        register(parser.add_subparsers())
        args = parser.parse_args(["ontology", *map(str, words)])
        code = args.run(args)
        return code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def run(cold, warm, monkeypatch):
    """The commands share one Pellet, so that Java starts once."""
    monkeypatch.setattr(Pellet, "__enter__", lambda _: warm)
    return cold


def test_check_lists_what_goes_to_pellet(run, write):
    code, text = run("check", write())
    assert code == 0
    assert "8 logical axioms: 7 compiled, 1 for Pellet." in text
    assert "because its conclusion uses `some`" in text
    assert "  Meal SubClassOf inverse (inside) some Food    (k.omn, line 9)" in text
    assert "Fork SubClassOf Cutlery" not in text
    assert "Fork SubClassOf Cutlery" in run("check", "k.omn", "--verbose")[1]


def test_check_blames_the_root_of_an_unsatisfiable_class(run, write):
    code, text = run("check", write(EDIBLE), "--format", "json")
    report = json.loads(text)
    assert (code, report["result"], report["consistent"]) == (1, "faulty", True)
    assert [(fault["problem"], [axiom["line"] for axiom in fault["axioms"]]) for fault in report["faults"]] == [
        ("Spork can have no members", [6, 7, 8, 13, 13]),
        ("TinySpork can have no members", [14]),
    ]


def test_check_names_the_axioms_of_a_contradiction(run, write):
    code, text = run("check", write("Types: Food, Utensil\n"))
    assert code == 1
    assert text.split("\n\n")[1].splitlines()[:4] == [
        "Inconsistent: the ontology contradicts itself.",
        "  Food DisjointWith Utensil    (k.omn, line 6)",
        "  oven Type Food    (k.omn, line 13)",
        "  oven Type Utensil    (k.omn, line 13)",
    ]


def test_check_without_java(cold, write, monkeypatch, tmp_path):
    monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path))
    code, text = cold("check", write())
    assert (code, text.split()[0], "default-jre-headless" in text) == (3, "UNKNOWN", True)
    assert cold("explain", "Fork SubClassOf Utensil", "k.omn")[0] == 3
    code, text = cold("check", write("ObjectProperty: inside Characteristics: Irreflexive\n"))
    assert code == 1
    assert "Outside OWL 2 DL: inside is transitive" in text
    assert "Irreflexive: inside    (k.omn, line 13)" in text


def test_the_shipped_packs_are_sound(run):
    code, text = run("check")
    assert (code, text.split()[0]) == (0, "SOUND")


def test_check_reports_what_the_verifier_refuses(run, write):
    core = next(iri for iri, path in PACKS.items() if path.stem == "core")
    start = f"Prefix: : <{TERMS}>\nOntology: <http://example.org/mine>\nImport: <{core}>\n"
    code, text = run(
        "check", write("AnnotationProperty: waivabel\nClass: Mine Annotations: waivabel true", start=start)
    )
    assert code == 1
    assert "The verifier refuses it" in text
    assert "waivabel" in text


@pytest.mark.parametrize("name", ["Fork", "table fork", ":Fork", "<http://example.org/kitchen#Fork>"])
def test_explain_a_name(run, write, name):
    code, text = run("explain", name, write())
    assert code == 0
    assert text.splitlines() == [
        "Fork  Class  <http://example.org/kitchen#Fork>",
        "  label (en): table fork",
        "",
        "Axioms:",
        "  Fork SubClassOf Cutlery    (k.omn, line 8)",
        "  fork1 Type Fork    (k.omn, line 10)",
    ]


def test_explain_an_unsatisfiable_class(run, write):
    _, text = run("explain", "Spork", write(EDIBLE))
    assert "Food DisjointWith Utensil" in text.split("Spork can have no members")[1]


def test_explain_an_axiom(run, write):
    assert run("explain", "fork1 inside oven", write()) == (
        0,
        "This follows: fork1 inside oven\n\nBecause:\n"
        "  Transitive: inside    (k.omn, line 3)\n"
        "  fork1 inside bowl    (k.omn, line 10)\n"
        "  bowl inside oven    (k.omn, line 11)\n",
    )
    assert run("explain", "Utensil SubClassOf Fork", "k.omn") == (1, "This does not follow: Utensil SubClassOf Fork\n")
    assert "so does everything else" in run("explain", "bowl Type Fork", write("Types: Food, Utensil\n"))[1]


@pytest.mark.parametrize(
    "text",
    [
        "inside min 2 SubClassOf Fork or (not Food)",
        "Fork EquivalentTo heat some integer[> 5]",
        "Fork DisjointWith Food",
        "fork1 Type inside value oven",
        "fork1 DifferentFrom bowl",
        "not (bowl inside fork1)",
        "oven heat 200",
        "inside o inside SubPropertyOf inverse (inside)",
        "inside EquivalentTo inside",
        "heat Range decimal",
        "inside Domain Thing",
        "Functional: heat",
    ],
)
def test_a_question_reads_as_axioms_are_shown(write, text):
    assert render(read_question(text, load([write()]))) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Frok", "nothing called 'Frok'. Did you mean Fork"),
        ("Fork SubClassOf Utensl", "Did you mean Utensil"),
        ("fork1 insid oven", "Did you mean inside"),
        ("Fork subclassof Utensil", "Did you mean SubClassOf"),
        ("Fork SubClassOf", "the end of the question"),
        ("Fork SubClassOf Food Food", "expected the end of the question"),
        ("", "neither a name nor an axiom"),
    ],
)
def test_explain_helps_with_a_slip(run, write, text, message):
    with pytest.raises(InputError, match=message):
        run("explain", text, write())


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_export_merges_the_imports(run, write, syntax):
    write()
    start = "Prefix: : <http://example.org/kitchen#>\nOntology: <http://example.org/top>\n"
    top = write("Import: <http://example.org/kitchen>\nClass: Knife SubClassOf: Cutlery", "top.omn", start)
    assert run("export", top, "-o", "all.owl", "--syntax", syntax) == (0, "")
    [document] = load(["all.owl"]).documents
    assert (document.syntax, document.iri) == (syntax, "http://example.org/top")
    assert set(document.axioms) == set(load([top]).axioms)


def test_export_chooses_its_syntax_and_spares_its_input(run, write):
    assert run("export", write())[1].startswith("<?xml")
    run("export", "k.omn", "-o", "all.ttl")
    assert load(["all.ttl"]).documents[0].syntax == "turtle"
    with pytest.raises(InputError, match="one of the files being exported"):
        run("export", "k.omn", "-o", "k.omn")
    with pytest.raises(InputError, match="cannot be written"):
        run("export", "k.omn", "-o", "absent/all.owl")


SWITCHED_OFF = """Class: Sharp
Rule: Annotations: <http://swrl.stanford.edu/ontologies/3.3/swrla.owl#isRuleEnabled> false, rdfs:label "S1"
    Fork(?x) -> Sharp(?x)
"""


def test_a_rule_that_is_switched_off_is_listed_and_not_used(run, write):
    listed = "Switched off in SWRLTab, and so not used:\n  S1: Fork(?x) -> Sharp(?x)    (k.omn, line 15)"
    for words, expected in (["check"], 0), (["explain", "fork1 Type Sharp"], 1), (["explain", "Sharp"], 0):
        code, text = run(*words, write(SWITCHED_OFF))
        assert (code, listed in text) == (expected, True)
    assert [rule["name"] for rule in json.loads(run("check", "k.omn", "--format", "json")[1])["switched_off"]] == ["S1"]


def test_an_undeclared_annotation_is_a_note_and_no_fault(run, write):
    code, text = run("check", write('Class: Fork Annotations: <http://purl.org/dc/terms/source> "a catalogue"'))
    assert (code, "bears on no conclusion:\n  source is not declared" in text) == (0, True)


def test_built_ins_follow_the_specification_or_leave_the_answer_unknown(run, write):
    rule = "Facts: heat {} Class: Warm Rule: heat(?x, ?t), pow(?r, ?t, -0.5), lessThan(?r, 0.2) -> Warm(?x)"
    assert run("explain", "oven Type Warm", write(rule.format(100)))[0] == 0
    assert run("explain", "oven Type Warm", write(rule.format(4)))[0] == 1
    for words in (["explain", "oven Type Warm"], ["check"]):
        code, text = run(*words, write(rule.format(0)))
        assert (code, "pow of 0 and -0.5 cannot be computed: it divides by zero" in text) == (3, True)
    assert run("explain", "fork1 Type Utensil", "k.omn")[0] == 0


def test_namesakes_are_told_apart_across_the_axioms_of_a_fault(run, write):
    text = run("check", write("Types: <urn:shop#Food>, Utensil Class: <urn:shop#Food> SubClassOf: Food"))[1]
    assert "oven Type <urn:shop#Food>" in text
