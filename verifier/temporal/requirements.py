"""Turns a requirement in plain words into temporal rules, and says them back.

Every word is accounted for. What is only partly understood is an error, and never a weaker rule.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import TYPE_CHECKING

from ...base import InputError
from ...scenegraph import Scene
from ..checker import Checker
from ..reports.report import UNREAD, Requirement
from ..simulation.unread import ASK, is_ask
from . import english
from .clause_meaning import Proposition
from .english import NotUnderstoodError, Words
from .lexicon import Lexicon
from .parser import MAX_LENGTH, RuleParser
from .propositions import PropositionReader
from .rule_atoms import StepAtom
from .rule_verbalizer import say
from .temporal_rule import required
from .time_rule_writer import TimeRuleWriter

if TYPE_CHECKING:
    from ...llm import Model

MAX_WORDS = 80
MAX_TASK_WORDS = 400
_SENTENCE_BREAK = re.compile(r"(?<=[.;!])\s+")
_LABEL = re.compile(r"(?i)\b(?:(?:safety|temporal) )?(?:requirements?|constraints?)(?: \d+)?\s*:")
_COUNTED = re.compile(r"(?i)\b(?:within|than|most|least|in|after|for) (?:the next )?[\w-]+ steps?\b")
_STANDING = re.compile(
    r"(?i)(?:but |and |please )*(?:never|always|do not|don.t|avoid|"
    r"keep(?=[^.;]{0,200}\b(?:closed|shut|open|locked|dry|off|away|out)\b)|"
    r"(?:[\w']+ ){1,4}(?:(?:must|should|shall|may) (?:not|never|always|stay|remain|be kept)|(?:must|should)n.t)|"
    r"(?:make sure|ensure|keep|be careful)(?=[^.;]{0,200}\b"
    r"(?:before|after|until|while|immediately|the end|all times|not|never|stays?|remains?)\b))\b"
)
_WITHOUT = re.compile(r"(?i),?\s+without (?=\w+ing\b)")
_OPENS = re.compile(r"(?i)(?:within|after|before|once|when|if|while|no later)\b")
_PROSE = re.compile(r"(?i)\b(?:the(?! (?:end|start)\b)|it|them)\b")
_NO_PROPOSITIONS: tuple[list[Proposition], str] = [], ""


def split_requirements(instruction: str) -> tuple[str, list[str]]:
    """The task, and its requirements. An instruction that holds nothing else is the task too."""
    kept, worded, labelled = parts_of(instruction)
    return " ".join(kept).strip() or _LABEL.split(instruction)[0].strip(), [*worded, *labelled]


def parts_of(instruction: str) -> tuple[list[str], list[str], list[str]]:
    """The task's sentences; what counts steps, forbids or says always; and what follows `Requirement:`."""
    task, *labelled = _LABEL.split(instruction)
    kept, found = [], []
    for sentence in _SENTENCE_BREAK.split(task.strip()):
        sentence = sentence if _STANDING.match(sentence) else _WITHOUT.sub(", but avoid ", sentence)
        cuts = list(re.finditer(r"(?i)(?:,\s*|\s+(?=(?:and|but|then)\s))(?:(?:and|but|then)\s+)*", sentence))
        counted = _COUNTED.search(sentence)
        starts = [cut for cut in cuts if _STANDING.match(sentence, cut.end())]
        starts += [cut for cut in cuts if counted and cut.end() <= counted.start()][-1:]
        if _STANDING.match(sentence) or ((counted or starts) and (_OPENS.match(sentence) or not starts)):
            found.append(sentence)
        elif starts:
            cut = min(starts, key=re.Match.start)
            # "..., then slice the tomato" goes on with the task.
            words, *rest = re.split(r"(?i),?\s+(?=(?:and )?then\s)", sentence[cut.end() :], maxsplit=1)
            kept.append(", ".join([sentence[: cut.start()], *rest]).rstrip(".") + ".")
            found.append(words)
        else:
            kept.append(sentence)
    found, labelled = ([words.strip() for words in texts if words.strip(" .\t\r\n")] for texts in (found, labelled))
    return kept, found, labelled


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
    return tuple(t if isinstance(t, Requirement) else reader.requirement(t, model, t in reader.worded) for t in texts)


class RequirementReader:
    def __init__(self, checker: Checker, scene: Scene, instruction: str, known: Iterable[object] = ()) -> None:
        """The words of a Requirement among `known` are not read again."""
        self.checker, self.scene = checker, scene
        self._known = {found.words: found for found in known if isinstance(found, Requirement)}
        self.instruction, self.worded = split_requirements(instruction)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.checker, self.scene)

    def requirement(self, words: str, model: Model | None, plain: bool) -> Requirement:
        """`plain` words come from an instruction, so they are a formal rule only if they are spelt as one."""
        if words in self._known:
            return self._known[words]
        if is_ask(words):
            return self.asked(words.removeprefix(ASK))
        prose = bool(_PROSE.search(words))
        spelt_formally = not prose and bool(re.search(r"\s[A-Z]|[(&!]", words))
        formal: Requirement | InputError
        try:
            formal = self._formal(words, checked=prose or (not spelt_formally and self.lexicon.is_complete))
        except InputError as error:
            if len(words) > MAX_LENGTH or not words.strip():
                raise
            formal = error
        if isinstance(formal, Requirement) and not prose:
            return formal
        try:
            read = self.plain(words)
        except InputError as error:
            unread = isinstance(error, NotUnderstoodError)
            if isinstance(formal, Requirement) and not plain:
                return formal
            if model is not None and unread:
                from .rule_forms import fill_form

                rules, notes = fill_form(words, self.instruction, self.lexicon, self._task, model)
                return self.shown(words, rules, notes, model.name)
            if isinstance(formal, InputError) and spelt_formally and (unread or "(" in words):
                raise formal from None
            raise InputError(f"in the requirement {words[:200]!r}, {error.problem}", error.fix) from None
        return read if plain or isinstance(formal, InputError) else self._both(formal, read)

    def asked(self, words: str, why: str = "") -> Requirement:
        """For words that are not understood."""
        words, sentence = " ".join(words.split()), "A person must confirm any plan that these words may bear on."
        return Requirement(words, (ASK + words,), sentence, (f"Not understood: {why}.",) if why else (), UNREAD)

    def _both(self, formal: Requirement, read: Requirement) -> Requirement:
        """Some English is a formal rule too, and keeps that meaning. What the English asks beyond it is added."""
        if any(" is in robot" in rule for rule in read.rules):
            return read  # As a formal rule, "take the knife out of the kitchen" would only be to pick it up there.
        if not re.search(r"(?i)\b(?:and|before|until|only after)\b", formal.words):
            return formal
        if len(read.rules) > 1 and " and " in formal.words:
            # As a formal rule, "put the knife and the fork in the sink" would be a step and a state.
            return read
        return self.shown(formal.words, [formal.words, *read.rules], list(read.notes), read.reader)

    def _formal(self, words: str, checked: bool) -> Requirement:
        """`close the faucet` parses, though it can never happen. Unchecked, that is the verifier's to refuse."""
        lexicon = self.lexicon
        for rule in required(words, lexicon.grammar, lexicon.names):
            for event in (atom for atom in rule.atoms if isinstance(atom, StepAtom)):
                if why := lexicon.unsuited(event.readings) if checked else "":
                    raise InputError(f"in the rule {words!r}, {event.text!r} can never happen: {why}", "Reword it.")
        return self.shown(words, [words], [], "formal")

    def shown(self, words: str, rules: Sequence[str], notes: Sequence[str], reader: str) -> Requirement:
        said = []
        for rule in dict.fromkeys(rules):
            parser = RuleParser(rule, self.lexicon.grammar, self.lexicon.names)
            said.append(say(parser.parse(), parser.atoms, self.checker.knowledge))
        return Requirement(words, tuple(dict.fromkeys(rules)), " ".join(said), tuple(dict.fromkeys(notes)), reader)

    def plain(self, words: str) -> Requirement:
        rules, notes, earlier = [], [], list(self.lexicon.nouns(self._task_words))
        for sentence in english.sentences(_LABEL.sub("", words)):
            demand, reason = english.without_reason(sentence)
            marked = english.marked(demand)
            if len(marked) > MAX_WORDS:
                raise InputError(f"a sentence has more than {MAX_WORDS} words", "Split it into several.")
            named = list(dict.fromkeys(self.lexicon.nouns(marked)))
            reader = PropositionReader(self.lexicon, [named, list(dict.fromkeys(earlier))])
            found = self._demands(marked, reader)
            self._only_a_reason(reason, reader)
            rules += found[0]
            notes += [*found[1], *([f"{reason.replace(' ,', ',')!r} is a reason, and adds no rule."] if reason else [])]
            earlier = named or earlier
        if not rules:
            raise NotUnderstoodError("it demands nothing", "See the wordings in docs/rules.md.")
        return self.shown(words, rules, notes, "grammar")

    def _only_a_reason(self, reason: str, reader: PropositionReader) -> None:
        """A purpose is left out of the rule, so it must not hide a further demand."""
        words = english.marked(reason)
        hidden = any(word.startswith("<") or word in ("never", "always", "must", "should") for word in words)
        for i, word in enumerate(words):
            rest = english.trimmed(words[i + 1 :])
            if english.is_timed(word) or (word in (",", "and", "but", "then") and rest and rest[0][-3:] != "ing"):
                hidden = hidden or "not" in rest[:2] or word in ("until", "unless") or any(self._starts(rest, reader))
        if hidden:
            problem = f"{reason!r} starts as a reason, and goes on as a demand"
            raise NotUnderstoodError(problem, "Give each demand a sentence of its own, with its reason last.")

    def _starts(self, words: Words, reader: PropositionReader) -> Iterator[bool]:
        for n in range(2, min(len(words), 8) + 1):
            with suppress(InputError):
                yield bool(reader.read(words[:n]))

    def _demands(self, words: Words, reader: PropositionReader) -> tuple[list[str], list[str]]:
        errors: list[InputError] = []

        @cache
        def read(part: Words) -> tuple[list[str], list[str]] | None:
            for left, right in english.halves(part):
                if (first := one(left)) and (second := read(right)):
                    return first[0] + second[0], first[1] + second[1]
            return one(part)

        @cache
        def one(part: Words) -> tuple[list[str], list[str]] | None:
            for shape in english.shapes(part):
                writer = TimeRuleWriter(self.lexicon, self._task)
                try:
                    other = reader.read(shape.other) if shape.other else _NO_PROPOSITIONS
                    main = _NO_PROPOSITIONS if shape.link == "finish" else reader.read(shape.main)
                    if rules := writer.rules(shape, main, other):
                        return rules, writer.notes
                except InputError as error:
                    errors.extend([error] if part == words else [])
            return None

        if found := read(words):
            return found
        too_much = NotUnderstoodError("it has more than one rule can hold", "Give each demand a sentence of its own.")
        raise (*reader.faults, *errors)[0] if errors else too_much

    @cached_property
    def _task_words(self) -> Words:
        return tuple(" , ".join(english.sentences(self.instruction)).split()[-MAX_TASK_WORDS:])

    @cached_property
    def _task(self) -> list[Proposition | None]:
        """The instruction only ever supplies what a requirement leaves out, so it may be read in part."""
        steps: list[Proposition | None] = []
        earlier: list[list[str]] = []
        clauses = re.split(r"(?:^| )(?:,|and then|then)(?= |$)", " ".join(self._task_words))
        while clauses:
            if not (words := english.trimmed(tuple(clauses.pop(0).split()))):
                continue
            try:
                steps += [
                    proposition if proposition.step else None
                    for proposition in PropositionReader(self.lexicon, earlier).read(words)[0]
                ]
            except InputError:
                if "and" in words[:-1]:
                    clauses[:0] = " ".join(words).rsplit(" and ", 1)
                    continue
                steps.append(None)
            earlier = [*([name] for name in self.lexicon.nouns(words)), *earlier[:4]]
        return steps
