"""OSM tags as one map for each row, whether they came as columns, hstore or JSON."""

from __future__ import annotations

import ast
import json
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Ints
from .cells import as_text, contiguous, filled, flags, holding, matches, no_text, put, texts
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
PACKED = ("other_tags", "all_tags", "tags")
_CHUNK_ROWS = 100_000
_SIMPLE = r'^\{?\s*(""\s*(=>|:)\s*""\s*(,\s*)?)*\}?$'
# Stand-ins for a backslash and a quote inside a value, so that a cell can be split at its quotes.
_SLASH, _QUOTE = "\x01", "\x02"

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
    if pa.types.is_map(column.type):
        rows, keys, values = entries(column)
    else:
        original = as_text(column)
        text = pc.replace_substring(pc.replace_substring(original, "\\\\", _SLASH), '\\"', _QUOTE)
        gaps = np.flatnonzero(holding(text, "=>NULL"))
        closed = [re.sub(r'"[^"]*"=>NULL,?\s*', "", cell) for cell in text.take(gaps).to_pylist()]
        text = put(text, gaps, texts(closed))
        # `"a"=>"b"` as `""=>""` leaves few distinct cells to try a pattern on.
        pieces, _, place = _at_quotes(text)
        emptied = pc.if_else(place % 2 == 1, "", pieces.flatten())
        forms = pc.binary_join(pa.ListArray.from_arrays(pieces.offsets, emptied), '"')
        odd = np.flatnonzero(~matches(forms, _SIMPLE) | holding(text, "\\"))
        redone = texts([_as_simple(name, cell) for cell in original.take(odd).to_pylist()])
        pieces, owner, place = _at_quotes(put(text, odd, redone))
        rows, flat = owner[at := np.flatnonzero(place % 4 == 1)], pieces.flatten()
        keys, values = (
            pc.replace_substring(pc.replace_substring(flat.take(i), _QUOTE, '"'), _SLASH, "\\")
            for i in (at, at + 2)
        )
    values = as_text(values)
    given = filled(values)
    return rows[given], keys.cast(pa.string()).filter(given), values.filter(given)


def _at_quotes(text: pa.Array) -> tuple[pa.ListArray, Ints, Ints]:
    """Each cell split at its quotes, and for each piece its row and its position in the cell."""
    pieces = pc.split_pattern(text.fill_null(""), '"')
    owner = np.asarray(pc.list_parent_indices(pieces))
    return pieces, owner, np.arange(len(owner)) - np.asarray(pieces.offsets)[owner]


def _as_simple(name: str, cell: str) -> str:
    """JSON with escapes or numbers, or a Python dict, in the form that splits at its quotes."""
    tags: object = None
    for parse in (json.loads, ast.literal_eval) if cell.startswith("{") else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            tags = parse(cell) if tags is None else tags
    pairs = tags.items() if isinstance(tags, dict) else [(name, cell)]
    words = (str(word) for pair in pairs if pair[1] is not None for word in pair)
    simple = " ".join('"' + word.replace('"', _QUOTE) + '"' for word in words)
    return simple.encode(errors="replace").decode()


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
