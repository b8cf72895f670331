"""The file that ties a device's scene keys and controls to Modbus addresses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from ...axioms import spelling
from ...base import InputError
from ...scenegraph import Scene
from ...scenegraph.formats import TRUTHS, load_scene, word
from .config import ConfigValue, Source, read_config
from .registers import COIL, DISCRETE_INPUT, FORMATS, HOLDING_REGISTER, TABLES, Point

_TOP_KEYS = (
    *("id", "type", "device_id", "reply_timeout", "settle", "multiple_writes", "state"),
    *("press", "turn", "set", "read", "open", "close", "wait_for"),
)
_NUMBER = ("format", "low_word_first", "scale", "offset")
_READING = (*_NUMBER, "invalid", "bit", "codes")


class Write(NamedTuple):
    point: Point
    words: tuple[int, ...]
    hold: float | None = None
    """For a button that does not spring back: the seconds after which zero is written."""


class Dial(NamedTuple):
    point: Point
    low: Decimal
    high: Decimal
    unit: str


class Until(NamedTuple):
    point: Point
    raw: int


@dataclass(frozen=True)
class RegisterMap:
    id: str
    type: str
    state: Mapping[str, Point]
    buttons: Mapping[str, Write]
    selectors: Mapping[str, Point]
    dials: Mapping[str, Dial]
    gauges: Mapping[str, Point]
    door: Mapping[str, Write]
    done: Until | None
    device_id: int
    reply_timeout: float
    settle: float
    multiple_writes: bool
    file: str

    def scene(self, values: Mapping[str, object]) -> Scene:
        """A value of None is unknown."""
        return load_scene({"complete": False, "objects": {self.id: {"type": self.type, **values}}})


def load_register_map(source: Source) -> RegisterMap:
    root = read_config(source)
    top = root.section(_TOP_KEYS, required=("id", "type", "state"))

    def group(key: str) -> dict[str, ConfigValue]:
        return top[key].entries() if key in top else {}

    found = RegisterMap(
        id=top["id"].name(),
        type=top["type"].name(),
        state={key: _point(entry, _READING)[0] for key, entry in group("state").items()},
        buttons={name: _write(entry) for name, entry in group("press").items()},
        selectors={name: _selector(entry) for name, entry in group("turn").items()},
        dials={name: _dial(entry) for name, entry in group("set").items()},
        gauges={name: _point(entry, _READING)[0] for name, entry in group("read").items()},
        door={verb: _write(top[verb]) for verb in ("open", "close") if verb in top},
        done=_until(top["wait_for"]) if "wait_for" in top else None,
        device_id=top["device_id"].integer(0, 255) if "device_id" in top else 1,
        reply_timeout=top["reply_timeout"].seconds() if "reply_timeout" in top else 3,
        settle=top["settle"].seconds() if "settle" in top else 0.1,
        multiple_writes="multiple_writes" in top and top["multiple_writes"].truth(),
        file=root.document.file,
    )
    if not found.reply_timeout:
        raise top["reply_timeout"].wrong("Give the device time to answer, such as 3 seconds.")
    if not found.state:
        raise top["state"].error("`state` is empty, so nothing could be observed", "Map the device's keys there.")
    if len(found.door) == 2 and found.door["open"] == found.door["close"]:
        raise top["close"].error("`open` and `close` write the same", "Give each its own `value` or address.")
    _check_scene(found, top["id"], group("state"))
    return found


def _check_scene(found: RegisterMap, name: ConfigValue, entries: Mapping[str, ConfigValue]) -> None:
    """A value that no scene can hold would otherwise show only in the middle of a run."""
    samples: list[tuple[ConfigValue, dict[str, object]]] = [(name, {})]
    for key, point in found.state.items():
        if spelling(key) in ("id", "type"):
            raise entries[key].error(f"`{key}` is not a state", "Give it at the top of the file.")
        values = point.codes.values() or [False if point.is_bit else Decimal(0)]
        samples += [(entries[key], {key: value}) for value in values]
    for setting, sample in samples:
        try:
            found.scene(sample)
        except InputError as error:
            raise setting.error(error.problem, error.fix) from None


def _point(
    entry: ConfigValue, keys: tuple[str, ...], required: tuple[str, ...] = (), written: bool = False
) -> tuple[Point, dict[str, ConfigValue]]:
    given = entry.section((*TABLES, *keys), required)
    tables = [table for table in TABLES if table in given]
    if len(tables) != 1:
        raise entry.error(f"{entry.title} needs exactly one address", f"Give one of {', '.join(TABLES)}.")
    [table] = tables
    if written and table not in (COIL, HOLDING_REGISTER):
        raise given[table].error(f"{given[table].title} cannot be written", "Name a coil or a holding_register.")
    _check_together(table, given)
    layout = given["format"].name().lower() if "format" in given else "uint16"
    if layout not in FORMATS or (layout == "float32" and given.keys() & {"bit", "codes"}):
        raise given["format"].wrong(f"Write one of {', '.join(FORMATS)}. A float has no `bit` and no `codes`.")
    size = len(Point(table, 0, layout).addresses)
    point = Point(
        table,
        given[table].integer(0, 65536 - size),
        layout,
        low_word_first="low_word_first" in given and given["low_word_first"].truth(),
        bit=given["bit"].integer(0, 16 * size - 1) if "bit" in given else None,
        scale=given["scale"].number() if "scale" in given else Decimal(1),
        offset=given["offset"].number() if "offset" in given else Decimal(0),
    )
    if not point.scale:
        raise given["scale"].wrong("Write what one count is worth, such as 0.1.")
    invalid = tuple(_held(point, item) for item in given["invalid"].items()) if "invalid" in given else ()
    return replace(point, invalid=invalid, codes=_codes(point, given["codes"]) if "codes" in given else {}), given


def _check_together(table: str, given: Mapping[str, ConfigValue]) -> None:
    excluded = {
        **dict.fromkeys((COIL, DISCRETE_INPUT), (*_NUMBER, "invalid", "bit", "range")),
        **dict.fromkeys(("bit", "codes"), ("scale", "offset", "invalid")),
    }
    for key in (table, "bit", "codes"):
        for other in excluded.get(key, ()):
            if key in given and other in given:
                raise given[other].error(f"`{other}` does not go with `{key}`", "Remove one of the two.")


def _held(point: Point, setting: ConfigValue) -> Decimal:
    """A raw number. One that the point cannot hold would never match, and nobody would notice."""
    keyword = word(setting.value)
    number = Decimal(TRUTHS[keyword]) if keyword in TRUTHS else setting.number()
    if point.words(number) is None:
        raise setting.wrong(f"Write a number that fits in {'one bit' if point.is_bit else point.format}.")
    return number


def _codes(point: Point, setting: ConfigValue) -> dict[int, str | bool]:
    codes: dict[int, str | bool] = {}
    for key, meaning in setting.pairs():
        code = int(_held(point, key))
        if code in codes:
            raise key.error(f"the code {code} is repeated", "Keep one of the two.")
        codes[code] = meaning.truth() if word(meaning.value) in ("true", "false") else meaning.name()
    if not codes:
        raise setting.error(f"{setting.title} is empty", "List them, as in {0: standby, 1: heat}.")
    return codes


def _write(entry: ConfigValue) -> Write:
    point, given = _point(entry, ("value", "hold"), written=True)
    if point.table != COIL and "value" not in given:
        raise entry.error(f"{entry.title} has no `value`", "Add the number to write.")
    value = int(_held(point, given["value"])) if "value" in given else 1
    if "hold" in given and not value:
        raise given["hold"].error("`hold` lets go by writing 0, which is also the value", "Remove one of the two.")
    return Write(point, (value,), given["hold"].seconds() if "hold" in given else None)


def _selector(entry: ConfigValue) -> Point:
    point, given = _point(entry, ("format", "low_word_first", "codes"), ("codes",), written=True)
    if len({spelling(str(position)) for position in point.codes.values()}) < len(point.codes):
        raise given["codes"].error("two codes name one position", "Keep the one that is to be written.")
    return point


def _dial(entry: ConfigValue) -> Dial:
    point, given = _point(entry, (*_NUMBER, "range", "unit"), ("range",), written=True)
    ends = [item.number() for item in given["range"].items()]
    if len(ends) != 2 or ends[0] > ends[1]:
        raise given["range"].error(f"{given['range'].title} is not a range", "Write [lowest, highest].")
    return Dial(point, ends[0], ends[1], given["unit"].name() if "unit" in given else "")


def _until(entry: ConfigValue) -> Until:
    point, given = _point(entry, ("bit", "value"), ("value",))
    return Until(point, int(_held(point, given["value"])))
