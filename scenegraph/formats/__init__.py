"""Readers and writers for the scene formats."""

from .saving import save_scene, scene_to_data
from .scene_files import load_scene, parse_scene

__all__ = ["load_scene", "parse_scene", "save_scene", "scene_to_data"]
