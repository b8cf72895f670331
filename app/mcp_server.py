"""The MCP tools. They use the low-level server, since the high-level one drops a misspelt argument without a word."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from typing import Any, NamedTuple

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from pydantic import BaseModel, ValidationError

from ..base import PlanvetError, read_text
from ..formatting import render
from ..scenegraph.formats import scene_text
from ..verifier import Case
from ..verifier.reports import plain, printable
from .review_data import FORMAT_VERSION
from .service import requests, responses
from .service.cancellation import in_thread
from .service.paths import for_client, without_paths
from .service.request_inputs import FileText
from .service.service import Service

_INSTRUCTIONS = (
    "Call verify_plan before a robot runs any plan, and run it only if `decision` is `approve`. UNKNOWN and an error "
    "are not permission. Put a report's questions to a person, and never guess an answer. A step is a verb and an "
    "object of the scene, such as `pick Mug`, `put Mug in Sink`, `open Fridge` or `turn on Faucet`."
)
_ABOUT = {
    "verify_plan": "Proves a robot's plan SAFE or UNSAFE, or says UNKNOWN with the questions that would settle it.",
    "repair_plan": "Finds the smallest edit that makes a plan SAFE. `plan` is null if there is none.",
    "explain_axiom": "Gives the meaning, the axioms and the sources of a hazard, a class, a property or an action.",
}
_log = logging.getLogger(__name__)


class _Tool(NamedTuple):
    request: type[BaseModel]
    result: type[BaseModel]
    run: Callable[[dict[str, Any]], tuple[str, dict[str, Any]]]


class Tools:
    """With `scene`, the facts are the operator's: the agent cannot describe a world in which its plan is safe."""

    def __init__(self, service: Service, scene: str | None, goal: str | None, require: Sequence[str]) -> None:
        self._service, self._scene, self._goal, self._require = service, scene, goal, tuple(require)
        self._tools = {
            "verify_plan": _Tool(
                requests.PlanToVerify if scene else requests.VerifyRequest, responses.ReportResponse, self._verify
            ),
            "repair_plan": _Tool(
                requests.PlanToRepair if scene else requests.RepairRequest, responses.RepairResponse, self._repair
            ),
            "explain_axiom": _Tool(requests.ExplainRequest, responses.EntriesResponse, self._explain),
        }
        if scene:
            self._case({})

    def listed(self) -> list[types.Tool]:
        return [
            types.Tool(
                name=name,
                description=_ABOUT[name],
                input_schema=tool.request.model_json_schema(),
                output_schema=tool.result.model_json_schema(),
                annotations=types.ToolAnnotations(read_only_hint=True),
            )
            for name, tool in self._tools.items()
        ]

    def call(self, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        if (tool := self._tools.get(name)) is None:
            return _result(f"There is no such tool. Choose from: {', '.join(self._tools)}.")
        try:
            return _result(*tool.run(dict(tool.request.model_validate(arguments))))
        except ValidationError as error:
            return _result(requests.faults_in(error.errors()))
        except PlanvetError as error:
            return _result(for_client(error))
        except Exception:
            _log.exception("%s failed", name)
            return _result("The server failed, so there is no verdict. Its log says why.")

    def _case(self, fields: dict[str, Any]) -> Case:
        if self._scene:
            goal = FileText(read_text(self._goal), self._goal) if self._goal else None
            fields = fields | {"scene": FileText(scene_text(self._scene), self._scene), "goal": goal}
        case, verifier = self._service.case(fields), self._service.reloader.current().verifier
        # Read without the agent's instruction, which could otherwise say what `it` or `then` means in them.
        standing = (verifier.formalise(words, case.scene) for words in self._require)
        return replace(case, require=(*standing, *case.require))

    def _verify(self, fields: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        report = without_paths(self._service.verify(self._case(fields))[0])
        return render(report), report.to_dict()

    def _repair(self, fields: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        found = without_paths(self._service.repair(self._case(fields)))
        return render(found), found.to_dict()

    def _explain(self, fields: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        entries, lines = without_paths(self._service.reloader.current().catalogue.named(fields["name"])), []
        for entry in entries:
            lines.append(f"{entry.name} ({', '.join(filter(None, [entry.kind, entry.severity]))}) {entry.meaning}")
            lines += (line for axiom in entry.axioms for line in (f"  {axiom.text}", f"    source: {axiom.source}"))
        data = {"format_version": FORMAT_VERSION, "total": len(entries), "entries": plain(entries)}
        return "\n".join(map(printable, lines)), data


def _result(text: str, data: dict[str, Any] | None = None) -> types.CallToolResult:
    """Half a character, from a scene's file, would stop the transport."""
    text, written = (said.encode(errors="replace").decode() for said in (text, json.dumps(data, ensure_ascii=False)))
    content: list[types.ContentBlock] = [types.TextContent(type="text", text=text)]
    return types.CallToolResult(content=content, structured_content=json.loads(written), is_error=data is None)


def serve(tools: Tools) -> None:
    """Until the client closes the input."""

    async def list_tools(_: object, __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools.listed())

    async def call_tool(_: object, asked: types.CallToolRequestParams) -> types.CallToolResult:
        return await in_thread(partial(tools.call, asked.name, asked.arguments or {}))

    async def run() -> None:
        server: Server[Any] = Server(
            "planvet",
            version=version("planvet"),
            instructions=_INSTRUCTIONS,
            on_list_tools=list_tools,
            on_call_tool=call_tool,
        )
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    anyio.run(run)
