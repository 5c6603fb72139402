"""An .osm.pbf file through GDAL, and the ways and relations that GDAL drops without a word."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import Any
from warnings import catch_warnings, simplefilter

import numpy as np
import pyarrow as pa

from ..arrays import Ints
from ..errors import InputError
from .cells import contiguous
from .osm_objects import LAYERS, is_place, layer_of
from .table import SourceTable
from .tags import TAGS, all_tags
from .truncation import damaged


def read_pbf(
    path: Path, label: str, named: list[str] | None, on_batch: Callable[[int], None]
) -> tuple[Ints, pa.MapArray, pa.Array, list[int], int]:
    """The keys, tags and WKB read; the keys lost; and how many objects are in other layers."""
    import pyogrio

    keys, tags, shapes, lost, others = [], [], [], [], 0
    try:
        for name in named or LAYERS[:3]:
            with catch_warnings():
                simplefilter("ignore")  # broken outlines are counted later
                try:  # unlike the Arrow reader, this one raises GDAL's errors
                    meta, _, wkb, cells = pyogrio.raw.read(path, layer=name)
                except pyogrio.errors.DataLayerError:
                    list(_unread(path, label, range(-(1 << 66), 1 << 66)))  # finds any damage
                    raise _unsorted(label) from None
            columns = dict(zip(meta["fields"], map(pa.array, cells), strict=True))
            ids = [columns.get(it, pa.nulls(len(wkb))) for it in ("osm_id", "osm_way_id")]
            own, way = (np.asarray(it.cast(pa.int64()).fill_null(0)) for it in ids)
            keys.append(np.where(way, 4 * way + 1, 4 * own + min(LAYERS.index(name), 2)))
            table = SourceTable(label, columns, np.arange(len(wkb)))
            tags += all_tags(table, ("osm_id", "osm_way_id", "z_order")).chunks
            shapes.append(pa.array(wkb, pa.binary()))
            del wkb, cells, columns, table
            on_batch(sum(map(len, keys)))
        key = np.concatenate(keys)
        for missing, its_tags in _unread(path, label, set(key[key % 4 > 0].tolist())):
            home = layer_of(missing % 4, its_tags)
            if LAYERS[home] in named if named else is_place(home, its_tags):
                lost.append(missing)
            else:
                others += 1
    except (RuntimeError, zlib.error, ValueError, LookupError, TypeError):
        raise damaged(label) from None
    return key, contiguous(pa.chunked_array(tags, TAGS)), pa.concat_arrays(shapes), lost, others


def _unsorted(label: str) -> InputError:
    return InputError.tr(
        "{file} is not sorted, as after 'osmium cat', or it holds history, so objects would be "
        "lost. Join extracts with 'osmium merge', give each on its own, or bring OSM XML.",
        file=label,
    )


def _unread(path: Path, label: str, read: Container[int]) -> Iterator[tuple[int, dict[str, str]]]:
    """The key and tags of each other way and relation. Numbers are fields of OSM's .proto files."""
    latest = -1
    with path.open("rb") as file:
        while size := int.from_bytes(file.read(4), "big"):
            header = dict(_fields(file.read(min(size, 1 << 16))))
            blob = dict(_fields(file.read(min(header[3], 1 << 25))))
            if header[1] == b"OSMHeader":
                if latest >= 0:  # a second file, of which GDAL would read a part
                    raise _unsorted(label)
                continue
            data = blob.get(1) or zlib.decompressobj().decompress(blob[3], 1 << 25)
            if header[1] != b"OSMData" or len(data) != blob.get(2, len(data)):
                raise damaged(label)
            block = list(_fields(data))
            words: list[bytes] = []
            for field, body in (it for at, group in block if at == 2 for it in _fields(group)):
                if (kind := max(field - 2, 0)) < latest:
                    raise _unsorted(label)
                latest, number = kind, _varint(body, 1)[0]
                key = 4 * (number - (number >> 63 << 64)) + kind
                if kind in (1, 2) and key not in read and 2 in (fields := dict(_fields(body))):
                    words = words or [word for _, word in _fields(dict(block)[1])]
                    texts = ([words[i].decode() for i in _varints(fields[at])] for at in (2, 3))
                    yield key, dict(zip(*texts, strict=True))


def _varint(data: bytes, at: int) -> tuple[int, int]:
    number = shift = 0
    while data[at] > 127 and shift < 64:
        number, shift, at = number | (data[at] & 127) << shift, shift + 7, at + 1
    return number | data[at] << shift, at + 1


def _varints(data: bytes) -> Iterator[int]:
    at = 0
    while at < len(data):
        number, at = _varint(data, at)
        yield number


def _fields(message: bytes) -> Iterator[tuple[int, Any]]:
    """The numbers and byte strings in a protocol buffer, each with its field's number."""
    at = 0
    while at < len(message):
        tag, at = _varint(message, at)
        value, at = _varint(message, at)
        if tag & 7:
            yield tag >> 3, message[at : at + value]
            at += value
        else:
            yield tag >> 3, value
