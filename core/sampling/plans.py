"""A sample as it was asked for: its plan, and the draw itself."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ...language import tr, tr_n
from ..arrays import Flags, Ints, nan_as_none
from ..feedback import SILENT, Feedback
from ..model.draws import BOTH, Design, Draw
from ..stats.snapshot import Snapshot
from ..wording import duration
from .forecast import EFFORT, Forecast
from .planner import NewDraw, Planner
from .sizing import planner_for, requested_draw
from .target import HORIZON, trials
from .timing import USUAL, Timing

FEW_PROPOSALS = 10
MOST_NAMED = 3  # strata in one warning, so that the dock can show it whole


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
    minutes: float  # to label the rest, at the plan's pace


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
    timing: Timing = USUAL
    # For a target: the labels still to give if none is an error, as forecast, and at most.
    labels_to_decide: tuple[int, ...] | None = None

    @property
    def text(self) -> str:
        """How much work is left."""
        count, minutes = self.overall.unlabelled, self.overall.minutes
        if not count:
            return tr("The sample is labelled.") if self.overall.sample else ""
        text = tr("{count:,} to label: about {time}.", count=count, time=duration(minutes))
        flawless, likely, most = self.labels_to_decide or (0, 0, 0)
        if most:
            text += " " + tr(
                "An answer may take {likely:,} labels: {flawless:,} with no error, "
                "{most:,} at most.",
                likely=likely,
                flawless=flawless,
                most=most,
            )
        return text


class Drawing:
    """The draw that some design asks for, not yet saved."""

    def __init__(
        self,
        snapshot: Snapshot,
        design: Design,
        only: str | Collection[str] | None = None,
        timing: Timing = USUAL,
        feedback: Feedback = SILENT,
    ) -> None:
        self._timing, self._feedback = timing, feedback
        self._asked = planner_for(snapshot, design, only)
        self._planner, self._draw = requested_draw(self._asked, timing, feedback)
        self._added = int(np.count_nonzero(~self._asked.earlier.drawn[self._draw.order]))

    def plan(self) -> Plan:
        """Counts are exact; margins and times are forecasts."""
        planner, draw, design = self._planner, self._draw, self._asked.design
        self._feedback.progress(tr("Forecasting the intervals"), 0.9)
        forecast = Forecast(planner, planner.snapshot.strata)
        sampled, slices = planner.sampled(draw), forecast.slices
        left = sampled & planner.chosen & ~forecast.labelled
        counted = (slice(None), planner.run.proposed, sampled, left)
        thin = np.zeros(slices.count - 1, bool) if design.overall else _thin(planner, draw)
        overall, *strata = map(
            PlanRow,
            slices.names,
            *(slices.count_of(records).tolist() for records in counted),
            *map(nan_as_none, forecast.margins(draw, too_few=np.nan)),
            forecast.cost(left, EFFORT).tolist(),
            [False, *thin.tolist()],
            (forecast.cost(left, self._timing) / 60).tolist(),
        )
        return Plan(
            run=planner.run.name,
            method=design.method,
            purpose=design.purpose,
            overall=overall,
            strata=strata,
            added=self._added,
            changes_study=planner.earlier.is_extended_by(draw),
            warnings=_warnings(planner, draw),
            timing=self._timing,
            labels_to_decide=_labels_to_decide(self._asked) if design.target else None,
        )

    def new_draw(self) -> NewDraw:
        asked, planner, draw, added = self._asked, self._planner, self._draw, self._added
        for warning in _warnings(planner, draw):
            self._feedback.warn(warning)
        if not asked.among.any():
            return NewDraw.nothing(draw, tr("No proposals, so nothing was drawn."))
        if not planner.earlier.is_extended_by(draw):
            note = tr("The sample already goes as far, so nothing was drawn.")
            return NewDraw.nothing(draw, note)
        if not added and planner is not asked:
            return NewDraw(draw, tr("These records were drawn before, and now come first."))
        if added == (total := asked.sampled(draw).sum()):
            return NewDraw(draw, tr_n(added, "Drew {count} record.", "Drew {count:,} records."))
        note = tr_n(
            added,
            "Drew {count} record, making {total:,}.",
            "Drew {count:,} records, making {total:,}.",
            total=total,
        )
        return NewDraw(draw, note)


def _labels_to_decide(planner: Planner) -> tuple[int, ...]:
    undecided = [it for it in trials(planner, HORIZON) if it.result is None]
    left = (np.array([it.flawless, it.likely, it.records]) - it.labelled for it in undecided)
    return tuple(sum(left, np.zeros(3, int)).tolist())


def _warnings(planner: Planner, draw: Draw) -> list[str]:
    """What the user should know of the strata before labelling starts."""
    available, sampled = planner.available, planner.sampled(draw)
    sample, proposals = planner.count(sampled), planner.count(planner.run.proposed)
    sampled_proposals = planner.count(sampled & planner.run.proposed)
    warnings = []

    def named(where: Flags, counts: Ints | None = None) -> str:
        found = np.flatnonzero(where & (planner.count(planner.chosen) > 0))
        names = ", ".join(
            planner.strata.names[at]
            if counts is None
            else tr("{name} ({count:,})", name=planner.strata.names[at], count=counts[at])
            for at in found[:MOST_NAMED]
        )
        more = len(found) - MOST_NAMED
        return tr("{names} and {count:,} more", names=names, count=more) if more > 0 else names

    if (size := draw.design.per_stratum) and (strata := named(_thin(planner, draw), available)):
        warnings.append(_thin_warning(strata, size, planner.searches))
    if planner.searches and (strata := named(proposals == 0)):
        warnings.append(tr("No proposals, and so no precision, in: {strata}.", strata=strata))
    if planner.design.purpose == BOTH and not planner.design.overall:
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


def _thin_warning(strata: str, size: int, searches: bool) -> str:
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
    size = draw.design.per_stratum or 0
    return (planner.available < size) & (planner.count(planner.chosen) > 0)
