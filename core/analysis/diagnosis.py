"""Where a run's errors come from, and what importing it would do."""

from __future__ import annotations

from dataclasses import astuple, dataclass, replace
from typing import Any

import numpy as np

from ...language import tr
from ..arrays import Flags, Floats
from ..evidence.outlines import metres_between, shapes_of
from ..feedback import SILENT, Feedback, Stage
from ..model.judging import counterparts_of
from ..model.runs import Run
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, Ratio, critical_value, estimate
from ..stats.snapshot import Snapshot
from ..stats.tally import Census, Observations, Slices, tally
from .cases import FeatureClasses
from .confusion import Confusion, confusion_of
from .outcomes import IS_PROPOSED, IS_RIGHT, PRECISION, Outcome, is_open, outcomes_of
from .ranks import AMONG_WRONG, MISS_REASONS, REASONS_ALLOWED, counterpart_ranks, miss_reasons

UNRESOLVED = "unresolved"
RADII_M = (5, 10, 15, 25, 35, 50, 75, 100, 150, 250, 350, 500, 750, 1000, 1500, 2500, 5000)


@dataclass(frozen=True)
class RadiusPoint:
    radius_m: float
    recall: Figure  # the best that a matcher could reach, looking no further


@dataclass(frozen=True)
class Diagnosis:
    """Counts of records are estimates for the whole data set; `hits` has the raw count.

    A record that the labels leave open is no error of any kind. If there are some, `outcomes` and
    `misses` end with `UNRESOLVED`. The intervals allow for whatever they turn out to be.
    """

    run: str
    outcomes: dict[str, Figure]  # records, by outcome
    duplicates: Figure  # records that adding the unmatched ones to OSM would duplicate
    wrong_edits: Figure  # proposals that would edit the wrong feature
    misses: dict[str, Figure]  # shares of the records that have a counterpart, by reason
    radius: list[RadiusPoint]
    contested_proposals: int  # of a feature that the run gives to several records
    contested_precision: Figure
    uncontested_precision: Figure
    classes: Confusion  # the counterpart's class against the proposal's
    unresolved: int  # labelled records whose outcome is open

    @property
    def possible_misses(self) -> dict[str, Figure]:
        """Without the reasons that need scores, if the run has none."""
        ruled_out = MISS_REASONS[1:] if AMONG_WRONG in self.misses else ()
        return {reason: it for reason, it in self.misses.items() if reason not in ruled_out}


def diagnose(
    snapshot: Snapshot,
    run: str,
    confidence: float = DEFAULT_CONFIDENCE,
    feedback: Feedback = SILENT,
) -> Diagnosis:
    """Outcome and class matrices, reasons for misses, recall by radius and import impact."""
    critical = critical_value(confidence)
    feedback.progress(tr("Counting the outcomes"), 0)
    snapshot = snapshot.by_record
    scored, weights = snapshot.run(run), snapshot.weights
    judged, searched = weights.for_both(lambda groups: outcomes_of(snapshot, scored, groups))
    whole, proposals = Slices.whole(scored.record_count), int(scored.proposed.sum())
    contested = scored.claims > 1
    in_doubt = is_open(judged, PRECISION)
    judged_tally = tally(weights.judged, _or_unresolved(judged, in_doubt), whole)
    by_contest = tally(
        weights.judged, judged, Slices.by(1 * contested, ["uncontested", "contested"])
    )
    wrong_share = Ratio([0, *(IS_PROPOSED & ~IS_RIGHT)], [1, *IS_PROPOSED])
    wrong, precision = estimate([(judged_tally, wrong_share), (by_contest, PRECISION)], critical)
    outcomes = _outcomes(snapshot, scored, searched, critical)
    unresolved = np.union1d(
        weights.judged.labelled[in_doubt], weights.searched.labelled[searched.possible.sum(1) > 1]
    )
    feedback.progress(tr("Looking into the misses"), 0.25)
    misses = _misses(snapshot, scored, critical)
    radius = _recall_by_radius(snapshot, critical)
    comparing = Stage(feedback, tr("Comparing the classes"), 0.5, 1)
    return Diagnosis(
        run=run,
        outcomes=outcomes,
        duplicates=outcomes[Outcome.MISSED.label],
        wrong_edits=_count(wrong.figures()[0], proposals),
        misses=misses,
        radius=radius,
        contested_proposals=int(contested.sum()),
        contested_precision=precision.figures()[1],
        uncontested_precision=precision.figures()[0],
        classes=_class_confusion(snapshot, scored, searched, confidence, comparing),
        unresolved=len(unresolved),
    )


_SHOWN_ORDER = (
    Outcome.RIGHT,
    Outcome.WRONG_FEATURE,
    Outcome.FALSE_MATCH,
    Outcome.MISSED,
    Outcome.RIGHTLY_UNMATCHED,
)


def _count(share: Figure, among: int) -> Figure:
    return share.times(among) if among else Figure(0.0, 0.0, 0.0, 0, 0)


def _or_unresolved(observed: Observations, is_unresolved: Flags) -> Observations:
    """With a new first outcome, as which the estimates count these records."""
    return replace(
        observed,
        allowed=np.pad(observed.allowed, ((0, 0), (1, 0)), constant_values=True),
        possible=np.column_stack([is_unresolved, observed.possible]),
    )


def _outcomes(
    snapshot: Snapshot, run: Run, searched: Observations, critical: float
) -> dict[str, Figure]:
    """How many records have a proposal is known, so each outcome is a share of a known count."""
    sides = Slices.by(1 * run.proposed, ["unmatched", "proposed"])
    observed = _or_unresolved(searched, searched.possible.sum(1) > 1)
    counted, each = tally(snapshot.weights.searched, observed, sides), np.eye(1 + len(Outcome))
    unresolved, *counts = (
        list(map(_count, shares.figures(), sides.count_of().tolist()))
        for shares in estimate([(counted, Ratio(it, each.sum(0))) for it in each], critical)
    )
    outcomes = {it.label: counts[it][int(IS_PROPOSED[it])] for it in _SHOWN_ORDER}
    if parts := [it for it in unresolved if it.hits]:
        outcomes[UNRESOLVED] = _total(parts)
    return outcomes


def _total(counts: list[Figure]) -> Figure:
    columns = zip(*(astuple(it)[:-1] for it in counts), strict=True)
    sums: list[Any] = [None if None in column else sum(column) for column in columns]
    return replace(Figure(*sums), reason=counts[0].reason or counts[-1].reason)


def _misses(snapshot: Snapshot, run: Run, critical: float) -> dict[str, Figure]:
    groups = snapshot.weights.searched
    possible = counterpart_ranks(snapshot, run, groups.labelled).reasons(
        run.proposed[groups.labelled]
    )
    kind = (~np.isnan(run.best_merit)).astype(np.int8) + run.proposed
    observed = _or_unresolved(Observations(kind, REASONS_ALLOWED, possible), possible.sum(1) > 1)
    counted = tally(groups, observed, Slices.whole(run.record_count))
    each, reasons = np.eye(observed.allowed.shape[1]), miss_reasons(run)
    requests = [(counted, Ratio(it, 1 - each[-1])) for it in each[: 1 + len(reasons)]]
    unresolved, *shares = (it.figures()[0] for it in estimate(requests, critical))
    misses = dict.fromkeys(MISS_REASONS, Figure(0.0, 0.0, 0.0, 0, unresolved.labelled))
    misses.update(zip(reasons, shares, strict=True))
    return misses | {UNRESOLVED: unresolved} if unresolved.hits else misses


def _recall_by_radius(snapshot: Snapshot, critical: float) -> list[RadiusPoint]:
    groups, record_count = snapshot.weights.searched, len(snapshot.records)
    facts = snapshot.facts(groups.labelled)
    nearest, unlocated = _nearest_counterparts(snapshot)
    unsettled = np.array([known.found is None for known in facts], bool)
    may_have = np.array([known.found is not False for known in facts], bool)
    may_lack = np.array([known.found is not True for known in facts], bool)
    census = Census(groups, np.zeros(record_count, np.int8), 1, Slices.whole(record_count))
    requests = []
    for radius in RADII_M:
        within = may_have & ((nearest <= radius) | unlocated | unsettled)
        # Having no counterpart comes first, which leaves an unresolved record out of the estimate.
        possible = np.column_stack([may_lack, within, may_have & (nearest > radius)])
        requests.append(
            (census.tally(np.ones((1, 3), bool), possible), Ratio([0, 1, 0], [0, 1, 1]))
        )
    found = estimate(requests, critical)
    return [RadiusPoint(radius, it.figures()[0]) for radius, it in zip(RADII_M, found, strict=True)]


def _nearest_counterparts(snapshot: Snapshot) -> tuple[Floats, Flags]:
    """Metres between outlines, and whether some counterpart's distance is not known."""
    rows = snapshot.weights.searched.labelled
    owner, feature = counterparts_of(snapshot.facts(rows), snapshot.features)
    known = feature >= 0
    metres = np.full(len(owner), np.nan)
    metres[known] = metres_between(
        shapes_of(snapshot.records, rows[owner[known]]),
        shapes_of(snapshot.features, feature[known]),
    )
    nearest = np.full(len(rows), np.inf)
    np.fmin.at(nearest, owner, metres)
    return nearest, np.bincount(owner[np.isnan(metres)], minlength=len(rows)) > 0


def _class_confusion(
    snapshot: Snapshot,
    run: Run,
    searched: Observations,
    confidence: float,
    feedback: Feedback,
) -> Confusion:
    rows, classes = snapshot.weights.searched.labelled, FeatureClasses(snapshot, run)
    actual = classes.actual(rows, snapshot.facts(rows), searched.possible)
    seen = np.union1d(actual[actual >= 0], classes.predicted[rows])
    position = np.full(len(classes.labels) + 1, len(seen))
    position[seen], position[-1] = np.arange(len(seen)), -1
    labels = [classes.labels[code] for code in seen]
    return confusion_of(
        labels,
        position[actual],
        position[classes.predicted],
        snapshot.weights.searched,
        confidence,
        feedback,
    )
