"""Precision and recall against the threshold, and the threshold that safely meets a target."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from ...language import tr
from ..arrays import Flags, Floats, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback, Stage
from ..model.runs import LINKS, RECORDS, Run
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, Ratio, critical_value, estimate
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Census, Slices, Tally, tally
from .by_link import quantities_of
from .counting import JudgedLinks, observe_links
from .diagnosis import duplicates_of
from .differences import Differences
from .outcomes import ALLOWED, possibilities
from .regression import tightening_warning
from .scores import Row, score_slices

F_BETA = "f_beta"
STEPS = 40
# Trying many thresholds gives luck many chances, so the bound is stricter than a 95% interval's.
SAFE_CRITICAL = 2.24
_UNDEFINED = Figure(None, None, None)


@dataclass(frozen=True)
class CurvePoint:
    threshold: float
    proposals: int  # links, in a study that counts them
    precision: Figure
    recall: Figure


@dataclass(frozen=True)
class Choice:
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
class Calibration(Choice):
    """The choice for all records together, and for each stratum if that was asked for."""

    run: str
    metric: str  # "precision", "recall" or "f_beta"
    target: float  # for "f_beta", the beta
    lower_is_better: bool
    curve: list[CurvePoint]  # from the loosest threshold to the tightest
    strata: list[Choice]
    warnings: list[str]
    unit: str = RECORDS
    by_record: Row | None = None  # at the threshold, where the figures above are by link
    # "now" and, where there are such thresholds, "safe" and "by stratum"
    effects: dict[str, Effect] = field(default_factory=dict)


def threshold_curve(snapshot: Snapshot, run: str, feedback: Feedback = SILENT) -> list[CurvePoint]:
    """Precision and recall at about 40 thresholds, loosest first."""
    whole = Slices.whole(len(snapshot.records))
    return _Sweep(snapshot, _scored(snapshot, run), whole, feedback).curves[0]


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
    sweep = _Sweep(snapshot, scored, whole, Stage(feedback, tr("Trying thresholds"), 0, 0.4))
    overall, choices = sweep.choices(metric, target)[0], []
    if by_stratum:
        stage = Stage(feedback, tr("Trying thresholds in each stratum"), 0.4, 0.8)
        slices = Slices.by(strata.codes, strata.names)
        choices = _Sweep(snapshot, scored, slices, stage).choices(metric, target)
    feedback.progress(tr("Checking that tightening helps"), 0.8)
    by_record = None
    if scored.by_link and overall.threshold is not None:
        by_record = score_slices(snapshot.by_record, scored.by_record.at(overall.threshold), whole)[
            0
        ]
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
        curve=sweep.curves[0],
        strata=choices,
        warnings=[tightening_warning()] if _tightening_hurts(snapshot, scored) else [],
        unit=LINKS if scored.by_link else RECORDS,
        by_record=by_record,
        effects={
            way: Effect(score_slices(snapshot, it, whole)[0].precision, duplicates_of(snapshot, it))
            for way, it in ways.items()
        },
    )


def cut_by_stratum(snapshot: Snapshot, name: str, choices: list[Choice]) -> Run:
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


def _quantiles(merit: Floats, steps: int) -> Floats:
    """Scores that occur, from the lowest up, chosen without a look at the labels."""
    ordered = np.sort(merit[~np.isnan(merit)])
    if not len(ordered):
        return np.full(steps, np.inf)
    distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    if len(distinct) <= steps:  # quantiles would step over a rare one
        return np.pad(distinct, (0, steps - len(distinct)), "edge")
    return ordered[np.arange(steps) * len(ordered) // steps]


def _tightening_hurts(snapshot: Snapshot, run: Run) -> bool:
    whole = Slices.whole(len(snapshot.records))
    for merit in np.unique(_quantiles(run.best_merit, 4))[1:].tolist():
        differences = Differences(snapshot, run, run.at(run.merit_of(merit)), whole)
        precision, _ = differences.estimate(SAFE_CRITICAL)
        if precision.high[0] < 0:
            return True
    return False


class _Sweep:
    """Slices that do not overlap, each scored at each of its own thresholds."""

    def __init__(self, snapshot: Snapshot, run: Run, slices: Slices, feedback: Feedback) -> None:
        feedback.progress(tr("Trying thresholds"), 0)
        self._feedback, self.names = feedback, slices.names
        # By link, each pair meets the threshold on its own. Otherwise a record's best does.
        if run.by_link:
            owner, merit = run.pairs.record, np.where(run.in_proposal, run.pairs.merit, np.nan)
        else:
            owner, merit = np.arange(run.record_count), run.best_merit
        part = slices.part[owner]
        merits = np.empty((slices.count, STEPS))
        proposals = np.empty((slices.count, STEPS), int)
        passed = np.empty(len(part), np.int8)  # how many of its slice's thresholds each passes
        ends = np.cumsum(np.bincount(part, minlength=slices.count))
        for index, rows in enumerate(np.split(np.argsort(part, kind="stable"), ends[:-1])):
            merits[index] = _quantiles(merit[rows], STEPS)
            passed[rows] = np.searchsorted(
                merits[index], np.nan_to_num(merit[rows], nan=-np.inf), "right"
            )
            proposals[index] = (
                len(rows) - np.cumsum(np.bincount(passed[rows], minlength=STEPS))[:STEPS]
            )

        tallies = _tallies_by_link if run.by_link else _tallies_by_record
        judged, searched = snapshot.weights.for_both(
            partial(tallies, snapshot, run, slices, passed)
        )
        unit = self._unit = quantities_of(run)
        self._requests: dict[str, list[tuple[Tally, Ratio]]] = {
            "precision": [(it, unit.precision) for it in judged],
            "recall": [(it, unit.recall) for it in searched],
        }
        self._labels: dict[str, Ints] = {
            "precision": slices.count_of(snapshot.weights.judged.labelled),
            "recall": slices.count_of(snapshot.weights.searched.labelled),
        }
        self._steps = [
            [step for step in np.unique(row, return_index=True)[1].tolist() if row[step] < np.inf]
            for row in merits
        ]
        precision, recall = (
            self._figures(metric, critical_value(DEFAULT_CONFIDENCE), turn)
            for turn, metric in enumerate(self._requests)
        )
        self.curves = [
            [
                CurvePoint(run.merit_of(float(merits[at, step])), int(proposals[at, step]), *pair)
                for step, *pair in zip(steps, precision[at], recall[at], strict=True)
            ]
            for at, steps in enumerate(self._steps)
        ]

    def choices(self, metric: str, target: float) -> list[Choice]:
        if metric == F_BETA:
            return self._best(target)
        choices = []
        for at, bounds in enumerate(self._figures(metric, SAFE_CRITICAL, turn=2)):
            points = zip(self.curves[at], bounds, strict=True)
            safe = [point for point, bound in points if (bound.low or 0) >= target]
            if safe:
                best = safe[0 if metric == "precision" else -1]
                choice = Choice(self.names[at], best.threshold, best.precision, best.recall, None)
            else:
                more = _more_labels(bounds, target, int(self._labels[metric][at]))
                choice = Choice(self.names[at], None, _UNDEFINED, _UNDEFINED, more)
            choices.append(choice)
        return choices

    def _best(self, beta: float) -> list[Choice]:
        ratio = self._unit.f_beta(beta)
        self._requests[F_BETA] = [(it, ratio) for it, _ in self._requests["recall"]]
        found = self._figures(F_BETA, critical_value(DEFAULT_CONFIDENCE), turn=2)
        choices = [Choice(name, None, _UNDEFINED, _UNDEFINED, None) for name in self.names]
        for at, figures in enumerate(found):
            if any(estimates := [it.estimate or 0 for it in figures]):
                best = estimates.index(max(estimates))
                point, figure = (
                    self.curves[at][best],
                    replace(figures[best], hits=None, labelled=None),
                )
                there = (point.threshold, point.precision, point.recall)
                choices[at] = Choice(self.names[at], *there, None, f_beta=figure)
        return choices

    def _figures(self, metric: str, critical: float, turn: int) -> list[list[Figure]]:
        """By slice, at each of its distinct thresholds. A calibration asks in three turns."""
        stage = Stage(self._feedback, tr("Trying thresholds"), turn / 3, (turn + 1) / 3)
        found = estimate(self._requests[metric], critical, stage)
        if critical == SAFE_CRITICAL:  # never shown, and even a rough estimate tells what to label
            found = [replace(it, too_few=np.zeros_like(it.too_few)) for it in found]
        by_step = [it.figures() for it in found]
        return [[by_step[step][at] for step in steps] for at, steps in enumerate(self._steps)]


def _tallies_by_record(
    snapshot: Snapshot, run: Run, slices: Slices, passed: Ints, groups: Groups
) -> list[Tally]:
    census, rows = Census(groups, passed, STEPS + 1, slices), groups.labelled
    found = possibilities(snapshot, run, rows)
    return [
        census.tally(
            ALLOWED[1 * (np.arange(STEPS + 1) > step)], found.possible(passed[rows] > step)
        )
        for step in range(STEPS)
    ]


def _tallies_by_link(
    snapshot: Snapshot, run: Run, slices: Slices, passed: Ints, groups: Groups
) -> list[Tally]:
    judged = JudgedLinks(snapshot, run, groups.labelled)

    def at(is_link: Flags) -> Tally:
        links = np.bincount(run.pairs.record[is_link], minlength=run.record_count)
        known = judged.known(is_link - 1)
        return tally(groups, observe_links(links[:, None], groups.labelled, known), slices)

    return [at(passed > step) for step in range(STEPS)]


def _more_labels(bounds: list[Figure], target: float, labels: int) -> int | None:
    """Supposing that the estimates hold, by the way a Wilson bound rises with the labels."""

    def sample_size(share: float, bound: float) -> float:
        return bound * (1 - bound) / (share - bound) ** 2

    growth = [
        sample_size(it.estimate, target) / sample_size(it.estimate, it.low)
        for it in bounds
        if it.estimate and it.low and it.estimate > target
    ]
    return 10 * math.ceil(labels * (min(growth) - 1) / 10) if growth else None
