"""Finds the table in a grid of text cells, as a spreadsheet or a text file holds it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, compress, zip_longest

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Flags, Ints
from ..phrases import a_few
from .cells import as_text, filled, flags, matches
from .columns import KNOWN_HEADERS, header_key
from .table import SourceTable, by_header

HEAD_ROWS = 60  # the header must be among these
_TOTAL = re.compile(r"(?i)(grand )?(totals?|totale|sum|summe|gesamt):?")
_NUMBER = re.compile(r"[-+]?\d")
Row = Sequence[str | None]


def known_headers(row: Row) -> int:
    return len({header_key(cell) for cell in row if cell} & KNOWN_HEADERS)


def _width(row: Row) -> int:
    cells = [bool(cell and cell.strip()) for cell in row]
    unnamed_index = len(cells) > 1 and not cells[0] and all(cells[1:])
    return sum(cells) + unnamed_index


def find_header(rows: Sequence[Row]) -> tuple[int, Row]:
    """The header and its last row's position: below any title, which is narrow or names nothing."""
    widths = [_width(row) for row in rows]
    if not any(widths):
        return 0, []
    first = next(i for i, width in enumerate(widths) if width * 2 > max(widths))
    fits = (i for i, width in enumerate(widths) if i <= first or width >= widths[first])
    top = next((i for i in fits if known_headers(rows[i]) >= 2), first)
    for upper in (top, top - 1):
        if 0 <= upper < len(rows) - 2 and (header := _two_rows(*rows[upper : upper + 3])):
            return upper + 1, header
    return top, rows[top]


def _two_rows(*rows: Row) -> Row:
    """A header with groups, such as Position above lon and lat. Empty if these rows are none."""
    cells = [[(cell or "").strip() for cell in column] for column in zip_longest(*rows)]
    upper, lower, below = zip(*cells, strict=True) if cells else ((), (), ())
    is_group = any(
        lower[i - 1] and lower[i] and upper[i - 1] and upper[i] in ("", upper[i - 1])
        for i in range(1, len(cells))
    )
    has_own = any(above and not under for above, under in zip(upper, lower, strict=True))
    heads_numbers = any(
        under and _NUMBER.match(cell) for under, cell in zip(lower, below, strict=True)
    )
    if not (is_group and has_own and heads_numbers) or any(map(_NUMBER.match, upper + lower)):
        return []
    groups: Iterable[str] = accumulate(upper, lambda last, cell: cell or last)
    return [
        f"{group} {under}" if under and lower.count(under) > 1 else under or above
        for group, above, under in zip(groups, upper, lower, strict=True)
    ]


def body_table(
    label: str,
    above: Sequence[Row],
    header: Row,
    body: Sequence[pa.Array],
    lines: Ints,
    delimiter: str | None = None,
) -> SourceTable:
    """The rows under a header, less blank rows, blank columns and repeats of the header."""
    kept = [
        i for i, name in enumerate(header) if (name or "").strip() or filled(as_text(body[i])).any()
    ]
    names, cells = [header[i] for i in kept], [body[i] for i in kept]
    table = SourceTable(label, by_header(names, cells), lines, delimiter=delimiter)
    idle = _rows_like(table, [None] * len(names)) | _rows_like(table, names)
    table, footer = _without_footer(table.take(np.flatnonzero(~idle)) if idle.any() else table)
    wide = [
        row
        for row in above
        if _width(row) >= max(3, _width(header)) and any(_NUMBER.match(cell or "") for cell in row)
    ]
    said = [
        tr(
            "{file}: left out rows above the header, {rows}.",
            file=label,
            rows=a_few(r[0] for r in wide),
        ),
        tr("{file}: left out the last rows, {rows}.", file=label, rows=a_few(footer)),
    ]
    return replace(table, row_numbers=None, warnings=list(compress(said, [wide, footer])))


def _without_footer(table: SourceTable) -> tuple[SourceTable, list[str]]:
    """Leaves out last rows that are a total, or a lone remark under a column of single words."""
    if len(table.columns) < 3:
        return table, []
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
        return table, []
    return table.take(np.arange(end)), first[end:].to_pylist()


def _has_no_words(columns: Sequence[pa.Array], row: int) -> bool:
    """Total is also a brand of fuel, but a row of totals has nothing under the text columns."""
    words = [column for column in columns if matches(column[:HEAD_ROWS], r"(?u:[^\W\d_]{2})").any()]
    return bool(words) and not any(column[row].is_valid for column in words)


def has_header(table: SourceTable) -> bool:
    """False if the first row is plainly data, such as coordinates."""
    names = list(table.columns)
    return bool(known_headers(names)) or not any(map(_is_fraction, names))


def _is_fraction(cell: str | None) -> bool:
    whole, _, part = (cell or "").strip().lstrip("-").replace(",", ".").partition(".")
    return whole.isdigit() and part.isdigit() and len(part) > 2


def _rows_like(table: SourceTable, row: Row) -> Flags:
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


def sheet_table(label: str, layer: str | None, columns: dict[str, pa.Array]) -> SourceTable:
    # GDAL can take a later sheet's first row for headers, even when told not to.
    taken = [None if re.fullmatch(r"Field\d+", name) else name for name in columns]
    cells = [
        pa.concat_arrays([pa.array([name] * any(taken), pa.string()), as_text(column)])
        for name, column in zip(taken, columns.values(), strict=True)
    ]
    rows = list(zip(*(column[:HEAD_ROWS].to_pylist() for column in cells), strict=True))
    top, header = find_header(rows)
    if not header:
        return SourceTable(label, {}, np.arange(0))
    lines, body = np.arange(top + 2, len(cells[0]) + 1), [column[top + 1 :] for column in cells]
    return replace(body_table(label, rows[:top], header, body, lines), layer=layer)
