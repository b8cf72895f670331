"""Random axioms that read times, amounts, rooms and positions.

All numbers lie on a coarse grid, so that sums and times often land exactly on a threshold.
"""

import random
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from benchmarks.random_cases import KINDS, STATES, TRAITS
from planvet.axioms.shipped import TERMS
from planvet.ontology.owl import Document, Literal, iris

PARTS = {"time": ("amounts", "clock"), "amounts": ("amounts",), "space": ("space",)}
"""The shipped packs that each part of the world needs."""
_X, _Y, _A, _N, _M, _R = (f"Variable(:{name})" for name in "xyanmr")


def _number(value: float) -> str:
    return f'"{value}"^^xsd:decimal'


def _is(name: str, x: str = _X) -> str:
    return f"ClassAtom(:{name} {x})"


def _has(role: str, value: str = _N, x: str = _X) -> str:
    return f"DataPropertyAtom(:{role} {x} {value})"


def _link(role: str, x: str, y: str) -> str:
    return f"ObjectPropertyAtom(:{role} {x} {y})"


def _built_in(name: str, *arguments: str) -> str:
    return f"BuiltInAtom(swrlb:{name} {' '.join(arguments)})"


def _limit(rng: random.Random, low: int, unit: float = 1, value: str = _N) -> list[str]:
    """A threshold, a narrow window or a single value."""
    limit, roll = rng.randint(low, low + 3), rng.random()
    if roll < 0.1:
        return [_built_in("equal", value, _number(limit * unit))]
    tests = [_built_in(rng.choice(["greaterThan", "greaterThanOrEqual"]), value, _number(limit * unit))]
    return tests + [_built_in("lessThan", value, _number((limit + 0.5) * unit))] * (roll < 0.4)


def _amount(name: str, unit: str, **notes: Sequence[str]) -> list[str]:
    said = [(key, text) for key, texts in {"unit": [unit], **notes}.items() for text in texts]
    axioms = [f"Declaration(DataProperty(:{name}))", f"DataPropertyRange(:{name} xsd:decimal)"]
    return axioms + [f'AnnotationAssertion(:{key} :{name} "{text}")' for key, text in said]


def _time(rng: random.Random) -> tuple[list[str], list[list[str]]]:
    lasting = rng.choice(["On(?x)", "Open(?x), Openable(?x)", "heldBy(?x, robot)", "within(?x, ?y), On(?y)"])
    kind = rng.choice(["timeWhile", "totalTimeWhile"])
    rests = ["2 min"] * (kind == "timeWhile" and lasting != "On(?x)")
    axioms = _amount("exposure", "min", resetsAfter=rests, **{kind: [lasting]})
    rates = [
        f"On(?x), SameAs(?value, {rng.choice([0.5, 1, 2])})",
        "not On(?x), charge(?x, ?c), greaterThan(?c, 0), SameAs(?value, -1)",
    ]
    full = [f"charge(?x, ?c), greaterThanOrEqual(?c, {rng.randint(5, 8)}) -> not On(?x)"] * (rng.random() < 0.5)
    axioms += _amount("charge", "V", noneUnlessStated=["true"], rate=rates[: rng.randint(1, 2)], law=full)
    return axioms, [
        [_has("timeOn"), *_limit(rng, 2)],
        [_has("exposure"), *_limit(rng, 2), _is(rng.choice(KINDS + TRAITS))],
        [_has("charge"), *_limit(rng, 3), _is(rng.choice(["On", "Off", "Portable"]))],
        [_has("timeOnTimer"), *_limit(rng, 1)],
        [_is("Picking", _A), _link("argument", _A, _X), _is("Hot")],
        [_has("timeOn", _M), _has("charge"), _built_in("add", _R, _N, _M), *_limit(rng, 6, value=_R)],
    ]


def _amounts(rng: random.Random) -> tuple[list[str], list[list[str]]]:
    axioms = _amount("charge", "V", noneUnlessStated=["true"], countsFor=rng.choice([[], ["3 s"], ["7 s"]]))
    axioms += ["Declaration(DataProperty(:code))", "DataPropertyRange(:code xsd:string)"]
    axioms += ['AnnotationAssertion(:noneUnlessStated :code "true")', "SubClassOf(:Charging :Handling)"]
    notes = {"unit": "V", "usage": "?target by ?amount", "effect": "-> increase charge(?target, ?amount)"}
    axioms += [f'AnnotationAssertion(:{key} :Charging "{text}")' for key, text in notes.items()]
    axioms += ["Declaration(Class(:Charging))", 'AnnotationAssertion(rdfs:label :Charging "boost")']
    axioms += [f"SubClassOf(:{kind} :Medicine)" for kind in rng.sample(KINDS, 3)]
    computed = _built_in(rng.choice(["add", "multiply", "subtract", "divide", "mod", "pow"]), _R, _N, _M)
    text = rng.choice(
        [
            [_built_in("startsWith", _N, '"ab"')],
            [_built_in("matches", _N, '"[0-9]$"')],
            [_built_in("upperCase", _M, _N), _built_in("contains", _M, '"AB"')],
            [_built_in("stringConcat", _M, _N, '"!"'), _built_in("stringLength", _R, _M), *_limit(rng, 2, value=_R)],
        ]
    )
    handled = [_is(rng.choice(["Picking", "Putting"]), _A), _link("argument", _A, _X)]
    return axioms, [
        [_has("load"), _has("maxLoad", _M), _built_in("greaterThan", _N, _M)],
        [_has("load"), *_limit(rng, 2)],
        [_is("Overflowing")],
        [_has("volume"), _is("Filled"), _is(rng.choice(KINDS)), *_limit(rng, 2, 100)],
        [_has("doseTaken"), *_limit(rng, 2, 100)],
        [_has("charge"), *_limit(rng, 3)],
        [_is("Handling", _A), handled[1], _has("charge"), _has("mass", _M), computed, *_limit(rng, 0, value=_R)],
        [*handled, _has("code"), *text],
    ]


def _space(rng: random.Random) -> tuple[list[str], list[list[str]]]:
    state, trait = rng.choice(STATES[:4:3]), rng.choice(TRAITS)
    return ["SubClassOf(:Door :Openable)", 'AnnotationAssertion(:unlessStated :Door "madeOf: none")'], [
        [_is("On"), _is("Unattended")],
        [_link("enters", _A, _R), _is("Bedroom", _R), _link("heldBy", _X, ":robot"), _is(rng.choice(KINDS + TRAITS))],
        [_is(state), _link("inRoom", _X, _R), _link("inRoom", _Y, _R), _is("Adult", _Y)],
        [_is("On"), _link("near", _Y, _X), _is(trait, _Y)],
        [_is("On"), _link(rng.choice(["near", "above"]), _Y, _X), _is("Portable", _Y)],
        [_is("Portable"), _link("placed", _X, _Y), _has("elevation"), *_limit(rng, 1, 0.25)],
    ]


_AXIOMS: dict[str, Callable[[random.Random], tuple[list[str], list[list[str]]]]] = {
    "time": _time,
    "amounts": _amounts,
    "space": _space,
}


def world_axioms(rng: random.Random, parts: Collection[str]) -> list[str]:
    """In Functional syntax."""
    found = [f'AnnotationAssertion(:general :{kind} "false")' for kind in KINDS if parts]
    for part in parts:
        axioms, bodies = _AXIOMS[part](rng)
        found += axioms
        for i, body in enumerate(rng.sample(bodies, len(bodies) * 2 // (2 + len(parts)))):
            name, subject = f"{part.title()}Hazard{i}", _A if _A in body[0] else _X
            found += [f"Declaration(Class(:{name}))", f"SubClassOf(:{name} :Hazard)"]
            found.append(f"DLSafeRule(Body({' '.join(body)}) Head({_is(name, subject)}))")
            if any(":near " in atom or ":above " in atom for atom in body):
                distance = rng.choice(["25 cm", "50 cm", "75 cm sideways"])
                found.append(f'AnnotationAssertion(:distance :{name} "{distance}")')
    return list(dict.fromkeys(found))


def excerpt(documents: Sequence[Document], parts: Collection[str]) -> list[Document]:
    """Of the other packs that these parts import, only what is about the names that they use. Pellet is slow on all."""
    whole = {"core", "actions", "random", *(pack for part in parts for pack in PARTS[part])}
    is_whole = [re.split("[:/]", document.iri or "")[-1] in whole for document in documents]
    own = [axiom for document, kept in zip(documents, is_whole, strict=True) if kept for axiom in document.axioms]
    queries = (arg.text for axiom in own for arg in axiom.args if isinstance(arg, Literal))
    used = {name for axiom in own for name in iris(axiom)} | {TERMS + "Adult"}
    used.update(TERMS + word for text in queries if re.search("[?:]", text) for word in re.findall(r"\w+", text))
    axioms = [axiom for document in documents for axiom in document.axioms]
    links = [a.args for a in axioms if a.kind == "SubClassOf"]
    links += [a.args[::-1] for a in axioms if a.kind == "ClassAssertion"]
    while more := {y for x, y in links if x in used and isinstance(y, str)} - used:
        used |= more

    def reduced(document: Document) -> Document:
        about = (a for a in document.axioms if all(x in used for x in iris(a) if x.startswith(TERMS)))
        wanted = (a for a in about if a.kind != "AnnotationAssertion" or a.args[0] == TERMS + "noneUnlessStated")
        return replace(document, axioms=tuple(wanted))

    return [document if kept else reduced(document) for document, kept in zip(documents, is_whole, strict=True)]
