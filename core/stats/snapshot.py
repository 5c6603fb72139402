"""All that the statistics know of a study: its data, and the weights of the labels that count."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Protocol

import numpy as np

from ..arrays import Flags, Ints, rows_of
from ..model.draws import Draw, Goal, drawn_rows
from ..model.judging import Proposals
from ..model.places import Places
from ..model.runs import Run
from ..model.strata import Strata
from ..model.tickets import Tickets
from ..model.verdicts import Facts
from .groups import Weights

State = Literal["judged", "searched", "searched_for_all", "disputed"]


class Labels(Protocol):
    """What the verdicts say, by record id."""

    labellers: frozenset[str]

    def facts(self, record_id: str) -> Facts: ...

    def ids_that_are(self, state: State) -> list[str]: ...


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One moment of a study. `dataclasses.replace` asks what other strata or draws would give."""

    records: Places
    features: Places
    tickets: Tickets
    strata: Strata
    run_names: Sequence[str]  # oldest first
    run: Callable[[str], Run]  # by name, since a run takes time to load
    labels: Labels
    draws: Sequence[Draw] = ()  # oldest first
    goal: Goal | None = None
    by_link: bool = False  # as in each of its runs
    finite: bool = True  # as in `Groups`

    @cached_property
    def drawn(self) -> Ints:
        return np.unique(drawn_rows(self.draws))

    def facts(self, rows: Ints) -> list[Facts]:
        """Of drawn records."""
        return [self._facts[at] for at in np.searchsorted(self.drawn, rows).tolist()]

    def proposals(self, run: Run, rows: Ints) -> Proposals:
        return Proposals(run, rows, self.records, self.features)

    @property
    def searched_state(self) -> State:
        """What a record must be to count as answered in a draw that searches."""
        return "searched_for_all" if self.by_link else "searched"

    @cached_property
    def by_record(self) -> Snapshot:
        """The same labels, with each record's best link alone."""
        if not self.by_link:
            return self
        return replace(self, run=lambda name: self.run(name).by_record, by_link=False)

    def rows_that_are(self, state: State) -> Ints:
        """The records with this in their `Facts`, drawn or not."""
        rows = rows_of(self.labels.ids_that_are(state), self.records.ids)
        return rows[rows >= 0]

    @cached_property
    def answered(self) -> list[int]:
        """For each draw, the length of the unbroken answered start of its order.

        Labels further on may have been given because of what they show, and would bias a figure.
        """
        judged = np.array([known.judged for known in self._facts], bool)
        searched = np.array([getattr(it, self.searched_state) for it in self._facts], bool)
        counts = []
        for draw in self.draws:
            done = (searched if draw.searches else judged)[np.searchsorted(self.drawn, draw.order)]
            if not draw.searches:
                # Its run may have changed since. A record with nothing left to judge is never
                # asked, and must not hold back the labels behind it.
                done[~done] = self._unproposed(draw.order[~done])
            counts.append(int(np.append(done, False).argmin()))
        return counts

    @cached_property
    def weights(self) -> Weights:
        return Weights(self.draws, self.answered, self.tickets, self.finite)

    @cached_property
    def _facts(self) -> list[Facts]:
        return [self.labels.facts(id_) for id_ in self.records.ids.take(self.drawn).to_pylist()]

    def _unproposed(self, rows: Ints) -> Flags:
        left = np.ones(len(rows), bool)
        for name in self.run_names:
            if left.any():
                left &= ~self.run(name).proposed[rows]
        return left
