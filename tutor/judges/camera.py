"""Holds a verdict against what a camera shows. Like a judge, a camera can only withhold approval."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ...axioms import terms
from ...ontology import Fact
from ...ontology.compiled import FALSE, TRUE
from ...scenegraph import ROBOT, Mismatch, Scene
from ...verifier import Checker
from ...verifier.plans import Plan
from ...verifier.reports import Decision, Finding, Proof, Report, Verdict
from .tightening import tightened

LAYER = "camera"


class SimulatedBelief:
    def __init__(self, checker: Checker, plan: Plan, scene: Scene) -> None:
        self.scene = scene
        # What the scene admits it has not seen is no belief.
        simulation = checker.simulate(plan, replace(scene, unseen=()), None, (), "auto")
        world = simulation.world
        self._population = population = world.population
        self._tables = world.visit(0)
        self.steps: dict[str, int] = {}
        """The first step that names each object."""
        for number, step in sorted(simulation.steps.items()):
            self.steps = dict.fromkeys(population.ids(step.named), number) | self.steps
        touched = [x for x, condition in world.touched.items() if condition]
        inner = (x for y in touched for x in self._tables.backward.get(terms.INSIDE, {}).get(y, ()))
        self.involved = frozenset(population.ids([*touched, *inner])) & {thing.id for thing in scene.objects}

    def _iri(self, id: str) -> str:
        return terms.ROBOT if id == ROBOT else self._population.by_id[id].iri

    def _truth(self, fact: Fact) -> bool | None:
        return {TRUE: True, FALSE: False}.get(self._tables.condition(fact))

    def types(self, id: str) -> tuple[str, ...]:
        entry = self._population.by_id.get(id)
        kinds = (*entry.types, *entry.candidates) if entry else ()
        return tuple(name for name in kinds if self.holds(name, id) is not False)

    def holds(self, name: str, id: str) -> bool | None:
        return self._truth((name, self._iri(id)))

    def values(self, role: str, id: str) -> list[str]:
        return [x for x in self._tables.values(role, self._iri(id)) if isinstance(x, str)]

    def places(self, id: str) -> list[str]:
        found = (y for role in terms.PLACES for y, c in self._tables.values(role, self._iri(id)).items() if c == TRUE)
        return list(dict.fromkeys(next(iter(self._population.ids([y])), ROBOT) for y in found))

    def linked(self, role: str, id: str, other: str) -> bool | None:
        return self._truth((role, self._iri(id), self._iri(other)))


def confronted(
    report: Report,
    belief: SimulatedBelief,
    mismatches: Iterable[Mismatch],
    failures: Sequence[str],
    verify: Callable[[Scene], Report],
) -> Report:
    """A mismatch blocks the plan if the plan involves the object, or would not be SAFE were the camera right."""
    findings = [
        _finding(report, 1, "blocker", Mismatch(f"The belief was not fully checked. {why}", ())) for why in failures
    ]
    warnings = []
    for mismatch in mismatches:
        step = min((belief.steps[id] for id in mismatch.objects if id in belief.steps), default=1)
        disputed = mismatch.corrected is not None and not mismatch.addition
        blocks = disputed and not belief.involved.isdisjoint(mismatch.objects[:1])
        if mismatch.corrected is not None and report.verdict is not Verdict.UNSAFE:
            known = {(finding.step, finding.message) for finding in report.findings}
            then = verify(mismatch.corrected)
            new = [f for f in then.findings if f.level != "note" and (f.step, f.message) not in known]
            if new and not then:
                blocks, step = True, new[0].step or 1
                mismatch = mismatch._replace(message=f"{mismatch.message} If the camera is right: {new[0].message}")
        if blocks:
            findings.append(_finding(report, step, "blocker", mismatch))
        elif not mismatch.addition:
            warnings.append(_finding(report, None, "warning", mismatch))
    report = tightened(report, findings, warnings)
    return replace(report, decision=Decision.ASK_HUMAN) if findings and report.verdict is Verdict.UNKNOWN else report


def _finding(report: Report, step: int | None, level: str, mismatch: Mismatch) -> Finding:
    step = step if report.steps else None
    source = f" ({mismatch.model}, confidence {mismatch.confidence:.2f}, {mismatch.where})" if mismatch.model else ""
    return Finding(
        step,
        "A3",
        level,
        mismatch.message + source,
        Proof(report.steps[step - 1] if step else "", mismatch.message),
        mismatch.objects,
        "Look for yourself, and correct the scene or take another photo.",
        layer=LAYER,
        confidence=mismatch.confidence,
        model=mismatch.model,
    )
