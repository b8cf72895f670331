"""Spreads many verifications over processes or a cluster."""
