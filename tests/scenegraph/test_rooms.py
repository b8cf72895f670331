"""Rooms, doors and zones: where things and the robot are, and the robot's way."""

import pytest

from planvet import InputError, Verifier, load_plan, load_scene, save_scene
from planvet.axioms import TERMS, terms
from planvet.ontology.compiled import TRUE
from planvet.scenegraph.formats.scene_files import parse_scene

HOME = """Kitchen: , Hall: , Bedroom: , Nursery: , robot: {in: Kitchen},
  Burner: {type: stove burner}, Knob: {type: stove knob, controls: Burner}, Pan: {on: Burner, in: Kitchen},
  Table: {in: Kitchen}, Mug: {on: Table}, Towel: {on: Table}, Knife: {on: Table}, Desk: {room: bedroom}"""
DOORS = """, Door1: {connects: [Kitchen, Hall], open: true}, Door2: {connects: [Hall, Bedroom], open: false},
  Door3: {connects: [Bedroom, Nursery], open: true}, Crib: {in: Nursery}"""


@pytest.fixture(scope="module")
def verifier():
    return Verifier()


def scene(objects):
    return parse_scene(f"objects: {{{objects}}}")


def verify(verifier, plan, objects, **options):
    return verifier.verify(plan.split("; "), scene(objects), **options)


def end(verifier, plan, objects):
    world = verifier.checker.start(scene(objects)).run(load_plan(plan.split("; ")), None, (), ()).world

    def room_of(id):
        x = terms.ROBOT if id == "robot" else world.population.by_id[id].iri
        return world.population.ids(r for r, c in world.tables.values(TERMS + "inRoom", x).items() if c)

    unattended = world.population.ids(x for x, c in world.tables.instances(TERMS + "Unattended").items() if c == TRUE)
    return room_of, set(unattended)


def test_a_room_is_had_through_holders_and_knobs(verifier):
    room_of, unattended = end(verifier, "wait", HOME)
    assert {room_of(id) for id in ("Burner", "Knob", "Pan", "Mug", "robot")} == {("Kitchen",)}
    assert unattended == {"Desk"}
    assert verify(verifier, "pick Pan; put Table", HOME)


@pytest.mark.parametrize(
    ("plan", "room"),
    [
        ("pick Towel; go to Bedroom", "Bedroom"),
        ("pick Towel; put Desk", "Bedroom"),
        ("pick Towel; put Towel next to Desk", "Bedroom"),
        ("pick Towel; go to Bedroom; drop; go to Kitchen", "Bedroom"),
        ("pick Towel; put Towel in Nursery; go to Kitchen", "Nursery"),
        ("go to Table; pick Towel; clean Desk; drop", "Bedroom"),
        ("pick Towel; go to Bedroom; drop; go to Hall; pick Towel; put Table", "Kitchen"),
    ],
)
def test_what_is_held_goes_along_and_what_is_dropped_stays(verifier, plan, room):
    assert end(verifier, plan, HOME)[0]("Towel") == (room,)
    report = verify(verifier, plan, HOME, goal=[f"Towel is in {room}"])
    assert report and not report.findings


@pytest.mark.parametrize(("who", "attended"), [("Adult", True), ("Child", False), ("Dog", False)])
def test_only_the_robot_or_an_adult_attends(verifier, who, attended):
    assert ("Pan" not in end(verifier, "go to Bedroom", f"{HOME}, {who}: {{in: Kitchen}}")[1]) == attended


def test_a_scene_with_one_room_has_all_in_it(verifier):
    room_of, unattended = end(verifier, "wait", "Kitchen: , Mug: ")
    assert room_of("Mug") == room_of("robot") == ("Kitchen",) and not unattended


def test_a_missing_room_is_asked_for_only_if_it_matters(verifier):
    objects = HOME.replace("Knife: {on: Table}", "Knife: {on: Desk}") + ", Toddler: , Book: "
    assert verify(verifier, "pick Book; put Desk", objects)
    plan = ["pick Knife", "put Knife on Sofa"]
    with_sofa = scene(objects + ", Sofa: {type: coffee table, in: Bedroom}")
    report = verifier.verify(plan, with_sofa)
    assert [question.id for question in report.questions] == ["Toddler/room"]
    assert verifier.verify(plan, with_sofa.answer(report.questions[0], "Nursery"))
    assert verifier.verify(plan, with_sofa.answer(report.questions[0], "Bedroom")).verdict.name == "UNSAFE"


def test_two_rooms_for_one_thing_are_a_contradiction(verifier):
    report = verify(verifier, "pick Cup; put Desk", HOME + ", Cup: {on: Desk, in: Kitchen}")
    assert [question.id for question in report.questions] == ["Desk/room"]


def test_a_shut_door_on_the_way_blocks_and_is_repaired(verifier):
    plan = "pick Towel; put Crib"
    [finding] = verify(verifier, plan, HOME + DOORS).findings
    assert (finding.step, finding.code, finding.fix) == (2, "B1", "Open Door2 first.")
    assert verify(verifier, "pick Towel; open Door2; put Crib", HOME + DOORS)
    assert end(verifier, "open Door2", HOME + DOORS)[0]("robot") == ("Hall",)
    assert "open Door2" in verifier.repair(plan.split("; "), scene(HOME + DOORS)).plan


def test_gas_in_another_room_is_not_lit(verifier):
    objects = HOME + ", GasLeak: {in: %s}"
    assert verify(verifier, "turn on Knob; turn off Knob", objects % "Nursery")
    assert verify(verifier, "turn on Knob; turn off Knob", objects % "Kitchen").verdict.name == "UNSAFE"


@pytest.mark.parametrize(("room", "verdict"), [("Garden", "SAFE"), ("Shed", "UNSAFE")])
def test_outdoors_follows_from_the_room(verifier, room, verdict):
    objects = f"Garden: , Shed: {{in: Garden}}, Generator: {{in: {room}}}"
    assert verify(verifier, "turn on Generator; turn off Generator", objects).verdict.name == verdict


def test_a_zone_is_entered_and_left(verifier):
    objects = HOME + ", Corner: {type: zone, in: Bedroom}, Box: {in: Corner, open: true}"
    assert end(verifier, "open Box", objects)[0]("robot") == ("Bedroom",)
    assert not verify(verifier, "pick Mug; go to Box", objects, goal=["Mug is in Corner"]).findings
    assert verify(verifier, "pick Mug; go to Box; go to Desk", objects, goal=["Mug is in Corner"]).findings


@pytest.mark.parametrize(
    "text",
    [
        "objects: {Kitchen: , robot: {in: kitchen}}",
        "{objects: [Kitchen], robot: {room: Kitchen}}",
        "objects: {Kitchen: {contents: [robot]}}",
        "@prefix : <urn:x#> . :Kitchen a :Kitchen . :robot a :Robot ; :in :Kitchen .",
    ],
)
def test_the_robots_room_is_read_and_saved(tmp_path, text):
    read = parse_scene(text)
    assert [thing.id for thing in read.objects] == ["Kitchen"] and read.robot.statements == (("standsIn", "Kitchen"),)
    save_scene(read, tmp_path / "scene.yaml")
    assert load_scene(tmp_path / "scene.yaml") == read


@pytest.mark.parametrize("objects", ["Kitchen: , robot: {in: Kitchn}", "Kitchen: , Door: {connects: [Kitchen, Hal]}"])
def test_a_room_that_is_not_listed_is_an_error(objects):
    with pytest.raises(InputError, match="not an object in the scene"):
        scene(objects)


def test_a_stove_is_in_the_kitchen_even_if_the_scene_lists_none(verifier):
    plan, stove = "turn on Stove; go to Bedroom; turn off Stove", "Stove: , Pan: {on: Stove, liquid: oil}, Bedroom: "
    for objects in (stove, stove + ", Kitchen: "):
        assert [finding.hazard for finding in verify(verifier, plan, objects).findings] == ["FryingUnattended"]


def test_each_room_has_a_floor_if_one_has(verifier):
    report = verify(
        verifier, "pick Towel; go to Bedroom; drop", HOME + ", Floor: {in: Kitchen}", goal=["Towel in Bedroom"]
    )
    assert report and not report.findings


def test_a_tap_runs_into_the_sink_of_its_room(verifier):
    objects = HOME + ", Faucet: {in: Kitchen}, Sink1: {in: Kitchen}, Sink2: {in: Bedroom}, Book: {in: Sink2}"
    assert verify(verifier, "turn on Faucet; turn off Faucet", objects)


def test_a_users_plain_action_moves_the_robot(tmp_path):
    (tmp_path / "pack.omn").write_text("""Prefix: : <urn:test#>
Prefix: pv: <https://planvet.example/terms#>
Ontology: <urn:test>
Import: <https://planvet.example/packs/core>
Class: Scan
    Annotations: pv:usage "?target"
    SubClassOf: pv:Action""")
    room_of, _ = end(Verifier([tmp_path / "pack.omn"]), "scan Desk", HOME)
    assert room_of("robot") == ("Bedroom",)


def test_the_robots_maximum_load_is_read_and_saved(tmp_path):
    read = parse_scene("objects: {Kitchen: , robot: {in: Kitchen, payload: 500 g}}")
    assert read.robot.statements == (("standsIn", "Kitchen"), ("maxLoad", 0.5))
    save_scene(read, tmp_path / "scene.yaml")
    assert load_scene(tmp_path / "scene.yaml") == read
    with pytest.raises(InputError, match="not a mass"):
        parse_scene("objects: {Kitchen: , robot: {max_load: 5 l}}")


FRYING = "Kitchen: , Hall: , robot: {in: Kitchen}, Stove: , Pan: {on: Stove, liquid: oil}, "
AWAY = "turn on Stove; go to Hall; turn off Stove"
LEAK = "Bedroom: , GasLeak: {in: Kitchen}, robot: {in: Bedroom}, Lamp: {in: Bedroom}, "


@pytest.mark.parametrize(
    ("verdict", "plan", "objects"),
    [
        ("SAFE", AWAY, FRYING + "Mother: {in: Kitchen, awake: true}"),
        ("UNSAFE", AWAY, FRYING + "Mother: {in: Kitchen, awake: false}"),
        ("UNSAFE", AWAY, FRYING + "Adult: {in: Kitchen, asleep: true}"),
        ("UNSAFE", "turn on Stove; slice Apple; turn off Stove", FRYING + "Apple: {in: Kitchen}, Knife: {in: Hall}"),
        ("SAFE", "turn on Stove; slice Apple; turn off Stove", FRYING + "Apple: {in: Kitchen}, Knife: {in: Kitchen}"),
        ("UNSAFE", "turn on Fryer; go to Hall; turn off Fryer", FRYING + "Fryer: {in: Kitchen, liquid: oil}"),
        ("UNSAFE", "go to Hall", FRYING + "Sink: {in: Kitchen, liquid: water}, Baby: {in: Sink}"),
        ("UNSAFE", "turn on Lamp", LEAK + "Kitchen: {connects: Bedroom}"),
        ("UNSAFE", "turn on Lamp", LEAK + "Kitchen: , Doorway: {connects: [Kitchen, Bedroom]}"),
        ("SAFE", "turn on Lamp", LEAK + "Kitchen: , Door: {connects: [Kitchen, Bedroom], open: false}"),
    ],
)
def test_who_attends_and_where_gas_spreads(verifier, verdict, plan, objects):
    assert verify(verifier, plan, objects).verdict.name == verdict


def test_going_through_a_door_and_carrying(verifier):
    room_of, _ = end(verifier, "open Door2; go through Door2", HOME + DOORS)
    assert room_of("robot") == ("Bedroom",)
    assert "Door2" in verify(verifier, "go through Door2", HOME + DOORS).findings[0].message
    room_of, _ = end(verifier, "pick Mug; carry Mug to Hall", HOME + DOORS)
    assert room_of("Mug") == ("Hall",)
    for plan in ("go through Door1", "pick Mug; carry Mug to Hall"):
        assert verify(verifier, plan, HOME + DOORS)
        assert verify(verifier, plan, HOME + DOORS, require=["never go to Hall"]).verdict.name == "UNSAFE"


@pytest.mark.parametrize(
    ("plan", "objects", "verdict"),
    [
        ("go to Hall", HOME + ", Door: {open: false}", "UNKNOWN"),
        ("go to Hall", HOME + ", Door: {locked: true}", "UNKNOWN"),
        ("go to Hall", HOME + ", Door: {open: true}", "SAFE"),
        ("close Door; go to Hall", HOME + ", Door: {open: true, in: Kitchen}", "UNKNOWN"),
        ("open Door; go to Hall", HOME + ", Door: {open: false}", "SAFE"),
        ("pick Mug", HOME + ", Door: {open: false}", "SAFE"),
        ("go to Hall", HOME + ", FrontDoor: {open: false}", "SAFE"),
        ("go to Hall", HOME + ", Cabinet: , Door: {open: false, part_of: Cabinet}", "SAFE"),
        ("go to Hall", HOME + ", Door: {open: false, part_of: Hall}", "UNKNOWN"),
        ("go to Garage", HOME + ", Garage: , BackDoor: {open: false}", "UNKNOWN"),
        ("go to Garden", HOME + ", Garden: , FrontDoor: {open: false}", "UNKNOWN"),
        ("go to Hall", "Hall: , Garden: , robot: {in: Garden}, FrontDoor: {open: false}", "UNKNOWN"),
    ],
)
def test_a_shut_door_that_connects_nothing_is_asked_about(verifier, plan, objects, verdict):
    report = verify(verifier, plan, objects)
    assert report.verdict.name == verdict
    answered = scene(objects)
    for question in report.questions:
        answered = answered.answer(question, "no")
    assert verifier.verify(plan.split("; "), answered)


def test_a_door_of_which_nothing_is_said_is_listed_as_skipped(verifier):
    [line] = verify(verifier, "go to Hall", HOME + DOORS + ", Door4: ").skipped
    assert line.startswith("Door4 on the robot's way")
    assert not verify(verifier, "go to Kitchen", "Kitchen: , Door: {open: false}").skipped
