"""The one estimator: every figure is a ratio of totals, estimated from the groups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
_BATCH_PIECES = 8_000  # solved side by side: enough to keep numpy busy, few enough for the cache


@dataclass(frozen=True)
class Figure:
    """An estimate with its interval. All three are None where the denominator is empty."""

    estimate: float | None
    low: float | None
    high: float | None
    hits: int | None = None  # the raw counts behind a proportion
    labelled: int | None = None

    def times(self, factor: float) -> Figure:
        """A share as a count, say."""
        if self.estimate is None or self.low is None or self.high is None:
            return self
        return replace(
            self, estimate=self.estimate * factor, low=self.low * factor, high=self.high * factor
        )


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

    def figures(self, counts: bool = True) -> list[Figure]:
        table = np.column_stack([self.estimate, self.low, self.high]) + 0.0  # no negative zero
        columns = np.where(np.isnan(self.estimate), None, table.T).tolist()  # type: ignore[call-overload]
        raw = [self.hits.tolist(), self.labelled.tolist()] if counts else []
        return list(map(Figure, *columns, *raw))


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
        results.append(Estimates(point, low, high, least, most, hits, labelled))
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
