"""The many spellings of an OSM id, and finding the feature that one names."""

from __future__ import annotations

import re
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Flags, Ints, rows_of
from ..errors import InputError
from ..model.places import Places
from ..phrases import a_few
from .cells import GAP_WORDS, as_text, blank_out, captured, filled, flags, holds_any, matches, put
from .ids import without_decimals

TYPED = r"^(node|way|relation)/-?[0-9]+$"
BARE = r"^-?[0-9]+$"
_TYPED_OR_BARE = r"^(?:node/|way/|relation/)?-?[0-9]+$"
# Between a bare number and a location, in the ids of different features that share the number.
TWIN_MARK = "~"
_SHORT = r"^[nwraNWR][0-9]+$"
_SPELLINGS = (
    r"(?i)^(?P<kind>node|way|relation|rel|n|w|r)\s*[/:_ ]?\s*(?P<number>-?\d+)(?:(?:@|v)\d+)?$",
    r"(?i)^(?:https?://)?(?:[\w-]+\.)*(?:openstreetmap|osm)\.org/(?:browse/|api/[\d.]+/)?"
    r"(?P<kind>node|way|relation)/(?P<number>\d+)(?:[/?#].*)?$",
    r"(?i)^(?:https?://)?(?:[\w-]+\.)*(?:openstreetmap|osm)\.org/(?:edit)?\?(?:.*&)?"
    r"(?P<kind>node|way|relation)=(?P<number>\d+)(?:[&#].*)?$",
    r"(?i)^\(['\"](?P<kind>node|way|relation)['\"],\s*(?P<number>\d+)\)$",  # OSMnx's index
)


def typed(kinds: pa.Array | str, numbers: pa.Array) -> pa.StringArray:
    return pc.binary_join_element_wise(kinds, numbers, "/")


def kinds_of(words: pa.Array) -> pa.StringArray:
    """`node` for N, nodes and the like."""
    initial = pc.ascii_lower(pc.utf8_slice_codeunits(words, 0, 1))
    return pa.array(["node", "way", "relation"]).take(pc.index_in(initial, pa.array(list("nwr"))))


def normalise(ids: pa.Array) -> pa.StringArray:
    """Each OSM spelling as `node/77`, and anything else as it is."""
    rows = np.flatnonzero(filled(ids) & ~matches(ids, _TYPED_OR_BARE))
    if not len(rows):
        return ids
    rest = ids.take(rows)
    for spelling in _SPELLINGS:
        at = np.flatnonzero(matches(rest, spelling))
        kind, number = (captured(rest.take(at), spelling, part) for part in ("kind", "number"))
        rest = put(rest, at, typed(kinds_of(kind), number))
    areas = np.flatnonzero(
        matches(rest, r"^a[1-9]\d{0,17}$")
    )  # osmium: twice the id, +1 if a relation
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
    missed = np.flatnonzero((rows < 0) & filled(cited))
    if not len(missed):
        return cited, rows
    rest = cited.take(missed)
    rest = normalise(without_decimals(blank_out(rest, matches(rest, GAP_WORDS))))
    found = np.array(rows_of(rest, ids))
    loose = np.flatnonzero((found < 0) & matches(rest, _TYPED_OR_BARE))
    if len(loose):
        found[loose], ambiguous = _by_number(rest.take(loose), ids)
        if place and ambiguous.any():
            at = loose[np.argmax(ambiguous)]
            problem = _ambiguity(rest[at].as_py(), ids)
            where = place(int(missed[at]))
            raise InputError(
                tr("{place}: {problem}", place=where, problem=problem) if where else problem
            )
    rows[missed] = found
    known = ids.take(pa.array(found, mask=found < 0))
    return put(cited, missed, pc.coalesce(known, rest)), rows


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
    for asking, offered in ((is_bare & ~negative, None), (~is_bare & (rows < 0), untyped)):
        if not asking.any():
            continue
        pool = np.flatnonzero(untyped | matches(ids, TYPED) if offered is None else offered)
        if not len(pool):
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
    number = cited.rpartition("/")[2]
    fits = ids.filter(pc.equal(_numbers(ids), number)).to_pylist()
    if len(fits) == 1:
        return tr(
            "'{cited}' is ambiguous: the file uses that number with two types, and the OSM data "
            "has only '{number}'. Bring OSM data whose ids have a type ({@osm}).",
            cited=cited,
            number=number,
        )
    return tr(
        "'{cited}' is ambiguous: it fits {ids}. Write the id in one of those forms, or add an "
        "osm_type column.",
        cited=cited,
        ids=a_few(fits),
    )


def resolve_osm_id(text: str, features: Places) -> str:
    """The id of the feature that someone typed or pasted: `N77`, `way 77`, a URL and so on.

    The feature may lie outside the extract, provided that the text gives its type.

    Raises:
        InputError: If the text names no feature, or may name several.
    """
    ids, rows = find_features(as_text(pa.array([text], pa.string())), features.ids, lambda _: "")
    osm_id = ids[0].as_py() or ""
    if rows[0] >= 0 or re.match(r"(node|way|relation)/[1-9][0-9]*$", osm_id):
        return osm_id
    if re.match(BARE, osm_id):
        raise InputError.tr(
            "A number alone is not an OSM id. Write node/{osm_id}, way/{osm_id} or "
            "relation/{osm_id}.",
            osm_id=osm_id,
        )
    raise InputError.tr(
        "{text} is not an OSM id. Write it as node/77 or w77, or paste the feature's address "
        "on openstreetmap.org.",
        text=a_few([text.strip()]),
    )
