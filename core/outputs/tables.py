"""A table as a file, whose ending picks the format."""

from __future__ import annotations

import csv
from pathlib import Path
from types import SimpleNamespace
from typing import TextIO

import pyarrow as pa
import pyarrow.compute as pc

from ..errors import InputError
from ..inputs.cells import FORMULA, NEGATIVE_NUMBER, matches
from .layers import write_layers
from .results import to_json

_DELIMITERS = {".csv": ",", ".tsv": "\t"}
TABLE_ENDINGS = (*_DELIMITERS, ".xlsx", ".json", ".parquet", ".gpkg", ".geojson")
_MOST_SHEET_ROWS = 1_048_575


def write_table(table: pa.Table, path: Path, layer: str) -> None:
    """In a map format, the columns `lon` and `lat` also become points."""
    ending = path.suffix.lower()
    if ending not in TABLE_ENDINGS:
        raise InputError.tr(
            "End the file's name in one of {endings}.", endings=", ".join(TABLE_ENDINGS)
        )
    if ending == ".xlsx" and len(table) > _MOST_SHEET_ROWS:
        raise InputError.tr(
            "A sheet cannot hold {count:,} rows. Use .csv or .gpkg.", count=len(table)
        )
    if ending in _DELIMITERS:
        with path.open("w", encoding="utf-8", newline="") as stream:
            write_csv(table, stream, _DELIMITERS[ending])
    elif ending == ".json":
        path.write_text(to_json(table.to_pylist()), encoding="utf-8")
    elif ending == ".parquet":
        import pyarrow.parquet

        pyarrow.parquet.write_table(table, path)
    else:
        write_layers(path, [(layer, table)])


def write_csv(table: pa.Table, stream: TextIO, delimiter: str = ",") -> None:
    """Text that a spreadsheet would run gets an apostrophe, which reading takes off again."""
    # Python 3.10 quotes a cell with CR in it only if lines end in CR LF, so that is changed after.
    with_lf = SimpleNamespace(write=lambda line: stream.write(line[:-2] + "\n"))
    writer = csv.writer(with_lf, delimiter=delimiter)
    writer.writerow(table.column_names)
    for batch in table.to_batches(65_536):
        writer.writerows(zip(*(_cells(escape_column(it)) for it in batch), strict=True))


def escape_column(column: pa.Array) -> pa.Array:
    """An apostrophe before text that a spreadsheet would run. Negative numbers stay."""
    if pa.types.is_dictionary(column.type):
        column = column.cast(column.type.value_type)
    if not (pa.types.is_string(column.type) or pa.types.is_large_string(column.type)):
        return column
    risky = matches(pc.utf8_slice_codeunits(column, 0, 1), r"['\s=+@-]")
    if not risky.any():
        return column
    # Text that already looks escaped is escaped again, so that one apostrophe can always go.
    risky[risky] = matches(column.filter(risky), rf"(?!{NEGATIVE_NUMBER}\Z)^'*{FORMULA}")
    return pc.if_else(risky, pc.utf8_replace_slice(column, 0, 0, "'"), column)


def _cells(column: pa.Array) -> list[object]:
    """numpy is several times quicker, but turns a missing number into NaN."""
    return column.to_pylist() if column.null_count else column.to_numpy(False).tolist()
