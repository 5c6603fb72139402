"""Columns of any type as text, and small operations on columns of text or WKB."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .arrays import Flags, Floats, Ints, raw_cells

# How R, pandas, databases and spreadsheets write "nothing". Only where no such value can be meant.
GAP_WORDS = r"(?i)^(null|nan|none|na|n/a|<na>|#n/a|#nv|\\n|[-–—])$"
# What a spreadsheet would run. Exports put an apostrophe before it, unless it is a negative number.
FORMULA = r"(?: *[=+\-@]|[\t\r\n])"
NEGATIVE_NUMBER = r"-[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?"
_POINT = np.dtype([("little_endian", "u1"), ("kind", "<u4"), ("x", "<f8"), ("y", "<f8")])


def texts(cells: Iterable[str | None]) -> pa.StringArray:
    return pa.array(cells, pa.string())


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
        column = texts([cell_text(cell) for cell in column.to_pylist()])
    try:
        text = column.cast(pa.string())
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):  # pictures and other blobs
        return no_text(len(column))
    # Looking at each cell's first and last byte saves copying a column that is clean.
    data, starts, ends = raw_cells(text)
    if len(signed := data.view(np.int8)):  # bytes beyond ASCII become negative
        cells = text.filter(np.minimum(signed.take(starts, mode="clip"), signed[ends - 1]) <= 32)
        if not cells.equals(pc.utf8_trim_whitespace(cells)):
            _, starts, ends = raw_cells(text := pc.utf8_trim_whitespace(text))
    return blank_out(text, (starts == ends) & filled(text))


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
    """Not by `if_else` with a null, which garbles a slice of text such as a sheet's column."""
    return text.take(pa.array(np.arange(len(text)), mask=where)) if where.any() else text


def at_rows(column: pa.Array, rows: Ints) -> pa.Array:
    """Null for the row -1."""
    return column.take(pa.array(rows, mask=rows < 0))


def put(column: pa.Array, rows: Ints, values: pa.Array) -> pa.Array:
    """A copy with `values` at the ascending `rows`."""
    if len(rows) in (0, len(column)):
        return values if len(rows) else column
    return pc.replace_with_mask(column, np.bincount(rows, minlength=len(column)) > 0, values)


def split_lists(text: pa.Array, is_list: Flags) -> tuple[Ints, pa.StringArray]:
    """One value for each item of the `;` lists, and the row that each value came from."""
    if not is_list.any():
        return np.arange(len(text)), text
    lists = pc.split_pattern(pc.if_else(is_list, text, ""), ";")
    rows = np.asarray(pc.list_parent_indices(lists))
    return rows, as_text(pc.if_else(is_list[rows], lists.flatten(), text.take(rows)))


def without_gaps(text: pa.Array) -> pa.StringArray:
    return blank_out(text, matches(text, GAP_WORDS))


def unescape_column(text: pa.Array) -> pa.Array:
    """Without an export's apostrophes, unless a bare formula shows that it was never escaped."""
    if not pc.any(pc.starts_with(text, "'")).as_py():
        return text
    if (matches(text, "^" + FORMULA) & ~matches(text, f"^{NEGATIVE_NUMBER}$")).any():
        return text
    return pc.if_else(matches(text, "^'+" + FORMULA), pc.utf8_slice_codeunits(text, 1), text)


def plain_points(wkb: pa.Array) -> tuple[Flags, Floats, Floats]:
    """Which rows of WKB are 2D points, and their x and y. shapely takes fifty times as long."""
    x, y = np.full((2, len(wkb)), np.nan)
    is_point = flags(pc.equal(pc.binary_length(wkb), _POINT.itemsize))
    if is_point.any():
        packed = wkb if is_point.all() else wkb.filter(is_point)
        points = np.frombuffer(packed.buffers()[2], _POINT, len(packed), raw_cells(packed)[1][0])
        plain = (points["little_endian"] == 1) & (points["kind"] == 1)
        points = points if plain.all() else points[plain]
        is_point[is_point] = plain
        x[is_point], y[is_point] = points["x"], points["y"]
    return is_point, x, y


def has_curves(wkb: pa.Array) -> bool:
    data, starts, ends = raw_cells(wkb := contiguous(wkb))
    starts = starts[(ends - starts > _POINT.itemsize) & filled(wkb)]
    kinds = (data[starts + 1] + 256 * data[starts + 2].astype(np.int32)) % 1000
    return bool(((kinds >= 8) & (kinds <= 12)).any())  # from CircularString to MultiSurface
