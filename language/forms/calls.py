"""Reads a step whose arguments have names, such as `put(target=Sink, item=Fork)` or `wait(minutes=2)`.

A name must fit its parameter: as its own name, as one of its keywords, or as the word before or after it in a usage.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple, TypeAlias

from ...axioms import ActionModel, Slot, spelling
from ...base import is_unit
from ..word_lists import parts_of_name

Spans: TypeAlias = tuple[tuple[str, tuple[str, ...]], ...]
"""The words for each parameter."""
MAX_ARGUMENTS = 5
_CALL = re.compile(r"([^()=]+)\((.*=.*)\)")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_NOTHING = ("", "None", "null")
_GOES_WITHOUT_SAYING = frozenset({"in", "into", "on", "to", "from", "of", "with", "for", "at", "taking"})
"""A call may leave these out. It may not leave out `behind`, or the `charge` of `put on charge`."""
_EMPTY_WORDS = frozenset({"id", "name", "type", "the", "arg", "argument", "param", "parameter"})
_NAMES_OF_WORDS = frozenset({"unit", "units", "relation", "preposition", "position", "placement"})
"""As in `wait(amount=2, unit=minutes)`."""


class _Parameter(NamedTuple):
    role: str
    around: tuple[Slot, ...]
    """The fixed words that lead up to it, and for the last, those that follow it."""


def arguments_of(text: str) -> tuple[str, list[tuple[str, str]]] | None:
    """The verb, and each argument's name and value. None when no argument has a name."""
    if not (call := _CALL.fullmatch(text)):
        return None
    parts = (part.rpartition("=") for part in call[2].split(","))
    pairs = [(name.strip(), value.strip()) for name, _, value in parts]
    # `arg2` comes after `arg1`, wherever it stands.
    return call[1], sorted(pairs, key=lambda pair: re.sub(r"\D", "", pair[0]).zfill(9))


def with_units(arguments: Sequence[tuple[str, str]], keywords: Collection[str]) -> list[tuple[str, str]]:
    """With each unit moved to its number: `hours=2`, and `amount=2, unit=hours`, both give `2 hours`."""
    numbered = [(name, value) for name, value in arguments if _NUMBER.fullmatch(value)]
    units = [(name, value) for name, value in arguments if name in ("unit", "units")]
    amounts: dict[str, list[str]] = {}
    moved = []
    for name, value in numbered:
        *words, last = parts_of_name(name) or [""]
        if len(numbered) == len(units) == 1:
            amounts[name], moved = [f"{value} {units[0][1]}"], [*numbered, *units]
        elif last and last not in keywords and last not in _EMPTY_WORDS and is_unit(last):
            amounts.setdefault("_".join(words) or "quantity", []).append(f"{value} {last}")
            moved.append((name, value))
    kept = (argument for argument in arguments if argument not in moved)
    return [*kept, *((name, " ".join(parts)) for name, parts in amounts.items())]


def fit_call(
    action: ActionModel,
    usages: Sequence[Sequence[Slot]],
    arguments: Sequence[tuple[str, str]],
    keywords: Mapping[str, Sequence[str]],
) -> Iterator[tuple[tuple[int, int], Spans]]:
    """Each way to give the arguments to parameters, with its cost: the words supplied, and the names stretched."""
    # `put(item=Bowl)` is no order to put what the robot holds into the bowl.
    reserved = {keywords[default.role][0] for default in action.defaults}
    known = {word for words in keywords.values() for word in words}
    arguments = [(name, value) for name, value in arguments if value not in _NOTHING or not known >= {*_words(name)}]
    for usage in usages if len(arguments) <= MAX_ARGUMENTS else ():
        fixed = {word for slot in usage for word in slot.words}
        said = {spelling(v) for name, v in arguments if (not name or name in _NAMES_OF_WORDS) and spelling(v) in fixed}
        rest = [(_words(name), value) for name, value in arguments if spelling(value) not in said]
        parameters = _parameters(usage)
        unnamed = [argument for argument in rest if not argument[0]]
        for order in permutations(rest) if len(rest) == len(parameters) else ():
            if [argument for argument in order if not argument[0]] != unnamed:
                continue
            fits = [
                _fit(p, *argument, keywords[p.role], reserved) for p, argument in zip(parameters, order, strict=True)
            ]
            if found := [fit for fit in fits if fit] if all(fits) else ():
                spoken = said.union(*(words for _, words, _ in found))
                supplied = [s.words for s in usage if not s.role and not s.optional and s.words.isdisjoint(spoken)]
                spans = tuple((p.role, value) for p, (*_, value) in zip(parameters, found, strict=True))
                if not any(map(_GOES_WITHOUT_SAYING.isdisjoint, supplied)):
                    yield (len(supplied), sum(cost for cost, *_ in found)), spans
        if not rest and not usage:
            yield (0, 0), ()


def _words(name: str) -> list[str]:
    """`arg1` and `name` say nothing, so such an argument counts by its place."""
    return [word for word in parts_of_name(name) if word not in _EMPTY_WORDS]


def _parameters(usage: Sequence[Slot]) -> list[_Parameter]:
    found: list[_Parameter] = []
    before: list[Slot] = []
    for slot in usage:
        if slot.role:
            found, before = [*found, _Parameter(slot.role, tuple(before))], []
        else:
            before.append(slot)
    return [*found[:-1], *(last._replace(around=(*last.around, *before)) for last in found[-1:])]


def _fit(
    parameter: _Parameter, name: Sequence[str], value: str, keywords: Sequence[str], reserved: set[str]
) -> tuple[int, set[str], tuple[str, ...]] | None:
    """The cost, the fixed words that the argument says, and the words of its value. Earlier keywords fit better."""
    fixed = {word for slot in parameter.around for word in slot.words}
    if any(word not in fixed and (word not in keywords or word in reserved - {keywords[0]}) for word in name):
        return None
    words, said = re.sub(r"^([\d.]+)(?=[a-z])", r"\1 ", value).split(), fixed.intersection(name)
    for end in (0, -1):
        while len(words) > 1 and words[end].lower() in fixed:
            said.add(words.pop(end).lower())
    if any(len(slot.words & said) > 1 for slot in parameter.around):
        return None
    return sum(keywords.index(word) for word in name if word not in fixed), said, tuple(words)
