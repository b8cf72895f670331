"""Manuals to passages to typed clauses to candidate axioms, and their review."""
