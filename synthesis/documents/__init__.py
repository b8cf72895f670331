"""Reads manuals, and keeps the page and offsets of every character."""
