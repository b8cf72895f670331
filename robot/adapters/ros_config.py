"""The file that ties action labels to ROS 2 services and actions."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from string import Template
from typing import Any

from ...axioms import spelling
from ...base import InputError
from ...base.text import Bare, is_list, is_number
from ...scenegraph.formats import is_numeral, word
from ..protocol import AMOUNT, DURATION, UNIT, UNTIL, Command
from .config import ConfigValue, Source, read_config

DEFAULT_CONFIG: Mapping[str, Any] = {
    "scene": {"service": "/planvet/scene", "type": "std_srvs/srv/Trigger"},
    "otherwise": {
        "action": "/planvet/execute",
        "type": "planvet_msgs/action/Execute",
        "args": {"id": "$id", "action": "$action", "arguments": "$arguments"},
    },
}

_NAME = re.compile(r"/?[A-Za-z_]\w*(?:/[A-Za-z_]\w*)*", re.ASCII)
_TYPE = re.compile(r"\w+/(?:(srv|action)/)?\w+", re.ASCII)
_CAST = re.compile(r"\$(\w+):(float|int)")


@dataclass(frozen=True)
class RosEndpoint:
    is_action: bool
    name: str
    type: str
    args: ConfigValue
    success: str | None
    """The field of the reply that says whether it worked, if its type has one."""
    message: str
    """The field that says why not, or that holds the scene."""

    def request(self, command: Command | None = None) -> dict[str, Any]:
        """The rosbridge message, less its id."""
        args = _filled(self.args, command)
        if command is not None:
            self._refuse_to_drop(command, args)
        if self.is_action:
            return {"op": "send_action_goal", "action": self.name, "action_type": self.type, "args": args}
        return {"op": "call_service", "service": self.name, "type": self.type, "args": args}

    def _refuse_to_drop(self, command: Command, args: object) -> None:
        """A request that is the same for any time or amount would have the robot do another step than was verified."""
        given = command.arguments
        for name in sorted(given.keys() & {DURATION, UNTIL, AMOUNT if UNIT in given else DURATION}):
            others = (replace(command, arguments={**given, name: value}, step=value) for value in "01")
            if all(_filled(self.args, other) == args for other in others):
                raise self.args.error(f"{self.name} is not given the {name} of {command}", f"Pass ${name} in `args`.")


@dataclass(frozen=True)
class RosConfig:
    scene: RosEndpoint
    commands: Mapping[str, RosEndpoint]
    otherwise: RosEndpoint | None
    reply_timeout: float
    file: str

    def endpoint(self, command: Command) -> RosEndpoint:
        for label, endpoint in self.commands.items():
            if spelling(label) == spelling(command.action):
                return endpoint
        if self.otherwise is None:
            fix = f"Add it under `commands`. Listed there: {', '.join(self.commands)}."
            raise InputError(f"no service or action is named for {command.action!r}", fix, self.file or None)
        return self.otherwise


def load_ros_config(source: Source) -> RosConfig:
    root = read_config(source)
    top = root.section(("scene", "commands", "otherwise", "reply_timeout"), required=("scene",))
    entries = top["commands"].entries() if "commands" in top else {}
    if not entries and "otherwise" not in top:
        raise root.error("the file names no command", "Add `commands` or `otherwise`.")
    config = RosConfig(
        _endpoint(top["scene"], for_scene=True),
        {label: _endpoint(entry) for label, entry in entries.items()},
        _endpoint(top["otherwise"]) if "otherwise" in top else None,
        top["reply_timeout"].seconds() if "reply_timeout" in top else 10,
        root.document.file,
    )
    if not config.reply_timeout:
        raise top["reply_timeout"].wrong("Give the robot time to answer, such as 10 seconds.")
    return config


def _endpoint(entry: ConfigValue, for_scene: bool = False) -> RosEndpoint:
    kinds, text = (("service",), "field") if for_scene else (("service", "action"), "message")
    given = entry.section((*kinds, "type", "args", "success", text), required=("type",))
    named = [kind for kind in kinds if kind in given]
    if len(named) != 1:
        raise entry.error(f"{entry.title} needs exactly one {' or '.join(kinds)}", "Name one, as in `service: /scene`.")
    [kind] = named
    if not _NAME.fullmatch(given[kind].name()):
        raise given[kind].wrong("Write a ROS name, such as /arm/pick.")
    folder, written = "action" if kind == "action" else "srv", _TYPE.fullmatch(given["type"].name())
    if not written or written[1] not in (None, folder):
        raise given["type"].wrong(f"Write it as PACKAGE/{folder}/NAME.")
    args = given.get("args", entry.child("args", {}))
    if not isinstance(args.value, Mapping):
        raise args.wrong("Write a map of the request's fields, as in {object: $item}.")
    _filled(args, None, checking=not for_scene)
    success = given["success"].name() if "success" in given else "success"
    return RosEndpoint(
        kind == "action",
        given[kind].name(),
        given["type"].name(),
        args,
        None if word(success) == "none" else success,
        given[text].name() if text in given else "message",
    )


def _filled(template: ConfigValue, command: Command | None, checking: bool = False) -> object:
    """With `checking`, only the form of each placeholder is looked at."""
    value = template.value
    if isinstance(value, Mapping):
        return {_field(key): _filled(item, command, checking) for key, item in template.pairs()}
    if is_list(value):
        return [_filled(item, command, checking) for item in template.items()]
    if isinstance(value, bool) or (isinstance(value, Bare) and word(value) in ("true", "false")):
        return template.truth()
    if is_number(value) or (isinstance(value, Bare) and is_numeral(value)):
        number = template.number()
        if not math.isfinite(number):
            raise template.wrong("Write a smaller number.")
        return int(number) if str(value).lstrip("+-").isdigit() else float(number)
    if not isinstance(value, str):
        raise template.wrong("Write text, a number, true, false or a placeholder such as $target.")
    if not Template(value).is_valid():
        raise template.wrong("Write a placeholder as $target, and a plain dollar sign as $$.")
    if re.fullmatch(r"\$\w+:\w*", value) and not _CAST.fullmatch(value):
        raise template.wrong("Write $NAME:float or $NAME:int for a number, or ${NAME}:text for text.")
    return value if checking else _substituted(template, value, command)


def _field(key: ConfigValue) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", key.name(), re.ASCII):
        raise key.error(f"{key.name()!r} is not the name of a field", "Put a space after the colon, or nest the map.")
    return key.name()


def _substituted(template: ConfigValue, text: str, command: Command | None) -> object:
    values: dict[str, str] = {}
    if command is not None:
        arguments = dict(command.arguments)
        own = {"action": command.action, "id": command.id, "step": command.step, "arguments": json.dumps(arguments)}
        values = arguments | own
    for name in Template(text).get_identifiers():
        if name not in values:
            fix = f"It has {', '.join('$' + known for known in values)}." if values else "Write a fixed value."
            raise template.error(f"{command or 'the request for the scene'} has no ${name}", fix)
    if not (cast := _CAST.fullmatch(text)):
        return Template(text).substitute(values)
    with suppress(ArithmeticError, ValueError):
        number = Decimal(values[cast[1]])
        if math.isfinite(number) and (cast[2] == "float" or number == int(number)):
            return float(number) if cast[2] == "float" else int(number)
    raise template.error(f"${cast[1]} of {command} is no {cast[2]}", "Change the step, or the placeholder.")
