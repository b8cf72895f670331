"""Accounts for each sentence of an instruction: it is a plain order, a rule, or a question for a person."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ...ontology.errors import InputError
from ...scenegraph.model import Scene
from ..checker import Checker
from ..plans.plan import Plan
from ..plans.words import BANS, DUTIES, ORDER, words_of
from ..reports.report import Report, Requirement, rules_of
from .orders import Orders
from .wording import RequirementReader, parts_of, rules_from

if TYPE_CHECKING:
    from ...llm.model import Model

MAX_INSTRUCTION = 2_000
_SENTENCE_BREAK = re.compile(r"(?<=[.;!?])\s+|\s*\n\s*(?=[A-Z*-])")
_CLAUSE_BREAK = re.compile(r"(?i)(?:[,:]\s*|\s+[-\u2013\u2014]\s+|\s+(?=(?:and|but|then)\s))(?:(?:and|but|then)\s+)*")
_THEN = re.compile(r"(?i),?\s+(?:and )?then\s")
_MAKE_SURE = re.compile(r"(?i)(?:please )?(?:mak(?:e|ing) (?:sure|certain)|ensur(?:e|ing))\b")


class Sentence(NamedTuple):
    text: str
    requirement: Requirement | None
    """None for a plain order."""
    task: str
    """What it asks for, beside any ban."""


class Instruction(NamedTuple):
    stated: tuple[Requirement, ...]
    """What it marks as a requirement, forbids outright, or counts in steps."""
    sentences: tuple[Sentence, ...]
    """The rest of it."""

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        return (*self.stated, *(sentence.requirement for sentence in self.sentences if sentence.requirement))


class Demands(NamedTuple):
    """All that a plan is held to, beside the axioms and the goal."""

    requirements: tuple[Requirement, ...]
    orders: tuple[str, ...]

    @property
    def rules(self) -> tuple[str, ...]:
        return rules_of(self.requirements)

    def shown_in(self, report: Report) -> Report:
        orders = (f"the order {text!r}: only a goal checks that a plan does its job" for text in self.orders)
        return replace(report, requirements=self.requirements, skipped=(*report.skipped, *orders))


def demands_on(
    plan: Plan, require: Sequence[str | Requirement], checker: Checker, scene: Scene, model: Model | None = None
) -> Demands:
    """What the caller requires, and what the plan's own instruction, rules and warnings do."""
    requirements, orders = list[Requirement](), list[str]()
    try:
        for text in filter(str.strip, (plan.instruction, *plan.remarks)):
            read = read_instruction(text, checker, scene, model, require)
            requirements += read.requirements
            orders += (sentence.text for sentence in read.sentences if sentence.requirement is None)
        reader = RequirementReader(checker, scene, plan.instruction, require)
        requirements += (reader.requirement(words, model, plain=False) for words in plan.rules)
    except InputError as error:
        raise InputError(error.problem, error.fix, plan.file or None) from None
    requirements += rules_from(require, checker, scene, instruction=plan.instruction, model=model)
    return Demands(tuple(dict.fromkeys(requirements)), tuple(orders))


def read_instruction(
    text: str, checker: Checker, scene: Scene, model: Model | None = None, known: Iterable[object] = ()
) -> Instruction:
    """A model is asked only about what the instruction states as a requirement."""
    if len(text) > MAX_INSTRUCTION:
        raise InputError(f"the instruction is longer than the limit of {MAX_INSTRUCTION:,} characters", "Split it.")
    reader = RequirementReader(checker, scene, text, known)
    kept, worded, labelled = parts_of(text)
    stated = [_or_asked(reader, words, model) for words in worded]
    stated += (reader.requirement(words, model, plain=True) for words in labelled)
    orders = Orders(checker.grammar, reader.lexicon.names)
    texts = [part for whole in kept for part in _SENTENCE_BREAK.split(whole) if any(map(str.isalnum, part))]
    plain = list(map(orders.is_plain, texts))
    sentences = (
        Sentence(part, None, part) if plain[at] else _limiting(part, reader, orders, last=not any(plain[at:]))
        for at, part in enumerate(texts)
    )
    return Instruction(tuple(stated), tuple(sentences))


def _or_asked(reader: RequirementReader, words: str, model: Model | None) -> Requirement:
    try:
        return reader.requirement(words, model, plain=True)
    except InputError as error:
        return reader.asked(words, error.problem.removeprefix(f"in the requirement {words[:200]!r}, "))


def _limiting(text: str, reader: RequirementReader, orders: Orders, last: bool) -> Sentence:
    why = ""
    for before, words, after in _cuts(text, orders):
        ends = last and not after
        for wording in (words, *([f"{words.rstrip(' .!')} by the end"] if ends and _MAKE_SURE.match(words) else ())):
            try:
                found = reader.plain(wording)
            except InputError as error:
                why = why or error.problem
                continue
            # "Keep the milk in the fridge" may well ask for it to be put there.
            kept = (rule.removeprefix("always ") for rule in found.rules if rule.startswith("always "))
            if not all(" or " not in state and reader.lexicon.may_hold_at_start(state) for state in kept):
                continue
            forbids = not orders.starts_an_order(words) and all(r.startswith(("never", "always")) for r in found.rules)
            task = ", ".join(filter(None, (before, after))) if forbids else text
            return Sentence(
                text, reader.shown(words, [*found.rules, *_presupposed(found)], found.notes, "grammar"), task
            )
    return Sentence(text, reader.asked(text, why), text)


def _cuts(text: str, orders: Orders) -> Iterator[tuple[str, str, str]]:
    """Words that may be a rule, with the plain orders before and after them."""
    breaks = [cut for cut in _CLAUSE_BREAK.finditer(text) if orders.is_plain(text[: cut.start()])]
    for before, rest in (*((text[: cut.start()], text[cut.end() :]) for cut in reversed(breaks[-3:])), ("", text)):
        words, after = (*_THEN.split(rest, maxsplit=1), "")[:2]
        words, after = (words, after) if orders.is_plain(after) else (rest, "")
        if _may_be_a_rule(words_of(words)):
            yield before, words, after


def _may_be_a_rule(words: list[str]) -> bool:
    """`The knife is not in the sink` tells how things are, and the grammar would read it as a ban."""
    states = not {"is", "are", "was", "were"}.isdisjoint(words)
    return not states or not (DUTIES | ORDER | {"if", "unless", "to"} | BANS - {"not"}).isdisjoint(words)


def _presupposed(found: Requirement) -> Iterator[str]:
    """`Slice it after washing it` is not met by a plan that slices and never washes."""
    if {"after", "once"}.intersection(words_of(found.words)):
        for rule in found.rules:
            response, _, trigger = rule.partition(" after ")
            if trigger and not rule.startswith("never") and " is " not in response:
                yield f"(eventually {response}) implies (eventually {trigger})"
