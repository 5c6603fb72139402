"""From what the user asks for (a size, a margin or a time) to a draw."""

from __future__ import annotations

import math

import numpy as np

from ...language import tr
from ..arrays import Floats, Ints
from ..errors import InputError
from ..feedback import Feedback
from ..model.draws import FOCUSED, PRECISION, RECALL, Draw
from .forecast import SECONDS_PER_EFFORT, TELLING_LABELS, Forecast
from .planner import checked_size

_FIRST_TRY = 100
_TRIES = 8
_CLOSE = 0.97  # a forecast from this share of the margin up to the margin is close enough
_LEAST_GROWTH = 1.15  # so that a near miss is not followed by a trickle of tiny top-ups


def requested_draw(
    forecast: Forecast,
    per_stratum: int | None,
    margin: float | None,
    minutes: float | None,
    feedback: Feedback,
) -> Draw:
    planner = forecast.planner
    if [per_stratum, margin, minutes].count(None) != 2:
        raise InputError.tr("Give one of a size for each stratum, a margin and a time.")
    if margin is not None and not 0 < margin < 0.5:
        raise InputError.tr(
            "A margin is a share such as 0.05 for 5 points, not {margin:g}.", margin=margin
        )
    if minutes is not None and not 0 < minutes < math.inf:
        raise InputError.tr("The time must be above 0, not {minutes:g} minutes.", minutes=minutes)
    if planner.method == FOCUSED or per_stratum is None:
        feedback.progress(tr("Weighing the evidence"), 0.1)
    if margin is not None:
        return planner.draw(_sizes_for_margin(forecast, margin, feedback), margin=margin)
    asked = {} if minutes is None else {"minutes": minutes}
    if minutes is not None:
        per_stratum = _size_for_time(forecast, minutes, feedback)
    size = checked_size(per_stratum or 0)
    return planner.draw(np.full(len(planner.strata), size), per_stratum=size, **asked)


def worst_margins(margins: Floats, purpose: str) -> Floats:
    """For each stratum, of the figures that the purpose covers; 0 where they are undefined."""
    wanted = {PRECISION: [0], RECALL: [1]}.get(purpose, [0, 1])
    return np.nan_to_num(margins[wanted, 1:]).max(0)


def _sizes_for_margin(forecast: Forecast, margin: float, feedback: Feedback) -> Ints:
    """For each stratum, about the smallest sample that is forecast to do; 0 if it has one."""
    planner = forecast.planner
    have, most = planner.count(planner.earlier.drawn & planner.among), planner.available

    def margins(sizes: Ints) -> Floats:
        return worst_margins(forecast.margins(planner.draw(sizes)), planner.purpose)

    unseen = planner.count(planner.among & ~planner.earlier.represented) > 0
    short = unseen | (have < TELLING_LABELS) | (margins(0 * have) > margin)
    least = np.maximum(np.ceil(have * _LEAST_GROWTH).astype(int), TELLING_LABELS)
    least = short * np.minimum(np.where(unseen, TELLING_LABELS, least), most)
    most = short * most
    sizes, enough = np.clip(_FIRST_TRY, least, most), most
    for attempt in range(_TRIES):
        feedback.progress(tr("Sizing the strata"), 0.5 + 0.4 * attempt / _TRIES)
        ratio = margins(sizes) / margin
        enough = np.where(ratio <= 1, np.minimum(enough, sizes), enough)
        # A margin falls with the root of the size, and faster while errors could be hiding.
        aimed = np.ceil(sizes * (2 * ratio / (1 + _CLOSE)) ** 1.6).astype(int)
        aimed = np.where((ratio >= _CLOSE) & (ratio <= 1), sizes, np.clip(aimed, least, enough))
        if np.array_equal(aimed, sizes):
            break
        sizes = aimed
    return np.where(enough < most, enough, sizes)


def _size_for_time(forecast: Forecast, minutes: float, feedback: Feedback) -> int:
    """The largest size for all strata whose unlabelled records fit into the time."""
    planner = forecast.planner
    budget = minutes * 60 / SECONDS_PER_EFFORT

    def effort(size: int) -> float:
        return float(forecast.effort(planner.draw(np.full(len(planner.strata), size))).sum())

    # No record takes less than one unit of effort.
    labelled = int(planner.count(forecast.labelled).max())
    fits, too_many = 1, int(min(float(planner.available.max()), labelled + budget)) + 1
    while too_many - fits > 1 + fits // 100:
        feedback.progress(tr("Sizing the strata"), 0.5 + 0.4 * fits / too_many)
        middle = max(math.isqrt(fits * too_many), fits + 1)
        fits, too_many = (middle, too_many) if effort(middle) <= budget else (fits, middle)
    return too_many - 1 if too_many - 1 > fits and effort(too_many - 1) <= budget else fits
