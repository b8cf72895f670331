"""Finds the safety clauses, procedures, limits and controls of a manual."""
