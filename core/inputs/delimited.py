"""CSV and TSV, with every cell kept as text."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from ...language import tr
from .. import limits
from ..arrays import Ints
from ..errors import InputError
from .decoding import read_text
from .grid import HEAD_ROWS, body_table, find_header, known_headers
from .source import Role, Source
from .table import SourceTable

SUFFIXES = frozenset({".csv", ".tsv", ".tab", ".txt", ".psv", ".dsv", ".dat"})
_DELIMITERS = "\t;,|"
_BLOCK_BYTES = 1 << 23  # holds the longest field allowed
_BATCH_ROWS = 50_000


def read_delimited(source: Source, role: Role) -> SourceTable:
    label, count = source.label, -HEAD_ROWS
    with Path(source.data).open("rb") as file:
        while Path(source.data).stat().st_size > role.limit and (block := file.read(_BLOCK_BYTES)):
            role.check_size(count := count + block.count(b"\n"), label)
    text, warnings = read_text(source, role.option("encoding"))
    data = text.encode()
    del text
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_FIELD_LENGTH))
    try:
        delimiter = max(_DELIMITERS, key=lambda mark: _fit(_head(data, mark)[0]))
        head, ends = _head(data, delimiter)
    except csv.Error as error:
        raise _unreadable(label, error) from None
    top, header = find_header(head)
    if not header:
        raise InputError.tr("{file} is empty.", file=label)
    layout = (data, delimiter, len(header), ends[top])
    body, lines = _regular_rows(*layout) or _rows(*layout, label)
    table = body_table(label, head[:top], header, body, lines, delimiter)
    return replace(table, warnings=(*warnings, *table.warnings))


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")


def _head(data: bytes, delimiter: str) -> tuple[list[list[str]], list[int]]:
    """The first rows, and the line on which each ends."""
    lines = islice(_lines(data), 4 * HEAD_ROWS)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    head = [(row, reader.line_num) for row in islice(reader, HEAD_ROWS)]
    return [row for row, _ in head], [end for _, end in head]


def _fit(rows: list[list[str]]) -> tuple[int, int, int]:
    """How well a delimiter explains the first rows: known headers, then rows of one width."""
    top, header = find_header(rows)
    if len(header) < 2:
        return 0, 0, 0
    return known_headers(header), Counter(map(len, rows[top:]))[len(header)], len(header)


def _regular_rows(
    data: bytes, delimiter: str, width: int, header_line: int
) -> tuple[list[pa.Array], Ints] | None:
    """For speed alone: Arrow reads a file with one full row on each line eight times as fast."""
    from pyarrow import csv as arrow

    if b'"' in data and (delimiter + ' "').encode() in data:
        return None
    types = dict.fromkeys(map(str, range(width)), pa.string())
    # Arrow's threads can outlive the call, and freeing Python's bytes at exit aborts the process.
    copy = pa.BufferOutputStream()
    copy.write(data)
    try:
        body = arrow.read_csv(
            pa.BufferReader(copy.getvalue()),
            arrow.ReadOptions(
                column_names=[*types], skip_rows=header_line, block_size=_BLOCK_BYTES
            ),
            arrow.ParseOptions(
                delimiter=delimiter, ignore_empty_lines=False, newlines_in_values=b'"' in data
            ),
            arrow.ConvertOptions(column_types=types, check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    last_line = data.count(b"\n") + (not data.endswith(b"\n"))
    open_quote = data[data.rfind(b"\n", 0, -1) + 1 :].count(b'"') % 2
    if header_line + body.num_rows != last_line or open_quote:
        return None
    return body.columns, np.arange(header_line + 1, last_line + 1)


def _rows(
    data: bytes, delimiter: str, width: int, header_line: int, label: str
) -> tuple[list[pa.Array], Ints]:
    """The columns of any file, even with short rows or line breaks, and each row's line."""
    below = islice(_lines(data), header_line, None)
    reader = csv.reader(below, delimiter=delimiter, skipinitialspace=True, strict=True)
    lines, short = [header_line + 1], []

    def place() -> str:
        return tr("{file}, line {line}", file=label, line=lines[-1])

    def checked(row: list[str]) -> list[str]:
        end = header_line + reader.line_num
        if end > lines[-1] and _swallows_rows(row, delimiter, width):
            problem = tr(
                'a quote (") joins the rows from here to line {end} into one cell. Remove it, or '
                "the line breaks if they are meant.",
                end=end,
            )
            raise InputError(f"{place()}: {problem}")
        if len(row) > width and "".join(row[width:]).strip():
            problem = tr(
                "{cells} cells, but the header has {width}. Put quotes round any value that holds "
                "{delimiter!r}.",
                cells=len(row),
                width=width,
                delimiter=delimiter,
            )
            raise InputError(f"{place()}: {problem}")
        if len(row) < width and "".join(row).strip():
            short.append(lines[-1])
        lines.append(end + 1)
        return row[:width] + [""] * (width - len(row))

    chunks = []
    try:
        while batch := list(map(checked, islice(reader, _BATCH_ROWS))):
            chunks.append([pa.array(cells, pa.string()) for cells in zip(*batch, strict=True)])
    except csv.Error as error:
        raise _unreadable(place(), error) from None
    lines.pop()
    if short and short == lines[-1:] and not data.endswith((b"\n", b"\r")):
        problem = tr("the file ends in the middle of a row. Was it cut short?")
        raise InputError(f"{place()}: {problem}")
    columns = [pa.chunked_array([chunk[i] for chunk in chunks], pa.string()) for i in range(width)]
    return columns, np.array(lines, int)


def _swallows_rows(row: list[str], delimiter: str, width: int) -> bool:
    """Whether a row's further lines are rows themselves: as wide, with digits where it has them."""
    first, *others = (line.split(delimiter) for line in delimiter.join(row).splitlines() or [""])
    numbered = [at for at, cell in enumerate(first[:width]) if re.search(r"\d", cell)]
    return len(first) >= width > 1 and any(
        2 * sum(bool(re.search(r"\d", cells[at])) for at in numbered) > len(numbered)
        for cells in others
        if len(cells) == width
    )


def _unreadable(place: str, error: csv.Error) -> InputError:
    problem = tr('a quote (") is not closed where its cell ends. Close it, or write it twice.')
    if "field limit" in str(error):
        problem = tr(
            "a cell is longer than the limit of {limit:,} characters, or a quote is never closed.",
            limit=limits.MAX_FIELD_LENGTH,
        )
    return InputError(f"{place}: {problem}")
