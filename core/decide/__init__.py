"""A decision on every record: update, add or review, with a promise for the first two."""
