"""Holds off Python's garbage collector while something large is built that will all stay alive."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collection() -> Iterator[None]:
    """The collector would walk the growing heap again and again, which takes most of the time to load the packs."""
    was_on = gc.isenabled()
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
