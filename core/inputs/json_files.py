"""GeoJSON, and JSON with an object for each row."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from ...language import tr, tr_n
from ..errors import InputError
from ..feedback import Feedback
from .decoding import read_text
from .layers import GEOJSON, chosen_layers, read_rows
from .nesting import text_columns
from .source import Role, Source
from .table import SourceTable

_GAP = re.compile(r"[\s\x1e]*")  # between the documents of a file that has one on each line


def read_json(source: Source, role: Role, feedback: Feedback) -> list[SourceTable]:
    """Unfiltered. Each list of objects is a layer, and numbers stay as written: they may be ids."""
    text, warnings = read_text(source, role.option("encoding"))
    if re.search(r'"(features|Feature|Topology)"', text[:65_536]) and not warnings:
        # GDAL needs far less memory, but drops what it does not like, so the members are counted.
        outline = _documents(text, source, object_hook=lambda it: it.get("features", 0))
        count = sum(len(it) if isinstance(it, list) else 1 for it in outline)
        role.check_size(count, source.label)
        with suppress(InputError):
            table = read_rows(source, role, feedback, GEOJSON)
            if len(table) == count or '"Topology"' in text[:65_536]:
                return [table]
    documents = list(_documents(text, source, parse_int=str, parse_float=str))
    lists: dict[str, list[Any]] = {}
    for document in documents:
        is_row = len(documents) > 1 and isinstance(document, dict) and _is_row(document)
        for name, rows in [("rows", [document])] if is_row else _lists(document, "rows"):
            lists.setdefault(name, []).extend(rows)
    if not lists:
        raise source.unreadable(tr("it has no list with an object for each row."))
    crs = re.search(r'"crs"\s*:\s*\{[^}]*"name"\s*:\s*"([^"]+)', text[:65_536])
    tables = []
    for name in chosen_layers(list(lists), source, role) if len(lists) > 1 else lists:
        kept = [at for at, row in enumerate(lists[name]) if isinstance(row, dict)]
        lost = tr_n(
            len(lists[name]) - len(kept),
            "{file}: left out {count} item that is not an object.",
            "{file}: left out {count:,} items that are not objects.",
            file=source.label,
        )
        said = (*warnings, lost) if len(kept) < len(lists[name]) else warnings
        columns = text_columns([_as_row(lists[name][at]) for at in kept])
        table = SourceTable(
            source.label, columns, np.array(kept, int) + 1, None, crs[1] if crs else None
        )
        tables.append(replace(table, layer=name if len(lists) > 1 else None, warnings=said))
    return tables


def _documents(text: str, source: Source, **options: Any) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(strict=False, **options), 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        try:
            document, end = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            raise source.unreadable(error) from None
        yield document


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
