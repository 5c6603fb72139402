"""The best of some features for each of many records, nearby or by name.

A record is compared with a fixed number of features, however many share its name or its spot: the
nearest, those of the very same name, and those that hold its rarest trigrams. Where a name or a
trigram is common, its holders next to the record along the Z curve are taken.
"""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import pyarrow as pa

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
    name_fit: Floats  # the best of any feature


class Finder:
    def __init__(self, records: Places, features: Places, among: Ints) -> None:
        self._records, self._features = records, features
        self._near, self._names = Neighbours(features, among), Names.of(records, features)
        self._width = int(np.clip(np.sqrt(_PAIRS / 2 / max(len(records), 1)), 1, 6))
        names, positions = self._names.of_feature[self._near.rows], np.arange(len(among))
        # Keys, each with the position of a feature that has it in its lower half.
        self._by_name = np.sort(self._names.whole[names] << 32 | positions)
        held = self._names.trigrams[names].tocsc()
        self._holders = np.diff(held.indptr).astype(np.int64)
        self._by_trigram = np.repeat(np.arange(held.shape[1], dtype=np.int64) << 32, self._holders)
        self._by_trigram |= held.indices

    def best_for(self, rows: Ints) -> Found:
        spots = spots_of(self._records, rows)
        best, fits = np.full(len(rows), -1), np.zeros((2, len(rows)))

        def search(batch: Ints) -> None:
            owner, feature = self._candidates(rows[batch], spots[batch])
            pairs = Compared(self._records, rows[batch][owner], self._features, feature)
            first = np.flatnonzero(np.diff(owner, prepend=-1))
            values = np.nan_to_num([pairs.fit, pairs.name_fit])
            fits[:, batch[owner[first]]] = np.maximum.reduceat(values, first, axis=1)
            top = np.flatnonzero(pairs.fit == fits[0, batch[owner]])
            top = top[np.diff(owner[top], prepend=-1) > 0]
            best[batch[owner[top]]] = feature[top]

        with ThreadPoolExecutor(min(pa.cpu_count(), 4)) as pool:
            list(pool.map(search, np.array_split(np.argsort(spots), len(rows) // _BATCH + 1)))
        return Found(best, *fits)

    def _candidates(self, rows: Ints, spots: Ints) -> tuple[Ints, Ints]:
        """Distinct pairs of a position in `rows` and a feature, in an order of their own."""
        near = self._near.nearest(self._records, rows, self._width + 1)
        pairs = [(np.arange(len(rows))[:, None] << 32 | near)[near >= 0]]
        along = np.searchsorted(self._near.spots, spots)
        for index, owner, key in self._keys(rows):
            at = np.searchsorted(index, key << 32 | along[owner])[:, None]
            at = at + np.arange(-self._width, self._width)
            entry = index.take(at if len(index) else at[:0], mode="clip")
            holds = entry >> 32 == key[: len(entry), None]
            pairs.append(owner[np.nonzero(holds)[0]] << 32 | entry[holds] & 0xFFFFFFFF)
        found = np.sort(np.concatenate(pairs))
        found = found[np.diff(found, prepend=-1) > 0]
        return found >> 32, self._near.rows[found & 0xFFFFFFFF]

    def _keys(self, rows: Ints) -> Iterator[tuple[Ints, Ints, Ints]]:
        """Each index, with positions in `rows` and the keys to look up for them."""
        names = self._names.of_record[rows]
        own = self._names.trigrams[names]
        counts = np.diff(own.indptr)
        owner, holders = np.repeat(np.arange(len(rows)), counts), self._holders[own.indices]
        rarity = np.where(holders > 0, np.minimum(holders, 2**20), 2**21)
        ranked = np.sort(owner << 42 | rarity << TRIGRAM_BITS | own.indices)
        rarest = np.arange(len(owner)) - own.indptr[owner] < self._width
        yield self._by_trigram, owner[rarest], ranked[rarest] % 2**TRIGRAM_BITS
        yield self._by_name, np.flatnonzero(counts), self._names.whole[names[counts > 0]]
