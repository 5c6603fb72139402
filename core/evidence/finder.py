"""The best of some features for each of many records, nearby or by name.

A record is compared with a fixed number of features, however many share its name or its spot: the
nearest, those of the very same name, and those that hold its rarest trigrams. Where a name or a
trigram is common, its holders next to the record along the Z curve are taken.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..model.places import Places
from .names import TRIGRAM_BITS
from .neighbours import Neighbours, spots_of
from .pairs import Compared, Names

_PAIRS = 1_500_000  # to compare in all, about: a larger study gets a narrower search
_BATCH = 16_384


class Found(NamedTuple):
    """For each record. With no feature in reach, the row is -1 and the rest 0."""

    feature: Ints  # the row of the one that fits best
    fit: Floats
    name_fit: Floats  # the best of any feature, as are the next
    name_within: Floats
    closeness: Floats


class Finder:
    def __init__(self, records: Places, features: Places, among: Ints) -> None:
        self._records, self._features = records, features
        self._near, self._names = Neighbours(features, among), Names.of(records, features)
        self._width = int(np.clip(np.sqrt(_PAIRS / 2 / max(len(records), 1)), 1, 6))
        held = self._names.features[self._near.rows]
        self._holders = np.bincount(held.indices, minlength=held.shape[1])
        # Keys, each with the position of a feature that has it in its lower half.
        by_trigram = np.repeat(np.arange(held.shape[1]) << 32, self._holders) | held.tocsc().indices
        self._index = by_trigram, np.sort(_whole_names(held) << 32 | np.arange(len(among)))

    def best_for(self, rows: Ints) -> Found:
        spots = spots_of(self._records, rows)
        best, fits = np.full(len(rows), -1), np.zeros((4, len(rows)))
        for batch in np.array_split(np.argsort(spots), len(rows) // _BATCH + 1):
            owner, feature = self._candidates(rows[batch], spots[batch])
            pairs = Compared(self._records, rows[batch][owner], self._features, feature)
            first = np.flatnonzero(np.diff(owner, prepend=-1))
            within = pairs.name_within * pairs.within(500)
            values = np.nan_to_num([pairs.fit, pairs.name_fit, within, pairs.closeness])
            fits[:, batch[owner[first]]] = np.maximum.reduceat(values, first, axis=1)
            top = np.flatnonzero(pairs.fit == fits[0, batch[owner]])
            top = top[np.diff(owner[top], prepend=-1) > 0]
            best[batch[owner[top]]] = feature[top]
        return Found(best, *fits)

    def _candidates(self, rows: Ints, spots: Ints) -> tuple[Ints, Ints]:
        """Distinct pairs of a position in `rows` and a feature, in an order of their own."""
        near = self._near.nearest(self._records, rows, self._width + 1)
        pairs = [(np.arange(len(rows))[:, None] << 32 | near)[near >= 0]]
        along = np.searchsorted(self._near.spots, spots)
        for index, (owner, key) in zip(self._index, self._keys(rows), strict=True):
            at = np.searchsorted(index, key << 32 | along[owner])[:, None]
            at = at + np.arange(-self._width, self._width)
            entry = index.take(at if len(index) else at[:0], mode="clip")
            holds = entry >> 32 == key[: len(entry), None]
            pairs.append(owner[np.nonzero(holds)[0]] << 32 | entry[holds] & 0xFFFFFFFF)
        found = np.sort(np.concatenate(pairs))
        found = found[np.diff(found, prepend=-1) > 0]
        return found >> 32, self._near.rows[found & 0xFFFFFFFF]

    def _keys(self, rows: Ints) -> Iterator[tuple[Ints, Ints]]:
        """Positions in `rows` with their rarest trigrams, and then with their whole names."""
        own = self._names.records[rows]
        counts = np.diff(own.indptr)
        owner, holders = np.repeat(np.arange(len(rows)), counts), self._holders[own.indices]
        rarity = np.where(holders > 0, np.minimum(holders, 2**20), 2**21)
        ranked = np.sort(owner << 42 | rarity << TRIGRAM_BITS | own.indices)
        rarest = np.arange(len(owner)) - own.indptr[owner] < self._width
        yield owner[rarest], ranked[rarest] % 2**TRIGRAM_BITS
        yield np.flatnonzero(counts), _whole_names(own)[counts > 0]


def _whole_names(trigrams: Any) -> Ints:
    """The same number for the same trigrams."""
    return np.diff(np.append(0, np.cumsum(trigrams.indices, dtype=np.int64))[trigrams.indptr])
