"""The score interval for a ratio of totals over independent multinomial groups.

A candidate value R is rejected when the estimated total of y - R x lies too many standard errors
above zero. The standard error is taken at the likeliest shares that make that total zero, and those
may put weight on an outcome that a group could have but did not show.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Flags, Floats, Ints
from .roots import find_roots

_TOLERANCE = 1e-10
_OF_PROBLEMS = ("known_y", "known_x", "floor", "critical", "allowance")
_OF_SEEN = ("group", "count", "y", "x")


@dataclass(frozen=True)
class Problems:
    """Many ratios, each resting on some groups."""

    # For each group
    problem: Ints
    size: Floats
    labels: Floats
    unlabelled_share: Floats  # 1 unless the finite-population correction applies
    most_hidden: Floats  # below 1 only where every label adds zero to both totals
    # For each outcome that a group's labels showed, in order of group
    group: Ints
    count: Floats
    y: Floats
    x: Floats
    # The worst outcomes that it may hide: a few rows, with a column for each group
    hidden_y: Floats
    hidden_x: Floats
    may_hide: Flags
    # For each problem
    known_y: Floats  # added to the totals without error
    known_x: Floats
    floor: Floats  # the least that the ratio can be
    critical: Floats  # standard errors
    allowance: Floats  # the continuity correction, in units of y

    @classmethod
    def joined(cls, batches: Sequence[Problems]) -> Problems:
        rows = max(len(batch.may_hide) for batch in batches)
        counted_by = {"problem": "floor", "group": "size"}

        def column(name: str) -> np.ndarray:
            arrays = [getattr(batch, name) for batch in batches]
            if name in counted_by:
                firsts = np.cumsum([0, *(len(getattr(it, counted_by[name])) for it in batches)])
                arrays = [array + first for array, first in zip(arrays, firsts, strict=False)]
            elif arrays[0].ndim == 2:
                arrays = [
                    it if len(it) == rows else np.pad(it, ((0, rows - len(it)), (0, 0)))
                    for it in arrays
                ]
            return np.concatenate(arrays, axis=-1)

        return cls(**{name: column(name) for name in cls.__dataclass_fields__})

    def only(self, wanted: Flags) -> Problems:
        """Some of the problems, with their groups."""
        if wanted.all():
            return self
        groups = wanted[self.problem]
        kept = dict.fromkeys(_OF_PROBLEMS, wanted) | dict.fromkeys(_OF_SEEN, groups[self.group])
        columns = {name: it.compress(kept.get(name, groups), -1) for name, it in vars(self).items()}
        columns["problem"] = (np.cumsum(wanted) - 1)[columns["problem"]]
        columns["group"] = (np.cumsum(groups) - 1)[columns["group"]]
        return Problems(**columns)

    def by_group(self, per_seen: Floats) -> Floats:
        return np.bincount(self.group, per_seen, len(self.size))

    def total(self, per_group: Floats) -> Floats:
        return np.bincount(self.problem, per_group, len(self.floor)).astype(float)

    def denominators(self) -> Floats:
        return self._estimated_total(self.x) + self.known_x

    def ratios(self) -> Floats:
        """The plain estimates; NaN where the denominator is empty."""
        x = self.denominators()
        return (self._estimated_total(self.y) + self.known_y) / np.where(x > 0, x, np.nan)

    def _estimated_total(self, values: Floats) -> Floats:
        return self.total(self.size * self.by_group(self.count * values) / self.labels)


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
        labels = problems.labels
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
        np.maximum.at(hidden, problems.problem, problems.size / problems.labels * fit.observed_gap)
        margin = np.sqrt(variance) * problems.critical + hidden * problems.critical**2 / 2
        margin += problems.allowance
        return np.minimum(margin / np.maximum(self.denominator, 1e-300), room * 0.8)

    def excess(self, drop: Floats, active: Flags) -> Floats:
        """By how many standard errors a ratio `drop` below the estimate is rejected."""
        problems = self.problems.only(active)
        fit = _Fit(problems, (self.estimate - drop)[active])
        self.multiplier[active] = multiplier = fit.solve(self.multiplier[active])
        weight = self.variance_weight[active[self.problems.problem]]
        variance = problems.total(weight * fit.variance(multiplier))
        distance = (drop * self.denominator)[active] - problems.allowance
        with np.errstate(divide="ignore", invalid="ignore"):
            statistic = np.maximum(distance, 0) / np.sqrt(variance)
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
        of_group = ratio[problems.problem]
        value = problems.y - of_group[problems.group] * problems.x
        hidden = problems.hidden_y - of_group * problems.hidden_x
        lowest = np.minimum(
            np.where(problems.may_hide, hidden, np.inf).min(0),
            np.minimum.reduceat(value, np.flatnonzero(np.diff(problems.group, prepend=-1))),
        )
        self.gap = value - lowest[problems.group]
        self.gap[self.gap < 1e-12 * np.abs(value)] = 0  # rounding
        self.labels_at_lowest = problems.by_group(problems.count * (self.gap == 0))
        self.observed_gap = problems.by_group(problems.count * self.gap) / problems.labels

        kept = np.where(problems.unlabelled_share > 0, 1 - problems.most_hidden, 1)
        least_gap = self.observed_gap * kept
        with np.errstate(divide="ignore"):
            self.most_pull = problems.labels / least_gap
        known = problems.known_y - ratio * problems.known_x
        self.target = -(problems.total(problems.size * lowest) + known)  # for the total gap
        self.slack = self.target - problems.total(problems.size * least_gap)

    def solve(self, guess: Floats) -> Floats:
        """The multipliers that bring each total gap down to its target."""
        problems = self.problems

        def shortfall(multiplier: Floats, _: Flags | None = None) -> Floats:
            gap = problems.total(
                problems.size * problems.by_group(self.shares(multiplier) * self.gap)
            )
            with np.errstate(divide="ignore", invalid="ignore"):
                return self.target / gap - 1  # nearly linear in the multiplier

        share = problems.unlabelled_share
        effective_labels = (problems.labels - self.labels_at_lowest) / np.where(
            share > 0, share, np.inf
        )
        limit = problems.total(effective_labels) / np.where(self.slack > 0, self.slack, np.inf)
        at_zero = shortfall(np.zeros_like(limit))
        open_ = (self.slack > 0) & (at_zero < 0)
        start = np.where(guess > 0, np.minimum(guess, limit), limit)
        found = find_roots(shortfall, at_zero, limit * 1.000001, start, open_, _TOLERANCE / 10)
        return np.where(open_, found, 0)

    def variance(self, multiplier: Floats) -> Floats:
        weighted, by_group = self.shares(multiplier) * self.gap, self.problems.by_group
        return np.maximum(by_group(weighted * self.gap) - by_group(weighted) ** 2, 0)

    def shares(self, multiplier: Floats) -> Floats:
        """Of the outcomes that were seen."""
        problems = self.problems
        pull = multiplier[problems.problem] * problems.size * problems.unlabelled_share
        pull = np.minimum(pull, self.most_pull)
        pulled = pull[problems.group] * self.gap
        # Both are at or below the level sought, from where Newton's method climbs straight to it.
        level = np.maximum(self.labels_at_lowest, problems.labels - pull * self.observed_gap)
        for _ in range(50):
            divisor = level[problems.group] + pulled
            shares = problems.count / divisor
            total = problems.by_group(shares)
            if total.max(initial=0) < 1 + 1e-13:
                break
            level = level + np.maximum(total - 1, 0) * total / problems.by_group(shares / divisor)
        return shares
