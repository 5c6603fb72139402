"""All that the statistics know of a study: its data, and the weights of the labels that count."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Protocol

import numpy as np

from ..arrays import Flags, Ints, count_each, rows_of
from ..model.draws import BOTH, PRECISION, Draw, Goal, drawn_rows, gold_draw
from ..model.exposure import HANDED_OUT, Exposure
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
    pinned: str | None = None  # the accepted run, which every check measures against
    finite: bool = True  # as in `Groups`
    exposures: tuple[Exposure, ...] = ()  # of the runs that are being measured

    def for_runs(self, *names: str) -> Snapshot:
        """What may be used to measure these runs. Take it before any figure of theirs."""
        return self.without(*(self.run(name).exposure for name in names))

    def without(self, *exposures: Exposure | None) -> Snapshot:
        seen = tuple(filter(None, exposures))
        return replace(self, exposures=seen) if seen or self.exposures else self

    @cached_property
    def drawn(self) -> Ints:
        """With the records of the strata that are labelled in full."""
        rows = drawn_rows([*self.draws, *self.whole_strata])
        return np.flatnonzero(np.bincount(rows))

    @property
    def labelled_sample(self) -> Ints:
        return self.drawn[self._are("judged")[self.drawn]]

    @cached_property
    def whole_strata(self) -> list[Draw]:
        """Draws of the strata whose records all have labels, unless these all count anyway."""
        codes, count = self.strata.codes, len(self.strata)
        draws: list[Draw] = []
        sampled = Weights(self.draws, self.answered, self.tickets)
        for done, purpose in (
            (self._are(self.searched_state), BOTH),
            (self._are("judged"), PRECISION),
        ):
            whole = np.bincount(codes[~done], minlength=count) == 0
            if whole.any():
                waiting = whole[codes]
                waiting[(sampled.searched if purpose == BOTH else sampled.judged).labelled] = False
                waiting[drawn_rows(draws)] = False
                if waiting.any():
                    draws.append(gold_draw(np.isin(codes, codes[waiting]), self.tickets, purpose))
        return draws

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
        return np.flatnonzero(self._are(state))

    def _are(self, state: State) -> Flags:
        if state not in self._states:
            rows = rows_of(self.labels.ids_that_are(state), self.records.ids)
            self._states[state] = count_each(rows, len(self.records)) > 0
        return self._states[state]

    @cached_property
    def _states(self) -> dict[State, Flags]:
        return {}

    @cached_property
    def answered(self) -> list[int]:
        """For each draw, the length of the unbroken answered start of its order.

        Labels further on may have been given because of what they show, and would bias a figure.
        """
        counts = []
        for draw in self.draws:
            done = self._are(self.searched_state if draw.searches else "judged")[draw.order]
            if not draw.searches:
                # Its run may have changed since. A record with nothing left to judge is never
                # asked, and must not hold back the labels behind it.
                done[~done] = self._unproposed(draw.order[~done])
            counts.append(int(np.append(done, False).argmin()))
        return counts

    @cached_property
    def weights(self) -> Weights:
        return self.weights_of(self.draws, self.answered)

    def weights_of(self, draws: Sequence[Draw], answered: Sequence[int]) -> Weights:
        """Once so many records at the start of each of these draws are answered."""
        whole, seen = self.whole_strata, [it.record_ids for it in self.exposures]
        return Weights(
            [*draws, *whole],
            [*answered, *(len(it.order) for it in whole)],
            self.tickets,
            self.finite,
            np.concatenate([rows_of(it, self.records.ids) for it in seen]) if seen else None,
            all(it.why == HANDED_OUT for it in self.exposures),
        )

    @cached_property
    def _facts(self) -> list[Facts]:
        return [self.labels.facts(id_) for id_ in self.records.ids.take(self.drawn).to_pylist()]

    def _unproposed(self, rows: Ints) -> Flags:
        left = np.ones(len(rows), bool)
        for name in self.run_names:
            if left.any():
                left &= ~self.run(name).proposed[rows]
        return left
