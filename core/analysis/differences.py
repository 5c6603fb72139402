"""The difference between two runs, measured on the same records."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..model.runs import Run
from ..stats.estimator import Estimates, Ratio, estimate
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Observations, Slices, Tally, tally
from .outcomes import possibilities

# What the two runs propose for a record.
NEITHER, SAME, ONLY_A, ONLY_B, BOTH = range(5)
_CHANGED_A, _CHANGED_B = (ONLY_A, BOTH), (ONLY_B, BOTH)


def _joint_outcomes() -> Ints:
    """Rows of kind, A right, B right, has a counterpart. Neither being right comes first."""
    rows = []
    for kind, right_a, right_b, has in product(range(5), (0, 1), (0, 1), (1, 0)):
        proposes_a, proposes_b = kind in (SAME, *_CHANGED_A), kind in (SAME, *_CHANGED_B)
        coherent = right_a <= proposes_a and right_b <= proposes_b and max(right_a, right_b) <= has
        if coherent and (kind != SAME or right_a == right_b):
            rows.append((kind, right_a, right_b, has, proposes_a, proposes_b))
    return np.array(rows, int)


_KIND, _RIGHT_A, _RIGHT_B, _HAS, _PROPOSED_A, _PROPOSED_B = _joint_outcomes().T
_ALLOWED = np.arange(5)[:, None] == _KIND
_SHARE_WITH_COUNTERPART = Ratio(_HAS, np.ones_like(_HAS))


class Differences:
    """Precision and recall of run `b` minus those of run `a`, in each slice."""

    def __init__(self, snapshot: Snapshot, a: Run, b: Run, slices: Slices) -> None:
        self._snapshot, self._runs, self._slices = snapshot, (a, b), slices
        differs = a.differs_from(b)
        self._kind = np.where(differs, 1 + a.proposed + 2 * b.proposed, a.proposed).astype(np.int8)
        self.by_kind = np.array([slices.count_of(self._kind == kind) for kind in range(5)])
        self.changed = self.by_kind[ONLY_A:].sum(0)
        self.proposals_a = self.by_kind[[SAME, *_CHANGED_A]].sum(0)
        self.proposals_b = self.by_kind[[SAME, *_CHANGED_B]].sum(0)

        observed = snapshot.weights.for_both(self._observe)
        (self._judged, self._judged_tally), (_, self._searched_tally) = observed

    def lacks_context(self, groups: Groups) -> Flags:
        """For each slice, whether it has unchanged records and no label on any of them."""
        labelled = self._slices.count_of(groups.labelled[self._kind[groups.labelled] < ONLY_A])
        return (self.by_kind[:ONLY_A].sum(0) > 0) & (labelled == 0)

    def estimate(self, critical: float) -> tuple[Estimates, Estimates]:
        """For precision and for recall. Without an estimate, the ends are what is possible."""
        precision_a, *shares_with_counterpart = estimate(
            [
                (self._judged_tally, Ratio(_RIGHT_A, _PROPOSED_A)),
                (self._searched_tally, _SHARE_WITH_COUNTERPART),
                # A right proposal proves a counterpart, so a precision sample bounds them too.
                (self._judged_tally, _SHARE_WITH_COUNTERPART),
            ],
            critical,
        )
        # The numbers of proposals are known, so the difference is a plain total. Taking A's
        # precision off each proposal leaves that total as it is, and its variance much smaller.
        centre = np.nan_to_num(precision_a.estimate, nan=0.5)[:, None]
        count_a, count_b = np.maximum(self.proposals_a, 1), np.maximum(self.proposals_b, 1)
        adds_b = (_RIGHT_B - centre * _PROPOSED_B) / count_b[:, None]
        adds_a = (_RIGHT_A - centre * _PROPOSED_A) / count_a[:, None]
        precision, recall = estimate(
            [
                (self._judged_tally, Ratio(adds_b - adds_a, None, difference=True)),
                (self._searched_tally, Ratio(_RIGHT_B - _RIGHT_A, _HAS, difference=True)),
            ],
            critical,
        )

        least_a, most_a = self._right_among(_CHANGED_A, _RIGHT_A)
        least_b, most_b = self._right_among(_CHANGED_B, _RIGHT_B)
        dilution = self.by_kind[SAME] * (1 / count_b - 1 / count_a)  # of the unchanged proposals
        defined = (self.proposals_a > 0) & (self.proposals_b > 0)
        known = defined & (~np.isnan(precision_a.estimate) | (self.changed == 0))
        precision = _within(
            replace(precision, estimate=np.where(known, precision.estimate, np.nan)),
            np.where(defined, least_b / count_b - most_a / count_a + np.minimum(dilution, 0), 0),
            np.where(defined, most_b / count_b - least_a / count_a + np.maximum(dilution, 0), 0),
        )
        least_share = np.fmax(*(share.low for share in shares_with_counterpart))
        counterparts = np.fmax(least_share * self.by_kind.sum(0), 1)
        recall = _within(
            self._over_whole_slice(recall),
            np.minimum(least_b - most_a, 0) / counterparts,
            np.maximum(most_b - least_a, 0) / counterparts,
        )
        return precision, recall

    def fixed_and_broken(self) -> tuple[Ints, Ints]:
        """Labelled records that only `b` certainly gets right, and those that only `a` does."""
        good_a, good_b = (
            np.where(proposed, right, 1 - _HAS) > 0
            for proposed, right in ((_PROPOSED_A, _RIGHT_A), (_PROPOSED_B, _RIGHT_B))
        )
        rows = self._snapshot.weights.judged.labelled
        return rows[self._certainly(good_b & ~good_a)], rows[self._certainly(good_a & ~good_b)]

    def _over_whole_slice(self, recall: Estimates) -> Estimates:
        """Where labels stand for only part of a slice, spread the change in recall over all of it.

        Otherwise 5 matches lost among 15 changed records would read as a drop of 33 points.
        """
        counted = self._searched_tally
        census, records = counted.census, self.by_kind.sum(0)
        weight = (census.group_size / census.group_labels)[counted.piece]
        stood_for = np.bincount(census.slice[counted.piece], weight * counted.times, len(records))
        partial = census.unreached.any(1) | self.lacks_context(self._snapshot.weights.searched)
        spread = recall.estimate * np.where(
            partial, np.minimum(stood_for / np.maximum(records, 1), 1), 1
        )
        return replace(
            recall,
            estimate=spread,
            low=np.minimum(recall.low, spread),
            high=np.maximum(recall.high, spread),
            least=np.minimum(recall.least, spread),
            most=np.maximum(recall.most, spread),
        )

    def _certainly(self, outcomes: Flags) -> Flags:
        return ~self._judged.possible[:, ~outcomes].any(1)

    def _right_among(self, kinds: tuple[int, int], right: Ints) -> tuple[Ints, Ints]:
        """The fewest and the most right proposals that the changed records can hold."""
        rows, changed = self._snapshot.weights.judged.labelled, np.isin(_KIND, kinds)
        known_right = self._slices.count_of(rows[self._certainly(changed & (right == 1))])
        known_wrong = self._slices.count_of(rows[self._certainly(changed & (right == 0))])
        return known_right, self.by_kind[list(kinds)].sum(0) - known_wrong

    def _observe(self, groups: Groups) -> tuple[Observations, Tally]:
        rows = groups.labelled
        a, b = (possibilities(self._snapshot, run, rows) for run in self._runs)

        def either(condition: Ints, yes: Flags, no: Flags) -> Flags:
            return np.where(condition > 0, yes[:, None], no[:, None])

        possible = (
            _ALLOWED[self._kind[rows]]
            & either(_RIGHT_A, a.may_be_right, a.may_be_wrong)
            & either(_RIGHT_B, b.may_be_right, b.may_be_wrong)
            & ((_RIGHT_A | _RIGHT_B > 0) | either(_HAS, a.may_have_other, a.may_have_none))
        )
        observed = Observations(self._kind, _ALLOWED, possible)
        return observed, tally(groups, observed, self._slices)


def _within(estimates: Estimates, floor: Floats, ceiling: Floats) -> Estimates:
    floor, ceiling = np.maximum(floor, -1), np.minimum(ceiling, 1)
    known = ~np.isnan(estimates.estimate)

    def clipped(values: Floats, otherwise: Floats | float) -> Floats:
        return np.where(known, np.clip(values, floor, ceiling), otherwise)

    return replace(
        estimates,
        estimate=clipped(estimates.estimate, np.nan),
        low=clipped(estimates.low, floor),
        high=clipped(estimates.high, ceiling),
        least=clipped(estimates.least, floor),
        most=clipped(estimates.most, ceiling),
    )
