"""Reads a plan from text, JSON, YAML or a PDDL planner's output. No line and no key is dropped unseen."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...ontology.errors import InputError
from ...ontology.textfile import read_text
from ...scenegraph.formats.documents import Document, Where, folded, is_list, shown
from ...scenegraph.formats.listing import (
    Item,
    above_json,
    comments_in,
    items_of,
    items_of_lines,
    read_listing,
    split_at_fences,
    structured,
    tidy,
)
from .asides import check_remark
from .keys import purpose_of
from .plan import MAX_STEP_LENGTH, MAX_STEPS, Aside, Plan
from .step_lines import check_order, is_code, steps_on
from .step_maps import STEP_KEYS, check_indexes, is_about_the_step, step_text
from .words import LIMITING, words_of

MAX_RULES = 100
_LIST_KEYS = ("steps", "step", "plan", "actions")
_LABELLED = re.compile(r"([^\W\d][\w -]{0,40}?) ?\d* ?: (.+)")
_BAN = re.compile(r"(?i)(?:never|do not|don.t|avoid|must not)(?! forget)\b")
_STATEMENT = re.compile(r"(?i)\S (?:is|are) \S")


def load_plan(source: str | os.PathLike[str] | Sequence[Any] | Mapping[Any, Any] | Plan) -> Plan:
    """Reads a plan from a path or from parsed data. A `Plan` is checked and returned."""
    if isinstance(source, Plan):
        _check_steps([Item(step, None) for step in source.steps], source.file)
        return source
    if isinstance(source, str | os.PathLike):
        return parse_plan(read_text(source), os.fspath(source))
    reader = _Reader("")
    reader.read_data(Document(source))
    return reader.plan()


def parse_plan(text: str, file: str = "") -> Plan:
    """Reads a plan from the text of a file. `file` only names it in errors."""
    reader = _Reader(file)
    text = reader.unfenced(text)
    if document := structured(text, file, _LIST_KEYS, STEP_KEYS):
        above = above_json(text)
        reader.skip(items_of_lines(above or "", file), "title")
        reader.read_comments(text if above is None else above)
        reader.read_data(document)
    else:
        reader.read_text(text)
    return reader.plan()


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.steps: list[Item] = []
        self.instructions: list[str] = []
        self.remarks: list[str] = []
        self.rules: list[str] = []
        self.asides: list[Aside] = []

    def plan(self) -> Plan:
        _check_steps(self.steps, self.file)
        if len(self.rules) + len(self.instructions) + len(self.remarks) > MAX_RULES:
            problem = f"the plan has more than the limit of {MAX_RULES} rules, instructions and warnings"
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

    def skip(self, items: Iterable[Item], kind: Any) -> None:
        self.asides += (Aside(item.text, item.line, kind, whole=True) for item in items)

    def unfenced(self, text: str) -> str:
        inside, outside = split_at_fences(text, self.file, _label)
        self.read_comments(outside)
        for item in items_of_lines(outside, self.file):
            if not self._labelled(item):
                self.skip([item], "title" if item.text.endswith(":") else "chat")
        return inside

    def read_comments(self, text: str, line: int | None = None) -> None:
        markdown = self.file.lower().endswith((".md", ".markdown"))
        for comment, marks in comments_in(text):
            if self._labelled(comment := comment._replace(line=line or comment.line), only="rule"):
                continue
            if marks > (0 if markdown and self._has_steps_above(text, comment) else 1):
                self.skip([comment], "heading")
            else:
                self._note(comment.text, comment.line)
                self.skip([comment], "comment")

    def _has_steps_above(self, text: str, comment: Item) -> bool:
        return any(items_of(line, self.file, None) for line in text.split("\n")[: (comment.line or 1) - 1][-3:])

    def _note(self, text: str, line: int | None) -> None:
        check_remark(text, self.file, line)
        self.remarks += (sentence for sentence in re.split(r"(?<=[.!;])\s+", text) if _BAN.match(sentence))

    def read_text(self, text: str) -> None:
        check_order(text, self.file)
        self.read_comments(text)
        items, titles = read_listing(text, self.file, lambda line: is_code(line) or _label(line))
        self.skip((title for title in titles if purpose_of(title.text) != "rule"), "title")
        sections = {a.line: a.text for a in self.asides if a.kind == "heading"} | {t.line: t.text for t in titles}
        starts, rules = sorted((line or 0 for line in sections), reverse=True), False
        self.asides = [a for a in self.asides if a.kind != "heading" or purpose_of(a.text) != "rule"]
        for item in items:
            while starts and starts[-1] < (item.line or 0):
                rules = purpose_of(sections[starts.pop()]) == "rule"
            if rules:
                self.rules.append(item.text)
            elif item.marked or not self._labelled(item):
                self._add_steps(item)

    def _labelled(self, item: Item, only: str = "") -> bool:
        """Takes a line such as `Task: ...` or `Rule: ...`."""
        if not (found := _label(item.text)) or (only and purpose_of(found[1]) != only):
            return False
        self._take(found[1], [found[2]], item.line)
        return True

    def _add_steps(self, item: Item) -> None:
        steps, rest = steps_on(item, self.file)
        self.steps += steps
        if rest:
            self._note(rest, item.line)
            self.skip([Item(rest, item.line)], "comment")

    def _take(self, key: object, texts: Sequence[str], line: int | None) -> None:
        purpose = purpose_of(key)
        for text in texts:
            if purpose == "rule":
                self.rules.append(text)
            elif purpose == "instruction":
                self.instructions.append(text)
            elif purpose == "warning" or (purpose == "goal" and not _is_a_wish(text)):
                self.remarks.append(text)
            else:
                if purpose == "note":
                    self._note(text, line)
                self.skip([Item(str(key), line)], "key")

    def read_data(self, document: Document) -> None:
        data = document.data
        where: Where = ()
        while isinstance(data, Mapping) and len(where) < 2:
            key = _list_key(document, data, where)
            for other in data:
                if other != key:
                    self._beside(document, (*where, other), data[other])
            data, where = data[key], (*where, key)
        if isinstance(data, str):
            self._read_inner(data, document, where)
            return
        if data is not None and not is_list(data):
            raise document.error(where, f"the steps cannot be {shown(data)}", "Write a list of steps.")
        check_indexes(document, data or (), where)
        for index, step in enumerate((data or ())[: MAX_STEPS + 1]):
            text, line = step_text(document, step, (*where, index)), document.line((*where, index))
            self.read_comments(text, line)
            for item in items_of(text, self.file, line):
                self._add_steps(item)
            for key, value in step.items() if isinstance(step, Mapping) else ():
                if is_about_the_step(key, value):
                    # A step's note may well say `do not ...` of that step alone.
                    for note in _texts(value) if purpose_of(key) == "note" else ():
                        check_remark(note, self.file, document.line((*where, index, key)))
                    self.skip([Item(str(key), line)], "key")

    def _read_inner(self, text: str, document: Document, where: Where) -> None:
        """Steps that one string holds. Its lines are not the file's."""
        inner = _Reader("")
        try:
            inner.read_text(inner.unfenced(text))
            plan = inner.plan()
        except InputError as error:
            raise document.error(where, error.problem, error.fix) from None
        self.steps += (Item(step, document.line(where)) for step in plan.steps)
        self.asides += (aside._replace(line=document.line(where)) for aside in plan.asides)
        self.instructions += inner.instructions
        self.remarks += inner.remarks
        self.rules += inner.rules

    def _beside(self, document: Document, where: Where, value: object) -> None:
        key, purpose = where[-1], purpose_of(where[-1])
        if value in (None, "", [], {}) and (purpose or " " not in str(key)):
            return
        if purpose is None:
            problem = f"the key {shown(key)} could hold steps or change them, and is not read"
            fix = "Put every step under `steps`, rules under `require`, and a remark under `notes`."
            raise document.error(where, problem, fix)
        members = value if is_list(value) else [value]
        if purpose in ("rule", "instruction", "warning") and not all(isinstance(text, str) for text in members):
            raise document.error(where, f"{shown(key)} must be text, or a list of texts", "Write each as a sentence.")
        if isinstance(value, Mapping) and folded(key) in ("meta", "metadata", "info") and len(where) < 4:
            for inner in value:
                self._beside(document, (*where, inner), value[inner])
        else:
            self._take(key, _texts(value), document.line(where))
            self.skip([] if _texts(value) else [Item(str(key), document.line(where))], "key")


def _label(text: str) -> re.Match[str] | None:
    found = _LABELLED.fullmatch(text)
    return found if found and purpose_of(found[1]) in ("rule", "instruction", "goal", "warning") else None


def _is_a_wish(text: str) -> bool:
    """`Apple is in Fridge` is the task, which only a goal that the caller gives is held to."""
    return bool(_STATEMENT.search(text)) and LIMITING.isdisjoint(words_of(text))


def _texts(value: object) -> list[str]:
    return [tidy(text) for text in (value if is_list(value) else [value]) if isinstance(text, str) and text.strip()]


def _check_steps(steps: list[Item], file: str) -> None:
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


def _list_key(document: Document, data: Mapping[Any, Any], where: Where) -> object:
    keys = [key for key in data if folded(key) in _LIST_KEYS]
    if not keys:
        raise document.error(where, "the plan has no steps", "List them under the key `steps`.")
    if len(keys) > 1:
        problem = f"both {shown(keys[0])} and {shown(keys[1])} could hold the steps"
        raise document.error((*where, keys[1]), problem, "Put every step in one list.")
    return keys[0]
