"""Labelling effort and the honesty of intervals, with a labeller simulated from known truth."""
