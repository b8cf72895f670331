import json
import os
import shutil
from contextlib import closing

import pytest

from planvet import Guard, InputError, Verifier
from planvet.robot.adapters.faults import Killed
from planvet.robot.guard.journal import Journal
from planvet.robot.guard.run_state import RunState
from tests.conftest import ROOT
from tests.robot.running import BOIL, Watched, kitchen

CARRY = ["pick Fork", "put Plate", "pick Pot", "put StoveBurner"]


@pytest.fixture
def killed(verifier, tmp_path):
    def kill(plan, *faults, **options):
        robot, journal = Watched(verifier, kitchen(), faults), tmp_path / "run.jsonl"
        journal.unlink(missing_ok=True)
        with pytest.raises(Killed):
            Guard(verifier, robot).run(plan, kitchen(), journal=journal, **options)
        return Guard(verifier, robot), robot, journal

    return kill


def test_a_command_is_on_disk_before_it_is_sent(killed):
    _, robot, journal = killed(BOIL, "kill@3")
    last = json.loads(journal.read_text().splitlines()[-1])
    assert (last["event"], last["command"]["id"]) == ("send", robot.got[-1].id)


def test_a_step_that_is_seen_to_be_done_is_not_sent_again(killed):
    guard, robot, journal = killed(BOIL, "kill@3", require="pick Pot before pick Fork")
    assert (guard.resume(journal).status, robot.steps) == ("completed", BOIL)
    with pytest.raises(InputError, match=r"has ended \(completed\)"):
        guard.resume(journal)


def test_a_step_that_is_not_seen_waits_for_a_person(killed):
    guard, robot, journal = killed(CARRY, "stuck@2", "kill@2")
    waiting = guard.resume(journal)
    assert (bool(waiting), waiting.status, waiting.questions[0].id) == (False, "waiting", "last-step")
    assert robot.steps == CARRY[:2]
    assert (guard.resume(journal, done=False).status, robot.steps) == ("completed", [*CARRY[:2], *CARRY[1:]])


@pytest.mark.parametrize(("faults", "done"), [(["stuck@2", "kill@2"], True), (["kill@2"], False)])
def test_a_person_s_word_does_not_overrule_what_is_seen(killed, faults, done):
    guard, robot, journal = killed(CARRY, *faults)
    assert (guard.resume(journal, done=done).status, robot.steps) == ("stopped", CARRY[:2])


def test_no_burner_is_left_on_for_the_sake_of_a_question(killed):
    guard, robot, journal = killed(BOIL, "stuck@4", "kill@4")
    assert (guard.resume(journal).status, robot.steps[4:]) == ("stopped", ["turn off StoveKnob"])


def test_a_run_killed_while_it_makes_safe_goes_on_with_that_alone(killed):
    guard, robot, journal = killed(BOIL, "meddle@3:turn on Faucet", "kill@4")
    stopped = guard.resume(journal)
    assert (stopped.cause, stopped.hazards) == ("drift", ())
    assert robot.steps[3:] == ["turn off StoveKnob", "turn off Faucet"]


def test_whatever_line_the_journal_ends_at_no_step_is_repeated(killed, verifier):
    lines = killed(CARRY[:2], "kill@2")[2].read_bytes().splitlines(keepends=True)
    sends = [n for n, line in enumerate(lines) if b'"send"' in line]
    for cut in (sends[0], sends[0] + 1, sends[1]):
        guard, robot, journal = killed(CARRY[:2], "kill@1")
        if cut == sends[0]:
            guard = Guard(verifier, robot := Watched(verifier, kitchen()))
        journal.write_bytes(b"".join(lines[:cut]) + lines[cut][:40])
        assert (guard.resume(journal).status, robot.steps) == ("completed", CARRY[:2])
        assert all(json.loads(line) for line in journal.read_text().splitlines())


@pytest.mark.parametrize(
    "resave", [lambda b: b"\xef\xbb\xbf" + b.replace(b"\n", b"\r\n"), bytes.rstrip, lambda b: b.replace(b"\n", b"\n\n")]
)
def test_a_journal_that_an_editor_has_saved_still_resumes(killed, resave):
    guard, robot, journal = killed(CARRY, "kill@2")
    journal.write_bytes(resave(journal.read_bytes()))
    assert (guard.resume(journal).status, robot.steps) == ("completed", CARRY)


@pytest.mark.parametrize("damage", [lambda lines: lines.pop(2), lambda lines: lines.append(lines.pop().upper())])
def test_a_damaged_journal_is_refused_and_left_as_it_is(killed, damage):
    guard, robot, journal = killed(CARRY, "kill@2")
    damage(lines := journal.read_text().splitlines(keepends=True))
    journal.write_text("".join(lines))
    with pytest.raises(InputError, match=r"run.jsonl, line \d: this line was changed"):
        guard.resume(journal)
    assert (robot.steps, journal.read_text()) == (CARRY[:2], "".join(lines))


def test_a_journal_is_for_one_run_one_process_and_one_ontology(killed):
    guard, robot, journal = killed(CARRY, "kill@2")
    with pytest.raises(InputError, match="exists already"):
        guard.run(CARRY, kitchen(), journal=journal)
    with pytest.raises(InputError, match="other axioms"):
        Guard(Verifier([ROOT / "examples/workshop.omn"]), robot).resume(journal)
    held = Journal(journal, create=False)
    with pytest.raises(InputError, match="still going"):
        guard.resume(journal)
    held.close()
    assert robot.steps == CARRY[:2]


def test_a_full_disk_ends_the_plan_but_the_burner_goes_off(verifier, tmp_path, monkeypatch):
    robot, fsync = Watched(verifier, kitchen()), os.fsync

    def failing(descriptor):
        if len(robot.got) >= 3:
            raise OSError(28, "No space left on device")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", failing)
    stopped = Guard(verifier, robot).run(BOIL, kitchen(), journal=tmp_path / "run.jsonl")
    assert (stopped.cause, robot.steps) == ("journal", [*BOIL[:3], "turn off StoveKnob"])


def test_a_step_that_failed_just_before_the_kill_is_not_passed_over(verifier, tmp_path):
    robot, journal = Watched(verifier, kitchen(), ["fail@2"]), tmp_path / "run.jsonl"
    Guard(verifier, robot).run(CARRY[:2], kitchen(), journal=journal)
    lines = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(lines[: 1 + next(n for n, line in enumerate(lines) if '"result": "failed"' in line)]))
    stopped = Guard(verifier, robot).resume(journal)
    assert (stopped.cause, stopped.remaining, robot.steps) == ("failure", ("put Plate",), CARRY[:2])


def test_a_journal_of_format_1_opens(verifier, tmp_path):
    with closing(Journal(shutil.copy(ROOT / "tests/robot/guard/journal-1.jsonl", tmp_path), create=False)) as kept:
        start, *events = kept.read()
    run_state = RunState(start, verifier.checker)
    for event in events:
        run_state.apply(event)
    assert {event["event"] for event in events} == {"agenda", "send", "outcome", "seen", "stop", "end"}
    assert ([sent.result for sent in run_state.log], run_state.unfinished[0]) == (
        ["done", "failed", "done"],
        "pick Pot",
    )
