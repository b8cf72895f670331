"""planvet's own exact forms: names, steps, conditions and amounts."""
