"""How much ground two footprints share, and how far two lines run together."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import Floats, Geometries, Ints
from ..model import lazy_shapely as shapely
from ..model.geo import EQUATOR_RADIUS_M, wrap
from .batches import side_by_side
from .names import each_once

TOGETHER_M = 15.0  # lines further apart than this do not run together
LEAST_COSINE = 0.8  # nor do lines that meet at more than about 37 degrees
_PAIR_STEPS, _COVER_STEPS = 12, 200
_MOST_EDGE_PAIRS = 600
_BATCH = 10_000


class Overlap(NamedTuple):
    """Pair by pair. All is NaN unless both are lines or both are polygons."""

    of_record: Floats  # the share of its area or length that the feature covers
    of_feature: Floats
    apart_m: Floats  # the mean gap between lines where they run together; 0 for polygons

    @property
    def fit(self) -> Floats:
        """From 0 to 1. A part that lies within a whole fits it, and nearer lines fit better."""
        within = np.maximum(self.of_record, self.of_feature)
        return np.nan_to_num(within * (1 - self.apart_m / (2 * TOGETHER_M)))


class Cover(NamedTuple):
    share: float
    left: Any  # the part that is not covered, in longitude and latitude


def overlap_in_bulk(
    records: pa.ChunkedArray,
    record: Ints,
    features: pa.ChunkedArray,
    feature: Ints,
    lon: Floats,
    progress: Callable[[float], None] = lambda _: None,
) -> Overlap:
    """Of any number of pairs, from all outlines as WKB. `lon` is each pair's longitude."""
    sides = [
        (it.cast(pa.large_binary()).combine_chunks(), rows)
        for it, rows in ((records, record), (features, feature))
    ]

    def of_batch(at: Ints) -> Overlap:
        shapes: list[Any] = []
        for outlines, rows in sides:
            wkb, position = each_once(outlines, rows[at])
            shapes += [shapely.from_wkb(np.asarray(wkb), on_invalid="ignore"), position]
        return overlap(np.copysign(90, lon[at[0]]), *shapes)

    halves = np.flatnonzero(lon < 0), np.flatnonzero(lon >= 0)
    batches = [half[at : at + _BATCH] for half in halves for at in range(0, len(half), _BATCH)]
    found = np.full((3, len(record)), np.nan)
    for at, part in zip(batches, side_by_side(of_batch, batches, progress), strict=True):
        found[:, at] = part
    return Overlap(*found)


def overlap(
    near_lon: float, records: Geometries, record: Ints, features: Geometries, feature: Ints
) -> Overlap:
    """Of `records[record]` and `features[feature]`, which are in longitude and latitude.

    The map is cut open opposite `near_lon`.
    """
    ours, theirs = _flat(records, near_lon), _flat(features, near_lon)
    kind = shapely.get_dimensions(ours)[record]
    kind[kind != shapely.get_dimensions(theirs)[feature]] = 0
    our_size, their_size = _size(ours)[record], _size(theirs)[feature]
    ours, theirs = ours[record], theirs[feature]
    shared, apart_m = np.where(kind > 0, 0.0, np.nan), np.where(kind > 0, 0.0, np.nan)
    areas = np.flatnonzero(kind == 2)
    shared[areas] = _shared_area(ours[areas], theirs[areas])
    lines = np.flatnonzero(kind == 1)
    lines = lines[
        shapely.distance(ours[lines], theirs[lines]) <= TOGETHER_M * _stretch(ours[lines])
    ]
    ours_is_shorter = (our_size <= their_size)[lines]
    short, long = np.where(
        ours_is_shorter, [ours[lines], theirs[lines]], [theirs[lines], ours[lines]]
    )
    advance, gap_m = _alongside(_steps(short, _PAIR_STEPS), long)
    together = advance >= LEAST_COSINE
    shared[lines] = together.mean(1) * shapely.length(short)
    apart_m[lines] = (gap_m * together).sum(1) / np.maximum(together.sum(1), 1)
    with np.errstate(invalid="ignore", divide="ignore"):
        return Overlap(
            np.minimum(shared / our_size, 1), np.minimum(shared / their_size, 1), apart_m
        )


def cover(near_lon: float, shape: Any, others: list[Any]) -> Cover | None:
    """How much of a line or polygon those of its own kind cover. None for a point."""
    flat = _flat(shapely.make_valid(np.array([shape, *others], object)), near_lon)
    whole, kinds = flat[0], shapely.get_dimensions(flat)
    alike = flat[1:][kinds[1:] == kinds[0]]
    if kinds[0] < 1:
        return None
    if kinds[0] == 2:
        left = shapely.make_valid(whole) - shapely.union_all(shapely.make_valid(alike))
        return Cover(max(1 - left.area / whole.area, 0), shapely.transform(left, _degrees))
    points = _steps(flat[:1], _COVER_STEPS)
    # Summed, since a step may pass from one line to the next.
    covered = _alongside(points.repeat(len(alike), 0), alike)[0].sum(0) >= LEAST_COSINE
    xy = shapely.get_coordinates(points)
    steps = shapely.linestrings(np.stack([xy[:-1], xy[1:]], 1))
    on_line = shapely.length(steps) <= 1.01 * whole.length / _COVER_STEPS  # not between its parts
    left = shapely.line_merge(shapely.MultiLineString(steps[on_line & ~covered].tolist()))
    return Cover(1 - float((on_line & ~covered).mean()), shapely.transform(left, _degrees))


def _shared_area(ours: Geometries, theirs: Geometries) -> Floats:
    """Most footprints are one small ring, for which GEOS takes ten times as long."""
    sides = np.array([ours, theirs])
    is_ring = shapely.get_type_id(sides) == shapely.GeometryType.POLYGON
    is_ring &= shapely.get_num_interior_rings(sides) == 0
    plain = is_ring.all(0) & (shapely.get_num_coordinates(sides).prod(0) <= _MOST_EDGE_PAIRS)
    area = np.empty(len(ours))
    area[plain] = _shared_by_rings(*sides[:, plain])
    area[~plain] = shapely.area(shapely.intersection(*shapely.make_valid(sides[:, ~plain])))
    return area


def _shared_by_rings(ours: Geometries, theirs: Geometries) -> Floats:
    """Half the sum of the areas between each edge of one and each of the other, with signs."""
    (pair, *one), (their_pair, *other) = _edges(ours), _edges(theirs)
    counts = np.bincount(their_pair, minlength=len(ours))
    times = counts[pair]
    i = np.repeat(np.arange(len(pair)), times)
    j = np.arange(len(i)) + np.repeat(np.cumsum(counts)[pair] - np.cumsum(times), times)
    west, east = np.maximum(one[0][i], other[0][j]), np.minimum(one[1][i], other[1][j])
    above = np.flatnonzero(west < east)
    i, j, ends = i[above], j[above], np.array([west[above], east[above]])
    (x, _, y, slope, sign), (u, _, v, its_slope, its_sign) = (
        [column[at] for column in edges] for edges, at in ((one, i), (other, j))
    )
    first, last = y - v + slope * (ends - x) - its_slope * (ends - u)
    total = np.abs(first) + np.abs(last)
    height = total + 2 * np.minimum(first * last, 0) / np.maximum(total, 1e-12)  # if they cross
    between = sign * its_sign * height / 2 * (ends[1] - ends[0])
    return np.abs(np.bincount(pair[i], between, len(ours)) / 2).round(5)  # so that apart is 0


def _edges(rings: Geometries) -> tuple[Any, ...]:
    """Each edge's ring, its west and east, its y in the west, its slope and its direction."""
    xy, ring = shapely.get_coordinates(rings, return_index=True)
    (x, y), (across, up) = xy.T, np.diff(xy, axis=0).T
    at = np.flatnonzero((np.diff(ring) == 0) & (across != 0))
    west, east = at + (across[at] < 0), at + (across[at] > 0)
    return ring[at], x[west], x[east], y[west], up[at] / across[at], np.sign(across[at])


def _steps(lines: Geometries, count: int) -> Geometries:
    """For each line, a row of points that cut it into equal steps."""
    shares = np.linspace(0, 1, count + 1)
    return shapely.line_interpolate_point(lines[:, None], shares, normalized=True)


def _alongside(points: Geometries, lines: Geometries) -> tuple[Floats, Floats]:
    """The share of each step between a row's points that follows that row's line, and the gap."""
    gap_m = shapely.distance(points, lines[:, None]) / _stretch(lines)[:, None]
    advance = np.abs(np.diff(shapely.line_locate_point(lines[:, None], points)))
    step = np.hypot(np.diff(shapely.get_x(points)), np.diff(shapely.get_y(points)))
    gap_m = (gap_m[:, 1:] + gap_m[:, :-1]) / 2
    return (gap_m <= TOGETHER_M) * advance / np.maximum(step, 1e-9), gap_m


def _size(shapes: Geometries) -> Floats:
    areas = shapely.area(shapes)
    return np.where(areas > 0, areas, shapely.length(shapes))


def _flat(shapes: Geometries, near_lon: float) -> Geometries:
    """On Mercator's map, which keeps small shapes true, so that each is projected only once."""
    near_lon = float(np.nan_to_num(near_lon))  # a record may have no location

    def projected(at: Floats) -> Floats:
        lon, lat = np.radians([near_lon + wrap(at[:, 0] - near_lon), at[:, 1].clip(-89.9, 89.9)])
        return EQUATOR_RADIUS_M * np.column_stack([lon, np.arctanh(np.sin(lat))])

    flat: Geometries = shapely.transform(shapes, projected)
    mixed = np.flatnonzero(shapely.get_type_id(flat) == shapely.GeometryType.GEOMETRYCOLLECTION)
    for at in mixed:  # a collection stands for its parts of most dimensions
        parts = shapely.get_parts(shapely.make_valid(flat[at]))
        kinds = shapely.get_dimensions(parts)
        flat[at] = shapely.union_all(parts[kinds == kinds.max(initial=0)])
    flat[~(_size(flat) > 0)] = None
    return flat


def _degrees(at: Floats) -> Floats:
    x, y = at.T / EQUATOR_RADIUS_M
    return np.degrees(np.column_stack([x, np.arcsin(np.tanh(y))]))


def _stretch(shapes: Geometries) -> Floats:
    """The map's units to a metre."""
    return np.cosh(shapely.bounds(shapes)[:, 1::2].mean(1) / EQUATOR_RADIUS_M)
