"""The external records, which are the population of a study, and which columns mean what."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr, tr_n
from ..arrays import all_distinct, rows_of
from ..cells import as_text, filled, matches
from ..feedback import SILENT, Feedback
from ..limits import refusing_overflow
from ..model.places import Dataset, ReadOptions
from ..model.tags import main_tag_values, tag_keys, tag_values
from . import columns as usual
from . import locations
from .columns import RecordColumns, header_key, header_words, is_row_number, looks_like_id
from .ids import read_ids
from .leaving_out import refuse_needed, without_columns
from .loading import load_tables, only_table, origin_of, require_rows
from .locations import LocationColumns, location_columns, with_locations
from .source import LAYER, RECORDS, Source, SourceLike, SourceTable, as_source
from .tags import MAIN_TAG, all_tags, packed_column, packed_tags

_NO_ID = re.compile(
    r"phone|telefo|\b(tel|fax|mobile?|zip|plz)\b|(post(al)?|zip) ?code|(house|street) ?n(o|r|um)"
)
_TELEPHONE = r"^(\+\d|\(0)"
_COUNTERS = ("gid", "oid", "objectid", "cartodbid")  # made anew with each export
_GUESS = RecordColumns()


def guess_record_columns(source: SourceLike) -> RecordColumns:
    """The columns that `read_records` would take; the empty string where it finds none."""
    return _settle(records_table(as_source(source), SILENT), _GUESS)[0]


@refusing_overflow(lambda: tr("A column of the records"))
def read_records(
    source: SourceLike, columns: RecordColumns = _GUESS, feedback: Feedback = SILENT
) -> Dataset:
    """Read the records. Every row is one, even if it has no location, name or class."""
    source = as_source(source)
    table = records_table(source, feedback, columns)
    unwanted = [columns.leave_out] if isinstance(columns.leave_out, str) else columns.leave_out
    unwanted = [table.named(name, setting("leave_out")) for name in unwanted if name]
    if (packed := packed_column(table)) in unwanted and pa.types.is_map(table.columns[packed].type):
        raise table.refusal("Each tag of {file} is a column here. Name those to leave out.")
    columns, location = _settle(table, replace(columns, leave_out=()))
    refuse_needed(unwanted, location.names)
    if not columns.id:
        raise table.refusal(
            "{file} has no obvious column of record ids. Name it with {@record_id}, or give "
            "row_number there to use the row number. {risk} {choices}",
            risk=_row_number_risk(),
        )
    ids = _unique_ids(table, columns.id)
    # A class column with a header of its own stays, so that strata can name it by that header.
    used = {columns.id, columns.name, MAIN_TAG, *location.names}
    used |= {columns.cls} if str(columns.cls).casefold() == "class" else set()
    tags = all_tags(table, used, unpacking=False)
    labels = [ids, table.text(columns.name), table.text(columns.cls), tags]
    places = locations.locate(table, location, source.crs, labels, is_osm=False)
    options = ReadOptions([source.remembered(table.crs)], vars(columns))
    records = locations.as_dataset(places, origin_of([table], source), options)

    name_from, class_from = (f"'{it}'" if it else "" for it in (columns.name, columns.cls))
    count = tr_n(len(table), "{count} record", "{count:,} records")
    taken = locations.columns_taken(columns.id, name_from, class_from, location)
    table.note_that("{file}: {rows}; {columns}.", rows=count, columns=taken)
    table.warn_of(
        ids.filter(~records.places.located),
        "{file} has {count} record with no location, kept in the study: {examples}.",
        "{file} has {count:,} records with no location, kept in the study: {examples}.",
    )
    return without_columns(records, unwanted)


def records_table(source: Source, feedback: Feedback, asked: RecordColumns = _GUESS) -> SourceTable:
    """The one table of records, with a column for all that is asked of it."""
    tables = [_with_tags(table, asked) for table in load_tables(source, RECORDS, feedback)]
    require_rows(tables, source, RECORDS)
    tables = with_locations(tables, {it for it in (asked.x, asked.y, asked.coordinates) if it})
    if len(tables) > 1 and not source.layer and _are_parts(tables, asked):
        source = replace(source, layer="*")
    table = only_table(tables, source, RECORDS)
    if len(tables) > 1:
        table.note_that("{file}: joined {layers}.", layers=table.layer)
    if asked.id != usual.ROW_NUMBER or table.find([usual.ROW_NUMBER]):
        return table
    feedback.warn(_row_number_risk())
    ids = pa.array(table.numbers).cast(pa.string())
    if len(tables) > 1:
        ids = pc.binary_join_element_wise(table.text(LAYER), ids, "/")
    return table.with_columns({usual.ROW_NUMBER: ids})


def _are_parts(tables: list[SourceTable], asked: RecordColumns) -> bool:
    """OSM layers, or any with the same columns, with no id in common are parts of one whole."""
    from_osm = all(table.find(("full_id", "other_tags")) for table in tables)  # split by shape
    if not from_osm and len({frozenset(map(header_key, table.columns)) for table in tables}) > 1:
        return False
    header = asked.id or _settle(tables[0], asked)[0].id
    ids = [t.text(name).drop_null().unique() for t in tables if (name := t.find([header or ""]))]
    return bool(ids) and all_distinct(pa.concat_arrays(ids))


def _row_number_risk() -> str:
    return tr(
        "A row number names another record once rows are added, removed or sorted, so runs must "
        "come from this very file, and labels cannot follow an update."
    )


def _with_tags(table: SourceTable, asked: RecordColumns) -> SourceTable:
    """Packed tags that may be the id, name or class, or are to be left out, become columns."""
    if (tags := packed_tags(table)) is None:
        return table
    named = (asked.id, asked.name, asked.cls, *asked.leave_out, *usual.NAMES)
    wanted = {header_key(it) for it in named if it}
    wanted -= {header_key(name) for name in table.columns if _has_values(table, name)}
    lifted = {key: tag_values(tags, key) for key in tag_keys(tags) if header_key(key) in wanted}
    if not table.find(usual.CLASSES) and filled(main := main_tag_values(tags)).any():
        lifted[MAIN_TAG] = main
    return table.with_columns(lifted)


def _settle(table: SourceTable, asked: RecordColumns) -> tuple[RecordColumns, LocationColumns]:
    """A column with nothing in it is never guessed."""

    def choose(name: str | None, option: str, headers: tuple[str, ...]) -> str:
        found = filter(None, (table.find([header]) for header in headers))
        return table.choose(name, option, (it for it in found if _has_values(table, it)))

    at, name = location_columns(table, asked), choose(asked.name, "name", usual.NAMES)
    if asked.name is None and not name:
        alike = [column for column in table.columns if "name" in header_words(column)]
        name = alike[0] if len(alike) == 1 else ""
    cls = choose(asked.cls, "class", (MAIN_TAG, *usual.CLASSES))
    id_ = choose(asked.id, "record_id", usual.RECORD_IDS)
    if asked.id is None and not id_:
        id_ = _likely_id(table, name, {cls, LAYER, MAIN_TAG, *at.names})
    return RecordColumns(id_, name, cls, at.x, at.y, asked.leave_out, at.pair or None), at


def _has_values(table: SourceTable, name: str) -> bool:
    column = table.columns[name]
    return any(as_text(part).null_count < len(part) for part in (column[:100], column))


def _is_contact(table: SourceTable, name: str) -> bool:
    by_header = _NO_ID.search(" ".join(header_words(name)))
    return bool(by_header or matches(as_text(table.columns[name][:100]), _TELEPHONE).any())


def _likely_id(table: SourceTable, name: str, taken: set[str]) -> str:
    """A column that is named like an id and can be one; else a first column or names that can."""
    used = [it for it in table.columns if not is_row_number(it) and _has_values(table, it)]
    free = [it for it in used if it != name and it not in taken and not _is_contact(table, it)]
    named = sorted(filter(looks_like_id, free), key=lambda it: header_key(it) in _COUNTERS)
    # If the first column is named like an id, repeats in it are a fault to report.
    if named and named[0] == used[0]:
        return named[0]
    for column in named + [it for it in free[:1] if it == used[0]] + [name] * bool(name):
        text, unlike = table.text(column), r"\s|\.\d*[1-9]" + r"|^\D*$" * (column == name)
        if not text.null_count and all_distinct(text) and not matches(text, unlike).any():
            return column
    return named[0] if named else ""


def _unique_ids(table: SourceTable, name: str) -> pa.StringArray:
    ids = read_ids(table, name)
    table.refuse(
        ~filled(ids),
        name,
        "{cell} leaves a record with no id. Fill it in, delete the row, or name another column "
        "with {@record_id}.",
    )
    if not all_distinct(ids):
        first = rows_of(ids, ids)
        repeats = first != np.arange(len(ids))
        table.refuse(
            repeats,
            name,
            "the id '{id}' is already on {line}. Remove the repeats from column '{column}', filter "
            "with {@where}, or name another column with {@record_id}.",
            id=ids,
            line=table.line(first[repeats][0]),
            column=name,
        )
    return ids
