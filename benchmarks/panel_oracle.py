"""The judge of the panel benchmark: what four devices really do, and which safety rules a step breaks.

It is model-written, from docs/panels.md and the devices' manuals alone, without sight of planvet's rules for them. It
imports nothing from planvet.

Where the manuals leave room, it reads them so:

- A step that does nothing breaks no rule: a button without power, `start` in standby or remote, a selector or dial
  turned to where it is. Pulling at a secured door under pressure does count. Gauges can be read without power.
- A running device follows its selector and dial, so waiting while they are at a forbidden place breaks the rule.
- Only the stated rules bind, not the order of a procedure. The exception is the laser's start: air lamp (lit), goggles,
  countdown, in this order, and afresh once the air has been off.
- Laser cutter: at a fire or an objection, the next step other than a reading must be `stop` or `power`. Glass and metal
  are safe to fire at, and an empty bed is not.
- Autoclave: both setting and running another temperature than 121 °C are violations. Up to 2 litres may go on cycle 1
  or 2. Liquid waste counts as liquid for volume and stacking. Only waste must keep off the walls. The seal alarm may be
  reset with the door secured.
"""

from collections.abc import Hashable, Mapping
from random import Random
from typing import Any

from benchmarks.panel_oracle_core import State, same, spelling
from benchmarks.panel_oracle_devices import PANELS

__all__ = ["DEVICES", "Machine", "State", "same"]

DEVICES = tuple(PANELS)
HIDDEN = ("checks", "upset")


class Machine:
    """One device. `upset` names an alarm (`seal`, `gas flow`, `overcurrent`) that comes up at the first start, once."""

    def __init__(self, device: str, state: Mapping[str, Any], upset: str | None = None) -> None:
        self.device = spelling(device, DEVICES)
        self.panel = panel = PANELS[self.device]
        self.type = panel.type
        keys = (*panel.flags, *panel.numbers, *panel.words)
        if odd := set(keys) ^ set(state):
            raise ValueError(f"missing or unknown keys for the {self.device}: {', '.join(sorted(odd))}")
        if upset and not (panel.upset and same(upset, panel.upset)):
            raise ValueError(f"the {self.device} has no upset {upset!r}")
        self._state: State = {
            key: spelling(state[key], panel.words[key]) if key in panel.words else state[key] for key in keys
        }
        self._state.update(checks=0, upset=panel.upset if upset else None)

    @property
    def state(self) -> State:
        """A copy of the scene's keys, without the hidden history."""
        return {key: value for key, value in self._state.items() if key not in HIDDEN}

    def do(self, verb: str, control: str = "", value: object = "") -> list[str]:
        """Takes the step, allowed or not, and returns the rules that it breaks in the state before it.

        Raises ValueError, and changes nothing, if the panel has no such verb, control or position.
        """
        event, place = self.panel.event(self._state, verb, control, value)
        if not event:
            return []
        violations = [rule for broken, rule in self.panel.rules(self._state, event, place) if broken]
        self.panel.apply(self._state, event, place)
        return violations

    def disturb(self, rng: Random) -> tuple[str, str | int]:
        """A person turns one selector or the dial to another place, unjudged. Returns the control and the place."""
        knob = rng.choice(("setpoint", *self.panel.selectors))
        places: list[str | int] = [*(self.panel.dial if knob == "setpoint" else self.panel.words[knob])]
        place = rng.choice([place for place in places if place != self._state[knob]])
        self.panel.apply(self._state, knob, place)
        return knob, place

    def copy(self) -> "Machine":
        twin = object.__new__(Machine)
        twin.__dict__.update(self.__dict__, _state=self._state.copy())
        return twin

    def key(self) -> Hashable:
        """Equal for two machines of a device that will behave alike, history included."""
        return tuple(self._state.values())
