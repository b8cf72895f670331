"""Many plans, from JSON Lines to JSON Lines."""
