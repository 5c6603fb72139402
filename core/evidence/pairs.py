"""How well records and features fit, pair by pair."""

from __future__ import annotations

from functools import cached_property
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Floats, Ints
from ..model.geo import distance_m, distance_to_box_m, wrap
from ..model.places import Places
from .names import trigram_matrix, whole_names
from .overlap import overlap_in_bulk

NAME_REACH_M, NEAR_M = 1_500.0, 50.0  # where a like name, and being near, tell half as much
NAME_SHARE, UNNAMED = 0.6, 0.4
_MARGIN = 2e-5  # degrees round a box, so that a straight line has an area
_BATCH = 32_768
_NAMES: WeakKeyDictionary[Places, tuple[Any, Names]] = WeakKeyDictionary()
_MAKING_NAMES = Lock()


class Names:
    """The trigrams of each distinct name. A rare trigram weighs more, as in TF-IDF."""

    def __init__(self, records: Places, features: Places) -> None:
        both = pa.concat_arrays([it.names.cast(pa.large_string()) for it in (records, features)])
        encoded = pc.dictionary_encode(both, "encode")
        codes = np.asarray(encoded.indices)
        self.of_record, self.of_feature = np.split(codes, [len(records)])  # rows of `trigrams`
        self.trigrams = trigram_matrix(encoded.dictionary)
        holders = np.bincount(codes).astype(np.float32) @ self.trigrams
        self._weight = (np.log((len(codes) + 1) / (holders + 1)) + 1) ** 2
        self._total = self.trigrams @ self._weight
        self.whole = whole_names(self.trigrams)

    @classmethod
    def of(cls, records: Places, features: Places) -> Names:
        """Kept for all the runs of a study."""
        with _MAKING_NAMES:
            if records not in _NAMES or _NAMES[records][0] is not features.names:
                _NAMES[records] = features.names, cls(records, features)
            return _NAMES[records][1]

    def namesakes(self, rows: Ints) -> Floats:
        """For each of these records, how many have its name."""
        return np.bincount(self.of_record)[self.of_record[rows]].astype(float)

    def compare(self, record: Ints, feature: Ints) -> Floats:
        """The cosine, and the share of the lesser name that the other holds. NaN with no name."""
        a, b = self.of_record[record], self.of_feature[feature]
        in_a, in_b = self._total[a], self._total[b]
        shared, differ = in_a.copy(), np.flatnonzero((a != b) & (in_b > 0))
        for at in np.array_split(differ, len(differ) // _BATCH + 1):
            shared[at] = self.trigrams[a[at]].multiply(self.trigrams[b[at]]) @ self._weight
        wholes = np.array([np.sqrt(in_a * in_b), np.minimum(in_a, in_b)], float)
        return (shared / np.where(wholes > 0, wholes, np.nan)).round(5)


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

    @cached_property
    def _names(self) -> Floats:
        return self._filled(Names.of(self.records, self.features).compare(*self._pairs))

    @property
    def name_likeness(self) -> Floats:
        return self._names[0]

    @property
    def name_within(self) -> Floats:
        return self._names[1]

    @cached_property
    def distance(self) -> Floats:
        """In metres, from the record's point to the feature's bounding box."""
        record, feature = self._pairs
        return self._filled(distance_to_box_m(self.records, record, self.features, feature))

    @cached_property
    def between_points(self) -> Floats:
        if self.features.boxes is None:
            return self.distance
        (record, feature), a, b = self._pairs, self.records, self.features
        return self._filled(
            distance_m(a.lon[record], a.lat[record], b.lon[feature], b.lat[feature])
        )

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
        sides = zip((self.records, self.features), self._pairs, strict=True)
        same = pc.equal(*(pc.utf8_lower(places.classes.take(rows)) for places, rows in sides))
        return self._filled(np.asarray(same.cast("double"), float))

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
