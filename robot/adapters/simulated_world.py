"""The world of the built-in simulator: one completion of a scene, changed by the packs' own action models."""

from __future__ import annotations

from decimal import Decimal

from ...axioms import terms
from ...base import InputError, ReasonerError
from ...language import StateCondition, read_condition
from ...ontology import Value
from ...ontology.compiled import FALSE, TRUE
from ...scenegraph import Scene
from ...verifier import Checker
from ...verifier.simulation import Step
from ..belief import Belief, Observation
from ..protocol import DURATION, UNIT, UNTIL, Command, StepRefused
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
        self._clock = simulation.clock
        self._seen: Scene | None = None
        self._lingering: Step | None = None
        """The step whose own facts hold while its time passes."""

    def scene(self) -> Scene:
        """What a robot can see, which is no stopwatch."""
        if self._seen is None:
            self._seen = self._snapshot.scene(stopwatches=False)
        return self._seen

    def state(self) -> Scene:
        return self._snapshot.scene()

    def check(self, command: Command) -> None:
        if command.action not in self._actions or self._arguments(command).keys() - self._world.knowledge.roles.keys():
            raise InputError(f"the simulator cannot do {command}", "Load the pack that has this action.")

    def _arguments(self, command: Command) -> dict[str, str]:
        """Without the unit, if that is the action's own."""
        own = UNIT, self._actions[command.action].unit
        return dict(pair for pair in command.arguments.items() if pair != own)

    def understands(self, text: str) -> bool:
        return self._checker.forms.understands(text, self._simulation.names)

    def begin(self, command: Command) -> Step:
        """Once its time has passed, `end` it."""
        world, action = self._world, self._actions[command.action]
        roles: dict[str, dict[Value, int]] = {}
        arguments = self._arguments(command)
        until = self._condition(arguments.pop(UNTIL)) if UNTIL in arguments else None
        if command.takes and action.fail_safe and Decimal(command.takes) != action.duration:
            arguments.setdefault(DURATION, command.takes)
        for name, text in arguments.items():
            role = world.knowledge.roles[name]
            if (value := self._simulation.names.mention([text], role).value) is None:
                raise StepRefused(f"there is no {text}")
            roles[role] = {value: TRUE}
        world.begin_step()
        step = self._simulation.stepper.step(action, roles, frozenset(), {})._replace(until=until)
        world.suppose(step.facts)
        for check in action.preconditions:
            for binding, condition in world.matches(check.clause, roles):
                if world.conditions.holds(condition, self._assignment):
                    world.change({}, ending=step.facts)
                    raise StepRefused(self._simulation.stepper.fill(check.message, binding))
        if step.lingers:
            world.linger()
            self._lingering = step
            self._changed()
        else:
            self._apply(step)
        return step

    def _condition(self, text: str) -> StateCondition:
        try:
            condition = read_condition(text.split(), self._simulation.names)
        except InputError as error:
            raise StepRefused(error.problem) from None
        self._simulation.watch(condition)
        return condition

    def is_over(self, until: StateCondition) -> bool:
        return self._world.conditions.holds(self._simulation.stepper.is_over(until), self._assignment)

    def end(self, step: Step, done: bool) -> None:
        """A step that is not `done` has no further effect, and leaves on what it has turned on."""
        world, self._lingering = self._world, None
        if step.lingers and done:
            self._apply(step)
        elif step.lingers:
            world.change({}, ending=step.facts)
        if step.action.end_effects and done:
            world.change(world.outcome(step.action.end_effects, step.roles))
        self._changed()

    @property
    def quiet(self) -> float:
        """The seconds before time brings anything to a threshold."""
        return float(self._clock.next_change - self._clock.now)

    def let_pass(self, seconds: Decimal) -> None:
        if self._clock.flows.rates or self._clock.now + seconds >= self._clock.next_change:
            self._seen = None
        self._clock.run_for(seconds, self._world.conditions.renew)

    def do(self, text: str) -> None:
        """At once, and whether or not its preconditions hold."""
        world, own = self._world, self._lingering.facts if self._lingering else {}
        world.begin_step()
        world.restate(dict.fromkeys(own, FALSE))
        if (step := self._simulation.stepper.read(text)) is not None:
            world.suppose(step.facts)
            self._simulation.stepper.apply(step)
        world.restate(own)
        self._changed()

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
        self._clock.follow()
        self._world.conditions.renew()
        self._seen = None
