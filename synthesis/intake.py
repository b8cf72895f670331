"""The one way from a draft into the queue: nothing gets there unchecked, or twice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, Self

from ..axioms.store.records import NAMESPACE, Draft, Vetting
from ..axioms.store.sameness import logic
from ..axioms.store.store import Store
from ..llm.model import Model
from ..ontology.errors import ReasonerError
from ..ontology.model import iris
from ..tutor.verifier import Path
from .drafting.drafters import Drafter, EmbeddedDrafter
from .vetting.vetter import Vetter


class Refusal(NamedTuple):
    kind: Literal["unread", "covered", "faulty", "failed"]
    reason: str


class Intake:
    def __init__(self, store: Store, ontologies: Sequence[Path], model: Model | None) -> None:
        self.store, self.vetter = store, Vetter(store.approved(), ontologies)
        self.drafter: Drafter = EmbeddedDrafter(self.vetter.knowledge)
        if model is not None:
            from .drafting.asking import ModelDrafter

            self.drafter = ModelDrafter(self.vetter.knowledge, model)
        self.taken: set[str] = set()
        """The names that a new hazard must not take."""
        self.reserve([candidate.draft for candidate in store.candidates()])

    def reserve(self, drafts: Sequence[Draft]) -> None:
        self.taken.update(x for draft in drafts for a in draft.axioms for x in iris(a) if x.startswith(NAMESPACE))

    def check(self, drafts: Sequence[Draft]) -> list[tuple[Draft, Vetting] | Refusal]:
        """For each draft, what to queue or why not."""
        firsts: dict[str, int] = {}
        found = [self._if_new(draft) for draft in drafts]
        for at, draft in enumerate(found):
            if isinstance(draft, Draft) and (first := firsts.setdefault(logic(draft.axioms), at)) != at:
                quote = drafts[first].quote
                found[at] = Refusal("covered", f"A sentence on page {quote.page} says the same." if quote else "")
        try:
            vettings = iter(self.vetter.vet([draft for draft in found if isinstance(draft, Draft)]))
        except ReasonerError as error:
            failure = Refusal("failed", f"Pellet could not check it: {error}")
            return [failure if isinstance(draft, Draft) else draft for draft in found]
        return [_judged(draft, next(vettings)) if isinstance(draft, Draft) else draft for draft in found]

    def _if_new(self, draft: Draft) -> Draft | Refusal:
        twin = self.store.twin(draft.axioms)
        if twin is None:
            return draft
        if twin.flag and draft.quote and twin.status not in ("rejected", "retired"):
            # The manual has been reworded, and the rule has not changed. A person moves the citation.
            note = f"It says the same as candidate {twin.id}, whose quote is gone."
            return replace(draft, notes=(*draft.notes, note), replaces=(twin.id,) * (twin.status == "approved"))
        return Refusal("covered", f"It says the same as candidate {twin.id}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.vetter.close()


def _judged(draft: Draft, vetting: Vetting) -> tuple[Draft, Vetting] | Refusal:
    if vetting.faults:
        return Refusal("faulty", " ".join(vetting.faults))
    if vetting.entailed and not draft.replaces:
        return Refusal("covered", vetting.entailed)
    return draft, vetting
