"""The files that a command writes. None replaces an input, and an earlier run's never passes for this run's.

An earlier result is renamed to NAME.stale before the command starts, which also covers a process that is killed.
It is deleted only once a whole new one has taken its place: a slip on the command line must not cost hours of work.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import PurePath
from typing import IO, Any, NamedTuple

from ..base import InputError, descriptor_of, read_text
from ..robot import lock
from ..verifier.plans import parse_plan
from .case_options import plan_text
from .terminal import say
from .workspace_options import INPUTS, files_in

STALE = ".stale"
_READ = (*INPUTS, "ontology", "more_ontologies", "files", "memory", "journal", "robot_config")


class _Kind(NamedTuple):
    name: str
    is_ours: Callable[[str], bool]
    """Whether the file has the form that planvet gives such a result."""
    updates: tuple[str, ...] = ()
    """The options whose file it may replace, as a repaired plan may replace the plan."""


class _Output(NamedTuple):
    file: str
    kind: _Kind


def _starts(pattern: bytes) -> Callable[[str], bool]:
    def matches(file: str) -> bool:
        with open(file, "rb") as stream:
            return re.match(pattern, stream.read(4096), re.DOTALL) is not None

    return matches


def _is_saved_plan(file: str) -> bool:
    text = read_text(file)
    return text == plan_text(parse_plan(text, file).steps, file)


_PLAN = _Kind("the plan", _is_saved_plan, ("plan",))
_SCENE = _Kind("the scene", _starts(rb'(\{\s*")?format_version"?: \d+,?\s+"?(scene_id|overl|obj)'), ("scene", "world"))
_TRANSCRIPT = _Kind("the transcript", _starts(rb'\{\s*"format_version": \d+,\s*"inputs"'))
_RESULTS = _Kind("the output", _starts(rb'\{"format_version": \d+, "line"'))
_JUNIT = _Kind("the JUnit report", _starts(rb"(<\?xml[^>]*>\s*)?<testsuites"))
_GRAPH = _Kind("the graph", _starts(rb'<svg xmlns=.*<marker id="tip"'))
# A camera's photo has Exif data, and planvet's pictures have none.
_PICTURE = _Kind("the picture", _starts(rb"(?!.*(?i:exif))(\x89PNG|\xff\xd8\xff|RIFF....WEBP)"))
# People edit an exported ontology, and other files import it, so it stays where it is.
_ONTOLOGY = _Kind("the ontology", lambda _: False)
_SAVED = {"save_scene": _SCENE, "save_plan": _PLAN}
_WRITTEN = {
    "verify": {"save_scene": _SCENE},
    "repair": _SAVED,
    "run": _SAVED,
    "plan": {**_SAVED, "transcript": _TRANSCRIPT},
    "batch": {"output": _RESULTS, "junit": _JUNIT},
    "perceive": {"output": _SCENE, "graph": _GRAPH, "picture": _PICTURE},
    "ontology": {"output": _ONTOLOGY},
    "review": {"output": _ONTOLOGY},
}
"""By command and option."""


@contextmanager
def fresh_outputs(arguments: argparse.Namespace) -> Iterator[None]:
    """Runs a command. An output that cannot be used is refused before a search is run or a model is paid."""
    outputs = _outputs(arguments.command, arguments)
    with _set_aside(outputs, files_in(arguments, _READ), getattr(arguments, "resume", False)):
        for i, (file, kind) in enumerate(outputs):
            if os.path.exists(file) and not (os.path.isfile(file) or os.path.isdir(file)):
                continue  # Such as /dev/null, or a pipe.
            if descriptor_of(file) is None:
                _check_writable(file)
                _check_replaceable(file)
            others = [*files_in(arguments, set(_READ).difference(kind.updates)), *(o.file for o in outputs[:i])]
            if any(_is_same_file(file, other) for other in others):
                raise InputError(f"{kind.name} would overwrite this file", "Name another.", file)
        yield


def claim(stream: IO[Any], file: str) -> None:
    """While the stream is open, no other command moves its file or writes to it."""
    # Some file systems have no locks.
    with suppress(OSError):
        try:
            lock(stream.fileno())
        except BlockingIOError:
            raise InputError("another command is writing this file", "Wait for it, or name another.", file) from None


def _is_same_file(one: str, other: str) -> bool:
    """Also through a link, and where neither exists yet."""
    try:
        return os.path.samefile(one, other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def _check_writable(file: str) -> None:
    if os.path.isdir(file) or not os.access(os.path.dirname(os.path.realpath(file)), os.W_OK):
        raise InputError("cannot be written", "Name a file in a folder that exists and can be written to.", file)


def _check_replaceable(file: str) -> None:
    with suppress(OSError), open(file, "rb") as stream:
        if not os.stat(file).st_mode & stat.S_IWUSR:
            raise InputError("this file is write-protected", "Name another, or remove it.", file)
        claim(stream, file)


def clear_outputs(words: Sequence[str]) -> None:
    """For a command line that was refused. Any word that does not name an output may name an input."""
    command = next((word for word in words if word in _WRITTEN), "")
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for option in _WRITTEN.get(command, ()):
        parser.add_argument(f"--{option.replace('_', '-')}", *["-o"] * (option == "output"), nargs="?")
    arguments, rest = parser.parse_known_args(words)
    # The number of photos is not known, so this takes as many as there are numbered pictures.
    outputs = [each for output in _outputs(command, arguments) for each in _with_numbered(output)]
    inputs = [part for word in rest for part in (word, word.partition("=")[2]) if part]
    with _set_aside(outputs, inputs, any(word.startswith("--res") for word in rest)):
        pass


def numbered(file: str | None, frames: int) -> list[str]:
    """The picture of each photo."""
    if not file or frames == 1:
        return [file] if file else []
    path = PurePath(file)
    return [str(path.parent / f"{path.stem}-{number}{path.suffix}") for number in range(1, frames + 1)]


def _with_numbered(output: _Output) -> list[_Output]:
    frames = 1
    while output.kind is _PICTURE and all(map(os.path.isfile, numbered(output.file, frames + 1))):
        frames += 1
    return [output._replace(file=file) for file in dict.fromkeys([output.file, *numbered(output.file, frames)])]


def _outputs(command: str, arguments: argparse.Namespace) -> list[_Output]:
    photos = len(getattr(arguments, "image", ())) or 1
    return [
        _Output(file, kind)
        for option, kind in _WRITTEN.get(command, {}).items()
        for file in numbered(getattr(arguments, option, None), photos if kind is _PICTURE else 1)
    ]


@contextmanager
def _set_aside(outputs: Sequence[_Output], inputs: Sequence[str], resuming: bool) -> Iterator[None]:
    named = [*inputs, *(output.file for output in outputs)]
    moved: dict[str, str] = {}
    left: dict[str, tuple[int, int] | None] = {}
    for file, kind in outputs:
        if _stamp(file) is None or (resuming and kind is _RESULTS):
            continue
        with suppress(OSError, InputError):
            if not any(_is_same_file(file, other) for other in inputs) and kind.is_ours(file):
                _check_replaceable(file)
                moved[file] = _move(os.path.realpath(file), named)
                continue
        left[file] = _stamp(file)
    finished = False
    try:
        yield
        finished = True
    finally:
        # Neither a closed terminal nor a failure to tidy up may change the command's exit code.
        for file, aside in moved.items():
            with suppress(OSError):
                if written := _stamp(file) is not None:
                    shutil.copymode(aside, file)
                if written and finished:
                    os.unlink(aside)
                else:
                    state = "is from a command that broke off" if written else "was not written"
                    say(f"planvet: {file} {state}. The earlier one is now {os.path.basename(aside)}.")
        for file in (file for file, stamp in left.items() if _stamp(file) == stamp):
            with suppress(OSError):
                say(f"planvet: {file} was not written, and is as it was before.")


def _move(file: str, named: Sequence[str]) -> str:
    aside = _new_file(file, named)
    try:
        os.replace(file, aside)
    except OSError:
        # A file that is mounted into a container cannot be renamed.
        shutil.copy(file, aside)
        os.truncate(file, 0)
    return aside


def _new_file(file: str, named: Sequence[str]) -> str:
    """NAME.stale, or else NAME.2.stale and so on: the user may have come to rely on one that is there."""
    names = (f"{file}.{number}{STALE}" if number > 1 else file + STALE for number in count(1))
    while True:
        aside = next(names)
        with suppress(FileExistsError):
            if not any(_is_same_file(aside, other) for other in named):
                open(aside, "xb").close()
                return aside


def _stamp(file: str) -> tuple[int, int] | None:
    """None unless it is a file that holds something. /dev/stdout may lead to one, which is the shell's."""
    with suppress(OSError, ValueError):
        if stat.S_ISREG((status := os.stat(file)).st_mode) and status.st_size and descriptor_of(file) is None:
            return status.st_ino, status.st_mtime_ns
    return None
