"""The tags of features, and the other columns of records, as one map for each row."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Ints
from ..cells import contiguous, filled, flags, no_text, put

TAGS = pa.map_(pa.string(), pa.string())
# The tags that say what a feature is, the most telling first: a cafe is also a building.
MAIN_TAGS = (
    *("amenity", "shop", "tourism", "leisure", "office", "craft", "healthcare", "emergency"),
    *("historic", "power", "aeroway", "aerialway", "railway", "highway", "public_transport"),
    *("man_made", "military", "waterway", "natural", "place", "landuse", "barrier", "building"),
    *("boundary", "route"),
)

Entries = tuple[Ints, pa.Array, pa.Array]  # rows, keys, values


def column_entries(name: str, text: pa.Array) -> Entries:
    rows = np.flatnonzero(filled(text))
    return rows, pa.repeat(name, len(rows)), text.drop_null()


def as_maps(parts: Sequence[Entries], count: int) -> pa.MapArray:
    rows, keys, values = zip(*parts, column_entries("", no_text(0)), strict=True)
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
