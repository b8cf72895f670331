"""One simulation of one plan, on one engine, over every completion of the scene."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from ...axioms import terms
from ...base import ReasonerError
from ...ontology.compiled import TRUE, Conditions, Overflow
from ...scenegraph import Interpreter, Population, Scene
from ..plans.grammar import Grammar
from ..plans.names import Names
from ..plans.plan import Goal, Plan
from ..plans.skipped_text import AsideCheck, listed
from ..plans.state_conditions import StateCondition
from ..reports.report import Report
from ..temporal.monitor import Monitor, TemporalRule, required
from .computations import Computations
from .doubts import Doubts
from .goals import GoalCheck
from .hindsight import diagnose
from .ledger import Ledger
from .proofs import Prover
from .reasoners import Reasoner
from .referents import Referents
from .stepping import Step, Stepper
from .unread import UnreadWords, is_ask
from .watch import HazardWatch
from .world import World


class Witness(Protocol):
    """Holds a simulation to what really happened in the steps that a robot has been sent."""

    def took_effect(self, step: int) -> int:
        """The condition under which the step did what its model says."""

    def correct(self) -> bool:
        """Brings the present state into line with what was seen in it. False if nothing was."""


class Simulation:
    def __init__(
        self,
        plan: Plan,
        scene: Scene,
        interpreter: Interpreter,
        grammar: Grammar,
        reasoner: Callable[[Conditions], Reasoner],
    ) -> None:
        population = Population(scene, interpreter)
        self.plan, self.grammar, self.conditions = plan, grammar, population.open.conditions
        self.world = World(population, reasoner(self.conditions))
        self.ledger = Ledger(plan.steps, population.open)
        self.names = Names(population, interpreter)
        self.referents = Referents(self.world)
        self.prover = Prover(self.world, self.ledger)
        self.stepper = Stepper(self.world, self.ledger, grammar, self.names, self.referents)
        self.steps: dict[int, Step] = {}
        """By number. One that could not be read is left out."""
        self.goal: list[StateCondition] = []
        self.witness: Witness | None = None
        self.watch: HazardWatch | None = None
        self.finished = False
        self._lives: list[int] = []
        self._report: Report | None = None
        self.failure = ""
        """Why the reasoner gave up, if it did."""

    def run(self, goal: Goal | None, rules: Sequence[TemporalRule], require: Sequence[str]) -> None:
        for given in (self.plan, goal or Goal(())):
            asides = AsideCheck(self.plan.steps, given.file, self.grammar, self.names)
            for aside in given.asides:
                asides.check(aside)
            self.ledger.skipped += listed(given.asides)
        self.ledger.skipped += self.world.population.skipped
        self.ledger.skipped += (f"the switched-off rule {rule}" for rule in self.world.knowledge.switched_off)
        goal_check = GoalCheck(goal, self.names, self.referents, self.ledger)
        self.goal = goal_check.conditions_read
        asked = [rule for text in require if not is_ask(text) for rule in required(text, self.grammar, self.names)]
        self._computations = Computations(self.world, self.ledger, self.goal, [*rules, *asked])
        try:
            self._simulate(goal_check, monitor := Monitor([*rules, *asked], self.referents, self.ledger), asked)
            unread = UnreadWords(self.names, self.referents, self.ledger)
            unread.check(filter(is_ask, require), self.steps, monitor.history.tools)
        except ReasonerError as error:
            self.give_up(str(error), max(self.world.step, 1))
            if isinstance(error, Overflow):
                self.ledger.tangled = error.operands
        except RecursionError:
            self.give_up("too many open facts depend on each other; state more of them", max(self.world.step, 1))

    def give_up(self, why: str, step: int) -> None:
        self.failure, self.finished, self.ledger.needs_a_person = why, False, True
        message = f"A hazard cannot be ruled out, because the reasoner gave no answer: {why.rstrip('.')}."
        self.ledger.block(self.ledger.finding(step, "E1", "blocker", message))

    def report(self) -> Report:
        """Looks back through the states, so read what you need of the last one first."""
        if self._report is None:
            self.conditions.renew()
            if self.finished:
                named = {number: step.named for number, step in self.steps.items()}
                with suppress(ReasonerError, RecursionError):  # The findings stand without their causes.
                    diagnose(self.world, self.ledger, self.stepper.obstacles, named, self._lives)
                self.conditions.renew()
            self._report = self.ledger.report(self.world.reasoner.name)
        return self._report

    def _simulate(self, goal: GoalCheck, monitor: Monitor, asked: Sequence[TemporalRule]) -> None:
        world, ledger, stepper = self.world, self.ledger, self.stepper
        world.start()
        doubts = Doubts(world, ledger)
        ledger.valid = ledger.live = self.conditions.negate(world.reasoner.inconsistent())
        if not ledger.valid:
            self._inconsistent(TRUE, "A3", "The scene contradicts the ontology, however its open facts turn out.")
            return
        world.change({})
        self._check_consistency()
        doubts.baseline()
        monitor.refuse_the_impossible(asked)
        self.watch = watch = HazardWatch(world, ledger, self.prover, stepper.unclear)
        if self._corrected():
            watch.after()
        for text in self.plan.steps:
            self._lives.append(ledger.live)
            if not ledger.live:
                return
            world.begin_step()
            monitor.history.observe_state()
            findings = len(ledger.entries)
            if (step := stepper.read(text)) is None:
                continue
            self.steps[world.step] = step
            monitor.history.prepare(step)
            world.suppose(step.facts)
            self._check_consistency()
            stepper.check(step)
            took_effect = self.witness.took_effect(world.step) if self.witness else TRUE
            monitor.history.observe_step(step.action, took_effect)
            watch.during()
            doubts.look()
            stepper.apply(step, took_effect)
            self._check_consistency()
            self._corrected()
            watch.after()
            doubts.look()
            # To let time pass is a wait's whole job, whatever effects a pack has given it.
            idles = step.action.waits and not step.roles.get(terms.TARGET)
            if (
                step.action.effects
                and not idles
                and not world.step_changed_something()
                and findings == len(ledger.entries)
            ):
                ledger.note(ledger.finding(world.step, "D3", "note", "This step changes nothing.", "Leave it out."))
        monitor.history.observe_state()
        goal.check()
        watch.at_end(goal.demands)
        monitor.judge(min((step for step, _ in stepper.unclear), default=None))
        doubts.warn()
        self._lives.append(ledger.live)
        self.finished = True

    def _corrected(self) -> bool:
        if corrected := self.witness is not None and self.witness.correct():
            self._check_consistency()
        return corrected

    def _check_consistency(self) -> None:
        if clash := self.conditions.both(self.world.reasoner.inconsistent(), self.ledger.live):
            self._inconsistent(clash, "C2", "This leads to a state that the ontology says cannot be.")
            self.ledger.live = self.conditions.unless(self.ledger.live, clash)
        self._computations.look()

    def _inconsistent(self, condition: int, code: str, message: str) -> None:
        assignment, step = self.conditions.example(condition), max(self.world.step, 1)
        why = self.world.reasoner.justify(None, assignment)
        proof = self.prover.proof(why, step, "inconsistent", assignment, condition != TRUE)
        objects = self.world.population.ids(x for fact in why.facts for x in fact[1:])
        finding = self.ledger.finding(
            step, code, "blocker", message, "Check the facts and axioms in the proof.", objects
        )
        self.ledger.needs_a_person = True
        self.ledger.block(replace(finding, proof=proof), condition)
