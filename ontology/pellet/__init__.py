"""Pellet, kept warm in a process of its own."""
