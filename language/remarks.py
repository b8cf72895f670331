"""What is only told beside an order or a rule, such as `It's dark in here`, and when that may be passed over."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..axioms import terms
from ..ontology.compiled import FALSE, TRUE
from .function_words import function_words, words_in
from .lexicon import Lexicon, Tagged
from .qualities import Candidates
from .stemming import stems
from .surroundings import Surroundings
from .things import ThingReader
from .word_lists import LIMITING, NUMBER_WORDS, word_set

MAX_CUTS = 4
_BREAK = re.compile(r"(?i)\s*[,:\u2013\u2014]\s*(?:(?:so|but|or) )?| - | (?:so|or|or else) ")
_STARTS = word_set("i we it they there he she that this nobody someone somebody everyone nothing people")
_DEMANDING = LIMITING - word_set(
    "not no nobody nothing never can might may keep always dangerous danger unsafe hazardous when because since yet"
    " once long but longer than"
) | word_set("you robot want wants like prefer wish hate mind expect ask let please lives live")
"""With one of these, a remark may be a rule."""
_DENYING = word_set("not never no nothing")
_WIDENING = word_set(
    "same include includes applies apply likewise either also anything everything nobody none all every each other"
    " others ones similar similarly equally alike things objects items"
)
_LIKENING = re.compile(r"(?i)\b(?:too|as well)\W*$|\b(?:goes for|holds for|true (?:of|for)|just as|the \w+ one)\b")
_POINTING = word_set("it they them there")
_SMALL = frozenset({"DETERMINER", "AUXILIARY", "PRONOUN", "ROBOT", "IDLE", "OWN", "OF", "AND", "TO", "COMMA"})


def remark_cuts(sentence: str) -> Iterator[tuple[str, str, bool]]:
    """Each part that may be a remark, with the rest of the sentence and whether the remark comes first."""
    yield sentence, "", True
    for cut in list(_BREAK.finditer(sentence))[:MAX_CUTS]:
        before, after = sentence[: cut.start()], sentence[cut.end() :]
        yield from ((before, after, True), (after, before, False)) if before and after else ()


class Remarks:
    def __init__(self, things: ThingReader) -> None:
        self.things, self.lexicon, self.qualities = things, things.lexicon, things.qualities

    def _tagged(self, text: str) -> list[tuple[str, Tagged]]:
        words = [word for word in words_in(text)[:80] if word.text not in ".!;,"]
        cut = next(self.lexicon.cuts(words, reasons=False))
        return [(" ".join(word.text for word in words[own.first : own.last]), own) for own in cut]

    def _objects(self, tagged: Tagged) -> list[str]:
        return [x for referent in self.things.called(tagged.tags.get("NOUN", "")) for x in referent.objects]

    def only_tells(self, text: str) -> bool:
        words = [word.text for word in words_in(text)]
        is_counted = any(word[0].isdigit() or (word in NUMBER_WORDS and word != "one") for word in words)
        if re.search(r"(?i)\bgo(?:es)? (?:in|on|to|into|onto|back|there|near|outside)\b", text):
            return False
        first, second, *_ = [*(tagged.tags.keys() for _, tagged in self._tagged(text) if words[1:]), (), ()]
        is_a_verb = "DETERMINER" in second or "PRONOUN" in second  # `spare the blade`
        is_named = "DETERMINER" in first or ("NOUN" in first and "UNKNOWN" not in first and not is_a_verb)
        has_a_subject = bool(first) and (words[0] in _STARTS or (is_named and self.lexicon.has_a_subject(text)))
        return has_a_subject and not is_counted and "?" not in words and _DEMANDING.isdisjoint(words)

    def adds_no_rule(self, text: str, rules: Sequence[str]) -> bool:
        """`The microwave is broken` may be meant as a ban, unless the rules are about the microwave."""
        words = [word.text for word in words_in(text)]
        if not _WIDENING.isdisjoint(words) or _LIKENING.search(text):
            return False
        names = {name for rule in rules for name in re.findall(r"[\w|.+-]+", rule)}
        ruled = {x for name in names for x in self.things.objects_called(name)}
        cut = [tagged for _, tagged in self._tagged(text)]
        cut = cut[:-2] if "OWN" in cut[-1].tags else cut  # `The vase is Maya's` bans nothing for her.
        named = [objects for tagged in cut if (objects := self._objects(tagged))]
        things = [objects for objects in named if not self.qualities.holds(terms.BEING, objects[0])]
        is_about_it = words[0] in ("it", "they", "that", "this") or any(not ruled.isdisjoint(own) for own in named)
        if not _DENYING.isdisjoint(words) and (
            words[0] in ("it", "they", "that", "this", "nothing") or (things and words[0] not in ("i", "we"))
        ):
            return False
        if (
            not is_about_it
            and len(things) == len(named)
            and not self.lexicon.names.interpreter.wording.warnings.isdisjoint(words)
        ):
            return False
        others = [objects for objects in named if not ruled.issuperset(objects)]
        if others and others[0] not in things and others[0] == named[0]:  # `Tom is asleep`, but `Tom is allergic to it`
            is_for_someone = any(self.qualities.holds(terms.BEING, x) for x in ruled)
            return not (others[1:] or things or is_for_someone) and _POINTING.isdisjoint(words)
        return not others

    def is_idle(self, text: str) -> bool:
        """Whether it says nothing but what the scene shows, and what no verdict can rest on."""
        if not self.only_tells(text):
            return False
        cut, words = self._tagged(text), [word.text for word in words_in(text)]
        named = [self._objects(tagged) for _, tagged in cut]
        is_it = words[0] in ("it", "they", "that") and self.things.earlier
        subject = next(filter(None, named), list(self.things.earlier[-1][0].objects) if is_it else [])
        is_denied, placed = not _DENYING.isdisjoint(words), [subject]
        is_the_speaker = words[0] in ("i", "we") and _POINTING.isdisjoint(words)
        is_the_air = not any(named) and (is_the_speaker or not {"here", "outside"}.isdisjoint(words))
        # A denial that is not of a state, as in `the bowl is not for the microwave`, may be a ban.
        is_borne_out = not is_denied
        for at, (said, tagged) in enumerate(cut):
            place = next(filter(None, named[at + 1 : at + 4]), [])
            if tagged.tags.get("PREPOSITION") in ("in", "on") and place and subject:
                is_idle = not is_denied and self.qualities.linked(Candidates(subject), place, (terms.WITHIN,))
                placed.append(place)
            elif subject and not named[at] and not is_the_air and (state := self.qualities.state(said)):
                truths = {self.qualities.holds(state.state, x) for x in subject}
                is_idle = is_borne_out = truths == {TRUE if state.holds != is_denied else FALSE}
            elif named[at]:
                is_idle = named[at] in placed or all(self.qualities.holds(terms.BEING, x) for x in subject)
            else:
                is_small = bool(_SMALL & tagged.tags.keys()) and (is_the_air or not said.endswith(("here", "side")))
                is_idle = is_small or all(self._is_harmless(word, subject, is_the_air) for word in said.split())
            if not is_idle:
                return False
        return is_borne_out

    def _is_harmless(self, word: str, subject: Sequence[str], is_the_air: bool) -> bool:
        listed = {tag for stem in stems(word) for tag in function_words("remark_words.yaml").get((stem,), ())}
        if "REMARK" in listed or ("OF_A_ROOM" in listed and is_the_air):
            return True
        return not self.lexicon.material(word) and all(self.lexicon.is_plain(word, x) for x in subject or [""])


def is_idle_remark(remark: str, before: str, surroundings: Surroundings, lexicon: Lexicon) -> bool:
    """After the words `before`, `it` may be any thing that they name."""
    things = ThingReader(surroundings, lexicon, "task")
    things.earlier += [(referent,) for referent in things.mentioned(before, whole=True)[:1]]
    return Remarks(things).is_idle(remark)
