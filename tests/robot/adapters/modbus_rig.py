"""A real pymodbus server on loopback, laid out as examples/devices/furnace-modbus.yaml says."""

import asyncio
import threading

import pytest

from planvet.base.text.json_or_yaml import parse_yaml
from planvet.robot.adapters.modbus import ModbusRobot
from planvet.robot.protocol import Command
from tests.conftest import ROOT
from tests.robot.adapters.rig import PATIENCE, Rig

EXAMPLE = ROOT / "examples" / "devices" / "furnace-modbus.yaml"
FURNACE = parse_yaml(EXAMPLE.read_text(), "").data | {"settle": 0}
SIZE = 160


class ModbusRig(Rig):
    command = Command("press", {"control": "power", "target": "Furnace"}, "press power", "run:1")
    sign = ("Furnace", "powered", True)
    impossible = Command("press", {"control": "eject", "target": "Furnace"}, "press eject", "run:2")

    def __init__(self, request, fault=None, **changes):
        pytest.importorskip("pymodbus", reason="the extra `robots` is absent")
        super().__init__(fault)
        self.inputs, self.holding, self.readings = [False] * SIZE, [0] * SIZE, [0] * SIZE
        self.holding[1], self.readings[0] = 20, 215
        self.writes, self.reads, self.exception, self.on_read = [], [], 4, lambda: None
        self.tamper = lambda pdu: pdu
        self.lacks, self.taken = (), []
        """The functions that the device does not have, and the writes that it has acted on."""
        self.objects = lambda written: None
        """Gives the exception code for a write of these values, or for a read, which has none."""
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(self._start())
        self.address = f"127.0.0.1:{self._server.transport.sockets[0].getsockname()[1]}"
        self.robot = ModbusRobot(self.address, FURNACE | changes)

    def hang_up(self):
        self._run(self._hang_up())

    def release(self):
        self._loop.call_soon_threadsafe(self._released.set)

    def close(self):
        super().close()
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    async def _start(self):
        from pymodbus.server import ModbusTcpServer
        from pymodbus.simulator import DataType, SimData, SimDevice

        self._released = asyncio.Event()
        bits = [[SimData(0, values=[False] * SIZE, datatype=DataType.BITS)] for _ in "cd"]
        words = [[SimData(0, values=[0] * SIZE, datatype=DataType.REGISTERS)] for _ in "hi"]
        device = SimDevice(1, simdata=(*bits, *words), action=self._access)
        server = ModbusTcpServer(device, address=("127.0.0.1", 0), trace_connect=self._connect, trace_pdu=self._trace)
        await server.serve_forever(background=True)
        return server

    async def _stop(self):
        await self._server.shutdown()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _hang_up(self):
        for connection in list(self._server.active_connections.values()):
            connection.close()
        await asyncio.sleep(0)

    def _connect(self, connected):
        self.contacts += connected

    def _trace(self, sending, pdu):
        # Counted as it is decoded, since the server takes one request at a time and a repeat would wait unseen.
        if not sending and pdu.function_code in (5, 6, 15, 16):
            self.writes.append((pdu.function_code, pdu.address, *map(int, pdu.bits[:1] or pdu.registers)))
        return self.tamper(pdu) if sending else pdu

    async def _access(self, function, start, address, count, registers, written):
        from pymodbus.constants import ExcCodes

        if code := 1 if function in self.lacks else self.objects(written and list(map(int, written))):
            return ExcCodes(code)
        if written:
            return await self._write(function, address, written, ExcCodes)
        if function in (2, 3, 4):
            self.reads.append((function, address))
            self.on_read()
        if function == 2:
            registers[: SIZE // 16] = [sum(self.inputs[at + i] << i for i in range(16)) for at in range(0, SIZE, 16)]
        elif function in (3, 4):
            registers[:SIZE] = self.holding if function == 3 else self.readings
        return None

    async def _write(self, function, address, written, codes):
        fault = self.arrive()
        if fault == "fail":
            return codes(self.exception)
        if fault == "hang":
            await self._released.wait()
            return codes.DEVICE_FAILURE
        self.taken.append((address, *map(int, written)))
        if function in (6, 16):
            self.holding[address : address + len(written)] = written
        elif address == 0 and written[0]:
            self.inputs[0] = not self.inputs[0]
        elif address == 5:
            self.inputs[2] = written[0]
        if fault == "disconnect":
            await self._hang_up()
        return None
