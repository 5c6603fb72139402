"""The score interval for a ratio of totals over independent multinomial groups.

A candidate value R is rejected when the estimated total of y - R x lies too many standard errors
above zero. The standard error is taken at the likeliest shares that make that total zero, and those
may put weight on an outcome that a group could have but did not show.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from ..arrays import Flags, Floats, Ints
from .roots import find_roots

_TOLERANCE = 1e-10
_OF_PROBLEMS = ("known_y", "known_x", "floor", "critical")


@dataclass(frozen=True)
class Problems:
    """Many ratios, each resting on some groups. Tables have a row for each outcome."""

    # For each group
    problem: Ints
    size: Floats
    unlabelled_share: Floats  # 1 unless the finite-population correction applies
    most_hidden: Floats  # below 1 only where every label adds zero to both totals
    # For each outcome and group
    counts: Floats
    y: Floats
    x: Floats
    feasible: Flags
    # For each problem
    known_y: Floats  # added to the totals without error
    known_x: Floats
    floor: Floats  # the least that the ratio can be
    critical: Floats  # standard errors

    @classmethod
    def joined(cls, batches: Sequence[Problems]) -> Problems:
        outcomes = max(len(batch.counts) for batch in batches)
        firsts = np.cumsum([0, *(len(batch.floor) for batch in batches)])

        def column(name: str) -> np.ndarray:
            arrays = [getattr(batch, name) for batch in batches]
            if name == "problem":
                arrays = [array + first for array, first in zip(arrays, firsts, strict=False)]
            elif arrays[0].ndim == 2:
                arrays = [np.pad(array, ((0, outcomes - len(array)), (0, 0))) for array in arrays]
            return np.concatenate(arrays, axis=-1)

        return cls(**{name: column(name) for name in cls.__dataclass_fields__})

    def only(self, wanted: Flags) -> Problems:
        """Some of the problems, with their groups."""
        if wanted.all():
            return self
        groups = wanted[self.problem]
        columns = {
            name: column.compress(wanted if name in _OF_PROBLEMS else groups, axis=-1)
            for name, column in vars(self).items()
        }
        columns["problem"] = (np.cumsum(wanted) - 1)[columns["problem"]]
        return Problems(**columns)

    def condensed(self) -> Problems:
        """Outcomes that add the same to both totals in every group become one."""
        counts, feasible = self.counts.copy(), self.feasible.copy()
        kept = np.ones(len(counts), bool)
        for one, other in combinations(range(len(counts)), 2):
            if kept[other] and all(np.array_equal(it[one], it[other]) for it in (self.y, self.x)):
                counts[one] += counts[other]
                feasible[one] |= feasible[other]
                kept[other] = False
        # Row by row in memory, or else every sum over the outcomes is ten times slower.
        counts, y, x = (np.ascontiguousarray(it[kept]) for it in (counts, self.y, self.x))
        return replace(self, counts=counts, y=y, x=x, feasible=np.ascontiguousarray(feasible[kept]))

    def total(self, per_group: Floats) -> Floats:
        return np.bincount(self.problem, per_group, len(self.floor)).astype(float)

    def denominators(self) -> Floats:
        return self._estimated_total(self.x) + self.known_x

    def ratios(self) -> Floats:
        """The plain estimates; NaN where the denominator is empty."""
        x = self.denominators()
        return (self._estimated_total(self.y) + self.known_y) / np.where(x > 0, x, np.nan)

    def _estimated_total(self, values: Floats) -> Floats:
        return self.total(self.size * (self.counts * values).sum(0) / self.counts.sum(0))


def lower_bounds(problems: Problems) -> Floats:
    """The least value of each ratio that the score test does not reject."""
    estimate = problems.ratios()
    estimate = np.where(np.isnan(estimate), problems.floor, estimate)
    room = estimate - problems.floor
    test = _ScoreTest(problems, estimate)
    can_be_lower = (room > _TOLERANCE) & test.can_fit(estimate - np.minimum(room, 1e-9))
    drop = find_roots(
        test.excess, -problems.critical, room, test.rough_drop(room), can_be_lower, _TOLERANCE
    )
    return np.maximum(estimate - drop, problems.floor)


class _ScoreTest:
    def __init__(self, problems: Problems, estimate: Floats) -> None:
        self.problems = problems
        self.estimate = estimate
        self.denominator = problems.denominators()
        labels = problems.counts.sum(0)
        all_labels = problems.total(labels)
        # With this correction one group gives Wilson's interval, and many tiny ones still cover.
        correction = np.maximum(all_labels - 1, 1) / np.maximum(all_labels, 1)
        self.variance_weight = (
            problems.size**2 * problems.unlabelled_share / np.maximum(labels - 1, 1)
        ) * correction[problems.problem]
        self.multiplier = np.zeros_like(estimate)

    def can_fit(self, ratio: Floats) -> Flags:
        return _Fit(self.problems, ratio).slack > 0

    def rough_drop(self, room: Floats) -> Floats:
        """A first guess at the bound: the usual margin, and a little for what may be hidden."""
        problems, fit = self.problems, _Fit(self.problems, self.estimate)
        variance = problems.total(self.variance_weight * fit.variance(np.zeros_like(room)))
        hidden = np.zeros_like(room)
        np.maximum.at(hidden, problems.problem, problems.size / fit.labels * fit.observed_gap)
        margin = np.sqrt(variance) * problems.critical + hidden * problems.critical**2 / 2
        return np.minimum(margin / np.maximum(self.denominator, 1e-300), room * 0.8)

    def excess(self, drop: Floats, active: Flags) -> Floats:
        """By how many standard errors a ratio `drop` below the estimate is rejected."""
        problems = self.problems.only(active)
        fit = _Fit(problems, (self.estimate - drop)[active])
        self.multiplier[active] = multiplier = fit.solve(self.multiplier[active])
        weight = self.variance_weight[active[self.problems.problem]]
        variance = problems.total(weight * fit.variance(multiplier))
        with np.errstate(divide="ignore", invalid="ignore"):
            statistic = (drop * self.denominator)[active] / np.sqrt(variance)
        excess = np.zeros_like(drop)
        excess[active] = np.where(fit.slack > 0, statistic, np.inf) - problems.critical
        return excess


class _Fit:
    """The likeliest shares under which each ratio has a given value.

    By Lagrange, an outcome's share is count / (level + pull * gap). `gap` is how far its y - R x
    lies above the group's lowest feasible value, `pull` is the problem's multiplier times the
    group's size, and `level` makes the shares sum to one. Where even level 0 leaves some share
    over, that goes to the lowest outcome, unseen.
    """

    def __init__(self, problems: Problems, ratio: Floats) -> None:
        self.problems = problems
        value = problems.y - ratio[problems.problem] * problems.x
        lowest = np.where(problems.feasible, value, np.inf).min(0)
        self.gap = np.where(problems.counts > 0, value - lowest, 1.0)
        self.labels = problems.counts.sum(0)
        self.labels_at_lowest = (problems.counts * (self.gap == 0)).sum(0)
        self.observed_gap = (problems.counts * self.gap).sum(0) / self.labels

        kept = np.where(problems.unlabelled_share > 0, 1 - problems.most_hidden, 1)
        least_gap = self.observed_gap * kept
        with np.errstate(divide="ignore"):
            self.most_pull = self.labels / least_gap
        known = problems.known_y - ratio * problems.known_x
        self.target = -(problems.total(problems.size * lowest) + known)  # for the total gap
        self.slack = self.target - problems.total(problems.size * least_gap)

    def solve(self, guess: Floats) -> Floats:
        """The multipliers that bring each total gap down to its target."""
        problems = self.problems

        def shortfall(multiplier: Floats, _: Flags | None = None) -> Floats:
            gap = problems.total(problems.size * (self.shares(multiplier) * self.gap).sum(0))
            with np.errstate(divide="ignore", invalid="ignore"):
                return self.target / gap - 1  # nearly linear in the multiplier

        share = problems.unlabelled_share
        effective_labels = (self.labels - self.labels_at_lowest) / np.where(
            share > 0, share, np.inf
        )
        limit = problems.total(effective_labels) / np.where(self.slack > 0, self.slack, np.inf)
        at_zero = shortfall(np.zeros_like(limit))
        open_ = (self.slack > 0) & (at_zero < 0)
        start = np.where(guess > 0, np.minimum(guess, limit), limit)
        found = find_roots(shortfall, at_zero, limit * 1.000001, start, open_, _TOLERANCE / 10)
        return np.where(open_, found, 0)

    def variance(self, multiplier: Floats) -> Floats:
        weighted = self.shares(multiplier) * self.gap
        return np.maximum((weighted * self.gap).sum(0) - weighted.sum(0) ** 2, 0)

    def shares(self, multiplier: Floats) -> Floats:
        """Of the outcomes that were seen."""
        problems = self.problems
        pull = multiplier[problems.problem] * problems.size * problems.unlabelled_share
        pull = np.minimum(pull, self.most_pull)
        pulled = pull * self.gap
        # Both are at or below the level sought, from where Newton's method climbs straight to it.
        level = np.maximum(self.labels_at_lowest, self.labels - pull * self.observed_gap)
        for _ in range(50):
            divisor = level + pulled
            shares = problems.counts / divisor
            total = shares.sum(0)
            if total.max(initial=0) < 1 + 1e-13:
                break
            level = level + np.maximum(total - 1, 0) * total / (shares / divisor).sum(0)
        return shares
