"""Addresses on openstreetmap.org."""

from __future__ import annotations

SITE = "https://www.openstreetmap.org"


def place_url(lon: float, lat: float) -> str:
    """The map, with a marker on a point."""
    return f"{SITE}/?mlat={lat:.6f}&mlon={lon:.6f}#map=18/{lat:.6f}/{lon:.6f}"
