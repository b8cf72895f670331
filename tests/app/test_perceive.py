import json

import pytest

from planvet import load_scene
from planvet.app.cli import main
from tests.llm.scripted import Scripted, failure
from tests.perception.fake_models import KITCHEN, Stage, drawn


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    drawn(KITCHEN).save("kitchen.png")
    (tmp_path / "plan.txt").write_text("pick Bowl")

    def command(line, script=None, answers=()):
        with Scripted(script or Stage([KITCHEN], dict(answers))) as server:
            words = line.split() if isinstance(line, str) else line
            code = main([*words, "--vision", "staged", "--base-url", server.url, "--no-cache"])
        return code, *capsys.readouterr()

    return command


def test_photos_become_a_scene_and_pictures(run, tmp_path):
    code, out, err = run("perceive kitchen.png kitchen.png -o scene.yaml --picture seen.jpg --graph seen.svg")
    assert (code, out) == (0, "")
    assert "3 objects" in err
    assert len(load_scene("scene.yaml").frames) == 2
    assert {"seen-1.jpg", "seen-2.jpg", "seen.svg"} <= {file.name for file in tmp_path.iterdir()}


def test_without_a_file_the_scene_goes_to_stdout(run):
    data = json.loads(run("perceive kitchen.png")[1])
    assert (data["format_version"], set(data["objects"])) == (2, {"CounterTop", "Microwave", "Bowl"})


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("perceive plan.txt -o scene.json", "plan.txt: this is not a photo"),
        ("perceive kitchen.png -o kitchen.png", "would overwrite"),
        ("perceive kitchen.png -o scene.json --graph scene.json", "would overwrite"),
        ("perceive kitchen.png -o scene.json --picture seen.pdf", "seen.pdf"),
        ("perceive kitchen.png -o scene.json --goal plan.txt", "--plan"),
        ("perceive kitchen.png -o nowhere/scene.json", "cannot be written"),
    ],
)
def test_bad_input_is_refused_before_a_model_is_asked(run, tmp_path, line, words):
    code, _, err = run(line, pytest.fail)
    assert (code, words in err) == (2, True)
    assert {file.name for file in tmp_path.iterdir()} == {"kitchen.png", "plan.txt"}


def test_a_failed_model_writes_no_scene_and_clears_no_belief(run, tmp_path):
    assert run("perceive kitchen.png -o scene.json", failure(401))[0] == 3
    assert not (tmp_path / "scene.json").exists()
    (tmp_path / "belief.yaml").write_text("objects: [Bowl]")
    assert run("verify plan.txt --scene belief.yaml --image kitchen.png", failure(401))[:2] == (3, "")


def test_a_belief_is_checked_against_the_photo(run, tmp_path):
    (tmp_path / "belief.yaml").write_text("objects: {CounterTop: , Bowl: {on: CounterTop, material: ceramic}}")
    line = "verify plan.txt --scene belief.yaml --image kitchen.png"
    assert run(line)[0] == 0
    code, out, _ = run(line, answers={"bowl made of": "metal"})
    assert code == 3
    assert "the camera does not bear it out" in out
    assert "A3 belief differs from what is seen" in out


def test_a_plan_is_made_from_a_photo(run):
    line = ["plan", "pick up the bowl", "--image", "kitchen.png", "--no-ask"]
    code, out, _ = run([*line, "--answer", "unseen object in the gripper/type=nothing"])
    assert (code, "pick Bowl" in out) == (0, True)
