"""The review workspace on disk: candidates, decisions, and the pack of what is approved."""
