"""The dock's Results tab."""
