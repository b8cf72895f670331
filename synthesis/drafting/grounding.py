"""Refuses a model's form that says what its sentence does not."""

from __future__ import annotations

import re

from ...tutor.temporal.lexicon import stems
from ..clauses.quantities import quantities
from . import glossary
from .concepts import Concepts
from .forms import Ban, Bound, Form, Leaving, Only, Order, State, Together, Unread
from .passage import Passage
from .phrases import DETERMINERS, FUNCTION_WORDS, GENERIC, plain
from .verbs import Verbs

_FORBIDS = (
    r"\b(?:not|never|no|n't|don't|cannot|avoid|refrain|away|out of|off|clear of|separate|only|unless|until|stop|without|"
    r"prohibited|forbidden|unsuitable|unsafe|dangerous|may|can|could|will|risk|hazard)\b"
)
_CUES = {
    "in": r"\b(?:in|into|inside|down|within|with|to)\b|safe|microwav|freez|refrigerat",
    "on": r"\b(?:on|onto|upon|over|top|cover\w*|off)\b",
    "near": r"\b(?:near\w*|close|next|beside|around|away|from|within|contact|touch\w*|against|expos\w*)\b",
    "in reach of": r"\b(?:child\w*|kids?|bab(?:y|ies)|infants?|toddlers?|pets?|dogs?|cats?|animals?)\b",
    "heated by": r"heat|warm|cook|boil|bak|roast|fry|melt|burn|microwav|dry",
    "wet with": r"wet|water|liquid|immers|submer|soak|moist|spill|splash|dry",
    "mixed with": r"mix|combin|together|\badd",
    "plugged into": r"plug|connect|extension|outlet|socket",
}
_CUES["away from"] = _CUES["near"]
_NARROWS = r"\b(?:unless|except|until|while|when|if|during)\b"
_ENDS = r"leav|left|unattended|finish|done|after|not in use|stor|keep|kept|overnight"


def check_grounded(form: Form, passage: Passage, concepts: Concepts, verbs: Verbs) -> None:
    """Each name, verb and number must be the manual's, and the sentence must be of the kind that the form is."""
    sentence = plain(f"{passage.lead} {passage.words}")
    own, wider = _stems(sentence), _stems(plain(" ".join((sentence, passage.earlier, *passage.subjects))))
    conditions = getattr(form, "conditions", [])
    names = [name for part in ("things", "places", "other_things") for name in getattr(form, part, ())]
    meant = {concepts.noun(run) for run in _runs(sentence)} - {""}
    for name in (*names, *(condition.thing for condition in conditions)):
        words = [word for word in re.findall("[a-z]+", plain(name)) if word not in DETERMINERS | FUNCTION_WORDS]
        if any(not wider.intersection(stems(word)) and word not in GENERIC for word in words):
            if concepts.noun(tuple(words)) not in meant:
                raise Unread(f"the manual does not name '{name}' here")
    said = {_deed(run, verbs) for run in _runs(sentence, split=True)}
    for verb in filter(None, (getattr(form, part, "") for part in ("verb", "other_verb"))):
        if not own.intersection(stems(plain(verb).partition(" ")[0])) and _deed(
            tuple(verb.split()), verbs
        ) not in said - {""}:
            raise Unread(f"the sentence does not say '{verb}'")
    if fault := _mismatch(form, sentence):
        raise Unread(fault)


def _mismatch(form: Form, sentence: str) -> str:
    def has(pattern: str) -> bool:
        return bool(re.search(pattern, sentence))

    match form:
        case Bound():
            given = {(q.unit, edge) for q in quantities(sentence) for edge in (q.low, q.high)}
            drafted = {
                (q.unit, edge) for q in quantities(form.quantity) for edge in (q.low, q.high) if edge is not None
            }
            return "" if drafted and drafted <= given else f"the sentence does not give {form.quantity}"
        case Order():
            return "" if has(r"\b(?:before|after|prior|until|first|then|once)\b") else "the sentence gives no order"
        case Only():
            return "" if has(r"\b(?:only|except|other than|but)\b") else "the sentence does not say 'only'"
        case Leaving():
            return "" if has(_ENDS) else "the sentence does not say how to leave it"
        case Together() if not has(_CUES[form.relation]):
            return f"the sentence does not say '{form.relation}'"
        case Together() | Ban() if not has(_FORBIDS) and not (form.conditions and has(r"\bbefore\b")):
            return "the sentence forbids nothing"
        case Together() | Ban() | State() if (
            has(_NARROWS) and not form.conditions and not has(r"\b(?:can|may|could)\b")
        ):
            return "it leaves out the sentence's condition"
    return ""


def _stems(text: str) -> set[str]:
    return {stem for word in re.findall("[a-z]+", text) for stem in stems(word)}


def _runs(text: str, split: bool = False) -> list[tuple[str, ...]]:
    """With `split`, also pairs that a few words stand between, as in `turn the fan off`."""
    words = re.findall("[a-z]+", text)
    runs = [tuple(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3)]
    return runs + [(a, b) for i, a in enumerate(words) for b in words[i + 2 : i + 6] if split]


def _deed(words: tuple[str, ...], verbs: Verbs) -> str:
    base = verbs.base(" ".join(words))
    actions = verbs.actions(
        "put" if base in glossary.PLACING - glossary.VERBS.keys() and not verbs.actions(base) else base
    )
    return actions[0].iri if actions else base
