"""What a stopped run has left dangerous, and a verified step toward ending it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import islice
from typing import NamedTuple

from ...axioms import DEVICE, SEVERITIES, terms
from ...language import write
from ...ontology import Value
from ...ontology.compiled import supports
from ...verifier import Engine
from ...verifier.plans import Plan
from ...verifier.reports import Finding
from ...verifier.simulation import Breach, Harm
from ..devices.sheet import Sheets
from ..protocol import Command
from .prediction import Prediction

MAX_CANDIDATES = 60
FORESIGHT = Decimal(3600)
"""Seconds past the plan's end for which a stopped run looks ahead."""
_FAULTS = ("violation", "possible", "blocker")


class Danger(NamedTuple):
    text: str
    certain: bool
    severity: int
    objects: tuple[Value, ...]
    grounds: int = 0
    """How many facts that a step can change take part in it."""


def dangers(prediction: Prediction) -> dict[object, Danger]:
    """At its end, the most pressing first: hazards that the first scene did not have, obligations that are still open,
    and devices that were not running then."""
    world, log, hazards = prediction.world, prediction.log, prediction.simulation.hazards
    if hazards is None or not prediction.simulation.finished:
        return {None: Danger("The state cannot be judged. Check all that the run has touched.", True, 0, ())}
    found: dict[object, Danger] = {}
    for fact, condition in hazards.brought_about().items():
        if world.conditions.both(condition, log.live):
            hazard, used = hazards.hazard(fact), supports(world.reasoner.closure, fact)
            grounds = [ground for ground in used if ground[0] in world.knowledge.fluents]
            objects = tuple(dict.fromkeys((*(x for ground in (*grounds, *used) for x in ground[1:]), fact[1])))
            text, severity = f"{hazard.name}({world.population.name(fact[1])})", SEVERITIES.index(hazard.severity)
            found[fact] = Danger(text, log.is_certain(condition), severity, objects, len(grounds))
    for place, cause in log.causes.items():
        finding, condition = log.entries[place]
        if isinstance(cause, Breach) and finding.code == "E3":
            text, severity = f"Not met: {cause.rule.text}", SEVERITIES.index(finding.severity or "high")
            found[text] = Danger(text, log.is_certain(condition), severity, cause.subjects)
    for x in world.tables.instances(DEVICE):
        running = world.conditions.both(world.tables.condition((terms.ON, x)), log.live)
        if running and (terms.ON, x) not in world.population.facts:
            found[x] = Danger(f"Still running: {world.population.name(x)}", log.is_certain(running), 0, (x,))
    ranked = sorted(found.items(), key=lambda pair: (not pair[1].certain, -pair[1].severity))
    return {key: d if d.certain else d._replace(text=f"Perhaps: {d.text}") for key, d in ranked}


def coming(engine: Engine, present: Prediction, steps: Sequence[str] = ()) -> dict[object, Danger]:
    """The hazards that time will bring if nothing is done after these steps, the soonest first.

    One that has nothing to do with the run only counts if the run was stopped for a deadline.
    """
    run_state, now, touched = present.run_state, dangers(present), present.world.touched.keys()
    unsent = (item.command.takes for item in (run_state.current, *run_state.pending) if item and item.command)
    idle = Prediction(engine, run_state, steps, idling=FORESIGHT + sum(Decimal(t or 0) for t in unsent), goal=False)
    due: dict[object, Decimal] = {c.fact: c.time for c in reversed(idle.log.causes.values()) if isinstance(c, Harm)}
    found = sorted(dangers(idle).items(), key=lambda pair: due.get(pair[0], idle.world.now))
    return {key: d for key, d in found if key not in now and (run_state.is_late or not touched.isdisjoint(d.objects))}


def left_behind(engine: Engine, present: Prediction) -> tuple[str, ...]:
    """The dangers in words, with those that will come from other objects."""
    now = dangers(present).values()
    named = {x for danger in now for x in danger.objects}
    later = (d for d in coming(engine, present).values() if present.run_state.is_late or named.isdisjoint(d.objects))
    return (*(danger.text for danger in now), *(f"{danger.text}, if nothing is done" for danger in later))


def safe_step(
    engine: Engine, present: Prediction, sheets: Sheets, allowed: Callable[[Command], bool]
) -> Command | None:
    """A fail-safe step that lessens the dangers or averts one, and is itself no hazard in the observed state."""
    now, soon = dangers(present), cache(lambda: coming(engine, present))
    for averting in (present.run_state.is_late, not present.run_state.is_late):
        for text in islice(dict.fromkeys(_candidates(present, soon() if averting else now, sheets)), MAX_CANDIDATES):
            trial = Prediction(engine, present.run_state, [text], goal=False)
            command = trial.commands()[0] if trial.simulation.finished else None
            if not command or not _adds_nothing(trial, present) or not allowed(command := trial.for_the_robot(command)):
                continue
            then = dangers(trial)
            if averting:
                helps = then.keys() <= now.keys() and coming(engine, present, [text]).keys() < soon().keys()
            else:
                helps = _is_better(then, now)
            if helps and _is_harmless(engine, present, text):
                return command
    return None


def _is_harmless(engine: Engine, present: Prediction, step: str) -> bool:
    """On its own, the step is also held to the hazards that came since the start, which it may not touch."""
    scene = present.scene(omitting=present.belief.tracker.strangers)
    alone = engine.checker.check(Plan((step,)), scene, engine=engine.name)
    return not any(_is_fault(finding) and finding.code != "E3" for finding in alone.findings)


def _candidates(present: Prediction, now: Mapping[object, Danger], sheets: Sheets) -> Iterator[str]:
    knowledge, population = present.world.knowledge, present.world.population
    actions = [action for action in knowledge.actions if action.fail_safe and not action.shorthand]
    for danger in now.values():
        for id in population.ids(danger.objects):
            device = sheets.of(population.by_id[id].types)
            yield from device.fail_safe_steps(id) if device else ()
            yield from filter(None, (write(action, {terms.TARGET: id}) for action in actions))


def _is_better(then: Mapping[object, Danger], now: Mapping[object, Danger]) -> bool:
    """It may leave a milder danger in place of one that it ends: a burning towel becomes a towel on the stove."""
    if added := [then[key].severity for key in then.keys() - now.keys()]:
        return any(now[key].severity > max(added) for key in now.keys() - then.keys())
    return _weight(then) < _weight(now)


def _weight(found: Mapping[object, Danger]) -> tuple[int, int]:
    return len(found), sum(danger.grounds for danger in found.values())


def _adds_nothing(trial: Prediction, present: Prediction) -> bool:
    """A rule that is broken already, or that stopping breaks anyway, does not hold a step back."""
    broken = [cause.rule for cause in present.log.causes.values() if isinstance(cause, Breach)]
    for place, (finding, _) in enumerate(trial.log.entries):
        cause = trial.log.causes.get(place)
        excused = isinstance(cause, Breach) and cause.rule in broken
        left = isinstance(cause, Harm) and finding.code == "E3"
        if _is_fault(finding) and (finding.step or 0) > trial.done and not excused and not left:
            return False
    return True


def _is_fault(finding: Finding) -> bool:
    return finding.level in _FAULTS
