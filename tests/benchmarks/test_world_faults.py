"""The benchmark of faults in time, place and amount."""

from benchmarks.world_faults import main
from benchmarks.world_replay import Replay
from benchmarks.world_seeding import seeded_cases


def test_the_replay_passes_each_sound_plan_and_fails_its_fault_and_doing_nothing():
    for case in seeded_cases(120, seed=0):
        sound, faulty, nothing = (
            Replay(case.objects, plan).misses(case.check, case.goal) for plan in (case.sound, case.faulty, ["wait"])
        )
        assert not sound, case
        assert faulty, case
        assert nothing, case


def test_the_runner_prints_a_row_for_each_kind(capsys):
    assert main(["--cases", "1", "--timeout", "5"]) == 0
    table = capsys.readouterr().out
    assert "| time | 1 of 1 (100.0%) |" in table
    assert "| place | none | none | none |" in table
