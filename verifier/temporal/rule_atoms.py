"""The steps and states that a temporal rule speaks of, and how each is read from its words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...axioms import ActionModel, terms
from ...base import SECONDS, InputError, WrongUnit
from ...language import (
    COPULAS,
    Comparison,
    Mention,
    Names,
    StateCondition,
    StepForms,
    StepReading,
    comparisons_in,
    limits_in,
    read_condition,
    unit_of,
)
from ...ontology.compiled import Var
from .formula import Formula, literals


class Compared(NamedTuple):
    """A parameter that a step's readings leave out, and the limits that it must meet."""

    role: str
    unit: str
    comparison: Comparison


class StepAtom(NamedTuple):
    """True at a step that fits a reading. With `times`, true once so many steps have, this one included."""

    text: str
    readings: tuple[StepReading, ...]
    times: int = 0
    earlier: bool = False
    """Leaves the current step out of the count."""
    compared: Compared | None = None


class StateAtom(NamedTuple):
    text: str
    condition: StateCondition


def mentions(atom: StepAtom | StateAtom) -> list[Mention]:
    if isinstance(atom, StateAtom):
        return [atom.condition.subject, *atom.condition.values]
    return [mention for reading in atom.readings for mention in reading.mentions.values()]


def is_state(f: Formula, atoms: Sequence[StepAtom | StateAtom]) -> bool:
    return all(isinstance(atoms[literal.number], StateAtom) for literal in literals(f))


def read_step(text: str, forms: StepForms, names: Names) -> StepAtom | None:
    """None unless each word is understood. It may compare its amount, as `pour more than 100 ml` does."""
    for found in comparisons_in(text.split()):
        amount, unit_error = found.limits[-1][1], None
        # In `set Oven above 200 °C`, the comparison stands for the word that leads up to the amount.
        for joint in ("", "to", "for", "at"):
            plain = " ".join(filter(None, (found.before, joint, amount, found.after)))
            for action, named in forms.readings(plain, names, partial=True):
                role = next((role for role, mention in named.items() if mention.text == amount), "")
                rest = {other: mention for other, mention in named.items() if other != role}
                if role not in names.knowledge.data or not all(mention.known for mention in rest.values()):
                    continue
                try:
                    comparison = limits_in(unit := unit_of(action, role), found)
                except WrongUnit as error:
                    unit_error = unit_error or error
                    continue
                alike = (StepReading(other, rest) for other in _alike(action, unit, forms) if other is not action)
                return StepAtom(text, (StepReading(action, rest), *alike), compared=Compared(role, unit, comparison))
        if unit_error:
            raise unit_error
    readings = _understood(forms.readings(text, names, partial=True))
    waited = readings[0].mentions.get(terms.AMOUNT) if readings and readings[0].action.lasts_its_amount else None
    if waited and waited.text[-1].isalpha():
        # A longer wait is that wait too.
        return read_step(" ".join([text.split()[0], "at least", waited.text]), forms, names)
    return StepAtom(text, tuple(readings)) if readings else None


def _alike(action: ActionModel, unit: str, forms: StepForms) -> list[ActionModel]:
    """With the actions that may do as much: by the same verb and with no amount, or with just the same effect.

    So `pour more than 100 ml` covers pouring it all, and `set Oven above 200 °C` covers preheating it.
    """
    sets = _set_by_amount(action)
    return [
        other
        for other in forms.actions
        if other is action
        or (
            other.iri in action.counts_as
            and not other.unit
            and not sets
            and other.label in action.verbs
            and unit != SECONDS
        )
        or (other.unit == unit and sets and sets == _set_by_amount(other))
    ]


def _set_by_amount(action: ActionModel) -> set[str]:
    return {atom.predicate for effect in action.effects for atom in effect.adds if atom.args[-1] == Var("amount")}


def _understood(readings: Sequence[StepReading]) -> Sequence[StepReading]:
    return readings if readings and all(mention.known for mention in readings[0].mentions.values()) else ()


def read_atom(words: Sequence[str], forms: StepForms, names: Names) -> StepAtom | StateAtom:
    """The condition of a state may be a negated one."""
    text, state = " ".join(words), not COPULAS.isdisjoint(map(str.lower, words))
    if not state and (step := read_step(text, forms, names)):
        return step
    try:
        return StateAtom(text, read_condition(words, names))
    except InputError:
        if state or (not any(forms.verbs(words)) and any(comparisons_in(words))):
            raise
    for reading in forms.readings(text, names, partial=True)[:1]:
        for role, mention in reading.mentions.items():
            names.known(mention.text.split(), role)
    raise InputError(*forms.why_not(text))
