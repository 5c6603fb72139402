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
_MANY = 10_000
_MIXER = np.uint64(0x9E3779B97F4A7C15)  # 2**64 over the golden ratio, which spreads numbers evenly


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
        return _rows_of_many(wanted, ids)
    # Hashing millions of ids to find a few is slower than scanning for the few.
    present = np.flatnonzero(np.asarray(pc.is_in(ids, wanted)))
    found = np.asarray(pc.index_in(wanted, ids.take(present)).fill_null(-1))
    return np.append(present, -1)[found].astype(np.int32)


def _rows_of_many(wanted: pa.Array, ids: pa.Array) -> Ints:
    """Arrow's hashing is slow for millions, so each id gets a slot by its ending.

    Arrow is left with the ids that found their slot taken.
    """
    if not (wanted.type == ids.type == pa.string()) or ids.null_count or len(ids) < _MANY:
        return np.asarray(pc.index_in(wanted, ids).fill_null(-1))
    bits, rows = len(ids).bit_length() + 1, np.arange(len(ids), dtype=np.int32)
    slots = (_endings(it) * _MIXER >> np.uint64(64 - bits) for it in (ids, wanted))
    own, asked = (it.view(np.int64) for it in slots)
    first_in = np.zeros(1 << bits, np.int32)
    first_in[own[::-1]] = rows[::-1]
    found, others = first_in[asked], rows[first_in[own] != rows]
    missed = ~np.asarray(pc.equal(ids.take(found), wanted).fill_null(False))
    rest = pc.index_in(wanted.filter(missed), ids.take(others)).fill_null(-1)
    found[missed] = np.append(others, -1)[np.asarray(rest)]
    return found


def all_distinct(ids: pa.Array) -> bool:
    """Ids that end differently differ, and sorting their endings is far quicker than hashing."""
    ordered = np.sort(endings := _endings(ids))
    shared = ordered[1:][ordered[1:] == ordered[:-1]]
    suspects = ids.filter(pc.is_in(endings, pa.array(shared))) if len(shared) else ids[:0]
    return len(suspects.unique()) == len(suspects)


def _endings(ids: pa.Array) -> NDArray[np.uint64]:
    """The last eight bytes of each, as a number."""
    data, starts, ends = raw_cells(ids)
    padded = np.concatenate([np.zeros(8, np.uint8), data])
    word_before = np.ndarray(len(data) + 1, "<u8", padded, strides=(1,))
    spare_bits = 8 * (8 - np.minimum(ends - starts, 8))
    return word_before[ends] >> spare_bits.astype(np.uint64)


def raw_cells(column: pa.Array) -> tuple[NDArray[np.uint8], Ints, Ints]:
    """The bytes behind a text or binary column, and where each cell starts and ends in them."""
    _, offsets, data = column.buffers()
    if not len(column):
        return np.zeros(0, np.uint8), np.zeros(0, np.int32), np.zeros(0, np.int32)
    edges = np.frombuffer(offsets, np.int32, len(column) + 1, column.offset * 4)
    return np.frombuffer(data or b"", np.uint8), edges[:-1], edges[1:]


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
