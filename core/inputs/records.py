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
from .capacity import refusing_overflow
from .cells import filled, no_text
from .columns import RecordColumns
from .coordinates import columns_taken
from .ids import all_distinct, read_ids, repeated
from .leaving_out import refuse_needed, without_columns
from .loading import load_tables, origin_of, require_rows
from .locations import locate, read_geometry
from .record_columns import joined, row_number_risk, settle
from .source import RECORDS, Source, SourceLike, as_source
from .table import SourceTable
from .tags import all_tags

_GUESS = RecordColumns()


def guess_record_columns(source: SourceLike) -> RecordColumns:
    """The columns that `read_records` would take; the empty string where it finds none."""
    return settle(records_table(as_source(source), SILENT), RecordColumns())[0]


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
    table = records_table(source, feedback, columns)
    unwanted = [columns.leave_out] if isinstance(columns.leave_out, str) else columns.leave_out
    unwanted = [table.named(name, setting("leave_out")) for name in unwanted if name]
    columns, location = settle(table, replace(columns, leave_out=()))
    refuse_needed(unwanted, location.names)
    if not columns.id:
        problem = tr(
            "{file} has no obvious column of record ids. Name it with {@record_id}, or give "
            "row_number there to use the row number.",
            file=table.label,
        )
        raise InputError(" ".join([problem, row_number_risk(), table.choices]))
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
    details = pa.table([locations.shapes, all_tags(table, used, False)], schema=DETAILS)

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


def records_table(source: Source, feedback: Feedback, asked: RecordColumns = _GUESS) -> SourceTable:
    tables = load_tables(source, RECORDS, feedback)
    require_rows(tables, source, RECORDS)
    return joined(tables, source, asked, feedback)


def _unique_ids(table: SourceTable, name: str) -> pa.StringArray:
    ids = read_ids(table, name)
    table.refuse(
        ~filled(ids),
        name,
        lambda cell: tr(
            "{cell} leaves a record with no id. Fill it in, delete the row, or name another "
            "column with {@record_id}.",
            cell=cell,
        ),
    )
    if all_distinct(ids):
        return ids
    twice = repeated(ids)
    first, second = np.flatnonzero(rows_of(ids, twice[:1]) == 0)[:2]
    raise InputError.tr_n(
        len(twice),
        "{place}: the id '{id}' is already on {line}. Column '{column}' has {count} repeated "
        "id ({examples}). Remove the repeats, filter with {@where}, or name another column "
        "with {@record_id}.",
        "{place}: the id '{id}' is already on {line}. Column '{column}' has {count:,} "
        "repeated ids ({examples}). Remove the repeats, filter with {@where}, or name another "
        "column with {@record_id}.",
        place=table.place(second),
        id=twice[0],
        line=table.line(first),
        column=name,
        examples=a_few(twice),
    )
