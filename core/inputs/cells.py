"""Columns of any type as text, and small operations on text columns."""

from __future__ import annotations

import json

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..arrays import Flags, Ints

# How R, pandas, databases and spreadsheets write "nothing". Only where no such value can be meant.
GAP_WORDS = r"(?i)^(null|nan|none|na|n/a|<na>|#n/a|#nv|\\n|[-–—])$"


def contiguous(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    if isinstance(column, pa.ChunkedArray):
        column = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    return column.storage if isinstance(column, pa.ExtensionArray) else column


def as_text(column: pa.Array | pa.ChunkedArray) -> pa.StringArray:
    """Trimmed text, null where the cell is blank."""
    column = contiguous(column)
    if pa.types.is_dictionary(column.type):
        column = column.dictionary_decode()
    if pa.types.is_floating(column.type):
        return _floats_as_text(column)
    if pa.types.is_decimal(column.type):
        return pc.replace_substring_regex(column.cast(pa.string()), r"\.0*$", "")
    if pa.types.is_nested(column.type):
        cells = [None if cell is None else _nested_as_text(cell) for cell in column.to_pylist()]
        column = pa.array(cells, pa.string())
    try:
        text = column.cast(pa.string())
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):  # pictures and other blobs
        return no_text(len(column))
    if _is_padded(text):
        text = pc.utf8_trim_whitespace(text)
    _, starts, ends = raw_cells(text)
    return blank_out(text, (starts == ends) & filled(text))


def raw_cells(column: pa.Array) -> tuple[NDArray[np.uint8], Ints, Ints]:
    """The bytes behind a text or binary column, and where each cell starts and ends in them."""
    _, offsets, data = column.buffers()
    if not len(column):
        return np.zeros(0, np.uint8), np.zeros(0, np.int32), np.zeros(0, np.int32)
    edges = np.frombuffer(offsets, np.int32, len(column) + 1, column.offset * 4)
    return np.frombuffer(data or b"", np.uint8), edges[:-1], edges[1:]


def _is_padded(text: pa.Array) -> bool:
    """Looking at each cell's first and last byte saves copying a column that is clean."""
    data, starts, ends = raw_cells(text)
    if not len(data):
        return False
    signed = data.view(np.int8)  # bytes beyond ASCII become negative
    doubtful = (signed.take(starts, mode="clip") <= 32) | (signed.take(ends - 1) <= 32)
    cells = text.filter(doubtful)
    return not cells.equals(pc.utf8_trim_whitespace(cells))


def holds_any(text: pa.Array, characters: bytes) -> bool:
    """False if no cell has any of them. Far quicker than a pattern for each cell."""
    data = raw_cells(text)[0]
    return any(bool((data == character).any()) for character in characters)


def _floats_as_text(column: pa.Array) -> pa.StringArray:
    """Whole numbers lose their `.0`, unless too large to have kept their last digits."""
    values = column.to_numpy(zero_copy_only=False)
    exact_up_to = 2.0 ** (np.finfo(values.dtype).nmant + 1)
    whole = (np.abs(values) < exact_up_to) & (values == np.round(values))
    digits = pa.array(np.where(whole, values, 0).astype(np.int64)).cast(pa.string())
    return blank_out(pc.if_else(whole, digits, column.cast(pa.string())), np.isnan(values))


def _nested_as_text(cell: object) -> str:
    if isinstance(cell, list) and not any(isinstance(item, (dict, tuple)) for item in cell):
        return ";".join(str(item) for item in cell)  # a list, as OSM writes one
    return json.dumps(cell, ensure_ascii=False, default=str)


def no_text(count: int) -> pa.StringArray:
    return pa.nulls(count, pa.string())


def flags(truths: pa.Array | pa.ChunkedArray) -> Flags:
    return contiguous(truths).fill_null(False).to_numpy(zero_copy_only=False)


def filled(column: pa.Array) -> Flags:
    return flags(column.is_valid())


def matches(text: pa.Array, pattern: str) -> Flags:
    return flags(pc.match_substring_regex(text, pattern))


def blank_out(text: pa.Array, where: Flags) -> pa.StringArray:
    return pc.if_else(where, no_text(1)[0], text) if where.any() else text


def put(text: pa.Array, rows: Ints, values: pa.Array) -> pa.Array:
    """A copy with `values` at the ascending `rows`."""
    if not len(rows):
        return text
    if len(rows) == len(text):
        return values
    mask = np.zeros(len(text), bool)
    mask[rows] = True
    return pc.replace_with_mask(text, pa.array(mask), values)


def split_lists(text: pa.Array, is_list: Flags) -> tuple[Ints, pa.StringArray]:
    """One value for each item of the `;` lists, and the row that each value came from."""
    if not is_list.any():
        return np.arange(len(text)), text
    lists = pc.split_pattern(pc.if_else(is_list, text, ""), ";")
    rows = np.asarray(pc.list_parent_indices(lists))
    return rows, as_text(pc.if_else(is_list[rows], lists.flatten(), text.take(rows)))
