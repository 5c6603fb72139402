"""A table as a file, whose ending picks the format."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..cells import FORMULA, NEGATIVE_NUMBER, flags, holding, holds_any, matches, put, texts
from ..errors import InputError
from ..feedback import SILENT, Feedback
from .layers import write_layers
from .results import to_json

_DELIMITERS = {".csv": ",", ".tsv": "\t"}
TABLE_ENDINGS = (*_DELIMITERS, ".xlsx", ".json", ".parquet", ".gpkg", ".geojson")
_MOST_SHEET_ROWS = 1_048_575
_BATCH = 65_536


def checked_ending(path: str | Path, endings: Sequence[str]) -> str:
    if (ending := Path(path).suffix.lower()) not in endings:
        raise InputError.tr("End the file's name in one of {endings}.", endings=", ".join(endings))
    return ending


def write_table(table: pa.Table, path: Path, layer: str, feedback: Feedback = SILENT) -> None:
    """In a map format, the columns `lon` and `lat` also become points."""
    ending = checked_ending(path, TABLE_ENDINGS)
    if ending == ".xlsx" and len(table) > _MOST_SHEET_ROWS:
        raise InputError.tr(
            "A sheet cannot hold {count:,} rows. Use .csv or .gpkg.", count=len(table)
        )
    feedback.progress(tr("Writing the table"), 0)
    if ending in _DELIMITERS:
        with path.open("w", encoding="utf-8", newline="") as stream:
            write_csv(table, stream, _DELIMITERS[ending], feedback)
    elif ending == ".json":
        path.write_text(to_json(table.to_pylist()), encoding="utf-8")
    elif ending == ".parquet":
        import pyarrow.parquet

        pyarrow.parquet.write_table(table, path)
    else:
        write_layers(path, [(layer, table)])


def write_csv(
    table: pa.Table, stream: TextIO, delimiter: str = ",", feedback: Feedback = SILENT
) -> None:
    """Text that a spreadsheet would run gets an apostrophe, which reading takes off again.

    Cells are spelt as by Python's writer, which is several times slower. Arrow's quotes all text.
    """

    def write(columns: list[pa.Array]) -> None:
        cells = [_quoted(_spelt(it), delimiter).fill_null("") for it in columns]
        lines = pc.binary_join_element_wise(*cells, delimiter)
        lines = pc.if_else(pc.equal(lines, ""), '""', lines)  # readers skip a blank line
        whole = pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), "\n")
        stream.write(whole[0].as_py() + "\n")

    write([texts([name]) for name in table.column_names])
    for start in range(0, len(table), _BATCH):
        feedback.progress(tr("Writing the table"), start / len(table))
        write(
            [
                escape_column(pa.concat_arrays(it.chunks))
                for it in table.slice(start, _BATCH).columns
            ]
        )


def escape_column(column: pa.Array) -> pa.Array:
    """An apostrophe before text that a spreadsheet would run. Negative numbers stay."""
    if pa.types.is_dictionary(column.type):
        column = column.cast(column.type.value_type)
    if not (pa.types.is_string(column.type) or pa.types.is_large_string(column.type)):
        return column
    risky = flags(pc.is_in(pc.utf8_slice_codeunits(column, 0, 1), texts(list("' \t\r\n=+@-"))))
    if not risky.any():
        return column
    # Text that already looks escaped is escaped again, so that one apostrophe can always go.
    risky[risky] = matches(column.filter(risky), rf"(?!{NEGATIVE_NUMBER}\Z)^'*{FORMULA}")
    return pc.if_else(risky, pc.utf8_replace_slice(column, 0, 0, "'"), column)


def _spelt(column: pa.Array) -> pa.Array:
    if pa.types.is_floating(column.type):
        column = column.cast(pa.float64())
        values, text = column.to_numpy(zero_copy_only=False), column.cast(pa.string())
        whole = np.flatnonzero(values == np.trunc(values))
        text = put(text, whole, pc.binary_join_element_wise(text.take(whole), ".0", ""))
        size = np.abs(values)  # Arrow differs on where an exponent is due
        odd = np.flatnonzero((size >= 1e9) | ((size > 0) & (size < 1e-4)))
        return put(text, odd, texts(map(str, values[odd].tolist())))
    if pa.types.is_integer(column.type) or column.type in (pa.string(), pa.large_string()):
        return column.cast(pa.string())
    return texts([None if it is None else str(it) for it in column.to_pylist()])


def _quoted(text: pa.Array, delimiter: str) -> pa.Array:
    marks = [holding(text, it) for it in f'"\r\n{delimiter}' if holds_any(text, it.encode())]
    if not marks:
        return text
    quoted = pc.binary_join_element_wise('"', pc.replace_substring(text, '"', '""'), '"', "")
    return pc.if_else(np.any(marks, axis=0), quoted, text)
