"""Precision and recall of a run: overall, per stratum and per dimension."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..evidence.sizes import sizes_of
from ..model.runs import LINKS, RECORDS, Run
from ..model.verdicts import SIMULATED
from ..stats.estimator import DEFAULT_CONFIDENCE, Estimates, Figure, Ratio, critical_value, estimate
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Census, Observations, Slices, Tally, tally
from .by_link import (
    MATCHES,
    OUTCOMES,
    PARTLY_RIGHT,
    matches_of,
    observations_of,
    quantities_of,
    searched_outcomes,
)
from .counting import BY_SIZE, by_size
from .outcomes import ALLOWED, RECALL, is_open, overall_figures
from .ranks import counterpart_ranks

THESE, INFINITE = POPULATIONS = ("these", "infinite")
COUNT, SIZE = WEIGHTS = ("count", "size")
TOPS = (1, 3, 5, 10)
FEW_LABELS = 50  # below this a stratum's intervals are too wide to act on
_NARROW = 0.07  # the least that so many labels leave, unless they are much of their stratum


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
    # In a study that counts links, where the figures above are by link
    links: int | None = None
    by_record: Row | None = None  # of each record's best link alone
    # By size, in the `size_unit`
    size: float | None = None
    proposed_size: float | None = None  # of the records with a proposal

    @property
    def has_few_labels(self) -> bool:
        """Where most records are unmatched, many labels can leave a figure resting on a few."""
        figures = [it for it in (self.precision, self.recall) if it.low is not None]
        wide = [it.labelled or self.labelled for it in figures if is_wide(it)]
        return bool(wide or not figures) and min([self.labelled, *wide]) < FEW_LABELS


def is_wide(figure: Figure) -> bool:
    return (figure.high or 0) - (figure.low or 0) > _NARROW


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
    seen: int = 0  # labelled records that stand for no others, since the run has seen their labels
    seen_because: str | None = None  # "handed out", "trained" or "detected"
    unit: str = RECORDS
    population: str = THESE
    weight: str = COUNT
    size_unit: str | None = None  # "m" or "m²", by size
    unscored_rows: int = 0  # that pass the threshold, but are no record's best; by record only
    # In a study that counts links
    matches: list[Row] = field(default_factory=list)  # by the run's kind of match
    partly_right: Figure | None = None  # of the records with links: a right one, and a fault too


def score(
    snapshot: Snapshot,
    run: str,
    confidence: float = DEFAULT_CONFIDENCE,
    beta: float = 1.0,
    *,
    population: str = THESE,
    weight: str = COUNT,
) -> Scores:
    """Score any run from the verdicts in the study. `beta` above 1 favours recall in `f_beta`.

    Intervals speak of these very records or, with `population="infinite"`, of records like them.
    With `weight="size"`, each record weighs its length or area.
    """
    for value, choices in ((population, POPULATIONS), (weight, WEIGHTS)):
        if value not in choices:
            known = ", ".join(choices)
            raise InputError.tr("'{what}' is not one of {tables}.", what=value, tables=known)
    if population == INFINITE:
        snapshot = replace(snapshot, finite=False)
    size_unit, sizes = sizes_of(snapshot.records) if weight == SIZE else (None, None)
    if weight == SIZE and size_unit is None:
        raise InputError.tr("Most records are points, which have no size to weigh them by.")
    scored, strata, weights = snapshot.run(run), snapshot.strata, snapshot.weights
    slices, critical = Slices.of(strata, by_dimension=True), critical_value(confidence)

    def rows_by(slices: Slices) -> list[Row]:
        rows = score_slices(snapshot, scored, slices, confidence, beta, sizes)
        if not scored.by_link:
            return rows
        beside = score_slices(snapshot.by_record, scored.by_record, slices, confidence, beta)
        return [replace(row, by_record=it) for row, it in zip(rows, beside, strict=True)]

    rows = rows_by(slices)
    matches = rows_by(Slices.by(matches_of(scored), MATCHES)) if scored.by_link else []
    rest = iter(rows[1 + len(strata) :])
    by_dimension = {d.name: [next(rest) for _ in d.labels] for d in strata.dimensions}
    unjudged, unsearched = weights.for_both(lambda it: it.label_counts[it.of_record] == 0)
    counted = np.append(weights.judged.labelled, weights.judged.seen)
    return Scores(
        run=run,
        threshold=scored.threshold,
        confidence=confidence,
        beta=beta,
        overall=rows[0],
        strata=rows[1 : 1 + len(strata)],
        dimensions={name: [r for r in it if r.records] for name, it in by_dimension.items()},
        precision_at=_precision_at(snapshot.by_record, scored.by_record, critical),
        provisional=rows[0].open > 0,
        drawn=len(snapshot.drawn),
        unanswered=sum(len(draw.order) for draw in snapshot.draws) - sum(snapshot.answered),
        searched=len(weights.searched.labelled),
        waiting=int(np.count_nonzero(~np.isin(snapshot.rows_that_are("judged"), counted))),
        unreached_proposals=int(np.count_nonzero(unjudged & scored.proposed)),
        unreached_records=int(unsearched.sum()) if len(weights.searched.labelled) else 0,
        simulated=SIMULATED in snapshot.labels.labellers,
        seen=len(weights.judged.seen),
        seen_because=scored.exposure and scored.exposure.why,
        unit=LINKS if scored.by_link else RECORDS,
        population=population,
        weight=weight,
        size_unit=size_unit,
        unscored_rows=0 if scored.best_only else int((scored.passes & ~scored.in_proposal).sum()),
        matches=[row for row in matches if row.records],
        partly_right=_partly_right(snapshot, scored, critical) if scored.by_link else None,
    )


def score_slices(
    snapshot: Snapshot,
    run: Run,
    slices: Slices,
    confidence: float = DEFAULT_CONFIDENCE,
    beta: float = 1.0,
    sizes: Floats | None = None,
) -> list[Row]:
    """A row for each of any slices, from the labels that are there."""
    if not 0 < beta < math.inf:
        raise InputError.tr("Beta must be above 0, not {beta:g}.", beta=beta)
    weights, unit = snapshot.weights, quantities_of(run)

    def count(groups: Groups) -> tuple[Observations, Tally]:
        observed = observations_of(snapshot, run, groups)
        weighed = observed if sizes is None else by_size(observed, unit, groups.labelled, sizes)
        return observed, tally(groups, weighed, slices)

    (judged, judged_tally), (searched, searched_tally) = weights.for_both(count)
    totals, betas = unit if sizes is None else BY_SIZE, dict.fromkeys([1, beta])
    requests = [(judged_tally, totals.precision), (searched_tally, totals.recall)]
    if sizes is None:
        requests += [(searched_tally, unit.f_beta(it)) for it in betas]
    precision, recall, *f_scores = estimate(requests, critical_value(confidence))
    f_scores = f_scores or [_harmonic_mean(precision, recall, it) for it in betas]
    open_rows = np.union1d(
        weights.judged.labelled[is_open(judged, unit.precision)],
        weights.searched.labelled[is_open(searched, unit.recall)],
    )
    counted = (slice(None), run.proposed, weights.judged.unseen, open_rows)
    columns = (
        slices.names,
        *(slices.count_of(records).tolist() for records in counted),
        *(it.figures(counts=sizes is None) for it in (precision, recall)),
        *(it.figures(counts=False) for it in (f_scores[0], f_scores[-1])),
        *([slices.total_of(run.link_counts).astype(int).tolist()] if run.by_link else []),
    )
    rows = list(map(Row, *columns))
    if sizes is None:
        return rows
    whole, proposed = (slices.total_of(it).tolist() for it in (sizes, sizes * run.proposed))
    return [replace(row, size=whole[at], proposed_size=proposed[at]) for at, row in enumerate(rows)]


def _harmonic_mean(precision: Estimates, recall: Estimates, beta: float) -> Estimates:
    """By size, the two figures have different numerators. Each end comes from their ends."""

    def mean(name: str) -> Floats:
        p, r = getattr(precision, name), getattr(recall, name)
        p, r = np.where(np.isnan(p) & (r == 0), 0, p), np.where(np.isnan(r) & (p == 0), 0, r)
        return (1 + beta**2) * p * r / np.maximum(beta**2 * p + r, 1e-300)

    ends: dict[str, Any] = {it: mean(it) for it in ("estimate", "low", "high", "least", "most")}
    return replace(precision, **ends, too_few=precision.too_few | recall.too_few)


def _partly_right(snapshot: Snapshot, run: Run, critical: float) -> Figure:
    observed = searched_outcomes(snapshot, run)
    share = Ratio(np.array(OUTCOMES) == PARTLY_RIGHT, observed.allowed[1])
    return overall_figures(snapshot.weights.searched, observed, [share], critical)[0]


def history(
    snapshot: Snapshot,
    confidence: float = DEFAULT_CONFIDENCE,
    *,
    population: str = THESE,
    weight: str = COUNT,
) -> list[Scores]:
    """The scores of every run, oldest first."""
    return [
        score(snapshot.for_runs(run), run, confidence, population=population, weight=weight)
        for run in snapshot.run_names
    ]


def _precision_at(snapshot: Snapshot, run: Run, critical: float) -> dict[int, Figure]:
    groups = snapshot.weights.searched
    ranks = counterpart_ranks(snapshot, run, groups.labelled)
    listed = ~np.isnan(run.best_merit)
    census = Census(groups, listed.astype(np.int8), len(ALLOWED), Slices.whole(len(listed)))
    requests = [
        (census.tally(ALLOWED, ranks.within(top).possible(listed[groups.labelled])), RECALL)
        for top in TOPS
    ]
    found = estimate(requests, critical)
    return {top: it.figures()[0] for top, it in zip(TOPS, found, strict=True)}
