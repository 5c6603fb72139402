"""Columns of any type as text, and small operations on text columns."""

from __future__ import annotations

import json
import re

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
    if getattr(column.type, "tz", None):  # Arrow on Windows knows no time zones
        in_utc = column.cast(pa.timestamp(column.type.unit)).cast(pa.string())
        return pc.binary_join_element_wise(in_utc, "Z", "")
    if pa.types.is_decimal(column.type):
        return shortened(column.cast(pa.string()), r"^(.*)\.0*$")
    if pa.types.is_nested(column.type):
        cells = list(map(cell_text, column.to_pylist()))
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


def cell_text(cell: object) -> str | None:
    if cell is None or isinstance(cell, str):
        return cell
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
    """Where the pattern is found. Arrow on Windows has no regular expressions, so Python's."""
    _, found, codes = _search(text, pattern)
    return np.array([*map(bool, found), False])[codes]


def captured(text: pa.Array, pattern: str, group: int | str = 1) -> pa.StringArray:
    """The part of each cell that a group of the pattern holds, or null."""
    text = contiguous(text).cast(pa.string())
    forms, found, codes = _search(text, pattern)
    spans = np.full((len(forms) + 1, 2), -1, np.int32)
    for at, (form, match) in enumerate(zip(forms, found, strict=True)):
        if match and match.start(group) >= 0:
            spans[at] = [len(form[:edge].encode()) for edge in match.span(group)]
    data, starts, _ = raw_cells(text)
    edges = np.append(starts[:, None] + spans.clip(0)[codes], np.int32(len(data)))
    # Every other piece is a group; those between are what surrounds the groups.
    pieces = pa.StringArray.from_buffers(2 * len(text), pa.py_buffer(edges), pa.py_buffer(data))
    return pieces.take(pa.array(2 * np.arange(len(text)), mask=spans[codes, 0] < 0))


def shortened(text: pa.Array, pattern: str) -> pa.StringArray:
    """Cells that match cut down to the pattern's first group, and the rest as they are."""
    return pc.coalesce(captured(text, pattern), text)


def _search(text: pa.Array, pattern: str) -> tuple[list[str], list[re.Match[str] | None], Ints]:
    """The distinct forms of the cells, each one's match, and each cell's form (-1 if null).

    Digits that the pattern cannot tell apart are made alike, so a million ids are a few forms.
    """
    text = contiguous(text).cast(pa.string())
    named = re.sub(r"\{[\d,]+\}|0-9", "", pattern)
    if len(text) and not re.search("[1-9]", named.replace("1-9", "")):
        alike = b"123456789" if re.search("[01]", named) else b"0123456789"
        data, starts, ends = raw_cells(text)
        folded = data[starts[0] : ends[-1]].tobytes()
        folded = folded.translate(bytes.maketrans(alike, b"1" * len(alike)))
        edges = np.append(starts, ends[-1]) - starts[0]
        buffers = pa.py_buffer(edges), pa.py_buffer(folded), pa.array(filled(text)).buffers()[1]
        text = pa.StringArray.from_buffers(len(text), *buffers)
    encoded = text.dictionary_encode()
    forms = encoded.dictionary.to_numpy(zero_copy_only=False).tolist()
    search = re.compile(pattern, re.ASCII).search
    return forms, list(map(search, forms)), np.asarray(encoded.indices.fill_null(-1))


def holding(text: pa.Array, *parts: str) -> Flags:
    """Where a cell has any of the parts. For long and varied text, far quicker than `matches`."""
    return np.logical_or.reduce([flags(pc.match_substring(text, part)) for part in parts])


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
