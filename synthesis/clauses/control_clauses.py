"""Finds the buttons, knobs and switches that a manual names, with their other names and their places."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..documents.manual import Manual
from . import cue_phrases as w
from .kinds import ControlClause
from .sentences import ManualSentence

_KIND = w.any_of("button knob switch dial lever key pad valve slider selector pedal trigger thermostat indicator gauge")
_FILLER = w.any_of(
    """the a an this that these each any its your their every no one another same and or to of on in at with for by from
    is are be as if when then not do never always press push turn hold use using touch tap rotate release flip pull
    slide move close check you it will can must should may before after until also called labell?ed marked"""
)
_NAME = rf"(?:(?!{_FILLER}\s)[\w/+&-]{{1,24}}\s){{0,2}}(?!{_FILLER}\s)[\w/+&-]{{1,24}}"
_QUOTE = r"[\x22\x27\u201c\u201d\u2018\u2019]?"
_MENTION = re.compile(
    rf"(?:(?:^|\b(?:the|an?|press|push|turn|touch)\s){_QUOTE}(?P<name>{_NAME}|on){_QUOTE}\s"
    rf"(?P<kind>{_KIND})\b(?!\s(?:off|the)\b)"
    rf"|\b(?P<sort>{_KIND})\s(?:marked|labell?ed)\s{_QUOTE}"
    r"(?P<mark>(?-i:[A-Z0-9][\w/+-]*(?:\s[A-Z][\w/+-]*){0,2}))"
    rf"|\b(?:press|push|touch|tap)(?: and hold)?\s{_QUOTE}(?!{_FILLER}\s)"
    r"(?P<cap>(?-i:[A-Z][\w/+-]+(?:\s[A-Z][\w/+-]+){0,2})))",
    re.I,
)
_ALIAS = w.pattern(
    rf"^\W{{0,3}}(?:(?:which )?is )?(?:also )?(?:known as|called|labell?ed|marked)\s(?:as )?(?:the )?"
    rf"{_QUOTE}(?P<said>{_NAME})|^\s\((?:or )?{_QUOTE}(?P<aside>(?!see|fig|page|item){_NAME}){_QUOTE}\)"
)
_PLACE = w.pattern(
    r"\b(?P<relation>(?:left|right) of|above|below|under(?:neath)?|beneath|beside|next to|behind|between|inside|"
    r"(?:on|at|in)(?= the (?:\w+[ -])?"
    r"(?:front|back|rear|top|bottom|side|panel|base|handle|lid|door|cent(?:er|re)|(?:left|right)(?! of))\b))\sthe "
    r"(?P<what>[\w/+-]+(?:\s(?!(?:and|to|is|for|when|until|on|at|in|below|above|next|then|\w+s\s(?:the|a))\b)"
    r"[\w/+-]+){0,5})"
)
_COLUMN = w.pattern(rf"^(?:controls?|{_KIND}s?)\b")
_SAME = {"under": "below", "underneath": "below", "beneath": "below", "beside": "next to", "at": "on", "in": "on"}


@dataclass
class _Mentions:
    name: str
    kind: str
    start: int
    end: int
    described: bool = False
    aliases: list[str] = field(default_factory=list)
    layout: list[tuple[str, str]] = field(default_factory=list)


def controls(manual: Manual, sentences: Sequence[ManualSentence]) -> Iterator[ControlClause]:
    """One for each name. Its span is the first sentence that describes it, or else the first that names it."""
    known: dict[str, _Mentions] = {}
    for sentence in sentences:
        for name, kind, span, after in _mentions(manual, sentence):
            control = known.setdefault(name.casefold(), _Mentions(name, kind, *span))
            aliases = []
            if alias := _ALIAS.match(after):
                aliases.append(re.sub(rf"\s{_KIND}\b.*", "", alias["said"] or alias["aside"], flags=re.I))
            places = [(m["relation"].lower(), m["what"]) for m in _PLACE.finditer(after)]
            if not control.described and (aliases or places or not w.instructs(sentence.text)):
                control.start, control.end, control.described = *span, True
            control.aliases += aliases + (name.split("/") if "/" in name else [])
            control.layout += [(_SAME.get(relation, relation), what) for relation, what in places]
            for other in aliases:
                known.setdefault(other.casefold(), control)
    for key, found in known.items():
        if key == found.name.casefold():
            names = tuple(dict.fromkeys(alias for alias in found.aliases if len(alias) > 1))
            yield ControlClause(
                found.start, found.end, found.name, found.kind, names, tuple(dict.fromkeys(found.layout))
            )


def _mentions(manual: Manual, sentence: ManualSentence) -> Iterator[tuple[str, str, tuple[int, int], str]]:
    """Each control's name, kind and span, and the words that follow it."""
    row, header, text = sentence.block, sentence.header, sentence.text
    if header and header is not row:
        for above, cell in zip(header.cells, row.cells, strict=False):
            if cell[0] == sentence.start and len(text) < 40 and (column := _COLUMN.match(manual.text[slice(*above)])):
                name = text.partition(" (")[0]
                own = re.search(rf"\s({_KIND})$", name, re.I)
                kind = own[1] if own else column[0].removesuffix("s")
                after = manual.text[sentence.start + len(name) : row.end]
                yield name[: own.start()] if own else name, kind.lower(), (row.start, row.end), after
                return
    matches = list(_MENTION.finditer(text))
    subjects = [match for match in matches if not _is_landmark(text, match)]
    for match in matches:
        renames = re.search(r"\b(?:called|known as)\s$", text[: match.start()])
        if renames or (match["cap"] and text.isupper()):
            continue
        end = next((other.start() for other in subjects if other.start() > match.start()), len(text))
        name, kind = match["name"] or match["mark"] or match["cap"], match["kind"] or match["sort"] or "button"
        if not name.isdigit():
            yield name, kind.lower(), (sentence.start, sentence.end), text[match.end() : end] * (match in subjects)


def _is_landmark(text: str, match: re.Match[str]) -> bool:
    """Whether the control is named only to place another, or as another's second name."""
    return bool(
        re.search(r"\b(?:of|above|below|under|beneath|beside|next to|behind|called|as)\s$", text[: match.start()])
    )
