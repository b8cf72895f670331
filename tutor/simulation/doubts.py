"""Watches the objects that are not fully understood. They matter once the plan involves them."""

from __future__ import annotations

from ...axioms import terms
from ...axioms.vocabulary import suggestion
from ...ontology.compiled.conditions import FALSE, TRUE
from ...ontology.model import local_name
from .ledger import Ledger
from .world import World


class Doubts:
    def __init__(self, world: World, ledger: Ledger) -> None:
        """Call before any law applies, since a law may rightly overrule what the scene states."""
        self.world, self.ledger, self.conditions = world, ledger, world.conditions
        population, tables = world.population, world.tables
        self._doubts: list[tuple[str, str, str, str, int]] = []
        for x, entry in population.entries.items():
            for puzzle in entry.puzzles:
                self._doubts.append((x, "A1", puzzle, "Correct the scene, or declare the name in an ontology.", TRUE))
            for name in (*entry.denied, *entry.claimed):
                holds = tables.condition((name, x))
                if wrong := holds if name in entry.denied else self.conditions.negate(holds):
                    said = "denies" if name in entry.denied else "says"
                    message = f"The scene {said} that {population.sentence((name, x))}, against what else is known."
                    self._doubts.append((x, "A3", message, "Correct the scene.", wrong))
        self._questions = {}
        for x, question in population.contradicted:
            self._questions[len(self._doubts)] = question
            self._doubts.append((x, "A3", question.text, "Answer the question.", TRUE))
        for x, condition in population.strangers.items():
            entry = population.entries[x]
            message = f"The type of {entry.id} is not known."
            if entry.written_type:
                close = suggestion(entry.written_type, map(local_name, world.knowledge.kinds))
                message = f"{entry.id} has the type {entry.written_type!r}, which is not known. {close}"
            elif entry.candidates:
                message = f"{entry.id} may be something else than it looks."
            if condition:
                self._doubts.append(
                    (x, "A1", message, "Give it a known type, or declare one in an ontology.", condition)
                )
        self._already: dict[str, int] = {}
        self._raised: dict[int, int] = {}

    def baseline(self) -> None:
        self._already = {doubt[0]: self.world.tables.condition((terms.INVOLVED, doubt[0])) for doubt in self._doubts}

    def look(self) -> None:
        conditions, world, ledger = self.conditions, self.world, self.ledger
        for i, (x, code, message, fix, condition) in enumerate(self._doubts):
            involved = conditions.unless(world.tables.condition((terms.INVOLVED, x)), self._already[x])
            involved = conditions.all_of(
                (conditions.either(involved, world.touched.get(x, FALSE)), condition, ledger.live)
            )
            if conditions.unless(involved, self._raised.get(i, FALSE)):
                self._raised[i] = conditions.either(involved, self._raised.get(i, FALSE))
                ledger.needs_a_person = True
                ledger.questions += [self._questions[i]] if i in self._questions else []
                ledger.block(
                    ledger.finding(world.step, code, "blocker", message, fix, world.population.ids([x])),
                    involved,
                )

    def warn(self) -> None:
        for i, (x, code, message, fix, condition) in enumerate(self._doubts):
            # A photo leaves most objects in some doubt, and the scene shows that.
            guessed = code == "A1" and condition != TRUE and self.world.population.entries[x].candidates
            if i not in self._raised and not guessed and (code == "A1" or condition == TRUE):
                objects = self.world.population.ids([x])
                self.ledger.warnings.append(self.ledger.finding(None, code, "warning", message, fix, objects))
