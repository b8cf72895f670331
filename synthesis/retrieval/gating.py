"""Judges whether a passage applies in a state.

Only a condition can veto, and only over what a plan does not change, such as the kind of load. That the state breaks
a rule, or does not break it yet, never hides the rule.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..clauses import cue_phrases as w
from ..clauses.kinds import LimitClause, SafetyClause
from ..clauses.quantities import Quantity, quantities
from ..clauses.unit_spellings import in_base_units, unit_named
from .indexed_passages import IndexedPassage
from .lexical import Bm25, terms
from .state import QueryState

NEUTRAL = 0.5
_BURNERS = r"(?:stove|range|oven|hob|cook\w+|heater|dryer|grill|model)s?"
# Each line holds alternatives that exclude one another for the length of a task.
_KINDS = [
    [w.pattern(rf"(?<!non-)(?<!non )(?<!not )(?<!no )\b(?:{words})\b") for words in line]
    for line in (
        ("liquids?|fluids?|solutions?|broth", "dry (?:loads?|goods|items|materials?|waste)|solids?|^dry$"),
        (
            f"gas {_BURNERS}|^gas$",
            f"(?:electric|induction) {_BURNERS}|^(?:electric|induction)$",
        ),
        ("indoors?", "outdoors?"),
        ("acids?|acidic", "bases|alkal\\w+|^base$"),
        ("cordless|battery.powered", "corded|mains.powered"),
        ("(?:minor|small) (?:\\w+ )?(?:spill|fire)s?|^minor$", "(?:major|large) (?:\\w+ )?(?:spill|fire)s?|^major$"),
        ("fixed.angle", "swing(?:ing)?.(?:bucket|out)"),
    )
]
# What a plan can change.
_PHASES = [
    [w.pattern(rf"\b(?:{words})\b") for words in line]
    for line in (
        ("open", "closed|shut"),
        ("running|operating|in use|(?:is|switched|turned) on|^on$", "stopped|idle|(?:is|switched|turned) off|^off$"),
        ("hot|warm", "cold|cool|cooled"),
        ("wet|damp", "dry"),
        ("empty", "full|filled|loaded"),
        ("locked", "unlocked"),
        ("plugged in", "unplugged"),
        ("frozen", "thawed"),
    )
]
_FIXED_AMOUNTS = ("volume", "mass")
_OTHERWISE = w.pattern(r"\b(?:not|no|non|other than|except|unless|without|or|otherwise)\b|n't")


class StateGate:
    def __init__(self, state: QueryState, query: str, passages: Sequence[IndexedPassage], words: Bm25) -> None:
        self._state, self._amounts = state, state.amounts()
        present = [fact.words for fact in state.facts if fact.value is not False]
        # What the query speaks of is part of the task, whatever the state says.
        self._kinds = [(_among(line, present), _among(line, [query])) for line in _KINDS]
        self._asked = {quantity.dimension for quantity in quantities(query)}
        self._phases = [_among(line, present) for line in _PHASES]
        devices = set(terms(state.equipment))
        mentions = words.scores(term for fact in state.facts for term in terms(fact.words) if term not in devices)
        most = max(mentions, default=0) or 1
        self._passages, self._mentions = passages, [score / most for score in mentions]
        self._about = _about(passages, words.scores(devices))

    def applicability(self, at: int) -> float | None:
        """From 0 to 1, or None for a veto."""
        if not self._state.facts:
            return NEUTRAL
        passage = self._passages[at]
        text = passage.exact
        conditions = [text[start:end] for start, end in w.conditions(text)]
        conditions += [passage.lead[start:end] for start, end in w.conditions(passage.lead)]
        plain = [condition for condition in conditions if not _OTHERWISE.search(condition)]
        about = self._about.get(passage.manual.digest, NEUTRAL)
        if self._contradicts(passage, plain):
            return NEUTRAL if self._breaks(passage) else None
        score = 0.6 * about + 0.4 * (NEUTRAL + self._mentions[at] / 2)
        score += 0.2 * self._breaks(passage)
        is_rule = any(isinstance(clause, SafetyClause | LimitClause) for clause in passage.clauses)
        for line, now in zip(_PHASES, self._phases, strict=True):
            if now and (needed := _among(line, plain)):
                score += 0.2 if needed & now else 0 if is_rule else -0.3
        score += 0.2 * any(now & _among(line, plain) for line, (now, _) in zip(_KINDS, self._kinds, strict=True))
        return min(max(score, 0.0), 1.0)

    def _contradicts(self, passage: IndexedPassage, conditions: Sequence[str]) -> bool:
        bans = any(isinstance(clause, SafetyClause) and clause.force == "prohibition" for clause in passage.clauses)
        for number, (line, (now, asked)) in enumerate(zip(_KINDS, self._kinds, strict=True)):
            # A scene that holds a liquid holds solids too.
            if now and (number or self._state.whole_task):
                needed = _among(line, conditions) or (set() if bans else _among(line, [passage.section]))
                if needed and not (needed | _among(line, [passage.text])) & (now | asked):
                    return True
        if bans or not self._state.whole_task:
            return False
        for bound in (bound for condition in conditions for bound in quantities(condition)):
            values = self._amounts.get(bound.dimension, [])
            fixed = bound.dimension in _FIXED_AMOUNTS and bound.dimension not in self._asked
            if fixed and values and bound.low != bound.high and not any(_holds(bound, value) for value in values):
                return True
        return False

    def _breaks(self, passage: IndexedPassage) -> bool:
        for limit in passage.clauses:
            if isinstance(limit, LimitClause) and limit.low != limit.high and (unit := unit_named(limit.unit)):
                allowed = Quantity(0, 0, limit.low, limit.high, limit.unit, unit.dimension)
                if not all(_holds(allowed, value) for value in self._amounts.get(unit.dimension, ())):
                    return True
        return False


def _among(line: Sequence[re.Pattern[str]], texts: Sequence[str]) -> set[int]:
    return {i for i, pattern in enumerate(line) if any(pattern.search(text) for text in texts)}


def _holds(bound: Quantity, value: float) -> bool:
    above = bound.low is None or value >= in_base_units(bound.low, bound.unit)
    return above and (bound.high is None or value <= in_base_units(bound.high, bound.unit))


def _about(passages: Sequence[IndexedPassage], scores: Sequence[float]) -> dict[str, float]:
    """How far each manual is about the devices in use, beside the one that is most so. Empty if none names them."""
    by_manual: dict[str, list[float]] = {}
    for passage, score in zip(passages, scores, strict=True):
        by_manual.setdefault(passage.manual.digest, []).append(score)
    shares = {digest: sum(found) / len(found) for digest, found in by_manual.items()}
    most = max(shares.values(), default=0)
    return {digest: (share / most) ** 0.5 for digest, share in shares.items()} if most else {}
