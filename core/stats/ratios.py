"""A ratio of totals over a tally, laid out as problems for the score test."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Flags, Floats, Ints
from .score_test import Problems
from .tally import Tally, distinct_rows

LEAST_LABELS = 8  # effective ones, before labels may stand for records that have none
MOST_UNKNOWN = 0.25  # how far the records that no label speaks for may be able to move an estimate
ROUNDING = 1e-9


@dataclass(frozen=True)
class Ratio:
    """What each of a tally's quantities adds to the totals. A row for each slice is allowed too."""

    numerator: ArrayLike
    denominator: ArrayLike | None  # None makes the figure the numerator's total itself
    difference: bool = False  # ranges from -1 to 1


class End(NamedTuple):
    """One end of a figure, with everything unknown turned against it. An upper end is negated."""

    problems: Problems
    limit: Floats  # where it would lie if every unlabelled record were as bad as can be


class TalliedRatio:
    """Arrays of what records add hold y and then x along their first axis."""

    def __init__(self, tally: Tally, ratio: Ratio, critical: float) -> None:
        self.tally, self.ratio, self.critical = tally, ratio, critical
        census, amounts = tally.census, tally.amounts
        self.slice_count, self.slice_of = len(census.unreached), census.slice[tally.piece]
        terms = np.array(np.broadcast_arrays(ratio.numerator, _or_zero(ratio.denominator)), float)
        terms = terms.reshape(2, -1, terms.shape[-1])
        self._row = census.slice if terms.shape[1] > 1 else np.zeros_like(census.slice)
        self.seen = terms[:, self._row[tally.piece]]  # by finding and outcome
        self.of_kind = terms[:, :, None, :]  # by row of the ratio, kind and outcome
        pattern = tally.allowed
        if amounts is not None:
            self.seen = np.einsum("tfq,foq->tfo", self.seen, amounts.found[amounts.finding])
            self.of_kind = np.einsum("trq,koq->trko", terms, amounts.of_kind)
            pattern = np.hstack([pattern, *(amounts.of_kind > 0).transpose(1, 0, 2)])
        # Which outcome is worst for a record depends on nothing but the sign of the ratio.
        self.references = (0.5, -0.5) if ratio.difference and terms[1].any() else (0.5,)

        # Kinds that differ only in their amounts are a family. What a piece may hide of one is as
        # large as the record that a unit of its total lies in, on average.
        first, family = distinct_rows(pattern)
        self._families = np.eye(len(first))[family]
        extent = (np.abs(self.of_kind).max(0) * tally.allowed).max(-1)[self._row]
        self._weight = census.unknown * extent
        self._may_hide = census.unknown @ self._families > 0
        self._grain = (self._weight * extent).sum(1) / np.maximum(self._weight.sum(1), 1e-300)
        self._matters = (census.members * extent).any(1)
        self._matters[tally.piece[(self.seen.any(0) & tally.possible).any(1)]] = True

    def point(self) -> tuple[Floats, Ints, Ints]:
        """The estimate, with open items taken as their guess, and the raw counts behind it."""
        tally, census = self.tally, self.tally.census
        adds = _chosen(self.seen, tally.possible.argmax(1)) * tally.times
        y, x = self._totals(adds * (census.group_size / census.group_labels)[tally.piece])
        hits, labelled = np.rint(self._totals(adds * ~census.is_seen[tally.piece])).astype(int)
        return _share(y, x + (self.ratio.denominator is None)), hits, labelled

    def has_too_few_labels(self, leeway: Floats) -> Flags:
        """Whether the records that no label speaks for could move each slice's estimate too far.

        `leeway` is how far the open and the unreached ones can. Where the denominator holds few
        effective labels, those speak only for themselves. A difference has the check's own rule.
        """
        tally, census = self.tally, self.tally.census
        if self.ratio.difference:
            return np.zeros(self.slice_count, bool)
        bears = _chosen(self.seen, tally.possible.argmax(1))[1] > 0
        labels, inside = (
            np.bincount(tally.piece, it, len(census.slice))
            for it in (tally.times * bears, tally.times)
        )
        may_bear = ((self.of_kind[1] > 0) & tally.allowed).any(-1)
        left = np.minimum(
            (census.members * may_bear[self._row]).sum(1) - labels, census.members.sum(1) - inside
        )
        # Kish's effective number, in which a label that stands only for itself adds no variance.
        weight = census.group_size / census.group_labels
        count, total, spread, left = self._totals(
            np.array([labels, labels * weight, labels * weight * (weight - 1), left]), census.slice
        )
        enough = (total**2 >= LEAST_LABELS * spread) & (count >= LEAST_LABELS)
        left += (census.unreached * may_bear).sum(1)
        nearly_all = left <= MOST_UNKNOWN * (left + count)
        return ~(enough | nearly_all) | (leeway > MOST_UNKNOWN + ROUNDING)

    def ends(self) -> list[End]:
        """For the lower end and then the upper."""
        return [self._end(sign, reference) for sign in (1, -1) for reference in self.references]

    def _end(self, sign: int, reference: float) -> End:
        tally, census, ratio = self.tally, self.tally.census, self.ratio

        def worst(adds: Floats, among: Flags) -> Floats:
            value = np.where(among, sign * (adds[0] - reference * adds[1]), np.inf)
            y, x = _chosen(np.broadcast_to(adds, (2, *value.shape)), value.argmin(-1))
            return np.array([sign * y, x])

        seen, of_kind = worst(self.seen, tally.possible), worst(self.of_kind, tally.allowed)
        known = (of_kind * census.unreached).sum(-1)
        known[1] += ratio.denominator is None
        of_kind = of_kind[:, self._row]
        hidden = (of_kind * self._weight) @ self._families
        hidden /= np.maximum(self._weight @ self._families, 1e-300)

        limit = np.full(self.slice_count, -np.inf)
        if census.finite and not ratio.difference:
            unknown = self._totals((of_kind * census.unknown).sum(-1), census.slice)
            limit = np.fmax(limit, _share(*(known + unknown + self._totals(seen * tally.times))))
        return End(self._problems(sign, seen, hidden, known), limit)

    def _problems(self, sign: int, seen: Floats, hidden: Floats, known: Floats) -> Problems:
        """A record outside the slice is one more outcome, which adds nothing."""
        tally, census, ratio = self.tally, self.tally.census, self.ratio
        used, found = np.flatnonzero(self._matters), self._matters[tally.piece]
        size, labels = census.group_size[used], census.group_labels[used].astype(float)
        members = census.members[used].sum(1)
        group = (np.cumsum(self._matters) - 1)[tally.piece[found]]
        inside = np.bincount(group, tally.times[found], len(used))
        outside = np.flatnonzero(inside < labels)
        at = np.searchsorted(group, outside)

        # Whole records are hidden, so where few are left a margin must not round down to none.
        allowance = np.zeros(self.slice_count)
        if census.finite and not ratio.difference:
            half = self._grain[used] * labels / size / 2
            np.maximum.at(allowance, census.slice[used], half)
        nothing = np.zeros((1, len(used)))
        return Problems(
            problem=census.slice[used],
            size=size.astype(float),
            labels=labels,
            unlabelled_share=1 - labels / size * census.finite,
            # A region that clips the corner of a large group cannot hide more than that corner.
            most_hidden=np.where(inside == 0, members / size, 1.0),
            group=np.insert(group, at, outside),
            count=np.insert(tally.times[found].astype(float), at, (labels - inside)[outside]),
            y=np.insert(seen[0, found], at, 0),
            x=np.insert(seen[1, found], at, 0),
            hidden_y=np.vstack([hidden[0, used].T, nothing]),
            hidden_x=np.vstack([hidden[1, used].T, nothing]),
            may_hide=np.vstack([self._may_hide[used].T, members < size]),
            known_y=known[0],
            known_x=known[1],
            floor=np.full(self.slice_count, -1.0 if ratio.difference or sign < 0 else 0.0),
            critical=np.full(self.slice_count, self.critical),
            allowance=allowance,
        )

    def _totals(self, adds: Floats, slices: Ints | None = None) -> Floats:
        slices = self.slice_of if slices is None else slices
        return np.array([np.bincount(slices, it, self.slice_count) for it in adds], float)


def _or_zero(terms: ArrayLike | None) -> ArrayLike:
    return 0 if terms is None else terms


def _chosen(adds: Floats, outcome: Ints) -> Floats:
    return np.take_along_axis(adds, outcome[None, ..., None], -1)[..., 0]


def _share(y: Floats, x: Floats) -> Floats:
    return y / np.where(x > 0, x, np.nan)
