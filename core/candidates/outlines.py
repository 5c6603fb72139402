"""The shapes of a few places, and the metres between them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Flags, Floats, Ints
from ..geo import distance_m, to_xyz, wrap
from ..places import Places
from ..study.stored_places import StoredPlaces

Shapes = NDArray[Any]  # shapely geometries in longitude and latitude; None with no location

FLAT_WITHIN_M = 100_000.0  # beyond this a tangent plane is too rough, and an outline too small


def has_outline(places: Places, rows: Ints) -> Flags:
    west, south, east, north = (edge[rows] for edge in places.bounds)
    return (east > west) | (north > south)


def points_of(places: Places, rows: Ints) -> Shapes:
    import shapely

    lon, lat = places.lon[rows], places.lat[rows]
    points: Shapes = shapely.points(np.nan_to_num(lon), np.nan_to_num(lat))
    points[np.isnan(lon)] = None
    return points


def shapes_of(places: StoredPlaces, rows: Ints) -> Shapes:
    """Only outlines are read from the study, in the order in which they are stored."""
    import shapely

    shapes = points_of(places, rows)
    outlined = np.flatnonzero(has_outline(places, rows))
    outlined = outlined[np.argsort(rows[outlined])]
    stored = np.array([detail.shape for detail in places.details(rows[outlined])], object)
    outlines = shapely.from_wkb(stored, on_invalid="ignore")
    shapes[outlined] = np.where(shapely.is_missing(outlines), shapes[outlined], outlines)
    return shapes


def on_ground(shapes: Any, lon: float, lat: float) -> Any:
    """Shapes in metres east and north of a point."""
    import shapely

    lam, phi = np.radians(lon), np.radians(lat)
    east = [-np.sin(lam), np.cos(lam), 0.0]
    north = [-np.sin(phi) * np.cos(lam), -np.sin(phi) * np.sin(lam), np.cos(phi)]
    axes, origin = np.array([east, north]).T, to_xyz(lon, lat)
    return shapely.transform(shapes, lambda at: (to_xyz(at[:, 0], at[:, 1]) - origin) @ axes)


def metres_between(shape: Any, others: Shapes) -> Floats:
    """From one shape's outline to each of the others'; 0 where they touch, NaN with no location."""
    import shapely

    if shape is None:
        return np.full(len(others), np.nan)
    ((lon, lat),) = shapely.get_coordinates(shapely.point_on_surface(shape))
    spots = shapely.point_on_surface(others)
    direct = distance_m(lon, lat, shapely.get_x(spots), shapely.get_y(spots))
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
