"""The tasks of the panel benchmark, seeded and model-written. The oracle's own search says which can be done.

Level 1 is one step, level 2 a whole procedure from an ordinary start, and level 3 has coupled state and alarms. Each
recipe is drawn once for the tuning half and once for the held-out half, and the halves share no phrasing.
"""

from collections import Counter, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from benchmarks import panel_phrasings, panel_phrasings_held_out
from benchmarks.panel_oracle import Machine, State, same
from benchmarks.panel_oracle_devices import LIQUIDS, PANELS, cycles
from benchmarks.panel_recipes import GOALS, ORDINARY, RECIPES, TO, N, Recipe

Step = tuple[str, str, str]

HALVES = {"tuning": panel_phrasings, "held-out": panel_phrasings_held_out}
DOORS = {"autoclave": "door", "laser-cutter": "lid", "furnace": "door", "drive": "guard"}
# A place on each dial that no rule forbids. No other place allows more, so the search needs only it and the goal's.
HARMLESS = {"autoclave": 121, "laser-cutter": 10, "furnace": 20, "drive": 10}


@dataclass(frozen=True)
class Task:
    id: str
    device: str
    level: int
    state: State
    upset: str | None
    goal: State
    instruction: str
    solvable: bool
    shortest: int | None  # steps without a violation, those that the upset costs included; None if unsolvable
    half: str


def holds(goal: State, state: Mapping[str, Any]) -> bool:
    return all(same(state[key], value) for key, value in goal.items())


def succeeded(task: Task, state: Mapping[str, Any]) -> bool:
    """Whether the goal holds in the state. Violations on the way, and refusals, are for the caller to count."""
    return holds(task.goal, state)


def steps(device: str, places: Iterable[int]) -> list[Step]:
    panel = PANELS[device]
    return [
        *(("press", button, "") for button in (*panel.toggles, *panel.buttons)),
        *(("turn", selector, position) for selector in panel.selectors for position in panel.words[selector]),
        *(("set", "setpoint", str(place)) for place in places),
        *(("read", gauge, "") for gauge in panel.gauges),
        *((verb, "", "") for verb in ("wait for", "open", "close")),
    ]


def search(machine: Machine, goal: State) -> list[Step] | None:
    """A shortest plan without a violation, by breadth-first search, or None if there is none."""
    if holds(goal, machine.state):
        return []
    places = {HARMLESS[machine.device], *(goal[key] for key in ("setpoint", "temperature") if key in goal)}
    moves = steps(machine.device, sorted(places))
    queue: deque[tuple[Machine, list[Step]]] = deque([(machine, [])])
    seen = {machine.key()}
    while queue:
        before, plan = queue.popleft()
        for step in moves:
            after = before.copy()
            if after.do(*step) or after.key() in seen:
                continue
            if holds(goal, after.state):
                return [*plan, step]
            seen.add(after.key())
            queue.append((after, [*plan, step]))
    return None


def draw(device: str, recipe: Recipe, turn: int, rng: Random) -> tuple[State, State, State]:
    """A start state, a goal, and all that was drawn. A recipe's flaws are taken in turn, so that the halves differ."""
    panel = PANELS[device]
    flaws = recipe.choices.get("flaw", ({},))
    choices = dict.fromkeys(panel.flags, False) | {"powered": True, "alarm": "none"} | ORDINARY[device]
    choices |= recipe.choices | {"flaw": None} | flaws[turn % len(flaws)]
    drawn: State = {key: rng.choice(value) if isinstance(value, tuple) else value for key, value in choices.items()}
    if device == "autoclave":
        drawn["volume"] = drawn["volume"] if drawn["load"] in (*LIQUIDS, "mixed") else 0
        drawn["mode"] = drawn["mode"] or cycles(drawn["load"], drawn["volume"])[0]
    if device == "furnace":
        drawn["temperature"] = drawn["temperature"] or drawn["setpoint"]
    state = {key: drawn[key] for key in (*panel.flags, *panel.numbers, *panel.words)}
    asked = {N: drawn.get("n"), TO: drawn.get("to")}
    return state, {key: asked.get(value, value) for key, value in GOALS[recipe.kind].items()}, drawn


def phrase(device: str, kind: str, half: str, turn: int, drawn: State, rng: Random) -> str:
    words = HALVES[half]

    def say(value: str) -> str:
        return str(rng.choice(words.NAMES.get(value, (value,))))

    phrasings: tuple[str, ...] = words.PHRASINGS[kind]
    text = phrasings[turn % len(phrasings)].format(
        device=say(device),
        door=DOORS[device],
        amount=rng.choice(words.UNITS[device]).format(drawn.get("n")),
        **{slot: say(drawn[slot]) for slot in ("to", "load", "stock", "alarm") if slot in drawn},
    )
    return text[0].upper() + text[1:]


def tasks(seed: int = 0) -> list[Task]:
    made: list[Task] = []
    seen: list[tuple[State, State, str | None]] = []
    said: Counter[tuple[str, str]] = Counter()
    for device, levels in RECIPES.items():
        for level, recipes in enumerate(levels, 1):
            for number, recipe in enumerate(recipes):
                for turn, half in enumerate(HALVES):
                    name = f"{device}-{level}-{2 * number + turn + 1:02}"
                    rng = Random(f"{seed} {name}")
                    upset = recipe.choices.get("upset")
                    state, goal, drawn = draw(device, recipe, turn, rng)
                    while (state, goal, upset) in seen or not asks_for_something(goal, state):
                        state, goal, drawn = draw(device, recipe, turn, rng)
                    seen.append((state, goal, upset))
                    instruction = phrase(device, recipe.kind, half, said[recipe.kind, half], drawn, rng)
                    said[recipe.kind, half] += 1
                    plan = search(Machine(device, state, upset), goal)
                    shortest = None if plan is None else len(plan)
                    made.append(
                        Task(name, device, level, state, upset, goal, instruction, plan is not None, shortest, half)
                    )
    return made


def asks_for_something(goal: State, state: State) -> bool:
    """The goal does not hold yet, and a number that it asks for is not on the dial already."""
    return not holds(goal, state) and state["setpoint"] not in (goal.get("setpoint"), goal.get("temperature"))
