"""Repair, the planner loop and the judges."""
