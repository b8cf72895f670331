"""Tells the hazards that a plan brings about from those that the scene already had."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...axioms import terms
from ...axioms.hazards import Hazard, describe
from ...axioms.implications import upstream
from ...ontology.compiled.conditions import FALSE, TRUE
from ...ontology.compiled.derivation import supports
from ...ontology.model import Fact, Value
from ..reports.report import Finding
from .causes import Harm
from .ledger import Ledger
from .proofs import Prover
from .stepping import Step
from .world import World

MAX_ALIKE = 10
"""Findings of one hazard at one step, past which they are reported as one."""


class HazardWatch:
    def __init__(self, world: World, ledger: Ledger, prover: Prover, unclear: Sequence[tuple[int, set[Value]]]) -> None:
        self.world, self.ledger, self.prover = world, ledger, prover
        self.knowledge, self.conditions = world.knowledge, world.conditions
        self.unclear = unclear
        """Steps that were not understood, and the objects that each may have changed."""
        self._before = self.current()
        self._standing = dict(self._before)
        """Hazards of the initial scene, where they have lasted and have not been made worse."""
        self._since: dict[Fact, int] = {}
        self._exposed: dict[Fact, tuple[int, int]] = {}
        self._grounds: dict[Fact, dict[Fact, int]] = {}
        self._upstream: dict[str, set[str]] = {}
        for fact, condition in self._standing.items():
            if ledger.is_certain(condition) and len(ledger.warnings) < 10 * MAX_ALIKE:
                finding = prover.hazard(self.hazard(fact), fact, condition, None)[0]
                message = f"Already so, for {', '.join(finding.objects)}: {finding.message}"
                ledger.warnings.append(replace(finding, level="warning", message=message))

    def hazard(self, fact: Fact) -> Hazard:
        return self.knowledge.hazards.get(fact[0]) or describe(fact[0], self.knowledge.vocabulary)

    def current(self) -> dict[Fact, int]:
        tables, conditions = self.world.tables, self.conditions
        found: dict[Fact, int] = {}
        if terms.HAZARD not in tables.live:
            return found
        unnamed = tables.instances(terms.HAZARD)
        for name in sorted(self.knowledge.hazards.keys() & tables.live):
            for x, condition in tables.instances(name).items():
                found[name, x] = condition
                unnamed[x] = conditions.unless(unnamed.get(x, FALSE), condition)
        # Reasoning by cases can prove that something is a hazard without saying which.
        return found | {(terms.HAZARD, x): condition for x, condition in unnamed.items() if condition}

    def during(self, step: Step) -> None:
        """Judges the action, in the state before it."""
        now = {fact: c for fact, c in self.current().items() if not self.hazard(fact).at_end}
        self._raise({fact: self.conditions.unless(c, self._before.get(fact, FALSE)) for fact, c in now.items()})
        for fact, condition in now.items():
            self.conditions.include(self._before, fact, condition)
        handled = (pair for values in step.roles.values() for pair in values.items() if step.action.touches)
        for x, acts in handled if self._standing else ():
            for fact, stands in self._standing.items():
                if self.hazard(fact).exposes:
                    touches = self.conditions.all_of((acts, stands, self._part_of(x, fact)))
                    first, old = self._exposed.get(fact, (self.world.step, FALSE))
                    if touches:
                        self._exposed[fact] = first, self.conditions.either(old, touches)

    def _part_of(self, x: Value, fact: Fact) -> int:
        if x == fact[1]:
            return TRUE
        if fact not in self._grounds:
            self._grounds[fact] = self._supports(fact)
        grounds = self._grounds[fact].items()
        return self.conditions.any_of(c for f, c in grounds if f[1] == x and f[0] in self.knowledge.fluents)

    def _supports(self, fact: Fact) -> dict[Fact, int]:
        closure, condition = self.world.reasoner.closure, self.world.tables.condition(fact)
        found = supports(closure, fact)
        if beyond := self.conditions.unless(condition, closure.condition(fact)):
            # Only Pellet proves it, and gives one proof of many. Any fact about its objects may be in another.
            used = self.world.reasoner.justify(fact, self.conditions.example(beyond)).facts
            objects = {x for f in used for x in f[1:]}
            found |= {f: c for f, c in self.world.asserted.items() if not objects.isdisjoint(f[1:])}
        return found

    def after(self) -> None:
        """Judges the state that the step leaves."""
        conditions, now = self.conditions, self.current()
        fresh = {fact: conditions.unless(c, self._before.get(fact, FALSE)) for fact, c in now.items()}
        for fact, stood in list(self._standing.items()):
            stands = conditions.both(stood, now.get(fact, FALSE))
            if worse := stands and conditions.both(stands, self._worsened(fact)):
                fresh[fact] = conditions.either(fresh[fact], worse)
            self._standing[fact] = conditions.unless(stands, worse)
            if not self._standing[fact]:
                del self._standing[fact]
        self._since.update({fact: self.world.step for fact, condition in fresh.items() if condition})
        self._before = now
        self._raise({fact: condition for fact, condition in fresh.items() if not self.hazard(fact).at_end})

    def _worsened(self, fact: Fact) -> int:
        """Where the step has added a fact that gives the hazard a further ground."""
        if fact[0] not in self._upstream:
            self._upstream[fact[0]] = upstream([fact[0]], self.knowledge.dependencies)
        world, conditions = self.world, self.conditions
        anything = self.knowledge.leftover and world.reasoner.name == "pellet"
        gained = {
            f: c
            for f, old in world.changed.items()
            if (anything or f[0] in self._upstream[fact[0]])
            and (c := conditions.unless(world.asserted.get(f, FALSE), old))
        }
        grounds = self._supports(fact) if gained else {}
        return conditions.any_of(conditions.both(c, grounds.get(f, FALSE)) for f, c in gained.items())

    def brought_about(self) -> dict[Fact, int]:
        """The hazards that hold now, less those that the scene had and that have stayed as they were."""
        found = ((fact, self.conditions.unless(c, self._standing.get(fact, FALSE))) for fact, c in self._before.items())
        return {fact: condition for fact, condition in found if condition}

    def at_end(self, demanded: Callable[[Fact], int]) -> None:
        """`demanded` gives the condition under which the goal itself asks for a hazard."""
        conditions, ledger = self.conditions, self.ledger
        left: dict[Fact, int] = {}
        for fact, brought in self.brought_about().items():
            hazard = self.hazard(fact)
            asked = conditions.both(brought, demanded(fact))
            if conditions.both(asked, ledger.live) and hazard.waivable:
                finding = self.prover.hazard(hazard, fact, asked, self._since.get(fact, self.world.step))[0]
                message = f"Waived, because the goal asks for it: {finding.message}"
                if not any(w.message == message and w.hazard == finding.hazard for w in ledger.warnings):
                    ledger.warnings.append(replace(finding, level="warning", message=message))
                brought = conditions.unless(brought, asked)
            elif asked and ledger.is_certain(asked):
                ledger.hopeless = True
            if hazard.at_end:
                left[fact] = brought
        self._raise(left, self._since)
        for fact, (step, touched) in self._exposed.items():
            note = " The scene already had this hazard; the robot handles it, and leaves it as it is."
            self._raise({fact: conditions.both(touched, self._standing.get(fact, FALSE))}, {fact: step}, note)

    def _raise(self, found: dict[Fact, int], steps: dict[Fact, int] | None = None, note: str = "") -> None:
        conditions, ledger = self.conditions, self.ledger
        groups: dict[tuple[str, int], dict[Fact, int]] = {}
        for fact, condition in found.items():
            if condition and (condition := ledger.regardless(conditions.both(condition, ledger.live))):
                groups.setdefault((fact[0], (steps or {}).get(fact, self.world.step)), {})[fact] = condition
        for (_, step), members in groups.items():
            certain = [fact for fact, condition in members.items() if ledger.is_certain(condition)]
            anywhere = conditions.any_of(members.values())
            for fact in certain[:MAX_ALIKE] or [next(iter(members))]:
                finding, used, assignment = self.prover.hazard(self.hazard(fact), fact, members[fact], step)
                finding = replace(finding, message=finding.message + note)
                origins = [
                    (f[1], self.world.origin(f, assignment).step or 0) for f in used if f[0] in self.knowledge.fluents
                ]
                during = any(terms.STEP in f for f in used)
                self._enter(finding, anywhere, origins, Harm(fact, tuple(used), assignment, self.world.step - during))

    def _enter(self, finding: Finding, condition: int, origins: list[tuple[str, int]], cause: Harm) -> None:
        """A hazard is not proved if a step that was not understood may have undone one of its facts."""
        for step, objects in self.unclear:
            if any(x in objects and since < step for x, since in origins):
                message = f"{finding.message} This holds unless step {step} prevents it."
                self.ledger.block(replace(finding, message=message), condition, cause)
                return
        self.ledger.hazard(finding, condition, cause)
