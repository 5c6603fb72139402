"""From a source to its tables, filtered. Every reader starts here."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import pyarrow as pa

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..phrases import a_few
from . import delimited, frames, layers
from .filtering import filter_rows, has_quoted_columns
from .grid import has_header
from .osm_files import osm_format, read_osm
from .osm_objects import LAYERS
from .source import OTHER, Role, Source, SourceLike, as_source
from .table import Table
from .tags import packed_column
from .truncation import check_whole

# By the source's identity. Holding the source keeps that from passing to another.
_kept: ContextVar[dict[int, tuple[Source, list[Table]]]] = ContextVar("kept")


@contextmanager
def loading_once() -> Iterator[None]:
    """Within the block each `Source` is loaded once, however many readers look at it."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def layer_names(path: str | os.PathLike[str]) -> list[str]:
    """The layers or sheets of a file. A text or Parquet file has none."""
    file = _existing(Path(path))
    if osm_format(file):
        return list(LAYERS)
    return list(layers.list_layers(file, file.name)) if _is_for_gdal(file) else []


def column_names(source: SourceLike, feedback: Feedback = SILENT) -> list[str]:
    """The columns to choose from, over all the layers that would be read."""
    tables = load_tables(as_source(source), OTHER, feedback)
    return list(dict.fromkeys(name for table in tables for name in table.columns))


def read_table(source: SourceLike, columns: Sequence[str] | None = None) -> pa.Table:
    """Read columns as trimmed text, null where blank.

    Args:
        source: Any table.
        columns: The columns wanted, in any case; they come back under these names. All if None.
    """
    table = load_table(as_source(source), OTHER)
    wanted = table.columns if columns is None else columns
    return pa.table({name: table.text(table.named(name, tr("in any case"))) for name in wanted})


def load_table(source: Source, role: Role, feedback: Feedback = SILENT) -> Table:
    return only_table(load_tables(source, role, feedback), source, role)


def only_table(tables: Sequence[Table], source: Source, role: Role) -> Table:
    if len(tables) > 1:
        raise InputError(
            tr(
                "{file} has several layers: {layers}. Name one with {option}.",
                file=source.label,
                layers=a_few((t.layer for t in tables), 25),
                option=role.option("layer"),
            )
        )
    return tables[0]


def load_tables(source: Source, role: Role, feedback: Feedback = SILENT) -> list[Table]:
    """The layer named, or else every layer that has rows. Never an empty list."""
    feedback.progress(tr("Reading {file}", file=source.label), 0.0)
    kept = _kept.get({})
    try:
        if id(source) not in kept:
            kept[id(source)] = source, _read(source, role, feedback)
        tables = kept[id(source)][1]
    except OSError as error:
        raise InputError(
            tr("{file} cannot be read: {reason}", file=source.label, reason=error.strerror or error)
        ) from None
    if not tables:
        raise InputError(tr("{file} has no layers.", file=source.label))
    tables = [table for table in tables if table.geometry is not None or has_header(table)]
    if not tables:
        raise InputError(
            tr("{file} has no header. Add a first row that names the columns.", file=source.label)
        )
    tables = [table for table in tables if len(table)] or tables[:1]
    for table in tables:
        for note in table.notes:
            feedback.note(note)
        for warning in table.warnings:
            feedback.warn(warning)
        if table.footer:
            feedback.warn(
                tr(
                    "{file}: left out the last rows, {rows}.",
                    file=table.label,
                    rows=a_few(table.footer),
                )
            )
    role.check_size(sum(map(len, tables)), source.label)
    return tables


def _read(source: Source, role: Role, feedback: Feedback) -> list[Table]:
    path = source.path
    if path is None:
        table = frames.read_memory(source.data, source.label)
    elif osm_format(_existing(path)):
        table = read_osm(path, source, role, feedback)
    elif frames.is_json_list(path):
        table = frames.read_json_list(delimited.read_text(source), source.label)
    elif _is_for_gdal(path):
        check_whole(path, source.label)
        names = layers.layers_to_read(path, source, role)
        return [_read_layer(path, source, name, role, feedback) for name in names]
    elif path.suffix.lower() in frames.PARQUET:
        table = frames.read_parquet(path, source.label, role)
    else:
        table = delimited.read_delimited(path, source, role)
    return [_filtered(table, source, role)]


def _read_layer(
    path: Path, source: Source, layer: str | None, role: Role, feedback: Feedback
) -> Table:
    def read(where: str | None) -> Table:
        def on_rows(_count: int) -> None:
            feedback.progress(tr("Reading {file}", file=source.label), 0.0)  # a chance to cancel

        return layers.read_layer(path, source, layer, role, where, on_rows)

    if not source.where or path.suffix.lower() in layers.SHEETS:
        return _filtered(read(None), source, role)
    try:
        table = read(source.where)
        if not packed_column(table) and has_quoted_columns(table, source.where):
            return table
    except (ValueError, InputError):
        pass
    # The condition may name a packed tag, or compare text with a number, which GDAL cannot do.
    return _filtered(read(None), source, role)


def _filtered(table: Table, source: Source, role: Role) -> Table:
    return filter_rows(table, source.where, role.option("where")) if source.where else table


def _existing(path: Path) -> Path:
    if not path.exists():
        raise InputError(tr("There is no file {path}.", path=path))
    return path


def _is_for_gdal(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() not in delimited.SUFFIXES | frames.PARQUET


def require_rows(tables: Sequence[Table], source: Source, role: Role) -> None:
    if any(map(len, tables)):
        return
    if source.where:
        raise InputError(
            tr(
                "No row of {file} meets the filter {where} ({option}).",
                file=source.label,
                where=source.where,
                option=role.option("where"),
            )
        )
    raise role.found_none(source.label)


def origin_of(tables: Sequence[Table], source: Source) -> str:
    names = [table.layer for table in tables if table.layer]
    layer = f" ({', '.join(names)})" if names else ""
    return source.label + layer + (f" where {source.where}" if source.where else "")
