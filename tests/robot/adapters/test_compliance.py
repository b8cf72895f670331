"""What the guard counts on, of every adapter. To add one, subclass `Rig` and list it here."""

from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import pytest

from planvet.base.errors import InputError
from planvet.robot.protocol import RobotError, StepFailed, StepRefused
from tests.robot.adapters.modbus_rig import ModbusRig
from tests.robot.adapters.mujoco_rig import PanelRig
from tests.robot.adapters.rig import PATIENCE
from tests.robot.adapters.rosbridge_rig import ActionRig, OldActionRig, ServiceRig
from tests.robot.adapters.simulator_rig import SimulatorRig
from tests.robot.adapters.thor_rig import ThorRig

RIGS = {
    "simulator": SimulatorRig,
    "thor": ThorRig,
    "ros-action": ActionRig,
    "ros-2.1.0": OldActionRig,
    "ros-service": ServiceRig,
    "modbus": ModbusRig,
    "mujoco": PanelRig,
}

pytestmark = pytest.mark.parametrize("kind", RIGS.values(), ids=RIGS)


def again(rig):
    return replace(rig.command, id="run:9")


def test_observing_changes_nothing(build, kind):
    rig = build(kind)
    assert rig.robot.observe() == rig.robot.observe()
    assert rig.commands == 0


def test_a_command_is_sent_once_and_shows_in_the_next_observation(build, kind):
    rig = build(kind)
    before = rig.robot.observe()
    assert not rig.is_done()
    rig.robot.execute(rig.command, PATIENCE)
    assert rig.is_done()
    assert rig.commands == 1
    assert {thing.id for thing in rig.robot.observe().objects} == {thing.id for thing in before.objects}


def test_translating_does_not_connect(build, kind):
    rig = build(kind)
    assert rig.robot.translate(rig.command).strip()
    assert rig.contacts == 0
    assert not rig.is_done()


def test_an_unknown_command_is_bad_input_and_nothing_is_sent(build, kind):
    rig = build(kind)
    with pytest.raises(InputError):
        rig.robot.translate(rig.impossible)
    with pytest.raises(InputError):
        rig.robot.execute(rig.impossible, PATIENCE)
    assert (rig.contacts, rig.commands) == (0, 0)


def test_a_reported_failure_is_a_failed_step_and_is_not_tried_again(build, kind):
    rig = build(kind, "fail")
    with pytest.raises(StepFailed):
        rig.robot.execute(rig.command, PATIENCE)
    assert not rig.is_done()
    assert rig.commands == 1


def test_a_lost_reply_leaves_the_command_in_doubt_and_the_robot_reconnects(build, kind):
    rig = build(kind, "disconnect")
    with pytest.raises(RobotError) as raised:
        rig.robot.execute(rig.command, PATIENCE)
    assert not isinstance(raised.value, StepFailed)
    assert rig.is_done()
    assert rig.commands == 1


def test_a_time_out_leaves_the_command_in_doubt_and_it_is_not_sent_again(build, kind):
    rig = build(kind, "hang")
    rig.robot.observe()
    # On a busy machine, the first may run out before anything is sent.
    for timeout in (0.05, 5):
        with pytest.raises(RobotError) as raised:
            rig.robot.execute(rig.command, timeout)
        if rig.arrived.wait(5):
            break
    assert not isinstance(raised.value, StepFailed)
    rig.release()
    assert not rig.is_done()
    assert rig.commands == 1


def test_halt_cancels_the_command_under_way_and_not_the_next(build, kind):
    rig = build(kind, "hang")
    with ThreadPoolExecutor(8) as pool:
        running = pool.submit(rig.robot.execute, rig.command, 2 * PATIENCE)
        assert rig.arrived.wait(PATIENCE)
        for _ in range(PATIENCE * 5):
            # It does not return while a command that cannot be cancelled hangs.
            pool.submit(rig.robot.halt)
            if wait([running], 0.1).done:
                break
        error = running.exception(0)
        rig.release()
    assert isinstance(error, RobotError) and not isinstance(error, StepRefused)
    rig.robot.halt()
    assert (rig.is_done(), rig.commands) == (False, 1)
    rig.robot.execute(again(rig), PATIENCE)
    assert (rig.is_done(), rig.commands) == (True, 2)


def test_halt_with_nothing_under_way_does_nothing(build, kind):
    rig = build(kind)
    rig.robot.halt()
    assert rig.contacts == 0
    rig.robot.execute(rig.command, PATIENCE)
    rig.robot.halt()
    assert (rig.is_done(), rig.commands) == (True, 1)


def test_close_may_come_at_any_time_and_twice(build, kind):
    rig = build(kind)
    rig.robot.close()
    assert rig.contacts == 0
    before = rig.robot.observe()
    rig.robot.close()
    rig.robot.close()
    assert rig.robot.observe() == before
    assert rig.commands == 0
