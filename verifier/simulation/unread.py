"""Words of an instruction that were not understood. Where they may bear on the plan, a person must confirm it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ...axioms import terms
from ...language import BANS, DETERMINERS, FLOW, LIMITING, ORDER, SMALL, Names, stems, word_set, words_of
from ...ontology import INDIVIDUAL, Value
from ...ontology.compiled import TRUE
from ...scenegraph import Question
from ..reports.hashes import hash_of
from .finding_log import FindingLog, Topic
from .referents import Referents
from .stepping import Step

ASK = "ask a person: "
"""A rule that starts so holds such words. As a rule, they go wherever rules go: into repairs, runs and journals."""
_REACHING = (FLOW | ORDER) | word_set(
    "only solely just except excluding besides instead rather else other others anything nothing everything something "
    "nowhere elsewhere thing things items stuff but it them they"
)
"""With one of these, a clause speaks of more than it names."""
_DEMANDING = word_set("must should shall need needs sure ensure ensuring always required has have")
_FORBIDDING = BANS | word_set("away clear off out spare skip ignore easy")
_AROUND_A_BAN = (
    SMALL
    | _FORBIDDING
    | word_set(
        "you robot do can may must should shall are is be keep stay steer leave go get ever anywhere "
        "circumstances today or nor"
    )
)


def is_ask(rule: str) -> bool:
    return rule.startswith(ASK)


class UnreadWords:
    def __init__(self, names: Names, referents: Referents, log: FindingLog) -> None:
        self.names, self.referents, self.log, self.world = names, referents, log, referents.world

    def check(self, rules: Iterable[str], steps: Mapping[int, Step], tools: Mapping[int, Iterable[Value]]) -> None:
        """Call it in the end state. A person's answer holds for these very steps."""
        log = self.log
        for words in (rule.removeprefix(ASK) for rule in rules if log.steps):
            if (step := self._first_step(words_of(words), steps, tools)) is None:
                log.skipped.append(f"the words {words!r}, which name nothing that the plan touches")
                continue
            id, text = f"instruction/{hash_of([words, log.steps])[:10]}", f"Does the plan keep to {words!r}?"
            answer = self.world.population.open.answers.get(id)
            if answer and answer.value == "yes":
                log.skipped.append(f"the words {words!r}, which the plan keeps to on the word of: {answer.origin}")
                continue
            if not log.counts(Topic("words", words), TRUE):
                continue
            if answer and answer.value == "no":
                message, fix = f"The plan does not keep to {words!r}, says: {answer.origin}.", "Change the plan."
            else:
                message, fix = f"The words {words!r} are not understood.", "Reword them, or answer the question."
                log.questions.append(Question(id, text, ("no", "yes")))
            log.block(log.finding(step, "D2", "blocker", message, fix))

    def _first_step(
        self, words: Sequence[str], steps: Mapping[int, Step], tools: Mapping[int, Iterable[Value]]
    ) -> int | None:
        """The first that they may bear on. None only if they forbid or describe things that the plan stays clear of."""
        spans = [span for span in self.names.spans(words) if not self._is_a_verb(span[2].text, words)]
        mentions = [mention for *_, mention in spans]
        named = self._around({x for mention in mentions for x in self.referents.members(mention)})
        for number, step in steps.items():
            used = (*(x for values in step.roles.values() for x in values), *tools.get(number, ()))
            changed = (x for fact in self.world.changes[number - 1] for x in fact[1:])
            if not named.isdisjoint((*used, *changed)):
                return number
        # A liquid or a material may be anywhere.
        others = set(words) - {mention.text for mention in mentions if self.referents.members(mention)}
        stuff = any(
            self.world.knowledge.vocabulary.find(INDIVIDUAL, word) not in ((), (terms.ROBOT,)) for word in others
        )
        if not spans or stuff or not _REACHING.isdisjoint(words):
            return 1
        covered = {at for start, end, _ in spans for at in range(start, end)}
        rest = [word for at, word in enumerate(words) if at not in covered]
        if DETERMINERS.issuperset(words[: min(covered)]):
            # "A child is about" tells of something that the scene lacks, and "The oven must be off" asks for something.
            forbids = not BANS.isdisjoint(rest)
            tells = _DEMANDING.isdisjoint(rest) and all(map(self.referents.members, mentions))
            return None if (forbids or tells) and {"and", "or"}.isdisjoint(rest) else 1
        verbs = [word for word in rest if word not in _AROUND_A_BAN]
        is_one_ban = (
            not _FORBIDDING.isdisjoint(rest)
            and sum(word in ("no", "not", "never", "skip", "leave") for word in rest) < 2
        )
        has_one_verb = not verbs or (
            len(verbs) == 1 and verbs[0] != "forget" and (words[0] != "no" or verbs[0].endswith("ing"))
        )
        return None if is_one_ban and has_one_verb else 1

    def _is_a_verb(self, name: str, words: Sequence[str]) -> bool:
        """`can` in `you can not`, though it is the name of a tin too."""
        return any(stem in LIMITING for stem in stems(name)) and name in words

    def _around(self, objects: set[Value]) -> set[Value]:
        """With what holds them, is in them or is otherwise linked to them, apart from what they only stand on."""
        found, tables = set(objects), self.world.tables
        for fact in self.world.asserted:
            if len(fact) == 3 and not objects.isdisjoint(fact[1:]):
                stands = fact[1] in objects and fact[0] in terms.PLACES
                carried = isinstance(fact[2], str) and tables.condition((terms.PORTABLE, fact[2]))
                if not stands or carried or tables.condition((terms.INSIDE, fact[1], fact[2])):
                    found.update(x for x in fact[1:] if x in self.world.population.entries)
        return found
