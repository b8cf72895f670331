"""Spreads many verifications over processes or a cluster."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .cluster import Cluster
    from .workers import Processes, Workers, in_order
else:
    __getattr__ = on_first_use(__name__)

__all__ = ["Cluster", "Processes", "Workers", "in_order"]
