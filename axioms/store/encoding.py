"""The JSON in which the store keeps its values. It is part of the store's format."""

from __future__ import annotations

import json
from dataclasses import asdict, replace
from decimal import Decimal
from typing import Any

from ...ontology import Annotation, Axiom, Literal, Node, Term
from .records import Dependency, Draft, Example, Gap, Quote, SavedPlan, Vetting

_DECIMAL = "$decimal"


def dumps(value: Any) -> str:
    """A scene's numbers keep all their digits."""

    def tagged(item: object) -> object:
        return {_DECIMAL: str(item)} if isinstance(item, Decimal) else dict(item)  # type: ignore[call-overload]

    return json.dumps(value, default=tagged, separators=(",", ":"))


def loads(text: str) -> Any:
    def untagged(item: dict[str, Any]) -> object:
        return Decimal(item[_DECIMAL]) if len(item) == 1 and isinstance(item.get(_DECIMAL), str) else item

    return json.loads(text, object_hook=untagged)


def axiom_data(axiom: Axiom) -> list[Any]:
    """`[kind, arguments, annotations]`, shaped like Functional syntax."""
    return [axiom.kind, [_term_data(arg) for arg in axiom.args], [_note_data(note) for note in axiom.annotations]]


def _term_data(term: Term) -> Any:
    if isinstance(term, Literal):
        return term._asdict()
    return [term.kind, *map(_term_data, term.args)] if isinstance(term, Node) else term


def _note_data(note: Annotation) -> list[Any]:
    return [note.property, _term_data(note.value), [_note_data(inner) for inner in note.annotations]]


def _term(data: Any) -> Term:
    if isinstance(data, dict):
        return Literal(**data)
    return Node(data[0], tuple(map(_term, data[1:]))) if isinstance(data, list) else data


def _note(data: list[Any]) -> Annotation:
    return Annotation(data[0], _term(data[1]), tuple(map(_note, data[2])))


def _tuples(data: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}


def write_content(draft: Draft, vetting: Vetting) -> str:
    written = asdict(replace(draft, axioms=())) | {"axioms": [axiom_data(axiom) for axiom in draft.axioms]}
    return dumps({"draft": written, "vetting": asdict(vetting)})


def read_content(text: str) -> tuple[Draft, Vetting]:
    data = loads(text)
    draft, vetting = _tuples(data["draft"]), _tuples(data["vetting"])
    draft["axioms"] = tuple(
        Axiom(kind, tuple(map(_term, args)), tuple(map(_note, notes))) for kind, args, notes in draft["axioms"]
    )
    draft["quote"] = draft["quote"] and Quote(**draft["quote"])
    vetting["example"] = vetting["example"] and Example(**_tuples(vetting["example"]))
    vetting["needs"] = tuple(Dependency(**_tuples(need)) for need in vetting.get("needs", ()))
    return Draft(**draft), Vetting(**vetting)


def write_gap(gap: Gap) -> str:
    """Without what is worked out when it is read."""
    return dumps({key: value for key, value in asdict(gap).items() if key not in ("id", "filled_by")})


def read_gap(text: str) -> Gap:
    data = _tuples(loads(text))
    data["quote"] = Quote(**data["quote"])
    return Gap(**data)


def read_plan(text: str) -> SavedPlan:
    return SavedPlan(**_tuples(loads(text)))
