"""How long or how large each place is."""

from __future__ import annotations

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import pyarrow as pa

from ..arrays import Floats
from ..model.geo import distance_m
from ..model.places import Places

METRES, SQUARE_METRES = "m", "m²"
_STEP = 1e-3  # degrees
_BATCH = 100_000


class Sizes(NamedTuple):
    unit: str | None  # None where most places are points
    values: Floats  # 0 for a place of another kind than most


_KNOWN: WeakKeyDictionary[Places, Sizes] = WeakKeyDictionary()


def sizes_of(places: Places, outlines: pa.ChunkedArray | None = None) -> Sizes:
    """Lengths where lines are commonest, or else areas. Unsaved places need their `outlines`."""
    if places not in _KNOWN:
        _KNOWN[places] = _measured(places, places.all_outlines() if outlines is None else outlines)
    return _KNOWN[places]


def _measured(places: Places, outlines: pa.ChunkedArray) -> Sizes:
    import shapely

    count = len(places)
    lengths, areas = np.zeros((2, count))
    for start in range(0, len(outlines), _BATCH):
        rows = slice(start, start + _BATCH)
        shapes = shapely.from_wkb(np.asarray(outlines[rows]), on_invalid="ignore")
        points, owner = shapely.get_coordinates(shapes, return_index=True)
        # Metres to a degree, at the middle of each place.
        lat = np.clip(np.nan_to_num(places.lat[rows]), -89, 89)
        scale = [distance_m(0, lat, _STEP, lat), distance_m(0, lat - _STEP / 2, 0, lat + _STEP / 2)]
        points[:, 0] = (points[:, 0] - places.lon[rows][owner] + 180) % 360 - 180
        shapes = shapely.set_coordinates(shapes, points * np.transpose(scale)[owner] / _STEP)
        areas[rows] = np.nan_to_num(shapely.area(shapes))
        lengths[rows] = np.nan_to_num(shapely.length(shapes)) * (areas[rows] == 0)
    lines, polygons = np.count_nonzero(lengths), np.count_nonzero(areas)
    if 2 * (lines + polygons) <= count:
        return Sizes(None, np.zeros(count))
    return Sizes(METRES, lengths) if lines > polygons else Sizes(SQUARE_METRES, areas)
