"""Which table of a source holds the records, and which of its columns mean what."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr
from ..feedback import Feedback
from . import columns as usual
from .cells import as_text, filled, matches
from .columns import RecordColumns, header_key, header_words, is_row_number, looks_like_id
from .coordinates import LocationColumns, location_columns
from .ids import all_distinct
from .loading import only_table
from .source import RECORDS, Source
from .table import LAYER, SourceTable
from .tags import main_tag_values, packed_tags, tag_keys, tag_values

ROW_NUMBER = "row_number"  # as an id, for a register that has none
_NO_ID = re.compile(
    r"phone|telefo|\b(tel|fax|mobile?|zip|plz)\b|(post(al)?|zip) ?code|(house|street) ?n(o|r|um)"
)
_TELEPHONE = r"^(\+\d|\(0)"
_COUNTERS = ("gid", "oid", "objectid", "cartodbid")  # made anew with each export


def joined(
    found: list[SourceTable], source: Source, asked: RecordColumns, feedback: Feedback
) -> SourceTable:
    """The one table of records, with a column for all that is asked of it."""
    tables = [_with_tags(table, asked) for table in found]
    wanted = {name for name in (asked.x, asked.y, asked.coordinates) if name}
    named = [table for table in tables if wanted and len(table.find_all(wanted)) == len(wanted)]
    tables = with_locations(tables, feedback, named)
    if len(tables) > 1 and not source.layer and _are_parts(tables, asked):
        source = replace(source, layer="*")
    table = only_table(tables, source, RECORDS)
    if len(tables) > 1:
        feedback.note(tr("{file}: joined {layers}.", file=table.label, layers=table.layer))
    if asked.id != ROW_NUMBER or table.find([ROW_NUMBER]):
        return table
    feedback.warn(row_number_risk())
    ids = pa.array(table.numbers).cast(pa.string())
    if len(tables) > 1:
        ids = pc.binary_join_element_wise(table.text(LAYER), ids, "/")
    return replace(table, columns=table.columns | {ROW_NUMBER: ids})


def _are_parts(tables: list[SourceTable], asked: RecordColumns) -> bool:
    """OSM layers, or any with the same columns, with no id in common are parts of one whole."""
    from_osm = all(table.find(("full_id", "other_tags")) for table in tables)  # split by shape
    if not from_osm and len({frozenset(map(header_key, table.columns)) for table in tables}) > 1:
        return False
    header = asked.id or settle(tables[0], asked)[0].id
    ids = [t.text(name).drop_null().unique() for t in tables if (name := t.find([header or ""]))]
    return bool(ids) and all_distinct(pa.concat_arrays(ids))


def row_number_risk() -> str:
    return tr(
        "A row number names another record once rows are added, removed or sorted, so runs must "
        "come from this very file, and labels cannot follow an update."
    )


def with_locations(
    tables: list[SourceTable], feedback: Feedback, named: Sequence[SourceTable] = ()
) -> list[SourceTable]:
    """Leaves out notes, look-up tables and the like."""
    if len(tables) == 1:
        return tables
    kept = [*named] or [table for table in tables if table.geometry is not None]
    kept = kept or [table for table in tables if location_columns(table).names] or tables
    for table in tables:
        if not any(table is it for it in kept):
            # One with the others' columns is probably more of the same.
            alike = 2 * len(table.columns.keys() & kept[0].columns.keys()) >= len(kept[0].columns)
            say = feedback.warn if alike else feedback.note
            say(tr("Left out {file}, which has no locations.", file=table.label))
    return kept


def _with_tags(table: SourceTable, asked: RecordColumns) -> SourceTable:
    """Packed tags that may be the id, name or class become columns."""
    tags = packed_tags(table)
    if tags is None:
        return table
    named = (asked.id, asked.name, asked.cls, *asked.leave_out, *usual.NAMES)
    wanted = {header_key(it) for it in named if it}
    wanted -= {header_key(name) for name in table.columns if _has_values(table, name)}
    lifted = {key: tag_values(tags, key) for key in tag_keys(tags) if header_key(key) in wanted}
    if not table.find(usual.RECORD_CLASSES) and filled(main := main_tag_values(tags)).any():
        lifted = {"class": main} | lifted
    return replace(table, columns=table.columns | lifted)


def settle(table: SourceTable, asked: RecordColumns) -> tuple[RecordColumns, LocationColumns]:
    """A column with nothing in it is never guessed."""

    def choose(name: str | None, option: str, headers: tuple[str, ...]) -> str:
        found = (
            it for header in headers if (it := table.find([header])) and _has_values(table, it)
        )
        return next(found, "") if name is None else table.choose(name, setting(option), ())

    location = location_columns(table, asked)
    name = choose(asked.name, "name", usual.NAMES)
    if asked.name is None and not name:
        alike = [column for column in table.columns if "name" in header_words(column)]
        name = alike[0] if len(alike) == 1 else ""
    cls = choose(asked.cls, "class", usual.RECORD_CLASSES)
    id_ = choose(asked.id, "record_id", usual.RECORD_IDS)
    if asked.id is None and not id_:
        id_ = _likely_id(table, name, {cls, LAYER, *location.names})
    at: dict[str, Any] = {"x": location.x, "y": location.y, "coordinates": location.pair or None}
    return replace(asked, id=id_, name=name, cls=cls, **at), location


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
