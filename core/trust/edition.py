"""A study's records and features at one time, and how its features came to be as they are."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Flags, Floats, Ints, rows_of
from ..evidence.addresses import address_rank
from ..evidence.names import LONGEST_NAME, words
from ..model.geo import distance_m, distance_to_box_m
from ..model.places import Dataset, Places
from ..study import Study
from .grounds import ADDRESS, CLASS, NAME, Glimpse, Location, Sight, reads_otherwise

MOVED_M = 10.0  # less is a nudge; more can be the stop across the road


@dataclass(frozen=True, eq=False)
class Edition:
    records: Places
    details: Callable[[], pa.Table]  # of the records
    features: Places
    digests: Sequence[str]  # of each edition of the features so far; the last is this one's
    arrivals: Ints  # for each feature, the position in `digests` since which it is as it is

    @classmethod
    def of(cls, study: Study) -> Edition:
        features = study.features
        digests, arrivals = study.lineage or ([_digest(features)], np.zeros(len(features), "i4"))
        return cls(study.records, study.records.all_details, features, digests, arrivals)

    def followed_by(self, records: Dataset | None, features: Places | None) -> Edition:
        """None keeps this edition's."""
        digests, arrivals = self.digests, self.arrivals
        if features is not None and (digest := _digest(features)) != digests[-1]:
            before = rows_of(features.ids, self.features.ids)
            kept = ~_changed(self.features, before, features)
            arrivals = np.where(kept, arrivals[before], len(digests)).astype(np.int32)
            digests = [*digests, digest]
        return Edition(
            self.records if records is None else records.places,
            self.details if records is None else lambda: records.details,
            self.features if features is None else features,
            digests,
            arrivals,
        )

    def position_of(self, digest: str) -> int:
        """When the study last held these features, or -1 if never."""
        return max((at for at, it in enumerate(self.digests) if it == digest), default=-1)

    @cached_property
    def columns(self) -> frozenset[str]:
        """The keys of a `Sight`'s texts. A name or class that no record has is a dropped column."""
        filled = [key for key, column in self._labels.items() if column.null_count < len(column)]
        return frozenset([*filled, *(ADDRESS + header for header in self._address_headers)])

    def sights(self, ids: Iterable[str]) -> dict[str, Sight]:
        """Of those of these records that it has."""
        rows = rows_of(list(ids), self.records.ids)
        rows = np.unique(rows[rows >= 0])
        found = self.records.ids.take(rows).to_pylist()
        texts = {key: _texts(it, rows) for key, it in self._labels.items() if key in self.columns}
        tags = self._tags.take(rows) if self._address_headers else None
        for header in self._address_headers:
            values = pc.map_lookup(tags, pa.scalar(header), "first").fill_null("").to_pylist()
            texts[ADDRESS + header] = list(map(_address_digest, found, values))
        return {
            id_: Sight(dict(zip(texts, its, strict=True)), location)
            for id_, location, *its in zip(
                found, _locations(self.records, rows), *texts.values(), strict=True
            )
        }

    def glimpses(self, rows: Ints) -> list[tuple[str, Glimpse]]:
        """Some features, each with its id."""
        features = self.features
        glimpses = map(Glimpse, _texts(features.names, rows), _locations(features, rows))
        return list(zip(features.ids.take(rows).to_pylist(), glimpses, strict=True))

    def changes(self, glimpses: Sequence[Glimpse], rows: Ints) -> tuple[Floats, Flags]:
        """How far each feature now is from where it was glimpsed, and whether it is renamed."""
        was = points([it.location for it in glimpses])
        names = zip(glimpses, _texts(self.features.names, rows), strict=True)
        renamed = np.array([reads_otherwise(old.name, name) for old, name in names], bool)
        return _moved_m(was, np.arange(len(rows)), self.features, rows), renamed

    @property
    def _labels(self) -> dict[str, pa.Array]:
        return {NAME: self.records.names, CLASS: self.records.classes}

    @cached_property
    def _tags(self) -> pa.ChunkedArray:
        return self.details()["tags"]

    @cached_property
    def _address_headers(self) -> list[str]:
        keys = pa.chunked_array([chunk.keys for chunk in self._tags.chunks], pa.string())
        return [key for key in keys.unique().to_pylist() if address_rank(key) is not None]


def points(locations: Sequence[Location]) -> Places:
    """Nameless places, to measure from."""
    lon, lat = np.array([it or (math.nan, math.nan) for it in locations], float).reshape(-1, 2).T
    blank = pa.nulls(len(lon), pa.string())
    return Places(blank, blank, blank, lon, lat)


def _moved_m(old: Places, before: Ints, new: Places, rows: Ints) -> Floats:
    """Infinite where a location was added or removed."""
    metres = np.nan_to_num(distance_to_box_m(old, before, new, rows))
    return np.where(np.isnan(old.lon[before]) == np.isnan(new.lon[rows]), metres, math.inf)


def _changed(old: Places, before: Ints, new: Places) -> Flags:
    """For each new feature, whether it was added, moved, redrawn or renamed."""
    changed = before < 0
    shifted = np.flatnonzero(
        ~changed & ((old.lon[before] != new.lon) | (old.lat[before] != new.lat))
    )
    changed[shifted] = _moved_m(old, before[shifted], new, shifted) > MOVED_M
    if old.boxes is not None and new.boxes is not None:  # a line may grow to run along another
        were, are = old.boxes[:, before], new.boxes
        drawn = np.flatnonzero(~changed & (were != are).any(0))
        for corner in (slice(2), slice(2, 4)):
            changed[drawn] |= distance_m(*were[corner, drawn], *are[corner, drawn]) > MOVED_M
    kept = np.flatnonzero(~changed)
    was, is_ = old.names.take(before[kept]).fill_null(""), new.names.take(kept).fill_null("")
    edited = np.flatnonzero(np.asarray(pc.not_equal(was, is_)))
    spellings = zip(was.take(edited).to_pylist(), is_.take(edited).to_pylist(), strict=True)
    changed[kept[edited]] = [reads_otherwise(*pair) for pair in spellings]
    return changed


def _digest(features: Places) -> str:
    digest = sha256()
    for column in (features.ids, features.names):
        texts = pa.ListArray.from_arrays([0, len(column)], column.fill_null(""))
        digest.update(pc.binary_join(texts, "\n")[0].as_buffer())
    for edge in features.bounds:
        digest.update(np.nan_to_num(edge).round(7).tobytes())
    return digest.hexdigest()[:16]


def _address_digest(record_id: str, value: str) -> str:
    """Long enough to miss one change in 65,536, and too short to spell a street out."""
    return sha256(f"{record_id}:{_plain(value)}".encode()).hexdigest()[:4]


@lru_cache(maxsize=4_096)
def _plain(text: str) -> str:
    return " ".join(sorted(words(text)))


def _texts(column: pa.Array, rows: Ints) -> list[str]:
    texts = pc.utf8_slice_codeunits(column.take(rows).fill_null(""), 0, LONGEST_NAME)
    return list(texts.to_pylist())


def _locations(places: Places, rows: Ints) -> list[Location]:
    pairs = zip(places.lon[rows].round(6).tolist(), places.lat[rows].round(6).tolist(), strict=True)
    return [() if math.isnan(pair[0]) else pair for pair in pairs]
