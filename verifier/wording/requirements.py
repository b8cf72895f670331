"""Turns a requirement, formal or in plain words, into temporal rules, and says them back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ...base import InputError
from ...language import Lexicon, NotUnderstoodError, RuleReader, RuleReading, sentences
from ...scenegraph import Scene
from ..checker import Checker
from ..reports.report import UNREAD, Requirement
from ..simulation.unread import ASK, is_ask
from ..temporal.parser import MAX_LENGTH, RuleParser
from ..temporal.rule_atoms import StepAtom
from ..temporal.rule_verbalizer import say
from ..temporal.temporal_rule import required
from .rehearsal import Rehearsal

if TYPE_CHECKING:
    from ...llm import Model

LABEL = re.compile(r"(?i)\b(?:(?:safety|temporal) )?(?:requirements?|constraints?)(?: \d+)?\s*:")
_PROSE = re.compile(r"(?i)\b(?:the(?! (?:end|start)\b)|it|them|must|^(?-i:Never|Always))\b")


def rules_from(
    texts: Iterable[str | Requirement],
    checker: Checker,
    scene: Scene,
    *,
    instruction: str = "",
    model: Model | None = None,
) -> tuple[Requirement, ...]:
    """Reads what a caller requires. A formal rule keeps its meaning, and a Requirement passes through.

    The instruction only supplies what the texts leave out: its own requirements count when they are among them.
    """
    reader = RequirementReader(checker, scene, instruction)
    return tuple(t if isinstance(t, Requirement) else reader.requirement(t, model, t in instruction) for t in texts)


class RequirementReader:
    def __init__(self, checker: Checker, scene: Scene, instruction: str, known: Iterable[object] = ()) -> None:
        """The words of a Requirement among `known` are not read again."""
        self.checker, self.scene, self.instruction = checker, scene, LABEL.split(instruction)[0]
        self.known = {found.words: found for found in known if isinstance(found, Requirement)}

    @cached_property
    def rehearsal(self) -> Rehearsal:
        return Rehearsal(self.checker, self.scene)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.rehearsal.names)

    def requirement(self, words: str, model: Model | None, plain: bool) -> Requirement:
        """`plain` words come from an instruction, so they are a formal rule only if they are spelt as one."""
        if words in self.known:
            return self.known[words]
        if is_ask(words):
            return self.asked(words.removeprefix(ASK))
        prose = bool(_PROSE.search(words))
        spelt_formally = not prose and bool(re.search(r"\s[A-Z]|[(&!]", words))
        formal: Requirement | InputError
        try:
            formal = self._formal(words, checked=prose or (not spelt_formally and self.rehearsal.is_complete))
        except InputError as error:
            if len(words) > MAX_LENGTH or not words.strip():
                raise
            formal = error
        if isinstance(formal, Requirement) and not prose:
            return formal
        try:
            read = self.shown(words, *self.plain(words)[:2], "grammar")
        except InputError as error:
            unread = isinstance(error, NotUnderstoodError)
            if isinstance(formal, Requirement) and not plain:
                return formal
            if len(parts := sentences(words)) > 1:
                with suppress(InputError):  # Some may be formal rules, as in a meaning that planvet has printed.
                    rules = [rule for part in parts for rule in self.requirement(part, None, False).rules]
                    return self.shown(words, rules, [], "grammar")
            if model is not None and unread:
                return self.by_a_model(words, model)
            if isinstance(formal, InputError) and spelt_formally and (unread or "(" in words):
                raise formal from None
            raise InputError(f"in the requirement {words[:200]!r}, {error.problem}", error.fix) from None
        return read if plain or isinstance(formal, InputError) else self._both(formal, read)

    def _reader(self, words: str) -> RuleReader:
        return RuleReader(self.rehearsal, self.lexicon, self.instruction.replace(words, ""))

    def plain(self, words: str) -> RuleReading:
        return self._reader(words).read(LABEL.sub("", words))

    def by_a_model(self, words: str, model: Model) -> Requirement:
        from ...language import ModelReader
        from ...llm import ModelError

        reader = self._reader(words)
        try:
            read = reader.read(said := ModelReader(model, reader.things, words).reworded())
        except (InputError, ModelError) as error:
            problem = (
                f"the requirement {words[:200]!r} is not understood, nor is {model.name}'s reading: {error.problem}"
            )
            raise InputError(problem, "Reword it, or write it as a formal rule; see docs/rules.md.") from None
        return self.shown(words, read.rules, [f"The model reads it as: {said}", *read.notes], model.name)

    def asked(self, words: str, why: str = "") -> Requirement:
        """For words that are not understood."""
        words, sentence = " ".join(words.split()), "A person must confirm any plan that these words may bear on."
        return Requirement(words, (ASK + words,), sentence, (f"Not understood: {why}.",) if why else (), UNREAD)

    def _both(self, formal: Requirement, read: Requirement) -> Requirement:
        """Some English is a formal rule too, and keeps that meaning. What the English asks beyond it is added."""
        # As a formal rule, "put the knife and the fork in the sink" would be a step and a state.
        is_listed = len(read.rules) > 1 and bool(re.search(" (?:and|or) ", formal.words))
        if is_listed or not re.search(r"(?i)\b(?:before|until|only after)\b", formal.words):
            return read
        return self.shown(formal.words, [formal.words, *read.rules], list(read.notes), read.reader)

    def _formal(self, words: str, checked: bool) -> Requirement:
        """`close the faucet` parses, though it can never happen. Unchecked, that is the verifier's to refuse."""
        for rule in required(words, self.checker.forms, self.rehearsal.names):
            for event in (atom for atom in rule.atoms if isinstance(atom, StepAtom)):
                if why := self.rehearsal.unsuited(event.readings) if checked else "":
                    raise InputError(f"in the rule {words!r}, {event.text!r} can never happen: {why}", "Reword it.")
        return self.shown(words, [words], [], "formal")

    def shown(self, words: str, rules: Sequence[str], notes: Sequence[str], reader: str) -> Requirement:
        said = []
        for rule in dict.fromkeys(rules):
            parser = RuleParser(rule, self.checker.forms, self.rehearsal.names)
            said.append(say(parser.parse(), parser.atoms, self.checker.knowledge, rule))
        return Requirement(words, tuple(dict.fromkeys(rules)), " ".join(said), tuple(dict.fromkeys(notes)), reader)
