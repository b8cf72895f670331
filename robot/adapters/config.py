"""What the adapters' configuration files have in common."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from ...axioms import spelling
from ...base import InputError, read_text
from ...base.text import DataDocument, Where, did_you_mean, is_list, parse_document, shown
from ...scenegraph.formats import TRUTHS, Values, word

Source: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
"""A path, or parsed data."""


class ConfigValue(NamedTuple):
    """A value that knows where it was written."""

    value: object
    where: Where
    document: DataDocument

    def error(self, problem: str, fix: str) -> InputError:
        return self.document.error(self.where, problem, fix)

    def wrong(self, fix: str) -> InputError:
        return self.error(f"{self.title} cannot be {shown(self.value)}", fix)

    @property
    def title(self) -> str:
        return f"`{'.'.join(map(str, self.where))}`" if self.where else "the file"

    def child(self, key: object, value: object) -> ConfigValue:
        return ConfigValue(value, (*self.where, key), self.document)

    def pairs(self) -> Iterator[tuple[ConfigValue, ConfigValue]]:
        """The keys and values of a map."""
        if not isinstance(self.value, Mapping):
            raise self.wrong("Write a map, with a space after each colon, and check the indentation.")
        return ((self.child(key, key), self.child(key, value)) for key, value in self.value.items())

    def entries(self) -> dict[str, ConfigValue]:
        """A map by name. Names are matched by their spelling, so two with the same are refused."""
        found: dict[str, ConfigValue] = {}
        seen: dict[str, str] = {}
        for key, setting in self.pairs():
            name = key.name()
            if spelling(name) in seen:
                raise key.error(f"{shown(name)} repeats {shown(seen[spelling(name)])}", "Keep one of the two.")
            found[name], seen[spelling(name)] = setting, name
        return found

    def section(self, keys: Sequence[str], required: Sequence[str] = ()) -> dict[str, ConfigValue]:
        """A map that may have only these keys."""
        known, found = {spelling(key): key for key in keys}, {}
        for name, setting in self.entries().items():
            if spelling(name) not in known:
                fix = f"{did_you_mean(name, keys)}The keys are {', '.join(keys)}."
                raise setting.error(f"{self.title} has the unknown key {shown(name)}", fix)
            found[known[spelling(name)]] = setting
        for key in required:
            if key not in found:
                raise self.error(f"{self.title} has no `{key}`", "Add it.")
        return found

    def items(self) -> list[ConfigValue]:
        if not is_list(self.value):
            raise self.wrong("Write a list, as in [1, 2].")
        return [self.child(index, item) for index, item in enumerate(self.value)]

    def name(self) -> str:
        return Values(self.document).name(self.value, self.where, self.title).strip()

    def truth(self) -> bool:
        if (keyword := word(self.value)) in TRUTHS:
            return TRUTHS[keyword]
        raise self.wrong("Write true or false.")

    def number(self) -> Decimal:
        if isinstance(self.value, str) and re.fullmatch(r"0[xX][0-9a-fA-F]{1,8}", self.value):
            return Decimal(int(self.value, 16))
        # Devices' manuals write 00001 for the coil whose address is 0, and YAML 1.1 takes 010 for eight.
        if isinstance(self.value, str) and re.match(r"[-+]?0[0-9]", self.value):
            raise self.wrong("A leading zero is ambiguous. Write the number without it.")
        try:
            return Values(self.document).number(self.value, self.where)
        except InputError:
            raise self.wrong("Write a number with no unit, and a point for decimals.") from None

    def integer(self, low: int, high: int) -> int:
        number = self.number()
        if not low <= number <= high or number != int(number):
            raise self.wrong(f"Write a whole number from {low} to {high}.")
        return int(number)

    def seconds(self) -> float:
        if not 0 <= self.number() <= 60:
            raise self.wrong("Write a number of seconds from 0 to 60.")
        return float(self.number())


def read_config(source: Source) -> ConfigValue:
    if isinstance(source, Mapping):
        return ConfigValue(source, (), DataDocument(source))
    document = parse_document(read_text(source), os.fspath(source))
    if document.data is None:
        raise document.error((), "the file is empty", "See docs/adapters.md for what it holds.")
    return ConfigValue(document.data, (), document)
