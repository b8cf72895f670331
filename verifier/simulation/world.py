"""The simulated world: the facts that hold now, under each completion, and where each came from."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import product
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from ...axioms import Absence, ActionEffect, QueryClause, terms
from ...base import Forkable, ReasonerError
from ...ontology import Fact, Value, local_name
from ...ontology.compiled import FALSE, TRUE, Assignment, Atom, Closure, Conditions, Tables, Var
from ...scenegraph import Completer, Entry, Population, Question, question_id
from .laws import Changes, laws_of, merged, rows_for
from .measures import Measure
from .nearness import Nearness
from .reasoners import Reasoner
from .sums import Sums
from .tallies import Tallies, Term, numbers

Roles: TypeAlias = Mapping[str, Mapping[Value, int]]
"""For each parameter of a step, the values that it may have, each with its condition."""
Maker: TypeAlias = Callable[[tuple[Value, ...], Value | None], str]
Steps: TypeAlias = Mapping[tuple[str, str], list[Term]]
"""What is added to each amount, by its property and its object."""
MAX_ROUNDS = 100


class Origin(NamedTuple):
    kind: str
    step: int | None = None


@dataclass(frozen=True)
class Mark:
    """A state, by how it differs from the one in which the current step began."""

    facts: frozenset[tuple[Fact, int]]
    absent: Mapping[str, dict[str, int]] = field(compare=False)


class _BeforeStep(NamedTuple):
    facts: Mapping[Fact, int]
    absent: dict[str, dict[str, int]]
    untimed: list[Changes]


class World(Forkable):
    def __init__(self, population: Population, reasoner: Reasoner) -> None:
        self.population, self.reasoner = population, reasoner
        self.knowledge = population.knowledge
        self.conditions: Conditions = population.open.conditions
        self.asserted: dict[Fact, int] = reasoner.closure.asserted
        self.step = 0
        self.now = Decimal()
        """Seconds since the plan began."""
        self.began = self.last_change = self.now
        """When the step under way began, and when a fact last changed."""
        self.tallies = Tallies(population, self.asserted)
        self._sums, self._nearness = Sums(self.tallies), Nearness(population, self.asserted)
        self.touched: dict[Value, int] = {}
        """The objects that some step has named or changed."""
        self.changed: dict[Fact, int] = {}
        """Each fact that the current step has changed, and what its condition was before."""
        self.changes: list[dict[Fact, int]] = []
        """What `changed` was for each step."""
        self.by_itself: set[Fact] = set()
        """What has come about as time passed."""
        self._history: dict[Fact, tuple[tuple[Origin, int], ...]] = {}
        self._undo: list[dict[Fact, int]] = []
        """For each step, what takes the state to the other side of it."""
        self._rewound = 0
        self._completer = Completer(population)
        self._absent: dict[str, dict[str, int]] = {}
        """What was last derived of each fact of absence. The inner tables are replaced, never changed."""
        self._laws = laws_of(self.knowledge)
        self._for_absences: list[Changes] = [None]
        self._for_laws: list[Changes] = [None]
        self._for_measures: list[Changes] = [None]
        self._restated: list[Fact] = []
        self._before_step: _BeforeStep | None = None
        """Set while nothing but the step's own facts has been asserted, so that they can simply be undone."""
        self.unwatched: list[Changes] = []
        """What has changed since the hazards were last looked at."""
        self.untimed: list[Changes] = []
        """What has changed since the clock last looked."""
        self.set_times: dict[Fact, int] = {}
        """The values that stopwatches have been set to since then."""

    @property
    def measures(self) -> tuple[Measure, ...]:
        return self._sums, self._nearness

    @property
    def tables(self) -> Tables:
        return self.reasoner.tables

    def start(self) -> None:
        """The scene as stated and completed, before any law has applied."""
        self._update(self.population.facts)
        self.complete(self.population.entries)

    def complete(self, objects: Collection[str]) -> None:
        while facts := self._completer.more(self.tables, objects):
            self._fill_in(facts)
        self._derive()

    def demand(self, role: str, objects: Iterable[Value]) -> None:
        """Makes this amount of the objects an open fact wherever it has no value, since a goal or a rule reads it."""
        if self._completer.demand(role, map(str, objects)):
            self._for_measures.append(None)
            self._derive()
            self.change({})

    def _fill_in(self, facts: Mapping[Fact, int]) -> None:
        for fact, condition in facts.items():
            self._remember(fact, self._origin_of_attribute(fact, condition), condition)
        self._update({f: self.conditions.either(c, self.asserted.get(f, FALSE)) for f, c in facts.items()})

    def _remember(self, fact: Fact, origin: Origin, condition: int) -> None:
        self._history[fact] = (*self._history.get(fact, ()), (origin, condition))

    def _origin_of_attribute(self, fact: Fact, condition: int) -> Origin:
        if condition != TRUE:
            return Origin("supposition")
        answers = self.population.open.answers
        answered = answers and question_id(self.population.entries[fact[1]], fact[0]) in answers
        return Origin("answer" if answered else "class")

    def admit(self, facts: Mapping[Fact, int], objects: Collection[str]) -> None:
        """Brings in objects that the scene lacks, so that a step can go on as if they were there."""
        for fact, condition in facts.items():
            self._history[fact] = ((Origin("supposition"), condition),)
        self._before_step = None
        self._update(facts)
        self.complete(objects)

    def relocate(self, seen: Collection[Entry]) -> None:
        """Takes the positions at which a robot has seen these objects, as if the scene had stated them."""
        population, moved = self.population, {entry.iri for entry in seen}
        for entry in seen:
            known = population.entries[entry.iri]
            known = replace(known, position=entry.position, size=entry.size or known.size)
            population.entries[known.iri] = population.by_id[known.id] = known
        places = {f: c for f, c in self.asserted.items() if f[0] in terms.PLACES and f[1] in moved}
        population.facts = {f: c for f, c in population.facts.items() if f[0] not in terms.PLACES or f[1] not in moved}
        population.facts |= places
        population.is_mapped = True
        self._nearness = Nearness(population, self.asserted)
        self._for_measures.append(None)
        facts: dict[Fact, int] = {(terms.MAPPING, terms.ROBOT): TRUE}
        for x in moved:
            facts |= {(terms.POSITIONED, x): TRUE, (terms.DISPLACED, x): FALSE}
        self.restate(facts)
        self.change({})

    def openings(self, entry: Entry) -> dict[Fact, int]:
        """The facts, each under its condition, of what the entry leaves open."""
        facts: dict[Fact, int] = {}
        self._completer.open(entry, self.tables, facts)
        return facts

    def suppose(self, facts: Mapping[Fact, int]) -> None:
        """Asserts the facts that describe the step under way."""
        self._before_step = None
        if not self._for_absences and not self._for_laws:
            self._before_step = _BeforeStep(facts, dict(self._absent), self.untimed.copy())
            self.reasoner.closure.remember()
        self._update(facts)
        self._derive()
        self.conditions.tick()

    def linger(self) -> None:
        """Tells that time is to pass while the step's own facts hold, so that they cannot simply be undone."""
        self._before_step = None

    def restate(self, facts: Mapping[Fact, int]) -> None:
        """Asserts facts that no step brings about, and applies no law."""
        self._before_step = None
        self._update(facts)
        self._derive()
        self.conditions.tick()

    def change(
        self, changes: Mapping[Fact, int], *, ending: Iterable[Fact] = (), seen: bool = False, by_itself: bool = False
    ) -> None:
        """Applies a step's effects or what was seen, forgets the step's own facts, and lets the laws play out.

        What happens `by_itself`, as time passes, is not the plan's doing.
        """
        before, self._before_step = self._before_step, None
        if before and before.facts is ending:
            self.reasoner.closure.restore()
            self._absent, self._for_laws, self._restated, ending = before.absent, [], [], ()
            self.untimed = before.untimed.copy()
        self.reasoner.closure.forget()
        self._record(changes, seen)
        self._update({**dict.fromkeys(ending, FALSE), **changes})
        for _ in range(MAX_ROUNDS):
            self._derive()
            effects = self._laws.effects(self.tables, merged(self._for_laws), self._restated)
            self._for_laws, self._restated = [], []
            if not (changes := self._resulting(*effects)):
                self.conditions.tick()
                return
            self._record(changes, by_itself=by_itself)
            self._update(changes)
        raise ReasonerError(f"the laws of the ontology do not settle within {MAX_ROUNDS} rounds")

    def _record(self, changes: Mapping[Fact, int], seen: bool = False, by_itself: bool = False) -> None:
        conditions, stopwatches = self.conditions, self.knowledge.amounts.stopwatches
        for fact, condition in changes.items():
            if fact[0] in stopwatches:
                self.set_times[fact] = condition
                # No law may see the old reading beside the new one.
                readings = ((*fact[:2], value) for value in self.tables.values(*fact[:2]) if value != fact[-1])
                self._update({old: conditions.unless(self.asserted.get(old, FALSE), condition) for old in readings})
                continue
            old = self.asserted.get(fact, FALSE)
            if gained := conditions.unless(condition, old):
                origin = Origin("observation" if seen else "step" if self.step else "scene", self.step or None)
                self._remember(fact, origin, gained)
                if by_itself:
                    self.by_itself.add(fact)
            if self.step:
                self.changed.setdefault(fact, old)
            if self.step and not by_itself:
                self.touch(fact[1], conditions.either(gained, conditions.unless(old, condition)))

    def touch(self, x: Value, condition: int) -> None:
        self.conditions.include(self.touched, x, condition)

    def origin(self, fact: Fact, assignment: Assignment) -> Origin:
        if fact[1] == terms.STEP:
            return Origin("step", self.step)
        if fact[0] in self._absent:
            return Origin("supposition" if self.knowledge.absence_names[fact[0]].doubt else "absence")
        if any(fact[0] in measure.predicates for measure in self.measures):
            return Origin("measure")
        for origin, condition in reversed(self._history.get(fact, ())):
            if self.conditions.holds(condition, assignment):
                return origin
        if fact[0] in self.knowledge.amounts.drifting and self.step and fact not in self.population.facts:
            return Origin("step", self.step)
        return Origin("scene" if self.population.facts.get(fact) == TRUE else "supposition")

    def begin_step(self) -> None:
        self.step += 1
        self.began = self.last_change = self.now
        self.changed = {}
        self.changes.append(self.changed)
        self._undo.append({})

    def step_changed_something(self) -> bool:
        return any(self.asserted.get(fact, FALSE) != old for fact, old in self.changed.items())

    def mark(self) -> Mark:
        now = ((fact, self.asserted.get(fact, FALSE), old) for fact, old in self._undo[-1].items())
        return Mark(
            frozenset((fact, condition) for fact, condition, old in now if condition != old), dict(self._absent)
        )

    def back_to(self, mark: Mark) -> None:
        """For a search, which tries many steps within one."""
        wanted = self._undo[-1] | dict(mark.facts)
        self.reasoner.update({fact: c for fact, c in wanted.items() if c != self.asserted.get(fact, FALSE)})
        self._absent, self._for_absences, self._for_laws, self._restated = dict(mark.absent), [], [], []
        self.unwatched, self.untimed, self._for_measures, self._before_step = [None], [None], [], None

    def rewind(self) -> Iterator[Closure]:
        """Each state, from the last back to the first."""
        return map(self.visit, range(self.step, -1, -1))

    def visit(self, state: int) -> Closure:
        """The compiled view of the state after so many steps. No further step can be taken afterwards."""
        closure, changes = self.reasoner.closure, dict[Fact, int]()
        while (now := self.step - self._rewound) != state:
            crossed = now - 1 if now > state else now
            undo = self._undo[crossed]
            self._undo[crossed] = {fact: changes.get(fact, self.asserted.get(fact, FALSE)) for fact in undo}
            changes |= undo
            self._rewound += 1 if now > state else -1
        closure.update(changes)
        return closure

    def _update(self, changes: Mapping[Fact, int]) -> None:
        if self._undo:
            for fact in changes:
                self._undo[-1].setdefault(fact, self.asserted.get(fact, FALSE))
        self._restated += changes
        if (changed := self.reasoner.update(changes)) != {}:
            self.last_change = self.now
            for pending in (self._for_absences, self._for_laws, self._for_measures, self.unwatched, self.untimed):
                pending.append(changed)

    def _derive(self) -> None:
        """The facts of absence, the measures, and the amounts that have come to matter. Each can lead to the others."""
        for _ in range(MAX_ROUNDS):
            self._derive_absences()
            if not self._for_measures:
                return
            changed, self._for_measures, tables = merged(self._for_measures), [], self.tables
            measured: dict[Fact, int] = {}
            for measure in self.measures:
                measured |= measure.changes(tables, changed)
            wanted = self._completer.wanted(tables, changed, self.step, self.touched)
            if not measured and not wanted:
                return
            self._update(measured)
            if wanted:
                self._before_step = None
                self._fill_in(wanted)
        raise ReasonerError(f"the sums and distances of the ontology do not settle within {MAX_ROUNDS} rounds")

    def _derive_absences(self) -> None:
        if None in self._for_absences and self._absent and self.reasoner.inconsistent():
            # Pellet derives nothing from a clash, and a fact of absence left from the state before may be all of it.
            self._update({(name, x): FALSE for name, members in self._absent.items() for x in members})
            self._absent.clear()
        for layer in self._laws.absences if self._for_absences else ():
            changes: dict[Fact, int] = {}
            self._for_absences = [changed := merged(self._for_absences)]
            for name, subjects in layer.affected(self.tables, changed).items():
                old, new = self._absent.get(name, {}), rows_for(layer.queries[name], self.tables, subjects)
                if (absence := self.knowledge.absence_names[name]).doubt:
                    new = {x: c for x, own in new.items() if (c := self.conditions.both(own, self._doubt(absence, x)))}
                gone = {x: FALSE for x in (old if subjects is None else subjects) if x in old and x not in new}
                if differing := gone | {x: c for x, c in new.items() if old.get(x) != c}:
                    changes.update(((name, x), c) for x, c in differing.items())
                    members = self._absent[name] = old | differing
                    for x in gone:
                        del members[x]
            if changes:
                self._update(changes)
        self._for_absences = []

    def _doubt(self, absence: Absence, x: str) -> int:
        population = self.population
        entry = population.entries.get(x)
        if entry and absence.denies in entry.denied:
            return TRUE
        id = f"{entry.id if entry else local_name(x)}/{absence.doubt}"
        text = f"Is this true of {population.name(x)}: {absence.doubt}?"
        question = Question(id, text, ("no", "yes"), population.ids([x]))
        return population.open.choose(question, population.ranks.get(x, 0))[1]

    def matches(
        self, clause: QueryClause, roles: Roles, tables: Tables | None = None
    ) -> Iterator[tuple[dict[Var, Value], int]]:
        """A clause that reads a parameter with no value has no match."""
        tables = tables or self.tables
        if not clause.query.needs <= tables.live:
            return
        if not clause.roles:
            found = clause.query.matches(tables)
        elif len(clause.roles) == 1:
            found = clause.query.matches(tables, roles.get(clause.roles[0], {}))
        else:
            combinations = product(*(roles.get(role, {}).items() for role in clause.roles))
            seeds = {tuple(x for x, _ in row): self.conditions.all_of(c for _, c in row) for row in combinations}
            found = clause.query.matches(tables, {row: c for row, c in seeds.items() if c})
        for row, condition in found:
            yield dict(zip(clause.columns, row, strict=False)), condition

    def outcome(
        self, effects: Iterable[ActionEffect], roles: Roles, make: Maker | None = None, when: int = TRUE
    ) -> dict[Fact, int]:
        """The new condition of each fact that the effects change. An addition beats a removal."""
        conditions = self.conditions
        added: dict[Fact, int] = {}
        removed: dict[Fact, int] = {}
        steps: dict[tuple[str, str], list[Term]] = {}
        live = self.tables.live
        for effect in effects:
            if not effect.clause.query.needs <= live:
                continue
            for binding, matched in self.matches(effect.clause, roles):
                condition = conditions.both(matched, when)
                for var, by in effect.creates if make else ():
                    assert make is not None
                    seed = tuple(binding[v] for v in effect.clause.query.seed if isinstance(v, Var))
                    binding[var] = x = make(seed, binding[by] if by else None)
                    exists = (terms.PHYSICAL_OBJECT, x)
                    conditions.include(added, exists, condition)
                for var, whole in effect.likes if make else ():
                    for fact, c in self._qualities(binding[whole]):
                        conditions.include(
                            added, Atom(fact[0], (var, *fact[2:])).ground(binding), conditions.both(c, condition)
                        )
                for into, atoms in ((added, effect.adds), (removed, effect.removes)):
                    for atom in atoms:
                        conditions.include(into, atom.ground(binding), condition)
                for atom, sign in effect.steps:
                    fact = atom.ground(binding)
                    amounts = numbers({fact[-1]: condition})
                    steps.setdefault(fact[:2], []).extend((sign * value, c) for value, c in amounts.items())
        return self._resulting(added, removed, steps)

    def _qualities(self, x: Value) -> Iterator[tuple[Fact, int]]:
        """What is so of any portion of it: not its packet, its place, or an amount that it has as a whole."""
        vocabulary, entries = self.knowledge.vocabulary, self.population.entries
        for fact, condition in self.asserted.items():
            if fact[1] == x and condition and (len(fact) == 2 or fact[2] not in (*entries, terms.ROBOT)):
                is_own = fact[0] in self.knowledge.amounts.units or fact[0] in self.knowledge.absence_names
                if vocabulary.flag(fact[0], "inPortions") or not (
                    is_own or vocabulary.inherited(fact[0], "inPortions")
                ):
                    yield fact, condition

    def _resulting(
        self, added: Mapping[Fact, int], removed: Mapping[Fact, int], steps: Steps = MappingProxyType({})
    ) -> dict[Fact, int]:
        conditions, amounts, changes = self.conditions, self.knowledge.amounts, {}
        given: dict[tuple[str, str], dict[Value, int]] = {key: {} for key in steps}
        for fact in (*removed, *added):
            old = self.asserted.get(fact, FALSE)
            new = conditions.either(conditions.unless(old, removed.get(fact, FALSE)), added.get(fact, FALSE))
            if fact[0] in amounts.stopwatches:
                changes[fact] = added[fact]
            elif fact[0] in amounts.units:
                given.setdefault(fact[:2], {}).update({fact[-1]: added[fact]} if fact in added else {})
            elif new != old:
                changes[fact] = new
        for key, values in given.items():
            changes |= self.tallies.changed(*key, numbers(values), removed, steps.get(key, ()), self.tables)
        return changes
