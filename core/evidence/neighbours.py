"""The nearest places to many points, at no more cost where many places share one spot."""

from __future__ import annotations

from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Floats, Ints
from ..model.geo import between_points_m, to_xyz, wrap
from ..model.places import Places
from .batches import in_batches

REACH_M = 50_000.0
_FEW = 0.05  # with fewer points than this for each place, a tree of all places would be wasted
_CUBE_BITS = 22


def spots_of(places: Places, rows: Ints) -> Ints:
    """Each place's square centimetre, numbered along a Z curve. With no location it comes first."""

    def numbered(lon: Floats, lat: Floats) -> Ints:
        sides = np.nan_to_num([(wrap(lon) + 180) / 360, (lat + 90) / 360])
        bits: Ints = (sides * (2**32 - 1)).astype(np.int64)
        for shift in (16, 8, 4, 2, 1):  # put a gap after every bit
            bits |= bits << shift
            bits &= (2**64 - 1) // (2**shift + 1)
        return bits[0] | bits[1] << 1

    return in_batches(numbered, places.lon[rows], places.lat[rows])


def along_curve(places: Places) -> Ints:
    """The rows that have a location, in an order that keeps neighbours together for the cache."""
    rows = np.flatnonzero(places.located)
    return rows[np.argsort(spots_of(places, rows))]


def lots_of(places: Places) -> Floats:
    """A number from 0 to 1 for each place, to choose some by, whatever the order of rows."""
    scaled = np.nan_to_num(np.pi * 1e5 * places.lon + np.e * 1e5 * places.lat)
    return scaled - np.floor(scaled)


def points_at(places: Places, rows: Ints) -> Floats:
    return in_batches(to_xyz, places.lon[rows], places.lat[rows])


class Neighbours:
    """Some places along the curve, and by id within a spot, so that row order breaks no tie."""

    def __init__(self, places: Places, rows: Ints) -> None:
        from scipy.spatial import KDTree

        spots = spots_of(places, rows)
        order = np.argsort(spots)
        self.rows, self.spots = rows[order], spots[order]
        same = np.diff(self.spots) == 0
        tied = np.flatnonzero(np.append(same, False) | np.append(False, same))
        if len(tied):
            keys = pa.table({"spot": self.spots[tied], "id": places.ids.take(self.rows[tied])})
            by_id = pc.sort_indices(keys, [(name, "ascending") for name in keys.column_names])
            self.rows[tied] = self.rows[tied[np.asarray(by_id)]]
        # The tree holds each spot once. After the last comes one for "none in reach".
        starts = np.flatnonzero(np.diff(self.spots, prepend=0))
        points = points_at(places, self.rows[starts])
        self._tree = KDTree(points, leafsize=32, balanced_tree=False, compact_nodes=False)
        self._starts = np.append(starts, len(rows))
        self._sizes = np.append(np.diff(self._starts), 1)

    def nearest(self, places: Places, rows: Ints, count: int, reach_m: float = REACH_M) -> Ints:
        """For each of `rows`, the positions here of the `count` nearest, filled up with -1."""
        asked = np.flatnonzero(~np.isnan(places.lon[rows]))
        spot = np.full((len(rows), count), self._tree.n)
        spot[asked] = self._tree.query(
            points_at(places, rows[asked]), range(1, count + 1), distance_upper_bound=reach_m
        )[1]
        found, sizes = self._starts[spot], self._sizes[spot]
        shared = np.unique(np.flatnonzero(sizes > 1) // count)  # these meet a spot of several
        ends = np.minimum(np.cumsum(sizes[shared], axis=1), count)
        taken = np.diff(ends, prepend=0)
        firsts = np.repeat(found[shared] - (ends - taken), taken.ravel())
        found[shared] = firsts.reshape(-1, count) + np.arange(count)
        return np.where(found < len(self.rows), found, -1)


def to_other(places: Places, rows: Ints, others: Places, own: Ints) -> Floats:
    """The metres from each of `rows` to the nearest of `others` but its own, up to `REACH_M`."""
    metres, asked = np.full(len(rows), REACH_M), np.flatnonzero(rows >= 0)
    asked = asked[places.located[rows[asked]]]
    asked = asked[np.argsort(spots_of(places, rows[asked]))]  # kind to the cache
    located = np.flatnonzero(others.located)
    points = points_at(others, located) if len(asked) < _FEW * len(located) else None
    for reach_m in (REACH_M,) if points is None else (100, 2_000, REACH_M):
        start, among = rows[asked], located
        if points is not None:
            among = located[_may_be_near(points, points_at(places, start), reach_m)]
        near = Neighbours(others, among)
        first, second = np.append(near.rows, -1)[near.nearest(places, start, 2, reach_m)].T
        other = np.where(first == own[asked], second, first)
        found = other >= 0
        metres[asked[found]] = between_points_m(places, start[found], others, other[found])
        if not len(asked := asked[~found]):
            break
    return metres


def _may_be_near(points: Floats, centres: Floats, reach_m: float) -> Ints:
    """The points in the eight cubes round each centre, and a few more, as cubes are hashed."""

    def cube(at: Floats) -> Ints:
        x, y, z = np.floor(at.T / (2 * reach_m)).astype(np.int64)
        return (x * 73_856_093 ^ y * 19_349_663 ^ z * 83_492_791) & 2**_CUBE_BITS - 1

    wanted = np.zeros(2**_CUBE_BITS, bool)
    for corner in product((-reach_m, reach_m), repeat=3):
        wanted[cube(centres + corner)] = True
    return np.flatnonzero(in_batches(lambda at: wanted[cube(at)], points))
