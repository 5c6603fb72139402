"""The one estimator: every figure is a ratio of totals, estimated from the groups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from statistics import NormalDist

import numpy as np

from ...language import tr
from ..arrays import Flags, Floats, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback
from .ratios import ROUNDING, Ratio, TalliedRatio
from .score_test import Problems, lower_bounds
from .tally import Tally

DEFAULT_CONFIDENCE = 0.95
TOO_FEW_LABELS = "too few labels"
_BATCH_PIECES = 8_000  # solved side by side: enough to keep numpy busy, few enough for the cache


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
        raise InputError.tr(
            "The confidence must be from 0.5 to below 1, not {confidence:g}.", confidence=confidence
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
        results += _estimate_together([TalliedRatio(*request, critical) for _, request in batch])
    return results


def _estimate_together(figures: Sequence[TalliedRatio]) -> list[Estimates]:
    ends = [end for figure in figures for end in figure.ends()]
    joined = Problems.joined([end.problems for end in ends])
    splits = np.cumsum([len(end.limit) for end in ends])[:-1]
    found = [lower_bounds(joined), np.fmax(joined.ratios(), joined.floor)]
    limits = np.concatenate([end.limit for end in ends])
    by_end = iter(np.split(np.vstack([np.maximum(found, limits), limits]), splits, axis=1))

    results = []
    for figure in figures:
        point, hits, labelled = figure.point()
        (low, least, floor), (high, most, ceiling) = (
            sign * np.min([next(by_end) for _ in figure.references], axis=0) for sign in (1, -1)
        )
        point = np.clip(point, floor, ceiling)
        (low, least), (high, most) = (
            np.minimum(point, [low, least]),
            np.maximum(point, [high, most]),
        )
        too_few = figure.has_too_few_labels(most - least) & ~(high - low < ROUNDING)
        results.append(Estimates(point, low, high, least, most, hits, labelled, too_few))
    return results
