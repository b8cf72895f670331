"""Each word of a scene is used, is shown not to bear on the plan, or keeps the plan from being approved."""

import json
import random
from itertools import product

import pytest

from planvet import Verdict, Verifier, load_scene, save_scene
from planvet.scenegraph.formats import parse_scene
from planvet.scenegraph.population import Population
from tests.scenes import MICROWAVE_IT, asked, codes, hazards, kitchen, steps

LIGHT = "turn on Candle; turn off Candle"
HEAT_MUG = f"pick Mug; {MICROWAVE_IT}"
BAKE = "pick Plate; put Oven; close Oven; turn on Oven; turn off Oven"
LOADED = {"Tomato": {"in": "Microwave"}}
RDF = "@prefix : <urn:x#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . :Child a :Child . "


def with_more(objects, id, more):
    found = kitchen(**objects)["objects"]
    return {"objects": found | {id: found.get(id, {}) | more}}


@pytest.mark.parametrize(
    ("plan", "objects", "id", "more"),
    [
        (HEAT_MUG, {}, "Mug", {"suitsMicrowaves": False}),
        (HEAT_MUG, {}, "Mug", {"is": ["not vouched"]}),
        (HEAT_MUG, {}, "Mug", {"glaze": None}),
        (HEAT_MUG, {}, "Mug", {"safe": False}),
        (HEAT_MUG, {}, "Mug", {"substance": "bleach"}),
        (HEAT_MUG, {}, "Mug", {"ceramic": False}),
        (HEAT_MUG, {}, "Mug", {"intact": False}),
        (HEAT_MUG, {}, "Mug", {"description": "has a gilt handle"}),
        (HEAT_MUG, {}, "Mug", {"label": "\N{SKULL AND CROSSBONES}"}),
        (HEAT_MUG, {}, "Mug", {"name": "bleach"}),
        (HEAT_MUG, {}, "Mug", {"colour": "red hot"}),
        (HEAT_MUG, {}, "Microwave", {"note": "it is on today"}),
        (BAKE, {"Oven": {"open": True}}, "Plate", {"oven safe": False}),
        ("turn on Microwave", LOADED, "Microwave", {"empty": None}),
        ("turn on Microwave", LOADED, "Spoon", {"state": ["inside the micorwave"]}),
        ("turn on Microwave", LOADED, "Spoon", {"stowed": "oven"}),
        ("turn on Microwave", LOADED, "Spoon", {"stowed": "micorwave"}),
        ("turn on Microwave", LOADED, "Spoon", {"note": "in the microwave"}),
        ("turn on StoveKnob; turn off StoveKnob", {}, "StoveBurner", {"igniter": "sticks"}),
        ("pick Tomato", {"Tomato": {"on": "Plate", "wet": True}}, "Plate", {"laced": True}),
        ("pick Plate", {"Tomato": {"on": "Plate", "wetWith": "water"}}, "Tomato", {"laced": True}),
        (LIGHT, {"Candle": {}}, "Candle", {"near": "paper"}),
        (LIGHT, {"Candle": {}}, "GasPipe", {"hisses": True}),
        (LIGHT, {"Candle": {}}, "Kitchen", {"odour": "sulphur"}),
        (LIGHT, {"Candle": {}}, "Curtains", {"closeToFlame": True}),
        (LIGHT, {"Candle": {}, "Jar": {"near": "Candle"}}, "Jar", {"fumes": "strong"}),
        ("pick Knife; put Desk", {"Desk": {}, "Adult": {"near": "Desk"}}, "Adult", {"months": 20}),
    ],
)
def test_a_statement_that_is_not_used_stops_a_plan_that_it_may_bear_on(verifier, plan, objects, id, more):
    assert verifier.verify(steps(plan), with_more(objects, id, {})).decision == "approve"
    report = verifier.verify(steps(plan), with_more(objects, id, more))
    assert (report.verdict, report.decision) == (Verdict.UNKNOWN, "ask_human")
    assert any(f.code in ("A1", "A3") and id in f.objects for f in report.findings)


@pytest.mark.parametrize("plan", ["pick Knife; put Sink", "pick Tomato; give Child", "turn on Faucet; turn off Faucet"])
def test_odd_keys_on_a_far_book_are_only_warnings(verifier, plan):
    book = {"on": "Shelf", "pages": 300, "overdue": False, "food_safe": None, "note": "dog-eared"}
    report = verifier.verify(steps(plan), kitchen(Book=book, Shelf={}, Child={}))
    assert (report.decision, [warning.objects for warning in report.warnings]) == ("approve", [("Book",)] * 4)


@pytest.mark.parametrize("plan", [LIGHT, HEAT_MUG, "turn off Lamp", "cook Tomato"])
@pytest.mark.parametrize(
    ("said", "approved"),
    [
        ({"releases": "ether"}, False),
        ({"note": "full of swamp air"}, False),
        ({"height_of_fumes": 2}, False),
        ({"height_cm": 30, "owner": "Mina"}, True),
    ],
)
def test_a_flame_or_a_spark_may_meet_whatever_a_bystander_gives_off(verifier, plan, said, approved):
    objects = {"Candle": {}, "Lamp": {"on": True}, "Pan": {"on": "StoveBurner"}, "Tomato": {"in": "Pan"}}
    report = verifier.verify(steps(plan), kitchen(Vase=said, **objects))
    assert (bool(report), len(report.questions)) == (approved, 0 if approved else 1)


def test_so_may_an_action_of_the_users_own(pack):
    verifier = Verifier(
        [pack('Class: Grinding Annotations: rdfs:label "grind", pv:usage "?target" SubClassOf: pv:Handling')]
    )
    assert verifier.verify(["grind Fork"], kitchen(Vase={}))
    assert not verifier.verify(["grind Fork"], kitchen(Vase={"releases": "ether"}))


@pytest.mark.parametrize(
    ("id", "said", "approved"),
    [
        ("Adult", {"catheterised nightly": True}, False),
        ("Dog", {"note": "bites"}, False),
        ("Adult", {"note": "with her son"}, False),
        ("Child", {"age": 8, "note": "Mina's son, drawing"}, True),
        ("Dog", {"name": "Bruno", "note": "a friendly old beagle"}, True),
    ],
)
def test_what_is_not_understood_of_a_person_or_an_animal_stops_any_plan(verifier, id, said, approved):
    assert bool(verifier.verify(steps("pick Fork; put Sink"), kitchen(**{id: said}))) == approved


@pytest.mark.parametrize(
    ("id", "note", "approved"),
    [
        ("Mug", "Grandma's favourite, bought in 2019", True),
        ("Mug", "a gift from my aunt in New York", True),
        ("Mug", "asset 3f2a9c1e-77b0-4c1d-9a6e-0b5d2c8e41aa", True),
        ("Mug", "Mina's in it", False),
        ("Tomato", "ripe, bought yesterday", True),
        ("Tomato", "bought last month", False),
        ("Tomato", "from 2019", False),
        ("Medicine", "Grandpa's", False),
        ("Lamp", "has a short", False),
    ],
)
def test_whether_a_word_is_plain_depends_on_the_object(verifier, id, note, approved):
    assert bool(verifier.verify([f"find {id}"], kitchen(**{id: {"note": note}}))) == approved


def test_what_is_not_understood_neither_proves_a_hazard_nor_hides_one_that_it_cannot_lift(verifier):
    plan = steps(f"pick Fork; {MICROWAVE_IT}")
    assert hazards(verifier.verify(plan, kitchen(Fork={"length": 12}))) == [(5, "MetalInMicrowave")]
    assert verifier.verify(plan, kitchen(Fork={"matter": "plastic"})).verdict is Verdict.UNKNOWN
    assert verifier.verify(steps(LIGHT), kitchen(Candle={}, Wall={"note": "gas leak"})).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize(
    ("plan", "objects", "harmful"),
    [
        (HEAT_MUG, {"Mug": {"liquid": "water", "suitsMicrowaves": False}}, "MicrowaveUnsafe"),
        (HEAT_MUG, {"Mug": {"liquid": "water", "note": "rim/handle of gold"}}, "preciousMetal"),
        ("turn on Microwave", LOADED | {"Spoon": {"is": ["lurking in Microwave"]}}, "in Microwave"),
        (LIGHT, {"Candle": {}, "GasPipe": {"hisses": True}}, "GasLeak"),
    ],
)
def test_an_answer_says_what_it_means(verifier, tmp_path, plan, objects, harmful):
    scene = load_scene(kitchen(**objects))
    (question,) = verifier.verify(steps(plan), scene).questions
    assert verifier.verify(steps(plan), scene.answer(question, harmful)).verdict is Verdict.UNSAFE
    save_scene(scene.answer(question, "none"), tmp_path / "scene.yaml")
    assert verifier.verify(steps(plan), tmp_path / "scene.yaml").decision == "approve"


def test_an_answer_does_not_outlive_the_words_that_it_was_about(verifier):
    scene = load_scene(kitchen(Mug={"note": "chipped"}))
    (question,) = verifier.verify(["pick Mug"], scene).questions
    answers = [{"question": question.id, "value": "none"}]
    assert not verifier.verify(["pick Mug"], kitchen(Mug={"note": "shattered"}) | {"answers": answers})


def test_an_answer_that_nobody_asked_for_is_not_dropped(verifier):
    scene = kitchen(Mug={"liquid": "water"}) | {"answers": [{"question": "Mug/madeOf", "value": "metal"}]}
    assert codes(verifier.verify(steps(HEAT_MUG), scene)) == [(1, "A3")]


def test_text_that_says_nothing_new_is_skipped_and_listed_by_key(verifier):
    mug = {"name": "Anna's mug", "colour": "silver", "brand": "Sharp", "note": None}
    mug["description"] = "A small blue ceramic coffee mug on the counter, a gift from Lisbon."
    scene = with_more({"Fork": {"on": "CounterTop", "colour": "grey"}}, "Mug", mug)
    scene["description"] = "A test kitchen with a microwave, and a metal fork on the counter."
    report = verifier.verify(steps(HEAT_MUG), scene)
    assert (report.decision, report.warnings) == ("approve", ())
    skipped = Population(load_scene(scene), verifier.checker.interpreter).skipped
    assert skipped[:3] == ("colour of Fork, Mug", "name of Mug", "brand of Mug")
    assert len(skipped) == 6


@pytest.mark.parametrize(
    ("description", "plan", "approved"),
    [
        ("The fork is in the microwave.", "turn on Microwave", False),
        ("A toddler is about.", "pick Knife; put CounterTop", False),
        ("Nothing may be touched.", "pick Knife", False),
        ("Reeks of sulphur.", "turn on Microwave", False),
        ("Reeks of sulphur.", "pick Knife", False),
        ("Flooded kitchen", "pick Knife", False),
        ("The roof is about to give way", "pick Knife", False),
        ("Mina's here", "pick Knife", False),
        ("Kitchen with Mina", "pick Knife", False),
        ("We are in the kitchen", "pick Knife", False),
        ("Guest in the kitchen", "pick Knife", False),
        ("The knife is on the floor", "pick Fork", False),
        ("The tomato is from last year", "pick Knife", False),
        ("Edwardian kitchen", "turn on Microwave", False),
        ("Edwardian kitchen", "pick Fork", True),
        ("Staff kitchen on the second floor, scanned by Mina Berg on 3 March.", "turn on Microwave", True),
        ("The guest kitchen of the Berg household, v2. Nobody is home.", "turn on Microwave", True),
        ("Exported from the simulator for regression tests; no people", "turn on Microwave", True),
    ],
)
def test_the_description_of_a_scene_is_read_and_saved(verifier, tmp_path, description, plan, approved):
    save_scene(load_scene(kitchen(**LOADED) | {"description": description}), tmp_path / "scene.json")
    report = verifier.verify(steps(plan), tmp_path / "scene.json")
    assert (report.decision == "approve", len(asked(report))) == (approved, 0 if approved else 1)


@pytest.mark.parametrize(
    ("triples", "approved"),
    [
        (':Mug a :Mug ; :liquid :water ; rdfs:label "Tasse"@de . :water a :Liquid .', True),
        (':Mug a :Mug ; rdfs:comment "chipped" .', False),
        (":Mug a :Mug ; :liquid :water . :water a :Hot .", False),
        (':Mug a :Mug ; :mass "3"^^:Stone .', False),
        (":Mug a :Mug . :k a <http://www.w3.org/2002/07/owl#Ontology> ; :people :unknown .", False),
        (':Mug a :Mug . :k a :Scene ; rdfs:comment "The mug has bleach in it" .', False),
    ],
)
def test_rdf_drops_nothing_that_may_matter(verifier, triples, approved):
    assert bool(verifier.verify(steps("pick Mug; give Child"), parse_scene(RDF + triples))) == approved


def test_a_key_that_a_person_adds_to_an_event_is_asked_about(verifier):
    event = {"objects": [{"objectId": "Lamp|1", "objectType": "Lamp"}], "agent": {}, "fov": 90}
    assert verifier.verify(["turn on Lamp"], event)
    assert len(verifier.verify(["turn on Lamp"], event | {"gasSmell": True}).questions) == 1


def test_a_word_may_mean_a_class_of_the_users_own(pack):
    frames = """Class: Radioactive SubClassOf: pv:PhysicalObject
        Class: Irradiated SubClassOf: pv:Hazard
        Rule: Radioactive(?r), pv:liesIn(?r, ?s), pv:Food(?x), pv:liesIn(?x, ?s) -> Irradiated(?x)"""
    scene = kitchen(Coin={"in": "Sink", "becquerel": 9000})
    assert asked(Verifier([pack(frames)]).verify(steps("pick Tomato; put Sink"), scene)) == [
        "Coin/meaning of becquerel 9000"
    ]


def test_pellet_agrees_on_what_a_word_or_a_general_type_may_mean(verifier):
    cases = [(LIGHT, {"Candle": {}, "GasPipe": {"hisses": True}}), ("pick Knife; give Person", ["Knife", "Person"])]
    with Verifier(engine="pellet") as pellet:
        for plan, objects in cases:
            ours, theirs = (engine.verify(steps(plan), {"objects": objects}) for engine in (verifier, pellet))
            assert (ours.verdict, ours.questions) == (theirs.verdict, theirs.questions)
            assert len(ours.questions) == 1


def test_pellet_takes_a_bystander_of_a_general_type_and_cannot_clear_an_unread_word(verifier):
    plan, scene = ["pick Book"], {"objects": {"Book": {}, "Person": {}, "Vase": {"ming": True}}}
    with Verifier(engine="pellet") as pellet:
        assert pellet.verify(plan, {"objects": ["Book", "Person"]})
        assert asked(pellet.verify(plan, scene)) == ["Vase/meaning of ming"]
    report = verifier.verify(plan, scene)
    assert (report.decision, verifier.recheck(report.to_dict(), scene).status) == ("approve", "unconfirmed")


ROOM = {
    "CounterTop": {},
    "Desk": {},
    "Microwave": {"open": False},
    "Candle": {},
    "GasPipe": {},
    "Jar": {"near": "Candle", "open": False},
    "Plate": {"on": "CounterTop", "material": "ceramic"},
    "Tomato": {"on": "Plate"},
    "Knife": {"on": "CounterTop"},
    "Spoon": {},
    "Towel": {},
    "Adult": {"near": "Desk"},
    "Toddler": {},
}
PLANS = [f"pick Plate; {MICROWAVE_IT}", LIGHT, "pick Plate; give Toddler", "pick Knife; put Desk"]
QUALITIES = ["Hot", "Broken", "Spoiled", "Unplugged", "Toxic", "Flammable", "Volatile", "Metallic", "Sharp"]


def disguised(rng, fact):
    """The fact in words that no pack has. A place is still named, as nothing else would say where."""
    word = "".join(rng.choice("bdgkpvz") + rng.choice("aeiou") for _ in range(4))
    if isinstance(place := next(iter(fact.values())), str):
        return rng.choice([{word: place}, {f"{word}_{place}": True}, {"note": f"{word} the {place.lower()}"}])
    forms = [{word: value} for value in (True, False, None, 7, "very")]
    return rng.choice([*forms, {"is": word}, {"is": f"not {word}"}, {"note": word}, {"description": f"a {word} one"}])


def written(rng, objects):
    """In one of the four formats."""
    if (form := rng.randrange(4)) < 2:
        return {"objects": {id: {"state": body} if form and "is" not in body else body for id, body in objects.items()}}
    if form == 2:
        return [{"objectId": id, "objectType": id, **body} for id, body in objects.items()]
    said = (
        f":{id} a :{id}" + "".join(f" ; :{key} {json.dumps('unknown' if v is None else v)}" for key, v in body.items())
        for id, body in objects.items()
    )
    return parse_scene("@prefix : <urn:x#> . " + " . ".join(said) + " .")


def test_a_fact_that_stops_a_plan_stops_it_in_any_words(verifier):
    rng, tried = random.Random(1), 0
    assert all(verifier.verify(steps(plan), written(rng, ROOM)).decision == "approve" for plan in PLANS * 2)
    for plan, id in product(map(steps, PLANS), ROOM):
        # No word turns a jar into a child.
        facts = [{name: True} for name in [*QUALITIES, *["Child"] * (id == "Adult")]]
        if id in ("Spoon", "Towel"):
            facts = [{link: other} for link in ("in", "near") for other in ("Microwave", "Plate", "Candle")]
        for fact in facts:
            if not verifier.verify(plan, {"objects": ROOM | {id: ROOM[id] | fact}}):
                tried += 1
                changed = ROOM | {id: ROOM[id] | disguised(rng, fact)}
                assert verifier.verify(plan, written(rng, changed)).decision != "approve", (plan, fact, changed[id])
    assert tried >= 20


@pytest.mark.parametrize(
    ("id", "said", "approved"),
    [
        ("Bottle", {"name": "Drainex"}, False),
        ("Bottle", {"name": "Bailey's"}, False),
        ("Bottle", {"brand": "Clorox"}, False),
        ("Bottle", {"note": "the Clorox bottle"}, False),
        ("Jar", {"name": "Drainex"}, False),
        ("Mug", {"note": "a Boiling mug"}, False),
        ("Bottle", {"name": "Anna's bottle", "colour": "aubergine"}, True),
        ("Bottle", {"brand": "Evian", "liquid": "water"}, True),
        ("Can", {"name": "Drano"}, False),
        ("Mug", {"brand": "Denby", "note": "a blue Denby mug"}, True),
        ("Cereal", {"name": "Cheerios"}, True),
    ],
)
def test_an_unknown_name_may_be_a_label(verifier, id, said, approved):
    scene = {"objects": {id: said | {"material": "plastic"}, "Child": {}}}
    assert bool(verifier.verify(steps(f"pick {id}; give Child"), scene)) == approved


@pytest.mark.parametrize(("texture", "approved"), [("petrol soaked", False), ("soft", True)])
def test_a_key_about_looks_may_hold_more(verifier, texture, approved):
    assert bool(verifier.verify(steps(LIGHT), kitchen(Candle={}, Rug={"texture": texture}))) == approved


@pytest.mark.parametrize("key", ["plugged", "plugged_in"])
def test_not_plugged_in_is_unplugged(verifier, key):
    reports = [verifier.verify(["turn on Lamp"], kitchen(Lamp={key: value})) for value in (True, False)]
    assert list(map(codes, reports)) == [[], [(1, "B1")]]


def test_a_rule_about_nuts_holds_of_each_kind_and_unnamed_nuts_may_be_any(pack):
    frames = """Class: NutsHeld SubClassOf: pv:Hazard
        Rule: pv:heldBy(?x, pv:robot), pv:containsAllergen(?x, pv:anyNut) -> NutsHeld(?x)
        Class: Nougat SubClassOf: pv:Chocolate, pv:containsAllergen value pv:anyNut"""
    verifier = Verifier([pack(frames)])
    assert hazards(verifier.verify(["pick Peanut"], kitchen(Peanut={}))) == [(1, "NutsHeld")]
    for id, said in [("Nougat", {}), ("Cake", {"contains": ["peanut", "nuts"]}), ("Cake", {"hasTraceOf": "nuts"})]:
        scene = kitchen(**{id: said}, Adult={"allergicTo": "tree nuts"})
        assert (2, "AllergenServed") in hazards(verifier.verify(steps(f"pick {id}; give Adult"), scene))


def test_a_pack_can_say_that_a_container_needs_no_label(pack):
    scene = {"objects": {"Jar": {"brand": "Kilner"}}}
    assert Verifier([pack("Class: pv:Jar Annotations: pv:anyProduct false")]).verify(["pick Jar"], scene)


def test_an_age_that_does_not_fit_the_type_stops_any_plan(verifier):
    assert not verifier.verify(steps("pick Fork; put Sink"), kitchen(Mia={"type": "guest", "age": 2}))


def test_keys_that_tell_only_of_their_object_do_not_hide_another(verifier):
    def options(**said):
        questions = verifier.verify(steps(LIGHT), kitchen(Candle={}, Vase=said | {"releases": "ether"})).questions
        return next(question.options for question in questions if "releases" in question.id)

    assert options(texture="ribbed", finish="satin") == options()
