"""CSV and TSV, with every cell kept as text."""

from __future__ import annotations

import csv
import io
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from ...language import setting, tr
from .. import limits
from ..arrays import Ints
from ..errors import InputError
from .grid import HEAD_ROWS, body_table, header_row, known_headers
from .source import Role, Source
from .table import Table

SUFFIXES = frozenset({".csv", ".tsv", ".tab", ".txt", ".psv", ".dat", ""})
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DELIMITERS = "\t;,|"
_BLOCK_BYTES = 1 << 23  # holds the longest field allowed
_BATCH_ROWS = 50_000


def read_delimited(path: Path, source: Source, role: Role) -> Table:
    label = source.label
    _check_line_count(path, role, label)
    data = read_text(source, role.option("encoding")).encode()
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_FIELD_LENGTH))
    try:
        delimiter = max(_DELIMITERS, key=lambda mark: _fit(_head(data, mark)))
        head = _head(data, delimiter)
    except csv.Error as error:
        raise _unreadable(label, error) from None
    top = header_row([row for row, _ in head])
    if top is None:
        raise InputError(tr("{file} is empty.", file=label))
    header, header_line = head[top]
    body, lines = _regular_rows(data, delimiter, len(header), header_line) or _irregular_rows(
        data, delimiter, len(header), header_line, label
    )
    return body_table(label, header, body, lines, delimiter)


def _check_line_count(path: Path, role: Role, label: str) -> None:
    if path.stat().st_size <= role.limit:
        return
    count = -HEAD_ROWS
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            count += block.count(b"\n")
            role.check_size(count, label)


def read_text(source: Source, option: str = "") -> str:
    """A text file, in whichever of the usual encodings it was saved."""
    try:
        raw = Path(source.data).read_bytes()
    except OSError as error:
        raise InputError(
            tr("{file} cannot be read: {reason}.", file=source.label, reason=error.strerror)
        ) from None
    option = option or setting("encoding")
    advice = tr("Name its encoding with {option}, or save it as CSV UTF-8.", option=option)
    try:
        text = raw.decode(source.encoding) if source.encoding else _decoded(raw)
    except LookupError:
        raise InputError(
            tr(
                "'{encoding}' is not an encoding ({option}).",
                encoding=source.encoding,
                option=option,
            )
        ) from None
    except UnicodeError:
        if source.encoding:
            raise InputError(
                tr(
                    "{file} is not {encoding} text. {advice}",
                    file=source.label,
                    encoding=source.encoding,
                    advice=advice,
                )
            ) from None
        raise InputError(
            tr("{file} is not valid text. {advice}", file=source.label, advice=advice)
        ) from None
    if text is None:
        raise InputError(
            tr(
                "{file} is not UTF-8, UTF-16 or Windows-1252 text. {advice}",
                file=source.label,
                advice=advice,
            )
        )
    if "\0" in text:
        raise InputError(
            tr(
                "{file} holds null bytes, so it is not plain text. {advice}",
                file=source.label,
                advice=advice,
            )
        )
    return text.lstrip("\ufeff")


def _decoded(raw: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Ranked by how much it looks like prose, a short UTF-8 table can lose to Windows-1252.
    fits = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=np.inf, preemptive_behaviour=False)
    best = min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding), default=None)
    return None if best is None else str(best)


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")


def _head(data: bytes, delimiter: str) -> list[tuple[list[str], int]]:
    """The first rows, each with the line on which it ends."""
    reader = csv.reader(
        islice(_lines(data), 4 * HEAD_ROWS), delimiter=delimiter, skipinitialspace=True
    )
    return [(row, reader.line_num) for row in islice(reader, HEAD_ROWS)]


def _fit(head: list[tuple[list[str], int]]) -> tuple[int, int, int]:
    """How well a delimiter explains the first rows: known headers, then rows of one width."""
    rows = [row for row, _ in head]
    top = header_row(rows)
    if top is None or len(rows[top]) < 2:
        return 0, 0, 0
    widths = Counter(len(row) for row in rows[top:])
    return known_headers(rows[top]), widths[len(rows[top])], len(rows[top])


def _regular_rows(
    data: bytes, delimiter: str, width: int, header_line: int
) -> tuple[list[pa.Array], Ints] | None:
    """The rows of a file that has one full row on each line, as nearly all have."""
    from pyarrow import csv as arrow_csv

    if b'"' in data and (delimiter + ' "').encode() in data:
        return None
    names = [str(position) for position in range(width)]
    # Arrow's threads can outlive the call, and freeing Python's bytes at exit aborts the process.
    copy = pa.BufferOutputStream()
    copy.write(data)
    try:
        body = arrow_csv.read_csv(
            pa.BufferReader(copy.getvalue()),
            arrow_csv.ReadOptions(
                column_names=names, skip_rows=header_line, block_size=_BLOCK_BYTES
            ),
            arrow_csv.ParseOptions(
                delimiter=delimiter, ignore_empty_lines=False, newlines_in_values=b'"' in data
            ),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()), check_utf8=False
            ),
        )
    except pa.ArrowInvalid:
        return None
    last_line = data.count(b"\n") + (not data.endswith(b"\n"))
    open_quote = data[data.rfind(b"\n", 0, -1) + 1 :].count(b'"') % 2
    if header_line + body.num_rows != last_line or open_quote:
        return None
    return body.columns, np.arange(header_line + 1, last_line + 1)


def _irregular_rows(
    data: bytes, delimiter: str, width: int, header_line: int, label: str
) -> tuple[list[pa.Array], Ints]:
    """The rows of a file with short rows or line breaks in cells, which Arrow cannot vet."""
    reader = csv.reader(
        islice(_lines(data), header_line, None),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
    )
    chunks: list[list[pa.Array]] = [[] for _ in range(width)]
    lines = [header_line + 1]
    short_rows = last_width = 0
    while True:
        batch = []
        try:
            for row in islice(reader, _BATCH_ROWS):
                if any(cell.strip() for cell in row[width:]):
                    raise InputError(
                        tr(
                            "{file}, line {line}: {cells} cells, but the header has {width}. Put "
                            "quotes round any value that holds {delimiter!r}.",
                            file=label,
                            line=lines[-1],
                            cells=len(row),
                            width=width,
                            delimiter=delimiter,
                        )
                    )
                last_width = len(row) if "".join(row).strip() else width
                short_rows += last_width < width
                batch.append(row[:width] + [""] * (width - len(row)))
                lines.append(header_line + reader.line_num + 1)
        except csv.Error as error:
            raise _unreadable(
                tr("{file}, line {line}", file=label, line=lines[-1]), error
            ) from None
        if not batch:
            break
        for chunk, cells in zip(chunks, zip(*batch, strict=True), strict=True):
            chunk.append(pa.array(cells, pa.string()))
    if short_rows == 1 and last_width < width and not data.endswith((b"\n", b"\r")):
        raise InputError(
            tr(
                "{file}, line {line}: the file ends in the middle of a row. Was it cut short?",
                file=label,
                line=lines[-2],
            )
        )
    return [pa.chunked_array(chunk, pa.string()) for chunk in chunks], np.array(lines[:-1], int)


def _unreadable(place: str, error: csv.Error) -> InputError:
    if "field limit" in str(error):
        return InputError(
            tr(
                "{place}: a cell is longer than the limit of {limit:,} characters, or a quote is "
                "never closed.",
                place=place,
                limit=limits.MAX_FIELD_LENGTH,
            )
        )
    return InputError(
        tr(
            '{place}: a quote (") is not closed where its cell ends. Close it, or write it twice.',
            place=place,
        )
    )
