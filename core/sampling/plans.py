"""A sample as it was asked for: its plan, and the draw itself."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...language import tr, tr_n
from ..arrays import Flags, Ints, nan_as_none
from ..feedback import SILENT, Feedback
from ..model.draws import BOTH, METHODS, Draw
from ..stats.snapshot import Snapshot
from .forecast import SECONDS_PER_EFFORT, Forecast
from .planner import NewDraw, Planner
from .sizing import requested_draw

FEW_PROPOSALS = 10
MOST_NAMED = 12  # strata in one warning


@dataclass(frozen=True)
class PlanRow:
    stratum: str
    records: int
    proposals: int
    sample: int  # once the draw is made, with what was drawn before
    unlabelled: int  # of the sample
    # Forecasts. A margin is half the width of the 95% interval; None if there will be no figure.
    precision_margin: float | None
    recall_margin: float | None
    effort: float  # to label the rest: a judgement is 1 and a search 4
    thin: bool  # it has too few records for what was asked

    @property
    def minutes(self) -> float:
        return self.effort * SECONDS_PER_EFFORT / 60


@dataclass(frozen=True)
class Plan:
    run: str
    method: str
    purpose: str
    overall: PlanRow
    strata: list[PlanRow]
    added: int  # records that are not in the sample yet
    changes_study: bool  # False if the sample already goes as far
    warnings: list[str]


def plan_sample(
    snapshot: Snapshot,
    run: str,
    per_stratum: int | None = None,
    method: str = METHODS[0],
    purpose: str = BOTH,
    feedback: Feedback = SILENT,
    *,
    margin: float | None = None,
    minutes: float | None = None,
) -> Plan:
    """What `sample` would draw with these arguments, and what that would cost and give.

    Nothing is saved. Counts are exact. Margins and effort are forecasts, from a guess at the
    run's errors; a stratum's margins follow its own labels once it has 20.
    """
    planner = Planner(snapshot, run, method, purpose)
    forecast = Forecast(planner)
    draw = requested_draw(forecast, per_stratum, margin, minutes, feedback)
    feedback.progress(tr("Forecasting the intervals"), 0.9)
    sampled, slices = planner.sampled(draw), forecast.slices
    counted = (slice(None), planner.run.proposed, sampled, sampled & ~forecast.labelled)
    effort = forecast.effort(draw)
    rows = [
        PlanRow(*values)
        for values in zip(
            slices.names,
            *(slices.count_of(records).tolist() for records in counted),
            *map(nan_as_none, forecast.margins(draw)),
            [float(effort.sum()), *effort.tolist()],
            [False, *_thin(planner, draw).tolist()],
            strict=True,
        )
    ]
    return Plan(
        run=run,
        method=method,
        purpose=purpose,
        overall=rows[0],
        strata=rows[1:],
        added=int(np.count_nonzero(~planner.earlier.drawn[draw.order])),
        changes_study=planner.earlier.is_extended_by(draw),
        warnings=_warnings(planner, draw),
    )


def draw_sample(
    snapshot: Snapshot,
    run: str,
    per_stratum: int | None = None,
    method: str = METHODS[0],
    purpose: str = BOTH,
    feedback: Feedback = SILENT,
    *,
    margin: float | None = None,
    minutes: float | None = None,
) -> NewDraw:
    planner = Planner(snapshot, run, method, purpose)
    draw = requested_draw(Forecast(planner), per_stratum, margin, minutes, feedback)
    for warning in _warnings(planner, draw):
        feedback.warn(warning)
    if not planner.among.any():
        return NewDraw.nothing(draw, tr("No proposals, so nothing was drawn."))
    if not planner.earlier.is_extended_by(draw):
        return NewDraw.nothing(draw, tr("The sample already goes as far, so nothing was drawn."))
    added, total = np.count_nonzero(~planner.earlier.drawn[draw.order]), planner.sampled(draw).sum()
    if added == total:
        return NewDraw(draw, tr_n(added, "Drew {count} record.", "Drew {count:,} records."))
    note = tr_n(
        added,
        "Drew {count} record, making {total:,}.",
        "Drew {count:,} records, making {total:,}.",
        total=total,
    )
    return NewDraw(draw, note)


def _warnings(planner: Planner, draw: Draw) -> list[str]:
    """What the user should know of the strata before labelling starts."""
    available, sampled = planner.available, planner.sampled(draw)
    sample, proposals = planner.count(sampled), planner.count(planner.run.proposed)
    sampled_proposals = planner.count(sampled & planner.run.proposed)
    warnings = []

    def named(where: Flags, counts: Ints | None = None) -> str:
        found = np.flatnonzero(where)
        names = ", ".join(
            planner.strata.names[at]
            if counts is None
            else tr("{name} ({count:,})", name=planner.strata.names[at], count=counts[at])
            for at in found[:MOST_NAMED]
        )
        more = len(found) - MOST_NAMED
        return tr("{names} and {count:,} more", names=names, count=more) if more > 0 else names

    if strata := named(_thin(planner, draw), available):
        size = draw.design.per_stratum
        warnings.append(_thin_warning(strata, size, planner.searches))
    if planner.searches and (strata := named(proposals == 0)):
        warnings.append(tr("No proposals, and so no precision, in: {strata}.", strata=strata))
    if planner.purpose == BOTH:
        few = (sampled_proposals < np.minimum(FEW_PROPOSALS, sample / 2)) & (
            sampled_proposals < proposals
        )
        if strata := named(few, sampled_proposals):
            warnings.append(
                tr(
                    "Few proposals in the sample, so add one for precision alone: {strata}.",
                    strata=strata,
                )
            )
    return warnings


def _thin_warning(strata: str, size: int | None, searches: bool) -> str:
    if not size and searches:
        return tr(
            "Thin strata, which may miss the margin with all their records: {strata}.",
            strata=strata,
        )
    if not size:
        return tr(
            "Thin strata, which may miss the margin with all their proposals: {strata}.",
            strata=strata,
        )
    if searches:
        return tr_n(
            size,
            "Thin strata, with no record to draw from: {strata}.",
            "Thin strata, with fewer than {count:,} records to draw from: {strata}.",
            strata=strata,
        )
    return tr_n(
        size,
        "Thin strata, with no proposal to draw from: {strata}.",
        "Thin strata, with fewer than {count:,} proposals to draw from: {strata}.",
        strata=strata,
    )


def _thin(planner: Planner, draw: Draw) -> Flags:
    if size := draw.design.per_stratum:
        return planner.available < size
    return planner.count(planner.sampled(draw)) == planner.available
