"""Each verb as AI2-THOR's actions. Where those would do something other than what was verified, it is refused.

The engine itself has never been run. The tests use the real `Controller.step` and `Event` of ai2thor 5.0.0, and
recorded metadata, but what each action does comes from a model-written stand-in. `PutObject` is sent with the
receptacle as its `objectId`: the package's interactive prompt uses `receptacleObjectId`, which is taken to be out of
date.
"""

from __future__ import annotations

from typing import NamedTuple

from ...axioms import spelling
from ...base import InputError
from ..protocol import Command
from .command_timer import refuse_times, seconds_of
from .thor_agent import Agent, Thing, is_floor


class ThorChange(NamedTuple):
    action: str
    affordance: str
    state: str
    value: bool


CHANGES = {
    "open": ThorChange("OpenObject", "openable", "isOpen", True),
    "close": ThorChange("CloseObject", "openable", "isOpen", False),
    "turn on": ThorChange("ToggleObjectOn", "toggleable", "isToggled", True),
    "turn off": ThorChange("ToggleObjectOff", "toggleable", "isToggled", False),
    "slice": ThorChange("SliceObject", "sliceable", "isSliced", True),
    "break": ThorChange("BreakObject", "breakable", "isBroken", True),
    "cook": ThorChange("CookObject", "cookable", "isCooked", True),
    "dirty": ThorChange("DirtyObject", "dirtyable", "isDirty", True),
    "clean": ThorChange("CleanObject", "dirtyable", "isDirty", False),
    "empty": ThorChange("EmptyLiquidFromObject", "canFillWithLiquid", "isFilledWithLiquid", False),
}
LIQUIDS = ("water", "coffee", "wine")
_TOSS = 10
"""Newtons. The item is thrown from just above its target, and more would carry it past."""

_SENT = {
    **{label: f"{change.action}(objectId={{target}})" for label, change in CHANGES.items()},
    **{label: f"{CHANGES[label].action}(objectId=the switch of {{target}})" for label in ("turn on", "turn off")},
    **dict.fromkeys(("put", "put on top", "set down", "move"), "PutObject(objectId={target}), holding {item}"),
    "find": "GetInteractablePoses(objectId={target}), TeleportFull(one of them)",
    "pick": "PickupObject(objectId={item})",
    "drop": "DropHandObject(), holding {item} over {target}",
    "throw": f"ThrowObject(moveMagnitude={_TOSS}), holding {{item}} over {{target}}",
    "fill": "FillObjectWithLiquid(objectId={target}, fillLiquid={substance})",
    "water": "FillObjectWithLiquid(objectId={target}, fillLiquid=water)",
    "pour": "EmptyLiquidFromObject(objectId={item}), FillObjectWithLiquid(objectId={target}) if that holds liquid",
    "let cool": "Pass(), until {target} is not hot",
    "wait": "Pass()",
}


def translate(command: Command) -> str:
    refuse_times(command, "AI2-THOR")
    if command.action not in _SENT:
        raise InputError(f"AI2-THOR has no action for {command.action!r}", f"It can: {', '.join(sorted(_SENT))}.")
    try:
        sent = _SENT[command.action].format_map(command.arguments)
    except KeyError as missing:
        raise InputError(f"{command} has no {missing.args[0]}", "Name it in the step.") from None
    if command.action == "fill" and spelling(command.arguments["substance"]) not in LIQUIDS:
        problem = f"AI2-THOR has no liquid {command.arguments['substance']!r}"
        raise InputError(problem, f"It has {', '.join(LIQUIDS)}.")
    return sent


def perform(command: Command, agent: Agent) -> None:
    """The command must be one that `translate` takes."""
    item, target = command.arguments.get("item", ""), command.arguments.get("target", "")
    match command.action:
        case "find":
            agent.find(target)
        case "pick" if item not in agent.held:
            agent.reach(item)
            agent.act("PickupObject", objectId=item)
        case "put" | "put on top" | "set down" | "move" | "drop" | "throw":
            _let_go(agent, command.action, item, target)
        case "turn on" | "turn off":
            _change(agent, CHANGES[command.action], _switch(agent, target))
        case label if label in CHANGES:
            _change(agent, CHANGES[label], target)
        case "fill" | "water":
            liquid = spelling(command.arguments["substance"]) if command.action == "fill" else "water"
            _fill(agent, target, liquid)
        case "pour":
            _pour(agent, item, target)
        case "wait":
            agent.timer.sleep(seconds_of(command))
        case "let cool":
            agent.wait_until(lambda: agent.thing(target)["temperature"] != "Hot")


def _change(agent: Agent, change: ThorChange, name: str) -> None:
    thing = agent.thing(name)
    # The engine calls it a failure to switch off what is off, and the verifier does not.
    if thing[change.state] is change.value:
        return
    if not thing[change.affordance]:
        raise agent.cannot(f"{name} is not {change.affordance} there")
    agent.reach(name)
    agent.act(change.action, objectId=name)


def _switch(agent: Agent, name: str) -> str:
    """A burner has no switch of its own, and never reads as toggled. Its knob does."""
    if agent.thing(name)["toggleable"]:
        return name
    knobs = [thing["objectId"] for thing in agent.things if name in (thing["controlledObjects"] or ())]
    if len(knobs) != 1:
        raise agent.cannot(f"{name} has {len(knobs) or 'no'} switches")
    return str(knobs[0])


def _require_held(agent: Agent, item: str) -> None:
    """The engine's actions name no item. They take whatever is in the hand."""
    if agent.held != [item]:
        raise agent.cannot(f"the agent holds {', '.join(agent.held) or 'nothing'}, and not {item}")


def _receptacle(agent: Agent, target: str) -> Thing:
    basins = [thing for thing in agent.things if thing["objectId"] == f"{target}|{target.partition('|')[0]}Basin"]
    place = basins[0] if basins else agent.thing(target)
    if not place["receptacle"]:
        raise agent.cannot(f"{target} is no receptacle there")
    # The verifier has the item on top of a closed microwave, where the engine knows only its inside.
    if place["openable"] and not place["isOpen"]:
        raise agent.cannot(f"{target} is closed, and nothing can be put on top of it there")
    return place


def _let_go(agent: Agent, verb: str, item: str, target: str) -> None:
    _require_held(agent, item)
    place = _receptacle(agent, target)
    if verb in ("drop", "throw"):
        agent.hold_over(item, place["objectId"])
        if verb == "drop":
            agent.act("DropHandObject")
        else:
            agent.act("ThrowObject", moveMagnitude=_TOSS)
        agent.let_settle(item)
    else:
        agent.reach(place["objectId"])
        agent.act("PutObject", objectId=place["objectId"], placeStationary=True)
    landed = agent.thing(item)
    parents = landed["parentReceptacles"] or []
    # The engine often gives no place for what lies on the floor, or in pieces.
    placeless = not parents and (is_floor(place) or landed["isBroken"])
    if item in agent.held or not (placeless or {target, place["objectId"]} & set(parents)):
        raise agent.cannot(f"{item} ended up at {', '.join(parents) or 'no receptacle'}, and not at {target}")


def _has_room(agent: Agent, name: str, liquid: str) -> bool:
    """False if it holds that liquid already."""
    thing = agent.thing(name)
    if thing["isFilledWithLiquid"] and spelling(thing["fillLiquid"] or "") != liquid:
        raise agent.cannot(f"{name} holds {thing['fillLiquid'] or 'a liquid'}, and liquids do not mix there")
    return not thing["isFilledWithLiquid"]


def _fill(agent: Agent, name: str, liquid: str) -> None:
    if not agent.thing(name)["canFillWithLiquid"]:
        raise agent.cannot(f"{name} holds no liquid there")
    if _has_room(agent, name, liquid):
        agent.reach(name)
        agent.act("FillObjectWithLiquid", objectId=name, fillLiquid=liquid)


def _pour(agent: Agent, item: str, target: str) -> None:
    """Tipping the vessel would spill it wherever the agent stands, and fill nothing."""
    _require_held(agent, item)
    vessel = agent.thing(item)
    if vessel["receptacleObjectIds"]:
        raise agent.cannot(f"{', '.join(vessel['receptacleObjectIds'])} would not fall out of {item} onto {target}")
    if not vessel["isFilledWithLiquid"]:
        return
    liquid, keeps = spelling(vessel["fillLiquid"] or ""), agent.thing(target)["canFillWithLiquid"]
    if keeps and liquid not in LIQUIDS:
        raise agent.cannot(f"it does not say what {item} holds")
    fills = keeps and _has_room(agent, target, liquid)
    if not is_floor(agent.thing(target)):
        agent.reach(target)
    agent.act("EmptyLiquidFromObject", objectId=item)
    if fills:
        agent.act("FillObjectWithLiquid", objectId=target, fillLiquid=liquid)
