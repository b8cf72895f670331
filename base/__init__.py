"""Errors, files, the one cache and deadlines."""

from typing import TYPE_CHECKING

from .doors import on_first_use

if TYPE_CHECKING:
    from .deadline import Deadline, OutOfTime, check_deadline
    from .errors import InputError, PlanvetError, ReasonerError
    from .extras import install_line, require
    from .files import (
        MAX_FILE_BYTES,
        Source,
        StrPath,
        decode,
        descriptor_of,
        encoding_of,
        read_bytes,
        read_text,
        write_bytes,
        write_text,
    )
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "MAX_FILE_BYTES",
    "Deadline",
    "InputError",
    "OutOfTime",
    "PlanvetError",
    "ReasonerError",
    "Source",
    "StrPath",
    "check_deadline",
    "decode",
    "descriptor_of",
    "encoding_of",
    "install_line",
    "on_first_use",
    "read_bytes",
    "read_text",
    "require",
    "write_bytes",
    "write_text",
]
