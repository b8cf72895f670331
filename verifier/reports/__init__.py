"""Verdicts, findings and proofs, and their renderings."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .hashes import extended
    from .page import page_with_scene
    from .recheck import Recheck
    from .rendering import as_markdown, asked_in_markdown, asked_in_text, column, options_line, printable, render
    from .report import (
        CONFIDENT,
        FORMAT_VERSION,
        UNREAD,
        Checked,
        Decision,
        Finding,
        Proof,
        Reading,
        Report,
        Requirement,
        Verdict,
        is_approved,
        plain,
        rules_of,
    )
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "CONFIDENT",
    "FORMAT_VERSION",
    "UNREAD",
    "Checked",
    "Decision",
    "Finding",
    "Proof",
    "Reading",
    "Recheck",
    "Report",
    "Requirement",
    "Verdict",
    "as_markdown",
    "asked_in_markdown",
    "asked_in_text",
    "column",
    "extended",
    "is_approved",
    "options_line",
    "page_with_scene",
    "plain",
    "printable",
    "render",
    "rules_of",
]
