"""What the oracle's four panels share: docs/panels.md, 'Steps and keys that all share'. Model-written."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar

State = dict[str, Any]
Rules = Iterable[tuple[bool, str]]  # whether the rule is broken, and the rule


@cache
def plain(text: str) -> str:
    """The text without case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", text.lower())


def same(a: object, b: object) -> bool:
    """Numbers are compared as numbers, and all else ignoring case, spaces and punctuation."""
    if isinstance(a, int | float) and isinstance(b, int | float):
        return a == b
    return plain(str(a)) == plain(str(b))


def spelling(value: object, choices: Iterable[str]) -> str:
    """The choice that the value names."""
    for choice in choices:
        if plain(str(value)) == plain(choice):
            return choice
    raise ValueError(f"{value!r} is none of: {', '.join(choices)}")


class Panel:
    """One kind of device. It holds no state: `rules` judges an event in a state, and `apply` then changes the state.

    An event is what a step comes to: `start`, `stop`, `reset`, `countdown`, `wait`, `open`, `close`, a toggle going
    `KEY on` or `KEY off`, the name of a gauge that is read, or that of a selector or dial that moves to a value.

    Beside the scene's keys, the state has `checks`, how many of the checks that the manual asks for count right now,
    and `upset`, the alarm that the next start will raise.
    """

    type: ClassVar[str]
    flags: ClassVar[tuple[str, ...]]
    numbers: ClassVar[tuple[str, ...]] = ("setpoint",)
    words: ClassVar[dict[str, tuple[str, ...]]]
    toggles: ClassVar[dict[str, str]]  # button -> the flag that it flips
    buttons: ClassVar[tuple[str, ...]] = ("start", "stop", "reset")
    selectors: ClassVar[tuple[str, ...]] = ("mode",)
    gauges: ClassVar[tuple[str, ...]]
    dial: ClassVar[range]
    idle_mode: ClassVar[str | None] = None  # where `start` does nothing
    upset: ClassVar[str | None] = None

    def event(self, s: State, verb: str, control: str, value: object) -> tuple[str, Any]:
        """The event and its value. The event is empty if the step does nothing, as a button without power."""
        match plain(verb):
            case "press":
                button = spelling(control, (*self.toggles, *self.buttons))
                if button != "power" and not s["powered"]:
                    return "", None
                if button in self.toggles:
                    return f"{button} {'off' if s[self.toggles[button]] else 'on'}", None
                idle = button == "start" and self.idle_mode and s["mode"] == self.idle_mode
                return "" if idle else button, None
            case "turn" | "set":
                knob = spelling(control, ("setpoint", *self.selectors))
                place = self.click(value) if knob == "setpoint" else spelling(value, self.words[knob])
                return "" if s[knob] == place else knob, place
            case "read":
                return spelling(control, self.gauges), None
            case "waitfor" | "wait":
                return "wait", None
            case "open":
                return "" if s["open"] else "open", None
            case "close":
                return "close", None
        raise ValueError(f"{verb!r} is no step")

    def click(self, value: object) -> int:
        """Where the dial ends up: at the nearest click, and not past its ends."""
        number = re.search(r"-?\d+(\.\d+)?", str(value))
        if not number:
            raise ValueError(f"{value!r} is no place on a dial")
        clicks = round((float(number[0]) - self.dial.start) / self.dial.step)
        return self.dial[min(max(clicks, 0), len(self.dial) - 1)]

    def rules(self, s: State, event: str, value: Any) -> Rules:
        raise NotImplementedError

    def apply(self, s: State, event: str, value: Any) -> None:
        button, _, position = event.partition(" ")
        if button in self.toggles:
            s[self.toggles[button]] = position == "on"
        if event in ("stop", "power off"):
            s["running"] = False
        elif event == "start":
            s["running"], s["checks"] = not s["upset"], 0
            if s["upset"]:
                s["alarm"], s["upset"] = s["upset"], None
        elif event == "reset":
            s["alarm"] = "none"
        elif event in ("open", "close"):
            s["open"] = event == "open"
        elif event == "setpoint" or event in self.selectors:
            s[event] = value
        if "ready" in s and (event == "setpoint" or not s["running"]):
            s["ready"] = False
