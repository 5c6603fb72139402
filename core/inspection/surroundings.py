"""What lies around a record: everything in the map's view, and whatever is under the pointer."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats, Geometries, Ints
from ..evidence.outlines import SHORTEST_DEGREE_M, on_ground, points_of, shapes_of
from ..evidence.search import around
from ..model import lazy_shapely as shapely
from ..model.geo import distance_m
from ..study.catalog import DETAIL_CHUNK_ROWS
from ..study.stored_places import StoredPlaces
from .choices import MOST_ON_OFFER, Place

MOST_OUTLINES = 3_000  # beyond the nearest of these, an outline is drawn as a dot
QUICK_CHUNKS = 4
MOST_HITS = 40
CLOSE_UP_M = 200.0


class Crowd(NamedTuple):
    """Places to draw, as dots or outlines."""

    outlines: Geometries
    lon: Floats
    lat: Floats


def in_view(places: StoredPlaces, record: Place, lon: float, lat: float, radius_m: float) -> Ints:
    """The places around a point. Of too many, those nearest to the record are kept."""
    rows = around(places, lon, lat, radius_m)
    if record.shape is not None:
        lon, lat = record.lon, record.lat
    if len(rows) > (most := 2 * MOST_ON_OFFER):  # a flat Earth will do for cutting them down
        east = np.abs(places.lon[rows] - lon)
        east = np.minimum(east, 360 - east) * np.cos(np.radians(lat))
        rows = rows[np.argpartition(east**2 + (places.lat[rows] - lat) ** 2, most)[:most]]
    return rows[np.argsort(distance_m(lon, lat, places.lon[rows], places.lat[rows]))]


def worth_outlining(places: StoredPlaces, rows: Ints, smallest_m: float) -> Ints:
    """Those of `rows` that are large enough to be more than a dot."""
    west, south, east, north = (edge[rows] for edge in places.bounds)
    across = np.hypot((east - west) * np.cos(np.radians(south)), north - south)
    return rows[across * SHORTEST_DEGREE_M > smallest_m][:MOST_OUTLINES]


def is_quick(outlined: Ints) -> bool:
    """Whether these outlines can be read with no wait."""
    return len(np.unique(outlined // DETAIL_CHUNK_ROWS)) <= QUICK_CHUNKS


def crowd(places: StoredPlaces, rows: Ints, outlined: Ints) -> Crowd:
    dots = np.setdiff1d(rows, outlined)
    return Crowd(shapes_of(places, outlined), places.lon[dots], places.lat[dots])


def outlines_around(places: StoredPlaces, lon: float, lat: float, shape: Any) -> Geometries:
    """The outlines that a close-up of a shape, which has a point at `lon`, `lat`, would show."""
    reach_m = 2 * distance_m(*shape.bounds) + CLOSE_UP_M
    rows = in_view(places, Place(""), lon, lat, float(reach_m))
    return shapes_of(places, worth_outlining(places, rows, 0))


def hits(places: StoredPlaces, lon: float, lat: float, reach_m: float) -> list[int]:
    """The places at a click, as rows, the likeliest meant first.

    A point or an edge within reach comes before an outline that merely holds the click, and a
    small outline before the large one around it.
    """
    rows = around(places, lon, lat, reach_m)
    rows = rows[np.argsort(distance_m(lon, lat, places.lon[rows], places.lat[rows]))[:MOST_HITS]]
    shapes = on_ground(shapes_of(places, rows), lon, lat)
    click = shapely.Point(0, 0)
    # An outline too small to see, or one among too many, is drawn as a dot.
    to_dot = shapely.distance(click, on_ground(points_of(places, rows), lon, lat))
    to_shape, area = shapely.distance(click, shapes), shapely.area(shapes)
    metres = np.where(area > 0, np.where(to_shape > 0, reach_m + to_shape, reach_m), to_shape)
    metres = np.minimum(metres, np.where(to_dot <= reach_m, to_dot, np.inf))
    order = np.lexsort((area, metres))
    return [int(rows[at]) for at in order if to_shape[at] <= reach_m]
