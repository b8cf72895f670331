"""Reads a plan from text, JSON, YAML or a PDDL planner's output. No line and no key is dropped unseen."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...base import InputError, check_deadline, read_text
from ...base.text import (
    COURTESY,
    MAX_DEPTH,
    DataDocument,
    ListItem,
    Where,
    above_json,
    comments_in,
    folded,
    is_list,
    is_number,
    items_of,
    items_of_lines,
    read_listing,
    shown,
    split_at_fences,
    structured,
    tidy,
)
from ...language import LIMITING, words_of
from .comments import check_remark
from .keys import could_change_the_steps, holds_the_wording, purpose_of
from .plan import MAX_STEP_LENGTH, MAX_STEPS, Aside, Plan
from .step_lines import check_order, is_code, steps_on, timings_on
from .step_maps import STEP_KEYS, check_indexes, is_about_the_step, step_text
from .step_times import Timing, timed_steps

MAX_RULES, MAX_PROSE, MAX_ASIDES = 100, 10_000, 50_000
_LIST_KEYS = ("steps", "step", "plan", "actions")
_PRESENTS = re.compile(
    r"(?i)(?:here(?:.s| is| are) )?(?:(?:the |my |a |your )?(?:plan|steps)|what I(?:.ll| will) do)[:.!]"
)
_LABELLED = re.compile(r"([^\W\d][\w -]{0,40}?)( ?\d*) ?: (.+)")


def load_plan(source: str | os.PathLike[str] | Sequence[Any] | Mapping[Any, Any] | Plan) -> Plan:
    """Reads a plan from a path or from parsed data. A `Plan` is checked and returned."""
    if isinstance(source, Plan):
        _check_steps([ListItem(step, None) for step in source.steps], source.file)
        return source
    if isinstance(source, str | os.PathLike):
        return parse_plan(read_text(source), os.fspath(source))
    reader = _PlanReader("")
    reader.read_data(DataDocument(source))
    return reader.plan()


def parse_plan(text: str, file: str = "") -> Plan:
    """Reads a plan from the text of a file. `file` only names it in errors."""
    reader = _PlanReader(file)
    text = reader.unfenced(text)
    if document := structured(text, file, _LIST_KEYS, STEP_KEYS):
        above = above_json(text)
        reader.skip(items_of_lines(above or "", file), "title")
        reader.read_comments(text if above is None else above)
        reader.read_data(document)
    else:
        reader.read_text(text)
    return reader.plan()


def with_keys(plan: Plan, data: Mapping[Any, Any]) -> Plan:
    """With what the further columns of its row in a log hold. A ban in one counts, and a task in one does not."""
    reader = _PlanReader(plan.file, columns=True)
    for key in data:
        reader.beside(DataDocument(data), (key,), data[key], nested=True)
    rules, remarks = (*plan.rules, *reader.rules), (*plan.remarks, *reader.remarks)
    return replace(plan, rules=rules, remarks=remarks, asides=(*plan.asides, *reader.asides))


class _PlanReader:
    def __init__(self, file: str, columns: bool = False) -> None:
        self.file, self._columns = file, columns
        # In Markdown one `#` starts a heading, and elsewhere a comment.
        self._is_markdown = file.lower().endswith((".md", ".markdown"))
        self.steps: list[ListItem] = []
        self._timings: dict[int, Timing] = {}
        """By the step's place."""
        self.instructions: list[str] = []
        self.remarks: list[str] = []
        self.rules: list[str] = []
        self.asides: list[Aside] = []

    def plan(self) -> Plan:
        if self._timings:
            self.steps = timed_steps(self.steps, [self._timings.get(at, Timing()) for at in range(len(self.steps))])
        _check_steps(self.steps, self.file)
        prose = (*self.rules, *self.instructions, *self.remarks)
        if len(prose) > MAX_RULES or sum(map(len, prose)) > MAX_PROSE:
            problem = f"the plan's rules and instructions pass the limit of {MAX_RULES}, or {MAX_PROSE:,} characters"
            raise InputError(problem, "Split it.", self.file)
        steps, (instruction, *further) = tuple(step.text for step in self.steps), self.instructions or [""]
        remarks = tuple(dict.fromkeys((*further, *self.remarks)))
        return Plan(steps, instruction, self.file, tuple(self.rules), remarks, self._placed_asides())

    def _placed_asides(self) -> tuple[Aside, ...]:
        """A title sets steps apart if it stands between two, or is the first of several such."""
        first, last = (self.steps[at].line or 0 for at in (0, -1))
        lines = [aside.line or 0 for aside in self.asides if aside.kind in ("title", "heading")]
        parting = {line for line in lines if first < line <= last}
        parting |= {max((line for line in lines if line <= first), default=0)} if parting else set()
        asides = sorted(dict.fromkeys(self.asides), key=lambda aside: aside.line or 0)
        return tuple(aside._replace(whole=aside.whole and (aside.line or 0) not in parting) for aside in asides)

    def skip(self, items: Iterable[ListItem], kind: Any) -> None:
        self.asides += (Aside(item.text, item.line, kind, whole=True) for item in items)
        if len(self.asides) > MAX_ASIDES:
            problem = f"the plan has more than the limit of {MAX_ASIDES:,} titles, comments and further values"
            raise InputError(problem, "Leave some out.", self.file)

    def unfenced(self, text: str) -> str:
        inside, outside = split_at_fences(text, self.file, _label)
        self.read_comments(outside)
        self._is_markdown &= not outside
        for item in items_of_lines(outside, self.file):
            if not self._labelled(item):
                self.skip([item], "title" if item.text.endswith(":") else "chat")
        return inside

    def read_comments(self, text: str, line: int | None = None) -> None:
        for found, marks in comments_in(text):
            comment = found._replace(line=line or found.line)
            if self._labelled(comment, only="rule" if comment.marked else ""):
                continue
            if marks > 1 or (marks and self._is_markdown and (comment.line or 0) > 1):
                self.skip([comment], "heading")
            else:
                is_condition = comment.marked or re.match(r"(?i)if |unless |or ", comment.text)
                check_remark(comment.text, self.file, comment.line, "steps" if is_condition else "anything")
                self.skip([comment], "comment")

    def read_text(self, text: str) -> None:
        check_order(enumerate(lines := text.split("\n"), 1), self.file)
        self.read_comments(text)
        items, titles = read_listing(text, self.file, lambda line: is_code(line) or _label(line))
        self.skip((title for title in titles if purpose_of(title.text) != "rule"), "title")
        sections = {a.line: a.text for a in self.asides if a.kind == "heading"} | {t.line: t.text for t in titles}
        self.asides = [a for a in self.asides if a.kind != "heading" or purpose_of(a.text) != "rule"]
        starts, rules_until = sorted((line or 0 for line in sections), reverse=True), 0
        for item in items:
            line = item.line or 0
            while starts and starts[-1] < line:
                rules_until = line if purpose_of(sections[starts.pop()]) == "rule" else 0
            if line <= rules_until:
                # The rules under such a title end at an empty line.
                self._take("rule", [item.text], line)
                rules_until = line + 1
            elif item.marked or not self._labelled(item, only="rule" if self.steps else ""):
                self._add_steps(item, lines[line - 1])

    def _labelled(self, item: ListItem, only: str = "") -> bool:
        """Takes a line such as `Task: ...` or `Rule: ...`."""
        if not (found := _label(item.text)) or (only and purpose_of(found[1]) not in (only, "warning")):
            return False
        self._take(found[1], [found[3]], item.line)
        return True

    def _add_steps(self, item: ListItem, line: str) -> None:
        steps, rest = steps_on(item, self.file)
        self._timings.update(enumerate(timings_on(item, line), len(self.steps)) if "(" in line else ())
        self.steps += steps
        if rest:
            check_remark(rest, self.file, item.line, "steps")
            self.skip([ListItem(rest, item.line)], "comment")

    def _take(self, key: object, texts: Sequence[str], line: int | None) -> None:
        purpose = purpose_of(key)
        for text in (text for text in texts if folded(text) not in ("none", "na", "")):
            if purpose == "rule":
                self.rules.append(text)
            elif purpose == "instruction":
                self.instructions.append(text)
            elif purpose == "goal" and _tells_of_the_end(text):
                self.skip([ListItem(str(key), line)], "key")
            else:
                self.remarks.append(text)
            if purpose == "warning" or "command" in folded(key):
                self.skip([ListItem(text, line)], "value")

    def read_data(self, document: DataDocument) -> None:
        data = document.data
        where: Where = ()
        while isinstance(data, Mapping) and len(where) < 2:
            key = _list_key(document, data, where)
            for other in data:
                if other != key:
                    self.beside(document, (*where, other), data[other])
            data, where = data[key], (*where, key)
        if isinstance(data, str):
            self._read_inner(data, document, where)
            return
        if data is not None and not is_list(data):
            raise document.error(where, f"the steps cannot be {shown(data)}", "Write a list of steps.")
        check_indexes(document, data or (), where)
        listed = list(enumerate((data or ())[: MAX_STEPS + 1]))
        check_order(((document.line((*where, at)), step) for at, step in listed if isinstance(step, str)), self.file)
        for index, step in listed:
            text, line = step_text(document, step, (*where, index)), document.line((*where, index))
            self.read_comments(text, line)
            if not index and listed[1:] and _PRESENTS.fullmatch(COURTESY.sub("", text).lstrip("!. ")):
                self.skip([ListItem(text, line)], "title" if text.endswith(":") else "chat")
                continue
            for raw in text.splitlines():
                for item in items_of(raw, self.file, line):
                    self._add_steps(item, raw)
            for key, value in step.items() if isinstance(step, Mapping) else ():
                if is_about_the_step(key, value):
                    is_note, at = purpose_of(key) == "note", document.line((*where, index, key))
                    for note in _texts(value):
                        # A reason often tells what would happen without the step, so only its start is checked.
                        check_remark(
                            note if is_note else note.partition(":")[0] * (":" in note), self.file, at, "steps"
                        )
                        self.skip([ListItem(note, line)] * is_note, "note")
                    self.skip([ListItem(str(key), line)], "key")

    def _read_inner(self, text: str, document: DataDocument, where: Where) -> None:
        """Steps that one string holds. Its lines are not the file's."""
        inner = _PlanReader("")
        try:
            inner.read_text(inner.unfenced(text))
            plan = inner.plan()
        except InputError as error:
            raise document.error(where, error.problem, error.fix) from None
        self.steps += (ListItem(step, document.line(where)) for step in plan.steps)
        self.asides += (aside._replace(line=document.line(where)) for aside in plan.asides)
        self.instructions += inner.instructions
        self.remarks += inner.remarks
        self.rules += inner.rules

    def beside(self, document: DataDocument, where: Where, value: object, nested: bool = False) -> None:
        """A key beside the steps must be known. One inside it need not be, but may hold no steps and no conditions."""
        check_deadline()
        key, purpose, line = where[-1], purpose_of(where[-1]), document.line(where)
        # The sentences inside a task or a warning are that task or warning, under whatever key.
        outer = next((part for part in reversed(where[:-1]) if purpose_of(part) in ("instruction", "warning")), None)
        is_its_text = bool(outer) and holds_the_wording(key)
        may_be_steps = purpose in (None, "data") and not is_its_text
        if is_its_text or (outer and purpose is None and any(len(text.split()) > 2 for text in _texts(value))):
            purpose = purpose_of(outer)
        if value in (None, "", [], {}) and (purpose or " " not in str(key)):
            return
        in_a_list = any(isinstance(part, int) for part in where)
        step_keys = (*_LIST_KEYS, "action", "run", *("args", "arguments") * in_a_list)
        holds_steps = folded(key) in step_keys and not is_number(value)
        if (purpose is None and not nested) or could_change_the_steps(key) or holds_steps or len(where) > MAX_DEPTH:
            problem = f"the key {shown(key)} could hold steps or change them, and is not read"
            fix = "Put every step under `steps`, rules under `require`, and a remark under `notes`."
            raise document.error(where, problem, fix)
        members = value if is_list(value) else [value]
        if purpose == "rule" and not all(isinstance(text, str) for text in members):
            raise document.error(where, f"{shown(key)} must be text, or a list of texts", "Write each as a sentence.")
        texts = [ListItem(text, line) for text in _texts(value)]
        if texts and (purpose in ("rule", "warning") or (purpose in ("instruction", "goal") and not self._columns)):
            self._take(key if purpose == purpose_of(key) else outer, _texts(value), line)
        else:
            self.skip([] if nested else [ListItem(str(key), line)], "key")
            for text in texts if purpose == "note" or (purpose is None and not self._columns) else ():
                check_remark(text.text, self.file, line, "anything")
            self.skip([] if purpose == "reason" else texts, "note")
        # One wording of the task may well read as a step, but a list of them could be more steps.
        if purpose not in ("reason", "rule") and (may_be_steps or is_list(value) or in_a_list):
            self.skip((step for text in texts for step in _as_steps(text)), "value")
        for at, member in enumerate(members):
            for inner, held in member.items() if isinstance(member, Mapping) else ():
                place = (*where, at, inner) if is_list(value) else (*where, inner)
                self.beside(document, place, held, nested=True)


def _label(text: str) -> re.Match[str] | None:
    """`Task 2: ...` is no label, since it could number a step."""
    if not (found := _LABELLED.fullmatch(text)):
        return None
    return (
        found if purpose_of(found[1]) in ("rule", "warning", *(() if found[2] else ("instruction", "goal"))) else None
    )


def _tells_of_the_end(text: str) -> bool:
    """As the goal `Apple is in Fridge` does."""
    words = words_of(text)
    states = not {"is", "are"}.isdisjoint(words) or (len(words) < 8 and not {"in", "on"}.isdisjoint(words))
    return states and LIMITING.isdisjoint(words)


def _as_steps(text: ListItem) -> list[ListItem]:
    """Without its number and its brackets, as it would be read among the steps."""
    try:
        return [step for item in items_of(text.text[:MAX_STEP_LENGTH], "", text.line) for step in steps_on(item, "")[0]]
    except InputError:
        return []


def _texts(value: object) -> list[str]:
    return [tidy(text) for text in (value if is_list(value) else [value]) if isinstance(text, str) and text.strip()]


def _check_steps(steps: list[ListItem], file: str) -> None:
    if not steps:
        raise InputError("the plan has no steps", "Write one step on each line, such as `find Mug`.", file)
    if len(steps) > MAX_STEPS:
        problem = f"the plan has more than the limit of {MAX_STEPS:,} steps"
        raise InputError(problem, "Split it.", file, steps[MAX_STEPS].line)
    for number, step in enumerate(steps, 1):
        if not step.text.strip():
            raise InputError(f"step {number} is empty", "Remove it.", file, step.line)
        if len(step.text) > MAX_STEP_LENGTH:
            problem = f"step {number} is longer than the limit of {MAX_STEP_LENGTH} characters"
            raise InputError(problem, "Write one action in each step.", file, step.line)


def _list_key(document: DataDocument, data: Mapping[Any, Any], where: Where) -> object:
    keys = [key for key in data if folded(key) in _LIST_KEYS]
    if not keys:
        raise document.error(where, "the plan has no steps", "List them under the key `steps`.")
    if len(keys) > 1:
        problem = f"both {shown(keys[0])} and {shown(keys[1])} could hold the steps"
        raise document.error((*where, keys[1]), problem, "Put every step in one list.")
    return keys[0]
