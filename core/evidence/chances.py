"""A guess, made without labels, at how likely a run is to be wrong about each record and link.

It is a logistic regression on the signs of an error.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..arrays import Floats
from .batches import side_by_side
from .pairs import trigram_weights
from .signs import Signs, signs_of_miss, signs_of_wrong
from .table import Evidence
from .weights import WEIGHTS

THOROUGH_UP_TO = 100_000  # records


def error_chances(table: Evidence) -> Floats:
    """For each record: that a link of its proposal is wrong or, with none, that it was missed."""
    trigram_weights(table.records, table.features)  # before both threads want them
    slowest_first: list[Callable[[], object]] = [
        lambda: table.free_for_unmatched,
        lambda: link_error_chances(table),
        lambda: (table.namesakes, table["score_rank"]),
    ]
    side_by_side(lambda work: work(), slowest_first)
    error = 1 - table.links.by_record(1 - link_error_chances(table), np.multiply)
    error[~table.run.proposed] = _chances(table, "missed", signs_of_miss)
    return error


def link_error_chances(table: Evidence) -> Floats:
    """For each row of `table.links`, that it is wrong."""
    return _chances(table, "wrong", signs_of_wrong)


def _chances(table: Evidence, error: str, signs: Callable[[Evidence, bool], Signs]) -> Floats:
    if error not in table.kept:
        thorough = len(table.records) <= THOROUGH_UP_TO
        log_odds = sum(
            WEIGHTS[error][name][thorough] * np.where(np.isnan(sign), 0, sign)
            for name, sign in signs(table, thorough)
        )
        table.kept[error] = 1 / (1 + np.exp(-log_odds))
    return table.kept[error]
