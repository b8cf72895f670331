"""A draft between the knowledge without it and the knowledge with it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from ...axioms import TERMS, Knowledge, with_workspace
from ...ontology import Axiom, Document, iris
from ...ontology.pellet import Pellet, Theory
from ...verifier import Checker
from ...verifier.temporal import Timed, timed_rules
from .triggers import Trigger, triggers


def bare(axiom: Axiom) -> Axiom:
    """Without its annotations, which say where it comes from and not what it means."""
    return Axiom(axiom.kind, axiom.args)


class LoadedAxioms:
    """The packs, the files, some approved candidates and perhaps a draft, as the verifier would load them."""

    def __init__(
        self,
        documents: Sequence[Document],
        approved: Mapping[int, Sequence[Axiom]],
        pellet: Pellet,
        draft: Sequence[Axiom] = (),
        loaded: Knowledge | None = None,
    ) -> None:
        self.approved, self._pellet = approved, pellet
        self._documents = with_workspace(documents, [*(a for axioms in approved.values() for a in axioms), *draft])
        self.knowledge = loaded or Knowledge(self._documents)
        self.vocabulary = self.knowledge.vocabulary
        self.checker = Checker(self.knowledge, pellet)

    @cached_property
    def stated(self) -> dict[Axiom, str]:
        """Each axiom, with the first candidate or file that states it."""
        found = {bare(a): f"candidate {n}" for n, axioms in reversed(list(self.approved.items())) for a in axioms}
        files = (document for document in reversed(self._documents) if document.syntax)
        return found | {bare(a): name for d in files for name in [Path(d.file).name] for a in d.axioms}

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(name for names in self.vocabulary.entities.values() for name in names)

    @cached_property
    def triggers(self) -> list[Trigger]:
        return list(triggers(self.stated, self.knowledge.is_hazard))

    @cached_property
    def timed(self) -> list[Timed]:
        return timed_rules(self.knowledge)

    @cached_property
    def open_theory(self) -> Theory:
        """Here two names may be one thing, as two variables of a rule may."""
        return self._pellet.theory(self.knowledge.axioms)

    def source(self, name: str) -> str:
        """The candidate or file that first says what the name is."""
        found = [where for a, where in self.stated.items() if a.kind == "SubClassOf" and a.args[0] == name]
        found = found or [where for a, where in self.stated.items() if name in iris(a)]
        return found[0] if found else "the packs"

    def cite(self, hazard: str) -> str:
        return f"'{self.vocabulary.label(hazard)}' ({self.source(hazard)})"


class Trial:
    def __init__(self, axioms: Sequence[Axiom], before: LoadedAxioms, after: LoadedAxioms) -> None:
        self.axioms, self.before, self.after = list(dict.fromkeys(map(bare, axioms))), before, after
        self.novel = [axiom for axiom in self.axioms if axiom not in before.stated]
        self.new_names = after.names - before.names
        self.triggers = list(triggers(self.novel, after.knowledge.is_hazard))
        self.timed: list[Timed] = []
        if any(axiom.args[0] == TERMS + "temporalRule" for axiom in self.novel):
            known = {(rule.hazard, rule.text) for rule in before.timed}
            self.timed = [rule for rule in after.timed if (rule.hazard, rule.text) not in known]
        self.hazards = list(dict.fromkeys([*(t.hazard for t in self.triggers), *(r.hazard for r in self.timed)]))

    def others(self, axioms: Iterable[Axiom]) -> list[tuple[Axiom, str]]:
        """Those that are not the draft's, each with its candidate or file."""
        stated = self.before.stated
        return [(a, stated[a]) for a in map(bare, axioms) if a not in self.axioms and a in stated]
