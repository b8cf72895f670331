"""Holds off Python's garbage collector while something large is built that will all stay alive."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

FEW_BLOCKS = 3_000_000
_collected_at = 0


@contextmanager
def without_collection() -> Iterator[None]:
    """The collector would walk the growing heap again and again, which takes most of the time to load the packs."""
    global _collected_at
    was_on = gc.isenabled()
    # Python does not count what is moved as below, and so would never look at it again.
    if was_on and sys.getallocatedblocks() > max(2 * _collected_at, FEW_BLOCKS):
        gc.collect()
        _collected_at = sys.getallocatedblocks()
    gc.disable()
    try:
        yield
    finally:
        if was_on and not gc.get_freeze_count():
            # These two move it all to the oldest generation, unwalked.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()
