"""How far a study's draws already go, so that a new one adds only what is missing."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from ..arrays import Flags
from ..model.draws import Draw
from ..model.tickets import Tickets


class Reach:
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
