"""How far the labelling has come, and how long the rest will take."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

BREAK_S = 120.0  # a longer wait for one answer was a break, and is left out
FEWEST_RECORDS = 3
RECENT_RECORDS = 50


class Workload(NamedTuple):
    done: int
    total: int
    seconds_left: float | None  # None until the labeller's pace is known


class Pace:
    """The time that this sitting's latest records took, searches and corrections included."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last_answer = clock()
        self._spent = 0.0
        self._records: deque[float] = deque(maxlen=RECENT_RECORDS)

    def answered(self, finished: int) -> None:
        now = self._clock()
        waited, self._last_answer = now - self._last_answer, now
        if waited <= BREAK_S:
            self._spent += waited
        if finished and self._spent:
            self._records.extend([self._spent / finished] * finished)
            self._spent = 0.0

    def workload(self, done: int, total: int) -> Workload:
        if len(self._records) < FEWEST_RECORDS:
            return Workload(done, total, None)
        return Workload(done, total, (total - done) * sum(self._records) / len(self._records))
