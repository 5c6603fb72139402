"""Names for the array types used throughout, and look-ups between them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Geometries = NDArray[Any]  # of shapely; None where there is none


def rows_of(
    wanted: pa.Array | Sequence[str | None], ids: pa.Array, likely: Ints | None = None
) -> Ints:
    """The position in `ids` of each wanted id, or -1.

    Finding them all among the `likely` rows spares a scan of the rest.
    """
    if not isinstance(wanted, pa.Array):
        wanted = pa.array(wanted, pa.string())
    if likely is not None:
        found = rows_of(wanted, ids.take(likely))
        if np.count_nonzero(found < 0) == wanted.null_count:
            return np.append(likely, -1)[found]
    if len(wanted) * 8 > len(ids):
        return np.asarray(pc.index_in(wanted, ids).fill_null(-1))
    # Hashing millions of ids to find a few is slower than scanning for the few.
    present = np.flatnonzero(np.asarray(pc.is_in(ids, wanted)))
    found = np.asarray(pc.index_in(wanted, ids.take(present)).fill_null(-1))
    return np.append(present, -1)[found].astype(np.int32)


def as_list(column: pa.Array) -> list[Any]:
    """As `to_pylist`, which takes many times as long over text."""
    if column.null_count == len(column):
        return [None] * len(column)
    if pa.types.is_string(column.type):
        return list(column.to_numpy(zero_copy_only=False))
    return list(column.to_pylist())


def count_each(codes: Ints, count: int) -> Ints:
    """How often each of `count` codes occurs. The code -1, for none, is left out."""
    return np.bincount(codes + 1, minlength=count + 1)[1:]


def nan_as_none(values: Floats) -> list[float | None]:
    return [None if math.isnan(value) else value for value in values.tolist()]
