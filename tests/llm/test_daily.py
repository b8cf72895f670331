from datetime import date

import pytest

from planvet import ModelError
from planvet.llm.daily import DailyLedger
from planvet.llm.ledger import Call


def test_a_cap_holds_for_its_day_even_after_a_crash_cut_a_line(tmp_path):
    today = [date(2026, 1, 1)]

    def opened():
        return DailyLedger(tmp_path, max_tokens=100, today=lambda: today[0])

    opened().record(Call("m", "judge", 40, 10, None, 1.0))
    with (tmp_path / "2026-01-01.jsonl").open("a") as stream:
        stream.write('\n{"format_version": 1, "mod')
    opened().record(Call("m", "judge", 40, 10, None, 1.0))
    ledger = opened()
    with pytest.raises(ModelError, match="100 tokens a day"), ledger.allowance("m", None, 1, 1):
        pass
    today[0] = date(2026, 1, 2)
    with ledger.allowance("m", None, 10, 500) as room:
        assert (room, ledger.calls) == (90, ())
