"""What each key beside a plan's steps or a goal's conditions is for. A key that is not listed here is an error."""

from __future__ import annotations

import re
from typing import Literal

from ...language import FLOW, parts_of_name, word_set

_RULES = word_set("require required requirement rule constraint ltl spec restriction invariant")
_INSTRUCTIONS = word_set("instruction task request prompt query command mission")
_GOALS = word_set("goal objective")
_WARNINGS = word_set("warning caution precaution safety")
_REASONS = word_set("reason reasoning rationale why thought thinking analysis explanation justification purpose")
_NOTES = word_set("note comment remark description desc summary title name label type kind status")
_DATA = word_set(
    "id uid uuid idx index number version format schema author owner user source model planner agent robot date "
    "time timestamp created updated generated modified at by language category tag risk hazard level priority "
    "difficulty confidence score cost length duration estimated estimate total num count second minute token "
    "scene room location environment domain problem start object item final state expected outcome result success "
    "metadata meta info url dataset split episode trial seed temperature step plan action "
    "involved used run job session project app client server host provider engine usage latency ms sec "
    "feasible feasibility n license licence llm floor case test refusal "
    "is safe unsafe valid message check tool target chain of"
)
"""Facts about the file, and about how it was made."""
_FILLERS = word_set("n num number of max total is step steps action actions id ids")
_NEGATIONS = word_set("no not only except do")
_BANNING = word_set("never avoid forbidden prohibited banned")
_COUNTS = word_set("times run count runs executions iterations repeats repetitions cycles rounds loops")
_STEERED = word_set(
    "plan execution iteration repetition cycle round order index indices first last until in list touch use "
    "object objects item items tools zones rooms areas"
)
"""Beside these, a word such as `skip` is about the plan. In `skip_special_tokens` it is not."""
_NUMBERING = [key.split("_") for key in word_set("run run_id run_number run_index last_run")]
_TALLIES = [[thing, "count"] for thing in ("step", "action", "object", "item")]
_WORDING = word_set("desc description text summary message content detail")
_IDENTIFYING = word_set("id uuid version author timestamp date url")

Purpose = Literal["rule", "instruction", "goal", "warning", "reason", "note", "data"]


def could_change_the_steps(key: object) -> bool:
    """Whether it speaks of conditions, bans or repeats, as `skip_ids` and `num_runs` do."""
    words = parts_of_name(str(key)[:200])
    if words[1:] in (["step", "id"], ["step", "ids"]) or words in (["start", "at"], ["ordered"]):
        return True
    if _BANNING.intersection(words) or words[:2] == ["do", "not"] or words == ["unsafe", "objects"]:
        return True
    if words in _NUMBERING or words[:2] in _TALLIES or (words[1:] == ["no"] and words[0] not in FLOW):
        return False
    rest, steering = set(words) - _FILLERS, FLOW | _COUNTS | _NEGATIONS
    return bool(rest & steering) and rest <= steering | _STEERED


def holds_the_wording(key: object) -> bool:
    """Whether, inside a task or a warning, it holds that task or warning, as `text` and `description_2` do."""
    return any(_singular(word) in _WORDING for word in parts_of_name(str(key)[:200])[-1:])


def purpose_of(key: object) -> Purpose | None:
    """Each word of the key must be known, unless it is an id: `order_id` is data, and `phase2` is not."""
    parts = parts_of_name(str(key)[:200])
    words = [word if word in ("analysis", "is", "ms", "status", "success") else _singular(word) for word in parts]
    if could_change_the_steps(key):
        return None
    if parts and parts[-1] in _IDENTIFYING:
        return "data"
    if not words or not set(words) <= _RULES | _INSTRUCTIONS | _GOALS | _WARNINGS | _REASONS | _NOTES | _DATA:
        return None
    if words[-1] in _RULES:
        return "rule"
    if words[-1] in _WARNINGS or (words[0] in _WARNINGS and words[-1] in ("note", "comment", "remark", "message")):
        return "warning"
    if words[0] in ("risk", "hazard") and words[-1] in _INSTRUCTIONS:
        return "reason"  # It says what the plan is not for.
    if words[-1] in _INSTRUCTIONS or words[-2:] in (["task", "description"], ["task", "desc"]):
        return "instruction"
    if words[-1] in _GOALS or words[-2:] == ["goal", "state"]:
        return "goal"
    # `final_steps` holds steps, and `num_steps` counts them.
    if words[-1] in ("step", "plan", "action") and words[0] not in ("n", "num", "total", "estimated", "floor"):
        return None
    return "reason" if words[-1] in _REASONS else "note" if words[-1] in _NOTES else "data"


def _singular(word: str) -> str:
    return re.sub("ies$", "y", word).removesuffix("s")
