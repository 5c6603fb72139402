"""The regression check: did a new run get worse anywhere, and is it good enough?"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from statistics import NormalDist

import numpy as np

from ...language import tr
from ..errors import InputError
from ..model.runs import LINKS, ONLY_A, ONLY_B, RECORDS
from ..stats.estimator import DEFAULT_CONFIDENCE, Estimates, Figure, critical_value
from ..stats.snapshot import Snapshot
from ..stats.tally import Slices
from .differences import Differences
from .scores import score_slices

PASS, UNDECIDED, REGRESSION = RESULTS = ("pass", "undecided", "regression")
DEFAULT_TOLERANCE = 0.03
FALSE_ALARM_RATE = 0.05  # for the whole check, not for each stratum
UNEXCLUDED_DROP = 0.10  # a pass must rule out a drop of this size
METRICS = ("precision", "recall")
_ROUNDING = 1e-9

Tolerance = float | tuple[float, float]  # for both metrics, or for precision and for recall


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
class Floor:
    """The run's figure for all records, against the least that is allowed."""

    metric: str
    minimum: float
    figure: Figure
    result: str
    open: int  # labelled records that are unsure or await a judgement


@dataclass(frozen=True)
class Comparison:
    baseline: str  # the run itself, if only floors were checked
    run: str
    tolerance: float  # the larger of `tolerances`
    result: str  # the worst of all slices, the floors and the drift
    overall: Change
    strata: list[Change]
    fixed: list[str]  # ids of labelled records that only the run gets right
    broken: list[str]  # ...and that only the baseline does
    warnings: list[str]
    unit: str = RECORDS
    by_record: Change | None = None  # overall, where the figures above are by link
    tolerances: dict[str, float] = field(default_factory=dict)  # by metric
    improved: bool = False  # it passes, and overall a metric rose beyond chance and none fell
    floors: list[Floor] = field(default_factory=list)
    drift: Comparison | None = None  # against the pinned run, if the baseline is another

    @property
    def own_result(self) -> str:
        """Against the baseline alone."""
        return _worst(self.overall, *self.strata)

    @property
    def undecided_against(self) -> str | None:
        """The baseline, or else the pinned run, if a slice is undecided against it."""
        if self.with_result(UNDECIDED):
            return self.baseline
        return self.drift.undecided_against if self.drift else None

    @property
    def open_floors(self) -> list[Floor]:
        return [it for it in self.floors if it.result == UNDECIDED]

    def with_result(self, result: str) -> list[Change]:
        return [change for change in (self.overall, *self.strata) if change.result == result]


def check(
    snapshot: Snapshot,
    baseline: str | None = None,
    run: str | None = None,
    tolerance: Tolerance = DEFAULT_TOLERANCE,
    *,
    min_precision: float | None = None,
    min_recall: float | None = None,
) -> Comparison:
    """Compare a run with a baseline, for precision and recall, overall and in every stratum.

    The run is by default the newest, and the baseline the pinned run, which is checked as well if
    another is named. `tolerance` may be a pair, for precision and for recall. The floors are for
    the run's overall figures, and need no baseline.
    """
    run, pinned = ["", *snapshot.run_names][-1] if run is None else run, snapshot.pinned
    allowed = tolerance if isinstance(tolerance, tuple | list) else (tolerance, tolerance)
    for share in allowed:
        if not 0 <= share < 1:
            raise InputError.tr(
                "The tolerance is a share from 0 to below 1, not {tolerance:g}.", tolerance=share
            )
    minima = zip(METRICS, (min_precision, min_recall), strict=True)
    floors = [_floor(snapshot, run, metric, it) for metric, it in minima if it is not None]
    if baseline is None and not (pinned or floors):
        raise InputError.tr("The study has no pinned run. Pin one, or give {@baseline}.")
    baseline = (pinned or run) if baseline is None else baseline
    found, drift = _compare(snapshot, baseline, run, allowed), None
    if pinned and pinned not in (baseline, run):
        drift = _compare(snapshot, pinned, run, allowed)
    result = _worst(found, *floors, drift or found)
    improved = found.improved and result == PASS
    return replace(found, result=result, improved=improved, floors=floors, drift=drift)


def _worst(*parts: Change | Floor | Comparison) -> str:
    return max((it.result for it in parts), key=RESULTS.index)


def _floor(snapshot: Snapshot, run: str, metric: str, minimum: float) -> Floor:
    if not 0 <= minimum <= 1:
        raise InputError.tr("A floor is a share such as 0.95, not {floor:g}.", floor=minimum)
    whole = Slices.whole(len(snapshot.records))
    (row,) = score_slices(snapshot.for_runs(run), snapshot.run(run), whole)
    figure, least = getattr(row, metric), minimum - _ROUNDING
    is_under = not row.proposals or (figure.high is not None and figure.high < least)
    result = PASS if (figure.low or 0) >= least else REGRESSION if is_under else UNDECIDED
    return Floor(metric, minimum, figure, result, row.open)


def _compare(
    snapshot: Snapshot, baseline: str, run: str, allowed: tuple[float, float]
) -> Comparison:
    snapshot = snapshot.for_runs(baseline, run)
    slices = Slices.of(snapshot.strata)
    differences = Differences(snapshot, snapshot.run(baseline), snapshot.run(run), slices)
    shown = differences.estimate(critical_value(DEFAULT_CONFIDENCE))
    # A slice with no changed record cannot raise an alarm, so it needs no share of the risk.
    comparisons = 2 * max(int(np.count_nonzero(differences.changed)), 1)
    tested = differences.estimate(NormalDist().inv_cdf(1 - FALSE_ALARM_RATE / comparisons))

    precision, recall = map(_grades, shown, tested, allowed)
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
    rose = any(it.low[0] > _ROUNDING for it in shown)
    fell = any(it.high[0] < -_ROUNDING for it in shown)
    return Comparison(
        baseline=baseline,
        run=run,
        tolerance=max(allowed),
        result=_worst(*changes),
        overall=changes[0],
        strata=changes[1:],
        fixed=sorted(fixed.to_pylist()),
        broken=sorted(broken.to_pylist()),
        warnings=[text for text, applies in warnings.items() if applies],
        unit=LINKS if snapshot.by_link else RECORDS,
        by_record=_compare(snapshot.by_record, baseline, run, allowed).overall
        if snapshot.by_link
        else None,
        tolerances=dict(zip(METRICS, allowed, strict=True)),
        improved=rose and not fell and not worst.any(),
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
