"""The agent of the AI2-THOR simulator."""

from __future__ import annotations

import logging
import threading
from collections.abc import Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any, Protocol

from ...base import InputError, require
from ...scenegraph import Scene, Statement
from ...scenegraph.formats import denied_states, load_scene
from ..protocol import Command, NotAtRest, RobotError
from .command_timer import POLL, CommandTimer
from .thor_actions import perform, translate
from .thor_agent import Agent

_OBSERVE_TIMEOUT, _HALT_TIMEOUT = 30.0, 10.0
_log = logging.getLogger(__name__)


class Controller(Protocol):
    """What is used of `ai2thor.controller.Controller`."""

    def step(self, action: str, **action_args: Any) -> Any: ...

    def stop(self) -> None: ...


class ThorRobot:
    """Drives the given controller, which stays its owner's to stop, or else starts one in `scene`."""

    simulated = concurrent = True

    def __init__(self, controller: Controller | None = None, *, scene: str = "FloorPlan1") -> None:
        self._controller, self._owned, self._scene = controller, controller is None, scene
        self._timer: CommandTimer | None = None
        self._last: Future[Any] | None = None
        self._starting, self._sending = threading.Lock(), threading.Lock()

    def observe(self) -> Scene:
        # The last event is as old as the last action, and things go on falling and heating.
        metadata = self._step(self._started(), CommandTimer("observing AI2-THOR", _OBSERVE_TIMEOUT), "Pass")
        try:
            scene = load_scene(metadata)
        except InputError as error:
            raise RobotError(f"AI2-THOR's metadata cannot be read: {error}") from error
        # Left unsaid, an egg that failed to cook would be believed cooked.
        denied = {body["objectId"]: denied_states(body) for body in metadata["objects"]}
        more = {o.id: (Statement(name, False) for name in denied[o.id]) for o in scene.objects}
        objects = (replace(o, statements=tuple(dict.fromkeys((*o.statements, *more[o.id])))) for o in scene.objects)
        return replace(scene, objects=tuple(objects))

    def translate(self, command: Command) -> str:
        return translate(command)

    def execute(self, command: Command, timeout: float) -> None:
        translate(command)
        timer = self._timer = CommandTimer(command, timeout)
        try:
            perform(command, Agent(partial(self._step, self._started(), timer), timer))
        except (KeyError, TypeError) as error:
            raise RobotError(f"AI2-THOR's metadata is not as expected during {command} ({error!r})") from error

    def halt(self) -> None:
        """The engine cannot break off an action. Those that the command had yet to send are not sent."""
        if self._timer is not None:
            self._timer.halt()
        if (last := self._last) is not None and wait([last], _HALT_TIMEOUT).not_done:
            raise NotAtRest("AI2-THOR has not finished its last action")

    def close(self) -> None:
        if self._owned and self._controller is not None:
            controller, self._controller, self._last = self._controller, None, None
            # After a crash the controller has no server, and its `stop` trips over that.
            with suppress(Exception):
                controller.stop()

    def _started(self) -> Controller:
        # A start can outlast the guard's patience, and the guard then asks again from another thread.
        with self._starting:
            if self._controller is None:
                self._controller = _start(self._scene)
            return self._controller

    def _step(self, controller: Controller, timer: CommandTimer, action: str, **parameters: Any) -> Mapping[str, Any]:
        """`step` blocks for as long as the engine likes, so it gets a thread, and only the wait for it is given up."""
        future: Future[Any] = Future()

        def run() -> None:
            try:
                future.set_result(controller.step(action=action, **parameters).metadata)
            except Exception as error:
                future.set_exception(error)

        # One pipe carries all replies: an action sent beside an unanswered one would get the wrong reply.
        while not self._take_turn(future, timer):
            _wait(self._last, timer)
        threading.Thread(target=run, name=f"AI2-THOR {action}", daemon=True).start()
        _wait(future, timer)
        if (failure := future.exception()) is None:
            metadata: Mapping[str, Any] = future.result()
            return metadata
        # ValueError is for an action that the engine does not know. After any other error, the engine is gone.
        if self._owned and not isinstance(failure, ValueError):
            _log.warning("AI2-THOR stopped. When it starts again, %s is as it was at first.", self._scene)
            self.close()
        raise RobotError(f"AI2-THOR gave no result for {action}: {failure}") from failure

    def _take_turn(self, future: Future[Any], timer: CommandTimer) -> bool:
        with self._sending:
            timer.left()
            if self._last is None or self._last.done():
                self._last = future
            return self._last is future


def _wait(action: Future[Any] | None, timer: CommandTimer) -> None:
    while action is not None and not action.done():
        wait([action], min(timer.left(), POLL))


def _start(scene: str) -> Controller:
    require(["ai2thor"], "AI2-THOR", "thor")
    try:
        controller: Controller = import_module("ai2thor.controller").Controller(scene=scene)
    except ModuleNotFoundError as error:
        require([str(error.name).partition(".")[0]], "AI2-THOR", "thor")
        raise RobotError(f"AI2-THOR cannot be imported ({error})") from error
    except Exception as error:  # It raises plain Exception when it finds no build or no display.
        raise RobotError(f"AI2-THOR did not start in {scene}: {error}") from error
    return controller
