"""The external records: the population of a study."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import pyarrow as pa

from ...language import setting, tr, tr_n
from ..arrays import Ints, rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import DETAILS, Dataset, Places, ReadOptions
from ..phrases import a_few
from . import columns as usual
from .capacity import refusing_overflow
from .cells import filled, matches, no_text
from .columns import RecordColumns, header_words, is_row_number, looks_like_id
from .coordinates import LocationColumns, columns_taken, location_columns
from .ids import all_distinct, read_ids, repeated
from .leaving_out import refuse_needed, without_columns
from .loading import load_tables, only_table, origin_of, require_rows
from .locations import locate, read_geometry
from .source import RECORDS, Source, SourceLike, as_source
from .table import Table
from .tags import all_tags

_GUESS = RecordColumns()


def guess_record_columns(source: SourceLike) -> RecordColumns:
    """The columns that `read_records` would take; the empty string where it finds none."""
    return _settle(records_table(as_source(source), SILENT), RecordColumns())[0]


@refusing_overflow(lambda: tr("A column of the records"))
def read_records(
    source: SourceLike, columns: RecordColumns = _GUESS, feedback: Feedback = SILENT
) -> Dataset:
    """Read the records. Every row is one, even if it has no location, name or class.

    Raises:
        InputError: If the file cannot be read, an id is missing, repeated or rounded, or the
            coordinates are not understood.
    """
    source = as_source(source)
    table = records_table(source, feedback)
    unwanted = [columns.leave_out] if isinstance(columns.leave_out, str) else columns.leave_out
    unwanted = [table.named(name, setting("leave_out")) for name in unwanted if name]
    columns, location = _settle(table, replace(columns, leave_out=()))
    refuse_needed(unwanted, location.names)
    if not columns.id:
        raise InputError(
            tr(
                "{file} has no obvious column of record ids. Name it with --record-id. {choices}",
                file=table.label,
                choices=table.choices,
            )
        )
    ids = _unique_ids(table, columns.id)
    feedback.progress(tr("Locating {file}", file=table.label), 0.6)
    locations = locate(table, read_geometry(table, location, source.crs, feedback), feedback)
    names, classes = (
        table.text(name) if name else no_text(len(table)) for name in (columns.name, columns.cls)
    )
    places = Places(ids, names, classes, locations.lon, locations.lat, locations.boxes)
    # A class column with a header of its own stays, so that strata can name it by that header.
    used = {columns.id, columns.name or "", *location.names}
    used |= {name for name in [columns.cls] if name and name.casefold() == "class"}
    details = pa.table([locations.shapes, all_tags(table, used, unpack=False)], schema=DETAILS)

    name_from, class_from = (f"'{it}'" if it else "" for it in (columns.name, columns.cls))
    feedback.note(
        tr_n(
            len(table),
            "{file}: {count} record; {columns}.",
            "{file}: {count:,} records; {columns}.",
            file=table.label,
            columns=columns_taken(columns.id, name_from, class_from, location),
        )
    )
    if not places.located.all():
        nowhere = ids.filter(~places.located)
        feedback.warn(
            tr_n(
                len(nowhere),
                "{file} has {count} record with no location, kept in the study: {examples}.",
                "{file} has {count:,} records with no location, kept in the study: {examples}.",
                file=table.label,
                examples=a_few(nowhere),
            )
        )
    options = ReadOptions([source.remembered(table.crs)], vars(columns))
    return without_columns(Dataset(places, details, origin_of([table], source), options), unwanted)


def take_records(records: Dataset, rows: Ints) -> Dataset:
    return replace(records, places=records.places.take(rows), details=records.details.take(rows))


def records_table(source: Source, feedback: Feedback) -> Table:
    tables = load_tables(source, RECORDS, feedback)
    require_rows(tables, source, RECORDS)
    return only_table(with_locations(tables), source, RECORDS)


def with_locations(tables: list[Table]) -> list[Table]:
    """Leaves out notes, look-up tables and the like."""
    if len(tables) == 1:
        return tables
    spatial = [table for table in tables if table.geometry is not None]
    return spatial or [table for table in tables if location_columns(table).names] or tables


def _settle(table: Table, asked: RecordColumns) -> tuple[RecordColumns, LocationColumns]:
    location = location_columns(table, asked.x, asked.y)
    name = table.choose(asked.name, "--name", usual.NAMES)
    if asked.name is None and not name:
        alike = [column for column in table.columns if "name" in header_words(column)]
        name = alike[0] if len(alike) == 1 else ""
    cls = table.choose(asked.cls, "--class", usual.RECORD_CLASSES)
    id_ = table.choose(asked.id, "--record-id", usual.RECORD_IDS)
    if asked.id is None and not id_:
        id_ = _likely_id(table, {name, cls, *location.names})
    return replace(asked, id=id_, name=name, cls=cls, x=location.x, y=location.y), location


def _likely_id(table: Table, taken: set[str]) -> str:
    """The first column that is named like an id and can be one; else a first column that can."""
    free = [name for name in table.columns if name not in taken and not is_row_number(name)]
    named = [name for name in free if looks_like_id(name)]
    first = next((name for name in table.columns if not is_row_number(name)), None)
    # If the first column is named like an id, repeats in it are a fault to report.
    if first in named:
        return str(first)
    for name in named + [name for name in free[:1] if name == first]:
        text = table.text(name)
        if not text.null_count and all_distinct(text) and not matches(text, r"\s|\.\d*[1-9]").any():
            return name
    return named[0] if named else ""


def _unique_ids(table: Table, name: str) -> pa.StringArray:
    ids = read_ids(table, name)
    table.refuse(
        ~filled(ids),
        name,
        lambda cell: tr(
            "{cell} leaves a record with no id. Fill it in, delete the row, or name another "
            "column with --record-id.",
            cell=cell,
        ),
    )
    if all_distinct(ids):
        return ids
    twice = repeated(ids)
    first, second = np.flatnonzero(rows_of(ids, twice[:1]) == 0)[:2]
    raise InputError(
        tr_n(
            len(twice),
            "{place}: the id '{id}' is already on {line}. Column '{column}' has {count} repeated "
            "id ({examples}). Remove the repeats, filter with --where, or name another column "
            "with --record-id.",
            "{place}: the id '{id}' is already on {line}. Column '{column}' has {count:,} "
            "repeated ids ({examples}). Remove the repeats, filter with --where, or name another "
            "column with --record-id.",
            place=table.place(second),
            id=twice[0],
            line=table.line(first),
            column=name,
            examples=a_few(twice),
        )
    )
