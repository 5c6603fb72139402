"""The nearest places to many points, at no more cost where many places share one spot."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Ints
from ..model.geo import to_xyz, wrap
from ..model.places import Places

REACH_M = 50_000.0


def spots_of(places: Places, rows: Ints) -> Ints:
    """Each place's square centimetre, numbered along a Z curve. With no location it comes first."""
    sides = np.nan_to_num([(wrap(places.lon[rows]) + 180) / 360, (places.lat[rows] + 90) / 360])
    bits = (sides * (2**32 - 1)).astype(np.int64)
    for shift in (16, 8, 4, 2, 1):  # put a gap after every bit
        bits |= bits << shift
        bits &= (2**64 - 1) // (2**shift + 1)
    return bits[0] | bits[1] << 1


class Neighbours:
    """Some places along the curve, and by id within a spot, so that row order breaks no tie."""

    def __init__(self, places: Places, rows: Ints) -> None:
        from scipy.spatial import KDTree

        spots = spots_of(places, rows)
        order = np.argsort(spots)
        self.rows, self.spots = rows[order], spots[order]
        same = np.diff(self.spots) == 0
        tied = np.flatnonzero(np.append(same, False) | np.append(False, same))
        keys = pa.table({"spot": self.spots[tied], "id": places.ids.take(self.rows[tied])})
        by_id = pc.sort_indices(keys, [(name, "ascending") for name in keys.column_names])
        self.rows[tied] = self.rows[tied[np.asarray(by_id)]]
        # The tree holds each spot once. After the last comes one for "none in reach".
        starts = np.flatnonzero(np.diff(self.spots, prepend=0))
        points = to_xyz(places.lon[self.rows[starts]], places.lat[self.rows[starts]])
        self._tree = KDTree(points, balanced_tree=False, compact_nodes=False)
        self._starts = np.append(starts, len(rows))
        self._sizes = np.append(np.diff(self._starts), 1)

    def nearest(self, places: Places, rows: Ints, count: int) -> Ints:
        """For each of `rows`, the positions here of the `count` nearest, filled up with -1."""
        starts, sizes = self._starts, self._sizes
        found = np.full((len(rows), count), -1)
        asked = np.flatnonzero(places.located[rows])
        points = to_xyz(places.lon[rows[asked]], places.lat[rows[asked]])
        _, spot = self._tree.query(points, range(1, count + 1), distance_upper_bound=REACH_M)
        passed = np.cumsum(sizes[spot], axis=1)
        for place in range(count):
            at = np.arange(len(asked)), (passed > place).argmax(1)
            found[asked, place] = starts[spot[at]] + place - passed[at] + sizes[spot[at]]
        return np.where(found < len(self.rows), found, -1)
