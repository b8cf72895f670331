"""The states of some devices, and where each step leads from each. They are worked out as a search asks for them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ...axioms import DEVICE, LABEL, ActionModel, in_range, is_operating, terms
from ...language import StateCondition, roles, write
from ...ontology import Fact, Literal, Value, iris, literals, local_name
from ...ontology.compiled import FALSE, TRUE
from ...verifier.simulation import Mark, Simulation, Step

PROVED, POSSIBLE = 10_000, 100
"""What a step costs that has a hazard. So with no safe plan, the best one shows what is in the way, or what to ask."""
UNASKED = 3
"""What it costs to set a dial to a number that nobody has named."""


class DeviceMove(NamedTuple):
    text: str
    step: Step
    effort: float
    device: str = ""


class Transitions:
    def __init__(self, start: Simulation, devices: Sequence[str], numbers: Sequence[Literal]) -> None:
        """`start` is a simulation with no steps, which is of no other use afterwards. `numbers` are the user's."""
        self.start, self.devices, self.numbers = start, devices, numbers
        self.world, self.knowledge, self.conditions = start.world, start.world.knowledge, start.conditions
        tried = list(self._candidates())
        self.moves = [move for move in tried if self.is_afforded(move.step)]
        self._dials = [move for move in tried if terms.AMOUNT in move.step.roles and self._has_dial(move)]
        self._first = dict(self.world.asserted)
        self.world.begin_step()
        self.root = self.world.mark()
        self.unmet = {self.root: self._unmet()}
        """The places of the goal's conditions that are not sure to hold."""
        self._known: dict[tuple[Mark, str], tuple[Mark, int] | None] = {}

    def after(self, state: Mark, move: DeviceMove) -> tuple[Mark, int] | None:
        """The next state, and what the step's hazards cost. None where it cannot run."""
        if (state, move.text) not in self._known:
            self.conditions.renew()
            self.world.back_to(state)
            self._known[state, move.text] = self._try(move.step)
        return self._known[state, move.text]

    def holds(self, state: Mark, facts: Sequence[tuple[Fact, int]]) -> bool:
        changed = dict(state.facts)
        return all(changed.get(fact, self._first.get(fact, FALSE)) == condition for fact, condition in facts)

    def dialling(self, wanted: StateCondition) -> list[str]:
        """The step that sets a dial to the number of that condition, whether or not the dial has it."""
        devices = self.start.referents.members(wanted.subject) if wanted.values else {}
        return [
            move.text
            for move in self._dials
            if len(devices) == 1 and move.device in devices and wanted.values[0].value in move.step.roles[terms.AMOUNT]
            if any(atom.predicate == wanted.predicate for effect in move.step.action.effects for atom in effect.adds)
        ]

    def _has_dial(self, move: DeviceMove) -> bool:
        roles = {role: values for role, values in move.step.roles.items() if role != terms.AMOUNT}
        return self._obstacles(move.step._replace(roles=roles), "B2") != TRUE

    def _try(self, step: Step) -> tuple[Mark, int] | None:
        # Most preconditions can be judged before the step's own facts are asserted, which costs far more.
        if self._obstacles(step, "B1") == TRUE:
            return None
        before = self._hazards()
        self.world.suppose(step.facts)
        if (blocked := self._obstacles(step, "B1")) == TRUE:
            return None
        risk = self._risk(before, blocked)
        self.start.stepper.apply(step)
        if (state := self.world.mark()) not in self.unmet:
            self.unmet[state] = self._unmet()
        return state, risk + self._risk(before)

    def _obstacles(self, step: Step, code: str) -> int:
        checks = (check for check in step.action.preconditions if check.code == code)
        return self.conditions.any_of(c for check in checks for _, c in self.world.matches(check.clause, step.roles))

    def _hazards(self) -> dict[Fact, int]:
        hazards = self.start.hazards
        return {fact: c for fact, c in hazards.current().items() if not hazards.hazard(fact).at_end} if hazards else {}

    def _risk(self, before: dict[Fact, int], blocked: int = FALSE) -> int:
        new = (self.conditions.unless(c, before.get(fact, FALSE)) for fact, c in self._hazards().items())
        faults = [self.conditions.both(c, self.start.log.valid) for c in (*new, blocked) if c]
        return sum(PROVED if self.start.log.is_certain(c) else POSSIBLE for c in faults if c)

    def _unmet(self) -> tuple[int, ...]:
        holds, is_certain = self.start.referents.holds, self.start.log.is_certain
        return tuple(place for place, wanted in enumerate(self.start.goal) if not is_certain(holds(wanted)))

    def _candidates(self) -> Iterator[DeviceMove]:
        """Each step that the panels and doors of the devices afford."""
        world = self.world
        alone = len(world.tables.instances(DEVICE)) == 1
        for device, action in product(self.devices, self.knowledge.actions):
            moves_door = any(a.predicate == terms.OPEN for e in action.effects for a in (*e.adds, *e.removes))
            usages = [roles(usage) for usage in action.usages if terms.TARGET in roles(usage)]
            if not usages or not (is_operating(action, self.knowledge) or moves_door):
                continue
            others = sorted(min(usages, key=len) - {terms.TARGET})
            for row in product(*(self._values(role, action, device) for role in others)):
                values = {role: value for role, (value, _) in zip(others, row, strict=True)}
                words = {role: local_name(x) if isinstance(x, str) else x.text for role, x in values.items()}
                text = write(action, words) if alone and words else None
                text = text or write(action, {**words, terms.TARGET: world.population.entries[device].id})
                chosen = {role: {value: TRUE} for role, value in {**values, terms.TARGET: device}.items()}
                step = self.start.stepper.step(action, chosen, frozenset(), {})
                if text:
                    yield DeviceMove(text, step, action.effort + sum(extra for _, extra in row), device)

    def is_afforded(self, step: Step) -> bool:
        self.world.suppose(step.facts)
        afforded = self._obstacles(step, "B2") != TRUE
        self.world.suppose(dict.fromkeys(step.facts, FALSE))
        return afforded

    def _values(self, role: str, action: ActionModel, device: str) -> list[tuple[Value, int]]:
        """A number is the user's, or else the only one that the device's own axioms compare what it sets with."""
        if role not in self.knowledge.data:
            return [(x, 0) for x in in_range(role, self.knowledge.vocabulary)]
        sets = {atom.predicate for effect in action.effects for atom in effect.adds} & self.knowledge.data.keys()
        asked: dict[Value, int] = dict.fromkeys(self.numbers, 0)
        if any(wanted.predicate in sets and not wanted.negated for wanted in self.start.goal):
            return list(asked.items())
        kinds = self.world.population.entries[device].types
        files = {note.file for kind in kinds for note in self.knowledge.vocabulary.notes(kind, LABEL)}
        axioms = (axiom for axiom in self.knowledge.axioms if axiom.file in files and not sets.isdisjoint(iris(axiom)))
        marks = {self.knowledge.data[role].read(found.text) for axiom in axioms for found in literals(axiom)}
        return list(({value: UNASKED for value in marks if value and len(marks) == 1} | asked).items())
