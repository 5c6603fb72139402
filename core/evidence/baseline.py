"""A run for those with no matcher yet, and a mark for any matcher to beat."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyarrow as pa

from ...language import tr
from ..arrays import Floats, Ints
from ..feedback import SILENT, Feedback
from ..inputs.source import refusing_overflow
from ..model.geo import distance_to_box_m, sweep_order, to_xyz
from ..model.places import Places
from ..model.runs import Pairs
from .ranking import plausibility
from .shape_baseline import shape_pairs

# Passed by a like name within a few hundred metres, or an unnamed feature on the spot. Two unlike
# names never pass, however near.
BASELINE_THRESHOLD = 0.5
BASELINE_RADIUS_M = 1_000.0
NEAREST = 10  # features weighed for each record
NEAREST_NAMED = 50
KEPT = 5
_BATCH = 20_000
_MOST_THREADS = 4


def baseline_of(
    records: Places,
    features: Places,
    outlines: tuple[pa.ChunkedArray, pa.ChunkedArray],
    feedback: Feedback = SILENT,
) -> tuple[Pairs, bool]:
    """Its pairs, and whether only each record's best is meant. Like shapes go by overlap."""
    links = shape_pairs(records, features, outlines, feedback)
    return links or baseline_pairs(records, features, feedback), links is None


def baseline_pairs(records: Places, features: Places, feedback: Feedback = SILENT) -> Pairs:
    """Each record's most plausible features among the nearest, scored from 0 to 1.

    Use it with `BASELINE_THRESHOLD`. A record with no feature within a kilometre gets no pair.
    """
    from scipy.spatial import KDTree

    feedback.progress(tr("Indexing the OSM features"), 0.0)
    rows, located = np.flatnonzero(records.located), np.flatnonzero(features.located)
    rows = rows[sweep_order(records.lon[rows], records.lat[rows])]
    # In a whole extract the nearest features are benches and footways, so the named get a search
    # of their own.
    named = np.asarray(features.names.is_valid())[located]
    searches = [(located, NEAREST)]
    if 0 < named.sum() < len(located) / 2 and records.names.null_count < len(records):
        searches = [(located[~named], NEAREST), (located[named], NEAREST_NAMED)]
    trees = [
        KDTree(to_xyz(features.lon[among], features.lat[among]), balanced_tree=False)
        for among, _ in searches
    ]

    def nearest(points: Floats) -> Iterator[Ints]:
        for tree, (among, count) in zip(trees, searches, strict=True):
            _, near = tree.query(points, count, distance_upper_bound=BASELINE_RADIUS_M)
            yield np.where(near < len(among), among[near % len(among)], -1)

    def rank(start: int) -> tuple[Ints, Ints, Floats]:
        batch = records.take(rows[start : start + _BATCH])
        among = np.hstack(list(nearest(to_xyz(batch.lon, batch.lat))))
        # Neighbours share features, and a table of just those stays in the cache.
        found = among >= 0
        seen, among[found] = np.unique(among[found], return_inverse=True)
        record, feature, score = _best(batch, features.take(seen), among)
        return rows[start + record], seen[feature], score

    starts = range(0, len(rows) if len(located) else 0, _BATCH)
    parts: list[tuple[Ints, Ints, Floats]] = [(np.empty(0, int), np.empty(0, int), np.empty(0))]
    pool = ThreadPoolExecutor(min(pa.cpu_count(), _MOST_THREADS))
    try:
        for done, part in enumerate(pool.map(rank, starts)):
            feedback.progress(tr("Ranking candidates"), 0.1 + 0.9 * done / len(starts))
            parts.append(part)
    finally:
        pool.shutdown(cancel_futures=True)
    record, feature, score = (np.concatenate(column) for column in zip(*parts, strict=True))
    with refusing_overflow(lambda: tr("The baseline's column of OSM ids")):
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
