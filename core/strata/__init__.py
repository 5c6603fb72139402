"""Slices of the records."""
