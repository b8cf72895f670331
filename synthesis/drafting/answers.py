"""The axiom that would make a question needless, if its answer were always the same."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...axioms import NONE, Knowledge, Option, in_range
from ...ontology import CLASS, INDIVIDUAL, Axiom, local_name
from ...scenegraph import Answer, Entry, Interpreter, Scene, meaning_id, words_of
from .naming import DraftNames


class AnswerAxiom(NamedTuple):
    question: str
    """The same for every object of a type, in every scene."""
    text: str
    answer: str
    about: str
    axioms: tuple[Axiom, ...]
    is_about_a_word: bool = False


def lessons(scene: Scene, knowledge: Knowledge) -> Iterator[AnswerAxiom]:
    entries = {entry.id: entry for entry in Interpreter(knowledge).entries(scene).values()}
    for answer in scene.answers:
        id, _, topic = answer.question.rpartition("/")
        if entry := entries.get(id):
            if topic == "type":
                yield from _type(entry, answer, knowledge)
            elif topic.startswith("meaning of "):
                yield from _meaning(entry, answer, knowledge)
            elif any(local_name(role) == topic for role, _ in entry.unknown_values):
                yield from _value(entry, topic, answer, knowledge)
            else:
                yield from _attribute(entry, topic, answer, knowledge)


def _type(entry: Entry, answer: Answer, knowledge: Knowledge) -> Iterator[AnswerAxiom]:
    for kind in knowledge.vocabulary.find(CLASS, answer.value, knowledge.kinds)[: bool(entry.written_type)]:
        word = entry.written_type.casefold()
        yield from _word(kind, "includes", word, f"What is a {word}?", entry, answer, knowledge)


def _meaning(entry: Entry, answer: Answer, knowledge: Knowledge) -> Iterator[AnswerAxiom]:
    """A phrase among its states is a state that the packs have, or is harmless for things of its type."""
    for said in (p.said for p in entry.unread if ":" not in p.said and meaning_id(entry, p) == answer.question):
        text, phrase = f"What does '{said}' mean?", "-".join(words_of(said)).casefold()
        if answer.value == NONE.label and len(entry.types) == 1:
            text = f"What does '{said}' mean for a {knowledge.vocabulary.label(entry.types[0])}?"
            yield from _word(entry.types[0], "plainWords", phrase, text, entry, answer, knowledge)
        for state in knowledge.vocabulary.find(CLASS, answer.value, knowledge.object_classes - set(knowledge.kinds)):
            yield from _word(state, "includes", said.casefold(), text, entry, answer, knowledge)


def _value(entry: Entry, topic: str, answer: Answer, knowledge: Knowledge) -> Iterator[AnswerAxiom]:
    """A liquid or a material is like one that the packs have."""
    for role, word in [pair for pair in entry.unknown_values if local_name(pair[0]) == topic][:1]:
        for x in knowledge.vocabulary.find(INDIVIDUAL, answer.value, in_range(role, knowledge.vocabulary)):
            yield from _word(x, "includes", word.casefold(), f"What is {word} like?", entry, answer, knowledge)


def _word(
    name: str, annotation: str, word: str, text: str, entry: Entry, answer: Answer, knowledge: Knowledge
) -> Iterator[AnswerAxiom]:
    if "|" not in word:
        names = DraftNames(knowledge)
        names.annotate(name, annotation, word)
        names.used += [name] * knowledge.vocabulary.has(CLASS, name)
        yield AnswerAxiom(text, text, answer.value, entry.id, names.axioms(), is_about_a_word=True)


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
