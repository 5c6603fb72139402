"""A request to sort a run's records into piles, as a study keeps it."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..arrays import Floats, Ints
from ..clock import now

UPDATE, ADD, REVIEW = PILES = ("update", "add", "review")
PILE_COLOURS = dict(zip(PILES, ("#0072b2", "#009e73", "#e69f00"), strict=True))
DEFAULT_LABELS = 600
NEVER_BY_RULE = 10  # no rule clears an item with this reason or a higher one


@dataclass(frozen=True)
class Terms:
    """What the user asks of the piles."""

    update: float  # the share of each that must be right
    add: float
    labels: int = DEFAULT_LABELS  # the most records to label for it
    by_stratum: bool = False  # the promise is for each stratum
    to_review: tuple[str, ...] = ()  # the names of the slices that no rule may decide


@dataclass(frozen=True, eq=False)
class Request:
    """An item is a record or, in a study that counts them, a link."""

    run: str
    terms: Terms
    basis: str  # the data and the run that it was made for; it is void with any other
    risk: Floats  # for each item; this fixes the order
    reason: Ints  # for each item, why it goes to review if no rule clears it
    held: Ints  # rows of the records in `terms.to_review`
    asked: Ints = field(default_factory=lambda: np.empty(0, int))  # rows, in labelling order
    time: str = field(default_factory=now)
