"""A device's panel, worked through Modbus TCP."""

from __future__ import annotations

import logging
import select
import socket
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from ...axioms.vocabulary import spelling
from ...ontology.errors import InputError
from ...ontology.extras import require
from ...scenegraph.formats.values import is_numeral, is_usable
from ...scenegraph.model import Scene
from ..protocol import Command, RobotError, StepFailed, StepRefused
from .attempt import Attempt
from .config import Source
from .register_map import RegisterMap, Until, Write, load_register_map
from .registers import COIL, DISCRETE_INPUT, HOLDING_REGISTER, INPUT_REGISTER, Point

if TYPE_CHECKING:
    from pymodbus.client import ModbusTcpClient
    from pymodbus.pdu import ModbusPDU

_READS = {
    COIL: "read_coils",
    DISCRETE_INPUT: "read_discrete_inputs",
    HOLDING_REGISTER: "read_holding_registers",
    INPUT_REGISTER: "read_input_registers",
}
_EXCEPTIONS: dict[int, tuple[type[RobotError], str]] = {
    1: (StepRefused, "it has no such function"),
    2: (StepRefused, "it has no such address. Addresses count from 0, so register 40001 is holding_register 0"),
    3: (StepRefused, "it does not take that value"),
    4: (StepFailed, "it failed"),
    5: (RobotError, "it took the request, and has not finished"),
    6: (StepRefused, "it is busy"),
    10: (RobotError, "the gateway has no path to it"),
    11: (RobotError, "it did not answer the gateway"),
}
_MOST_AT_ONCE = 125
_POLL = 0.05
_Entry = TypeVar("_Entry")
_log = logging.getLogger(__name__)


class ModbusRobot:
    """`address` is `HOST` or `HOST:PORT`. `register_map` is a path, or the data of such a file."""

    def __init__(self, address: str, register_map: Source | RegisterMap) -> None:
        self._host, self._port = _split(address)
        self._map = register_map if isinstance(register_map, RegisterMap) else load_register_map(register_map)
        self._name = f"{self._map.id} at {address}"
        self._client: ModbusTcpClient | None = None
        self._attempt: Attempt | None = None
        self._awaited: tuple[Attempt, socket.socket] | None = None

    def observe(self) -> Scene:
        state = self._map.state
        attempt = Attempt(f"reading {self._name}", self._map.reply_timeout * (len(state) + 1))
        values = {}
        for (key, point), words in zip(state.items(), self._read(list(state.values()), attempt), strict=True):
            values[key] = point.decode(words)
            if values[key] is None:
                _log.warning("%s of %s is unknown: %s holds %s.", key, self._name, point, point.raw(words))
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
        attempt = self._attempt = Attempt(command, timeout)
        match plan:
            case Write():
                self._press(plan, attempt)
                # A controller takes a write in at its next scan, and its state would still read as before.
                attempt.pause(self._map.settle)
            case Until(point, raw):
                while point.raw(self._read([point], attempt)[0]) != raw:
                    attempt.pause(_POLL)
            case Point():
                [words] = self._read([plan], attempt)
                if plan.decode(words) is None:
                    raise StepFailed(f"{command} gave no reading: {plan} holds {plan.raw(words)}")

    def halt(self) -> None:
        attempt = self._attempt
        if attempt is not None:
            attempt.halt()
        if (awaited := self._awaited) is not None and awaited[0] is attempt:
            with suppress(OSError):
                awaited[1].shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            client.close()  # type: ignore[no-untyped-call]

    def _plan(self, command: Command) -> Write | Until | Point | None:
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

    def _press(self, write: Write, attempt: Attempt) -> None:
        # What fails before this line has pressed nothing, and needs no release.
        self._connected(attempt)
        held = write.hold is not None
        try:
            self._write(write.point, write.words, attempt)
            attempt.pause(write.hold or 0)
        except StepRefused:
            held = False
            raise
        finally:
            if held:
                self._release(write.point)

    def _release(self, point: Point) -> None:
        """It has time of its own, and no halt reaches it: a button that stays down may act again."""
        try:
            self._write(point, (0,), Attempt(f"releasing {point}", self._map.reply_timeout))
        except RobotError as error:
            raise RobotError(f"{point} may still be pressed: {error}") from error

    def _write(self, point: Point, words: tuple[int, ...], attempt: Attempt) -> None:
        def send(client: ModbusTcpClient) -> ModbusPDU:
            if point.table == COIL:
                return client.write_coil(point.address, bool(words[0]), device_id=self._map.device_id)
            if len(words) == 1:
                return client.write_register(point.address, words[0], device_id=self._map.device_id)
            return client.write_registers(point.address, list(words), device_id=self._map.device_id)

        reply = self._request(f"the write to {point}", send, attempt)
        echo = tuple(reply.bits[:1] if point.table == COIL else reply.registers)
        if reply.address != point.address or (echo != words if len(words) == 1 else reply.count != len(words)):
            raise RobotError(f"{self._name} confirmed something other than the write to {point}")

    def _read(self, points: list[Point], attempt: Attempt) -> list[list[int]]:
        held: dict[tuple[str, int], int] = {}
        for table in _READS:
            for run in _runs(point.addresses for point in points if point.table == table):
                words = self._read_run(table, run, attempt)
                held.update(zip(((table, address) for address in run), words, strict=True))
        return [[held[point.table, address] for address in point.addresses] for point in points]

    def _read_run(self, table: str, run: range, attempt: Attempt) -> list[int]:
        def send(client: ModbusTcpClient) -> ModbusPDU:
            read: Callable[..., ModbusPDU] = getattr(client, _READS[table])
            return read(run.start, count=len(run), device_id=self._map.device_id)

        what = f"the read of {Point(table, run.start)}{f' to {run[-1]}' if len(run) > 1 else ''}"
        try:
            reply = self._request(what, send, attempt)
        except StepFailed as error:
            # A read that fails says nothing of what the device has done meanwhile.
            raise RobotError(str(error)) from None
        words = list(map(int, reply.bits[: len(run)] if table in (COIL, DISCRETE_INPUT) else reply.registers))
        if len(words) != len(run):
            raise RobotError(f"{self._name} gave {len(words)} values for {what}")
        return words

    def _request(self, what: str, send: Callable[[ModbusTcpClient], ModbusPDU], attempt: Attempt) -> ModbusPDU:
        client = self._connected(attempt)
        from pymodbus import ModbusException

        reply = None
        try:
            self._awaited = (attempt, client.socket) if client.socket else None
            client.comm_params.timeout_connect = min(attempt.left(), self._map.reply_timeout)
            reply = send(client)
        except (ModbusException, OSError) as error:
            attempt.left()
            raise RobotError(f"{self._name} did not answer {what}") from error
        finally:
            self._awaited = None
            if reply is None:
                # A late reply must not pass for that of the next request.
                self.close()
        if reply.isError():
            kind, meaning = _EXCEPTIONS.get(reply.exception_code, (RobotError, "its manual says what that means"))
            raise kind(f"{self._name} answered {what} with exception {reply.exception_code}: {meaning}")
        return reply

    def _connected(self, attempt: Attempt) -> ModbusTcpClient:
        seconds, client = min(attempt.left(), self._map.reply_timeout), self._client
        # Devices hang up on idle clients. Found out now, that leaves no write in doubt.
        if client is not None and client.socket and not select.select([client.socket], [], [], 0)[0]:
            return client
        self.close()
        require(["pymodbus"], "Modbus", "robots")
        from pymodbus.client import ModbusTcpClient

        # By default pymodbus sends a request again when no reply comes, which would press a button twice.
        client = ModbusTcpClient(self._host, port=self._port, timeout=self._map.reply_timeout, retries=0)
        try:
            client.socket = socket.create_connection((self._host, self._port), seconds)
        except (OSError, UnicodeError) as error:
            raise RobotError(f"cannot connect to {self._name} ({error})") from error
        self._client = client
        return client


def _split(address: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(f"//{address.strip()}")
        if parts.hostname and parts.netloc == address.strip() and parts.port != 0 and "@" not in address:
            return parts.hostname, parts.port or 502
    raise InputError(f"{address!r} is not the address of a Modbus device", "Write HOST or HOST:PORT.")


def _number(text: str) -> Decimal | None:
    with suppress(ArithmeticError):
        if is_numeral(text) and is_usable(number := Decimal(text)):
            return number
    return None


def _runs(spans: Iterable[range]) -> list[range]:
    """Neighbours are read at once, so that they are of one moment. A gap is not read: the device may refuse it."""
    runs: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if runs and span.start <= runs[-1].stop and span.stop - runs[-1].start <= _MOST_AT_ONCE:
            runs[-1] = range(runs[-1].start, max(runs[-1].stop, span.stop))
        else:
            runs.append(span)
    return runs
