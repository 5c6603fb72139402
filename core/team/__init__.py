"""Labelling with colleagues: the queue is split, copies are merged, and answers are compared."""
