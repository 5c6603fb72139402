"""A draw: records split into cells, and the lowest tickets of each cell in a fixed order."""

from __future__ import annotations

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Flags, Ints, count_each
from ..clock import now
from .tickets import LAST_TICKET, Tickets

FIRST_OF_EVERY_CELL = 2
FOCUSED, SIMPLE = METHODS = ("focused", "simple")
CHANGED = "changed"  # a third method, for the records on which two runs differ
GOLD = "gold"  # all of some records, whose labels came without a draw
FRESH = "fresh"  # in place of the labels that a run has seen
BOTH, PRECISION, RECALL = PURPOSES = ("both", "precision", "recall")


class Design(NamedTuple):
    """What was asked of a draw."""

    method: str = SIMPLE
    purpose: str = BOTH
    runs: tuple[str, ...] = ()
    per_stratum: int | None = None
    margin: float | None = None
    minutes: float | None = None
    target: float | None = None
    overall: bool | None = None  # the amount is for all records together, not for each stratum
    only: str | None = None  # the stratum or label that it keeps to

    @property
    def goal(self) -> Goal | None:
        if self.margin is None and self.target is None:
            return None
        asked = (self.margin, self.target, self.overall, self.only)
        return Goal(self.runs[0], self.method, self.purpose, *asked)

    @property
    def asked(self) -> dict[str, Any]:
        """As JSON, without the choices that were left open."""
        return {name: it for name, it in self._asdict().items() if it is not None}


class Goal(NamedTuple):
    """The margin or target that the latest sample was drawn for."""

    run: str
    method: str
    purpose: str
    margin: float | None
    target: float | None = None
    overall: bool | None = None
    only: str | None = None

    @property
    def design(self) -> Design:
        asked = self._asdict()
        return Design(runs=(asked.pop("run"),), **asked)


@dataclass(frozen=True)
class Draw:
    cells: Ints  # for each record, its cell, or -1 if the draw leaves it out
    sizes: Ints  # records in each cell
    order: Ints  # the drawn records, in labelling order
    design: Design
    uid: str = field(default_factory=lambda: uuid.uuid4().hex)
    time: str = field(default_factory=now)

    @property
    def searches(self) -> bool:
        """Whether a record with no right proposal is searched for."""
        return self.design.purpose != PRECISION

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


def drawn_rows(draws: Iterable[Draw]) -> Ints:
    """The orders of some draws, one after the other."""
    return np.concatenate([np.empty(0, int), *(draw.order for draw in draws)])


def make_draw(cells: Ints, wanted: Ints, tickets: Tickets, design: Design) -> Draw:
    """Take `wanted[c]` records from each cell `c`, or all that it has."""
    sizes = count_each(cells, len(wanted))
    planned = np.minimum(wanted, sizes)
    rows, rank = lowest_tickets(cells, planned, sizes, tickets)
    turn = np.where(
        rank < FIRST_OF_EVERY_CELL, rank - FIRST_OF_EVERY_CELL, (rank + 1) / planned[cells[rows]]
    )
    order = rows[np.argsort(turn, kind="stable")]
    return Draw(cells.astype(np.int32), sizes, order, design)


def gold_draw(among: Flags, tickets: Tickets, purpose: str = BOTH) -> Draw:
    rows = np.flatnonzero(among)
    order = rows[np.argsort(tickets[rows])]
    return Draw(among.astype(np.int32) - 1, np.array([len(rows)]), order, Design(GOLD, purpose))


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


class DrawnSoFar:
    """What some draws will have covered once they are labelled in full."""

    def __init__(self, draws: Iterable[Draw], tickets: Tickets) -> None:
        self._tickets = tickets
        self._cutoff = np.zeros(len(tickets), np.uint64)
        self.drawn: Flags = np.zeros(len(tickets), bool)
        for draw in draws:
            np.maximum(self._cutoff, self._cutoff_by_record(draw), out=self._cutoff)
            self.drawn[draw.order] = True

    @property
    def represented(self) -> Flags:
        """For each record, whether some drawn record stands for it."""
        return self._cutoff > 0

    def is_extended_by(self, draw: Draw) -> bool:
        return bool(np.any(self._cutoff_by_record(draw) > self._cutoff))

    def _cutoff_by_record(self, draw: Draw) -> Tickets:
        return draw.cutoff_by_record(self._tickets, len(draw.order))
