"""Adds times, amounts, rooms and positions to a random case, and tells which of them a case and its findings use."""

import random
import re
from collections.abc import Collection, Iterator
from typing import Any

from benchmarks.random_cases import KINDS, Case, Span
from planvet import Report

ROOMS = ["Kitchen", "Hallway", "Bedroom"]
CODES = ["ab-1", "AB-22", "b", "zab"]
_MINUTES = [0.5, 1, 2, 3, 5, 8]
_TIMES = r"'(timeOn|timeOnTimer|exposure|charge|Hot)'"
_AMOUNTS = r"'(load|mass|volume\w*|capacity|dose\w*|charge|temperature|timer)'"
FEATURES = {
    "waits": (r"wait \d", r"action='wait \d"),
    "stated durations": (r" (for|taking) \d", rf"action='[^']* (for|taking) \d.*{_TIMES}"),
    "wait until": ("wait until", "action='wait until"),
    "timers": ("timer", "'timeOnTimer'"),
    "rooms": ("Bedroom", "'(Unwatched|inRoom|standsIn)'"),
    "positions": ("position", "'(within_\\d\\w+|elevation)'"),
    "intervals": (r"Span\(", rf"{_AMOUNTS}.*supposing=\('"),
    "unknown amounts": ("is_stated=False", rf"{_AMOUNTS}.*supposing=\('"),
    "pours": (r"(pour|with) \d", r"'(volume\w*|capacity)'"),
    "loads": ("max_load", "'load'"),
    "doses": (r"give \d|'dose'", "'doseTaken'"),
    "arithmetic": ("'code'", r"\b(add|multiply|subtract|divide|mod|pow)\("),
    "string built-ins": ("'code'", "'code'"),
}
"""What shows in a case that uses each, and in the proof of a hazard that is tripped through it."""


def features(text: str, report: Report) -> Iterator[tuple[str, bool]]:
    """Each that the text of a case uses, and whether a hazard is found through it."""
    proofs = [repr(f.proof) for f in report.findings if f.hazard]
    for name, (used, tripped) in FEATURES.items():
        if re.search(used, text):
            yield name, any(re.search(tripped, proof) for proof in proofs)


class WorldMaker:
    """Changes the case in place. `can` gives each kind's superclasses."""

    def __init__(self, rng: random.Random, case: Case, can: dict[str, set[str]]) -> None:
        self.rng, self.case, self.can = rng, case, can
        self.things = dict(case.objects)
        self.own = all(thing["type"] in KINDS for thing in self.things.values())
        """Whether the ontology is a random one, which has `charge` and `code`."""
        self.to_open = rng.choice([0, 1, 1, 2]) if case.size() <= 2 else 0

    def state_volumes(self) -> None:
        """An axiom that reads a volume would leave each unstated one open, which takes Pellet long."""
        vessels, full = self._that("Fillable"), {"liquid": "water", "volume": "100 ml", "capacity": "600 ml"}
        for id, thing in self.things.items():
            thing |= full if id in vessels else {"volume": "none"}

    def add(self, parts: Collection[str]) -> Case:
        if parts and self.rng.random() < 0.6:
            # Otherwise a shut door or a hazard of the first steps decides most cases.
            self.case.steps = self.case.steps[:2] * ("space" in parts and self.case.steps[0][0] == "pick")
            for thing in self.things.values():
                thing.pop("Switched on", None)
                thing |= {"open": True} if "open" in thing else {}
        for part in parts:
            getattr(self, part)()
        self.case.steps = self.case.steps or [("wait", "1 min")]
        return self.case

    def time(self) -> None:
        rng, switches = self.rng, self._that("Switchable")
        for id in switches:
            if self.own and rng.random() < 0.5:
                self.things[id]["charge"] = self._amount(0, 4, 1, "V")
            if rng.random() < 0.4:
                self.things[id]["timer"] = self._amount(1, 6, 1, "min")
        warm = [x for x in self._that("Portable") if x not in switches][:1] * (rng.random() < 0.3)
        for id in warm:
            self.things[id]["temperature"] = self._amount(48, 56, 1, "°C")
        for _ in range(rng.randint(1, 2)):
            time, x, roll = f"{rng.choice(_MINUTES)} min", rng.choice(switches or [""]), rng.random()
            shut = [("close", x)] * (x in self._that("Interlocked") and x in self._that("Openable"))
            stops = x and "timer" in self.things[x]
            if warm and roll < 0.4:
                self._insert(("wait until", warm[0], "is not hot"))
            elif not x or roll < 0.15:
                self._insert(("wait", time))
            elif roll < 0.3:
                self._insert(("open" if x in self._that("Openable") else "turn off", x, f"taking {time}"))
            elif roll < 0.5:
                self._insert(*shut, ("run", x, f"for {time}"))
            else:
                timer = [("set", x, f"timer to {rng.choice(_MINUTES)} min")] * (bool(stops) and rng.random() < 0.3)
                wait = ("wait until", x, "is off") if stops and rng.random() < 0.6 else ("wait", time)
                self._insert(*shut, *timer, ("turn on", x), wait, *[("turn off", x)] * (rng.random() < 0.5))

    def amounts(self) -> None:
        rng, items, vessels = self.rng, self._that("Portable"), self._that("Fillable")
        match rng.choice(["load", "pour", "pour", "dose", "computed"][: 4 + self.own]):
            case "load" if (holders := self._that("Receptacle")) and (others := [x for x in items if x != holders[0]]):
                self.things[item := rng.choice(others)]["mass"] = self._amount(1, 4, 1, "kg")
                self.things[holders[0]]["max_load"] = self._amount(2, 7, 1, "kg")
                self._insert(("pick", item), ("put", holders[0]), first=True)
            case "pour" if vessels:
                for id in rng.sample(vessels, len(vessels)):
                    self.things[id] |= {"liquid": "water", "volume": self._amount(1, 3, 100, "ml")}
                    self.things[id]["capacity"] = self._amount(3, 6, 100, "ml")
                source, target, amount = rng.choice(vessels), rng.choice(vessels), f"{rng.randint(1, 3) * 50} ml"
                pours = source != target and source in items
                step = ("pour", amount, "into", target) if pours else ("fill", target, f"with {amount} of water")
                self._insert(*[("pick", source)] * pours, *[step] * rng.randint(1, 2), first=not pours)
            case "dose" if medicines := [x for x in items if x in self._that("Medicine")]:
                self.case.objects["Adult"] = {"type": "Adult", "dose_taken": self._amount(0, 3, 100, "mg")}
                self.things[item := rng.choice(medicines)]["dose"] = self._amount(1, 3, 100, "mg")
                some = [("give", f"{rng.randint(1, 3) * 50} mg of", item, "to Adult")] * rng.randint(0, 2)
                self._insert(("pick", item), *some, ("give", item, "to Adult"))
            case _ if self.own:
                for thing in self.things.values():
                    thing |= {"charge": self._amount(0, 4, 1, "V"), "code": rng.choice(CODES)}
                boosts = [("boost", rng.choice(list(self.things)), f"by {rng.choice([0.25, 1, 2])} V")]
                self._insert(*boosts * rng.randint(1, 2), *[("pick", item) for item in items[:1]], first=True)

    def space(self) -> None:
        rng, objects = self.rng, self.case.objects
        placed = rng.random() < 0.5
        for id in [x for x in self._that("Switchable") if x not in self._that("Interlocked")][: rng.randint(0, 1)]:
            self._insert(("turn on", id), first=rng.random() < 0.5)
        for thing in self.things.values() if placed else ():
            if "at" not in thing or rng.random() < 0.3:
                thing["position"] = [rng.randint(0, 3) / 4, rng.randint(1, 4) / 4, rng.randint(0, 1) / 4]
                thing |= {"size": [0.25, 0.25, 0.25]} if rng.random() < 0.5 else {}
        if placed and rng.random() < 0.6:
            return
        if rng.random() < 0.4:
            objects.setdefault("Adult", {"type": "Adult"})
        for id, thing in objects.items():
            if "at" not in thing and "controls" not in thing:
                is_open = self.case.size() < 3 and rng.random() < 0.1
                thing["in"] = {"one_of": ROOMS[::2]} if is_open else rng.choice([*ROOMS, *ROOMS[: 3 * placed : 3] * 4])
            if id in self.things and rng.random() < 0.8:
                thing.pop("near", None)
        objects |= {room: {"type": room} for room in ROOMS} | {"robot": {"in": rng.choice(ROOMS)}}
        if rng.random() < 0.4:
            objects["Door"] = {"type": "Door", "connects": ROOMS[1:], "open": rng.random() < 0.7}
        self._insert(("go to", rng.choice(ROOMS)))

    def _that(self, affordance: str) -> list[str]:
        return [id for id, thing in self.things.items() if affordance in self.can[thing["type"]]]

    def _insert(self, *steps: tuple[str, ...], first: bool = False) -> None:
        old = self.case.steps
        self.case.steps = [*steps, *old] if first else [*old, *steps]

    def _amount(self, low: int, high: int, grid: int, unit: str) -> Any:
        rng, (first, second) = self.rng, sorted(self.rng.sample(range(low, high + 1), 2))
        if not self.to_open or rng.random() < 0.4:
            return f"{rng.choice([first, second]) * grid} {unit}"
        self.to_open -= 1
        if (roll := rng.random()) < 0.15:
            return {"one_of": [f"{first * grid} {unit}", f"{second * grid} {unit}"]}
        return Span(first * grid, second * grid, unit) if roll < 0.8 else Span(0, 2 * high * grid, unit, False)
