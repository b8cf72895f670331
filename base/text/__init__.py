"""JSON, YAML and lists, as people and language models write them."""

from typing import TYPE_CHECKING

from ..doors import on_first_use

if TYPE_CHECKING:
    from .data_files import (
        MAX_DEPTH,
        Bare,
        DataDocument,
        Where,
        did_you_mean,
        folded,
        is_list,
        is_number,
        nearest,
        parse_json,
        shown,
    )
    from .json_or_yaml import parse_document
    from .listing import (
        CHAT,
        COURTESY,
        OFFER,
        SENTENCE_END,
        ListItem,
        above_json,
        comments_in,
        items_of,
        items_of_lines,
        read_listing,
        split_at_fences,
        structured,
        tidy,
        unfenced,
        unquoted,
    )
    from .yaml_text import write_yaml
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "CHAT",
    "COURTESY",
    "MAX_DEPTH",
    "OFFER",
    "SENTENCE_END",
    "Bare",
    "DataDocument",
    "ListItem",
    "Where",
    "above_json",
    "comments_in",
    "did_you_mean",
    "folded",
    "is_list",
    "is_number",
    "items_of",
    "items_of_lines",
    "nearest",
    "parse_document",
    "parse_json",
    "read_listing",
    "shown",
    "split_at_fences",
    "structured",
    "tidy",
    "unfenced",
    "unquoted",
    "write_yaml",
]
