"""Metres on the ground from longitude and latitude, anywhere on Earth.

`to_xyz` and `distance_m` are written out because the focused sample puts millions of points through
them, and pyproj takes 1.6 and 3.7 times as long. For a few shapes, use `ellipsoid`.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Flags, Floats, Ints
from .places import Places

EQUATOR_RADIUS_M = 6_378_137.0
ECCENTRICITY_SQUARED = 6.69437999014e-3
MEAN_RADIUS_M = 6_371_008.8
_SMALLEST_SPAN = 0.002  # degrees
_STRAYS = 0.005  # this share of the records may lie off each side, if they lie far off


@dataclass(frozen=True)
class Frame:
    """A square of ground. Its longitudes run on past 180 across the antimeridian."""

    lon: float
    lat: float
    span: float  # degrees of latitude

    @classmethod
    def around(cls, lon: Floats, lat: Floats) -> Frame:
        """All these points, or nearly all if a few lie far off."""
        used = np.flatnonzero(np.bincount((lon % 360).astype(int)))
        gaps = np.diff(used, append=used[0] + 360)
        cut = used[gaps.argmax()] + (1 + gaps.max()) / 2  # the emptiest meridian
        strays = math.ceil(_STRAYS * len(lon)) if len(lon) >= 20 else 0
        ranks = [0, -1, strays, -1 - strays]
        ends = np.partition([(lon - cut) % 360 + cut, lat], ranks)[:, ranks].T
        whole, core = cls._between(*ends[:2]), cls._between(*ends[2:])
        return whole if whole.span < 1.5 * core.span else cls(core.lon, core.lat, 1.2 * core.span)

    @classmethod
    def _between(cls, low: Floats, high: Floats) -> Frame:
        (lon, lat), (width, height) = (low + high) / 2, high - low
        span = max(width * cls(lon, lat, 0).squeeze, height, _SMALLEST_SPAN)
        return cls(float(wrap(lon)), lat, 1.08 * span)

    @property
    def squeeze(self) -> float:
        return max(float(np.cos(np.radians(self.lat))), 0.05)

    def place(self, lon: ArrayLike, lat: ArrayLike) -> tuple[Floats, Floats]:
        """From -0.5 to 0.5 inside the frame."""
        east = wrap(np.asarray(lon, float) - self.lon) * self.squeeze
        return east / self.span, (np.asarray(lat, float) - self.lat) / self.span

    def holds(self, lon: ArrayLike, lat: ArrayLike) -> Flags:
        return np.abs(self.place(lon, lat)).max(0) < 0.5


def offline_transformer(source: Any, target: Any) -> Any:
    """Between two coordinate systems, x before y, using only the grids that are installed."""
    import pyproj

    # With the network on, as conda sets it, PROJ fetches grids; offline it then gives infinities.
    online = pyproj.network.is_network_enabled()
    pyproj.network.set_network_enabled(False)
    try:
        return pyproj.Transformer.from_crs(source, target, always_xy=True)
    finally:
        pyproj.network.set_network_enabled(online)


def ellipsoid() -> Any:
    """pyproj's exact geodesics on WGS 84. Unlike its transformers, they are safe on any thread."""
    import pyproj

    return pyproj.Geod(ellps="WGS84")


def to_xyz(lon: ArrayLike, lat: ArrayLike) -> Floats:
    """Earth-centred metres on the WGS 84 ellipsoid, x, y and z along the last axis."""
    return np.stack(np.broadcast_arrays(*_axes(lon, lat)), axis=-1)


def _axes(lon: ArrayLike, lat: ArrayLike) -> list[Floats]:
    lam, phi = np.radians(lon), np.radians(lat)
    sine = np.sin(phi)
    radius = EQUATOR_RADIUS_M / np.sqrt(1 - ECCENTRICITY_SQUARED * sine**2)
    across = radius * np.cos(phi)
    up = radius * (1 - ECCENTRICITY_SQUARED) * sine
    return [across * np.cos(lam), across * np.sin(lam), up]


def distance_m(lon: ArrayLike, lat: ArrayLike, to_lon: ArrayLike, to_lat: ArrayLike) -> Floats:
    """Within a millimetre of the geodesic up to 10 km, and within 0.5% up to 10,000 km."""
    return _arc_m(_axes(lon, lat), _axes(to_lon, to_lat))


def _arc_m(start: list[Floats], end: list[Floats]) -> Floats:
    chord = np.sqrt(sum((one - other) ** 2 for one, other in zip(start, end, strict=True)))
    return 2 * MEAN_RADIUS_M * np.arcsin(np.minimum(chord / (2 * MEAN_RADIUS_M), 1))


def sweep_order(lon: Floats, lat: Floats) -> Ints:
    """An order in which neighbours on the ground mostly stay together, which suits caches."""
    return np.argsort(np.round(lat * 10) * 1_000 + lon, kind="stable")


def wrap(degrees: ArrayLike) -> Floats:
    """A longitude, or a difference of longitudes, brought into -180 to 180."""
    return (np.asarray(degrees, dtype=float) + 180) % 360 - 180


def gap_m(records: Places, record: ArrayLike, features: Places, feature: ArrayLike) -> Floats:
    """Between bounding boxes, pair by pair; NaN if unlocated. A search's radius is this."""
    west, south, east, north = (edge[np.asarray(record)] for edge in records.bounds)
    its = [edge[np.asarray(feature)] for edge in features.bounds]
    apart = np.abs(wrap((west + east - its[0] - its[2]) / 2))
    across = np.maximum(apart - (east - west + its[2] - its[0]) / 2, 0)
    lat = np.clip(its[1], south, north)
    return distance_m(0 * lat, lat, across, np.clip(lat, its[1], its[3]))


def distance_to_box_m(
    records: Places, record: ArrayLike, features: Places, feature: ArrayLike
) -> Floats:
    """From records' points to the bounding boxes of features, pair by pair; NaN if unlocated."""
    if features.boxes is None:
        return between_points_m(records, record, features, feature)
    lon, lat = records.lon[np.asarray(record)], records.lat[np.asarray(record)]
    west, south, east, north = (edge[np.asarray(feature)] for edge in features.bounds)
    middle, half = (west + east) / 2, (east - west) / 2
    nearest_lon = middle + np.clip(wrap(lon - middle), -half, half)
    return distance_m(lon, lat, nearest_lon, np.clip(lat, south, north))


def between_points_m(one: Places, rows: ArrayLike, other: Places, its_rows: ArrayLike) -> Floats:
    return _arc_m(_axes_at(one, np.asarray(rows)), _axes_at(other, np.asarray(its_rows)))


def _axes_at(places: Places, rows: Ints) -> list[Floats]:
    if rows.size > len(places.lon):  # each place is in several pairs
        return [axis[rows] for axis in _axes(places.lon, places.lat)]
    return _axes(places.lon[rows], places.lat[rows])
