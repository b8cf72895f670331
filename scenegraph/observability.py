"""What the ontology says a camera can and cannot tell about each class."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..axioms import TERMS, Knowledge, Note, Option, in_range, terms
from ..ontology import CLASS, INDIVIDUAL, OBJECT_PROPERTY, local_name
from .scene import Scene, Statement, Unknown, Unseen

YES, NO = "yes", "no"


class Trait(NamedTuple):
    """An attribute that stays open unless a look settles it."""

    name: str
    options: tuple[str, ...]
    """The individuals that a property may have as its value. With none, it may have any."""
    visible: tuple[str, ...]
    """The answers that a photo can give: yes or no for a state, and labels for a property."""
    routine: bool = False
    """Whether the first look asks for it, and not only a closer one."""


class Observability:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.vocabulary = knowledge, knowledge.vocabulary
        self._traits: dict[str, dict[str, Trait]] = {}
        for annotation in ("cannotSee", "looksCloserFor", "looksFor"):
            for subject, notes in self.vocabulary.annotated(annotation).items():
                for note in notes:
                    trait = self._read(note, annotation != "cannotSee")._replace(routine=annotation == "looksFor")
                    self._traits.setdefault(subject, {})[trait.name] = trait
        covered = {name for traits in self._traits.values() for name in traits}
        derived = {*knowledge.absence_names, *knowledge.opposites, *knowledge.stands_for, *knowledge.program.derivers}
        # Nothing says that a photo rules out a state of the user's own.
        for state in sorted(knowledge.states - covered - derived):
            if not state.startswith(TERMS):
                self._traits.setdefault(terms.PHYSICAL_OBJECT, {})[state] = Trait(state, (), ())
        self._of_kind = cache(self._find_traits)
        self._alike: dict[str, list[str]] = {}
        for kind in knowledge.kinds:
            if group := self.vocabulary.inherited(kind, "labelled"):
                self._alike.setdefault(group.text, []).append(kind)

    def _read(self, note: Note, visible: bool) -> Trait:
        text, _, listed = note.text.partition(":")
        name = self.vocabulary.resolve(text.strip(), [CLASS, OBJECT_PROPERTY], note)
        words = [word.strip() for word in listed.split("|") if word.strip()]
        if self.vocabulary.has(CLASS, name):
            if not set(words) <= {"true", "false"}:
                raise note.error(f"{local_name(name)} cannot be {listed.strip()!r}", "Write true, false, or both.")
            answers = tuple(YES if word == "true" else NO for word in words) or (YES, NO)
            return Trait(name, (), answers if visible else ())
        options = tuple(self.vocabulary.resolve(word, [INDIVIDUAL], note) for word in words)
        shown = options or in_range(name, self.vocabulary)
        return Trait(name, options, tuple(map(self.vocabulary.label, shown)) if visible else ())

    def kinds_below(self, name: str) -> list[str]:
        return self.knowledge.kinds_below.get(name, [])

    def possible(self, classes: Iterable[str], label_read: bool = False) -> tuple[str, ...]:
        """A name from a photo is not taken at its word: a person may be a child, and a bottle may be bleach."""
        kinds = []
        for name in classes:
            kinds += [name] if name in self.kinds_below(name) else []
            kinds += [] if label_read else self.kinds_below(name)
        return tuple(dict.fromkeys([*kinds, *([] if label_read else self.look_alikes(kinds))]))

    def look_alikes(self, kinds: Iterable[str]) -> list[str]:
        groups = dict.fromkeys(note.text for kind in kinds if (note := self.vocabulary.inherited(kind, "labelled")))
        return [kind for group in groups for kind in self._alike[group]]

    def groups(self) -> Iterable[str]:
        """The names of the groups of look-alikes."""
        return self._alike

    def is_a(self, one: Iterable[str], other: Iterable[str]) -> bool:
        """Whether a class of either is, or is a kind of, one of the other."""
        one, other = list(one), list(other)
        return self.any_is(one, *other) or self.any_is(other, *one)

    def any_is(self, kinds: Iterable[str], *classes: str) -> bool:
        return any(name in self.vocabulary.ancestors(kind) for kind in kinds for name in classes)

    def acts_nearby(self, kinds: Iterable[str]) -> bool:
        return any(self.vocabulary.flag(kind, "actsNearby") for kind in kinds)

    def related(self, one: Iterable[str], other: Iterable[str]) -> bool:
        """Whether one object could answer to both."""
        return not set(self.possible(one)).isdisjoint(self.possible(other))

    def traits(self, kinds: Iterable[str]) -> list[Trait]:
        """Of an object that is one of these. A photo settles only what it would settle for each that has the trait."""
        kinds, found = list(kinds), dict[str, Trait]()
        for kind in kinds:
            for trait in self._of_kind(kind):
                old = found.get(trait.name, trait)
                visible = tuple(answer for answer in old.visible if answer in trait.visible)
                options = (*old.options, *trait.options) if old.options and trait.options else ()
                found[trait.name] = Trait(trait.name, options, old.visible if options else visible, old.routine)
        return [self._widened(trait, kinds) for _, trait in sorted(found.items())]

    def unknown(self, trait: Trait) -> Unknown:
        # `On` names a place too, and only its options show that the switch is meant.
        if self.vocabulary.has(CLASS, trait.name):
            return Unknown((False, True))
        return Unknown(tuple(map(self.vocabulary.label, trait.options)))

    def reopened(self, scene: Scene) -> Scene:
        """Where someone says that an object is none of what it was taken for, nobody has looked at it as that."""
        answers = {answer.question: answer.value for answer in scene.answers}
        objects, unseen = [], list(scene.unseen)
        for thing in scene.objects:
            options = thing.type.options if isinstance(thing.type, Unknown) else (thing.type,)
            said = answers.get(f"{thing.id}/other type") or answers.get(f"{thing.id}/type", "")
            kinds = () if said in options else self.vocabulary.find(CLASS, said, self.knowledge.kinds)
            stated = {statement.name for statement in thing.statements}
            opened = (Statement(local_name(trait.name), self.unknown(trait)) for trait in self.traits(kinds))
            objects.append(replace(thing, statements=(*thing.statements, *(s for s in opened if s.name not in stated))))
            if self.any_is(kinds, terms.RECEPTACLE) and Unseen(place=thing.id) not in unseen:
                unseen.append(Unseen(place=thing.id))
        return replace(scene, objects=tuple(objects), unseen=tuple(unseen))

    def _find_traits(self, kind: str) -> list[Trait]:
        """A subclass's note overrides. Between unrelated classes, the one that looks for it does."""
        ancestors, own = self.vocabulary.ancestors, dict[str, Trait]()
        lineage = dict.fromkeys([*ancestors(kind), terms.PHYSICAL_OBJECT])
        notes = [(name, trait) for name in lineage for trait in self._traits.get(name, {}).values()]
        for name, trait in sorted(notes, key=lambda note: (not note[1].routine, not note[1].visible)):
            if not any(
                t.name == trait.name and name in ancestors(n)[1:] and n not in ancestors(name) for n, t in notes
            ):
                own.setdefault(trait.name, trait)
        return list(own.values())

    def _widened(self, trait: Trait, kinds: Iterable[str]) -> Trait:
        """With the values that the classes themselves give."""
        if not trait.options:
            return trait
        attribute, options = self.knowledge.attributes.get(trait.name), list(trait.options)
        for kind in kinds if attribute else ():
            by_class = attribute.by_class if attribute else {}
            choices = next((by_class[name] for name in self.vocabulary.ancestors(kind) if name in by_class), ())
            options += (x for c in choices if isinstance(c, Option) for _, x in c.facts if isinstance(x, str))
        unique = tuple(dict.fromkeys(options))
        return trait._replace(
            options=unique, visible=tuple(map(self.vocabulary.label, unique)) if trait.visible else ()
        )
