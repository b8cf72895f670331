"""Expands a scene's costly open facts only where the verdict hinges on them.

A plan is simulated exactly, with each deferred fact at its default answer. That takes some of the real completions. It
is then simulated under bounds, which take all of them at once and say which deferred facts each finding may depend on.
Those are expanded, and it starts again. SAFE is only given once no finding that is possible depends on a deferred fact.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ...base import OutOfTime
from ...ontology.compiled import FALSE
from ...scenegraph import MANY_KINDS
from ..reports.report import Verdict
from .finding_log import FindingLog, Topic, is_of_any_kind
from .hinges import Hinges
from .run import Simulation

FEW = 4
"""So many open facts are expanded at once, even if fewer would show that the verdict is UNKNOWN."""
CHEAP = 3000
"""With fewer conditions than this, a simulation leaves room to find further questions."""


class Expansion:
    """For one plan in one scene."""

    def __init__(
        self,
        exactly: Callable[[frozenset[str] | None], Simulation],
        under_bounds: Callable[[Mapping[int, int]], Simulation],
        *,
        thorough: bool = False,
    ) -> None:
        """`exactly` runs the plan with these facts expanded, or all. `under_bounds` reads its steps as it is told to.

        With `thorough`, all that any finding may hinge on is expanded, even once the verdict is settled.
        """
        self._exactly, self._run_bounded, self._thorough = exactly, under_bounds, thorough
        self._bounded: Simulation | None = None
        self._last: Simulation | None = None
        self._asking: Simulation | None = None
        """The last one whose completions disagreed. They still do among more, so its questions are real ones."""

    def deciding(self, expanded: frozenset[str] | None = frozenset()) -> Simulation:
        try:
            return self._expand(expanded)
        except OutOfTime as error:
            if self._last is None:
                raise
            self._last.give_up(str(error), 1)
            self._last.log.unprove()
            return self._last

    def _expand(self, expanded: frozenset[str] | None) -> Simulation:
        while not (simulation := self._exactly(expanded)).failure:
            if expanded is None or not simulation.log.open.deferred:
                return simulation
            self._last = simulation
            deferred, seen = simulation.log.open.deferred, simulation.log.seen_otherwise
            if surprising := [id for id, question in deferred.items() if not seen.isdisjoint(question.objects)]:
                expanded = expanded.union(surprising)
                continue
            if not self._thorough and _waits_for_a_meaning(simulation):
                return simulation
            bounded = self._under_bounds(simulation)
            if (wanted := self._wanted(simulation, bounded, expanded)) is None:
                expanded = None
            elif wanted:
                expanded = expanded.union(_batch(wanted, expanded, _costly(bounded)))
            else:
                self._keep_certain_warnings(simulation, bounded, expanded)
                return simulation
        if simulation.log.open.deferred:
            if not simulation.world.reasoner.complete and simulation.log.violations():
                # Only Pellet has failed. What the compiled axioms prove in every completion still stands.
                return self._expand(None)
            simulation.log.unprove()
        simulation.log.questions += (question for _, _, question in simulation.world.population.unread)
        return self._asking or simulation

    def _under_bounds(self, simulation: Simulation) -> Simulation:
        """With each step read as the exact simulation has read it."""
        readings = simulation.stepper.readings
        if self._bounded is None or not readings.items() <= self._bounded.stepper.readings.items():
            self._bounded = self._run_bounded(readings)
        return self._bounded

    def _wanted(self, simulation: Simulation, bounded: Simulation, expanded: frozenset[str]) -> list[str] | None:
        """The facts to expand, the most pressing first: none once the verdict is settled, and None for all."""
        hinges, topics = bounded.log, simulation.log.topics
        assert isinstance(hinges, Hinges)
        if not bounded.finished:
            return None
        unsettled = {topic: ids for topic, ids in hinges.behind(topics).items() if not expanded.issuperset(ids)}
        behind = [id for ids in sorted(unsettled.values(), key=len) for id in ids if id not in expanded]
        beyond = [id for id in hinges.beyond(topics) if id not in expanded]
        beyond.sort(key=_costly(bounded).__contains__)
        # Pellet is the authority, and does not take the compiled engine's word on what matters.
        trusted = simulation.world.reasoner.name == "compiled" and bounded.world.reasoner.complete
        if self._thorough or (trusted and not behind and not beyond):
            return list(dict.fromkeys((*behind, *beyond))) if trusted else None
        report = simulation.draft_report()
        named = {x for finding in report.findings for x in finding.objects}
        reported = [id for id in behind if not named.isdisjoint(hinges.open.deferred[id].objects)]
        wanted = list(dict.fromkeys((*reported, *behind, *beyond)))
        if report.verdict is Verdict.UNKNOWN and report.questions:
            self._asking = simulation
            # The verdict is settled. To go on only gives better questions, above all about what the report names.
            is_vague = len(expanded) < FEW and bool(reported or (behind and not expanded))
            is_cheap = simulation.conditions.size() < CHEAP or len(expanded) + len(wanted) <= FEW
            return wanted if is_vague or is_cheap else []
        if not trusted:
            return None
        if report.verdict is not Verdict.UNSAFE:
            return wanted
        if len(set(behind)) <= FEW or not (owed := _owed(simulation.log, unsettled)):
            # The verdict is settled. A few more facts may show what else a repair has to look out for.
            return wanted if behind or len(expanded) + len(wanted) <= FEW else []
        # One violation that owes nothing to a default answer settles the verdict.
        if not (fewest := min(owed.values(), key=len)):
            simulation.log.demote(place for place, ids in owed.items() if ids)
        return [id for id in fewest if id not in expanded]

    def _keep_certain_warnings(self, simulation: Simulation, bounded: Simulation, expanded: frozenset[str]) -> None:
        """A hazard that the scene has only by a default answer is not `already so`."""
        assert isinstance(bounded.log, Hinges) and bounded.hazards is not None
        already, initial = simulation.hazards.already if simulation.hazards else {}, bounded.hazards.initial
        hinges = ((warning, bounded.log.open.hinges([initial.get(fact, FALSE)])) for fact, warning in already.items())
        doubtful = {id(warning) for warning, ids in hinges if not expanded.issuperset(ids)}
        simulation.log.warnings = [warning for warning in simulation.log.warnings if id(warning) not in doubtful]


def _waits_for_a_meaning(simulation: Simulation) -> bool:
    """Whether a word that may mean anything has made it UNKNOWN, in a plan about an object that may be anything.

    No expansion can change that verdict, and the two together take minutes under bounds.
    """
    log, population = simulation.log, simulation.world.population
    if {question for _, _, question in population.unread}.isdisjoint(log.questions):
        return False
    touched = set(population.ids(simulation.world.touched))
    is_vague = any(touched.intersection(q.objects) for q in log.open.deferred.values() if is_of_any_kind(q))
    return is_vague and simulation.draft_report().verdict is Verdict.UNKNOWN


def _costly(bounded: Simulation) -> set[str]:
    return {id for id, question in bounded.log.open.deferred.items() if len(question.options) > MANY_KINDS}


def _batch(wanted: list[str], expanded: frozenset[str], costly: set[str]) -> list[str]:
    """Each round at most doubles what is expanded, and what is costly among that."""
    if len(expanded) + len(wanted) <= FEW:
        return wanted
    batch = wanted[: max(FEW // 2, len(expanded))]
    later = [id for id in batch if id in costly][max(FEW // 2, len(expanded & costly)) :]
    return [id for id in batch if id not in later]


def _owed(log: FindingLog, unsettled: Mapping[Topic, list[str]]) -> dict[int, list[str]]:
    """For each violation, by its place in the log, the deferred facts that it may owe to a default answer."""
    owed = {}
    for place, name in log.violations().items():
        # One finding stands for all the objects that have its hazard at that step.
        topics = (topic for topic in unsettled if topic.name == name or topic.kind in ("steering", "clash"))
        owed[place] = list(dict.fromkeys(id for topic in topics for id in unsettled[topic]))
    return owed
