"""A draw: records split into cells, and the lowest tickets of each cell in a fixed order."""

from __future__ import annotations

import uuid
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..arrays import Ints, count_each
from ..clock import now
from .tickets import LAST_TICKET, Tickets

FIRST_OF_EVERY_CELL = 2


@dataclass(frozen=True)
class Draw:
    cells: Ints  # for each record, its cell, or -1 if the draw leaves it out
    sizes: Ints  # records in each cell
    order: Ints  # the drawn records, in labelling order
    searches: bool  # whether a record with no right proposal is searched for
    design: dict[str, Any]  # how it was made, as JSON: method, purpose, runs, per_stratum...
    uid: str = field(default_factory=lambda: uuid.uuid4().hex)
    time: str = field(default_factory=now)

    @property
    def planned(self) -> Ints:
        return np.bincount(self.cells[self.order], minlength=len(self.sizes))

    def cutoffs(self, tickets: Tickets, answered: int) -> Tickets:
        """Each cell's highest ticket among the first `answered` records, or 0 if it has none."""
        prefix = self.order[:answered]
        cutoffs = np.zeros(len(self.sizes), np.uint64)
        np.maximum.at(cutoffs, self.cells[prefix], tickets[prefix])
        counts = np.bincount(self.cells[prefix], minlength=len(self.sizes))
        cutoffs[(counts == self.sizes) & (counts > 0)] = LAST_TICKET
        return cutoffs

    def cutoff_by_record(self, tickets: Tickets, answered: int) -> Tickets:
        """For each record, its cell's cut-off; 0 if the draw leaves it out."""
        return np.append(self.cutoffs(tickets, answered), np.uint64(0))[self.cells]


def make_draw(
    cells: Ints, wanted: Ints, tickets: Tickets, searches: bool, design: dict[str, Any]
) -> Draw:
    """Take `wanted[c]` records from each cell `c`, or all that it has."""
    sizes = count_each(cells, len(wanted))
    planned = np.minimum(wanted, sizes)
    rows, rank = lowest_tickets(cells, planned, sizes, tickets)
    turn = np.where(
        rank < FIRST_OF_EVERY_CELL, rank - FIRST_OF_EVERY_CELL, (rank + 1) / planned[cells[rows]]
    )
    order = rows[np.argsort(turn, kind="stable")]
    return Draw(cells.astype(np.int32), sizes, order, searches, design)


def lowest_tickets(cells: Ints, counts: Ints, sizes: Ints, tickets: Tickets) -> tuple[Ints, Ints]:
    """The rows with the lowest `counts[c]` tickets of each cell, by cell, and each one's rank."""
    # Tickets are uniform, so a generous ceiling nearly always spares sorting the rest.
    share = (counts + 6 * np.sqrt(counts) + 10) / np.maximum(sizes, 1)
    while True:
        ceiling = np.append(np.where(counts > 0, share, -1.0), -1.0) * 2.0**64
        rows = np.flatnonzero(tickets <= ceiling[cells])
        found = np.bincount(cells[rows], minlength=len(counts))
        if np.all(found >= counts):
            break
        share *= 2
    rows = rows[np.lexsort((tickets[rows], cells[rows]))]
    rank = np.arange(len(rows)) - (np.cumsum(found) - found)[cells[rows]]
    kept = rank < counts[cells[rows]]
    return rows[kept], rank[kept]
