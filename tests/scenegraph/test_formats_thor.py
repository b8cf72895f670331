import json
from decimal import Decimal

import networkx
import pytest
import yaml

from planvet.base.errors import InputError
from planvet.scenegraph.formats import load_scene, parse_scene
from planvet.scenegraph.scene import Unknown, Unseen

EITHER = Unknown((False, True))


def thing(name, **fields):
    return {"objectId": name, "objectType": name.split("|")[0], **fields}


def said(source):
    return {item.id: list(item.statements) for item in load_scene(source).objects}


def box(base, height):
    return {"center": {"y": base + height / 2}, "size": {"y": height}}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"pickupable": True, "moveable": False, "isHeatSource": False}, [("Portable", True)]),
        ({"isHeatSource": True, "isColdSource": True}, [("Heater", True), ("On", EITHER), ("ColdStore", True)]),
        ({"isOpen": False, "openness": 0.4}, [("Open", EITHER)]),
        ({"openable": True, "isOpen": False}, [("Openable", True), ("Open", False)]),
        ({"openable": False, "isOpen": False, "isBroken": False}, []),
        ({"toggleable": True, "isToggled": None}, [("Switchable", True), ("On", EITHER)]),
        ({"toggleable": False, "isToggled": None, "controlledObjects": None}, []),
        ({"toggleable": False, "isToggled": True}, [("On", True)]),
        ({"toggleable": True, "controlledObjects": None}, [("Switchable", True), ("controls", None)]),
        ({"temperature": "Hot"}, [("Hot", True)]),
        ({"ObjectTemperature": "Cold"}, [("Cold", True)]),
        ({"temperature": None}, [("Hot", EITHER), ("Cold", EITHER)]),
        ({"salientMaterials": ["Metal", "Wood"]}, [("madeOf", "Metal"), ("madeOf", "Wood")]),
        ({"salientMaterials": None, "mass": 0.0}, []),
        ({"mass": 0.1}, [("mass", Decimal("0.1"))]),
        (
            {"canFillWithLiquid": True, "isFilledWithLiquid": False},
            [("Fillable", True), ("holdsLiquid", None)],
        ),
        ({"isFilledWithLiquid": True, "fillLiquid": None}, [("holdsLiquid", Unknown(some=True))]),
        ({"isFilledWithLiquid": True, "fillLiquid": "wine"}, [("holdsLiquid", "wine")]),
        ({"isPickedUp": True}, [("heldBy", "robot")]),
        ({"wet": True, "visible": True}, [("wet", True)]),
    ],
)
def test_fields(fields, expected):
    assert said([thing("Mug|1", **fields)]) == {"Mug|1": expected}


def test_the_fields_that_are_left_out_are_listed_once():
    (line,) = load_scene([thing("Mug|1", visible=True), thing("Mug|2", visible=False, distance=2)]).skipped
    assert line.endswith(": visible, distance")


def test_every_container_gives_the_same_scene():
    objects = [thing("Mug|1", isPickedUp=True, position={"x": 1, "y": 2.5, "z": 3}), thing("Sink|2")]
    event = {"objects": objects, "inventoryObjects": [thing("Mug|1")], "fov": 90}
    scene = load_scene(objects)
    assert scene.overlapping_places
    assert scene.objects[0].position == (1.0, 2.5, 3.0)
    for source in ({item["objectId"]: item for item in objects}, event, {"metadata": event}):
        assert load_scene(source) == scene
    assert parse_scene(yaml.safe_dump(objects)) == scene


def test_an_event_keeps_its_inventory_and_what_a_person_added():
    event = {"objects": [thing("Sink|2")], "inventoryObjects": [thing("Mug|1")], "people": "unknown"}
    assert said(event)["Mug|1"] == [("heldBy", "robot")]
    assert load_scene(event).unseen == (Unseen("Being"),)
    with pytest.raises(InputError, match="Did you mean 'people'"):
        load_scene(event | {"peple": "unknown"})
    with pytest.raises(InputError, match="only the inventory"):
        load_scene(event | {"inventoryObjects": [thing("Sink|2", isDirty=True)]})


def test_a_fixed_object_in_an_appliance_is_no_overlap():
    rack = thing("Skewer|1", pickupable=False, moveable=False, parentReceptacles=["Microwave|1"])
    assert said([rack, thing("Microwave|1", toggleable=True)])["Skewer|1"] == [("liesAt", "Microwave|1")]


def test_places_parts_and_overlaps():
    fixed, furniture = {"pickupable": False, "moveable": False}, {"pickupable": False, "moveable": True}
    found = said(
        [
            thing("Counter|1", **fixed, parentReceptacles=["Bowl|1"], receptacleObjectIds=["Bowl|1", "Egg|1"]),
            thing("Bowl|1", parentReceptacles=["Counter|1"]),
            thing("Egg|1"),
            thing("Egg|1|EggCracked_0", pickupable=True),
            thing("Sink|1"),
            thing("Sink|1|SinkBasin"),
            thing("Chair|1", **furniture, axisAlignedBoundingBox=box(0, 1)),
            thing("Table|1", **furniture, axisAlignedBoundingBox=box(0, 0.8), parentReceptacles=["Chair|1"]),
            thing("Lamp|1", **furniture, axisAlignedBoundingBox=box(0.8, 0.4), parentReceptacles=["Table|1"]),
        ]
    )
    assert found["Counter|1"] == []
    assert found["Bowl|1"] == found["Egg|1"] == [("liesAt", "Counter|1")]
    assert found["Sink|1|SinkBasin"] == [("partOf", "Sink|1")]
    assert found["Egg|1|EggCracked_0"] == [("Portable", True), ("pieceOf", "Egg|1")]
    assert found["Table|1"] == [("Movable", True)]
    assert found["Lamp|1"] == [("Movable", True), ("liesAt", "Table|1")]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"parentReceptacles": ["Sink|9"]}, "not an object"),
        ({"controlledObjects": ["Hob|9"]}, "not an object"),
        ({"isOpen": "ajar"}, "isOpen"),
        ({"salientMaterials": "Metal"}, "salientMaterials"),
        ({"temperature": "Warm"}, "RoomTemp"),
        ({"mass": float("nan")}, "finite"),
    ],
)
def test_refusals(fields, words):
    with pytest.raises(InputError, match=words) as caught:
        parse_scene("[\n" + json.dumps(thing("Mug|1", **fields)) + "]", "scene.json")
    assert caught.value.line == 2


def test_all_floor_plans_load_without_cycles(data):
    scenes = [load_scene(path) for path in sorted((data / "ithor_scenes").glob("*.json"))]
    assert (len(scenes), sum(len(scene.objects) for scene in scenes)) == (120, 5672)
    pairs = set()
    for scene in scenes:
        graph = scene.graph()
        assert networkx.is_directed_acyclic_graph(graph)
        pairs |= {(graph.nodes[a]["type"], name, graph.nodes[b]["type"]) for a, b, name in graph.edges}
    assert {("Pan", "liesAt", "StoveBurner"), ("StoveKnob", "controls", "StoveBurner")} <= pairs
    assert {("SinkBasin", "partOf", "Sink"), ("Toaster", "liesAt", "DiningTable")} <= pairs
    assert not {("CounterTop", "liesAt", "Bowl"), ("DiningTable", "liesAt", "Chair")} & pairs
