import json
import time
from decimal import Decimal

import pytest

from planvet.base.errors import InputError
from planvet.scenegraph.formats import load_scene, parse_scene
from planvet.scenegraph.scene import (
    MAX_NESTING,
    MAX_OBJECTS,
    Answer,
    Scene,
    SceneObject,
    Statement,
    Unknown,
    Unseen,
)

EITHER = Unknown((False, True))


def said(scene):
    return {thing.id: list(thing.statements) for thing in scene.objects}


def fork(attributes):
    return said(parse_scene(f"objects:\n  Fork: {{{attributes}}}\n  Bowl:\n  No: Table\n  007: Box\n"))["Fork"]


def refusal(text, file="scene.yaml"):
    with pytest.raises(InputError) as caught:
        parse_scene(text, file)
    assert caught.value.file == file
    assert caught.value.fix
    return caught.value


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ("in: Bowl", [("liesIn", "Bowl")]),
        ("in: bowl", [("liesIn", "Bowl")]),
        ("in: 007", [("liesIn", "007")]),
        ("in: unknown", [("liesIn", Unknown())]),
        ("on: Bowl", [("liesOn", "Bowl")]),
        ("on: No", [("liesOn", "No")]),
        ("on: no", [("On", False)]),
        ("on: off", [("On", False)]),
        ("on: [true, Bowl]", [("On", True), ("liesOn", "Bowl")]),
        ("on: unknown", [("On", EITHER)]),
        ("on: {one_of: [no, yes]}", [("On", EITHER)]),
        ("on: {one_of: [bowl, none]}", [("liesOn", Unknown(("Bowl", None)))]),
        ("at: Bowl, parent: No", [("liesAt", "Bowl"), ("liesAt", "No")]),
        ("parent: null", [("liesAt", Unknown())]),
        ("held_by: Robot", [("heldBy", "robot")]),
        ("open: false, hot: Yes", [("open", False), ("hot", True)]),
        ("open: true, closed: true", [("open", True), ("closed", True)]),
        ("material: [metal, wood]", [("madeOf", "metal"), ("madeOf", "wood")]),
        ("material: null", [("madeOf", Unknown())]),
        ("material: {one_of: [glass, steel]}", [("madeOf", Unknown(("glass", "steel")))]),
        ("liquid: none", [("holdsLiquid", None)]),
        ("liquid: {some: true}", [("holdsLiquid", Unknown(some=True))]),
        ("is: [hot, not wet]", [("hot", True), ("wet", False)]),
        ("state: open", [("open", True)]),
        ("mass: 0.10, volts: '230'", [("mass", Decimal("0.10")), ("volts", Decimal(230))]),
        ("note: {text: unknown}", [("note", "unknown")]),
        ("controls: []", [("controls", None)]),
    ],
)
def test_attributes(attributes, expected):
    assert repr(fork(attributes)) == repr([Statement(*pair) for pair in expected])


def test_types_come_from_ids_and_shorthand():
    scene = parse_scene("objects:\n  Mug_2:\n  Mug 3: {}\n  a: Fork\n  b: unknown\n  c: {type: null}\n")
    assert [thing.type for thing in scene.objects] == ["Mug", "Mug", "Fork", Unknown(), Unknown()]


def test_a_list_says_the_same_as_a_map():
    listed = parse_scene("objects:\n- Bowl\n- {id: f, type: Fork, in: Bowl}\n- Mug: {hot: yes}\n")
    assert listed == parse_scene("objects:\n  Bowl:\n  f: {type: Fork, in: Bowl}\n  Mug: {hot: yes}\n")


def test_what_is_not_known_and_what_is_held():
    scene = parse_scene(
        "scene_id: k\npeople: unknown\ncomplete: false\nholding: knife\n"
        "objects:\n  Fridge: {contents: [Egg, unknown]}\n  Egg:\n  Knife:\n  Pen:\n  Child: {holding: Pen}\n"
        "answers:\n- {question: q, value: true}\n- {question: r, value: 2, origin: camera}\n"
    )
    assert scene.id == "k"
    assert scene.unseen == (Unseen(place="Fridge"), Unseen("Being"), Unseen())
    assert scene.answers == (Answer("q", "yes"), Answer("r", "2", "camera"))
    assert said(scene)["Egg"] == [("liesIn", "Fridge")]
    assert said(scene)["Knife"] == [("heldBy", "robot")]
    assert said(scene)["Pen"] == [("heldBy", "Child")]


def test_props_and_state_lose_nothing_beside_short_keys():
    state = {"isOpen": None, "isOn": True, "isHot": False, "parent": None, "isWet": None, "liquid": "oil"}
    objects = {
        "pot": {"type": "Pot", "props": ["metal", "pickupable"], "state": state, "on": "hob"},
        "hob": {"type": "Hob", "props": {"material": "glass", "fragile": False}, "state": {"parent": "pot"}},
    }
    assert said(load_scene({"scene_id": "k", "holding": None, "objects": objects})) == {
        "pot": [
            *[("metal", True), ("pickupable", True), ("Open", EITHER), ("On", True), ("Hot", False)],
            *[("isWet", EITHER), ("holdsLiquid", "oil"), ("liesOn", "hob")],
        ],
        "hob": [("madeOf", "glass"), ("fragile", False), ("liesAt", "pot")],
    }


def test_data_from_a_yaml_1_1_loader_keeps_the_key_on():
    assert said(load_scene({"objects": {"Lamp": {True: True}}})) == {"Lamp": [("On", True)]}


def test_the_robot_itself_may_be_listed():
    assert said(parse_scene("objects:\n  robot: {holding: Mug}\n  Mug:\n")) == {"Mug": [("heldBy", "robot")]}


def test_anchors_and_merges():
    scene = parse_scene("objects:\n  a: &mug {type: Mug, hot: true}\n  b: {<<: *mug, hot: false}\n")
    assert scene.objects[1] == SceneObject("b", "Mug", (Statement("hot", False),))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "objects:\r\n\u00a0\u00a0Mug: {hot: true}\r\n",
        '// exported\r\n{\r\n\t"objects": {"Mug": {"hot": true}}}',
        "```yaml\nobjects: {Mug: {hot: true}}\n```\n",
    ],
)
def test_files_as_people_save_them(tmp_path, text, encoding):
    path = tmp_path / "scene"
    path.write_bytes(text.encode(encoding))
    scene = load_scene(path)
    assert (said(scene), scene.file) == ({"Mug": [("hot", True)]}, str(path))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", None, "empty"),
        ("# nothing\n", None, "empty"),
        ("objects: {}\n", 1, "no objects"),
        ("find Mug\n", None, "not a scene"),
        ("objects:\n  Mug:\npeple: unknown\n", 3, "Did you mean 'people'"),
        ("format_version: 3\nthings: []\n", 1, "Upgrade"),
        ("objects:\n  Mug:\n  Mug:\n", 3, "'Mug' is repeated"),
        ('{"objects": {\n"Mug": {"hot": true,\n"hot": false}}}', 3, "'hot' is repeated"),
        ("objects:\n- Mug\n- id: Mug\n", 3, "two objects"),
        ("objects:\n  Bowl:\n  Fork:\n    in: Bwol\n", 4, "Did you mean 'Bowl'"),
        ('{"objects": {"Bowl": {},\n"Fork": {\n"controls": ["Bowl",\n"Hob"]}}}', 4, "'Hob'"),
        ("objects:\n  mug:\n  MUG:\n  Fork: {in: Mug}\n", 4, "several"),
        ("holding: Cup\nobjects: [Mug]\n", 1, "'Cup'"),
        ("holding: {one_of: [Mug, none]}\nobjects: [Mug]\n", 1, "one_of"),
        ("objects:\n  robot: Toy\n", 2, "kept for the robot"),
        ("objects:\n  Mug:\n  Robot: {wet: true}\n", 3, "kept for the robot"),
        ("objects:\n  Bowl:\n  Fork:\n  in: Bowl\n", 4, "indentation"),
        ("objects:\n  Bowl:\n  people: unknown\n", 3, "indentation"),
        ("objects:\n  Bowl:\n    Fork: {hot: true}\n", 3, "indentation"),
        ("objects:\n  Bowl:\n  Fork: {in:Bowl}\n", 3, "space"),
        ("objects:\n  Mug:\n  Fork:\n    in: Mug #2\n", 4, "comment"),
        ("objects:\n  unknown:\n  Fork: {in: unknown}\n", 3, "keyword"),
        ("objects:\n  Mug: {mass: .nan}\n", 2, "finite"),
        ('{"objects": {"Mug": {"mass": NaN}}}', 1, "finite"),
        ('{"objects": {"Mug": {"mass": 1e999999}}}', 1, "finite"),
        ("objects:\n  Mug: {state: {isOn: 3}}\n", 2, "true, false or null"),
        ("objects:\n  Mug: {type: [a, b]}\n", 2, "one class"),
        ("objects:\n  Mug: {is: unknown}\n", 2, "List names"),
        ("objects:\n  Mug: {position: left}\n", 2, "[x, y, z]"),
        ("objects: [Mug]\nanswers: [{question: q, valeu: a}]\n", 2, "Did you mean 'value'"),
        ("objects: [Mug]\npeople: [Ann]\n", 2, "under `objects:`"),
        ("objects: [Mug]\n---\nobjects: [Cup]\n", 3, "second"),
        ("objects: !!python/name:os.getcwd x\n", 1, "tag"),
    ],
)
def test_refusals_name_the_line_and_the_fix(text, line, words):
    error = refusal(text)
    assert words in str(error)
    assert error.line == line


def chain(depth):
    return {"objects": {"b0": {}} | {f"b{n + 1}": {"in": f"b{n}"} for n in range(depth)}}


def test_limits_on_nesting_and_count():
    assert len(load_scene(chain(MAX_NESTING)).objects) == MAX_NESTING + 1
    with pytest.raises(InputError, match=f"b{MAX_NESTING + 1} lies more than"):
        load_scene(chain(MAX_NESTING + 1))
    with pytest.raises(InputError, match="20,000 objects"):
        load_scene([f"Mug_{n}" for n in range(MAX_OBJECTS + 1)])


def test_a_cycle_is_kept_as_a_contradiction():
    scene = load_scene({"objects": {"a": {"in": ["a", "b"]}, "b": {"in": "a"}}})
    assert said(scene) == {"a": [("liesIn", "a"), ("liesIn", "b")], "b": [("liesIn", "a")]}


def test_deep_and_expanding_documents_are_refused_quickly():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(20))
    start = time.monotonic()
    assert "aliases" in str(refusal("a0: &a0 [x]\n" + levels))
    assert "alias" in str(refusal("objects: &a [*a]"))
    assert "deep" in str(refusal("[" * 100_000 + "]" * 100_000, "scene.json"))
    assert "deep" in str(refusal("objects: " + "[" * 100_000))
    assert "a list" in str(refusal(json.dumps({"objects": json.loads("[" * 200 + "]" * 200)})))
    assert time.monotonic() - start < 5


def test_a_scene_value_is_checked_too():
    scene = Scene((SceneObject("Mug", "Mug"),))
    assert load_scene(scene) is scene
    with pytest.raises(InputError, match="'Sink'"):
        load_scene(Scene((SceneObject("Mug", "Mug", (Statement("liesIn", "Sink"),)),)))
