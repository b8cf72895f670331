"""Approved axioms beside the inputs are used, or the call stops."""

import json
import os
import shlex
import shutil
from pathlib import Path

import pytest

from planvet import InputError, Verifier, Workspace
from planvet.app.cli import main
from planvet.axioms.store.axioms_in_force import load_axioms
from planvet.axioms.store.location import choose
from planvet.axioms.store.store import Store
from tests.axioms.store import samples as s

FILES = {
    "plan.txt": "pick Mug\nput Fridge\nclose Fridge\n",
    "scene.yaml": "objects: {Mug: {}, Fridge: {open: true}}",
    "goal.txt": "Mug is in Fridge",
    "rows.jsonl": '{"plan": "plan.txt", "scene": "scene.yaml"}',
}
"""The plan is SAFE by the shipped packs, and the project's one axiom forbids it."""
IN_PROJECT = ("lab/cases/plan.txt", "--scene", "lab/cases/scene.yaml")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The files are in the current folder, which has no workspace, and again in lab/cases."""
    monkeypatch.delenv("PLANVET_WORKSPACE")
    monkeypatch.chdir(tmp_path)
    s.approve(s.stocked("lab/.planvet", s.ODDLY_WORDED), 1)
    Path("lab/cases").mkdir()
    for name, text in FILES.items():
        Path(name).write_text(text)
        Path("lab/cases", name).write_text(text)


@pytest.fixture
def run(capsys):
    return lambda *words: (main(list(words)), *capsys.readouterr())


@pytest.mark.parametrize(
    "command",
    [
        "verify {}plan.txt --scene scene.yaml",
        "verify plan.txt --scene {}scene.yaml",
        "repair --goal {}goal.txt --scene scene.yaml",
        "plan 'Put the mug in the fridge.' --goal {}goal.txt --scene scene.yaml",
        "run {}plan.txt --scene scene.yaml",
        "batch {}rows.jsonl",
    ],
)
def test_one_input_in_a_project_brings_its_axioms(run, command):
    def code(folder, *options):
        return run(*shlex.split(command.format(folder)), *options)[0]

    assert (code(""), code("lab/cases/"), code("lab/cases/", "--no-workspace")) == (0, 1, 0)


def test_a_report_in_a_project_is_rechecked_with_its_axioms(run):
    Path("lab/report.html").write_text(run("verify", *IN_PROJECT, "--format", "html")[1])
    assert run("recheck", "lab/report.html")[0] == 0


def test_a_subfolder_is_part_of_its_project(run, monkeypatch, tmp_path):
    monkeypatch.chdir("lab/cases")
    assert run("verify", "../../plan.txt", "--scene", "../../scene.yaml")[0] == 1
    assert not Verifier().verify("plan.txt", "scene.yaml")
    assert Workspace().folder == tmp_path / "lab/.planvet"


def test_a_link_leads_into_the_project(run):
    Path("link.txt").symlink_to("lab/cases/plan.txt")
    Path("lab/out.txt").symlink_to("../plan.txt")
    Path("linked").symlink_to("lab/cases")
    for plan in ("link.txt", "lab/out.txt", "linked/plan.txt", "linked/../cases/plan.txt"):
        assert run("verify", plan, "--scene", "scene.yaml")[0] == 1


def test_a_row_that_names_a_file_in_another_project_is_an_error_row(run):
    Path("rows.jsonl").write_text(FILES["rows.jsonl"] + '\n{"plan": "lab/cases/plan.txt", "scene": "scene.yaml"}')
    code, out, err = run("batch", "rows.jsonl")
    assert (code, [json.loads(line)["verdict"] for line in out.splitlines()]) == (2, ["SAFE", None])
    assert "--workspace" in err and run("batch", "rows.jsonl", "--workspace", "lab/.planvet")[0] == 1


@pytest.mark.parametrize("other", [".planvet", "lab/cases/.planvet"])
def test_a_second_workspace_is_in_the_way_only_once_it_approves_something_else(run, other):
    store = s.stocked(other, s.BY_RULE)
    assert run("verify", *IN_PROJECT)[0] == 1
    s.approve(store, 1)
    code, out, err = run("verify", *IN_PROJECT)
    assert (code, out, "would be left out" in err) == (2, "", True)
    assert run("verify", *IN_PROJECT, "--workspace", other)[0] == 0
    assert run("review", "list")[0] == 0


def test_the_variable_does_not_silence_a_project_without_a_word(run, monkeypatch):
    s.stocked("other")
    for value, expected, words in [
        ("other", 2, "would be left out"),
        (shutil.copytree("lab/.planvet", "copy"), 1, ""),
        ("", 0, "is not used"),
    ]:
        monkeypatch.setenv("PLANVET_WORKSPACE", value)
        code, _, err = run("verify", *IN_PROJECT)
        assert (code, words in err) == (expected, True)


def test_a_damaged_workspace_beside_the_inputs_stops_the_call(run):
    Path("lab/.planvet/store.sqlite").write_text("")
    code, _, err = run("verify", *IN_PROJECT)
    assert (code, "damaged" in err) == (2, True)


def test_another_user_s_workspace_has_to_be_named(monkeypatch):
    if os.geteuid() == 0:
        os.chown("lab/.planvet", 65534, -1)
    else:
        monkeypatch.setattr(os, "geteuid", lambda: 65534)
    with pytest.raises(InputError, match="another user"):
        choose(None, ["lab/cases/plan.txt"])
    assert choose("lab/.planvet").folder


def test_a_plan_is_saved_in_the_workspace_of_its_project(run):
    assert run("review", "save-plan", *IN_PROJECT)[0] == 0
    assert len(Workspace("lab/.planvet").saved_plans()) == 1 and not Path(".planvet").exists()


def test_the_axioms_are_named_without_a_path(pack):
    assert load_axioms().lines == ("the shipped packs", "no workspace")
    Store("lab/.planvet").flag(1, "its quote is gone")
    assert load_axioms([pack("")], "lab/.planvet", ["Furnace"]).lines == (
        "the shipped packs",
        "mine.omn",
        "device furnace",
        "1 approved axiom from workspace lab (1 flagged for review)",
    )
