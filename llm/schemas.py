"""A pydantic model as the JSON Schema that servers enforce."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from pydantic import BaseModel


def json_schema_of(schema: type[BaseModel]) -> dict[str, Any]:
    """The `json_schema` of a response format. Strict mode wants every field required and no others allowed."""
    root, strict = deepcopy(schema.model_json_schema()), True
    for node in _nodes(root):
        node.pop("default", None)
        node.pop("title", None)
        if "discriminator" in node and "oneOf" in node:
            # The tag makes the branches exclusive, so the better supported keyword means the same.
            del node["discriminator"]
            node["anyOf"] = node.pop("oneOf")
        if "$ref" in node:
            node.pop("description", None)
        if "properties" in node:
            node["required"] = list(node["properties"])
            node.setdefault("additionalProperties", False)
        if node.get("type") == "object" and node.get("additionalProperties") is not False:
            strict = False
    return {"name": re.sub(r"[^A-Za-z0-9_-]", "_", schema.__name__)[:64], "schema": root, "strict": strict}


def _nodes(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, dict):
        yield node
        children = [node.get("items"), node.get("additionalProperties")]
        children += [child for key in ("properties", "$defs") for child in node.get(key, {}).values()]
        children += [child for key in ("anyOf", "oneOf", "allOf", "prefixItems") for child in node.get(key, ())]
        for child in children:
            yield from _nodes(child)
