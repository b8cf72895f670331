"""A ledger whose caps hold for one day, and which a restart does not reset."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, date, datetime
from pathlib import Path

from ..base import InputError
from .ledger import FORMAT_VERSION, Call, Ledger, Price

_log = logging.getLogger(__name__)


def _today() -> date:
    return datetime.now(UTC).date()


class DailyLedger(Ledger):
    """Each day's calls are the lines of one file in `folder`. A day ends at midnight UTC."""

    def __init__(
        self,
        folder: Path,
        max_cost: float | None = None,
        max_tokens: int | None = None,
        max_calls: int | None = None,
        today: Callable[[], date] = _today,
    ) -> None:
        super().__init__(max_cost, max_tokens, max_calls)
        self._folder, self._today, self._day = folder, today, date.min
        self._turn()

    @property
    def day(self) -> date:
        return self._turn()

    def record(self, call: Call) -> None:
        with self._changed:
            file = self._folder / f"{self._turn()}.jsonl"
            super().record(call)
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                with file.open("a", encoding="utf-8") as stream:
                    # The line break comes first, so that a line that a crash cut short spoils no other.
                    stream.write("\n" + json.dumps({"format_version": FORMAT_VERSION, **asdict(call)}))
            except OSError as error:
                _log.warning("a restart will forget this call, since %s cannot be written: %s", file, error)

    def _room(self, price: Price | None, tokens_in: int, wanted: int) -> tuple[int, str]:
        self._turn()
        room, cap = super()._room(price, tokens_in, wanted)
        return room, cap and f"{cap} a day"

    def _turn(self) -> date:
        with self._changed:
            if (today := self._today()) != self._day:
                self._calls, self._day = _read(self._folder / f"{today}.jsonl"), today
            return today


def _read(file: Path) -> list[Call]:
    try:
        lines = file.read_bytes().splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise InputError(
            f"the day's ledger cannot be read ({error.strerror})", "Check its permissions.", str(file)
        ) from None
    calls = []
    for line in lines:
        with suppress(ValueError, TypeError, KeyError):
            said = json.loads(line)
            calls.append(Call(**{name: said[name] for name in Call.__dataclass_fields__}))
    return calls
