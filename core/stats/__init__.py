"""Weights, the estimator and its intervals. Arrays go in; nothing here knows of a study."""
