"""The baseline run for footprints and lines, which may give a record several links."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from ...language import tr
from ..arrays import Floats, Ints
from ..feedback import SILENT, Feedback
from ..model import lazy_shapely as shapely
from ..model.places import Places
from ..model.runs import Pairs
from .outlines import has_outline, padded_boxes
from .overlap import TOGETHER_M, overlap_in_bulk

LEAST_FIT = 0.01
_RIVAL_FIT = 0.3  # a poorer pair takes nothing from others
_OUTLINES_SEEN = 1_000


def shape_pairs(
    records: Places,
    features: Places,
    outlines: tuple[pa.ChunkedArray, pa.ChunkedArray],
    feedback: Feedback = SILENT,
) -> Pairs | None:
    """Every pair that overlaps. None unless both sides are mostly lines, or mostly polygons.

    The score is the root of the pair's fit, so 0.5 is passed by a quarter's overlap. What better
    pairs already cover of either shape does not count, which tells parallel tracks apart.
    """
    kind = _usual_dimension(outlines[0])
    if not kind or kind != _usual_dimension(outlines[1]):
        return None
    feedback.progress(tr("Indexing the OSM features"), 0.0)
    ours, theirs = (np.flatnonzero(has_outline(it, slice(None))) for it in (records, features))
    tree = shapely.STRtree(shapely.box(*padded_boxes(features, theirs, 0)))
    near = tree.query(shapely.box(*padded_boxes(records, ours, TOGETHER_M if kind == 1 else 0)))
    record, feature = ours[near[0]], theirs[near[1]]
    found = overlap_in_bulk(
        *(outlines[0], record, outlines[1], feature, records.lon[record]),
        lambda done: feedback.progress(tr("Ranking candidates"), 0.3 + 0.7 * done),
    )
    kept = np.flatnonzero(found.fit >= LEAST_FIT)
    kept = kept[np.argsort(-found.fit[kept], kind="stable")]
    record, feature, fit = record[kept], feature[kept], found.fit[kept]
    free = np.minimum(
        _still_free(record, found.of_record[kept], fit),
        _still_free(feature, found.of_feature[kept], fit),
    )
    return Pairs(record, features.ids.take(feature), feature, np.sqrt(fit * free).round(6))


def _usual_dimension(outlines: pa.ChunkedArray) -> int:
    some = outlines.take(np.arange(0, len(outlines), 1 + len(outlines) // _OUTLINES_SEEN))
    kinds = shapely.get_dimensions(shapely.from_wkb(np.asarray(some), on_invalid="ignore"))
    return next((kind for kind in (1, 2) if 2 * np.sum(kinds == kind) > len(kinds)), 0)


def _still_free(owner: Ints, share: Floats, fit: Floats) -> Floats:
    """Of pairs that come best first, the part of each one's share that the better ones leave."""
    order = np.argsort(owner, kind="stable")
    owner, fit, taking = owner[order], fit[order].round(6), (share * (fit > _RIVAL_FIT))[order]
    before, positions = np.cumsum(taking) - taking, np.arange(len(order))
    starts = np.diff(owner, prepend=-1) != 0
    # Pairs that tie take nothing from each other, so that the order of rows decides nothing.
    first, first_tied = (
        np.maximum.accumulate(positions * it)
        for it in (starts, starts | (np.diff(fit, prepend=-1) != 0))
    )
    left = np.empty(len(order))
    left[order] = 1 - (before[first_tied] - before[first])
    return np.clip(left / share, 0, 1)
