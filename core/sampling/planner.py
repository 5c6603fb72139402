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
    PRECISION,
    SIMPLE,
    Design,
    Draw,
    DrawnSoFar,
    make_draw,
)
from ..model.places import Places
from ..model.runs import Run
from ..model.strata import Dimension, Strata
from ..stats.snapshot import Snapshot
from ..stats.tally import OVERALL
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


def records_named(strata: Strata, name: str | None) -> Flags:
    """Those of a stratum, or with a label, which may follow its dimension and "="; None is all."""
    if name is None:
        return np.ones(len(strata.codes), bool)
    whole = [(it, strata.codes, at) for at, it in enumerate(strata.names)]
    labels = [(d, it, at) for d in strata.dimensions for at, it in enumerate(d.labels)]
    whole += [(f"{d.name}={it}", d.codes, at) for d, it, at in labels]
    for spelt in (str, lambda text: "".join(text.casefold().split())):
        found = [(codes, at) for it, codes, at in whole if spelt(it) == spelt(name)]
        alike = [(d, at) for d, it, at in labels if spelt(it) == spelt(name)]
        if not found and len(alike) > 1:
            raise InputError.tr(
                "'{name}' is a label in several dimensions. Write '{dimension}={name}', say.",
                name=name,
                dimension=alike[0][0].name,
            )
        for codes, at in [*found, *((d.codes, at) for d, at in alike)]:
            return np.asarray(codes == at)
    return np.zeros(len(strata.codes), bool)


class Planner:
    """For one design, among some `chosen` records, and the study's draws as they are now."""

    def __init__(self, snapshot: Snapshot, design: Design, chosen: Flags) -> None:
        self.snapshot, self.design, self.chosen = snapshot, design, chosen
        self.strata, self.run = snapshot.strata, snapshot.run(design.runs[0])
        if design.overall:
            halves = Dimension("", (design.only or OVERALL, ""), (~chosen).astype(np.int32))
            self.strata = Strata.cross([halves], len(chosen))
        self.searches = design.purpose != PRECISION
        self.among: Flags = (self.run.proposed | self.searches) & chosen
        self.available = self.count(self.among)
        self.cells: Ints = np.where(self.among, self.strata.codes, -1)

    @cached_property
    def earlier(self) -> DrawnSoFar:
        draws = draws_towards_size(self.snapshot.draws, self.searches)
        return DrawnSoFar(draws, self.snapshot.tickets)

    def in_front(self, chosen: Flags) -> Planner:
        """For a draw of these records that is labelled first, whatever other draws hold them.

        It counts on those draws only as far as they are answered, or are at the front already.
        """
        draws = list(self.snapshot.draws)
        for at, (draw, answered) in enumerate(zip(draws, self.snapshot.answered, strict=True)):
            is_first = draw is draws[-1] and chosen[draw.order[answered:]].all()
            if not is_first or self.design.target:
                draws[at] = replace(draw, order=draw.order[:answered])
        return Planner(replace(self.snapshot, draws=draws), self.design, chosen)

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
        design, tickets = self.design._replace(**asked), self.snapshot.tickets
        sizes = np.minimum(sizes, self.available)
        if design.method == SIMPLE:
            return make_draw(self.cells, sizes, tickets, design)
        return focused_draw(self.cells, self.levels, sizes, tickets, self.earlier, design)

    def sampled(self, draw: Draw) -> Flags:
        """The records in the sample for this purpose, once the draw is made."""
        sampled = self.earlier.drawn & (self.run.proposed | self.searches)
        sampled[draw.order] = True
        return sampled
