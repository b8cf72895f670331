"""Manuals to passages to typed clauses to candidate axioms, and their review."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from .pipeline import Synthesis
    from .retrieval.indexed_passages import Hit
    from .workspace import Workspace
else:
    __getattr__ = on_first_use(__name__)

__all__ = ["Hit", "Synthesis", "Workspace"]
