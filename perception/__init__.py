"""Photos become scenes that say what they do not know."""
