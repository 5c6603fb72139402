"""The dock's Set up tab."""
