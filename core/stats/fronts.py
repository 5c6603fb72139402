"""How far down a fixed order the share of errors is sure to stay within a limit.

A front is a start of the order. Its items, by ticket, are a random sequence, and a bet against "too
many errors" runs along as much of that as is answered. By Ville's inequality such a bet seldom
grows large by luck, however often it is looked at and whatever decided which items were asked. A
few fronts start with a share of the risk, and one that is cleared hands its share on to the next.
"""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..model.tickets import Tickets

RISK = 0.05
UNANSWERED = -1  # an answered item is 1 for an error, or else 0
STEPS = 40
_ENTRIES = {0.05: 0.1, 0.25: 0.6, 0.6: 0.2, 1.0: 0.1}  # part of the order: its share of the risk
# Each bet is that errors are this much rarer than the limit. The second pays off in large samples.
_BETS, _STAKES = np.array([[0.35], [0.7]]), np.array([[0.85], [0.15]])
_LONGEST_RUN = 20_000
_SIZES = np.unique(np.geomspace(4, _LONGEST_RUN, 80).astype(int))  # of further samples, to forecast
_GUESS_WEIGHT = 4.0  # as many labels as the limit allows this many errors in


class Option(NamedTuple):
    """What further labels are forecast to clear."""

    length: int
    labels: int
    depths: Floats  # for each band, the ticket up to which it must be answered


class Fronts:
    """The arrays have an item for each place in the order, the safest first."""

    def __init__(self, tickets: Tickets, errors: Ints, guess: Floats, limit: float) -> None:
        self._tickets, self._errors, self._guess, self._limit = (
            tickets / 2.0**64,
            errors,
            guess,
            max(limit, 1e-12),
        )
        self.ends = np.unique(np.ceil(len(errors) * np.arange(1, STEPS + 1) / STEPS).astype(int))
        self._starts = np.append(0, self.ends[:-1])
        self._entry = np.searchsorted(self.ends, np.array(list(_ENTRIES)) * len(errors) - 1e-9)
        self._shares = np.bincount(self._entry, list(_ENTRIES.values()), len(self.ends))

        waiting = np.where(errors == UNANSWERED, self._tickets, 2.0)
        self._gaps = np.minimum.accumulate(np.minimum.reduceat(waiting, self._starts))
        answered = np.flatnonzero(errors != UNANSWERED)
        answered = answered[np.argsort(self._tickets[answered])]
        self._runs = [
            errors[answered[(answered < end) & (self._tickets[answered] < gap)][:_LONGEST_RUN]]
            for end, gap in zip(self.ends, self._gaps, strict=True)
        ]
        self._wealth = list(map(self._log_wealth, self._runs, self.ends))
        self._levels, self._is_clear = np.zeros(len(self.ends)), np.zeros(len(self.ends), bool)
        for at, wealth in enumerate(self._wealth):
            self._levels[at] = self._shares[at] + self._levels[at - 1] * self._is_clear[at - 1]
            self._is_clear[at] = _mixed(wealth).max() >= _needed(self._levels[at])

    @property
    def cleared(self) -> int:
        """The length of the longest front that keeps the limit."""
        return int(self.ends[self._is_clear].max(initial=0))

    def options(self) -> list[Option]:
        """Doing nothing, and then the cheapest way to each front that labels may yet clear."""
        count = len(self.ends)
        best: dict[int, Option] = {}
        for entry in np.unique([*self._entry, *(np.flatnonzero(self._is_clear) + 1)]).tolist():
            if entry == count or self._is_clear[entry]:
                continue
            depths, level = np.zeros(count), self._levels[entry] - self._shares[entry]
            for at in range(entry, count):
                level += self._shares[at]
                depth = 0.0 if self._is_clear[at] else self._depth(at, level)
                if depth is None:
                    break
                depths[: at + 1] = np.maximum(depths[: at + 1], depth)
                labels = sum(map(np.searchsorted, self._waiting[: at + 1], depths))
                if self.ends[at] > self.cleared and (at not in best or labels < best[at].labels):
                    best[at] = Option(int(self.ends[at]), int(labels), depths.copy())
        return [Option(self.cleared, 0, np.zeros(count)), *best.values()]

    def to_ask(self, option: Option) -> Ints:
        """The items that an option needs, those first that it needs soonest."""
        depth = np.repeat(option.depths, self.ends - self._starts)
        items = np.flatnonzero((self._errors == UNANSWERED) & (self._tickets < depth))
        return items[np.argsort(self._tickets[items] / depth[items])]

    def _log_wealth(self, run: Ints, size: int) -> Floats:
        """For each bet, before the first answer and after each."""
        left = self._fewest_too_many(size) - (np.cumsum(run) - run)
        chance = left / (size - np.arange(len(run)))  # of an error next, if there are too many
        with np.errstate(divide="ignore", invalid="ignore"):
            won = np.log((1 - _BETS * chance) / (1 - chance))
        won = np.where(chance >= 1, 1e3, won)  # too few items are left to hold so many errors
        steps = np.where(left <= 0, -1e3, np.where(run == 1, np.log(_BETS), won))
        return np.pad(np.cumsum(steps, axis=1), ((0, 0), (1, 0)))

    def _fewest_too_many(self, size: int) -> int:
        return int(self._limit * size + 1e-9) + 1

    def _depth(self, at: int, level: float) -> float | None:
        """The ticket up to which answers should clear a front; None if that is unlikely."""
        run, size, gap = self._runs[at], self.ends[at], self._gaps[at]
        rest, left = size - len(run), self._fewest_too_many(size) - run.sum()
        weight = _GUESS_WEIGHT / self._limit
        rate = (run.sum() + weight * self._guessed_rates[at]) / (len(run) + weight)
        more = np.append(_SIZES[rest > _SIZES], rest)
        errors = rate * more
        chance = np.clip((left - errors / 2) / np.maximum(rest - more / 2, 1), 0, 0.999)
        gain = errors * np.log(_BETS) + (more - errors) * np.log(
            (1 - _BETS * chance) / (1 - chance)
        )
        enough = _mixed(self._wealth[at][:, -1:] + gain) >= _needed(level)
        enough = (enough | (rest - more < left - errors)) & (errors < left)
        if not (rest and enough.any()):
            return None
        return float(gap + (1.000001 - gap) * more[enough.argmax()] / rest)

    @cached_property
    def _waiting(self) -> list[Floats]:
        """For each band, the tickets of its unanswered items in order."""
        bands = map(slice, self._starts, self.ends)
        return [np.sort(self._tickets[it][self._errors[it] == UNANSWERED]) for it in bands]

    @cached_property
    def _guessed_rates(self) -> Floats:
        """For each front, the guess at its errors, shifted and stretched to fit the answers."""
        guess = np.clip(self._guess, 1e-4, 1 - 1e-4)
        log_odds, seen = np.log(guess / (1 - guess)), self._errors != UNANSWERED
        terms = np.column_stack([np.ones(len(guess)), log_odds - np.median(log_odds)])
        prior, fitted = np.diag([1 / 3**2, 1 / 0.4**2]), np.zeros(2)
        for _ in range(12):
            chance = 1 / (1 + np.exp(-log_odds[seen] - terms[seen] @ fitted))
            slope = terms[seen].T @ (self._errors[seen] - chance) - prior @ fitted
            curvature = (terms[seen].T * chance * (1 - chance)) @ terms[seen] + prior
            fitted += np.clip(np.linalg.solve(curvature, slope), -1, 1)
        rates = np.cumsum(1 / (1 + np.exp(-log_odds - terms @ fitted)))[self.ends - 1] / self.ends
        # A guess alone must not give a side up, so the first fronts get the benefit of the doubt.
        is_untried = (np.arange(len(rates)) <= self._entry[1]) & (seen.sum() < 1 / self._limit)
        return np.where(is_untried, np.minimum(rates, self._limit / 4), rates)


def _mixed(log_wealth: Floats) -> Floats:
    return np.logaddexp.reduce(log_wealth + np.log(_STAKES), axis=0)


def _needed(level: float) -> float:
    return -np.log(RISK * level) if level > 0 else np.inf


def share_out(options: list[list[Option]], labels: int) -> list[Option]:
    """One option of each list: those that together clear the most with so many labels."""
    grain = labels // 200 + 1
    best, picks = np.zeros(labels // grain + 1), []
    for choices in options:
        worth = np.full((len(choices), len(best)), -np.inf)
        for at, option in enumerate(choices):
            # A label that clears no more than its own record is better spent on review.
            if (cost := -(-option.labels // grain)) < len(best):
                worth[at, cost:] = best[: len(best) - cost] + option.length - option.labels
        best = worth.max(0)
        picks.append(worth.argmax(0))
    chosen, left = [], len(best) - 1
    for choices, pick in zip(options[::-1], picks[::-1], strict=True):
        chosen.append(choices[pick[left]])
        left -= -(-chosen[-1].labels // grain)
    return chosen[::-1]
