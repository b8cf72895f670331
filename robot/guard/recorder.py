"""Makes a run's events last: in its journal, in the record of its robot, and in the memory of its devices."""

from __future__ import annotations

from ...base import InputError
from ...scenegraph import Statement
from ...verifier import Engine
from ..devices import memory
from ..devices.sheet import Sheets
from .journal import Event, Journal
from .prediction import Prediction
from .robot_record import RobotRecord
from .run_state import RunState


class Recorder:
    def __init__(
        self,
        engine: Engine,
        run_state: RunState,
        sheets: Sheets,
        journal: Journal | None,
        record: RobotRecord | None,
        devices: memory.DeviceMemory | None,
        simulated: bool,
    ) -> None:
        self.engine, self.run_state, self.journal, self.memory = engine, run_state, journal, devices
        self.record, self.simulated = record, simulated
        self._sheets = sheets.in_scene(run_state.scene)

    def __call__(self, event: Event) -> None:
        if self.journal:
            self.journal.write(event)
        if self.record:
            self.record.write(self.run_state.unended)
        try:
            if self.memory and self._sheets:
                self._remember(self.memory, event)
        except InputError as error:
            raise OSError(0, str(error)) from None

    def _remember(self, kept: memory.DeviceMemory, event: Event) -> None:
        """While a command is under way, what it changes is remembered as unknown."""
        run_state, speaks_of = self.run_state, self.engine.checker.interpreter.speaks_of
        # A step that the robot calls done stays in doubt until the look after it, which the next event follows.
        if event["event"] in ("send", "stop", "end"):
            for thing in Prediction(self.engine, run_state, goal=False).scene().objects:
                if thing.id in self._sheets:
                    keys = (Statement(key, None) for key in self._sheets[thing.id].remembers)
                    names = {name for key in keys for name in speaks_of(key, ())}
                    statements = [s for s in thing.statements if not names.isdisjoint(speaks_of(s, ()))]
                    memory.remember(kept, thing.id, str(thing.type), statements, self.simulated)
        if event["event"] == "outcome":
            command = run_state.log[-1].command
            for id in self._sheets.keys() & set(command.arguments.values()):
                memory.log(kept, id, run_state.id, command.step, event["result"])
        if event["event"] == "end" and run_state.procedure:
            name, id = run_state.procedure
            memory.log(kept, id, run_state.id, f"procedure {name}", event["status"])
