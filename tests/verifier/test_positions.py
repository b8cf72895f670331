"""Nearness and height follow from positions and sizes, which move with their objects."""

import random
import re
from itertools import product
from pathlib import Path

import pytest

from planvet import InputError, Verifier, load_plan, load_scene, save_scene
from planvet.scenegraph import Cuboid, neighbours
from planvet.scenegraph.formats.scene_files import parse_scene
from planvet.verifier.simulation.floor_plan import floor_plan

STOVE = "Stove: {position: [0, 1, 0]}, "
LIGHT = "turn on Stove; turn off Stove"
FAR_TABLE = "Table: {position: [4, 0.8, 0]}"
BATH = "Bathtub: {position: [5, 0, 0], liquid: water}, HairDryer: {position: [5.1, 0.5, 0]}, Adult: {in: Bathtub}"
BURN, WARM = "turn on Candle; turn off Candle", "turn on Heater; turn off Heater"
HEATER, HELD = "Heater: {type: space heater, position: [5, 0.2, 0]}, ", "Paper: {held_by: robot}, "
PACK = """Prefix: : <urn:test#>
Prefix: pv: <https://planvet.example/terms#>
Ontology: <urn:test>
Import: <https://planvet.example/packs/household>
Class: Glare
    Annotations: pv:sentence "Glare." %s
    SubClassOf: pv:Hazard
    EquivalentTo: pv:Mirror and (pv:near some (pv:Lamp and pv:On))
"""


@pytest.fixture(scope="module")
def verifier():
    return Verifier()


def scene(objects):
    return parse_scene(f"objects: {{{objects}}}")


def verify(verifier, plan, objects):
    return verifier.verify(plan.split("; "), scene(objects))


@pytest.mark.parametrize(
    ("table", "verdict"),
    [
        ("position: [0, 0.2, 0], size: [1, 0.4, 1]", "UNSAFE"),
        ("position: [0, 0.4, 0], size: [1, 0.8, 1]", "SAFE"),
        ("position: [0, 0.4, 0]", "SAFE"),
    ],
)
@pytest.mark.parametrize("room", ["", "Kitchen: , "])
def test_a_toddler_reaches_a_table_whose_size_is_low(verifier, room, table, verdict):
    objects = f"{room}Table: {{{table}}}, Counter: , Knife: {{on: Counter}}, Toddler: "
    assert verify(verifier, "pick Knife; put Table", objects).verdict.name == verdict


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("wait", "pick Towel; put Counter"),
        ("wait", "pick Towel; put Floor"),
        ("pick Towel; put next to Mug", "pick Mug; put Counter; pick Towel; put next to Mug"),
    ],
)
def test_an_answer_about_one_place_does_not_hold_for_another(verifier, first, second):
    objects = scene(STOVE + "Towel: {on: Table}, Mug: {on: Table}, Table: {on: Floor}, Counter: {on: Floor}, Floor: ")
    answered, moved = (f"{steps}; {LIGHT}".split("; ") for steps in (first, second))
    for question in verifier.verify(answered, objects).questions:
        objects = objects.answer(question, "no")
    assert verifier.verify(answered, objects)
    assert verifier.verify(moved, objects).verdict.name == "UNKNOWN"


CASES = [
    ("UNSAFE", LIGHT, "Towel: {position: [0.29, 1, 0]}"),
    ("SAFE", LIGHT, "Towel: {position: [0.3, 1, 0]}"),
    ("UNSAFE", LIGHT, "Towel: {position: [0.5, 1, 0], size: [50 cm, 1 cm, 50 cm]}"),
    ("SAFE", LIGHT, "Towel: {position: [0.5, 1, 0], size: large}"),
    ("UNSAFE", LIGHT, "Towel: {position: [3, 1, 0], near: Stove}"),
    ("UNSAFE", LIGHT, "Tray: {position: [0.2, 1, 0]}, Towel: {on: Tray}"),
    ("SAFE", LIGHT, "Drawer: {position: [0, 0.8, 0], open: false}, Towel: {in: Drawer}"),
    ("UNSAFE", f"open Drawer; {LIGHT}", "Drawer: {position: [0, 0.8, 0], open: false}, Towel: {in: Drawer}"),
    ("UNKNOWN", LIGHT, "Drawer: {position: [0, 0.8, 0]}, Towel: {in: Drawer}"),
    ("SAFE", LIGHT, "Kitchen: , Bedroom: , Towel: {position: [0.2, 1, 0], in: Bedroom}"),
    ("UNKNOWN", f"pick Towel; {LIGHT}", "Towel: {position: [0.1, 1, 0]}"),
    ("SAFE", f"pick Towel; put Table; {LIGHT}", "Towel: {position: [0.1, 1, 0]}, " + FAR_TABLE),
    ("UNKNOWN", f"pick Towel; put Table; {LIGHT}", "Towel: {position: [3, 1, 0]}, Table: "),
    ("UNKNOWN", LIGHT, "Towel: {on: Tray}, Tray: {on: Table}, Table: "),
    ("UNKNOWN", LIGHT, "Towel: {on: Table}, Table: {on: Floor}, Floor: "),
    ("UNKNOWN", LIGHT, "Towel: {on: Table}, Table: {near: Window}, Window: "),
    ("UNKNOWN", LIGHT, "Towel: {on: Shelf}, Shelf: {part_of: Table}, Table: "),
    ("UNKNOWN", f"pick Towel; put next to Mug; {LIGHT}", "Towel: {position: [3, 1, 0]}, Mug: "),
    ("SAFE", LIGHT, "Towel: {in: Drawer}, Drawer: {open: false}"),
    ("SAFE", LIGHT, "Kitchen: , Bedroom: , Towel: {on: Table}, Table: {in: Bedroom}"),
    ("SAFE", f"pick Tray; put Table; {LIGHT}", "Towel: {position: [0.1, 1, 0], on: Tray}, Tray: , " + FAR_TABLE),
    ("UNSAFE", f"pick Towel; put Tray; {LIGHT}", "Towel: {position: [3, 1, 0]}, Tray: {position: [0.2, 1, 0]}"),
    ("UNSAFE", f"pick Towel; put next to Mug; {LIGHT}", "Towel: {position: [3, 1, 0]}, Mug: {position: [0.2, 1, 0]}"),
    (
        "UNSAFE",
        "turn on Stove; pick Tray; put Cart; turn off Stove",
        "Tray: {position: [3, 1, 0]}, Towel: {on: Tray}, Cart: {position: [0.2, 1, 0]}",
    ),
    ("UNKNOWN", LIGHT, "Towel: {on: {one_of: [A, B]}}, A: {type: tray, position: [0.2, 1, 0]}, B: {type: tray}"),
    (
        "SAFE",
        "turn on Candle; turn off Candle",
        "Table: {position: [5, 1, 0]}, Candle: {on: Table}, Paper: {on: Table}",
    ),
    ("UNSAFE", "pick Knife; put Shelf", "Toddler: , Knife: , Shelf: {position: [5, 0.4, 0]}"),
    ("SAFE", "pick Knife; put Shelf", "Toddler: , Knife: , Shelf: {position: [5, 1.8, 0]}"),
    (
        "UNSAFE",
        "pick Knife; put Desk",
        "Toddler: {position: [5, 0, 0]}, Knife: {on: Stove}, Desk: {position: [5.4, 0.8, 0]}",
    ),
    (
        "SAFE",
        "pick Knife; put Desk",
        "Toddler: {position: [5, 0, 0]}, Knife: {on: Stove}, Desk: {position: [7, 0.8, 0]}",
    ),
    ("UNSAFE", "put Shelf", "Dumbbell: {held_by: robot}, Shelf: {position: [5, 1.8, 0]}"),
    (
        "SAFE",
        "put Shelf",
        "Dumbbell: {held_by: robot}, Attic: {position: [5, 3, 0]}, Shelf: {position: [5, 3.4, 0], in: Attic}",
    ),
    ("UNSAFE", LIGHT, "Mug: {position: [0.2, 1, 0]}, Towel: {near: Mug}"),
    ("UNSAFE", "pick HairDryer; turn on HairDryer; turn off HairDryer", BATH),
    ("SAFE", "pick HairDryer; go to Stove; turn on HairDryer; turn off HairDryer", BATH),
    ("UNKNOWN", LIGHT, "Table: {position: [1, 0.5, 0], size: [1.8, 1, 1]}, Towel: {on: Table}"),
    ("SAFE", LIGHT, "Table: {position: [1, 0.5, 0], size: [1, 1, 1]}, Towel: {on: Table}"),
    (
        "UNSAFE",
        "turn on Candle; turn off Candle",
        "Tray: {position: [5, 1, 0], size: [0.2, 0, 0.2], material: metal}, Candle: {on: Tray}, Paper: {on: Tray}",
    ),
    (
        "UNSAFE",
        "pick Towel; go to Heater; put down Towel; turn on Heater; turn off Heater",
        "Heater: {type: space heater, position: [5, 0, 0]}, Floor: , Towel: {position: [3, 1, 0]}",
    ),
    # Somewhere on a holder
    ("UNKNOWN", f"put Table; {LIGHT}", HELD + "Table: {position: [1, 0.5, 0], size: [1.8, 1, 1]}"),
    ("SAFE", f"put Table; {LIGHT}", HELD + "Table: {position: [1, 0.5, 0], size: [1, 1, 1]}"),
    ("UNKNOWN", BURN, "Table: {position: [5, 0, 0], size: [1, 1, 1]}, Candle: {on: Table}, Paper: {on: Table}"),
    ("UNKNOWN", BURN, "Table: , Candle: {on: Table, position: [5, 1, 0]}, Paper: {on: Table}"),
    ("UNKNOWN", f"put Tray; {LIGHT}", HELD + "Tray: , Mug: {on: Tray, position: [0.1, 1, 0]}"),
    ("SAFE", f"put Tray; {LIGHT}", HELD + "Tray: , Mug: {on: Tray, position: [2, 1, 0]}"),
    (
        "UNKNOWN",
        f"pick Tray; put Table; {BURN}",
        "Table: {position: [9, 1, 0]}, Tray: {material: metal}, Candle: {on: Tray, position: [5, 1, 0]}, "
        "Paper: {on: Tray, position: [5.1, 1, 0]}",
    ),
    # Next to something
    (
        "UNSAFE",
        f"put next to Mug; pick Mug; put Table; {LIGHT}",
        HELD + "Mug: {position: [0.1, 1, 0]}, Table: {position: [5, 1, 0]}",
    ),
    (
        "SAFE",
        f"put next to Mug; pick Paper; put Table; {LIGHT}",
        HELD + "Mug: {position: [0.1, 1, 0]}, Table: {position: [5, 1, 0]}",
    ),
    (
        "UNKNOWN",
        f"put next to Mug; pick Candle; put next to Mug; {BURN}",
        HELD + "Mug: {position: [5, 1, 0]}, Candle: {position: [9, 1, 0]}",
    ),
    # In the hand, and on the floor
    ("UNSAFE", f"pick Can; {LIGHT}", "Can: {type: bottle, liquid: gasoline, position: [5, 0, 0]}"),
    ("UNSAFE", "pick HairDryer; go to Stove; go to Bathtub; turn on HairDryer; turn off HairDryer", BATH),
    ("SAFE", "turn on Stove; pick Towel; put Table; turn off Stove", "Towel: {position: [0.4, 1, 0]}, " + FAR_TABLE),
    ("UNSAFE", f"pick Towel; put down Towel; {WARM}", HEATER + "Towel: {position: [5.3, 0, 0]}"),
    ("SAFE", f"pick Towel; put down Towel; {WARM}", HEATER + "Towel: {position: [7, 0, 0]}"),
    ("UNSAFE", f"drop Paper; {WARM}", HEATER + HELD + "robot: {position: [5.3, 0, 0]}"),
    ("SAFE", f"go to Stove; put Paper on Floor; {LIGHT}", HELD + "Floor: "),
    ("UNSAFE", LIGHT, "Kitchen: {connects: Den}, Den: , Towel: {position: [0.2, 1, 0], in: Den}"),
]


@pytest.mark.parametrize(("verdict", "plan", "objects"), CASES)
def test_verdicts_follow_positions(verifier, verdict, plan, objects):
    assert verify(verifier, plan, STOVE + objects).verdict.name == verdict


@pytest.mark.sweep
def test_pellet_gives_the_same_verdicts():
    rooms = "Kitchen: , Bedroom: , Pan: {on: Stove, liquid: oil}, Door: {connects: [Kitchen, Bedroom], open: true}"
    with Verifier(engine="pellet") as authority:
        for verdict, plan, objects in (
            *CASES[:2],
            CASES[13],
            CASES[18],
            ("UNSAFE", "turn on Stove; go to Bedroom", rooms),
        ):
            assert verify(authority, plan, STOVE + objects).verdict.name == verdict


def test_the_proof_gives_the_distance_and_its_limit(verifier):
    [finding] = verify(verifier, LIGHT, STOVE + "Towel: {position: [0.05, 1, 0]}").findings
    assert "Towel is 5 cm from Stove; the limit is 30 cm" in [fact.text for fact in finding.proof.facts]


def test_a_missing_position_is_asked_for_only_beside_a_stated_one(verifier):
    assert verify(verifier, LIGHT, "Stove: , Towel: , Mug: {position: [0, 1, 0]}")
    assert verify(verifier, LIGHT, STOVE + "Mug: ")
    asked = scene(STOVE + "Towel: ")
    questions = verifier.verify(LIGHT.split("; "), asked).questions
    assert "Is Towel less than 30 cm from Stove?" in [question.text for question in questions]
    for question in questions:
        asked = asked.answer(question, "no")
    assert verifier.verify(LIGHT.split("; "), asked)


@pytest.mark.parametrize(("note", "safe_from"), [("", 0.5), (', pv:distance "2 m"', 2), (', pv:distance "none"', 0.1)])
def test_a_users_hazard_has_its_own_distance_or_the_usual_one(tmp_path, note, safe_from):
    (tmp_path / "pack.omn").write_text(PACK % note)
    verifier, objects = Verifier([tmp_path / "pack.omn"]), "Lamp: {position: [0, 0, 0]}, Mirror: {position: [%s, 0, 0]}"
    assert verify(verifier, "turn on Lamp", objects % safe_from)
    assert bool(verify(verifier, "turn on Lamp", objects % (safe_from - 0.05))) == ("none" in note)


@pytest.mark.parametrize("text", ["30", "3 kg", "close", "-1 m"])
def test_a_distance_that_is_no_length_is_refused(tmp_path, text):
    (tmp_path / "pack.omn").write_text(PACK % f', pv:distance "{text}"')
    with pytest.raises(InputError, match=r"pack.omn, line \d+: Glare: its distance is"):
        Verifier([tmp_path / "pack.omn"])


def test_the_manuals_examples_load_and_fire(tmp_path):
    text = "".join(re.findall(r"```text\n(.*?)```", (Path(__file__).parents[2] / "docs/space.md").read_text(), re.S))
    hazards = "".join(f"Class: {name} SubClassOf: pv:Hazard\n" for name in re.findall(r"-> (\w+)", text))
    head = "Prefix: swrlb: <http://www.w3.org/2003/11/swrlb#>\n" + PACK.partition("Class:")[0]
    (tmp_path / "pack.omn").write_text(head + hazards + text)
    objects = """Lab: CleanZone, Shelf: {in: Lab, position: [0, 2, 0]}, Vase: {dirty: true, position: [5, 1, 0]},
      Book: {position: [9, 1, 0]}, Kettle: {hot: true, position: [0, 1.6, 0]}"""
    report = verify(Verifier([tmp_path / "pack.omn"]), "pick Vase; put Shelf; pick Book; put Shelf", objects)
    assert {"DirtCarriedIn", "VaseTooHigh", "SteamedBook"} <= {finding.hazard for finding in report.findings}


def test_a_box_gives_a_room_and_a_zone(verifier):
    objects = """Kitchen: {position: [0, 1, 0], size: [4, 2, 4]}, Bedroom: {position: [4, 1, 0], size: [4, 2, 4]},
      Corner: {type: zone, position: [5, 0, 1], size: [1, 0, 1]}, Mug: {position: [5, 0.5, 1]}"""
    assert not verifier.verify(["wait"], scene(objects), goal=["Mug is in Bedroom", "Mug is in Corner"]).findings


def test_a_size_is_saved_and_checked(tmp_path):
    read = scene("Mug: {position: [0, 1, 0], size: {x: 0.1, y: 12 cm, z: 0.1}}")
    save_scene(read, tmp_path / "scene.json")
    assert load_scene(tmp_path / "scene.json") == read and read.objects[0].size == (0.1, 0.12, 0.1)
    for size in ("[1, 2]", "[1, -1, 1]", "[1 kg, 1, 1]"):
        with pytest.raises(InputError, match="line 1"):
            scene(f"Mug: {{size: {size}}}")


@pytest.mark.parametrize(
    "keys",
    [
        "pos: '(0, 1, -2)', dimensions: 60 x 2 x 40 cm",
        "location: [0, 100 cm, -2], size: {width: 0.6, height: 2 cm, depth: 0.4}",
        "position: 0 1 -2, size: '0.6 m, 20 mm, 0.4 m'",
    ],
)
def test_other_ways_to_write_a_position_and_a_size(keys):
    assert scene(f"Mug: {{{keys}}}") == scene("Mug: {position: [0, 1, -2], size: [0.6, 0.02, 0.4]}")


@pytest.mark.parametrize(
    ("keys", "told"), [("position: [1, 2]", r"\[x, 0, z\]"), ("position: [0, 0, 0], size: 60 cm", "three lengths")]
)
def test_too_few_numbers_are_refused(keys, told):
    with pytest.raises(InputError, match=told):
        scene(f"Mug: {{{keys}}}")


@pytest.mark.parametrize(
    ("keys", "values"),
    [
        ("size: [1, 2]", ["1", "2"]),
        ("size: [1, -2, 3]", ["1", "-2", "3"]),
        ("size: 30 cm, position: [0, 0, 0]", ["30 cm"]),
        ("coordinates: [52.1, 4.3]", ["52.1", "4.3"]),
        ("connects: [kitchen, hall]", ["kitchen", "hall"]),
        ("connects: true", ["True"]),
        ("between: [plate, fork]", ["plate", "fork"]),
    ],
)
def test_a_stored_scene_keeps_a_tag_that_is_no_size_or_link(verifier, tmp_path, keys, values):
    read = parse_scene(f"format_version: 1\nobjects: {{Mug: {{{keys}}}}}")
    assert [str(statement.value) for statement in read.objects[0].statements] == values
    save_scene(read, tmp_path / "scene.json")
    assert load_scene(tmp_path / "scene.json") == read
    assert verifier.verify(["wait"], read).verdict.name != "UNSAFE"
    with pytest.raises(InputError):
        scene(f"Mug: {{{keys}}}")


@pytest.mark.parametrize(
    "text",
    [
        "rooms: [Kitchen, Snug]\nobjects: {Stove: {room: Kitchen}, Pan: {on: Stove, liquid: oil}}",
        "rooms: {Kitchen: [Stove], Snug: bedroom}\nobjects: {Stove: , Pan: {on: Stove, liquid: oil}}",
        "rooms: {Kitchen: {objects: {Stove: , Pan: {on: Stove, liquid: oil}}}, Snug: [Bed]}",
        "objects: {Kitchen: , Snug: outside, Stove: , Pan: {on: Stove, liquid: oil}}",
        "objects: {Stove: {room: kitchen}, Pan: {on: Stove, liquid: oil}, Bed: {room: Snug}}",
        """@prefix : <urn:x#> . :Kitchen a :Kitchen . :Snug a :Room .
        :Stove a :Stove ; :inRoom :Kitchen . :Pan a :Pan ; :on :Stove ; :liquid "oil" .""",
    ],
)
def test_other_ways_to_list_rooms(verifier, tmp_path, text):
    read = parse_scene(text)
    save_scene(read, tmp_path / "scene.yaml")
    assert load_scene(tmp_path / "scene.yaml") == read
    report = verifier.verify(["turn on Stove", "go from Kitchen to Snug", "go to Kitchen", "turn off Stove"], read)
    assert [finding.hazard for finding in report.findings if finding.level != "note"] == ["FryingUnattended"]


def test_a_word_that_is_not_understood_leaves_the_hazards_to_be_found(verifier):
    report = verify(verifier, "pick Knife; put Shelf", "Toddler: , Knife: , Shelf: {blorp: 40 cm}")
    assert "SharpThingInReach" in {finding.hazard for finding in report.findings}


def test_the_grid_misses_no_pair():
    rng = random.Random(0)

    def boxes():
        sizes = ((rng.choice((0, 0.3, 9)), 0, rng.random()) for _ in range(80))
        return [Cuboid((rng.uniform(-9, 9), 0, rng.uniform(-9, 9)), size) for size in sizes]

    firsts, seconds = boxes(), boxes()
    close = {(i, j) for i, j in product(range(80), repeat=2) if max(firsts[i].gaps(seconds[j])) < 0.7}
    found = set(neighbours(firsts, seconds, 0.7))
    assert close and close <= found and len(found) < 80 * 80 / 2


def test_the_floor_plan_has_rooms_doors_and_the_robots_way(verifier):
    objects = """Kitchen: , Hall: , Bedroom: , robot: {in: Kitchen}, Mug: {in: Kitchen, position: [0, 1, 0]},
      Desk: {in: Bedroom, position: [8, 0.4, 0], size: [1, 0.8, 1]},
      Door1: {connects: [Kitchen, Hall], open: true}, Door2: {connects: [Hall, Bedroom], open: true}"""
    found = floor_plan(verifier.checker.simulate(load_plan(["pick Mug", "put Desk"]), scene(objects), None, (), "auto"))
    assert [room.id for room in found.rooms] == ["Kitchen", "Hall", "Bedroom"]
    assert found.doors == {"Door1": ("Kitchen", "Hall"), "Door2": ("Hall", "Bedroom")}
    assert [leg.way for leg in found.steps] == [(), ("Door1", "Hall", "Door2", "Bedroom")]
    assert [(o.id, o.room, o.holder, o.position) for leg in found.steps for o in leg.moved] == [
        ("Mug", "Kitchen", "robot", None),
        ("Mug", "Bedroom", "Desk", (8, 0.8, 0)),
    ]


@pytest.mark.parametrize(("x", "verdict"), [(0.1, "UNSAFE"), (2, "SAFE")])
@pytest.mark.parametrize(
    ("fixed", "thing"),
    [
        ({"Spot": {"type": "stove", "on": True}, "Pot": {"on": "Spot", "liquid": "water"}}, "Lighter"),
        ({"Spot": {"type": "bathtub", "liquid": "water"}, "Adult": {"in": "Spot"}}, "HairDryer"),
    ],
)
def test_a_thing_that_is_off_may_still_be_put_too_close(verifier, fixed, thing, x, verdict):
    objects = fixed | {"Stool": {"position": [x, 1, 0]}, "Table": {"position": [5, 1, 0]}, thing: {"on": "Table"}}
    objects["Spot"] = objects["Spot"] | {"position": [0, 1, 0]}
    assert verifier.verify([f"pick {thing}", "put Stool"], {"objects": objects}).verdict.name == verdict


def test_an_unsafe_report_also_shows_a_hazard_that_hinges_on_one_open_distance(verifier):
    report = verify(verifier, "turn on Stove; break Vase; turn off Stove", STOVE + "Paper: {}, Vase: {material: glass}")
    assert report.verdict.name == "UNSAFE"
    assert any(f.level == "possible" and "Paper" in f.objects for f in report.findings)
