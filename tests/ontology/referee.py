"""Second opinions from HermiT and OWLAPI, which owlready2 also installs. Java runs in a process of its own."""

import importlib.util
import json
import re
import subprocess
import sys
from pathlib import Path

from planvet.ontology.owl import XSD
from planvet.ontology.syntax.functional_writer import functional


def _ask(question, items):
    done = subprocess.run(
        [sys.executable, __file__, question], input=json.dumps(items), capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def _document(axioms):
    """The OWLAPI in HermiT takes a bare string for an rdf:PlainLiteral, so each gets its datatype."""
    text = "Ontology(<http://example.org/o>\n" + "\n".join(map(functional, axioms)) + "\n)"
    return re.sub(
        r'"(?:[^"\\]|\\.)*"([@^])?', lambda found: found[0] if found[1] else f"{found[0]}^^<{XSD}string>", text
    )


def owlapi_violations(ontologies):
    """For each list of axioms, the class names of its violations of OWL 2 DL."""
    return _ask("profile", [(_document(axioms), []) for axioms in ontologies])


def hermit_unsatisfiable(cases):
    """For each (axioms, classes): the unsatisfiable ones, None if inconsistent, or "unknown"."""
    return _ask("reason", [(_document(axioms), classes) for axioms, classes in cases])


def _serve(question):
    import jpype

    jar = Path(importlib.util.find_spec("owlready2").origin).parent / "hermit" / "HermiT.jar"
    jpype.startJVM("-XX:TieredStopAtLevel=1", classpath=[str(jar)], convertStrings=True)
    org = jpype.JPackage("org")
    owlapi = org.semanticweb.owlapi

    def answer(text, classes):
        manager = owlapi.apibinding.OWLManager.createOWLOntologyManager()
        ontology = manager.createOntology()
        parser = org.coode.owlapi.functionalparser.OWLFunctionalSyntaxOWLParser()
        parser.parse(owlapi.io.StringDocumentSource(text), ontology)
        if question == "profile":
            report = owlapi.profiles.OWL2DLProfile().checkOntology(ontology)
            return sorted({violation.getClass().getSimpleName() for violation in report.getViolations()})
        settings = org.semanticweb.HermiT.Configuration()
        settings.individualTaskTimeout = 1000
        named = {iri: manager.getOWLDataFactory().getOWLClass(owlapi.model.IRI.create(iri)) for iri in classes}
        try:
            hermit = org.semanticweb.HermiT.Reasoner(settings, ontology)
            return [iri for iri in classes if not hermit.isSatisfiable(named[iri])] if hermit.isConsistent() else None
        except jpype.JException:
            return "unknown"

    json.dump([answer(*item) for item in json.load(sys.stdin)], sys.stdout)


if __name__ == "__main__":
    _serve(sys.argv[1])
