"""What an action brings about, as far as its model says so in plain effects."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from ...axioms import ActionModel, Knowledge, terms
from ...ontology.compiled import Var
from .writing import only_points, write


class Setting(NamedTuple):
    """What an action always does to its target: it enters a state, or leaves it."""

    state: str
    holds: bool


def setting_of(action: ActionModel, knowledge: Knowledge) -> Setting | None:
    plain = [effect for effect in action.effects if not effect.clause.query.reads]
    found = [Setting(atom.predicate, True) for effect in plain for atom in effect.adds]
    found += [Setting(atom.predicate, False) for effect in plain for atom in effect.removes]
    return next((setting for setting in found if setting.state in knowledge.states), None)


def is_plain_to_see(state: str, knowledge: Knowledge) -> bool:
    """Whether the packs define both sides of the state. `closed` is so, and `clean` is only `not dirty`."""
    sides = [state, *(name for name, other in knowledge.opposites.items() if other == state)]
    return any(side in knowledge.absence_names for side in sides)


def switched_by(action: ActionModel, knowledge: Knowledge) -> Setting | None:
    """The setting, if it is all that the action is for. To open a door for a minute is to have it open so long."""
    setting = None if action.waits else setting_of(action, knowledge)
    return setting if setting and is_plain_to_see(setting.state, knowledge) else None


def takes(action: ActionModel) -> bool:
    adds = (atom for effect in action.effects for atom in effect.adds)
    return any(atom.predicate == terms.HELD_BY and terms.ROBOT in atom.args for atom in adds)


def places(action: ActionModel) -> bool:
    adds = (atom for effect in action.effects for atom in effect.adds)
    return any(atom.predicate in terms.PLACES and atom.args == (Var("item"), Var("target")) for atom in adds)


def held_roles(action: ActionModel) -> list[str]:
    """The parameters that mean what the robot holds, when a step leaves them out."""
    return [default.role for default in action.defaults if terms.HELD_BY in default.clause.query.needs]


def taking(name: str, knowledge: Knowledge) -> str | None:
    """The step that puts the thing in the robot's hand."""
    return next((write(action, {terms.ITEM: name}) for action in knowledge.actions if takes(action)), None)


def setter(setting: Setting, knowledge: Knowledge) -> ActionModel | None:
    return next((action for action in knowledge.actions if setting_of(action, knowledge) == setting), None)


def inverse(action: ActionModel, knowledge: Knowledge) -> ActionModel | None:
    setting = setting_of(action, knowledge)
    return setter(setting._replace(holds=not setting.holds), knowledge) if setting else None


def loosely(action: ActionModel, knowledge: Knowledge) -> ActionModel | None:
    """What people mean by the verb where an object does not afford it.

    The packs tell: a verb of one action and a particle make a verb of the other, as with `shut` and
    `shut off`. What holds for two actions holds for their inverses.
    """
    undoing = inverse(action, knowledge)
    for lender, other in product((action, undoing) if undoing else (), knowledge.actions):
        if any(verb.split()[0] in lender.verbs for verb in other.verbs if " " in verb):
            mine, theirs = setting_of(lender, knowledge), setting_of(other, knowledge)
            if mine and theirs and theirs.holds == mine.holds and theirs.state != mine.state:
                return other if lender is action else inverse(other, knowledge)
    return None


def result_of(action: ActionModel, names: Mapping[str, str], setting: str, on: bool) -> str:
    """As a condition, where it is one plain state. `setting` is the word for the one that the action sets."""
    item, target, origin = (names.get(role) for role in (terms.ITEM, terms.TARGET, terms.ORIGIN))
    if target and setting and not only_points(action):
        return f"{target} is {setting}"
    if item and takes(action):
        return f"{item} is not in {origin}" if origin else f"{item} is held by robot"
    if item and places(action):
        return f"{item} is {'on' if on else 'in'} {target}" if target else f"{item} is not held by robot"
    return ""


def opposite(state: str) -> str:
    return state.replace(" is not ", " is ") if " is not " in state else state.replace(" is ", " is not ")
