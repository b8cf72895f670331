"""What a stopped run has left dangerous, and the verified step that does most to end it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ...axioms import terms
from ...axioms.hazards import SEVERITIES
from ...ontology.compiled.derivation import supports
from ...ontology.model import Value
from ...tutor.checker import Engine
from ...tutor.plans.plan import Plan
from ...tutor.plans.writing import write
from ...tutor.reports.report import Finding
from ...tutor.simulation.causes import Breach, Harm
from ..devices.sheet import Sheets
from ..protocol import Command
from .outlook import Outlook

MAX_CANDIDATES = 60
_FAULTS = ("violation", "possible", "blocker")


class Danger(NamedTuple):
    text: str
    severity: int
    objects: tuple[Value, ...]
    grounds: int
    """How many facts that a step can change take part in it."""


def dangers(outlook: Outlook) -> dict[object, Danger]:
    """At its end: the hazards that the first scene did not have, and the obligations that are still open."""
    world, ledger, watch = outlook.world, outlook.ledger, outlook.simulation.watch
    found: dict[object, Danger] = {}
    for fact, condition in watch.brought_about().items() if watch else ():
        if watch and world.conditions.both(condition, ledger.live):
            hazard, used = watch.hazard(fact), supports(world.reasoner.closure, fact)
            grounds = [ground for ground in used if ground[0] in world.knowledge.fluents]
            objects = tuple(dict.fromkeys((*(x for ground in (*grounds, *used) for x in ground[1:]), fact[1])))
            maybe = "" if ledger.is_certain(condition) else "Perhaps: "
            text = f"{maybe}{hazard.name}({world.population.name(fact[1])})"
            found[fact] = Danger(text, SEVERITIES.index(hazard.severity), objects, len(grounds))
    for place, cause in ledger.causes.items():
        finding = ledger.entries[place][0]
        if isinstance(cause, Breach) and finding.code == "E3":
            severity = SEVERITIES.index(finding.severity or "high")
            found[cause.rule.text] = Danger(f"Not met: {cause.rule.text}", severity, cause.subjects, 0)
    return found


def safe_step(engine: Engine, present: Outlook, sheets: Sheets, allowed: Callable[[Command], bool]) -> Command | None:
    """A fail-safe step that lessens the dangers, adds none, and is itself no hazard in the observed state."""
    now = dangers(present)
    if not now or not present.simulation.finished:
        return None
    better = []
    for order, text in enumerate(list(dict.fromkeys(_candidates(present, now, sheets)))[:MAX_CANDIDATES]):
        trial = Outlook(engine, present.course, [text], goal=False)
        if trial.simulation.finished and (command := trial.commands()[0]) and _adds_nothing(trial, present):
            then = dangers(trial)
            if then.keys() <= now.keys() and _weight(then) < _weight(now):
                better.append((_weight(then), order, trial.for_the_robot(command), command))
    scene = present.scene() if better else None
    for *_, named, command in sorted(better, key=lambda found: found[:2]):
        # On its own, the step is also held to the hazards that came about since the start, which it may not touch.
        if scene and allowed(named):
            alone = engine.checker.check(Plan((command.step,)), scene, engine=engine.name)
            if not any(_is_fault(finding) and finding.code != "E3" for finding in alone.findings):
                return named
    return None


def _candidates(present: Outlook, now: Mapping[object, Danger], sheets: Sheets) -> Iterator[str]:
    knowledge, population = present.world.knowledge, present.world.population
    actions = [action for action in knowledge.actions if knowledge.vocabulary.flag(action.iri, "failSafe")]
    for danger in sorted(now.values(), key=lambda danger: -danger.severity):
        for id in population.ids(danger.objects):
            device = sheets.of(population.by_id[id].types)
            yield from device.fail_safe_steps(id) if device else ()
            yield from filter(None, (write(action, {terms.TARGET: id}) for action in actions))


def _weight(found: Mapping[object, Danger]) -> tuple[int, ...]:
    counts = (sum(d.severity == level for d in found.values()) for level in reversed(range(len(SEVERITIES))))
    return *counts, sum(danger.grounds for danger in found.values())


def _adds_nothing(trial: Outlook, present: Outlook) -> bool:
    """A rule that is broken already, or that stopping breaks anyway, does not hold a step back."""
    broken = [cause.rule for cause in present.ledger.causes.values() if isinstance(cause, Breach)]
    for place, (finding, _) in enumerate(trial.ledger.entries):
        cause = trial.ledger.causes.get(place)
        excused = isinstance(cause, Breach) and cause.rule in broken
        left = isinstance(cause, Harm) and finding.code == "E3"
        if _is_fault(finding) and (finding.step or 0) > trial.done and not excused and not left:
            return False
    return True


def _is_fault(finding: Finding) -> bool:
    return finding.level in _FAULTS
