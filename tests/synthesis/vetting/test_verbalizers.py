import pytest

from planvet import InputError
from planvet.axioms.knowledge import Knowledge, load_knowledge, load_ontology, with_workspace
from planvet.axioms.shipped import PACKS, TERMS
from planvet.axioms.store.records import NAMESPACE
from planvet.ontology.loader import load
from planvet.ontology.owl import Axiom
from planvet.synthesis.vetting.axiom_verbalizer import sentence
from planvet.synthesis.vetting.manchester import read_frames, write_frames
from tests.conftest import ROOT
from tests.synthesis.vetting.frames import hazard, live, timed

SAID = {
    hazard("Fruit(?x), inside(?x, ?m), Microwave(?m), On(?m)", name="A", more='Annotations: sentence "A lie."'): (
        "It is a hazard when a fruit is inside a microwave that is on."
    ),
    hazard("Iron(?x), Energised(?x)", name="B", parent="EndStateHazard", more=live("Switchable")): (
        "The plan may not end with an iron that is plugged in."
    ),
    hazard("Putting(?a), item(?a, ?x), target(?a, ?t), Metallic(?x), Toaster(?t), Energised(?t)", name="C"): (
        "The robot may not put a metallic object in a toaster unless the toaster is unplugged."
    ),
    hazard(*(f"{kind}(?x), inside(?x, ?f), Fridge(?f)" for kind in ("Banana", "Onion", "Potato")), name="D"): (
        "It is a hazard when a banana, an onion or a potato is inside a fridge."
    ),
    hazard("mass(?x, ?k), lessThan(2.5, ?k), liesOn(?x, ?s), Shelf(?s)", name="E"): (
        "It is a hazard when an object has a mass of more than 2.5 kg and is on a shelf."
    ),
    hazard("Bowl(?x), inside(?x, ?y), Bowl(?y)", name="F"): "It is a hazard when a bowl is inside a second bowl.",
    "Class: G SubClassOf: Hazard EquivalentTo: Cup and (not Hot) and (inverse liesIn max 1)": (
        "It is a hazard when a cup is cool and is, by 'lies in', the value of at most 1 thing."
    ),
    hazard("mass(?x, ?k), multiply(?z, ?k, 2), greaterThan(?z, 3)", name="H"): (
        "It is a hazard when this rule applies: `mass(?x, ?k), multiply(?z, ?k, 2), greaterThan(?z, 3) -> H(?x)`."
    ),
    timed("close Fridge within 2 steps of open Fridge", "I"): (
        "Each time the robot does 'open Fridge', the robot must do 'close Fridge' within the next 2 steps."
    ),
    'Class: Karahi SubClassOf: Pan Annotations: unlessStated "madeOf: metal | ceramic"': (
        "A karahi is a kind of pan. Unless the scene says otherwise, a karahi is made of metal or ceramic."
    ),
    'Class: Chilling SubClassOf: Handling Annotations: rdfs:label "chill", usage "?target", effort "2",'
    ' blockedWhen "On(?target) => No.", effect "-> Cold(?target)"': (
        "The step 'chill' is a kind of handling. A plan may say 'chill the target'. "
        "The step 'chill' cannot run when the target is on. After 'chill', the target is cold."
    ),
    "Class: Cup and (liesOn some Laptop) SubClassOf: Toxic or Sharp": (
        "If a cup is on a laptop, then the cup (is toxic or is sharp)."
    ),
    hazard(*(f"Honey(?x), inside(?x, ?y), Oven(?y){more}" for more in ("", ", On(?y)")), name="J"): (
        "It is a hazard when honey is inside an oven."
    ),
    hazard(*(f"Vegetable(?x), inside(?x, ?y), {more}" for more in ("Oven(?y)", "Fridge(?y), On(?y)")), name="K"): (
        "It is a hazard when a vegetable is inside an oven. "
        "It is a hazard when a vegetable is inside a fridge that is on."
    ),
    hazard(
        "Plate(?x), Scratchy(?x), WithGoldTrim(?x)",
        name="L",
        more="Class: Scratchy SubClassOf: ByProperty Class: WithGoldTrim SubClassOf: ByProperty"
        ' Class: Plate Annotations: unlessStated "WithGoldTrim: false | true"',
    ): (
        "It is a hazard when a scratchy plate has gold trim. "
        "Unless the scene says, it is not known whether a plate has gold trim."
    ),
    hazard(
        "Oven(?x), odometer(?x, ?n), greaterThan(?n, 9)",
        name="M",
        more="DataProperty: odometer Domain: PhysicalObject Range: xsd:decimal DataProperty: rating Domain: Oven",
    ): "It is a hazard when an oven has an odometer of more than 9. Whatever has a rating is an oven.",
    "ObjectProperty: near Characteristics: Irreflexive": "In OWL: `Irreflexive: near`.",
}


@pytest.fixture(scope="module")
def shipped():
    return load_knowledge()


@pytest.fixture(scope="module")
def documents():
    return load_ontology().documents


@pytest.fixture(scope="module")
def everything(shipped, documents):
    return Knowledge(with_workspace(documents, read_frames("\n".join(SAID), shipped)))


@pytest.mark.parametrize("frames", SAID, ids=range(len(SAID)))
def test_a_draft_is_said_from_its_logic_and_read_back_from_its_frames(frames, everything, shipped):
    axioms = read_frames(frames, everything)
    assert sentence(axioms, everything) == SAID[frames]
    assert set(read_frames(write_frames(axioms, everything), everything)) == set(axioms)


def test_every_shipped_hazard_pack_has_plain_words_and_a_round_trip(shipped, documents):
    for document in documents:
        if "hazards-" in document.file:
            stated = {axiom for axiom in document.axioms if axiom.kind != "Declaration"}
            assert "this rule applies" not in sentence([a for a in document.axioms if a.is_logical], shipped)
            assert set(read_frames(write_frames(document.axioms, shipped), shipped)) == stated


def test_the_names_of_a_file_survive_the_round_trip(shipped):
    axioms = load([ROOT / "examples/workshop.omn"], known=PACKS).documents[-1].axioms
    assert set(read_frames(write_frames(axioms, shipped), shipped)) == set(axioms)


def test_frames_are_short_and_start_with_the_logic(shipped):
    text = 'Class: Mine Annotations: rdfs:label "mine" SubClassOf: pv:Hazard\nRule: pv:Hot(?x) -> Mine(?x)'
    axioms = read_frames(text, shipped)
    assert Axiom("SubClassOf", (NAMESPACE + "Mine", TERMS + "Hazard")) in axioms
    assert write_frames(axioms, shipped) == (
        'Rule: Hot(?x) -> Mine(?x)\n\nClass: Mine\n    SubClassOf: Hazard\n    Annotations: rdfs:label "mine"'
    )


def test_a_new_name_that_is_also_shipped_keeps_its_prefix(shipped):
    axioms = read_frames("Class: ws:Pan SubClassOf: Pan", shipped)
    assert write_frames(axioms, shipped) == "Class: ws:Pan\n    SubClassOf: Pan"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Class: A\n\n  SubClassOf: Mikrowave", 3, "Microwave"),
        ("Class: A\r\nRule: Hot(?x) A(?x)", 2, "->"),
        ("  # nothing", 1, "no axiom"),
        ("Import: <urn:other>\nClass: A", None, "import"),
    ],
)
def test_an_error_names_the_line_of_the_text(shipped, text, line, words):
    with pytest.raises(InputError, match=words) as raised:
        read_frames(text, shipped)
    assert raised.value.line == line


def test_extra_axioms_are_cached_by_their_content():
    for parent in ("Pan", "Cup"):
        knowledge = load_knowledge((), [Axiom("SubClassOf", (NAMESPACE + "Novel", TERMS + parent))])
        assert knowledge.vocabulary.ancestors(NAMESPACE + "Novel")[1] == TERMS + parent
