"""Precision and recall of a run: overall, per stratum and per dimension."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...language import tr
from ..errors import InputError
from ..model.verdicts import SIMULATED
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, critical_value, estimate
from ..stats.tally import Census, Slices, tally
from ..study import Study
from .design import Design, waiting_records
from .outcomes import ALLOWED, PRECISION, RECALL, f_beta, is_open, outcomes_of
from .ranks import counterpart_ranks

OVERALL = "overall"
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
    waiting: int  # records with a verdict that no answered prefix of a draw has reached
    # No label speaks for these. The estimates leave them out, and the intervals cover any result.
    unreached_proposals: int
    unreached_records: int  # for recall; 0 while no labelled record has been searched for
    simulated: bool  # some labels come from a simulated labeller


def score(
    study: Study, run: str, confidence: float = DEFAULT_CONFIDENCE, beta: float = 1.0
) -> Scores:
    """Score any run from the verdicts in the study. `beta` above 1 favours recall in `f_beta`."""
    if not 0 < beta < math.inf:
        raise InputError(tr("Beta must be above 0, not {beta:g}.", beta=beta))
    critical = critical_value(confidence)
    study.refresh()
    scored, strata, design = study.run(run), study.strata, Design.of(study)
    slices = Slices.of(strata, by_dimension=True)

    judged = outcomes_of(study, scored, design, design.judged)
    judged_tally = tally(design.judged, judged, slices)
    searched, searched_tally = judged, judged_tally
    if design.searched is not design.judged:
        searched = outcomes_of(study, scored, design, design.searched)
        searched_tally = tally(design.searched, searched, slices)
    requests = [(judged_tally, PRECISION), (searched_tally, RECALL), (searched_tally, f_beta(1))]
    if beta != 1:
        requests.append((searched_tally, f_beta(beta)))
    precision, recall, *f_scores = estimate(requests, critical)

    open_rows = np.union1d(
        design.judged.labelled[is_open(judged.possible, PRECISION)],
        design.searched.labelled[is_open(searched.possible, RECALL)],
    )
    names = [OVERALL, *strata.names, *(label for d in strata.dimensions for label in d.labels)]
    counted = (slice(None), scored.proposed, design.judged.labelled, open_rows)
    rows = [
        Row(*values)
        for values in zip(
            names,
            *(slices.count_of(records).tolist() for records in counted),
            precision.figures(),
            recall.figures(),
            f_scores[0].figures(counts=False),
            f_scores[-1].figures(counts=False),
            strict=True,
        )
    ]
    unsearched = searched_tally.census.unreached[0]
    rest = iter(rows[1 + len(strata) :])
    by_dimension = {d.name: [next(rest) for _ in d.labels] for d in strata.dimensions}
    return Scores(
        run=run,
        threshold=scored.threshold,
        confidence=confidence,
        beta=beta,
        overall=rows[0],
        strata=rows[1 : 1 + len(strata)],
        dimensions={name: [r for r in it if r.records] for name, it in by_dimension.items()},
        precision_at=_precision_at(study, run, design, critical),
        provisional=len(open_rows) > 0,
        drawn=len(design.drawn),
        waiting=len(waiting_records(study, design)),
        unreached_proposals=int(judged_tally.census.unreached[0, 1]),
        unreached_records=int(unsearched.sum()) if len(design.searched.labelled) else 0,
        simulated=SIMULATED in study.log.labellers,
    )


def history(study: Study, confidence: float = DEFAULT_CONFIDENCE) -> list[Scores]:
    """The scores of every run, oldest first."""
    study.refresh()
    return [score(study, run, confidence) for run in study.run_names]


def _precision_at(study: Study, name: str, design: Design, critical: float) -> dict[int, Figure]:
    run, groups = study.run(name), design.searched
    ranks = counterpart_ranks(study, run, groups.labelled, design.facts(groups.labelled))
    listed = ~np.isnan(run.best_merit)
    census = Census(groups, listed.astype(np.int8), len(ALLOWED), Slices.whole(len(listed)))
    requests = [
        (census.tally(ALLOWED, ranks.within(top).possible(listed[groups.labelled])), RECALL)
        for top in TOPS
    ]
    return {
        top: it.figures()[0] for top, it in zip(TOPS, estimate(requests, critical), strict=True)
    }
