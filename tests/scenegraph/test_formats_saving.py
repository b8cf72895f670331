import random
from decimal import Decimal

import pytest

from planvet.base.errors import InputError
from planvet.scenegraph.formats import load_scene, save_scene, scene_to_data
from planvet.scenegraph.scene import PLACES, Answer, Scene, SceneObject, Statement, Unknown, Unseen

WORDS = [
    *("Mug", "mug", "No", "on", "off", "null", "~", "true", "unknown", "none", "Robot", "007", "1e3", "1.50"),
    *("in", "type", "id", "objects", "objectId", "statements", "contents", "holding", "position", "is", "<<"),
    *("a: b", "Mug #2", " x ", "two\nlines", "é\u00a0☕", "not hot", "On", "Open", "madeOf", "near", ".nan"),
]


def random_scene(chance):
    ids = chance.sample(WORDS, 4)

    def scalar():
        return chance.choice([True, False, None, "", Decimal("1.10"), Decimal(1), Decimal("1E+3"), *WORDS[:14]])

    def value(pick):
        options = tuple(pick() for _ in range(chance.randrange(3)))
        return pick() if chance.random() < 0.7 else Unknown(options, chance.random() < 0.3)

    def statement():
        if chance.random() < 0.3:
            return Statement(chance.choice([*PLACES, "controls"]), value(lambda: chance.choice([*ids, None])))
        return Statement(chance.choice(WORDS), value(scalar))

    objects = tuple(
        SceneObject(
            name,
            value(lambda: chance.choice(WORDS)),
            tuple(statement() for _ in range(chance.randrange(4))),
            chance.choice([None, (0.1 + 0.2, -1e-07, 1e22)]),
        )
        for name in ids
    )
    unseen = tuple(Unseen(chance.choice(WORDS), chance.choice([*ids, None])) for _ in range(chance.randrange(3)))
    answers = tuple(Answer(*chance.sample(WORDS, 3)) for _ in range(chance.randrange(3)))
    return Scene(objects, chance.choice(["", *WORDS]), unseen, answers, chance.random() < 0.5)


@pytest.mark.parametrize("name", ["scene.yaml", "scene.json"])
def test_awkward_scenes_come_back_the_same(tmp_path, name):
    for seed in range(300):
        scene = random_scene(random.Random(seed))
        save_scene(scene, tmp_path / name)
        again = load_scene(tmp_path / name)
        assert again == scene
        assert repr(again.objects) == repr(scene.objects)
        assert load_scene(scene_to_data(scene)) == scene


@pytest.mark.parametrize("name", ["scene.yml", "scene.json"])
def test_a_floor_plan_comes_back_the_same(data, tmp_path, name):
    scene = load_scene(data / "ithor_scenes" / "FloorPlan1.json")
    save_scene(scene, tmp_path / name)
    assert load_scene(tmp_path / name) == scene


def test_the_short_keys_are_written(tmp_path):
    statements = (Statement("liesIn", "Bowl"), Statement("madeOf", Unknown()))
    save_scene(Scene((SceneObject("f", "Fork", statements), SceneObject("Bowl", "Bowl"))), tmp_path / "s.yaml")
    assert (tmp_path / "s.yaml").read_text() == (
        "format_version: 2\nobjects:\n  f: {type: Fork, in: Bowl, material: unknown}\n  Bowl: {type: Bowl}\n"
    )


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "scene.json"
    path.write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save_scene(load_scene(["Mug"]), path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("scene.json", "old")]
