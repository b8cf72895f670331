"""Plans, their simulation, and verdicts."""
