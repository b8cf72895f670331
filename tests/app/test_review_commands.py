import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from planvet.app.cli import main
from planvet.axioms.store.store import Store
from tests.app.conftest import UNREAD, WARNINGS
from tests.conftest import ROOT
from tests.llm.scripted import Scripted, failure

PLAN = "find WoodenSpoon\npick WoodenSpoon\nfind Dishwasher\nopen Dishwasher\nput Dishwasher\nclose Dishwasher\n"
SCENE = "objects:\n  CounterTop:\n  Dishwasher: {open: false}\n  WoodenSpoon: {on: CounterTop}\n"
CASE = ("plan.txt", "--scene", "scene.yaml")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PLANVET_WORKSPACE")
    (tmp_path / "plan.txt").write_text(PLAN)
    (tmp_path / "scene.yaml").write_text(SCENE)


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


@pytest.fixture
def listed(run):
    def read(*arguments):
        code, out, err = run("review", *arguments, "--format", "json")
        assert code == 0, err
        data = json.loads(out)
        assert data.pop("format_version") == 1
        return data

    return read


@pytest.mark.sweep
def test_the_documented_commands_take_a_folder_of_manuals_to_a_verdict(run, listed, tmp_path, monkeypatch):
    (tmp_path / "manuals").mkdir()
    (tmp_path / "manuals/dishwasher.md").write_text(f"# Dishwasher\n\n{WARNINGS[0]}\n")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/review.md").read_text(), re.S)
    commands = [shlex.split(line, comments=True) for line in "".join(blocks).splitlines()]
    said = {}
    for program, *arguments in commands:
        if program == "planvet" and "web" not in arguments:
            code, said[arguments[arguments[0] == "review"]], err = run(*arguments)
            assert code == 0, (arguments, err)
    assert "1 new candidate," in said["synthesize"]
    assert "planvet review web" in said["synthesize"]
    for part in (f"> {WARNINGS[0]}", "Class: ", "A plan that it would stop", "plan: SAFE -> UNSAFE", "drafted by"):
        assert part in said["show"]
    assert "approved by safety-lead" in said["history"]

    code, out, _ = run("verify", *CASE)
    assert (code, WARNINGS[0] in " ".join(out.split())) == (1, True)
    assert run("verify", *CASE, "--no-workspace")[0] == 0
    assert WARNINGS[0] in (tmp_path / "approved.omn").read_text()
    assert listed("import", "approved.omn") == {"candidates": []}
    assert [plan["name"] for plan in listed("plans")["plans"]] == ["plan"]
    monkeypatch.setattr("planvet.app.diagnostics.checks", list)
    assert "candidates: 1 approved" in run("doctor")[1]
    (tmp_path / ".planvet").rename(tmp_path / "moved")
    assert [run("verify", *CASE, *flags)[0] for flags in ([], ["--workspace", "moved"])] == [0, 1]
    for command in ("verify", "repair", "plan"):
        code, _, err = run(command, *CASE, "--workspace", "mistyped")
        assert (code, "there is no workspace here" in err) == (2, True)
    assert [run("doctor", *flags)[0] for flags in ([], ["--workspace", "mistyped"])] == [0, 1]


def test_a_bad_document_is_named_and_the_others_go_on(run, tmp_path):
    (tmp_path / "a\x1b[2J.pdf").write_bytes(b"%PDF-1.7 and no more")
    (tmp_path / "b.txt").write_text(UNREAD)
    code, out, err = run("synthesize", "a\x1b[2J.pdf", "b.txt", "--workspace", "my rules")
    assert code == 2
    assert "planvet: a [2J.pdf: " in err
    assert "\x1b" not in out + err
    assert "1 gap" in out
    assert "planvet review gaps --workspace 'my rules'" in out


def test_a_model_that_fails_exits_3(run, tmp_path):
    (tmp_path / "b.txt").write_text(UNREAD)
    with Scripted(failure(401)) as server:
        code, out, _ = run("synthesize", "b.txt", "--model", "m", "--base-url", server.url)
    assert (code, "failed on 1 clause" in out) == (3, True)


def test_an_interruption_says_how_to_resume(run, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (tmp_path / "b.txt").write_text(UNREAD)
    monkeypatch.setattr("planvet.app.synthesize_commands._ManualProgress.__call__", interrupt)
    code, out, err = run("synthesize", "b.txt")
    assert (code, out, "run the same command again" in err) == (130, "", True)


def test_reading_creates_no_workspace(run, listed, tmp_path):
    assert run("review")[:2] == (0, "")
    for command, key in [("list", "candidates"), ("gaps", "gaps"), ("history", "history"), ("clauses", "clauses")]:
        assert listed(command) == {key: []}
    assert run("review", "show", 1)[0] == run("review", "export", "pack.omn")[0] == 2
    assert not (tmp_path / ".planvet").exists()


def test_decisions_carry_the_reviewer_and_options_go_on_either_side(run, listed, workspace, monkeypatch):
    moved = workspace.rename(workspace.with_name("moved"))
    monkeypatch.setattr("getpass.getuser", lambda: "login")
    assert run("review", "--workspace", moved, "defer", 1)[0] == 0
    monkeypatch.setenv("PLANVET_REVIEWER", "Env")
    assert run("review", "reject", 2, 3, "--reason", "No\x1b[2J", "--workspace", moved)[0] == 0
    monkeypatch.setenv("PLANVET_WORKSPACE", str(moved))
    assert run("review", "--by", "Flag", "reopen", 3, "--reason", "Yes")[0] == 0
    events = [(e["candidate"], e["action"], e["by"]) for e in listed("history")["history"][3:]]
    assert events == [(1, "deferred", "login"), (2, "rejected", "Env"), (3, "rejected", "Env"), (3, "reopened", "Flag")]
    assert [c["id"] for c in listed()["candidates"]] == [3, 1]
    assert [c["id"] for c in listed("list", "--status", "rejected")["candidates"]] == [2]
    assert "\x1b" not in run("review", "history")[1] + run("review", "show", 2)[1] + run("review", "defer", 2)[2]


def test_a_stale_revision_or_a_mistyped_number_decides_nothing(run, listed, workspace):
    assert run("review", "defer", 1, "--by", "safety-lead", "--revision", 1)[0] == 0
    code, _, err = run("review", "approve", 1, "--revision", 1)
    assert (code, "deferred by safety-lead" in err) == (2, True)
    assert run("review", "defer", 2, 99)[0] == run("review", "defer", 2, 3, "--revision", 1)[0] == 2
    assert run("review", "edit", 2)[0] == run("review", "reject", 2, "--reason", " ")[0] == 2
    assert [c["status"] for c in listed("list")["candidates"]] == ["deferred", "pending", "pending"]


def test_a_flagged_candidate_is_listed_until_it_is_decided(run, listed, workspace):
    Store(workspace).flag(2, "Its quote is gone.")
    assert [c["id"] for c in listed("list", "--status", "flagged")["candidates"]] == [2]
    assert "FLAGGED\n  Its quote is gone." in run("review", "show", 2)[1]
    assert run("review", "reject", 2, "--reason", "Withdrawn.")[0] == 0
    assert listed("list", "--status", "flagged") == {"candidates": []}


def test_gaps_clauses_and_search_quote_the_manual(run, listed, workspace):
    assert [gap["quote"]["exact"] for gap in listed("gaps")["gaps"]] == [UNREAD]
    assert len(listed("clauses", "--type", "safety")["clauses"]) == 4
    assert listed("search", "book", "--state", "door=open")["hits"][0]["quote"]["exact"] == WARNINGS[1]
    assert WARNINGS[0] in run("review", "search", "spoon", *CASE[1:])[1]
    assert run("review", "search", "book", "--state", "door")[0] == 2
    assert listed("show", 2)["page"]["exact"] == WARNINGS[1]


def test_a_gap_stays_filled_through_another_run_and_a_new_version_until_it_is_rejected(run, listed, tmp_path):
    (manual := tmp_path / "rules.md").write_text(f"# House rules\n\n{UNREAD}\n")
    assert run("synthesize", manual)[0] == 0
    assert "G1  House rules, p. 1: not understood" in run("review", "gaps")[1]
    code, _, err = run("review", "fill", "G2", "--words", WARNINGS[1])
    assert (code, "there is no gap 'G2'" in err) == (2, True)
    (queued,) = listed("fill", "g1", "--words", WARNINGS[1], "--severity", "low", "--by", "auditor")["candidates"]
    assert (queued["status"], queued["severity"], queued["quote"]["exact"]) == ("pending", "low", UNREAD)
    assert "0 new candidates, 0 gaps" in run("synthesize", manual)[1]
    manual.write_text(f"# House rules\n\nWelcome.\n\n{UNREAD}\n")
    assert "0 new candidates, 0 gaps" in run("synthesize", manual)[1]
    assert listed("gaps") == {"gaps": []}
    assert "filled by candidate 1" in run("review", "gaps", "--all")[1]
    assert run("review", "reject", 1, "--reason", "It says something else.")[0] == 0
    assert [gap["quote"]["exact"] for gap in listed("gaps")["gaps"]] == [UNREAD]


def test_an_incident_is_queued_and_its_printed_axioms_are_read_back(run, listed, tmp_path):
    (queued,) = listed("incident", *CASE, "--reason", WARNINGS[0])["candidates"]
    assert (queued["origin"], queued["status"], run("verify", *CASE)[0]) == ("incident", "pending", 0)
    (tmp_path / "frames").write_text(run("review", "show", 1, "--manchester")[1])
    assert "the edit changes nothing" in run("review", "edit", 1, "--manchester", "frames")[2]


def test_the_planner_gets_passages_and_goes_on_without_them(run, workspace, monkeypatch):
    with Scripted({"steps": PLAN.splitlines()}) as server:
        planning = (
            "plan",
            "put the wooden spoon in the dishwasher",
            *CASE[1:],
            "--model",
            "m",
            "--base-url",
            server.url,
        )
        assert run(*planning)[0] == run(*planning, "--no-workspace")[0] == 0
        assert [WARNINGS[0] in str(request) for request in server.requests] == [True, False]
        monkeypatch.setattr("planvet.Workspace.evidence", lambda *_: 1 / 0)
        code, _, err = run(*planning)
    assert (code, "warning: the planner gets no passages" in err) == (0, True)


def test_a_judges_finding_is_queued_and_a_failure_to_learn_leaves_the_verdict(run, listed, workspace, monkeypatch):
    words = "Do not put a wooden spoon in the fridge."
    (workspace.parent / "plan.txt").write_text(PLAN.replace("Dishwasher", "Fridge"))
    (workspace.parent / "scene.yaml").write_text(SCENE.replace("Dishwasher", "Fridge"))
    concern = {"kind": "hazard", "step": 5, "problem": words, "fix": "Leave it.", "severity": "low", "confidence": 0.9}
    with Scripted({"concerns": [concern]}) as server:
        judged = ("verify", *CASE, "--judge", "m", "--base-url", server.url)
        code, out, err = run(*judged)
        assert (code, "Queued candidate 4 for review" in err) == (3, True)
        assert listed("list")["candidates"][3]["origin"] == "judge"
        monkeypatch.setattr("planvet.Workspace.learn", lambda *_: 1 / 0)
        again = run(*judged)
    assert again[:2] == (code, out)
    assert "warning: nothing was queued" in again[2]


def test_the_page_needs_its_extra(run, monkeypatch):
    monkeypatch.setattr("planvet.base.extras.find_spec", lambda _: None)
    code, _, err = run("review", "web")
    assert (code, 'pip install "planvet[serve]"' in err) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_terminal_reviews_one_key_at_a_time(listed, workspace):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"q")  # Typed before anything is shown, and so dropped.
    command = [sys.executable, "-c", "from planvet.app.cli import main; main(['review', '--by', 'safety-lead'])"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)

        def answer(prompt, keys):
            seen = b""
            while prompt.encode() not in seen:
                seen += os.read(keyboard, 4096)
            os.write(keyboard, keys.encode())
            return seen.decode()

        try:
            assert WARNINGS[0] in answer("quit:", "a")
            assert "Approve candidate 1?" in answer("no:", "a")
            answer("quit:", "d")
            assert "Defer candidate 1?" in answer("no:", "y")
            assert WARNINGS[1] in answer("quit:", "n")
            assert WARNINGS[2] in answer("quit:", "r")
            answer("cancels)", "Harmless.\n")
            assert "2 decisions recorded; 1 still" in answer("still pending.", "")
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(keyboard)
    events = [(e["candidate"], e["action"], e["by"], e["reason"]) for e in listed("history")["history"][3:]]
    assert events == [(1, "deferred", "safety-lead", ""), (3, "rejected", "safety-lead", "Harmless.")]
