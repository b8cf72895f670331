"""Repair and planning by search, with no model."""
