"""The shapes of a few places in longitude and latitude, and the metres between them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Flags, Floats, Geometries, Ints
from ..model.geo import distance_m, to_xyz, wrap
from ..model.places import Places
from ..study.stored_places import StoredPlaces

FLAT_WITHIN_M = 100_000.0  # beyond this a tangent plane is too rough, and an outline too small


def has_outline(places: Places, rows: Ints) -> Flags:
    west, south, east, north = (edge[rows] for edge in places.bounds)
    return (east > west) | (north > south)


def points_of(places: Places, rows: Ints) -> Geometries:
    import shapely

    lon, lat = places.lon[rows], places.lat[rows]
    points: Geometries = shapely.points(np.nan_to_num(lon), np.nan_to_num(lat))
    points[np.isnan(lon)] = None
    return points


def shapes_of(places: Places, rows: Ints) -> Geometries:
    """Only outlines are read from the study, in the order in which they are stored."""
    import shapely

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
    import shapely

    if np.ndim(lon):
        lon, lat = np.repeat([lon, lat], shapely.get_num_coordinates(shapes), axis=1)
    lam, phi, origin = np.radians(lon), np.radians(lat), to_xyz(lon, lat)

    def flattened(at: Floats) -> Floats:
        x, y, z = (to_xyz(at[:, 0], at[:, 1]) - origin).T
        east, outward = y * np.cos(lam) - x * np.sin(lam), x * np.cos(lam) + y * np.sin(lam)
        return np.column_stack([east, z * np.cos(phi) - outward * np.sin(phi)])

    return shapely.transform(shapes, flattened)


def metres_between(shape: Any, others: Geometries) -> Floats:
    """From one outline to each of the others, or pair by pair if `shape` holds as many.

    It is 0 where they touch, and NaN with no location.
    """
    import shapely

    spot, spots = shapely.point_on_surface(shape), shapely.point_on_surface(others)
    lon, lat = shapely.get_x(spot), shapely.get_y(spot)
    direct = distance_m(lon, lat, shapely.get_x(spots), shapely.get_y(spots))
    lon, lat = np.nan_to_num([lon, lat])  # a ring of NaNs would not be closed
    with np.errstate(invalid="ignore"):
        flat = shapely.distance(on_ground(shape, lon, lat), on_ground(others, lon, lat))
    return np.where(direct < FLAT_WITHIN_M, flat, direct)


def circle(lon: float, lat: float, radius_m: float) -> Any:
    """A ring around a point, to show how far a search goes."""
    import shapely

    bearing = np.linspace(0, 2 * np.pi, 97)
    step = 1e-4
    east_m = max(float(distance_m(lon, lat, lon + step, lat)) / step, 1.0)
    north_m = float(distance_m(lon, lat, lon, lat - np.copysign(step, lat))) / step
    return shapely.linestrings(
        wrap(lon + radius_m * np.sin(bearing) / east_m),
        np.clip(lat + radius_m * np.cos(bearing) / north_m, -90, 90),
    )
