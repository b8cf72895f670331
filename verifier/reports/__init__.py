"""Verdicts, findings and proofs, and their renderings."""
