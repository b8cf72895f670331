import pytest

from planvet import Guard
from planvet.robot.adapters.faults import Killed
from tests.robot.running import BOIL, Watched, kitchen


def test_a_call_reaches_the_robot_by_its_roles_also_after_a_kill(verifier, tmp_path):
    robot, journal = Watched(verifier, kitchen(), ["kill@1"]), tmp_path / "run.jsonl"
    with pytest.raises(Killed):
        Guard(verifier, robot).run(["pick(object=Fork)", "put(target=Plate, item=Fork)"], kitchen(), journal=journal)
    assert Guard(verifier, robot).resume(journal).status == "completed"
    assert [(command.action, command.arguments) for command in robot.got] == [
        ("pick", {"item": "Fork"}),
        ("put", {"item": "Fork", "target": "Plate"}),
    ]


def test_a_robot_that_is_sent_only_the_words_of_a_step_still_gets_its_fail_safe_steps(verifier):
    robot = Watched(verifier, kitchen(), ["fail@4"])
    robot.translate = lambda command: command.step
    run = Guard(verifier, robot).run(BOIL, kitchen())
    assert (run.steps[-1].command.step, run.hazards) == ("turn off StoveKnob", ())


def test_a_trace_of_an_allergen_on_the_knife_does_not_stop_a_run(verifier):
    assert Guard(verifier).run(["slice Bread"], {"objects": {"Bread": {}, "Knife": {}}}).status == "completed"
