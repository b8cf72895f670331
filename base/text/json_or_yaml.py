"""Tells JSON from YAML, and reads either."""

from __future__ import annotations

import json

from ..errors import InputError
from .data_files import DataDocument, read_json


def parse_document(text: str, file: str) -> DataDocument:
    """JSON if the text is JSON, and otherwise YAML."""
    if text.lstrip()[:1] not in ("{", "["):
        return parse_yaml(text, file)
    try:
        return read_json(text, file)
    except json.JSONDecodeError as error:
        fix = "Check the commas, quotes and brackets there. JSON has no comments, and one value in a file."
        failure = InputError(f"this is not valid JSON ({error.msg})", fix, file, error.lineno)
    if file.lower().endswith((".yaml", ".yml")):
        return parse_yaml(text, file)
    # YAML would read some broken JSON as something else: two values with no comma between them become one.
    if '"' not in text:
        try:
            return parse_yaml(text, file)
        except InputError:
            pass
    raise failure


def parse_yaml(text: str, file: str) -> DataDocument:
    # Deferred, so that JSON is read without importing PyYAML.
    from .yaml_text import read_yaml

    return read_yaml(text, file)
