"""What a plan would be too late for: a hazard that time brings, or the limit of a timed rule."""

from __future__ import annotations

from decimal import Decimal

from ...base import SECONDS, amount_text
from ...verifier.simulation import Breach, Cause, Harm
from .prediction import Prediction


def missed_deadline(prediction: Prediction) -> str:
    """The first, as a sentence, or nothing."""
    log, found = prediction.log, []
    for place, cause in log.causes.items():
        if (due := _due(cause, prediction)) is not None:
            finding = log.entries[place][0]
            what = f"the rule {cause.rule.text!r}" if isinstance(cause, Breach) else finding.hazard
            found.append((due - prediction.run_state.now, what))
    if not found:
        return ""
    left, what = min(found)
    when = amount_text(abs(round(left, 1)), SECONDS)
    return f"The time for {what} {f'runs out in {when}' if left >= 0 else f'ran out {when} ago'}."


def _due(cause: Cause, prediction: Prediction) -> Decimal | None:
    if isinstance(cause, Breach):
        overrun = cause.overrun
        return overrun.due if overrun and overrun.too_long and not overrun.is_open else None
    if isinstance(cause, Harm):
        # What time has brought may rest on a mere state, as when a pot has boiled dry.
        amounts, by_itself = prediction.world.knowledge.amounts, prediction.world.by_itself
        timed = (f[0] in amounts.stopwatches or f[0] in amounts.rates or f in by_itself for f in cause.grounds)
        return cause.time if any(timed) else None
    return None
