"""The `catalog-v001.xml` with which Protégé maps an imported IRI to a file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from ..base import InputError
from .syntax.xmltree import Element, decode_document, read_xml, resolved

CATALOG_NAME = "catalog-v001.xml"
NAMESPACE = "urn:oasis:names:tc:entity:xmlns:xml:catalog"

# These map the identifiers of DTDs, never imports.
_ABOUT_DTDS = ("public", "system", "rewriteSystem", "systemSuffix", "delegatePublic", "delegateSystem")


@dataclass(frozen=True, slots=True)
class CatalogMapping:
    name: str
    target: str
    is_prefix: bool
    file: str
    line: int

    def target_of(self, iri: str) -> str:
        return self.target + iri[len(self.name) :]


def local_path(iri: str) -> Path | None:
    """The file that a `file:` IRI names on this machine."""
    if not iri.lower().startswith("file:"):
        return None
    try:
        parts = urlsplit(iri)
    except ValueError:
        return None
    if parts.netloc not in ("", "localhost"):
        return None
    path = unquote(parts.path)
    has_drive = path[2:3] == ":" and bool(Path(path[1:]).drive)
    return None if "\0" in path else Path(path[1:] if has_drive else path)


def read_catalog(path: Path, read: Callable[[Path], bytes]) -> list[CatalogMapping]:
    """The entries of a catalog, then those of the catalogs that it chains to."""
    entries: list[CatalogMapping] = []
    queue = [path]
    for current in queue:
        file = str(current)
        root = read_xml(decode_document(read(current), file), file, current.as_uri())
        if root.name != "catalog":
            fix = f'Start it with <catalog xmlns="{NAMESPACE}">, or delete it.'
            raise InputError("this is not an XML catalog", fix, file, root.line)
        for element in _ungrouped(root):
            if element.name == "uri":
                name, target = _attribute(element, "name", file), _target(element, "uri", file)
                entries.append(CatalogMapping(name, target, False, file, element.line))
            elif element.name == "rewriteURI":
                name, target = (
                    _attribute(element, "uriStartString", file),
                    _target(element, "rewritePrefix", file),
                )
                entries.append(CatalogMapping(name, target, True, file, element.line))
            elif element.name == "nextCatalog":
                following = local_path(_target(element, "catalog", file))
                if following is None or not following.is_file():
                    raise InputError("the next catalog is not a file here", "Correct it.", file, element.line)
                if following.resolve() not in queue:
                    queue.append(following.resolve())
            elif element.name not in _ABOUT_DTDS:
                fix = 'Write it as <uri name="IRI" uri="FILE"/>.'
                raise InputError(f"a catalog entry <{element.name}> is not supported", fix, file, element.line)
    return entries


def look_up(entries: list[CatalogMapping], iri: str) -> CatalogMapping | None:
    """The first exact entry, or else the longest prefix, as the catalog standard has it."""
    exact = (entry for entry in entries if entry.name == iri and not entry.is_prefix)
    prefixes = (entry for entry in entries if entry.is_prefix and iri.startswith(entry.name))
    return next(exact, None) or max(prefixes, key=lambda entry: len(entry.name), default=None)


def _ungrouped(root: Element) -> Iterator[Element]:
    stack = root.children[::-1]
    while stack:
        element = stack.pop()
        if element.name == "group":
            stack += element.children[::-1]
        else:
            yield element


def _attribute(element: Element, name: str, file: str) -> str:
    value = element.get(name)
    if not value:
        raise InputError(f"<{element.name}> has no '{name}' attribute", "Add it.", file, element.line)
    return value


def _target(element: Element, name: str, file: str) -> str:
    reference = _attribute(element, name, file).replace("\\", "/")
    try:
        return resolved(element.base, reference)
    except InputError as error:
        raise InputError(error.problem, error.fix, file, element.line) from None
