"""Reads XML into a small tree with line numbers. Entities expand within a bound and open nothing."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn
from urllib.parse import urljoin
from xml.parsers import expat

from ...base import InputError, check_deadline, decode, plain_text
from .standard_names import XML, is_absolute

MAX_ENTITY_CHARACTERS = 10_000
"""The most that one entity may expand to. Protégé's entities each hold one namespace."""
MAX_GROWTH = 20
"""How many times its own size a document may grow to, beyond the first million characters."""

_ENCODING = re.compile(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)["']""")
_REFERENCE = re.compile(r"&([^\s&;#<>\"']+);")
_PREDEFINED = ("amp", "lt", "gt", "quot", "apos")


@dataclass(slots=True)
class Element:
    namespace: str
    name: str
    attributes: dict[tuple[str, str], str]
    line: int
    base: str
    prefixes: dict[str, str]
    """The namespace declarations on this element."""
    content: list[Element | str] = field(default_factory=list)

    @property
    def children(self) -> list[Element]:
        return [item for item in self.content if isinstance(item, Element)]

    @property
    def text(self) -> str:
        return "".join(item for item in self.content if isinstance(item, str))

    def get(self, name: str, namespace: str = "") -> str | None:
        return self.attributes.get((namespace, name))


def decode_document(data: bytes, file: str) -> str:
    """Like `decode`, but XML that declares another encoding, such as ISO-8859-1, is read in that one."""
    declaration = _ENCODING.match(data)
    name = declaration[1].decode() if declaration else "utf-8"
    # A declaration that can be read as ASCII is not UTF-16, whatever it says.
    if name.lower().startswith("utf"):
        return decode(data, file)
    try:
        return plain_text(data.decode(name), file)
    except (LookupError, UnicodeError):
        raise InputError(f"this is not {name} text, as it declares", "Save it as UTF-8.", file, 1) from None


def file_iri(file: str) -> str:
    """What a relative IRI is relative to, in a file that states no base."""
    return file if file.startswith(("http://", "https://")) else Path(file).absolute().as_uri()


def resolved(base: str, reference: str) -> str:
    """A reference made absolute. Unlike `urljoin`, this keeps a final '#' and works under a `urn:` base."""
    if is_absolute(reference):
        return reference
    path, mark, fragment = reference.partition("#")
    base = base.partition("#")[0]
    try:
        return (urljoin(base, path) if path else base) + mark + fragment
    except ValueError:
        raise InputError(f"<{reference}> cannot be resolved against <{base}>", "Write the full IRI.") from None


def read_xml(text: str, file: str, base: str) -> Element:
    return _TreeBuilder(text, file, base).root()


class _TreeBuilder:
    def __init__(self, text: str, file: str, base: str) -> None:
        # People leave blank lines above the XML declaration, which XML forbids and which change nothing.
        self.text, self.file = text.lstrip(), file
        self.skipped = text.count("\n", 0, len(text) - len(self.text))
        self.open = [Element("", "", {}, 0, base, {})]
        self.pending: dict[str, str] = {}
        self.entities: dict[str, int] = {}
        self.budget = 1_000_000 + MAX_GROWTH * len(text)
        self.parser = expat.ParserCreate("utf-8", " ")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda _: self.open.pop()
        self.parser.CharacterDataHandler = lambda data: self.open[-1].content.append(data)
        self.parser.StartNamespaceDeclHandler = self._namespace
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.EndDoctypeDeclHandler = self._bound_growth
        self.parser.EntityDeclHandler = self._entity
        self.parser.AttlistDeclHandler = lambda *_: self._refuse("the DOCTYPE declares attributes", "Remove them.")
        # After a parameter entity that it cannot see, expat would expand unknown entities to nothing.
        self.parser.NotStandaloneHandler = lambda: self._refuse(
            "the DOCTYPE depends on outside declarations, which are never read", "Declare the entities in it."
        )

    def root(self) -> Element:
        try:
            self.parser.Parse(self.text.encode(errors="surrogatepass"), True)
        except expat.ExpatError as error:
            problem = f"this is not well-formed XML ({expat.ErrorString(error.code)})"
            fix = "Correct the XML there, or save the file again from its editor."
            raise InputError(problem, fix, self.file, error.lineno + self.skipped) from None
        return self.open[0].children[0]

    def _refuse(self, problem: str, fix: str) -> NoReturn:
        raise InputError(problem, fix, self.file, self.parser.CurrentLineNumber + self.skipped)

    def _namespace(self, prefix: str | None, namespace: str | None) -> None:
        self.pending[prefix or ""] = namespace or ""

    def _doctype(self, name: str, system: str | None, public: str | None, internal: object) -> None:
        if system:
            self._refuse(f"the DOCTYPE refers to '{system}', which is never read", "Remove the reference.")

    def _entity(self, name: str, parameter: object, value: str | None, *_: object) -> None:
        if value is None or parameter:
            self._refuse(f"the entity '{name}' is external or a parameter", "Write its text in its place.")
        inner = [other for other in _REFERENCE.findall(value) if other not in _PREDEFINED]
        if unknown := [other for other in inner if other not in self.entities]:
            self._refuse(f"the entity '{name}' uses '{unknown[0]}' before it is declared", "Declare that first.")
        size = len(value) + sum(self.entities[other] for other in inner)
        if size > MAX_ENTITY_CHARACTERS:
            problem = f"the entity '{name}' expands past the limit of {MAX_ENTITY_CHARACTERS} characters"
            self._refuse(problem, "Write its text in its place.")
        self.entities.setdefault(name, size)

    def _bound_growth(self) -> None:
        references = _REFERENCE.findall(self.text)
        if sum(self.entities.get(name, 0) for name in references) > self.budget:
            self._refuse(f"the entities grow the file past the limit of {MAX_GROWTH} times", "Write them out.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        check_deadline()
        parent = self.open[-1]
        named = {_split(name): value for name, value in attributes.items()}
        base = parent.base
        if (XML, "base") in named:
            try:
                base = resolved(base, named[XML, "base"])
            except InputError as error:
                self._refuse(error.problem, error.fix)
        element = Element(*_split(tag), named, self.parser.CurrentLineNumber + self.skipped, base, self.pending)
        self.pending = {}
        parent.content.append(element)
        self.open.append(element)


def _split(name: str) -> tuple[str, str]:
    namespace, _, local = name.rpartition(" ")
    return namespace, local


_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: str, attribute: bool = False) -> str:
    if found := _UNWRITABLE.search(text):
        raise InputError(f"XML cannot hold the character {found.group()!r}")
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")
    return text.replace('"', "&quot;") if attribute else text
