"""Finds steps that bring a condition about in a simulated state. Repairs and examples of hazards build on it."""
