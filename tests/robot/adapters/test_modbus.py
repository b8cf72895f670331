import re
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from planvet import Guard, Verifier
from planvet.base.errors import InputError
from planvet.robot.adapters.modbus import ModbusRobot
from planvet.robot.protocol import Command, NotAtRest, RobotError, StepFailed, StepRefused
from planvet.scenegraph.scene import Unknown, Unseen
from tests.robot.adapters.modbus_rig import EXAMPLE, FURNACE, ModbusRig
from tests.robot.adapters.rig import PATIENCE, deaf_port, said

HELD = {"power": {"coil": 0, "hold": 0}}


def step(action, **arguments):
    return Command(action, {"target": "Furnace"} | arguments)


def test_the_scene_states_what_the_registers_hold_and_nothing_else(build):
    rig = build(ModbusRig)
    rig.inputs[:4], rig.holding[:2], rig.readings[:2] = [True, False, False, True], [3, 800], [65536 - 55, 2]
    scene = rig.robot.observe()
    expected = {"powered": True, "running": False, "gas on": True, "mode": "heat", "alarm": "gas flow"}
    expected |= {"setpoint": 800, "temperature": Decimal("-5.5")}
    assert {key: said(scene, "Furnace", key) for key in expected} == {key: [value] for key, value in expected.items()}
    assert (scene.objects[0].type, scene.unseen, said(scene, "Furnace", "charge")) == ("Furnace", (Unseen(),), [])
    assert sorted(rig.reads) == [(2, 0), (3, 0), (4, 0)]


def test_a_code_that_is_not_listed_and_a_broken_sensor_are_unknown(build, caplog):
    rig = build(ModbusRig)
    assert said(rig.robot.observe(), "Furnace", "alarm") == [None]
    rig.readings[:2] = [32767, 9]
    scene = rig.robot.observe()
    assert said(scene, "Furnace", "alarm") == said(scene, "Furnace", "temperature") == [Unknown()]
    assert "input register 1 holds 9" in caplog.text
    with pytest.raises(StepFailed, match="no reading"):
        rig.robot.execute(step("read", control="thermometer"), PATIENCE)


def test_each_panel_step_writes_what_it_translates_to(build):
    wide = {"holding_register": 8, "format": "float32", "low_word_first": True, "range": [0, 9]}
    rig = build(ModbusRig, set=FURNACE["set"] | {"flow": wide})
    for command, text, writes in [
        (step("press", control="Start"), "write 1 to coil 3", [(5, 3, 1)]),
        (step("turn", control="mode", position="bakeOut"), "write 2 to holding register 0", [(6, 0, 2)]),
        (
            step("set", control="setpoint", amount="800.0", unit="celsius"),
            "write 800 to holding register 1",
            [(6, 1, 800)],
        ),
        (step("set", control="flow", amount="1.5"), "write 0 16320 to holding register 8", [(16, 8, 0, 0x3FC0)]),
        (step("open"), "write 1 to coil 5", [(5, 5, 1)]),
        (step("close"), "write 0 to coil 5", [(5, 5, 0)]),
        (step("read", control="thermometer"), "read input register 0", []),
        (step("wait for"), "read discrete input 7 until it is 0", []),
        (Command("wait", {"amount": "5"}), "nothing", []),
    ]:
        rig.writes.clear()
        rig.robot.execute(command, PATIENCE)
        assert (rig.robot.translate(command), rig.writes) == (text, writes)


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        (step("press", control="start", target="Furnace_2"), "it is for Furnace"),
        (Command("press", {"control": "start"}), "it is for Furnace"),
        (step("press", control="mode"), "no 'mode' under `press`"),
        (step("turn", control="mode", position="grill"), "no code for 'grill'"),
        (step("set", control="setpoint", amount="1210"), "from 20 to 1200"),
        (step("set", control="setpoint", amount="NaN"), "from 20 to 1200"),
        (step("set", control="setpoint", amount="800.5"), "cannot hold exactly 800.5"),
        (step("set", control="setpoint", amount="800", unit="fahrenheit"), "is in celsius"),
        (step("pick"), "no step on a panel"),
    ],
)
def test_what_the_map_cannot_do_exactly_is_refused(command, problem):
    with pytest.raises(InputError, match=re.escape(problem)) as raised:
        ModbusRobot("furnace.invalid", EXAMPLE).translate(command)
    assert raised.value.file == str(EXAMPLE)


@pytest.mark.sweep
def test_a_plan_runs_under_guard_and_an_alarm_that_is_not_listed_stops_the_start(build):
    rig = build(ModbusRig)
    furnace = {"powered": False, "open": False, "mode": "standby", "setpoint": 20, "temperature": 21.5}
    furnace |= {"alarm": "none", "charge": "none", "gas on": False}
    with Verifier(devices=["furnace"]) as verifier:
        guard = Guard(verifier, rig.robot)
        plan = ["press power", "turn mode to heat", "set setpoint to 300 °C", "read thermometer"]
        run = guard.run(plan, {"objects": {"Furnace": furnace}})
        assert run.status == "completed", run.reason
        rig.readings[1] = 9
        assert guard.run(["press start", "wait for Furnace", "press stop"], run.scene).status == "stopped"
    assert rig.writes == [(5, 0, 1), (6, 0, 3), (6, 1, 300)]


def test_waiting_lasts_until_the_device_is_done_and_no_longer_than_the_time_out(build):
    rig = build(ModbusRig)
    rig.on_read = lambda: rig.inputs.__setitem__(7, len(rig.reads) != 2)
    rig.robot.execute(step("wait for"), PATIENCE)
    assert len(rig.reads) == 2
    with pytest.raises(RobotError, match="did not end within"):
        rig.robot.execute(step("wait for"), 0.02)


@pytest.mark.parametrize(("code", "kind"), [(2, StepRefused), (6, StepRefused), (5, RobotError), (11, RobotError)])
def test_an_exception_reply_says_how_much_is_known(build, code, kind):
    rig = build(ModbusRig, "fail")
    rig.exception = code
    with pytest.raises(RobotError, match=f"exception {code}") as raised:
        rig.robot.execute(rig.command, PATIENCE)
    assert (type(raised.value), len(rig.writes)) == (kind, 1)


def test_a_write_that_gets_no_reply_is_on_the_wire_once(build):
    rig = build(ModbusRig, "hang")
    rig.robot.observe()
    impatient = ModbusRobot(rig.address, FURNACE | {"reply_timeout": 0.05})
    with pytest.raises(RobotError):
        impatient.execute(rig.command, PATIENCE)
    rig.release()
    rig.robot.observe()
    assert rig.writes in ([], [(5, 0, 1)])


def test_a_reply_that_confirms_another_write_is_no_success(build):
    rig = build(ModbusRig)
    rig.tamper = lambda pdu: setattr(pdu, "registers", [790]) or pdu
    with pytest.raises(RobotError, match="confirmed something other"):
        rig.robot.execute(step("set", control="setpoint", amount="800"), PATIENCE)


def test_a_held_button_is_released_even_after_a_halt_or_a_lost_reply(build):
    rig = build(ModbusRig, "disconnect", press={"power": {"coil": 0, "hold": 60}})
    with pytest.raises(RobotError, match="did not answer"):
        rig.robot.execute(rig.command, PATIENCE)
    assert rig.writes == [(5, 0, 1), (5, 0, 0)]
    rig.arrived.clear()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(rig.robot.execute, rig.command, PATIENCE)
        assert rig.arrived.wait(PATIENCE)
        rig.robot.halt()
        assert "halted" in str(running.exception())
    assert rig.writes == [(5, 0, 1), (5, 0, 0)] * 2


def answering(rig, written, codes):
    """The device answers such requests with these exceptions, one after the other, and then takes them."""
    rig.objects = lambda values: codes.pop(0) if codes and values == written else None


@pytest.mark.parametrize(("lacks", "functions"), [((5, 6), [6, 16, 16, 5, 15, 15]), ((15, 16), [6, 6, 5, 5])])
def test_a_device_that_has_only_one_of_the_functions_for_a_write_takes_each_once(build, lacks, functions):
    rig = build(ModbusRig, press={"start": {"holding_register": 9, "value": 7, "hold": 0}})
    rig.lacks = lacks
    for command in (step("press", control="start"), step("open"), step("close")):
        rig.robot.execute(command, PATIENCE)
    assert (rig.taken, [write[0] for write in rig.writes]) == ([(9, 7), (9, 0), (5, 1), (5, 0)], functions)


def test_the_map_can_ask_for_the_functions_that_write_several_values(build):
    rig = build(ModbusRig, multiple_writes=True)
    rig.robot.execute(step("set", control="setpoint", amount="800"), PATIENCE)
    assert rig.writes == [(16, 1, 800)]


def test_a_device_with_neither_function_refuses_the_step(build):
    rig = build(ModbusRig)
    rig.lacks = (5, 15)
    with pytest.raises(StepRefused, match="no such function"):
        rig.robot.execute(rig.command, PATIENCE)
    assert rig.taken == []


@pytest.mark.parametrize("code", [4, 5, 6, 10, 11])
def test_a_release_is_repeated_until_the_device_takes_it(build, code):
    rig = build(ModbusRig, press=HELD)
    answering(rig, [0], [code] * 3)
    rig.robot.execute(rig.command, PATIENCE)
    assert (rig.writes, rig.taken) == ([(5, 0, 1), *[(5, 0, 0)] * 4], [(0, 1), (0, 0)])


@pytest.mark.parametrize(("code", "writes"), [(6, [(5, 0, 1)]), (5, [(5, 0, 1), (5, 0, 0)])])
def test_a_press_is_not_repeated_for_a_busy_device(build, code, writes):
    rig = build(ModbusRig, press=HELD)
    answering(rig, [1], [code])
    with pytest.raises(RobotError, match=f"exception {code}"):
        rig.robot.execute(rig.command, PATIENCE)
    rig.robot.halt()
    assert rig.writes == writes


def test_while_a_button_is_held_nothing_else_is_written_and_each_halt_tries_again(build):
    rig = build(ModbusRig, press=HELD)
    answering(rig, [0], codes := [2, *[6] * 1000])
    with pytest.raises(RobotError, match="coil 0 may still be pressed"):
        rig.robot.execute(rig.command, PATIENCE)
    with pytest.raises(NotAtRest, match="busy"):
        rig.robot.halt()
    with pytest.raises(StepRefused, match="may still be pressed"):
        rig.robot.execute(step("open"), PATIENCE)
    codes.clear()
    rig.robot.halt()
    assert rig.taken == [(0, 1), (0, 0)]


def test_a_write_in_doubt_has_ended_only_when_the_device_answers_again(build):
    rig = build(ModbusRig, "fail", reply_timeout=0.3)
    rig.exception = 5
    with pytest.raises(RobotError):
        rig.robot.execute(rig.command, PATIENCE)
    answering(rig, None, codes := [6] * 1000)
    with pytest.raises(NotAtRest, match="last write may still be under way"):
        rig.robot.halt()
    assert len(codes) < 1000 and rig.commands == 1


def test_a_read_waits_for_a_busy_device(build):
    rig = build(ModbusRig)
    answering(rig, None, [6, 5, 6])
    assert said(rig.robot.observe(), "Furnace", "setpoint") == [20]


def test_a_connection_that_the_device_closed_while_idle_costs_no_command(build):
    rig = build(ModbusRig)
    rig.robot.observe()
    rig.hang_up()
    rig.robot.execute(rig.command, PATIENCE)
    assert (rig.is_done(), rig.commands, rig.contacts) == (True, 1, 2)


def test_an_address_that_the_device_lacks_gives_no_scene(build):
    rig = build(ModbusRig, state={"setpoint": {"holding_register": 40001}})
    with pytest.raises(RobotError, match="count from 0") as raised:
        rig.robot.observe()
    assert type(raised.value) is RobotError


def test_nobody_there_and_a_missing_extra_are_told_apart(request, monkeypatch):
    pytest.importorskip("pymodbus", reason="the extra `robots` is absent")
    robot = ModbusRobot(f"127.0.0.1:{deaf_port(request)}", EXAMPLE)
    with pytest.raises(RobotError, match="cannot connect to Furnace"):
        robot.observe()
    monkeypatch.setitem(sys.modules, "pymodbus", None)
    with pytest.raises(InputError, match=r'pip install "planvet\[robots\]"'):
        robot.observe()


@pytest.mark.parametrize("address", ["", "host:port", "host:0", "host:70000", "tcp://host", "host/1"])
def test_a_bad_address_is_bad_input(address):
    with pytest.raises(InputError, match="HOST:PORT"):
        ModbusRobot(address, EXAMPLE)
