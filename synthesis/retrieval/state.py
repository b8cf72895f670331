"""Reads a scene, or a flat mapping, as the few things that gating can compare with a clause."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ...base import InputError
from ...scenegraph import PLACES, Scene
from ..clauses.quantities import quantities
from ..clauses.unit_spellings import in_base_units, unit_named
from .lexical import terms

MAX_FACTS, MAX_SEARCHED = 200, 400
_EQUIPMENT = {"device", "appliance", "equipment", "machine", "instrument", "tool"}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False, "none": False}


@dataclass(frozen=True)
class Fact:
    name: str
    value: str | bool

    @property
    def words(self) -> str:
        return self.name if isinstance(self.value, bool) else self.value


@dataclass(frozen=True)
class QueryState:
    facts: tuple[Fact, ...] = ()
    equipment: str = ""
    """The devices in use."""
    whole_task: bool = False
    """The facts describe the task itself. A scene shows more: things that a plan may or may not come to use."""

    @property
    def words(self) -> str:
        """What to search for beside the query: `Start it` says little until the state says what `it` is."""
        said = (f"{fact.name}: {fact.value}." for fact in self.facts if self.whole_task or fact.value is not False)
        return " ".join(said)[:MAX_SEARCHED]

    def amounts(self) -> dict[str, list[float]]:
        """By dimension, in base units."""
        found: dict[str, list[float]] = {}
        for fact in self.facts:
            last = fact.name.rpartition(" ")[2]
            unit = unit_named(last) or unit_named(last.upper())  # As in `volume_ml: 500`.
            for amount in quantities(str(fact.value), unit.symbol if unit else ""):
                if amount.low is not None and amount.low == amount.high:
                    found.setdefault(amount.dimension, []).append(in_base_units(amount.low, amount.unit))
        return found


def read_state(state: Scene | Mapping[str, Any] | None, query: str) -> QueryState:
    if state is None:
        return QueryState()
    if isinstance(state, Scene):
        return _of_scene(state, query)
    if not isinstance(state, Mapping):
        raise InputError(
            f"the state is a {type(state).__name__}", 'Give a scene, or a mapping such as {"door": "open"}.'
        )
    facts = []
    for fact in _flat("", state, 0):
        facts.append(fact)
        if len(facts) > MAX_FACTS:
            raise InputError(f"the state has more than the limit of {MAX_FACTS} facts", "Keep those of the task.")
    return QueryState(tuple(facts), " ".join(fact.words for fact in facts if fact.name in _EQUIPMENT), whole_task=True)


def _flat(name: str, value: object, depth: int) -> Iterator[Fact]:
    if depth > 4:
        raise InputError(f"the state is nested too deeply at `{name[:60]}`", "Give a flat mapping.")
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _flat(f"{name} {_spaced(str(key))}".strip(), inner, depth + 1)
    elif isinstance(value, list | tuple | set | frozenset):
        for inner in value if isinstance(value, list | tuple) else sorted(value, key=str):
            yield from _flat(name, inner, depth + 1)
    elif value is not None and (text := str(value)[:200].replace("_", " ").strip()).lower() not in ("", "unknown"):
        yield Fact(name, _TRUTHS.get(text.lower(), text))


def _of_scene(scene: Scene, query: str) -> QueryState:
    """The objects that the query names, and what is in or on them. The rest of a room would only be noise."""
    asked = set(terms(query))
    kinds = {thing.id: _spaced(thing.type if isinstance(thing.type, str) else thing.id) for thing in scene.objects}
    named = {thing for thing, kind in kinds.items() if asked & set(terms(f"{kind} {_spaced(thing)}"))}
    near = set(named)
    for _ in range(2):
        near |= {o.id for o in scene.objects if any(name in PLACES and at in near for name, at in o.statements)}
    facts: list[Fact] = []
    for thing in scene.objects:
        if thing.id not in near:
            continue
        kind = kinds[thing.id]
        facts.append(Fact("object", kind))
        for name, value in thing.statements:
            if isinstance(value, bool) and not name.endswith("able"):
                facts.append(Fact(f"{kind} {_spaced(name)}", value))
            elif isinstance(value, str) and value not in kinds and name not in PLACES:
                facts.append(Fact(f"{kind} {_spaced(name)}", _spaced(value) + " liquid" * (name == "holdsLiquid")))
            elif isinstance(value, Decimal) and name == "mass":
                facts.append(Fact(f"{kind} mass", f"{value:f} kg"))
    return QueryState(tuple(dict.fromkeys(facts))[:MAX_FACTS], " ".join(sorted({kinds[thing] for thing in named})))


def _spaced(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name.partition("|")[0]))).lower()
