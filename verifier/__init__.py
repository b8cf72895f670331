"""A plan and a scene in; a report out."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from .case import Case, answering
    from .checker import BOUNDS, Checker
    from .engine import ENGINES, TIMEOUT, Engine, Required, as_rules
    from .parallel.cluster import Cluster
    from .parallel.workers import Processes, Workers, in_order
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "BOUNDS",
    "ENGINES",
    "TIMEOUT",
    "Case",
    "Checker",
    "Cluster",
    "Engine",
    "Processes",
    "Required",
    "Workers",
    "answering",
    "as_rules",
    "in_order",
]
