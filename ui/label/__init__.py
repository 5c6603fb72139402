"""The dock's Label tab."""
