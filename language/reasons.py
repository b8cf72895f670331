"""A reason is passed over only if it adds nothing: no object to the order or the ban, and no fact to the scene."""

from __future__ import annotations

from collections.abc import Sequence

from ..axioms import terms
from .function_words import meaning, words_in
from .lexicon import Tagged
from .things import ThingReader

_LEADING = frozenset({"and", "with", "nor", "or"})
_FORBIDDING = frozenset({"forbidden", "prohibited", "banned", "allowed", "permitted", "limits"})
_LASTING = frozenset({"overnight", "night", "day", "days", "hour", "hours", "minutes", "ages", "forever"})
_LASTING |= {"morning", "afternoon", "evening", "week", "weeks", "weekend", "indefinitely"}
ADDING = _LEADING - {"or"} | {"not", "too", "also", "either", "same", "likewise", "includes", "well"}


class Reasons:
    def __init__(self, things: ThingReader, named: Sequence[str]) -> None:
        """`named` are the objects that the rest of the sentence is about."""
        self.things, self.lexicon, self.qualities, self.named = things, things.lexicon, things.qualities, named

    def _tagged(self, text: str) -> list[Tagged]:
        """Without its first word, so that it is not taken for a reason again."""
        return next(self.lexicon.cuts([word for word in words_in(text) if word.text != ","][1:]))

    def _others(self, text: str) -> list[str]:
        """The names of further objects of the scene."""
        words = [word.written for word in words_in(text)]
        nouns = (" ".join(words[at : at + size]) for at in range(1, len(words)) for size in (2, 1))
        found = {noun: self.things.objects_called(noun) for noun in nouns if not meaning("PART", noun.lower())}
        return [noun for noun, objects in found.items() if objects and set(objects).isdisjoint(self.named)]

    def added(self, text: str) -> str:
        """The object in `along with the fork` or `the same goes for the fork`."""
        adding = (w for w in words_in(text) if w.text in ADDING | _FORBIDDING or (w.text == "or" and w.start > 2))
        starts = [word.start * (word.text in _LEADING) for word in adding]
        return next(iter(self._others(text[min(starts) :])), "") if starts else ""

    def news(self, reason: str, is_an_aim: bool) -> str:
        """The word that may say something of the scene. An aim, such as `so that it dries`, only names people."""
        names, words = self.lexicon.names, [word.text for word in words_in(reason) if word.text != ","]
        wording = names.interpreter.wording
        absent = (w for w in words if w in wording.people and not self.things.objects_called(w))
        if found := next((word for word in absent if not meaning("PRONOUN", word)), ""):
            return found
        if found := next((word for word in words if word in _LASTING), ""):
            return found
        if is_an_aim:
            objects = self.things.objects_called(added) if (added := self.added(reason)) else ()
            return added if any(self.qualities.holds(terms.PORTABLE, x) for x in objects) else ""
        is_about_it = not {"it", "they", "which", "where"}.isdisjoint(words[:2]) and any(
            self.qualities.holds(terms.PORTABLE, x) for x in self.named
        )
        for tagged in self._tagged(reason):
            word = tagged.tags.get("QUALITY") or tagged.tags.get("NOUN", "").lower()
            describes = "QUALITY" in tagged.tags or self.lexicon.value(word)
            is_told = describes and not self.lexicon.is_plain(word) and not self._is_so(word)
            if word and (word in wording.warnings or self._is_otherwise(word) or (is_about_it and is_told)):
                return str(word)
        return next(iter(self._others(reason)), "") if is_about_it else ""

    def _is_so(self, word: str) -> bool:
        setting = self.qualities.state(word)
        return bool(setting) and any(
            bool(self.qualities.holds(setting.state, x)) == setting.holds for x in self.named if setting
        )

    def _is_otherwise(self, word: str) -> bool:
        """Whether it gives a state that nothing just named is in."""
        classes = self.lexicon.names.interpreter.classes(word)
        states = [name for name in classes if name in self.lexicon.knowledge.changeable]
        return bool(states) and not any(self.qualities.holds(states[0], x) for x in self.named)
