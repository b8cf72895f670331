"""Sorts axioms by the name that each is about, as Protégé shows them, and finds what a name depends on."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator

from ...axioms import LABEL, TERMS, spelling, terms
from ...axioms.store import conclusions, key
from ...ontology import CLASS, NOTHING, THING, Axiom, Literal, Node, entities, iris, local_name

_OF_HAZARDS = {TERMS + name for name in ("sentence", "severity", "temporalRule")}
_OF_ACTIONS = {TERMS + name for name in ("usage", "effect", "blockedWhen", "unsuitedWhen")}
_PROSE = {TERMS + name for name in ("sentence", "severity", "fix", "section", "phrase", "usage")}
_BY_LABEL = {TERMS + name for name in ("temporalRule", "unlessStated")}


def subject(axiom: Axiom) -> str:
    """An axiom that is about no name of its own is its own subject."""
    if axiom.kind.endswith("Assertion"):
        names = [str(axiom.args[1])]
    elif axiom.kind == "Declaration":
        names = list(iris(axiom))
    else:
        names = sorted(conclusions(axiom)) or [arg for arg in axiom.args if isinstance(arg, str)]
        if axiom.kind.startswith(("Equivalent", "Disjoint", "Different", "Inverse")) and axiom.kind != "DisjointUnion":
            names.sort(key=lambda name: (name.startswith(TERMS), name))
    return names[0] if names and names[0] not in (terms.HAZARD, terms.END_STATE_HAZARD, NOTHING, THING) else key(axiom)


def annotation(axiom: Axiom) -> str:
    return str(axiom.args[0]) if axiom.kind == "AnnotationAssertion" else ""


def says_something(axiom: Axiom) -> bool:
    """Editors add declarations and `SubClassOf owl:Thing` by themselves. A rule that is switched off says nothing."""
    if axiom.is_switched_off:
        return False
    return axiom.kind != "Declaration" and (axiom.kind, axiom.args[1:]) != ("SubClassOf", (THING,))


def keyed(axioms: Iterable[Axiom]) -> dict[str, Axiom]:
    return {key(axiom): axiom for axiom in axioms if says_something(axiom)}


class Frames:
    def __init__(self, axioms: Iterable[Axiom], known: Collection[str] = ()) -> None:
        """Nothing depends on the `known` names, which the verifier has in any case."""
        self._known = known
        self._frames: dict[str, list[Axiom]] = {}
        for axiom in dict.fromkeys(axioms):
            self._frames.setdefault(subject(axiom), []).append(axiom)
        self.described = [name for name, frame in self._frames.items() if any(map(says_something, frame))]
        self._classes = {n for frame in self._frames.values() for a in frame for k, n in entities(a) if k == CLASS}
        self._by_name: dict[str, list[str]] = {}
        self._by_label: dict[str, list[str]] = {}
        for name, frame in self._frames.items():
            self._by_name.setdefault(local_name(name), []).append(name)
            labels = (a.args[2] for a in frame if annotation(a) == LABEL)
            for text in (local_name(name), *(label.text for label in labels if isinstance(label, Literal))):
                self._by_label.setdefault(spelling(text), []).append(name)

    def __getitem__(self, name: str) -> list[Axiom]:
        return self._frames.get(name, [])

    def is_hazard(self, name: str) -> bool:
        line = [name]
        for current in line:
            if current in (terms.HAZARD, terms.END_STATE_HAZARD) or any(
                annotation(a) in _OF_HAZARDS for a in self[current]
            ):
                return True
            line += {str(a.args[1]) for a in self[current] if _is_parent(a)}.difference(line)
        return False

    def is_raised(self, name: str) -> bool:
        """Whether anything here can bring the hazard about."""
        return any(name in conclusions(a) or annotation(a) == TERMS + "temporalRule" for a in self[name])

    def is_helper(self, name: str) -> bool:
        """A property, an individual or a defined condition, which means little apart from what uses it."""
        defined = any(annotation(a) == TERMS + "holdsWhen" for a in self[name])
        return not self.is_hazard(name) and (defined or name not in self._classes)

    def principals(self) -> list[str]:
        """What a candidate is for: its hazards, or else its actions, or else what nothing else in it needs."""
        hazards = [name for name in self.described if self.is_hazard(name)]
        actions = [name for name in self.described if any(annotation(a) in _OF_ACTIONS for a in self[name])]
        names = [name for name in self.described if not self.is_helper(name)] or self.described
        needed = {other for name in names for other in self.mentioned(self[name]) if other != name}
        roots = [name for name in names if name not in needed]
        raised = [name for name in hazards if self.is_raised(name)]
        return raised or hazards or [name for name in actions if name in roots] or roots or names

    def mentioned(self, axioms: Iterable[Axiom]) -> Iterator[str]:
        """Also by the text of an effect, a query, a default or a temporal rule."""
        for axiom in axioms:
            yield from iris(axiom)
            yield from (note.property for note in axiom.annotations)
            about, value = annotation(axiom), axiom.args[-1]
            if about.startswith(TERMS) and isinstance(value, Literal):
                slots = " ".join(re.findall(r"(?<=[?{])\w+", value.text))
                text = slots if about in _PROSE else value.text.partition("=>")[0]
                yield from re.findall(r"<([^<>\s]+)>", text)
                words = re.findall(r"\w+", text)
                yield from (name for word in words for name in self._by_name.get(word, ()))
                if about in _BY_LABEL:
                    phrases = ("".join(words[i : i + n]) for i in range(len(words)) for n in (1, 2, 3, 4))
                    yield from (name for phrase in phrases for name in self._by_label.get(spelling(phrase), ()))

    def completed(self, axioms: Iterable[Axiom]) -> tuple[Axiom, ...]:
        """The axioms, and the frame of each name that they use and do not describe."""
        whole = list(dict.fromkeys(axioms))
        seen = {subject(axiom) for axiom in whole if says_something(axiom)}
        for axiom in whole:
            for name in self.mentioned([axiom]):
                if name in self._known:
                    continue
                frame = self[name] if name not in seen else [a for a in self[name] if a.kind == "Declaration"]
                if name not in seen and self.is_hazard(name):
                    # A parent hazard's own rules are another decision.
                    frame = [a for a in frame if a.kind == "Declaration" or _is_parent(a) or annotation(a) == LABEL]
                seen.add(name)
                whole += [other for other in frame if other not in whole]
        return tuple(whole)


def _is_parent(axiom: Axiom) -> bool:
    return axiom.kind == "SubClassOf" and not any(isinstance(arg, Node) for arg in axiom.args)
