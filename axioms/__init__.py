"""The knowledge: layered OWL packs, and what their annotations mean."""
