"""Attributes that axioms need, and the finite domain of each when the scene does not give it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from ..base import WrongUnit
from ..ontology import (
    CLASS,
    DATA_PROPERTY,
    INDIVIDUAL,
    OBJECT_PROPERTY,
    Axiom,
    Literal,
    Node,
    Term,
    Value,
    local_name,
    subterms,
)
from ..ontology.compiled import BOOLEAN, DECIMAL, Rule
from .amounts import unit_of
from .datarange import DataDomain
from .implications import directed
from .query_language import literal
from .terms import ARGUMENT, PHYSICAL_OBJECT
from .vocabulary import Note, Vocabulary


class Option(NamedTuple):
    """One possible answer, and what it asserts: `(class, None)` or `(property, value)`."""

    label: str
    facts: tuple[tuple[str, Value | None], ...] = ()


class AnyMember(NamedTuple):
    """Stands for one option for each object of the scene that is in this class."""

    name: str


class AnyValue(NamedTuple):
    """Stands for one option for each value that the axioms on a data property can tell apart."""

    name: str = ""
    interval: tuple[Decimal, Decimal] | None = None
    """For an amount, the least and the most that it can be."""


NONE = Option("none")
Choice = Option | AnyMember | AnyValue


@dataclass(frozen=True)
class Attribute:
    name: str
    """A state, a property, or for a covering axiom a made-up name."""
    question: str
    """With `{}` for the object."""
    by_class: dict[str, tuple[Choice, ...]] = field(default_factory=dict)
    covering: bool = False


def value_option(role: str, value: Value, vocabulary: Vocabulary) -> Option:
    return Option(vocabulary.label(value) if isinstance(value, str) else value.text, ((role, value),))


def yes_or_no(state: str) -> tuple[Option, ...]:
    return Option("no"), Option("yes", ((state, None),))


def question(name: str, vocabulary: Vocabulary) -> str:
    label = vocabulary.label(name)
    if unit := unit_of(name, vocabulary):
        return f"What is the {label} of {{}}, in {unit}?"
    phrase = vocabulary.notes(name, "phrase")
    verb = phrase[-1].text if phrase else label
    if vocabulary.has(CLASS, name):
        return f"Does {{}} have {verb[4:]}?" if phrase and verb.startswith("has ") else f"Is {{}} {label}?"
    if verb == f"has the {label}":
        return f"What is the {label} of {{}}?"
    if verb.startswith("is "):
        return f"What is {{}} {verb[3:]}?"
    return f"{{}} {verb} what?" if verb.split()[0].endswith("s") else f"What is the {label} of {{}}?"


def in_range(role: str, vocabulary: Vocabulary) -> list[str]:
    """The ontology's own individuals that the property's range allows."""
    allowed = vocabulary.ranges.get(role)
    if isinstance(allowed, Node) and allowed.kind == "ObjectOneOf":
        return [x for x in allowed.args if isinstance(x, str)]
    return vocabulary.individuals(allowed) if isinstance(allowed, str) else []


def read_attributes(vocabulary: Vocabulary) -> dict[str, Attribute]:
    attributes: dict[str, Attribute] = {}
    for subject, notes in vocabulary.annotated("unlessStated").items():
        for note in notes:
            name, colon, text = note.text.partition(": ")
            if not colon or not vocabulary.has(CLASS, subject):
                raise note.error(f"cannot read {note.text!r}", "On a class, write: attribute: this | that.")
            iri = vocabulary.resolve(name.strip(), [CLASS, OBJECT_PROPERTY, DATA_PROPERTY], note)
            attribute = attributes.setdefault(iri, Attribute(iri, question(iri, vocabulary)))
            choices = (c for option in text.split("|") for c in _choices(iri, option.strip(), note, vocabulary))
            attribute.by_class[subject] = tuple(dict.fromkeys(choices))
    return attributes


def _choices(iri: str, text: str, note: Note, vocabulary: Vocabulary) -> Iterator[Choice]:
    if vocabulary.has(CLASS, iri):
        if text not in ("true", "false"):
            raise note.error(f"{local_name(iri)} cannot be {text!r}", "Write true, false, or both.")
        yield yes_or_no(iri)[text == "true"]
    elif text == "none":
        yield NONE
    elif text != "any" and (unit := unit_of(iri, vocabulary)):
        yield _amount(iri, text, DataDomain(DECIMAL, None, (), unit=unit), note, vocabulary)
    elif vocabulary.has(DATA_PROPERTY, iri):
        yield AnyValue() if text == "any" else value_option(iri, literal(text) or Literal(text), vocabulary)
    else:
        values = [vocabulary.resolve(word.strip(), [INDIVIDUAL, CLASS], note) for word in text.split(",")]
        if not any(vocabulary.has(CLASS, value) for value in values):
            yield Option(" and ".join(map(vocabulary.label, values)), tuple((iri, value) for value in values))
        elif len(values) > 1:
            raise note.error(f"{text!r} joins a class to other values", "Separate them with |.")
        else:
            individuals = vocabulary.individuals(values[0])
            yield from (value_option(iri, x, vocabulary) for x in individuals)
            if not individuals:
                yield AnyMember(values[0])


def _amount(role: str, text: str, domain: DataDomain, note: Note, vocabulary: Vocabulary) -> Choice:
    with suppress(WrongUnit):
        if interval := domain.interval(text):
            return AnyValue(interval=interval)
        if value := domain.read(text):
            return value_option(role, value, vocabulary)
    raise note.error(f"{local_name(role)} cannot be {text!r}", f"Write an amount or two, as in 1 to 2 {domain.unit}.")


def implied_attributes(
    axioms: Sequence[Axiom],
    rules: Sequence[Rule],
    needed: Collection[str],
    data: dict[str, DataDomain],
    vocabulary: Vocabulary,
) -> Iterator[Attribute]:
    """Attributes that no annotation declares: a needed property with a finite range, and covering axioms."""
    computed = {rule.head.predicate for rule in rules if any(len(goal.args) > 1 for goal in rule.body)}
    compared = _compared_with(axioms)
    for kind in (OBJECT_PROPERTY, DATA_PROPERTY):
        for role in vocabulary.entities.get(kind, ()):
            if role not in needed or role in computed or ARGUMENT in vocabulary.ancestors(role):
                continue
            choices: list[Choice] = [AnyValue()]
            if role not in data:
                values = in_range(role, vocabulary) or list(compared.get(role, ()))
                choices = [*(value_option(role, x, vocabulary) for x in values), NONE] if values else []
            domain = vocabulary.domains.get(role)
            if choices:
                owner = domain if isinstance(domain, str) else PHYSICAL_OBJECT
                yield Attribute(role, question(role, vocabulary), {owner: tuple(choices)})
    for axiom in axioms:
        for implication in directed(axiom):
            covered, conclusion = implication.args
            if implication.kind == "SubClassOf" and isinstance(covered, str):
                for options in _coverings(conclusion, vocabulary):
                    if any(name in needed for option in options for name, _ in option.facts):
                        name = "-or-".join(option.label for option in options)
                        yield Attribute(f"{covered}.{name}", "Which is true of {}?", {covered: options}, covering=True)


def _compared_with(axioms: Sequence[Axiom]) -> dict[Term, dict[str, None]]:
    """For each property, the individuals that an axiom names as its value."""
    found: dict[Term, dict[str, None]] = {}
    for node in (part for axiom in axioms for part in subterms(axiom) if isinstance(part, Node)):
        if node.kind in ("ObjectHasValue", "ObjectPropertyAtom") and isinstance(value := node.args[-1], str):
            found.setdefault(node.args[0], {})[value] = None
    return found


def _coverings(conclusion: Term, vocabulary: Vocabulary) -> Iterator[tuple[Option, ...]]:
    if isinstance(conclusion, Node) and conclusion.kind == "ObjectIntersectionOf":
        for conjunct in conclusion.args:
            yield from _coverings(conjunct, vocabulary)
    elif len(options := _alternatives(conclusion, vocabulary)) > 1:
        yield tuple(dict.fromkeys(options))


def _alternatives(term: Term, vocabulary: Vocabulary) -> list[Option]:
    """An alternative that no plain fact expresses stays as an option that asserts nothing."""
    match term:
        case str(name):
            return [Option(vocabulary.label(name), ((name, None),))]
        case Node("ObjectUnionOf", args):
            return [option for arg in args for option in _alternatives(arg, vocabulary)]
        case Node("ObjectHasValue", (str(role), str(value))):
            return [value_option(role, value, vocabulary)]
        case Node("ObjectSomeValuesFrom", (str(role), Node("ObjectOneOf", values))):
            return [value_option(role, x, vocabulary) for x in values if isinstance(x, str)]
        case Node("DataSomeValuesFrom", (str(role), str(datatype))) if datatype == BOOLEAN:
            return [value_option(role, Literal(text, BOOLEAN), vocabulary) for text in ("false", "true")]
    return [Option("something else")]
