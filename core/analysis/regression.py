"""The regression check: did a new run get worse anywhere?"""

from __future__ import annotations

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ...language import tr
from ..errors import InputError
from ..model.runs import LINKS, ONLY_A, ONLY_B, RECORDS
from ..stats.estimator import DEFAULT_CONFIDENCE, Estimates, Figure, critical_value
from ..stats.snapshot import Snapshot
from ..stats.tally import Slices
from .differences import Differences

PASS, UNDECIDED, REGRESSION = RESULTS = ("pass", "undecided", "regression")
DEFAULT_TOLERANCE = 0.03
FALSE_ALARM_RATE = 0.05  # for the whole check, not for each stratum
UNEXCLUDED_DROP = 0.10  # a pass must rule out a drop of this size
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Change:
    """One slice. Its figures are the run's minus the baseline's, with 95% intervals."""

    stratum: str
    result: str
    precision: Figure
    recall: Figure
    precision_result: str
    recall_result: str
    changed: int  # records for which the runs propose something different
    lost_all_proposals: bool

    @property
    def causes(self) -> list[str]:
        """The metrics that gave it its result."""
        results = {"precision": self.precision_result, "recall": self.recall_result}
        return [metric for metric, result in results.items() if result == self.result]


@dataclass(frozen=True)
class Comparison:
    baseline: str
    run: str
    tolerance: float
    result: str  # the worst of all slices
    overall: Change
    strata: list[Change]
    fixed: list[str]  # ids of labelled records that only the run gets right
    broken: list[str]  # ...and that only the baseline does
    warnings: list[str]
    unit: str = RECORDS
    by_record: Change | None = None  # overall, where the figures above are by link

    def with_result(self, result: str) -> list[Change]:
        return [change for change in (self.overall, *self.strata) if change.result == result]


def check(
    snapshot: Snapshot, baseline: str, run: str, tolerance: float = DEFAULT_TOLERANCE
) -> Comparison:
    """Compare a run with a baseline, for precision and recall, overall and in every stratum."""
    if not 0 <= tolerance < 1:
        raise InputError.tr(
            "The tolerance is a share from 0 to below 1, not {tolerance:g}.", tolerance=tolerance
        )
    slices = Slices.of(snapshot.strata)
    differences = Differences(snapshot, snapshot.run(baseline), snapshot.run(run), slices)
    shown = differences.estimate(critical_value(DEFAULT_CONFIDENCE))
    # A slice with no changed record cannot raise an alarm, so it needs no share of the risk.
    comparisons = 2 * max(int(np.count_nonzero(differences.changed)), 1)
    tested = differences.estimate(NormalDist().inv_cdf(1 - FALSE_ALARM_RATE / comparisons))

    precision, recall = (_grades(*it, tolerance) for it in zip(shown, tested, strict=True))
    lost = (differences.proposals_a > 0) & (differences.proposals_b == 0)
    precision[lost] = RESULTS.index(REGRESSION)
    worst = np.maximum(precision, recall)
    changes = [
        Change(*values)
        for values in zip(
            slices.names,
            [RESULTS[grade] for grade in worst],
            *(estimates.figures(counts=False) for estimates in shown),
            [RESULTS[grade] for grade in precision],
            [RESULTS[grade] for grade in recall],
            differences.changed.tolist(),
            lost.tolist(),
            strict=True,
        )
    ]
    dropped, added = differences.by_part[[ONLY_A, ONLY_B], 0]
    only_tightened = dropped > 0 and added == 0
    undecided = worst == RESULTS.index(UNDECIDED)
    warnings = {
        tightening_warning(): only_tightened and shown[0].high[0] < -_ROUNDING,
        _context_warning(): np.any(undecided & differences.lacks_context(snapshot.weights.judged)),
    }
    fixed, broken = (snapshot.records.ids.take(rows) for rows in differences.fixed_and_broken())
    return Comparison(
        baseline=baseline,
        run=run,
        tolerance=tolerance,
        result=RESULTS[worst.max()],
        overall=changes[0],
        strata=changes[1:],
        fixed=sorted(fixed.to_pylist()),
        broken=sorted(broken.to_pylist()),
        warnings=[text for text, applies in warnings.items() if applies],
        unit=LINKS if snapshot.by_link else RECORDS,
        by_record=check(snapshot.by_record, baseline, run, tolerance).overall
        if snapshot.by_link
        else None,
    )


def _grades(shown: Estimates, tested: Estimates, tolerance: float) -> np.ndarray:
    """For each slice, its result's position in `RESULTS`."""
    allowed = -tolerance - _ROUNDING
    fell = (shown.most < allowed) & (tested.high < -_ROUNDING)
    may_have_fallen = (shown.least < allowed) | (shown.low < min(-UNEXCLUDED_DROP, allowed))
    return np.where(fell, 2, may_have_fallen.astype(int))


def tightening_warning() -> str:
    return tr(
        "A tighter threshold lowers precision by more than chance explains. Either the score is "
        "read the wrong way round, or the labels are inconsistent."
    )


def _context_warning() -> str:
    return tr(
        "In some undecided strata, none of the records that both runs treat alike has a label. "
        "The size of a change depends on those too, so label a sample of all records, not only "
        "the changed."
    )
