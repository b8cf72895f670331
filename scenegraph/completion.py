"""Fills in the attributes that a scene leaves out: from the object's class, or as open facts."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from ..axioms import (
    NONE,
    AnyMember,
    Attribute,
    Choice,
    ComputedDomain,
    DataDomain,
    Knowledge,
    Option,
    question,
    terms,
    value_option,
)
from ..base import Forkable, check_deadline
from ..ontology import CLASS, Fact, Literal, Value, local_name
from ..ontology.compiled import FALSE, NUMERIC, TRUE, Tables
from .entries import Entry
from .openfacts import LINK_RANK, Question
from .population import Population


class Completer(Forkable):
    nested = ("_done",)

    def __init__(self, population: Population) -> None:
        self.population = population
        self.knowledge, self.vocabulary = population.knowledge, population.vocabulary
        self.conditions = population.open.conditions
        self._done: dict[str, set[str]] = {name: set() for name in self.knowledge.attributes}
        self._opened: set[str] = set()
        self._numbers: set[Decimal] | None = None
        self._gates = self.knowledge.amounts.gates
        self._gating = frozenset(self._gates).union(*(gate for gates in self._gates.values() for gate in gates))
        self._demanded: set[tuple[str, str]] = set()
        self._asked: dict[tuple[str, str], int] = {}
        """The step at which each amount first came to matter."""
        self._unsampled: dict[tuple[str, str], int] = {}
        """Where an amount that a rule computes with has no value, which stands for one that no sample is like."""
        self._waived: dict[tuple[str, str], int] = {}
        """Where the scene says that there is none of an amount that matters, and no step can have changed that."""
        self._first_marks: dict[tuple[str, str], list[Decimal]] = {}

    def more(self, tables: Tables, among: Collection[str]) -> dict[Fact, int]:
        """Facts to assert about these objects. Ask again until there are none: one may give a new class."""
        facts: dict[Fact, int] = {}
        entries = self.population.entries
        for x in among:
            if entries[x].openings and x not in self._opened:
                check_deadline()
                self._opened.add(x)
                self.open(entries[x], tables, facts)
        if facts:
            return facts
        for name, attribute in self.knowledge.attributes.items():
            if name in self._gates:
                continue
            done = self._done[name]
            owners: dict[str, dict[str, int]] = {}
            for owner in attribute.by_class:
                if owner in tables.live:
                    members = tables.members[owner]
                    for x in among if len(among) < len(members) else members:
                        if x not in done and x in members and x in among and name not in entries[x].stated:
                            owners.setdefault(x, {})[owner] = tables.condition((owner, x))
            for x, classes in owners.items():
                check_deadline()
                done.add(x)
                if missing := self.conditions.negate(self._given(attribute, x, tables)):
                    self._fill(entries[x], attribute, classes, missing, tables, facts)
        return facts

    def demand(self, role: str, objects: Iterable[str]) -> bool:
        """From now on the amount matters for these objects. False if that changes nothing."""
        new = {(role, x) for x in objects if role in self._gates} - self._demanded
        self._demanded |= new
        return bool(new)

    def wanted(
        self, tables: Tables, changed: Mapping[str, Collection[Any]] | None, step: int, touched: Mapping[Value, int]
    ) -> dict[Fact, int]:
        """Facts to assert about the amounts that are not stated, and have come to matter with these changes."""
        facts: dict[Fact, int] = {}
        if self._end_waivers(touched):
            changed = None
        if changed is not None and self._gating.isdisjoint(changed):
            return facts
        conditions, entries = self.conditions, self.population.entries
        for role, gates in self._gates.items():
            attribute, gates = self.knowledge.attributes[role], [gate for gate in gates if tables.live.issuperset(gate)]
            if changed is None:
                subjects = [x for gate in gates for x in tables.members[gate[0]]]
                subjects += sorted(x for name, x in self._demanded if name == role)
            else:
                subjects = [x for gate in gates for name in gate for x in changed.get(name, ())]
                subjects += (x for x, _ in changed.get(role, ())) if gates or self._demanded else ()
            for x in filter(entries.__contains__, dict.fromkeys(subjects)):
                check_deadline()
                matters = conditions.any_of(conditions.all_of(tables.condition((c, x)) for c in gate) for gate in gates)
                matters = TRUE if (role, x) in self._demanded else matters
                missing = conditions.unless(matters, self._given(attribute, x, tables))
                missing = conditions.unless(missing, self._unsampled.get((role, x), FALSE))
                if missing and not step and role in entries[x].stated:
                    conditions.include(self._waived, (role, x), missing)
                    continue
                missing = conditions.unless(missing, self._waived.get((role, x), FALSE))
                classes = {owner: c for owner in attribute.by_class if missing and (c := tables.condition((owner, x)))}
                if classes:
                    # After steps have changed it, an answer about what it was before no longer fits.
                    later = f" at step {step}" * (self._asked.setdefault((role, x), step) != step)
                    self._fill(entries[x], attribute, classes, missing, tables, facts, later)
        return facts

    def _end_waivers(self, touched: Mapping[Value, int]) -> bool:
        """`volume: none` lapses once a step names or changes the mug, as it may fill it. False if none ends."""
        before, unless = self._waived, self.conditions.unless
        self._waived = {
            (role, x): unless(c, touched.get(x, FALSE)) if role in self.knowledge.fluents else c
            for (role, x), c in before.items()
        }
        return self._waived != before

    def _fill(
        self,
        entry: Entry,
        attribute: Attribute,
        classes: dict[str, int],
        missing: int,
        tables: Tables,
        facts: dict[Fact, int],
        when: str = "",
    ) -> None:
        id = question_id(entry, attribute.name) + when
        if when:
            attribute = replace(attribute, question=attribute.question.replace("{}", "{}" + when))
        if self.conditions.exact or max(classes.values()) == TRUE:
            self._assign(entry, attribute, self._most_specific(attribute, classes, missing), tables, facts, id)
        else:
            self._bound(entry, attribute, classes, missing, tables, facts, id)

    def open(self, entry: Entry, tables: Tables, facts: dict[Fact, int]) -> None:
        """What the scene itself leaves open. An attribute that is open twice is two variables."""
        counts: Counter[str] = Counter()
        for name, choices, text, other in entry.openings:
            id = question_id(entry, name) + (f"/{other.id}" if other else "")
            counts[id] += 1
            id += f" {counts[id]}" if counts[id] > 1 else ""
            ask = Attribute(name, text or question(name, self.vocabulary))
            deferrable = _is_wide(choices) or entry.perceived or other is not None
            self._assign(entry, ask, {choices: TRUE}, tables, facts, id, other, deferrable)

    def _given(self, attribute: Attribute, x: str, tables: Tables) -> int:
        if attribute.covering:
            options = (o for choices in attribute.by_class.values() for o in choices if isinstance(o, Option))
            return self.conditions.any_of(tables.condition(fact) for o in options for fact in _facts(o, x))
        if self.vocabulary.has(CLASS, attribute.name):
            return tables.condition((attribute.name, x))
        return self.conditions.any_of(tables.values(attribute.name, x).values())

    def _most_specific(
        self, attribute: Attribute, classes: dict[str, int], missing: int
    ) -> dict[tuple[Choice, ...], int]:
        """The choices that apply, each under its condition. Classes that surely apply pool theirs."""
        conditions, overridden = self.conditions, dict.fromkeys(classes, FALSE)
        for name, condition in classes.items():
            for ancestor in self.vocabulary.ancestors(name)[1:]:
                if ancestor in classes and name not in self.vocabulary.ancestors(ancestor):
                    conditions.include(overridden, ancestor, condition)
        pooled: dict[int, tuple[Choice, ...]] = {}
        for name, condition in classes.items():
            if applies := conditions.unless(conditions.both(condition, missing), overridden[name]):
                pooled[applies] = (*pooled.get(applies, ()), *attribute.by_class[name])
        found: dict[tuple[Choice, ...], int] = {}
        for applies, choices in pooled.items():
            conditions.include(found, choices, applies)
        return found

    def _assign(
        self,
        entry: Entry,
        attribute: Attribute,
        applicable: dict[tuple[Choice, ...], int],
        tables: Tables,
        facts: dict[Fact, int],
        id: str = "",
        other: Entry | None = None,
        deferrable: bool = False,
    ) -> None:
        """All classes share one variable. A class that lacks the chosen option takes its own first."""
        conditions = self.conditions
        id, ranks = id or question_id(entry, attribute.name), self.population.ranks
        groups = [(self._options(entry, attribute.name, choices, tables, id), c) for choices, c in applicable.items()]
        everything = list(dict.fromkeys(option for options, _ in groups if len(options) > 1 for option in options))
        # A link to any object selects among them all. Many short lists, as a photo gives, would multiply up there.
        rank = LINK_RANK if any(map(_is_wide, applicable)) else max(ranks[entry.iri], ranks[(other or entry).iri])
        chosen = self._choose(entry, attribute, everything, id, rank, deferrable) if everything else {}
        listed = TRUE if conditions.exact else self._list_of_members(entry, attribute.name, applicable, tables)
        is_computed = isinstance(self.knowledge.data.get(attribute.name), ComputedDomain)
        for options, applies in groups:
            applies = conditions.both(applies, listed)
            rest = {option: chosen[option] for option in options[1:]}
            first = chosen[options[0]] if options == everything else conditions.none_of(rest.values())
            for option, condition in {options[0]: first, **rest}.items():
                if condition := conditions.both(applies, condition):
                    if option == NONE and is_computed and id in self.population.open.sampled and conditions.exact:
                        conditions.include(self._unsampled, (attribute.name, entry.iri), condition)
                    for fact in _facts(option, entry.iri):
                        if there := conditions.both(condition, self.population.presence(fact)):
                            conditions.include(facts, fact, there)

    def _list_of_members(self, entry: Entry, role: str, groups: Iterable[Sequence[Choice]], tables: Tables) -> int:
        """Under bounds: TRUE, unless which objects there are to choose from hinges on open facts itself."""
        wide = (choice for choices in groups for choice in choices if isinstance(choice, AnyMember))
        members = ((choice.name, other.iri) for choice in wide for other in self._members(entry, role, choice, tables))
        return self._hinging(map(tables.condition, members))

    def _hinging(self, conditions: Iterable[int]) -> int:
        """Under bounds: it is possible, and depends on all that these do. TRUE if they all are."""
        return self.conditions.any_of({self.conditions.negate(c) for c in conditions if c > TRUE}) or TRUE

    def _bound(
        self,
        entry: Entry,
        attribute: Attribute,
        classes: dict[str, int],
        missing: int,
        tables: Tables,
        facts: dict[Fact, int],
        id: str,
    ) -> None:
        """Under bounds, an object that only may be in some of the classes may have whatever any of them gives."""
        conditions, choices = (
            self.conditions,
            tuple(dict.fromkeys(c for name in classes for c in attribute.by_class[name])),
        )
        listed = self._list_of_members(entry, attribute.name, [choices], tables)
        possible = self._hinging({*classes.values(), missing, listed})
        for option in self._options(entry, attribute.name, choices, tables, id):
            for fact in _facts(option, entry.iri):
                conditions.include(facts, fact, conditions.both(possible, self.population.presence(fact)))

    def _choose(
        self, entry: Entry, attribute: Attribute, options: Sequence[Option], id: str, rank: int, deferrable: bool
    ) -> dict[Option, int]:
        population = self.population
        labels = tuple(option.label for option in options)
        domain = self.knowledge.data.get(attribute.name)
        text = attribute.question.replace("{}", population.name(entry.iri))
        asked = Question(id, text, () if _takes_any_answer(domain) else labels, (entry.id,))
        default = next((i for i, option in enumerate(options) if not option.facts), 0) if deferrable else None
        return dict(zip(options, population.open.choose(asked, rank, labels, default=default), strict=True))

    def _options(self, entry: Entry, name: str, choices: Sequence[Choice], tables: Tables, id: str) -> list[Option]:
        domain = self.knowledge.data.get(name)
        answer = self.population.open.answers.get(id) if _takes_any_answer(domain) else None
        if domain and answer and (value := domain.read(answer.value)):
            return [value_option(name, value, self.vocabulary)]
        options: list[Option] = []
        for choice in choices:
            if isinstance(choice, Option):
                options.append(choice)
            elif isinstance(choice, AnyMember):
                options += (
                    Option(other.id, ((name, other.iri),)) for other in self._members(entry, name, choice, tables)
                )
            elif domain:
                self.population.open.sampled.add(id)
                if domain.unit:
                    samples = domain.samples_within(choice.interval, self._marks(name, entry.iri, tables))
                else:
                    samples = domain.samples(self._stated_numbers())
                options += (value_option(name, x, self.vocabulary) for x in samples)
                # A rule that fires on every sample may still not fire on the real value, so that proves nothing.
                options += [NONE] * isinstance(domain, ComputedDomain)
        return list(dict.fromkeys(options)) or [NONE]

    def _marks(self, role: str, x: str, tables: Tables) -> list[Decimal]:
        """Under bounds an open amount may always be missing, and is sampled again and again.

        Two that are compared would then halve each other's stretches for ever, so only certain marks are added.
        """
        if self.conditions.exact or (role, x) not in self._first_marks:
            self._first_marks[role, x] = marks = thresholds_of(self.knowledge, role, x, tables)
            return marks
        return thresholds_of(self.knowledge, role, x, tables, self._first_marks[role, x], certain=True)

    def _members(self, entry: Entry, role: str, choice: AnyMember, tables: Tables) -> list[Entry]:
        entries, nameless = self.population.entries, self.population.nameless
        found = [entries[x] for x in tables.members.get(choice.name, ()) if x in entries and x != entry.iri]
        # A container that may be a sink is not where the tap runs, as long as there is a sink.
        sure = (other for other in found if other.candidates or tables.condition((choice.name, other.iri)) == TRUE)
        found = [other for other in sure if other.iri not in nameless] or found
        found.sort(key=lambda other: self.population.ranks[other.iri])
        if (rooms := tables.values(terms.IN_ROOM, entry.iri).keys()) and self.vocabulary.flag(role, "nearest"):
            found = [other for other in found if not rooms.isdisjoint(tables.values(terms.IN_ROOM, other.iri))] or found
        here = entry.position
        if found and here and all(other.position for other in found) and self.vocabulary.flag(role, "nearest"):
            return [min(found, key=lambda other: math.dist(here, other.position or here))]
        return found

    def _stated_numbers(self) -> set[Decimal]:
        """A rule may compare an open value with another object's stated one."""
        if self._numbers is None:
            self._numbers = {
                Decimal(fact[-1].text)
                for fact in self.population.facts
                if isinstance(fact[-1], Literal)
                and fact[-1].datatype in NUMERIC
                and fact[0] in self.knowledge.attributes
            }
        return self._numbers


def thresholds_of(
    knowledge: Knowledge, role: str, x: str, tables: Tables, more: Collection[Decimal] = (), certain: bool = False
) -> list[Decimal]:
    """In order, all that this amount of the object is compared with now, or all that is `certain`."""
    thresholds, found = knowledge.thresholds[role], list(more)
    for partner, own in thresholds.partners.items():
        for subject in (x,) if own else tables.forward.get(partner, ()):
            # Under bounds an open amount is sampled again and again, and would be around its own samples without end.
            only_certain = certain or (partner == role and not tables.conditions.exact)
            values = (value for value, c in tables.values(partner, subject).items() if c == TRUE or not only_certain)
            found += (
                Decimal(value.text) for value in values if isinstance(value, Literal) and value.datatype in NUMERIC
            )
    if role in knowledge.amounts.stopwatches:
        # So time does not stop for a lamp at each of the limits of kettles and irons.
        fitting = (types for types in thresholds.by_types if types <= tables.live)
        own_types = (types for types in fitting if all(tables.condition((name, x)) for name in types))
        return sorted(set(found).union(*(thresholds.by_types[types] for types in own_types)))
    return sorted({*thresholds.numbers, *found}) if found else thresholds.numbers


def question_id(entry: Entry, name: str) -> str:
    return f"{entry.id}/{local_name(name)}"


def _takes_any_answer(domain: DataDomain | None) -> bool:
    return domain is not None and (domain.numeric or isinstance(domain, ComputedDomain))


def _is_wide(choices: Sequence[Choice]) -> bool:
    return any(isinstance(choice, AnyMember) for choice in choices)


def _facts(option: Option, x: str) -> Iterator[Fact]:
    return ((name, x) if value is None else (name, x, value) for name, value in option.facts)
