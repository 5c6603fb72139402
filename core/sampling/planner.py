"""Draws of any size for one run, made without saving them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..arrays import Flags, Ints
from ..errors import InputError
from ..limits import MAX_RECORDS
from ..model.draws import (
    CHANGED,
    METHODS,
    PRECISION,
    PURPOSES,
    SIMPLE,
    Design,
    Draw,
    DrawnSoFar,
    make_draw,
)
from ..model.places import Places
from ..model.runs import Run
from ..stats.snapshot import Snapshot
from .focused import focused_draw
from .risk import risk_levels

# Weighing a national run takes seconds, and a user tries many sizes.
_LATEST_LEVELS: WeakKeyDictionary[Places, tuple[Run, Ints]] = WeakKeyDictionary()


class NewDraw(NamedTuple):
    """A draw that is not saved yet, and what to tell the user once it is."""

    draw: Draw
    note: str

    @classmethod
    def nothing(cls, draw: Draw, why: str) -> NewDraw:
        return cls(replace(draw, order=draw.order[:0]), why)


def checked_size(per_stratum: int) -> int:
    if not isinstance(per_stratum, Integral) or per_stratum < 1:
        raise InputError.tr(
            "The sample must be a whole number from 1 a stratum, not {per_stratum}.",
            per_stratum=per_stratum,
        )
    return int(min(per_stratum, MAX_RECORDS))


def draws_towards_size(draws: Sequence[Draw], searches: bool) -> list[Draw]:
    """Those that count towards the size of a stratum's sample, with searches or without.

    A changed draw never does, as it says little of the other records.
    """
    return [
        draw for draw in draws if draw.design.method != CHANGED and (draw.searches or not searches)
    ]


class Planner:
    """For one run, method and purpose, and the study's strata and draws as they are now."""

    def __init__(self, snapshot: Snapshot, run: str, method: str, purpose: str) -> None:
        if method not in METHODS:
            raise InputError.tr("The method is focused or simple, not '{method}'.", method=method)
        if purpose not in PURPOSES:
            raise InputError.tr(
                "A sample is for one of {purposes}; not '{purpose}'.",
                purposes=", ".join(PURPOSES),
                purpose=purpose,
            )
        self.snapshot, self.strata, self.run = snapshot, snapshot.strata, snapshot.run(run)
        self.method, self.purpose = method, purpose
        self.searches = purpose != PRECISION
        self.among: Flags = self.run.proposed | self.searches
        self.available = self.count(self.among)
        self.earlier = DrawnSoFar(
            draws_towards_size(snapshot.draws, self.searches), snapshot.tickets
        )

    @cached_property
    def levels(self) -> Ints:
        records = self.snapshot.records
        known = _LATEST_LEVELS.get(records)
        if known is None or known[0] is not self.run:
            levels = risk_levels(self.run, records, self.snapshot.features)
            known = _LATEST_LEVELS[records] = self.run, levels
        return known[1]

    def count(self, records: Flags | Ints) -> Ints:
        """How many of these records each stratum holds."""
        return np.bincount(self.strata.codes[records], minlength=len(self.strata))

    def draw(self, sizes: Ints, **asked: Any) -> Draw:
        """The draw that brings each stratum's sample to its size. `asked` is kept with it."""
        design = Design(self.method, self.purpose, (self.run.name,), **asked)
        strata, tickets = np.where(self.among, self.strata.codes, -1), self.snapshot.tickets
        if self.method == SIMPLE:
            return make_draw(strata, sizes, tickets, design)
        sizes = np.minimum(sizes, self.available)
        return focused_draw(strata, self.levels, sizes, tickets, self.earlier, design)

    def sampled(self, draw: Draw) -> Flags:
        """The records in the sample for this purpose, once the draw is made."""
        sampled = self.earlier.drawn & self.among
        sampled[draw.order] = True
        return sampled
