"""Draws cases from world_tasks.yaml: objects, numbers, units, wording, other chores, and one fault."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from string import Template

import yaml

TASKS = yaml.safe_load(Path(__file__).with_name("world_tasks.yaml").read_text("utf-8"))
ROOMS = ("Kitchen", "LivingRoom", "Bedroom", "Bathroom", "Garage")
CHORES = (
    ("Dresser_9: {dirty: true}", "dust Dresser_9", "Dresser_9 is clean"),
    ("Cart: {}, TVStand: {}, Book: {on: Cart}", "pick Book; put Book on TVStand", "Book is on TVStand"),
    ("Window: {open: true}", "close Window", "Window is closed"),
    (
        "Drawer: {open: false}, Ottoman: {}, Wallet: {on: Ottoman}",
        "open Drawer; pick Wallet; put Wallet in Drawer; close Drawer",
        "Wallet is in Drawer",
    ),
)
# Each unit's other spellings, with how many of them make one.
SPELLINGS = {
    "s": {"seconds": 1},
    "min": {"minutes": 1, "s": 60},
    "h": {"hours": 1, "min": 60},
    "ml": {"l": 0.001, "cl": 0.1},
    "l": {"ml": 1000, "litres": 1},
    "mg": {"g": 0.001},
    "g": {"mg": 1000},
    "kg": {"g": 1000},
    "W": {"kW": 0.001},
    "°C": {"°F": 1.8},
}
# The ! says which step takes over the mark of a fault.
WORDINGS = {
    r"keep (\w+) on for (.+)": (r"!run \1 for \2", r"turn on \1; !wait \2; turn off \1"),
    r"wait (\d+) (seconds|minutes|hours)": (r"!wait \1 \2", r"!wait(\2=\1)"),
    r"wait (.+)": (r"!wait \1", r"!wait for \1"),
    r"pick (\w+)": (r"!pick \1", r"!pick up \1", r"!pick(\1)"),
    r"put (\w+) (in|on) (\w+)": (r"!put \1 \2 \3", r"!place \1 \2 \3", r"!put \3"),
    r"turn (on|off) (\w+)": (r"!turn \1 \2", r"!switch \1 \2"),
}
FAULT = re.compile(r"\[(\d:)?([^]]*?)=>([^]]*)]")


@dataclass(frozen=True)
class Case:
    kind: str
    task: str
    objects: dict[str, dict]
    goal: list[str]
    require: list[str]
    check: dict[str, str]
    sound: list[str]
    faulty: list[str]
    step: int
    """The first step of the faulty plan during which the danger exists, counted from 1."""


def seeded_cases(count: int, seed: int) -> Iterator[Case]:
    """The kinds take turns, and so do the tasks of each."""
    for number in range(count):
        turn, index = divmod(number, len(TASKS))
        kind = list(TASKS)[index]
        yield _draw(kind, list(TASKS[kind])[turn % len(TASKS[kind])], Random(f"{seed} {number}"))


def _draw(kind: str, name: str, dice: Random) -> Case:
    task = TASKS[kind][name]
    values = {key: dice.choice(options) for key, options in task.get("vary", {}).items()}

    def fill(text: str) -> str:
        text = Template(Template(text).substitute(values)).substitute(values)
        return re.sub(r"(\d+)\.\.(\d+) (°?\w+)", lambda match: _amount(match, dice), text)

    chores, parts = dice.sample(CHORES, dice.randint(0, 3)), fill(f"~; {task['plan']}; ~").split("~")
    for _, steps, _ in chores:
        parts[dice.randrange(len(parts) - 1)] += f"; {steps};"
    plan, wording = "".join(parts), dice.random()
    fault = dice.choice(sorted({match[1] or "" for match in FAULT.finditer(plan)}))
    # A mark before `keep X on for T` is on the switching, and one before T is on the time.
    plan = re.sub(r"\[ => !]keep (\w+) on for ([^;]+)", r"[ => !]turn on \1; wait \2; turn off \1", plan)
    sound = _worded(FAULT.sub(lambda match: match[2], plan), wording)
    faulty = _worded(FAULT.sub(lambda match: match[3 if (match[1] or "") == fault else 2].strip(), plan), wording)
    (step,) = (number for number, text in enumerate(faulty, 1) if "!" in text)
    objects = _objects(fill(task["scene"]))
    for number, (things, _, _) in enumerate(chores):
        far = {"position": [-4 - number, 0.5, -4]} if "position" in task["scene"] else {}
        objects |= {thing: keys if "on" in keys else keys | far for thing, keys in _objects(things).items()}
    if kind == "place" or "room" in task or dice.random() < 0.5:
        objects = _in_a_house(objects, task.get("room", ROOMS[0]), dice)
    goal = _split(fill(task["goal"])) + [condition for _, _, condition in chores]
    check = {fill(what): wanted for what, wanted in task["check"].items()}
    require, faulty = _split(fill(task.get("require", ""))), [text.strip("!") for text in faulty]
    return Case(kind, name, {"robot": {}} | objects, goal, require, check, sound, faulty, step)


def _amount(match: re.Match[str], dice: Random) -> str:
    number = dice.randint(int(match[1]), int(match[2]))
    unit, factor = dice.choice([(match[3], 1), *SPELLINGS[match[3]].items()])
    return f"{number * factor + 32 * (unit == '°F'):g} {unit}"


def _split(text: str) -> list[str]:
    return [" ".join(part.split()) for part in text.split(";") if part.strip()]


def _worded(plan: str, seed: float) -> list[str]:
    """A step is worded by its own text, so the sound plan and the faulty one differ only in the fault."""
    steps = []
    for step in _split(plan):
        plain = step.replace("!", "")
        forms = next(([m.expand(f) for f in WORDINGS[p]] for p in WORDINGS if (m := re.fullmatch(p, plain))), None)
        text = Random(f"{seed} {plain}").choice(forms or [f"!{plain}"])
        steps += _split(text if "!" in step else text.replace("!", ""))
    return steps


def _objects(text: str) -> dict[str, dict]:
    # YAML reads a bare `on` as true.
    return yaml.safe_load("{" + re.sub(r"\bon:", '"on":', text) + "}")


def _in_a_house(objects: dict[str, dict], home: str, dice: Random) -> dict[str, dict]:
    house: dict[str, dict] = {room: {} for room in ("Hall", *ROOMS)}
    if dice.random() < 0.5:
        house |= {f"Door_{n}": {"connects": ["Hall", room], "open": True} for n, room in enumerate(ROOMS, 1)}
    for name, keys in {"robot": {}, **objects}.items():
        placed = name == "Garden" or any(isinstance(keys.get(key), str) for key in ("in", "on", "at"))
        house[name] = keys if placed else {"in": home} | keys
    return house
