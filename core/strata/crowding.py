"""Points per square kilometre, counted in a square window around each record.

The globe is cut into rows of latitude. A window is three rows high, equally wide on the ground, and
centred on its record from east to west. With the points sorted by row and longitude, counting one
takes six binary searches.
"""

from __future__ import annotations

import math

import numpy as np

from ..arrays import Floats, Ints
from ..model.geo import wrap
from .ground import KM_PER_DEGREE, to_equal_area_km

WINDOWS_KM = (0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0)
USUAL_WINDOW_KM = 1.0
STEADY_COUNT = 20  # with fewer points in a window, its band is mostly chance
PROBES = 2_000
STEPS_PER_DEGREE = 2**22  # 3 cm; two turns of longitude fit the low half of a key

Points = tuple[Floats, Floats]  # longitudes and latitudes, none missing


def per_square_km(at: Points, of: Points, window_km: float | None = None) -> tuple[Floats, float]:
    """The density `of` some points `at` others, and the side of the window that was used."""
    windows = _Windows(at, of, window_km) if window_km else _fitting_windows(at, of)
    order = np.argsort(windows.keys)
    keys = windows.keys[order]
    density = np.empty(len(keys))
    density[order] = windows.count(keys) / windows.area_km2[keys >> 32]
    return density, windows.side_km


def _fitting_windows(at: Points, of: Points) -> _Windows:
    """Wider for scattered data, and narrower where the usual window would cover most of it."""
    total = len(of[0])
    enough = min(STEADY_COUNT, total / 10)
    usual = WINDOWS_KM.index(USUAL_WINDOW_KM)
    windows = _Windows(at, of, USUAL_WINDOW_KM)
    for side in WINDOWS_KM[usual + 1 :]:
        if windows.typical_count(0.5) >= enough:
            break
        windows = _Windows(at, of, side)
    for side in reversed(WINDOWS_KM[:usual]):
        if windows.side_km > USUAL_WINDOW_KM:
            break
        if windows.typical_count(0.1) <= max(total / 8, 2 * STEADY_COUNT):
            break
        windows = _Windows(at, of, side)
    return windows


class _Windows:
    def __init__(self, at: Points, of: Points, side_km: float) -> None:
        self.side_km = side_km
        self._rows = math.ceil(180 * KM_PER_DEGREE / (side_km / 3))
        height = 180 / self._rows
        middle = (np.arange(self._rows) + 0.5) * height - 90
        half_width = np.minimum(side_km / 2 / (KM_PER_DEGREE * np.cos(np.radians(middle))), 180)
        self._reach = (half_width * STEPS_PER_DEGREE).astype(np.int64)
        east, north = to_equal_area_km(half_width, np.minimum(middle + 1.5 * height, 90))
        _, south = to_equal_area_km(0, np.maximum(middle - 1.5 * height, -90))
        self.area_km2 = 2 * east * (north - south)
        self.keys = self._keys(at)
        self._sorted_keys = np.sort(self.keys)
        self._points = self._sorted_keys if of is at else np.sort(self._keys(of))
        self._repeat_across_antimeridian()

    def count(self, keys: Ints) -> Ints:
        reach = self._reach[keys >> 32]
        count = np.zeros(len(keys), np.int64)
        for row in (-1 << 32, 0, 1 << 32):
            count += np.searchsorted(self._points, keys + row + reach)
            count -= np.searchsorted(self._points, keys + row - reach)
        return count

    def typical_count(self, quantile: float) -> float:
        probes = self._sorted_keys[:: max(len(self.keys) // PROBES, 1)]
        return float(np.quantile(self.count(probes), quantile))

    def _keys(self, points: Points) -> Ints:
        lon, lat = points
        if np.abs(lon).max(initial=0) >= 180:
            lon = wrap(lon)
        row = np.minimum(((lat + 90) * (self._rows / 180)).astype(np.int64), self._rows - 1)
        return (row << 32) + ((lon + 360) * STEPS_PER_DEGREE).astype(np.int64)

    def _repeat_across_antimeridian(self) -> None:
        turn = 360 * STEPS_PER_DEGREE
        rows = self._sorted_keys[[0, -1]] >> 32
        reach = self._reach[rows].max()  # windows span most degrees nearest to a pole
        east = (self._points & 0xFFFFFFFF) - turn
        copies = [
            self._points[east >= turn // 2 - reach] - turn,
            self._points[east < reach - turn // 2] + turn,
        ]
        if any(len(copy) for copy in copies):
            self._points = np.sort(np.concatenate([self._points, *copies]))
