"""How long or how large each place is."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import Floats, Ints
from ..model import lazy_shapely as shapely
from ..model.geo import MEAN_RADIUS_M, distance_m, to_xyz, wrap
from ..model.places import Places
from .batches import batches, kept, side_by_side
from .neighbours import along_curve, lots_of, points_at

METRES, SQUARE_METRES = "m", "m²"
_STEP = 1e-3  # degrees
_LARGEST = 50_000  # records whose room is counted


class Sizes(NamedTuple):
    unit: str | None  # None where most places are points
    values: Floats  # 0 for a place of another kind than most


@kept
def sizes_of(places: Places) -> Sizes:
    return measured(places, places.all_outlines())


@kept
def room_of(records: Places, features: Places) -> Ints:
    """How many features lie in the circle that each record's longer side spans.

    One footprint may cover forty small ones, which no run need show and few samples do.
    """
    from scipy.spatial import KDTree

    west, south, east, north = records.bounds
    sides = np.nan_to_num(np.maximum((east - west) * np.cos(np.radians(south)), north - south))
    rank = sides * (1 + 1e-9 * lots_of(records))  # so that row order breaks no tie
    rows = np.flatnonzero((sides > 0) & (rank >= np.sort(rank)[-_LARGEST:].min(initial=np.inf)))
    room = np.zeros(len(records), np.int32)
    if len(rows):
        points = points_at(features, along_curve(features))
        tree = KDTree(points, leafsize=64, balanced_tree=False, compact_nodes=False)
        middles = to_xyz((west + east)[rows] / 2, (south + north)[rows] / 2)
        radii = np.radians(sides[rows] / 2) * MEAN_RADIUS_M
        room[rows] = tree.query_ball_point(middles, radii, workers=-1, return_length=True)
    return room


def measured(places: Places, outlines: pa.ChunkedArray) -> Sizes:
    """Lengths where lines are commonest, or else areas."""
    count = len(places)
    lengths, areas = np.zeros((2, count))

    def measure(rows: slice) -> None:
        shapes = shapely.from_wkb(np.asarray(outlines[rows]), on_invalid="ignore")
        # Metres to a degree, at the middle of each place.
        lat = np.clip(np.nan_to_num(places.lat[rows]), -89, 89)
        steps = distance_m(0, lat, _STEP, lat), distance_m(0, lat - _STEP / 2, 0, lat + _STEP / 2)
        scale = np.transpose(steps) / _STEP
        areas[rows] = np.nan_to_num(shapely.area(shapes)) * scale.prod(1)
        # Only lines, and what may cross the antimeridian, need to be redrawn in metres.
        west, _, east, _ = shapely.bounds(shapes).T
        at = np.flatnonzero((areas[rows] == 0) | (east - west > 180))
        points, owner = shapely.get_coordinates(shapes[at], return_index=True)
        points[:, 0] = wrap(points[:, 0] - places.lon[rows][at[owner]])
        flat = shapely.set_coordinates(shapes[at], points * scale[at[owner]])
        areas[rows][at] = np.nan_to_num(shapely.area(flat))
        lengths[rows][at] = np.nan_to_num(shapely.length(flat)) * (areas[rows][at] == 0)

    if len(outlines):
        side_by_side(measure, batches(count))
    lines, polygons = np.count_nonzero(lengths), np.count_nonzero(areas)
    if 2 * (lines + polygons) <= count:
        return Sizes(None, np.zeros(count))
    return Sizes(METRES, lengths) if lines > polygons else Sizes(SQUARE_METRES, areas)
