"""A table's tags, whether they came as columns, hstore or JSON."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa

from ..arrays import as_list
from ..cells import as_text, contiguous, filled
from ..model.tags import TAGS, Entries, as_maps, column_entries, entries
from .columns import is_row_number
from .source import SourceTable

MAIN_TAG = "main tag"  # the header of a class that is made from them
PACKED = ("other_tags", "all_tags", "tags")
_CHUNK_ROWS = 100_000
_QUOTED = r'"([^"\\]*(?:\\.[^"\\]*)*)(?:"|\Z)'  # a shapefile cuts long cells short
_HSTORE_PAIR = re.compile(rf"(?s)(?:^\{{?|,)\s*{_QUOTED}\s*=>\s*(?:{_QUOTED}|NULL)")
# What surrounds the keys and values of most cells. Those need only be split, which is quicker.
_is_plain = lru_cache(re.compile(r'\{?\s*("\s*(=>|:)\s*"\s*(,\s*)?)*\}?').fullmatch)
_NO_DICT = (ValueError, SyntaxError, TypeError, AttributeError, RecursionError, MemoryError)


def packed_column(table: SourceTable) -> str | None:
    return next((name for name in PACKED if name in table.columns), None)


def packed_tags(table: SourceTable) -> pa.ChunkedArray | None:
    """The tags that are packed into one column, if the table has such a column."""
    return all_tags(table, table.columns) if packed_column(table) else None


def all_tags(
    table: SourceTable, leave_out: Collection[str | None], unpacking: bool = True
) -> pa.ChunkedArray:
    """Every filled cell under its header, and the packed tags. A map is always unpacked."""
    packed, chunks = packed_column(table), []
    if packed and not (unpacking or pa.types.is_map(table.columns[packed].type)):
        packed = None
    names = [it for it in table.columns if it not in {packed, *leave_out} and not is_row_number(it)]
    for start in range(0, len(table), _CHUNK_ROWS):
        rows = slice(start, start + _CHUNK_ROWS)
        parts = [column_entries(name, table.text(name)[rows]) for name in names]
        parts += [unpack(packed, contiguous(table.columns[packed][rows]))] if packed else []
        chunks.append(as_maps(parts, len(table.lines[rows])))
    return pa.chunked_array(chunks, TAGS)


def unpack(name: str, column: pa.Array) -> Entries:
    if pa.types.is_map(column.type):
        rows, keys, values = entries(column)
    else:
        cells = (_words(name, cell) if cell else () for cell in as_list(as_text(column)))
        lists = pa.array(cells, pa.list_(pa.string()))
        words, even = lists.flatten(), np.arange(0, len(lists.values), 2)
        rows = np.asarray(lists.value_parent_indices())[even]
        keys, values = words.take(even), words.take(even + 1)
    given = filled(values := as_text(values))
    return rows[given], keys.cast(pa.string()).filter(given), values.filter(given)


def _words(name: str, cell: str) -> list[Any]:
    """Keys and values in turn, of hstore, JSON or a Python dict. Any other text is one tag."""
    pieces = cell.split('"')
    if len(pieces) % 4 == 1 and "\\" not in cell and _is_plain('"'.join(pieces[::2])):
        return pieces[1::2]
    for parse in (json.loads, ast.literal_eval) if cell[0] == "{" else ():
        with suppress(*_NO_DICT):  # as bytes, since half an escaped emoji would fail in Arrow
            given = (pair for pair in parse(cell).items() if pair[1] is not None)
            return [str(word).encode(errors="replace") for pair in given for word in pair]
    words = [word for pair in _HSTORE_PAIR.findall(cell) for word in pair]
    return [re.sub(r"(?s)\\(.)", r"\1", word) for word in words] or [name, cell]
