"""The one model client: structured replies, a budget and a ledger."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from . import ocr
    from .address import origin_of
    from .daily import DailyLedger
    from .dialect import Message
    from .embeddings import Embedder, Vectors, embedder
    from .ledger import Call, Ledger, Totals
    from .local import model_names
    from .local.model_names import missing_packages
    from .model import Model, Reply
    from .model_error import ModelError
    from .ocr import has_engine, read_lines, read_words, rotation
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "Call",
    "DailyLedger",
    "Embedder",
    "Ledger",
    "Message",
    "Model",
    "ModelError",
    "Reply",
    "Totals",
    "Vectors",
    "embedder",
    "has_engine",
    "missing_packages",
    "model_names",
    "ocr",
    "origin_of",
    "read_lines",
    "read_words",
    "rotation",
]
