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
from .batches import batches, side_by_side
from .names import TRIGRAM_BITS, trigram_matrix, whole_names
from .neighbours import Neighbours, spots_of
from .pairs import Compared, compare_names, trigram_weights

_PAIRS = 1_500_000  # to compare in all, about: a larger study gets a narrower search
_BATCH = 8_192


class Found(NamedTuple):
    """For each record. With no feature in reach, the row is -1 and the rest 0."""

    feature: Ints  # the row of the one that fits best
    fit: Floats
    name_likeness: Floats  # NaN with no name
    name_fit: Floats  # the best of any feature


class Finder:
    def __init__(self, records: Places, features: Places, among: Ints) -> None:
        self._records, self._features = records, features
        self._near, self._weights = Neighbours(features, among), trigram_weights(records, features)
        self._width = int(np.clip(np.sqrt(_PAIRS / 2 / max(len(records), 1)), 1, 6))
        self._trigrams = trigram_matrix(features.names.take(self._near.rows))
        # Keys, each with the position of a feature that has it in its lower half.
        self._by_name = np.sort(whole_names(self._trigrams) << 32 | np.arange(len(among)))
        held = self._trigrams.tocsc()
        self._holders = np.diff(held.indptr).astype(np.int64)
        self._by_trigram = np.repeat(np.arange(held.shape[1], dtype=np.int64) << 32, self._holders)
        self._by_trigram |= held.indices

    def best_for(self, rows: Ints) -> Found:
        spots = spots_of(self._records, rows)
        order, found = np.argsort(spots), Found(np.full(len(rows), -1), *np.zeros((3, len(rows))))

        def search(batch: Ints) -> None:
            record = rows[batch]
            own = trigram_matrix(self._records.names.take(record))
            owner, position = self._candidates(record, spots[batch], own)
            pairs = Compared(
                self._records, record[owner], self._features, self._near.rows[position]
            )
            pairs.name_shares = compare_names(own[owner], self._trigrams[position], self._weights).T
            first = np.flatnonzero(np.diff(owner, prepend=-1))
            at = batch[owner[first]]
            found.fit[at] = np.maximum.reduceat(pairs.fit, first)
            found.name_fit[at] = np.maximum.reduceat(np.nan_to_num(pairs.name_fit), first)
            top = np.flatnonzero(pairs.fit == found.fit[batch[owner]])
            top = top[np.diff(owner[top], prepend=-1) > 0]
            found.feature[at], found.name_likeness[at] = (
                pairs.feature[top],
                pairs.name_likeness[top],
            )

        side_by_side(search, [order[at] for at in batches(len(rows), _BATCH)])
        return found

    def _candidates(self, rows: Ints, spots: Ints, own: Any) -> tuple[Ints, Ints]:
        """Distinct pairs of a position in `rows` and one among the features, in order."""
        near = self._near.nearest(self._records, rows, self._width + 1)
        pairs = [(np.arange(len(rows))[:, None] << 32 | near)[near >= 0]]
        along = np.searchsorted(self._near.spots, spots)
        for index, owner, key in self._keys(own):
            at = np.searchsorted(index, key << 32 | along[owner])[:, None]
            at = at + np.arange(-self._width, self._width)
            entry = index.take(at if len(index) else at[:0], mode="clip")
            holds = entry >> 32 == key[: len(entry), None]
            pairs.append(owner[np.nonzero(holds)[0]] << 32 | entry[holds] & 0xFFFFFFFF)
        found = np.sort(np.concatenate(pairs))
        found = found[np.diff(found, prepend=-1) > 0]
        return found >> 32, found & 0xFFFFFFFF

    def _keys(self, own: Any) -> Iterator[tuple[Ints, Ints, Ints]]:
        """Each index, with rows of the records' trigrams and the keys to look up for them."""
        counts = np.diff(own.indptr)
        owner, holders = np.repeat(np.arange(len(counts)), counts), self._holders[own.indices]
        rarity = np.where(holders > 0, np.minimum(holders, 2**20), 2**21)
        ranked = np.sort(owner << 42 | rarity << TRIGRAM_BITS | own.indices)
        rarest = np.arange(len(owner)) - own.indptr[owner] < self._width
        yield self._by_trigram, owner[rarest], ranked[rarest] % 2**TRIGRAM_BITS
        yield self._by_name, np.flatnonzero(counts), whole_names(own)[counts > 0]
