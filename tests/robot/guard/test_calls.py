import pytest

from planvet import Guard
from planvet.robot.adapters.faults import Killed
from tests.robot.running import Watched, kitchen


def test_a_call_reaches_the_robot_by_its_roles_also_after_a_kill(verifier, tmp_path):
    robot, journal = Watched(verifier, kitchen(), ["kill@1"]), tmp_path / "run.jsonl"
    with pytest.raises(Killed):
        Guard(verifier, robot).run(["pick(object=Fork)", "put(target=Plate, item=Fork)"], kitchen(), journal=journal)
    assert Guard(verifier, robot).resume(journal).status == "completed"
    assert [(command.action, command.arguments) for command in robot.got] == [
        ("pick", {"item": "Fork"}),
        ("put", {"item": "Fork", "target": "Plate"}),
    ]
