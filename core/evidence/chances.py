"""A guess, made without labels, at how likely a run is to be wrong about each record and link."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from .table import Evidence, ranks


def error_chances(table: Evidence) -> Floats:
    """For each record: that a link of its proposal is wrong or, with none, that it was missed."""
    if "error" not in table.kept:
        error = 1 - table.links.by_record(1 - link_error_chances(table), np.multiply)
        rows = np.flatnonzero(~table.run.proposed)
        error[rows] = _logistic(8 * table.best_free(rows).fit - 4)
        table.kept["error"] = error
    return table.kept["error"]


def link_error_chances(table: Evidence) -> Floats:
    """For each row of `table.links`, that it is wrong."""
    links = table.links
    rank = ranks(links.fit)
    behind = _best_rival(rank, links.feature_key) - rank
    weak = _logistic(-np.log(rank) - 4)
    return 1 - (1 - weak) * (1 - 0.9 * np.nan_to_num(_logistic(4 * behind)))


def _logistic(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-log_odds))


def _best_of(strength: Floats, group: Ints) -> Floats:
    """For each item, the highest strength in its group."""
    best = np.full(group.max(initial=0) + 1, -np.inf)
    np.maximum.at(best, group, strength)
    return best[group]


def _best_rival(strength: Floats, group: Ints) -> Floats:
    """For each item, the highest strength among the others of its group; NaN with none."""
    best = _best_of(strength, group)
    leads = strength == best
    leads_alone = leads & (np.bincount(group, leads)[group] == 1)
    rival = np.where(leads_alone, _best_of(np.where(leads, -np.inf, strength), group), best)
    return np.where(rival > -np.inf, rival, np.nan)
