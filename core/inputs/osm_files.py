"""OSM's own formats as one table: XML, osmChange, Overpass JSON and PBF.

GDAL reads only PBF here. From XML it drops, without a word, every way and relation whose nodes
are not in the file, and it keeps deleted objects.
"""

from __future__ import annotations

import json
import re
from dataclasses import replace
from pathlib import Path
from xml.parsers import expat

import numpy as np
import pyarrow as pa

from ...language import tr, tr_n
from ..errors import InputError
from ..feedback import Feedback
from ..phrases import a_few
from .layers import chosen_layers
from .osm_ids import typed
from .osm_objects import KINDS, LAYERS, Element, OsmObjects
from .osm_pbf import read_pbf
from .source import FEATURES, RUN, Role, Source
from .table import SourceTable
from .truncation import damaged

_MALFORMED = (expat.ExpatError, ValueError, LookupError, TypeError, AttributeError, OverflowError)
_START = re.compile(
    rb"(?s)(?P<pbf>.{,3}OSMHeader)|(?P<xml>\s*(<[?!][^>]*>\s*)*<osm(Change)?[\s>])"
    rb'|(?P<json>\s*\{(?!.*"Feature")(?=.*"elements").*("osm3s"|"(node|way|relation)"))'
)


def osm_format(path: Path) -> str | None:
    """By the content, since Overpass calls its downloads `interpreter` or `export.json`."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        start = _START.match(file.read(20_000).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe"))
    by_name = {".osm": "xml", ".osc": "xml", ".pbf": "pbf"}.get(path.suffix.lower())
    return start.lastgroup if start else by_name


def read_osm(path: Path, source: Source, role: Role, feedback: Feedback) -> SourceTable:
    """The places, or the layers named. A run may also name routes and other relations."""
    label, kind = source.label, osm_format(path)
    named = chosen_layers(LAYERS, source, role) if source.layer or role is RUN else None

    def on_batch(count: int) -> None:
        role.check_size(count, label)
        feedback.progress(tr("Reading {file}", file=label), 0.0)  # a chance to cancel

    if kind == "pbf":
        keys, tags, wkb, lost, others = read_pbf(path, label, named, on_batch)
        counts = [0, 0, others]
    else:
        objects, lost = OsmObjects(on_batch), []
        try:
            remark = (_read_xml if kind == "xml" else _read_json)(path, objects)
            keys, layers, is_place, tags, wkb = objects.rows()
        except _MALFORMED:
            raise damaged(label) from None
        if "error" in remark:
            raise InputError.tr(
                "{file} is incomplete, as the server says in it: {remark} Fetch it again.",
                file=label,
                remark=remark.strip()[:300],
            )
        kept = np.isin(np.take(LAYERS, layers), named) if named else is_place
        keys, tags, wkb = keys[kept], tags.filter(kept), wkb.filter(kept)
        deleted = objects.deleted - objects.tagged.keys()
        counts = [len(deleted), objects.unused(), int((~kept).sum())]

    reasons = (
        tr("{count:,} deleted", count=counts[0]),
        tr("{count:,} with no tags", count=counts[1]),
        tr("{count:,} in other layers ({option})", count=counts[2], option=role.option("layer")),
    )
    left_out = ", ".join(reason for reason, count in zip(reasons, counts, strict=True) if count)
    notes = [tr("{file}: objects left out: {counts}.", file=label, counts=left_out)]
    warning = tr_n(
        len(lost),
        "{file}: left out {count} way or relation ({examples}). Its nodes are not in the file, it "
        "outlines a multipolygon, or it is a site. From OSM XML, all such objects are read.",
        "{file}: left out {count:,} ways and relations ({examples}). Their nodes are not in the "
        "file, they outline a multipolygon, or they are sites. From OSM XML, all such objects are "
        "read.",
        file=label,
        examples=a_few(f"{KINDS[key % 4]}/{key // 4}" for key in lost),
    )
    kinds, numbers = pa.array(KINDS).take(keys % 4), pa.array(keys // 4).cast(pa.string())
    columns = {"full_id": typed(kinds, numbers), "osm_id": numbers, "osm_type": kinds}
    layer = ", ".join(named) if named and source.layer else None
    if role is not FEATURES and (layer in LAYERS or not (keys % 4).any()):  # the id to guess
        columns = {"osm_id": numbers} | columns
    lines = np.arange(1, len(keys) + 1)
    table = SourceTable(label, columns | {"other_tags": tags}, lines, wkb, "EPSG:4326", layer)
    return replace(table, notes=notes if left_out else [], warnings=[warning] if lost else [])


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
