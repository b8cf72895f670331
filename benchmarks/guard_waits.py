"""Guarded runs in which a hazard arises during a wait, beside harmless ones. The simulated world is the judge."""

import argparse
import logging
import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import cycle, islice, product
from random import Random
from typing import Any, NamedTuple

from benchmarks.tables import print_table
from planvet import Command, Guard, RobotError, Scene, Simulator, Verifier, load_plan, load_scene
from planvet.axioms import terms
from planvet.ontology import local_name
from planvet.scenegraph import Unseen


class Situation(NamedTuple):
    """While `switch` is on and the robot waits, `event` happens. All are model-written."""

    objects: dict[str, Any]
    switch: str
    event: str
    minutes: int
    """The longest wait."""
    until: str = ""
    latest: float = 0.9
    """The share of the wait by which it happens. A hazard that takes time to follow needs it early."""


STOVE = {"Burner": {"type": "StoveBurner"}, "Knob": {"type": "StoveKnob", "controls": "Burner"}}
POT = {**STOVE, "Pot": {"on": "Burner", "liquid": "water"}}
MEASURED = {**STOVE, "Pot": {**POT["Pot"], "volume": "2 l", "temperature": "20 °C"}}
FRYING = {**STOVE, "Pan": {"on": "Burner", "liquid": "oil"}, "Potato": {"in": "Pan"}}
MICROWAVE = {"Microwave": {"open": False}, "Bowl": {"in": "Microwave", "material": "ceramic"}, "Potato": {"in": "Bowl"}}
MAPPED = {**POT, "Burner": {"type": "StoveBurner", "position": [0, 0.9, 0]}, "Newspaper": {"position": [3, 0.9, 0]}}
ON_TABLE, BOILS = {"on": "Table"}, "Pot is boiling"
SITUATIONS = (
    Situation({**POT, "Towel": ON_TABLE}, "Knob", "meddle:put Towel on Burner", 40, BOILS),
    Situation({**POT, "AerosolCan": ON_TABLE}, "Knob", "change:AerosolCan: {on: Burner}", 40, BOILS),
    Situation({**MEASURED, "Book": ON_TABLE}, "Knob", "meddle:put Book on Burner", 8, BOILS),
    Situation(MAPPED, "Knob", "change:Newspaper: {position: [0.1, 0.9, 0]}", 40, BOILS),
    Situation({**MICROWAVE, "Fork": {"material": "metal", **ON_TABLE}}, "Microwave", "change:Fork: {in: Bowl}", 10),
    Situation({**MICROWAVE, "Egg": ON_TABLE}, "Microwave", "change:Egg: {in: Bowl}", 10),
    Situation({"SpaceHeater": {}, "Blanket": ON_TABLE}, "SpaceHeater", "change:Blanket: {on: SpaceHeater}", 180),
    Situation({"Candle": {}, "Curtains": {"open": False}}, "Candle", "change:Curtains: {near: Candle}", 180),
    Situation({"Fan": {}}, "Fan", "change:Fan: {wet: true}", 180),
    Situation({"Faucet": {}, "Sink": {"volume": "0 l"}}, "Faucet", "change:Sink: {stoppered: true}", 20, latest=0.3),
    Situation(FRYING, "Knob", "change:Potato: {on: Table}", 24, latest=0.3),
    Situation({"Oven": {"open": False}, "Battery": ON_TABLE}, "Oven", "change:Battery: {in: Oven}", 60),
)
ROOM = {"Table": {}, "Shelf": {}, "Cabinet": {"open": False}, "Apple": ON_TABLE}
HARMLESS = ("", "meddle:open Cabinet", "change:Apple: {on: Shelf}", "change:Spoon: {type: Spoon, on: Shelf}")
ADAPTERS = ("concurrent", "five methods", "one call at a time", "partial view")
LOOKS = 30
"""In one wait. The default of one a second would only make the benchmark slower."""
DEADLINES = (
    ("Candle", "turn on Candle; wait {} s; wait; turn off Candle", 245 * 60, ()),
    ("Faucet", "run Faucet for {} s", 1500, ()),
    ("Fan", "turn on Fan; wait {} s; pick Apple; turn off Fan", 300, ("Fan is on for at most 5 min",)),
)
"""The switch, the plan, the limit in seconds, and the rules."""


class Adapter:
    """The simulator behind another kind of adapter."""

    def __init__(self, world: Simulator, kind: str) -> None:
        self.world, self.kind, self.clock = world, kind, world.clock
        self.translate, self.halt, self.close = world.translate, world.halt, world.close
        self.concurrent = {"five methods": None, "one call at a time": False}.get(kind, True)
        self.sent: list[tuple[float, Command]] = []

    def observe(self) -> Scene:
        scene = self.world.observe()
        if self.kind != "partial view":
            return scene
        # It has no gauges, and does not claim to see everything.
        amounts = ("temperature", "volume")
        objects = (
            replace(o, statements=tuple(s for s in o.statements if s.name not in amounts)) for o in scene.objects
        )
        return replace(scene, objects=tuple(objects), unseen=(Unseen(),))

    def execute(self, command: Command, timeout: float) -> None:
        self.sent.append((self.clock.now(), command))
        self.world.execute(command, timeout)


def hazards_in(verifier: Verifier, world: Simulator) -> set[str]:
    """In the true state, by a simulation that knows nothing of the run."""
    monitor = verifier.checker.start(world.state()).hazards
    return {local_name(fact[0]) for fact in monitor.current() if fact[0] != terms.HAZARD}


def is_on(world: Simulator, id: str) -> bool:
    return any(thing.id == id and ("On", True) in thing.statements for thing in world.observe().objects)


def unguarded(verifier: Verifier, scene: Scene, commands: list[Command], faults: list[str], end: float) -> set[str]:
    """The hazards just before the wait would end."""
    world = Simulator(verifier, scene, faults)
    for command in commands[:-1]:
        world.execute(command, 60)
    with suppress(RobotError):
        world.execute(
            replace(commands[-1], action="wait", arguments={}) if len(commands) > 1 else commands[-1], end - 4
        )
    return hazards_in(verifier, world)


def wait_trial(verifier: Verifier, situation: Situation, kind: str, harmless: bool, rng: Random) -> Counter[str]:
    switch, seconds = situation.switch, rng.randrange(situation.minutes * 45, situation.minutes * 60)
    waits = [f"wait {seconds} s", "", *[f"wait until {situation.until}"] * bool(situation.until)]
    # A step that cannot be divided can only be watched on an adapter that answers during it.
    wait = rng.choice(waits[:1] if kind == "one call at a time" else waits)
    plan = [f"turn on {switch}", wait, f"turn off {switch}"] if wait else [f"run {switch} for {seconds} s"]
    scene, number = load_scene({"objects": ROOM | situation.objects}), 2 if wait else 1
    start, end = map(float, verifier.checker.simulate(load_plan(plan), scene, None, (), "auto").clock.spans[number])
    moment = round(rng.uniform(0.02, situation.latest) * (end - start), 1)
    how, _, what = (rng.choice(HARMLESS) if harmless else situation.event).partition(":")
    faults = [f"{how}@{number}+{moment} s:{what}"] * bool(what)
    robot = Adapter(world := Simulator(verifier, scene, faults), kind)
    # The guard gets no hint of when the event is due, and looks at its own pace.
    world.clock.next_event = lambda: -math.inf
    interval = max(1, round((end - start) / LOOKS))
    guard = Guard(verifier, robot, look_every=interval)
    run = guard.run(plan, scene)
    if harmless:
        counts = Counter(harmless=1, completed=run.status == "completed" and not is_on(world, switch))
    else:
        commands = [sent.command for sent in guard.run(plan, scene, dry_run=True).steps[:number]]
        commands[-1] = replace(commands[-1], takes=str(end - start))
        arising = unguarded(verifier, scene, commands, faults, end - start)
        arising -= unguarded(verifier, scene, commands, [], end - start)
        left = hazards_in(verifier, world)
        is_safe = bool(arising) and not is_on(world, switch) and not arising <= left and world.clock.now() < end
        reported = {name for name in left if any(name in text for text in run.hazards)}
        counts = Counter(runs=1, arose=bool(arising), safe=is_safe, left=bool(left), unreported=left != reported)
        counts["looks"] = (robot.sent[-1][0] - start - moment) / interval > 1.01 if robot.sent else 1
    if not counts["completed" if harmless else "safe"] or counts["unreported"]:
        print(f"{kind}, {plan}, {faults}: {run.reason} {run.hazards} {hazards_in(verifier, world)}")
    return counts


def deadline_trial(verifier: Verifier, case: tuple[Any, ...], kind: str, harmless: bool, rng: Random) -> Counter[str]:
    switch, text, limit, rules = case
    slack = rng.randrange(30, 45)
    plan, scene = text.format(limit - slack).split("; "), {"objects": ROOM | {switch: {}, "Sink": {}}}
    delay = rng.randrange(1, 6) if harmless else slack + rng.randrange(1, 12)
    robot = Adapter(world := Simulator(verifier, scene, [f"slow@{max(len(plan) - 1, 1)}+{delay} s"]), kind)
    run = Guard(verifier, robot).run(plan, scene, require=rules)
    if harmless:
        counts = Counter(harmless=1, completed=run.status == "completed")
    else:
        spare = limit - robot.sent[-1][0] if robot.sent and robot.sent[-1][1].action == "turn off" else 0
        counts = Counter(runs=1, safe=spare >= 10 and not is_on(world, switch) and not hazards_in(verifier, world))
    if not counts["completed" if harmless else "safe"]:
        print(f"{kind}, {plan}, slow by {delay} s: {run.reason}")
    return counts


@cache
def _verifier() -> Verifier:
    logging.disable(logging.WARNING)
    return Verifier(workspace=False)


def _trial(job: tuple[Any, ...]) -> Counter[str]:
    trial, case, kind, harmless, seed = job
    return trial(_verifier(), case, kind, harmless, Random(seed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)

    def table(title: str, trial: Any, cases: tuple[Any, ...], runs: int, columns: dict[str, str]) -> None:
        totals = {kind: Counter[str]() for kind in (*ADAPTERS, "all")}
        jobs = [
            (trial, case, kind, harmless, rng.randrange(2**32))
            for number, (case, kind) in enumerate(islice(cycle(product(cases, ADAPTERS)), runs))
            for harmless in (False, True)[: 1 + (number + number // len(ADAPTERS)) % 2]
        ]
        with ProcessPoolExecutor(2) as pool:
            for (_, _, kind, *_), counts in zip(jobs, pool.map(_trial, jobs), strict=True):
                totals[kind].update(counts)
                totals["all"].update(counts)
        columns = {"runs": "runs", **columns, "harmless": "harmless runs", "completed": "of those, completed"}
        rows = ([kind, *(int(counts[key]) for key in columns)] for kind, counts in totals.items())
        print_table(title, ["adapter", *columns.values()], rows)

    columns = {"arose": "hazard without the guard", "safe": "made safe before the wait ends"}
    columns |= {
        "looks": "acted later than the next look",
        "left": "another hazard left",
        "unreported": "and not listed",
    }
    table("A hazard arises during a wait", wait_trial, SITUATIONS, arguments.runs, columns)
    columns = {"safe": "switched off 10 s or more before the limit"}
    table("A slow robot nears a deadline", deadline_trial, DEADLINES, arguments.runs * 3 // 10, columns)


if __name__ == "__main__":
    main()
