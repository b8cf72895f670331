"""What editors and publishers leave in ontology files, in each syntax that can hold it."""

from dataclasses import replace

import pytest

from planvet.axioms.knowledge import load_knowledge
from planvet.base.errors import InputError
from planvet.ontology.disabled_rules import rule_line, switched_off
from planvet.ontology.owl import RULE_ENABLED, Axiom, Node
from planvet.ontology.profile import NOTE, violations
from planvet.ontology.syntax import write
from planvet.ontology.syntax.phrasing import render
from planvet.ontology.syntax.syntaxes import SYNTAXES, parse
from tests.ontology.examples import NS

PREFIXES = {
    "": NS,
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "dct": "http://purl.org/dc/terms/",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "schema": "https://schema.org/",
    "swrl": "http://www.w3.org/2003/11/swrl#",
    "swrla": RULE_ENABLED.removesuffix("isRuleEnabled"),
    "sqwrl": "http://sqwrl.stanford.edu/ontologies/built-ins/3.4/sqwrl.owl#",
}
OTHER_THAN_MANCHESTER = [syntax for syntax in SYNTAXES if syntax != "manchester"]


def turtle(text):
    start = " ".join(f"@prefix {name}: <{iri}> ." for name, iri in PREFIXES.items())
    names = ":o a owl:Ontology . :Vice a owl:Class . :mass a owl:DatatypeProperty . :v a owl:NamedIndividual ."
    return f"{start} {names}\n{text}"


def manchester(text):
    start = " ".join(f"Prefix: {name}: <{iri}>" for name, iri in PREFIXES.items())
    return f"{start} Ontology: <urn:o>\n{text}\nClass: Vice Class: Tool ObjectProperty: on ObjectProperty: at"


def functional(text):
    start = " ".join(f"Prefix({name}:=<{iri}>)" for name, iri in PREFIXES.items())
    return f"{start} Ontology(<urn:o>\n{text})"


def in_syntax(text, syntax):
    return parse(write(parse(functional(text), "o.ofn"), syntax), "tools.owl")


@pytest.mark.parametrize(
    "text",
    [
        turtle(':o dct:creator [ a foaf:Group ; foaf:name "A" ; foaf:member [ :badge 7 ] ] .'),
        turtle(':o :writtenBy <urn:ann> . <urn:ann> a foaf:Person ; :worksAt [ :town "Leeds" ] .'),
        turtle(':o dct:creator [ a rdf:Seq ; rdf:_1 "A" ; rdf:_2 "B" ] .'),
        turtle(':o rdfs:title "Tools" ; owl:author "A" ; rdf:value 1 .'),
        turtle(':Vice rdfs:description "It grips." ; :seenIn [ :page 3 ] .'),
        turtle('rdfs:title a owl:AnnotationProperty . :v rdfs:title "The big one" .'),
        turtle(':v dct:description "Blue" ; dct:source [ :page 3 ] ; foaf:depiction <urn:photo> .'),
        manchester('Annotations: dct:title "Tools", rdfs:title "Tools", lable "x", dct:date "2020"^^dct:W3CDTF'),
        manchester('Class: Vice Annotations: remark "Old", dct:source <urn:book> SubClassOf: Annotations: by "A" Tool'),
        functional('Annotation(rdfs:title "Tools") AnnotationAssertion(foaf:name _:a "A")'),
    ],
)
def test_annotations_need_no_declaration(text):
    document = parse(text, "o.owl")
    assert {violation.kind for violation in violations(document.axioms)} <= {NOTE}
    assert not any(axiom.kind.endswith("PropertyAssertion") for axiom in document.axioms)
    for syntax in OTHER_THAN_MANCHESTER:
        again = parse(write(document, syntax), "o.owl")
        assert len(again.annotations) == len(document.annotations)


@pytest.mark.parametrize(("subject", "harmless"), [("_:author", True), (":v", False)])
def test_a_data_property_may_annotate_only_where_no_fact_is_lost(subject, harmless):
    text = functional(f'Declaration(DataProperty(:by)) AnnotationAssertion(:by {subject} "A")')
    [both] = [violation for violation in violations(parse(text, "o.ofn").axioms) if "used both" in violation.problem]
    assert both.harmless == harmless


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (turtle(":o owl:import <urn:other> ."), "not part of any OWL 2 axiom"),
        (turtle("rdfs:subclassOf a owl:AnnotationProperty . :Vice rdfs:subclassOf :Tool ."), "rdfs:subClassOf"),
        (turtle(":Tool a owl:Class . :Vice owl:equivalentTo :Tool ."), "not part of any OWL 2 axiom"),
        (turtle(":Vice owl:equivalentTo <https://planvet.example/terms#Knife> ."), "not part of any OWL 2 axiom"),
        (turtle(':Vice rdfs:lable "vise" .'), "Did you mean rdfs:label"),
        (turtle(":v rdf:value 5 ."), "not part of any OWL 2 axiom"),
        (turtle(":v :mas 5 ."), "mas is not declared"),
        (turtle(":v schema:mass 5 ."), "mass is not declared"),
        (turtle(":o rdfs:seeAlso :w . :w a :Vice ; :mas 5 ."), "mas is not declared"),
        (turtle(":part a owl:ObjectProperty . :v :part [ :mas 5 ] ."), "mas is not declared"),
        (manchester('Class: Vice Annotations: label "vise"'), "Did you mean rdfs:label"),
    ],
)
def test_what_may_be_a_slip_is_still_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse(text, "o.owl")


@pytest.mark.parametrize(
    "text",
    [
        turtle(':Vice :temporalRule "never pick Vice" .'),
        turtle(':Vice :temporalRules "never pick Vice" .'),
        turtle(':Vice :temporal_rule "never pick Vice" .'),
        manchester('Class: Vice Annotations: temporalRule "never pick Vice"'),
        functional('AnnotationAssertion(:temporalRule :Vice "never pick Vice")'),
    ],
)
def test_one_of_planvets_annotations_under_the_wrong_prefix_is_refused(text, tmp_path):
    (tmp_path / "o.owl").write_text(text)
    with pytest.raises(InputError, match="is not planvet's temporalRule"):
        load_knowledge([tmp_path / "o.owl"])


@pytest.mark.parametrize("annotation", ["<https://planvet.example/terms#temporalRule>", ":temporalRule"])
def test_a_rule_in_the_header_is_refused(annotation, tmp_path):
    (tmp_path / "o.owl").write_text(turtle(f':o {annotation} "never pick Vice" .'))
    with pytest.raises(InputError, match="temporalRule in the ontology's header would never apply"):
        load_knowledge([tmp_path / "o.owl"])


def test_a_word_that_only_looks_like_a_rule_is_an_annotation(tmp_path):
    text = ':o :effective "2025" . :Vice :defect "none" ; rdfs:source <http://e.example/x> .'
    (tmp_path / "o.owl").write_text(turtle(text))
    assert load_knowledge([tmp_path / "o.owl"]).vocabulary.find("Class", "Vice")


def rule(notes, head="ClassAtom(:Tool Variable(:x))"):
    return f"DLSafeRule({notes} Body(ClassAtom(:Vice Variable(:x))) Head({head}))"


OFF = 'Annotation(swrla:isRuleEnabled "false"^^xsd:boolean) Annotation(rdfs:label "S1")'
SELECT = "BuiltInAtom(sqwrl:select Variable(:x))"


@pytest.mark.parametrize(
    "document",
    [
        *(in_syntax(rule(OFF), syntax) for syntax in OTHER_THAN_MANCHESTER),
        parse(
            manchester('Rule: Annotations: swrla:isRuleEnabled false, rdfs:label "S1" Vice(?x) -> Tool(?x)'),
            "tools.owl",
        ),
        parse(
            turtle(""":x a swrl:Variable . swrla:isRuleEnabled a owl:DatatypeProperty .
            :r a swrl:Imp, owl:NamedIndividual ; swrla:isRuleEnabled false ; rdfs:label "S1" ;
            swrl:body ( [ a swrl:ClassAtom ; swrl:classPredicate :Vice ; swrl:argument1 :x ] ) ;
            swrl:head ( [ a swrl:ClassAtom ; swrl:classPredicate :Tool ; swrl:argument1 :x ] ) ."""),
            "tools.owl",
        ),
    ],
    ids=lambda document: document.syntax,
)
def test_a_rule_that_is_switched_off_is_not_logical(document):
    assert not any(axiom.is_logical for axiom in document.axioms)
    assert list(map(rule_line, switched_off(document.axioms))) == ["S1: Vice(?x) -> Tool(?x) (tools.owl)"]
    with pytest.raises(InputError, match="Manchester syntax cannot hold"):
        write(replace(document, axioms=tuple(switched_off(document.axioms))), "manchester")


def test_a_rule_that_is_also_stated_as_on_is_on():
    assert switched_off(parse(functional(rule(OFF) + rule("")), "o.ofn").axioms) == []


@pytest.mark.parametrize(
    "notes", ['Annotation(swrla:isRuleEnabled "no")', f'{OFF} Annotation(swrla:isRuleEnabled "1")']
)
def test_a_switch_that_is_neither_on_nor_off_is_refused(notes):
    first, *_ = violations(parse(functional(rule(notes)), "o.ofn").axioms)
    assert ("isRuleEnabled" in first.problem, first.harmless) == (True, False)


@pytest.mark.parametrize(
    "document",
    [
        *(in_syntax(rule("", SELECT), syntax) for syntax in OTHER_THAN_MANCHESTER),
        parse(manchester("Rule: Vice(?x) -> sqwrl:select(?x)"), "o.omn"),
        parse(manchester("Rule: Vice(?x), sqwrl:makeSet(?s, ?x), sqwrl:size(?n, ?s) -> Tool(?x)"), "o.omn"),
    ],
    ids=lambda document: document.syntax,
)
def test_a_query_is_called_one(document):
    [harmful] = [violation for violation in violations(document.axioms) if not violation.harmless]
    assert "is a SQWRL query" in harmful.problem


def test_a_query_that_is_switched_off_is_no_fault():
    assert violations(parse(functional(rule(OFF, SELECT)), "o.ofn").axioms) == []


def test_a_misspelt_built_in_is_named():
    text = rule("").replace("Body(", 'Body(BuiltInAtom(<http://www.w3.org/2003/11/swrlb#lessThen> "1" "2") ')
    first, *_ = violations(parse(functional(text), "o.ofn").axioms)
    assert (first.problem, "lessThan" in first.fix) == ("SWRL has no built-in lessThen", True)


RDF_XML = f'<rdf:RDF xmlns:rdf="{PREFIXES["rdf"]}" xmlns:owl="{PREFIXES["owl"]}">'


@pytest.mark.parametrize(
    "text",
    [
        turtle(":at owl:propertyChainAxiom ( :on ) ."),
        manchester("ObjectProperty: at SubPropertyChain: on"),
        functional("SubObjectPropertyOf(ObjectPropertyChain(:on) :at)"),
        f'{RDF_XML}<owl:ObjectProperty rdf:about="urn:at"><owl:propertyChainAxiom rdf:parseType="Collection">'
        '<rdf:Description rdf:about="urn:on"/></owl:propertyChainAxiom></owl:ObjectProperty></rdf:RDF>',
        f'<Ontology xmlns="{PREFIXES["owl"]}"><SubObjectPropertyOf><ObjectPropertyChain><ObjectProperty IRI="urn:on"/>'
        '</ObjectPropertyChain><ObjectProperty IRI="urn:at"/></SubObjectPropertyOf></Ontology>',
    ],
)
def test_a_chain_of_one_link_is_called_that(text):
    with pytest.raises(InputError, match=r"has only one link.*make it a subproperty"):
        parse(text, "o.owl")


def test_a_group_of_one_is_called_that():
    with pytest.raises(InputError, match=r"DisjointClasses has only one member. Give it two or more"):
        parse(turtle("[] a owl:AllDisjointClasses ; owl:members ( :Vice ) ."), "o.ttl")


def test_names_that_differ_only_in_their_namespace_are_written_in_full():
    both = Node("ObjectIntersectionOf", ("urn:b#Vice", "urn:b#Tool"))
    assert render(Axiom("SubClassOf", ("urn:a#Vice", both))) == "<urn:a#Vice> SubClassOf <urn:b#Vice> and Tool"
    first, *_ = violations(parse(functional(rule("", "ClassAtom(:Tool Variable(<urn:b#x>))")), "o.ofn").axioms)
    assert first.problem == "nothing in the rule's body gives ?<urn:b#x> a value"
