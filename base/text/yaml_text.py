"""YAML without its surprises: `on` and `No` stay words, and aliases expand within a bound."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import yaml

from ..deadline import check_deadline
from ..errors import InputError
from .data_files import MAX_DEPTH, Bare, DataDocument, Where, repeated_key, shown, too_deep

MAX_ALIASED_VALUES = 500_000

_NULLS = ("", "~", "null", "Null", "NULL")
_INSTANCE_NUMBER = re.compile(r" #[0-9]")
_SAFE_WITHOUT_QUOTES = re.compile(r"[A-Za-z][A-Za-z0-9_ |+.-]*")


def read_yaml(text: str, file: str) -> DataDocument:
    try:
        return _YamlBuilder(text, file).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        # Recent releases of libyaml have a limit of their own, which they meet while looking ahead.
        if "nesting depth" in str(error.problem):
            raise too_deep(file, line) from None
        fix = "Check the indentation, which takes spaces and no tabs, and put a space after each colon."
        raise InputError(f"this is not valid YAML ({error.problem})", fix, file, line) from None
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        problem = f"this is not valid YAML ({str(error).splitlines()[0]})"
        raise InputError(problem, "Remove that character.", file) from None


class _YamlBuilder:
    def __init__(self, text: str, file: str) -> None:
        # Word processors and web pages indent with non-breaking spaces, which YAML takes for part of a key.
        text = re.sub("[\u00a0\u2007\u202f]", " ", text)
        self.events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.file, self.rows = file, text.splitlines()
        self.lines: dict[Where, int] = {}
        self.anchors: dict[str, tuple[object, int]] = {}
        self.written = self.aliased = 0

    def document(self) -> DataDocument:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if data is None:
                    data = self._value(event, ())
                elif not isinstance(event, yaml.ScalarEvent) or event.value:
                    raise self._error(event, "a second YAML document starts here", "Keep one in a file.")
        return DataDocument(data, self.file, self.lines)

    def _error(self, event: Any, problem: str, fix: str) -> InputError:
        return InputError(problem, fix, self.file, event.start_mark.line + 1)

    def _value(self, event: Any, where: Where) -> object:
        check_deadline()
        if len(where) > MAX_DEPTH:
            raise too_deep(self.file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._error(event, f"the YAML tag {shown(event.tag)} is not read", "Remove it.")
        before = self.written + self.aliased
        self.written += 1
        value: object
        if isinstance(event, yaml.MappingStartEvent):
            value = self._map(where)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(where)
        elif event.style or event.tag:
            value = event.value
        else:
            value = self._bare(event)
        if event.anchor:
            self.anchors[event.anchor] = value, self.written + self.aliased - before
        return value

    def _bare(self, event: Any) -> Bare | None:
        if event.value in _NULLS:
            return None
        end = event.end_mark
        if end.line < len(self.rows) and _INSTANCE_NUMBER.match(self.rows[end.line], end.column):
            problem = f"YAML takes the # after {shown(event.value)} for a comment, but it may number an object"
            raise self._error(event, problem, "Put the whole value in quotes, or a space after the #.")
        return Bare(event.value)

    def _alias(self, event: Any) -> object:
        if event.anchor not in self.anchors:
            problem = f"the alias *{event.anchor} has no finished anchor above it"
            raise self._error(event, problem, "Define the anchor first, or put the text in quotes.")
        value, size = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            problem = f"aliases expand past the limit of {MAX_ALIASED_VALUES:,} values"
            raise self._error(event, problem, "Write the values out.")
        return value

    def _list(self, where: Where) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.lines[(*where, len(items))] = event.start_mark.line + 1
            items.append(self._value(event, (*where, len(items))))
        return items

    def _map(self, where: Where) -> dict[str, object]:
        own: dict[str, object] = {}
        merged: dict[str, object] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key is a list, a map or an alias", "Write a name there.")
            key, line = event.value, event.start_mark.line + 1 if event.start_mark else 0
            if (*where, key) in self.lines:
                raise repeated_key(key, self.file, line)
            self.lines[(*where, key)] = line
            value = self._value(next(self.events), (*where, key))
            if key != "<<" or event.style:
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise self._error(event, "'<<' merges something that is not a map", "Name a map there.")
                merged |= {name: item for name, item in source.items() if name not in merged}
        return merged | own


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        style = None if _SAFE_WITHOUT_QUOTES.fullmatch(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def number(self, number: Decimal | float) -> yaml.Node:
        # The tag that the text would get anyway, so that none is written.
        tag = self.resolve(yaml.ScalarNode, str(number), (True, False))  # type: ignore[no-untyped-call,unused-ignore]
        return self.represent_scalar(tag, str(number))


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(Decimal, _Dumper.number)
_Dumper.add_representer(float, _Dumper.number)


def write_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=110)
