"""Markdown, read as the HTML that it stands for."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from . import size_limits
from .content import Content
from .plaintext import INSTRUCTION, SIGNAL
from .typography import ends_sentence, leads_on
from .webpage import read_html

FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?=(?:#.*\n)*[\w-]+ ?[:=])(.*?\n)*?(?:\1|\.\.\.)[ \t]*(?:\n|\Z)")
ADMONITION = re.compile(r'^(?:!!!|\?\?\?\+?|:::) ?(\w+)(?: "(.*)")?[ \t]*\n((?:\n*    .*)*)', re.MULTILINE)


def read_markdown(text: str) -> Content:
    title, text = "", text.replace("\xa0", " ")
    if (front := FRONT_MATTER.match(text)) and (found := _title(front[0])) is not None:
        title, text = found, text[front.end() :]
    text = ADMONITION.sub(_admonition, text)
    text = re.sub(r"(?m)^:::[ \t]*$", "", text)
    text = re.sub(r"(?m)^(> ?)\[!(\w+)\][ \t]*$", r"\1\2:", text)
    text = re.sub(r"(?m)^([ \t]*[-*+] )\[[ xX]\] ", r"\1", text)
    # The parser drops what lies deeper than its own limit, so that limit is set beyond ours.
    parser = MarkdownIt("commonmark", {"maxNesting": size_limits.MAX_NESTING + 5}).enable(["table", "strikethrough"])
    tokens = parser.parse(text)
    for token in tokens:
        size_limits.check_nesting(token.level)
        _keep_warnings_apart(token.children or [])
    content = read_html("<body>" + parser.renderer.render(tokens, parser.options, {}), whole=True)
    return replace(content, title=title or content.title)


def _title(front: str) -> str | None:
    """None if the lines between two rules are text after all."""
    lines = front.strip().split("\n")[1:-1]
    if not all(re.match(r"\s|#|- |\[|$|[\w-]+ ?[:=]", line) and not SIGNAL.match(line) for line in lines):
        return None
    found = re.search(r"(?mi)^title ?[:=] *(.{1,300})$", front)
    try:
        value = yaml.load(found[1], yaml.BaseLoader) if found else ""
    except (yaml.YAMLError, RecursionError):
        value = None
    return value if isinstance(value, str) or not found else found[1]


def _admonition(found: re.Match[str]) -> str:
    body = re.sub(r"(?m)^    ", "", found[3])
    return f"\n{found[1].capitalize()}: {found[2] or ''}\n\n{body}"


def _keep_warnings_apart(tokens: list[Token]) -> None:
    """Warnings on a line each, without full stops, would run into one sentence."""
    last = ""
    for token, following in pairwise(tokens):
        last = token.content.strip() or last
        if token.type == "softbreak" and not ends_sentence(last) and not leads_on(last):
            text = following.content
            if text[:1].isupper() and (INSTRUCTION.match(text) or SIGNAL.match(text)):
                token.type = "hardbreak"
