"""The one estimator: every figure is a ratio of totals, estimated from the groups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from ...language import tr
from ..arrays import Flags, Floats, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback
from .score_test import Problems, lower_bounds
from .tally import Tally

DEFAULT_CONFIDENCE = 0.95
TOO_FEW_LABELS = "too few labels"
LEAST_LABELS = 8  # effective ones, before labels may stand for records that have none
MOST_UNKNOWN = 0.25  # how far the records that no label speaks for may be able to move an estimate
_BATCH_PIECES = 8_000  # solved side by side: enough to keep numpy busy, few enough for the cache
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Figure:
    """An estimate with its interval. All three are None where no label bears on the figure.

    Where the labels cannot speak for the records, the interval stands without an estimate.
    """

    estimate: float | None
    low: float | None
    high: float | None
    hits: int | None = None  # the raw counts behind a proportion
    labelled: int | None = None
    reason: str | None = field(default=None, compare=False)  # why an estimate is held back

    def times(self, factor: float) -> Figure:
        """A share as a count, say."""
        estimate, low, high = (it and it * factor for it in (self.estimate, self.low, self.high))
        return replace(self, estimate=estimate, low=low, high=high)


@dataclass(frozen=True)
class Ratio:
    """What a record adds to each total, by outcome. A row for each slice is allowed too."""

    numerator: ArrayLike
    denominator: ArrayLike | None  # None makes the figure the numerator's total itself
    difference: bool = False  # ranges from -1 to 1, and has no sampling error once all is labelled


@dataclass(frozen=True)
class Estimates:
    """One figure for each slice; NaN where it is undefined."""

    estimate: Floats
    low: Floats
    high: Floats
    least: Floats  # the estimate if all open items and unreached records turn out worst
    most: Floats  # ...and best
    hits: Ints
    labelled: Ints
    too_few: Flags  # the labels cannot speak for the slice

    def figures(self, counts: bool = True) -> list[Figure]:
        """As users see them, which is without the estimates that have too few labels."""
        table = np.array([self.estimate, self.low, self.high]) + 0.0  # no negative zero
        columns = np.where(np.isnan(self.estimate), None, table)  # type: ignore[call-overload]
        columns[0, self.too_few] = None
        raw = [it.tolist() if counts else [None] * len(it) for it in (self.hits, self.labelled)]
        reasons = [TOO_FEW_LABELS if it else None for it in self.too_few.tolist()]
        return list(map(Figure, *columns.tolist(), *raw, reasons))


def critical_value(confidence: float) -> float:
    """The standard errors on each side of a two-sided interval."""
    if not 0.5 <= confidence < 1:
        raise InputError(
            tr(
                "The confidence must be from 0.5 to below 1, not {confidence:g}.",
                confidence=confidence,
            )
        )
    return NormalDist().inv_cdf((1 + confidence) / 2)


def estimate(
    requests: Sequence[tuple[Tally, Ratio]], critical: float, feedback: Feedback = SILENT
) -> list[Estimates]:
    """Estimate several figures for all their slices. One call for many is much the fastest."""
    pieces = np.cumsum([len(tally.census.slice) for tally, _ in requests])
    results: list[Estimates] = []
    for _, batch in groupby(enumerate(requests), lambda it: pieces[it[0]] // _BATCH_PIECES):
        feedback.progress(tr("Working out the intervals"), len(results) / len(requests))
        results += _estimate_together([_Figure(*request, critical) for _, request in batch])
    return results


def _estimate_together(figures: Sequence[_Figure]) -> list[Estimates]:
    ends = [end for figure in figures for end in figure.ends()]
    joined = Problems.joined(ends)
    splits = np.cumsum([len(end.floor) for end in ends])[:-1]
    bounds = iter(np.split(lower_bounds(joined), splits))
    resolved = iter(np.split(np.fmax(joined.ratios(), joined.floor), splits))

    results = []
    for figure in figures:
        point, hits, labelled = figure.point()
        # An upper end is the lower end of the negated figure.
        low, high, least, most = (
            sign * np.minimum(sign * point, np.min([next(it) for _ in figure.references], axis=0))
            for it in (bounds, resolved)
            for sign in (1, -1)
        )
        too_few = figure.has_too_few_labels(most - least) & ~(high - low < _ROUNDING)
        results.append(Estimates(point, low, high, least, most, hits, labelled, too_few))
    return results


class _Figure:
    """One ratio over one tally, laid out as problems for the score test."""

    def __init__(self, tally: Tally, ratio: Ratio, critical: float) -> None:
        self.tally, self.ratio, self.critical = tally, ratio, critical
        census = tally.census
        shape = (len(census.unreached), tally.allowed.shape[1])
        self.y = np.broadcast_to(np.asarray(ratio.numerator, float), shape)
        self.x = np.broadcast_to(
            np.asarray(0 if ratio.denominator is None else ratio.denominator, float), shape
        )
        # Which outcome is worst for a record depends on nothing but the sign of the ratio.
        self.references = (0.5, -0.5) if ratio.difference and self.x.any() else (0.5,)

    def point(self) -> tuple[Floats, Ints, Ints]:
        tally, census = self.tally, self.tally.census
        guess, of_slice = tally.possible.argmax(1), census.slice[tally.piece]
        hits, labelled = (
            np.bincount(of_slice, tally.times * (it[of_slice, guess] > 0), len(it)).astype(int)
            for it in (self.y, self.x)
        )
        nothing = np.zeros(len(self.y))
        return self._problems(guess, 1, nothing, nothing).ratios(), hits, labelled

    def has_too_few_labels(self, leeway: Floats) -> Flags:
        """Whether the records that no label speaks for could move each slice's estimate too far.

        `leeway` is how far the open and the unreached ones can. Where the denominator holds few
        effective labels, those speak only for themselves. A difference has the check's own rule.
        """
        tally, census, slice_count = self.tally, self.tally.census, len(self.x)
        if self.ratio.difference:
            return np.zeros(slice_count, bool)

        def by_piece(of_finding: Floats | Ints) -> Floats:
            return np.bincount(tally.piece, of_finding, len(census.slice)).astype(float)

        def by_slice(of_piece: Floats) -> Floats:
            return np.bincount(census.slice, of_piece, slice_count).astype(float)

        bears = self.x[census.slice[tally.piece], tally.possible.argmax(1)] > 0
        labels, weight = by_piece(tally.times * bears), census.group_size / census.group_labels
        # Kish's effective number, in which a label that stands only for itself adds no variance.
        spread = by_slice(labels * weight * (weight - 1))
        enough = by_slice(labels * weight) ** 2 >= LEAST_LABELS * spread
        enough &= by_slice(labels) >= LEAST_LABELS

        may_bear = (self.x > 0) @ tally.allowed.T  # for each slice and kind
        unlabelled = (census.unreached * may_bear).sum(1) + by_slice(
            np.minimum(
                (census.members * may_bear[census.slice]).sum(1) - labels,
                census.members.sum(1) - by_piece(tally.times),
            )
        )
        nearly_all = unlabelled <= MOST_UNKNOWN * (unlabelled + by_slice(labels))
        return ~(enough | nearly_all) | (leeway > MOST_UNKNOWN + _ROUNDING)

    def ends(self) -> list[Problems]:
        """For the lower end and then the upper, with everything unknown turned against it."""
        return [self._end(sign, reference) for sign in (1, -1) for reference in self.references]

    def _end(self, sign: int, reference: float) -> Problems:
        tally, census = self.tally, self.tally.census
        value = sign * (self.y - reference * self.x)
        worst = _lowest(value[census.slice[tally.piece]], tally.possible)
        worst_of_kind = _lowest(value[:, None, :], tally.allowed)
        known_y, known_x = (
            (np.take_along_axis(it, worst_of_kind, 1) * census.unreached).sum(1)
            for it in (self.y, self.x)
        )
        return self._problems(worst, sign, known_y, known_x).condensed()

    def _problems(self, outcome: Ints, sign: int, known_y: Floats, known_x: Floats) -> Problems:
        tally, census, ratio = self.tally, self.tally.census, self.ratio
        counts = np.zeros((len(census.slice), self.y.shape[1]))
        np.add.at(counts, (tally.piece, outcome), tally.times)
        feasible = (census.members @ tally.allowed > 0) | (counts > 0)
        y, x = self.y[census.slice], self.x[census.slice]
        used = np.flatnonzero((feasible & ((y != 0) | (x != 0))).any(1))

        size, labels = census.group_size[used], census.group_labels[used]
        members, labels_inside = census.members[used].sum(1), counts[used].sum(1)

        def with_outside(inside: np.ndarray, outside: ArrayLike) -> np.ndarray:
            """A record outside the slice is one more outcome, which adds nothing."""
            return np.vstack([inside[used].T, np.broadcast_to(outside, len(used))])

        slice_count = len(self.y)
        return Problems(
            problem=census.slice[used],
            size=size.astype(float),
            unlabelled_share=1 - labels / size if ratio.difference else np.ones(len(used)),
            # A region that clips the corner of a large group cannot hide more than that corner.
            most_hidden=np.where(labels_inside == 0, members / size, 1.0),
            counts=with_outside(counts, labels - labels_inside),
            y=sign * with_outside(y, 0.0),
            x=with_outside(x, 0.0),
            feasible=with_outside(feasible, members < size),
            known_y=sign * known_y,
            known_x=known_x + (ratio.denominator is None),
            floor=np.full(slice_count, -1.0 if ratio.difference or sign < 0 else 0.0),
            critical=np.full(slice_count, self.critical),
        )


def _lowest(value: Floats, among: Flags) -> Ints:
    return np.where(among, value, np.inf).argmin(-1)
