"""Whether a total is at least 0, tested after every record of a random order.

Each side bets against the claim that it would refute. While that claim holds, no bet gains on
average, so by Ville's inequality the wealth ever reaches 1 / risk with a chance of at most `risk`.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ..arrays import Floats

_ROUNDING = 1e-7
# The wealth is split among these, each the share of it that the worst record would lose.
_STAKES = np.array([0.97, 0.9, 0.75, 0.5, 0.25, 0.12, 0.06, 0.03, 0.015, 0.007])


class Claim(NamedTuple):
    """That a total is at least 0, with everything that is open turned against that."""

    seen: Floats  # what each labelled record adds, in order
    least: Floats  # ...and the least that each could have added
    records: int  # labelled or not
    least_total: float  # of them all
    floor: float  # the least of any
    given: float = 0  # what is added by other records, all of which are known

    def is_certain(self, margin: float = -_ROUNDING) -> bool:
        return bool(self.given + self.least_total + (self.seen - self.least).sum() > margin)

    def labels_to_prove(self, risk: float, margin: float = -_ROUNDING) -> float:
        """After how many the total was shown to be above `margin`; infinite if it was not."""
        gained = np.cumsum(np.append(0, self.seen - self.least))
        certain = self.given + self.least_total + gained > margin
        before = self.given + np.cumsum(self.seen) - self.seen
        even = -before / (self.records - np.arange(len(before)))  # what the rest add if it is 0
        room = even - self.floor
        gain = np.divide(self.seen - even, room, out=np.zeros_like(room), where=room > _ROUNDING)
        logs = np.cumsum(np.log1p(np.outer(np.maximum(gain, -1), _STAKES)), axis=0)
        wealth = np.append(1, np.exp(np.clip(logs, -50, 50)).mean(1))
        proved = certain | (wealth >= 1 / risk)
        return float(proved.argmax()) if proved.any() else math.inf


def settle_claims(
    passing: Claim, failing: Claim, risk: float, tests: int = 1
) -> tuple[bool | None, float]:
    """Whether the total is at least 0, and the labels that took. `failing` is of its negative.

    One false failure among several `tests` fails them all, so they share that risk.
    """
    to_pass = passing.labels_to_prove(risk)
    to_fail = failing.labels_to_prove(risk / tests, _ROUNDING)
    labels = min(to_pass, to_fail)
    if passing.is_certain() or failing.is_certain(_ROUNDING):  # which overrules an earlier answer
        return passing.is_certain(), labels
    return None if to_pass == to_fail else to_pass < to_fail, labels
