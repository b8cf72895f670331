"""Reads a sentence into clauses, with lark's Earley parser and the grammar in english.lark."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, TypeAlias, TypeVar

from ..base import check_deadline
from .clause import Clause
from .clause_builder import ClauseBuilder, Leaf
from .function_words import SaidWord, meaning, plain_text, words_in
from .lexicon import Lexicon, Tagged
from .refusals import Misfit, NotUnderstoodError, WordingError, most_telling
from .rewordings import rewordings
from .surroundings import Use

_Read = TypeVar("_Read")
MAX_WORDS = 80
MAX_CUTS = 6
MAX_DOUBTFUL = 20
"""Of words that may be a noun, a quality or a verb. Parsing takes time by the cube of their number."""
_OPEN_CLASSES = frozenset({"NOUN", "QUALITY", "VERB"})
KEPT = 8
"""So many readings of each part are kept, the likeliest first."""
_SENTENCE_BREAK = re.compile(r"(?<=\S[.!?;])[\"\u201d]?\s+|\s*\n\s*(?=[A-Z*-])")
_REQUEST = re.compile(r"(?i)\b(?:(?:can|could|would|will|do) you|(?:can|could|may) (?:i|we)|mind|please)\b")
_Readings: TypeAlias = list[tuple[int, Any]]


def sentences(text: str) -> list[str]:
    return [plain_text(part) for part in _SENTENCE_BREAK.split(text) if any(map(str.isalnum, part))]


def says_nothing(sentence: str) -> bool:
    """`Done.`, `Thanks!`"""
    words = [word.text for word in words_in(sentence) if word.text not in ".!,"]
    return bool(meaning("END", *words))


def is_chatter(sentence: str) -> bool:
    """`Sure!`, `Tell the user that it is ready.` It must be one clause, with no number."""
    words = [word.text for word in words_in(sentence) if word.text not in ".!"]
    opens = any(meaning("CHATTER", *words[:n]) == "opening" and words[n : n + 1] != ["to"] for n in range(1, 6))
    goes_on = any(w[0].isdigit() or any(meaning(t, w) for t in ("AND", "OR", "COMMA", "THEN", "LINK")) for w in words)
    return meaning("CHATTER", *words) == "whole" or (opens and not goes_on)


class _Terminals(frozenset[str]):
    """As the type of a token, it is each of these to lark."""

    def __eq__(self, other: object) -> bool:
        return other in self if isinstance(other, str) else super().__eq__(other)

    __hash__ = frozenset.__hash__


@cache
def _parser() -> Any:
    import lark  # Plans in planvet's own forms never need it.

    class Ambiguous(lark.Token):
        """Lark keeps one of the alternatives that end in equal tokens, and here each terminal means something else."""

        def __eq__(self, other: object) -> bool:
            return False

        __hash__ = lark.Token.__hash__

    class Cut(lark.lexer.Lexer):
        def __init__(self, _: object) -> None:
            pass

        def lex(self, cut: Sequence[Tagged]) -> Iterator[lark.Token]:  # type: ignore[override]
            for at, tagged in enumerate(cut):
                check_deadline()
                yield Ambiguous(_Terminals(tagged.tags), at)  # type: ignore[call-overload]

    return lark.Lark.open("english.lark", __file__, lexer=Cut, ambiguity="forest", ordered_sets=False)


class _Forest:
    """Works out the likeliest meanings of each node of a parse, from those of its parts."""

    def __init__(self, text: str, words: Sequence[SaidWord], cut: Sequence[Tagged]) -> None:
        self.text, self.words, self.cut = text, words, cut
        self._known: dict[int, _Readings] = {}

    def _written(self, start: int, end: int) -> str:
        return self.text[self.words[self.cut[start].first].start : self.words[self.cut[end - 1].last - 1].end]

    def _leaf(self, terminal: str, at: int) -> Leaf:
        first, last, tags = self.cut[at]
        # One word of an idiom is not written as it is meant.
        words = self.words[first].written if last == first + 1 else self._written(at, at + 1)
        return Leaf(terminal, tags[terminal], words, frozenset(tags))

    def readings(self, node: Any) -> _Readings:
        if not hasattr(node, "children"):
            return [(0, node.token.value)]
        if id(node) not in self._known:
            check_deadline()
            found: _Readings = []
            # The order is fixed, so that readings that are as likely come out the same each time.
            for way in sorted(node.children, key=lambda w: (w.rule.order, -getattr(w.right, "start", 0))):
                lefts = self.readings(way.left) if way.left else [(0, ())]
                for (first, left), (second, right) in product(lefts, self.readings(way.right)):
                    found += self._built(node, way.rule, first + second, (*left, right))
            best: dict[Any, int] = {}
            for cost, value in sorted(found, key=lambda pair: pair[0]):
                best.setdefault(value, cost)
            self._known[id(node)] = [(cost, value) for value, cost in best.items()][:KEPT]
        return self._known[id(node)]

    def _built(self, node: Any, rule: Any, cost: int, parts: tuple[Any, ...]) -> _Readings:
        if node.is_intermediate:
            return [(cost, parts)]
        given = [
            self._leaf(symbol.name, x) if symbol.is_term else x for symbol, x in zip(rule.expansion, parts, strict=True)
        ]
        if not rule.alias:
            return [(cost, given[0] if len(given) == 1 else tuple(given))]
        builder = ClauseBuilder(self._written(node.start, node.end))
        try:
            value = getattr(builder, rule.alias)(*given)
        except Misfit:
            return []
        return [(cost + builder.cost, value)]


def readings(sentence: str, lexicon: Lexicon) -> Iterator[tuple[Clause, ...]]:
    """Each way to read it, the likeliest first. Raises a WordingError if there is none."""
    import lark

    text = plain_text(sentence).strip('"\u201c\u201d\ufeff ')
    words = words_in(re.sub(r"(?<=\w[.!;,])[.!]+$", "", text))
    if words and words[-1].text in (".", "!", ";", ",", *"?" * bool(_REQUEST.search(text))):
        words.pop()
    if len(words) > MAX_WORDS:
        raise WordingError(f"a sentence has more than {MAX_WORDS} words", "Split it into several.")
    words, seen, stuck = lexicon.prepared(words), set[tuple[Clause, ...]](), 0
    for _, whole in zip(range(MAX_CUTS if len(words) < MAX_WORDS / 2 else 2), lexicon.cuts(words), strict=False):
        cut = _with_exceptions(_without_idle_words(whole))
        if sum(len(_OPEN_CLASSES & tagged.tags.keys()) > 1 for tagged in cut) > MAX_DOUBTFUL:
            raise WordingError("a sentence can be read in too many ways", "Split it into several.")
        try:
            root = _parser().parse(cut)
        except lark.UnexpectedInput as error:
            at = getattr(getattr(error, "token", None), "value", "")
            stuck = max(stuck, cut[at].first if isinstance(at, int) else 0)
            continue
        for _, clauses in _Forest(text, words, cut).readings(root):
            if clauses not in seen:
                seen.add(clauses)
                yield clauses
    if not seen:
        raise _unknown_word(sentence, lexicon) or NotUnderstoodError(
            f"{text!r} is not understood" + (f" from {text[words[stuck].start :]!r} on" if stuck else ""),
            "Use the verbs of a plan and the names of the scene, as in: put the mug in the sink.",
        )


def _with_exceptions(cut: Sequence[Tagged]) -> list[Tagged]:
    """In `anything but water`, the `but` joins nothing."""
    found = list(cut)
    for at, (before, own, after) in enumerate(zip(cut, cut[1:], cut[2:], strict=False), 1):
        is_excepted = own.tags.get("PREPOSITION") == "except" and after.tags.keys() & {"DETERMINER", "NOUN"}
        if is_excepted and before.tags.get("PRONOUN") in ("anything", "nothing"):
            found[at] = own._replace(tags={"PREPOSITION": "except"})
    return found


def _without_idle_words(cut: Sequence[Tagged]) -> list[Tagged]:
    """And without the commas that they leave behind."""
    kept: list[Tagged] = []
    for tagged in cut:
        is_spare = "COMMA" in tagged.tags and (not kept or kept[-1].tags.keys() & {"COMMA", "AND", "THEN"})
        is_lead = "THEN" in tagged.tags and "MARK" not in tagged.tags and not kept
        if tagged.tags != {"IDLE": "idle"} and not is_spare and not is_lead:
            kept.append(tagged)
    return kept[:-1] if kept and "COMMA" in kept[-1].tags else kept


def by_first_reading(sentence: str, lexicon: Lexicon, use: Use, take: Callable[[tuple[Clause, ...]], _Read]) -> _Read:
    """By the first reading that `take` does not refuse: of the sentence as it stands, or else put more plainly."""

    def taken(text: str) -> _Read:
        errors: list[WordingError] = []
        for clauses in lexicon.remembered(text, readings):
            check_deadline()
            try:
                return take(clauses)
            except WordingError as error:
                errors.append(error)
        raise _why_unread(errors, text, lexicon)

    sentence = next(iter(rewordings(sentence, use, first=True)), sentence)
    try:
        return taken(sentence)
    except WordingError:
        for text in rewordings(sentence, use):
            with suppress(WordingError):
                return taken(text)
        raise


def _why_unread(errors: Sequence[WordingError], sentence: str, lexicon: Lexicon) -> WordingError:
    """Of the errors of all its readings. A word that is not known is the likelier cause of a vague one."""
    error = most_telling(errors)
    slip = _unknown_word(sentence, lexicon) if isinstance(error, NotUnderstoodError) or error.question else None
    return slip if slip and (slip.question or not error.question) else error


def _unknown_word(sentence: str, lexicon: Lexicon) -> NotUnderstoodError | None:
    """For the first word that is not known, if there is one."""
    words = lexicon.prepared(words_in(sentence))[:MAX_WORDS]
    for word in (words[tagged.first] for tagged in next(lexicon.cuts(words)) if "UNKNOWN" in tagged.tags):
        question = lexicon.guess(word.text)
        fix = f"The nearest words are: {', '.join(question.options)}." if question else "No known word is near it."
        return NotUnderstoodError(f"the word {word.written!r} is not understood", fix, question)
    return None
