"""Shows a quote in the version of the manual that it was taken from."""

from __future__ import annotations

from ...axioms.store import Page, Quote, Store
from ..documents.manual import Manual

MAX_CONTEXT = 4_000
"""Characters on each side of a quote, since a manual without pages is one page."""


def _manual(store: Store, quote: Quote) -> Manual | None:
    stored = store.manual(quote.digest)
    return Manual.from_dict(stored.reading) if stored else None


def page(store: Store, quote: Quote | None) -> Page | None:
    if quote is None or (manual := _manual(store, quote)) is None:
        return None
    start = max(manual.page_span(quote.page)[0], quote.start - MAX_CONTEXT)
    end = min(manual.page_span(manual.page_at(quote.end - 1))[1], quote.end + MAX_CONTEXT)
    text = manual.text
    return Page(quote.page, text[start : quote.start], text[quote.start : quote.end], text[quote.end : end])


def picture(store: Store, quote: Quote | None) -> bytes | None:
    if quote is None or (manual := _manual(store, quote)) is None or manual.format != "pdf":
        return None
    from ..documents.pictures import page_picture

    return page_picture(store.manual_bytes(quote.digest) or b"", manual, quote.page, quote.start, quote.end)
