"""Holds a model's form to its sentence: which forms it may choose from, and which it is refused."""

from __future__ import annotations

import re

from ...language import stems
from ..clauses.quantities import quantities
from . import glossary
from .caveats import excepting, exemptions, scope_condition
from .concepts import Concepts
from .demands import main_words
from .forms import Ban, Bound, Form, Leaving, Only, Order, State, Together, UnreadError
from .passage import Passage
from .phrases import DETERMINERS, FUNCTION_WORDS, GENERIC, PRONOUNS, bare, is_adjective, plain
from .polarity import NARROWS, check_sense
from .verbs import Verbs

_FORBIDS = (
    r"\b(?:not|never|no|don't|cannot|avoid|refrain|away|out of|clear of|separate|stop|prohibited|forbidden|"
    r"unsuitable|unsafe|dangerous|may|can|could|will|causes?)\b"
)
_KINDS: dict[type[Form], str] = {
    Together: _FORBIDS,
    Ban: _FORBIDS + r"|\b(?:only|unless|until)\b",
    Leaving: r"\b(?:leav|left|unattended|finish|done|after (?:each )?use|not in use|stor|keep|kept|overnight)",
    State: r"\b(?:keep|kept|let|allow|ensure|sure|remain|stay|must|should)\b",
    Only: r"\b(?:only|except|other than|nothing but)\b",
    Order: r"\b(?:before|after|prior)\b",
}
_NEAR = r"\b(?:near\w*|close|next|beside|around|away|from|within|contact|touch\w*|against|expos\w*)\b"
_RELATIONS = {
    "in": r"\b(?:in|into|inside|down|within|with|to)\b|safe|microwav|freez|refrigerat",
    "on": r"\b(?:on|onto|upon|over|top|cover\w*|off)\b",
    "near": _NEAR,
    "away from": _NEAR,
    "in reach of": r"\b(?:child\w*|kids?|bab(?:y|ies)|infants?|toddlers?|pets?|dogs?|cats?|animals?)\b",
    "heated by": r"heat|warm|cook|boil|bak|roast|fry|melt|burn|microwav|dry",
    "wet with": r"wet|water|liquid|immers|submer|soak|moist|spill|splash|dry",
    "mixed with": r"mix|combin|together|\badd",
    "plugged into": r"plug|connect|extension|outlet|socket",
}
_NO_OBJECT = r"(?:the )?(?:in|out)(?:doors?|side)(?: use)?"
_SMALL_WORDS = DETERMINERS | FUNCTION_WORDS | GENERIC | PRONOUNS


def possible_forms(passage: Passage) -> tuple[type[Form], ...]:
    """Those for which the sentence has a cue."""
    sentence = plain(f"{passage.lead} {passage.words}")
    found = [kind for kind, cue in _KINDS.items() if re.search(cue, sentence)]
    return (*found, *([Bound] if passage.limits or any(q.low != q.high for q in quantities(sentence)) else []))


def subjects_of(passage: Passage) -> tuple[str, ...]:
    """The manual's devices, if the sentence can mean them. A small model puts in whatever it is shown."""
    sentence = main_words(passage)
    named = any(subject.split()[-1] in _stems(sentence) for subject in passage.subjects)
    placeless = not re.search(r"\b(?:in|into|on|onto|near|from|with|to|of|down)\b", sentence)
    return passage.subjects if named or placeless or _refers(sentence) or passage.limits else ()


def as_a_load(form: Form, passage: Passage) -> Form:
    """Of a bare `Rice` under `Unsuitable` in a blender's manual, `never blend it` means: not in the blender."""
    if not isinstance(form, Ban) or form.places or not _stems(main_words(passage)).isdisjoint(stems(form.verb)):
        return form
    stem = re.escape(plain(form.verb).removesuffix("e"))
    devices = [subject for subject in passage.subjects if re.search(rf"\b{stem}\w?er$", subject)]
    return Together(things=form.things, relation="in", places=devices, conditions=form.conditions) if devices else form


def _refers(sentence: str) -> bool:
    return not _stems(sentence).isdisjoint(PRONOUNS | glossary.DEVICE_WORDS | glossary.PARTS)


def check_grounded(form: Form, passage: Passage, concepts: Concepts, verbs: Verbs) -> None:
    """Each name, verb and number must be the manual's, and no word that narrows the rule may be lost."""
    sentence = main_words(passage)
    conditions = getattr(form, "conditions", [])
    names = [name for part in ("things", "places", "other_things") for name in getattr(form, part, ())]
    known = _stems(" ".join([sentence, *subjects_of(passage), plain(passage.earlier) * _refers(sentence)]))
    meant = {concepts.noun(run) for run in _runs(sentence)} - {""}
    for name in (*names, *(condition.thing for condition in conditions)):
        words = tuple(word for word in re.findall("[a-z]+", plain(name)) if word not in _SMALL_WORDS)
        if any(known.isdisjoint(stems(word)) for word in words) and concepts.noun(words) not in meant:
            raise UnreadError(f"the manual does not name '{name}' here")
        if len(words) == 1 and words[0].endswith("ing") and verbs.base(words[0]) and not concepts.noun(words):
            raise UnreadError(f"'{name}' is not the name of an object")
    said = {_action_of(run, verbs) for run in _runs(sentence, split=True)} - {""}
    for verb in filter(None, (getattr(form, part, "") for part in ("verb", "other_verb"))):
        words = tuple(plain(verb).split())
        if _stems(sentence).isdisjoint(stems(words[0])) and _action_of(words, verbs) not in said:
            raise UnreadError(f"the sentence does not say '{verb}'")
    if scope := scope_condition(passage):
        raise UnreadError(f"it leaves out '{scope}'")
    for exemption in exemptions(passage):
        if excepting(form, exemption) != form and not conditions:
            raise UnreadError(f"it leaves out '{exemption.words}'")
    if fault := _mismatch(form, sentence, passage) or _lost(form, names, sentence, concepts):
        raise UnreadError(fault)
    check_sense(form, sentence, concepts, verbs)


def _mismatch(form: Form, sentence: str, passage: Passage) -> str:
    if type(form) not in possible_forms(passage):
        return "the sentence is not of that kind"
    match form:
        case Bound():
            given = {(q.unit, edge) for q in quantities(plain(passage.words)) for edge in (q.low, q.high)}
            drafted = {
                (q.unit, edge) for q in quantities(form.quantity) for edge in (q.low, q.high) if edge is not None
            }
            if not drafted or not drafted <= given:
                return f"the sentence does not give {form.quantity}"
        case Order() if not re.search(form.kind.removeprefix("do ").replace("before", "before|prior"), sentence):
            return f"the sentence does not say '{form.kind}'"
        case Together() | Only() if any(re.fullmatch(_NO_OBJECT, plain(place)) for place in form.places):
            return "it takes the open air, or the house, for an object"
        case Together() if not re.search(_RELATIONS[form.relation], sentence):
            return f"the sentence does not say '{form.relation}'"
        case State() if order := re.search(r"\b(?:before|after)\b", sentence):
            return f"it leaves out '{order[0]}'"
        case Together() | Ban() | State() if re.search(NARROWS, sentence) and not form.conditions:
            return "it leaves out the sentence's condition"
    return ""


def _lost(form: Form, names: list[str], sentence: str, concepts: Concepts) -> str:
    """An adjective before a name, or a place after it, makes the rule narrower than a form without it."""
    used, words = _stems(plain(form.model_dump_json())), re.findall("[a-z-]+", sentence)
    heads = {stem for name in names for word in bare(name)[-1:] for stem in stems(word)}
    for at, word in enumerate(words):
        if heads.isdisjoint(stems(word)):
            continue
        before = words[at - 1] if at else ""
        describes = is_adjective(before) or concepts.known_quality((before,))
        # An adjective that is listed as a thing of its own narrows nothing.
        kept = not used.isdisjoint(stems(before.rpartition("-")[2])) and before not in map(plain, names)
        if describes and before not in _SMALL_WORDS and not kept:
            return f"it leaves out '{before}'"
        after = [word for word in words[at + 2 : at + 5] if word not in _SMALL_WORDS]
        placed = after and words[at + 1] in FUNCTION_WORDS - {"and", "or", "is", "are", "can", "may", "should", "must"}
        if placed and _stems(" ".join(after)).isdisjoint(used | glossary.DEVICE_WORDS | {"reach", "top"}):
            return f"it leaves out '{' '.join(words[at + 1 : at + 5])}'"
    return ""


def _stems(text: str) -> set[str]:
    return {stem for word in re.findall("[a-z]+", text) for stem in stems(word)}


def _runs(text: str, split: bool = False) -> list[tuple[str, ...]]:
    """With `split`, also pairs that a few words stand between, as in `turn the fan off`."""
    words = re.findall("[a-z]+", text)
    runs = [tuple(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3)]
    return runs + [(a, b) for i, a in enumerate(words) for b in words[i + 2 : i + 6] if split]


def _action_of(words: tuple[str, ...], verbs: Verbs) -> str:
    base = verbs.base(" ".join(words))
    actions = verbs.actions(base) or verbs.actions("put" * (base in glossary.PLACING))
    return actions[0].iri if actions else base
