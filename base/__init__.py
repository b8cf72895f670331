"""Errors, files, the one cache and deadlines."""
