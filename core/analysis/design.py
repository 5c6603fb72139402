"""Which labels count, and how many records each one stands for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from ..arrays import Flags, Ints, rows_of
from ..model.draws import Draw
from ..model.tickets import Tickets
from ..model.verdicts import Facts
from ..stats.groups import Groups, form_groups
from ..study import Study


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
