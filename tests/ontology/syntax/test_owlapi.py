"""Protégé reads and writes files with OWLAPI, so OWLAPI must read what planvet writes, and the reverse."""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from planvet.ontology.loader import load
from planvet.ontology.syntax import write
from planvet.ontology.syntax.constructs import signature
from planvet.ontology.syntax.syntaxes import SYNTAXES, parse, scan
from tests.ontology.syntax.meaning import meaning, notes

HERE = Path(__file__).parent
PACKS = sorted((HERE.parents[2] / "axioms").glob("*/*.omn"))
JARS = Path("/usr/share/java")
NEEDED = [
    "owlapi-api",
    "owlapi-apibinding",
    "owlapi-impl",
    "owlapi-parsers",
    "owlapi-oboformat",
    "owlapi-rio",
]
NEEDED += ["owlapi-tools", "guava", "caffeine", "hppcrt", "slf4j-api", "slf4j-nop", "commons-io"]
NEEDED += ["commons-rdf-api", "atinject-jsr330-api", "xz"]

pytestmark = pytest.mark.skipif(
    not (JARS / "owlapi-apibinding.jar").exists() or not shutil.which("javac"),
    reason="OWLAPI 5 or a JDK is absent: apt-get install libowlapi-java default-jdk-headless",
)


def resave(folder, jobs, imports=()):
    """Each job is a file, its syntax and the syntax to save. Gives OWLAPI's count and text for each."""
    mapped = [str(part) for pair in imports for part in pair]
    lines = [
        "\t".join([str(file), syntax, str(folder / f"saved{index}"), saved, *mapped])
        for index, (file, syntax, saved) in enumerate(jobs)
    ]
    (folder / "jobs").write_text("\n".join(lines), encoding="utf-8")
    classpath = [*(JARS / f"{name}.jar" for name in NEEDED), *JARS.glob("rdf4j-*[a-z].jar")]
    command = ["java", "-cp", ":".join(map(str, classpath)), HERE / "Resave.java", folder / "jobs"]
    replies = subprocess.run(command, capture_output=True, text=True, check=True, timeout=300).stdout.splitlines()
    return [
        (reply[:400], (folder / f"saved{index}").read_text(encoding="utf-8")) for index, reply in enumerate(replies)
    ]


def exchange(folder, documents):
    """For each name and syntax: what OWLAPI saves in that syntax, and what it reads from ours."""
    jobs = {}
    for name, document in documents.items():
        for syntax in SYNTAXES:
            (folder / f"{name}.{syntax}").write_text(write(document, syntax), encoding="utf-8")
            jobs[name, syntax, "read"] = (folder / f"{name}.{syntax}", syntax, "functional")
            jobs[name, syntax, "saved"] = (folder / f"{name}.functional", "functional", syntax)
    return dict(zip(jobs, resave(folder, jobs.values()), strict=True))


def kept(axioms, syntax):
    """OWLAPI itself leaves general class axioms out of a Manchester file."""
    return [a for a in axioms if syntax != "manchester" or a.kind != "SubClassOf" or isinstance(a.args[0], str)]


@pytest.fixture(scope="module")
def everything():
    return load([HERE / "everything.ofn"]).documents[0]


@pytest.fixture(scope="module")
def documents(everything):
    awkward = """Prefix(:=<http://e.org/a#>) Prefix(x:=<http://e.org/x/>) Ontology(<http://e.org/a>
        SubClassOf(:Value ObjectSomeValuesFrom(:Min <http://e.org/other#1st>))
        SubClassOf(x:Café DataSomeValuesFrom(:length
            DatatypeRestriction(xsd:double xsd:minInclusive "5.0"^^xsd:double)))
        AnnotationAssertion(rdfs:comment :Value "<a> & \\"b\\"\n\t\\\\n 😀")
        AnnotationAssertion(rdfs:seeAlso :Value x:Café)
        DLSafeRule(Body(ClassAtom(<http://e.org/other#1st> Variable(x:v))
            DataPropertyAtom(:length Variable(x:v) "3"^^xsd:int))
            Head(ClassAtom(:Value Variable(x:v)))))"""
    return {"everything": everything, "awkward": parse(awkward, "awkward.ofn")}


@pytest.fixture(scope="module")
def exchanged(tmp_path_factory, documents):
    return exchange(tmp_path_factory.mktemp("owlapi"), documents)


@pytest.mark.parametrize("name", ["everything", "awkward"])
@pytest.mark.parametrize("syntax", SYNTAXES)
def test_owlapi_reads_what_we_write(exchanged, documents, name, syntax):
    reply, text = exchanged[name, syntax, "read"]
    assert reply.isdigit(), reply
    document = parse(text, "saved")
    assert meaning(document.axioms) == meaning(documents[name].axioms)
    assert notes(document.annotations) == notes(documents[name].annotations)


@pytest.mark.parametrize("name", ["everything", "awkward"])
@pytest.mark.parametrize("syntax", SYNTAXES)
def test_we_read_what_owlapi_saves(exchanged, documents, name, syntax):
    document = parse(exchanged[name, syntax, "saved"][1], "saved")
    assert document.syntax == syntax
    assert meaning(document.axioms) == meaning(kept(documents[name].axioms, syntax))


@pytest.mark.sweep
def test_real_ontologies_go_both_ways(tmp_path, data):
    dul, pizza = (load([data / "ontologies" / name]).documents[0] for name in ("soma/DUL.owl", "pizza.owl"))
    # Manchester syntax cannot hold this file's annotations about anonymous individuals.
    named = [a for a in pizza.axioms if a.is_logical or "AnonymousIndividual" not in repr(a)]
    documents = {"dul": dul, "pizza": replace(pizza, axioms=tuple(named))}
    for (name, syntax, way), (reply, text) in exchange(tmp_path, documents).items():
        assert reply.isdigit(), (name, syntax, way, reply)
        expected = kept(documents[name].axioms, syntax if way == "saved" else "")
        assert meaning(parse(text, "saved").axioms) == meaning(expected), (name, syntax, way)


@pytest.mark.sweep
def test_owlapi_opens_the_shipped_packs_with_the_same_axioms(tmp_path):
    known = {scan(pack.read_text(encoding="utf-8"), str(pack)).iri: pack for pack in PACKS}
    results = resave(tmp_path, [(pack, "manchester", "functional") for pack in PACKS], known.items())
    for pack, (reply, text) in zip(PACKS, results, strict=True):
        ontology = load([pack], known=known)
        ours = ontology.documents[-1].axioms
        if not reply.isdigit():
            pytest.fail(f"OWLAPI cannot open {pack.name} (see docs/ontology-files.md): {reply}")
        assert meaning(parse(text, "saved", signature(ontology.axioms)).axioms) == meaning(ours), pack.name
        assert int(reply) == len({frozenset(meaning([axiom])) for axiom in ours if axiom.is_logical}), pack.name
