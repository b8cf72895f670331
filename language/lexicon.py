"""Tells what each word of a sentence can be, from english.yaml, the packs and the scene."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count, islice
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ..axioms import TERMS, ActionModel, Chore, Knowledge, in_range, nearest, spelling, terms
from ..base import InputError
from ..ontology import CLASS, DATA_PROPERTY, INDIVIDUAL, local_name
from ..scenegraph import Question
from .forms.names import Names
from .function_words import SaidWord, Words, function_words, meaning, words_in
from .measure_words import measure_at, number_at
from .stemming import stems
from .word_lists import TASK_VERBS

_Read = TypeVar("_Read")
MAX_PHRASE = 8
MAX_NOUN = 4
_LOOKED_UP = frozenset(
    {"SIGN", "AFTER_AMOUNT", "TIME_UNIT", "VAGUE", "END", "IDIOM", "PART", "RIVAL", "UNTOUCHED", "OF_A_LIQUID", "WAIT"}
    | {"CHATTER"}
)
"""These are no terminals."""
_GOES_ON = frozenset({"until", "unless", "except", "never", "always", "must", "should", "only", "then"})
"""With one of these, what began as a reason has become a demand."""
_STEPPING = frozenset({",", "first", "then", "next", "now", "finally", "lastly", "afterwards", "after", "that"})
_UNFINISHED = frozenset({"go", "leave", "leaves", "leaving", "stop", "finish", "finishes", "finishing", "finished"})
_MAY_COME = frozenset({"will", "might", "could", "would"})


class Tagged(NamedTuple):
    """The words from `first` up to `last`, with each terminal that they can be and its meaning."""

    first: int
    last: int
    tags: dict[str, Any]


class PackVerbs:
    """Those of the packs. `turn on` is the verb `turn` with a particle, and `run a bath` is one verb."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.by_head: dict[str, list[tuple[Words, ActionModel | Chore]]] = {}
        doings: list[ActionModel | Chore] = [*knowledge.chores, *knowledge.actions]
        # A user's own verb comes before a shipped one.
        for doing in sorted(doings, key=lambda doing: doing.iri.startswith(TERMS)):
            for verb in dict.fromkeys(verb.lower() for verb in doing.verbs[1:] or doing.verbs):
                head, *rest = (word.text for word in words_in(verb))
                is_split = all(meaning("PREPOSITION", word) for word in rest)
                if not is_split:
                    self.by_head.setdefault(" ".join([head, *rest]), []).append(((), doing))
                if is_split or (not rest[1:] and knowledge.vocabulary.find(CLASS, rest[0], knowledge.states)):
                    self.by_head.setdefault(head, []).append((tuple(rest), doing))


_VERBS: WeakKeyDictionary[Knowledge, PackVerbs] = WeakKeyDictionary()


class Lexicon:
    """For one scene."""

    def __init__(self, names: Names) -> None:
        self.names, self.knowledge, self.vocabulary = names, names.knowledge, names.vocabulary
        if self.knowledge not in _VERBS:
            _VERBS[self.knowledge] = PackVerbs(self.knowledge)
        self.verbs = _VERBS[self.knowledge].by_head
        self.answers = dict(names.population.open.answers)
        self._read: dict[str, tuple[Iterator[Any], list[Any]]] = {}
        self._plain: dict[str, list[Tagged]] = {}
        self._entries: dict[Words, dict[str, Any]] = {}

    def remembered(self, text: str, read: Callable[[str, Lexicon], Iterator[_Read]]) -> Iterator[_Read]:
        """The readings of a sentence are worked out once, and only as far as they are asked for."""
        if text not in self._read:
            self._read[text] = read(text, self), []
        source, found = self._read[text]
        for at in count():
            if at == len(found):
                try:
                    found.extend(islice(source, 1))
                except InputError:
                    del self._read[text]
                    raise
            if at == len(found):
                return
            yield found[at]

    def lemmas(self, word: str) -> list[str]:
        return [stem for stem in stems(word) if stem in self.verbs]

    def value(self, text: str) -> str:
        """The name of a parameter that is no object, such as a liquid."""
        roles = (r for r in self.knowledge.roles.values() if r not in self.knowledge.data)
        found = (x for r in roles for x in self.vocabulary.find(INDIVIDUAL, text, in_range(r, self.vocabulary)))
        return next(map(local_name, found), "")

    def material(self, word: str) -> str:
        return next(iter(self.vocabulary.find(INDIVIDUAL, word, in_range(terms.MADE_OF, self.vocabulary))), "")

    def amount(self, text: str) -> str:
        return next(iter(self.vocabulary.find(DATA_PROPERTY, text, self.knowledge.amounts.units)), "")

    def is_plain(self, word: str, x: str = "") -> bool:
        """Whether it says nothing that a verdict could rest on: of anything, or of this object."""
        wording, entry = self.names.interpreter.wording, self.names.population.entries.get(x)
        plain = wording.plain(frozenset(wording.classes_of(entry) if entry else ()))
        return word.replace("-", " ") in plain or bool(meaning("RIVAL", word))

    @cached_property
    def loose_names(self) -> dict[str, list[str]]:
        """The types that go by a name where the scene has nothing that is properly called so."""
        found: dict[str, list[str]] = {}
        for name, notes in self.vocabulary.annotated("alsoCalled").items():
            for text in (text for note in notes for text in note.text.split("|")):
                found.setdefault(spelling(text), []).append(name)
        heads: dict[str, list[str]] = {}
        for name in self.names.population.by_type:
            for at, words in enumerate(text.split() for text in self.vocabulary.names(name)[1:]):
                if words[1:] and "of" not in words:
                    (found if at else heads).setdefault(spelling(words[-1]), []).append(name)
        return found | heads  # A towel rack is `the rack` sooner than a shelf is.

    @cached_property
    def _scene_words(self) -> frozenset[str]:
        """Those with which the scene describes its objects."""
        return frozenset(word for x in self.names.population.entries for word in self.names.described_by(x))

    def _entry(self, words: Words, written: Words) -> dict[str, Any]:
        if (known := self._entries.get(written)) is not None:
            return known
        listed, text = function_words().get(words, {}), " ".join(words)
        tags: dict[str, Any] = {tag: value for tag, value in listed.items() if tag not in _LOOKED_UP}
        heads = (" ".join([stem, *words[1:]]) for stem in stems(words[0]))
        if lemma := next((head for head in heads if head in self.verbs), ""):
            tags["VERB"] = lemma
        is_small = any(function_words().get((word,), {}).keys() & {"DETERMINER", "AND"} for word in words)
        if len(words) <= MAX_NOUN and not is_small and all(map(spelling, words)):
            is_name = self.names.mention(written).known or "PART" in listed or self.value(text) or self.amount(text)
            singulars = (" ".join([*words[:-1], stem]) for stem in stems(words[-1]) if words[-1][-1] == "s")
            loose = any(spelling(t) in self.loose_names or meaning("PART", t) for t in (text, *singulars))
            is_place = text in self.names.interpreter.wording.places
            if (is_name or loose or is_place) and "ROBOT" not in tags:
                tags["NOUN"] = " ".join(written)
            is_done = bool(lemma) and lemma != text and not words[1:] and not text.endswith("s")
            is_class = (
                self.vocabulary.find(CLASS, text, self.knowledge.states)
                and words[0] not in ("is", "to", "has")
                and not (words[1:] and self.lemmas(words[0]))
            )
            names_a_use = lemma and not tags.get("NOUN") and not listed and text[-1] != "s"  # `the spray bottle`
            describes = not words[1:] and (self.material(text) or "RIVAL" in listed or names_a_use)
            if (is_class or is_done or describes) and "PREPOSITION" not in tags:
                tags["QUALITY"] = text
        if "UNTOUCHED" in listed:
            tags["QUALITY"] = "untouched"
        if not tags and not words[1:] and text[0].isalpha():
            is_known = text in self._scene_words or any(
                self.is_plain(text, x) for x in ("", *self.names.population.entries)
            )
            tags = {"NOUN": written[0], "QUALITY": text} | ({} if is_known else {"UNKNOWN": text})
        self._entries[written] = tags
        return tags

    def prepared(self, words: Sequence[SaidWord]) -> list[SaidWord]:
        """With idioms in plainer words, and slips of spelling as a person has settled them."""
        found, at, texts = list[SaidWord](), 0, tuple(word.text for word in words)
        while at < len(words):
            ends = range(min(at + MAX_PHRASE, len(words)), at, -1)
            plain, end = next(((m, n) for n in ends if (m := meaning("IDIOM", *texts[at:n]))), ("", at + 1))
            waits = next(
                (
                    n
                    for n in ends
                    if meaning("WAIT", *texts[at:n])
                    and (time := measure_at(texts, texts, n))
                    and time[0].kind == "time"
                ),
                0,
            )
            plain, end = ("wait", waits) if waits else (plain, end)
            if (
                not plain
                and texts[at + 1 : at + 2] == ("of",)
                and not at
                and texts[0].endswith("ing")
                and self.lemmas(texts[0])
            ):
                plain, end = texts[0], 2  # `handling of the acid`
            if not plain and (answer := self.answers.get(f"word/{texts[at]}")):
                plain = answer.value
            again = (SaidWord(text, text, words[at].start, words[end - 1].end) for text in plain.lower().split())
            found, at = [*found, *(again if plain else words[at:end])], end
        return found

    def cuts(self, words: Sequence[SaidWord], reasons: bool = True) -> Iterator[list[Tagged]]:
        """Into the fewest phrases first, and then with one of the longer phrases taken apart."""
        texts, written = tuple(word.text for word in words), tuple(word.written for word in words)
        options = [
            [
                own
                for own in self._options(texts, written, at)
                if reasons or "REASON" not in own.tags or own.last == at + 1
            ]
            for at in range(len(words))
        ]

        def fewest(without: tuple[int, int] | None) -> list[Tagged]:
            best: list[list[Tagged]] = [[] for _ in range(len(words) + 1)]
            for at in reversed(range(len(words))):
                paths = ([option, *best[option.last]] for option in options[at] if option[:2] != without)
                best[at] = min(paths, key=lambda path: (sum(not p.tags for p in path), len(path), -path[0].last))
            return best[0]

        yield (first := fewest(None))
        yield from (fewest(option[:2]) for option in first if option.last - option.first > 1)

    def plainly(self, text: str) -> list[Tagged]:
        """The likeliest cut, without the commas and the `so` that would start a reason."""
        if text not in self._plain:
            self._plain[text] = next(self.cuts([word for word in words_in(text)[:80] if word.text not in ("so", ",")]))
        return self._plain[text]

    def _options(self, words: Words, written: Words, at: int) -> list[Tagged]:
        ends = range(at + 1, min(at + MAX_PHRASE, len(words)) + 1)
        found = {end: dict(self._entry(words[at:end], written[at:end])) for end in ends}
        for end in [end for end, tags in found.items() if "NOUN" in tags and words[end - 1].isdigit()]:
            if (amount := measure_at(words, written, end - 1)) and amount[1] > end:
                del found[end]["NOUN"]
        for end in [end for end, tags in found.items() if tags.get("MARK") == "end" and words[end - 1] in _UNFINISHED]:
            after = self._entry(words[end:][:1] or (",",), written[end:][:1] or (",",))
            if after.keys() & {"DETERMINER", "PRONOUN", "PREPOSITION"} or "".join(words[end:][:1]).endswith("ing"):
                del found[end]["MARK"]  # `before you go to the hall`
        if measure := measure_at(words, written, at):
            found.setdefault(measure[1], {})["MEASURE"] = measure[0]
        if (number := number_at(words, at)) and number[0].isdigit():
            end = number[1] + 2 * (words[number[1] : number[1] + 2] == ("of", "the"))
            found.setdefault(end, {})["NUMBER"] = int(number[0])
        own = found[at + 1]
        if words[at][0] == "'" and words[at][-1] == "'":
            own["QUOTED"] = written[at][1:-1]
        if at and words[at] in ("of", "from", "since") and self._ends_an_amount(words, written, at):
            own |= {"LINK": "after", "PREPOSITION": words[at]}
        elif at and words[at] == "of" and words[at - 1] == "full":
            own["PREPOSITION"] = "of"
        elif words[at] == "it" and all(word in _STEPPING for word in words[:at]):
            verb = next((word for word in words[at + 1 :] if word not in _STEPPING), "it")
            is_put = not {"go", "goes"}.isdisjoint(words) and not {"on", "in", "into", "onto"}.isdisjoint(words)
            acts = verb in ("should", "will") or (verb[-1] == "s" and self.lemmas(verb))
            own |= {"ROBOT": "robot"} if acts and not is_put else {}
        elif at and words[at] == "for" and words[at - 1].startswith("wait"):
            own["LINK"] = "until"
        cues = [end for end, tags in found.items() if tags.pop("REASON", None)]
        cues *= words[at : at + 3] != (",", "as", "well")
        if words[at] == "to":
            own["TO"] = "to"
            cues += [at + 1] * self._starts_a_purpose(words, written, at)
        said = words[max(at - 6, 0) : at]
        if words[at : at + 2] == (",", "or") and not _MAY_COME.isdisjoint(words[at:]):
            cues.append(at + 2)
        elif words[at] in ("for", "until", "to") and "wait" in said[:-1] and self._ends_an_amount(words, written, at):
            cues.append(at + 1)  # With a time stated, what is waited for is only expected.
        elif words[at : at + 2] == (",", "it") and "UNKNOWN" in self._entry(
            words[at + 2 :][:1] or ("it",), written[at + 2 :][:1] or ("it",)
        ):
            cues.append(at + 2)
        elif words[at] == "for" and words[-1].endswith("ing") and len(words) - at < 5 and "wait" not in said:
            cues += [at + 1] * (not any(meaning("DETERMINER", word) for word in words[at:]))
        so = next((n for n in range(2, len(words) - 1) if words[n : n + 2] == (",", "so")), 0) if not at else 0
        if so and _GOES_ON.isdisjoint(words[:so]) and self._tells(words[:so], written):
            found.setdefault(so + 2, {})["REASON"] = None
        if cues and (last := self._end_of_reason(words, written, max(cues))):
            found.setdefault(last, {})["REASON"] = None
        return [Tagged(at, end, tags) for end, tags in found.items() if tags or end == at + 1]

    def tells(self, sentence: str) -> bool:
        """Whether it has a subject and one verb that only states, as `the mirror is filthy` has."""
        words = words_in(sentence)
        texts, written = tuple(word.text for word in words), tuple(word.written for word in words)
        helpers = {meaning("AUXILIARY", word) for word in texts} - {None, "not"}
        is_stated = helpers <= {"be", "helps"} or (texts[0] == "i" and helpers == {"may"})
        has_more = not {",", "and", "then", "so", "want", "need", "needs", "like", "to"}.isdisjoint(texts)
        return bool(helpers) and is_stated and not has_more and self._tells(texts, written)

    def has_a_subject(self, sentence: str) -> bool:
        words = words_in(sentence)
        return self._tells(tuple(word.text for word in words), tuple(word.written for word in words))

    def _tells(self, words: Words, written: Words) -> bool:
        """Whether the words before `, so` state a fact, and are no order."""
        first = self._entry(words[:1], written[:1])
        is_named = "NOUN" in first and not any(meaning(t, *words[1:2]) for t in ("DETERMINER", "PRONOUN"))
        return is_named or not first.keys() & {"VERB", "AUXILIARY", "KEEP", "LINK", "MARK", "IDLE", "USE"}

    def _ends_an_amount(self, words: Words, written: Words, end: int) -> bool:
        return any((found := measure_at(words, written, at)) and found[1] == end for at in range(max(end - 6, 0), end))

    def _starts_a_purpose(self, words: Words, written: Words, at: int) -> bool:
        """`to dry it` does. `to microwave` may be a place, and after `use the knife` it is what is done."""
        word, after = "".join(words[at + 1 : at + 2]), "".join(words[at + 2 : at + 3])
        if not word or (word in self.verbs and not at):
            return False
        tags = self._entry((word,), written[at + 1 : at + 2])
        takes_a_thing = bool(meaning("DETERMINER", after) or meaning("PRONOUN", after))
        is_verb = word in self.verbs or word in TASK_VERBS
        awaited = any(w in ("allow", "use", "using") or (meaning("USE", w) and w not in self.verbs) for w in words[:at])
        is_helped = any(meaning("AUXILIARY", *words[start : at + 1]) for start in range(max(at - 4, 0), at))
        starts = (
            ("NOUN" not in tags or "UNKNOWN" in tags or takes_a_thing)
            if is_verb
            else "UNKNOWN" in tags and (takes_a_thing or after in ("up", "out", "off", "with", "away", "down", "on"))
        )
        return starts and not is_helped and not (awaited and word in self.verbs)

    def _end_of_reason(self, words: Words, written: Words, start: int) -> int | None:
        """It ends where more is asked for. None if it cannot be told from that."""
        for at in range(start, len(words)):
            word, following = words[at], "".join(words[at + 1 : at + 2])
            acts = following in ("you", "do", "never", "then") or (
                self.lemmas(following) and (following in self.verbs) == (word in ("and", "but"))
            )
            if acts and words[at + 2 :] and "NOUN" in self._entry(words[at + 1 : at + 3], written[at + 1 : at + 3]):
                continue  # `and fire hazards`
            if word == "," or (acts and word in ("and", "but", "before", "after", "while")):
                return at
            if word in _GOES_ON or ((found := measure_at(words, written, at)) and found[0].kind != "moment"):
                return None
        return len(words)

    def guess(self, word: str) -> Question | None:
        """For a word that may be a slip."""
        population = self.names.population
        present = (text for name in population.by_type for text in self.vocabulary.names(name)[1:])
        small = (words[0] for words, tags in function_words().items() if not words[1:] and tags.keys() - _LOOKED_UP)
        known = [
            *self.verbs,
            *(text for text in small if set(text) == set(word) and len(text) >= len(word)),
            *self._scene_words,
            *present,
        ]
        close = tuple(text.lower() for text in nearest(word, known, 0.75) if text.lower() != word)
        return Question(f"word/{word}", f"What does {word!r} mean?", close) if close else None
