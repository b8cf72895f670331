"""Readers and writers for the five OWL syntaxes."""
