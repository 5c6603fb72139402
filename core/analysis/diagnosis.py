"""Where a run's errors come from, and what importing it would do."""

from __future__ import annotations

from dataclasses import astuple, dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from ...language import tr
from ..arrays import Flags, Floats, Ints
from ..evidence.outlines import metres_between, shapes_of
from ..feedback import SILENT, Feedback, Stage
from ..model.judging import counterparts_of
from ..model.runs import LINKS, RECORDS, Run
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, Ratio, critical_value, estimate
from ..stats.snapshot import Snapshot
from ..stats.tally import Amounts, Census, Observations, Slices, tally
from .by_link import (
    OUTCOMES,
    OUTCOMES_ALLOWED,
    PARTLY_RIGHT,
    known_links,
    missed_links,
    observations_of,
    quantities_of,
    searched_outcomes,
    shares_of_true_links,
)
from .cases import FeatureClasses
from .confusion import Confusion, confusion_of
from .counting import BY_LINK
from .outcomes import (
    IS_PROPOSED,
    IS_RIGHT,
    PRECISION,
    Outcome,
    is_open,
    overall_figures,
)
from .ranks import AMONG_WRONG, MISS_REASONS, REASONS_ALLOWED, counterpart_ranks, miss_reasons

UNRESOLVED = "unresolved"
RADII_M = (5, 10, 15, 25, 35, 50, 75, 100, 150, 250, 350, 500, 750, 1000, 1500, 2500, 5000)
_SHOWN_ORDER = (4, 3, 0, 1, 2, 5)  # of `OUTCOMES`: from right to missed


@dataclass(frozen=True)
class RadiusPoint:
    radius_m: float
    recall: Figure  # the best that a matcher could reach, looking no further


@dataclass(frozen=True)
class Diagnosis:
    """Counts of records are estimates for the whole data set; `hits` has the raw count.

    A record that the labels leave open is no error of any kind. If there are some, `outcomes` and
    `misses` end with `UNRESOLVED`. The intervals allow for whatever they turn out to be.

    Where the `unit` is links, `wrong_edits`, `misses`, `radius` and the precisions count links, an
    outcome takes all of a record's links into account, and `classes` are of its best one.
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
    unit: str = RECORDS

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
    scored, weights = snapshot.run(run), snapshot.weights
    by_link, contested = scored.by_link, scored.claims > 1
    judged, right_share = (
        observations_of(snapshot, scored, weights.judged),
        quantities_of(scored).precision,
    )
    in_doubt = is_open(judged, right_share)
    sides = Slices.by(1 * contested, ["uncontested", "contested"])
    (by_contest,) = estimate([(tally(weights.judged, judged, sides), right_share)], critical)
    searched = searched_outcomes(snapshot, scored)
    outcomes = _outcomes(snapshot, scored, searched, critical)
    unresolved = np.union1d(
        weights.judged.labelled[in_doubt], weights.searched.labelled[searched.possible.sum(1) > 1]
    )
    feedback.progress(tr("Looking into the misses"), 0.25)
    misses = (_link_misses if by_link else _misses)(snapshot, scored, critical)
    radius = (_links_by_radius if by_link else _recall_by_radius)(snapshot, critical)
    comparing = Stage(feedback, tr("Comparing the classes"), 0.5, 1)
    return Diagnosis(
        run=run,
        outcomes=outcomes,
        duplicates=outcomes[Outcome.MISSED.label],
        wrong_edits=_wrong_edits(snapshot, scored, judged, critical),
        misses=misses,
        radius=radius,
        contested_proposals=int(contested.sum()),
        contested_precision=by_contest.figures()[1],
        uncontested_precision=by_contest.figures()[0],
        classes=_class_confusion(snapshot, scored.by_record, confidence, comparing),
        unresolved=len(unresolved),
        unit=LINKS if by_link else RECORDS,
    )


def duplicates_of(snapshot: Snapshot, run: Run) -> Figure:
    """The records that are unmatched, and so would be added, although they have a counterpart."""
    critical = critical_value(DEFAULT_CONFIDENCE)
    return _outcomes(snapshot, run, searched_outcomes(snapshot, run), critical)[
        Outcome.MISSED.label
    ]


def _wrong_edits(snapshot: Snapshot, run: Run, judged: Observations, critical: float) -> Figure:
    if judged.amounts is None:
        hopeful = _or_unresolved(judged, is_open(judged, PRECISION))
        share = Ratio([0, *(IS_PROPOSED & ~IS_RIGHT)], [1, *IS_PROPOSED])
    else:  # the first outcome is the guess, which must not take an open link for an error
        of_kind, found, finding = judged.amounts
        hopeful = replace(judged, amounts=Amounts(of_kind[:, ::-1], found[:, ::-1], finding))
        share = Ratio(BY_LINK.proposed - BY_LINK.right, BY_LINK.proposed)
    (wrong,) = overall_figures(snapshot.weights.judged, hopeful, [share], critical)
    return _count(wrong, int((run.link_counts if run.by_link else run.proposed).sum()))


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
    counted, each = tally(snapshot.weights.searched, observed, sides), np.eye(1 + len(OUTCOMES))
    unresolved, *counts = (
        list(map(_count, shares.figures(), sides.count_of().tolist()))
        for shares in estimate([(counted, Ratio(it, each.sum(0))) for it in each], critical)
    )
    outcomes = {OUTCOMES[it]: counts[it][int(OUTCOMES_ALLOWED[1, it])] for it in _SHOWN_ORDER}
    if not run.by_link:
        del outcomes[PARTLY_RIGHT]
    if parts := [it for it in unresolved if it.hits]:
        outcomes[UNRESOLVED] = _total(parts)
    return outcomes


def _total(counts: list[Figure]) -> Figure:
    columns = zip(*(astuple(it)[:-1] for it in counts), strict=True)
    sums: list[Any] = [None if None in column else sum(column) for column in columns]
    return replace(Figure(*sums), reason=counts[0].reason or counts[-1].reason)


def _misses(snapshot: Snapshot, run: Run, critical: float) -> dict[str, Figure]:
    groups, rows = snapshot.weights.searched, snapshot.weights.searched.labelled
    possible = counterpart_ranks(snapshot, run, rows).reasons(run.proposed[rows])
    kind = (~np.isnan(run.best_merit)).astype(np.int8) + run.proposed
    observed = _or_unresolved(Observations(kind, REASONS_ALLOWED, possible), possible.sum(1) > 1)
    each, reasons = np.eye(observed.allowed.shape[1]), miss_reasons(run)
    ratios = [Ratio(it, 1 - each[-1]) for it in each[: 1 + len(reasons)]]
    unresolved, *shares = overall_figures(groups, observed, ratios, critical)
    misses = dict.fromkeys(MISS_REASONS, Figure(0.0, 0.0, 0.0, 0, unresolved.labelled))
    misses.update(zip(reasons, shares, strict=True))
    return misses | {UNRESOLVED: unresolved} if unresolved.hits else misses


def _link_misses(snapshot: Snapshot, run: Run, critical: float) -> dict[str, Figure]:
    groups = snapshot.weights.searched
    known = known_links(snapshot, run, groups.labelled)
    applies = (True, run.best_only and run.pairs.score is not None, run.threshold is not None)
    reasons = list(compress(MISS_REASONS, applies))
    missed = [list(it.values()) for it in missed_links(snapshot, run, groups.labelled)]
    counts = np.column_stack([*([it.count(why) for it in missed] for why in reasons), known.right])
    unsettled, parts = known.further + known.in_question[:, 0], np.eye(1 + len(reasons))[:-1]
    shares = shares_of_true_links(groups, counts, unsettled, parts, critical)
    return dict(zip(reasons, shares, strict=True))


def _links_by_radius(snapshot: Snapshot, critical: float) -> list[RadiusPoint]:
    groups = snapshot.weights.searched
    owner, metres = _counterpart_distances(snapshot)
    counts = np.zeros((len(groups.labelled), len(RADII_M) + 2))  # the last is for no distance
    np.add.at(counts, (owner, np.searchsorted([*RADII_M, np.inf], metres)), 1)
    further = [len(it.unsure) + (not it.complete) for it in snapshot.facts(groups.labelled)]
    parts = np.tri(len(RADII_M), len(RADII_M) + 1)
    shares = shares_of_true_links(groups, counts[:, :-1], counts[:, -1] + further, parts, critical)
    return list(map(RadiusPoint, RADII_M, shares))


def _recall_by_radius(snapshot: Snapshot, critical: float) -> list[RadiusPoint]:
    groups, record_count = snapshot.weights.searched, len(snapshot.records)
    facts = snapshot.facts(groups.labelled)
    owner, metres = _counterpart_distances(snapshot)
    nearest = np.full(len(facts), np.inf)
    np.fmin.at(nearest, owner, metres)
    unlocated = np.bincount(owner[np.isnan(metres)], minlength=len(facts)) > 0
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


def _counterpart_distances(snapshot: Snapshot) -> tuple[Ints, Floats]:
    """Each one's position among the searched records, and the metres between outlines or NaN."""
    rows = snapshot.weights.searched.labelled
    owner, feature = counterparts_of(snapshot.facts(rows), snapshot.features)
    known = feature >= 0
    metres = np.full(len(owner), np.nan)
    metres[known] = metres_between(
        shapes_of(snapshot.records, rows[owner[known]]),
        shapes_of(snapshot.features, feature[known]),
    )
    return owner, metres


def _class_confusion(
    snapshot: Snapshot, run: Run, confidence: float, feedback: Feedback
) -> Confusion:
    groups, classes = snapshot.weights.searched, FeatureClasses(snapshot, run)
    rows = groups.labelled
    actual = classes.actual(rows)
    seen = np.union1d(actual[actual >= 0], classes.predicted[rows])
    position = np.full(len(classes.labels) + 1, len(seen))
    position[seen], position[-1] = np.arange(len(seen)), -1
    labels = [classes.labels[code] for code in seen]
    predicted = position[classes.predicted]
    return confusion_of(labels, position[actual], predicted, groups, confidence, feedback)
