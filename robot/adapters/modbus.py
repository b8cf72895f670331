"""A device's panel, worked through Modbus TCP.

Only the release of a held button is repeated: while the step has time, and at each halt. Nothing else is written until
it is confirmed, and after a write in doubt nothing is written until the device has answered a read.
"""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import TypeVar

from ...axioms import spelling
from ...base import InputError
from ...scenegraph import Scene
from ...scenegraph.formats import is_numeral, is_usable
from ..protocol import Command, NotAtRest, RobotError, StepFailed, StepRefused
from .command_timer import CommandTimer, refuse_times, seconds_of
from .config import Source
from .modbus_client import PAUSE, ExceptionReply, ModbusClient
from .register_map import RegisterMap, Until, Write, load_register_map
from .registers import Point

_HALT_TIMEOUT = 10.0
_Entry = TypeVar("_Entry")
_log = logging.getLogger(__name__)


class ModbusRobot:
    """`address` is `HOST` or `HOST:PORT`. `register_map` is a path, or the data of such a file."""

    concurrent = True

    def __init__(self, address: str, register_map: Source | RegisterMap) -> None:
        self._map = register_map if isinstance(register_map, RegisterMap) else load_register_map(register_map)
        self._client = ModbusClient(address, self._map)
        self.address = self._client.address
        self._timer: CommandTimer | None = None
        self._lock = threading.Lock()
        """Held by the thread that uses the client."""
        self._held: list[Point] = []
        """Buttons that may be down, and do not spring back."""
        self._in_doubt = False
        """Whether the device may yet act on a write."""
        self._foreign: Command | None = None
        """A command of an earlier run that this map does not have."""

    def observe(self) -> Scene:
        state = self._map.state
        with self._lock:
            timer = CommandTimer(f"reading {self._client.name}", self._map.reply_timeout * (len(state) + 1))
            read = self._client.read(list(state.values()), timer)
        values = {}
        for (key, point), words in zip(state.items(), read, strict=True):
            values[key] = point.decode(words)
            if values[key] is None:
                _log.warning("%s of %s is unknown: %s holds %s.", key, self._client.name, point, point.raw(words))
        return self._map.scene(values)

    def translate(self, command: Command) -> str:
        match self._plan(command):
            case Write(point, words, hold):
                release = "" if hold is None else f", and 0 after {hold:g} s"
                return f"write {' '.join(map(str, words))} to {point}{release}"
            case Until(point, raw):
                return f"read {point}{'' if point.bit is None else f', bit {point.bit},'} until it is {raw}"
            case Point() as point:
                return f"read {point}"
        return "nothing"

    def execute(self, command: Command, timeout: float) -> None:
        plan = self._plan(command)
        timer = self._timer = CommandTimer(command, timeout)
        with self._lock:
            try:
                self._come_to_rest(0)
            except NotAtRest as error:
                raise StepRefused(f"{command} was not sent: {error}") from None
            self._carry_out(command, plan, timer)
        # Outside the lock, so that the device can be observed meanwhile.
        if plan is None:
            timer.sleep(seconds_of(command))
        while isinstance(plan, Until) and not self._has_come(plan, timer):
            timer.pause(PAUSE)

    def _has_come(self, until: Until, timer: CommandTimer) -> bool:
        with self._lock:
            return until.point.raw(self._client.read([until.point], timer)[0]) == until.raw

    def halt(self) -> None:
        self._halt(_HALT_TIMEOUT)

    def take_over(self, command: Command, ended: bool) -> None:
        """A person cannot see a coil, so a button is released whatever they say."""
        try:
            plan = self._plan(command)
        except InputError:
            self._foreign = None if ended else command
            return
        if isinstance(plan, Write):
            self._in_doubt = True
            self._held += [plan.point] if plan.hold is not None and plan.point not in self._held else []

    def close(self) -> None:
        with suppress(RobotError):
            self._halt(self._map.reply_timeout)
        self._client.close()

    def _halt(self, seconds: float) -> None:
        if (timer := self._timer) is not None:
            timer.halt()
            self._client.break_off(timer)
        with self._lock:
            self._come_to_rest(seconds)

    def _plan(self, command: Command) -> Write | Until | Point | None:
        refuse_times(command, "a register map")
        if command.action == "wait":
            return None
        layout, given = self._map, command.arguments
        if given.get("target") != layout.id:
            raise self._cannot(command, f"it is for {layout.id}", "Make `id` the device's id in the scene.")
        match command.action:
            case "press":
                return self._control(command, layout.buttons)
            case "read":
                return self._control(command, layout.gauges)
            case "turn":
                return self._turn(command)
            case "set":
                return self._set(command)
            case "open" | "close" if command.action in layout.door:
                return layout.door[command.action]
            case "wait for" if layout.done is not None:
                return layout.done
            case "open" | "close" | "wait for":
                key = command.action.replace(" ", "_")
                raise self._cannot(command, f"it has no `{key}`", "Add it, if the device can do that.")
        raise self._cannot(command, "that is no step on a panel", "Use press, turn, set, read, open, close or wait.")

    def _control(self, command: Command, entries: Mapping[str, _Entry]) -> _Entry:
        control = command.arguments.get("control", "")
        for name, entry in entries.items():
            if spelling(name) == spelling(control):
                return entry
        fix = f"Add it. Listed there: {', '.join(entries) or 'nothing'}."
        raise self._cannot(command, f"it has no {control!r} under `{command.action}`", fix)

    def _turn(self, command: Command) -> Write:
        point, position = self._control(command, self._map.selectors), command.arguments.get("position", "")
        for code, name in point.codes.items():
            if spelling(str(name)) == spelling(position) and (words := point.words(code)):
                return Write(point, words)
        raise self._cannot(command, f"it has no code for {position!r}", "Add it to the selector's `codes`.")

    def _set(self, command: Command) -> Write:
        dial, text = self._control(command, self._map.dials), command.arguments.get("amount", "")
        unit = command.arguments.get("unit")
        if unit and dial.unit and spelling(unit) != spelling(dial.unit):
            raise self._cannot(command, f"its dial is in {dial.unit}", f"Map the dial in {unit}.")
        amount = _number(text)
        if amount is None or not dial.low <= amount <= dial.high:
            raise self._cannot(command, f"its dial runs from {dial.low} to {dial.high}", "Set a number in that range.")
        if (words := dial.point.encode(amount)) is None:
            fix = f"It holds a {dial.point.format}, in steps of {dial.point.scale}."
            raise self._cannot(command, f"{dial.point} cannot hold exactly {text}", fix)
        return Write(dial.point, words)

    def _cannot(self, command: Command, why: str, fix: str) -> InputError:
        return InputError(f"the register map cannot do {command}: {why}", fix, self._map.file or None)

    def _carry_out(self, command: Command, plan: Write | Until | Point | None, timer: CommandTimer) -> None:
        match plan:
            case Write():
                self._press(plan, timer)
                # A controller takes a write in at its next scan, and its state would still read as before.
                timer.pause(self._map.settle)
            case Point():
                [words] = self._client.read([plan], timer)
                if plan.decode(words) is None:
                    raise StepFailed(f"{command} gave no reading: {plan} holds {plan.raw(words)}")

    def _press(self, write: Write, timer: CommandTimer) -> None:
        # What fails before this line has pressed nothing, and needs no release.
        self._client.connect(timer)
        self._in_doubt, self._held = True, [] if write.hold is None else [write.point]
        try:
            try:
                self._client.write(write.point, write.words, timer)
            except ExceptionReply as reply:
                error = reply.of_a_step()
                self._in_doubt = not isinstance(error, StepFailed)
                self._held = [] if isinstance(error, StepRefused) else self._held
                raise error from None
            self._in_doubt = False
            timer.pause(write.hold or 0)
        finally:
            self._release(self._map.reply_timeout, timer)

    def _come_to_rest(self, seconds: float) -> None:
        """At rest, no button is held, and the device has answered a request since the last write that was in doubt."""
        if self._foreign is not None:
            raise NotAtRest(f"{self._foreign} may still be under way, and this register map does not have it")
        self._release(seconds)
        if self._in_doubt:
            point = next(iter(self._map.state.values()))
            self._insist(partial(self._client.read, [point]), "the last write may still be under way", seconds)
            self._in_doubt = False

    def _release(self, seconds: float, step: CommandTimer | None = None) -> None:
        """Writing 0 again presses nothing, and a button that stays down may act again. So no halt cuts this short."""
        while self._held:
            point = self._held[0]
            self._insist(partial(self._client.write, point, (0,)), f"{point} may still be pressed", seconds, step)
            del self._held[0]

    def _insist(
        self, ask: Callable[[CommandTimer], object], doubt: str, seconds: float, step: CommandTimer | None = None
    ) -> None:
        """Repeats a harmless request until it works: for `seconds`, and beyond them while the step has time left."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                ask(CommandTimer(f"asking {self._client.name}", self._map.reply_timeout))
                return
            except RobotError as error:
                lasting = isinstance(error, ExceptionReply) and error.is_lasting
                if lasting or (time.monotonic() >= deadline and (step is None or step.is_over)):
                    raise NotAtRest(f"{doubt}: {error}") from error
            time.sleep(PAUSE)


def _number(text: str) -> Decimal | None:
    with suppress(ArithmeticError):
        if is_numeral(text) and is_usable(number := Decimal(text)):
            return number
    return None
