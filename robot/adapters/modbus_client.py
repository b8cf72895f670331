"""Reads and writes the points of one Modbus TCP device, and says how much is known when that fails."""

from __future__ import annotations

import select
import socket
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ...base import InputError, require
from ..protocol import RobotError, StepFailed, StepRefused
from .command_timer import CommandTimer
from .register_map import RegisterMap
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
_WRITES = {
    (COIL, True): "write_coil",
    (COIL, False): "write_coils",
    (HOLDING_REGISTER, True): "write_register",
    (HOLDING_REGISTER, False): "write_registers",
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
_UNLISTED = (RobotError, "its manual says what that means")
_MOST_AT_ONCE = 125
_NO_FUNCTION = 1
_LASTING, _BUSY = (1, 2, 3), (5, 6)
PAUSE = 0.05
"""Seconds before a device is asked again."""


class ExceptionReply(RobotError):
    def __init__(self, message: str, code: int) -> None:
        super().__init__(message)
        self.code = code

    @property
    def is_lasting(self) -> bool:
        """Whether the same request would get it again, however long one waits."""
        return self.code in _LASTING

    def of_a_step(self) -> RobotError:
        return _EXCEPTIONS.get(self.code, _UNLISTED)[0](str(self))


class ModbusClient:
    """For one thread at a time, apart from `break_off`."""

    def __init__(self, address: str, register_map: RegisterMap) -> None:
        self._host, self._port = _split(address)
        self._map, self.name = register_map, f"{register_map.id} at {address}"
        self.address = f"Modbus unit {register_map.device_id} at {self._host}:{self._port}"
        self._client: ModbusTcpClient | None = None
        self._awaited: tuple[CommandTimer, socket.socket] | None = None
        self._multiple_only: set[str] = set()
        """The tables for which the device has no function that writes a single value."""

    def break_off(self, timer: CommandTimer) -> None:
        """Ends that attempt's wait for a reply."""
        if (awaited := self._awaited) is not None and awaited[0] is timer:
            with suppress(OSError):
                awaited[1].shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            client.close()  # type: ignore[no-untyped-call,unused-ignore]

    def write(self, point: Point, words: tuple[int, ...], timer: CommandTimer) -> None:
        """It takes effect at most once: a second request follows only the reply that there is no such function."""
        if len(words) == 1 and not self._map.multiple_writes and point.table not in self._multiple_only:
            try:
                self._write(point, words, timer, single=True)
                return
            except ExceptionReply as error:
                if error.code != _NO_FUNCTION:
                    raise
        self._write(point, words, timer, single=False)
        if len(words) == 1:
            self._multiple_only.add(point.table)

    def _write(self, point: Point, words: tuple[int, ...], timer: CommandTimer, single: bool) -> None:
        is_coil = point.table == COIL
        values: list[Any] = [bool(word) if is_coil else word for word in words]

        def send(client: ModbusTcpClient) -> ModbusPDU:
            write: Callable[..., ModbusPDU] = getattr(client, _WRITES[point.table, single])
            return write(point.address, values[0] if single else values, device_id=self._map.device_id)

        reply = self._request(f"the write to {point}", send, timer)
        echo = tuple(reply.bits[:1] if is_coil else reply.registers)
        if reply.address != point.address or (echo != words if single else reply.count != len(words)):
            raise RobotError(f"{self.name} confirmed something other than the write to {point}")

    def read(self, points: list[Point], timer: CommandTimer) -> list[list[int]]:
        held: dict[tuple[str, int], int] = {}
        for table in _READS:
            for run in _runs(point.addresses for point in points if point.table == table):
                words = self._read_run(table, run, timer)
                held.update(zip(((table, address) for address in run), words, strict=True))
        return [[held[point.table, address] for address in point.addresses] for point in points]

    def _read_run(self, table: str, run: range, timer: CommandTimer) -> list[int]:
        def send(client: ModbusTcpClient) -> ModbusPDU:
            read: Callable[..., ModbusPDU] = getattr(client, _READS[table])
            return read(run.start, count=len(run), device_id=self._map.device_id)

        what = f"the read of {Point(table, run.start)}{f' to {run[-1]}' if len(run) > 1 else ''}"
        deadline = time.monotonic() + self._map.reply_timeout
        while True:
            try:
                reply = self._request(what, send, timer)
                break
            except ExceptionReply as error:
                if error.code not in _BUSY or time.monotonic() > deadline:
                    # A read that fails says nothing of what the device has done meanwhile.
                    raise RobotError(str(error)) from None
            timer.pause(PAUSE)
        words = list(map(int, reply.bits[: len(run)] if table in (COIL, DISCRETE_INPUT) else reply.registers))
        if len(words) != len(run):
            raise RobotError(f"{self.name} gave {len(words)} values for {what}")
        return words

    def _request(self, what: str, send: Callable[[ModbusTcpClient], ModbusPDU], timer: CommandTimer) -> ModbusPDU:
        client = self.connect(timer)
        from pymodbus import ModbusException

        reply = None
        try:
            self._awaited = (timer, client.socket) if client.socket else None
            client.comm_params.timeout_connect = min(timer.left(), self._map.reply_timeout)
            reply = send(client)
        except (ModbusException, OSError) as error:
            timer.left()
            raise RobotError(f"{self.name} did not answer {what}") from error
        finally:
            self._awaited = None
            if reply is None:
                # A late reply must not pass for that of the next request.
                self.close()
        if reply.isError():
            code = reply.exception_code
            meaning = _EXCEPTIONS.get(code, _UNLISTED)[1]
            raise ExceptionReply(f"{self.name} answered {what} with exception {code}: {meaning}", code)
        return reply

    def connect(self, timer: CommandTimer) -> ModbusTcpClient:
        seconds, client = min(timer.left(), self._map.reply_timeout), self._client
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
            raise RobotError(f"cannot connect to {self.name} ({error})") from error
        self._client = client
        return client


def _split(address: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(f"//{address.strip()}")
        if parts.hostname and parts.netloc == address.strip() and parts.port != 0 and "@" not in address:
            return parts.hostname, parts.port or 502
    raise InputError(f"{address!r} is not the address of a Modbus device", "Write HOST or HOST:PORT.")


def _runs(spans: Iterable[range]) -> list[range]:
    """Neighbours are read at once, so that they are of one moment. A gap is not read: the device may refuse it."""
    runs: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if runs and span.start <= runs[-1].stop and span.stop - runs[-1].start <= _MOST_AT_ONCE:
            runs[-1] = range(runs[-1].start, max(runs[-1].stop, span.stop))
        else:
            runs.append(span)
    return runs
