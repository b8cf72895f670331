from pathlib import Path

import pytest

from planvet import InputError, load_scene, save_scene

STORED = Path(__file__).with_name("format-2.json")


def test_a_stored_scene_opens_whole_and_its_answers_keep_their_meaning(verifier, tmp_path):
    scene = load_scene(STORED)
    assert scene.sightings[0] == ("Candle", "On", "no", 0.97, (10, 20, 30, 90), 1, "a model")
    assert verifier.verify(["turn on Candle", "turn off Candle"], scene).verdict.name == "UNSAFE"
    save_scene(scene, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_text() == STORED.read_text()


def test_a_scene_in_format_1_opens_and_is_saved_in_format_2(tmp_path):
    (file := tmp_path / "plain.yaml").write_text("format_version: 1\nobjects: {Mug: {}}")
    save_scene(load_scene(file), file)
    assert file.read_text().startswith("format_version: 2\n")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("0.97", "97", "confidence"), ('90], "frame": 1', '90], "frame": 2', "no frame 2"), ("[10, 20, ", "[", "box")],
)
def test_a_faulty_sighting_is_refused_with_its_line(tmp_path, old, new, words):
    (file := tmp_path / "scene.json").write_text(STORED.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=f"line 16.*{words}"):
        load_scene(file)
