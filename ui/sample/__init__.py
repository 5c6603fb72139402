"""The dock's Sample tab."""
