"""Readers and writers for the scene formats."""
