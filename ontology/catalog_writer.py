"""Adds entries to the catalog with which Protégé finds an ontology's imports."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from xml.dom import minidom

from ..base import read_bytes
from .catalog import NAMESPACE, local_path, look_up, read_catalog
from .syntax.xmltree import decode_document


def catalog_with(path: Path, files: Mapping[str, Path]) -> str:
    """The catalog with an entry for each of the files, or nothing if it needs no change. Other entries stay."""
    exists = os.path.lexists(path)
    entries = read_catalog(path, read_bytes) if exists else []

    def is_mapped(iri: str) -> bool:
        entry = look_up(entries, iri)
        target = entry and local_path(entry.target_of(iri))
        return bool(target and target.is_file())

    missing = [iri for iri in files if not is_mapped(iri)]
    if not missing:
        return ""
    empty = f'<catalog prefer="public" xmlns="{NAMESPACE}">\n</catalog>'
    tree = minidom.parseString(decode_document(read_bytes(path), str(path)) if exists else empty)
    root = tree.documentElement
    assert root is not None
    tag = root.tagName.removesuffix("catalog") + "uri"
    for iri in missing:
        elements = [element for element in tree.getElementsByTagName(tag) if element.getAttribute("name") == iri]
        if not elements:
            elements.append(tree.createElement(tag))
            for node in (tree.createTextNode("    "), elements[0], tree.createTextNode("\n")):
                root.appendChild(node)
        elements[0].setAttribute("name", iri)
        elements[0].setAttribute("uri", files[iri].as_uri())
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *(node.toxml() for node in tree.childNodes), ""])
