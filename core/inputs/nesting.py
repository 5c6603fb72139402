"""Objects inside cells, spread into columns such as `names.primary`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pyarrow as pa

from .cells import as_text, cell_text, contiguous
from .table import SourceTable, by_header
from .tags import packed_column


def text_columns(rows: list[dict[str, Any]]) -> dict[str, pa.Array]:
    keys = list(dict.fromkeys(key for row in rows for key in row))
    cells = ([cell_text(row.get(key)) for row in rows] for key in keys)
    return by_header(keys, [pa.array(column, pa.string()) for column in cells])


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
            column = pa.array(map(_as_wkt, objects), pa.string())
        elif len({key for it in objects for key in it}) <= 100:  # or else the keys are data
            parts = text_columns(objects)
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
        cells = as_text(contiguous(column)).fill_null("{}").to_pylist()
        objects = [json.loads(cell, parse_int=str, parse_float=str) or {} for cell in cells]
    except (ValueError, RecursionError):
        return []
    return objects if all(isinstance(it, dict) for it in objects) else []


def _as_wkt(geometry: dict[str, Any]) -> str | None:
    from shapely import errors
    from shapely import geometry as shapes

    try:  # its numbers were kept as text
        numeric = json.loads(re.sub(r'"([-\d][-+\d.eE]*)"', r"\1", json.dumps(geometry)))
        return shapes.shape(numeric).wkt if geometry else None
    except (errors.ShapelyError, ValueError, TypeError, LookupError, AttributeError):
        return "POINT (?)"  # to be counted as broken
