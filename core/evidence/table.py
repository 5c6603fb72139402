"""The table of evidence: what can be seen of every record and link of a run, without a label.

A column is worked out when it is first read, and none depends on the order of rows. NaN is "does
not apply" or "cannot tell". A rank runs from 0 for the worst to 1 for the best. A feature is free
if the run gives it to no record.
"""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Flags, Floats, Ints, count_each
from ..model.places import Places
from ..model.runs import Run
from .batches import kept
from .finder import Finder, Found
from .neighbours import to_other
from .pairs import Compared
from .sizes import sizes_of

SHARE, METRES, NUMBER, COUNT, FLAG = "share", "metres", "number", "count", "flag"
_NEARER_M = 0.01
# A record with several links shows the worst of each column.
_LOWEST = ("name_likeness", "overlap", "same_class", "fit")
_HIGHEST = ("distance", "claims", "nearer_record", "nearer_feature")


class Column(NamedTuple):
    title: str
    kind: str  # a flag is 1 for yes and 0 for no


def evidence_columns() -> dict[str, Column]:
    """The columns that mean something to users, by their names in `Evidence`."""
    return {
        "name_likeness": Column(tr("Name likeness"), SHARE),
        "distance": Column(tr("Distance in metres"), METRES),
        "overlap": Column(tr("Overlap of the bounding boxes"), SHARE),
        "size": Column(tr("Length or area of the record"), NUMBER),
        "same_class": Column(tr("The classes agree"), FLAG),
        "fit": Column(tr("Fit by name and place"), SHARE),
        "score_rank": Column(tr("Rank of the score"), SHARE),
        "lead": Column(tr("Lead over the next candidate"), NUMBER),
        "claims": Column(tr("Records that claim the feature"), COUNT),
        "proposals": Column(tr("Features proposed"), COUNT),
        "nearer_record": Column(tr("Another record lies nearer the feature"), FLAG),
        "nearer_feature": Column(tr("Another feature lies nearer the record"), FLAG),
        "free_fit": Column(tr("Fit of the best free feature"), SHARE),
        "free_name_likeness": Column(tr("Name likeness of the best free feature"), SHARE),
        "free_distance": Column(tr("Metres to the best free feature"), METRES),
    }


@kept
def evidence_of(run: Run, records: Places, features: Places) -> Evidence:
    """The table, which is kept with the run and goes when that does."""
    return Evidence(run, records, features)


class Links(Compared):
    """A row for each pair in the run's proposals, by record. `pairs` are its rows in the run."""

    def __init__(self, run: Run, records: Places, features: Places) -> None:
        self.run, self.pairs = run, np.flatnonzero(run.in_proposal)
        super().__init__(
            records, run.pairs.record[self.pairs], features, run.pairs.feature[self.pairs]
        )
        key = run.pairs.feature_key[self.pairs]
        self.feature_key = key - key.min(initial=0)

    @cached_property
    def score_rank(self) -> Floats:
        return ranks(self.run.pairs.merit[self.pairs])

    @cached_property
    def claims(self) -> Floats:
        return np.bincount(self.feature_key)[self.feature_key].astype(float)

    @cached_property
    def fit_rank(self) -> Floats:
        return ranks(self.fit)

    @cached_property
    def to_other_record(self) -> Floats:
        """The metres from the feature to the nearest record but this one."""
        return to_other(self.features, self.feature, self.records, self.record)

    @property
    def nearer_record(self) -> Floats:
        return self._nearer(self.to_other_record)

    @cached_property
    def nearer_feature(self) -> Floats:
        return self._nearer(to_other(self.records, self.record, self.features, self.feature))

    def _nearer(self, metres: Floats) -> Floats:
        own = self.between_points
        return np.where(np.isnan(own), np.nan, metres < own - _NEARER_M)

    def by_record(self, values: Floats, join: np.ufunc = np.fmax) -> Floats:
        """One value for each record, from its links'."""
        joined = np.full(self.run.record_count, np.nan)
        first = np.flatnonzero(np.diff(self.record, prepend=-1))
        joined[self.record[first]] = join.reduceat(values, first)
        return joined


class Evidence:
    """`table[name]` has a float for each record, for each name in `evidence_columns`."""

    def __init__(self, run: Run, records: Places, features: Places) -> None:
        self.run, self.records, self.features = run, records, features
        self.links = Links(run, records, features)
        self.kept: dict[str, Floats] = {}

    def __getitem__(self, name: str) -> Floats:
        if name not in self.kept:
            if name in _LOWEST + _HIGHEST:
                worst = np.fmin if name in _LOWEST else np.fmax
                self.kept[name] = self.links.by_record(getattr(self.links, name), worst)
            elif name.startswith("free_"):
                self.kept[name] = getattr(self.free, name.removeprefix("free_"))
            else:
                self.kept[name] = getattr(self, f"_{name}")()
        return self.kept[name]

    def best_free(self, rows: Ints) -> Found:
        """The best free feature for just these records."""
        return self._finder.best_for(rows)

    @cached_property
    def free_for_unmatched(self) -> Found:
        """The best free feature for each record without a proposal."""
        return self.best_free(np.flatnonzero(~self.run.proposed))

    @cached_property
    def namesakes(self) -> Ints:
        """For each record without a proposal, how many records have its name."""
        names, rows = self.records.names, np.flatnonzero(~self.run.proposed)
        first = np.asarray(pc.index_in(names, names.take(rows)).fill_null(-1))
        return count_each(first, len(rows))[first[rows]]

    @cached_property
    def free(self) -> Compared:
        """Every record and its best free feature, or -1."""
        rows = np.arange(len(self.records))
        return Compared(self.records, rows, self.features, self.best_free(rows).feature)

    @cached_property
    def is_free(self) -> Flags:
        """For each feature."""
        return count_each(self.links.feature, len(self.features)) == 0

    @cached_property
    def _finder(self) -> Finder:
        return Finder(self.records, self.features, np.flatnonzero(self.is_free))

    def _size(self) -> Floats:
        sizes = sizes_of(self.records).values
        return np.where(sizes > 0, sizes, np.nan)

    def _proposals(self) -> Floats:
        return self.run.link_counts.astype(float)

    def _score_rank(self) -> Floats:
        """Among the proposals; for a record with none, among such records' best candidates."""
        run, rank = self.run, np.full(len(self.records), np.nan)
        if run.pairs.score is not None:
            for side in (run.proposed, ~run.proposed & ~np.isnan(run.best_merit)):
                rank[side] = ranks(run.best_merit[side])
        return rank

    def _lead(self) -> Floats:
        """Of a proposal's score, as a share of the range of most proposals' scores."""
        run, lead = self.run, np.full(len(self.records), np.nan)
        rows = np.flatnonzero(run.proposed & (np.diff(run.starts) > 1))
        if len(rows):
            low, high = np.quantile(run.best_merit[run.proposed], [0.1, 0.9], method="lower")
            best, merit = run.starts[rows], run.pairs.merit
            with np.errstate(all="ignore"):  # scores may be all alike, or infinite
                lead[rows] = (merit[best] - merit[best + 1]) / (high - low)
        return np.where(np.isfinite(lead), lead, np.nan)


def ranks(values: Floats) -> Floats:
    """Ties share their middle rank, so none is 0 or 1."""
    _, position, counts = np.unique(values, return_inverse=True, return_counts=True)
    return ((np.cumsum(counts) - counts / 2) / max(len(values), 1))[position]
