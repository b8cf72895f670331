"""One simulation of one plan, on one engine, over every completion of the scene."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from decimal import Decimal
from typing import Protocol, Self

from ...base import Deadline, Forkable, OutOfTime, ReasonerError, check_deadline
from ...language import Names, StateCondition, StepForms, split_overlap
from ...ontology import NOTHING, local_name
from ...ontology.compiled import FALSE, TRUE, Conditions, Overflow
from ...scenegraph import Interpreter, Population, Scene
from ..plans.plan import Goal, Plan
from ..plans.skipped_text import AsideCheck, listed
from ..reports.report import Report, Verdict
from ..temporal.monitor import Monitor
from ..temporal.rule_atoms import StateAtom
from ..temporal.temporal_rule import TemporalRule, required
from .clock import Clock
from .computations import Computations
from .diagnosis import diagnose
from .doubts import Doubts
from .finding_log import FindingLog, Topic
from .goals import GoalCheck
from .hazard_monitor import HazardMonitor
from .overlaps import Overlaps
from .proofs import Prover
from .reasoners import Reasoner
from .referents import Referents
from .stepping import Step, Stepper
from .unread import UnreadWords, is_ask
from .weighed import weighed
from .world import World

GRACE = 0.5
"""Seconds in which to find the questions for a report, once the time is up."""


class RunEvidence(Protocol):
    """Holds a simulation to what really happened in the steps that a robot has been sent."""

    def took_effect(self) -> int:
        """The condition under which the present step did what its model says."""

    def await_effects(self, step: Step) -> None:
        """Lets the time pass by which the step's effects came late."""

    def pass_time(self, step: Step) -> bool:
        """Lets the time pass that the step has really taken. False if it has yet to end."""

    def came_to_its_end(self) -> bool:
        """False if the present step may have been broken off."""

    def correct(self) -> bool:
        """Brings the present state into line with what was seen in it, and the time spent in it. False if none."""


class Simulation(Forkable):
    """It is made for a scene, and knows no plan yet. Each plan is then run on a fork of it."""

    def __init__(
        self,
        scene: Scene,
        interpreter: Interpreter,
        forms: StepForms,
        reasoner: Callable[[Conditions], Reasoner],
        log: FindingLog,
    ) -> None:
        population = Population(scene, interpreter, log.open)
        self.plan, self.forms, self.log, self.conditions = Plan(()), forms, log, log.conditions
        self.world = World(population, reasoner(self.conditions))
        self.names = Names(population, interpreter)
        self.referents = Referents(self.world)
        self.clock = Clock(self.world)
        self.prover = Prover(self.world, self.log, self.clock.stopwatches)
        self.stepper: Stepper = Stepper(self.world, self.log, forms, self.names, self.referents)
        self.overlaps = Overlaps(self.stepper, self.clock)
        self.steps: dict[int, Step] = {}
        """By number. One that could not be read is left out."""
        self.goal: list[StateCondition] = []
        self.evidence: RunEvidence | None = None
        self.hazards: HazardMonitor | None = None
        self.finished = False
        self._lives: list[int] = []
        self._report: Report | None = None
        self._clashes: dict[str, int] = {}
        self.failure = ""
        """Why the reasoner gave up, if it did."""
        self.error: Exception | None = None
        """What kept the scene from being prepared. Each plan fails with it."""
        try:
            self._prepare()
        except OutOfTime:
            raise
        except (ReasonerError, RecursionError) as error:
            self.error = error.with_traceback(None)
        self.conditions.renew()

    def _prepare(self) -> None:
        """All that is the same for every plan."""
        world, log = self.world, self.log
        world.start()
        self._doubts = Doubts(world, log)
        if self.conditions.exact:
            log.valid = log.live = self.conditions.negate(world.reasoner.inconsistent())
        self._note_clashes()
        if log.valid:
            world.change({})
            self.clock.start()
            self._note_clashes()
            # Otherwise there may be something to report, or to suppose, and that takes the plan.
            if not world.knowledge.fallible and not self.conditions.both(self._inconsistency(), log.live):
                self._take_stock()

    def _note_clashes(self) -> None:
        self._clashes = dict(self.world.reasoner.closure.members.get(NOTHING, {}))
        for x, condition in self._clashes.items():
            self.log.presumes(Topic("clash", at=x), [condition])

    def _take_stock(self) -> None:
        self._doubts.baseline()
        self.hazards = HazardMonitor(self.world, self.log, self.prover, self.stepper.unclear)

    def run(self, plan: Plan, goal: Goal | None, rules: Sequence[TemporalRule], require: Sequence[str]) -> Self:
        self.begin(plan, goal, rules, require)
        self.finish(require)
        return self

    def begin(self, plan: Plan, goal: Goal | None, rules: Sequence[TemporalRule], require: Sequence[str]) -> None:
        """Reads what the plan is held to, and takes no step yet."""
        self.follow(plan)
        for given in (plan, goal or Goal(())):
            asides = AsideCheck(plan.steps, given.file, self.forms, self.names)
            for aside in given.asides:
                asides.check(aside)
            self.log.skipped += listed(given.asides)
        self.log.skipped += self.world.population.skipped
        self.log.skipped += (f"the switched-off rule {rule}" for rule in self.world.knowledge.switched_off)
        off = self.world.knowledge.hazards_off.items()
        self.log.skipped += (f"the hazard {local_name(name)}, which is switched off: {why}" for name, why in off)
        self._goal = GoalCheck(goal, self.names, self.referents, self.log)
        self.goal = self._goal.conditions_read
        asked = [rule for text in require if not is_ask(text) for rule in required(text, self.forms, self.names)]
        self._computations = Computations(self.world, self.log, self.goal, [*rules, *asked])
        self._monitor = Monitor([*rules, *asked], self.referents, self.log, self.clock)
        with self._unless_it_fails():
            if self.error:
                self._fail(self.error)
                return
            if not self.log.valid:
                self._inconsistent(TRUE, "A3", "The scene contradicts the ontology, however its open facts turn out.")
                return
            if self.hazards is None:
                self._check_consistency()
                self._take_stock()
            states = (atom.condition for rule in (*rules, *asked) for atom in rule.atoms if isinstance(atom, StateAtom))
            for condition in (*self.goal, *states):
                self.watch(condition)
            self._monitor.refuse_the_impossible(asked)
            if self._corrected() and self.hazards:
                self.hazards.after()

    def follow(self, plan: Plan) -> None:
        """The plan must begin with the steps that have been taken."""
        self.plan, self.log.steps = plan, tuple(plan.steps)

    def advance(self, steps: int) -> None:
        """Goes on until so many steps have been taken, if it can."""
        with self._unless_it_fails():
            while self.world.step < steps and self.log.live and not self.failure:
                check_deadline()
                self._lives.append(self.log.live)
                self._take(self.plan.steps[self.world.step])

    def idle(self, seconds: Decimal) -> None:
        """Lets time pass after the last step."""
        with self._unless_it_fails():
            if self.hazards and self.log.live and not self.failure:
                self.clock.run_for(seconds, self.look_within)

    def finish(self, require: Sequence[str]) -> None:
        """Takes the remaining steps, and judges the plan as a whole."""
        self.advance(len(self.plan.steps))
        if self.failure:
            return
        with self._unless_it_fails():
            if self.hazards and self.world.step == len(self.plan.steps):
                self._monitor.history.observe_state()
                self._goal.check()
                self.hazards.at_end(self._goal.demands)
                self._monitor.judge(min((step for step, _ in self.stepper.unclear), default=None))
                self._doubts.warn()
                self.finished = True
            self._lives.append(self.log.live)
            unread = UnreadWords(self.names, self.referents, self.log)
            unread.check(filter(is_ask, require), self.steps, self._monitor.history.tools)

    @contextmanager
    def _unless_it_fails(self) -> Iterator[None]:
        try:
            yield
        except (ReasonerError, RecursionError) as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.give_up(str(Overflow() if isinstance(error, RecursionError) else error), max(self.world.step, 1))
        self.log.tangled = error.operands if isinstance(error, Overflow) else ()

    def give_up(self, why: str, step: int) -> None:
        self.failure, self.finished, self.log.needs_a_person = why, False, True
        message = f"A hazard cannot be ruled out, because the reasoner gave no answer: {why.rstrip('.')}."
        self.log.block(self.log.finding(step, "E1", "blocker", message))

    def report(self) -> Report:
        """Looks back through the states, so read what you need of the last one first."""
        if self._report is None:
            self.conditions.renew()
            if self.finished:
                named = {number: step.named for number, step in self.steps.items()}
                with suppress(ReasonerError, RecursionError):  # The findings stand without their causes.
                    diagnose(self.world, self.log, self.stepper.obstacles, named, self._lives)
                self.conditions.renew()
            self._report = self.draft_report()
            if self._report.verdict is Verdict.SAFE:
                self._report = replace(self._report, checked=tuple(weighed(self.world, self.steps.values())))
        return self._report

    def draft_report(self) -> Report:
        """Without the causes of failed preconditions. It leaves the world in its last state."""
        log, engine = self.log, self.world.reasoner.name
        try:
            with Deadline(GRACE, anew=True) if self.failure else nullcontext():
                return log.report(engine)
        except (ReasonerError, RecursionError) as error:
            if not self.failure:
                self._fail(error)
            log.unprove()
            log.valid, log.tangled = TRUE, ()
            return log.report(engine)

    def _take(self, text: str) -> None:
        world, log, stepper, history = self.world, self.log, self.stepper, self._monitor.history
        assert self.hazards is not None
        world.begin_step()
        history.observe_state()
        findings, start = len(log.entries), world.now
        self.clock.spans[world.step] = start, start
        if (step := stepper.read(text)) is None:
            return
        self.steps[world.step] = step
        history.prepare(step)
        world.suppose(step.facts)
        self._check_consistency()
        stepper.check(step)
        took_effect = self.evidence.took_effect() if self.evidence else TRUE
        history.observe_step(step.action, took_effect)
        self.judge_action()
        # A guard sends one step after another, whatever times the plan gives.
        next_after = None if self.evidence else split_overlap(text)[1]
        if (next_after is not None or self.overlaps.under_way) and not step.until:
            self.overlaps.take(step, next_after, world.step == len(self.plan.steps), self)
        else:
            self._carry_out(step, took_effect)
        self._check_consistency()
        self._corrected()
        self.hazards.after()
        self._doubts.look()
        self.prover.complete_times(findings)
        # To let time pass is a wait's whole job, whatever effects a pack has given it.
        idles = step.only_waits or step.stated_seconds is not None
        if not step.action.effects or idles or findings < len(log.entries):
            return
        if not self.conditions.exact:
            log.presumes(
                Topic("idle", at=world.step),
                (*world.changed.values(), *(world.asserted.get(f, FALSE) for f in world.changed)),
            )
        elif not world.step_changed_something():
            log.presumes(Topic("idle", at=world.step), ())
            log.note(log.finding(world.step, "D3", "note", "This step changes nothing.", "Leave it out."))

    def _carry_out(self, step: Step, took_effect: int) -> None:
        world, start = self.world, self.world.now
        if self.overlaps.under_way:
            message = f"Step {self.overlaps.under_way[0].number} is still under way, so this wait needs a set time."
            self.log.block(self.log.finding(world.step, "B2", "blocker", message, "Write it as: wait 5 min."))
        if self.evidence:
            self.evidence.await_effects(step)
        if step.lingers:
            world.linger()
            self.clock.follow()
            self._pass_time(step)
        self.stepper.apply(step, took_effect)
        self.clock.follow()
        self._monitor.history.observe_within(world.step)
        if not step.lingers:
            self._pass_time(step)
        if step.action.end_effects and (not self.evidence or self.evidence.came_to_its_end()):
            self.look_within()
            world.change(world.outcome(step.action.end_effects, step.roles, when=took_effect))
            self.clock.follow()
            self._monitor.history.observe_within()
        self.clock.spans[world.step] = start, world.now

    def _pass_time(self, step: Step) -> None:
        end = self.clock.spans[self.world.step][0] + step.seconds
        if until := step.until:
            self.watch(until)
        if self.evidence and self.evidence.pass_time(step):
            return
        if until:
            self.stepper.never_over(step, self.clock.run_until(lambda: self.stepper.is_over(until), self.look_within))
        else:
            self.clock.run_for(max(end - self.world.now, Decimal()), self.look_within)

    def watch(self, condition: StateCondition) -> None:
        """Has the clock stop where an amount comes to meet the condition."""
        if condition.predicate in self.world.knowledge.amounts.units:
            self.world.demand(condition.predicate, self.referents.members(condition.subject))
            self.clock.watch(condition.predicate, condition.limits)
            self.clock.follow()

    def judge_action(self) -> None:
        assert self.hazards is not None
        self.hazards.during()
        self._doubts.look()

    def look_within(self, own: int = 0) -> None:
        """Judges a state that the step passes through. `own` is the step whose effects have just made it."""
        assert self.hazards is not None
        self._monitor.history.observe_within(own)
        self._check_consistency()
        self.hazards.after()
        self._doubts.look()

    def _corrected(self) -> bool:
        if corrected := self.evidence is not None and self.evidence.correct():
            self.clock.follow()
            self._check_consistency()
        return corrected

    def _inconsistency(self) -> int:
        if self.conditions.exact:
            return self.world.reasoner.inconsistent()
        # Bounds cannot leave out the completions that were inconsistent from the start, so only a new clash counts.
        now = self.world.reasoner.closure.members.get(NOTHING, {})
        return self.conditions.any_of(self.conditions.gained(c, self._clashes.get(x, FALSE)) for x, c in now.items())

    def _check_consistency(self) -> None:
        if clash := self.log.counts(Topic("clash"), self._inconsistency()):
            self._inconsistent(clash, "C2", "This leads to a state that the ontology says cannot be.")
            self.log.live = self.conditions.unless(self.log.live, clash)
        self._computations.look()

    def _inconsistent(self, condition: int, code: str, message: str) -> None:
        assignment, step = self.conditions.example(condition), max(self.world.step, 1)
        why = self.world.reasoner.justify(None, assignment)
        proof = self.prover.proof(why, step, "inconsistent", assignment, condition != TRUE)
        objects = self.world.population.ids(x for fact in why.facts for x in fact[1:])
        finding = self.log.finding(step, code, "blocker", message, "Check the facts and axioms in the proof.", objects)
        self.log.needs_a_person = True
        self.log.block(replace(finding, proof=proof), condition)
