"""`planvet recheck`."""

from __future__ import annotations

import argparse

from .case_options import add_verifier_options, verifier_from
from .terminal import print_json, print_lines

_EXIT_CODES = {"confirmed": 0, "failed": 1, "unconfirmed": 3}
_MEANINGS = {
    "confirmed": "The report matches its hashes, and Pellet also finds the plan {}.",
    "failed": "The report says {}, and cannot be relied on.",
    "unconfirmed": "The report says {}, and matches its hashes.",
}


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser(
        "recheck",
        help="have Pellet confirm a stored report",
        epilog="Exit codes: 0 confirmed, whatever the verdict; 1 failed; 2 bad input; 3 Pellet gave no answer.",
    )
    add = parser.add_argument
    add("report", metavar="REPORT", help="a file that --format json or --format html wrote")
    add("--scene", help="the scene that was verified; an HTML report holds its own")
    add("--plan", metavar="FILE", help="also check that the report is about this plan")
    add("--format", choices=("text", "json"), default="text")
    add_verifier_options(parser, engine=False)
    parser.set_defaults(run=_recheck)


def _recheck(arguments: argparse.Namespace) -> int:
    with verifier_from(arguments) as verifier:
        found = verifier.recheck(arguments.report, arguments.scene, plan=arguments.plan)
    if arguments.format == "json":
        print_json(**found.to_dict())
    else:
        head = f"{found.status.upper()}  {_MEANINGS[found.status].format(found.verdict.name)}"
        print_lines([head, *(f"  {text}" for text in (*found.problems, *found.notes))])
    return _EXIT_CODES[found.status]
