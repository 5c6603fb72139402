"""Signs of an error, read from the table of evidence. The higher one is, the likelier an error.

The thorough ones take further searches. A sign that cannot be read is NaN, and counts as 0.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ..arrays import Floats, Ints
from .finder import Finder
from .neighbours import to_other
from .pairs import Compared
from .table import Evidence

Signs = Iterator[tuple[str, np.ndarray | float]]


def signs_of_wrong(table: Evidence, thorough: bool) -> Signs:
    """For each link."""
    links, trust = table.links, _trust_in_scores(table)
    points = np.isnan(links.overlap)
    yield "base", np.ones(len(points))
    yield "misfit", 1 - links.fit
    yield "low rank of fit", _surprise(links.fit_rank)
    yield "unlike names", 1 - links.name_likeness
    yield "neither name holds the other", 1 - links.name_within
    yield "no name", np.isnan(links.name_likeness) & points
    yield "further than usual", _further(links.distance, _usual(links.distance), 4)
    yield "points", points
    yield "neither box holds the other", 1 - links.box_within
    yield "classes differ", _usual(links.same_class, np.mean) - links.same_class
    yield "rival records", np.log(links.claims) * points
    yield "a rival fits better", _behind(links.fit, links.feature_key)
    yield "another of its links fits better", _behind(links.fit, links.record)
    yield "low score", trust * _surprise(links.score_rank)
    yield "small lead", trust * np.exp(-10 * table["lead"][links.record]) * (not table.run.by_link)
    if thorough:
        yield "the outlines share little", 1 - np.sqrt(links.shape_fit)
        free = table.best_free(links.record)
        yield "a free feature fits better", np.clip(free.fit - links.fit + 0.2, 0, 0.5)
        by_name = free.name_fit - np.nan_to_num(links.name_fit)
        yield "a free name fits better", np.maximum(by_name + 0.1, 0)
        yield "another record is nearer", _further(links.between_points, links.to_other_record)


def signs_of_miss(table: Evidence, thorough: bool) -> Signs:
    """For each record without a proposal. Most speak of its best free feature."""
    records, features, links = table.records, table.features, table.links
    rows = np.flatnonzero(~table.run.proposed)
    free = table.free_for_unmatched
    pair, found = Compared(records, rows, features, free.feature), free.feature >= 0
    as_proposals = np.minimum(free.fit / max(_usual(links.fit), 0.3), 1)
    named = np.asarray(records.names.is_valid())[rows] * (
        1 - features.names.null_count / max(len(features), 1)
    )
    yield "base", np.ones(len(rows))
    yield "fit", free.fit
    yield "fits as proposals do", as_proposals
    yield "fits so, with no names to go by", as_proposals * (1 - named)
    yield "a like name, and no chain's", free.name_fit / np.clip(table.namesakes, 1, 10)
    yield "the best fit has a like name", free.name_likeness * pair.within(5_000)
    nothing_else = np.isnan(np.fmax(free.name_likeness, pair.overlap))
    yield "near and unnamed", pair.within(500) * found * nothing_else
    yield "one box holds the other", pair.box_within
    yield "near and of its class", pair.same_class * pair.within(500)
    yield "first in line", found * (1 - np.nan_to_num(_behind(free.fit, free.feature + 1)))
    yield (
        "free features to go round",
        np.log(np.clip(table.is_free.sum() / max(len(rows), 1), 0.02, 1)),
    )
    yield "near miss", _trust_in_scores(table) * (table["score_rank"][rows] - 0.5).clip(0)
    if thorough:
        other = to_other(features, free.feature, records, rows)
        yield (
            "no other record is as near",
            np.where(found, _further(other, pair.between_points), -2),
        )
        taken = Finder(records, features, np.flatnonzero(~table.is_free)).best_for(rows)
        yield "a taken feature fits better", np.maximum(taken.fit - free.fit, 0)
        beside = Compared(records, rows, features, taken.feature)
        yield "within a taken feature", beside.box_within
        yield "shares an outline", np.sqrt(np.fmax(pair.shape_fit, beside.shape_fit))


def _usual(values: Floats, average: Callable[[Floats], Any] = np.median) -> float:
    known = values[~np.isnan(values)]
    return float(average(known)) if len(known) else 1.0


def _further(metres: Floats, than: Floats | float, most: float = 2) -> Floats:
    return np.clip(np.log((metres + 5) / (than + 5)), -2, most)


def _surprise(rank: Floats) -> Floats:
    """0 on average, -1 for the best, and 2 where only one in twenty is worse."""
    return -np.log(np.maximum(rank, 0.01)) - 1


def _trust_in_scores(table: Evidence) -> float:
    """From 0 to 1. Scores that do not rise with the product's own fit are useless or reversed."""
    links = table.links
    together = 12 * _usual((links.score_rank - 0.5) * (links.fit_rank - 0.5), np.mean)
    return float(np.clip(round(together / 0.2, 1), 0, 1))


def _behind(strength: Floats, group: Ints) -> Floats:
    """From 0, well ahead of all others in its group, to 1, well behind one. NaN with no other."""
    behind, rivals = np.full(len(group), np.nan), np.bincount(group)[group] > 1
    strength, group = strength[rivals], group[rivals]
    best = _best_of(strength, group)
    leads = strength == best
    leads_alone = leads & (np.bincount(group, leads)[group] == 1)
    rival = np.where(leads_alone, _best_of(np.where(leads, -np.inf, strength), group), best)
    behind[rivals] = (np.tanh(10 * (rival - strength)) + 1) / 2
    return behind


def _best_of(strength: Floats, group: Ints) -> Floats:
    """For each item, the highest strength in its group."""
    best = np.full(group.max(initial=0) + 1, -np.inf)
    np.maximum.at(best, group, strength)
    return best[group]
