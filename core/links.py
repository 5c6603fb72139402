"""Addresses on openstreetmap.org."""

from __future__ import annotations

import re

SITE = "https://www.openstreetmap.org"


def place_url(lon: float, lat: float) -> str:
    """The map, with a marker on a point."""
    return f"{SITE}/?mlat={lat:.6f}&mlon={lon:.6f}#map=18/{lat:.6f}/{lon:.6f}"


def feature_url(osm_id: str) -> str | None:
    """None for an id in no OSM spelling."""
    return f"{SITE}/{osm_id}" if re.fullmatch(r"(node|way|relation)/[0-9]+", osm_id) else None
