"""A run resumes after the shipped packs have changed. The journals in `released` were written by the first release,
each by `planvet run --fault kill@2`: with no axioms of the user's, with mine.omn as a file and as a workspace's
approved axioms, and with the furnace."""

import shutil

import pytest

from planvet import Guard, InputError, Simulator, Verifier
from planvet.axioms.knowledge import Knowledge
from planvet.robot.adapters.faults import Killed
from tests.axioms.store import samples
from tests.conftest import ROOT
from tests.robot.running import Watched, kitchen

RELEASED = ROOT / "tests/robot/guard/released"
PLAN = ["turn on Faucet", "pick Pot", "put Sink", "turn off Faucet"]


@pytest.fixture(scope="module")
def verifiers(verifier, tmp_path_factory):
    folder = tmp_path_factory.mktemp("workspace")
    samples.approve(samples.stocked(folder, samples.ODDLY_WORDED), 1)
    own, device = Verifier([RELEASED / "mine.omn"]), Verifier(devices="furnace")
    return {"plain": verifier, "own": own, "device": device, "workspace": Verifier(workspace=folder)}


def resume(name, verifier, folder, world=None):
    robot = Simulator(verifier, world or RELEASED / f"{name}.jsonl.world.json")
    return Guard(verifier, robot).resume(shutil.copy(RELEASED / f"{name}.jsonl", folder))


@pytest.mark.parametrize("name", ["plain", "own", "device", "workspace"])
def test_a_released_journal_resumes_only_with_the_user_s_axioms(verifiers, tmp_path, name):
    run = resume(name, verifiers[name], tmp_path)
    assert (run.status, "verified afresh" in run.reason) == ("completed", True), run.reason
    assert ("only the names of the files" in run.reason) == (name in ("own", "workspace"))
    assert name == "device" or [sent.command.step for sent in run.steps] == PLAN
    for other in verifiers.keys() - {name}:
        with pytest.raises(InputError, match="other axioms"):
            resume(name, verifiers[other], tmp_path, kitchen())


def test_what_is_left_of_a_released_journal_is_held_to_the_present_axioms(tmp_path):
    stricter = tmp_path / "mine.omn"
    stricter.write_text((RELEASED / "mine.omn").read_text().replace("Fork", "Pot"))
    run = resume("own", Verifier([stricter]), tmp_path)
    assert (run.status, run.report.findings[0].hazard) == ("stopped", "PotInSink")
    assert [sent.command.step for sent in run.steps] == [*PLAN[:2], PLAN[3]]


def test_a_new_journal_tells_a_change_of_the_packs_from_one_of_the_user_s_axioms(verifiers, tmp_path, monkeypatch):
    edited = tmp_path / "mine.omn"
    edited.write_text((RELEASED / "mine.omn").read_text().replace("pv:Fork", "pv:Spoon"))
    every = verifiers | {"edited": Verifier([edited])}
    robots = {name: Watched(verifier, kitchen(), ["kill@1"]) for name, verifier in every.items()}
    for name, verifier in every.items():
        with pytest.raises(Killed):
            Guard(verifier, robots[name]).run(["pick Fork", "put Plate"], kitchen(), journal=tmp_path / name)
    monkeypatch.setattr(Knowledge, "digest", property(lambda _: "that of other packs"))
    for name, verifier in every.items():
        for other in every.keys() - {name}:
            with pytest.raises(InputError, match="other axioms"):
                Guard(every[other], robots[name]).resume(tmp_path / name)
        run = Guard(verifier, robots[name]).resume(tmp_path / name)
        assert run and run.reason.endswith("verified afresh.")
