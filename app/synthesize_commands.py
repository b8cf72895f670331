"""`planvet synthesize`."""

from __future__ import annotations

import argparse
import shutil
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from typing import TYPE_CHECKING

from ..verifier.reports import printable
from .model_options import add_model_options, models_from
from .terminal import counted, print_json, print_lines, say
from .workspace_options import WORKSPACE_HELP, folder, review_command, workspace_from

if TYPE_CHECKING:
    from ..synthesis import Synthesis

DONE, UNREADABLE, INCOMPLETE = 0, 2, 3


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser(
        "synthesize",
        help="draft candidate axioms from manuals, for review",
        description="Reads manuals and queues a candidate axiom for each warning. None is in force until it is "
        "approved. With no model, the embedded drafter reads the plain warnings. Run it again to resume.",
        epilog="Exit codes: 0 done, 2 a manual could not be read, 3 the model or Pellet failed on some clauses.",
    )
    add = parser.add_argument
    add("manuals", metavar="MANUAL", nargs="+", help="a PDF, DOCX, HTML, Markdown or text file, or a folder of them")
    add("--workspace", metavar="DIR", type=folder, help=WORKSPACE_HELP)
    add("--ontology", metavar="FILE", action="append", default=[], help="add an OWL file; repeatable")
    add("--topic", metavar="TEXT", default="", help="draft only from the clauses on this topic")
    add("--format", choices=("text", "json"), default="text")
    add_model_options(parser, ["drafter"])
    parser.set_defaults(run=_synthesize)


class _ManualProgress:
    """One line that is rewritten on a terminal. A log gets a line for each tenth of a stage."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._last: tuple[str, str, int] | None = None

    def __call__(self, file: str, stage: str, done: int, total: int) -> None:
        line = printable(f"{file}: {stage}" + (f" {done} of {total}" if total else ""))
        if self._live:
            room = shutil.get_terminal_size().columns - 1
            print(f"\r\x1b[K{line[-room:]}\r", end="", file=sys.stderr, flush=True)
        elif (now := (file, stage, 10 * done // max(total, 1))) != self._last:
            self._last = now
            say(line)

    def clear(self) -> None:
        if self._live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _synthesize(arguments: argparse.Namespace) -> int:
    model, progress = models_from(arguments, ["drafter"])["drafter"], _ManualProgress()
    try:
        with workspace_from(arguments) as workspace, model or nullcontext():
            try:
                result = workspace.synthesize(arguments.manuals, model=model, topic=arguments.topic, progress=progress)
            finally:
                progress.clear()
                if model:
                    print(model.ledger, file=sys.stderr)
            pending = len(workspace.candidates("pending"))
    except KeyboardInterrupt:
        say("Stopped. What was drafted is kept: run the same command again to resume.")
        raise
    unreadable = [manual for manual in result.manuals if manual.error]
    for manual in unreadable:
        say(f"planvet: {manual.error if manual.file in manual.error else f'{manual.file}: {manual.error}'}")
    if arguments.format == "json":
        print_json(**result.to_dict())
    else:
        print_lines(_summary(result, pending, arguments))
    return UNREADABLE if unreadable else INCOMPLETE if result.failed else DONE


def _summary(result: Synthesis, pending: int, arguments: argparse.Namespace) -> Iterator[str]:
    for manual in result.manuals:
        if manual.error:
            yield f"{manual.file}: not read"
            continue
        yield f"{manual.file}: {manual.title}"
        new = counted(len(manual.candidates), "new candidate")
        yield f"  {counted(manual.clauses, 'clause')}, {new}, {counted(manual.gaps, 'gap')}"
        if manual.flagged:
            yield f"  Flagged, since their quote is gone: {', '.join(map(str, manual.flagged))}"
        yield from (f"  Note: {note}" for note in manual.notes)
    if result.failed:
        yield ""
        yield f"The model or Pellet failed on {counted(result.failed, 'clause')}. Run this again to try once more."
    if pending or any(manual.flagged for manual in result.manuals):
        yield ""
        yield f"{counted(pending, 'candidate')} pending. None is in force until it is approved."
        yield f"  In a browser:   {review_command(arguments, 'web')}"
        yield f"  In a terminal:  {review_command(arguments)}"
    if any(manual.gaps for manual in result.manuals):
        yield ""
        yield f"A gap is a warning that yielded no candidate. To see why: {review_command(arguments, 'gaps')}"
