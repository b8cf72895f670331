"""`planvet batch`."""

from __future__ import annotations

import argparse
import io
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout, suppress
from functools import partial
from itertools import chain
from typing import IO, TYPE_CHECKING, Any, cast

from ..base import InputError, descriptor_of, require
from ..scenegraph.formats import load_scene
from .case_options import add_verifier_options, verifier_from, whole
from .outputs import claim
from .terminal import counted, say
from .workspace_options import workspace_choice

if TYPE_CHECKING:
    from ..verifier import Workers
    from .batch.row_verifier import RowResult, RowVerifier
    from .batch.rows import Row

FEW_ROWS = 32


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser(
        "batch",
        help="verify many plans, from JSON Lines to JSON Lines",
        epilog="Exit codes: 0 every row passed; else 1 if a row failed, 2 if one is an error, 3 if one is UNKNOWN.",
    )
    add = parser.add_argument
    add("input", metavar="INPUT", help='a line such as {"plan": [...], "scene": "FILE"} for each plan; - is stdin')
    add("-o", "--output", metavar="FILE", help="one report for each row, in order (default: stdout)")
    add("--scene", metavar="FILE", help="for the rows that have none")
    add("--require", metavar="RULE", action="append", default=[], help="a rule for every row; repeatable")
    add("--ignore", metavar="KEY", action="append", default=[], help="leave this key of the rows out; repeatable")
    add("--resume", action="store_true", help="keep the results that the output has, and do the rest")
    add("--junit", metavar="FILE", help="also write JUnit XML, with a test for each row")
    add("-j", "--jobs", metavar="N", type=whole(1, 10_000), help="processes (default: one for each core)")
    add("--ray", metavar="ADDRESS", help="use this Ray cluster, such as auto or 10.0.0.5:6379")
    add_verifier_options(parser)
    parser.set_defaults(run=_batch)


def _batch(arguments: argparse.Namespace) -> int:
    from .batch.junit import JUnit
    from .batch.row_verifier import RowVerifier
    from .batch.rows import Rows
    from .batch.running import Progress, kept, results_of
    from .batch.summary import BatchSummary, RowSummary

    _check(arguments)
    with ExitStack() as stack:
        piped = arguments.input == "-"
        source = sys.stdin.buffer if piped else stack.enter_context(_opened(arguments.input, "rb"))
        size = 0 if piped else os.fstat(source.fileno()).st_size
        row_verifier = RowVerifier(
            stack.enter_context(verifier_from(arguments)), tuple(arguments.require), tuple(arguments.ignore)
        )
        settings = repr(
            (
                row_verifier.verifier.checker.knowledge.digest,
                arguments.engine,
                row_verifier.require,
                row_verifier.ignored,
            )
        )
        lines, workspace = cast(io.BufferedReader, source), workspace_choice(arguments)
        rows = iter(Rows(lines, arguments.input, arguments.scene, row_verifier.ignored, settings, workspace))
        # Input that is no batch is refused before the output is touched.
        rows = chain([next(rows)], rows)
        totals, junit = BatchSummary(), None
        if arguments.junit:
            scratch = stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8"))
            junit = JUnit(os.path.basename(arguments.input), scratch)

        def count(summary: RowSummary) -> None:
            totals.add(summary)
            if junit:
                junit.add(summary)

        output, resuming = sys.stdout.buffer, arguments.resume and os.path.exists(arguments.output)
        # Ray prints its news there, among the results.
        stack.enter_context(redirect_stdout(sys.stderr))
        if arguments.output:
            # It is emptied only once it is known that no other batch is writing it.
            output = stack.enter_context(_opened(arguments.output, "r+b" if resuming else "ab"))
            if os.path.isfile(arguments.output) and descriptor_of(arguments.output) is None:
                claim(output, arguments.output)
                if not resuming:
                    output.truncate(0)
        if resuming:
            for summary in kept(output, arguments.output, rows):
                count(summary)
            say(f"Kept {counted(totals.rows, 'result')}.")
        progress = Progress(lambda: source.tell() / size if size and not source.closed else None, totals.rows)
        with closing(progress):
            for results in results_of(
                row_verifier, rows, _starter(arguments, row_verifier), 0 if arguments.ray else FEW_ROWS
            ):
                _write(output, "".join(result.line for result in results), arguments.output)
                for result in results:
                    count(result.summary)
                progress.show(totals.rows)
        if junit:
            with _opened(arguments.junit, "w", encoding="utf-8") as stream:
                junit.write(stream, totals)
    for line in totals.lines():
        say(line)
    if totals.outcomes["error"] == totals.rows:
        # The command has then failed as a whole, so the earlier results are kept.
        raise InputError("no row could be judged", "Mend the errors above.", arguments.input)
    return totals.exit_code


def _check(arguments: argparse.Namespace) -> None:
    if arguments.resume and not arguments.output:
        raise InputError("there is nothing to resume", "Name the earlier run's output with -o.")
    if arguments.ray:
        require(("ray",), "A batch on a cluster", "ray")
    for file in filter(None, (arguments.output, arguments.junit)):
        if _may_be_input(file, arguments.input):
            raise InputError("this is no earlier result, and the batch may read it", "Name another output.", file)
    if arguments.scene:
        load_scene(arguments.scene)


def _may_be_input(file: str, batch: str) -> bool:
    from .batch.rows import mentions

    if not os.path.isfile(file) or descriptor_of(file) is not None:
        return False
    with _opened(file, "rb") as stream:
        start = stream.read(28)
    if b'{"format_version": 1, "line"'.startswith(start):
        return False
    return not os.path.isfile(batch) or mentions(batch, os.path.basename(file))


def _write(output: IO[bytes], text: str, file: str | None) -> None:
    try:
        output.write(text.encode())
        output.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        if file:
            with suppress(OSError):
                output.close()
        raise InputError(
            f"the results cannot be written ({error.strerror})", "Make room, and --resume.", file
        ) from None


def _starter(arguments: argparse.Namespace, row_verifier: RowVerifier) -> Callable[[], Workers[Row, RowResult]] | None:
    if arguments.ray:
        from ..verifier import Cluster

        return partial(Cluster, row_verifier, arguments.ray, arguments.jobs)
    from ..verifier import Processes

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return partial(Processes, row_verifier, jobs) if (jobs := arguments.jobs or cores) > 1 else None


@contextmanager
def _opened(file: str, mode: str, encoding: str | None = None) -> Iterator[IO[Any]]:
    descriptor = None if "r" in mode else descriptor_of(file)
    try:
        stream = open(file if descriptor is None else os.dup(descriptor), mode, encoding=encoding)  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot be opened ({error.strerror})", "Check the path and its permissions.", file) from None
    with stream:
        yield stream
