"""After a command, an output is this run's or is gone, and nothing of the user's is lost."""

import os
import shlex
from pathlib import Path

import pytest

from planvet import load_scene
from planvet.app import batch_commands
from planvet.app.cli import main
from planvet.perception.diagram import diagram
from tests.conftest import ROOT

FILES = {
    "good.txt": "pick Fork\n",
    "bad.txt": (ROOT / "examples/heat-with-fork.txt").read_text(),
    "scene.yaml": (ROOT / "examples/kitchen.yaml").read_text(),
    "goal.txt": "Fork is in Sink\n",
    "rows.jsonl": '{"plan": "good.txt"}\n',
}
BATCH = "batch rows.jsonl --scene scene.yaml"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)


def run(command):
    try:
        return main(shlex.split(command))
    except SystemExit as stop:
        return stop.code


def others():
    return {file.name: file.read_bytes() for file in Path().iterdir() if file.name not in FILES}


@pytest.mark.parametrize("fault", ["--ontology gone.omn", "--timeout soon", "--no-such-option", "--scene"])
@pytest.mark.parametrize(
    "command",
    [
        f"{BATCH} -o out.jsonl --junit=junit.xml",
        "verify good.txt --scene scene.yaml --save-scene out.json",
        "repair good.txt --scene scene.yaml --save-plan out.json --save-scene out.yaml",
        "plan 'Pick up the fork.' --scene scene.yaml --save-plan out.txt --transcript out.json",
    ],
)
def test_a_command_that_fails_sets_its_earlier_results_aside(command, fault, capsys):
    assert run(command) == 0
    earlier = others()
    assert run(f"{command} {fault}") == 2
    assert others() == {f"{name}.stale": data for name, data in earlier.items()} != {}
    assert "The earlier one is now out." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "code"), [("repair bad.txt", 1), ("plan 'Ride the unicorn.'", 3), ("run good.txt", 0)]
)
def test_no_plan_to_save_leaves_no_plan(command, code):
    assert run("repair good.txt --scene scene.yaml --save-plan out.txt") == 0
    assert (run(f"{command} --scene scene.yaml --save-plan out.txt"), list(others())) == (code, ["out.txt.stale"])


@pytest.mark.parametrize("fault", ["--goal goal.txt", "--mode sideways"])
def test_a_scene_and_its_pictures_go_when_photos_are_not_read(fault):
    image = pytest.importorskip("PIL.Image").new("RGB", (4, 4))
    run("verify good.txt --scene scene.yaml --save-scene out.json")
    Path("out.svg").write_text(diagram(load_scene("scene.yaml")))
    for name in ("out-1.png", "out-2.png", "a.png"):
        image.save(name)
    assert run(f"perceive a.png a.png -o out.json --graph out.svg --picture out.png {fault}") == 2
    assert [name for name in others() if not name.endswith(".stale")] == ["a.png"]


def test_a_new_result_takes_the_place_of_the_old_one_through_a_link_and_with_its_mode():
    Path("link.xml").symlink_to("junit.xml")
    run(f"{BATCH} --junit link.xml")
    Path("junit.xml").chmod(0o600)
    assert run(f"{BATCH} --junit link.xml --require 'never pick Fork'") == 1
    assert (sorted(others()), Path("junit.xml").stat().st_mode & 0o777) == (["junit.xml", "link.xml"], 0o600)
    assert Path("link.xml").is_symlink() and 'failures="1"' in Path("junit.xml").read_text()


def test_a_batch_that_judges_no_row_does_not_cost_the_earlier_results():
    run(f"{BATCH} -o out.jsonl")
    earlier = Path("out.jsonl").read_bytes()
    assert (run("batch rows.jsonl -o out.jsonl"), others()["out.jsonl.stale"]) == (2, earlier)


def test_a_result_may_be_thrown_away():
    assert (run(f"repair good.txt --scene scene.yaml --save-plan {os.devnull}"), others()) == (0, {})


def test_a_result_is_gone_before_the_work_starts(monkeypatch):
    run(f"{BATCH} --junit junit.xml")
    monkeypatch.setattr("planvet.app.batch_commands._batch", lambda _: int(Path("junit.xml").exists()))
    assert run(f"{BATCH} --junit junit.xml") == 0


@pytest.mark.parametrize("fault", ["--ontology gone.omn", "--jobs 0"])
def test_results_that_are_to_be_resumed_stay(fault):
    run(command := f"{BATCH} -o out.jsonl --junit junit.xml --resume")
    assert (run(f"{command} {fault}"), sorted(others())) == (2, ["junit.xml.stale", "out.jsonl"])


@pytest.mark.parametrize(
    "command",
    [
        "repair bad.txt --scene scene.yaml --save-plan ./bad.txt",
        "repair good.txt --scene scene.yaml --save-plan good.txt --timeout soon",
        "repair good.txt --scene scene.yaml --save-scene good.txt",
        "repair --scene scene.yaml --gaol=goal.txt --save-plan goal.txt",
        "verify good.txt --scene scene.yaml --goal goal.txt --save-scene goal.txt",
        "verify good.txt --save-scene scene.yaml",
        "repair bad.txt --scene scene.yaml --save-plan rows.jsonl",
        f"{BATCH} --junit good.txt",
        f"{BATCH} -o goal.txt --ontology gone.omn",
        "ontology export gone.omn -o goal.txt",
    ],
)
def test_an_input_or_a_file_of_the_user_s_own_stays_as_it_is(command, capsys):
    assert run(command) != 0
    assert ({name: Path(name).read_text() for name in FILES}, others()) == (FILES, {})
    assert "is as it was before" in capsys.readouterr().err


def test_what_was_set_aside_can_be_the_next_input():
    for name, text in {"out.txt": "pick Fork\n", "out.txt.stale": "pick Plate\n"}.items():
        Path(name).write_text(text)
    assert run("repair out.txt.stale --scene scene.yaml --save-plan out.txt") == 0
    assert others() == dict.fromkeys(["out.txt", "out.txt.stale"], b"pick Plate\n")


def test_what_was_set_aside_before_is_never_replaced():
    Path("out.txt.stale").write_text("my notes")
    for text in ("pick Fork\n", "pick Plate\n"):
        Path("out.txt").write_text(text)
        assert run("repair good.txt --scene gone.yaml --save-plan out.txt") == 2
    kept = {"out.txt.stale": b"my notes", "out.txt.2.stale": b"pick Fork\n", "out.txt.3.stale": b"pick Plate\n"}
    assert others() == kept


def after_the_first_rows(monkeypatch, then):
    write = batch_commands._write

    def writing(*arguments):
        monkeypatch.setattr(batch_commands, "_write", write)
        write(*arguments)
        then()

    monkeypatch.setattr(batch_commands, "_write", writing)


def test_a_batch_that_breaks_off_does_not_cost_the_earlier_results(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    run(f"{BATCH} -o out.jsonl")
    earlier = Path("out.jsonl").read_bytes()
    after_the_first_rows(monkeypatch, interrupt)
    assert run(f"{BATCH} -o out.jsonl --require 'never pick Fork'") == 130
    assert others()["out.jsonl.stale"] == earlier != others()["out.jsonl"]


@pytest.mark.parametrize("options", ["", "--resume", "--no-such-option"])
def test_a_second_command_leaves_the_output_of_a_running_batch_alone(monkeypatch, options):
    codes = []
    after_the_first_rows(monkeypatch, lambda: codes.append(run(f"{BATCH} -o out.jsonl {options}")))
    assert (run(f"{BATCH} -o out.jsonl"), codes) == (0, [2])
    assert {name: data.count(b"\n") for name, data in others().items()} == {"out.jsonl": 1}


def test_a_write_protected_result_is_not_replaced(capsys):
    run(f"{BATCH} -o out.jsonl")
    Path("out.jsonl").chmod(0o444)
    earlier = others()
    assert (run(f"{BATCH} -o out.jsonl --require 'never pick Fork'"), others()) == (2, earlier)
    assert "write-protected" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command", [f"{BATCH} -o", f"{BATCH} --junit", "repair good.txt --scene scene.yaml --save-plan"]
)
def test_a_log_that_the_shell_has_opened_is_added_to(command):
    run(f"{command} log")
    once = Path("log").read_bytes()
    with open("log", "ab") as log:
        assert run(f"{command} /dev/fd/{log.fileno()}") == 0
    assert list(others()) == ["log"] and others()["log"].count(once[:20]) == 2


def test_two_outputs_may_be_thrown_away():
    assert (run(f"{BATCH} -o {os.devnull} --junit {os.devnull}"), others()) == (0, {})
