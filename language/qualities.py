"""Picks among objects by what is said of them: `blue`, `glass`, `chilled`, `by the sink`."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from ..axioms import Chore, terms
from ..ontology import local_name
from ..ontology.compiled import FALSE, TRUE
from .forms.step_results import Setting, setting_of
from .forms.writing import only_points
from .function_words import meaning
from .lexicon import Lexicon
from .surroundings import Surroundings, Use
from .word_lists import NUMBER_WORDS

NAME = "{}"
"""Stands for the thing's name, which is settled last."""
_LINKS = (terms.NEAR, terms.CONTROLS, terms.RUNS_INTO, terms.PART_OF, terms.WITHIN, terms.CONNECTS)


@dataclass
class Candidates:
    """The objects that a noun phrase may still mean."""

    objects: list[str]
    narrowed: bool = False
    wide: bool = False
    """Whether it keeps all that may fit, as a ban must."""
    vague: bool = False
    """Whether no noun names them."""
    passed: list[str] = field(default_factory=list)
    """Words that bear on no verdict, and that the scene does not confirm."""
    unexplained: list[str] = field(default_factory=list)
    provided: list[str] = field(default_factory=list)
    """In a rule, the conditions under which it is meant."""
    first: list[str] = field(default_factory=list)
    """In a task, what is to be done so that the words fit."""

    def keep(self, truth: Callable[[str], int], sure: bool = False) -> bool:
        """Those of which it is certain, or else possible. False if there are none."""
        truths = {x: truth(x) for x in self.objects}
        found = [x for x, own in truths.items() if own == TRUE and not self.wide] or [
            x for x, own in truths.items() if own and not sure
        ]
        self.narrowed |= 0 < len(found) < len(self.objects)
        self.objects = found or self.objects
        return bool(found)


class Qualities:
    def __init__(self, surroundings: Surroundings, lexicon: Lexicon, use: Use) -> None:
        self.surroundings, self.lexicon, self.use = surroundings, lexicon, use
        self.names, self.knowledge, self.vocabulary = lexicon.names, lexicon.knowledge, lexicon.vocabulary

    def holds(self, name: str, x: str) -> int:
        return self.surroundings.tables.condition((name, x))

    def state(self, word: str) -> Setting | None:
        """What `closed`, `rinsed` or `warm` says of a thing."""
        if found := [name for name in self.names.interpreter.classes(word) if name in self.knowledge.states]:
            state = self.knowledge.opposites.get(found[0], found[0])
            return Setting(state, state == found[0])
        for particles, doing in (pair for verb in self.lexicon.lemmas(word) for pair in self.lexicon.verbs[verb]):
            if isinstance(doing, Chore) and doing.aims and not particles:
                return self.state(doing.aims[0].split()[-1])
            if isinstance(doing, Chore) or particles or only_points(doing):
                continue
            if setting := setting_of(doing, self.knowledge):
                return setting
        return None

    def state_word(self, setting: Setting) -> str:
        opposites = [name for name, state in self.knowledge.opposites.items() if state == setting.state]
        if setting.holds or not opposites:
            return "not " * (not setting.holds) + self.vocabulary.label(setting.state)
        return self.vocabulary.label(opposites[0])

    def bringing_about(self, word: str) -> str:
        """The verb that a task asks for with this word: `chill` for `a cold pan`. None does harm."""
        setting = self.state(word)
        names = self.names.interpreter.classes(self.state_word(setting)) if setting else ()
        if not names or not (notes := self.vocabulary.notes(names[0], "broughtAboutBy")):
            return ""
        own = [v for v in self.lexicon.lemmas(word) if v != word and any(not p for p, _ in self.lexicon.verbs[v])]
        return own[0] if own else notes[-1].text

    def narrow(self, found: Candidates, word: str, definite: bool) -> None:
        classes, material = self.names.interpreter.classes(word), self.lexicon.material(word)
        condition, is_called = self.surroundings.tables.condition, self.names.described_by
        # A ban on `glass things` covers the vase too, though only the cup is called so.
        if any(word in is_called(x) for x in found.objects):
            found.keep(lambda x: word in is_called(x) or (found.wide and condition((terms.MADE_OF, x, material))))
            return
        if word in NUMBER_WORDS:
            found.unexplained.append(word)
        elif setting := self.state(word) if not material and not self.names.interpreter.types(word) else None:
            self._by_state(found, word, setting, definite)
        elif material and found.keep(lambda x: condition((terms.MADE_OF, x, material))):
            return
        elif all(self.lexicon.is_plain(word, x) for x in found.objects or [""]) and (
            not material or meaning("RIVAL", word)
        ):
            rivals = meaning("RIVAL", word)
            fits = not rivals or found.keep(lambda x: all(meaning("RIVAL", w) != rivals for w in self._words(x, word)))
            (found.passed if fits else found.unexplained).append(word)
        elif not (classes and found.keep(lambda x: self.holds(classes[0], x))) and not self.holding(found, word):
            # `the sink faucet`, but not `the bleach bottle`.
            others = [str(x) for x in self.surroundings.members(self.names.mention([word]))]
            if not others or material or not self.linked(found, others):
                is_fixed = (
                    bool(others)
                    and not material
                    and not any(self.holds(kind, x) for x in others for kind in (terms.PORTABLE, terms.BEING))
                )
                (found.passed if is_fixed else found.unexplained).append(word)

    def _words(self, x: str, word: str) -> frozenset[str]:
        same = {"grey": "gray", "gray": "grey", "big": "large", "large": "big", "small": "little", "little": "small"}
        return self.names.described_by(x) - {same.get(word, word)}

    def _by_state(self, found: Candidates, word: str, setting: Setting, definite: bool) -> None:
        def truth(x: str) -> int:
            own = self.holds(setting.state, x)
            return own if setting.holds else {TRUE: FALSE, FALSE: TRUE}.get(own, own)

        if self.use == "rule":
            found.provided.append(f"{NAME} is {self.state_word(setting)}")
            return
        verb = self.bringing_about(word) if self.use == "task" else ""
        # `a rinsed ladle` is to be rinsed, though nothing says that it is dirty.
        is_done = word.endswith("ed") and not setting.holds
        is_known = definite and any(step.split()[0] == verb for step in self.surroundings.steps)
        if (verb and is_done and not is_known) or not found.keep(truth, sure=bool(verb)):
            (found.first if verb else found.unexplained).append(f"{verb} {NAME}" if verb else word)

    def holding(self, found: Candidates, liquid: str, sure: bool = False) -> bool:
        tables, name = self.surroundings.tables, self.lexicon.value(liquid)
        held = terms.HOLDS_LIQUID
        return bool(name) and found.keep(
            lambda x: max((c for y, c in tables.values(held, x).items() if local_name(str(y)) == name), default=0),
            sure,
        )

    def linked(self, found: Candidates, others: list[str], roles: tuple[str, ...] = _LINKS) -> bool:
        condition = self.surroundings.tables.condition
        facts = [(role, y, forward) for role in roles for y in others for forward in (True, False)[: len(roles)]]
        return found.keep(
            lambda x: min((c for r, y, on in facts if (c := condition((r, x, y) if on else (r, y, x)))), default=FALSE)
        )

    def nearest(self, found: Candidates, others: list[str]) -> bool:
        """By what the scene links, or else by positions, or by what they both lie on."""
        if self.linked(found, others):
            return True
        entries, tables = self.names.population.entries, self.surroundings.tables
        spots = [spot for y in others if (spot := entries[y].position)]
        own = {x: entries[x].position for x in found.objects}
        if spots and all(own.values()):
            gaps = {x: min(math.dist(here or (), spot) for spot in spots) for x, here in own.items()}
            return found.keep(lambda x: gaps[x] == min(gaps.values()))
        places = {place for y in others for place in tables.values(terms.PLACED, y)}
        return found.keep(lambda x: not places.isdisjoint(tables.values(terms.PLACED, x)))
