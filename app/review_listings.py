"""The subcommands of `planvet review` that only read."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from ..base import InputError
from ..scenegraph.formats import load_scene
from . import review_text as text
from .review_data import dossier
from .terminal import counted, print_json, print_lines, say
from .workspace_options import review_command

if TYPE_CHECKING:
    from ..axioms.store import Candidate
    from ..synthesis import Hit, Workspace


class _Listed(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


T = TypeVar("T", bound=_Listed)


def _print(
    arguments: argparse.Namespace, key: str, items: Sequence[T], lines: Callable[[T], Iterable[str]], nothing: str
) -> None:
    if arguments.format == "json":
        print_json(**{key: [item.to_dict() for item in items]})
    elif not items:
        say(nothing)
    else:
        print_lines(line for item in items for line in lines(item))


def print_candidates(arguments: argparse.Namespace, candidates: Sequence[Candidate], nothing: str = "") -> None:
    _print(arguments, "candidates", candidates, text.row, nothing)


def waiting(workspace: Workspace) -> list[Candidate]:
    """What a person has still to decide: the pending, then the flagged that are in force, then the deferred."""
    order = ("pending", "approved", "deferred")
    found = (c for c in workspace.candidates() if c.status in order and (c.status != "approved" or c.flag))
    return sorted(found, key=lambda candidate: order.index(candidate.status))


def candidates(workspace: Workspace, arguments: argparse.Namespace) -> None:
    if arguments.status == "flagged":
        found = [candidate for candidate in waiting(workspace) if candidate.flag]
    else:
        found = workspace.candidates(arguments.status)
    nothing = f"No candidate is {arguments.status}." if arguments.status else "There are no candidates."
    print_candidates(arguments, found, nothing)


def show(workspace: Workspace, arguments: argparse.Namespace) -> None:
    candidate = workspace.candidate(arguments.id)
    if arguments.manchester:
        print_lines(candidate.vetting.manchester.splitlines())
    elif arguments.format == "json":
        impact = text.impact_of(workspace, candidate)
        print_json(
            **dossier(workspace, candidate),
            impact=None if isinstance(impact, str) else [change.to_dict() for change in impact],
            impact_error=impact if isinstance(impact, str) else None,
        )
    else:
        print_lines(text.details(workspace, candidate))
        print_lines(text.exchange(candidate) if arguments.prompt else ())


def history(workspace: Workspace, arguments: argparse.Namespace) -> None:
    events = workspace.history(arguments.id)
    _print(arguments, "history", events, lambda e: [f"{e.candidate:>4}  {text.event_line(e)}"], "There is no history.")


def gaps(workspace: Workspace, arguments: argparse.Namespace) -> None:
    every = workspace.gaps(include_filled=True)
    shown = [gap for gap in every if arguments.all or not gap.filled_by]
    nothing = "No gap is open." if every else "There are no gaps."
    _print(arguments, "gaps", shown, lambda gap: [*text.gap_lines(gap), ""], nothing)
    if arguments.format == "json":
        return
    if shown:
        say(f"To write a candidate for one: {review_command(arguments, 'fill', 'GAP', '--words', 'TEXT')}")
    if filled := len(every) - len(shown):
        say(f"To see {counted(filled, 'filled gap')} too: {review_command(arguments, 'gaps', '--all')}")


def plans(workspace: Workspace, arguments: argparse.Namespace) -> None:
    saved, nothing = workspace.saved_plans(), "No plan is saved."
    _print(arguments, "plans", saved, lambda plan: [f"{plan.name}: {counted(len(plan.steps), 'step')}"], nothing)


def _hit(hit: Hit) -> Iterator[str]:
    yield f"{hit.type}: {text.place(hit.quote)}"
    yield from text.wrapped(hit.text)
    yield ""


def clauses(workspace: Workspace, arguments: argparse.Namespace) -> None:
    found = [hit for hit in workspace.clauses() if not arguments.type or hit.type in arguments.type]
    _print(arguments, "clauses", found, _hit, "There are no such clauses.")


def search(workspace: Workspace, arguments: argparse.Namespace) -> None:
    state = load_scene(arguments.scene) if arguments.scene is not None else _state(arguments.state)
    hits = workspace.search(arguments.query, state=state, types=arguments.type, limit=arguments.limit)
    _print(arguments, "hits", hits, _hit, "Nothing was found.")


def _state(facts: Iterable[str]) -> dict[str, list[str]] | None:
    state: dict[str, list[str]] = {}
    for fact in facts:
        key, _, value = (part.strip() for part in fact.partition("="))
        if not (key and value):
            raise InputError(f"cannot read the state {fact!r}", "Write it as KEY=VALUE, such as door=open.")
        state.setdefault(key, []).append(value)
    return state or None
