"""The focused draw: each stratum in bands of risk, with more labels where they tell most."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..arrays import Floats, Ints, count_each
from ..model.draws import FIRST_OF_EVERY_CELL, Draw, lowest_tickets, make_draw
from ..model.tickets import Tickets
from .bands import band_strata
from .reach import Reach
from .risk import LEVELS


def focused_draw(
    strata: Ints, levels: Ints, sizes: Ints, tickets: Tickets, reach: Reach, design: dict[str, Any]
) -> Draw:
    """Bring the sample of each stratum to its size, counting what `reach` has drawn.

    `strata` is -1 for the records to leave out.
    """
    count, purpose = len(sizes), design["purpose"]
    slot = (strata.astype(np.int64) + 1) * LEVELS + levels
    census = np.bincount(slot, minlength=(count + 1) * LEVELS).reshape(-1, LEVELS)[1:]
    bands = band_strata(census, sizes, purpose)
    cells = np.append(np.full(LEVELS, -1), bands.of_level).astype(np.int32)[slot]

    # Earlier records count towards the size only where they stand for the whole stratum.
    whole = np.bincount(strata[~reach.represented] + 1, minlength=count + 1) == 0
    free = reach.drawn & whole[strata + 1]
    missing = sizes - count_each(strata[free], count)
    most = np.minimum(np.where(missing > 0, sizes, 0)[bands.stratum], bands.sizes)
    rows, rank = lowest_tickets(cells, most, bands.sizes, tickets)
    cell = cells[rows]
    taken = _take_in_turn(bands.stratum[cell], _turn(rank, bands.share[cell]), ~free[rows], missing)
    wanted = np.bincount(cell[taken], minlength=len(bands.sizes))
    return make_draw(cells, wanted, tickets, purpose != "precision", design)


def _turn(rank: Ints, share: Floats) -> Floats:
    """Sainte-Laguë's order, which keeps any start of it close to the shares."""
    return np.where(rank < FIRST_OF_EVERY_CELL, rank - FIRST_OF_EVERY_CELL, (rank + 0.5) / share)


def _take_in_turn(stratum: Ints, turn: Floats, is_new: np.ndarray, missing: Ints) -> Ints:
    """The positions of the records to take, until each stratum has the new ones that it misses."""
    order = np.lexsort((turn, stratum))
    new = np.bincount(stratum[is_new], minlength=len(missing))
    new_so_far = np.cumsum(is_new[order]) - (np.cumsum(new) - new)[stratum[order]]
    return order[new_so_far <= missing[stratum[order]]]
