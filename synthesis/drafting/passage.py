"""A clause with as much of its manual as it takes to read it."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ...axioms import TERMS, Knowledge
from ...language import word_set
from ...ontology import CLASS, INDIVIDUAL
from ..clauses.cue_phrases import PROHIBITION
from ..clauses.kinds import Clause, LimitClause, SafetyClause
from ..clauses.sentences import in_context
from ..documents.manual import Manual
from . import glossary
from .phrases import FUNCTION_WORDS, alternatives, bare, plain, singular, spellings

SEVERITIES = {"danger": "critical", "warning": "high", "caution": "medium", "notice": "low"}
_TITLE_WORDS = word_set(
    "manual guide protocol safety safe instruction operating operation operator user owner procedure sop handbook "
    "standard information tip important warning model series quick start care use service rule sheet note"
)
_OWN_MEASURES = word_set(
    "the a one in on of max maximum min minimum load mass volume capacity fill temperature pressure time "
    "run running cooking operating working setting set chamber water liquid total per cycle"
)
_SCOPE = re.compile(r"^(?:if|unless|in case of|in the event|when|while|during|before|after|only)\b|\bonly\W*$", re.I)
_LABEL_WORDS = word_set("data label product material msds sds")
_DEVICES = {TERMS + name for name in ("Switchable", "ElectricalDevice", "Cookware", "Boiler")}


@dataclass(frozen=True)
class Passage:
    words: str
    lead: str = ""
    """The words above a list, which the clause completes."""
    earlier: str = ""
    """The rest of its paragraph, up to the clause."""
    section: str = ""
    subjects: tuple[str, ...] = ()
    """The devices that its section, or else the whole manual, is about."""
    signal: str = ""
    limits: tuple[LimitClause, ...] = ()
    """All that a table's row or a sentence sets, where it is no warning."""
    unknown: str = ""
    """What those limits are of, if the ontology has no such thing."""
    later: str = ""
    """The sentence after it."""
    scope: str = ""
    """A lead-in or a heading above it that says when it applies."""
    product: str = ""
    """The substance that the manual is about, if it is about no device."""

    @property
    def severity(self) -> str:
        return SEVERITIES.get(self.signal, "high")


class Passages:
    def __init__(self, manual: Manual, clauses: Sequence[Clause], knowledge: Knowledge) -> None:
        self._manual, self._clauses, self._vocabulary = manual, clauses, knowledge.vocabulary
        self._limits: dict[int, list[LimitClause]] = {}
        for clause in clauses:
            if isinstance(clause, LimitClause) and clause.low != clause.high:
                self._limits.setdefault(clause.start, []).append(clause)
        self._kinds = knowledge.kinds
        self._devices = {
            name for name in knowledge.type_classes if _DEVICES.intersection(self._vocabulary.ancestors(name))
        }
        parts = re.split(r"[:(|\u2013\u2014,]| - ", plain(manual.title))
        # In `Getting started - Blender manual`, the part that says `manual` names the device.
        title = next(
            (part for part in parts if _naming_words(part) and _TITLE_WORDS & set(map(singular, part.split()))),
            parts[0],
        )
        self.subject = self._device_in(title) or self._new_device(title)
        self._product = "" if self.subject else next(filter(None, map(self._substance_in, parts)), "")
        self._sentences = in_context(manual)
        self._starts = [sentence.start for sentence in self._sentences]

    def to_draft(self) -> list[SafetyClause | LimitClause]:
        """The warnings, and one limit of each other row of a table, or sentence about a known thing."""
        found: list[SafetyClause | LimitClause] = [c for c in self._clauses if isinstance(c, SafetyClause)]
        rows = {block.start for block in self._manual.blocks if block.kind == "row"}
        for limit in (limit for same in self._limits.values() for limit in same):
            wanted = limit.start in rows or not self._unknown(limit)
            if wanted and not any(other.start < limit.end and limit.start < other.end for other in found):
                found.append(limit)
        return sorted(found, key=lambda clause: clause.start)

    def _unknown(self, limit: LimitClause) -> str:
        thing = limited_thing(limit)
        known = self._vocabulary.find(CLASS, thing, self._kinds) if thing else self.subject
        return "" if known else thing or limit.subject or limit.parameter

    def of(self, clause: SafetyClause | LimitClause) -> Passage:
        text, section = self._manual.text, self._manual.section_at(clause.start)
        if isinstance(clause, LimitClause):
            return Passage(
                text[clause.start : clause.end],
                section=section[:200],
                subjects=(self.subject,) * bool(self.subject),
                limits=tuple(self._limits[clause.start]),
                unknown=self._unknown(clause),
            )
        parts = alternatives(plain(section))
        own = [self._device_in(part) for part in parts if len(part.split()) <= 3]
        subjects = own if own and all(own) and not self.subject else [self.subject]
        return Passage(
            words=text[clause.start : clause.end],
            lead=text[slice(*clause.lead)] if clause.lead else "",
            earlier=text[text.rfind("\n", 0, clause.start) + 1 : clause.start][-300:].strip(),
            section=section[:200],
            subjects=tuple(filter(None, subjects)),
            signal=clause.signal,
            later=self._later(clause),
            scope=self._scope(clause),
            product=self._product,
        )

    def _later(self, clause: SafetyClause) -> str:
        at = bisect_left(self._starts, clause.end)
        return next((s.text[:300] for s in self._sentences[at : at + 1] if s.block.kind not in ("heading", "row")), "")

    def _scope(self, clause: SafetyClause) -> str:
        sentence = self._sentences[max(bisect_right(self._starts, clause.start) - 1, 0)]
        spans = (span for span in (sentence.lead, *sentence.headings[:-3:-1]) if span and span != clause.lead)
        above = (self._manual.text[slice(*span)] for span in spans)
        return next((words[:200] for words in above if _SCOPE.search(words) and not PROHIBITION.match(words)), "")

    def _substance_in(self, title: str) -> str:
        """The liquid that the title ends on. `Water safety` and `Milk guide` are about no product with a label."""
        words, vocabulary = tuple(word for word in _naming_words(title) if word not in _LABEL_WORDS), self._vocabulary
        liquids = set(vocabulary.individuals(TERMS + "Liquid")) - set(vocabulary.individuals(TERMS + "EdibleLiquid"))
        runs = (" ".join(words[start:]) for start in range(len(words)))
        return next((run for run in runs if run != "water" and vocabulary.find(INDIVIDUAL, run, liquids)), "")

    def _device_in(self, title: str) -> str:
        """The device that the title ends on, once the words that any title has are gone."""
        words = _naming_words(title)
        runs = (words[start:] for start in range(len(words)))
        known = (t for run in runs for t in spellings(run) if self._vocabulary.find(CLASS, t, self._devices))
        found = next(known, "")
        return "" if singular(found) in {*glossary.DEVICE_WORDS, "fire", "flame", "cooking appliance"} else found

    def _new_device(self, title: str) -> str:
        """What the title names and the text calls `the ...` more than once."""
        words, text = _naming_words(title), plain(self._manual.text[:200_000])
        runs = [" ".join(words[start:]) for start in range(max(len(words) - 2, 0), len(words))]
        counts = Counter({run: len(re.findall(rf"\b(?:the|this|your) {re.escape(run)}\b", text)) for run in runs})
        generic = len(re.findall(rf"\b(?:the|this) (?:{'|'.join(glossary.DEVICE_WORDS)})\b", text))
        named = bool(runs) and (generic > 1 or ("manual" in title and runs[0].endswith(("er", "or"))))
        run = next((run for run in runs if counts[run] > 1), runs[0] if named else "")
        head = singular(run.rpartition(" ")[2])
        if head.endswith(("ness", "tion", "ing")):
            return ""
        return "" if head in glossary.ABSTRACT | glossary.DEVICE_WORDS or self._vocabulary.find(CLASS, head) else run


def _naming_words(title: str) -> tuple[str, ...]:
    words = [word for word in bare(title) if word.isalpha() or re.fullmatch("[a-z]+-[a-z]+", word)]
    return tuple(word for word in words if singular(word) not in _TITLE_WORDS and word not in FUNCTION_WORDS)


def limited_thing(limit: LimitClause) -> str:
    """What the limit is of. Nothing, if it is the device's own."""
    words = re.findall("[a-z]+", plain(f"{limit.subject} {limit.parameter}"))
    return " ".join(word for word in dict.fromkeys(words) if word not in _OWN_MEASURES)
