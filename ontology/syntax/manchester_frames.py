"""Axioms as Manchester frames with short names and no header, and the way back from what a person has edited."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from ...base import InputError
from ..owl import Axiom, Node, iris, local_name
from .constructs import signature
from .manchester_reader import ManchesterReader
from .manchester_writer import RESERVED, ManchesterWriter
from .standard_names import BUILT_IN, STANDARD_PREFIXES, Declared, abbreviated, merged
from .tokens import Token

MAX_LENGTH = 200_000
_W3C = "http://www.w3.org/"
_FILE = "the edited frames"
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


class FrameNames:
    """A bare name is that of the `shipped` namespace, or else of the one file which has it, or else a `new` one."""

    def __init__(
        self, entities: Mapping[str, Iterable[str]], shipped: str, new: str, prefixes: Mapping[str, str]
    ) -> None:
        """`entities` holds the known names of each kind."""
        self.shipped, self._new, self.prefixes = shipped, new, {**STANDARD_PREFIXES, **prefixes}
        self.known: Declared = merged(*(dict.fromkeys(names, frozenset([kind])) for kind, names in entities.items()))
        self._others: dict[str, list[str]] = {}
        for iri in self.known:
            if not iri.startswith(_W3C):
                self._others.setdefault(local_name(iri), []).append(iri)

    def iri(self, name: str) -> str:
        found = self._others.get(name, [])
        if self.shipped + name in found:
            return self.shipped + name
        return found[0] if len(found) == 1 else self._new + name


def frames_of(axioms: Sequence[Axiom], names: FrameNames) -> str:
    """Rules come first, and in each frame the logic comes before the annotations."""
    used = signature(axioms)
    subjects = {x: names.known[x] for axiom in axioms for x in iris(axiom) if x in names.known and x not in used}
    writer = _FrameWriter(names, merged(used, subjects))
    declared = [name for axiom in axioms if axiom.kind == "Declaration" for name in iris(axiom)]
    for axiom in sorted(dict.fromkeys(axioms), key=lambda axiom: not axiom.is_logical):
        writer.add(axiom)
    order = {name: i for i, name in enumerate(dict.fromkeys(declared))}
    frames = [
        "\n    ".join([f"{kind.removeprefix('Named')}: {writer.term(subject)}", *sections])
        for (kind, subject), sections in sorted(writer.frames.items(), key=lambda f: order.get(str(f[0][1]), -1))
        if sections or subject in order or not (subject in names.known or subject in BUILT_IN)
    ]
    return "\n\n".join(filter(None, ["\n".join(writer.loose), *frames]))


class _FrameWriter(ManchesterWriter):
    """It may also use the forms that planvet reads and Protégé does not."""

    def __init__(self, names: FrameNames, declared: Declared) -> None:
        super().__init__(names.prefixes, declared)
        self._names = names

    def name(self, iri: str) -> str:
        short = local_name(iri)
        bare = _PLAIN.fullmatch(short) and short.lower() not in RESERVED and self._names.iri(short) == iri
        return short if bare else abbreviated(iri, self._names.prefixes)

    def add(self, axiom: Axiom) -> None:
        try:
            if axiom.kind == "DLSafeRule":
                self.loose.append(f"Rule: {self.annotations(axiom.annotations)}{self.axiom(axiom)}")
            elif axiom.kind == "SubClassOf" and all(isinstance(side, Node) for side in axiom.args):
                sub, sup = map(self.term, axiom.args)
                self.loose.append(f"Class: ({sub})\n    SubClassOf: {self.annotations(axiom.annotations)}{sup}")
            else:
                super().add(Axiom(axiom.kind, axiom.args) if axiom.kind == "Declaration" else axiom)
        except InputError:
            # A comment would be dropped by an edit without a word. This line is refused until someone rewrites it.
            self.loose.append(f"Unwritable: {' '.join(repr((axiom.kind, *axiom.args)).split())}")


def parse_frames(text: str, names: FrameNames) -> tuple[Axiom, ...]:
    """A name that has a frame, and that is not known, is a new one."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"the frames are longer than {MAX_LENGTH:,} characters", "Put them in an ontology file.")
    reader = _FrameReader(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), names)
    document = reader.document(merged(BUILT_IN, names.known, reader.survey()))
    if document.imports or document.annotations:
        raise InputError("an import or an ontology's annotation is no axiom", "Write only frames and rules.", _FILE)

    def redeclares(axiom: Axiom) -> bool:
        entity = axiom.args[0]
        if axiom.kind != "Declaration" or not isinstance(entity, Node):
            return False
        name = str(entity.args[0])
        return name.startswith((names.shipped, _W3C)) and entity.kind in (
            names.known.get(name) or BUILT_IN.get(name, frozenset())
        )

    axioms = tuple(dict.fromkeys(axiom for axiom in document.axioms if not redeclares(axiom)))
    if not axioms:
        raise InputError("there is no axiom in it", "Write a frame such as 'Class:', or a 'Rule:'.", _FILE, 1)
    return axioms


class _FrameReader(ManchesterReader):
    def __init__(self, text: str, names: FrameNames) -> None:
        super().__init__(text, _FILE)
        self._names = names

    def namespaces(self) -> dict[str, str]:
        return {**self._names.prefixes, **super().namespaces()}

    def expanded(self, token: Token) -> str | None:
        name = token.text.removeprefix(":")
        if token.kind == "word" and ":" not in name and "" not in self.prefixes:
            return self._names.iri(name)
        return super().expanded(token)
