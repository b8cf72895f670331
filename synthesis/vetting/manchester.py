"""A draft as Manchester frames in the workspace's names, and the way back from what a reviewer has edited."""

from __future__ import annotations

from collections.abc import Sequence

from ...axioms import TERMS, Knowledge
from ...axioms.store import NAMESPACE
from ...ontology import Axiom
from ...ontology.syntax import FrameNames, frames_of, parse_frames

_PREFIXES = {
    "pv": TERMS,
    "ws": NAMESPACE,
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "prov": "http://www.w3.org/ns/prov#",
}


def write_frames(axioms: Sequence[Axiom], knowledge: Knowledge) -> str:
    return frames_of(axioms, _names(knowledge))


def read_frames(text: str, knowledge: Knowledge) -> tuple[Axiom, ...]:
    return parse_frames(text, _names(knowledge))


def _names(knowledge: Knowledge) -> FrameNames:
    return FrameNames(knowledge.vocabulary.entities, TERMS, NAMESPACE, _PREFIXES)
