"""What only the console asks for: the examples and the benchmark figures. OpenAPI does not list these routes."""

import json
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ...base import read_bytes, read_text
from .routing import Route, reply

_CONTENT = Path(__file__).with_name("content")


def console_router() -> APIRouter:
    router = APIRouter(prefix="/api/console", route_class=Route, include_in_schema=False)

    @router.get("/examples")
    def examples() -> Response:
        cases = list(map(json.loads, read_text(_CONTENT / "cases.jsonl").splitlines()))
        for case in cases:
            case |= {key: read_text(_CONTENT / case[key]) for key in ("plan", "scene", "goal") if key in case}
        return reply(cases=cases)

    @router.get("/photo")
    def photo() -> Response:
        return Response(read_bytes(_CONTENT / "coffee.jpg"), media_type="image/jpeg")

    @router.get("/benchmarks")
    def benchmarks() -> Response:
        tokens = MarkdownIt("js-default").parse(read_text(_CONTENT / "benchmarks.md"))
        return reply(page=_tree(SyntaxTreeNode(tokens))[1:])

    return router


def _tree(node: SyntaxTreeNode) -> Any:
    """Text, or a tag followed by its children. The page builds its nodes from this, and never from markup."""
    match node.type:
        case "text":
            return node.content
        case "softbreak" | "hardbreak":
            return " "
        case "code_inline":
            return ["code", node.content]
        case "fence" | "code_block":
            return ["pre.code", node.content]
    return ["span" if node.type in ("root", "inline", "link") else node.tag, *map(_tree, node.children)]
