"""Work on a million places: in pieces that fit the processor's cache, on several cores, once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from operator import is_
from typing import Any, TypeVar, cast

import numpy as np
import pyarrow as pa

Item = TypeVar("Item")
Result = TypeVar("Result")
Work = TypeVar("Work", bound=Callable[..., Any])

_MOST_THREADS = 4


def side_by_side(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    progress: Callable[[float], None] = lambda _: None,
) -> list[Result]:
    """`progress` gets the share that is done, on the caller's thread, and may raise to cancel."""
    pool, results = ThreadPoolExecutor(min(pa.cpu_count(), _MOST_THREADS)), list[Result]()
    try:
        for result in (pool.map if len(items) > 1 else map)(work, items):
            progress(len(results) / len(items))
            results.append(result)
    finally:
        pool.shutdown(cancel_futures=True)
    return results


def batches(count: int, size: int = 32_768) -> list[slice]:
    """There is always one, so that no rows give an empty result of the right shape."""
    return [slice(start, start + size) for start in range(0, max(count, 1), size)]


def in_batches(work: Callable[..., np.ndarray], *columns: np.ndarray) -> np.ndarray:
    """As `work(*columns)`, where each row of the result depends on that row alone."""
    parts = side_by_side(lambda at: work(*(it[at] for it in columns)), batches(len(columns[0])))
    return np.concatenate(parts)


def kept(work: Work) -> Work:
    """Keep the result with the first argument, until that goes or the others are different."""

    @wraps(work)
    def keeping(owner: object, *others: object) -> object:
        known = vars(owner).get(work.__name__)
        if known is None or not all(map(is_, known[0], others)):
            known = vars(owner)[work.__name__] = others, work(owner, *others)
        return known[1]

    return cast(Work, keeping)
