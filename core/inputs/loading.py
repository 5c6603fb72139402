"""From a source to its tables, filtered. Every reader starts here."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..phrases import a_few
from . import archives, delimited, frames, layers
from .cells import contiguous
from .filtering import filter_rows
from .grid import has_header
from .json_files import read_json
from .nesting import unnested
from .osm_files import osm_format, read_osm
from .osm_objects import LAYERS
from .source import OTHER, Role, Source, SourceLike, as_source
from .table import SourceTable, stacked
from .tags import TAGS, tag_keys
from .truncation import check_whole

# By the source's identity. Holding the source keeps that from passing to another.
_kept: ContextVar[dict[int, tuple[Source, list[SourceTable]]]] = ContextVar("kept")
_ZIPPED_DOCUMENTS = {".xlsx", ".xlsm", ".ods", ".kmz"}
_TEXT_FOR_GDAL = {".mif", ".dxf", ".gmt", ".itf", ".e00"}


@contextmanager
def loading_once() -> Iterator[None]:
    """Within the block each `Source` is loaded once, however many readers look at it."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def layer_names(path: str | os.PathLike[str]) -> list[str]:
    """The layers or sheets of a file, or the files of a folder or zip. A text file has none."""
    kind = _kind(source := Source(path))
    if kind == "packed":
        with archives.unpacked(source) as copy:
            return layer_names(copy)
    if kind == "folder":
        files = archives.files_in(Path(path))
        return layer_names(*files.values()) if len(files) == 1 else list(files)
    return list(LAYERS) if kind == "osm" else layers.list_layers(source) if kind == "gdal" else []


def column_names(source: SourceLike, feedback: Feedback = SILENT) -> list[str]:
    """The columns and OSM tags to choose from, over all the layers that would be read."""
    tables = load_tables(as_source(source), OTHER, feedback)
    names = [name for table in tables for name in table.columns]
    for cells in (cells for table in tables for cells in table.columns.values()):
        names += tag_keys(pa.chunked_array([contiguous(cells)])) if cells.type == TAGS else []
    return list(dict.fromkeys(names))


def read_table(source: SourceLike, columns: Sequence[str] | None = None) -> pa.Table:
    """All columns, or those asked for in any case, as trimmed text that is null where blank."""
    table = load_table(as_source(source), OTHER)
    wanted = table.columns if columns is None else columns
    return pa.table({name: table.text(table.named(name, tr("in any case"))) for name in wanted})


def load_table(source: Source, role: Role, feedback: Feedback = SILENT) -> SourceTable:
    return only_table(load_tables(source, role, feedback), source, role)


def only_table(tables: Sequence[SourceTable], source: Source, role: Role) -> SourceTable:
    """Several layers are one table only if the user has named them."""
    if len(tables) == 1 or source.layer:
        return stacked(tables, source.label)
    problem = tr(
        "{file} has several layers: {layers}. Name one with {option}, several with commas between "
        "them, or all with '*'.",
        file=source.label,
        layers=a_few((table.layer for table in tables), 25),
        option=role.option("layer"),
    )
    raise InputError(problem)


def load_tables(source: Source, role: Role, feedback: Feedback = SILENT) -> list[SourceTable]:
    """The layers named, or else every layer that has rows. Never an empty list."""
    feedback.progress(tr("Reading {file}", file=source.label), 0.0)
    kept = _kept.get({})
    try:
        if id(source) not in kept:
            kept[id(source)] = source, _read(source, role, feedback)
    except OSError as error:
        raise source.unreadable(error.strerror or error) from None
    found = kept[id(source)][1]
    if not found:
        raise InputError.tr("{file} has no layers.", file=source.label)
    tables = [table for table in found if table.geometry is not None or has_header(table)]
    advice = tr("{file} has no header. Add a first row that names the columns.", file=source.label)
    if not tables:
        raise InputError(advice)
    for table in found:
        if not any(table is it for it in tables):
            feedback.warn(tr("Left out {file}, which has no header.", file=table.label))
        for note in table.notes:
            feedback.note(note)
        for warning in table.warnings:
            feedback.warn(warning)
    role.check_size(sum(map(len, tables)), source.label)
    return [table for table in tables if len(table)] or tables[:1]


def _kind(source: Source) -> str:
    """Which reader a file needs. Its first bytes tell more than its ending."""
    path = Path(source.data)
    suffix = path.suffix.lower()
    if not path.exists():
        raise InputError.tr("There is no file {path}.", path=path)
    if path.is_dir():
        return "gdal" if suffix == ".gdb" else "folder"
    with path.open("rb") as file:
        start = file.read(4096)
    if start[:3] in archives.STREAMS or (start[:3] == b"PK\3" and suffix not in _ZIPPED_DOCUMENTS):
        return "packed"
    if osm_format(path):
        return "osm"
    if start.startswith(b"PAR1"):
        return "parquet"
    text = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe\x1e \t\r\n")
    if "json" in suffix or re.match(rb'[\[\s]*\{\s*"', text):
        return "json"
    is_binary = b"\0" in start and not start.startswith((b"\xff\xfe", b"\xfe\xff"))
    is_other = is_binary or text.startswith(b"<") or suffix in _TEXT_FOR_GDAL
    is_mapinfo = text.startswith(b"!table")
    return "gdal" if is_mapinfo or (is_other and suffix not in delimited.SUFFIXES) else "text"


def _read(source: Source, role: Role, feedback: Feedback) -> list[SourceTable]:
    kind = _kind(source) if source.path else None
    if kind == "packed":
        with archives.unpacked(source) as copy:
            return _read(replace(source, data=copy, name=source.label), role, feedback)
    if kind == "folder":
        return _read_folder(source, role, feedback)
    if kind == "gdal":
        check_whole(Path(source.data), source.label)
        names = layers.list_layers(source)
        chosen = (
            [None]
            if len(names) == 1 and not source.layer
            else layers.chosen_layers(names, source, role)
        )
        return [
            layers.read_layer(source, it if names[1:] else None, role, feedback) for it in chosen
        ]
    if kind == "osm":
        whole = replace(source, layer=None) if source.layer == "*" else source
        tables = [read_osm(Path(source.data), whole, role, feedback)]
    elif kind == "json":
        tables = read_json(source, role, feedback)
    elif kind == "text":
        tables = [delimited.read_delimited(source, role)]
    else:
        tables = [frames.read_parquet(source, role) if kind else frames.read_memory(source)]
    return [filter_rows(unnested(table), source, role) for table in tables]


def _read_folder(source: Source, role: Role, feedback: Feedback) -> list[SourceTable]:
    files = archives.files_in(Path(source.data))
    if len(files) == 1:  # the layer named is that file, or one of its own
        ((name, path),) = files.items()
        layer = None if source.layer in (name, path.name, "*") else source.layer
        return _read(replace(source, data=path, layer=layer, name=source.label), role, feedback)
    return [
        replace(table, layer=f"{name}/{table.layer}" if table.layer else name)
        for name in layers.chosen_layers(list(files), source, role)
        for table in _read(replace(source.of_layer(name), data=files[name]), role, feedback)
    ]


def require_rows(tables: Sequence[SourceTable], source: Source, role: Role) -> None:
    if any(map(len, tables)):
        return
    problem = tr(
        "No row of {file} meets the filter {where} ({option}).",
        file=source.label,
        where=source.where,
        option=role.option("where"),
    )
    raise InputError(problem) if source.where else role.found_none(source.label)


def origin_of(tables: Sequence[SourceTable], source: Source) -> str:
    names = [table.layer for table in tables if table.layer]
    layer = f" ({', '.join(names)})" if names else ""
    return source.label + layer + (f" where {source.where}" if source.where else "")
