"""Finds where a scene contradicts itself, with the SHACL shapes in shapes.ttl."""

from __future__ import annotations

import threading
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..axioms import terms
from ..base import InputError
from ..ontology import Fact, local_name
from .entries import Entry
from .scene import MAX_NESTING, Scene

_SHAPES = "urn:planvet:shapes#"
_SPARQL_PARSER = threading.Lock()
"""rdflib's query parser keeps global state."""
_Triple = tuple[str, str, str]


class Contradiction(NamedTuple):
    kind: str
    """BothWays, Cycle or TwoPlaces."""
    facts: tuple[Fact, ...]
    """The stated facts that cannot all be trusted."""


def contradictions(scene: Scene, entries: Collection[Entry]) -> list[Contradiction]:
    links: dict[str, list[tuple[str, str, str]]] = {}
    for entry in entries:
        for fact in entry.facts:
            if len(fact) == 3 and (fact[0] in terms.PLACES or fact[0] == terms.PART_OF) and isinstance(fact[2], str):
                links.setdefault(entry.iri, []).append((fact[0], fact[1], fact[2]))
    places = {x: [link for link in dict.fromkeys(found) if link[0] != terms.PART_OF] for x, found in links.items()}
    triples = frozenset(_suspects(scene, entries, links, places))
    found, cyclic = [], set()
    for shape, subject, value in _violations(triples) if triples else ():
        if shape == "BothWays":
            found.append(Contradiction(shape, ((value, subject),)))
        elif shape == "TwoPlaces":
            found.append(Contradiction(shape, tuple(places[subject])))
        else:
            cyclic.add(subject)
    if cyclic:
        import networkx

        edges = [link for x in sorted(cyclic) for link in places[x]]
        graph: networkx.DiGraph[str] = networkx.DiGraph((x, y) for _, x, y in edges)
        for ring in sorted(map(sorted, networkx.strongly_connected_components(graph))):
            if inner := tuple(link for link in edges if link[1] in ring and link[2] in ring):
                found.append(Contradiction("Cycle", inner))
    return found


def _suspects(
    scene: Scene,
    entries: Collection[Entry],
    links: Mapping[str, list[_Triple]],
    places: Mapping[str, list[_Triple]],
) -> Iterator[_Triple]:
    """The part of the scene that a shape could fail on. For most scenes it is empty, and SHACL is not started."""
    for entry in entries:
        for name in entry.denied:
            if (name, entry.iri) in entry.facts:
                yield from ((entry.iri, relation, name) for relation in ("asserts", "denies"))
    pending = list(_unsettled(scene, places))
    yield from ((x, "itself", x) for x in pending)
    for x, found in places.items():
        if len(found) > 1 and not (scene.overlapping_places and all(link[0] != terms.HELD_BY for link in found)):
            yield from ((x, "exclusivePlace", y) for _, _, y in found)
            pending.append(x)
    seen = set(pending)
    for x in pending:
        for role, _, y in links.get(x, ()):
            yield x, "partOf" if role == terms.PART_OF else "place", y
            if y not in seen:
                seen.add(y)
                pending.append(y)


def _unsettled(scene: Scene, places: Mapping[str, list[_Triple]]) -> set[str]:
    """The objects that lie on a containment cycle, or in something that does."""
    pending = set(places)
    for _ in range(MAX_NESTING + 1):
        deeper = {x for x in pending for link in places[x] if link[2] in pending}
        if deeper == pending:
            return pending
        pending = deeper
    raise InputError(f"objects are nested more than {MAX_NESTING} deep", "Check their places.", scene.file or None)


@lru_cache(maxsize=64)
def _violations(triples: frozenset[_Triple]) -> tuple[_Triple, ...]:
    """The shape, the object and the value of each violation. A scene is checked once."""
    import pyshacl
    from rdflib import SH, Graph, URIRef

    data = Graph()
    for subject, relation, value in triples:
        data.add((URIRef(subject), URIRef(_SHAPES + relation), URIRef(value)))
    shapes = Graph().parse(data=(Path(__file__).parent / "shapes.ttl").read_text(encoding="utf-8"), format="turtle")
    with _SPARQL_PARSER:
        _, report, _ = pyshacl.validate(data, shacl_graph=shapes, inference="none")
    found = {
        (local_name(str(shape)), str(report.value(result, SH.focusNode)), str(report.value(result, SH.value)))
        for result, shape in report.subject_objects(SH.sourceShape)
    }
    return tuple(sorted(found))
