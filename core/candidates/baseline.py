"""A run for those with no matcher yet, and a mark for any matcher to beat."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyarrow as pa

from ..arrays import Floats, Ints
from ..feedback import SILENT, Feedback
from ..geo import distance_to_box_m, sweep_order, to_xyz
from ..inputs.capacity import refusing_overflow
from ..places import Places
from ..runs import Pairs
from .ranking import plausibility

# Passed by a like name within a few hundred metres, or an unnamed feature on the spot. Two unlike
# names never pass, however near.
BASELINE_THRESHOLD = 0.5
BASELINE_RADIUS_M = 1_000.0
NEAREST = 10  # features weighed for each record
KEPT = 5
_BATCH = 20_000
_MOST_THREADS = 4


def baseline_pairs(records: Places, features: Places, feedback: Feedback = SILENT) -> Pairs:
    """Each record's most plausible features among the nearest, scored from 0 to 1.

    Use it with `BASELINE_THRESHOLD`. A record with no feature within a kilometre gets no pair.
    """
    from scipy.spatial import KDTree

    feedback.progress("Indexing the OSM features", 0.0)
    rows, located = np.flatnonzero(records.located), np.flatnonzero(features.located)
    rows = rows[sweep_order(records.lon[rows], records.lat[rows])]
    tree = KDTree(to_xyz(features.lon[located], features.lat[located]), balanced_tree=False)

    def rank(start: int) -> tuple[Ints, Ints, Floats]:
        batch = records.take(rows[start : start + _BATCH])
        points = to_xyz(batch.lon, batch.lat)
        _, near = tree.query(points, NEAREST, distance_upper_bound=BASELINE_RADIUS_M)
        # Neighbours share features, and a table of just those stays in the cache.
        found, among = near < len(located), np.full(near.shape, -1)
        seen, among[found] = np.unique(located[near[found]], return_inverse=True)
        record, feature, score = _best(batch, features.take(seen), among)
        return rows[start + record], seen[feature], score

    starts = range(0, len(rows) if len(located) else 0, _BATCH)
    parts: list[tuple[Ints, Ints, Floats]] = [(np.empty(0, int), np.empty(0, int), np.empty(0))]
    pool = ThreadPoolExecutor(min(pa.cpu_count(), _MOST_THREADS))
    try:
        for done, part in enumerate(pool.map(rank, starts)):
            feedback.progress("Ranking candidates", 0.1 + 0.9 * done / len(starts))
            parts.append(part)
    finally:
        pool.shutdown(cancel_futures=True)
    record, feature, score = (np.concatenate(column) for column in zip(*parts, strict=True))
    with refusing_overflow("The baseline's column of OSM ids"):
        return Pairs(record, features.ids.take(feature), feature, score)


def _best(records: Places, features: Places, near: Ints) -> tuple[Ints, Ints, Floats]:
    """`near` has a row of features for each record, filled up with -1."""
    record, place = np.nonzero(near >= 0)
    feature = near[record, place]
    apart_m = distance_to_box_m(records, record, features, feature)
    scores = np.full(near.shape, -np.inf)
    scores[record, place] = plausibility(records, record, features, feature, apart_m)
    order = np.argsort(-scores, axis=1, kind="stable")[:, :KEPT]
    near, scores = (np.take_along_axis(table, order, axis=1) for table in (near, scores))
    kept = near >= 0
    return np.nonzero(kept)[0], near[kept], scores[kept].round(6)
