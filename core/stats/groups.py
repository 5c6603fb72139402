"""Groups of records, each with a simple random sample of labels: the estimator's weights."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import numpy as np

from ..arrays import Floats, Ints
from ..model.draws import Draw
from ..model.exposure import is_for_training
from ..model.tickets import Tickets

T = TypeVar("T")


@dataclass(frozen=True)
class Groups:
    """The labelled members of each group are a simple random sample of it."""

    of_record: Ints  # each record's group; 0 holds the records that no draw has reached
    sizes: Ints
    labelled: Ints  # rows of the records whose labels count
    finite: bool = False  # figures speak of these very records, not of others like them
    # Rows whose labels stand for no other record, since a run has seen them. They are a group of
    # their own among these very records, and count as unlabelled for others like them.
    seen: Ints = field(default_factory=lambda: np.empty(0, int))

    @classmethod
    def all_labelled(cls, count: int) -> Groups:
        """One group, every member of which has a label."""
        return cls(np.ones(count, np.int32), np.array([0, count]), np.arange(count))

    @cached_property
    def label_counts(self) -> Ints:
        return np.bincount(self.of_record[self.labelled], minlength=len(self.sizes))

    @property
    def unseen(self) -> Ints:
        """The labelled rows that stand for their groups."""
        return np.setdiff1d(self.labelled, self.seen, assume_unique=True)

    @property
    def stands_for(self) -> Floats:
        """For every record, how many it stands for; NaN unless its label counts."""
        weight, group = np.full(len(self.of_record), np.nan), self.of_record[self.labelled]
        weight[self.labelled] = self.sizes[group] / self.label_counts[group]
        return weight


@dataclass(frozen=True)
class Weights:
    """The groups that some draws give, when so many records at the start of each are answered."""

    draws: Sequence[Draw]
    answered: Sequence[int]
    tickets: Tickets
    finite: bool = True
    seen: Ints | None = None  # rows of the records whose labels a run has seen
    training_only: bool = False  # ...all of which are in the part for training

    @cached_property
    def judged(self) -> Groups:
        """For precision, which every draw informs."""
        return self._groups(self.answered)

    @cached_property
    def searched(self) -> Groups:
        """For figures that need to know whether a record has a counterpart."""
        if all(draw.searches for draw in self.draws):
            return self.judged
        counts = [n * draw.searches for draw, n in zip(self.draws, self.answered, strict=True)]
        return self._groups(counts)

    def for_both(self, work: Callable[[Groups], T]) -> tuple[T, T]:
        """For `judged` and `searched`. Mostly they are one, and the work is done once."""
        first = work(self.judged)
        return first, first if self.searched is self.judged else work(self.searched)

    def _groups(self, answered: Sequence[int]) -> Groups:
        """Each record joins the cell with its highest cut-off; the later draw wins a tie."""
        tickets = self.tickets
        group = np.zeros(len(tickets), np.int32)
        highest = np.zeros(len(tickets), np.uint64)
        group_count = 1
        for draw, count in zip(self.draws, answered, strict=True):
            if not count:
                continue
            cutoff = draw.cutoff_by_record(tickets, count)
            higher = cutoff >= np.maximum(highest, 1)
            np.copyto(highest, cutoff, where=higher)
            np.copyto(group, draw.cells + group_count, where=higher)
            group_count += len(draw.sizes)
        labelled = np.flatnonzero((tickets <= highest) & (group > 0))
        seen = labelled[:0]
        if self.seen is not None:
            # All members of a group lose the same range of tickets. Otherwise those that earlier
            # draws had favoured would be rarer among the labels that are left.
            rows, spent = np.intersect1d(self.seen, labelled), np.zeros(group_count, np.uint64)
            np.maximum.at(spent, group[rows], tickets[rows])
            seen = labelled[tickets[labelled] <= spent[group[labelled]]]
            seen = seen[is_for_training(tickets[seen])] if self.training_only else seen
            if self.finite:
                group[seen] = group_count
            else:
                labelled = np.setdiff1d(labelled, seen)
        sizes = np.bincount(group, minlength=group_count)
        return Groups(group, sizes, labelled, self.finite, seen)
