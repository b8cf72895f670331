"""Measurements. `make bench` runs them all; docs/benchmarks.md gives the method."""
