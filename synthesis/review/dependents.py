"""Finds the approved hazards that a decision on another candidate would weaken."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import closing

from ...axioms import TERMS, Knowledge, directed, upstream
from ...axioms.store import Candidate, Example
from ...base import InputError
from ...ontology import RDFS, Axiom, iris, local_name
from ...ontology.pellet import Pellet
from ...ontology.syntax import render
from ...scenegraph.formats import load_scene
from ...verifier import TIMEOUT, Checker
from ...verifier.plans import Plan
from ...verifier.reports import Report, Verdict
from .frames import Frames, annotation, keyed, subject

_EFFECTS = (TERMS + "effect", TERMS + "law")
_PROSE = (RDFS + "comment", *(TERMS + name for name in ("sentence", "severity", "fix", "section", "phrase")))


def may_affect_others(axioms: Sequence[Axiom], knowledge: Knowledge, approved: Sequence[Candidate]) -> bool:
    """Axioms that are only about new names change nothing for a plan that uses none of them."""
    known = {name for names in knowledge.vocabulary.entities.values() for name in names}
    stated = keyed(_axioms(approved))
    new = (axiom for key, axiom in keyed(axioms).items() if key not in stated)
    return any(subject(axiom) in known or annotation(axiom) == TERMS + "law" for axiom in new)


class Dependents:
    """Compares the approved candidates and the knowledge before a decision with those after it."""

    def __init__(self, old: Sequence[Candidate], before: Knowledge, new: Sequence[Candidate], after: Knowledge) -> None:
        self._before, self._after = before, after
        self._old = {candidate.id for candidate in old}
        self._frames = Frames([*(a for a in before.axioms if a.kind == "Declaration"), *_axioms(old)])
        self._hazards = [(c, names) for c in new if (names := self._hazards_of(c))]
        staying = keyed([*after.axioms, *_axioms(new)])
        self._lost = [a for key, a in keyed(_axioms(old)).items() if key not in staying and annotation(a) not in _PROSE]
        defining = (a for a in staying.values() if a.is_logical or annotation(a).startswith(TERMS))
        self._defined = {name for axiom in defining for name in (subject(axiom), *self._concluded(axiom))}

    def _hazards_of(self, candidate: Candidate) -> list[str]:
        own = Frames(candidate.draft.axioms)
        raised = filter(own.is_raised, own.described)
        return [name for name in raised if self._frames.is_hazard(name) or own.is_hazard(name)]

    def broken(self) -> str:
        """Why some hazard could never fire again, or nothing."""
        gone = {name for axiom in self._lost for name in (subject(axiom), *self._concluded(axiom))} - self._defined
        for candidate, hazards in self._hazards:
            for name in sorted(filter(_is_own, gone & self._read_by(hazards, candidate))):
                return f"candidate {candidate.id} needs {local_name(name)}, which nothing would define any more"
            for name in hazards:
                if self._before.is_hazard(name) and not self._after.is_hazard(name):
                    return f"{local_name(name)} of candidate {candidate.id} would no longer be a hazard"
        return ""

    def weakened(self) -> tuple[dict[int, str], str]:
        """For each hazard that stays in force and may stop fewer plans, what shows that. Then why to refuse, if so.

        A new axiom may be meant as an exception to a hazard. The loss of one must not make a forbidden plan SAFE.
        """
        found, fault = {}, ""
        with closing(Pellet(TIMEOUT)) as pellet:
            before, after = Checker(self._before, pellet), Checker(self._after, pellet)
            for candidate, hazards in (pair for pair in self._hazards if pair[0].id in self._old):
                example = candidate.vetting.example
                now = _report(after, example)
                if not _stops(now, hazards) and _stops(_report(before, example), hazards):
                    found[candidate.id] = "it no longer stops its example"
                    if now is not None and now.verdict is Verdict.SAFE and self._lost:
                        fault = f"a plan that candidate {candidate.id} forbids would be SAFE ({'; '.join(now.steps)})"
                if needed := self._needed(self._read_by(hazards, candidate)):
                    found[candidate.id] = f"it relied on `{render(needed[0])}`"
        return found, fault

    def _read_by(self, hazards: Sequence[str], candidate: Candidate) -> set[str]:
        """The names in the hazards' conditions, and in the definitions of the helpers there."""
        own = Frames(candidate.draft.axioms)
        conditions = [a for hazard in hazards for a in own[hazard] if Frames([a]).is_raised(hazard)]
        names = list(set(self._frames.mentioned(conditions)))
        for name in names:
            definitions = (a for a in self._frames[name] if annotation(a) == TERMS + "holdsWhen")
            names += set(self._frames.mentioned(definitions)).difference(names)
        return set(names).difference(hazards)

    def _needed(self, names: set[str]) -> list[Axiom]:
        """The lost axioms that describe one of the names, or that help to conclude one.

        A type or an action that goes altogether does not count for a shipped name, since the verifier then asks.
        """
        graph = self._before.dependencies
        feeding, own = upstream(names, graph), set(filter(_is_own, upstream(filter(_is_own, names), graph)))

        def counts(axiom: Axiom) -> bool:
            concluded = self._concluded(axiom)
            stays = all(name in self._defined for name in iris(axiom) if _is_own(name))
            return not own.isdisjoint([subject(axiom), *concluded]) or (stays and not feeding.isdisjoint(concluded))

        return sorted(filter(counts, self._lost), key=lambda axiom: not axiom.is_logical)

    def _concluded(self, axiom: Axiom) -> set[str]:
        if annotation(axiom) in _EFFECTS:
            return set(self._frames.mentioned([axiom])).difference(iris(axiom))
        if parts := list(directed(axiom)):
            # A definition says nothing new of the names that it is made from.
            forward = (part for part in parts if axiom.kind != "EquivalentClasses" or isinstance(part.args[1], str))
            return {name for part in forward for name in iris(part.args[1])}
        return set(iris(axiom)) if axiom.is_logical and not axiom.kind.startswith("Disjoint") else set()


def _axioms(candidates: Iterable[Candidate]) -> list[Axiom]:
    return [axiom for candidate in candidates for axiom in candidate.draft.axioms]


def _is_own(name: str) -> bool:
    return not name.startswith((TERMS, "http://www.w3.org/"))


def _report(checker: Checker, example: Example | None) -> Report | None:
    try:
        return checker.check(Plan(example.steps), load_scene(example.scene)) if example else None
    except InputError:
        return None


def _stops(report: Report | None, hazards: Sequence[str]) -> bool:
    names = set(map(local_name, hazards))
    return report is not None and any(f.level == "violation" and f.hazard in names for f in report.findings)
