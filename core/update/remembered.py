"""Reading newer files as the study's own were read, where nothing else is asked for.

In every option None means "as before", and the empty string clears it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr
from ..arrays import rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..inputs import FeatureColumns, RecordColumns, Source, layer_names
from ..inputs.columns import is_row_number
from ..inputs.leaving_out import is_among, without_columns
from ..inputs.loading import load_tables
from ..inputs.records import read_records, records_table
from ..inputs.runs import records_within
from ..inputs.source import FEATURES, Role, SourceTable
from ..inputs.tags import packed_tags
from ..model import lazy_shapely as shapely
from ..model.places import Dataset, ReadOptions
from ..model.tags import tag_values
from ..phrases import a_few
from ..study.stored_places import StoredPlaces

_SHAPEFILE_HEADER = 10  # characters
_ROWS_COMPARED = 2_000


def source_as_before(
    given: Source, before: ReadOptions, role: Role, feedback: Feedback, position: int = 0
) -> Source:
    """`given`, with those of the earlier options that still suit it. It is loaded on the way."""
    old = earlier_source(before, given.label, position)
    if given.where is None and old.get("filter_withheld"):
        raise InputError.tr(
            "The study's filter is not on record, since it named a column that is left out. "
            "Give it again with {option}, or an empty one to take every row.",
            option=role.option("where"),
        )
    taken = options_that_suit(given, old)
    source = replace(given, **{key: None for key, it in vars(given).items() if _is_cleared(it)})
    source = replace(source, **taken)
    try:
        table = load_tables(source, role, SILENT)[0]
    except InputError as error:
        if not taken:
            raise
        advice = tr(
            "The study remembers {options}. Give another value, or an empty one to clear it.",
            options=_listed(taken, role),
        )
        raise InputError(str(error) + " " + advice) from None
    in_columns = all(_header(table, before.columns.get(axis)) for axis in "xy")
    if "crs" in taken and not in_columns and table.crs not in (None, old.get("declared_crs")):
        del taken["crs"]
        source = replace(source, crs=None)
    if taken:
        text = tr("{file}: as before, {options}.", file=given.label, options=_listed(taken, role))
        feedback.note(text)
    return source


def options_that_suit(given: Source, old: dict[str, Any]) -> dict[str, Any]:
    """Those of an earlier source that `given` leaves open, if they can apply to such a file."""
    unasked = (it.name for it in fields(given) if getattr(given, it.name) is None)
    taken = {name: old[name] for name in unasked if old.get(name)}
    if "layer" in taken:
        layers = layer_names(given.path) if given.path else []
        # An origin of version 0.1.0 cannot tell a layer from the end of a name such as "Shops (2)".
        if len(layers) < 2 or ("ending" not in old and taken["layer"] not in layers):
            del taken["layer"]
    if "encoding" in taken and not _may_be_encoded_alike(given, old):
        del taken["encoding"]
    return taken


def earlier_source(before: ReadOptions, label: str, position: int) -> dict[str, Any]:
    """That of the same name, or else that in the same place. Further files go by the last."""
    namesakes = [it for it in before.sources if it["file"] == label]
    if len(namesakes) == 1:
        return namesakes[0]
    return before.sources[min(position, len(before.sources) - 1)] if before.sources else {}


def read_records_as_before(
    source: Source, asked: RecordColumns, old: StoredPlaces, feedback: Feedback
) -> Dataset:
    """`leave_out` adds to the columns that stay out, unless the empty string is among it."""
    before = old.options.columns
    known = {part: it for part, it in before.items() if getattr(asked, part, "") is None}
    table = records_table(source, SILENT, replace(asked, **known))
    named = [asked.leave_out] if isinstance(asked.leave_out, str) else asked.leave_out
    earlier = before.get("leave_out", ())  # these need not be in the file
    stay_out = [name for name in earlier if name in named or "" not in named]
    stay_out += filter(None, [_header(table, name) for name in stay_out])
    asked = replace(asked, leave_out=[name for name in named if name not in earlier])
    columns = _record_columns(table, asked, old, stay_out, feedback)
    return without_columns(read_records(source, columns, feedback), stay_out)


def area_as_before(records: Dataset, old: StoredPlaces, feedback: Feedback) -> Dataset:
    """The records in the area of the previews that the study keeps to, if it keeps to any."""
    previews, outlines = old.options.previews, old.options.outlines
    if not previews:
        return records
    if not outlines and ", " in previews:
        raise InputError.tr(
            "The study keeps to the area of {files}, which is not on record. Give them again "
            "with {@covered_by}, or an empty name to take every record.",
            files=previews,
        )
    if not outlines:  # the records of one preview's area span that area
        lon, lat = old.lon[old.located], old.lat[old.located]
        points = np.column_stack([np.unwrap(lon, period=360), lat])
        outlines = [shapely.to_wkt(shapely.multipoints(points).convex_hull, rounding_precision=-1)]
    known = rows_of(records.places.ids, old.ids) >= 0
    return records_within(records, previews, outlines, known, feedback)


def feature_columns_as_before(
    sources: Sequence[Source], asked: FeatureColumns, old: StoredPlaces, feedback: Feedback
) -> FeatureColumns:
    """Guesses are made anew, since they differ from layer to layer."""
    tables = [table for source in sources for table in load_tables(source, FEATURES, SILENT)]
    taken = {}
    for part, name in old.options.columns.items():
        if getattr(asked, part, "") is not None or name is None:
            continue
        found = [table.find([name]) or (part != "id" and _has_tag(table, name)) for table in tables]
        if not name or (all(found) if part == "id" else any(found)):
            taken[part] = name
        else:
            feedback.note(
                tr("The newer OSM data has no '{column}', so it is guessed.", column=name)
            )
    return replace(asked, **taken)


def _record_columns(
    table: SourceTable,
    asked: RecordColumns,
    old: StoredPlaces,
    stay_out: list[str],
    feedback: Feedback,
) -> RecordColumns:
    before = old.options.columns
    taken: dict[str, Any] = {
        part: header
        for part, name in before.items()
        if getattr(asked, part, "") is None and (header := _header(table, name))
    }
    if not {"x", "y"} <= taken.keys() | {axis for axis in "xy" if getattr(asked, axis)}:
        taken = {part: header for part, header in taken.items() if part not in ("x", "y")}
    if asked.x or asked.y:
        taken.pop("coordinates", None)
    columns = replace(asked, **taken)
    if columns.id is None:
        found = table.named(before["id"], setting("record_id")) if before.get("id") else None
        columns = replace(columns, id=found or _column_of_ids(table, old) or None)
    for part, values, option in (("name", old.names, "name"), ("cls", old.classes, "class")):
        if getattr(columns, part) is not None or not columns.id:
            continue
        # A guess could take another column, and so put every label in doubt.
        found = _column_repeating(table, columns.id, old.ids, values)
        found = "" if is_among(found, stay_out) else found
        if values.null_count < len(values) and not found:
            text = tr(
                "{file} has no column '{column}'. If another takes its place, name it with "
                "{option}.",
                file=table.label,
                column=before.get(part) or option,
                option=setting(option),
            )
            feedback.warn(text)
        columns = replace(columns, **{part: found})
    return columns


def _column_of_ids(table: SourceTable, old: StoredPlaces) -> str:
    """For a study that did not record it. Other columns may count 1, 2, 3 as well."""
    others = old.details([0])[0].tags
    names = sorted((name for name in table.columns if name not in others), key=is_row_number)
    return _column_like(table, names, lambda text: np.mean(rows_of(_some(old.ids), text) >= 0))


def _column_repeating(table: SourceTable, id_column: str, ids: pa.Array, values: pa.Array) -> str:
    """The column that gives most of the study's records the values that they have."""
    rows = rows_of(ids, table.text(table.named(id_column, setting("record_id"))))
    shared = _some(np.flatnonzero((rows >= 0) & np.asarray(values.is_valid())))
    if not len(shared):
        return ""
    wanted = values.take(shared)
    return _column_like(
        table,
        table.columns,
        lambda text: np.mean(pc.equal(text.take(rows[shared]), wanted).fill_null(False)),
    )


def _column_like(
    table: SourceTable, names: Iterable[str], likeness: Callable[[pa.Array], Any]
) -> str:
    shares = {name: likeness(table.text(name)) for name in names}
    return max((name for name in shares if shares[name] > 0.5), key=shares.__getitem__, default="")


def _some(values: Any) -> Any:
    return values[:: 1 + len(values) // _ROWS_COMPARED]


def _header(table: SourceTable, name: object) -> str | None:
    """Also as a shapefile cuts it short."""
    if not name or not isinstance(name, str):
        return None
    return table.find([name, name[:_SHAPEFILE_HEADER]])


def _has_tag(table: SourceTable, key: str) -> bool:
    tags = packed_tags(table)
    return tags is not None and tag_values(tags, key).null_count < len(table)


def _may_be_encoded_alike(source: Source, old: dict[str, Any]) -> bool:
    """Not a file of another kind, nor one that has since been saved as UTF-8."""
    path = source.path
    if path is None or path.suffix.lower() != old.get("ending"):
        return False
    with suppress(UnicodeDecodeError, OSError):
        return path.read_bytes().decode("utf-8").isascii()
    return True


def _is_cleared(value: object) -> bool:
    return isinstance(value, str) and not value.strip()


def _listed(options: dict[str, Any], role: Role) -> str:
    return ", ".join(f"{role.option(name)} {a_few([it])}" for name, it in options.items())
