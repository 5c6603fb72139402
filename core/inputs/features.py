"""The OSM features, from any number of files and layers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from ...language import setting, tr, tr_n
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import Dataset, ReadOptions
from ..phrases import a_few
from . import columns as usual
from .capacity import refusing_overflow
from .cells import filled, no_text
from .columns import FeatureColumns
from .coordinates import columns_taken, location_columns
from .ids import read_ids
from .loading import load_tables, origin_of, require_rows
from .locations import locate, read_geometry
from .merging import FeatureRows, merged
from .osm_columns import feature_id_column, id_columns, with_types
from .osm_ids import normalise_own
from .record_columns import with_locations
from .source import FEATURES, Source, SourceLike, Sources, as_source, as_sources
from .table import SourceTable
from .tags import all_tags, main_tag_values, tag_values

_GUESS = FeatureColumns()
_NAMES = ("name", "names.primary")
_CLASSES = (*usual.FEATURE_CLASSES, "categories.primary")


def guess_feature_columns(source: SourceLike) -> FeatureColumns:
    """The columns that `read_features` would take from the first layer.

    A field stays None where no one column gives it, as with a class from the main tag, so the
    result can be passed back unchanged.
    """
    table = _load(as_source(source), SILENT)[0]
    return FeatureColumns(feature_id_column(table), table.find(_NAMES), table.find(_CLASSES))


@refusing_overflow(lambda: tr("A column of the OSM data"))
def read_features(
    sources: Sources, columns: FeatureColumns = _GUESS, feedback: Feedback = SILENT
) -> Dataset:
    """Read OSM features: one row for each, with ids spelt `node/77` where the type is known.

    Raises:
        InputError: If a file cannot be read, has no ids, or its coordinates are not understood.
    """
    parts, origins, remembered = [], [], []
    tables: list[SourceTable] = []
    for source in as_sources(sources):
        layers = _load(source, feedback)
        FEATURES.check_size(sum(len(table) for table in tables + layers), tr("The OSM data"))
        parts += [_read_layer(table, source, columns, feedback) for table in layers if len(table)]
        origins.append(origin_of(layers, source))
        remembered.append(source.remembered(layers[0].crs))
        tables += layers
    if not parts:
        require_rows(tables, source, FEATURES)
    _check_found(columns.name, setting("osm_name"), [part.names for part in parts], tables)
    _check_found(columns.cls, setting("osm_class"), [part.classes for part in parts], tables)
    del tables, layers
    feedback.progress(tr("Merging repeated features"), 0.9)
    features = merged(parts, "; ".join(origins), feedback)
    nowhere = features.places.ids.filter(~features.places.located)
    if len(nowhere):
        feedback.warn(
            tr_n(
                len(nowhere),
                "The OSM data has {count} feature with no location, which no search can offer: "
                "{examples}.",
                "The OSM data has {count:,} features with no location, which no search can offer: "
                "{examples}.",
                examples=a_few(nowhere),
            )
        )
    return replace(features, options=ReadOptions(remembered, vars(columns)))


def _load(source: Source, feedback: Feedback) -> list[SourceTable]:
    return with_locations(load_tables(source, FEATURES, feedback), feedback)


def _read_layer(
    table: SourceTable, source: Source, asked: FeatureColumns, feedback: Feedback
) -> FeatureRows:
    id_column = table.named(asked.id, setting("osm_id")) if asked.id else feature_id_column(table)
    if not id_column:
        raise InputError.tr(
            "{file} has no obvious column of OSM ids. Name it with {@osm_id}, or leave the "
            "layer out with {@osm_layer}. {choices}",
            file=table.label,
            choices=table.choices,
        )
    ids = normalise_own(with_types(table, id_column, read_ids(table, id_column)))
    table.refuse(
        ~filled(ids),
        id_column,
        lambda cell: tr(
            "{cell} leaves a feature with no id. Filter such rows out with {@osm_where}, or name "
            "another column with {@osm_id}.",
            cell=cell,
        ),
    )
    feedback.progress(tr("Locating {file}", file=table.label), 0.6)
    location = location_columns(table)
    geometry = read_geometry(table, location, source.crs, feedback, is_osm=True)
    locations = locate(table, geometry, feedback)

    shown_anyway = table.find_all(("name", "class"))
    tags = all_tags(table, {*id_columns(table, id_column), *location.names, *shown_anyway})
    names, name_from = _values(table, tags, asked.name, _NAMES)
    classes, class_from = _values(table, tags, asked.cls, _CLASSES)
    if asked.name is None and not name_from:
        names, name_from = _values(table, tags, "name", ())
    if asked.cls is None and not class_from:
        classes, class_from = main_tag_values(tags), tr("the main tag")
    name_from = name_from if filled(names).any() else ""
    class_from = class_from if filled(classes).any() else ""
    feedback.note(
        tr_n(
            len(table),
            "{file}: {count} OSM feature; {columns}.",
            "{file}: {count:,} OSM features; {columns}.",
            file=table.label,
            columns=columns_taken(id_column, name_from, class_from, location),
        )
    )
    return FeatureRows(ids, names, classes, locations, tags)


def _values(
    table: SourceTable, tags: pa.ChunkedArray, asked: str | None, headers: Sequence[str]
) -> tuple[pa.StringArray, str]:
    """The values of a column or tag, and what to call it."""
    if asked != "" and (name := table.find([asked] if asked else headers)):
        return table.text(name), f"'{name}'"
    if asked:
        return tag_values(tags, asked.strip()), tr("the tag '{key}'", key=asked)
    return no_text(len(table)), ""


def _check_found(
    asked: str | None, option: str, values: Sequence[pa.Array], tables: Sequence[SourceTable]
) -> None:
    """A column or tag may be absent from some layers, but not from all."""
    if not asked or any(table.find([asked]) for table in tables):
        return
    if not np.any([filled(column).any() for column in values]):
        raise InputError.tr(
            "{file} has no column or tag '{name}' ({option}). {choices}",
            file=tables[0].label,
            name=asked,
            option=option,
            choices=tables[0].choices,
        )
