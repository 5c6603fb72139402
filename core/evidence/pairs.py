"""How well records and features fit, pair by pair."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow.compute as pc

from ..arrays import Floats, Ints
from ..model.geo import between_points_m, distance_to_box_m, wrap
from ..model.places import Places
from .batches import in_batches, kept, side_by_side
from .names import trigram_matrix
from .neighbours import lots_of
from .overlap import overlap_in_bulk
from .ranking import NAME_REACH_M, NEAR_M, UNNAMED, same_class

NAME_SHARE = 0.6
_MARGIN = 2e-5  # degrees round a box, so that a straight line has an area
_NAMES_SEEN = 100_000  # about this many are enough to tell which trigrams are rare


@kept
def trigram_weights(records: Places, features: Places) -> Floats:
    """A rare trigram weighs more, as in TF-IDF."""
    share = _NAMES_SEEN / max(len(records) + len(features), 1)

    sides = side_by_side(
        lambda it: trigram_matrix(it.names.filter(lots_of(it) < share)), (records, features)
    )
    holders = sum(np.bincount(it.indices, minlength=it.shape[1]) for it in sides)
    count = sum(it.shape[0] for it in sides)
    return np.asarray((np.log((count + 1) / (holders + 1)) + 1) ** 2, np.float32)


def compare_names(ours: Any, theirs: Any, weights: Floats) -> Floats:
    """Row by row: the cosine, and the share of the lesser name that the other holds, or NaN."""
    shared, in_a, in_b = (it @ weights for it in (ours.multiply(theirs), ours, theirs))
    wholes = np.array([np.sqrt(in_a * in_b), np.minimum(in_a, in_b)], float)
    return (shared / np.where(wholes > 0, wholes, np.nan)).round(5).T


class Compared:
    """Columns for some pairs, each made when read. NaN is "cannot tell", as for the feature -1."""

    def __init__(self, records: Places, record: Ints, features: Places, feature: Ints) -> None:
        self.records, self.record, self.features, self.feature = records, record, features, feature
        self._known = feature >= 0
        self._pairs = record[self._known], feature[self._known]

    def _filled(self, values: Floats) -> Floats:
        filled = np.full((*values.shape[:-1], len(self.record)), np.nan)
        filled[..., self._known] = values
        return filled

    def _by_pair(self, measure: Callable[[Places, Ints, Places, Ints], Floats]) -> Floats:
        def of_batch(record: Ints, feature: Ints) -> Floats:
            return measure(self.records, record, self.features, feature)

        return self._filled(in_batches(of_batch, *self._pairs))

    @cached_property
    def name_shares(self) -> Floats:
        """The likeness of the names, and how far one holds the other."""
        weights = trigram_weights(self.records, self.features)

        def compare(record: Ints, feature: Ints) -> Floats:
            names = self.records.names.take(record), self.features.names.take(feature)
            # Most links join the very same name, which need not be taken apart if it is a word.
            is_word = pc.utf8_is_alnum(pc.utf8_slice_codeunits(names[0], 0, 1))
            same = pc.and_(pc.equal(*names), is_word)  # null where either has no name
            shares = np.asarray(same.cast("double"), float).repeat(2).reshape(-1, 2)
            other = np.flatnonzero(shares[:, 0] == 0)
            ours, theirs = (trigram_matrix(it.take(other)) for it in names)
            shares[other] = compare_names(ours, theirs, weights)
            return shares

        return self._filled(in_batches(compare, *self._pairs).T)

    @property
    def name_likeness(self) -> Floats:
        return self.name_shares[0]

    @property
    def name_within(self) -> Floats:
        return self.name_shares[1]

    @cached_property
    def distance(self) -> Floats:
        """In metres, from the record's point to the feature's bounding box."""
        return self._by_pair(distance_to_box_m)

    @cached_property
    def between_points(self) -> Floats:
        if self.features.boxes is None:
            return self.distance
        return self._by_pair(between_points_m)

    @cached_property
    def _boxes(self) -> Floats:
        """The area that two bounding boxes share, as part of their union and of the smaller."""
        if self.records.boxes is None or self.features.boxes is None:
            return np.full((2, len(self.record)), np.nan)
        a, b = self.records.boxes[:, self._pairs[0]], self.features.boxes[:, self._pairs[1]]
        b[::2] += a[0] + wrap(b[0] - a[0]) - b[0]
        common = np.vstack([np.maximum(a[:2], b[:2]), np.minimum(a[2:], b[2:])])
        shared, in_a, in_b = (
            np.maximum(it[2:] - it[:2] + _MARGIN, 0).prod(0) for it in (common, a, b)
        )
        outlined = (a[2:] > a[:2]).any(0) & (b[2:] > b[:2]).any(0)
        shares = shared / [in_a + in_b - shared, np.minimum(in_a, in_b)]
        return self._filled(np.where(outlined, shares, np.nan))

    @property
    def overlap(self) -> Floats:
        return self._boxes[0]

    @property
    def box_within(self) -> Floats:
        return self._boxes[1]

    @cached_property
    def shape_fit(self) -> Floats:
        """How far the true outlines overlap or run together, which takes far longer than boxes."""
        fit, at = np.full(len(self.record), np.nan), np.flatnonzero(~np.isnan(self.overlap))
        if len(at):
            ours, theirs = self.records.all_outlines(), self.features.all_outlines()
            record, feature = self.record[at], self.feature[at]
            if len(ours) and len(theirs):
                fit[at] = overlap_in_bulk(
                    ours, record, theirs, feature, self.records.lon[record]
                ).fit
        return fit

    @cached_property
    def same_class(self) -> Floats:
        return self._by_pair(same_class)

    @cached_property
    def name_fit(self) -> Floats:
        """The likeness of the names, which tells less the further apart they are."""
        return self.name_likeness * self.within(NAME_REACH_M)

    @cached_property
    def closeness(self) -> Floats:
        near = self.within(NEAR_M)
        return np.where(
            np.isnan(self.overlap), near, (near + 2 * self.overlap + self.box_within) / 4
        )

    @cached_property
    def fit(self) -> Floats:
        """From 0 to 1, by name and place together; never NaN."""
        unnamed = UNNAMED * np.where(
            np.isnan(self.overlap), self.within(NAME_REACH_M), self.closeness
        )
        by_name = np.where(np.isnan(self.name_fit), unnamed, self.name_fit)
        return self._known * (NAME_SHARE * by_name + (1 - NAME_SHARE) * self.closeness)

    def within(self, metres: float) -> Floats:
        return 1 / (1 + np.nan_to_num(self.distance, nan=NAME_REACH_M) / metres)
