"""Readers and writers for the scene formats."""

from .loading import load_scene, parse_scene
from .saving import save_scene, scene_to_data

__all__ = ["load_scene", "parse_scene", "save_scene", "scene_to_data"]
