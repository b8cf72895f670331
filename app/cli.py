"""The `planvet` command."""

from __future__ import annotations

import argparse
import atexit
import gc
import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from ..base import InputError, ReasonerError
from ..llm import ModelError
from ..robot import RobotError
from ..verifier.reports import printable
from .outputs import clear_outputs, fresh_outputs

BAD_INPUT, UNKNOWN, INTERNAL_FAILURE, INTERRUPTED = 2, 3, 4, 130
_COMMANDS = (
    *("verify", "repair", "plan", "run", "recheck"),
    *("perceive", "synthesize", "review", "ontology", "batch", "serve", "doctor"),
)
"""Each has a module of its own, and only the one that is asked for is loaded."""


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"planvet {version('planvet')}")
        parser.exit()


def _parser(command: str = "") -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="planvet",
        description="Checks a robot's plan before the robot moves.",
        epilog="Exit codes: 0 SAFE, 1 UNSAFE, 2 bad input or usage, 3 UNKNOWN, 4 internal failure.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND", required=True)
    for name in [command] if command in _COMMANDS else _COMMANDS:
        import_module(f".{name}_commands", __package__).register(commands)
    return parser


def _parsed(words: Sequence[str]) -> argparse.Namespace:
    try:
        return _parser(words[0] if words else "").parse_args(words)
    except SystemExit as stop:
        if stop.code:
            clear_outputs(words)
        raise


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000, 20, 100)  # Most of what a command builds stays alive until it ends.
    atexit.register(gc.freeze)  # Or else Python takes longer to walk and free it than the command took.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = _parsed(sys.argv[1:] if argv is None else argv)
    try:
        with fresh_outputs(arguments):
            code: int = arguments.run(arguments)
        sys.stdout.flush()
    except (InputError, ModelError, ReasonerError, RobotError) as error:
        # A message may quote a manual.
        print(*map(printable, f"planvet: {error}".split("\n")), sep="\n", file=sys.stderr)
        return BAD_INPUT if isinstance(error, InputError) else UNKNOWN
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INTERNAL_FAILURE
    except Exception as error:
        # Python's own exit code for a crash is 1, which would read as UNSAFE.
        with suppress(OSError):
            if os.environ.get("PLANVET_DEBUG"):
                traceback.print_exc()
            print(f"planvet: internal failure: {error!r}. Set PLANVET_DEBUG=1 to see where.", file=sys.stderr)
        return INTERNAL_FAILURE
    return code
