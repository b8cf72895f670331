"""The world of the built-in simulator: one completion of a scene, changed by the packs' own action models."""

from __future__ import annotations

from decimal import Decimal

from ...axioms import terms
from ...base import InputError, ReasonerError
from ...ontology import Value
from ...ontology.compiled import TRUE
from ...scenegraph import Scene
from ...verifier import Checker
from ...verifier.simulation import Step
from ..belief import Belief, Observation
from ..protocol import Command, StepRefused
from ..snapshot import Snapshot


class SimulatedWorld:
    """It does whatever can be done, safe or not. For one thread at a time."""

    def __init__(self, checker: Checker, scene: Scene) -> None:
        self._checker = checker
        self._actions = {action.label: action for action in checker.knowledge.actions}
        self._simulation = simulation = checker.start(scene, expanded=frozenset())
        if simulation.error:
            raise ReasonerError(f"the scene cannot be simulated: {simulation.error}")
        self._world = world = simulation.world
        self._assignment = world.conditions.example(simulation.log.valid or TRUE)
        world.change({})
        self._belief = Belief(simulation, scene)
        self._snapshot = Snapshot(self._belief, checker.interpreter, self._assignment)
        self._seen: Scene | None = None

    def scene(self) -> Scene:
        if self._seen is None:
            self._seen = self._snapshot.scene()
        return self._seen

    def check(self, command: Command) -> None:
        if command.action not in self._actions or not command.arguments.keys() <= self._world.knowledge.roles.keys():
            raise InputError(f"the simulator cannot do {command}", "Load the pack that has this action.")

    def understands(self, text: str) -> bool:
        return self._checker.grammar.understands(text, self._simulation.names)

    def begin(self, command: Command) -> tuple[Step, float]:
        """Gives the step, and the seconds after which to `end` it."""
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
        if not action.waits:
            self._apply(step)
            return step, 0
        world.change({}, ending=step.facts)
        return step, float(command.arguments.get("amount", 0))

    def end(self, step: Step) -> None:
        if step.action.waits:
            self._world.suppose(step.facts)
            self._apply(step)

    def let_pass(self, seconds: Decimal) -> None:
        pass

    def do(self, text: str) -> None:
        """At once, and whether or not its preconditions hold."""
        self._world.begin_step()
        if (step := self._simulation.stepper.read(text)) is not None:
            self._world.suppose(step.facts)
            self._apply(step)

    def become(self, news: Scene) -> None:
        """Takes on all that a scene states."""
        self._world.begin_step()
        self._belief.see(Observation(news, self._checker.interpreter), {})
        self._changed()

    def robot_holds_something(self) -> bool:
        tables = self._world.tables
        held = tables.backward.get(terms.HELD_BY, {}).get(terms.ROBOT, ())
        facts = (tables.condition((terms.HELD_BY, x, terms.ROBOT)) for x in held)
        return any(self._world.conditions.holds(condition, self._assignment) for condition in facts)

    def _apply(self, step: Step) -> None:
        self._simulation.stepper.apply(step)
        self._changed()

    def _changed(self) -> None:
        self._world.conditions.renew()
        self._seen = None
