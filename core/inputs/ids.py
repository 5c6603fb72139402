"""Ids as text, and the harm that pandas and spreadsheets do to them."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .. import limits
from ..arrays import Ints, rows_of
from .cells import filled, matches
from .escaping import unescape_column
from .table import Table

_ROUNDED = r"^-?\d([.,]\d+[eE]\+?|[eE]\+)\d+$"
_FLOAT = r"^(-?\d+)[.,]0+$"


def read_ids(table: Table, name: str) -> pa.StringArray:
    """A column of ids, null where blank."""
    ids = table.text(name)
    table.check_length(name, ids, limits.MAX_ID_LENGTH)
    if not _holds_any(ids, b".,+"):
        return ids
    table.refuse(
        matches(ids, _ROUNDED),
        name,
        "is an id that a spreadsheet has rounded. Export the file again with that column as text.",
    )
    # Beside ids such as 1.1, the id 1.0 is meant as written.
    if (matches(ids, r"^-?\d+[.,]\d+$") & ~matches(ids, _FLOAT)).any():
        return ids
    return without_decimals(ids)


def _holds_any(text: pa.Array, characters: bytes) -> bool:
    """A scan of the raw bytes, far quicker than a pattern for each cell."""
    data = text.buffers()[2]
    raw = data.to_pybytes() if data else b""
    return any(character in raw for character in characters)


def without_decimals(ids: pa.Array) -> pa.StringArray:
    return pc.replace_substring_regex(ids, _FLOAT, r"\1")


def cited_ids(table: Table, name: str, known: pa.Array) -> pa.StringArray:
    """A column that refers to ids, less the apostrophes that keep an export from running."""
    ids = read_ids(table, name)
    if table.geometry is not None or not _holds_any(ids, b"'"):
        return ids
    plain = unescape_column(ids)
    meant_as_written = (rows_of(plain, known) < 0) & (rows_of(ids, known) >= 0)
    return pc.if_else(meant_as_written, ids, plain)


def find_records(cited: pa.Array, ids: pa.Array) -> Ints:
    """The row of each cited record, or -1."""
    rows = np.array(rows_of(cited, ids))
    missed = np.flatnonzero((rows < 0) & filled(cited))
    if len(missed):
        rows[missed] = rows_of(without_decimals(cited.take(missed)), ids)
    return rows


def refuse_lost_zeros(table: Table, name: str, cited: pa.Array, rows: Ints, ids: pa.Array) -> None:
    """Stop if a column with no leading zeros cites `7` where the records have only `007`."""
    missed = np.flatnonzero((rows < 0) & filled(cited))
    if not len(missed) or matches(cited, r"^0\d").any():
        return
    padded = ids.filter(matches(ids, r"^0\d+$"))
    found = rows_of(cited.take(missed), pc.replace_substring_regex(padded, r"^0+(\d)", r"\1"))
    if (found >= 0).any():
        bad = np.zeros(len(cited), bool)
        bad[missed[found >= 0]] = True
        table.refuse(
            bad,
            name,
            f"is not a record, but '{padded[found[found >= 0][0]]}' is: a spreadsheet has dropped "
            "the leading zeros. Export the file again with that column as text.",
        )


def repeated(ids: pa.Array) -> pa.StringArray:
    counts = pc.value_counts(ids)
    return counts.field("values").filter(pc.greater(counts.field("counts"), 1))


def all_distinct(ids: pa.Array) -> bool:
    if len(ids) < 2 or pc.all(pc.less(ids[:-1], ids[1:])).as_py():  # sorted, as many are
        return True
    return len(ids.unique()) == len(ids)
