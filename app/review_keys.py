"""The review at a terminal, one key at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..axioms.store import Conflict
from ..base import PlanvetError, read_text
from . import review_text as text
from .review_data import SEVERITIES
from .terminal import counted, print_lines, read_key, read_line

if TYPE_CHECKING:
    from ..axioms.store import Candidate
    from ..synthesis import Workspace

_OPEN = {"a": "approve", "e": "edit", "r": "reject", "d": "defer"}
_ACTIONS = {
    "pending": _OPEN,
    "deferred": {key: action for key, action in _OPEN.items() if action != "defer"},
    "approved": {"e": "edit", "t": "retire"},
    "rejected": {"o": "reopen"},
    "retired": {"o": "reopen"},
}
_MOVES = {"n": 1, "j": 1, "\x1b[c": 1, "p": -1, "k": -1, "\x1b[d": -1}


def review(workspace: Workspace, ids: list[int], by: str) -> None:
    at, decided = 0, 0
    while at < len(ids):
        candidate = workspace.candidate(ids[at])
        print_lines(["", f"---- {at + 1} of {len(ids)}, reviewed by {by} ----", *text.details(workspace, candidate)])
        if (result := _consider(workspace, candidate, by)) is None:
            break
        if isinstance(result, int):
            at = max(at + result, 0)
        elif result.status == "pending":
            # An edit is shown before it is decided. That of an approved candidate has a number of its own.
            ids[at] = result.id
        else:
            print_lines([f"Candidate {result.id} is {result.status}."])
            at, decided = at + 1, decided + 1
    print_lines([f"{counted(decided, 'decision')} recorded; {len(workspace.candidates('pending'))} still pending."])


def _consider(workspace: Workspace, candidate: Candidate, by: str) -> Candidate | int | None:
    """The decided candidate, or how far to move, or None to quit."""
    actions = _ACTIONS[candidate.status]
    legend = "  ".join(f"[{key}] {action}" for key, action in actions.items())
    while (key := read_key(f"\n{legend}  [n] next  [p] previous  [v] prompt  [q] quit:")) not in ("q", ""):
        if key in _MOVES:
            return _MOVES[key]
        if key == "v":
            print_lines(text.exchange(candidate))
        try:
            if key in actions and (changed := _act(workspace, candidate, actions[key], by)):
                return changed
        except Conflict as error:
            print_lines([f"Not recorded: {error}"])
            read_key("Press a key to see it as it is now.")
            return 0
        except PlanvetError as error:
            print_lines([f"Not recorded: {error}"])
    return None


def _act(workspace: Workspace, candidate: Candidate, action: str, by: str) -> Candidate | None:
    """Each takes a second, different key, so that one which is held down does not run on through the queue."""
    if action == "edit":
        return _edit(workspace, candidate, by)
    reason = ""
    if action in ("approve", "defer"):
        print_lines(text.wrapped(candidate.vetting.sentence))
        if read_key(f"{action.capitalize()} candidate {candidate.id}? [y] yes  [any other key] no:") != "y":
            return None
    needs_reason = action != "defer" and (action != "approve" or candidate.flag)
    if needs_reason and not (reason := read_line(f"Why {action} it? (Enter alone cancels)")):
        return None
    decided: Candidate = getattr(workspace, action)(candidate, by=by, reason=reason)
    return decided


def _edit(workspace: Workspace, candidate: Candidate, by: str) -> Candidate | None:
    key = read_key("Change the [w] words  [s] severity  [m] Manchester syntax:")
    if key == "w" and (words := read_line("Say the warning again, as a manual would:")):
        return workspace.edit(candidate, by=by, words=words)
    if key == "s" and (severity := read_line(f"Severity ({', '.join(SEVERITIES)}):")):
        return workspace.edit(candidate, by=by, severity=severity.lower())
    if key == "m":
        print(f"Save it with `planvet review show {candidate.id} --manchester > FILE`, and change that file.")
        if file := read_line("The changed file:"):
            return workspace.edit(candidate, by=by, manchester=read_text(file))
    return None
