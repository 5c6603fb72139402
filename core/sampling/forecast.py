"""The intervals that a sample should give, from the real estimator fed with expected counts."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..analysis.outcomes import PRECISION, RECALL
from ..arrays import Floats, Ints
from ..model.draws import Draw
from ..model.tickets import Tickets
from ..stats.estimator import DEFAULT_CONFIDENCE, critical_value, estimate
from ..stats.groups import Groups, form_groups
from ..stats.tally import Census, Slices, Tally
from .risk import CHANCES, LEVELS

_GRAIN = 2**20  # counts in these steps add up exactly


def forecast_margins(
    draws: Sequence[Draw], answered: Sequence[int], tickets: Tickets, levels: Ints, slices: Slices
) -> Floats:
    """Half the interval's width in each slice: a row for precision, and one for recall.

    NaN where the figure would be undefined.
    """
    judged = searched = _expected(form_groups(draws, answered, tickets), levels, slices)
    if not all(draw.searches for draw in draws):
        counts = [count * draw.searches for draw, count in zip(draws, answered, strict=True)]
        searched = _expected(form_groups(draws, counts, tickets), levels, slices)
    figures = estimate(
        [(judged, PRECISION), (searched, RECALL)], critical_value(DEFAULT_CONFIDENCE)
    )
    return np.array([(it.high - it.low) / 2 for it in figures])


def _expected(groups: Groups, levels: Ints, slices: Slices) -> Tally:
    census = Census(groups, levels, LEVELS, slices)
    share = census.group_labels / census.group_size
    inside = census.members.sum(1) * census.group_labels / census.group_size
    counts = np.floor(census.members @ CHANCES * share[:, None] * _GRAIN)
    counts[np.arange(len(counts)), counts.argmax(1)] += np.floor(inside * _GRAIN) - counts.sum(1)
    piece, outcome = np.nonzero(counts)
    possible = np.eye(CHANCES.shape[1], dtype=bool)[outcome]
    times: np.ndarray = counts[piece, outcome] / _GRAIN  # the estimator takes fractions too
    return Tally(census, CHANCES > 0, piece, possible, times)
