"""English clauses about where the robot is, about an amount, and about an appliance at work."""

from __future__ import annotations

from contextlib import suppress

from ...base import InputError, WrongUnit
from ..plans.state_conditions import read_condition
from ..plans.stemming import stems
from .clause_meaning import BE, STAY, Proposition, opposite
from .english import Words
from .english_measures import TOTAL, unglued
from .lexicon import DETERMINERS, Lexicon
from .rule_atoms import read_step

_CARRYING = frozenset({"take", "bring", "carry", "move", "remove"})
_INSIDE = (("in",), ("inside",), ("within",))


def whereabouts(words: Words, lexicon: Lexicon) -> list[Proposition]:
    """`go to the garage`, `stay in the kitchen`, `leave the kitchen`, `take the knife into the bedroom`."""
    at, room = next(((i, name) for i in range(1, len(words)) if (name := lexicon.room(words[i:]))), (0, ""))
    if not room or not (going := read_step(f"go to {room}", lexicon.grammar, lexicon.names)):
        return []
    verbs, said, there = set(stems(words[0])), words[1:at], f"robot is in {room}"
    if ("go" in verbs and said == ("to",)) or words[:at] == ("set", "foot", "in"):
        return [Proposition(going.text, there, going.readings[0])]
    if verbs & (BE | STAY) and said[said[:1] == ("not",) :] in _INSIDE:
        state = opposite(there) if "not" in said else there
        return [Proposition(state=state, stative=True, lasting="" if words[0] in BE else "keep")]
    if said in ((), ("out", "of")) and verbs & {"go" if said else "leave", "exit"}:
        return [Proposition(state=opposite(there), stative=True, outward=True)]
    outward = said[-2:] == ("out", "of") or said[-1:] == ("from",)
    item = lexicon.noun(said[: -1 - (said[-1] == "of")]) if len(said) > 1 else None
    if not (verbs & _CARRYING and item and (outward or said[-1] in ("into", "to", "in"))):
        return []
    carried = f"{item} is in robot"
    if outward:
        return [Proposition(state=opposite(there), provided=carried)]
    return [Proposition(going.text, there, going.readings[0], provided=carried)]


def amount_state(words: Words, lexicon: Lexicon) -> Proposition | None:
    """The words hold no `is`, and end in the comparison: `the volume of the mug`, `the mug holds`, `the soup`."""
    amount = unglued(words[-1].removesuffix(TOTAL))
    words = tuple(word.removesuffix("'s") for word in words[:-1])
    if "in" in words and lexicon.value(tuple(word for word in words[: words.index("in")] if word not in DETERMINERS)):
        words = words[words.index("in") + 1 :]  # The water in a pot has the pot's amounts.
    for start, end in ((i, j) for i in range(len(words)) for j in range(len(words), i, -1)):
        if (start and words[start - 1] not in ("of", "in")) or not (subject := lexicon.noun(words[start:end])):
            continue
        try:
            condition = read_condition(
                [*words[:start], *subject.split(), *(words[end:] or ["is"]), *amount.split()], lexicon.names
            )
        except WrongUnit:
            raise
        except InputError:
            continue
        if condition.comparison and lexicon.may_exist(condition.subject):
            label, negation = lexicon.vocabulary.label(condition.predicate), "not " * condition.negated
            return Proposition(state=f"{label} of {subject} is {negation}{amount}", stative=True)
    return None


def running_with(words: Words, lexicon: Lexicon) -> Proposition | None:
    """`microwave the potato` is to have the microwave on with the potato in it."""
    appliance = next(filter(None, (lexicon.noun((stem,)) for stem in stems(words[0]))), None)
    if appliance and words[1:] and (item := lexicon.noun(words[1:])) and lexicon.is_place(appliance):
        with suppress(InputError):
            start = read_step(f"turn on {appliance}", lexicon.grammar, lexicon.names)
            if start and words[1] in DETERMINERS and not lexicon.unsuited(start.readings):
                return Proposition(state=f"{appliance} is on", provided=f"{item} is in {appliance}")
    return None
