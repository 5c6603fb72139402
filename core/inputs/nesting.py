"""JSON with an object for each row, and objects in cells as columns such as `names.primary`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import shapely

from ...language import tr
from ..cells import as_text, cell_text, texts
from .source import SourceFile, SourceTable, by_header
from .tags import packed_column

_GAP = re.compile(r"[\s\x1e]*")  # between the documents of a file that has one on each line


def json_documents(file: SourceFile, text: str, **options: Any) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(strict=False, **options), 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        try:
            document, end = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            raise file.unreadable(error) from None
        yield document


def json_lists(file: SourceFile, text: str) -> dict[str, list[Any]]:
    """Each list of objects under its key. Numbers stay as written, since they may be ids."""
    documents = list(json_documents(file, text, parse_int=str, parse_float=str))
    lists: dict[str, list[Any]] = {}
    for document in documents:
        is_row = len(documents) > 1 and isinstance(document, dict) and _is_row(document)
        for name, rows in [("rows", [document])] if is_row else _lists(document, "rows"):
            lists.setdefault(name, []).extend(rows)
    if not lists:
        raise file.unreadable(tr("it has no list with an object for each row."))
    return lists


def json_table(file: SourceFile, items: list[Any], **more: Any) -> SourceTable:
    kept = [at for at, item in enumerate(items) if isinstance(item, dict)]
    file.warn_of(
        len(items) - len(kept),
        "{file}: left out {count} item that is not an object.",
        "{file}: left out {count:,} items that are not objects.",
    )
    columns = _text_columns([_as_row(items[at]) for at in kept])
    return file.table(columns, np.array(kept, int) + 1, **more)


def _is_row(document: dict[str, Any]) -> bool:
    """As opposed to one page of rows, in a file of several documents."""
    pages = {"features", "results", "records", "data", "items", "values"} & document.keys()
    return "id" in document or not any(any(_lists(document[key], key)) for key in pages)


def _lists(value: Any, name: str) -> Iterator[tuple[str, list[Any]]]:
    """The lists of objects at any depth, each under its key."""
    if isinstance(value, list) and ((not value and name == "rows") or dict in map(type, value)):
        yield name, value
    elif isinstance(value, dict):
        keys = {tuple(it) if isinstance(it, dict) else () for it in value.values()}
        inner = [found for key, it in value.items() if it for found in _lists(it, key)]
        if all(keys) and len(value) > 1 and (len(keys) == 1 or not inner):  # rows under their ids
            inner = [(name, [{"id": key, **row} for key, row in value.items()])]
        yield from inner


def _as_row(member: dict[str, Any]) -> dict[str, Any]:
    """A feature's properties beside its id and geometry."""
    if "coordinates" in member and member.keys() <= {"type", "coordinates", "bbox"}:
        return {"geometry": member}
    inner = member.get("properties")
    if not isinstance(inner, dict) or "geometry" not in member:
        return {k: v for k, v in member.items() if (k, v) != ("type", "Feature")}
    key = {"id": member["id"]} if "id" in member else {}
    return key | inner | {"geometry": member["geometry"]}


def _text_columns(rows: list[dict[str, Any]]) -> dict[str, pa.Array]:
    keys = list(dict.fromkeys(key for row in rows for key in row))
    return by_header(keys, (texts([cell_text(row.get(key)) for row in rows]) for key in keys))


def unnested(table: SourceTable) -> SourceTable:
    """Packed tags stay as they are, and a GeoJSON geometry becomes WKT."""
    columns: dict[str, pa.Array] = {}
    for name, column in table.columns.items():
        columns |= [(name, column)] if name == packed_column(table) else _spread(name, column)
    return replace(table, columns=columns)


def _spread(name: str, column: pa.Array | pa.ChunkedArray) -> Iterator[tuple[str, pa.Array]]:
    parts = {}
    if pa.types.is_struct(column.type):
        parts = dict(zip((it.name for it in column.type), column.flatten(), strict=True))
    elif objects := _objects(column):
        if all("type" in it and it.keys() & {"coordinates", "geometries"} for it in objects if it):
            column = texts(map(_as_wkt, objects))
        elif len({key for it in objects for key in it}) <= 100:  # or else the keys are data
            parts = _text_columns(objects)
    for key, part in parts.items():
        yield from _spread(f"{name}.{key}", part)
    if not parts:
        yield name, column


def _objects(column: pa.Array | pa.ChunkedArray) -> list[dict[str, Any]]:
    """The cells of a column in which all are JSON objects or empty; else nothing."""
    if not str(column.type).endswith(("string", "json>")):
        return []
    if not any(it.startswith("{") for it in as_text(column[:1000]).drop_null()[:1].to_pylist()):
        return []
    try:
        cells = as_text(column).fill_null("{}").to_pylist()
        objects = [json.loads(cell, parse_int=str, parse_float=str) or {} for cell in cells]
    except (ValueError, RecursionError):
        return []
    return objects if all(isinstance(it, dict) for it in objects) else []


def _as_wkt(geometry: dict[str, Any]) -> str | None:
    try:  # its numbers were kept as text
        numeric = json.loads(re.sub(r'"([-\d][-+\d.eE]*)"', r"\1", json.dumps(geometry)))
        return shapely.geometry.shape(numeric).wkt if geometry else None
    except (shapely.errors.ShapelyError, ValueError, TypeError, LookupError, AttributeError):
        return "POINT (?)"  # to be counted as broken
