"""Checks drafts against the packs and the approved axioms, and says what each would do."""

from __future__ import annotations

import os
import threading
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Self

from ...axioms import TERMS, WORKSPACE, Knowledge, load_knowledge, load_ontology, spelling
from ...axioms.store import Draft, SavedPlan, VerdictChange, Vetting, needs
from ...base import InputError
from ...ontology import Axiom, Document, iris, literals, local_name
from ...ontology.pellet import Pellet
from ...scenegraph.formats import load_scene
from ...verifier import Checker
from ...verifier.plans import Goal, Plan
from ...verifier.reports import rules_of
from ...verifier.wording import in_own_steps, rules_from
from .advisories import remarks
from .axiom_verbalizer import is_read, literally, sentence
from .coherence import Objection, objections
from .coverage import coverage
from .examples import example
from .manchester import write_frames
from .term_verbalizer import listed
from .trial import LoadedAxioms, Trial

MAX_SETTINGS = 4
UNREADABLE = "ERROR"


class Vetter:
    """Each draft is judged alone. Threads may share one."""

    def __init__(
        self,
        approved: Mapping[int, Sequence[Axiom]],
        ontologies: Sequence[str | os.PathLike[str]] = (),
        timeout: float = 120,
    ) -> None:
        self._approved = {number: tuple(axioms) for number, axioms in sorted(approved.items())}
        self._files = tuple(ontologies)
        self._pellet = Pellet(timeout)
        self._lock = threading.RLock()
        self._knowledge: Knowledge | None = None
        self._documents: tuple[Document, ...] = ()
        self._settings: dict[frozenset[int], LoadedAxioms] = {}

    @property
    def knowledge(self) -> Knowledge:
        """The packs, the files and all the approved axioms."""
        with self._lock:
            if self._knowledge is None:
                self._knowledge = load_knowledge(self._files, [a for axioms in self._approved.values() for a in axioms])
            return self._knowledge

    def follow(self, approved: Mapping[int, Sequence[Axiom]]) -> None:
        """Takes other approved axioms, and keeps the running Pellet and the files that were read.

        No other thread may be vetting meanwhile.
        """
        now = {number: tuple(axioms) for number, axioms in sorted(approved.items())}
        with self._lock:
            if now != self._approved:
                self._approved, self._knowledge, self._settings = now, None, {}

    def vet(self, drafts: Sequence[Draft]) -> list[Vetting]:
        """Raises ReasonerError if Pellet fails, and InputError if the files or the approved axioms cannot be loaded."""
        return [self._vet(draft) for draft in drafts]

    def impact(self, draft: Draft, plans: Sequence[SavedPlan]) -> list[VerdictChange]:
        """The saved plans whose verdict its approval would change. One that cannot be read has the verdict ERROR."""
        if not plans:
            return []
        self._read()
        before, after = self._checker((), ()), self._checker(draft.axioms, draft.replaces)
        changes = (VerdictChange(plan.name, _verdict(before, plan), _verdict(after, plan)) for plan in plans)
        return [change for change in changes if change.before != change.after]

    def close(self) -> None:
        """Stops Pellet. The vetter stays usable."""
        self._pellet.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _checker(self, axioms: Sequence[Axiom], retired: Collection[int]) -> Checker | None:
        """None when the verifier would not start."""
        try:
            return self._with(axioms, retired).checker
        except InputError:
            return None

    def _read(self) -> tuple[Document, ...]:
        with self._lock:
            self._documents = self._documents or load_ontology(self._files).documents
            return self._documents

    def _with(self, axioms: Sequence[Axiom], retired: Collection[int]) -> LoadedAxioms:
        if not axioms:
            return self._without(retired)
        kept = {number: found for number, found in self._approved.items() if number not in retired}
        return LoadedAxioms(self._read(), kept, self._pellet, axioms)

    def _without(self, retired: Collection[int]) -> LoadedAxioms:
        key = frozenset(retired).intersection(self._approved)
        with self._lock:
            kept = {number: axioms for number, axioms in self._approved.items() if number not in key}
            loaded = None if key else self._knowledge if kept else self.knowledge
            setting = self._settings.pop(key, None) or LoadedAxioms(self._read(), kept, self._pellet, loaded=loaded)
            self._settings = {**dict(list(self._settings.items())[1 - MAX_SETTINGS :]), key: setting}
            return setting

    def _baseline(self, retired: Collection[int]) -> LoadedAxioms:
        """Other candidates may need a name that a draft defines anew. Then they cannot be loaded without either."""
        try:
            return self._without(retired)
        except InputError:
            if not retired:
                raise
        names = {name for n in retired for axiom in self._approved[n] for name in _own_names(axiom)}
        try:
            return self._without([*retired, *self._users(names)])
        except InputError:
            return self._without(self._approved)

    def _users(self, names: set[str]) -> list[int]:
        """The candidates that have one of the names, in an axiom or in the text of an annotation."""
        words = {spelling(local_name(name)) for name in names}

        def uses(axiom: Axiom) -> bool:
            texts = [spelling(part.text) for part in literals(axiom) if is_read(str(axiom.args[0]))]
            return not names.isdisjoint(iris(axiom)) or any(word in text for word in words for text in texts)

        return [number for number, axioms in self._approved.items() if any(map(uses, axioms))]

    def _vet(self, draft: Draft) -> Vetting:
        retired = {number: self._approved[number] for number in draft.replaces if number in self._approved}
        before = self._baseline(retired)
        try:
            after = self._with(draft.axioms, retired)
        except InputError as error:
            said = literally(draft.axioms) or self._retiring(draft)
            return _barred(Vetting(said, write_frames(draft.axioms, before.knowledge)), [self._refusal(draft, error)])
        said = f"{sentence(draft.axioms, after.knowledge)} {self._retiring(draft)}".strip()
        vetting = Vetting(said, write_frames(draft.axioms, before.knowledge), needs=needs(draft.axioms, self._read()))
        if not draft.axioms and not draft.replaces:
            return _barred(vetting, [Objection("It has no axioms, and retires none.")])
        trial = Trial(draft.axioms, before, after)
        vetting, notes = _barred(vetting, list(objections(trial))), list(remarks(trial, retired))
        if vetting.faults:
            return replace(vetting, remarks=tuple(dict.fromkeys(notes)))
        covered = coverage(trial)
        if covered.everything and not retired:
            return replace(vetting, entailed=covered.everything)
        notes += filter(None, covered)
        shown = example(trial)
        if shown and shown.before == "UNSAFE":
            notes.append("The example is UNSAFE without it too, and no plan was found that only this draft stops.")
        return replace(vetting, remarks=tuple(dict.fromkeys(notes)), example=shown)

    def _refusal(self, draft: Draft, error: InputError) -> Objection:
        text = str(InputError(error.problem, error.fix, *(() if error.file == WORKSPACE else (error.file, error.line))))
        names = {name for axiom in draft.axioms for name in _own_names(axiom)}
        # The error of an annotation starts with its subject, which may be another candidate's.
        others = (name for axioms in self._approved.values() for axiom in axioms for name in _own_names(axiom))
        names.update(name for name in others if error.problem.startswith(f"{local_name(name)}: "))
        if rivals := [number for number in self._users(names) if number not in draft.replaces]:
            with suppress(InputError):
                self._with(draft.axioms, [*draft.replaces, *rivals])
                return Objection(f"It cannot be loaded beside {_candidates(rivals)}: {text}", conflict=True)
        return Objection(f"The verifier would refuse it: {text}")

    def _retiring(self, draft: Draft) -> str:
        if not draft.replaces:
            return ""
        if draft.axioms:
            return f"This replaces {_candidates(draft.replaces)}."
        axioms = [axiom for number in draft.replaces for axiom in self._approved.get(number, ())]
        try:
            said = sentence(axioms, self._without(()).knowledge)
        except InputError:
            said = literally(axioms)
        return f"This retires {_candidates(draft.replaces)}" + (
            f", so that this no longer holds: {said}" if said else "."
        )


def _own_names(axiom: Axiom) -> list[str]:
    return [name for name in iris(axiom) if not name.startswith((TERMS, "http://www.w3.org/"))]


def _candidates(numbers: Sequence[int]) -> str:
    return listed([f"candidate {number}" for number in numbers], "and")


def _barred(vetting: Vetting, found: Sequence[Objection]) -> Vetting:
    faults, conflicts = (tuple(dict.fromkeys(b.text for b in found if b.conflict == side)) for side in (False, True))
    return replace(vetting, faults=faults, conflicts=conflicts)


def _verdict(checker: Checker | None, saved: SavedPlan) -> str:
    if checker is None:
        return UNREADABLE
    try:
        scene, goal = load_scene(saved.scene), None if saved.goal is None else Goal(tuple(saved.goal))
        asked = rules_from(list(saved.require), checker, scene, instruction=saved.instruction) if saved.require else ()
        plan = in_own_steps(Plan(tuple(saved.steps), saved.instruction), checker, scene)[0]
        return checker.check(plan, scene, goal, rules_of(asked)).verdict.name
    except InputError:
        return UNREADABLE
