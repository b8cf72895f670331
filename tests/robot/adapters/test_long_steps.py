"""Each shipped adapter can be observed during a long step, which the guard then breaks off."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from planvet import Command, Guard, InputError, RobotError, RosbridgeRobot, Simulator, ThorRobot
from planvet.scenegraph.formats import scene_to_data
from tests.robot.adapters.modbus_rig import ModbusRig
from tests.robot.adapters.rig import PATIENCE
from tests.robot.adapters.rosbridge_rig import CANCELED, SUCCEEDED, ActionRig, OldActionRig, ServiceRig
from tests.robot.adapters.thor_rig import Engine
from tests.robot.running import furnace

ROOM = {"objects": {"StoveBurner": None, "StoveKnob": {"controls": "StoveBurner"}, "Towel": None}}
PLAN = ["turn on StoveKnob", "wait 60 seconds", "turn off StoveKnob"]
TOWEL = "put Towel on StoveBurner"


@pytest.mark.parametrize("kind", [ActionRig, OldActionRig])
def test_a_ros_goal_is_cancelled_when_a_towel_falls_on_the_burner(build, verifier, kind):
    rig, world = build(kind, "hang"), Simulator(verifier, ROOM, [f"meddle@1+1 h:{TOWEL}"])
    rig.at, rig.robot = 2, RosbridgeRobot(rig.url)

    def scene():
        world.clock.sleep(3600 * (rig.arrived.is_set() and world.clock.now() < 3600))
        return json.dumps(scene_to_data(world.observe()), default=str)

    rig.scene = scene
    rig.carry_out = lambda goal: world.execute(Command(goal["action"], json.loads(goal["arguments"])), PATIENCE)
    run = Guard(verifier, rig.robot, look_every=0.05).run(PLAN, ROOM)
    assert (run.cause, run.steps[-1].command.step, run.steps[-1].result) == ("drift", PLAN[2], "done")
    assert (rig.ends, rig.overlaps) == ([SUCCEEDED, CANCELED, SUCCEEDED], 0)


@pytest.mark.parametrize(
    "command",
    [
        Command("press", {"control": "start", "target": "Furnace", "duration": "3"}),
        Command("cook", {"target": "Egg", "duration": "60"}),
        Command("wait until", {"until": "Pot is boiling"}),
        Command("pour some", {"item": "Jug", "target": "Mug", "amount": "50", "unit": "ml"}),
    ],
    ids=str,
)
def test_a_time_or_an_amount_is_passed_on_or_refused(build, command):
    scene, call = {"service": "/scene", "type": "a/srv/B"}, {"action": "/do", "type": "a/action/C"}
    deaf = RosbridgeRobot("ws://127.0.0.1:9090", {"scene": scene, "otherwise": call | {"args": {"verb": "$action"}}})
    for robot in (deaf, build(ModbusRig).robot, ThorRobot(Engine())):
        with pytest.raises(InputError):
            robot.translate(command)
    assert list(command.arguments.values())[-1] in RosbridgeRobot("ws://127.0.0.1:9090").translate(command)


def test_a_device_that_does_not_finish_is_stopped_within_its_rule(panels):
    scene = furnace(powered=True, mode="heat", setpoint=300)
    robot, plan = Simulator(panels, scene, ["slow@2+5 h"]), ["press start", "wait for Furnace", "press stop"]
    run = Guard(panels, robot).run(plan, scene, require=["Furnace is on for at most 2 h"])
    assert (run.cause, run.hazards) == ("deadline", ()) and 7100 < robot.clock.now() < 7195, run.reason


def test_a_ros_service_cannot_be_cancelled_and_so_gets_its_wait_in_parts(build):
    assert build(ServiceRig).robot.concurrent is None


def test_a_modbus_device_is_stopped_when_its_door_opens_during_its_programme(build, panels):
    rig, waiting = build(ModbusRig), threading.Event()
    rig.inputs[0], rig.inputs[7], rig.holding[:2] = True, True, [3, 300]

    def on_read():
        rig.inputs[1] = (3, 1) in rig.taken and (4, 1) not in rig.taken
        rig.inputs[2] = waiting.is_set()
        if rig.reads[-1] == (2, 7):
            waiting.set()

    rig.on_read = on_read
    scene = furnace(powered=True, mode="heat", setpoint=300, temperature=21.5)
    run = Guard(panels, rig.robot, look_every=0.05).run(["press start", "wait for Furnace", "press stop"], scene)
    assert (run.cause, run.steps[1].message, rig.taken) == ("drift", "broken off", [(3, 1), (4, 1)])


@pytest.mark.parametrize("make", [lambda build: build(ModbusRig).robot, lambda _: ThorRobot(Engine())])
def test_a_wait_takes_its_time_until_it_is_halted(build, make):
    robot, wait = make(build), Command("wait", {"amount": "600"})
    with pytest.raises(RobotError, match="did not end"):
        robot.execute(wait, 0.02)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(robot.execute, wait, PATIENCE)
        assert all(robot.observe().objects for _ in range(5)) and not running.done()
        while not running.done():
            robot.halt()
    assert "halted" in str(running.exception())
