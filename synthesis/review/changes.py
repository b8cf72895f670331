"""Compares a file with what was exported into it, and carries the difference over to what is approved now."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...axioms.store import SOURCES, Candidate, Store, digest, mark, stated
from ...ontology import Axiom, Term, iris
from ...ontology.syntax import render
from .frames import Frames, annotation, keyed, subject

MAX_NOTES = 8


@dataclass(frozen=True)
class ProposedEdit:
    key: str
    """The same whenever the same change is imported."""
    axioms: tuple[Axiom, ...]
    """With none, it proposes to retire `old`."""
    old: Candidate | None = None
    notes: tuple[str, ...] = ()
    name: str = ""
    """What a new one is about."""


class ExportDiff:
    def __init__(
        self,
        store: Store,
        exported: Sequence[Candidate],
        axioms: Sequence[Axiom],
        sources: Mapping[str, Sequence[Term]],
        background: Sequence[Axiom],
    ) -> None:
        """`sources` holds what each name cites in the file, and `background` what the verifier has in any case."""
        self.store, self.exported, self.sources = store, exported, sources
        self.known = {name for axiom in background if axiom.kind == "Declaration" for name in iris(axiom)}
        self.present = keyed(axioms)
        self.base = keyed(axiom for old in exported for axiom in stated(old.draft))
        touched = {subject(axiom) for axiom in axioms}
        given = keyed(axiom for axiom in background if subject(axiom) in touched)
        self.added = {name: a for name, a in self.present.items() if name not in self.base and name not in given}
        self.frames = Frames(axioms, self.known)
        self.approved = {c.id: c for c in store.in_force().candidates}
        self.retired = [keyed(stated(c.draft)).keys() for c in store.candidates("retired")]
        self._owners = {n: c for c in self.approved.values() for n in Frames(c.draft.axioms).principals()}
        self._in_force = [keyed(stated(c.draft)).keys() for c in self.approved.values()]
        self._exported_names = set(map(subject, self.base.values()))
        self._placed: set[str] = set()
        # A name that the file left as it was exported means what it means now, and not what it meant then.
        now = Frames(axiom for c in self.approved.values() for axiom in stated(c.draft))
        then = Frames(self.base.values())
        untouched = {n for n in now.described if then[n] and keyed(then[n]).keys() == keyed(self.frames[n]).keys()}
        pool = [*(a for a in axioms if subject(a) not in untouched), *(a for n in sorted(untouched) for a in now[n])]
        self._pool = Frames(pool, self.known)

    def proposals(self) -> list[ProposedEdit]:
        found = [proposal for old in self.exported for proposal in self._changed(old)]
        rest = Frames(axiom for name, axiom in self.added.items() if name not in self._placed)
        # What others use comes first, and a helper is proposed only if none of them brought it along.
        for name in sorted(rest.described, key=lambda n: (self.frames.is_helper(n), self.frames.is_hazard(n), n)):
            own = keyed(rest[name])
            if not (self.frames.is_helper(name) and own.keys() <= self._placed):
                found += self._new(name, list(own.values()))
        return found

    def _changed(self, old: Candidate) -> Iterator[ProposedEdit]:
        axioms = stated(old.draft)
        before, source = Frames(axioms), SOURCES + mark(old)
        removed = {name: axiom for name, axiom in keyed(axioms).items() if name not in self.present}
        principals = before.principals()
        own = set(principals) - self.known
        about = own | {subject(axiom) for axiom in removed.values()}
        if set(before.described).difference(self.frames.described):
            # A name is gone, so a new one that cites the same source is that name, renamed.
            renamed = {name for name, cited in self.sources.items() if source in cited} - self._exported_names
            about |= renamed
            if own.difference(self.frames.described):
                own |= {name for name in renamed if self.frames.is_hazard(name)} or renamed
        added = {name: axiom for name, axiom in self.added.items() if subject(axiom) in about}
        if not added and not removed:
            return
        self._placed.update(added)
        change = digest([source, *(f"-{name}" for name in removed), *(f"+{name}" for name in added)])
        version = self._whole([*(a for name, a in keyed(axioms).items() if name not in removed), *added.values()])
        after = Frames(version)
        self._placed.update(name for name, axiom in keyed(version).items() if after.is_helper(subject(axiom)))
        if any(before.is_hazard(name) and before.is_raised(name) for name in principals):
            is_left = any(after.is_raised(name) for name in (*principals, *own))
        else:
            is_left = bool(own.union(principals).intersection(after.described))
        heirs = [self.approved[id] for id in self.store.heirs(old.id) if id in self.approved]
        is_reworked = any(subject(axiom) in own for axiom in added.values())
        if not heirs and is_left and is_reworked and self._has_own_edit(own, removed, added):
            note = f"Candidate {old.id}, which this is an edit of, was retired after the file was exported."
            yield ProposedEdit(change, version, self.store.candidate(old.id), (note, *_differences(axioms, version)))
        for number, heir in enumerate(heirs):
            current = stated(heir.draft)
            stale = (f"The file was exported before candidate {heir.id} was approved.",) * (mark(heir) != mark(old))
            if not is_left:
                merged: tuple[Axiom, ...] = ()
            elif set(principals) <= set(Frames(current).described):
                merged = self._merged(current, removed, added)
            elif is_reworked:
                merged = version
            else:
                continue
            if keyed(merged).keys() != keyed(current).keys():
                notes = _differences(current, merged) if merged else _loss(added, removed)
                yield ProposedEdit(change + "+" * number, merged, heir, (*stale, *notes))

    def _has_own_edit(self, own: set[str], removed: Mapping[str, Axiom], added: Mapping[str, Axiom]) -> bool:
        """Renaming a term rewrites every rule that uses it, which is no wish to have a retired one back."""
        gone = {subject(axiom) for axiom in removed.values()}.difference(self.frames.described, own)
        return not gone or any(annotation(axiom) and subject(axiom) in own for axiom in added.values())

    def _merged(
        self, current: Sequence[Axiom], removed: Mapping[str, Axiom], added: Mapping[str, Axiom]
    ) -> tuple[Axiom, ...]:
        """Where the file and a later approval both changed one thing, such as the severity, the file's is proposed."""
        changed = set(map(_slot, removed.values()))
        kept = [a for name, a in keyed(current).items() if name in self.present or _slot(a) not in changed]
        return Frames(current, self.known).completed(self._whole([*kept, *added.values()]))

    def _whole(self, axioms: Sequence[Axiom]) -> tuple[Axiom, ...]:
        return self._pool.completed(keyed(axioms).values())

    def _new(self, name: str, own: list[Axiom]) -> Iterator[ProposedEdit]:
        is_defined = name not in self.known and not any(k in self.base for k in keyed(self.frames[name]))
        if not is_defined and name not in self.known and not self.frames.is_hazard(name):
            own = [*self.frames[name], *own]
        axioms = self._whole(own)
        said, about_it = keyed(axioms).keys(), keyed(own).keys()
        change = digest(keyed(self.frames.completed(own)))
        self._placed.update(said)
        # A file that was never exported from here may still be a later version of one that was imported.
        old = self._owners.get(name) if is_defined and any(axiom.is_logical for axiom in own) else None
        if is_defined and any(about_it <= retired for retired in self.retired):
            if old is None:
                return
            axioms = self._whole(Frames(stated(old.draft))[name])
        if old:
            if keyed(axioms).keys() != keyed(stated(old.draft)).keys():
                yield ProposedEdit(change, axioms, old, _differences(stated(old.draft), axioms))
        elif not any(said <= held for held in self._in_force):
            yield ProposedEdit(change, axioms, name=name)


def _slot(axiom: Axiom) -> tuple[str, str]:
    return subject(axiom), annotation(axiom) or axiom.kind


def _differences(old: Sequence[Axiom], new: Sequence[Axiom]) -> tuple[str, ...]:
    before, after = keyed(old), keyed(new)
    lines = [f"Removes: {render(axiom)}" for name, axiom in before.items() if name not in after]
    return _few(lines + [f"Adds: {render(axiom)}" for name, axiom in after.items() if name not in before])


def _loss(added: Mapping[str, Axiom], removed: Mapping[str, Axiom]) -> tuple[str, ...]:
    lost = list(removed.values())
    lines = [f"The file no longer has: {render(axiom)}" for axiom in sorted(lost, key=lambda a: not a.is_logical)]
    if lost and all(axiom.kind == "SubClassOf" and not isinstance(axiom.args[0], str) for axiom in lost):
        lines.append("Protégé drops such axioms when it saves in Manchester syntax. If it did, reject this.")
    return _few([*lines, *(f"It has instead: {render(axiom)}" for axiom in added.values())])


def _few(lines: Sequence[str]) -> tuple[str, ...]:
    more = len(lines) - MAX_NOTES
    return (*lines[:MAX_NOTES], *[f"And {more} more."] * (more > 0))
