"""Where a run ranks each labelled record's counterpart."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..model.judging import is_counterpart
from ..model.runs import Run
from ..model.verdicts import Facts
from ..stats.snapshot import Snapshot
from .counting import offers_in
from .outcomes import Possibilities

MISS_REASONS = ("never a candidate", "outranked", "under the threshold")
AMONG_WRONG = "proposed with a wrong feature"
# Columns: the reasons, then found, then no counterpart.
REASONS_ALLOWED = np.array(
    [
        [1, 0, 0, 0, 1],  # a record with no candidates
        [1, 1, 1, 0, 1],  # ...with none that passes the threshold
        [1, 1, 0, 1, 1],  # ...with a proposal
    ],
    bool,
)


def miss_reasons(run: Run) -> tuple[str, ...]:
    """The names of the first columns. A run with no scores ranks nothing: it proposes all."""
    never, outranked, under = MISS_REASONS
    return never, AMONG_WRONG if run.pairs.score is None else outranked, under


@dataclass(frozen=True)
class Ranks:
    """1 plus the other candidates that beat or tie with the best counterpart; infinite if none."""

    worst: Floats  # if every open question turns out against the run
    best: Floats
    may_trail: Flags  # a candidate that is not alone in first place may be a counterpart
    facts: list[Facts]

    def within(self, top: int) -> Possibilities:
        """As if the run were right whenever a counterpart is among its first `top`."""
        return Possibilities.of(self.facts, self.best <= top, self.worst > top)

    def reasons(self, proposed: Flags) -> Flags:
        """For each record, which columns of `REASONS_ALLOWED` may hold."""
        first = self.within(1)
        unranked = np.isinf(self.worst) & first.may_have_other
        return np.column_stack(
            [
                unranked,
                self.may_trail & (self.worst > 1),
                first.may_be_right & ~proposed,
                first.may_be_right & proposed,
                first.may_have_none & np.isinf(self.worst),
            ]
        )


def counterpart_ranks(snapshot: Snapshot, run: Run, rows: Ints) -> Ranks:
    """Once a record's search is settled, a lower candidate that nobody picked is taken as wrong."""
    owner, pair = run.pairs_of(rows)
    facts, offers = snapshot.facts(rows), offers_in(snapshot, run, pair)
    certain, possible = np.zeros((2, len(pair)), bool)
    listed = zip(owner.tolist(), offers, run.in_proposal[pair].tolist(), strict=True)
    for index, (at, offer, proposed) in enumerate(listed):
        known = facts[at]
        answer = is_counterpart(known, offer)
        in_question = proposed or known.found is None or offer.osm_id in known.unsure
        certain[index] = bool(answer)
        possible[index] = in_question if answer is None else answer

    merit = run.pairs.merit[pair]

    def rank(counterpart: np.ndarray) -> Floats:
        top = np.full(len(rows), -math.inf)
        np.maximum.at(top, owner[counterpart], merit[counterpart])
        ahead = np.bincount(owner[~counterpart & (merit >= top[owner])], minlength=len(rows))
        return np.where(np.isfinite(top), 1 + ahead, math.inf)

    first = merit == run.best_merit[rows][owner]
    alone_in_first = first & (np.bincount(owner[first], minlength=len(rows))[owner] == 1)
    may_trail = np.bincount(owner[possible & ~alone_in_first], minlength=len(rows)) > 0
    return Ranks(rank(certain), rank(possible), may_trail, facts)
