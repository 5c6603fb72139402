"""A run for those with no matcher yet, and a mark for any matcher to beat."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from ..feedback import SILENT, Feedback
from ..geo import distance_to_box_m, to_xyz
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


def baseline_pairs(records: Places, features: Places, feedback: Feedback = SILENT) -> Pairs:
    """Each record's most plausible features among the nearest, scored from 0 to 1.

    Use it with `BASELINE_THRESHOLD`. A record with no feature within a kilometre gets no pair.
    """
    from scipy.spatial import KDTree

    feedback.progress("Indexing the OSM features", 0.0)
    located = np.flatnonzero(features.located)
    tree = KDTree(to_xyz(features.lon[located], features.lat[located]), balanced_tree=False)
    rows = np.flatnonzero(records.located)
    rows = rows[np.lexsort((records.lon[rows], records.lat[rows].round(1)))]  # kind to the cache
    parts: list[tuple[Ints, Ints, Floats]] = [(np.empty(0, int), np.empty(0, int), np.empty(0))]
    for start in range(0, len(rows) if len(located) else 0, _BATCH):
        feedback.progress("Ranking candidates", 0.1 + 0.9 * start / len(rows))
        batch = rows[start : start + _BATCH]
        points = to_xyz(records.lon[batch], records.lat[batch])
        _, found = tree.query(points, NEAREST, distance_upper_bound=BASELINE_RADIUS_M, workers=-1)
        parts.append(_best(records, batch, features, np.append(located, -1)[found]))
    record, feature, score = (np.concatenate(column) for column in zip(*parts, strict=True))
    return Pairs(record, features.ids.take(feature), feature, score)


def _best(records: Places, batch: Ints, features: Places, near: Ints) -> tuple[Ints, Ints, Floats]:
    """`near` has a row of features for each record of the batch, filled up with -1."""
    owner, place = np.nonzero(near >= 0)
    record, feature = batch[owner], near[owner, place]
    apart_m = distance_to_box_m(records, record, features, feature)
    scores = np.full(near.shape, -np.inf)
    scores[owner, place] = plausibility(records, record, features, feature, apart_m)
    order = np.argsort(-scores, axis=1, kind="stable")[:, :KEPT]
    near, scores = (np.take_along_axis(table, order, axis=1) for table in (near, scores))
    kept = near >= 0
    return batch[np.nonzero(kept)[0]], near[kept], scores[kept].round(6)
