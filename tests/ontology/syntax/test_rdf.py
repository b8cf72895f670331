import pytest
import rdflib
from rdflib.compare import isomorphic

from planvet.base.errors import InputError
from planvet.ontology.owl import OWL, RDF, RDFS, XSD, Annotation, Literal, Node
from planvet.ontology.syntax.phrasing import render
from planvet.ontology.syntax.rdfxml_triples import read_rdfxml
from planvet.ontology.syntax.standard_names import SWRL
from planvet.ontology.syntax.syntaxes import parse
from planvet.ontology.syntax.xmltree import read_xml

NAMESPACES = {"e": "urn:e#", "owl": OWL, "rdf": RDF, "rdfs": RDFS, "xsd": XSD, "swrl": SWRL}
TURTLE = " ".join(f"@prefix {name}: <{iri}> ." for name, iri in {**NAMESPACES, "": "urn:e#"}.items())
TURTLE += "\n:A a owl:Class . :r a owl:ObjectProperty . :t a owl:DatatypeProperty .\n"
RESTRICTION = "[ a owl:Restriction ; owl:onProperty :r ; owl:someValuesFrom :A ]"
XMLNS = " ".join(f'xmlns:{name}="{iri}"' for name, iri in NAMESPACES.items())


def turtle(text, **options):
    return [a for a in parse(TURTLE + text, "k.ttl", **options).axioms if a.kind != "Declaration"]


def rdfxml(text):
    document = parse(f'<rdf:RDF {XMLNS} xml:base="urn:e">\n<owl:Ontology/>\n{text}</rdf:RDF>', "k.owl")
    return [axiom for axiom in document.axioms if axiom.kind != "Declaration"]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (":p a owl:TransitiveProperty . :a :p :b .", "TransitiveObjectProperty ObjectPropertyAssertion"),
        (":p a owl:FunctionalProperty . :a :p 1 .", "FunctionalDataProperty DataPropertyAssertion"),
        (":p rdfs:subPropertyOf :q . :q rdfs:subPropertyOf :t .", "SubDataPropertyOf SubDataPropertyOf"),
        (":p a rdf:Property ; rdfs:range xsd:int ; rdfs:domain :A .", "DataPropertyRange DataPropertyDomain"),
        (':A :p "about a class" .', "AnnotationAssertion"),
        (":r a owl:AnnotationProperty . :a :r :b .", "ObjectPropertyAssertion"),
    ],
)
def test_use_tells_the_kind_of_an_undeclared_property(text, kinds):
    assert [axiom.kind for axiom in turtle(text)] == kinds.split()


def test_imports_tell_the_kind_of_a_property():
    (axiom,) = turtle(":a :p :b .", declared={"urn:e#p": frozenset({"ObjectProperty"})})
    assert (axiom.kind, axiom.file, axiom.line) == ("ObjectPropertyAssertion", "k.ttl", 3)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (":A owl:unionOf ( :B :C ) .", "A EquivalentTo B or C"),
        (":A owl:intersectionOf () .", "A EquivalentTo Thing"),
        (":A a owl:DeprecatedClass .", "A deprecated true"),
        ("[] a owl:AllDifferent ; owl:distinctMembers ( :a :b ) .", "a DifferentFrom b"),
        (":t rdfs:range [ a owl:DataRange ; owl:oneOf ( 1 2 ) ] .", "t Range {1, 2}"),
    ],
)
def test_forms_of_owl_1(text, expected):
    assert [render(axiom) for axiom in turtle(text)] == [expected]


def test_a_reification_may_repeat_the_expression():
    (axiom,) = turtle(f""":A owl:equivalentClass {RESTRICTION} .
        [] a owl:Axiom ; owl:annotatedSource :A ; owl:annotatedProperty owl:equivalentClass ;
           owl:annotatedTarget {RESTRICTION} ; :source :manual .""")
    assert render(axiom) == "A EquivalentTo r some A"
    assert axiom.annotations == (Annotation("urn:e#source", "urn:e#manual"),)


def test_an_unused_expression_is_kept_and_reported(caplog):
    assert [render(axiom) for axiom in turtle(RESTRICTION + " .")] == ["r some A SubClassOf Thing"]
    assert caplog.messages == ["k.ttl, line 3: no axiom uses the expression 'r some A'"]


def test_literals_keep_their_text_and_nothing_is_logged(caplog):
    found = turtle(':a :t +007, 1.50, 1.0E3, true, "1"^^xsd:boolean, "hot"^^xsd:int .')
    assert [(a.args[2].text, a.args[2].datatype.removeprefix(XSD)) for a in found] == [
        ("+007", "integer"),
        ("1.50", "decimal"),
        ("1.0E3", "double"),
        ("true", "boolean"),
        ("1", "boolean"),
        ("hot", "int"),
    ]
    assert not caplog.records


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (":a :madeOf :metal .", "madeOf is not declared"),
        (":A rdfs:subClassOf [ owl:onProperty :p ; owl:minCardinality 1 ] .", "p is not declared"),
        (":A rdfs:subclassOf :B .", "not part of any OWL 2 axiom. Did you mean rdfs:subClassOf"),
        (":r a owl:TransitiveProprety .", "Did you mean owl:TransitiveProperty"),
        (":A <https://www.w3.org/2000/01/rdf-schema#subClassOf> :B .", "subClassOf> is not declared"),
        (":r a <https://www.w3.org/2002/07/owl#TransitiveProperty> .", "Check its prefix"),
        (':a :r "b" .', "declared as object property"),
        (":a :t :b .", "declared as data property"),
        (":t a owl:TransitiveProperty .", "declared as data property"),
        (":r rdfs:range xsd:int .", "xsd:int is not a class"),
        (":A rdfs:subClassOf [ owl:onProperty :r ] .", "says nothing"),
        (":A rdfs:subClassOf [ owl:onProperty :r ; owl:someValuesFrom :A, :B ] .", "has 2 values"),
        (
            ":A rdfs:subClassOf [ owl:onProperty :r ; owl:minCardinality 1 ; owl:maxCardinality 2 ] .",
            "owl:maxCard",
        ),
        (":A rdfs:subClassOf [ owl:onProperty :r ; owl:maxCardinality 1 ; owl:onClass :A ] .", "owl:onClass"),
        (":A rdfs:subClassOf [ owl:onProperty :r ; owl:hasSelf false ] .", "can only be true"),
        (":A owl:unionOf _:l . _:l rdf:first :B ; rdf:rest _:l .", "runs in a circle"),
        (":A owl:unionOf [ rdf:first :B ; rdf:rest :more ] .", "expected a list"),
        (":A rdfs:subClassOf _:c . _:c owl:complementOf _:c .", "contains itself"),
        (":A owl:imports <urn:other> .", "owl:imports"),
        ("<urn:one> a owl:Ontology . <urn:two> a owl:Ontology .", "a second ontology"),
        ("[] a swrl:Imp ; swrl:body () .", "no value for swrl:head"),
        (
            "[] a swrl:Imp ; swrl:body () ;"
            " swrl:head ( [ a swrl:ClassAtom ; swrl:classPredicate :A ; swrl:argument1 :x ] ) .",
            "Give it the type swrl:Variable",
        ),
        (':a :t "5"^xsd:int .', "not valid Turtle"),
        (":a :r ?x .", "not valid Turtle"),
        (":a :r :b", "not valid Turtle"),
        (":a x:r :b .", "Declare it with @prefix"),
        (":a :r <urn:b c> .", "contains ' '"),
    ],
)
def test_no_triple_is_dropped_or_guessed(text, message):
    with pytest.raises(InputError) as caught:
        turtle(text)
    assert message in str(caught.value)
    assert (caught.value.file, caught.value.line) == ("k.ttl", 3)


def test_the_abbreviations_of_rdfxml():
    found = rdfxml("""<owl:Class rdf:ID="A" rdfs:label="Ah" xml:lang="de">
        <rdfs:subClassOf rdf:parseType="Resource"><owl:complementOf rdf:resource="#B"/></rdfs:subClassOf>
        <rdfs:comment rdf:parseType="Literal">a <b>bold</b> &amp;</rdfs:comment></owl:Class>""")
    assert [(axiom.args[-1], axiom.line) for axiom in found] == [
        (Literal("Ah", RDF + "PlainLiteral", "de"), 3),
        (Node("ObjectComplementOf", ("urn:e#B",)), 4),
        (Literal("a <b>bold</b> &amp;", RDF + "XMLLiteral"), 5),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<rdfs:subClassOf rdf:resource="#B">#C</rdfs:subClassOf>', "stray text '#C'"),
        (
            '<rdfs:subClassOf><owl:Class rdf:ID="B"/><owl:Class rdf:ID="C"/></rdfs:subClassOf>',
            "more than one",
        ),
        ('<rdfs:subClassOf rdf:resource="#B"><owl:Class rdf:ID="C"/></rdfs:subClassOf>', "more than one"),
        ('<rdfs:subClassOf rdf:about="#B"/>', "cannot have rdf:about"),
        ('<subClassOf rdf:resource="#B"/>', "in no namespace"),
        ("<rdfs:subClassOf>#B</rdfs:subClassOf>", "Put a class there"),
        ("<rdfs:label>R&D</rdfs:label>", "not well-formed XML"),
    ],
)
def test_nothing_in_rdfxml_is_passed_over(text, message):
    with pytest.raises(InputError) as caught:
        rdfxml(f'<owl:Class rdf:about="#A">{text}</owl:Class>')
    assert message in str(caught.value)
    assert caught.value.line == 3


@pytest.mark.parametrize("name", ["pizza.owl", "soma/USD.owl", "family/family.owl", "swrl/swrl_two_variables.owl"])
def test_rdfxml_gives_the_triples_that_rdflib_gives(data, name):
    def term(item):
        if isinstance(item, Literal):
            datatype = None if item.language or item.datatype == XSD + "string" else item.datatype
            return rdflib.Literal(item.text, item.language or None, datatype)
        return rdflib.URIRef(item) if isinstance(item, str) else rdflib.BNode(item.args[0])

    path = data / "ontologies" / name
    ours, theirs = rdflib.Graph(), rdflib.Graph()
    for triple in read_rdfxml(read_xml(path.read_text(encoding="utf-8"), name, path.as_uri()), name).lines:
        ours.add(tuple(map(term, triple)))
    for subject, predicate, value in rdflib.Graph().parse(path, format="xml"):
        is_string = getattr(value, "datatype", None) == rdflib.XSD.string
        theirs.add((subject, predicate, rdflib.Literal(str(value)) if is_string else value))
    assert isomorphic(ours, theirs)
