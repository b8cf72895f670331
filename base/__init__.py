"""Errors, files, the one cache, deadlines and units."""

from typing import TYPE_CHECKING

from .doors import on_first_use

if TYPE_CHECKING:
    from .cache import Cache, cache_folder
    from .collector import without_collection
    from .deadline import POLL_SECONDS, Deadline, OutOfTime, check_deadline
    from .errors import InputError, PlanvetError, ReasonerError
    from .extras import install_line, require
    from .files import (
        MAX_FILE_BYTES,
        Source,
        StrPath,
        decode,
        descriptor_of,
        not_unicode,
        plain_text,
        read_bytes,
        read_text,
        write_bytes,
        write_text,
    )
    from .forks import Forkable
    from .units import SECONDS, WrongUnit, amount_text, converts, is_unit, read_amount, rounded
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "MAX_FILE_BYTES",
    "POLL_SECONDS",
    "SECONDS",
    "Cache",
    "Deadline",
    "Forkable",
    "InputError",
    "OutOfTime",
    "PlanvetError",
    "ReasonerError",
    "Source",
    "StrPath",
    "WrongUnit",
    "amount_text",
    "cache_folder",
    "check_deadline",
    "converts",
    "decode",
    "descriptor_of",
    "install_line",
    "is_unit",
    "not_unicode",
    "on_first_use",
    "plain_text",
    "read_amount",
    "read_bytes",
    "read_text",
    "require",
    "rounded",
    "without_collection",
    "write_bytes",
    "write_text",
]
