"""Checks drafted axioms, and says what they mean and what they would stop."""
