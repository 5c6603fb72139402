"""The OSM features: one row for each, from any number of files, layers and rows."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import shapely

from ...language import tr, tr_n
from ..arrays import Ints, all_distinct, rows_of
from ..cells import contiguous, filled, matches, texts
from ..feedback import SILENT, Feedback
from ..limits import refusing_overflow
from ..model.places import Dataset, ReadOptions
from ..model.tags import main_tag_values, tag_values
from . import locations
from .columns import FeatureColumns
from .ids import BARE, TWIN_MARK, feature_id_column, id_columns, normalise_own, read_ids, with_types
from .loading import load_tables, origin_of, require_rows
from .locations import columns_taken, location_columns, with_locations
from .source import FEATURES, Source, SourceLike, Sources, SourceTable, Subject, as_sources
from .tags import all_tags

_GUESS = FeatureColumns()
_NAMES = ("name", "names.primary")
_CLASSES = ("class", "fclass", "categories.primary")
_TOUCHING_DEGREES = 1e-5  # about a metre


def guess_feature_columns(source: SourceLike) -> FeatureColumns:
    """The columns that `read_features` would take from the first layer.

    A field stays None where no one column gives it, as with a class from the main tag, so the
    result can be passed back unchanged.
    """
    table = with_locations(load_tables(source, FEATURES))[0]
    return FeatureColumns(feature_id_column(table), table.find(_NAMES), table.find(_CLASSES))


@refusing_overflow(lambda: tr("A column of the OSM data"))
def read_features(
    sources: Sources, columns: FeatureColumns = _GUESS, feedback: Feedback = SILENT
) -> Dataset:
    """Read OSM features: one row for each, with ids spelt `node/77` where the type is known."""
    parts, origins, remembered = [], [], []
    tables: list[SourceTable] = []
    for source in as_sources(sources):
        tables += (layers := with_locations(load_tables(source, FEATURES, feedback)))
        FEATURES.check_size(sum(map(len, tables)), tr("The OSM data"))
        parts += [_read_layer(table, source, columns) for table in layers if len(table)]
        origins.append(origin_of(layers, source))
        remembered.append(source.remembered(layers[0].crs))
    require_rows(tables, source, FEATURES)
    rows = pa.concat_tables(parts)
    for asked, part in ((columns.name, "name"), (columns.cls, "class")):
        option = FEATURES.option(part)
        # A column or tag may be absent from some layers, but not from all.
        if asked and not filled(rows[part]).any() and not any(it.find([asked]) for it in tables):
            raise tables[0].refusal(
                "{file} has no column or tag '{it}' ({option}). {choices}", it=asked, option=option
            )
    del tables, layers, parts
    feedback.progress(tr("Merging repeated features"), 0.9)
    data, count = Subject("; ".join(origins), feedback), len(rows)
    if not all_distinct(contiguous(rows["id"])):
        rows = _one_row_each(_twins_apart(rows, data))
    if count > len(rows):
        data.note_that("Rows merged with others of the same id: {n:,}.", n=count - len(rows))
    features = locations.as_dataset(rows, data.label, ReadOptions(remembered, vars(columns)))
    data.warn_of(
        features.places.ids.filter(~features.places.located),
        "The OSM data has {count} feature with no location, which no search offers: {examples}.",
        "The OSM data has {count:,} features with no location, which no search offers: {examples}.",
    )
    return features


def _read_layer(table: SourceTable, source: Source, asked: FeatureColumns) -> pa.Table:
    if not (id_column := table.choose(asked.id, "osm_id") or feature_id_column(table)):
        raise table.refusal(
            "{file} has no obvious column of OSM ids. Name it with {@osm_id}, or leave the "
            "layer out with {@osm_layer}. {choices}"
        )
    ids = normalise_own(with_types(table, id_column, read_ids(table, id_column)))
    table.refuse(
        ~filled(ids),
        id_column,
        "{cell} leaves a feature with no id. Filter such rows out with {@osm_where}, or name "
        "another column with {@osm_id}.",
    )
    at, shown_anyway = location_columns(table), table.find_all(("name", "class"))
    tags = all_tags(table, {*id_columns(table, id_column), *at.names, *shown_anyway})

    def values(chosen: str | None, headers: Sequence[str], key: str | None) -> tuple[pa.Array, str]:
        """Those of a column, or else of the tag `key` or the main tag, and what to call them."""
        if chosen == "":
            found, origin = table.text(None), ""
        elif name := table.find([chosen] if chosen else headers):
            found, origin = table.text(name), f"'{name}'"
        elif key := chosen or key:
            found, origin = tag_values(tags, key.strip()), tr("the tag '{key}'", key=key)
        else:
            found, origin = main_tag_values(tags), tr("the main tag")
        return found, origin if filled(found).any() else ""

    names, name_from = values(asked.name, _NAMES, "name")
    classes, class_from = values(asked.cls, _CLASSES, None)
    count = tr_n(len(table), "{count} OSM feature", "{count:,} OSM features")
    taken = columns_taken(id_column, name_from, class_from, at)
    places = locations.locate(table, at, source.crs, [ids, names, classes, tags], is_osm=True)
    table.note_that("{file}: {rows}; {columns}.", rows=count, columns=taken)
    return places


def _groups(rows: pa.Table) -> tuple[Ints, Ints]:
    """A number for each row's id, and the rows whose id repeats."""
    group = np.asarray(contiguous(rows["id"]).dictionary_encode().indices)
    return group, np.flatnonzero(np.bincount(group)[group] > 1)


def _twins_apart(rows: pa.Table, data: Subject) -> pa.Table:
    """A bare number in two places is two features, such as node 77 and way 77."""
    (group, repeats), ids = _groups(rows), contiguous(rows["id"])
    lat, lon = np.asarray(rows["lat"]), np.asarray(rows["lon"])
    repeats = repeats[matches(ids.take(repeats), BARE) & ~np.isnan(lon[repeats])]
    edges = rows.select(locations.BOX).take(repeats).to_pandas().groupby(group[repeats])
    gaps = edges.transform("max").to_numpy()[:, :2] - edges.transform("min").to_numpy()[:, 2:]
    if not len(twins := repeats[(gaps > _TOUCHING_DEGREES).any(axis=1)]):
        return rows
    where = (texts(np.char.mod("%.5f", axis[twins])) for axis in (lat, lon))
    new = pc.binary_join_element_wise(ids.take(twins), *where, TWIN_MARK)
    data.warn_of(
        ids.take(twins).unique(),
        "The OSM ids have no type, and features in different places share a number ({count:,} in "
        "all: {examples}). They get ids such as '{id}'; a run with the number alone is ambiguous.",
        id=new[0],
    )
    return locations.with_rows(rows, twins, pa.table({"id": new}))


def _one_row_each(rows: pa.Table) -> pa.Table:
    """Keeps the outline over the line over the point, and any name or class that a row has."""
    (group, repeats), boxes = _groups(rows), locations.boxes_of(rows)
    shapes = np.full(len(group), None, object)
    shapes[repeats] = locations.from_wkb(contiguous(rows["shape"].take(repeats)))
    dimension = np.where(np.isnan(boxes[0]), -1, np.maximum(shapely.get_dimensions(shapes), 0))

    order = np.lexsort((-dimension, group))
    kept = order[np.diff(group[order], prepend=-1) > 0]
    # The least of the names and classes, so that the order of the rows does not matter.
    least = rows.take(repeats).group_by("id").aggregate([("name", "min"), ("class", "min")])
    least = least.take(rows_of(contiguous(rows["id"].take(repeats)), contiguous(least["id"])))
    labels = pa.table({name: least[f"{name}_min"] for name in ("name", "class")})
    merged = locations.with_rows(rows, repeats, labels).take(kept)
    # Some tools write each part of a multipolygon as a row of its own.
    parts = repeats[(dimension == dimension[kept][group])[repeats] & filled(rows["shape"])[repeats]]
    differs = (boxes[:, parts] != boxes[:, kept[group[parts]]]).any(axis=0)
    if not len(split := np.unique(group[parts[differs]])):
        return merged
    parts = parts[np.isin(group[parts], split)]
    parts = parts[np.argsort(group[parts], kind="stable")]
    pieces = np.split(shapes[parts], np.flatnonzero(np.diff(group[parts])) + 1)
    whole = [shapely.union_all(shapely.make_valid(piece)) for piece in pieces]
    return locations.with_rows(merged, split, locations.located_shapes(np.array(whole, object)))
