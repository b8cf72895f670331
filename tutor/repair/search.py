"""Best-first search over edits. Each draft is judged by the verifier's own simulation."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ...axioms import terms
from ...base import InputError, OutOfTime, ReasonerError, check_deadline
from ...ontology import wanting
from ...ontology.compiled import Atom, Var
from ...verifier.planning import NARROW, Situation
from ...verifier.plans import load_plan
from ...verifier.simulation import Harm, Simulation
from .bisection import Severity, settled, severity
from .edits import Editor
from .flaws import Flaw, Shortfall, flaws_of
from .intent import Intent
from .plan_draft import PlanDraft
from .trace import arguments, idle_steps

MAX_TRIALS, TRIALS_PER_FLAW = 300, 30
PATIENCE, HASTE = 50, 5.0
"""After so many drafts, what is left to mend counts so many times more than the size of the edit."""
AFTER_SUCCESS, AFTER_DESPAIR = 30, 40
"""How many more drafts to try for a smaller edit, and once a proof says that the goal itself is a hazard."""
MAX_COST_WITHOUT_GOAL = 12
MAX_EDITS = 80
IDLE = 0.35
"""What each step that does nothing adds to the cost of a plan."""
MAX_RELAPSES, RELAPSE = 1, 2.0
"""How often a draft may come back to a flaw that an edit was meant to mend, and how far that sets it back."""


class SimulatedDraft(NamedTuple):
    draft: PlanDraft
    simulation: Simulation
    flaws: list[Flaw]
    cost: float
    """Of the edits, and of what they give up."""
    given_up: tuple[str, ...]

    @property
    def left_after_the_first(self) -> float:
        """One fault tends to show at several steps, so each counts for half."""
        return sum(flaw.weight if flaw.step is None else flaw.weight / 2 for flaw in self.flaws[1:])


class _Entry(NamedTuple):
    priority: float
    order: int
    spent: float
    left: float
    item: PlanDraft | SimulatedDraft
    """A draft to simulate, or a trial whose first flaw is to be worked on."""
    origin: SimulatedDraft | None = None
    """The trial that a draft is an edit of."""


class EditSearch:
    def __init__(
        self,
        start: PlanDraft,
        simulation: Simulation,
        simulate: Callable[[PlanDraft], Simulation],
        breadth: int = NARROW,
    ) -> None:
        """Takes the simulation of the first draft, in its end state."""
        self._simulate, self._breadth = simulate, breadth
        flaws = flaws_of(simulation)
        self.intent = Intent(simulation, flaws)
        self._verbs = frozenset(step.action.iri for step in simulation.steps.values())
        self._queue: list[_Entry] = []
        self._haste, self._readable = 1.0, set(start.steps)
        self._order, self._seen = count(), {start.steps}
        self.trials, self._limit = 0, MAX_TRIALS + TRIALS_PER_FLAW * len(flaws)
        self.blind = not self.intent.has_goal and not all(flaw.is_understood for flaw in flaws)
        """Whether part of the plan is not understood, with no goal to say what it was for."""
        if self.blind:
            self._limit = 0
        elif self.intent.is_the_hazard:
            self._limit = 2 * AFTER_DESPAIR
        self.closest: SimulatedDraft | None = None
        """The cheapest draft that would do the job, but for a proved hazard or an open fact."""
        self._note(first := SimulatedDraft(start, simulation, flaws, 0, ()))
        self._push(first, 0, 0)

    @property
    def hopeless(self) -> bool:
        """Whether the task itself is the hazard."""
        return self.intent.is_the_hazard or bool(self.closest and self.closest.simulation.log.hopeless)

    def run(self) -> SimulatedDraft | None:
        """The cheapest draft without a flaw that is found before the deadline."""
        best: SimulatedDraft | None = None
        while self._queue and self.trials < self._limit and not is_out_of_time():
            if self.trials >= PATIENCE and self._haste == 1 and not best:
                self._haste = HASTE
                self._queue = sorted(e._replace(priority=e.spent + HASTE * e.left) for e in self._queue)
            entry = heapq.heappop(self._queue)
            item = entry.item
            if best and item.cost + (0.9 if isinstance(item, SimulatedDraft) else 0.05) >= best.cost:
                continue
            if isinstance(item, SimulatedDraft):
                with suppress(ReasonerError, RecursionError):  # Too much is open here. Another draft may do.
                    self._expand(item)
            elif item.ladder and entry.origin:
                self._settle(item, entry.origin, entry)
            elif (trial := self._try(item)) and trial.flaws:
                if (relapses := _relapses(trial)) <= MAX_RELAPSES:
                    self._push(trial, trial.cost + 1 + RELAPSE * relapses, trial.left_after_the_first)
            elif trial and (best is None or trial.cost < best.cost):
                self._limit = self._limit if best else self.trials + AFTER_SUCCESS
                best = trial
        return best and self._trimmed(best)

    def _push(
        self, item: PlanDraft | SimulatedDraft, spent: float, left: float, origin: SimulatedDraft | None = None
    ) -> None:
        heapq.heappush(self._queue, _Entry(spent + self._haste * left, next(self._order), spent, left, item, origin))

    def _settle(self, draft: PlanDraft, origin: SimulatedDraft, entry: _Entry) -> None:
        """All the simulations for one number count as one trial."""

        def measure(probe: PlanDraft) -> Severity | None:
            with suppress(ReasonerError, RecursionError):
                if (simulation := self._simulate(probe)).finished:
                    return severity(origin.flaws[0], flaws_of(simulation), probe)
            return None

        self.trials += 1
        for found in settled(draft, severity(origin.flaws[0], origin.flaws, origin.draft), measure):
            if found.steps == draft.steps or found.steps not in self._seen:
                self._seen.add(found.steps)
                self._push(found, entry.spent + found.cost - draft.cost, 0)

    def _expand(self, trial: SimulatedDraft) -> None:
        setback = trial.cost - trial.draft.cost + RELAPSE * _relapses(trial)
        trial.simulation.conditions.renew()
        editor = Editor(trial.draft, trial.simulation, trial.flaws[0], self._verbs, self._breadth)
        drafts = sorted(editor.drafts(), key=_cost)
        fresh, mended = 0, (*trial.draft.mended, _gist(trial.flaws[0]))
        for draft in drafts:
            check_deadline()
            affordable = self.intent.has_goal or draft.cost <= MAX_COST_WITHOUT_GOAL + len(draft.lines) / 4
            is_new = draft.lines and draft.steps not in self._seen
            if fresh < MAX_EDITS and affordable and is_new and self.intent.allows(draft) and self._reads_back(draft):
                self._seen.add(draft.steps)
                # One number that is too great tends to bring many flaws, and its ladder costs a single trial.
                left = 0 if draft.ladder else trial.left_after_the_first
                self._push(replace(draft, mended=mended), draft.cost + setback, left, trial)
                fresh += 1

    def _reads_back(self, draft: PlanDraft) -> bool:
        """A reader of plans drops markup, so an id with any in it would come to mean something else."""
        for step in set(draft.steps) - self._readable:
            try:
                if load_plan([step]).steps != (step,):
                    return False
            except InputError:
                return False
            self._readable.add(step)
        return True

    def _try(self, draft: PlanDraft) -> SimulatedDraft | None:
        self.trials += 1
        with suppress(ReasonerError, RecursionError):
            simulation = self._simulate(draft)
            return self._appraised(draft, simulation) if simulation.finished else None
        return None

    def _appraised(self, draft: PlanDraft, simulation: Simulation) -> SimulatedDraft:
        flaws = flaws_of(simulation)
        cost, shortfalls, given_up = self.intent.appraise(draft, simulation)
        cost += IDLE * idle_steps(simulation)
        flaws += (*shortfalls, *_left_in_hand(draft, simulation))
        trial = SimulatedDraft(draft, simulation, flaws, draft.cost + cost, given_up)
        self._note(trial)
        return trial

    def _note(self, trial: SimulatedDraft) -> None:
        if trial.simulation.log.hopeless:
            self._limit = min(self._limit, self.trials + AFTER_DESPAIR)
        only_hazards = trial.flaws and all(isinstance(flaw.cause, Harm) for flaw in trial.flaws)
        if only_hazards and (self.closest is None or _estimated_cost(trial) < _estimated_cost(self.closest)):
            self.closest = trial

    def _trimmed(self, best: SimulatedDraft) -> SimulatedDraft:
        """Later edits can make an added step needless."""
        added = [i for i, line in enumerate(best.draft.lines) if not line.given]
        for i in reversed(added) if len(added) > 1 else ():
            if not is_out_of_time() and len(best.draft.lines) > 1:
                trial = self._try(best.draft.delete([i], -1))
                best = trial if trial and not trial.flaws and trial.cost < best.cost else best
        return best


def is_out_of_time() -> bool:
    try:
        check_deadline()
    except OutOfTime:
        return True
    return False


def _gist(flaw: Flaw) -> object:
    """Equal for the same flaw in another draft. A door may have to be opened any number of times, and has none."""
    cause = flaw.cause
    return cause.fact if isinstance(cause, Harm) else cause.need if isinstance(cause, Shortfall) else None


def _relapses(trial: SimulatedDraft) -> int:
    gists = {_gist(flaw) for flaw in trial.flaws} - {None}
    return sum(gist in gists for gist in trial.draft.mended)


def _estimated_cost(trial: SimulatedDraft) -> float:
    return trial.cost + sum(flaw.weight for flaw in trial.flaws)


def _cost(draft: PlanDraft) -> float:
    return draft.cost


def _left_in_hand(draft: PlanDraft, simulation: Simulation) -> Iterator[Flaw]:
    """What a repair picks up only to get it out of the way, it puts down."""
    if any(value.value == terms.ROBOT for condition in simulation.goal for value in condition.values):
        return
    last, assignment = len(draft.lines), simulation.conditions.example(simulation.log.live)
    for found in Situation(simulation.world, last, assignment).matches([Atom(terms.HELD_BY, (Var("x"), terms.ROBOT))]):
        x = found[Var("x")]
        uses = [n for n in simulation.steps if x in arguments(simulation, n, assignment)]
        if isinstance(x, str) and uses and not draft.lines[uses[-1] - 1].given:
            yield Flaw(uses[-1], 1, Shortfall(wanting((terms.HELD_BY, x, terms.ROBOT), False), assignment))
