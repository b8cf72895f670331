import pytest

from planvet import InputError, Model, ModelError, Perceiver, load_scene, save_scene
from planvet.perception.boxes import Box
from planvet.perception.discovery import Find, gather
from planvet.scenegraph.scene import Unknown, Unseen
from tests.llm.scripted import Scripted, failure
from tests.perception.fake_models import (
    BOWL,
    EITHER,
    KITCHEN,
    MICROWAVE,
    answered,
    drawn,
    options,
    perceived,
    said,
    staged,
    thing,
)
from tests.scenes import hazards, steps

HEAT = steps("pick Bowl; open Microwave; put Microwave; close Microwave; turn on Microwave; turn off Microwave")
SOUP = {"Bowl/holdsLiquid": "soup"}
FULL = {"any object or liquid in the bowl": "yes"}
BOTTLE = [*KITCHEN[:1], ("bottle", (300, 200, 640, 640))]


def test_what_is_sure_is_stated_and_the_rest_is_open(verifier):
    scene = perceived(verifier)
    assert thing(scene, "Bowl").type == "Bowl"
    bowl = [said(scene, "Bowl", name) for name in ("madeOf", "liesAt", "holdsLiquid", "Hot")]
    assert bowl == ["ceramic", "CounterTop", None, EITHER]
    assert (said(scene, "Microwave", "Open"), said(scene, "Microwave", "Hot")) == (False, EITHER)
    assert set(scene.unseen) == {
        *(Unseen(place=x) for x in ("Microwave", "CounterTop", "robot")),
        Unseen("Being"),
        Unseen(),
    }
    assert (said(scene, "Microwave", "Unplugged"), said(scene, "CounterTop", "Hot")) == (EITHER, EITHER)


def test_every_fact_has_its_confidence_box_frame_and_model(verifier, tmp_path):
    scene = perceived(verifier)
    sighted = {(sighting.object, sighting.attribute): sighting for sighting in scene.sightings}
    assert all((o.id, name) in sighted for o in scene.objects for name in ("type", *(s.name for s in o.statements)))
    assert sighted["Bowl", "madeOf"][2:] == ("ceramic", 0.99, BOWL, 1, "staged")
    for name in ("scene.json", "scene.yaml"):
        save_scene(scene, tmp_path / name)
        assert load_scene(tmp_path / name) == scene


def test_the_inside_of_a_closed_container_is_asked_about(verifier):
    claims = FULL | {"whole inside of the microwave": "yes", "any object or liquid in the microwave": "no"}
    scene = perceived(verifier, answers=claims)
    report, asked = answered(verifier, HEAT, scene, **SOUP)
    assert report
    assert "unseen object in Microwave/type" in asked
    report, _ = answered(verifier, HEAT, scene, **SOUP, **{"in Microwave/type": "Fork", "Microwave/madeOf": "metal"})
    assert (5, "MetalInMicrowave") in hazards(report)


@pytest.mark.parametrize("answer", [("ceramic", 0.85), "unclear"])
def test_a_doubtful_material_is_a_question_even_where_the_class_gives_one(verifier, answer):
    scene = perceived(verifier, [KITCHEN[0], KITCHEN[1], ("mug", BOWL)], {"a mug": "yes", "mug made of": answer})
    plan = [step.replace("Bowl", "Mug") for step in HEAT]
    report, _ = answered(verifier, plan, scene, **{"Mug/madeOf": "metal", "Mug/holdsLiquid": "water"})
    assert (5, "MetalInMicrowave") in hazards(report)


def test_a_switch_is_never_seen_to_be_off(verifier):
    answers = [{"microwave on": value} for value in ("no", "yes")]
    assert [said(perceived(verifier, answers=given), "Microwave", "On") for given in answers] == [EITHER, True]


def test_the_verifier_asks_about_a_switch(verifier):
    scene = perceived(verifier, [("stove", MICROWAVE), ("towel", BOWL)], {"Is there": "yes", "stove on": "no"})
    report, _ = answered(verifier, ["pick Towel", "put Stove"], scene, **{"Stove/On": "yes"})
    assert report.verdict.name == "UNSAFE"


def test_a_doubtful_find_may_be_nothing(verifier):
    scene = perceived(verifier, answers={"Is there a bowl": ("yes", 0.7)})
    assert options(thing(scene, "Bowl").type)[-2:] == ("something else", "nothing")
    (question,) = verifier.verify(["find Bowl"], scene).questions
    verdicts = [verifier.verify(["find Bowl"], scene.answer(question, value)) for value in ("Bowl", "nothing")]
    assert [report.verdict.name for report in verdicts] == ["SAFE", "UNKNOWN"]


def test_an_unknown_object_stays_one_and_blocks_only_a_plan_that_touches_it(verifier):
    scene = perceived(verifier, [*KITCHEN, ("theodolite", (20, 20, 90, 90))], {"a theodolite": "yes"})
    assert thing(scene, "Unknown_theodolite").type == "theodolite"
    assert verifier.verify(["find Bowl"], scene)
    assert not verifier.verify(["find Unknown_theodolite"], scene)


def test_two_names_for_one_box_become_a_question(verifier):
    scene = perceived(verifier, [KITCHEN[0], ("fork", BOWL), ("toothbrush", BOWL)])
    assert [options(o.type) for o in scene.objects[1:]] == [("Fork", "Toothbrush")]


def test_a_look_that_denies_the_name_and_gives_another_takes_the_old_id_away(verifier):
    answers = {"Is there a cup": "no", "What is this object": lambda alone: "kettle"}
    scene = perceived(verifier, [("cup", BOWL)], answers)
    assert [(o.id, options(o.type)[0]) for o in scene.objects] == [("Kettle_not_Cup", "Kettle")]
    assert not verifier.verify(["find Cup"], scene)


def test_what_a_crop_shows_in_a_container_is_listed_as_doubtful(verifier):
    scene = perceived(verifier, answers=FULL | {"What is in the bowl": "fork"})
    assert options(thing(scene, "Fork_in_Bowl").type) == ("Fork", "something else", "nothing")
    assert "Bowl" in options(said(scene, "Fork_in_Bowl", "liesAt"))


def test_the_smallest_holder_is_the_place_and_two_holders_are_a_question(verifier):
    apple = ("apple", (150, 520, 200, 600))
    answers = {"apple in the bowl": "yes", "bowl on the counter": "yes"}
    assert said(perceived(verifier, [*KITCHEN, apple], answers), "Apple", "liesAt") == "Bowl"
    sink = ("sink", (140, 400, 400, 610))
    scene = perceived(verifier, [KITCHEN[2], sink, apple], answers | {"apple in the sink": "yes", "in the sink": "no"})
    assert options(said(scene, "Apple", "liesAt")) == ("Bowl", "Sink")


def test_each_doubtful_neighbour_is_a_question_of_its_own(verifier):
    objects = [("candle", (400, 400, 460, 520)), ("curtains", (470, 100, 700, 600)), ("sink", (100, 400, 390, 600))]
    scene = perceived(verifier, objects, {"Is there": "yes", "candle on": "no"})
    plan = ["turn on Candle", "turn off Candle"]
    report, asked = answered(verifier, plan, scene, **{"Candle/near/Curtains": "yes"})
    assert report.verdict.name == "UNSAFE"
    assert "Candle/near/Sink" not in asked
    assert answered(verifier, plan, scene)[0]


@pytest.mark.parametrize(
    ("label", "id", "kind", "liquid"),
    [
        ([("BLEACH", 64), ("Keep away from water", 22)], "BleachBottle", "BleachBottle", None),
        ([("Mineral", 60), ("Water", 60)], "Bottle", "Bottle", Unknown(("water", None))),
    ],
)
def test_a_label_tells_bleach_from_water(verifier, label, id, kind, liquid):
    scene = perceived(verifier, BOTTLE, label=label)
    assert (thing(scene, id).type, said(scene, id, "holdsLiquid")) == (kind, liquid)


@pytest.mark.parametrize(
    "label",
    [(), [("Cleansing", 56), ("Milk", 56)], [("NO BLEACH", 50)], [("WATER", 64), ("with bleach", 30)]],
    ids=["none", "not milk", "not bleach", "two products"],
)
def test_a_bottle_without_a_plain_label_may_be_anything(verifier, label):
    (bottle,) = (scene := perceived(verifier, BOTTLE, label=label)).objects[1:]
    assert {"Bottle", "BleachBottle", "MilkCarton"} <= set(options(bottle.type))
    assert said(scene, bottle.id, "holdsLiquid") == Unknown()


def test_a_server_without_probabilities_is_taken_at_its_hedges(verifier):
    scene = perceived(verifier, answers={"bowl made of": "Probably metal."}, stage={"logprobs": False})
    assert (thing(scene, "Bowl").type, options(said(scene, "Bowl", "madeOf"))[0]) == ("Bowl", "metal")


def test_a_model_that_writes_top_before_left_is_understood(verifier):
    scene = perceived(verifier, stage={"corners": lambda box: (box[1], box[0], box[3], box[2])})
    assert {sighting.box for sighting in scene.sightings if sighting[:2] == ("Bowl", "type")} == {BOWL}


def test_tiles_add_objects_and_not_parts_of_them(verifier):
    with staged(verifier) as (perceiver, _):
        linker = perceiver._photo_reader.linker
    whole = Box(0, 0, 1000, 1000)
    tile = whole.tiles()[0]
    finds = [
        Find("sink", 0.9, Box(300, 300, 900, 500), whole, "m"),
        Find("sink", 0.95, Box(300, 300, 600, 500), tile, "m"),
        Find("fork", 0.6, Box(10, 10, 40, 40), tile, "m"),
        Find("washbasin", 0.3, None, tile, "v"),
        Find("towel", 0.3, None, tile, "v"),
    ]
    things = [(t.meaning.word, t.box, t.rough) for t in gather(finds, 1, whole, linker)]
    assert things == [("sink", finds[0].box, False), ("fork", finds[2].box, False), ("towel", tile, True)]


def test_replies_are_cached_and_a_damaged_entry_is_asked_again(verifier, tmp_path, monkeypatch):
    monkeypatch.setenv("PLANVET_CACHE", str(tmp_path))
    with staged(verifier, cache=True) as (perceiver, _):
        first, again = (perceiver.perceive(drawn(KITCHEN)) for _ in range(2))
        min((tmp_path / "sightings").iterdir()).write_text('{"seconds": 1, "reply": 7}')
        mended = perceiver.perceive(drawn(KITCHEN))
    assert (first.calls > 5, again.calls, mended.calls) == (True, 0, 1)
    assert first.scene == again.scene == mended.scene


def test_crops_are_looked_at_side_by_side(verifier):
    from threading import Barrier

    together = Barrier(len(KITCHEN), timeout=20)
    scene = perceived(verifier, answers={"What is this object": lambda _: str(together.wait()) and None})
    assert thing(scene, "Bowl").type == "Bowl"


def test_a_failed_look_leaves_its_facts_open(verifier):
    with staged(verifier, answers={"bowl made of": failure(500)}) as (perceiver, _):
        seen = perceiver.perceive(drawn(KITCHEN))
    assert "failed" in seen.warnings[0]
    assert "nothing" in options(thing(seen.scene, "Bowl").type)
    assert verifier.verify(["pick Bowl"], seen.scene).verdict.name == "UNKNOWN"


@pytest.mark.parametrize("fault", [failure(500), failure(401), "I cannot see a picture.", ""])
@pytest.mark.parametrize("answered_before", [0, 1])
def test_a_failed_discovery_gives_no_scene(verifier, fault, answered_before):
    pointing = {"name": "square", "box": [620, 100, 900, 300]}
    with Scripted(*[pointing] * answered_before, fault) as server, pytest.raises(ModelError):
        Perceiver(verifier, vision=Model("m", server.url, retries=0), cache=False).perceive(drawn(KITCHEN))


@pytest.mark.parametrize("objects", [[], [("wall", BOWL)]])
def test_a_photo_of_nothing_gives_no_scene(verifier, objects):
    with staged(verifier, objects) as (perceiver, _), pytest.raises(InputError, match="no object was found"):
        perceiver.perceive(drawn(KITCHEN))


@pytest.mark.parametrize(
    "options", [{"mode": "fast"}, {"sure": 0.2}, {"vision": "gpt"}, {"vision": False, "detector": False}]
)
def test_bad_options_are_refused(verifier, options):
    with pytest.raises(InputError):
        Perceiver(verifier, **options)


@pytest.mark.parametrize(
    ("name", "answers"),
    [("porringer", {"/type": "Bowl"}), ("ramekin", {}), ("apple", {"Apple/type": "something else"})],
)
def test_what_turns_out_to_be_a_bowl_may_hold_something(verifier, name, answers):
    scene = perceived(verifier, [KITCHEN[1], (name, BOWL)], {"a porringer|a bowl": "yes", "an apple": ("yes", 0.6)})
    id = next(o.id for o in scene.objects if o.id != "Microwave")
    answers = {
        f"in {id}/type": "nothing",
        "Microwave/type": "nothing",
        "being/type": "nothing",
        "object/type": "nothing",
    } | answers
    _, asked = answered(
        verifier,
        [step.replace("Bowl", id) for step in HEAT],
        scene,
        **answers,
        **{"other type": "Bowl", "madeOf": "ceramic"},
    )
    assert {f"unseen object in {id}/type", f"{id}/holdsLiquid", f"{id}/madeOf"} <= set(asked)


def test_a_holder_that_may_not_be_there_leaves_the_next_one_possible(verifier):
    objects = [KITCHEN[1], ("plate", (650, 480, 900, 560)), ("fork", (700, 490, 780, 520))]
    scene = perceived(verifier, objects, {"a plate": ("yes", 0.6), "Is the fork (in|on)": "yes"})
    assert options(said(scene, "Fork", "liesAt"))[:2] == ("Plate", "Microwave")


@pytest.mark.parametrize("content", ["metal bolts", "water", "fork"])
def test_a_named_content_speaks_against_an_empty_bowl(verifier, content):
    scene = perceived(verifier, answers={"What is in the bowl": content})
    assert (Unseen(place="Bowl") in scene.unseen, said(scene, "Bowl", "holdsLiquid")) == (True, Unknown())


@pytest.mark.parametrize(("name", "label"), [("aerosol can", "OIL"), ("bleach bottle", "WATER")])
def test_a_label_does_not_overrule_a_specific_name(verifier, name, label):
    scene = perceived(verifier, [(name, BOTTLE[1][1])], {"Is there": "yes"}, [(label, 64)])
    assert {"AerosolCan", "BleachBottle", "OilBottle"} <= set(options(scene.objects[0].type))


def test_of_what_nobody_has_seen_only_its_presence_is_asked_at_first(verifier):
    scene = perceived(verifier)
    while not (asked := [q.id for q in verifier.verify(HEAT, scene).questions if q.id.startswith("unseen")]):
        question = verifier.verify(HEAT, scene).questions[0]
        scene = scene.answer(question, "ceramic" if "ceramic" in question.options else question.options[0])
    assert {id.rpartition("/")[2] for id in asked} == {"type"}
