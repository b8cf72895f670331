"""Plain text: finds the paragraphs, items, headings and tables in its lines."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .content import PAGE_BREAK, Content, RawBlock, clean, paragraph
from .data_tables import table
from .typography import SOFT_HYPHEN, ends_sentence, is_marker, join_lines, leads_on, split_marker, vocabulary

RULE = re.compile(r"[-=_*~#+|: ]{3,}")
SIGNAL = re.compile(r"(WARNING|CAUTION|DANGER|NOTICE|NOTE|IMPORTANT)\b|(Warning|Caution|Danger|Note|Step \d+) ?[:!.]")
INSTRUCTION = re.compile(r"\b(do not|don.t|never|always|keep|avoid|must|no)\b.* ", re.IGNORECASE)


@dataclass(frozen=True)
class _Line:
    text: str
    indent: int
    breaks: str
    spaced: bool
    """Whether an empty line comes before it."""
    underline: str
    cells: tuple[str, ...]


def read_plain(text: str) -> Content:
    lines, known = _lines(text), vocabulary(text)
    width = _wrapped_at(lines)
    groups: list[list[_Line]] = []
    for index, line in enumerate(lines):
        group = groups[-1] if groups else []
        if group and _in_table(lines, index):
            joins = _in_table(lines, index - 1) and len(group[0].cells) == len(line.cells)
        else:
            joins = bool(group) and not _in_table(lines, index - 1) and _continues(group, line, width)
        if joins:
            group.append(line)
        else:
            groups.append([line])
    passages: list[RawBlock] = []
    indents: list[int] = []
    for group in groups:
        first = group[0]
        passages.append(paragraph(first.breaks))
        if len(group) > 1 and first.cells and all(len(line.cells) == len(first.cells) for line in group):
            rows = [(line.breaks * (line is not first) + line.cells[0], *line.cells[1:]) for line in group]
            passages += table([[[paragraph(cell)] for cell in row] for row in rows])
            continue
        words = join_lines([first.text, *(line.breaks + line.text for line in group[1:])], known)
        marker, rest = split_marker(words)
        if len(group) == 1 and marker != "-" and (first.underline or is_capitals(words)):
            passages.append(RawBlock("heading", (words,), 1 if first.underline == "=" else 2))
            indents = []
        elif marker:
            indents = [*(indent for indent in indents if indent < first.indent - 1), first.indent]
            passages.append(RawBlock("item", (rest,), len(indents), marker))
        else:
            passages.append(paragraph(words))
            indents = indents if first.indent else []
    return Content(passages)


def broken_lines(lines: list[str]) -> list[RawBlock]:
    """Lines that an author broke by hand. Each is a block, unless the break is in the middle of a sentence."""
    groups: list[list[str]] = []
    last = ""
    for line in lines:
        line = line.strip(" \xa0\t")
        words = line.strip()
        if last and words and not ends_sentence(last) and not split_marker(words)[0] and _runs_on(last, words):
            groups[-1].append(line)
        elif line:
            groups.append([line])
        last = words
    passages = []
    for text in map(" ".join, groups):
        breaks = PAGE_BREAK * text[: len(text) - len(text.lstrip())].count(PAGE_BREAK)
        marker, rest = split_marker(text.lstrip())
        passages.append(RawBlock("item", (breaks + rest,), 1, marker) if marker else paragraph(text))
    return passages


def is_title(text: str) -> bool:
    """Whether emphasised words are a heading, as opposed to a warning that shouts."""
    if len(text) > 100 or len(text.split()) > 10 or not re.search(r"[^\W\d]{3}", text):
        return False
    return not (
        INSTRUCTION.search(text) or text.endswith(".") or re.search(r"[:!.] [^\W\d]+ ", text[4:]) or leads_on(text)
    )


def is_capitals(text: str) -> bool:
    return text.isupper() and is_title(text)


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    breaks, spaced = "", True
    raws = re.split("[\n\v\x85\u2028\u2029]", text.replace("\n\f", "\f").replace("\f\n", "\f").replace("\f", "\n\f"))
    for raw, following in zip(raws, [*raws[1:], ""], strict=True):
        breaks += PAGE_BREAK * raw.count(PAGE_BREAK)
        raw = raw.replace(PAGE_BREAK, "").rstrip()
        words = clean(raw).strip()
        if not words or RULE.fullmatch(words):
            spaced = True
            continue
        cells = [cell.strip() for cell in re.split(r"\t+| {3,}|\|", raw.strip().strip("|"))]
        cells = cells if len(cells) > 1 and not is_marker(cells[0]) else []
        underlined = re.fullmatch(r"=+|-+|~+", following.strip()) and len(following.strip()) > 2
        underline = following.strip()[0] if underlined and len(words) < 80 and words[-1] != "." else ""
        indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
        lines.append(
            _Line(words + SOFT_HYPHEN * raw.endswith(SOFT_HYPHEN), indent, breaks, spaced, underline, (*cells,))
        )
        breaks, spaced = "", False
    return lines


def _in_table(lines: list[_Line], index: int) -> bool:
    count = len(lines[index].cells)
    return count > 0 and sum(len(line.cells) == count for line in lines[max(index - 1, 0) : index + 2]) > 1


def _wrapped_at(lines: list[_Line]) -> int | None:
    """The width at which the text was wrapped, known from the lines that plainly run on."""
    pairs = zip(lines, lines[1:], strict=False)  # noqa: RUF007
    widths = sorted(
        line.indent + len(line.text)
        for line, following in pairs
        if not following.spaced and not split_marker(following.text)[0] and _runs_on(line.text, following.text)
    )
    return widths[len(widths) * 9 // 10] if widths else None


def _runs_on(text: str, following: str) -> bool:
    return leads_on(text) or (following[0].islower() and not INSTRUCTION.match(following))


def _continues(group: list[_Line], line: _Line, width: int | None) -> bool:
    last = group[-1]
    unfinished = not ends_sentence(last.text)
    marker = split_marker(line.text)[0]
    if last.underline or line.underline or (line.spaced and not line.breaks):
        return False
    if marker:
        # "... set the dial to" / "3. Then wait."
        return (
            marker[0].isdigit()
            and marker != "1."
            and leads_on(last.text)
            and line.text[0].isdigit()
            and (
                not last.text.endswith((",", " and", " or"))
                and line.indent >= last.indent
                and not _is_item(group, line)
            )
        )
    if len(group) == 1 and is_capitals(last.text) and not line.text.isupper():
        return False
    if _runs_on(last.text, line.text) and (unfinished or width is not None):
        return unfinished or len(last.text) + last.indent > 0.6 * (width or 0)
    if line.spaced or SIGNAL.match(line.text):
        return False
    if split_marker(group[0].text)[0] and line.indent > group[0].indent:
        return True
    if not unfinished and len(group) == 1 and INSTRUCTION.match(line.text):
        return False
    if unfinished and line.text[0].isupper() and INSTRUCTION.match(line.text):
        return False
    length = last.indent + len(last.text)
    if width is None:
        return (
            unfinished
            and length > 30
            and (line.text.isupper() or not line.text[0].isalpha())
            and ends_sentence(line.text)
        )
    return length + 1 + len(line.text.split()[0]) > width - 3 and length <= width + 12 and not is_capitals(line.text)


def _is_item(group: list[_Line], line: _Line) -> bool:
    return bool(split_marker(group[0].text)[0]) and line.indent == group[0].indent
