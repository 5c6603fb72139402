"""Ids as text, the many spellings of an OSM id, and the record or feature that an id names."""

from __future__ import annotations

import re
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from .. import cells, limits
from ..arrays import Flags, Ints, rows_of
from ..cells import blank_out, captured, filled, flags, holds_any, matches, put, without_gaps
from ..errors import InputError
from ..phrases import a_few
from .columns import OSM_IDS, header_key
from .source import SourceTable

_ROUNDED = r"^-?\d([.,]\d+[eE]\+?|[eE]\+)\d+$"
_FLOAT = r"^(-?\d+)[.,]0+$"
TYPED = r"^(node|way|relation)/-?[0-9]+$"
BARE = r"^-?[0-9]+$"
_TYPED_OR_BARE = r"^(?:node/|way/|relation/)?-?[0-9]+$"
# Between a bare number and a location, in the ids of different features that share the number.
TWIN_MARK = "~"
_SHORT = r"^[nwraNWR][0-9]+$"
_SPELLINGS = (
    r"(?i)^(?P<kind>node|way|relation|rel|n|w|r)\s*[/:_ ]?\s*(?P<number>-?\d+)(?:(?:@|v)\d+)?$",
    r"(?i)^(?:https?://)?(?:[\w-]+\.)*(?:openstreetmap|osm)\.org/(?:browse/|api/[\d.]+/"
    r"|(?:edit)?\?(?:.*&)?)?(?P<kind>node|way|relation)[/=](?P<number>\d+)(?:[/?&#].*)?$",
    r"(?i)^\(['\"](?P<kind>node|way|relation)['\"],\s*(?P<number>\d+)\)$",  # OSMnx's index
)
_TYPE_COLUMNS = ("osm_type", "@type", "element", "element_type")
_TYPE_WORDS = r"(?i)^(n|w|r|nodes?|ways?|relations?|rel|ways_(line|poly))$"
_SPELT_OUT = r"^(node/|way/|relation/|n|w|r)\d+$"
_KIND_BY_COLUMN = {"osmwayid": "way", "nodeid": "node", "wayid": "way", "relationid": "relation"}
# What joins add to a header that both sides have.
SIDE = re.compile(r"(?i)[_.](left|right|l|r|x|y|a|b|1|2)$")


def read_ids(table: SourceTable, name: str) -> pa.StringArray:
    """A column of ids, null where blank."""
    ids = table.text(name)
    table.check_length(name, ids, limits.MAX_ID_LENGTH)
    if not holds_any(ids, b".,+"):
        return ids
    table.refuse(
        matches(ids, _ROUNDED),
        name,
        "{cell} is an id that a spreadsheet has rounded. Export the file again with that column "
        "as text.",
    )
    # Beside ids such as 1.1, the id 1.0 is meant as written.
    if (matches(ids, r"^-?\d+[.,]\d+$") & ~matches(ids, _FLOAT)).any():
        return ids
    return without_decimals(ids)


def without_decimals(ids: pa.Array) -> pa.StringArray:
    return cells.shortened(ids, _FLOAT)


def cited_ids(table: SourceTable, name: str, known: pa.Array) -> pa.StringArray:
    """A column that refers to ids, less the apostrophes that keep an export from running."""
    ids = read_ids(table, name)
    if table.geometry is not None or not holds_any(ids, b"'"):
        return ids
    plain = cells.unescape_column(ids)
    meant_as_written = (rows_of(plain, known) < 0) & (rows_of(ids, known) >= 0)
    return pc.if_else(meant_as_written, ids, plain)


def find_records(cited: pa.Array, ids: pa.Array) -> Ints:
    """The row of each cited record, or -1."""
    rows = np.array(rows_of(cited, ids))
    if len(missed := np.flatnonzero((rows < 0) & filled(cited))):
        rows[missed] = rows_of(without_decimals(cited.take(missed)), ids)
    return rows


def refuse_lost_zeros(
    table: SourceTable, name: str, cited: pa.Array, rows: Ints, ids: pa.Array
) -> None:
    """Stop if a column with no leading zeros cites `7` where the records have only `007`."""
    missed = (rows < 0) & filled(cited)
    if not missed.any() or matches(cited, r"^0\d").any():
        return
    padded = ids.filter(matches(ids, r"^0\d+$"))
    found = rows_of(cited, cells.shortened(padded, r"^0+(\d+)$"))
    table.refuse(
        missed & (found >= 0),
        name,
        "{cell} is not a record, but '{padded}' is: a spreadsheet has dropped the leading zeros. "
        "Export the file again with that column as text.",
        padded=cells.at_rows(padded, found),
    )


def typed(kinds: pa.Array | str, numbers: pa.Array) -> pa.StringArray:
    return pc.binary_join_element_wise(kinds, numbers, "/")


def _kinds_of(words: pa.Array) -> pa.StringArray:
    """`node` for N, nodes and the like."""
    initial = pc.ascii_lower(pc.utf8_slice_codeunits(words, 0, 1))
    return pa.array(["node", "way", "relation"]).take(pc.index_in(initial, pa.array(list("nwr"))))


def normalise(ids: pa.Array) -> pa.StringArray:
    """Each OSM spelling as `node/77`, and anything else as it is."""
    if not len(rows := np.flatnonzero(filled(ids) & ~matches(ids, _TYPED_OR_BARE))):
        return ids
    rest = ids.take(rows)
    for spelling in _SPELLINGS:
        at = np.flatnonzero(matches(rest, spelling))
        kind, number = (captured(rest.take(at), spelling, part) for part in ("kind", "number"))
        rest = put(rest, at, typed(_kinds_of(kind), number))
    # osmium numbers an area with twice the id, plus 1 if it is a relation.
    areas = np.flatnonzero(matches(rest, r"^a[1-9]\d{0,17}$"))
    number = np.asarray(pc.utf8_slice_codeunits(rest.take(areas), 1).cast(pa.int64()))
    kind = pa.array(["way", "relation"]).take(number % 2)
    rest = put(rest, areas, typed(kind, pa.array(number // 2).cast(pa.string())))
    return put(ids, rows, rest)


def normalise_own(ids: pa.Array) -> pa.StringArray:
    """As `normalise`, but among codes such as B7 and K12, R1 is a code and not a relation."""
    spelt = normalise(ids)
    if spelt is not ids and matches(spelt, r"^[A-Za-z][0-9]+$").any():
        return pc.if_else(matches(ids, _SHORT), ids, spelt)
    return spelt


def find_features(
    cited: pa.Array, ids: pa.Array, place: Callable[[int], str] | None = None
) -> tuple[pa.StringArray, Ints]:
    """The id and row of each cited feature. The row is -1 for one that the extract lacks.

    The id is null where the cell says "nothing". An id that fits several features is refused,
    with `place(position)` to say where it stands; with no `place` it counts as unknown.
    """
    rows = np.array(rows_of(cited, ids))
    if not len(missed := np.flatnonzero((rows < 0) & filled(cited))):
        return cited, rows
    rest = normalise(without_decimals(without_gaps(cited.take(missed))))
    found = np.array(rows_of(rest, ids))
    if len(loose := np.flatnonzero((found < 0) & matches(rest, _TYPED_OR_BARE))):
        found[loose], ambiguous = _by_number(rest.take(loose), ids)
        if place and ambiguous.any():
            at = loose[np.argmax(ambiguous)]
            where, problem = place(int(missed[at])), _ambiguity(rest[at].as_py(), ids)
            placed = tr("{place}: {problem}", place=where, problem=problem)
            raise InputError(placed if where else problem)
    rows[missed] = found
    return put(cited, missed, pc.coalesce(cells.at_rows(ids, found), rest)), rows


def _numbers(ids: pa.Array) -> pa.StringArray:
    return captured(ids, rf"^(?:node/|way/|relation/)?([^{TWIN_MARK}]*)")


def _by_number(cited: pa.Array, ids: pa.Array) -> tuple[Ints, Flags]:
    """Rows for ids that have a type on one side only, and which of them fit several features."""
    rows, ambiguous = np.full(len(cited), -1), np.zeros(len(cited), bool)
    is_bare = matches(cited, BARE)
    negative = is_bare & flags(pc.starts_with(cited, "-"))  # osm2pgsql's relations
    if negative.any():
        rows[negative] = rows_of(typed("relation", pc.utf8_ltrim(cited.filter(negative), "-")), ids)
    if holds_any(ids, b"-"):
        negated = pc.replace_substring(cited.filter(~is_bare), "relation/", "-")
        rows[~is_bare] = rows_of(negated, ids)
    untyped = matches(ids, rf"^[0-9]+({TWIN_MARK}.*)?$")
    numbered = untyped | matches(ids, TYPED)
    for asking, offered in ((is_bare & ~negative, numbered), (~is_bare & (rows < 0), untyped)):
        if not asking.any() or not len(pool := np.flatnonzero(offered)):
            continue
        numbers = pc.dictionary_encode(_numbers(ids.take(pool)))
        codes = np.asarray(numbers.indices)
        owner = np.zeros(len(numbers.dictionary), int)
        owner[codes] = pool
        asked = cited.filter(asking)
        code = rows_of(_numbers(asked), numbers.dictionary)
        # Two spellings that reach one bare number, as node/77 and way/77 do, cannot both be it.
        claims = rows_of(_numbers(asked.unique()), numbers.dictionary)
        rivals = np.bincount(codes) * np.bincount(claims[claims >= 0], minlength=len(owner))
        several = (code >= 0) & (rivals[code] > 1)
        rows[asking], ambiguous[asking] = np.where((code < 0) | several, -1, owner[code]), several
    return rows, ambiguous


def _ambiguity(cited: str, ids: pa.Array) -> str:
    fits = ids.filter(pc.equal(_numbers(ids), cited.rpartition("/")[2]))
    advice = tr("Write the id in one of those forms, or add an osm_type column.")
    if len(fits) == 1:
        advice = tr("The file uses that number with two types, so bring OSM data with typed ids.")
    return tr("'{it}' is ambiguous: it fits {ids}. {fix}", it=cited, ids=a_few(fits), fix=advice)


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


def _type_column(table: SourceTable, id_column: str) -> str | None:
    for name in _beside(table, id_column, (*_TYPE_COLUMNS, "type")):
        words = without_gaps(table.text(name).unique()).drop_null()
        # A plain `type` column of N and W may be about anything else.
        pattern = _TYPE_WORDS if header_key(name) != "type" else "^(node|way|relation)$"
        if len(words) and matches(words, pattern).all():
            return name
    return None


def _way_column(table: SourceTable, id_column: str) -> str | None:
    if not header_key(SIDE.sub("", id_column)).endswith(("osmid", "osmwayid")):
        return None
    return next(iter(_beside(table, id_column, ("osm_way_id",))), None)


def id_columns(table: SourceTable, id_column: str) -> set[str | None]:
    """Every column that only helps to spell the id."""
    beside = _type_column(table, id_column), _way_column(table, id_column)
    return {id_column, *beside, *table.find_all(OSM_IDS)}


def cited_features(table: SourceTable, name: str, known: pa.Array) -> pa.StringArray:
    return with_types(table, name, cited_ids(table, name, known), known)


def with_types(
    table: SourceTable, name: str, ids: pa.Array, known: pa.Array | None = None
) -> pa.StringArray:
    """The ids of a column, with a type on each bare number whose type the table gives.

    The `known` ids of the features, if given, tell what a negative number means.
    """
    key, ways = header_key(SIDE.sub("", name)), _way_column(table, name)
    if ways and ways != name:  # GDAL's multipolygons
        # If other layers were merged in, `osm_id` holds nodes or ways too.
        if table.columns.keys().isdisjoint({"is_in", "z_order"}):
            ids = _typed_where_bare("relation", ids)
        return pc.coalesce(_typed_where_bare("way", without_gaps(read_ids(table, ways))), ids)
    if ways and (relations := table.find([re.sub("(?i)_?way", "", name)])):
        return with_types(table, relations, read_ids(table, relations))
    if types := _type_column(table, name):
        words = without_gaps(table.text(types))
        signed = matches(words, r"(?i)^(r|ways_)") & flags(pc.starts_with(ids, "-"))
        kinds = pc.if_else(signed, "relation", _kinds_of(words))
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
        ways, relations = (rows_of(typed(it, numbers), known) >= 0 for it in ("way", "relation"))
        return bool(ways.sum() > relations.sum())
    if table.geometry is None:
        return False
    is_point, negated = cells.plain_points(table.geometry)[0], filled(numbers)
    return bool(is_point.any() and np.array_equal(is_point, ~negated & filled(table.geometry)))


def _gdal_kind(table: SourceTable) -> str | None:
    """The one type in a layer of GDAL's OSM driver, known by its name or else by its columns."""
    if "other_tags" not in table.columns and "all_tags" not in table.columns:
        return None
    if table.layer in ("points", "lines", "multilinestrings", "other_relations"):
        return {"points": "node", "lines": "way"}.get(table.layer, "relation")
    is_points = {"address", "is_in"} <= table.columns.keys()
    is_lines = {"z_order", "aerialway"} <= table.columns.keys()
    return None if is_points == is_lines else "node" if is_points else "way"


def _typed_where_bare(kinds: pa.Array | str, ids: pa.Array) -> pa.StringArray:
    return pc.coalesce(typed(kinds, blank_out(ids, ~matches(ids, BARE))), ids)
