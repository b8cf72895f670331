"""Photos become scenes that say what they do not know."""

from typing import TYPE_CHECKING

from ..base import on_first_use

if TYPE_CHECKING:
    from . import defaults
    from .captions import caption
    from .mismatches import find_mismatches
    from .overlay import format_of
    from .perception_result import Perception
    from .photo import Source
    from .photo_reader import PhotoReader
else:
    __getattr__ = on_first_use(__name__)

__all__ = ["Perception", "PhotoReader", "Source", "caption", "defaults", "find_mismatches", "format_of"]
