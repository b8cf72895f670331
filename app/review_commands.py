"""`planvet review`, and those of its subcommands that write."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ..axioms.store import VARIABLE, holds_store
from ..base import InputError, read_text, require
from . import review_listings as listings
from .case_options import PLAN_HELP, whole
from .model_options import add_model_options, models_from
from .review_data import SEVERITIES, STATUSES
from .terminal import announce, counted, is_interactive, print_json, print_lines, say
from .workspace_options import WORKSPACE_HELP, folder, likely_reviewer, review_command, reviewer_from, workspace_from

if TYPE_CHECKING:
    from ..synthesis import Workspace

Run: TypeAlias = "Callable[[Workspace, argparse.Namespace], None]"
PORT = 8765
_DECISIONS = {
    "approve": "put candidates in force",
    "reject": "turn candidates down, with a reason",
    "defer": "leave candidates for later",
    "retire": "take approved axioms out of force, with a reason",
    "reopen": "make rejected or retired candidates pending again, with a reason",
}
_TYPES = ("safety", "procedure", "limit", "control")


def _add_common(parser: argparse.ArgumentParser, *, nested: bool) -> None:
    """A subcommand's default would undo what was given before its name."""
    add, unset = parser.add_argument, argparse.SUPPRESS if nested else None
    add("--workspace", metavar="DIR", type=folder, default=unset, help=WORKSPACE_HELP)
    add("--by", metavar="NAME", default=unset, help="the reviewer (default: PLANVET_REVIEWER, else the login name)")
    add("--format", choices=("text", "json"), default=unset or "text")
    dest = "more_ontologies" if nested else "ontology"
    add("--ontology", metavar="FILE", dest=dest, action="append", default=[], help="add an OWL file; repeatable")


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    review = commands.add_parser(
        "review",
        help="decide on candidate axioms, in a terminal or a browser",
        description="With no COMMAND, goes through the queue one key at a time, or lists it when not at a terminal.",
    )
    _add_common(review, nested=False)
    review.set_defaults(run=_review, act=_queue, more_ontologies=[])
    subcommands = review.add_subparsers(title="commands", dest="review_command", metavar="COMMAND")

    def command(name: str, act: Run, summary: str) -> argparse.ArgumentParser:
        parser: argparse.ArgumentParser = subcommands.add_parser(name, help=summary, description=summary)
        _add_common(parser, nested=True)
        parser.set_defaults(act=act)
        return parser

    add = command("web", _web, "review in a browser, on this machine").add_argument
    add("--port", type=whole(0, 65535), default=PORT, help=f"default: {PORT}; 0 takes any free one")
    add = command("list", listings.candidates, "list the candidates").add_argument
    add("--status", choices=(*STATUSES, "flagged"), help="default: all")
    show = command("show", listings.show, "show all that a decision rests on")
    show.add_argument("id", metavar="ID", type=whole(1))
    add = show.add_mutually_exclusive_group().add_argument
    add("--prompt", action="store_true", help="add the drafter's prompt and raw reply")
    add("--manchester", action="store_true", help="print only the axioms, for `edit --manchester`")

    for name, summary in _DECISIONS.items():
        decision = command(name, _decide, summary)
        decision.add_argument("ids", metavar="ID", type=whole(1), nargs="+")
        _add_decision_options(decision, needs_reason=name not in ("approve", "defer"))
    edit = command("edit", _edit, "change a candidate, which is checked again and still needs approval")
    edit.add_argument("id", metavar="ID", type=whole(1))
    add = edit.add_mutually_exclusive_group().add_argument
    add("--words", metavar="TEXT", help="the warning in plain words, to be drafted afresh")
    add("--manchester", metavar="FILE", help="the axioms, as `show --manchester` prints them")
    edit.add_argument("--severity", choices=SEVERITIES)
    _add_decision_options(edit, needs_reason=False)

    add = command("history", listings.history, "who decided what, when and why").add_argument
    add("id", metavar="ID", type=whole(1), nargs="?", help="default: all")
    add = command("gaps", listings.gaps, "list the warnings that yielded no candidate, with the reasons").add_argument
    add("--all", action="store_true", help="add those that have been filled")
    fill = command("fill", _fill, "write a candidate for a gap; it is checked, and still needs approval")
    fill.add_argument("gap", metavar="GAP", help="its id in `gaps`, such as G1")
    add = fill.add_mutually_exclusive_group(required=True).add_argument
    add("--words", metavar="TEXT", help='the warning in plain words: "Do not put a fork in the toaster."')
    add("--manchester", metavar="FILE", help="the axioms, in Manchester syntax")
    fill.add_argument("--severity", choices=SEVERITIES)
    fill.add_argument("--reason", metavar="TEXT", default="", help="kept in the history")
    add = command("export", _export, "write the approved axioms as a pack").add_argument
    add("output", metavar="FILE")
    add("--syntax", choices=("rdfxml", "owlxml", "turtle", "functional", "manchester"), help="default: by the suffix")
    command("import", _import, "queue the changes in an edited pack as candidates").add_argument("file", metavar="FILE")

    add = _with_case(command("save-plan", _save_plan, "keep a plan, to see the impact on it")).add_argument
    add("--name", help="default: the name of the plan's file")
    add("--goal", metavar="FILE", help="what must hold at the end")
    add("--require", metavar="RULE", action="append", default=[], help="a rule, formal or in plain words; repeatable")
    command("plans", listings.plans, "list the saved plans")
    incident = _with_case(command("incident", _incident, "report a plan that was SAFE and should not have been"))
    incident.add_argument("--reason", metavar="TEXT", required=True, help="what must not happen, in plain words")
    add_model_options(incident, ["drafter"])

    search = command("search", listings.search, "find clauses in the manuals")
    search.add_argument("query", metavar="QUERY")
    add = search.add_mutually_exclusive_group().add_argument
    add("--scene", help="leave out what does not apply in this scene")
    add("--state", metavar="KEY=VALUE", action="append", default=[], help="or in this state; repeatable")
    search.add_argument("--limit", metavar="N", type=whole(1), default=8, help="default: 8")
    for parser in (search, command("clauses", listings.clauses, "list the typed clauses of the manuals")):
        parser.add_argument("--type", choices=_TYPES, action="append", default=[], help="default: all; repeatable")


def _add_decision_options(parser: argparse.ArgumentParser, *, needs_reason: bool) -> None:
    parser.add_argument("--reason", metavar="TEXT", default="", required=needs_reason, help="kept in the history")
    parser.add_argument("--revision", metavar="N", type=whole(0), help="refuse if it has changed since this one")


def _with_case(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("plan", metavar="PLAN", help=PLAN_HELP)
    parser.add_argument("--scene", required=True, help="AI2-THOR metadata, JSON, YAML or RDF")
    return parser


def _review(arguments: argparse.Namespace) -> int:
    arguments.ontology = [*arguments.ontology, *arguments.more_ontologies]
    with workspace_from(arguments) as workspace:
        # Or else a mistyped folder would look like a finished review, or put an empty pack in the place of a good one.
        named = arguments.workspace or os.environ.get(VARIABLE) or arguments.act is _export
        if named and arguments.act not in (_import, _save_plan, _incident, _web) and not holds_store(workspace.folder):
            fix = "Name the folder that `planvet synthesize` wrote to, with --workspace."
            raise InputError("there is no workspace here", fix, str(workspace.folder))
        arguments.act(workspace, arguments)
    return 0


def _queue(workspace: Workspace, arguments: argparse.Namespace) -> None:
    waiting = listings.waiting(workspace)
    if waiting and arguments.format == "text" and is_interactive():
        from .review_keys import review

        review(workspace, [candidate.id for candidate in waiting], reviewer_from(arguments))
    else:
        nothing = "Nothing waits for review. `planvet synthesize MANUAL` drafts candidates."
        listings.print_candidates(arguments, waiting, nothing)


def _decide(workspace: Workspace, arguments: argparse.Namespace) -> None:
    ids, by = dict.fromkeys(arguments.ids), reviewer_from(arguments)
    if arguments.revision is not None and len(ids) > 1:
        raise InputError("--revision is for one candidate", "Decide them one at a time.")
    decide, decided = getattr(workspace, arguments.review_command), []
    # All are looked up first, so that a mistyped number decides nothing.
    candidates, bare = [workspace.candidate(id) for id in ids], _uncovered(workspace)
    flags = {candidate.id: candidate.flag for candidate in workspace.candidates()}
    try:
        for candidate in candidates:
            # Retiring one may flag the next, which raises its revision. An approved candidate's axioms never change.
            seen = None if candidate.status == "approved" else candidate.revision
            revision = seen if arguments.revision is None else arguments.revision
            decided.append(decide(candidate.id, by=by, reason=arguments.reason, revision=revision))
    finally:
        if decided:
            listings.print_candidates(arguments, decided)
        for other in workspace.candidates("approved"):
            if other.flag and other.id not in ids and other.flag != flags.get(other.id):
                say(f"Candidate {other.id} is now flagged: {other.flag}.")
    if lost := [id for id in _uncovered(workspace) if id not in bare]:
        say(f"No longer covered: {', '.join(lost)}. To see them: {review_command(arguments, 'gaps')}")


def _uncovered(workspace: Workspace) -> list[str]:
    return [gap.id for gap in workspace.gaps() if gap.kind == "uncovered"]


def _edit(workspace: Workspace, arguments: argparse.Namespace) -> None:
    if arguments.words is None and arguments.manchester is None and arguments.severity is None:
        raise InputError("no change is given", "Give --words, --manchester or --severity.")
    edited = workspace.edit(
        arguments.id,
        by=reviewer_from(arguments),
        reason=arguments.reason,
        revision=arguments.revision,
        words=arguments.words,
        manchester=None if arguments.manchester is None else read_text(arguments.manchester),
        severity=arguments.severity,
    )
    listings.print_candidates(arguments, [edited])


def _fill(workspace: Workspace, arguments: argparse.Namespace) -> None:
    queued = workspace.fill(
        arguments.gap,
        by=reviewer_from(arguments),
        reason=arguments.reason,
        words=arguments.words,
        manchester=None if arguments.manchester is None else read_text(arguments.manchester),
        severity=arguments.severity,
    )
    listings.print_candidates(arguments, [queued])
    say(f"It is not in force until it is approved. To see it: {review_command(arguments, 'show', queued.id)}")


def _export(workspace: Workspace, arguments: argparse.Namespace) -> None:
    workspace.export(arguments.output, arguments.syntax)
    ids = [candidate.id for candidate in workspace.candidates("approved")]
    _done(arguments, f"Wrote {arguments.output}, with {counted(len(ids), 'approved candidate')}.", candidates=ids)


def _import(workspace: Workspace, arguments: argparse.Namespace) -> None:
    queued = workspace.import_changes(arguments.file, by=reviewer_from(arguments))
    listings.print_candidates(arguments, queued, "It holds no change, so nothing was queued.")
    if queued:
        say(f"No change is in force until it is approved: {review_command(arguments)}")


def _save_plan(workspace: Workspace, arguments: argparse.Namespace) -> None:
    name = Path(arguments.plan).stem if arguments.name is None else arguments.name
    workspace.save_plan(name, arguments.plan, arguments.scene, goal=arguments.goal, require=arguments.require)
    _done(arguments, f"Saved the plan {name}.", name=name)


def _done(arguments: argparse.Namespace, text: str, **fields: object) -> None:
    if arguments.format == "json":
        print_json(**fields)
    else:
        print_lines([text])


def _incident(workspace: Workspace, arguments: argparse.Namespace) -> None:
    by, model = reviewer_from(arguments), models_from(arguments, ["drafter"])["drafter"]
    with model or nullcontext():
        queued = workspace.report_incident(arguments.plan, arguments.scene, reason=arguments.reason, by=by, model=model)
    if model:
        print(model.ledger, file=sys.stderr)
    listings.print_candidates(arguments, queued, "No new candidate was queued.")
    if queued:
        say(f"The verdict changes once a candidate is approved: {review_command(arguments)}")


def _web(workspace: Workspace, arguments: argparse.Namespace) -> None:
    require(("fastapi", "uvicorn"), "The review page", "serve")
    from .web.server import create_app, serve

    def ready(address: str) -> None:
        if not holds_store(workspace.folder):
            say(f"There is no workspace in {workspace.folder} yet, so the page is empty.")
        announce(address)

    serve(create_app(workspace, likely_reviewer(arguments)), arguments.port, ready)
