"""What can be seen of a run's records without a label: how well they fit, and their rivals.

Fit is the product's own plausibility of a pair. A rank runs from 0 for the worst to 1 for the best.
A feature is free if the run gives it to no record. Nothing here depends on the order of rows.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from ..arrays import Flags, Floats, Ints
from ..model.geo import distance_to_box_m, to_xyz
from ..model.places import Places
from ..model.runs import Run
from . import plausibility

NEAREST = 2  # free features weighed for a record
REACH_M = 5_000.0
DOUBTFUL = 0.25  # only proposals below this rank of fit are worth the search for a free rival
_BATCH = 32_768


@dataclass(frozen=True)
class ProposalEvidence:
    """For each record with a proposal. Of features that tie, the one that fits worst is taken."""

    rows: Ints
    fit: Floats
    fit_rank: Floats
    score_rank: Floats
    tied: Flags
    lead: Floats  # over its next candidate, as a share of the scores' range; infinite with none
    # By how many ranks the strongest other record with this proposal is ahead; NaN with none.
    behind_in_fit: Floats
    behind_in_score: Floats
    free_fit: Floats  # of the best free feature nearby; 0 with none


@dataclass(frozen=True)
class UnmatchedEvidence:
    """For each record without a proposal."""

    rows: Ints
    free_fit: Floats
    first_in_line: Flags  # no other such record fits that free feature better
    near_miss: Floats  # the rank of its best score below the threshold; 0 with no candidate


def gather_evidence(
    run: Run, records: Places, features: Places
) -> tuple[ProposalEvidence, UnmatchedEvidence]:
    is_free = np.append(features.located, False)
    is_free[run.pairs.feature[run.in_proposal]] = False
    free = _FreeFeatures(records, features, np.flatnonzero(is_free))
    return _of_proposals(run, records, features, free), _of_unmatched(run, free)


def _of_proposals(
    run: Run, records: Places, features: Places, free: _FreeFeatures
) -> ProposalEvidence:
    rows, pairs = np.flatnonzero(run.proposed), np.flatnonzero(run.in_proposal)
    record, feature = run.pairs.record[pairs], run.pairs.feature_key[pairs]
    first = np.flatnonzero(np.diff(record, prepend=-1))
    counts = np.diff(first, append=len(pairs))
    fit = np.minimum.reduceat(_fit(records, record, features, run.pairs.feature[pairs]), first)
    fit_rank, score_rank = _ranks(fit), _ranks(run.best_merit[rows])

    def behind(rank: Floats) -> Floats:
        return np.fmax.reduceat(_best_rival(np.repeat(rank, counts), feature), first) - rank

    free_fit, doubtful = np.zeros(len(rows)), fit_rank <= DOUBTFUL
    free_fit[doubtful], _ = free.best_for(rows[doubtful])
    return ProposalEvidence(
        rows=rows,
        fit=fit,
        fit_rank=fit_rank,
        score_rank=score_rank,
        tied=counts > 1,
        lead=_leads(run, rows),
        behind_in_fit=behind(fit_rank),
        behind_in_score=behind(score_rank),
        free_fit=free_fit,
    )


def _leads(run: Run, rows: Ints) -> Floats:
    lead, has_next = np.full(len(rows), np.inf), np.diff(run.starts)[rows] > 1
    if has_next.any():
        low, high = np.quantile(run.best_merit[rows], [0.1, 0.9], method="lower")
        best, merit = run.starts[rows[has_next]], run.pairs.merit
        with np.errstate(all="ignore"):  # scores may be all alike, or infinite
            lead[has_next] = (merit[best] - merit[best + 1]) / (high - low)
    return np.where(np.isnan(lead), np.inf, lead)


def _of_unmatched(run: Run, free: _FreeFeatures) -> UnmatchedEvidence:
    rows = np.flatnonzero(~run.proposed)
    near_miss, listed = np.zeros(len(rows)), ~np.isnan(run.best_merit[rows])
    near_miss[listed] = _ranks(run.best_merit[rows[listed]])
    return UnmatchedEvidence(rows, *free.best_for(rows), near_miss)


class _FreeFeatures:
    def __init__(self, records: Places, features: Places, rows: Ints) -> None:
        from scipy.spatial import KDTree

        self._records, self._features, self._rows = records, features, rows
        points = to_xyz(features.lon[rows], features.lat[rows])
        self._tree = KDTree(points, balanced_tree=False, compact_nodes=False)

    def best_for(self, rows: Ints) -> tuple[Floats, Flags]:
        """For each record, the best fit nearby, and whether no other of them fits there better."""
        owner, feature = self._nearest(rows)
        fit = _fit(self._records, rows[owner], self._features, feature)
        best, first_in_line = np.zeros(len(rows)), np.zeros(len(rows), bool)
        np.maximum.at(best, owner, fit)
        first_in_line[owner[(fit == best[owner]) & (fit == _best_of(fit, feature))]] = True
        return best, first_in_line

    def _nearest(self, rows: Ints) -> tuple[Ints, Ints]:
        """Pairs of a position in `rows` and a feature."""
        lon, lat = self._records.lon[rows], self._records.lat[rows]
        owner = np.flatnonzero(~np.isnan(lon))
        owner = owner[np.argsort(4000 * lat[owner].round(1) + lon[owner])]  # kind to the cache
        metres, found = self._tree.query(
            to_xyz(lon[owner], lat[owner]), NEAREST + 1, distance_upper_bound=REACH_M, workers=-1
        )
        # Which of several equally distant features just makes the list depends on the row order.
        at, place = np.nonzero(metres[:, :-1] < metres[:, -1:])
        return owner[at], self._rows[found[at, place]]


def _fit(records: Places, record: Ints, features: Places, feature: Ints) -> Floats:
    """0 for a feature that the extract lacks."""

    def of_batch(at: Ints) -> Floats:
        apart_m = distance_to_box_m(records, record[at], features, feature[at])
        return plausibility(records, record[at], features, feature[at], apart_m)

    fit, known = np.zeros(len(record)), np.flatnonzero(feature >= 0)
    first, *others = np.array_split(known, len(known) // _BATCH + 1)
    fits = [of_batch(first)]  # alone, because it reads the columns from the study
    with ThreadPoolExecutor(min(pa.cpu_count(), 4)) as pool:
        fit[known] = np.concatenate([*fits, *pool.map(of_batch, others)])
    return fit


def _best_of(strength: Floats, feature: Ints) -> Floats:
    """For each pair, the highest strength among those with its feature."""
    feature = feature - feature.min(initial=0)
    best = np.full(feature.max(initial=0) + 1, -np.inf)
    np.maximum.at(best, feature, strength)
    return best[feature]


def _best_rival(strength: Floats, feature: Ints) -> Floats:
    """For each pair, the highest strength among the others with its feature; NaN with none."""
    best = _best_of(strength, feature)
    leads = strength == best
    feature = feature - feature.min(initial=0)
    leads_alone = leads & (np.bincount(feature, leads)[feature] == 1)
    rival = np.where(leads_alone, _best_of(np.where(leads, -np.inf, strength), feature), best)
    return np.where(rival > -np.inf, rival, np.nan)


def _ranks(values: Floats) -> Floats:
    """Ties share their middle rank, so none is 0 or 1."""
    _, position, counts = np.unique(values, return_inverse=True, return_counts=True)
    return ((np.cumsum(counts) - counts / 2) / max(len(values), 1))[position]
