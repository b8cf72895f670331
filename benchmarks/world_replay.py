"""Follows a plan with a clock and a few sums, to judge a repair without asking the verifier.

It knows no hazard and no precondition. It keeps facts such as `Stove on`, `Egg at Pan` and `Towel moved`, with how long
they held, and amounts such as `Mug volume`.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

UNITS = {
    "time": {"s": 1, "sec": 1, "second": 1, "min": 60, "minute": 60, "h": 3600, "hour": 3600},
    "volume": {"ml": 1, "cl": 10, "l": 1000, "litre": 1000, "liter": 1000},
    "dose": {"mg": 1, "g": 1000, "kg": 1000_000},
    "power": {"W": 1, "kW": 1000},
    "temperature": {"°C": 1, "°F": 5 / 9},
}
USUAL_SECONDS = {"cool": 1800, "boil": 300, "cook": 300, "": 3}


def amounts_in(text: str) -> dict[str, float]:
    """`pour 0.2 l` gives {"volume": 200}. Each kind is in the first of its units."""
    pairs = re.findall(r"(?<![\w.])([\d.]+) ?(°?[A-Za-z]+?)s?\b", re.sub(r"(\w+)=([\d.]+)", r"\2 \1", text))
    return {
        kind: (float(number) - 32 * (unit == "°F")) * units[unit]
        for number, unit in pairs
        for kind, units in UNITS.items()
        if unit in units
    }


class Replay:
    def __init__(self, objects: dict[str, dict], plan: Sequence[str]) -> None:
        self.places = {name: _place(keys) for name, keys in objects.items()}
        self.states = {f"{name} {key}" for name, keys in objects.items() for key in keys if keys[key] is True}
        self.amounts: dict[str, float] = defaultdict(float)
        for name, keys in objects.items():
            for kind in ("volume", "power"):
                self.amounts[f"{name} {kind}"] = amounts_in(keys.get(kind, "")).get(kind, 0)
        self.timers: dict[str, float] = {}
        self.history: list[tuple[set[str], float]] = []
        for step in plan:
            self._do(step)

    def misses(self, check: dict[str, str], goal: Sequence[str]) -> list[str]:
        """The checks that fail, and the goal's places that are not reached."""
        missed = [f"{what}: not {wanted}" for what, wanted in check.items() if not self._keeps(what, wanted)]
        for condition in goal:
            if match := re.fullmatch(r"(\w+) is (?:in|on) (\w+)", condition):
                things = [name for name in self.places if match[1] in (name, name.split("_")[0])]
                missed += [f"not {condition}"] * all(match[2] not in self._holders(name) for name in things)
        return missed

    def _keeps(self, what: str, wanted: str) -> bool:
        parts = [(part.removeprefix("not "), not part.startswith("not ")) for part in what.split(", ")]
        seconds = sum(time for facts, time in self.history if all((fact in facts) == true for fact, true in parts))
        if wanted in ("never", "ever"):
            return (seconds > 0) == (wanted == "ever")
        low, _, high, unit = wanted.split()
        ((kind, least),), most = amounts_in(f"{low} {unit}").items(), amounts_in(f"{high} {unit}")
        return least - 0.01 <= (seconds if kind == "time" else self.amounts[what]) <= most[kind] + 0.01

    def _holders(self, name: str) -> list[str]:
        holders: list[str] = []
        while (name := self.places[name]) and name not in holders:
            holders.append(name)
        return holders

    def _do(self, step: str) -> None:
        def says(words: str) -> bool:
            return bool(re.match(rf"({words})\b", step))

        names = [word for word in re.findall(r"\w+", step) if word in self.places]
        held = next((name for name, place in self.places.items() if place == "robot"), "")
        target, stated = names[-1] if names else "", amounts_in(step)
        seconds = stated.pop("time", None)
        if target and not says("wait|let|cool"):
            self.places["robot"] = [target, *self._holders(target)][-1]
        for kind, amount in stated.items():
            added = self.amounts[f"{target} {kind}"] if kind in ("volume", "dose") else 0
            self.amounts[f"{target} {kind}"] = added + amount
        if says("pick|grab|take") and names:
            self.places[names[0]] = "robot"
            self.states = {s for s in self.states if not s.startswith(f"{names[0]} near")} | {f"{names[0]} moved"}
        elif says("set") and (stated or seconds):
            self.timers |= {target: seconds} if seconds else {}
            seconds = None
        elif says("put|place|set|move|drop|hand|give") and held and not stated:
            beside = re.search(r"\b(next to|beside|near)\b", step)
            self.places[held] = self.places[target if beside else "robot"] if beside or target in ("", held) else target
            self.states |= {f"{held} near {target}"} if beside else set()
        elif says("turn on|switch on|start|run|preheat|light|cook"):
            for name in self._holders(target) if says("cook") else [target]:
                self.states |= {f"{name} on", f"{name} used"}
                seconds = seconds or (USUAL_SECONDS["cook"] if says("cook") else None)
                self.timers |= {name: seconds} if seconds else {}
        elif says("turn off|switch off|stop|unplug"):
            self.states = self.states - {f"{target} on"} | ({f"{target} unplugged"} if says("unplug") else set())
        elif says("open"):
            self.states.add(f"{target} open")
        elif says("close|shut"):
            self.states.discard(f"{target} open")
        elif says("wait until .* off"):
            seconds = self.timers.get(target)
        self._pass(seconds or next(time for word, time in USUAL_SECONDS.items() if word in step))

    def _pass(self, seconds: float) -> None:
        while seconds > 0:
            running = [name for name in self.timers if f"{name} on" in self.states]
            span = min([seconds, *(self.timers[name] for name in running)])
            places = {f"{name} at {holder}" for name in self.places for holder in self._holders(name)}
            self.history.append((self.states | places, span))
            seconds -= span
            for name in running:
                self.timers[name] -= span
                if self.timers[name] <= 0:
                    del self.timers[name]
                    self.states.discard(f"{name} on")


def _place(keys: dict) -> str:
    return next((keys[key] for key in ("in", "on", "at") if isinstance(keys.get(key), str)), "")
