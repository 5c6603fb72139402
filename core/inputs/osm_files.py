"""OSM's own formats as one table: XML, osmChange, Overpass JSON and PBF.

GDAL reads only PBF here. From XML it drops, without a word, every way and relation whose nodes
are not in the file, and it keeps deleted objects.
"""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Container, Iterator
from itertools import compress
from pathlib import Path
from typing import Any
from warnings import catch_warnings, simplefilter
from xml.parsers import expat

import numpy as np
import pyarrow as pa

from ...language import tr
from ..arrays import Ints
from ..cells import contiguous, texts
from ..errors import InputError
from ..model.tags import TAGS
from .ids import typed
from .layers import chosen_layers, start_of
from .osm_objects import KINDS, LAYERS, Element, OsmObjects, is_place, layer_of
from .source import FEATURES, RUN, SourceFile, SourceTable
from .tags import all_tags

# The keys, tags and WKB read, and how many objects are deleted, untagged and in other layers.
Objects = tuple[Ints, pa.MapArray, pa.Array, tuple[int, int, int]]
_MALFORMED = (expat.ExpatError, ValueError, LookupError, TypeError, AttributeError, OverflowError)
_START = re.compile(
    rb"(?s)(?P<pbf>.{,3}OSMHeader)|(?P<xml>\s*(<[?!][^>]*>\s*)*<osm(Change)?[\s>])"
    rb'|(?P<json>\s*\{(?!.*"Feature")(?=.*"elements").*("osm3s"|"(node|way|relation)"))'
)


def osm_format(path: Path) -> str | None:
    """By the content, since Overpass calls its downloads `interpreter` or `export.json`."""
    if not path.is_file():
        return None
    start = _START.match(start_of(path, 20_000).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe"))
    by_name = {".osm": "xml", ".osc": "xml", ".pbf": "pbf"}.get(path.suffix.lower())
    return start.lastgroup if start else by_name


def read_osm(file: SourceFile) -> SourceTable:
    """The places, or the layers named. A run may also name routes and other relations."""
    file = file.with_source(layer=None) if file.source.layer == "*" else file
    named = chosen_layers(LAYERS, file) if file.source.layer or file.role is RUN else None
    try:
        read = _read_pbf if osm_format(file.path) == "pbf" else _read_elements
        keys, tags, wkb, counts = read(file, named)
    except (*_MALFORMED, RuntimeError, zlib.error):
        raise file.damaged() from None
    option = file.role.option("layer")
    reasons = (
        tr("{count:,} deleted", count=counts[0]),
        tr("{count:,} with no tags", count=counts[1]),
        tr("{count:,} in other layers ({option})", count=counts[2], option=option),
    )
    if left_out := ", ".join(compress(reasons, counts)):
        file.note_that("{file}: objects left out: {counts}.", counts=left_out)
    kinds, numbers = texts(KINDS).take(keys % 4), pa.array(keys // 4).cast(pa.string())
    columns = {"full_id": typed(kinds, numbers), "osm_id": numbers, "osm_type": kinds}
    layer = ", ".join(named) if named and file.source.layer else None
    if file.role is not FEATURES and (layer in LAYERS or not (keys % 4).any()):  # the id to guess
        columns = {"osm_id": numbers} | columns
    columns["other_tags"] = tags
    return file.table(columns, np.arange(len(keys)) + 1, wkb, crs="EPSG:4326", layer=layer)


def _read_elements(file: SourceFile, named: list[str] | None) -> Objects:
    objects = OsmObjects(file.has_read)
    remark = (_read_xml if osm_format(file.path) == "xml" else _read_json)(file.path, objects)
    if "error" in remark:
        said = remark.strip()[:300]
        raise file.refusal("{file} is incomplete. Fetch it again. The server said: {it}", it=said)
    keys, layers, places, tags, wkb = objects.rows()
    kept = np.isin(np.take(LAYERS, layers), named) if named else places
    counts = len(objects.deleted - objects.tagged.keys()), objects.unused(), int((~kept).sum())
    return keys[kept], tags.filter(kept), wkb.filter(kept), counts


def _read_json(path: Path, objects: OsmObjects) -> str:
    """Gives the server's remark. Elements are taken as they are parsed, which saves memory."""

    def take(item: Element) -> Element | None:
        if isinstance(item.get("id"), int) and item.get("type") in KINDS:
            objects.add(item)
            return None
        return item

    document = json.loads(path.read_bytes(), object_hook=take)
    for element in filter(None, document["elements"]):
        if element["type"] in KINDS:  # with its id in quotes
            objects.add(element)
    return str(document.get("remark", ""))


def _read_xml(path: Path, objects: OsmObjects) -> str:
    """Gives the server's remark. Each element is put in the form that JSON has."""
    parser, remark = expat.ParserCreate(), list[str]()
    element: Element = {}
    deleting = False

    def start(name: str, values: Element) -> None:
        nonlocal element, deleting
        if name == "tag":
            element.setdefault("tags", {})[values["k"]] = values["v"]
        elif name == "nd":
            way = element["members"][-1] if "members" in element else element
            way.setdefault("nodes", []).append(values.get("ref", 0))
            way.setdefault("geometry", []).append(values)
        elif name == "member":
            element.setdefault("members", []).append(values)
        elif name in ("center", "bounds"):
            element.setdefault(name, values)
        else:  # the last element is complete
            if element.get("type") in KINDS:
                objects.add(element)
            element, values["type"] = values, name
            if deleting:
                element["action"] = "delete"
            if name not in KINDS:
                deleting = name == "delete"
                if name == "error":
                    remark.append("error: ")
                parser.CharacterDataHandler = remark.append if name in ("remark", "error") else None

    def refuse_doctype(*_: object) -> None:
        raise ValueError("OSM XML has none, and entities could expand without end or name files")

    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse_doctype
    with path.open("rb") as file:
        parser.ParseFile(file)
    start("end", {})
    return "".join(remark)


def _read_pbf(file: SourceFile, named: list[str] | None) -> Objects:
    """Through GDAL, with a warning of the ways and relations that it drops."""
    import pyogrio

    keys, tags, shapes, lost, others = [], [], [], [], 0
    for name in named or LAYERS[:3]:
        with catch_warnings():
            simplefilter("ignore")  # broken outlines are counted later
            try:  # unlike the Arrow reader, this one raises GDAL's errors
                meta, _, wkb, cells = pyogrio.raw.read(file.path, layer=name)
            except pyogrio.errors.DataLayerError:
                list(_unread(file, range(-(1 << 66), 1 << 66)))  # finds any damage
                raise _unsorted(file) from None
        columns = dict(zip(meta["fields"], map(pa.array, cells), strict=True))
        ids = [columns.pop(it, pa.nulls(len(wkb))) for it in ("osm_id", "osm_way_id")]
        own, way = (np.asarray(it.cast(pa.int64()).fill_null(0)) for it in ids)
        keys.append(np.where(way, 4 * way + 1, 4 * own + min(LAYERS.index(name), 2)))
        tags += all_tags(file.table(columns, np.arange(len(wkb))), ["z_order"]).chunks
        shapes.append(pa.array(wkb, pa.binary()))
        del wkb, cells, columns
        file.has_read(sum(map(len, keys)))
    key = np.concatenate(keys)
    for missing, its_tags in _unread(file, set(key[key % 4 > 0].tolist())):
        home = layer_of(missing % 4, its_tags)
        if LAYERS[home] in named if named else is_place(home, its_tags):
            lost.append(f"{KINDS[missing % 4]}/{missing // 4}")
        else:
            others += 1
    file.warn_of(
        texts(lost),
        "{file}: left out {count} way or relation ({examples}). {why}",
        "{file}: left out {count:,} ways and relations ({examples}). {why}",
        why=tr("Bring OSM XML to keep sites, ways that lack nodes, and outlines of multipolygons."),
    )
    return key, contiguous(pa.chunked_array(tags, TAGS)), pa.concat_arrays(shapes), (0, 0, others)


def _unsorted(file: SourceFile) -> InputError:
    return file.refusal(
        "{file} is not sorted, as after 'osmium cat', or it holds history, so objects would be "
        "lost. Join extracts with 'osmium merge', give each on its own, or bring OSM XML."
    )


def _unread(file: SourceFile, read: Container[int]) -> Iterator[tuple[int, dict[str, str]]]:
    """The key and tags of each other way and relation. Numbers are fields of OSM's .proto files."""
    latest = -1
    with file.path.open("rb") as raw:
        while size := int.from_bytes(raw.read(4), "big"):
            header = dict(_fields(raw.read(min(size, 1 << 16))))
            blob = dict(_fields(raw.read(min(header[3], 1 << 25))))
            if header[1] == b"OSMHeader":
                if latest >= 0:  # a second file, of which GDAL would read a part
                    raise _unsorted(file)
                continue
            data = blob.get(1) or zlib.decompressobj().decompress(blob[3], 1 << 25)
            if header[1] != b"OSMData" or len(data) != blob.get(2, len(data)):
                raise file.damaged()
            block = list(_fields(data))
            words: list[bytes] = []
            for field, body in (it for at, group in block if at == 2 for it in _fields(group)):
                if (kind := max(field - 2, 0)) < latest:
                    raise _unsorted(file)
                latest, number = kind, _varint(body, 1)[0]
                key = 4 * (number - (number >> 63 << 64)) + kind
                if kind in (1, 2) and key not in read and 2 in (fields := dict(_fields(body))):
                    words = words or [word for _, word in _fields(dict(block)[1])]
                    parts = ([words[i].decode() for i in _varints(fields[at])] for at in (2, 3))
                    yield key, dict(zip(*parts, strict=True))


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
