"""Finds the table in a grid of text cells, as a spreadsheet or a text file holds it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Flags, Ints
from ..errors import InputError
from .cells import as_text, filled, flags
from .columns import KNOWN_HEADERS, header_key
from .table import Table, by_header

HEAD_ROWS = 60  # the header must be among these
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
    if not known_headers(header) and any(_is_fraction(cell) for cell in header):
        raise InputError(f"{label} has no header. Add a first row that names the columns.")
    kept = [
        i for i, name in enumerate(header) if (name or "").strip() or filled(as_text(body[i])).any()
    ]
    names, cells = [header[i] for i in kept], [body[i] for i in kept]
    table = Table(label, by_header(names, cells), lines, delimiter=delimiter)
    idle = _rows_like(table, [None] * len(names)) | _rows_like(table, names)
    return table.take(np.flatnonzero(~idle)) if idle.any() else table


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
    rows = list(zip(*(c.to_pylist() for c in cells.slice(0, HEAD_ROWS).columns), strict=True))
    top = header_row(rows)
    if top is None:
        return Table(label, {}, np.arange(0))
    lines = np.arange(top + 2, cells.num_rows + 1)
    return body_table(label, rows[top], cells.slice(top + 1).columns, lines)
