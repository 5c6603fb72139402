"""From what the user asks for (a size, margin, time, target or first look) to a draw."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from ...language import tr
from ..analysis.scores import score_slices
from ..arrays import Floats, Ints, rows_of
from ..errors import InputError
from ..feedback import Feedback
from ..model.draws import FOCUSED, METHODS, PRECISION, PURPOSES, RECALL, SIMPLE, Design, Draw
from ..phrases import a_few
from ..stats.snapshot import Snapshot
from .forecast import TELLING_LABELS, Forecast, worst_margins
from .goal import TOP_UP, progress_of
from .planner import Planner, checked_size, records_named
from .target import HORIZON, Trial, trials
from .timing import Timing, usual_timing

FIRST_LOOK_MINUTES = 10
_SPARE = 1.5  # a first look holds this many times the labels that its figures are expected to need
_FIRST_TRY = 100
_TRIES = 10
_CLOSE = 0.97  # a forecast from this share of the margin up to the margin is close enough
_LEAST_GROWTH = 1.15  # so that a near miss is not followed by a trickle of tiny top-ups


def planner_for(snapshot: Snapshot, design: Design, only: str | Collection[str] | None) -> Planner:
    """Check what was asked, and fill in what was left open."""
    _check(design)
    if only is None or isinstance(only, str):
        design, chosen = design._replace(only=only), records_named(snapshot.strata, only)
    else:
        rows = rows_of(ids := list(only), snapshot.records.ids)
        if (rows < 0).any():
            missing = ids[int(rows.argmin())]
            raise InputError.tr("The study has no record '{record_id}'.", record_id=missing)
        design, chosen = design._replace(overall=True), np.zeros(len(snapshot.records), bool)
        chosen[rows] = True
    if not chosen.any():
        raise InputError.tr(
            "No records lie in '{name}'. The strata are {known}.",
            name=design.only or "",
            known=a_few(snapshot.strata.names, 12),
        )
    if design.target is not None:
        purpose = RECALL if design.purpose == RECALL else PRECISION
        design = design._replace(method=SIMPLE, purpose=purpose)
    overall = design.overall
    if overall is None:
        overall = (design.per_stratum, design.margin, design.minutes) == (None, None, None)
    return Planner(snapshot, design._replace(overall=overall or None), chosen)


def _check(design: Design) -> None:
    margin, minutes, target = design.margin, design.minutes, design.target
    if design.method not in METHODS:
        raise InputError.tr(
            "The method is focused or simple, not '{method}'.", method=design.method
        )
    if design.purpose not in PURPOSES:
        raise InputError.tr(
            "A sample is for one of {purposes}; not '{purpose}'.",
            purposes=", ".join(PURPOSES),
            purpose=design.purpose,
        )
    given = 4 - [design.per_stratum, margin, minutes, target].count(None)
    if given > 1 or (not given and design.overall is False):
        raise InputError.tr("Give one of a size, a margin, a time and a target.")
    if margin is not None and not 0 < margin < 0.5:
        raise InputError.tr(
            "A margin is a share such as 0.05 for 5 points, not {margin:g}.", margin=margin
        )
    if minutes is not None and not 0 < minutes < math.inf:
        raise InputError.tr("The time must be above 0, not {minutes:g} minutes.", minutes=minutes)
    if target is not None and not 0 < target < 1:
        raise InputError.tr(
            "A target is a share below 1, such as 0.98, not {target:g}.", target=target
        )


def requested_draw(asked: Planner, timing: Timing, feedback: Feedback) -> tuple[Planner, Draw]:
    """The draw, and the planner that knows which earlier draws it counts on."""
    design, planner = asked.design, asked
    if design.method == FOCUSED or design.per_stratum is None:
        feedback.progress(tr("Weighing the evidence"), 0.1)
    progress = progress_of(asked) if design.goal else None
    if progress and progress.advice == TOP_UP:
        short = np.isin(asked.strata.names, progress.short)
        planner = asked.in_front(short[asked.strata.codes] & asked.chosen)
    elif not progress and not asked.chosen.all():
        planner = asked.in_front(asked.chosen)
    forecast = Forecast(planner)

    if design.target is not None:
        sizes = [_round_for(it) + it.left_out for it in trials(planner, HORIZON)]
        return planner, planner.draw(np.array(sizes) * (planner is not asked))
    if design.margin is not None:
        return planner, planner.draw(_sizes_for_margin(forecast, design.margin, feedback))
    size = design.per_stratum
    if design.minutes is not None:
        size = _size_for_time(forecast, design.minutes, timing, feedback)
    elif size is None:
        drawn = asked.among & asked.earlier.drawn
        if design.only and np.count_nonzero(drawn & ~forecast.labelled) >= TELLING_LABELS:
            planner = Planner(planner.snapshot, design._replace(overall=None), asked.chosen)
            return planner, planner.draw(planner.count(drawn))
        return planner, _draw_of(planner, _first_look(planner, feedback))
    size = checked_size(size)
    return planner, planner.draw(np.full(len(planner.strata), size), per_stratum=size)


def _round_for(trial: Trial) -> int:
    """Near the target a forecast swings widely, and a script labels all that is drawn."""
    least = max(trial.labelled + TELLING_LABELS, math.ceil(trial.labelled * _LEAST_GROWTH))
    return max(least, min(trial.likely, 2 * max(trial.flawless, trial.labelled)))


def _draw_of(planner: Planner, size: int) -> Draw:
    return planner.draw(np.full(len(planner.strata), size))


def _first_look(planner: Planner, feedback: Feedback) -> int:
    """At the usual pace and in all, so that asking again draws nothing unless it was too little."""
    snapshot, wanted = planner.snapshot, 1 + planner.searches
    alone = Forecast(Planner(replace(snapshot, draws=[]), planner.design, planner.chosen))
    alone.labelled = np.zeros_like(planner.among)
    usual = usual_timing(planner.run)
    size, most = (_size_for_time(alone, it * FIRST_LOOK_MINUTES, usual, feedback) for it in (1, 3))
    while size < most:
        figures = alone.figures(_draw_of(alone.planner, int(size / _SPARE)))
        if not any(it.too_few[1] for it in figures[:wanted]):
            break
        size = math.ceil(size * _LEAST_GROWTH)
    drawn, forecast = planner.among & planner.earlier.drawn, Forecast(planner)
    if drawn.sum() >= size and forecast.labelled[drawn].all():
        row = score_slices(snapshot, planner.run, forecast.slices)[1]
        if any(
            it.reason or it.low is None
            for it in (row.precision, row.recall)[:wanted]
            if row.proposals
        ):
            return math.ceil(drawn.sum() * _SPARE)
    return size


def _sizes_for_margin(forecast: Forecast, margin: float, feedback: Feedback) -> Ints:
    """For each stratum, about the smallest sample that is forecast to do; 0 if it has one."""
    planner = forecast.planner
    have, most = planner.count(planner.earlier.drawn & planner.among), planner.available

    def margins(sizes: Ints) -> Floats:
        return worst_margins(forecast.margins(planner.draw(sizes)), planner.design.purpose)

    unseen = planner.count(planner.among & ~planner.earlier.represented) > 0
    short = unseen | (have < TELLING_LABELS) | (margins(0 * have) > margin)
    least = np.maximum(np.ceil(have * _LEAST_GROWTH).astype(int), TELLING_LABELS)
    least = short * np.minimum(np.where(unseen, TELLING_LABELS, least), most)
    most = short * most
    sizes, enough = np.clip(_FIRST_TRY, least, most), most  # all of a stratum makes it exact
    for attempt in range(_TRIES):
        feedback.progress(tr("Sizing the strata"), 0.5 + 0.4 * attempt / _TRIES)
        ratio = margins(sizes) / margin
        enough = np.where(ratio <= 1, np.minimum(enough, sizes), enough)
        least = np.minimum(np.where(ratio > 1, sizes + 1, least), enough)
        least = np.where((ratio >= _CLOSE) & (ratio <= 1), enough, least)
        if np.array_equal(least, enough):
            break
        # A margin falls with the root of labelled / unlabelled, and faster while errors can hide.
        odds = sizes / np.maximum(most - sizes, 1) * (2 * ratio / (1 + _CLOSE)) ** 1.6
        aimed = np.ceil(most * odds / (1 + odds)).astype(int)
        halved = (least + enough) // 2
        sizes = np.where((ratio > 0) & (aimed < enough), np.maximum(aimed, least), halved)
    # A stratum that no try sufficed for keeps its last aim, which is nearer than all its records.
    return np.where(enough < most, enough, sizes)


def _size_for_time(forecast: Forecast, minutes: float, timing: Timing, feedback: Feedback) -> int:
    """The largest size for all strata whose unlabelled records fit into the time."""
    planner, budget = forecast.planner, minutes * 60

    def seconds(size: int) -> float:
        sampled = planner.sampled(_draw_of(planner, size))
        return float(forecast.cost(sampled & planner.among & ~forecast.labelled, timing)[0])

    quickest = int(planner.count(forecast.labelled).max()) + budget / min(timing[:2])
    fits, too_many = 1, int(min(float(planner.available.max()), quickest)) + 1
    while too_many - fits > 1 + fits // 100:
        feedback.progress(tr("Sizing the strata"), 0.5 + 0.4 * fits / too_many)
        middle = max(math.isqrt(fits * too_many), fits + 1)
        fits, too_many = (middle, too_many) if seconds(middle) <= budget else (fits, middle)
    return too_many - 1 if too_many - 1 > fits and seconds(too_many - 1) <= budget else fits
