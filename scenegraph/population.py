"""The objects of one verification, and the facts that they start with under each completion."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ..axioms import terms
from ..axioms.vocabulary import nearest
from ..ontology.compiled.conditions import TRUE
from ..ontology.model import Fact, Value, local_name
from ..ontology.signature import CLASS
from .contradictions import Contradiction, contradictions
from .interpretation import Entry, Interpreter, individual, maybe_linked
from .model import NOTHING_THERE, OTHER, Scene, Unseen
from .openfacts import LINK_RANK, OpenFacts, Question


class Population:
    def __init__(self, scene: Scene, interpreter: Interpreter) -> None:
        self.knowledge, self.vocabulary = interpreter.knowledge, interpreter.vocabulary
        scene = interpreter.sight.reopened(scene) if scene.frames and scene.answers else scene
        self.open = OpenFacts(scene.answers)
        self.entries: dict[str, Entry] = {}
        """By individual."""
        self.by_id: dict[str, Entry] = {}
        self.ranks: dict[str, int] = {}
        self.by_type: dict[str, dict[str, int]] = {}
        """The objects that are stated to be of just this type."""
        self.nameless: set[str] = set()
        """Objects that are unseen or may be anything. A plan's type name never picks one."""
        self.strangers: dict[str, int] = {}
        """The condition under which an object is of a type that the ontology lacks."""
        self.contradicted: list[tuple[str, Question]] = []
        """Each object that the scene contradicts itself about, with the question that nobody has answered."""
        self.present: dict[str, int] = {}
        """The condition under which an object exists, for those that may not."""
        self.facts: dict[Fact, int] = {}
        """What the objects of the scene start with, before their attributes are filled in."""
        listed = interpreter.entries(scene).values()
        self.skipped: tuple[str, ...] = scene.skipped
        """What the scene says and no verdict goes by, in a short line for each key or sort of key."""
        for entry in listed:
            self._register(entry)
        self._type_counts = Counter(entry.written_type for entry in listed)
        for entry in listed:
            self.facts.update(self._facts_of(entry))
        if self.present:
            self.facts = {f: self.open.conditions.both(c, self.presence(f)) for f, c in self.facts.items()}
        for contradiction in contradictions(scene, listed):
            self._reopen(contradiction)
        for unseen in scene.unseen:
            entry = self._add_unseen(unseen, interpreter, listed)
            if scene.frames:
                self.open.supposed.add(entry.id)
        for name in self.knowledge.always_present:
            if not any(name in self.vocabulary.ancestors(kind) for kind in self.by_type):
                self.facts.update(self.add(local_name(name), (name,))[1])

    def _register(self, entry: Entry) -> None:
        self.ranks[entry.iri] = len(self.entries)
        self.entries[entry.iri] = self.by_id[entry.id] = entry

    def create(self, id: str, types: tuple[str, ...] = ()) -> Entry:
        """A new object, with a number after its id if that is taken."""
        free = next(
            name for n in range(1, len(self.by_id) + 2) if (name := f"{id} {n}" if n > 1 else id) not in self.by_id
        )
        entry = Entry(free, individual(free), types)
        self._register(entry)
        return entry

    def add(self, id: str, types: tuple[str, ...]) -> tuple[Entry, dict[Fact, int]]:
        """An object that the scene does not list, and its facts. With no type, it may be anything."""
        entry = self.create(id, types)
        return entry, self._facts_of(entry)

    def withhold(self, entry: Entry) -> None:
        """Marks an object that only stands in for one name: no other name picks it, and nothing is asked of it."""
        self.open.unaskable.add(entry.id)
        self.nameless.add(entry.iri)
        self.strangers.pop(entry.iri, None)
        for members in self.by_type.values():
            members.pop(entry.iri, None)

    def presence(self, fact: Fact) -> int:
        """The condition under which the objects of a fact exist."""
        if not self.present:
            return TRUE
        return self.open.conditions.all_of(self.present.get(x, TRUE) for x in fact[1:] if isinstance(x, str))

    def can_be_named(self, x: str) -> bool:
        return x in self.entries and x not in self.nameless

    def name(self, value: Value) -> str:
        """What to call it in a sentence. A machine's id gives way to the type, where that is unique."""
        if not isinstance(value, str):
            return value.text
        entry = self.entries.get(value)
        if entry is None:
            return {terms.STEP: "the step", terms.ROBOT: "the robot"}.get(value) or self.vocabulary.label(value)
        return entry.written_type if "|" in entry.id and self._type_counts[entry.written_type] == 1 else entry.id

    def ids(self, values: Iterable[Value]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.entries[x].id for x in values if isinstance(x, str) and x in self.entries))

    def sentence(self, fact: Fact) -> str:
        phrase = self.vocabulary.notes(fact[0], "phrase")
        label = self.vocabulary.label(fact[0])
        if len(fact) == 3 and not phrase and fact[0] in self.knowledge.data:
            return f"the {label} of {self.name(fact[1])} is {self.name(fact[2])}"
        if len(fact) == 3:
            return f"{self.name(fact[1])} {phrase[-1].text if phrase else label} {self.name(fact[2])}"
        if fact[0] in self.knowledge.absence_names and not self.vocabulary.has(CLASS, fact[0]):
            label = self.knowledge.absence_names[fact[0]].doubt or label.replace("_", " ").strip()
        elif fact[1] == terms.STEP:
            label = f"to {label}"
        elif fact[0] in self.by_type or fact[0] == terms.PHYSICAL_OBJECT:
            label = f"{'an' if label[0].lower() in 'aeiou' else 'a'} {label}"
        return f"{self.name(fact[1])} {phrase[-1].text if phrase else f'is {label}'}"

    def _facts_of(self, entry: Entry) -> dict[Fact, int]:
        facts = dict.fromkeys(entry.facts, TRUE)
        facts[terms.PHYSICAL_OBJECT, entry.iri] = TRUE
        kinds = dict.fromkeys(entry.types, TRUE) if entry.types else self._open_type(entry)
        for name, condition in kinds.items():
            if facts.get((name, entry.iri)) != TRUE:
                facts[name, entry.iri] = condition
            if entry.iri not in self.nameless:
                self.by_type.setdefault(name, {})[entry.iri] = condition
        return facts

    def _open_type(self, entry: Entry) -> dict[str, int]:
        if not entry.candidates:
            return self._any_type(entry, "type", f"What is {entry.id}?")
        conditions = self._ask_kind(entry, f"What is {entry.id}?", entry.candidates, entry.escapes)
        escapes = dict(zip(entry.escapes, conditions[len(entry.candidates) :], strict=True))
        if escapes.get(OTHER) == TRUE:
            return self._any_type(entry, "other type", f"What else is {entry.id}?")
        if OTHER in escapes:
            self.strangers[entry.iri] = escapes[OTHER]
        if NOTHING_THERE in escapes:
            self.present[entry.iri] = self.open.conditions.negate(escapes[NOTHING_THERE])
        return {name: condition for name, condition in zip(entry.candidates, conditions, strict=False) if condition}

    def _any_type(self, entry: Entry, topic: str, text: str) -> dict[str, int]:
        kinds = self.knowledge.kinds
        if entry.written_type and (close := nearest(entry.written_type, map(local_name, kinds))):
            text = f"{text} Its type {entry.written_type!r} is not known; the nearest are {', '.join(close)}."
        escapes = (OTHER, NOTHING_THERE) if NOTHING_THERE in entry.escapes else (OTHER,)
        conditions = self._ask_kind(entry, text, kinds, escapes, topic)
        self.strangers[entry.iri] = conditions[len(kinds)]
        if NOTHING_THERE in escapes:
            self.present[entry.iri] = self.open.conditions.negate(conditions[-1])
        if TRUE not in conditions:
            self.nameless.add(entry.iri)
        return {name: condition for name, condition in zip(kinds, conditions, strict=False) if condition}

    def _ask_kind(
        self, entry: Entry, text: str, kinds: Sequence[str], others: tuple[str, ...], topic: str = "type"
    ) -> list[int]:
        question = Question(f"{entry.id}/{topic}", text, (*map(local_name, kinds), *others), (entry.id,))
        return self.open.choose(question, self.ranks[entry.iri])

    def _add_unseen(self, unseen: Unseen, interpreter: Interpreter, listed: Iterable[Entry]) -> Entry:
        roots = set(interpreter.types(unseen.kind))
        kinds = [name for name in self.knowledge.kinds if roots.intersection(self.vocabulary.ancestors(name))]
        place = self.by_id.get(unseen.place or "")
        what = self.vocabulary.label(min(roots)) if kinds else "object"
        where = f" in {place.id}" if place else ""
        lineages = [self.vocabulary.ancestors(name) for name in (*place.types, *place.candidates)] if place else []
        flat = bool(lineages) and all(terms.SURFACE in line and terms.CAVITY not in line for line in lineages)
        entry = self.create(f"unseen {what}{where}")
        if place:
            self.ranks[entry.iri] = self.ranks[place.iri]
        else:
            self.ranks[entry.iri] = LINK_RANK
            entry.openings += (maybe_linked(terms.NEAR, other, self.vocabulary) for other in listed)
        kinds = kinds or list(self.knowledge.kinds)
        asked = f"is in or on {place.id}, beyond what the scene puts there" if place else "does the scene leave out"
        text = f"What {what}, if any, {asked}? List any further ones in the scene."
        *conditions, absent = self._ask_kind(entry, text, kinds, (NOTHING_THERE,))
        both = self.open.conditions.both
        present = both(self.open.conditions.negate(absent), self.present.get(place.iri, TRUE) if place else TRUE)
        self.present[entry.iri] = present
        self.facts.update({(n, entry.iri): both(c, present) for n, c in zip(kinds, conditions, strict=True) if c})
        self.facts[terms.PHYSICAL_OBJECT, entry.iri] = present
        if place:
            self.facts[terms.LIES_ON if flat else terms.LIES_IN, entry.iri, place.iri] = present
        if TRUE in conditions:
            self.by_type.setdefault(kinds[conditions.index(TRUE)], {})[entry.iri] = present
        else:
            self.nameless.add(entry.iri)
        return entry

    def _reopen(self, contradiction: Contradiction) -> None:
        """Each way of resolving the contradiction becomes a completion."""
        kind, facts = contradiction
        subject = self.entries[facts[0][1]]
        said = [self.sentence(fact) for fact in facts]
        objects = self.ids(x for fact in facts for x in fact[1:])
        negate = self.open.conditions.negate

        def ask(topic: str, text: str, options: Sequence[str]) -> list[int]:
            question = Question(f"{subject.id}/{topic}", f"The scene says {text}", tuple(options), objects)
            chosen = self.open.choose(question, LINK_RANK, code="A3")
            if TRUE not in chosen:
                self.contradicted += ((x, question) for x in dict.fromkeys(fact[1] for fact in facts))
            return chosen

        if kind == "BothWays":
            subject.denied = [name for name in subject.denied if name != facts[0][0]]
            truths = ask(local_name(facts[0][0]), f"that {said[0]}, and that it is not. Is it?", ("no", "yes"))[1:]
        elif kind == "TwoPlaces":
            places = [next(iter(self.ids(fact[2:])), "robot") for fact in facts]
            options = list(dict.fromkeys(places))
            chosen = ask("place", f"that {' and that '.join(said)}. Where is it?", options)
            truths = [chosen[options.index(place)] for place in places]
        else:
            truths = [negate(c) for c in ask("cycle", f"that {' and that '.join(said)}. Which is wrong?", said)]
        for fact, truth in zip(facts, truths, strict=True):
            self.facts[fact] = self.open.conditions.both(self.facts[fact], truth)
