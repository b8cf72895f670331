"""How much of a manual is read. Each limit is listed in docs/manuals.md."""

from __future__ import annotations

from ...base import InputError, install_line

MAX_BYTES = 64 * 2**20
MAX_MARKUP_BYTES = 32 * 2**20
MAX_CHARACTERS = 2_000_000
MAX_PAGES = 1000
MAX_SCANNED_PAGES = 200
MAX_PAGE_CHARACTERS = 50_000
MAX_NESTING = 100

INSTALL = install_line("manuals")


def check(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(f"the document has more than the limit of {limit:,} {what}", "Split it.")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        problem = f"the document is nested deeper than the limit of {MAX_NESTING} levels"
        raise InputError(problem, "Save it as PDF or plain text.")
