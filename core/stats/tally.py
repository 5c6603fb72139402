"""Labels counted up by slice and group: all that the estimator needs to know of the records."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Flags, Ints
from ..model.strata import Strata
from .groups import Groups

OVERALL = "overall"


@dataclass(frozen=True)
class Observations:
    """Outcomes under some scheme of categories, numbered so that an open item's guess is first."""

    kind: Ints  # for every record, labelled or not: what the run alone says of it
    allowed: Flags  # for each kind, the outcomes that such a record could have
    possible: Flags  # for each of `Groups.labelled`, the outcomes that its verdicts leave open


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
        levels = [np.zeros(len(strata), int), 1 + np.arange(len(strata))]
        names = [OVERALL, *strata.names]
        for index, dimension in enumerate(strata.dimensions if by_dimension else ()):
            levels.append(len(names) + strata.parts[:, index])
            names += dimension.labels
        return cls(strata.codes, np.array(levels), names)

    @property
    def count(self) -> int:
        return len(self.names)

    def count_of(self, records: Flags | Ints | slice = slice(None)) -> Ints:
        """How many of these records each slice holds."""
        per_part = np.bincount(self.part[records], minlength=self.levels.shape[1])
        level, part = np.nonzero(self.levels >= 0)
        return np.bincount(self.levels[level, part], per_part[part], self.count).astype(int)


class Census:
    """All records counted by slice, group and kind. This is the slow half of a tally.

    A piece is where a slice meets a group that has labels. `members` counts each piece's records by
    kind, and `unreached` each slice's records that lie in no such group.
    """

    def __init__(self, groups: Groups, kind: Ints, kind_count: int, slices: Slices) -> None:
        group_count = len(groups.sizes)
        meeting = slices.part.astype(np.int64) * group_count + groups.of_record

        def piece_keys(meetings: Ints) -> tuple[Ints, Ints]:
            """The pieces that hold each meeting of part and group, and which meeting that is."""
            part, group = np.divmod(meetings, group_count)
            level, source = np.nonzero(slices.levels[:, part] >= 0)
            return slices.levels[level, part[source]] * group_count + group[source], source

        found, counts = np.unique(meeting * kind_count + kind, return_counts=True)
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

        keys, self._label = piece_keys(meeting[groups.labelled])
        self._piece_of_label = np.searchsorted(pieces[reached], keys)

    def tally(self, allowed: Flags, possible: Flags) -> Tally:
        """Add the labels, in the terms of `Observations`."""
        bits = 1 << np.arange(possible.shape[1])
        patterns = 2 * bits[-1]
        findings = self._piece_of_label * patterns + (possible @ bits)[self._label]
        findings, times = np.unique(findings, return_counts=True)
        return Tally(self, allowed, findings // patterns, findings[:, None] & bits > 0, times)


@dataclass(frozen=True)
class Tally:
    census: Census
    allowed: Flags
    # For each distinct finding in a piece
    piece: Ints
    possible: Flags
    times: Ints


def tally(groups: Groups, observations: Observations, slices: Slices) -> Tally:
    census = Census(groups, observations.kind, len(observations.allowed), slices)
    return census.tally(observations.allowed, observations.possible)
