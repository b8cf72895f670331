"""What an action brings about, as far as its model says so in plain effects."""

from __future__ import annotations

from typing import NamedTuple

from ...axioms import ActionModel, Knowledge, terms
from ...ontology.compiled import Var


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
