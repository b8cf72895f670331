"""Holds a model's form to the sense of its sentence: it may neither turn it round, nor supply a state of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...axioms import TERMS
from ...language import stems
from ..clauses.cue_phrases import instructs
from .concepts import Concepts, Quality
from .forms import Ban, Condition, Form, Leaving, State, Together, UnreadError
from .phrases import DETERMINERS, FUNCTION_WORDS, PRONOUNS, plain
from .verbs import Verbs

NARROWS = r"\b(?:unless|except|until|while|when|if|during|without|before|after)\b"
_DENIES = r"\b(?:not|never|no|cannot|avoid|refrain|stop|prevent)\b|n't"
_RESTRICTS = r"\b(?:away|out of|clear of|separate\w*|apart|off|from|only|unless|until)\b"
_ALONE = r"\b(?:unattended|unsupervised|alone|overnight)\b"


def check_sense(form: Form, sentence: str, concepts: Concepts, verbs: Verbs) -> None:
    """`sentence` is without its reasons, whose `to avoid` or `can` forbids nothing."""
    if isinstance(form, Ban | Together) and instructs(sentence) and not re.search(_DENIES, sentence):
        first = sentence.removeprefix("always ").split()[0]
        repeats = isinstance(form, Ban) and first in plain(form.verb).split() and not form.conditions
        if repeats or not re.search(_RESTRICTS, sentence):
            raise UnreadError("it forbids what the sentence asks for")
    reader = _Qualities(concepts, verbs)
    said = list(reader.said(sentence))
    for condition in getattr(form, "conditions", ()):
        if not _is_about_the_things(condition, form) and not re.search(NARROWS, sentence):
            raise UnreadError(f"the sentence sets no condition on '{condition.thing}'")
        for state in map(plain, condition.states):
            if (is_alone := re.search(_ALONE, state)) or (quality := reader.of(state)) is None:
                if is_alone or not _stems(state) <= _stems(sentence, every=True):
                    raise UnreadError(f"'{state}' is no state that the sentence gives")
                continue
            mentions = [(before, other) for before, other in said if other.name == quality.name]
            if not mentions:
                raise UnreadError(f"the sentence does not say '{state}'")
            if isinstance(form, State | Leaving) and all(_asks_for(quality, *mention) for mention in mentions):
                raise UnreadError(f"it forbids '{state}', which the sentence asks for")


def _asks_for(quality: Quality, before: str, mentioned: Quality) -> bool:
    """The main clause demands a state, or denies its opposite."""
    main = before.rpartition(",")[2] if re.match(NARROWS, before) else before
    return not re.search(NARROWS, main) and (mentioned == quality) != bool(re.search(_DENIES, main))


def _is_about_the_things(condition: Condition, form: Form) -> bool:
    named = _stems(" ".join([*getattr(form, "things", ()), *getattr(form, "places", ())]), every=True)
    own = _stems(condition.thing)
    return not own or not own.isdisjoint(named)


def _stems(text: str, every: bool = False) -> set[str]:
    words = set(re.findall("[a-z]+", plain(text))) - DETERMINERS - FUNCTION_WORDS - PRONOUNS - {"not"}
    return {stem for word in words for stem in (stems(word) if every else [min(stems(word), key=len)])}


class _Qualities:
    """Of two opposites, one stands for both, so that `closed` and `not open` are equal."""

    def __init__(self, concepts: Concepts, verbs: Verbs) -> None:
        self._concepts, self._verbs = concepts, verbs
        self._opposites = {max(pair): min(pair) for pair in concepts.names.knowledge.opposites.items()}

    def of(self, words: str) -> Quality | None:
        return self._plain(self._concepts.known_quality(tuple(words.split())))

    def _plain(self, quality: Quality | None) -> Quality | None:
        if quality and quality.name in self._opposites:
            return Quality(self._opposites[quality.name], holds=not quality.holds)
        return quality

    def said(self, sentence: str) -> Iterator[tuple[str, Quality]]:
        """Each state that an adjective or a verb gives, after the words that come before it."""
        words = list(re.finditer("[a-z]+", sentence))
        for at, word in enumerate(words):
            following = [other[0] for other in words[at + 1 : at + 6]]
            phrases = [word[0], *(f"{word[0]} {other}" for other in following)]
            found = [self.of(phrase) for phrase in phrases[:2] if word[0] != "not"]
            found += [self._plain(self._verbs.setting(phrase)) for phrase in phrases]
            found += [self._plain(Quality(TERMS + "On"))] * bool(re.match(_ALONE, word[0]))
            yield from ((sentence[: word.start()], quality) for quality in found if quality)
