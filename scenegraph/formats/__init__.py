"""Readers and writers for the scene formats."""

from typing import TYPE_CHECKING

from ...base import on_first_use

if TYPE_CHECKING:
    from .saving import as_json, save_scene, scene_to_data
    from .scene_files import load_scene, parse_scene, scene_text
    from .thor_metadata import denied_states
    from .written_values import TRUTHS, Strict, Values, is_numeral, is_usable, validated, word
else:
    __getattr__ = on_first_use(__name__)

__all__ = [
    "TRUTHS",
    "Strict",
    "Values",
    "as_json",
    "denied_states",
    "is_numeral",
    "is_usable",
    "load_scene",
    "parse_scene",
    "save_scene",
    "scene_text",
    "scene_to_data",
    "validated",
    "word",
]
