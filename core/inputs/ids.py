"""Ids as text, and the harm that pandas and spreadsheets do to them."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .. import limits
from ..arrays import Ints, rows_of
from .cells import at_rows, filled, holds_any, matches, shortened, unescape_column
from .table import SourceTable

_ROUNDED = r"^-?\d([.,]\d+[eE]\+?|[eE]\+)\d+$"
_FLOAT = r"^(-?\d+)[.,]0+$"


def read_ids(table: SourceTable, name: str) -> pa.StringArray:
    """A column of ids, null where blank."""
    ids = table.text(name)
    table.check_length(name, ids, limits.MAX_ID_LENGTH)
    if not holds_any(ids, b".,+"):
        return ids
    table.refuse(
        matches(ids, _ROUNDED),
        name,
        "{cell} is an id that a spreadsheet has rounded. Export the file again with that column "
        "as text.",
    )
    # Beside ids such as 1.1, the id 1.0 is meant as written.
    if (matches(ids, r"^-?\d+[.,]\d+$") & ~matches(ids, _FLOAT)).any():
        return ids
    return without_decimals(ids)


def without_decimals(ids: pa.Array) -> pa.StringArray:
    return shortened(ids, _FLOAT)


def cited_ids(table: SourceTable, name: str, known: pa.Array) -> pa.StringArray:
    """A column that refers to ids, less the apostrophes that keep an export from running."""
    ids = read_ids(table, name)
    if table.geometry is not None or not holds_any(ids, b"'"):
        return ids
    plain = unescape_column(ids)
    meant_as_written = (rows_of(plain, known) < 0) & (rows_of(ids, known) >= 0)
    return pc.if_else(meant_as_written, ids, plain)


def find_records(cited: pa.Array, ids: pa.Array) -> Ints:
    """The row of each cited record, or -1."""
    rows = np.array(rows_of(cited, ids))
    if len(missed := np.flatnonzero((rows < 0) & filled(cited))):
        rows[missed] = rows_of(without_decimals(cited.take(missed)), ids)
    return rows


def refuse_lost_zeros(
    table: SourceTable, name: str, cited: pa.Array, rows: Ints, ids: pa.Array
) -> None:
    """Stop if a column with no leading zeros cites `7` where the records have only `007`."""
    missed = (rows < 0) & filled(cited)
    if not missed.any() or matches(cited, r"^0\d").any():
        return
    padded = ids.filter(matches(ids, r"^0\d+$"))
    found = rows_of(cited, shortened(padded, r"^0+(\d+)$"))
    table.refuse(
        missed & (found >= 0),
        name,
        "{cell} is not a record, but '{padded}' is: a spreadsheet has dropped the leading zeros. "
        "Export the file again with that column as text.",
        padded=at_rows(padded, found),
    )
