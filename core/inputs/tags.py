"""OSM tags as one map for each row, whether they came as columns, hstore or JSON."""

from __future__ import annotations

import ast
import json
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Ints, as_list
from .cells import as_text, contiguous, filled, flags, no_text, put
from .columns import is_row_number
from .table import SourceTable

TAGS = pa.map_(pa.string(), pa.string())
# The tags that say what a feature is, the most telling first: a cafe is also a building.
MAIN_TAGS = (
    *("amenity", "shop", "tourism", "leisure", "office", "craft", "healthcare", "emergency"),
    *("historic", "power", "aeroway", "aerialway", "railway", "highway", "public_transport"),
    *("man_made", "military", "waterway", "natural", "place", "landuse", "barrier", "building"),
    *("boundary", "route"),
)
MAIN_TAG = "main tag"  # the header of a class that is made from them
PACKED = ("other_tags", "all_tags", "tags")
_CHUNK_ROWS = 100_000
_QUOTED = r'"([^"\\]*(?:\\.[^"\\]*)*)"'
_HSTORE_PAIR = re.compile(rf"(?s)(?:^|,)\s*{_QUOTED}\s*=>\s*(?:{_QUOTED}|NULL)")
_NO_DICT = (ValueError, SyntaxError, TypeError, AttributeError, RecursionError, MemoryError)

Entries = tuple[Ints, pa.Array, pa.Array]  # rows, keys, values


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
        parts = [_column_entries(name, table.text(name)[rows]) for name in names]
        parts += [unpack(packed, contiguous(table.columns[packed][rows]))] if packed else []
        chunks.append(as_maps(parts, len(table.lines[rows])))
    return pa.chunked_array(chunks, TAGS)


def _column_entries(name: str, text: pa.Array) -> Entries:
    rows = np.flatnonzero(filled(text))
    return rows, pa.repeat(name, len(rows)), text.drop_null()


def as_maps(parts: Sequence[Entries], count: int) -> pa.MapArray:
    rows, keys, values = zip(*parts, _column_entries("", no_text(0)), strict=True)
    row = np.concatenate(rows)
    order = np.argsort(row, kind="stable")
    offsets = np.append(0, np.cumsum(np.bincount(row, minlength=count))).astype(np.int32)
    keys, values = (pa.concat_arrays(it).take(order) for it in (keys, values))
    return pa.MapArray.from_arrays(offsets, keys, values)


def entries(maps: pa.MapArray) -> Entries:
    offsets = np.asarray(maps.offsets)
    first, count = offsets[0], offsets[-1] - offsets[0]
    rows = np.repeat(np.arange(len(maps)), np.diff(offsets))
    return rows, maps.keys.slice(first, count), maps.items.slice(first, count)


def unpack(name: str, column: pa.Array) -> Entries:
    if not pa.types.is_map(column.type):
        column = pa.array([cell and _pairs(name, cell) for cell in as_list(as_text(column))], TAGS)
    rows, keys, values = entries(column)
    given = filled(values := as_text(values))
    return rows[given], keys.cast(pa.string()).filter(given), values.filter(given)


def _pairs(name: str, cell: str) -> list[tuple[Any, ...]]:
    """Of hstore, JSON or a Python dict. Any other text is one tag, under the column's name."""
    for parse in (json.loads, ast.literal_eval) if cell[0] == "{" else ():
        with suppress(*_NO_DICT):  # as bytes, since half an escaped emoji would fail in Arrow
            given = (pair for pair in parse(cell).items() if pair[1] is not None)
            return [tuple(str(word).encode(errors="replace") for word in pair) for pair in given]
    if (found := _HSTORE_PAIR.findall(cell)) and "\\" in cell:
        return [tuple(re.sub(r"(?s)\\(.)", r"\1", word) for word in pair) for pair in found]
    return found or [(name, cell)]


def tag_keys(tags: pa.ChunkedArray) -> list[str]:
    return sorted({key for maps in tags.chunks for key in entries(maps)[1].unique().to_pylist()})


def keys_holding(tags: pa.ChunkedArray, wanted: pa.Array) -> Counter[str]:
    """For each key, how many of its values are among those wanted."""
    found = (keys.filter(pc.is_in(values, wanted)) for _, keys, values in map(entries, tags.chunks))
    return Counter(key for keys in found for key in keys.to_pylist())


def tag_values(tags: pa.ChunkedArray, key: str) -> pa.StringArray:
    return contiguous(pc.map_lookup(tags, pa.scalar(key), "first"))


def main_tag_values(tags: pa.ChunkedArray) -> pa.StringArray:
    """`cafe` for amenity=cafe, and `building` for building=yes."""
    chunks = []
    for maps in tags.chunks:
        rows, keys, values = entries(maps)
        rank = np.asarray(pc.index_in(pc.ascii_lower(keys), pa.array(MAIN_TAGS)).fill_null(-1))
        main = np.flatnonzero((rank >= 0) & ~flags(pc.equal(values, "no")))
        main = main[np.lexsort((rank[main], rows[main]))]
        main = main[np.unique(rows[main], return_index=True)[1]]
        value = pc.if_else(pc.equal(values.take(main), "yes"), keys.take(main), values.take(main))
        chunks.append(put(no_text(len(maps)), rows[main], value))
    return contiguous(pa.chunked_array(chunks, pa.string()))
