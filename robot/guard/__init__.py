"""Observes, verifies and sends, one step at a time."""
