"""OSM ids that a table spreads over several columns, or implies by its layer."""

from __future__ import annotations

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import rows_of
from .cells import GAP_WORDS, blank_out, captured, filled, flags, holds_any, matches, no_text
from .columns import OSM_IDS, header_key
from .ids import read_ids
from .osm_ids import BARE, kinds_of, typed
from .table import SourceTable
from .wkb import plain_points

_TYPE_COLUMNS = ("osm_type", "@type", "element", "element_type")
_TYPE_WORDS = r"(?i)^(n|w|r|nodes?|ways?|relations?|rel|ways_(line|poly))$"
_SPELT_OUT = r"^(node/|way/|relation/|n|w|r)\d+$"
_KIND_BY_COLUMN = {"osmwayid": "way", "nodeid": "node", "wayid": "way", "relationid": "relation"}
_KIND_BY_GDAL_LAYER = {
    "points": "node",
    "lines": "way",
    "multilinestrings": "relation",
    "other_relations": "relation",
}
# What joins add to a header that both sides have.
SIDE = re.compile(r"(?i)[_.](left|right|l|r|x|y|a|b|1|2)$")


def feature_id_column(table: SourceTable) -> str | None:
    """`id` comes last, since it may be a tag or a serial number, unless it is plainly typed."""
    present = [n for n in table.find_all((*OSM_IDS, "id")) if table.text(n).null_count < len(table)]
    doubted = [] if table.find(["@id"]) else present
    spelt_out = (name for name in doubted if matches(table.text(name)[:100], _SPELT_OUT).all())
    return next(spelt_out, present[0] if present else None)


def _beside(table: SourceTable, id_column: str, names: tuple[str, ...]) -> list[str]:
    """Those of these columns that came from the same side of a join as the ids."""
    side = SIDE.search(id_column)
    prefix = re.sub(r"(?i)(osm_?)?id$", "", id_column)
    wanted = [name + side[0] for name in names if side] + [prefix + name for name in names]
    return table.find_all([*wanted, *names])


def type_column(table: SourceTable, id_column: str) -> str | None:
    for name in _beside(table, id_column, (*_TYPE_COLUMNS, "type")):
        words = table.text(name).unique().drop_null()
        words = words.filter(~matches(words, GAP_WORDS))
        # A plain `type` column of N and W may be about anything else.
        pattern = _TYPE_WORDS if header_key(name) != "type" else "^(node|way|relation)$"
        if len(words) and matches(words, pattern).all():
            return name
    return None


def way_column(table: SourceTable, id_column: str) -> str | None:
    if not header_key(SIDE.sub("", id_column)).endswith(("osmid", "osmwayid")):
        return None
    return next(iter(_beside(table, id_column, ("osm_way_id",))), None)


def id_columns(table: SourceTable, id_column: str) -> set[str]:
    """Every column that only helps to spell the id."""
    names = [id_column, type_column(table, id_column), way_column(table, id_column)]
    return {name for name in [*names, *table.find_all(OSM_IDS)] if name}


def with_types(
    table: SourceTable, name: str, ids: pa.Array, known: pa.Array | None = None
) -> pa.StringArray:
    """The ids of a column, with a type on each bare number whose type the table gives.

    The `known` ids of the features, if given, tell what a negative number means.
    """
    key = header_key(SIDE.sub("", name))
    ways = way_column(table, name)
    if ways and ways != name:  # GDAL's multipolygons
        way_ids = read_ids(table, ways)
        way_ids = _typed_where_bare("way", blank_out(way_ids, matches(way_ids, GAP_WORDS)))
        return pc.coalesce(way_ids, _typed_where_bare(_gdal_kinds(table, "relation"), ids))
    if ways and (relations := table.find([re.sub("(?i)_?way", "", name)])):
        return with_types(table, relations, read_ids(table, relations))
    if types := type_column(table, name):
        words = table.text(types)
        words = blank_out(words, matches(words, GAP_WORDS))
        signed = matches(words, r"(?i)^(r|ways_)") & flags(pc.starts_with(ids, "-"))
        kinds = pc.if_else(signed, "relation", kinds_of(words))
        return _typed_where_bare(kinds, pc.if_else(signed, pc.utf8_ltrim(ids, "-"), ids))
    # osm2pgsql negates ids. In an editor's file negative means new, and -1 may mean none.
    if key in ("osmid", "areaid", "wayid") and holds_any(ids, b"-") and not _gdal_kind(table):
        negated = matches(ids, r"^-[1-9]\d*$") & flags(pc.not_equal(ids, "-1"))
        numbers = pc.utf8_ltrim(blank_out(ids, ~negated), "-")
        if key == "osmid" and _negates_ways(table, numbers, known):
            shifted = captured(numbers, r"^(?=\d{18}$)10*(\d+)")
            ways = pc.coalesce(typed("relation", shifted), typed("way", numbers))
            return pc.coalesce(ways, _typed_where_bare("node", ids))
        ids = pc.coalesce(typed("relation", numbers), ids)
    kind = _KIND_BY_COLUMN.get(key) or (_gdal_kind(table) if key == "osmid" else None)
    kind = "way" if key == "areaid" and matches(ids, "^relation/").any() else kind
    return _typed_where_bare(kind, ids) if kind else ids


def _negates_ways(table: SourceTable, numbers: pa.Array, known: pa.Array | None) -> bool:
    """osm2pgsql's tables of any type have -way and -relation - 1e17. Its others have -relation."""
    if matches(numbers, r"^\d{9}").any():  # far beyond the newest relation
        return True
    if known is not None:
        ways, relations = (
            rows_of(typed(kind, numbers), known) >= 0 for kind in ("way", "relation")
        )
        return bool(ways.sum() > relations.sum())
    if table.geometry is None:
        return False
    is_point, negated = plain_points(table.geometry)[0], filled(numbers)
    return bool(is_point.any() and np.array_equal(is_point, ~negated & filled(table.geometry)))


def _gdal_kind(table: SourceTable) -> str | None:
    """The one type in a layer of GDAL's OSM driver, known by its name or else by its columns."""
    if "other_tags" not in table.columns and "all_tags" not in table.columns:
        return None
    if table.layer in _KIND_BY_GDAL_LAYER:
        return _KIND_BY_GDAL_LAYER[table.layer]
    is_points = {"address", "is_in"} <= table.columns.keys()
    is_lines = {"z_order", "aerialway"} <= table.columns.keys()
    return None if is_points == is_lines else "node" if is_points else "way"


def _gdal_kinds(table: SourceTable, kind: str) -> pa.Array | str:
    """No type if other layers were merged in, since `osm_id` then holds nodes or ways too."""
    merged = "is_in" in table.columns or "z_order" in table.columns
    return no_text(len(table)) if merged else kind


def _typed_where_bare(kinds: pa.Array | str, ids: pa.Array) -> pa.StringArray:
    return pc.coalesce(typed(kinds, blank_out(ids, ~matches(ids, BARE))), ids)
