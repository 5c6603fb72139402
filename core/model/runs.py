"""One output of a matcher: ranked candidates for each record."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Flags, Floats, Ints
from ..errors import InputError
from .exposure import Exposure

RECORDS, LINKS = UNITS = ("records", "links")  # what a study counts
SHARED, ONLY_A, ONLY_B = range(3)  # which of two runs propose a pair


@dataclass(frozen=True)
class Pairs:
    """A matcher's rows, joined to the study's records and features."""

    record: Ints  # row among the records
    osm_id: pa.StringArray
    feature: Ints  # row among the features, or -1 for one that the extract lacks
    score: Floats | None  # never NaN; None if the matcher gives neither scores nor ranks
    lower_is_better: bool = False
    # Reads a table of record ids, and the matcher's other columns in each record's best row.
    details: Callable[[], pa.Table] = field(default=lambda: pa.table({}), compare=False)

    def take(self, rows: Ints) -> Pairs:
        score = None if self.score is None else self.score[rows]
        record, osm_id, feature = self.record[rows], self.osm_id.take(rows), self.feature[rows]
        return replace(self, record=record, osm_id=osm_id, feature=feature, score=score)

    @cached_property
    def merit(self) -> Floats:
        """The score turned so that higher is better. With no scores all pairs tie."""
        if self.score is None:
            return np.zeros(len(self.record))
        return -self.score if self.lower_is_better else self.score

    @cached_property
    def feature_key(self) -> Ints:
        """A number for each distinct feature, including those that the extract lacks."""
        key = self.feature.astype(np.int64)
        unknown = np.flatnonzero(key < 0)
        key[unknown] = -1 - np.asarray(pc.dictionary_encode(self.osm_id.take(unknown)).indices)
        return key

    def ranked(self) -> Pairs:
        """Each pair once, with its best score, by record and then best first."""
        order: Ints = np.argsort(self.record, kind="stable")
        if not np.any(np.diff(self.record[order]) == 0):
            return self.take(order)
        feature = self.feature_key - self.feature_key.min()
        pair = self.record.astype(np.int64) * (feature.max() + 1) + feature
        if _rises(self.record, -self.merit, feature) and _rises(np.sort(pair)):
            return self
        order = _sorted_by(order, pair, -self.merit)
        order = order[np.diff(pair[order], prepend=-1) > 0]
        return self.take(_sorted_by(order, self.record, -self.merit))


def _rises(*keys: np.ndarray) -> bool:
    """Whether each row sorts after the one before, by the first key in which they differ."""
    later = np.zeros(len(keys[0]) - 1, bool)
    for key in reversed(keys):
        later = (key[1:] > key[:-1]) | (key[1:] == key[:-1]) & later
    return bool(later.all())


def _sorted_by(rows: Ints, first: Ints, second: Floats) -> Ints:
    """Complex numbers sort by one part and then the other: quickly, if they are nearly in order."""
    keys = np.empty(len(rows), complex)
    keys.real, keys.imag = first[rows], second[rows]
    return rows[np.argsort(keys, kind="stable")]


@dataclass(frozen=True)
class Run:
    """A named run. A record's proposal is its best candidates, if they pass the threshold.

    Counted by link, it is all the candidates that pass, unless they are only ranked guesses.
    """

    name: str
    pairs: Pairs  # ranked
    record_count: int
    threshold: float | None = None
    by_link: bool = False  # the unit that its study counts
    best_only: bool = False  # its further rows are runners-up, not links
    exposure: Exposure | None = None  # the labels that it has seen

    def __post_init__(self) -> None:
        if self.threshold is not None and self.pairs.score is None:
            raise InputError.tr(
                "Run '{name}' has no scores, so a threshold cannot apply. Name the score "
                "column, or leave the threshold out.",
                name=self.name,
            )
        if self.threshold is not None and not np.isfinite(self.threshold):
            raise InputError.tr("A threshold must be a finite number.")

    def at(self, threshold: float | None) -> Run:
        return replace(self, threshold=threshold)

    @cached_property
    def by_record(self) -> Run:
        return replace(self, by_link=False) if self.by_link else self

    def merit_of(self, score: float) -> float:
        """A score turned so that higher is better. It also turns a merit back into a score."""
        return -score if self.pairs.lower_is_better else score

    @cached_property
    def starts(self) -> Ints:
        """Record `r` has the pairs from `starts[r]` up to `starts[r + 1]`."""
        counts = np.bincount(self.pairs.record, minlength=self.record_count)
        return np.append(0, np.cumsum(counts))

    @cached_property
    def best_merit(self) -> Floats:
        """For each record; NaN if it has no candidate."""
        best = np.full(self.record_count, np.nan)
        listed = np.flatnonzero(np.diff(self.starts))
        best[listed] = self.pairs.merit[self.starts[listed]]
        return best

    @cached_property
    def proposed(self) -> Flags:
        """For each record, whether it has a proposal."""
        return self.proposed_at(self.threshold)

    def proposed_at(self, threshold: float | None) -> Flags:
        return self.best_merit >= self._least_merit(threshold)

    @cached_property
    def passes(self) -> Flags:
        """For each pair, whether it passes the threshold."""
        return self.pairs.merit >= self._least_merit(self.threshold)

    def _least_merit(self, threshold: float | None) -> float:
        return -np.inf if threshold is None else self.merit_of(threshold)

    @cached_property
    def score_range(self) -> tuple[float, float] | None:
        """The worst and the best score of the records' best candidates."""
        merits = self.best_merit[~np.isnan(self.best_merit)]
        if self.pairs.score is None or not len(merits):
            return None
        return self.merit_of(merits.min()), self.merit_of(merits.max())

    def scores_for(self, row: int) -> dict[str, float]:
        """Of one record's candidates, by their OSM id."""
        pairs = self.pairs.take(np.arange(self.starts[row], self.starts[row + 1]))
        if pairs.score is None:
            return {}
        return dict(zip(pairs.osm_id.to_pylist(), pairs.score.tolist(), strict=True))

    @cached_property
    def in_proposal(self) -> Flags:
        """For each pair, whether it is part of its record's proposal."""
        if self.by_link and not self.best_only:
            return self.passes
        return self.passes & (self.pairs.merit == self.best_merit[self.pairs.record])

    @cached_property
    def link_counts(self) -> Ints:
        """For each record, the features in its proposal."""
        return np.bincount(self.pairs.record[self.in_proposal], minlength=self.record_count)

    @cached_property
    def claims(self) -> Ints:
        """For each record, to how many records its proposed feature goes; 0 with no proposal."""
        pairs = np.flatnonzero(self.in_proposal)
        _, feature, counts = np.unique(
            self.pairs.feature_key[pairs], return_inverse=True, return_counts=True
        )
        claims = np.zeros(self.record_count, int)
        np.maximum.at(claims, self.pairs.record[pairs], counts[feature])
        return claims

    def claimants(self, feature: int) -> Ints:
        """The records whose proposal holds this feature."""
        pairs = np.flatnonzero(self.pairs.feature == feature)
        return self.pairs.record[pairs[self.in_proposal[pairs]]]

    def pairs_of(self, rows: Ints) -> tuple[Ints, Ints]:
        """The pairs of some records: each one's position in `rows`, and its row among the pairs."""
        counts = self.starts[rows + 1] - self.starts[rows]
        owner = np.repeat(np.arange(len(rows)), counts)
        first = np.cumsum(counts) - counts
        return owner, self.starts[rows][owner] + np.arange(len(owner)) - first[owner]

    def of_records(self, rows: Ints) -> Run:
        """As if there were no other records than these."""
        owner, pair = self.pairs_of(rows)
        pairs = replace(self.pairs.take(pair), record=owner)
        return replace(self, pairs=pairs, record_count=len(rows))

    def differs_from(self, other: Run) -> Flags:
        """For each record, whether the two runs propose anything different."""
        joined, side = self.beside(other)
        return np.bincount(joined.record[side != SHARED], minlength=self.record_count) > 0

    def beside(self, other: Run) -> tuple[Pairs, Ints]:
        """The pairs that either run proposes, by record, and which of the runs does."""
        both = [run.pairs.take(np.flatnonzero(run.in_proposal)) for run in (self, other)]
        joined = Pairs(
            np.concatenate([pairs.record for pairs in both]),
            pa.concat_arrays([pairs.osm_id.cast(pa.large_string()) for pairs in both]),
            np.concatenate([pairs.feature for pairs in both]),
            None,
        )
        keys = (joined.record.astype(np.int64) << 32) | (joined.feature_key & 0xFFFFFFFF)
        _, first, times = np.unique(keys, return_index=True, return_counts=True)
        alone = np.where(first < len(both[0].record), ONLY_A, ONLY_B)
        return joined.take(first), np.where(times > 1, SHARED, alone)
