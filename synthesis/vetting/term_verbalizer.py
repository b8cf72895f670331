"""English for single names and class expressions, from their labels and phrases."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...axioms import LABEL, TERMS, Knowledge, achievers_of
from ...axioms.store import NAMESPACE
from ...ontology import NOTHING, THING, Literal, Node, Term, local_name
from ...ontology.compiled import NUMERIC
from ...ontology.syntax import render

_ADJECTIVE = re.compile(
    r"(\w\w(?<!veget)[ai]ble|\w\wed|ic|ive|ous|proof|safe|ile|ky|nny|ful to \w+|soft|hard|hollow|frozen|tolerant)$"
)
_VERB = re.compile(r"(is|has|must|can|\w+[^s]s) \w")
_LINK = re.compile(r"(?:^| )(with|without|containing|for|of|in|on) ")
_PLURAL = re.compile(r"[a-z]{3,}[^saiu ]s")
_MASS = re.compile(
    "baking paper|baking soda|bedding|beef|bread|broccoli|butter|cereal|cheese|chlorine|chocolate|clothing|cream|decor"
    "|film|firewood|flesh|flour|foil|food|footwear|garlic|honey|ice|jam|jewellery|meat|medicine|oil|pasta|poison|popcorn"
    "|paint|pork|produce|rice|salt|soup|sugar|tofu|toilet paper|toothpaste|trim|water|wiring|wool|wrap|yogurt"
)
QUALITIES = TERMS + "ByProperty"
_COUNTS = {"MinCardinality": "at least", "MaxCardinality": "at most", "ExactCardinality": "exactly"}


def an(noun: str) -> str:
    head = _LINK.split(noun)[0].split()
    if _PLURAL.fullmatch(noun) or any(_MASS.fullmatch(" ".join(head[-n:])) for n in (1, 2)):
        return noun
    if noun.endswith(("ware", "furniture", "equipment")):
        return f"a piece of {noun}"
    return f"an {noun}" if re.match(r"(?i)[aeio]|u(?!s|ni|t[ei]|r)|hour", noun) else f"a {noun}"


def listed(items: Sequence[str], word: str) -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if items[1:] else "".join(items)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class TermVerbalizer:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.vocabulary = knowledge, knowledge.vocabulary

    def label(self, iri: str) -> str:
        if self.vocabulary.notes(iri, LABEL):
            return " ".join(self.vocabulary.label(iri).split())
        return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", local_name(iri)).lower()

    def value(self, value: Term) -> str:
        if isinstance(value, Literal):
            return value.text if value.datatype in NUMERIC else render(value)
        if not isinstance(value, str):
            return render(value)
        return "the robot" if value == TERMS + "robot" else self.label(value)

    def is_noun(self, name: str) -> bool:
        label, family = self.label(name), self.vocabulary.ancestors(name)
        if name in self.knowledge.states or name in self.knowledge.absence_names or self._is_verb(name):
            return False
        if family[1:2] == (QUALITIES,):
            # A drafted property has nothing below it, and so passes for a kind of object.
            is_kind = name in self.knowledge.kinds and not name.startswith(NAMESPACE)
            if _LINK.match(label) or (" " not in label and not is_kind):
                return False
        return not _ADJECTIVE.search(label) or (name in self.knowledge.kinds and not self.vocabulary.below(name)[1:])

    def _is_verb(self, name: str) -> bool:
        label = self.label(name)
        general = name in self.knowledge.states or self.vocabulary.ancestors(name)[1:2] == (QUALITIES,)
        return bool(_VERB.match(label)) and (general or label.startswith("must "))

    def comes_first(self, name: str) -> bool:
        """Whether it reads well before a noun, as `sharp` does and `on` does not."""
        lasting = name not in self.knowledge.states and name not in self.knowledge.absence_names
        return lasting and not self.is_noun(name) and " " not in self.label(name)

    def implies(self, names: Sequence[str], other: str) -> bool:
        return all(other in self.vocabulary.ancestors(name) for name in names)

    def quality(self, name: str) -> str:
        if name in (THING, NOTHING):
            return "is anything" if name == THING else "cannot exist"
        if phrases := self.vocabulary.notes(name, "phrase"):
            return phrases[-1].text
        label = self.label(name)
        link, _, part = label.partition(" ")
        if part and link in ("with", "containing") and not self.is_noun(name):
            whole = _PLURAL.fullmatch(part.split()[-1]) or part.startswith(("a ", "an ", "the ", "no "))
            return f"has {part if whole else an(part)}" if link == "with" else f"contains {part}"
        return label if self._is_verb(name) else f"is {an(label) if self.is_noun(name) else label}"

    def any_of(self, names: Sequence[str]) -> str:
        said = [self.quality(name) for name in names]
        if all(text.startswith("is ") for text in said):
            return "is " + listed([text[3:] for text in said], "or")
        return "either " * (len(said) > 1) + listed(said, "or")

    def denial(self, name: str) -> str:
        contraries = [other for other, state in self.knowledge.opposites.items() if state == name]
        if contraries and name in self.knowledge.states and contraries[0] not in self.knowledge.absence_names:
            return self.quality(contraries[0])
        # What undoes `unplugged` is `plug in`, so the opposite is `plugged in`.
        label = self.label(name)
        for action, _, _ in achievers_of(self.knowledge).removers.get(name, ()):
            verb, *particles = action.label.split() if action else [label]
            if label.startswith(f"un{verb}") and label.endswith("ed"):
                return " ".join(["is", label[2:], *particles])
        return _negated(self.quality(name))

    def relation(self, role: Term, holds: bool = True) -> str:
        if isinstance(role, Node):
            text = f"is, by '{self.label(str(role.args[0]))}', the value of"
        elif phrases := self.vocabulary.notes(str(role), "phrase"):
            text = phrases[-1].text
        elif (label := self.label(str(role))).split()[0].endswith("s"):
            text = label
        else:
            text = f"is {label}" if re.search(r" (of|to|in|into|on|by|with|for|from|at)$", label) else f"has as {label}"
        return text if holds else _negated(text)

    def measure(self, role: str) -> str:
        """What goes before a value."""
        phrases = self.vocabulary.notes(role, "phrase")
        return phrases[-1].text if phrases else f"has {an(self.label(role))} of"

    def unit(self, role: str) -> str:
        """What goes after a number."""
        return f" {self.knowledge.amounts.units.get(role, '')}".rstrip()

    def expression(self, term: Term) -> str:
        """What it says of a member. Brackets keep nested parts apart."""
        match term:
            case str(name):
                return self.quality(name)
            case Node("ObjectIntersectionOf" | "ObjectUnionOf" as kind, args):
                joint = " or " if kind == "ObjectUnionOf" else " and "
                return f"({joint.join(map(self.expression, args))})"
            case Node("ObjectComplementOf", (inner,)):
                return self.denial(inner) if isinstance(inner, str) else f"is not {self._member(inner)}"
            case Node("ObjectOneOf", args):
                return f"is {listed([self.value(arg) for arg in args], 'or')}"
            case Node("ObjectSomeValuesFrom", (role, filler)):
                return f"{self.relation(role)} {self._member(filler)}"
            case Node("ObjectAllValuesFrom", (role, filler)):
                return f"{self.relation(role)} nothing but {self._member(filler)}"
            case Node("ObjectHasValue", (role, value)):
                return f"{self.relation(role)} {self.value(value)}"
            case Node("ObjectHasSelf", (role,)):
                return f"{self.relation(role)} itself"
            case Node(kind, (int(number), role, *filler)) if kind.removeprefix("Object") in _COUNTS:
                text = (
                    f"{self.relation(role)} {_COUNTS[kind.removeprefix('Object')]} {number} thing{'s' * (number != 1)}"
                )
                return f"{text}, counting only {self._member(filler[0])}" if filler else text
        return f"is in the class `{render(term)}`"

    def _member(self, term: Term) -> str:
        if isinstance(term, str) and self.is_noun(term):
            return "anything" if term == THING else an(self.label(term))
        return f"something that {self.expression(term)}"


def _negated(text: str) -> str:
    verb, _, rest = text.partition(" ")
    if verb == "is":
        return f"is not {rest}"
    if verb == "has" or verb.endswith("s"):
        return f"does not {'have' if verb == 'has' else re.sub(r'(?<=ss|sh|ch)es$|s$', '', verb)} {rest}".strip()
    return f"is not something that {text}"
