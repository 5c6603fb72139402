"""Precision and recall against the threshold, and the threshold that safely meets a target."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback, Stage
from ..model.runs import LINKS, RECORDS, Run
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, critical_value
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Slices
from .diagnosis import duplicates_of
from .differences import Differences
from .regression import tightening_warning
from .scores import Row, score_slices
from .sweep import CurvePoint, Sweep, quantiles

F_BETA = "f_beta"
# Trying many thresholds gives luck many chances, so the bound is stricter than a 95% interval's.
SAFE_CRITICAL = 2.24
_UNDEFINED = Figure(None, None, None)


@dataclass(frozen=True)
class ChosenThreshold:
    """The threshold for one slice, and the figures there. It is None if no threshold is safe."""

    stratum: str
    threshold: float | None
    precision: Figure
    recall: Figure
    more_labels: int | None  # about how many more might find one; None if more are unlikely to
    f_beta: Figure | None = field(default=None, kw_only=True)  # if that was maximised


@dataclass(frozen=True)
class Effect:
    """What one way to set thresholds gives for all records."""

    precision: Figure
    duplicates: Figure  # records that would be added although they have a counterpart


@dataclass(frozen=True)
class Calibration(ChosenThreshold):
    """The choice for all records together, and for each stratum if that was asked for."""

    run: str
    metric: str  # "precision", "recall" or "f_beta"
    target: float  # for "f_beta", the beta
    lower_is_better: bool
    curve: list[CurvePoint]  # from the loosest threshold to the tightest
    strata: list[ChosenThreshold]
    warnings: list[str]
    unit: str = RECORDS
    by_record: Row | None = None  # at the threshold, where the figures above are by link
    # "now" and, where there are such thresholds, "safe" and "by stratum"
    effects: dict[str, Effect] = field(default_factory=dict)


def threshold_curve(snapshot: Snapshot, run: str, feedback: Feedback = SILENT) -> list[CurvePoint]:
    """Precision and recall at about 40 thresholds, loosest first."""
    whole = Slices.whole(len(snapshot.records))
    feedback.progress(tr("Trying thresholds"), 0)
    return Sweep(snapshot, _scored(snapshot, run), whole).curve(feedback)


def calibrate(
    snapshot: Snapshot,
    run: str,
    precision: float | None = None,
    recall: float | None = None,
    by_stratum: bool = False,
    feedback: Feedback = SILENT,
    *,
    f_beta: float | None = None,
) -> Calibration:
    """The loosest threshold that safely gives `precision`, or the tightest that gives `recall`.

    With `f_beta`, a beta such as 1, it is the threshold with the highest estimate of F-beta. That
    estimate is the best of many, and so a little optimistic.
    """
    given = {"precision": precision, "recall": recall, F_BETA: f_beta}
    asked = [(metric, target) for metric, target in given.items() if target is not None]
    if len(asked) != 1:
        raise InputError.tr("Give a target for either precision or recall, or a beta.")
    ((metric, target),) = asked
    if metric == F_BETA and not 0 < target < math.inf:
        raise InputError.tr("Beta must be above 0, not {beta:g}.", beta=target)
    if metric != F_BETA and not 0 < target <= 1:
        raise InputError.tr("The target is a share such as 0.95, not {target:g}.", target=target)
    scored = _scored(snapshot, run)
    whole, strata = Slices.whole(scored.record_count), snapshot.strata
    groups = snapshot.weights.judged if metric == "precision" else snapshot.weights.searched
    feedback.progress(trying := tr("Trying thresholds"), 0)
    sweep = Sweep(snapshot, scored, whole)
    curve, choices = sweep.curve(Stage(feedback, trying, 0.2, 0.35)), []
    (overall,) = _choose(sweep, groups, metric, target, Stage(feedback, trying, 0.35, 0.45))
    if by_stratum:
        stage = Stage(feedback, tr("Trying thresholds in each stratum"), 0.45, 0.8)
        sweep = Sweep(snapshot, scored, Slices.by(strata.codes, strata.names))
        choices = _choose(sweep, groups, metric, target, stage)
    feedback.progress(tr("Checking that tightening helps"), 0.8)
    by_record = None
    if scored.by_link and overall.threshold is not None:
        (by_record,) = score_slices(
            snapshot.by_record, scored.by_record.at(overall.threshold), whole
        )
    ways = {"now": snapshot.run(run)}
    if overall.threshold is not None:
        ways["safe"] = scored.at(overall.threshold)
    if any(it.threshold is not None for it in choices):
        ways["by stratum"] = cut_by_stratum(snapshot, run, choices)
    return Calibration(
        **vars(overall),
        run=run,
        metric=metric,
        target=target,
        lower_is_better=scored.pairs.lower_is_better,
        curve=curve,
        strata=choices,
        warnings=[tightening_warning()] if _tightening_hurts(snapshot, scored) else [],
        unit=LINKS if scored.by_link else RECORDS,
        by_record=by_record,
        effects={
            way: Effect(score_slices(snapshot, it, whole)[0].precision, duplicates_of(snapshot, it))
            for way, it in ways.items()
        },
    )


def cut_by_stratum(snapshot: Snapshot, name: str, choices: list[ChosenThreshold]) -> Run:
    """The candidates that pass their stratum's threshold, or the run's where it has none."""
    run, strata = snapshot.run(name), snapshot.strata
    if [it.stratum for it in choices] != list(strata.names):
        raise InputError.tr(
            "These thresholds are not for the study's strata. Calibrate by stratum."
        )
    least = np.array(
        [np.nan if it.threshold is None else run.merit_of(it.threshold) for it in choices]
    )
    least = least[strata.codes[run.pairs.record]]
    kept = np.where(np.isnan(least), run.passes, run.pairs.merit >= least)
    return replace(run, pairs=run.pairs.take(np.flatnonzero(kept)), threshold=None)


def _scored(snapshot: Snapshot, name: str) -> Run:
    run = snapshot.run(name)
    if run.pairs.score is None or not len(run.pairs.record):
        raise InputError.tr("Run '{name}' has no scores, so it has no threshold to set.", name=name)
    return run.at(None)


def _tightening_hurts(snapshot: Snapshot, run: Run) -> bool:
    whole = Slices.whole(len(snapshot.records))
    for merit in np.unique(quantiles(run.best_merit, 4))[1:].tolist():
        differences = Differences(snapshot, run, run.at(run.merit_of(merit)), whole)
        precision, _ = differences.estimate(SAFE_CRITICAL)
        if precision.high[0] < 0:
            return True
    return False


def _choose(
    sweep: Sweep, groups: Groups, metric: str, target: float, stage: Stage
) -> list[ChosenThreshold]:
    """For each slice. The `groups` are those whose labels bear on the metric."""
    first, then = (Stage(stage, tr("Trying thresholds"), it, it + 0.5) for it in (0, 0.5))
    critical = critical_value(DEFAULT_CONFIDENCE) if metric == F_BETA else SAFE_CRITICAL
    found = sweep.estimates(metric, critical, target, first)
    if metric != F_BETA:  # these are never shown, and even a rough estimate tells what to label
        found = [replace(it, too_few=np.zeros_like(it.too_few)) for it in found]
    by_step = [it.figures(counts=False) for it in found]
    labels = sweep.slices.count_of(groups.labelled).tolist()
    choices, places = [], []
    for at, name in enumerate(sweep.slices.names):
        figures = {step: by_step[step][at] for step in sweep.steps[at]}
        if (step := _best_step(figures, metric, target)) is not None:
            places.append((at, step))
        is_short = step is None and metric != F_BETA
        more = _more_labels(figures.values(), target, labels[at]) if is_short else None
        choices.append(ChosenThreshold(name, None, _UNDEFINED, _UNDEFINED, more))
    for (at, step), point in zip(places, sweep.points(places, then), strict=True):
        there = (point.threshold, point.precision, point.recall)
        f_beta = by_step[step][at] if metric == F_BETA else None
        choices[at] = ChosenThreshold(choices[at].stratum, *there, None, f_beta=f_beta)
    return choices


def _best_step(figures: dict[int, Figure], metric: str, target: float) -> int | None:
    if metric == F_BETA:
        estimates = {step: it.estimate for step, it in figures.items() if it.estimate}
        return max(estimates, key=estimates.__getitem__, default=None)
    safe = [step for step, it in figures.items() if (it.low or 0) >= target]
    return (min if metric == "precision" else max)(safe, default=None)


def _more_labels(bounds: Iterable[Figure], target: float, labels: int) -> int | None:
    """Supposing that the estimates hold, by the way a Wilson bound rises with the labels."""

    def sample_size(share: float, bound: float) -> float:
        return bound * (1 - bound) / (share - bound) ** 2

    growth = [
        sample_size(it.estimate, target) / sample_size(it.estimate, it.low)
        for it in bounds
        if it.estimate and it.low and it.estimate > target
    ]
    return 10 * math.ceil(labels * (min(growth) - 1) / 10) if growth else None
