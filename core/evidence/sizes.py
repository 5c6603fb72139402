"""How long or how large each place is."""

from __future__ import annotations

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import pyarrow as pa

from ..arrays import Floats, Ints
from ..model.geo import MEAN_RADIUS_M, distance_m, to_xyz
from ..model.places import Places

METRES, SQUARE_METRES = "m", "m²"
_STEP = 1e-3  # degrees
_BATCH = 100_000
_LARGEST = 50_000  # records whose room is counted


class Sizes(NamedTuple):
    unit: str | None  # None where most places are points
    values: Floats  # 0 for a place of another kind than most


_KNOWN: WeakKeyDictionary[Places, Sizes] = WeakKeyDictionary()
_ROOM: WeakKeyDictionary[Places, tuple[Places, Ints]] = WeakKeyDictionary()


def sizes_of(places: Places, outlines: pa.ChunkedArray | None = None) -> Sizes:
    """Lengths where lines are commonest, or else areas. Unsaved places need their `outlines`."""
    if places not in _KNOWN:
        _KNOWN[places] = _measured(places, places.all_outlines() if outlines is None else outlines)
    return _KNOWN[places]


def room_of(records: Places, features: Places) -> Ints:
    """How many features lie in the circle that each record's longer side spans.

    One footprint may cover forty small ones, which no run need show and few samples do.
    """
    from scipy.spatial import KDTree

    if records not in _ROOM or _ROOM[records][0] is not features:
        west, south, east, north = records.bounds
        sides = np.maximum((east - west) * np.cos(np.radians(south)), north - south)
        rows = np.argsort(-sides)[:_LARGEST]
        rows, room = rows[sides[rows] > 0], np.zeros(len(records), np.int32)
        if len(rows):
            points = to_xyz(features.lon, features.lat)[features.located]
            middles = to_xyz((west + east)[rows] / 2, (south + north)[rows] / 2)
            radii = np.radians(sides[rows] / 2) * MEAN_RADIUS_M
            tree = KDTree(points, leafsize=64, balanced_tree=False, compact_nodes=False)
            room[rows] = tree.query_ball_point(middles, radii, workers=-1, return_length=True)
        _ROOM[records] = features, room
    return _ROOM[records][1]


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
