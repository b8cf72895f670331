"""Runs verified plans under guard, on household robots and industrial panels."""
