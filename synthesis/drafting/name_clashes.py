"""Finds the classes of the user's own files that are called as a shipped term is."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...axioms import TERMS, spelling
from ...axioms.store import NAMESPACE
from ...ontology import CLASS
from .naming import DraftNames
from .phrases import spellings


class NameClashes:
    def __init__(self, names: DraftNames, classes: Collection[str]) -> None:
        self._names, self._vocabulary = names, names.vocabulary
        self._own = {name for name in classes if not name.startswith((TERMS, NAMESPACE, "http://www.w3.org/"))}

    def called(self, words: Sequence[str], meant: Collection[str]) -> list[str]:
        """Those that the words name, beside the terms that they were taken to mean."""
        if not self._own or not words:
            return []
        found = (x for text in spellings(tuple(words)) for x in self._vocabulary.find(CLASS, text, self._own))
        others = [name for name in dict.fromkeys(found) if name not in meant]
        for name in others:
            self._names.notes.append(f"'{' '.join(words)}' has two meanings. The rule covers <{name}> as well.")
        return others

    def of(self, term: str, words: Sequence[str]) -> list[str]:
        """Those that share the name by which some of the words mention the term."""
        known = set(map(spelling, self._vocabulary.names(term))) if term and self._own else set()
        runs = (tuple(words[i:j]) for i in range(len(words)) for j in range(i + 1, len(words) + 1))
        mentions = (run for run in runs if not known.isdisjoint(map(spelling, spellings(run))))
        return list(dict.fromkeys(name for run in mentions for name in self.called(run, [term])))
