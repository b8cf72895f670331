"""The verbs and nouns that plain words may use. All of them come from the packs and the scene."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from ...axioms import ActionModel, spelling, terms
from ...ontology import Value, local_name
from ...ontology.compiled import FALSE
from ...scenegraph import Scene
from ..checker import Checker
from ..plans.grammar import StepReading
from ..plans.names import ALL, ANY, Mention
from ..plans.state_conditions import read_condition
from ..plans.stemming import stems
from .english import Words
from .monitor import Monitor
from .step_results import Setting, setting_of

DETERMINERS = frozenset({"the", "a", "an", "some", "my", "your", "any", "every", "each", "all", "this", "that", "of"})


class Lexicon:
    """One scene before its first step."""

    def __init__(self, checker: Checker, scene: Scene) -> None:
        knowledge = self.knowledge = checker.knowledge
        self.grammar, self.vocabulary, self.scene = checker.grammar, knowledge.vocabulary, scene
        self._start = checker.for_reading(scene)
        self.names = self._start.names
        self.settings = {action.iri: found for action in knowledge.actions if (found := setting_of(action, knowledge))}
        slots = (slot for action in knowledge.actions for usage in action.usages for slot in usage)
        self.small_words = frozenset(word for slot in slots for word in slot.words)
        self.noun = cache(self._noun)

    @cached_property
    def _monitor(self) -> Monitor:
        return Monitor((), self._start.referents, self._start.log, self._start.clock)

    @property
    def is_complete(self) -> bool:
        """Whether what objects afford is known without Pellet."""
        return self._monitor.referents.world.reasoner.complete

    def setter(self, setting: Setting) -> ActionModel | None:
        return next((a for a in self.knowledge.actions if self.settings.get(a.iri) == setting), None)

    def inverse(self, action: ActionModel) -> ActionModel | None:
        setting = self.settings.get(action.iri)
        return None if setting is None else self.setter(setting._replace(holds=not setting.holds))

    def loosely(self, action: ActionModel) -> ActionModel | None:
        """What people mean by the verb where an object does not afford it.

        The packs tell: a verb of one action and a particle make a verb of the other, as with `shut` and
        `shut off`. What holds for two actions holds for their inverses.
        """
        inverse = self.inverse(action)
        for lender in (action, inverse) if inverse else ():
            for other in self.knowledge.actions:
                mine, theirs = self.settings[lender.iri], self.settings.get(other.iri)
                phrasal = any(verb.split()[0] in lender.verbs for verb in other.verbs if " " in verb)
                if theirs and phrasal and theirs.holds == mine.holds and theirs.state != mine.state:
                    return other if lender is action else self.inverse(other)
        return None

    def state_word(self, setting: Setting) -> str:
        opposites = [name for name, state in self.knowledge.opposites.items() if state == setting.state]
        if setting.holds or not opposites:
            return "not " * (not setting.holds) + self.vocabulary.label(setting.state)
        return self.vocabulary.label(opposites[0])

    def members(self, mention: Mention) -> dict[Value, int]:
        return self._monitor.referents.members(mention)

    def objects(self, name: str) -> dict[Value, int]:
        return self.members(self.names.mention(name.split()))

    def may_exist(self, mention: Mention) -> bool:
        """A kind that a step can make, such as a slice, need not be there at the start."""
        if self.members(mention) or self.scene.unseen:
            return True
        return any(not self.knowledge.fluents.isdisjoint(self.knowledge.dependencies.get(t, ())) for t in mention.types)

    def may_hold_at_start(self, state: str) -> bool:
        referents, condition = self._monitor.referents, read_condition(state.split(), self.names)
        truths = (referents.truth(condition, referents.facts(condition, x)) for x in self.members(condition.subject))
        return any(truth != FALSE for truth in truths)

    def is_place(self, name: str) -> bool:
        members, tables = self.objects(name), self._start.world.tables
        return any(tables.condition((terms.RECEPTACLE, x)) != FALSE for x in members if isinstance(x, str))

    def room(self, words: Words) -> str | None:
        """The name, if the words name a place that the robot can stand in."""
        tables = self._start.world.tables
        name = self.noun(words) if terms.AREA in tables.live else None
        return name if name and any(tables.condition((terms.AREA, str(x))) for x in self.objects(name)) else None

    def unsuited(self, readings: Sequence[StepReading]) -> str:
        return self._monitor.unsuited(readings)

    def _noun(self, words: Words) -> str | None:
        """The name that a formal rule uses for these words, if they name an object, a type or a liquid."""
        if (several := self._several(words)) is not None:
            return several
        while words[1:] and words[0] in DETERMINERS:
            words = words[1:]
        if not words or not DETERMINERS.isdisjoint(words[:1]) or not all(map(spelling, words)):
            return None
        lasts = stems(words[-1]) if words[-1].endswith(("s", "ren")) else words[-1:]
        found = [m for last in lasts if (m := self.names.mention((*words[:-1], last))).known]
        for mention in found:
            if mention.value != terms.ROBOT and mention.known and self.may_exist(mention):
                return self._spelt(mention)
        return self.value(words) or self._shortened(words) or next((self._spelt(m) for m in found if m.types), None)

    def _several(self, words: Words) -> str | None:
        """`every Plate` for `the plates`, and `any Bowl` where one of the bowls has the id `Bowl`."""
        mention = self.names.mention(words)
        if not mention.quantifier or len(members := self.members(mention)) < 2:
            return None
        name = local_name(mention.types[0])
        if mention.quantifier == ALL:
            return f"{ALL} {name}"
        return name if self.objects(name) == members else f"{ANY} {name}"

    def value(self, words: Words) -> str | None:
        """A parameter that is no object, such as a liquid."""
        roles = (role for role in self.knowledge.roles.values() if not self.names.takes_objects(role))
        values = (self.names.mention(words, role).value for role in roles if role not in self.knowledge.data)
        return next((local_name(value) for value in values if isinstance(value, str)), None)

    def _spelt(self, mention: Mention) -> str | None:
        if mention.value is not None:
            return self.names.population.ids([mention.value])[0]
        number = [] if mention.number is None else re.findall(r"\d+$", mention.text)
        spellings = (" ".join([name, *number]) for kind in mention.types for name in self.vocabulary.names(kind))
        wanted = self.members(mention)
        return next((text for text in spellings if self.objects(text) == wanted), None)

    def _shortened(self, words: Words) -> str | None:
        """`the curtain` is the shower curtain, where the scene has no other kind of curtain."""
        kinds = [
            kind
            for kind in self.names.population.by_type
            if tuple(self.vocabulary.label(kind).lower().split()[-len(words) :]) == words
        ]
        return self._spelt(Mention("", types=(kinds[0],))) if len(kinds) == 1 else None

    def nouns(self, words: Words) -> Iterator[str]:
        """The objects of the scene that the words name, in order."""
        at = 0
        while at < len(words):
            length = 1
            for n in range(min(4, len(words) - at), 0, -1):
                name = None if words[at] in DETERMINERS else self.noun(words[at : at + n])
                if name and self.objects(name):
                    length = n
                    if (
                        n > 1
                        or (at and words[at - 1] in DETERMINERS)
                        or not any(self.grammar.verbs(words[at : at + 1]))
                    ):
                        yield name
                    break
            at += length
