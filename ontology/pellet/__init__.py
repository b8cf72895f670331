"""Pellet, kept warm in a process of its own."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .cases import Cases
    from .client import Pellet, Theory
    from .java import find_java, missing_java
else:
    __getattr__ = on_first_use(__name__)

__all__ = ["Cases", "Pellet", "Theory", "find_java", "missing_java"]
