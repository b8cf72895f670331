"""Runs a plan over every completion of a scene at once."""
