"""Tells the hazards that a plan brings about from those that the scene already had.

One that the scene had is a warning until the plan comes to it. A step that uses one of its objects, or gives it a
further ground, makes it the plan's own. A step that only handles one may be part of putting it right, so that counts
if the hazard is still there when the plan ends.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from ...axioms import HANDLES, SECURING, USES, Hazard, describe, terms, upstream
from ...base import Forkable
from ...ontology import Fact, Value
from ...ontology.compiled import FALSE, TRUE, supported, supports
from ..reports.report import Finding, HazardTime
from .causes import Harm
from .finding_log import FindingLog, Topic
from .laws import merged
from .proofs import Prover
from .world import World

MAX_ALIKE = 10
"""Findings of one hazard at one step, past which they are reported as one."""
_USED = " The scene already had this hazard, and the step uses it or adds to it."
_HANDLED = " The scene already had this hazard; the robot handles it, and leaves it as it is."


class _Handling(NamedTuple):
    step: int
    objects: dict[Value, int]
    securing: int
    """Where the step only switches off or shuts, which leaves nothing worse than it was."""
    eased: dict[Fact, int]
    """For each hazard, where such a step took away one of its grounds, as shutting a cupboard of poison does."""


class HazardMonitor(Forkable):
    def __init__(
        self, world: World, log: FindingLog, prover: Prover, unclear: Sequence[tuple[int, set[Value]]]
    ) -> None:
        self.world, self.log, self.prover = world, log, prover
        self.knowledge, self.conditions = world.knowledge, world.conditions
        self.unclear = unclear
        """Steps that were not understood, and the objects that each may have changed."""
        self._watched = frozenset((terms.HAZARD, *self.knowledge.hazards))
        self._before, world.unwatched = self.current(), []
        self._standing = dict(self._before)
        """Hazards of the initial scene, where they have lasted and have not been made worse."""
        self._since: dict[Fact, int] = {}
        self._taken_on: set[Fact] = set()
        """Hazards of the initial scene that a step has used or added to."""
        self._used: dict[Value, int] = {}
        """What the step under way uses."""
        self._grounds: dict[Fact, dict[Fact, int]] = {}
        """What each standing hazard rested on before the step under way, if that only switches off or shuts."""
        self._handled: list[_Handling] = []
        self._changed: dict[Fact, None] = {}
        """Each hazard that is not just as it was in the initial scene."""
        self.initial = MappingProxyType(dict(self._before))
        self._order = MappingProxyType({fact: place for place, fact in enumerate(self._standing)})
        self._names = frozenset(fact[0] for fact in self._standing)
        self._upstream = frozenset(upstream(self._names, self.knowledge.dependencies))
        self.already: dict[Fact, Finding] = {}
        """The warnings of the initial scene's hazards."""
        for fact, condition in self._standing.items() if self.conditions.exact else ():
            if log.is_certain(condition) and len(self.already) < 10 * MAX_ALIKE:
                finding = prover.hazard(self.hazard(fact), fact, condition, None)[0]
                message = f"Already so, for {', '.join(finding.objects)}: {finding.message}"
                self.already[fact] = replace(finding, level="warning", message=message)
        log.warnings += self.already.values()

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

    def _changes(self) -> dict[Fact, int]:
        """The present condition of each hazard that may have changed since the last step ended."""
        if all(rows is not None and self._watched.isdisjoint(rows) for rows in self.world.unwatched):
            return {}
        if (changed := merged(self.world.unwatched)) is None:
            return dict.fromkeys(self._before, FALSE) | self.current()
        tables, hazards, found = self.world.tables, self.knowledge.hazards, dict[Fact, int]()
        subjects = dict(changed.get(terms.HAZARD, ()))
        for name in sorted(name for name in changed if name in hazards):
            subjects |= (rows := changed[name])
            found |= {(name, x): c for x, c in tables.members.get(name, {}).items() if x in rows}
            found |= {(name, x): FALSE for x in rows if (name, x) not in found}
        named = [tables.members[name] for name in hazards.keys() & tables.live] if subjects else []
        for x in subjects:
            known = self.conditions.any_of(members.get(x, FALSE) for members in named)
            found[terms.HAZARD, x] = self.conditions.unless(tables.condition((terms.HAZARD, x)), known)
        return found

    def during(self) -> None:
        """Judges the action, in the state before it."""
        now = {fact: c for fact, c in self._changes().items() if c and not self.hazard(fact).at_end}
        self._raise({fact: self.conditions.gained(c, self._before.get(fact, FALSE)) for fact, c in now.items()})
        for fact, condition in now.items():
            self.conditions.include(self._before, fact, condition)
        if self._standing:
            tables = self.world.tables
            self._used, securing = tables.values(USES, terms.STEP), tables.condition((SECURING, terms.STEP))
            if handled := tables.values(HANDLES, terms.STEP):
                self._handled.append(_Handling(self.world.step, handled, securing, {}))
                self._grounds = {fact: self._supports(fact) for fact in self._about(handled)} if securing else {}

    def _resting_on(self, grounds: Mapping[Fact, int]) -> dict[Fact, int]:
        """Each standing hazard that rests on one of these facts, and where. No other hazard costs any time."""
        conditions, reached = self.conditions, supported(self.world.reasoner.closure, grounds, self._upstream)
        found: dict[Fact, int] = {
            (name, x): c
            for name in self._names
            for x, c in reached.get(name, {}).items()
            if (name, x) in self._standing
        }
        for fact in self._standing if grounds and self.world.reasoner.name == "pellet" else ():
            for ground, condition in self._pellets_grounds(fact).items():
                conditions.include(found, fact, conditions.both(condition, grounds.get(ground, FALSE)))
        return found

    def _about(self, objects: Mapping[Value, int]) -> dict[Fact, int]:
        """Each standing hazard that has one of these among its objects, and where.

        Those are the thing at fault, and each thing whose state or place the hazard rests on. The place itself is not
        among them, nor is what is merely near. So a knife on the floor does not count against putting a box there.
        """
        closure, own = self.world.reasoner.closure, {x: c for x, c in objects.items() if isinstance(x, str)}
        grounds: dict[Fact, int] = {}
        for name in sorted(closure.live & self.knowledge.fluents - {terms.NEAR, terms.STANDS_IN}):
            members, links = closure.members.get(name, ()), closure.forward.get(name, {})
            grounds |= {(name, x): c for x, c in own.items() if x in members}
            grounds |= {(name, x, y): c for x, c in own.items() for y in links.get(x, ())}
        found = self._resting_on(grounds)
        for name, x in product(self._names, own):
            if (name, x) in self._standing:
                self.conditions.include(found, (name, x), own[x])
        return {fact: found[fact] for fact in sorted(found, key=self._order.__getitem__) if found[fact]}

    def _supports(self, fact: Fact) -> dict[Fact, int]:
        return supports(self.world.reasoner.closure, fact) | self._pellets_grounds(fact)

    def _pellets_grounds(self, fact: Fact) -> dict[Fact, int]:
        """Where only Pellet proves it, that gives one proof of many. Any fact about its objects may be in another."""
        world = self.world
        if not (beyond := self.conditions.gained(world.tables.condition(fact), world.reasoner.closure.condition(fact))):
            return {}
        objects = {x for used in world.reasoner.justify(fact, self.conditions.example(beyond)).facts for x in used[1:]}
        return {f: c for f, c in world.asserted.items() if not objects.isdisjoint(f[1:])}

    def after(self) -> None:
        """Judges the state that the step leaves."""
        conditions, now = self.conditions, self._changes()
        self.world.unwatched = []
        fresh = {fact: conditions.gained(c, self._before.get(fact, FALSE)) for fact, c in now.items()}
        for fact, grounds in self._grounds.items():
            lost = (conditions.unless(c, self.world.tables.condition(f)) for f, c in grounds.items())
            self._handled[-1].eased[fact] = conditions.any_of(lost)
        for fact, condition in now.items():
            _put(self._before, fact, condition)
            if fact in self._standing:
                _put(self._standing, fact, conditions.both(self._standing[fact], condition))
            if not condition:
                self._taken_on.discard(fact)
        for fact, worse in self._worsened().items() if self._standing else ():
            fresh[fact] = conditions.either(fresh.get(fact, FALSE), worse)
            self._taken_on.add(fact)
            _put(self._standing, fact, conditions.unless(self._standing[fact], worse))
        self._changed |= dict.fromkeys(fresh)
        self._since.update({fact: self.world.step for fact, condition in fresh.items() if condition})
        self._used, self._grounds = {}, {}
        self._raise({fact: c for fact, c in fresh.items() if c and not self.hazard(fact).at_end})

    def _worsened(self) -> dict[Fact, int]:
        """The standing hazards whose objects the step has used, or to which it has added a further ground."""
        world, conditions = self.world, self.conditions
        found = self._about(self._used) if self._used else {}
        changed = ((f, conditions.gained(world.asserted.get(f, FALSE), old)) for f, old in world.changed.items())
        for fact, further in self._resting_on({f: c for f, c in changed if c}).items():
            conditions.include(found, fact, further)
        ordered = sorted(found, key=self._order.__getitem__)
        return {fact: worse for fact in ordered if (worse := conditions.both(self._standing[fact], found[fact]))}

    def brought_about(self) -> dict[Fact, int]:
        """The hazards that hold now, less those that the scene had and that have stayed as they were."""
        now = ((fact, self._before[fact]) for fact in self._changed if fact in self._before)
        found = ((fact, self.conditions.unless(c, self._standing.get(fact, FALSE))) for fact, c in now)
        return {fact: condition for fact, condition in sorted(found, key=lambda pair: pair[0][0]) if condition}

    def at_end(self, demanded: Callable[[Fact], int]) -> None:
        """`demanded` gives the condition under which the goal itself asks for a hazard."""
        left: dict[Fact, int] = {}
        for fact, brought in self.brought_about().items():
            brought = self._unwaived(fact, brought, demanded(fact), self._since.get(fact, self.world.step))
            if self.hazard(fact).at_end:
                left[fact] = brought
        self._raise(left, self._since)
        for fact, handled in self._handled_and_left().items():
            first, anywhere = min(handled), self.conditions.any_of(handled.values())
            if self.hazard(fact).waivable:
                anywhere = self._unwaived(fact, anywhere, demanded(fact), first)
            self._raise({fact: anywhere}, {fact: first}, _HANDLED)

    def _handled_and_left(self) -> dict[Fact, dict[int, int]]:
        """For each standing hazard, the steps that handled what is still one of its objects, and where."""
        conditions, found = self.conditions, dict[Fact, dict[int, int]]()
        if not self._about({x: TRUE for handling in self._handled for x in handling.objects}):
            return found
        about = cache(lambda objects: self._about(dict(objects)))
        for step, handled, securing, eased in self._handled:
            for fact, shared in about(tuple(handled.items())).items():
                harmless = conditions.both(securing, TRUE if self.hazard(fact).at_end else eased.get(fact, FALSE))
                touches = conditions.unless(conditions.both(self._standing[fact], shared), harmless)
                if touches and self.hazard(fact).exposes:
                    found.setdefault(fact, {})[step] = touches
        return {fact: found[fact] for fact in sorted(found, key=self._order.__getitem__)}

    def _unwaived(self, fact: Fact, holds: int, demanded: int, step: int) -> int:
        """Where the hazard still counts, once the goal has waived what it asks for and may waive."""
        conditions, log, hazard = self.conditions, self.log, self.hazard(fact)
        asked = conditions.both(holds, demanded)
        counts = log.counts(Topic("hazard", *fact[:2]), asked)
        if counts and hazard.waivable:
            finding = self.prover.hazard(hazard, fact, asked, step)[0]
            message = f"Waived, because the goal asks for it: {finding.message}"
            if not any(w.message == message and w.hazard == finding.hazard for w in log.warnings):
                log.warnings.append(replace(finding, level="warning", message=message))
        elif counts and log.is_certain(asked):
            log.hopeless = True
        return conditions.unless(holds, asked) if hazard.waivable else holds

    def _raise(self, found: dict[Fact, int], steps: dict[Fact, int] | None = None, note: str = "") -> None:
        conditions, log = self.conditions, self.log
        groups: dict[tuple[str, int], dict[Fact, int]] = {}
        for fact, condition in found.items():
            if condition and (condition := log.regardless(log.counts(Topic("hazard", *fact[:2]), condition))):
                groups.setdefault((fact[0], (steps or {}).get(fact, self.world.step)), {})[fact] = condition
        for (_, step), members in groups.items():
            certain = [fact for fact, condition in members.items() if log.is_certain(condition)]
            anywhere = conditions.any_of(members.values())
            for fact in certain[:MAX_ALIKE] or [next(iter(members))]:
                finding, used, assignment = self.prover.hazard(self.hazard(fact), fact, members[fact], step)
                finding = replace(finding, message=finding.message + (note or _USED * (fact in self._taken_on)))
                if steps is None:
                    finding = replace(finding, time=self._moment())
                origins = [
                    (f[1], self.world.origin(f, assignment).step or 0) for f in used if f[0] in self.knowledge.fluents
                ]
                during = any(terms.STEP in f for f in used)
                harm = Harm(fact, tuple(used), assignment, self.world.step - during, self.world.now)
                self._enter(finding, anywhere, origins, harm)

    def _moment(self) -> HazardTime:
        """Time may have run on since the state that is judged came about."""
        world = self.world
        return HazardTime(round(float(world.last_change), 1), round(float(world.last_change - world.began), 1))

    def _enter(self, finding: Finding, condition: int, origins: list[tuple[str, int]], cause: Harm) -> None:
        """A hazard is not proved if a step that was not understood may have undone one of its facts."""
        for step, objects in self.unclear:
            if any(x in objects and since < step for x, since in origins):
                message = f"{finding.message} This holds unless step {step} prevents it."
                self.log.block(replace(finding, message=message), condition, cause)
                return
        self.log.hazard(finding, condition, cause)


def _put(table: dict[Fact, int], fact: Fact, condition: int) -> None:
    if condition:
        table[fact] = condition
    else:
        table.pop(fact, None)
