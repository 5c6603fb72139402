"""Which records to show on a map that cannot take them all."""

from __future__ import annotations

import numpy as np

from ..arrays import Flags, Ints
from ..model.places import Places
from ..model.tickets import Tickets

LEAST_PER_GROUP = 200
Box = tuple[float, float, float, float]  # west, south, east and north


def thinned(among: Flags, groups: Ints, tickets: Tickets, about: int) -> Ints:
    """About so many rows, in proportion but with small groups whole.

    They are the lowest tickets, so a record stays on the map as the view closes in on it.
    """
    rows = np.flatnonzero(among)
    if len(rows) <= about:
        return rows
    sizes = np.bincount(groups[rows])
    least = min(LEAST_PER_GROUP, about / np.count_nonzero(sizes))
    share = np.maximum(about / len(rows), least / np.maximum(sizes, 1))
    return rows[tickets[rows] / 2.0**64 < share[groups[rows]]]


def thinned_for_view(
    records: Places, groups: Ints, tickets: Tickets, about: int, view: Box | None
) -> Ints:
    """About so many of all records, and as many again of those in view."""
    rows = thinned(records.located, groups, tickets, about)
    if view is None or len(records) <= about:
        return rows
    west, south, east, north = view
    span = east - west + (360 if east < west else 0)
    seen = (records.lat >= south) & (records.lat <= north) & ((records.lon - west) % 360 <= span)
    return np.union1d(rows, thinned(seen, groups, tickets, about))
