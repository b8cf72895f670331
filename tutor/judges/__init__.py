"""Models that give an opinion on a plan, above the logic. They can only tighten a verdict."""
