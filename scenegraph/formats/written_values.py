"""What a written value means: a name, a truth value, a number, none, or an unknown."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from ...base import InputError, check_deadline, read_amount
from ...base.text import Bare, DataDocument, Where, did_you_mean, is_list, is_number, shown
from ..scene import Scalar, Unknown, Vector

MAX_EXPONENT = 400
EITHER = Unknown((False, True))
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}

_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[-+]?\.(?i:nan|inf)")
_AXES = (("x", "y", "z"), ("width", "height", "depth"))
_BETWEEN_AXES = re.compile(r"\s*[,x\u00d7]\s*|\s+(?=[-+.\d])")
_LENGTH = re.compile(rf"({_NUMBER.pattern}) ?([a-z]*)")
_MAX_VECTOR_LENGTH = 120
_Model = TypeVar("_Model", bound=BaseModel)


def word(value: object) -> str | None:
    """The keyword that a value may be. Null is `unknown`."""
    if value is None or isinstance(value, bool):
        return {None: "unknown", True: "true", False: "false"}[value]
    return value.strip().casefold() if isinstance(value, str) else None


def is_usable(number: Decimal) -> bool:
    return number.is_finite() and abs(number.adjusted()) <= MAX_EXPONENT


def is_numeral(value: object) -> bool:
    return isinstance(value, str) and _NUMBER.fullmatch(value) is not None


def is_vector(value: object) -> bool:
    """Whether it is meant as one: `size: [0.2, 0.1, 0.3]` is, and `size: large` is a plain tag."""
    items = _axes(value)
    return (isinstance(value, Mapping) and any(axes[0] in value for axes in _AXES)) or (
        is_list(items) and any(is_number(x) or (isinstance(x, str) and _NUMBER.match(x)) for x in items)
    )


def _axes(value: object) -> object:
    """A list for `{x: 0, y: 1, z: 2}`, `(0, 1, 2)`, `0 1 2` or `60 x 2 x 40 cm`. Anything else is left as it is."""
    if isinstance(value, Mapping):
        return next(([value[axis] for axis in axes] for axes in _AXES if set(value) == set(axes)), value)
    if not isinstance(value, str) or len(value) > _MAX_VECTOR_LENGTH:
        return value
    parts = [_LENGTH.fullmatch(part) for part in _BETWEEN_AXES.split(value.strip("[]() "))]
    found = [part for part in parts if part]
    if len(parts) != 3 or len(found) != 3:
        return value
    return [f"{part[1]} {part[2] or found[-1][2]}".strip() for part in found]


def each(value: object, where: Where) -> list[tuple[object, Where]]:
    """The items of a list, or a lone value."""
    return [(item, (*where, index)) for index, item in enumerate(value)] if is_list(value) else [(value, where)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


def validated(model: type[_Model], data: object, document: DataDocument, where: Where, owner: str) -> _Model:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    # A misspelt key is also a missing one, and the misspelling is the more useful report.
    error = min(errors, key=lambda error: error["type"] != "extra_forbidden")
    key = ".".join(part for part in error["loc"] if isinstance(part, str))
    if error["type"] == "extra_forbidden":
        problem = f"{owner} has the unknown key {shown(key)}"
        fix = f"{did_you_mean(key, model.model_fields)}The keys are {', '.join(model.model_fields)}."
    elif error["type"] == "missing":
        problem, fix = f"{owner} has no {key}", "Add it."
    else:
        problem = f"{f'{key} of ' if key else ''}{owner} cannot be {shown(error['input'])}"
        fix = "Write a map." if error["type"] == "model_type" else error["msg"].replace("Input", "It", 1) + "."
    raise document.error((*where, *error["loc"]), problem, fix)


class Values:
    """Reads the values of one document."""

    def __init__(self, document: DataDocument) -> None:
        self.document = document

    def name(self, value: object, where: Where, what: str) -> str:
        check_deadline()
        if isinstance(value, str) and value.strip():
            return str(value)
        if is_number(value):
            return str(self.number(value, where))
        raise self.document.error(where, f"{what} cannot be {shown(value)}", "Write a name, in quotes if need be.")

    def number(self, value: object, where: Where) -> Decimal:
        if not (is_number(value) or is_numeral(value)):
            raise self.document.error(where, f"{shown(value)} is not a number", "Write one, such as 0.5.")
        try:
            number = Decimal(value if isinstance(value, int) else str(value))
        except ArithmeticError:
            number = Decimal("NaN")
        if not is_usable(number):
            problem = f"{shown(value)} is not a finite number of a usable size"
            raise self.document.error(where, problem, "Write a number, or `unknown`.")
        return number

    def vector(self, value: object, where: Where, what: str = "position") -> Vector | None:
        if word(value) in ("unknown", "none"):
            return None
        if not is_list(value := _axes(value)) or len(value) != 3:
            if is_list(value) or isinstance(value, Mapping):
                fix = "Write [x, y, z] in metres, with y up. On a floor plan, that is [x, 0, z]."
                raise self.document.error(where, f"a {what} needs the three numbers x, y and z", fix)
            fix = "Write [x, y, z] in metres. For a place, use `in`, `on` or `at`."
            raise self.document.error(where, f"a {what} cannot be {shown(value)}", fix)
        x, y, z = (float(self._length(item, where)) for item in value)
        return x, y, z

    def _length(self, value: object, where: Where) -> Decimal:
        try:
            metres = read_amount(value, "m") if isinstance(value, str) and not is_numeral(value) else None
        except InputError as error:
            raise self.document.error(where, error.problem, error.fix) from None
        return self.number(value, where) if metres is None else metres

    def literal(self, value: object, where: Where) -> Scalar | Unknown:
        """A value in which no word is a keyword, and null is none."""
        if isinstance(value, Mapping):
            return self._braced(value, where, exact=True)
        if isinstance(value, Bare) and value in ("true", "false"):
            return value == "true"
        if is_number(value) or (isinstance(value, Bare) and is_numeral(value)):
            return self.number(value, where)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            return str(value)
        fix = "Write a name, a number, true, false, `none` or `unknown`."
        raise self.document.error(where, f"{shown(value)} cannot be a value here", fix)

    def value(self, value: object, where: Where, ids: Collection[str] | None = None) -> Scalar | Unknown:
        """`ids` is given where the value is a name, so that `No` and `7` stay names."""
        check_deadline()
        if isinstance(value, Mapping):
            return self._braced(value, where, ids)
        keyword = word(value)
        if keyword in ("unknown", "none"):
            if ids and value in ids:
                fix = f"Rename the object, or write {{text: {value}}} for the object."
                raise self.document.error(where, f"{shown(value)} is both a keyword and an object's id", fix)
            return Unknown() if keyword == "unknown" else None
        if ids is not None:
            return self.name(value, where, "a name")
        return TRUTHS[keyword] if keyword in TRUTHS else self.literal(value, where)

    def _braced(
        self,
        value: Mapping[object, object],
        where: Where,
        ids: Collection[str] | None = None,
        exact: bool = False,
    ) -> Scalar | Unknown:
        if set(value) == {"text"} and isinstance(value["text"], str):
            return str(value["text"])
        options, some = value.get("one_of", ()), word(value.get("some", False))
        if not value or set(value) - {"one_of", "some"} or not is_list(options) or some not in TRUTHS:
            fix = "Write a name, a number, a list or {one_of: [a, b]}, and check the indentation."
            raise self.document.error(where, f"{shown(where[-1])} cannot hold this map", fix)
        if "one_of" in value and not options:
            raise self.document.error(where, "one_of has no options", "List them, or write `unknown`.")
        found: list[Scalar] = []
        for option, at in each(options, (*where, "one_of")):
            read: Scalar | Unknown = Unknown()
            if not isinstance(option, Mapping) or set(option) == {"text"}:
                read = self.literal(option, at) if exact else self.value(option, at, ids)
            if isinstance(read, Unknown):
                fix = "Write `none` for no value, or make the whole value `unknown`."
                raise self.document.error(at, "an option of one_of is itself unknown", fix)
            found.append(read)
        return Unknown(tuple(found), TRUTHS[some])
