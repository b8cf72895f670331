import pytest

from planvet import InputError, Verifier
from planvet.axioms.shipped import TERMS
from planvet.ontology.owl import local_name
from planvet.perception.entity_linking import EntityLinker
from planvet.scenegraph.observability import Observability


@pytest.fixture(scope="module")
def linker(verifier):
    return EntityLinker(Observability(verifier.checker.knowledge))


@pytest.mark.parametrize(
    ("name", "first", "exact"),
    [
        ("Microwave oven", "Microwave", True),
        ("refrigerator", "Fridge", True),
        ("knives", "Knife", True),
        ("a small blue plastic bottle", "Bottle", True),
        ("wooden spoon", "WoodenSpoon", True),
        ("hand", "Person", True),
        ("gripper", "robot", True),
        ("bathroom sink", "Sink", False),
        ("coffee pot", "Pot", False),
        ("hair drier", "HairDryer", False),
        ("kitchen cupboard", "Cabinet", False),
    ],
)
def test_a_name_finds_its_class(linker, name, first, exact):
    meaning = linker.meaning(name)
    assert (local_name(meaning.classes[0]), meaning.exact) == (first, exact)


@pytest.mark.parametrize("name", ["giraffe", "parking meter", "stop sign", "fire hydrant", "hazard"])
def test_a_name_that_fits_nothing_stays_unknown(linker, name):
    assert linker.meaning(name)[:2] == (name, ())


@pytest.mark.parametrize("name", ["wall", "the floor", "kitchen", "...", "0001", ""])
def test_a_backdrop_or_no_name_is_left_out(linker, name):
    assert linker.meaning(name) is None


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("person", {"Adult", "Infant"}),
        ("dish soap", {"BleachBottle", "Bottle"}),
        ("oven", {"Oven", "GasStove"}),
        ("dish", {"Bowl"}),
    ],
)
def test_a_name_is_not_taken_at_its_word(linker, name, kinds):
    assert kinds <= set(map(local_name, linker.observability.possible(linker.meaning(name).classes)))


def test_the_most_specific_note_says_what_a_photo_can_settle(linker):
    def visible(*kinds):
        traits = linker.observability.traits(TERMS + kind for kind in kinds)
        return next(trait.visible for trait in traits if trait.name == TERMS + "On")

    assert [visible(kind) for kind in ("Fan", "Stove", "Candle")] == [(), ("yes",), ("yes", "no")]
    assert visible("Candle", "Stove") == ("yes",)


def test_a_users_state_is_open_until_a_note_says_who_has_it(pack):
    frames = "Class: :Radioactive\n SubClassOf: pv:InState\nClass: :Charged\n SubClassOf: pv:InState\n"
    frames += 'Class: pv:Battery\n Annotations: pv:looksFor "Charged"\n'
    observability = Observability(Verifier(pack(frames)).checker.knowledge)
    own = [
        {t.name[9:]: t.visible for t in observability.traits([TERMS + k]) if "mine" in t.name}
        for k in ("Fork", "Battery")
    ]
    assert own == [{"Radioactive": ()}, {"Radioactive": (), "Charged": ("yes", "no")}]


def test_a_faulty_note_names_its_file(pack):
    with pytest.raises(InputError, match=r"mine.omn.*Opne.*Open"):
        Observability(Verifier(pack('Class: pv:Battery\n Annotations: pv:looksFor "Opne"\n')).checker.knowledge)
