"""Finds the clauses that bear on a task in a given state."""
