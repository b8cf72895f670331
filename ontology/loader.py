"""Loads ontology files with everything that they import."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from ..base import MAX_FILE_BYTES, InputError, read_bytes
from . import catalog
from .owl import Axiom, Document
from .syntax.anonymous import kept_apart
from .syntax.document_draft import DocumentDraft
from .syntax.standard_names import is_absolute, merged
from .syntax.syntaxes import scan
from .syntax.xmltree import decode_document, escaped, file_iri, resolved

SUFFIXES = (".owl", ".omn", ".ofn", ".owx", ".rdf", ".ttl", ".xml", ".nt")
FETCH_SECONDS = 30
MAX_FETCHES = 100


@dataclass(frozen=True, slots=True)
class Ontology:
    documents: tuple[Document, ...]
    """Each file once, after the files that it imports."""
    axioms: tuple[Axiom, ...]
    inputs: tuple[tuple[str, str], ...]
    """The absolute path (or URL) and SHA-256 of each file that decided the result. A file that was looked
    for and is absent has "" for its digest."""


def load(paths: Sequence[str | os.PathLike[str]], *, known: Mapping[str, Path] = {}, fetch: bool = False) -> Ontology:
    """An import is looked for among `paths`, in a catalog, in `known`, at its `file:` IRI, among the files
    beside the importer, and last, only with `fetch`, on the network."""
    if isinstance(paths, str):
        raise TypeError("paths is a list of files, not one file")
    loader = _Loader(known, fetch)
    documents = kept_apart(loader.documents([os.fspath(path) for path in paths]))
    axioms = tuple(axiom for document in documents for axiom in document.axioms)
    return Ontology(documents, axioms, tuple(loader.inputs.items()))


def _is_remote(source: str) -> bool:
    return source.startswith(("http://", "https://"))


def _names(draft: DocumentDraft) -> list[str]:
    return [name.rstrip("#/") for name in (draft.iri, draft.version_iri) if name]


def _answers_to(draft: DocumentDraft, iri: str) -> bool:
    return iri.rstrip("#/") in _names(draft)


@lru_cache(maxsize=512)
def _known_draft(data: bytes, source: str) -> DocumentDraft:
    """The known files are part of every load, so one process parses each content once."""
    draft = scan(decode_document(data, source), source)
    complete = lru_cache(maxsize=2)(lambda declared: draft.complete(dict(declared)))
    return replace(draft, complete=lambda declared: complete(frozenset(declared.items())))


class _Loader:
    """A source is a file's absolute path, or a URL."""

    def __init__(self, known: Mapping[str, Path], fetch: bool) -> None:
        self.known = {iri.rstrip("#/"): path for iri, path in known.items()}
        self.known_sources = set(map(os.path.abspath, known.values()))
        self.fetch = fetch
        self.given_as: dict[str, list[str]] = {}
        self.inputs: dict[str, str] = {}
        self.sources: dict[str, str] = {}
        self.drafts: dict[str, DocumentDraft] = {}
        self.imported: dict[str, list[str]] = {}
        self.catalogs: dict[Path, list[catalog.CatalogMapping]] = {}

    def documents(self, paths: list[str]) -> list[Document]:
        given = [self._open(path) for path in paths]
        for source in given:
            for name in _names(self.drafts[source]):
                self.given_as.setdefault(name, []).append(source)
        order = [source for root in given for source in self._walk(root)]
        declared = {source: self.drafts[source].declared() for source in set().union(*self.imported.values())}
        return [
            self.drafts[source].complete(merged(*(declared[other] for other in self._closure(source))))
            for source in order
        ]

    def _walk(self, root: str) -> Iterator[str]:
        """The sources not yet seen from `root` on, imports first."""
        stack = [(root, False)]
        while stack:
            source, finished = stack.pop()
            if finished:
                yield source
            elif source not in self.imported:
                self.imported[source] = [self._resolve(iri, source, root) for iri in self.drafts[source].imports]
                stack += [(source, True), *((other, False) for other in reversed(self.imported[source]))]

    def _closure(self, source: str) -> list[str]:
        reached = list(dict.fromkeys(self.imported[source]))
        seen = set(reached)
        for current in reached:
            reached += (fresh := [other for other in dict.fromkeys(self.imported[current]) if other not in seen])
            seen.update(fresh)
        return reached

    def _read(self, path: str | Path) -> bytes:
        data = read_bytes(path)
        # A link is recorded under its own name, so that pointing it elsewhere changes the digest found there.
        self.inputs[os.path.abspath(path)] = hashlib.sha256(data).hexdigest()
        return data

    def _open(self, path: str | Path) -> str:
        data = self._read(path)
        source = self.sources.setdefault(os.path.realpath(path), os.path.abspath(path))
        if source not in self.drafts:
            known = source in self.known_sources
            self.drafts[source] = _known_draft(data, source) if known else scan(decode_document(data, source), source)
        return source

    def _resolve(self, iri: str, importer: str, root: str) -> str:
        # Protégé applies the catalog beside the file that it opened to everything that file imports.
        folders = dict.fromkeys(Path(source).parent for source in (root, importer) if not _is_remote(source))
        entries = [catalog.look_up(self._catalog(folder), iri) for folder in folders]
        for source in self.given_as.get(iri.rstrip("#/"), ()):
            if source != importer:
                return source
        if entry := next(filter(None, entries), None):
            return self._follow(entry, iri)
        if path := self.known.get(iri.rstrip("#/")):
            return self._open(path)
        location = iri if is_absolute(iri) else resolved(file_iri(importer), iri)
        unreadable: list[InputError] = []
        # What came from the network may not name this machine's files.
        if not _is_remote(importer):
            path = catalog.local_path(location)
            if path and self._exists(path):
                return self._open(path)
            if sibling := self._sibling(iri, importer, unreadable):
                return sibling
        if _answers_to(self.drafts[importer], iri):
            return importer
        if self.fetch and _is_remote(location):
            return self._download(location, importer)
        entry_line = f'<uri name="{escaped(iri, attribute=True)}" uri="FILE"/>'
        fix = f"Give that file too, or add {entry_line} to {[*folders][-1] / catalog.CATALOG_NAME}."
        if unreadable:
            fix += f" It may be in a file that cannot be read: {unreadable[0]}"
        raise InputError(f"the import <{iri}> was not found", fix, importer, _line_of(iri, importer))

    def _exists(self, path: Path) -> bool:
        if not os.path.lexists(path):
            self.inputs[os.path.abspath(path)] = ""
        return os.path.lexists(path)

    def _catalog(self, folder: Path) -> list[catalog.CatalogMapping]:
        if folder not in self.catalogs:
            path = folder / catalog.CATALOG_NAME
            self.catalogs[folder] = catalog.read_catalog(path, self._read) if self._exists(path) else []
        return self.catalogs[folder]

    def _follow(self, entry: catalog.CatalogMapping, iri: str) -> str:
        target = entry.target_of(iri)
        path = catalog.local_path(target)
        if path and os.path.isfile(path):
            return self._open(path)
        if self.fetch and _is_remote(target):
            return self._download(target, entry.file)
        problem = f"the catalog maps <{iri}> to {path or target}, which is not a file here"
        raise InputError(problem, "Point the entry at a copy of that ontology.", entry.file, entry.line)

    def _sibling(self, iri: str, importer: str, unreadable: list[InputError]) -> str | None:
        folder, suffix = Path(importer).parent, Path(importer).suffix
        matches: dict[str, None] = {}
        try:
            neighbours = sorted(folder.iterdir(), key=lambda path: (path.suffix != suffix, path.name))
        except OSError:
            return None
        for path in neighbours:
            if path.suffix.lower() in SUFFIXES and path.name != catalog.CATALOG_NAME and os.path.isfile(path):
                try:
                    source = self._open(path)
                except InputError as error:
                    unreadable.append(error)
                    continue
                if source != importer and _answers_to(self.drafts[source], iri):
                    matches[source] = None
        if len(matches) > 1 and not _agree([self.drafts[source] for source in matches]):
            names = ", ".join(Path(source).name for source in matches)
            fix = f'Choose one: add <uri name="{iri}" uri="FILE"/> to {folder / catalog.CATALOG_NAME}.'
            raise InputError(
                f"the import <{iri}> fits files that differ: {names}", fix, importer, _line_of(iri, importer)
            )
        return next(iter(matches), None)

    def _download(self, url: str, importer: str) -> str:
        if url not in self.drafts:
            if sum(map(_is_remote, self.drafts)) >= MAX_FETCHES:
                fix = "Save the imports as files, and list them in a catalog."
                raise InputError(f"more than {MAX_FETCHES} imports would be fetched", fix, importer)
            data = _fetched(url, importer)
            self.inputs[url] = hashlib.sha256(data).hexdigest()
            self.drafts[url] = scan(decode_document(data, url), url)
        return url


def _agree(drafts: list[DocumentDraft]) -> bool:
    """Whether files are one ontology saved in several syntaxes, so that the choice cannot matter."""
    try:
        documents = [draft.complete({}) for draft in drafts]
    except InputError:
        return False
    contents = {
        (
            frozenset(d.imports),
            frozenset(replace(a, annotations=tuple(sorted(a.annotations, key=repr))) for a in d.axioms),
        )
        for d in documents
    }
    return len(contents) == 1


def _line_of(iri: str, source: str) -> int | None:
    if _is_remote(source):
        return None
    lines = decode_document(read_bytes(source), source).split("\n")
    holding = [(number, line) for number, line in enumerate(lines, 1) if iri in line]
    holding.sort(key=lambda found: "import" not in found[1].lower())
    return holding[0][0] if holding else None


def _fetched(url: str, importer: str) -> bytes:
    from http.client import HTTPException
    from urllib.request import Request, urlopen

    accept = "application/rdf+xml, application/owl+xml, text/turtle, */*;q=0.1"
    fix = f"Save it as a file, and map it in {catalog.CATALOG_NAME}."
    try:
        with urlopen(Request(url, headers={"Accept": accept}), timeout=FETCH_SECONDS) as reply:
            data: bytes = reply.read(MAX_FILE_BYTES + 1)
            # Half of a Turtle or Manchester file can be a valid file.
            missing = getattr(reply, "length", None)
    except (OSError, ValueError, HTTPException) as error:
        raise InputError(f"the import <{url}> could not be fetched ({error})", fix, importer) from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"the import <{url}> is larger than {MAX_FILE_BYTES // 2**20} MiB", fix, importer)
    if missing:
        raise InputError(f"the import <{url}> was cut short", fix, importer)
    return data
