"""Which polygon each point lies in.

A point on a border is inside. Of several polygons, the smallest on the ground wins, so that a
district inside a province gets its own records. Between equals the caller's rank decides.

The index is our own because shapely's STRtree needs a geometry for each point. With a million
points it takes 2.5 times as long, which would miss the target for assigning regions.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...language import tr
from ..arrays import Flags, Floats, Geometries, Ints
from ..evidence.batches import side_by_side
from ..feedback import SILENT, Feedback
from ..model import lazy_shapely as shapely
from .ground import area_km2

PAIRS_AT_ONCE = 250_000
MOST_ROWS = 1_024
STEPS_PER_DEGREE = 2**22


def repaired(shapes: Geometries) -> tuple[Geometries, int]:
    """Valid polygons, with None for whatever has no area, and how many had to be repaired."""
    shapes = shapes.copy()
    shapes[(shapely.get_dimensions(shapes) != 2) | shapely.is_empty(shapes)] = None
    mixed = shapely.get_type_id(shapes) == shapely.GeometryType.GEOMETRYCOLLECTION
    broken = ~shapely.is_valid(shapes) & ~shapely.is_missing(shapes)
    for row in np.flatnonzero(broken | mixed):
        # Part by part: repairing the whole would turn the overlap of two parts into a hole.
        pieces = _parts(shapely.make_valid(_parts(shapes[row : row + 1])))
        pieces = pieces[shapely.get_dimensions(pieces) == 2]
        shapes[row] = shapely.union_all(pieces) if len(pieces) else None
    return shapes, int(broken.sum())


def containing(
    lon: Floats, lat: Floats, polygons: Geometries, rank: Ints | Floats, feedback: Feedback = SILENT
) -> Ints:
    """For each point, its polygon's position, or -1. Polygons are valid or None."""
    present = np.flatnonzero(~shapely.is_missing(polygons))
    if not len(present):
        return np.full(len(lon), -1)
    # Rounded, so that the cells of a grid are equals whatever the last bits of their areas.
    size = np.round(np.log(np.maximum(area_km2(polygons[present]), 1e-300)), 8)
    by_priority = present[np.lexsort((rank[present], size))]
    polygons = polygons[by_priority]
    bounds = shapely.bounds(polygons)
    best = np.full(len(lon), len(polygons))
    # A polygon across the antimeridian runs on past 180 degrees, or starts before -180.
    for turn in (0, 360, -360):
        x = lon + turn
        near = (x >= bounds[:, 0].min()) & (x <= bounds[:, 2].max())
        near = np.flatnonzero(near & (lat >= bounds[:, 1].min()) & (lat <= bounds[:, 3].max()))
        for polygon, point in _in_boxes(x[near], lat[near], bounds):
            feedback.progress(tr("Placing records in polygons"), polygon[0] / len(polygons))
            point = near[point]
            undecided = polygon < best[point]
            polygon, point = polygon[undecided], point[undecided]
            inside = _inside(polygons, polygon, x[point], lat[point])
            np.minimum.at(best, point[inside], polygon[inside])
    return np.append(by_priority, -1)[best]


def _inside(polygons: Geometries, polygon: Ints, x: Floats, y: Floats) -> Flags:
    """For pairs in the order of their polygons, on two threads."""

    def test(pairs: slice) -> Flags:
        own = polygon[pairs]
        in_play = polygons[own[np.flatnonzero(np.diff(own, prepend=-1))]]
        shapely.prepare(in_play)
        inside: Flags = shapely.intersects_xy(polygons[own], x[pairs], y[pairs])
        shapely.destroy_prepared(in_play)
        return inside

    # Split between two polygons, since a prepared one must not be shared by threads.
    half = int(np.searchsorted(polygon, polygon[len(polygon) // 2])) if len(polygon) else 0
    return np.concatenate(side_by_side(test, (slice(half), slice(half, None))))


def _in_boxes(x: Floats, y: Floats, bounds: Floats) -> Iterator[tuple[Ints, Ints]]:
    """Batches of pairs of a box and a point in or near it, in the order of the boxes."""
    if not len(x):
        return
    west, south, east, north = bounds.T
    left, bottom = west.min(), south.min()
    height = max(float(np.median(north - south)) / 8, (north.max() - bottom) / MOST_ROWS)

    def row_of(lat: Floats) -> Ints:
        return ((lat - bottom) / height).astype(np.int64)

    def key_of(row: Ints, lon: Floats) -> Ints:
        return (row << 32) + ((lon - left) * STEPS_PER_DEGREE).astype(np.int64)

    keys = key_of(row_of(y), x)
    order = np.argsort(keys)
    keys = keys[order]
    for box, row in _ranges(row_of(south), row_of(north) + 1):
        starts = np.searchsorted(keys, key_of(row, west[box]))
        ends = np.searchsorted(keys, key_of(row, east[box]), side="right")
        for strip, position in _ranges(starts, ends):
            yield box[strip], order[position]


def _ranges(starts: Ints, ends: Ints) -> Iterator[tuple[Ints, Ints]]:
    """The members of some ranges, each with its range's position, a bounded batch at a time."""
    counts = ends - starts
    before = np.cumsum(counts) - counts
    cuts = np.flatnonzero(np.diff(before // PAIRS_AT_ONCE)) + 1
    for batch in np.split(np.arange(len(counts)), cuts):
        owner = np.repeat(batch, counts[batch])
        if len(owner):
            yield owner, (starts - before)[owner] + before[batch[0]] + np.arange(len(owner))


def _parts(shapes: Geometries) -> Geometries:
    while (shapely.get_type_id(shapes) >= shapely.GeometryType.MULTIPOINT).any():
        shapes = shapely.get_parts(shapes)
    return shapes
