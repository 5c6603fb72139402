"""Which labels count, and how many records each one stands for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Flags, Ints, rows_of
from ..study import Study
from ..verdicts import Facts
from .draws import Draw
from .tickets import Tickets


@dataclass(frozen=True)
class Groups:
    """The labelled members of each group are a simple random sample of it."""

    of_record: Ints  # each record's group; 0 holds the records that no draw has reached
    sizes: Ints
    labelled: Ints  # rows of the records whose labels count

    @classmethod
    def all_labelled(cls, count: int) -> Groups:
        """One group, every member of which has a label."""
        return cls(np.ones(count, np.int32), np.array([0, count]), np.arange(count))

    @cached_property
    def label_counts(self) -> Ints:
        return np.bincount(self.of_record[self.labelled], minlength=len(self.sizes))


def form_groups(draws: Sequence[Draw], answered: Sequence[int], tickets: Tickets) -> Groups:
    """Put each record in the cell that gives it its highest cut-off; the later draw wins a tie."""
    group = np.zeros(len(tickets), np.int32)
    highest = np.zeros(len(tickets), np.uint64)
    group_count = 1
    for draw, count in zip(draws, answered, strict=True):
        if not count:
            continue
        cutoff = draw.cutoff_by_record(tickets, count)
        higher = cutoff >= np.maximum(highest, 1)
        np.copyto(highest, cutoff, where=higher)
        np.copyto(group, draw.cells + group_count, where=higher)
        group_count += len(draw.sizes)
    labelled = np.flatnonzero((tickets <= highest) & (group > 0))
    return Groups(group, np.bincount(group, minlength=group_count), labelled)


class Design:
    """The draws of a study as far as they have been answered, at one moment.

    `unproposed` tells which of some records have no proposal in any run.
    """

    def __init__(
        self,
        draws: Sequence[Draw],
        tickets: Tickets,
        facts: Callable[[Ints], list[Facts]],
        unproposed: Callable[[Ints], Flags] = lambda rows: np.zeros(len(rows), bool),
    ) -> None:
        self.draws = draws
        self.tickets = tickets
        self.drawn = np.unique(np.concatenate([np.empty(0, int), *(d.order for d in draws)]))
        self._facts = facts(self.drawn)
        judged = np.array([known.judged for known in self._facts], bool)
        searched = np.array([known.searched for known in self._facts], bool)
        # Only an unbroken start of a draw's whole order counts. Labels further on may have been
        # given because of what they show, and would bias the estimate.
        self.answered = []
        for draw in draws:
            done = (searched if draw.searches else judged)[np.searchsorted(self.drawn, draw.order)]
            if not draw.searches:
                # Its run may have changed since. A record with nothing left to judge is never
                # asked, and must not hold back the labels behind it.
                done[~done] = unproposed(draw.order[~done])
            self.answered.append(int(np.append(done, False).argmin()))

    @classmethod
    def of(cls, study: Study) -> Design:
        def facts(rows: Ints) -> list[Facts]:
            return [study.log.facts(id_) for id_ in study.records.ids.take(rows).to_pylist()]

        def unproposed(rows: Ints) -> Flags:
            left = np.ones(len(rows), bool)
            for name in study.run_names:
                if left.any():  # a run takes time to load
                    left &= ~study.run(name).proposed[rows]
            return left

        return cls(study.draws, study.tickets, facts, unproposed)

    def facts(self, rows: Ints) -> list[Facts]:
        """Of drawn records."""
        return [self._facts[at] for at in np.searchsorted(self.drawn, rows).tolist()]

    @cached_property
    def judged(self) -> Groups:
        """For precision, which every draw informs."""
        return form_groups(self.draws, self.answered, self.tickets)

    @cached_property
    def searched(self) -> Groups:
        """For figures that need to know whether a record has a counterpart."""
        if all(draw.searches for draw in self.draws):
            return self.judged
        counts = [n if d.searches else 0 for d, n in zip(self.draws, self.answered, strict=True)]
        return form_groups(self.draws, counts, self.tickets)


def waiting_records(study: Study, design: Design) -> Ints:
    """Records with a verdict that enters no estimate, because no answered prefix reaches them."""
    rows = rows_of(study.log.ids_that_are("judged"), study.records.ids)
    return np.setdiff1d(rows[rows >= 0], design.judged.labelled)
