"""Turns a clause into a typed form, and the form into axioms."""
