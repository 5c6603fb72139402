"""A run for those with no matcher yet, and a mark for any matcher to beat."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from ...language import tr
from ..arrays import Ints
from ..feedback import SILENT, Feedback
from ..limits import refusing_overflow
from ..model.geo import distance_to_box_m
from ..model.places import Places
from ..model.runs import Pairs
from .batches import batches, side_by_side
from .neighbours import Neighbours, along_curve
from .ranking import plausibility
from .shape_baseline import shape_pairs

# Passed by a like name within a few hundred metres, or an unnamed feature on the spot. Two unlike
# names never pass, however near.
BASELINE_THRESHOLD = 0.5
BASELINE_RADIUS_M = 1_000.0
NEAREST = 10  # features weighed for each record
NEAREST_NAMED = 50
KEPT = 5
_BATCH = 24_576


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
    feedback.progress(tr("Indexing the OSM features"), 0.0)
    rows, located = along_curve(records), np.flatnonzero(features.located)
    # In a whole extract the nearest features are benches and footways, so the named get a search
    # of their own.
    named = np.asarray(features.names.is_valid())[located]
    searches = [(located, NEAREST)]
    if 0 < named.sum() < len(located) / 2 and records.names.null_count < len(records):
        searches = [(located[~named], NEAREST), (located[named], NEAREST_NAMED)]
    trees = [(Neighbours(features, among), count) for among, count in searches]
    best = np.full((len(records), KEPT), np.inf, complex)

    def rank(batch: Ints) -> None:
        near = [(it, it.nearest(records, batch, count, BASELINE_RADIUS_M)) for it, count in trees]
        among = np.hstack([np.where(at < 0, -1, it.rows[at]) for it, at in near])
        best[batch] = _best(records.take(batch), features, among)

    side_by_side(
        rank,
        [rows[at] for at in batches(len(rows), _BATCH) if len(located)],
        lambda done: feedback.progress(tr("Ranking candidates"), 0.1 + 0.9 * done),
    )
    found = best.real < np.inf
    feature, score = best.imag[found].astype(np.int32), -best.real[found]
    with refusing_overflow(lambda: tr("The baseline's column of OSM ids")):
        ids = side_by_side(lambda at: features.ids.take(feature[at]), batches(len(feature)))
        return Pairs(np.nonzero(found)[0], pa.concat_arrays(ids), feature, score)


def _best(records: Places, features: Places, near: Ints) -> np.ndarray:
    """`near` has a row of features for each record, filled up with -1.

    Each result is a negative score plus i times its feature, which sorts as a run is ranked.
    """
    record, place = np.nonzero(near >= 0)
    # Neighbours share features, and a table of just those stays in the cache.
    seen, feature = np.unique(near[record, place], return_inverse=True)
    features = features.take(seen)
    apart_m = distance_to_box_m(records, record, features, feature)
    scores = np.full(near.shape, -np.inf)
    scores[record, place] = plausibility(records, record, features, feature, apart_m).round(6)
    order = np.argsort(-scores, axis=1, kind="stable")[:, :KEPT]
    return np.sort(np.take_along_axis(1j * near - scores, order, axis=1))
