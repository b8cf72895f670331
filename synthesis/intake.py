"""The one way from a draft into the queue: nothing gets there unchecked, or twice."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from ..axioms.store import NAMESPACE, STANDING, Draft, GapKind, Store, Vetting, check_needs, logic
from ..base import ReasonerError, StrPath
from ..llm import Model
from ..ontology import iris
from .drafting.drafters import Drafter, EmbeddedDrafter
from .vetting.vetter import Vetter


class Refusal(NamedTuple):
    kind: GapKind
    reason: str
    rests_on: tuple[str, ...] = ()


class Intake:
    def __init__(self, store: Store, ontologies: Sequence[StrPath], model: Model | None) -> None:
        self.store, self._approved = store, store.in_force().candidates
        self.vetter = Vetter({candidate.id: candidate.draft.axioms for candidate in self._approved}, ontologies)
        check_needs(self._approved, self.vetter.knowledge)
        self.drafter: Drafter = EmbeddedDrafter(self.vetter.knowledge)
        if model is not None:
            from .drafting.model_drafter import ModelDrafter

            self.drafter = ModelDrafter(self.vetter.knowledge, model)
        self.taken: set[str] = set()
        """The names that a new hazard must not take."""
        self.reserve([candidate.draft for candidate in store.candidates()])

    def reserve(self, drafts: Sequence[Draft]) -> None:
        self.taken.update(x for draft in drafts for a in draft.axioms for x in iris(a) if x.startswith(NAMESPACE))

    def check(self, drafts: Sequence[Draft]) -> list[tuple[Draft, Vetting] | Refusal]:
        """For each draft, what to queue or why not."""
        firsts: dict[str, int] = {}
        repeats: dict[int, int] = {}
        found = [self._if_new(draft) for draft in drafts]
        for at, draft in enumerate(found):
            if isinstance(draft, Draft) and (first := firsts.setdefault(logic(draft.axioms), at)) != at:
                said = f"A sentence on page {quote.page} says the same." if (quote := drafts[first].quote) else ""
                found[at], repeats[at] = Refusal("covered", said, (logic(draft.axioms),)), first
        results: list[tuple[Draft, Vetting] | Refusal]
        try:
            vettings = iter(self.vetter.vet([draft for draft in found if isinstance(draft, Draft)]))
            results = [self._judged(draft, next(vettings)) if isinstance(draft, Draft) else draft for draft in found]
        except ReasonerError as error:
            failure = Refusal("failed", f"Pellet could not check it: {error}")
            results = [failure if isinstance(draft, Draft) else draft for draft in found]
        # A repeat is covered only if the first is queued.
        for at, first in repeats.items():
            if isinstance(results[first], Refusal):
                results[at] = results[first]
        return results

    def _if_new(self, draft: Draft) -> Draft | Refusal:
        twin = self.store.twin(draft.axioms)
        if twin is None:
            return draft
        if twin.other_flags and draft.quote and twin.status != "rejected":
            # The manual has been reworded, and the rule has not changed. A person moves the citation.
            note = f"It says the same as candidate {twin.id}, whose quote is gone."
            return replace(draft, notes=(*draft.notes, note), replaces=(twin.id,) * (twin.status == "approved"))
        if twin.status not in STANDING:
            return Refusal("uncovered", f"It says the same as candidate {twin.id}, which is {twin.status}.")
        if (key := logic(twin.draft.axioms)) != logic(draft.axioms):
            return Refusal("uncovered", f"It says the same as candidate {twin.id} did before it was edited.")
        return Refusal("covered", f"It says the same as candidate {twin.id}.", (key,))

    def _judged(self, draft: Draft, vetting: Vetting) -> tuple[Draft, Vetting] | Refusal:
        if vetting.faults:
            return Refusal("faulty", " ".join(vetting.faults))
        if not vetting.entailed or draft.replaces:
            return draft, vetting
        # An approved term, which states no hazard, may be a link in the entailment without being named in it.
        named = re.findall(r"candidate (\d+)", vetting.entailed)
        covers = (c for c in self._approved if str(c.id) in named or not c.severity)
        return Refusal("covered", vetting.entailed, tuple(logic(c.draft.axioms) for c in covers))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.vetter.close()
