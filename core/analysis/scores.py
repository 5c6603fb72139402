"""Precision and recall of a run: overall, per stratum and per dimension."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...language import tr
from ..errors import InputError
from ..model.runs import Run
from ..model.verdicts import SIMULATED
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, critical_value, estimate
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Census, Observations, Slices, Tally, tally
from .outcomes import ALLOWED, PRECISION, RECALL, f_beta, is_open, outcomes_of
from .ranks import counterpart_ranks

TOPS = (1, 3, 5, 10)
FEW_LABELS = 50  # below this a stratum's intervals are too wide to act on


@dataclass(frozen=True)
class Row:
    """The figures of one slice of the records."""

    stratum: str
    records: int
    proposals: int
    labelled: int  # records whose labels count
    open: int  # ...of which these are unsure or await a judgement
    precision: Figure
    recall: Figure
    f1: Figure
    f_beta: Figure

    @property
    def has_few_labels(self) -> bool:
        """Where most records are unmatched, many labels can leave a figure resting on a few."""
        counted = [it.labelled for it in (self.precision, self.recall) if it.labelled]
        return min(counted, default=self.labelled) < FEW_LABELS


@dataclass(frozen=True)
class Scores:
    run: str
    threshold: float | None
    confidence: float
    beta: float
    overall: Row
    strata: list[Row]
    dimensions: dict[str, list[Row]]
    precision_at: dict[int, Figure]  # a counterpart is among the top N, of records that have one
    provisional: bool  # some labelled records are open
    drawn: int
    unanswered: int  # places in the draws' orders that lie beyond the answered starts
    searched: int  # records whose labels count for recall too
    waiting: int  # records with a verdict that no answered prefix of a draw has reached
    # No label speaks for these. The estimates leave them out, and the intervals cover any result.
    unreached_proposals: int
    unreached_records: int  # for recall; 0 while no labelled record has been searched for
    simulated: bool  # some labels come from a simulated labeller


def score(
    snapshot: Snapshot, run: str, confidence: float = DEFAULT_CONFIDENCE, beta: float = 1.0
) -> Scores:
    """Score any run from the verdicts in the study. `beta` above 1 favours recall in `f_beta`."""
    scored, strata, weights = snapshot.run(run), snapshot.strata, snapshot.weights
    rows = score_slices(snapshot, scored, Slices.of(strata, by_dimension=True), confidence, beta)
    rest = iter(rows[1 + len(strata) :])
    by_dimension = {d.name: [next(rest) for _ in d.labels] for d in strata.dimensions}
    unjudged, unsearched = weights.for_both(lambda it: it.label_counts[it.of_record] == 0)
    return Scores(
        run=run,
        threshold=scored.threshold,
        confidence=confidence,
        beta=beta,
        overall=rows[0],
        strata=rows[1 : 1 + len(strata)],
        dimensions={name: [r for r in it if r.records] for name, it in by_dimension.items()},
        precision_at=_precision_at(snapshot, scored, critical_value(confidence)),
        provisional=rows[0].open > 0,
        drawn=len(snapshot.drawn),
        unanswered=sum(len(draw.order) for draw in snapshot.draws) - sum(snapshot.answered),
        searched=len(weights.searched.labelled),
        waiting=len(np.setdiff1d(snapshot.rows_that_are("judged"), weights.judged.labelled)),
        unreached_proposals=int(np.count_nonzero(unjudged & scored.proposed)),
        unreached_records=int(unsearched.sum()) if len(weights.searched.labelled) else 0,
        simulated=SIMULATED in snapshot.labels.labellers,
    )


def score_slices(
    snapshot: Snapshot,
    run: Run,
    slices: Slices,
    confidence: float = DEFAULT_CONFIDENCE,
    beta: float = 1.0,
) -> list[Row]:
    """A row for each of any slices, from the labels that are there."""
    if not 0 < beta < math.inf:
        raise InputError(tr("Beta must be above 0, not {beta:g}.", beta=beta))
    weights = snapshot.weights

    def count(groups: Groups) -> tuple[Observations, Tally]:
        observed = outcomes_of(snapshot, run, groups)
        return observed, tally(groups, observed, slices)

    (judged, judged_tally), (searched, searched_tally) = weights.for_both(count)
    requests = [(judged_tally, PRECISION), (searched_tally, RECALL)]
    requests += [(searched_tally, f_beta(it)) for it in dict.fromkeys([1, beta])]
    precision, recall, *f_scores = estimate(requests, critical_value(confidence))
    open_rows = np.union1d(
        weights.judged.labelled[is_open(judged.possible, PRECISION)],
        weights.searched.labelled[is_open(searched.possible, RECALL)],
    )
    counted = (slice(None), run.proposed, weights.judged.labelled, open_rows)
    columns = (
        slices.names,
        *(slices.count_of(records).tolist() for records in counted),
        precision.figures(),
        recall.figures(),
        f_scores[0].figures(counts=False),
        f_scores[-1].figures(counts=False),
    )
    return list(map(Row, *columns))


def history(snapshot: Snapshot, confidence: float = DEFAULT_CONFIDENCE) -> list[Scores]:
    """The scores of every run, oldest first."""
    return [score(snapshot, run, confidence) for run in snapshot.run_names]


def _precision_at(snapshot: Snapshot, run: Run, critical: float) -> dict[int, Figure]:
    groups = snapshot.weights.searched
    ranks = counterpart_ranks(snapshot, run, groups.labelled)
    listed = ~np.isnan(run.best_merit)
    census = Census(groups, listed.astype(np.int8), len(ALLOWED), Slices.whole(len(listed)))
    requests = [
        (census.tally(ALLOWED, ranks.within(top).possible(listed[groups.labelled])), RECALL)
        for top in TOPS
    ]
    return {
        top: it.figures()[0] for top, it in zip(TOPS, estimate(requests, critical), strict=True)
    }
