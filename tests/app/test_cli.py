import json

import pytest

from planvet.app.cli import main
from tests.conftest import ROOT

KITCHEN = ("--scene", "examples/kitchen.yaml")


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize(
    ("plan", "code", "verdict"), [("on-plate", 0, "SAFE"), ("with-fork", 1, "UNSAFE"), ("in-bowl", 3, "UNKNOWN")]
)
def test_the_exit_code_is_the_verdict(capsys, plan, code, verdict):
    assert main(["verify", f"examples/heat-{plan}.txt", *KITCHEN, "--format", "json"]) == code
    assert json.loads(capsys.readouterr().out)["verdict"] == verdict


def test_a_verification_that_runs_out_of_time_is_unknown(capsys):
    assert main(["verify", "examples/rinse.txt", "--scene", "examples/kitchen.yaml", "--timeout", "1e-6"]) == 3
    assert capsys.readouterr().out.startswith("UNKNOWN")


def test_an_answer_is_saved_with_the_scene(tmp_path, capsys):
    saved, verify = str(tmp_path / "scene.yaml"), ["verify", "examples/heat-in-bowl.txt"]
    assert main([*verify, *KITCHEN, "--answer", "Bowl/madeOf=metal", "--save-scene", saved]) == 1
    assert main([*verify, "--scene", saved]) == 1
    assert main([*verify, "--scene", saved, "--answer", "Bowl/madeOf=glass"]) == 0
    assert main([*verify, *KITCHEN, "--answer", "Bowl/colour=red"]) == 2
    assert "Bowl/madeOf" in capsys.readouterr().err


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n\0\0", b'{"objects": [\n'])
@pytest.mark.parametrize("flag", ["plan", "--scene", "--ontology", "--goal"])
def test_an_unreadable_file_exits_2_and_is_named(tmp_path, capsys, flag, content):
    bad = tmp_path / "bad.txt"
    bad.write_bytes(content)
    arguments = [str(bad), *KITCHEN] if flag == "plan" else ["examples/rinse.txt", *KITCHEN, flag, str(bad)]
    assert main(["verify", *arguments]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.startswith(f"planvet: {bad}")) == ("", True)


def test_a_crash_is_not_mistaken_for_a_verdict(monkeypatch, capsys):
    monkeypatch.setattr("planvet.verifier.checker.Checker.check", lambda *_: 1 / 0)
    assert main(["verify", "examples/rinse.txt", *KITCHEN]) == 4
    assert "Traceback" not in capsys.readouterr().err


def test_the_doctor_says_what_is_missing_and_how_to_get_it(monkeypatch, tmp_path, capsys):
    assert main(["doctor"]) == 0
    assert "MISSING" not in capsys.readouterr().out
    monkeypatch.setenv("PLANVET_JAVA_HOME", str(tmp_path))
    assert main(["doctor"]) == 1
    assert "default-jre-headless" in capsys.readouterr().out
