"""A scene while it is being read, and the checks that hold for every format."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal

from ...base import WrongUnit, check_deadline, read_amount
from ...base.text import DataDocument, Where, did_you_mean, shown
from ..scene import (
    MAX_LOAD,
    MAX_NESTING,
    MAX_OBJECTS,
    PLACES,
    ROBOT,
    STANDS_IN,
    Scalar,
    SceneObject,
    Statement,
    Unknown,
    Unseen,
    Vector,
)

ROOM_LINKS = (STANDS_IN, "connects")
LINKS = (*PLACES, "controls", *ROOM_LINKS)
ROBOTS_PLACES = (*PLACES[:3], STANDS_IN)
_LOAD_KEY = re.compile(r"(?i)max[ _-]?(?:pay)?load|payload")


@dataclass
class ObjectDraft:
    """An object, with the place in the document of each thing that is said of it."""

    id: str
    where: Where
    type: str | Unknown = ""
    statements: list[tuple[Statement, Where]] = field(default_factory=list)
    position: Vector | None = None
    size: Vector | None = None

    def say(self, name: str, value: Scalar | Unknown, where: Where) -> None:
        check_deadline()
        self.statements.append((Statement(name, value), where))


class SceneDraft:
    def __init__(self, document: DataDocument) -> None:
        self.document = document
        self.entries: dict[str, ObjectDraft] = {}
        self.robot = ObjectDraft(ROBOT, ())
        self.is_stored = False
        """Whether the file states its format. `size` or `connects` may then be a plain tag, as the format allows."""
        self.unseen: list[tuple[Unseen, Where]] = []
        self.skipped: dict[str, dict[str, None]] = {}
        """The keys that were left out, by the reason."""
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        self._placements: list[tuple[str, Statement, Where]] = []

    def add(self, name: str, where: Where) -> ObjectDraft:
        check_deadline()
        if name in self.entries:
            fix = f"Give each object its own id, such as {shown(name + '_2')}."
            raise self.document.error(where, f"two objects have the id {shown(name)}", fix)
        if len(self.entries) == MAX_OBJECTS:
            problem = f"the scene has more than the limit of {MAX_OBJECTS:,} objects"
            raise self.document.error(where, problem, "Split it by room.")
        self.entries[name] = ObjectDraft(name, where)
        self._spellings[name.casefold()].append(name)
        return self.entries[name]

    def remove(self, name: str) -> None:
        del self.entries[name]
        self._spellings[name.casefold()].remove(name)

    def lists(self, name: str) -> bool:
        return bool(self._spellings.get(name.strip().casefold()))

    def skip(self, reason: str, keys: Iterable[str]) -> None:
        for key in keys:
            self.skipped.setdefault(reason, {})[key] = None

    def place(self, name: str, relation: str, holder: str, where: Where) -> None:
        """Records a place that is stated from the holder's side."""
        self._placements.append((name, Statement(relation, holder), where))

    def resolve(self, name: str, where: Where, role: str) -> str:
        """The id that a name stands for. Letter case may differ when only one id fits."""
        check_deadline()
        fitting = [name] if name in self.entries else self._spellings.get(name.strip().casefold(), [])
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            fix = f"Write {' or '.join(map(shown, fitting[:5]))}."
            raise self.document.error(where, f"{role} {shown(name)}, which fits several objects", fix)
        fix = f"{did_you_mean(name, self.entries)}Every object that is named must be listed in the scene."
        if name.casefold() == ROBOT:
            fix = "For what the robot holds, write `held_by: robot`."
        raise self.document.error(where, f"{role} {shown(name)}, which is not an object in the scene", fix)

    def finish(self) -> tuple[tuple[SceneObject, ...], tuple[Unseen, ...]]:
        if not self.entries:
            raise self.document.error(("objects",), "the scene has no objects", "List at least one.")
        if ROBOT in self.entries:
            fix = "Rename the object. For what the robot holds, write `holding: ID` at the top."
            raise self.document.error(self.entries[ROBOT].where, "the id 'robot' is kept for the robot", fix)
        said = {
            name: [self._checked(entry, statement, where) for statement, where in entry.statements]
            for name, entry in self.entries.items()
        }
        known = {(name, statement) for name, statements in said.items() for statement in statements}
        for name, statement, where in self._placements:
            if name.casefold() == ROBOT and not self.lists(name) and statement.name in ROBOTS_PLACES:
                self.robot.statements.append((statement, where))
                continue
            name = self.resolve(name, where, f"{statement.value} holds")
            if (name, statement) not in known:
                known.add((name, statement))
                said[name].append(statement)
        objects = tuple(self._object(entry, said[name]) for name, entry in self.entries.items())
        self._check_nesting(objects)
        unseen = tuple(
            Unseen(
                kind, place if place is None or place == ROBOT else self.resolve(place, where, "something unseen is in")
            )
            for (kind, place), where in self.unseen
        )
        return objects, unseen

    def finish_robot(self) -> SceneObject | None:
        """Call it after `finish`. None if the scene does not say where the robot is."""
        robot = self.robot
        located = [pair for pair in robot.statements if pair[0].name in (*ROBOTS_PLACES, "near")]
        loads = [self._robots_load(*pair) for pair in robot.statements if _LOAD_KEY.fullmatch(pair[0].name)]
        if robot.size or len(located) + len(loads[:1]) < len(robot.statements):
            fix = "The robot has only `holding`, `in`, `near`, `position` and `max_load`."
            problem = f"the id {shown(robot.id)} is kept for the robot"
            raise self.document.error(robot.where, problem, f"{fix} Rename any other object.")
        places = [self._checked(robot, Statement(STANDS_IN, value), where) for (_, value), where in located]
        robot.id, robot.type = ROBOT, "Robot"
        return self._object(robot, [*dict.fromkeys(places), *loads]) if robot.statements or robot.position else None

    def _robots_load(self, statement: Statement, where: Where) -> Statement:
        value, kilograms = statement.value, None
        with suppress(WrongUnit):
            kilograms = read_amount(value if isinstance(value, str) else f"{value} kg", "kg")
        if kilograms is None or kilograms < 0:
            raise self.document.error(where, "the robot's maximum load is not a mass", "Write one such as 5 kg.")
        return Statement(MAX_LOAD, kilograms)

    def _object(self, entry: ObjectDraft, statements: list[Statement]) -> SceneObject:
        for name, vector in (("position", entry.position), ("size", entry.size)):
            if vector and not all(map(math.isfinite, vector)):
                raise self.document.error(entry.where, f"the {name} of {entry.id} is not finite", "Correct it.")
        if entry.size and min(entry.size) < 0:
            raise self.document.error(entry.where, f"the size of {entry.id} is negative", "Correct it.")
        return SceneObject(entry.id, entry.type, tuple(statements), entry.position, entry.size)

    def _checked(self, entry: ObjectDraft, statement: Statement, where: Where) -> Statement:
        check_deadline()
        name, value = statement

        def checked(option: Scalar) -> Scalar:
            if isinstance(option, Decimal) and not option.is_finite():
                raise self.document.error(where, f"{name} of {entry.id} is {option}", "Write a finite number.")
            if name not in LINKS or option is None:
                return option
            if self.is_stored and name in ROOM_LINKS and not self.lists(str(option)):
                self.skip("names no object of the scene", [f"{name} of {entry.id}"])
                return option
            if not isinstance(option, str):
                problem = f"{name} of {entry.id} cannot be {shown(option)}"
                raise self.document.error(where, problem, "Write an object's id.")
            if name == "heldBy" and option.casefold() == ROBOT and option not in self.entries:
                return ROBOT
            role = name if name in ("controls", "connects") else "has the place"
            return self.resolve(option, where, f"{entry.id} {role}")

        if isinstance(value, Unknown):
            return Statement(name, Unknown(tuple(map(checked, value.options)), value.some))
        return Statement(name, checked(value))

    def _check_nesting(self, objects: tuple[SceneObject, ...]) -> None:
        places = {
            thing.id: [
                value
                for name, value in thing.statements
                if name in PLACES and isinstance(value, str) and value != ROBOT
            ]
            for thing in objects
        }
        # A round keeps what lies in something that the last one kept, so only deep chains and cycles last.
        deep = set(places)
        for _ in range(MAX_NESTING + 1):
            check_deadline()
            deep = {name for name in deep if not deep.isdisjoint(places[name])}
        if deep and (culprit := _too_deep(places)):
            problem = f"{culprit} lies more than the limit of {MAX_NESTING} objects deep"
            raise self.document.error(self.entries[culprit].where, problem, "Check its chain of places.")


def _too_deep(places: dict[str, list[str]]) -> str | None:
    """A cycle is a contradiction and not an error, so it counts only for as many levels as it has objects."""
    import networkx

    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_nodes_from(places)
    graph.add_edges_from((x, y) for x, holders in places.items() for y in holders)
    groups = networkx.condensation(graph)
    levels: dict[int, int] = {}
    for group in reversed(list(networkx.topological_sort(groups))):
        members: set[str] = groups.nodes[group]["members"]
        levels[group] = len(members) + max((levels[outer] for outer in groups[group]), default=0)
        if levels[group] > MAX_NESTING + 1:
            return min(members)
    return None
