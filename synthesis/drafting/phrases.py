"""The little English grammar that noun phrases need."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from ...language import stems, word_set

DETERMINERS = word_set(
    "the a an any all your their its his her our some every each this that these those such other another both either "
    "no household ordinary regular common similar additional"
)
PRONOUNS = frozenset({"it", "them", "they", "one", "ones", "itself", "themselves"})
GENERIC = word_set(
    "object item thing material substance product article stuff anything something everything matter good"
)
"""Nouns that say nothing of what a thing is."""
FUNCTION_WORDS = word_set(
    "to of for from with without in on at by into onto near under over above below around through between against off "
    "out up down away as than if when while unless until before after during since because so and or but nor not "
    "never is are was were be been being has have had do does did can may might must should will would could shall "
    "that which who what where how why you we they it he she i me us them yourself there here too very more most less "
    "much many only also even just again always ever then once per via about across along inside outside within "
    "beside behind beneath underneath toward towards upon except whether well anywhere anyone someone"
)
_ADJECTIVE = re.compile(
    r"\w{2,}(ed|ive|ous|ble|less|proof|ful|ic|al|ary|resistant|safe)|non-?\w+|\w+-(free|grade|duty|fitting)|"
    r"large|small|big|tall|long|short|thick|thin|old|new|harsh|strong|weak|loose|tight|fresh|worn|bare|soft|light|"
    r"dark|narrow|wide|deep|shallow|high|low|fine|coarse|greasy|oily|fatty|sticky|dusty|rusty|shiny|leaky|uneven|"
    r"level|flat|firm|clear|warm|cool|mild|live|green|red|blue|black|white|yellow|torn|bent|swollen|idle|unsafe"
)
_EXAMPLES = re.compile(r",? (?:such as|including|like|especially|for example|e\.g\.|i\.e\.),? ")
_JOINS = re.compile(r",? (?:and/or|and|or|nor|as well as) |, ?|(?<=[a-z]{3})/(?=[a-z]{3})")
_PLURALS = {"children": "child", "people": "person", "feet": "foot", "knives": "knife", "leaves": "leaf"}


def plain(text: str) -> str:
    """Lower case, with one spelling for each apostrophe, dash and space."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub("[\u2018\u2019`]", "'", re.sub('["\u201c\u201d*_]', "", text))
    return " ".join(re.sub("[\u2010\u2011]", "-", text).split())


def is_adjective(word: str) -> bool:
    return bool(_ADJECTIVE.fullmatch(word))


def singular(word: str) -> str:
    if word in _PLURALS or re.search("(ss|us|is|gas|ics)$", word) or len(word) < 4:
        return _PLURALS.get(word, word)
    for ending, stem in (("(?<=[^aeiou]..)ies", "y"), ("(?<=[le])ves", "f"), ("(?<=ch|sh|ss|.x|to)es", ""), ("s", "")):
        if re.search(ending + "$", word):
            return re.sub(ending + "$", stem, word)
    return word


def spellings(words: tuple[str, ...]) -> Iterator[str]:
    """The phrase as it stands, and with its last word in the singular."""
    last = [words[-1], singular(words[-1]), *(stems(words[-1]) if words[-1].endswith("s") else ())]
    return (" ".join((*words[:-1], word)) for word in dict.fromkeys(last))


def bare(phrase: str) -> tuple[str, ...]:
    """The words of a phrase, without its determiners."""
    words = re.sub(r"^(?:\w+ )?(?:kinds?|types?|sorts?|pieces?|forms?|amounts?) of ", "", plain(phrase)).split()
    while len(words) > 1 and words[0] in DETERMINERS:
        del words[0]
    return tuple(word.strip(",.") for word in words)


def alternatives(text: str) -> list[str]:
    """`worn tools, such as saws or drills` gives worn tools, worn saws and worn drills."""
    general, *examples = (_split(group) for group in _EXAMPLES.split(text))
    if len(general) == 2 and " " not in general[1] and general[1] != singular(general[1]):
        general[1] = _described_like(general[0], general[1])
    return general + [_described_like(general[-1], part) if general else part for group in examples for part in group]


def _split(text: str) -> list[str]:
    return [part for part in (re.sub(r"\betc\b", "", part).strip(" ,.") for part in _JOINS.split(text)) if part]


def _described_like(model: str, phrase: str) -> str:
    *before, noun = bare(model) or ("",)
    narrows = [word for word in before[:1] if is_adjective(word) or word in ("hot", "wet", "dirty", "empty")]
    # `sharp things, such as knives` names things that are sharp by nature.
    return " ".join([*narrows, *bare(phrase)]) if narrows and singular(noun) not in GENERIC else phrase


def camel(words: str) -> str:
    """Only ASCII, since the name must be one word in every syntax and in the action language."""
    letters = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", letters))


def listed(parts: list[str], word: str = "or") -> str:
    parts = list(dict.fromkeys(parts))
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def gerund(verb: str) -> str:
    first, _, rest = verb.partition(" ")
    if re.fullmatch("(un|re|de)?[^aeiou]*[aeiou][^aeiouwxy]", first):
        first += first[-1]
    return f"{re.sub('(?<=[^e])e$', '', first)}ing {rest}".strip()
