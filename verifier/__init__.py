"""A plan and a scene in; a report out."""
