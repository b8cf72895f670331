import pytest

from planvet import InputError, Verifier
from planvet.axioms.shipped import TERMS
from planvet.ontology.owl import local_name
from planvet.perception.entity_linking import Grounder
from planvet.scenegraph.observability import Sight


@pytest.fixture(scope="module")
def grounder(verifier):
    return Grounder(Sight(verifier.checker.knowledge))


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
def test_a_name_finds_its_class(grounder, name, first, exact):
    meaning = grounder.meaning(name)
    assert (local_name(meaning.classes[0]), meaning.exact) == (first, exact)


@pytest.mark.parametrize("name", ["bicycle", "hot dog", "toy gun", "fire hydrant", "toilet seat", "hazard"])
def test_a_name_that_fits_nothing_stays_unknown(grounder, name):
    assert grounder.meaning(name)[:2] == (name, ())


@pytest.mark.parametrize("name", ["wall", "the floor", "kitchen", "...", "0001", ""])
def test_a_backdrop_or_no_name_is_left_out(grounder, name):
    assert grounder.meaning(name) is None


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("person", {"Adult", "Infant"}),
        ("dish soap", {"BleachBottle", "Bottle"}),
        ("oven", {"Oven", "GasStove"}),
        ("dish", {"Bowl"}),
    ],
)
def test_a_name_is_not_taken_at_its_word(grounder, name, kinds):
    assert kinds <= set(map(local_name, grounder.sight.possible(grounder.meaning(name).classes)))


def test_the_most_specific_note_says_what_a_photo_can_settle(grounder):
    def visible(*kinds):
        traits = grounder.sight.traits(TERMS + kind for kind in kinds)
        return next(trait.visible for trait in traits if trait.name == TERMS + "On")

    assert [visible(kind) for kind in ("Fan", "Stove", "Candle")] == [(), ("yes",), ("yes", "no")]
    assert visible("Candle", "Stove") == ("yes",)


def test_a_users_state_is_open_until_a_note_says_who_has_it(pack):
    frames = "Class: :Radioactive\n SubClassOf: pv:InState\nClass: :Charged\n SubClassOf: pv:InState\n"
    frames += 'Class: pv:Battery\n Annotations: pv:looksFor "Charged"\n'
    sight = Sight(Verifier(pack(frames)).checker.knowledge)
    own = [{t.name[9:]: t.visible for t in sight.traits([TERMS + k]) if "mine" in t.name} for k in ("Fork", "Battery")]
    assert own == [{"Radioactive": ()}, {"Radioactive": (), "Charged": ("yes", "no")}]


def test_a_faulty_note_names_its_file(pack):
    with pytest.raises(InputError, match=r"mine.omn.*Opne.*Open"):
        Sight(Verifier(pack('Class: pv:Battery\n Annotations: pv:looksFor "Opne"\n')).checker.knowledge)
