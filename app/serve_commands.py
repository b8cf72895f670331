"""`planvet serve` and `planvet mcp`."""

from __future__ import annotations

import argparse
import os

from ..base import InputError, require
from .case_options import whole
from .model_options import ROLES
from .photo_options import ROLE
from .service_options import add_service_options, service_from
from .terminal import announce
from .verify_commands import JUDGE_ROLES
from .workspace_options import likely_reviewer, workspace_choice, workspace_from

PORT, PER_MINUTE = "8000", 600
_ROLES = (*ROLES, ROLE)


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    serve = commands.add_parser("serve", help="start the console, the review page and the HTTP API")
    add = serve.add_argument
    add("--host", default="127.0.0.1", help="any other address needs PLANVET_TOKEN or --reviewers")
    port = os.environ.get("PORT", "").strip() or PORT
    add("--port", type=whole(0, 65535), default=port, help=f"0 is any free one (default: PORT, else {PORT})")
    add("--reviewers", metavar="FILE", help="a line `Name: token` for each person who may decide")
    add("--by", metavar="NAME", help="the reviewer that the page starts with, where there are no tokens")
    add(
        "--rate-limit",
        metavar="N",
        type=whole(0),
        help=f"requests a minute for each client (default: {PER_MINUTE} with tokens)",
    )
    add("--proxy", metavar="IP", action="append", default=[], help="trust its X-Forwarded-For; repeatable")
    add_service_options(serve, _ROLES)
    serve.set_defaults(run=_serve)

    mcp = commands.add_parser("mcp", help="offer verify_plan, repair_plan and explain_axiom over stdio")
    add = mcp.add_argument
    add("--scene", metavar="FILE", help="read at each call; the agent can then give no scene, goal or answer")
    add("--goal", metavar="FILE", help="the goal that goes with --scene")
    add("--require", metavar="RULE", action="append", default=[], help="a rule for every plan; repeatable")
    add_service_options(mcp, JUDGE_ROLES)
    mcp.set_defaults(run=_mcp)


def _serve(arguments: argparse.Namespace) -> int:
    require(("fastapi", "uvicorn", "markdown_it"), "The server", "serve")
    from .web.access import MAKE_ONE, VARIABLE, access_from
    from .web.server import HOST, address_of, create_app, serve

    access = access_from(os.environ.get(VARIABLE, ""), arguments.reviewers)
    if not access.names and str(address_of(arguments.host)) not in (HOST, "::1"):
        problem = f"on {arguments.host} others can reach the server, so it needs a token"
        raise InputError(problem, f"Set {VARIABLE}, or give --reviewers. {MAKE_ONE}")
    service = service_from(arguments, _ROLES)
    choice = workspace_choice(arguments)
    workspace = None if choice.explicit and choice.folder is None else workspace_from(arguments)
    per_minute = PER_MINUTE * bool(access.names) if arguments.rate_limit is None else arguments.rate_limit
    app = create_app(workspace, likely_reviewer(arguments), service, access, per_minute)
    serve(app, arguments.port, announce, arguments.host, arguments.proxy)
    return 0


def _mcp(arguments: argparse.Namespace) -> int:
    require(("mcp",), "The MCP server", "mcp")
    from .mcp_server import Tools, serve

    if arguments.goal and not arguments.scene:
        raise InputError("--goal goes with --scene", "Add the scene, or let the agent give both.")
    scene, goal = (file and os.path.abspath(file) for file in (arguments.scene, arguments.goal))
    serve(Tools(service_from(arguments, JUDGE_ROLES), scene, goal, arguments.require))
    return 0
