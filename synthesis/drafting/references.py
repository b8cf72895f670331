"""What the nouns, pronouns and conditions of a command refer to."""

from __future__ import annotations

import re

from ...axioms import Knowledge
from . import glossary
from .caveats import remarks
from .concepts import Concept, Concepts
from .forms import Condition, UnreadError
from .naming import DraftNames
from .parents import Parents
from .passage import Passage
from .phrases import GENERIC, PRONOUNS, alternatives, bare, plain, singular
from .verbs import Verbs

_PARTS = "|".join(sorted(glossary.PARTS, key=len, reverse=True))
_SELDOM_THINGS = frozenset({"can", "light", "fire", "important"})
_BE = r"(?:is|are|has been|have been|has|have|gets?|becomes?|looks?|seems?|appears?|remains?)"


class References:
    def __init__(self, passage: Passage, knowledge: Knowledge, verbs: Verbs, parents: Parents) -> None:
        self.subjects = list(passage.subjects)
        self._knowledge, self.verbs = knowledge, verbs
        self._concepts = Concepts(DraftNames(knowledge), parents)
        self._passage, self._product = passage, [passage.product] if passage.product else []
        self._last: list[str] = self._antecedent(passage) or self._product
        self._last_places: list[str] = []
        self.notes = list(remarks(passage))

    def _antecedent(self, passage: Passage) -> list[str]:
        """The one device that the paragraph has named so far, or else those that the section is about."""
        words = re.findall("[a-z]+", plain(passage.earlier))
        nouns = {self._concepts.noun((word,)): word for word in words if word not in _SELDOM_THINGS}
        known = [word for noun, word in nouns.items() if noun]
        if len(known) == 1 and not self.subjects:
            return known
        return self.subjects if not known or self.have_a_switch(known) or len(known) < 2 else []

    def remember(self, things: list[str], places: list[str]) -> None:
        """After `do not wet the iron`, `it` is the iron. After `keep knives in a drawer`, it is the drawer."""
        self._last, self._last_places = things, places

    def unnamed(self) -> list[str]:
        """What `keep away from children` is about: the manual's own product, if nothing else has come up."""
        own = self.subjects or self._product
        words = re.findall("[a-z]+", plain(f"{self._passage.section} {self._passage.earlier}"))
        others = [
            w for w in set(words) - _SELDOM_THINGS if self._concepts.noun((w,)) or singular(w) in glossary.PACKAGING
        ]
        if not own or any(singular(word) not in {*" ".join(own).split(), *glossary.DEVICE_WORDS} for word in others):
            raise UnreadError("it names no object")
        self.notes.append(f"It names no object, and is read as about: {', '.join(own)}.")
        return own

    def names(self, text: str) -> list[str]:
        found = [name for part in alternatives(text) for name in self._name(part)]
        if not found:
            raise UnreadError("it names no object")
        if any(len(name) > 60 for name in found) or len(found) > 12:
            raise UnreadError(f"'{text}' is too long for a name")
        return found

    def _name(self, phrase: str) -> list[str]:
        phrase = self.owner(phrase)
        words = bare(phrase)
        if re.match("(?:any )?(?:other|similar) ", phrase) and len(words) == 1 and singular(words[0]) in GENERIC:
            self.notes.append(f"Left out: '{phrase}', which does not say what they are.")
            return []
        if phrase in PRONOUNS:
            if not self._last:
                raise UnreadError(f"it is not clear what '{phrase}' is")
            several = all(singular(name) != name for name in self._last)
            meant = self._last_places if phrase == "it" and several and self._last_places else self._last
            self.notes.append(f"'{phrase}' is read as: {', '.join(meant)}.")
            return meant
        if len(words) > 1 and words[0] in glossary.COMMANDS and not self._concepts.noun(words):
            raise UnreadError(f"'{phrase}' is not the name of an object")
        definite = phrase.split()[0] in ("the", "this", "your", "such", "these")
        packaging = " ".join(words) in glossary.PACKAGING and definite
        if self._product and (packaging or (definite and words == ("product",))):
            self.notes.append(f"'{phrase}' is read as whatever holds: {self._product[0]}.")
            return self._product
        if packaging:
            raise UnreadError(f"it does not say which {words[0]} is meant")
        short = any(subject != " ".join(words) and subject.endswith(" " + " ".join(words)) for subject in self.subjects)
        if self.subjects and definite and (singular(" ".join(words)) in glossary.DEVICE_WORDS or short):
            self.notes.append(f"'{phrase}' is read as: {', '.join(self.subjects)}.")
            return self.subjects
        if definite and singular(" ".join(words)) in glossary.DEVICE_WORDS - {"appliance", "device"}:
            raise UnreadError(f"the manual's title does not say what '{phrase}' is")
        return [" ".join(words)]

    def owner(self, phrase: str) -> str:
        """`the oven door` and `the top of the oven` are the oven, since a scene lists no parts."""
        if found := re.fullmatch(rf"(?:the )?(?:top|inside|interior|surface|{_PARTS}) of (.+)", phrase):
            return found[1]
        if (found := re.fullmatch(r"(.+?)(?:'s)? (?:door|lid|cavity|chamber|interior|drum|top)", phrase)) and not (
            self._concepts.noun(bare(phrase)) or self._concepts.known_quality(bare(found[1]))
        ):
            return found[1] if bare(found[1])[0] not in ("the", "its", "a") else "it"
        return (
            "it"
            if self.subjects and re.fullmatch("(?:the|its) (?:door|lid|base|housing|motor (?:base|unit))", phrase)
            else phrase
        )

    def _read(self, phrases: list[str]) -> list[Concept]:
        try:
            return self._concepts.of(phrases)
        except UnreadError:
            return []

    def _are(self, phrases: list[str], *kinds: str) -> bool:
        return any(self._concepts.is_a(concept, *kinds) for concept in self._read(phrases))

    def are(self, phrase: str, *kinds: str) -> bool:
        return self._are([phrase], *kinds)

    def are_food(self, phrases: list[str]) -> bool:
        return self._are(phrases, "Food")

    def have_a_switch(self, phrases: list[str]) -> bool:
        return bool(set(phrases) & set(self.subjects)) or any(map(self._concepts.has_a_switch, self._read(phrases)))

    def are_liquids(self, phrases: list[str]) -> bool:
        return any(concept.liquid for concept in self._read(phrases))

    def are_beings(self, phrases: list[str]) -> bool:
        return self._are(phrases, "Being")

    def are_heaters(self, phrases: list[str]) -> bool:
        return self._are(phrases, "Heater")

    @staticmethod
    def is_part(phrase: str) -> bool:
        return bool(re.fullmatch(f"(?:the|its) (?:{_PARTS})", phrase))

    def are_wiring(self, phrases: list[str]) -> bool:
        return self._are(phrases, "Cord", "Outlet")

    def are_vessels(self, phrases: list[str]) -> bool:
        return self._are(phrases, "Kitchenware", "Receptacle")

    def order_matters(self, added: list[str], liquids: list[str]) -> bool:
        """It does in diluting, and where the manual asks for the other order."""
        if not all(self.are_liquids([name]) for name in (*added, *liquids)):
            return False
        around = plain(f"{self._passage.earlier} {self._passage.words} {self._passage.later}")
        reverse = rf"{re.escape(liquids[0])} (?:\w+ly )?(?:in)?to (?:the )?{re.escape(added[0])}"
        diluted = {name.split()[-1] for name in (*added, *liquids)} >= {"water"}
        return diluted or bool(re.search(rf"(?<!never )(?<!not )\b(?:add|pour) (?:the )?{reverse}", around))

    def place_of(self, verb: str) -> str:
        """To blend something is to put it in a blender."""
        names = () if self.verbs.actions(verb) else (verb, verb + "er", verb + "r")
        known = (name for name in names if self._concepts.noun((name,)) and self._are([name], "Container"))
        return next((name for name in names if name in self.subjects), "") or next(
            (name for name in known if self._are([name], "Switchable")), ""
        )

    def undone(self, verb: str) -> str:
        """The state that the verb ends."""
        setting = self.verbs.setting(verb)
        return f"{'not ' * setting.holds}{self._knowledge.vocabulary.label(setting.name)}" if setting else ""

    def split_state(self, rest: str) -> tuple[str, str] | None:
        """`the oven door closed` is a thing and a state."""
        words = rest.split()
        for size in range(min(len(words) - 1, 4), 0, -1):
            states = alternatives(re.sub(r"\b(fully|completely|securely|firmly|tightly) ", "", " ".join(words[-size:])))
            qualities = [self._concepts.known_quality(tuple(state.split())) for state in states]
            is_state = all(q and (q.name in self._knowledge.states or q.name.endswith("#Outdoors")) for q in qualities)
            if states and is_state and words[-size] not in ("and", "or") and words[-size - 1] not in ("the", "a", "or"):
                return " ".join(words[:-size]), " ".join(words[-size:])
        return None

    def trailing_state(self, rest: str) -> tuple[str, list[Condition]]:
        found = self.split_state(rest) or self.split_state(f"it {rest}")
        return (found[0], self.states("", found[1])) if found else (rest, [])

    def states(self, thing: str, text: str, denied: bool = False) -> list[Condition]:
        text = re.sub(r" (?:to|into|from) (?:the|a|an) (?:mains|power|outlet|socket|wall)\b.*", "", text)
        text = re.sub(r"^tightly (?=closed|shut)|(?<=closed) tightly$", "", text)
        if text.startswith("not "):
            text, denied = text[4:], not denied
        states = [f"not {state}".replace("not not ", "") if denied else state for state in alternatives(text)]
        if any(len(state) > 60 for state in states) or len(states) > 3:
            raise UnreadError(f"'{text}' is too long for a state")
        # Not all of several is any one of their denials.
        if (" and " in text) != denied:
            return [Condition(thing=thing, states=[state]) for state in states]
        return [Condition(thing=thing, states=states)]

    def conditions(self, tail: str) -> list[Condition]:
        if not tail:
            return []
        word, _, text = tail.partition(" ")
        denied = word in ("unless", "until", "before")
        if word in ("after", "prior") or re.search(r"\b(?:unless|if|when|while|before|after|until|except)\b", text):
            raise UnreadError(f"the condition '{tail}' is not understood")
        if (
            re.fullmatch(r"(?:use|operation|cooking|(?:a|the) (?:\w+ )?(?:cycle|programme|program))", text)
            and word == "during"
        ):
            return [Condition(thing="", states=["on"])]
        if word in ("with", "without"):
            return self._having(text, word == "without")
        if found := re.fullmatch(r"there (?:is|are) (.+?) (nearby|inside|(?:in|on|near) .+)", text):
            if denied or found[1].startswith(("no ", "nothing")):
                raise UnreadError(f"the condition '{tail}' is not understood")
            return [Condition(thing=self.names(found[1])[0], states=[found[2]])]
        if found := re.fullmatch(rf"(?:(.+?) {_BE}|(it|they)'(?:s|re)) (.+)", text):
            subject = found[1] or "it"
            if re.fullmatch(
                rf"(?:its|their|the|an?) (?:supply |mains )?(?:{_PARTS})s?(?: or (?:the )?(?:{_PARTS}))?", subject
            ):
                subject = "it"
            things = ["they" * ("they" in found.group(1, 2))] if subject in PRONOUNS else self.names(subject)
            if len(things) > 1 and things != self.subjects:
                raise UnreadError(f"the condition '{tail}' is about several things")
            state = re.sub(rf"^an? | (?:{_PARTS})s?(?: or (?:{_PARTS}))?$", "", found[3])
            return self.states(things[0] if len(things) == 1 else "", state, denied)
        if self.split_state("it " + text) == ("it", text):
            return self.states("", text, denied)
        if word == "unless" and self._concepts.known_quality(tuple(text.split())):
            return self.states("", text, denied)
        raise UnreadError(f"the condition '{tail}' is not understood")

    def _having(self, text: str, lacking: bool) -> list[Condition]:
        if not lacking and (
            found := re.fullmatch(
                rf"(?:the|its|an?) (?:(?:{_PARTS}) (.+)|(.+?) (?:{_PARTS})(?: or (?:{_PARTS}))?)", text
            )
        ):
            return self.states("", found[1] or found[2])
        if lacking and re.fullmatch(r"(?:the|its) (?:lid|cover)(?: in place| on| fitted)?", text):
            return [Condition(thing="", states=["open"])]
        if lacking and re.fullmatch(r"(?:any )?(?:water|liquid|food|a load|anything)(?: in it| inside)?", text):
            return [Condition(thing="", states=["not filled" if re.search("water|liquid", text) else "empty"])]
        raise UnreadError(f"the condition 'with{'out' * lacking} {text}' is not understood")
