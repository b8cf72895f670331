"""JSON and YAML as plain data that remembers its lines. A repeated key is refused, never overwritten."""

from __future__ import annotations

import difflib
import json
import re
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeAlias, TypeGuard

from ..deadline import check_deadline
from ..errors import InputError

MAX_DEPTH = 64

Where: TypeAlias = tuple[object, ...]
"""The keys and indexes that lead from the top of a document to a value."""

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}\[\],:\n]|[^\s{}\[\],:"]+')


class Bare(str):
    """A YAML scalar without quotes. Only its reader knows whether `No` or `007` is a name or a value."""

    __slots__ = ()


class DataDocument:
    def __init__(
        self, data: object, file: str = "", lines: dict[Where, int] | None = None, json_text: str = ""
    ) -> None:
        self.data, self.file = data, file
        self._lines, self._json_text = lines, json_text

    def line(self, where: Where) -> int | None:
        """The line of this value, or of the nearest one around it."""
        if self._lines is None:
            self._lines = dict(_json_lines(self._json_text))
        while where and where not in self._lines:
            where = where[:-1]
        return self._lines.get(where)

    def error(self, where: Where, problem: str, fix: str) -> InputError:
        return InputError(problem, fix, self.file or None, self.line(where))


def repeated_key(key: str, file: str, line: int | None) -> InputError:
    fix = "Give each object its own id. For several values of one key, write a list."
    return InputError(f"the key {shown(key)} is repeated", fix, file, line)


def too_deep(file: str, line: int | None) -> InputError:
    return InputError(f"lists and maps are nested more than {MAX_DEPTH} deep", "Flatten them.", file, line)


def parse_json(text: str, file: str = "", *, exact: bool = True) -> Any:
    """JSON and nothing else. Whole numbers are ints, and with `exact` the others are Decimals."""
    try:
        return read_json(text, file, int, Decimal if exact else float).data
    except json.JSONDecodeError as error:
        fix = "Check the commas, quotes and brackets there."
        raise InputError(f"this is not valid JSON ({error.msg})", fix, file, error.lineno) from None


def read_json(
    text: str, file: str, whole: Callable[[str], object] = Decimal, number: Callable[[str], object] = Decimal
) -> DataDocument:
    """Raises JSONDecodeError for text that is not JSON, since the caller may want to try YAML."""

    def unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
        check_deadline()
        found = dict(pairs)
        if len(found) < len(pairs):
            seen: set[Where] = set()
            for where, line in _json_lines(text):
                if where in seen:
                    raise repeated_key(str(where[-1]), file, line)
                seen.add(where)
            raise too_deep(file, None)
        return found

    try:
        data = json.loads(text, object_pairs_hook=unique, parse_float=number, parse_int=whole, parse_constant=number)
    except (InputError, json.JSONDecodeError):
        raise
    except RecursionError:
        raise too_deep(file, None) from None
    except (ArithmeticError, ValueError):
        raise InputError("a number is too large", "Write a smaller one.", file) from None
    return DataDocument(data, file, json_text=text)


def _json_lines(text: str) -> Iterator[tuple[Where, int]]:
    """Each key and list item with its line. The standard parser is faster, but keeps no lines."""
    path: list[object] = []
    line, starts_member = 1, False
    for match in _JSON_TOKEN.finditer(text):
        check_deadline()
        token = match[0]
        if token == "\n":
            line += 1
            continue
        if starts_member and token not in ("}", "]"):
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else json.loads(token)
            yield tuple(path), line
        if token in ("{", "["):
            path.append("" if token == "{" else -1)
        elif token in ("}", "]"):
            path.pop()
        if not path or len(path) > MAX_DEPTH:
            return
        starts_member = token in ("{", "[", ",")


def is_list(value: object) -> TypeGuard[Sequence[Any]]:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray)


def is_number(value: object) -> TypeGuard[int | float | Decimal]:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def folded(key: object) -> str:
    """A key without its case, spaces and punctuation, so that `held_by` and `heldBy` are one."""
    return re.sub(r"[\W_]+", "", str(key)).casefold()


def shown(value: object) -> str:
    """A value as a message gives it: short, however large it is."""
    if isinstance(value, str):
        return repr(value[:80] + ("..." if len(value) > 80 else ""))
    if isinstance(value, Mapping):
        return "a map"
    if is_list(value):
        return "a list"
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    return str(Decimal(value) if isinstance(value, int) else value)[:80] if is_number(value) else reprlib.repr(value)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> list[str]:
    spellings = {name.casefold(): name for name in known}
    return [spellings[name] for name in difflib.get_close_matches(word.casefold()[:200], spellings, 3, cutoff)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    names = nearest(word, known)
    return f"Did you mean {' or '.join(map(repr, names))}? " if names else ""
