"""Labels counted up by slice and group: all that the estimator needs to know of the records."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..model.strata import Strata
from .groups import Groups

OVERALL = "overall"


class Amounts(NamedTuple):
    """What each outcome adds to some quantities, where that differs from record to record."""

    of_kind: Floats  # by kind, outcome and quantity
    found: Floats  # likewise, for each distinct finding
    finding: Ints  # for each labelled record


@dataclass(frozen=True)
class Observations:
    """Outcomes under some scheme of categories, numbered so that an open item's guess is first."""

    kind: Ints  # for every record, labelled or not: what the run alone says of it
    allowed: Flags  # for each kind, the outcomes that such a record could have
    possible: Flags  # for each of `Groups.labelled`, the outcomes that its verdicts leave open
    amounts: Amounts | None = None  # with none, each outcome is a quantity, and adds 1 to it
    times: Ints | None = None  # how many records each one counts as, where some stand in for others


@dataclass(frozen=True)
class Slices:
    """Sets of records to report on, each a union of parts of one partition."""

    part: Ints  # for each record
    levels: Ints  # for each level and part, the slice that holds it, or -1
    names: Sequence[str]

    @classmethod
    def whole(cls, record_count: int) -> Slices:
        return cls.by(np.zeros(record_count, np.int32), [OVERALL])

    @classmethod
    def by(cls, codes: Ints, names: Sequence[str]) -> Slices:
        """`codes` has each record's position in `names`."""
        return cls(codes, np.arange(len(names))[None, :], names)

    @classmethod
    def of(cls, strata: Strata, by_dimension: bool = False) -> Slices:
        """Slice 0 is all records; the strata follow, then each dimension's labels in turn."""
        levels = [0 * strata.folds, 1 + strata.folds]
        names = [OVERALL, *strata.names]
        for index, dimension in enumerate(strata.dimensions if by_dimension else ()):
            levels.append(len(names) + strata.parts[:, index])
            names += dimension.labels
        return cls(strata.combinations, np.array(levels), names)

    @property
    def count(self) -> int:
        return len(self.names)

    def count_of(self, records: Flags | Ints | slice = slice(None)) -> Ints:
        """How many of these records each slice holds."""
        return self.total_of(None, records).astype(int)

    def total_of(
        self, values: np.ndarray | None, records: Flags | Ints | slice = slice(None)
    ) -> Floats:
        """The sum in each slice of a value for each of these records."""
        per_part = np.bincount(self.part[records], values, self.levels.shape[1])
        level, part = np.nonzero(self.levels >= 0)
        return np.bincount(self.levels[level, part], per_part[part], self.count).astype(float)


class Census:
    """All records counted by slice, group and kind. This is the slow half of a tally.

    A piece is where a slice meets a group that has labels. `members` counts each piece's records by
    kind, `unknown` those that no label speaks of, and `unreached` each slice's records that lie in
    no such group.
    """

    def __init__(
        self, groups: Groups, kind: Ints, kind_count: int, slices: Slices, times: Ints | None = None
    ) -> None:
        group_count = len(groups.sizes)
        meeting = slices.part.astype(np.int64) * group_count + groups.of_record

        def piece_keys(meetings: Ints) -> tuple[Ints, Ints]:
            """The pieces that hold each meeting of part and group, and which meeting that is."""
            part, group = np.divmod(meetings, group_count)
            level, source = np.nonzero(slices.levels[:, part] >= 0)
            return slices.levels[level, part[source]] * group_count + group[source], source

        found = meeting * kind_count + kind
        found, counts = np.unique(found, return_counts=True) if times is None else (found, times)
        keys, source = piece_keys(found // kind_count)
        pieces, position = np.unique(keys, return_inverse=True)
        members = np.zeros((len(pieces), kind_count), int)
        np.add.at(members, (position, found[source] % kind_count), counts[source])

        piece_slice, group = np.divmod(pieces, group_count)
        reached = groups.label_counts[group] > 0
        self.unreached = np.zeros((slices.count, kind_count), int)
        np.add.at(self.unreached, piece_slice[~reached], members[~reached])
        self.slice, self.members = piece_slice[reached], members[reached]
        self.group_size = groups.sizes[group[reached]]
        self.group_labels = groups.label_counts[group[reached]]
        self.is_seen = np.isin(group[reached], groups.of_record[groups.seen]) & groups.finite

        keys, self._label = piece_keys(meeting[groups.labelled])
        self._piece_of_label = np.searchsorted(pieces[reached], keys)
        self.finite, self.unknown = groups.finite, self.members
        if self.finite:
            cells = self._piece_of_label * kind_count + kind[groups.labelled][self._label]
            labelled = np.bincount(cells, minlength=self.members.size)
            self.unknown = self.members - labelled.reshape(self.members.shape)

    def tally(self, allowed: Flags, possible: Flags, amounts: Amounts | None = None) -> Tally:
        """Add the labels, in the terms of `Observations`."""
        key = possible @ (1 << np.arange(possible.shape[1])) if amounts is None else amounts.finding
        keys = self._piece_of_label * (key.max(initial=0) + 1) + key[self._label]
        _, first, times = np.unique(keys, return_index=True, return_counts=True)
        label = self._label[first]
        amounts = amounts and amounts._replace(finding=amounts.finding[label])
        return Tally(self, allowed, self._piece_of_label[first], possible[label], times, amounts)


@dataclass(frozen=True)
class Tally:
    census: Census
    allowed: Flags
    # For each distinct finding in a piece, in order of piece
    piece: Ints
    possible: Flags
    times: Ints
    amounts: Amounts | None = None


def tally(groups: Groups, observations: Observations, slices: Slices) -> Tally:
    census = Census(
        groups, observations.kind, len(observations.allowed), slices, observations.times
    )
    return census.tally(observations.allowed, observations.possible, observations.amounts)


def distinct_rows(table: np.ndarray) -> tuple[Ints, Ints]:
    """Where each distinct row first stands, and which of them each row is."""
    table = np.ascontiguousarray(table)
    rows = table.view(f"V{table.itemsize * table.shape[1]}").ravel()
    return np.unique(rows, return_index=True, return_inverse=True)[1:]
