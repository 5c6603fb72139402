"""The difference between two runs, measured on the same records."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..model.runs import ONLY_A, ONLY_B, SHARED, Run
from ..stats.estimator import Estimates, Ratio, estimate
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Amounts, Observations, Slices, Tally, tally
from .counting import JudgedLinks, Known, observe_links
from .outcomes import possibilities

_RIGHT, _PROPOSED, (_TRUE,) = np.split(np.eye(7), [3, 6])  # the first two by part
_RIGHT_A, _RIGHT_B, _PROPOSED_A, _PROPOSED_B = (
    it[SHARED] + it[own] for it in (_RIGHT, _PROPOSED) for own in (ONLY_A, ONLY_B)
)


class Differences:
    """Precision and recall of run `b` minus those of run `a`, in each slice."""

    def __init__(self, snapshot: Snapshot, a: Run, b: Run, slices: Slices) -> None:
        self._snapshot, self._runs, self._slices = snapshot, (a, b), slices
        pairs, self._part = a.beside(b)
        self._either = Run("", pairs, a.record_count)
        cells = pairs.record.astype(np.int64) * 3 + self._part
        self._links: Ints = np.bincount(cells, minlength=3 * a.record_count).reshape(-1, 3)
        self._differs = self._links[:, ONLY_A] + self._links[:, ONLY_B] > 0
        if not a.by_link:
            differs = self._differs
            parts = [a.proposed & ~differs, a.proposed & differs, b.proposed & differs]
            self._links = np.array(parts, np.int8).T
        self.records, self.changed = slices.count_of(), slices.count_of(self._differs)
        self.by_part = np.array([slices.total_of(it) for it in self._links.T])
        self.proposals_a, self.proposals_b = self.by_part[SHARED] + self.by_part[[ONLY_A, ONLY_B]]

        observed = snapshot.weights.for_both(self._observe)
        (self._known, self._judged, self._judged_tally), (*_, self._searched_tally) = observed

    def lacks_context(self, groups: Groups) -> Flags:
        """For each slice, whether it has unchanged records and no label on any of them."""
        labelled = self._slices.count_of(groups.labelled[~self._differs[groups.labelled]])
        return (self.records > self.changed) & (labelled == 0)

    def estimate(self, critical: float) -> tuple[Estimates, Estimates]:
        """For precision and for recall. Without an estimate, the ends are what is possible."""
        precision_a, *true_totals = estimate(
            [
                (self._judged_tally, Ratio(_RIGHT_A, _PROPOSED_A)),
                (self._searched_tally, Ratio(_TRUE, None)),
                # A right proposal proves a counterpart, so a precision sample bounds them too.
                (self._judged_tally, Ratio(_TRUE, None)),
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
                (self._searched_tally, Ratio(_RIGHT_B - _RIGHT_A, _TRUE, difference=True)),
            ],
            critical,
        )

        least_a, most_a = self._right_among(ONLY_A)
        least_b, most_b = self._right_among(ONLY_B)
        dilution = self.by_part[SHARED] * (1 / count_b - 1 / count_a)  # of the unchanged proposals
        defined = (self.proposals_a > 0) & (self.proposals_b > 0)
        known = defined & (~np.isnan(precision_a.estimate) | (self.changed == 0))
        precision = _within(
            replace(precision, estimate=np.where(known, precision.estimate, np.nan)),
            np.where(defined, least_b / count_b - most_a / count_a + np.minimum(dilution, 0), 0),
            np.where(defined, most_b / count_b - least_a / count_a + np.maximum(dilution, 0), 0),
        )
        counterparts = np.fmax(np.fmax(*(total.low for total in true_totals)), 1)
        recall = _within(
            self._over_whole_slice(recall),
            np.minimum(least_b - most_a, 0) / counterparts,
            np.maximum(most_b - least_a, 0) / counterparts,
        )
        return precision, recall

    def fixed_and_broken(self) -> tuple[Ints, Ints]:
        """Labelled records that only `b` certainly gets right, and those that only `a` does."""
        _, outcomes, finding = cast(Amounts, self._judged.amounts)
        true = outcomes @ _TRUE
        good_a, good_b = (
            (outcomes @ right == true) & (outcomes @ proposed == true)
            for right, proposed in ((_RIGHT_A, _PROPOSED_A), (_RIGHT_B, _PROPOSED_B))
        )
        rows = self._snapshot.weights.judged.labelled
        return rows[(good_b & ~good_a).all(1)[finding]], rows[(good_a & ~good_b).all(1)[finding]]

    def _over_whole_slice(self, recall: Estimates) -> Estimates:
        """Where labels stand for only part of a slice, spread the change in recall over all of it.

        Otherwise 5 matches lost among 15 changed records would read as a drop of 33 points.
        """
        counted = self._searched_tally
        census, records = counted.census, self.records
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

    def _right_among(self, part: int) -> tuple[Floats, Floats]:
        """The fewest and the most right links that one part can hold."""
        rows, known = self._snapshot.weights.judged.labelled, self._known
        right = known.right[:, part]
        wrong = self._links[rows, part] - right - known.in_question[:, part]
        least, known_wrong = (self._slices.total_of(it, rows) for it in (right, wrong))
        return least, self.by_part[part] - known_wrong

    def _observe(self, groups: Groups) -> tuple[Known, Observations, Tally]:
        rows = groups.labelled
        if self._runs[0].by_link:
            known = JudgedLinks(self._snapshot, self._either, rows).known(self._part, 3)
            observed = observe_links(self._links, rows, known)
        else:
            a, b = (possibilities(self._snapshot, run, rows) for run in self._runs)
            right, may_be_right = (
                self._links[rows] * np.column_stack(it)
                for it in (
                    (~a.may_be_wrong, ~a.may_be_wrong, ~b.may_be_wrong),
                    (a.may_be_right, a.may_be_right, b.may_be_right),
                )
            )
            true = 1 * (~a.may_have_none | right.any(1))
            known = Known(right, may_be_right - right, true, 1 * a.may_have_other)
            observed = observe_links(self._links, rows, known, most_true=1)
        return known, observed, tally(groups, observed, self._slices)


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
