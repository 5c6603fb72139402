"""CSV and the like, with every cell kept as text, and finding the table in a grid of such cells."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, islice, pairwise, zip_longest

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Flags, Ints
from ..cells import as_text, flags, matches, texts
from ..phrases import a_few
from .columns import KNOWN_HEADERS, header_key
from .source import Columns, SourceFile, SourceTable, by_header

Row = Sequence[str | None]
Body = tuple[list[pa.Array], Ints]  # the columns under a header, and each row's line
_HEAD_ROWS = 60  # the header must be among these
_BLOCK_BYTES = 1 << 23  # holds the longest field allowed
_USUAL = ["utf_8", "utf_16", "cp1252"]
_ACCENTED = re.compile(r"[À-ÿ£¥³¹¼¾¿ŒœŠšŽžŸ]")
# Western words have an accent here and there. Cyrillic, Greek or Japanese ones have no other bytes.
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4,}|(?:[\x81-\x9f][\x40-\xff]){3,}")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|totale|sum|summe|gesamt):?")
_NUMBER = re.compile(r"[-+]?\d")


def read_text(file: SourceFile) -> str:
    """A text file in any of the usual encodings, with a warning if that had to be assumed."""
    from charset_normalizer import from_bytes

    raw, encoding, text, assumed = file.path.read_bytes(), file.source.encoding, "\0", False
    if encoding:
        with suppress(UnicodeError, LookupError):
            text = raw.decode(encoding)
    # Ranked by how much it looks like prose, a short UTF-8 table can lose to Windows-1252.
    elif fits := from_bytes(raw, cp_isolation=_USUAL, threshold=1e9, preemptive_behaviour=False):
        best = min(fits, key=lambda fit: _USUAL.index(fit.encoding))
        text, assumed = str(best), best.encoding == "cp1252"
    if "\0" in text or (assumed and _is_foreign(raw)):
        raise file.refusal(
            "{file} cannot be read as {tried}. Name its encoding with {@encoding}, such as cp1251, "
            "or save it as CSV UTF-8.",
            tried=a_few([encoding]) if encoding else tr("UTF-8, UTF-16 or Windows-1252"),
        )
    if assumed:  # Polish or Turkish passes too, so only the user can tell, from a few names
        cells = (cell[0].strip() for cell in re.finditer(r'[^\r\n,;\t|"]+', text))
        odd = dict.fromkeys(islice((cell for cell in cells if not cell.isascii()), 200))
        file.warn_that(
            "{file} was read as Windows-1252. If {examples} looks wrong, name its encoding with "
            "{@encoding}, such as cp1250.",
            examples=a_few(sorted(odd, key=lambda cell: -len(_ACCENTED.findall(cell)))[:3]),
        )
    return text.lstrip("\ufeff")


def _is_foreign(raw: bytes) -> bool:
    beyond_ascii = len(raw.translate(None, bytes(range(128))))
    return 3 * sum(map(len, _FOREIGN_WORD.findall(raw))) > beyond_ascii


def read_delimited(file: SourceFile) -> SourceTable:
    count = -_HEAD_ROWS
    with file.path.open("rb") as raw:
        while file.path.stat().st_size > file.role.limit and (block := raw.read(_BLOCK_BYTES)):
            file.has_read(count := count + block.count(b"\n"))
    data = read_text(file).encode()
    csv.field_size_limit(max(csv.field_size_limit(), 2**31 - 1))  # tables set the limit
    delimiter = max("\t;,|", key=lambda mark: _fit(_head(data, mark)[0]))
    head, ends = _head(data, delimiter)
    top, header = _find_header(head)
    if not header:
        raise file.refusal("{file} is empty.")
    layout = (data, delimiter, len(header), ends[top])
    return _table(
        file, head[:top], header, _regular_rows(*layout) or _rows(file, *layout), delimiter
    )


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")


def _head(data: bytes, delimiter: str) -> tuple[list[list[str]], list[int]]:
    """The first rows, and the line on which each ends."""
    lines = islice(_lines(data), 4 * _HEAD_ROWS)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    head = [(row, reader.line_num) for row in islice(reader, _HEAD_ROWS)]
    return [row for row, _ in head], [end for _, end in head]


def _fit(rows: list[list[str]]) -> tuple[int, int, int]:
    """How well a delimiter explains the first rows: known headers, then rows of one width."""
    top, header = _find_header(rows)
    alike = sum(len(row) == len(header) for row in rows[top:])
    return (_known(header), alike, len(header)) if len(header) > 1 else (0, 0, 0)


def _regular_rows(data: bytes, delimiter: str, width: int, skip: int) -> Body | None:
    """For speed alone: Arrow reads a file with one full row on each line eight times as fast."""
    from pyarrow import csv as arrow

    if (quoted := b'"' in data) and (delimiter + ' "').encode() in data:
        return None
    types = dict.fromkeys(map(str, range(width)), pa.string())
    reading = arrow.ReadOptions(column_names=[*types], skip_rows=skip, block_size=_BLOCK_BYTES)
    parsing = arrow.ParseOptions(
        delimiter=delimiter, ignore_empty_lines=False, newlines_in_values=quoted
    )
    converting = arrow.ConvertOptions(column_types=types, check_utf8=False)
    # Arrow's threads can outlive the call, and freeing Python's bytes at exit aborts the process.
    copy = pa.BufferOutputStream()
    copy.write(data)
    try:
        body = arrow.read_csv(pa.BufferReader(copy.getvalue()), reading, parsing, converting)
    except pa.ArrowInvalid:
        return None
    last_line = data.count(b"\n") + (not data.endswith(b"\n"))
    open_quote = data[data.rfind(b"\n", 0, -1) + 1 :].count(b'"') % 2
    if skip + body.num_rows != last_line or open_quote:
        return None
    return body.columns, np.arange(skip + 1, last_line + 1)


def _rows(file: SourceFile, data: bytes, delimiter: str, width: int, skip: int) -> Body:
    """Below the first `skip` lines of any file, even one with short rows or line breaks."""
    below = islice(_lines(data), skip, None)
    reader = csv.reader(below, delimiter=delimiter, skipinitialspace=True, strict=True)
    lines, short, chunks = [skip + 1], [], []

    def here() -> SourceFile:
        return replace(file, label=tr("{file}, line {line}", file=file.label, line=lines[-1]))

    def checked(row: list[str]) -> list[str]:
        if (end := skip + reader.line_num) > lines[-1] and _swallows_rows(row, delimiter, width):
            raise here().refusal(
                '{file}: a quote (") joins the rows from here to line {end} into one cell. Remove '
                "it, or the line breaks if they are meant.",
                end=end,
            )
        if len(row) > width and "".join(row[width:]).strip():
            raise here().refusal(
                "{file}: {cells} cells, but the header has {width}. Put quotes round any value "
                "that holds {delimiter!r}.",
                cells=len(row),
                width=width,
                delimiter=delimiter,
            )
        if len(row) < width and "".join(row).strip():
            short.append(lines[-1])
        lines.append(end + 1)
        return row[:width] + [""] * (width - len(row))

    try:
        while batch := list(map(checked, islice(reader, 50_000))):
            chunks.append([texts(cells) for cells in zip(*batch, strict=True)])
    except csv.Error:
        raise here().refusal(
            '{file}: a quote (") is not closed where its cell ends. Close it, or write it twice.'
        ) from None
    lines.pop()
    if short and short == lines[-1:] and not data.endswith((b"\n", b"\r")):
        raise here().refusal("{file}: the file ends in the middle of a row. Was it cut short?")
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


def sheet_table(file: SourceFile, columns: Columns) -> SourceTable:
    # GDAL can take a later sheet's first row for headers, even when told not to.
    taken = [None if re.fullmatch(r"Field\d+", name) else name for name in columns]
    cells = [
        pa.concat_arrays([texts([name] * any(taken)), as_text(column)])
        for name, column in zip(taken, columns.values(), strict=True)
    ]
    rows = list(zip(*(column[:_HEAD_ROWS].to_pylist() for column in cells), strict=True))
    top, header = _find_header(rows)
    lines = np.arange(top + 2, len(cells[0]) + 1 if header else 0)
    return _table(file, rows[:top], header, ([column[top + 1 :] for column in cells], lines))


def _known(row: Row) -> int:
    return len({header_key(cell) for cell in row if cell} & KNOWN_HEADERS)


def _width(row: Row) -> int:
    cells = [bool(cell and cell.strip()) for cell in row]
    unnamed_index = len(cells) > 1 and not cells[0] and all(cells[1:])
    return sum(cells) + unnamed_index


def _find_header(rows: Sequence[Row]) -> tuple[int, Row]:
    """The header and its last row's position: below any title, which is narrow or names nothing."""
    widths = [_width(row) for row in rows]
    if not any(widths):
        return 0, []
    first = next(i for i, width in enumerate(widths) if width * 2 > max(widths))
    fits = (i for i, width in enumerate(widths) if i <= first or width >= widths[first])
    top = next((i for i in fits if _known(rows[i]) >= 2), first)
    for upper in (top, top - 1):
        if 0 <= upper < len(rows) - 2 and (header := _two_rows(*rows[upper : upper + 3])):
            return upper + 1, header
    return top, rows[top]


def _two_rows(*rows: Row) -> Row:
    """A header with groups, such as Position above lon and lat. Empty if these rows are none."""
    cells = [[(cell or "").strip() for cell in column] for column in zip_longest(*rows)]
    upper, lower = [column[0] for column in cells], [column[1] for column in cells]
    is_group = any(all(a[:2]) and b[1] and b[0] in ("", a[0]) for a, b in pairwise(cells))
    has_own = any(above and not under for above, under, _ in cells)
    heads_numbers = any(under and _NUMBER.match(cell) for _, under, cell in cells)
    if not (is_group and has_own and heads_numbers) or any(map(_NUMBER.match, upper + lower)):
        return []
    groups: Iterable[str] = accumulate(upper, lambda last, cell: cell or last)
    return [
        f"{group} {under}" if under and lower.count(under) > 1 else under or above
        for group, above, under in zip(groups, upper, lower, strict=True)
    ]


def _table(
    file: SourceFile, above: Sequence[Row], header: Row, body: Body, delimiter: str | None = None
) -> SourceTable:
    """The rows under a header, less blank rows, blank columns and repeats of the header."""
    cells, lines = body
    kept = [i for i, it in enumerate(header) if (it or "").strip() or as_text(cells[i]).drop_null()]
    names = [header[i] for i in kept]
    table = file.table(by_header(names, [cells[i] for i in kept]), lines, delimiter=delimiter)
    wide = (row for row in above if _width(row) >= max(3, _width(header)))
    if lost := [row[0] for row in wide if any(_NUMBER.match(cell or "") for cell in row)]:
        file.warn_that("{file}: left out rows above the header, {rows}.", rows=a_few(lost))
    idle = _rows_like(table, [None] * len(names)) | _rows_like(table, names)
    table = _without_footer(table.take(np.flatnonzero(~idle)) if idle.any() else table)
    return replace(table, row_numbers=None)


def _rows_like(table: SourceTable, row: Row) -> Flags:
    alike = np.ones(len(table), bool)
    for name, cell in zip(table.columns, row, strict=True):
        if alike.any():  # joined files carry a byte order mark before each header
            wanted = (cell or "").strip()
            alike &= flags(pc.is_in(table.text(name), texts([wanted or None, "\ufeff" + wanted])))
    return alike


def _without_footer(table: SourceTable) -> SourceTable:
    """Leaves out last rows that are a total, or a lone remark under a column of single words."""
    if len(table.columns) < 3:
        return table
    first, *others = map(table.text, table.columns)
    words = [it for it in others if matches(it[:_HEAD_ROWS], r"(?u:[^\W\d_]{2})").any()]

    def is_footer(row: int) -> bool:
        cell = first[row].as_py() or ""
        # Total is also a brand of fuel, but a row of totals has nothing under the text columns.
        if _TOTAL.fullmatch(cell) and words and not any(it[row].is_valid for it in words):
            return True
        return bool(re.search(r"\s|^\W+$", cell)) and not any(it[row].is_valid for it in others)

    end = len(table)
    while end > max(1, len(table) - _HEAD_ROWS) and is_footer(end - 1):
        end -= 1
    if end == len(table) or matches(first[:end], r"\s").mean() > 0.5:
        return table
    table.warn_that("{file}: left out the last rows, {rows}.", rows=a_few(first[end:]))
    return table.take(np.arange(end))


def has_header(table: SourceTable) -> bool:
    """False if the first row is plainly data, such as coordinates."""
    is_data = any(re.fullmatch(r"-*\d+[.,]\d{3,}", name) for name in table.columns)
    return table.geometry is not None or bool(_known([*table.columns])) or not is_data
