"""The axiom that would make a question needless, if its answer were always the same."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...axioms import Knowledge, Option, terms
from ...ontology import CLASS, Axiom, local_name
from ...scenegraph import Answer, Entry, Interpreter, Scene
from .naming import DraftNames


class AnswerAxiom(NamedTuple):
    question: str
    """The same for every object of a type, in every scene."""
    text: str
    answer: str
    about: str
    axioms: tuple[Axiom, ...]


def lessons(scene: Scene, knowledge: Knowledge) -> Iterator[AnswerAxiom]:
    entries = {entry.id: entry for entry in Interpreter(knowledge).entries(scene).values()}
    for answer in scene.answers:
        id, _, topic = answer.question.rpartition("/")
        if entry := entries.get(id):
            yield from (
                _type(entry, answer, knowledge) if topic == "type" else _attribute(entry, topic, answer, knowledge)
            )


def _type(entry: Entry, answer: Answer, knowledge: Knowledge) -> Iterator[AnswerAxiom]:
    """A word that scenes keep using for a known type becomes its synonym."""
    for kind in knowledge.vocabulary.find(CLASS, answer.value, knowledge.kinds)[: bool(entry.written_type)]:
        names, word = DraftNames(knowledge), entry.written_type.casefold()
        names.annotate(kind, terms.SYNONYMS[0], word)
        names.used.append(kind)
        yield AnswerAxiom(f"type/{word}", f"What is a {word}?", answer.value, entry.id, names.axioms())


def _attribute(entry: Entry, topic: str, answer: Answer, knowledge: Knowledge) -> Iterator[AnswerAxiom]:
    # What a step can change, such as whether a door is open, is no property of a type.
    lasting = (a for a in knowledge.attributes.values() if a.name not in knowledge.fluents and not a.covering)
    for attribute in (a for a in lasting if local_name(a.name) == topic and len(entry.types) == 1):
        choices = (choice for choices in attribute.by_class.values() for choice in choices)
        option = next((c for c in choices if isinstance(c, Option) and c.label == answer.value), None)
        if option is None:
            continue
        names, kind = DraftNames(knowledge), entry.types[0]
        if knowledge.vocabulary.has(CLASS, attribute.name):
            value = "true" if option.facts else "false"
        else:
            values = (value for _, value in option.facts if value is not None)
            value = ", ".join(names.spelt(v) if isinstance(v, str) else v.text for v in values) or "none"
        names.annotate(kind, "unlessStated", f"{names.spelt(attribute.name)}: {value}")
        names.used += [kind, *([attribute.name] * knowledge.vocabulary.has(CLASS, attribute.name))]
        text = attribute.question.replace("{}", f"a {knowledge.vocabulary.label(kind)}")
        yield AnswerAxiom(f"{kind} {attribute.name}", text, answer.value, entry.id, names.axioms())
