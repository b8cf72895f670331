"""Objects, states, relations, and what is not known about them."""
