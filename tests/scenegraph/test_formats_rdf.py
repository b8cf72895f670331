from decimal import Decimal

import pytest
import rdflib

from planvet.base.errors import InputError
from planvet.scenegraph.formats import load_scene, parse_scene
from planvet.scenegraph.scene import Unknown, Unseen

PREFIXES = (
    "@prefix : <https://example.org/k#> . @prefix owl: <http://www.w3.org/2002/07/owl#> . "
    "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . "
    "@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n"
)
KITCHEN = """
<https://example.org/k> a owl:Ontology ; owl:imports <https://planvet.example/packs/core> .
:Fork a owl:Class ; rdfs:label "fork" .
:metal a owl:NamedIndividual .
:kitchen a :Scene ; :people :unknown .
:f a owl:NamedIndividual, :Hot, :Fork, [ a owl:Class ; owl:complementOf :Wet ] ;
    rdfs:label "my fork" ; :liesIn :oven ; :madeOf :metal ; :mass 0.05 .
:oven a :Microwave ; :isOpen false ; :material :unknown ; :position "1 2 3.5" .
:Mug_2 :heldBy :robot .
"""


@pytest.mark.parametrize("syntax", [None, "nt", "xml"])
def test_each_syntax_gives_the_same_scene(tmp_path, syntax):
    text = PREFIXES + KITCHEN
    path = tmp_path / "scene"
    path.write_text(rdflib.Graph().parse(data=text).serialize(format=syntax) if syntax else text)
    scene = load_scene(path)
    fork = {("Hot", True), ("Wet", False), ("liesIn", "oven"), ("madeOf", "metal"), ("mass", Decimal("0.05"))}
    fork.add(("name", "my fork"))
    assert (scene.id, scene.unseen) == ("kitchen", (Unseen("Being"),))
    assert {thing.id: (thing.type, set(thing.statements), thing.position) for thing in scene.objects} == {
        "f": ("Fork", fork, None),
        "oven": ("Microwave", {("Open", False), ("madeOf", Unknown())}, (1.0, 2.0, 3.5)),
        "Mug_2": ("Mug", {("heldBy", "robot")}, None),
    }


@pytest.mark.parametrize(
    ("triples", "words"),
    [
        (":f :liesIn :oven .", "not an object"),
        (":Mug rdfs:subClassOf :Metal .", "ontology file"),
        (":a owl:sameAs :Mug_1 .", "sameAs"),
        ("[] a :Child .", "no name"),
        (":f :liesIn [] .", "blank node"),
        ("<https://example.org/other#Mug_1> a :Cup .", "both have the id"),
        (':f :isOpen "ajar"^^xsd:boolean .', "xsd:boolean"),
        (':f :mass "NaN"^^xsd:double .', "finite"),
        (":f a :Fork :g .", "Turtle"),
    ],
)
def test_refusals(triples, words):
    with pytest.raises(InputError, match=words) as caught:
        parse_scene(f"{PREFIXES}:Mug_1 a :Mug .\n{triples}\n", "scene.ttl")
    assert (caught.value.file, caught.value.line) == ("scene.ttl", 3)


def test_entities_open_no_file_and_are_bounded(tmp_path):
    (tmp_path / "other").write_text("text")
    growing = '<!ENTITY e0 "x">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for entities, words in ((f'<!ENTITY e9 SYSTEM "{tmp_path / "other"}">', "external"), (growing, "limit")):
        with pytest.raises(InputError, match=words):
            parse_scene(f"<!DOCTYPE r [{entities}]><r>&e9;</r>", "scene.rdf")
