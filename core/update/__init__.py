"""Newer records or OSM data, with every label kept."""
