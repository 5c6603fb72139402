"""Finds the table in a grid of text cells, as a spreadsheet or a text file holds it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Flags, Ints
from .cells import as_text, filled, flags, matches
from .columns import KNOWN_HEADERS, header_key
from .table import Table, by_header

HEAD_ROWS = 60  # the header must be among these
_TOTAL = re.compile(r"(?i)(grand )?(totals?|totale|sum|summe|gesamt):?")
Row = Sequence[str | None]


def known_headers(row: Row) -> int:
    return len({header_key(cell) for cell in row if cell} & KNOWN_HEADERS)


def _width(row: Row) -> int:
    cells = [bool(cell and cell.strip()) for cell in row]
    unnamed_index = len(cells) > 1 and not cells[0] and all(cells[1:])
    return sum(cells) + unnamed_index


def header_row(rows: Sequence[Row]) -> int | None:
    """The header's position: below any title, which is narrow or names no column."""
    widths = [_width(row) for row in rows]
    if not any(widths):
        return None
    wide = [i for i, width in enumerate(widths) if width * 2 > max(widths)]
    first = wide[0]
    for i, row in enumerate(rows):
        if i <= first:
            if known_headers(row) >= 2:
                return i
        elif widths[i] >= widths[first] and known_headers(row) >= 2:
            return i
    return first


def body_table(
    label: str, header: Row, body: Sequence[pa.Array], lines: Ints, delimiter: str | None = None
) -> Table:
    """The rows under a header, less blank rows, blank columns and repeats of the header."""
    kept = [
        i for i, name in enumerate(header) if (name or "").strip() or filled(as_text(body[i])).any()
    ]
    names, cells = [header[i] for i in kept], [body[i] for i in kept]
    table = Table(label, by_header(names, cells), lines, delimiter=delimiter)
    idle = _rows_like(table, [None] * len(names)) | _rows_like(table, names)
    return _without_footer(table.take(np.flatnonzero(~idle)) if idle.any() else table)


def _without_footer(table: Table) -> Table:
    """Leaves out last rows that are a total, or a lone remark under a column of single words."""
    if len(table.columns) < 3:
        return table
    first, *others = map(table.text, table.columns)
    end = len(table)
    while end > max(1, len(table) - HEAD_ROWS):
        cell = first[end - 1].as_py() or ""
        alone = not any(column[end - 1].is_valid for column in others)
        if not (
            (_TOTAL.fullmatch(cell) and _has_no_words(others, end - 1))
            or (alone and re.search(r"\s|^\W+$", cell))
        ):
            break
        end -= 1
    if end == len(table) or matches(first[:end], r"\s").mean() > 0.5:
        return table
    return replace(table.take(np.arange(end)), footer=tuple(first[end:].to_pylist()))


def _has_no_words(columns: Sequence[pa.Array], row: int) -> bool:
    """Total is also a brand of fuel, but a row of totals has nothing under the text columns."""
    words = [column for column in columns if matches(column[:HEAD_ROWS], r"(?u:[^\W\d_]{2})").any()]
    return bool(words) and not any(column[row].is_valid for column in words)


def has_header(table: Table) -> bool:
    """False if the first row is plainly data, such as coordinates."""
    names = list(table.columns)
    return bool(known_headers(names)) or not any(map(_is_fraction, names))


def _is_fraction(cell: str | None) -> bool:
    whole, _, part = (cell or "").strip().lstrip("-").replace(",", ".").partition(".")
    return whole.isdigit() and part.isdigit() and len(part) > 2


def _rows_like(table: Table, row: Row) -> Flags:
    alike = np.ones(len(table), bool)
    for name, cell in zip(table.columns, row, strict=True):
        text, wanted = table.text(name), (cell or "").strip()
        if wanted:  # joined files carry a byte order mark before each header
            alike &= flags(pc.equal(text, wanted)) | flags(pc.equal(text, "\ufeff" + wanted))
        else:
            alike &= ~filled(text)
        if not alike.any():
            break
    return alike


def sheet_table(label: str, cells: pa.Table) -> Table:
    # GDAL can take a later sheet's first row for headers, even when told not to.
    taken = [None if re.fullmatch(r"Field\d+", name) else name for name in cells.column_names]
    if any(taken):
        first = pa.table([pa.array([name], pa.string()) for name in taken], cells.column_names)
        cells = pa.concat_tables([first, cells.cast(first.schema)])
    rows = list(zip(*(c.to_pylist() for c in cells.slice(0, HEAD_ROWS).columns), strict=True))
    top = header_row(rows)
    if top is None:
        return Table(label, {}, np.arange(0))
    lines = np.arange(top + 2, cells.num_rows + 1)
    return body_table(label, rows[top], cells.slice(top + 1).columns, lines)
