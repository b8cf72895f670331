"""Reads an edited pack, or any other ontology, and queues what it changes."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from ...axioms import DEVICES, EXACT, EXPORTED, IMPORTABLE, PREFIX, SELECTOR, SUFFIX, load_ontology, terms
from ...axioms.store import SOURCES, Candidate, Draft, Quote, Store, is_signature, mark, one_line, person, unsigned
from ...base import InputError
from ...ontology import Axiom, Document, Literal, Term, iris, rule_line, switched_off
from ..documents.manual import Manual
from .changes import ExportDiff, ProposedEdit
from .decisions import DecisionChecker
from .frames import annotation, keyed, subject

MAX_CHANGES = 500
_log = logging.getLogger(__name__)


class Edited:
    """A file's axioms, apart from what it says of their sources, which is only ever a claim."""

    def __init__(self, path: str | os.PathLike[str], ontologies: Sequence[str | os.PathLike[str]]) -> None:
        self.name = os.path.basename(path)
        given = {os.path.realpath(file) for file in (*IMPORTABLE.values(), *ontologies)}
        own: list[Document] = []
        self.background: list[Axiom] = []
        documents = load_ontology([*ontologies, path]).documents
        _refuse_absent_devices(documents, ontologies, self.name)
        for document in documents:
            if os.path.realpath(document.file) in given:
                self.background += document.axioms
            else:
                own.append(document)
        axioms = [axiom for document in own for axiom in document.axioms]
        for rule in switched_off(axioms):
            _log.warning("This rule is switched off in SWRLTab, so it counts as deleted: %s", rule_line(rule))
        self.claims: dict[Term, dict[str, str]] = {}
        for axiom in axioms:
            if annotation(axiom) in (EXACT, PREFIX, SUFFIX) and isinstance(value := axiom.args[2], Literal):
                self.claims.setdefault(axiom.args[1], {})[annotation(axiom)] = value.text
            elif axiom.kind == "ClassAssertion" and axiom.args[0] == SELECTOR:
                self.claims.setdefault(axiom.args[1], {})
        held = (note.value for document in own for note in document.annotations if note.property == EXPORTED)
        self.marks = {value.text for value in held if isinstance(value, Literal)}
        self.marks.update(n.removeprefix(SOURCES) for axiom in axioms for n in iris(axiom) if n.startswith(SOURCES))
        self.sources: dict[str, list[Term]] = {}
        """What each name's axioms cite."""
        for axiom in axioms:
            cited = [note.value for note in axiom.annotations if note.property == terms.WAS_DERIVED_FROM]
            cited += axiom.args[2:] if annotation(axiom) == terms.WAS_DERIVED_FROM else ()
            self.sources.setdefault(subject(axiom), []).extend(cited)
        self.axioms = [self._bare(axiom) for axiom in axioms if not self._is_provenance(axiom)]

    def _is_provenance(self, axiom: Axiom) -> bool:
        used = (*axiom.args, *iris(axiom))
        return is_signature(axiom) or any(t in self.claims or t in (SELECTOR, EXACT, PREFIX, SUFFIX) for t in used)

    def _bare(self, axiom: Axiom) -> Axiom:
        return replace(axiom, annotations=tuple(n for n in unsigned(axiom).annotations if n.value not in self.claims))


def _refuse_absent_devices(
    documents: Sequence[Document], ontologies: Sequence[str | os.PathLike[str]], name: str
) -> None:
    """A candidate that is checked without its device's pack could later be in force without it, and match nothing."""
    devices = {document.iri: document.file for document in documents if document.iri in DEVICES}
    given = {document.iri for document in load_ontology(ontologies).documents} if devices else set()
    if absent := [file for iri, file in devices.items() if iri not in given]:
        options = " ".join(f"--ontology {file}" for file in absent)
        raise InputError("it imports a device's pack, which was not given", f"Add `{options}`.", name)


class Importer:
    def __init__(self, decisions: DecisionChecker, file: Edited) -> None:
        self.decisions, self.store, self.file = decisions, decisions.store, file

    def run(self, by: str) -> list[Candidate]:
        file, exported = self.file, list(_exported(self.store, self.file.marks))
        for old in exported:
            claimed = file.claims.get(SOURCES + mark(old), {}).get(EXACT)
            if claimed and old.draft.quote and claimed.split() != one_line(old.draft.quote.exact).split():
                _log.warning("%s: the quote of candidate %d was changed. The manual's words stay.", file.name, old.id)
        comparison = ExportDiff(self.store, exported, file.axioms, file.sources, file.background)
        before = self.store.imported()
        proposals = [proposal for proposal in comparison.proposals() if proposal.key not in before]
        if len(proposals) > MAX_CHANGES:
            problem = f"it would make {len(proposals)} candidates, and the limit is {MAX_CHANGES}"
            raise InputError(problem, "Import it in parts, or give it to the verifier as an ontology.", file.name)
        drafts = [self._draft(proposal, person(by)) for proposal in proposals]
        vettings = self.decisions.vet(drafts) if drafts else []
        added = self.store.add_changes(zip((p.key for p in proposals), drafts, vettings, strict=True), by=by)
        for new in added:
            for flag in filter(None, (self.store.candidate(id).flag for id in new.draft.replaces if new.draft.axioms)):
                self.store.flag(new.id, flag)
        return [self.store.candidate(new.id) for new in added]

    def _draft(self, proposal: ProposedEdit, by: str) -> Draft:
        old, notes, grounds = proposal.old, proposal.notes, f"Imported from {self.file.name}"
        replaces = (old.id,) if old and old.status == "approved" else ()
        if old:
            drafter = f"{old.draft.drafter.removesuffix(f', edited by {by}')}, edited by {by}"
            kept = grounds if old.draft.quote or not proposal.axioms else old.draft.grounds
            return Draft(proposal.axioms, "import", drafter, old.draft.quote, kept, notes=notes, replaces=replaces)
        claims = [self.file.claims.get(source, {}) for source in self.file.sources.get(proposal.name, ())]
        quoted = [claim for claim in claims if claim.get(EXACT, "").strip()]
        quote = next(filter(None, map(self._found, quoted)), None)
        if quoted and not quote:
            notes += (f"The file quotes {quoted[0][EXACT]!r}, which is in no stored manual, so it is not cited.",)
        return Draft(proposal.axioms, "import", by, quote, grounds, notes=notes)

    @cached_property
    def _manuals(self) -> list[Manual]:
        return [Manual.from_dict(stored.reading) for stored in self.store.manuals()]

    def _found(self, claim: Mapping[str, str]) -> Quote | None:
        """The page and the title are the manual's, whatever the file says."""
        exact, prefix, suffix = (one_line(claim.get(part, "")) for part in (EXACT, PREFIX, SUFFIX))
        for before, after in ((prefix, suffix), ("", "")):
            for manual in self._manuals:
                if (at := one_line(manual.text).find(before + exact + after)) >= 0:
                    return manual.quote(at + len(before), at + len(before) + len(exact))
        return None


def _exported(store: Store, marks: set[str]) -> Iterator[Candidate]:
    """The approvals of this store that the file was written from, as they were then."""
    ids = {int(found[1]) for text in marks if (found := re.fullmatch(r"([0-9]{1,15})-\w+", text))}
    for id in sorted(ids):
        versions = (old for old in store.revisions(id) if old.status == "approved" and keyed(old.draft.axioms))
        yield from {mark(old): old for old in versions if mark(old) in marks}.values()
