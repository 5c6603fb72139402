"""The focused draw: each stratum in bands of risk, with more labels where they tell most.

The aim is the least cost times squared width, for precision and recall alike. That gives a band
labels in proportion to size x spread / sqrt(cost), which is Neyman's allocation, until it is fully
labelled and so adds nothing to the width.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..analysis.outcomes import HAS_COUNTERPART, IS_PROPOSED, IS_RIGHT
from ..arrays import Flags, Floats, Ints, count_each
from ..model.draws import (
    FIRST_OF_EVERY_CELL,
    PRECISION,
    Design,
    Draw,
    DrawnSoFar,
    lowest_tickets,
    make_draw,
)
from ..model.tickets import Tickets
from .risk import CHANCES, LEVELS, STEPS, effort_by_level

# How much precision and recall count. Recall gains less from focus, and must not end up worse off.
_AIMS = {"both": (1.0, 2.0), "precision": (1.0, 0.0), "recall": (0.1, 1.0)}
FEWEST_LABELS = 3  # for a band to be worth having
_BAND_PRICE = 0.25  # in labels: each band's variance is one more thing to estimate
# An interval allows for about z^2 errors that a sample did not show, so no band is ever safe.
_HIDDEN_ERRORS = 5.0
_ROUNDS = 6


def focused_draw(
    strata: Ints, levels: Ints, sizes: Ints, tickets: Tickets, earlier: DrawnSoFar, design: Design
) -> Draw:
    """Bring the sample of each stratum to its size, counting what was drawn `earlier`.

    `strata` is -1 for the records to leave out.
    """
    count, purpose = len(sizes), design.purpose
    slot = (strata.astype(np.int64) + 1) * LEVELS + levels
    census = np.bincount(slot, minlength=(count + 1) * LEVELS).reshape(-1, LEVELS)[1:]
    bands = band_strata(census, sizes, purpose)
    cells = np.append(np.full(LEVELS, -1), bands.of_level).astype(np.int32)[slot]

    # Earlier records count towards the size only where they stand for the whole stratum.
    whole = np.bincount(strata[~earlier.represented] + 1, minlength=count + 1) == 0
    free = earlier.drawn & whole[strata + 1]
    missing = sizes - count_each(strata[free], count)
    most = np.minimum(np.where(missing > 0, sizes, 0)[bands.stratum], bands.sizes)
    rows, rank = lowest_tickets(cells, most, bands.sizes, tickets)
    cell = cells[rows]
    taken = _take_in_turn(bands.stratum[cell], _turn(rank, bands.share[cell]), ~free[rows], missing)
    wanted = np.bincount(cell[taken], minlength=len(bands.sizes))
    return make_draw(cells, wanted, tickets, design)


def _turn(rank: Ints, share: Floats) -> Floats:
    """Sainte-Laguë's order, which keeps any start of it close to the shares."""
    return np.where(rank < FIRST_OF_EVERY_CELL, rank - FIRST_OF_EVERY_CELL, (rank + 0.5) / share)


def _take_in_turn(stratum: Ints, turn: Floats, is_new: np.ndarray, missing: Ints) -> Ints:
    """The positions of the records to take, until each stratum has the new ones that it misses."""
    order = np.lexsort((turn, stratum))
    new = np.bincount(stratum[is_new], minlength=len(missing))
    new_so_far = np.cumsum(is_new[order]) - (np.cumsum(new) - new)[stratum[order]]
    return order[new_so_far <= missing[stratum[order]]]


@dataclass(frozen=True)
class Bands:
    of_level: Ints  # for each stratum and level, its band
    # For each band
    stratum: Ints
    sizes: Ints
    share: Floats  # of its stratum's labels, up to a factor


def band_strata(census: Ints, labels: Ints, purpose: str) -> Bands:
    """`census` counts the records by stratum and risk level, and `labels` is by stratum."""
    need = _Need(census, np.maximum(labels, 1), purpose)
    opens = _cheapest_cuts(need)
    opens[labels < 2 * FEWEST_LABELS, 1:] = False
    of_level = np.cumsum(opens).reshape(opens.shape) - 1
    stratum, start = np.nonzero(opens)
    end = np.append(start[1:], 0)
    sizes, share, _ = need.of(stratum, start, np.where(end > 0, end, LEVELS))
    return Bands(of_level, stratum, np.rint(sizes).astype(int), share)


class _Need:
    """How many labels any span of levels should get as one band."""

    def __init__(self, census: Ints, labels: Ints, purpose: str) -> None:
        self.count = len(census)
        # Between effort and 1: the size counts labels, and one not spent on a search is not saved.
        price = np.sqrt(np.maximum(effort_by_level(purpose != PRECISION), 1))
        mean, square = _moments(census, labels)
        variance, aims = square - mean**2, np.array(_AIMS[purpose])[:, None]
        # Each figure counts by its relative gain, so its weight depends on the variance reached.
        reached, full = np.ones((len(aims), self.count)), np.zeros(census.shape, bool)
        for _ in range(_ROUNDS):
            self._weight = aims / np.maximum(reached, 1e-9)
            self._weight /= self._weight.sum(0)
            rate = np.sqrt((self._weight[..., None] * variance).sum(0) / price) + 1e-9
            left = np.maximum(labels - (census * full).sum(1), 1)
            self._scale = left / np.maximum((census * ~full * rate).sum(1), 1e-9)
            share = np.minimum(rate * self._scale[:, None], 1)
            reached, full = (census * variance * (1 / share - 1)).sum(-1), share == 1
        columns = np.array([census, census * price, *(census * mean), *(census * square)])
        self._sums = np.pad(np.cumsum(columns, axis=-1), ((0, 0), (0, 0), (1, 0)))

    def of(self, stratum: Ints, start: Ints, end: Ints) -> tuple[Floats, Floats, Floats]:
        """The records in each span, its labels, and the cost of one."""
        sums = self._sums[:, stratum, end] - self._sums[:, stratum, start]
        size, means = sums[0], sums[1:] / np.maximum(sums[0], 1)
        price, variance = np.maximum(means[0], 1), np.maximum(means[3:] - means[1:3] ** 2, 0)
        rate = np.sqrt((self._weight[:, stratum] * variance).sum(0) / price) + 1e-9
        return size, size * rate * self._scale[stratum], price


def _moments(census: Ints, labels: Ints) -> tuple[Floats, Floats]:
    """By figure, stratum and level: the mean and mean square of what a record adds to y - R x."""
    totals, counted = census @ CHANCES, np.array([IS_PROPOSED, HAS_COUNTERPART])
    ratio = totals @ IS_RIGHT / np.maximum(counted @ totals.T, 1e-9)
    adds = IS_RIGHT - ratio[..., None] * counted[:, None, :]
    worst = np.where(CHANCES > 0, adds[:, :, None, :] ** 2, 0).max(-1)
    return adds @ CHANCES.T, adds**2 @ CHANCES.T + worst * _HIDDEN_ERRORS / labels[:, None]


def _cheapest_cuts(need: _Need) -> Flags:
    """For each stratum and level, whether a band starts there, by dynamic programming.

    A band costs the variance that it leaves plus the labels that it takes, both in the same units.
    No band mixes records with a proposal and without.
    """
    stratum = np.arange(need.count)
    cost = np.zeros((need.count, LEVELS + 1))
    best_start = np.zeros((need.count, LEVELS + 1), int)
    for end in range(1, LEVELS + 1):
        starts = np.arange(0 if end <= STEPS else STEPS, end)
        size, labels, price = need.of(stratum[:, None], starts[None, :], np.array([[end]]))
        given = np.minimum(np.maximum(labels, FEWEST_LABELS), size)
        variance = labels**2 * (size - given) / np.maximum(size * given, 1)
        band = (size > 0) * price * (variance + given + _BAND_PRICE)
        total = cost[:, starts] + band
        cost[:, end], best_start[:, end] = total.min(1), starts[total.argmin(1)]
    opens, at = np.zeros((need.count, LEVELS), bool), np.full(need.count, LEVELS)
    while at.any():
        at = best_start[stratum, at]
        opens[stratum, at] = True
    return opens
