"""A draft as Manchester frames with short names and no header, and the way back from what a reviewer has edited."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...axioms.knowledge import Knowledge
from ...axioms.shipped import TERMS
from ...axioms.store.records import NAMESPACE
from ...base.errors import InputError
from ...ontology.owl import Axiom, Node, iris, local_name
from ...ontology.syntax.constructs import signature
from ...ontology.syntax.manchester_reader import ManchesterReader
from ...ontology.syntax.manchester_writer import RESERVED, ManchesterWriter
from ...ontology.syntax.standard_names import BUILT_IN, STANDARD_PREFIXES, Declared, abbreviated, merged
from ...ontology.syntax.tokens import Token

MAX_LENGTH = 200_000
_PREFIXES = {
    **STANDARD_PREFIXES,
    "pv": TERMS,
    "ws": NAMESPACE,
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "prov": "http://www.w3.org/ns/prov#",
}
_W3C = "http://www.w3.org/"
_FILE = "the edited frames"
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


class _ShortNames:
    """A bare name is planvet's, or else the workspace's, or else that of the one file which has it."""

    def __init__(self, knowledge: Knowledge) -> None:
        entities = knowledge.vocabulary.entities
        self.known: Declared = merged(*(dict.fromkeys(names, frozenset([kind])) for kind, names in entities.items()))
        self._others: dict[str, list[str]] = {}
        for iri in self.known:
            if not iri.startswith(_W3C):
                self._others.setdefault(local_name(iri), []).append(iri)

    def iri(self, name: str) -> str:
        found = self._others.get(name, [])
        if TERMS + name in found:
            return TERMS + name
        return found[0] if len(found) == 1 else NAMESPACE + name


def write_frames(axioms: Sequence[Axiom], knowledge: Knowledge) -> str:
    """Rules come first, and in each frame the logic comes before the annotations."""
    names = _ShortNames(knowledge)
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

    def __init__(self, names: _ShortNames, declared: Declared) -> None:
        super().__init__(_PREFIXES, declared)
        self._names = names

    def name(self, iri: str) -> str:
        short = local_name(iri)
        bare = _PLAIN.fullmatch(short) and short.lower() not in RESERVED and self._names.iri(short) == iri
        return short if bare else abbreviated(iri, _PREFIXES)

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


def read_frames(text: str, knowledge: Knowledge) -> tuple[Axiom, ...]:
    """A name that has a frame, and that the knowledge lacks, is a new name of the workspace."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"the frames are longer than {MAX_LENGTH:,} characters", "Put them in an ontology file.")
    names = _ShortNames(knowledge)
    reader = _FrameReader(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), names)
    document = reader.document(merged(BUILT_IN, names.known, reader.survey()))
    if document.imports or document.annotations:
        raise InputError("an import or an ontology's annotation is no axiom", "Write only frames and rules.", _FILE)

    def redeclares(axiom: Axiom) -> bool:
        entity = axiom.args[0]
        if axiom.kind != "Declaration" or not isinstance(entity, Node):
            return False
        name = str(entity.args[0])
        return name.startswith((TERMS, _W3C)) and entity.kind in (
            names.known.get(name) or BUILT_IN.get(name, frozenset())
        )

    axioms = tuple(dict.fromkeys(axiom for axiom in document.axioms if not redeclares(axiom)))
    if not axioms:
        raise InputError("there is no axiom in it", "Write a frame such as 'Class:', or a 'Rule:'.", _FILE, 1)
    return axioms


class _FrameReader(ManchesterReader):
    def __init__(self, text: str, names: _ShortNames) -> None:
        super().__init__(text, _FILE)
        self._names = names

    def namespaces(self) -> dict[str, str]:
        return {**_PREFIXES, **super().namespaces()}

    def expanded(self, token: Token) -> str | None:
        name = token.text.removeprefix(":")
        if token.kind == "word" and ":" not in name and "" not in self.prefixes:
            return self._names.iri(name)
        return super().expanded(token)
