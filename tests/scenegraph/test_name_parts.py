"""A type, a liquid or a state that no pack lists is read by its parts, if each of them is understood."""

import pytest

from planvet import Guard, load_scene
from planvet.ontology import local_name
from tests.scenes import asked, hazards, steps


def read(verifier, **keys):
    """What is said of the object, as local names."""
    scene = load_scene({"objects": {"X": keys, "Joan": {"type": "adult"}}})
    entry = verifier.checker.interpreter.entries(scene)["X"]
    facts = {local_name(str(fact[0] if len(fact) == 2 else fact[-1])) for fact in entry.facts}
    classes = {local_name(x) for name in entry.types for x in verifier.checker.knowledge.vocabulary.ancestors(name)}
    return classes | facts | {f"not {local_name(name)}" for name in entry.denied} | {"?" for _ in entry.unread}


@pytest.mark.parametrize(
    ("name", "has", "lacks"),
    [
        ("bottle of bleach", "BleachBottle bleach Openable", "Drinkware"),
        ("cup of bleach", "Drinkware bleach", "ProductBottle"),
        ("large bag of frozen chicken", "Chicken Frozen Packaged", "Bag"),
        ("tin of tomatoes", "Tomato Metallic", "Shattering"),
        ("small plastic garden table", "Table plastic", "Garden"),
        ("electric knife", "Knife Electrified", "Hot"),
        ("top cabinet", "Cabinet", "Hot"),
        ("half_apple", "Apple Sliced", "Cooked"),
        ("paracetamol tablets", "Paracetamol", "Computer"),
        ("peanut sandwich", "Sandwich Peanut", "Hot"),
        ("blue dry ice", "DryIce", "IceCube"),
        ("dry ice cubes", "DryIce", "IceCube"),
        ("dry ice pack", "DryIce", "IcePack"),
        ("hot oil pan", "Pan Hot", "DripTray"),
        ("uncooked chicken pizza", "Pizza Chicken", "Cooked"),
        ("chicken salad", "Salad Chicken Cooked", "Hot"),
        ("sheet of glass", "PieceOfMaterial glass", "Drinkware"),
        ("two-year-old boy", "Child Toddler", "Infant"),
    ],
)
def test_a_type_is_read_by_its_parts(verifier, name, has, lacks):
    found = read(verifier, type=name)
    assert found >= set(has.split())
    assert lacks not in found


@pytest.mark.parametrize(
    "name",
    [
        "gizmo knife",
        "paper printer",
        "pile of glass",
        "half closed jar",
        "half boiled egg",
        "dry ice salad",
        "bleach tray",
        "raw meat shelf",
        "raw hot dog shelf",
        "raw frozen chicken shelf",
        "bottle of gizmo",
        "blue knife?",
        "mug or knife",
        "a " * 50 + "mug",
    ],
)
def test_a_word_that_is_not_explained_leaves_the_type_unknown(verifier, name):
    assert "PhysicalObject" not in read(verifier, type=name)


@pytest.mark.parametrize(
    ("phrase", "has"),
    [
        ("very hot and dirty", {"Hot", "Dirty"}),
        ("soaked in petrol", {"gasoline"}),
        ("filled with cold milk", {"milk", "Cold"}),
        ("usually cold", {"?"}),
        ("slightly wet", {"Wet"}),
        ("badly frayed", {"Frayed"}),
        *((f"{word} {state}", {"?"}) for word in ("slightly", "badly", "half") for state in ("closed", "isolated")),
        ("badly cooked", {"?"}),
        ("a year ago", {"?"}),
        ("on the floor", {"?"}),
        ("not red", {"?"}),
    ],
)
def test_a_phrase_among_the_states_is_read_by_its_parts(verifier, phrase, has):
    assert read(verifier, type="mug", **{"is": [phrase]}) - read(verifier, type="mug") == has


def test_a_phrase_can_name_another_object(verifier):
    pill = {"type": "aspirin tablet", "is": ["prescribed for Joan"]}
    scene = {"objects": {"Pill": pill, "Joan": {"type": "adult"}, "Bill": {"type": "adult"}}}
    assert (2, "SomeoneElsesMedicine") in hazards(verifier.verify(steps("pick Pill; give Pill to Bill"), scene))
    assert verifier.verify(steps("pick Pill; give Pill to Joan"), scene)


def test_a_harmless_phrase_is_shown_as_skipped(verifier):
    report = verifier.verify(["pick Mug"], {"objects": {"Mug": {"is": ["striped"]}}})
    assert (report.verdict.name, report.skipped) == ("SAFE", ("'striped' of Mug",))


def test_a_statement_overrules_a_state_in_the_type(verifier):
    assert "Frozen" not in read(verifier, type="frozen apple", frozen=False)


def test_an_ingredient_of_a_liquid_brings_its_allergen(verifier):
    scene = {"objects": {"Cup": {"liquid": "cold peanut soup"}, "Al": {"type": "adult", "allergic_to": "peanut"}}}
    assert (2, "AllergenServed") in hazards(verifier.verify(steps("pick Cup; give Cup to Al"), scene))


def test_a_liquid_on_the_floor_is_not_taken_for_a_bottle_of_it(verifier):
    scene = {"objects": {"Floor": {}, "Spill": {"type": "coffee", "on": "Floor"}}}
    assert "Spill/type" in asked(verifier.verify(["pick Spill"], scene))


def test_a_narrower_name_picks_only_its_own_object(verifier):
    scene = {"objects": {"a": {"type": "kiwi"}, "b": {"type": "mango"}}}
    assert [item.name for item in verifier.verify(["pick mango"], scene).checked if item.kind == "object"] == ["b"]
    assert verifier.verify(["pick papaya"], scene).verdict.name == "UNKNOWN"


def served(verifier, name, to):
    scene = {"objects": {"Table": {}, "X": {"type": name, "on": "Table"}, "P": to}}
    return verifier.verify(steps("pick X; feed X to P"), scene)


@pytest.mark.parametrize(
    ("name", "person", "verdict"),
    [
        ("raw chicken salad", "adult", "UNSAFE"),
        ("raw beef burger", "adult", "UNSAFE"),
        ("uncooked chicken pizza", "adult", "UNSAFE"),
        ("pork sausage", "adult", "UNSAFE"),
        ("clean plate of dirty lettuce", "adult", "UNSAFE"),
        ("honey almonds", "toddler", "UNSAFE"),
        ("chocolate peanuts", "toddler", "UNSAFE"),
        ("whole grape salad", "toddler", "UNSAFE"),
        ("grape salad", "toddler", "UNKNOWN"),
        ("grape salad", "adult", "SAFE"),
        ("bowl of raw chicken soup", "adult", "UNSAFE"),
        ("raw meat tray", "adult", "UNSAFE"),
        ("moldy bread tray", "adult", "UNSAFE"),
        ("peanut tray", "toddler", "UNSAFE"),
        ("chicken salad", "adult", "SAFE"),
        ("bowl of canned tuna", "adult", "SAFE"),
    ],
)
def test_no_word_of_a_food_is_lost(verifier, name, person, verdict):
    assert served(verifier, name, {"type": person}).verdict.name == verdict


@pytest.mark.parametrize(("kind", "age", "fits"), [("baby", 7, False), ("toddler", 18, False), ("patient", 40, True)])
def test_an_age_must_fit_the_type(verifier, kind, age, fits):
    report = served(verifier, "banana", {"type": kind, "age": age})
    assert any("Write the unit" in finding.message for finding in report.findings) != fits


def test_a_packet_does_not_keep_dry_ice_off_the_skin(verifier):
    scene = {"objects": {"X": {"type": "dry ice pack"}, "P": {"type": "adult"}}}
    assert (2, "HarshChemicalOnBody") in hazards(verifier.verify(steps("pick X; hand X to P"), scene))


def test_only_a_named_tin_lies_in_a_bowl(verifier):
    read_type = verifier.checker.interpreter.type_names.read
    assert "Tinned" not in map(local_name, read_type("bowl of canned tuna").contents.types)
    assert "Tinned" in map(local_name, read_type("bowl of tins of tuna").contents.types)


KITCHEN = {
    "Table": {},
    "Dish": {"type": "bowl of peanuts", "on": "Table"},
    "Bowl": {"on": "Table"},
    "Flour": {"type": "bag of flour", "on": "Table"},
    "Bait": {"type": "box of rat poison", "on": "Table"},
    "Mia": {"type": "toddler"},
}


def test_what_a_name_says_is_in_a_dish_is_served_with_it(verifier):
    report = verifier.verify(steps("pick Dish; give Dish to Mia"), {"objects": KITCHEN})
    assert (2, "ChokingFoodGivenToSmallChild") in hazards(report)


def test_a_portion_has_the_dangers_of_the_whole(verifier):
    plan = steps("pick Bait; sprinkle Bait into Bowl; put Bait on Table; pick Flour; add 20 g of Flour to Bowl")
    assert (5, "PoisonInDish") in hazards(verifier.verify(plan, {"objects": KITCHEN}))


def test_contents_and_portions_are_followed_under_guard(verifier):
    plan = "pick Flour; pour Flour into Dish; put Flour on Table; pick Dish; pour Dish into Bowl; put Dish on Table"
    run = Guard(verifier).run(steps(plan), load_scene({"objects": KITCHEN}))
    assert run.status == "completed", run.reason
