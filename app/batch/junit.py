"""A batch as JUnit XML, with one test for each row."""

from __future__ import annotations

import shutil
from typing import IO
from xml.sax.saxutils import escape, quoteattr

from ...verifier.reports import printable
from .summary import BatchSummary, RowSummary


class JUnit:
    """The counts come first in the file, so the cases wait in `scratch`."""

    def __init__(self, name: str, scratch: IO[str]) -> None:
        self._name, self._cases = quoteattr(printable(name)), scratch

    def add(self, summary: RowSummary) -> None:
        """UNKNOWN is a failure, since a skipped test lets a build pass."""
        self._cases.write(f"<testcase classname={self._name} name={quoteattr(printable(summary.name))}>")
        if summary.outcome != "passed":
            tag = "error" if summary.outcome == "error" else "failure"
            about = f"type={quoteattr(summary.verdict or 'error')} message={quoteattr(printable(summary.message))}"
            details = "\n".join(map(printable, summary.details.split("\n")))
            self._cases.write(f"<{tag} {about}>{escape(details)}</{tag}>")
        self._cases.write("</testcase>\n")

    def write(self, stream: IO[str], totals: BatchSummary) -> None:
        failures = totals.outcomes["failed"] + totals.outcomes["unknown"]
        counts = f'name={self._name} tests="{totals.rows}" failures="{failures}" errors="{totals.outcomes["error"]}"'
        stream.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {counts}><testsuite {counts}>\n')
        self._cases.seek(0)
        shutil.copyfileobj(self._cases, stream)
        stream.write("</testsuite></testsuites>\n")
