"""A robot that lives in the packs' own action models, and can be told to go wrong."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable

from ...axioms import terms
from ...base import InputError, ReasonerError, Source
from ...ontology import Value
from ...ontology.compiled import TRUE
from ...scenegraph import Scene
from ...scenegraph.formats import load_scene, save_scene
from ...verifier import Engine
from ...verifier.simulation import Step
from ..belief import Belief
from ..protocol import Command, RobotError, StepFailed, StepRefused
from ..snapshot import Snapshot
from .faults import Killed, read_fault

_SLIP = "drop on Floor"


class Simulator:
    """The world is `scene`, with the first value for each open fact. It does whatever can be done, safe or not.

    With `keep`, the world is saved to that file after each command, so that it outlives a killed run.
    """

    simulated = True

    def __init__(
        self,
        verifier: Engine,
        scene: Scene | Source,
        faults: Iterable[str] = (),
        *,
        keep: str | os.PathLike[str] | None = None,
    ) -> None:
        checker, scene = verifier.checker, load_scene(scene)
        self._faults = [read_fault(text) for text in ([faults] if isinstance(faults, str) else faults)]
        self._actions = {action.label: action for action in checker.knowledge.actions}
        self._simulation = simulation = checker.start(scene, expanded=frozenset())
        if simulation.error:
            raise ReasonerError(f"the scene cannot be simulated: {simulation.error}")
        self._world = world = simulation.world
        self._assignment = world.conditions.example(simulation.log.valid or TRUE)
        world.change({})
        self._snapshot = Snapshot(Belief(simulation, scene), checker.interpreter, self._assignment)
        self._keep, self._halted, self._count = keep, threading.Event(), 0
        self._seen: Scene | None = None
        for fault in self._faults:
            if fault.step and not checker.grammar.understands(fault.step, simulation.names):
                raise InputError(f"cannot read the step {fault.step!r} of a fault", "Write it as in a plan.")
        self._meddle()

    def observe(self) -> Scene:
        if self._seen is None:
            self._seen = self._snapshot.scene()
        return self._seen

    def translate(self, command: Command) -> str:
        if command.action not in self._actions or not command.arguments.keys() <= self._world.knowledge.roles.keys():
            raise InputError(f"the simulator cannot do {command}", "Load the pack that has this action.")
        return str(command)

    def execute(self, command: Command, timeout: float) -> None:
        self.translate(command)
        self._count += 1
        self._halted.clear()
        kinds = {fault.kind for fault in self._faults if fault.at == self._count}
        if "hang" in kinds:
            self._halted.wait(timeout)
            raise RobotError(f"no answer to {command}")
        if "lost" in kinds:
            raise RobotError("the connection was lost")
        if "fail" in kinds:
            raise StepFailed(f"{command} failed")
        if "slip" in kinds and self._holds_something():
            self._do(_SLIP)
        elif "stuck" not in kinds:
            self._carry_out(command)
            if "slip" in kinds and self._holds_something():
                self._do(_SLIP)
        self._meddle()
        if "kill" in kinds:
            raise Killed
        if "disconnect" in kinds:
            raise RobotError("the connection was lost")

    def halt(self) -> None:
        self._halted.set()

    def close(self) -> None:
        """There is no connection."""

    def _carry_out(self, command: Command) -> None:
        world, action = self._world, self._actions[command.action]
        roles: dict[str, dict[Value, int]] = {}
        for name, text in command.arguments.items():
            role = world.knowledge.roles[name]
            if (value := self._simulation.names.mention([text], role).value) is None:
                raise StepRefused(f"there is no {text}")
            roles[role] = {value: TRUE}
        world.begin_step()
        step = self._simulation.stepper.step(action, roles, frozenset(), {})
        world.suppose(step.facts)
        for check in action.preconditions:
            for binding, condition in world.matches(check.clause, roles):
                if world.conditions.holds(condition, self._assignment):
                    world.change({}, ending=step.facts)
                    raise StepRefused(self._simulation.stepper.fill(check.message, binding))
        self._apply(step)

    def _do(self, text: str) -> None:
        """Whether or not its preconditions hold."""
        self._world.begin_step()
        if (step := self._simulation.stepper.read(text)) is not None:
            self._world.suppose(step.facts)
            self._apply(step)

    def _apply(self, step: Step) -> None:
        self._simulation.stepper.apply(step)
        self._world.conditions.renew()
        self._seen = None

    def _meddle(self) -> None:
        for fault in self._faults:
            if fault.step and fault.at == self._count:
                self._do(fault.step)
        if self._keep is not None:
            save_scene(self.observe(), self._keep)

    def _holds_something(self) -> bool:
        tables = self._world.tables
        held = tables.backward.get(terms.HELD_BY, {}).get(terms.ROBOT, ())
        facts = (tables.condition((terms.HELD_BY, x, terms.ROBOT)) for x in held)
        return any(self._world.conditions.holds(condition, self._assignment) for condition in facts)
