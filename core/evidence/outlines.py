"""The shapes of a few places in longitude and latitude, and the metres between them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Flags, Floats, Geometries, Ints
from ..model import lazy_shapely as shapely
from ..model.geo import ellipsoid, wrap
from ..model.places import Places
from ..study.stored_places import StoredPlaces

SHORTEST_DEGREE_M = 110_000.0


def has_outline(places: Places, rows: Ints | slice) -> Flags:
    west, south, east, north = (edge[rows] for edge in places.bounds)
    return (east > west) | (north > south)


def padded_boxes(
    places: Places, rows: Ints, metres: float
) -> tuple[Floats, Floats, Floats, Floats]:
    """West, south, east and north, each at least `metres` further out."""
    west, south, east, north = (edge[rows] for edge in places.bounds)
    up = metres / SHORTEST_DEGREE_M
    across = up / np.cos(np.radians(np.minimum(np.maximum(-south, north) + up, 89.9)))
    return west - across, south - up, east + across, north + up


def points_of(places: Places, rows: Ints) -> Geometries:
    lon, lat = places.lon[rows], places.lat[rows]
    points: Geometries = shapely.points(np.nan_to_num(lon), np.nan_to_num(lat))
    points[np.isnan(lon)] = None
    return points


def shapes_of(places: Places, rows: Ints) -> Geometries:
    """Only outlines are read from the study, in the order in which they are stored."""
    shapes = points_of(places, rows)
    if not isinstance(places, StoredPlaces):
        return shapes
    outlined = np.flatnonzero(has_outline(places, rows))
    outlined = outlined[np.argsort(rows[outlined])]
    stored = np.array([detail.shape for detail in places.details(rows[outlined])], object)
    outlines = shapely.from_wkb(stored, on_invalid="ignore")
    shapes[outlined] = np.where(shapely.is_missing(outlines), shapes[outlined], outlines)
    return shapes


def on_ground(shapes: Any, lon: ArrayLike, lat: ArrayLike) -> Any:
    """Shapes in metres east and north of one point, or each of a point of its own."""
    counts = shapely.get_num_coordinates(shapes)
    lon, lat = np.repeat([lon, lat], counts if np.ndim(lon) else counts.sum(), -1).reshape(2, -1)

    def flattened(at: Floats) -> Floats:
        bearing, _, metres = ellipsoid().inv(lon, lat, *at.T)
        return np.column_stack([metres * turn(np.radians(bearing)) for turn in (np.sin, np.cos)])

    return shapely.transform(shapes, flattened)


def metres_between(shape: Any, others: Geometries) -> Floats:
    """From one outline to each of the others, or pair by pair if `shape` holds as many.

    It is 0 where they touch, and NaN with no location.
    """
    spot = shapely.point_on_surface(shape)
    lon, lat = np.nan_to_num([shapely.get_x(spot), shapely.get_y(spot)])  # NaNs would open a ring
    with np.errstate(invalid="ignore"):
        return np.asarray(shapely.distance(on_ground(shape, lon, lat), on_ground(others, lon, lat)))


def circle(lon: float, lat: float, radius_m: float) -> Any:
    """A ring around a point, to show how far a search goes."""
    rays = np.broadcast_arrays(lon, lat, np.linspace(0, 360, 97), radius_m)
    return shapely.linestrings(*ellipsoid().fwd(*rays)[:2])


def band(shape: Any, lon: float, lat: float, radius_m: float) -> Any:
    """The ground within `radius_m` of a shape that has a point at `lon`, `lat`, as a polygon."""

    def placed(at: Floats) -> Floats:
        rays = np.broadcast_arrays(lon, lat, np.degrees(np.arctan2(*at.T)), np.hypot(*at.T))
        lons, lats, _ = ellipsoid().fwd(*rays)
        return np.column_stack([lon + wrap(lons - lon), lats])

    flat = shapely.simplify(on_ground(shape, lon, lat), radius_m / 50)
    return shapely.transform(shapely.buffer(flat, 1.02 * radius_m, quad_segs=16), placed)
