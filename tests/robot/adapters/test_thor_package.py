"""Holds the adapter to the real Python side of AI2-THOR. No test here starts or fetches the engine."""

import inspect
import re
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from planvet.robot.adapters import thor_actions
from planvet.robot.adapters.thor import ThorRobot
from planvet.robot.protocol import Command, RobotError, StepFailed
from tests.robot.adapters.rig import PATIENCE, said
from tests.robot.adapters.thor_rig import Engine

pytestmark = pytest.mark.skipif(not find_spec("ai2thor"), reason="run `pip install --no-deps ai2thor` for these")

FOR_THE_ENGINE = (
    *("aws_requests_auth", "aws_requests_auth.boto_utils", "botocore", "flask", "msgpack", "progressbar", "requests"),
    *("werkzeug", "werkzeug.serving", "werkzeug.http", "Xlib", "Xlib.display"),
)
OPEN = Command("open", {"target": "Fridge"})


@pytest.fixture(scope="module")
def package():
    """Imported without the libraries that download the engine and talk to it, so that it cannot."""
    pytest.importorskip("numpy")
    pytest.importorskip("PIL")
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings(action="ignore"):
        for name in FOR_THE_ENGINE:
            patch.setitem(sys.modules, name, MagicMock())
        import_module("ai2thor.controller")
    yield sys.modules["ai2thor"]
    for name in [name for name in sys.modules if name.partition(".")[0] == "ai2thor"]:
        del sys.modules[name]


@pytest.fixture
def controller(package):
    """The real class, with the stand-in for the engine at the far end of its server."""
    made, engine = object.__new__(package.controller.Controller), Engine()
    made.headless, made.server, made.changes = False, MagicMock(), {}

    def receive():
        metadata = engine.step(**made.server.send.call_args.args[0]).metadata
        return package.server.Event(metadata | {"screenWidth": 300, "screenHeight": 300} | made.changes)

    made.server.receive.side_effect = receive
    return made


def test_the_real_controller_carries_commands_and_events(package, controller):
    robot = ThorRobot(controller)
    robot.execute(OPEN, PATIENCE)
    assert said(robot.observe(), "Fridge", "open") == [True]
    *_, teleport, opening, _ = (call.args[0] for call in controller.server.send.call_args_list)
    assert (teleport["rotation"], opening) == ({"y": 90}, {"action": "OpenObject", "objectId": "Fridge"})
    assert "scene" in inspect.signature(package.controller.Controller).parameters
    assert list(inspect.signature(controller.stop).parameters) == []


@pytest.mark.filterwarnings("ignore:Restarting unity")
@pytest.mark.parametrize("trouble", ["invalid action", "time-out", "crash"])
def test_what_the_real_controller_raises_leaves_the_command_in_doubt(package, controller, trouble):
    robot = ThorRobot(controller)
    robot.observe()
    if trouble == "invalid action":
        controller.changes = {"lastActionSuccess": False, "errorCode": "InvalidAction"}
    else:
        controller.server.receive.side_effect = (
            TimeoutError if trouble == "time-out" else package.exceptions.UnityCrashException
        )
        controller.start = controller.reset = controller.width = controller.height = controller.x_display = MagicMock()
    with pytest.raises(RobotError, match="gave no result") as raised:
        robot.execute(OPEN, PATIENCE)
    assert not isinstance(raised.value, StepFailed)


def test_the_names_that_the_package_confirms_are_those_that_the_manual_lists():
    def source(files):
        return "\n".join(file.read_text() for file in files)

    ours = source(Path(thor_actions.__file__).parent.glob("thor*.py"))
    theirs = source(Path(find_spec("ai2thor").origin).parent.glob("*.py"))
    sent = set(re.findall(r'(?:send|act|Change|step)\("([A-Z]\w+)"', ours))
    assert {name for name in sent if re.search(rf"\b{name}\b", theirs)} >= {
        *("Pass", "TeleportFull", "GetReachablePositions", "PickupObject", "PutObject", "DropHandObject"),
        *("OpenObject", "CloseObject", "ToggleObjectOff"),
    }
